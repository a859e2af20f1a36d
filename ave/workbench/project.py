"""A project's files, with the edits and labels that are not in them yet."""

import codecs
import json
import re
import threading
from collections.abc import Callable, Collection, Iterable
from difflib import SequenceMatcher
from itertools import count
from pathlib import Path
from typing import NamedTuple

from ave.config.bundled import BUNDLE, DEFAULTS, shown
from ave.corpus.opening import is_corpus_name
from ave.errors import AveError
from ave.output import check_output, replacing, replacing_bytes

YAML = (".yaml", ".yml")
_BUNDLED = [DEFAULTS, *(BUNDLE / name for name in ("rules", "weights", "examples"))]
_WIDE = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
_ENDING = re.compile(r"\r\n?|\n")
Texts = dict[Path, str]


class Conflict(AveError):
    """Going on would write over text that the user has not seen."""


class Draft(NamedTuple):
    text: str
    base: str | None
    """What was on disk when it was begun."""


class Project:
    def __init__(self, path: Path, trusted: Iterable[Path], changed: Callable[[], None]) -> None:
        """`trusted` are the files that the rules named, soundly, before anything was typed."""
        self.path, self._trusted, self._changed = path, {path, *trusted}, changed
        self.folder = path.parents[1] if path.parent.name == "rules" else path.parent
        self.lock, self.version = threading.RLock(), 0
        self._drafts_file = path.with_name(f".{path.name}.unsaved.json")
        self._labels_file = path.with_name(".ave-labels.txt")
        labels = re.findall(r"(\w+) (\w*)\n", _text_of(self._labels_file) or "")
        self.labels: dict[str, str] = dict(labels)
        kept = json.loads(_text_of(self._drafts_file) or "{}")
        drafts = {(self.folder / name).resolve(): Draft(*each) for name, each in kept.items()}
        self.drafts = {file: each for file, each in drafts.items() if self.is_editable(file)}
        self.disk: dict[Path, str | None] = {}
        self.watch([*trusted, *self.drafts, DEFAULTS])

    def allows(self, path: Path) -> bool:
        is_data = path.suffix in (*YAML, ".gz") or is_corpus_name(path.name) or path.is_dir()
        return path in self._trusted or _is_bundled(path) or (is_data and self._holds(path))

    def is_editable(self, path: Path) -> bool:
        is_own = self._holds(path) and _is_bundled(path) <= _is_bundled(self.path)
        return path == self.path or (is_own and path.suffix in YAML)

    def _holds(self, path: Path) -> bool:
        parts = path.relative_to(self.folder).parts if path.is_relative_to(self.folder) else "."
        return path.resolve() == path and not any(part.startswith(".") for part in parts)

    def watch(self, named: Iterable[Path]) -> None:
        """A file that was never made is forgotten once it is no longer named.

        Any other keeps its place and its last text, since an editor may empty or remove a file
        for a moment as it saves, and only `refresh` tells the verdicts of a change.
        """
        files = [self.path, *(f for f in named if f.suffix in YAML and self.allows(f))]
        with self.lock:
            wanted = {*files, *self.drafts}
            known = {f: text for f, text in self.disk.items() if text is not None or f in wanted}
            self.disk = known | {file: _text_of(file) for file in files if file not in known}

    def refresh(self) -> None:
        """Notice what has changed on disk."""
        with self.lock:
            before, self.disk = self.disk, {file: _text_of(file) for file in self.disk}
            if self.disk != before:
                self._touch()

    def file(self, name: str) -> Path:
        if found := next((path for path in self.disk if shown(path) == name), None):
            return found
        raise AveError(f"{name} is not a file of these rules")

    def text(self, path: Path) -> str:
        return self.drafts[path].text if path in self.drafts else self.disk.get(path) or ""

    def texts(self) -> tuple[int, Texts, Texts]:
        """The version, with the files as they are saved and as they are edited."""
        with self.lock:
            saved = {path: text for path, text in self.disk.items() if text is not None}
            return self.version, saved, saved | {path: self.text(path) for path in self.drafts}

    def has_conflict(self, path: Path) -> bool:
        return path in self.drafts and self.disk[path] not in self.drafts[path]

    def edit(self, path: Path, text: str | None) -> None:
        """No text drops the draft."""
        if not self.is_editable(path):
            raise AveError(f"{shown(path)} cannot be edited here")
        with self.lock:
            on_disk = self.disk.setdefault(path, _text_of(path))
            old = self.drafts.pop(path, Draft("", on_disk))
            if text is not None and text != on_disk:
                self.drafts[path] = Draft(text, old.base)
            self._touch()
            with replacing(self._drafts_file) as stream:
                json.dump(
                    {str(f.relative_to(self.folder)): d for f, d in self.drafts.items()}, stream
                )
            if not self.drafts:
                self._drafts_file.unlink()

    def save(self, overwrite: Collection[Path]) -> None:
        with self.lock:
            self.refresh()
            for path in self.drafts:
                if self.has_conflict(path) and path not in overwrite:
                    raise Conflict(f"{shown(path)} has changed on disk, so nothing was saved")
                path.parent.mkdir(parents=True, exist_ok=True)
                check_output(path, ())
            # The rule file comes last, so that it never names a part that is not there yet.
            for path in sorted(self.drafts, key=self.path.__eq__):
                old = path.read_bytes() if path.exists() else b""
                with replacing_bytes(path) as stream:
                    stream.write(_laid_out_like(self.text(path), old))
                self.disk[path] = _text_of(path)
                self.edit(path, None)

    def label(self, pair: str, gold: str) -> None:
        with self._labels_file.open("a", encoding="utf-8") as stream:
            stream.write(f"{pair} {gold}\n")
        self.labels[pair] = gold

    def new_file(self, stem: str, ending: str) -> Path:
        """A path beside the rule file that nothing has."""
        paths = (self.path.with_name(f"{stem}{f'-{n}' * (n > 1)}{ending}") for n in count(1))
        return next(p for p in paths if not (p.exists() or p.is_symlink() or p in self.drafts))

    def _touch(self) -> None:
        self.version += 1
        self._changed()


def _is_bundled(path: Path) -> bool:
    return any(map(path.is_relative_to, _BUNDLED))


def _codec(data: bytes) -> tuple[str, str]:
    """Bytes that are no UTF-8 are carried through, and the rule file's reader names their line."""
    return (_WIDE[data[:2]], "replace") if data[:2] in _WIDE else ("utf-8", "surrogateescape")


def _text_of(path: Path) -> str | None:
    """As an editor holds it: with no byte order mark, and one kind of line end."""
    try:
        data = path.read_bytes()
    except OSError:
        return None
    return re.sub("\r\n?", "\n", data.decode(*_codec(data)).removeprefix("\ufeff"))


def _laid_out_like(text: str, data: bytes) -> bytes:
    """With the old file's encoding, and its own line end on each line that is untouched."""
    old = data.decode(*_codec(data))
    endings, lines = _ENDING.findall(old), text.split("\n")
    own = dict.fromkeys(range(len(lines) - 1), endings[0] if endings else "\n")
    matcher = SequenceMatcher(None, _ENDING.split(old.removeprefix("\ufeff"))[:-1], lines[:-1])
    for was, now, size in matcher.get_matching_blocks():
        own.update(enumerate(endings[was : was + size], now))
    body = "".join(line + own.get(number, "") for number, line in enumerate(lines))
    return ("\ufeff" * old.startswith("\ufeff") + body).encode(*_codec(data))
