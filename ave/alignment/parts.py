"""A value, a name or a word of a claim, and what the text says to it."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from ave.analysis.records import Parse, Word
from ave.analysis.values.records import Agreement, Value
from ave.language.matching import Matches

Span = tuple[int, int]
UNRELATED, DIFFERENT, COMPATIBLE, EQUAL = Agreement


class Sort(StrEnum):
    VALUE = "value"
    NAME = "name"
    WORD = "word"


class Mark(StrEnum):
    EQUAL = "equal"
    DIFFERENT = "different"
    DENIED = "denied"
    MISSING = "missing"


class Rule(StrEnum):
    """Why a part has its mark."""

    MATCH = "matching words and values"
    PROOF = "the proof"
    STANCE = "polarity"
    VALUE = "another value"
    CASE = "another case"
    LIMIT = "a limit that leaves the case out"
    REPLACED = "what has been replaced"
    CELL = "another cell"
    PASSAGE = "another passage"
    NAME = "another name"
    OPPOSITE = "an opposite"
    WORD = "another word"
    UNLIKE = "an unlike word"
    MEMBER = "a stray member of a list"
    DERIVED = "a number that is given, or can be worked out"


@dataclass(eq=False)
class Part:
    sort: Sort
    span: Span
    """Its characters in the hypothesis."""
    agreement: Agreement
    places: Sequence[Span] = ()
    """Where the text bears it out, or else where it has something like it."""
    value: Value | None = None
    words: Sequence[Word] = ()
    wording: str = ""
    weight: float = 0.0
    matches: Matches = field(default_factory=dict)
    """The text's words that can stand for it, each with how far."""
    is_answer: bool = False
    """Whether it lies in the claim's answer span."""
    is_asked: bool = False
    """Whether the claim has it from the question."""
    is_idle: bool = False
    mark: Mark = Mark.MISSING
    rule: Rule = Rule.MATCH
    stated: str = ""
    """The text's words."""

    @property
    def is_new(self) -> bool:
        return not (self.is_asked or self.is_idle)

    @property
    def strength(self) -> float:
        return max(self.matches.values(), default=0.0)

    def covers(self, word: Word) -> bool:
        return word.start < self.span[1] and word.end > self.span[0]


class Difference(NamedTuple):
    rule: Rule
    span: Span
    """The claim's characters that the text has otherwise."""
    place: Span
    """What the text has instead."""
    excludes: bool = True
    """Whether the two cannot both be true."""
    case: str = ""
    """The words by which the text's is what was asked for."""
    other_case: str = ""
    """The words for which the text gives the claim's."""


def span_of(words: Sequence[Word]) -> Span:
    return words[0].start, words[-1].end


def overlap(one: Span, other: Span) -> bool:
    return one[0] < other[1] and other[0] < one[1]


def words_from(start: int, count: int, parse: Parse) -> Sequence[Word]:
    """The first few words that start at a character or after it."""
    first = bisect_left(parse.words, start, key=lambda word: word.start)
    return parse.words[first : first + count]
