"""A short regex that matches whatever a long one does, and more."""

from functools import lru_cache

import regex

_SET = r"\[\^?\]?(?:\\.|\[:\w+:\]|[^\]\\])*+\]"
# One item of a sequence: a group with all that is in it, a set, an escape, a class or a character.
_ITEM = regex.compile(
    rf"(?<atom>(?<group>\((?:[^()\[\\]++|\\.|{_SET}|(?&group))*+\))|{_SET}"
    r"|\\[a-zA-Z](?:\{[^}]*\}|<\w+>)|\\.|<\w+>|.)(?<repeat>(?:[?*+]|\{[\d,]+\})[?+]?)?",
    regex.DOTALL,
)
_PLAIN_OPENING = regex.compile(r"\((?:\?(?:[:>|]|P?<\w+>)|(?![?*]))")
_LOOKING = regex.compile(r"\(\?<?[=!]")
# These make one part of a regex depend on another.
_REFERRING = regex.compile(r"\\[1-9gkK]|\(\?(?:\(|P[=>]|[&R\d+]|-\d)")
_UNSAFE = regex.compile(r"\(\*|\(\?[\w-]+\)|\(\?[\w-]*x|\(\?#")
_SHORT, _WORTH_IT, _DEEPEST = 150, 2_000, 3
_ANYTHING = ".*"


@lru_cache(maxsize=500)
def outline_of(source: str) -> str | None:
    """Nothing, if the regex is short or cannot be taken apart safely."""
    if len(source) < _WORTH_IT or _UNSAFE.search(source):
        return None
    return _outline(source, _DEEPEST)


def _outline(source: str, depth: int) -> str:
    parts: list[str] = []
    for item in _ITEM.finditer(source):
        atom, opening = item["atom"], _PLAIN_OPENING.match(item["atom"])
        if len(atom) <= _SHORT and not _REFERRING.search(atom):
            part = item[0]
        elif _LOOKING.match(atom):
            continue
        elif opening and depth and item["repeat"] in (None, "?", "??"):
            part = f"(?:{_outline(atom[opening.end() : -1], depth - 1)}){item['repeat'] or ''}"
        else:
            part = _ANYTHING
        # Two unknown stretches in a row rule out no more than one, and are slow to match.
        if _ANYTHING in part and parts and _ANYTHING in parts[-1]:
            part = "" if parts[-1] == _ANYTHING else _ANYTHING
        parts += [part] * bool(part)
    return "".join(parts)
