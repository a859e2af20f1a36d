"""What may stand in each slot of a date's format."""

from collections.abc import Sequence

from ave.analysis.values.digits import whole_number
from ave.analysis.values.numbers import Numbers
from ave.analysis.values.settings import DateWords
from ave.analysis.values.tokens import PhraseTable, Token

Filled = list[tuple[int, int]]
"""Each way to fill a slot: the token after it, and its number."""
# For each slot that takes digits: how many of them, and which numbers.
_DIGITS = {
    "day": ((1, 2), range(1, 32)),
    "mm": ((1, 2), range(1, 13)),
    "yy": ((2,), range(100)),
    "decade": ((3, 4), range(100, 10_000, 10)),
    "tens": ((2,), range(0, 100, 10)),
    "century": ((1, 2), range(1, 31)),
    "part": ((1,), range(1, 5)),
    "hour": ((1, 2), range(25)),
    "minute": ((2,), range(60)),
    "minutes_past": ((1, 2), range(1, 60)),
    "minutes_to": ((1, 2), range(1, 60)),
}
_IN_WORDS = ("day", "tens", "century", "hour", "minutes_past", "minutes_to")
SLOTS = ("year", "month", "named_decade", *_DIGITS)


class Slots:
    def __init__(self, words: DateWords, numbers: Numbers) -> None:
        self._numbers = numbers
        self.years = range(words.years[0], words.years[1] + 1)
        self.months = PhraseTable(words.months.items())
        self.decades = PhraseTable(words.decades.items())
        self.eras = PhraseTable(
            [*((w, 1) for w in words.era), *((w, -1) for w in words.before_era)]
        )

    def fill(self, slot: str, tokens: Sequence[Token], at: int, *, is_led: bool) -> Filled:
        """`is_led` says that other words of the format stand before the slot."""
        if slot == "year":
            return self._year(tokens, at)
        if slot not in _DIGITS:
            end, meanings = (self.months if slot == "month" else self.decades).at(tokens, at)
            return [(end, meaning) for meaning in meanings]
        sizes, allowed = _DIGITS[slot]
        token, found = tokens[at], Filled()
        # "Two century" is no date, but "siglo dos" is.
        takes_cardinals = is_led or slot not in ("century", "tens")
        if (number := whole_number(token)) is not None:
            is_apart = slot == "minute" and tokens[at - 1].is_glued and not token.is_glued
            if len(token.text) not in sizes or number not in allowed or is_apart:
                return []
            found += [(at + 1, number)] * (is_led or slot not in ("century", "part"))
        elif slot in _IN_WORDS and takes_cardinals:
            found += [
                (end, int(quantity.figure))
                for end, quantity, _ in self._numbers.spelled.read(tokens, at)
                if not quantity.is_ordinal and quantity.figure % 1 == 0
                if slot == "hour" or not self._numbers.is_article(tokens[end - 1])
            ]
        if slot in ("day", "century", "part"):
            figures = self._numbers.read(tokens, at)
            found += [(end, int(each.figure)) for end, each, _ in figures if each.is_ordinal]
        return [(end, number) for end, number in found if number in allowed]

    def _year(self, tokens: Sequence[Token], at: int) -> Filled:
        found, is_digits = Filled(), tokens[at].text.isdecimal()
        for end, quantity, _ in self._numbers.read(tokens, at):
            year = int(quantity.figure)
            if year != quantity.figure or quantity.is_ordinal or not year:
                continue
            is_plain = end == at + 1 or not is_digits
            if (is_plain and 100 <= year < self.years.stop) or self.eras.at(tokens, end)[1]:
                found.append((end, year))
            elif not is_digits and year * 100 in self.years:  # nineteen eighty-four
                found += [
                    (after, year * 100 + int(rest.figure))
                    for after, rest, _ in self._numbers.spelled.read(tokens, end)[-1:]
                    if 10 <= rest.figure < 100 and not rest.is_ordinal
                ]
        return found
