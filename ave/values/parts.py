"""A value, a name or a word that is claimed, with what the text says to it."""

from bisect import bisect_left
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from ave.analysis.records import Parse, Word
from ave.analysis.values.records import Agreement

Span = tuple[int, int]
UNRELATED, DIFFERENT, COMPATIBLE, EQUAL = Agreement


class PartSort(StrEnum):
    VALUE = "value"
    NAME = "name"
    WORD = "word"


class AnswerPart(NamedTuple):
    sort: PartSort
    span: Span
    """Its characters in the hypothesis."""
    wording: str
    agreement: Agreement
    places: Sequence[Span] = ()
    """Where the text bears it out, or else where it has something different."""
    is_given: bool = False
    """Whether the question has it, so that the text need not."""
    is_loose: bool = False
    """Whether the text has only its stem, or a compound of it: *power*, *powerful*."""

    @property
    def is_accounted(self) -> bool:
        return self.agreement.supports or self.is_given

    def covers(self, word: Word) -> bool:
        return word.start < self.span[1] and word.end > self.span[0]


class Restatement(NamedTuple):
    answer: str = ""
    """Empty where the answer stays as it is."""
    places: Sequence[Span] | None = None
    """Where the text has the answer, in whatever words; None for where it is quoted."""
    swaps: Sequence[tuple[str, str]] = ()
    """Values and names of the question or the statement, each with the text's words for it."""


def span_of(words: Sequence[Word]) -> Span:
    return words[0].start, words[-1].end


def overlap(one: Span, other: Span) -> bool:
    return one[0] < other[1] and other[0] < one[1]


def words_from(start: int, count: int, parse: Parse) -> Sequence[Word]:
    """The first few words that start at a character or after it."""
    first = bisect_left(parse.words, start, key=lambda word: word.start)
    return parse.words[first : first + count]
