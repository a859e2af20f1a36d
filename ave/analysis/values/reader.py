"""Finding the values in a text."""

from collections.abc import Sequence
from functools import lru_cache

from ave.analysis.values.codes import Codes
from ave.analysis.values.dates import Dates
from ave.analysis.values.digits import fraction_sign, goes_on
from ave.analysis.values.numbers import Numbers
from ave.analysis.values.quantities import Quantities
from ave.analysis.values.ranges import END, Ranges
from ave.analysis.values.records import Moment, Quantity, Sense, Value
from ave.analysis.values.settings import ValueWords
from ave.analysis.values.tokens import PhraseTable, Token, plain, tokenised

# How far before a value its bound may start, in tokens.
_EARLY = 1000
_LONGEST_BOUND = 4
_IN_TIME = {"after": "over", "before": "under"}


class ValueReader:
    def __init__(self, words: ValueWords) -> None:
        self._numbers = Numbers(words.numbers, words.dashes, words.units.links)
        self._quantities = Quantities(words, self._numbers)
        self._dates = Dates(words.dates, self._numbers)
        self._ranges = Ranges(words.ranges, words.dashes)
        bounds = [(w.replace("...", END), bound) for bound, each in words.bounds for w in each]
        self._bounds = PhraseTable(each for each in bounds if each[0][0] != END)
        self._trailing = PhraseTable((word[1:], bound) for word, bound in bounds if word[0] == END)
        self._changes = set(map(plain, words.units.changes))
        self.codes = Codes(words.codes)
        self._doubtful = set(map(plain, words.doubtful))
        # Each stage reads the texts of a batch again.
        self.read = lru_cache(maxsize=1_000)(self._read)

    def _read(self, text: str) -> tuple[Value, ...]:
        """The values of a text, in order. They do not overlap."""
        tokens, values, at = tokenised(text), list[Value](), 0
        while tokens[at].text:
            if (after := self._bounds.after(tokens, at)) > at + 1:  # "al menos 9" is not −9.
                at = after
            end, senses = at, list[Sense]()
            if self._may_start(tokens, at):
                end, senses = self._senses(tokens, at)
            if senses:
                value = self._value(text, tokens, range(at, end), senses)
                after, bounds = self._trailing.at(tokens, end)
                if bounds and not (value.is_article or self._is_number(tokens, after)):
                    end, last = after, tokens[after - 1].end
                    value = value._replace(end=last, text=text[value.start : last], bound=bounds[0])
                if values and (joined := self._ranges.joined(values[-1], value, text)):
                    values[-1] = joined
                else:
                    values.append(value)
            at = max(end, at + 1)
            while goes_on(tokens, at):  # No part of 1.2.3 is a value.
                at += 2
        return tuple(values)

    def _is_number(self, tokens: Sequence[Token], at: int) -> bool:
        is_likely = self._numbers.may_start(tokens, at) and not self._numbers.is_article(tokens[at])
        return is_likely and bool(self._senses(tokens, at)[1])

    def _may_start(self, tokens: Sequence[Token], at: int) -> bool:
        if tokens[at].key in self._dates.openers:  # Q3 is a date, though it looks like a code.
            return not _is_code(tokens, at) or bool(self._dates.read(tokens, at)[1])
        may = self._numbers.may_start(tokens, at) or self._quantities.may_start(tokens, at)
        return may and not _is_code(tokens, at)

    def _senses(self, tokens: Sequence[Token], start: int) -> tuple[int, list[Sense]]:
        date_end, moments = self._dates.read(tokens, start)
        is_early = any(each.month and 0 < (each.year or 0) < _EARLY for each in moments)
        if is_early and self._quantities.read(tokens, date_end - 1)[0] > date_end:
            # "October 112 mm" is a month and a length.
            date_end, moments = self._dates.read([*tokens[: date_end - 1], *tokenised("")], start)
        end, quantities = self._quantities.read(tokens, start)
        # "30 s" is half a minute, and "30s" a decade.
        has_unit = not (tokens[end - 1].is_glued or all(each.is_bare for each in quantities))
        if not moments or end > date_end or (end == date_end and has_unit):
            is_lone_letter = end == start + 1 and len(tokens[start].text) == 1
            if is_lone_letter and self._numbers.is_numeral(tokens[start]):
                before = tokens[start - 1].text
                is_regnal = before.isalpha() and before[0].isupper()
                return end, list(quantities) if is_regnal else []
            return end, list(quantities)
        bare = [each for each in quantities if each.is_bare and end == date_end]
        return date_end, [*moments, *bare]

    def _value(
        self, text: str, tokens: Sequence[Token], span: range, senses: Sequence[Sense]
    ) -> Value:
        first, last = tokens[span.start], tokens[span.stop - 1]
        if last.text == "." and not tokens[span.stop].text:  # It ends the sentence too.
            last = tokens[span.stop - 2]
        bound, opening = "", span.start
        is_date = any(isinstance(each, Moment) for each in senses)
        for at in range(max(span.start - _LONGEST_BOUND, 0), span.start):
            end, bounds = self._bounds.at(tokens, at)
            is_arrow = tokens[at].is_glued and tokens[at - 1].text in ("-", "=")
            if (
                bounds
                and end == span.start
                and not is_arrow
                and (is_date or bounds[0] not in _IN_TIME)
            ):
                bound, opening = _IN_TIME.get(bounds[0], bounds[0]), at
                break
        is_article = len(span) == 1 and self._numbers.is_article(first)
        is_one = any(isinstance(each, Quantity) and each.figure == 1 for each in senses)  # a day
        wording, meanings = text[first.start : last.end], tuple(dict.fromkeys(senses))
        is_day = any(isinstance(each, Moment) and each.day for each in senses)  # "one may"
        is_doubtful = (
            (is_one and self._numbers.is_article(first))
            or (len(span) == 1 and (first.key in self._doubtful or self._numbers.is_numeral(first)))
            or (is_day and self._doubtful.issuperset(wording.split()))
        )
        flags = is_doubtful, is_article, tokens[opening - 1].key in self._changes
        return Value(
            first.start, last.end, wording, meanings, (), bound, tokens[opening].start, *flags
        )


def _is_code(tokens: Sequence[Token], at: int) -> bool:
    """Whether a token is part of a word such as *A380* or *H2O*."""
    token, after = tokens[at], tokens[at + 1]
    if len(token.text) == 1 and token.text.isalpha() and after.is_glued and after.text.isdecimal():
        return token.text.lower() != token.text.upper()
    before = tokens[at - 1].text[-1:]
    is_plain = token.text.isalnum() and not fraction_sign(token)
    return token.is_glued and before.lower() != before.upper() and is_plain
