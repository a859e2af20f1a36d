"""The blocks of a markdown text, at their offsets."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import cache
from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from markdown_it import MarkdownIt


class Role(Enum):
    PROSE = auto()
    ITEM = auto()
    HEADING = auto()
    CODE = auto()
    ROW = auto()


class Block(NamedTuple):
    role: Role
    start: int
    end: int
    cells: Sequence[str] = ()
    header: Sequence[str] = ()


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # What lies deeper than `maxNesting` is dropped, and no answer is wide enough for this depth.
    parser = MarkdownIt("zero", {"maxNesting": 400})
    return parser.enable(["table", "fence", "hr", "list", "heading", "lheading"])


def blocks_of(text: str) -> Iterator[Block]:
    """Without the marks of their lists and headings. Lines must end in a line feed."""
    starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
    tokens = _parser().parse(text.replace("\r", " "))
    for at, token in enumerate(tokens):
        first, last = token.map or (0, 0)
        start, end = starts[first], starts[last] - 1
        if token.type == "tr_open":
            closing = next(n for n in range(at, len(tokens)) if tokens[n].type == "tr_close")
            cells = [each.content for each in tokens[at + 2 : closing : 3]]
            if tokens[at + 1].tag == "th":
                header = cells
            else:
                yield Block(Role.ROW, start, end, cells, header)
        elif token.type == "fence":
            yield Block(Role.CODE, starts[first + 1], starts[first + 1] + len(token.content))
        elif token.type == "inline" and tokens[at - 1].tag not in ("th", "td"):
            role = Role.ITEM if tokens[at - 2].type == "list_item_open" else Role.PROSE
            start = max(text.find(token.content.partition("\n")[0].strip(), start, end), start)
            yield Block(role if tokens[at - 1].tag == "p" else Role.HEADING, start, end)
