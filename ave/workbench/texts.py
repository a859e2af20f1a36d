"""A file as an editor holds it, and back as it was laid out."""

import codecs
import re
from difflib import SequenceMatcher
from pathlib import Path

_WIDE = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
_ENDING = re.compile(r"\r\n?|\n")


def _codec(data: bytes) -> tuple[str, str]:
    """Bytes that are no UTF-8 are carried through, and the rule file's reader names their line."""
    return (_WIDE[data[:2]], "replace") if data[:2] in _WIDE else ("utf-8", "surrogateescape")


def text_of(path: Path) -> str | None:
    """As an editor holds it: with no byte order mark, and one kind of line end."""
    try:
        data = path.read_bytes()
    except OSError:
        return None
    return re.sub("\r\n?", "\n", data.decode(*_codec(data)).removeprefix("\ufeff"))


def laid_out_like(text: str, data: bytes) -> bytes:
    """With the old file's encoding, and its own line end on each line that is untouched."""
    old = data.decode(*_codec(data))
    endings, lines = _ENDING.findall(old), text.split("\n")
    own = dict.fromkeys(range(len(lines) - 1), endings[0] if endings else "\n")
    matcher = SequenceMatcher(None, _ENDING.split(old.removeprefix("\ufeff"))[:-1], lines[:-1])
    for was, now, size in matcher.get_matching_blocks():
        own.update(enumerate(endings[was : was + size], now))
    body = "".join(line + own.get(number, "") for number, line in enumerate(lines))
    return ("\ufeff" * old.startswith("\ufeff") + body).encode(*_codec(data))
