"""What a value is."""

from __future__ import annotations

from enum import IntEnum
from typing import NamedTuple

Dimension = tuple[tuple[str, int], ...]
"""Base units with their powers. A bare number has none."""


class Agreement(IntEnum):
    """How what is claimed stands to what is stated. A higher one overrules a lower."""

    UNRELATED = 0
    DIFFERENT = 1
    COMPATIBLE = 2
    EQUAL = 3

    @property
    def supports(self) -> bool:
        return self >= Agreement.COMPATIBLE


class UnitMeasure(NamedTuple):
    """A unit, in base units."""

    dimension: Dimension = ()
    size: float = 1.0
    zero: float = 0.0
    numerator: UnitMeasure | None = None
    """The *mg* of *mg per day*."""
    currency: str = ""
    """Its ISO code, where the writing tells one dollar or crown from another."""


class Quantity(NamedTuple):
    figure: float
    """The number, before its unit is converted."""
    grain: float = 1.0
    """The place of its last digit: 0.1 for 2.5, and 100,000 for 1.2 million."""
    unit: UnitMeasure = UnitMeasure()
    is_ordinal: bool = False
    scale: float = 1.0
    """The *million* of *1.2 million*."""

    @property
    def amount(self) -> float:
        return self.figure * self.unit.size + self.unit.zero

    @property
    def is_bare(self) -> bool:
        return not self.unit.dimension


class Moment(NamedTuple):
    """A date, a period or a time of day. What the text leaves unsaid is None."""

    year: int | None = None
    month: int | None = None
    day: int | None = None
    minute: int | None = None
    """Since midnight."""
    years: int = 1
    """How many years it lasts, from `year`."""
    months: int = 1
    """How many months it lasts, from `month`."""


Sense = Quantity | Moment


def is_bare_number(sense: Sense) -> bool:
    return isinstance(sense, Quantity) and sense.is_bare


class Value(NamedTuple):
    start: int
    end: int
    """Where it stands in its text, in characters."""
    text: str
    senses: tuple[Sense, ...]
    """What it may mean: *1918* is a year or a number. A range has `ends` instead."""
    ends: tuple[Value, ...] = ()
    bound: str = ""
    """`about`, `over`, `under`, `at_least` or `at_most`."""
    opening: int = 0
    """Where it starts with the words of its bound."""
    is_doubtful: bool = False
    """Whether its words often mean no value."""
    is_article: bool = False
    is_change: bool = False
    """Whether it is a difference between two values."""

    @property
    def is_date(self) -> bool:
        senses = self.ends[0].senses if self.ends else self.senses
        return any(isinstance(sense, Moment) for sense in senses)
