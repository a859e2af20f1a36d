"""The `say` of a pattern: text, `{fields}` and `@phrases`."""

from collections.abc import Mapping
from dataclasses import dataclass

import regex

from ave.errors import AveError, did_you_mean

ANSWER = "answer"
_PIECE = regex.compile(r"\{\{|\}\}|@@|\{[^{}]*\}|@\w+|[{}]|[^{}@]+|@")
_FIELD = regex.compile(
    r"\{\s*(?<name>\w+)(?:\s*\+\s*(?<name>\w+))*\s*(?:\|\s*(?<call>\w+(?::\w+)?)\s*)*\}"
)
_MOST_PIECES = 1_000


class TemplateError(AveError):
    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message, hint)
        self.message = message
        self.hint = hint


@dataclass(frozen=True)
class FilterCall:
    name: str
    argument: str
    """The group whose wording chooses the filter, or nothing."""


@dataclass(frozen=True)
class Slot:
    """`{a+b|f}`: the groups a and b, joined by a space and passed through the filter f."""

    groups: tuple[str, ...]
    filters: tuple[FilterCall, ...]


Template = list[str | Slot]


def parse_template(
    source: str, phrases: Mapping[str, str], inside: tuple[str, ...] = ()
) -> Template:
    pieces: Template = []
    for piece in _PIECE.findall(source):
        if piece in ("{{", "}}", "@@", "@"):
            pieces.append(piece[0])
        elif piece[0] == "@":
            pieces += _phrase(piece[1:], phrases, inside)
        elif piece[0] in "{}":
            pieces.append(_slot(piece))
        else:
            pieces.append(piece)
        if len(pieces) > _MOST_PIECES:
            raise TemplateError(f"has more than {_MOST_PIECES} pieces", "use fewer phrases")
    return pieces


def _phrase(name: str, phrases: Mapping[str, str], inside: tuple[str, ...]) -> Template:
    if name not in phrases:
        raise TemplateError(
            f"uses @{name}, which is not under `phrases`", did_you_mean(name, phrases, "@{}")
        )
    if name in inside:
        raise TemplateError(f"uses @{name}, which contains itself", "break the cycle")
    return parse_template(phrases[name], phrases, (*inside, name))


def _slot(piece: str) -> Slot:
    found = _FIELD.fullmatch(piece)
    if not found:
        raise TemplateError(
            f'cannot read "{piece}"', "write {group} or {group|filter}; {{ and }} give braces"
        )
    calls = (FilterCall(*call.partition(":")[::2]) for call in found.captures("call"))
    return Slot(tuple(found.captures("name")), tuple(calls))
