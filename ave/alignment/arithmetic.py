"""Numbers that a text does not state, and that are no invention all the same."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from math import isclose

import regex

from ave.analysis.records import spans_of
from ave.analysis.values.records import Moment, Quantity, Value

_CLAUSE = regex.compile(r"\P{Sentence_Terminal}+(?:\p{Sentence_Terminal}\d\P{Sentence_Terminal}*)*")
_MINUTES, _SECONDS = 24 * 60, 60


def is_given(claimed: Value, question: str, asked: Sequence[Value], asker: Sequence[str]) -> bool:
    """Whether the asker states it of themselves, and does not merely ask about it."""
    own = [
        sentence.span()
        for sentence in _CLAUSE.finditer(question)
        if any(spans_of(word, sentence[0]) for word in asker)
    ]
    alike = (each for each in asked if figures_of(each) & figures_of(claimed))
    return any(start <= each.start < end for each in alike for start, end in own)


def is_derived(claimed: Value, at_hand: Sequence[Value]) -> bool:
    """Whether it is the sum, the difference or the product of two others."""
    values = [end for each in at_hand for end in each.ends or (each,)]
    return any(
        isclose(result, sense.amount, rel_tol=1e-6)
        for sense in claimed.senses
        if isinstance(sense, Quantity) and not sense.is_ordinal
        for one, other in permutations(values, 2)
        for result in _results(sense, one, other)
    )


def _results(wanted: Quantity, one: Value, other: Value) -> Iterator[float]:
    first, second = one.senses[0], other.senses[0]
    if isinstance(first, Quantity) and isinstance(second, Quantity):
        unit, total = wanted.unit.dimension, first.unit.numerator or first.unit
        if first.unit.dimension == second.unit.dimension == unit:
            yield from (first.amount + second.amount, first.amount - second.amount)
        if total.dimension == unit and second.figure != 1:
            yield from (first.figure * total.size * by for by in (second.figure, second.amount))
    elif isinstance(first, Moment) and isinstance(second, Moment):
        for late, early in zip(first[:3], second[:3], strict=True):
            if late and early and late != early:
                yield (late - early) * wanted.unit.size
                break
        if first.minute is not None and second.minute is not None:
            yield (first.minute - second.minute) % _MINUTES * _SECONDS


def figures_of(value: Value) -> set[object]:
    senses = (sense for each in value.ends or (value,) for sense in each.senses)
    return {each.figure if isinstance(each, Quantity) else each for each in senses}
