"""A number with its sign and its unit: −5 °C, $5M, 2 hours 30 minutes."""

from collections.abc import Sequence
from math import isclose

from ave.analysis.values.digits import Figure, scaled
from ave.analysis.values.numbers import Numbers, longest
from ave.analysis.values.records import Quantity, UnitMeasure
from ave.analysis.values.settings import ValueWords
from ave.analysis.values.tokens import Token, listed, plain
from ave.analysis.values.units import Units

_MOST_PARTS = 3


class Quantities:
    def __init__(self, words: ValueWords, numbers: Numbers) -> None:
        self._numbers = numbers
        self._units = Units(words.units, words.doubtful)
        self._dashes = set(words.dashes)
        self._links = listed(words.units.links)
        self._joiners = listed([",", *words.numbers.joiners])
        self._minus = listed(words.numbers.minus)
        self._below_zero = listed(words.numbers.below_zero)
        self._openers = {*self._minus.longest, *self._units.leaders}
        self._joining = set(map(plain, words.numbers.joiners))
        # A fraction is also so many of the unit that is written with this sign.
        self._percent = [
            self._units.by_name[name]
            for name, unit in words.units.known.items()
            if "%" in unit.symbols
        ]

    def read(self, tokens: Sequence[Token], start: int) -> tuple[int, list[Quantity]]:
        """The token after the longest quantity, and each thing that it may be."""
        at = self._after_sign(tokens, start)
        is_negative = at > start
        at, currencies = self._units.leading(tokens, at)
        found: list[Figure] = []
        for figure in self._numbers.read(tokens, at):
            if currencies:
                end, units = self._units.with_rate(tokens, (figure.end, currencies))
                named, same = self._units.read(tokens, end)  # $5 million dollars
                if fitting := [s for s in same for u in units if s.dimension == u.dimension]:
                    end, units = named, fitting if fitting[0].currency else units
                found += [Figure(end, figure.quantity._replace(unit=unit)) for unit in units]
            else:
                found += [self._with_rest(tokens, each) for each in self._measured(tokens, figure)]
        if not (found := longest(found) or self._uncounted(tokens, start)):
            return start, []
        end = found[0].end
        # With a space before it, the "m" of "5 m" is a unit and no scale.
        if not tokens[end - 1].is_glued and not all(each.quantity.is_bare for each in found):
            found = [each for each in found if not each.quantity.is_bare]
        quantities = [each.quantity for each in found]
        quantities += [
            Quantity(each.quantity.figure * 100, 0, unit)
            for each in found
            for unit in self._percent
            if each.is_fraction
        ]
        if (after := self._below_zero.after(tokens, end)) > end or is_negative:
            quantities = [each._replace(figure=-each.figure) for each in quantities]
        return after, quantities

    def may_start(self, tokens: Sequence[Token], at: int) -> bool:
        return tokens[at].key in self._openers or tokens[at + 1].key in self._joining

    def _uncounted(self, tokens: Sequence[Token], start: int) -> list[Figure]:
        """As in *hora y media*."""
        if not (part := self._numbers.added_part(tokens, start + 1)):
            return []
        end, units = self._units.read(tokens, start)
        whole = Quantity(1 + part.quantity.figure, 0)
        return [Figure(part.end, whole._replace(unit=unit)) for unit in units if end == start + 1]

    def _after_sign(self, tokens: Sequence[Token], start: int) -> int:
        end = self._minus.after(tokens, start)
        if end == start or tokens[start].text.isalpha():
            return start if tokens[start - 1].text.isdecimal() else end
        before = tokens[start - 1]
        is_dash = before.text.isdecimal() or (tokens[start].is_glued and before.text not in "([=")
        return end if tokens[end].is_glued and not is_dash else start

    def _measured(self, tokens: Sequence[Token], figure: Figure) -> list[Figure]:
        has_stop = tokens[figure.end - 1].text == "." and figure.quantity.scale == 1
        if figure.quantity.is_ordinal or has_stop:
            return [figure]
        at = figure.end
        if tokens[at].text in self._dashes and tokens[at].is_glued:
            at += 1
        elif figure.is_fraction or figure.quantity.scale > 1:
            at = self._links.after(tokens, at)
            for end, whole, _ in self._numbers.read(tokens, at) if figure.is_fraction else ():
                if whole.figure == whole.scale > 1:  # a quarter of a million
                    return self._measured(tokens, Figure(end, scaled(figure.quantity, whole.scale)))
            at = self._links.after(tokens, at)  # three quarters of an hour
        end, units = self._units.read(tokens, at)
        if tokens[end].is_glued and tokens[end].text.isdecimal() and not tokens[at].is_glued:
            units = units if self._units.leading(tokens, at)[0] == at else []  # a £5 fee
        return [Figure(end, figure.quantity._replace(unit=unit)) for unit in units] or [figure]

    def _with_rest(self, tokens: Sequence[Token], figure: Figure) -> Figure:
        """Adds the *30 minutes* after *2 hours*, or the *and a half*."""
        whole = figure.quantity
        if whole.is_bare or whole.unit.zero:
            return figure
        if part := self._numbers.added_part(tokens, figure.end):
            return Figure(part.end, whole._replace(figure=whole.figure + part.quantity.figure))
        last = whole.unit
        # With a comma between, only parts of a time add up: "3 kg, 40 g" are two weights.
        if tokens[figure.end].text == "," and last.size % 60:
            return figure
        for _ in range(_MOST_PARTS):
            numbers = self._numbers.read(tokens, self._joiners.after(tokens, figure.end))
            rests = [rest for number in numbers for rest in self._measured(tokens, number)]
            for number in numbers:  # 6 ft 2 in tall
                end, units = self._units.any_symbol(tokens, number.end)
                rests += [Figure(end, number.quantity._replace(unit=unit)) for unit in units]
            rest = next((each for each in rests if _is_rest_of(each.quantity, last)), None)
            if rest is None:
                break
            last = rest.quantity.unit
            total = figure.quantity.amount + rest.quantity.amount
            figure = Figure(rest.end, rest.quantity._replace(figure=total / last.size))
        return figure


def _is_rest_of(rest: Quantity, unit: UnitMeasure) -> bool:
    times = unit.size / rest.unit.size
    is_smaller = rest.amount < unit.size and times > 1 and not isclose(times, 1)
    return rest.unit.dimension == unit.dimension and is_smaller
