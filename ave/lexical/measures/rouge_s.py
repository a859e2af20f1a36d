from collections import Counter
from functools import partial
from typing import Annotated

from pydantic import Field

from ave.lexical.measures.base import Comparison, RougeMeasure
from ave.lexical.views import Terms
from ave.settings import Many


class RougeS(RougeMeasure):
    """ROUGE-S: shared pairs of words in order, which may have other words between them."""

    s: Many[Annotated[int, Field(ge=0, le=20)]]
    """The most words between the two of a pair, one feature each."""

    def variants(self, name: str, *, reference: bool) -> dict[str, Comparison]:
        return {f"{name}{skip}": partial(self._shared_pairs, skip) for skip in self.s}

    def _shared_pairs(self, skip: int, text: Terms, hypothesis: Terms) -> float:
        common = text.distinct & hypothesis.distinct
        shared = _pairs(hypothesis, common, skip) & _pairs(text, common, skip)
        return self.reported(shared.total(), _count(text, skip), _count(hypothesis, skip))


def _pairs(terms: Terms, common: frozenset[str], skip: int) -> Counter[tuple[str, str]]:
    """The skip-bigrams that could be shared at all."""
    return Counter(
        [
            (first, second)
            for place, first in enumerate(terms.items)
            if first in common
            for second in terms.items[place + 1 : place + skip + 2]
            if second in common
        ]
    )


def _count(terms: Terms, skip: int) -> int:
    return sum(max(len(terms) - distance, 0) for distance in range(1, skip + 2))
