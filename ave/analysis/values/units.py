"""Units, with prefixes, powers and rates: km², square miles, mg per day."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from operator import itemgetter

from ave.analysis.values.records import UnitMeasure
from ave.analysis.values.settings import Unit, UnitWords
from ave.analysis.values.tokens import PhraseTable, Token, inflected, listed, plain, tokenised
from ave.errors import AveError

_POWERS = {"²": 2, "2": 2, "³": 3, "3": 3}
_MOST_DIVISORS = 2
Found = tuple[int, Sequence[UnitMeasure]]
"""The token after a unit, and what the unit may be."""


class UnitError(AveError):
    def __init__(self, unit: str) -> None:
        super().__init__(
            f'cannot read what the unit "{unit}" equals; '
            "write a number above 0 and another unit's symbol or name, such as 2.54 cm"
        )
        self.unit = unit


_end = itemgetter(0)


@cache
def _currencies(locales: tuple[str, ...]) -> dict[str, tuple[set[str], set[str]]]:
    """The signs and the names for each ISO code."""
    from babel import Locale
    from babel.numbers import get_currency_name

    found: dict[str, tuple[set[str], set[str]]] = {}
    for locale in map(Locale.parse, locales):
        for code in map(str, locale.currencies):
            signs, names = found.setdefault(code, ({code}, set()))
            signs.add(locale.currency_symbols.get(code, code))
            names.update(get_currency_name(code, count, locale) for count in (1, 2))
    return found


def _raised(unit: UnitMeasure, power: int) -> UnitMeasure:
    if power == 1:
        return unit
    return UnitMeasure(
        tuple((base, each * power) for base, each in unit.dimension), unit.size**power
    )


def _divided(unit: UnitMeasure, divisor: UnitMeasure) -> UnitMeasure:
    powers = Counter(dict(unit.dimension))
    powers.subtract(dict(divisor.dimension))
    # Powers of 0 stay, so that mg/kg is no bare number.
    dimension = tuple(sorted(powers.items()))
    return UnitMeasure(dimension, unit.size / divisor.size, numerator=unit.numerator or unit)


class Units:
    def __init__(self, words: UnitWords, doubtful: Sequence[str] = ()) -> None:
        self._doubtful = set(map(plain, doubtful))
        self._per = listed(["/", *words.per])
        powers = {**dict.fromkeys(words.square, 2), **dict.fromkeys(words.cubic, 3)}
        self._powers = PhraseTable(powers.items())
        self._glued_powers = {plain(word): power for word, power in powers.items()}
        self._symbols: PhraseTable[UnitMeasure] = PhraseTable((), cased=True)
        self._words: PhraseTable[UnitMeasure] = PhraseTable(())
        self._leading: PhraseTable[UnitMeasure] = PhraseTable(())
        self._any_case: PhraseTable[UnitMeasure] = PhraseTable(())
        self._signs: PhraseTable[UnitMeasure] = PhraseTable((), cased=True)
        currencies = _currencies(words.currencies)
        self.by_name: dict[str, UnitMeasure] = {}
        waiting = dict(words.known)
        while waiting:  # A unit may be listed before the one that it equals.
            count = len(waiting)
            for name, unit in list(waiting.items()):
                if measure := self._defined(name, unit):
                    if len(codes := currencies.keys() & unit.symbols) == 1 and unit.leads:
                        measure = measure._replace(currency=codes.pop())
                    self.by_name[name] = measure
                    self._add(waiting.pop(name), measure, words.words.get(name, ()), words)
            if len(waiting) == count:
                raise UnitError(next(iter(waiting)))
        for code, (signs, names) in currencies.items():
            self._add_currency(code, signs, names, words)
        self.leaders = {*self._leading.longest, *map(plain, self._signs.longest)}

    def _add_currency(self, code: str, signs: set[str], names: set[str], words: UnitWords) -> None:
        """One that a known unit lists is a variety of it: *HK$5* bears out *5 dollars*."""
        listing = (name for name, unit in words.known.items() if code in unit.symbols)
        general = self.by_name.get(next(listing, ""), UnitMeasure(((code, 1),)))
        measure = general._replace(currency=code)
        for sign in signs:
            if sign == code or not any(sign in unit.symbols for unit in words.known.values()):
                self._signs.add(sign, measure)
        for name in (name for name in names if " " in name):
            self._words.add(name, measure)

    def _add(self, unit: Unit, measure: UnitMeasure, own: Sequence[str], words: UnitWords) -> None:
        for symbols, spellings, size in _prefixed(words, unit):
            sized = measure._replace(size=measure.size * size)
            for symbol in (start + end for start in symbols for end in unit.symbols):
                self._symbols.add(symbol, sized)
                if len(symbol) > 1 and symbol.isalpha():
                    self._any_case.add(symbol, sized)
                if unit.leads:
                    self._leading.add(symbol, sized)
            for word in (start + end for start in spellings for end in own):
                for form in inflected(word, words.endings):
                    self._words.add(form, sized)

    def _defined(self, name: str, unit: Unit) -> UnitMeasure | None:
        if unit.equals is None:
            return UnitMeasure(((name, 1),))
        number, _, rest = unit.equals.partition(" ")
        tokens = tokenised(rest)
        end, found = self.read(tokens, 0)
        if rest in self.by_name:
            found = [self.by_name[rest]]
        elif tokens[end].text:
            found = []
        try:
            above, _, below = number.partition("/")
            size = float(above) / float(below or 1) * found[0].size
        except (ValueError, IndexError, ZeroDivisionError):
            return None
        if not 0 < size < float("inf"):
            return None
        return UnitMeasure(found[0].dimension, size, unit.zero * found[0].size + found[0].zero)

    def leading(self, tokens: Sequence[Token], start: int) -> Found:
        letter, sign = tokens[start].text, tokens[start + 1]
        if len(letter) == 1 and letter.isalpha() and not (sign.is_glued or sign.text.isalnum()):
            return start, []  # "a $5 fee" is not A$5.
        return max(self._signs.at(tokens, start), self._leading.at(tokens, start), key=_end)

    def any_symbol(self, tokens: Sequence[Token], start: int) -> Found:
        """A doubtful one too."""
        return self._symbols.at(tokens, start)

    def read(self, tokens: Sequence[Token], start: int) -> Found:
        return self.with_rate(tokens, self._with_power(tokens, start))

    def with_rate(self, tokens: Sequence[Token], found: Found) -> Found:
        end, units = found
        for _ in range(_MOST_DIVISORS):
            if units and (after := self._per.after(tokens, end)) > end:
                after, divisors = self._with_power(tokens, after)
                if divisors:
                    end, units = after, [_divided(one, by) for one in units for by in divisors]
        return end, units

    def _with_power(self, tokens: Sequence[Token], start: int) -> Found:
        after, powers = self._powers.at(tokens, start)
        end, units = self._simple(tokens, after)
        if not units:
            return self._with_glued_power(tokens, start)
        if not powers and tokens[end].is_glued and tokens[end].text in _POWERS:
            end, powers = end + 1, [_POWERS[tokens[end].text]]
        elif not powers:
            end, powers = self._powers.at(tokens, end)
        return end, [_raised(unit, powers[0] if powers else 1) for unit in units]

    def _with_glued_power(self, tokens: Sequence[Token], start: int) -> Found:
        """As in *Quadratmeter*."""
        token = tokens[start]
        for word, power in self._glued_powers.items():
            if token.key.startswith(word):
                _, units = self._words.at([token._replace(key=token.key[len(word) :])], 0)
                if units:
                    return start + 1, [_raised(unit, power) for unit in units]
        return start, ()

    def _simple(self, tokens: Sequence[Token], start: int) -> Found:
        symbol = self._symbols.at(tokens, start)
        # "3 in" is a length, but not in "3 in London".
        is_word = tokens[start].key in self._doubtful and tokens[start + 1].text.isalnum()
        if is_word and not tokens[start].is_glued:
            symbol = start, ()
        best = max(self._signs.at(tokens, start), symbol, self._words.at(tokens, start), key=_end)
        return best if best[1] or is_word else self._any_case.at(tokens, start)


def _prefixed(words: UnitWords, unit: Unit) -> Iterator[tuple[Sequence[str], Sequence[str], float]]:
    yield [""], [""], 1.0
    for prefix in words.prefixes.values() if unit.metric else ():
        yield prefix.symbols, prefix.words, prefix.times
