"""The reader's probabilities for the spans of a text, held against the answer."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from ave.analysis.records import Word, spans_of
from ave.evidence.pair import AnalysedPair
from ave.neural.model import Output

# The spans after these hold next to no probability.
_LIKELIEST = 40


class ScoredSpan(NamedTuple):
    start: int
    end: int
    probability: float
    """Given that the text has an answer."""


@dataclass
class Reading:
    pair: AnalysedPair
    windows: Sequence[Output]
    longest: int

    @cached_property
    def no_answer(self) -> float:
        """The probability that the text has no answer, by the window that doubts it least."""
        doubts = (
            np.exp(
                sum(window.logits[0]) - np.logaddexp.reduce(scores, initial=sum(window.logits[0]))
            )
            for window, (*_, scores) in zip(self.windows, self._scored, strict=True)
        )
        return float(min(doubts))

    @cached_property
    def choices(self) -> list[ScoredSpan]:
        """The likeliest spans, best first."""
        starts, ends, shares = self._spans
        order = np.argsort(-shares, kind="stable")[:_LIKELIEST]
        return [ScoredSpan(int(starts[at]), int(ends[at]), float(shares[at])) for at in order]

    @property
    def chosen(self) -> str:
        return "".join(self.pair.text_parse.text[a:b].strip() for a, b, _ in self.choices[:1])

    @cached_property
    def exact(self) -> float:
        """The probability of the answer's own span, given that the text has an answer."""
        starts, ends, shares = self._spans
        is_answer = np.zeros(len(shares), dtype=bool)
        text = self.pair.text_parse
        quoted = (text.within(*span) for span in spans_of(self.pair.hypothesis.answer, text.text))
        for words in filter(None, map(_without_marks, quoted)):
            # A token may take in the space before its word.
            opens = (starts >= words[0].start - 1) & (starts <= words[0].start)
            is_answer |= opens & (ends >= words[-1].end) & (ends <= words[-1].end + 1)
        return min(float(shares[is_answer].sum()), 1.0)

    @cached_property
    def overlap(self) -> float:
        """The expected share of words that the reader's span and the answer have in common."""
        shared = sum(span.probability * self.agreement(span) for span in self.choices)
        return min(max(shared, self.exact), 1.0)

    def agreement(self, span: ScoredSpan) -> float:
        own, read = _forms(self.pair.answer_words), _forms(self.pair.text_parse.within(*span[:2]))
        return 2 * (own & read).total() / (own.total() + read.total() or 1)

    @cached_property
    def _scored(self) -> list[tuple[Any, Any, Any]]:
        """By window: every span's first character, its end and its score."""
        found = []
        for window in self.windows:
            logits, spans = np.array(window.logits)[1:], np.array(window.spans, int).reshape(-1, 2)
            first, last = np.triu_indices(len(spans))
            is_short = last - first < self.longest
            first, last = first[is_short], last[is_short]
            found.append((spans[first, 0], spans[last, 1], logits[first, 0] + logits[last, 1]))
        return found

    @cached_property
    def _spans(self) -> tuple[Any, Any, Any]:
        starts, ends, scores = map(np.concatenate, zip(*self._scored, strict=True))
        return starts, ends, np.exp(scores - np.logaddexp.reduce(scores, initial=-np.inf))


def _without_marks(words: Iterable[Word]) -> list[Word]:
    return [word for word in words if not word.is_punctuation]


def _forms(words: Iterable[Word]) -> Counter[str]:
    return Counter(word.form for word in _without_marks(words))
