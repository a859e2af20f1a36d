"""What every scorer takes, and what it gives back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ave.analysis.records import Parse, Word, positions_of, spans_of
from ave.hypothesis.records import Hypothesis

# Bounds the work on a long text that repeats a short answer.
_MOST_QUOTATIONS = 20


@dataclass(frozen=True)
class AnalysedPair:
    hypothesis: Hypothesis
    hypothesis_parse: Parse
    text_parse: Parse
    question_words: Sequence[Word]

    @cached_property
    def answer_words(self) -> tuple[Word, ...]:
        """The words of the hypothesis that are the answer."""
        return self.hypothesis_parse.within(*self.hypothesis.answer_span)

    @cached_property
    def answer_positions(self) -> range:
        return positions_of(self.answer_words)

    @cached_property
    def quotations(self) -> list[tuple[Word, ...]]:
        """Each place where the text has the answer to the letter."""
        spans = spans_of(self.hypothesis.answer, self.text_parse.text)[:_MOST_QUOTATIONS]
        return [self.text_parse.within(*span) for span in spans]


class Feature(NamedTuple):
    value: float
    """From 0 to 1."""
    words: Sequence[str] = ()
    """The words that the value rests on."""
    details: Mapping[str, str] | None = None
    """Further evidence, by the name under which a reason can quote it."""


def share(part: float, whole: float) -> float:
    """A measure with nothing to divide by is 0."""
    return part / whole if whole else 0.0
