"""What every source of evidence takes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from ave.analysis.documents.records import Cell
from ave.analysis.records import Parse, Word, positions_of
from ave.hypothesis.records import Hypothesis

Polarity = Literal["yes", "no"]


class Placed(NamedTuple):
    """A sentence of the parsed text, with its place in its document."""

    start: int
    end: int
    passage: int
    cell: Cell | None = None
    holds: bool | None = None
    """Whether the cell says yes or no."""


@dataclass(frozen=True)
class AnalysedPair:
    hypothesis: Hypothesis
    hypothesis_parse: Parse
    text_parse: Parse
    question_words: Sequence[Word] = ()
    """Empty unless something needs the question parsed."""
    question: str = ""
    """As it was asked."""
    polarity: Polarity | None = None
    """With *no*, the claim is that the hypothesis is false."""
    idle: frozenset[str] = frozenset()
    """The forms of the claim's words that only arrange a reply."""
    literal: frozenset[str] = frozenset()
    """The forms of those that the answer marks as code."""
    passages: tuple[str, ...] = ()
    """The text as it was given, of which only a part may have been parsed."""
    as_asked: str = ""
    """The question and the claim, as a person would meet them."""
    placed: Sequence[Placed] = ()
    reworded: str = ""
    """A sentence of a long text that says the claim in other words."""

    @cached_property
    def answer_words(self) -> tuple[Word, ...]:
        """The words of the hypothesis that are the answer."""
        return self.hypothesis_parse.within(*self.hypothesis.answer_span)

    @cached_property
    def answer_positions(self) -> range:
        return positions_of(self.answer_words)

    @property
    def content(self) -> str:
        """All of it that a feature can depend on, apart from the passages."""
        said, words = self.hypothesis, [(word.start, word.text) for word in self.question_words]
        asked = self.question, words, said.answer, said.answer_span, said.expects, said.focus
        form = said.is_statement, self.polarity, sorted(self.idle), sorted(self.literal)
        has_entities = any(word.entity for word in self.text_parse.words)
        return (
            f"{self.text_parse.text}\n{said.text}\n{asked} {form} {has_entities}\n{self.as_asked}"
        )
