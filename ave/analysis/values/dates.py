"""Dates, periods and times of day, by the formats that the rule file lists."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ave.analysis.values.digits import goes_on, whole_number
from ave.analysis.values.numbers import Numbers
from ave.analysis.values.records import Moment
from ave.analysis.values.settings import DateWords, Format
from ave.analysis.values.slots import Slots
from ave.analysis.values.tokens import PhraseTable, Token, listed

_ITEM = re.compile(r"\{(?P<slot>[^}]*)\}|\[(?P<optional>[^\]]+)\]|(?P<words>[^\s{\[]+)")
_NOON, _DAY = 12 * 60, 24 * 60
# A year in two digits is taken to lie in one of these centuries.
_CENTURIES = (1900, 2000)
Fields = dict[str, int]


class _Item(NamedTuple):
    slot: str
    words: PhraseTable[bool]
    is_optional: bool


_Format = tuple[list[_Item], Format]


def slots_in(form: str) -> list[str]:
    return [found["slot"] for found in _ITEM.finditer(form) if found["slot"] is not None]


def _items(form: str) -> list[_Item]:
    return [
        _Item(slot, listed((optional or words).split("|")), bool(optional))
        for slot, optional, words in _ITEM.findall(form)
    ]


class Dates:
    def __init__(self, words: DateWords, numbers: Numbers) -> None:
        self._slots = slots = Slots(words, numbers)
        self._eras = slots.eras
        # The minute at which each stretch of twelve hours starts.
        halves = {0: words.morning, _NOON: words.afternoon, _NOON * 3 // 2: words.night}
        self._halves = PhraseTable((word, at) for at, some in halves.items() for word in some)
        # Each format is filed under the slots and the words with which it can open.
        self._by_slot: dict[str, list[_Format]] = defaultdict(list)
        self._by_word: dict[str, list[_Format]] = defaultdict(list)
        for each in words.formats.values():
            for items in map(_items, each.forms):
                self._file((items, each))
        self.openers = {*slots.months.longest, *slots.decades.longest, *slots.eras.longest}
        self.openers.update(self._by_word)

    def _file(self, form: _Format) -> None:
        for slot, words, is_optional in form[0]:
            if slot:
                self._by_slot[slot].append(form)
            for word in words.longest:
                self._by_word[word].append(form)
            if not is_optional:
                break

    def read(self, tokens: Sequence[Token], start: int) -> tuple[int, list[Moment]]:
        """The token after the longest date or time, and each thing that it may be."""
        known: dict[tuple[str, int], list[tuple[int, int]]] = {}

        def fill(slot: str, at: int) -> list[tuple[int, int]]:
            if (slot, at) not in known:
                known[slot, at] = self._slots.fill(slot, tokens, at, is_led=at > start)
            return known[slot, at]

        found: list[tuple[int, Moment]] = []
        formats = [
            each for slot, some in self._by_slot.items() if fill(slot, start) for each in some
        ]
        for items, form in formats + self._by_word.get(tokens[start].key, []):
            for end, fields in _matches(items, tokens, start, fill):
                if end > start and not goes_on(tokens, end):
                    if "part" in fields:
                        first = (fields["part"] - 1) * form.months + 1
                        fields |= {"month": first, "months": form.months}
                    found += self._moments(tokens, start, end, fields, form.minutes)
        for end, hour in fill("hour", start):
            for last, minute in fill("minute", end + 1) if goes_on(tokens, end) else [(end, 0)]:
                if self._halves.at(tokens, last)[1]:
                    found += self._moments(tokens, start, last, {"hour": hour}, minute)
        for end, year in fill("year", start):
            if (year in self._slots.years or self._eras.at(tokens, end)[1]) and not goes_on(
                tokens, end
            ):
                found += self._moments(tokens, start, end, {"year": year}, None)
        after, era = self._eras.at(tokens, start)
        if era == [1] and (number := whole_number(tokens[after], 4)):
            found.append((after + 1, Moment(number)))
        end = max((end for end, _ in found), default=start)
        return end, list(dict.fromkeys(moment for last, moment in found if last == end))

    def _moments(
        self, tokens: Sequence[Token], start: int, end: int, fields: Fields, minutes: int | None
    ) -> list[tuple[int, Moment]]:
        if "hour" in fields or minutes is not None:
            clock = fields.get("hour", 0) * 60
            shift = sum(fields.get(slot, 0) for slot in ("minute", "minutes_past"))
            shift += (minutes or 0) - fields.get("minutes_to", 0)
            end, halves = self._halves.at(tokens, end)
            if not halves and 0 < clock <= _NOON and not tokens[start].text.startswith("0"):
                halves = [0, _NOON]
            clocks = [(clock - half) % _NOON + half for half in halves] or [clock]
            return [(end, Moment(minute=(each + shift) % _DAY)) for each in clocks]
        end, era = self._eras.at(tokens, end)
        is_before = era == [-1]
        if century := fields.get("century"):
            # By some counts a century opens with its year 1, and by others with its year 0.
            firsts = [-century * 100] if is_before else [century * 100 - 100, century * 100 - 99]
            return [(end, Moment(first, years=100)) for first in firsts]
        years = [fields[slot] for slot in ("year", "decade") if slot in fields]
        short = [fields[slot] for slot in ("yy", "tens", "named_decade") if slot in fields]
        years += [century + year for year in short for century in _CENTURIES]
        length = 1 if fields.keys().isdisjoint(("decade", "tens", "named_decade")) else 10
        month, day = fields.get("month", fields.get("mm")), fields.get("day")
        undated = Moment(None, month, day, months=fields.get("months", 1))
        firsts = [1 - year - length if is_before else year for year in years]
        moments = [undated._replace(year=first, years=length) for first in firsts]
        if fields.get("decade", 1) % 100 == 0:  # the 1800s
            moments.append(Moment(-years[0] - 99 if is_before else years[0], years=100))
        return [(end, moment) for moment in moments or [undated]]


def _matches(
    items: Sequence[_Item],
    tokens: Sequence[Token],
    start: int,
    fill: Callable[[str, int], list[tuple[int, int]]],
) -> list[tuple[int, Fields]]:
    ways: list[tuple[int, Fields]] = [(start, {})]
    for slot, words, is_optional in items:
        if slot:
            ways = [(end, {**got, slot: each}) for at, got in ways for end, each in fill(slot, at)]
        else:
            onward = [(end, got) for at, got in ways if (end := words.after(tokens, at)) > at]
            ways = onward + ways if is_optional else onward
        if not ways:
            break
    return ways
