"""What every source of evidence takes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ave.analysis.records import Parse, Word, positions_of, spans_of
from ave.hypothesis.records import Hypothesis

# Bounds the work on a long text that repeats a short answer.
MOST_QUOTATIONS = 20


@dataclass(frozen=True)
class AnalysedPair:
    hypothesis: Hypothesis
    hypothesis_parse: Parse
    text_parse: Parse
    question_words: Sequence[Word]
    """Empty unless something needs the question parsed. For a statement, its own words."""
    question: str
    """As it was asked."""
    given_answer: str = ""
    """The answer as it was given, if the hypothesis has the text's words for it instead."""
    restated_question: str = ""
    """The question as the patterns read it, if that was in the text's words."""
    places: Sequence[tuple[int, int]] | None = None
    """The characters of the text that are the answer, if more than its letters were sought."""
    granted: frozenset[str] = frozenset()
    """The forms of a statement's words that are idle, or that the question has."""
    passages: tuple[str, ...] = ()
    """The text as it was given, of which only a part may have been parsed."""
    as_asked: str = ""
    """The question and the claim, as a person would meet them."""
    is_denied: bool = False
    """Whether the claim is *no*, and so says that the hypothesis is false."""

    @cached_property
    def answer_words(self) -> tuple[Word, ...]:
        """The words of the hypothesis that are the answer."""
        return self.hypothesis_parse.within(*self.hypothesis.answer_span)

    @cached_property
    def answer_positions(self) -> range:
        return positions_of(self.answer_words)

    @cached_property
    def quotations(self) -> list[tuple[Word, ...]]:
        """Each place where the text has the answer: to the letter, or as a value or a name."""
        text = self.text_parse
        spans = spans_of(self.hypothesis.answer, text.text) if self.places is None else self.places
        return [text.within(*span) for span in spans[:MOST_QUOTATIONS]]
