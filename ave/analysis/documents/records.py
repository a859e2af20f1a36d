"""The parts of a document, at their offsets."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

Span = tuple[int, int]


class Role(Enum):
    PROSE = auto()
    ITEM = auto()
    HEADING = auto()
    CODE = auto()
    HEADER = auto()
    ROW = auto()
    """Of a table, or a field of a record."""


class Cell(NamedTuple):
    row: str
    column: str
    value: str
    corner: str = ""
    """The header or key of the row's name."""
    group: str = ""
    """The key around a nested field."""
    table: int = 0
    """Where its table or its run of fields starts."""

    @property
    def name(self) -> str:
        return ", ".join(filter(None, (self.row, self.column)))


class Block(NamedTuple):
    role: Role
    start: int
    end: int
    cells: Sequence[Cell] = ()
    level: int = 0
    """That of a heading."""
    headings: Sequence[Span] = ()
    lead_in: Span | None = None
