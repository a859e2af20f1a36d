"""The kinds of case, and where a text has one that includes a given day, age or amount."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from ave.analysis.records import Parse, Word, fold, spans_of
from ave.analysis.regexes import Regex
from ave.analysis.values.comparison import can_cover, covers
from ave.analysis.values.ranges import END
from ave.analysis.values.reader import ValueReader
from ave.analysis.values.records import Quantity, Value
from ave.analysis.values.settings import ValueWords
from ave.language.settings import CaseSettings

Span = tuple[int, int]
_WEEK = 7


class CaseWords:
    def __init__(self, settings: CaseSettings, values: ValueWords, reader: ValueReader) -> None:
        self.old, self.new, self.asks_old = (
            Regex("|".join(getattr(settings, key)) or "(?!)", f"semantic.cases.{key}")
            for key in ("old", "new", "asks_old")
        )
        self._read, self._days = reader.read, {fold(k): n for k, n in values.dates.weekdays.items()}
        self._between = {
            *(
                form.replace("...", END).split(END)[1].strip()
                for form in values.ranges
                if END in form
            ),
            *values.dashes,
        } - set(values.numbers.joiners)
        self._exceptions = set(map(fold, settings.exceptions))
        self._otherwise, self._doubtful = settings.otherwise, set(map(fold, values.doubtful))
        self._kinds = {fold(name): each for name, each in settings.kinds.items()}
        self._named_in = lru_cache(maxsize=16)(lambda parse: list(self._named(parse)))

    def day_of(self, word: Word) -> int | None:
        form = word.form.rstrip(".")
        if form in self._doubtful and not word.text.istitle():  # "Sat" is a day, and "sat" is not.
            return None
        return self._days.get(word.lemma) or self._days.get(form)

    def including_word(self, word: Word, text: Parse) -> list[Span]:
        """*Monday to Friday* and *weekdays* for *Wednesday*, and *under 18* for *minor*."""
        day, named = self.day_of(word), self._named_in(text)
        found = [span for span, members in named if {day, word.lemma} & members]
        if not (day or word.lemma in self._kinds):
            return found
        days = {*map(self.day_of, text.words)} - {None}
        if day and days and not found and day not in days:
            return self._rest(text)
        members = {self._days.get(fold(each)) for each in self._kinds.get(word.lemma, ())}
        if members and members <= days:  # "Saturdays and Sundays" for "weekend"
            found += [(e.start, e.end) for e in text.words if self.day_of(e) in members]
        own = (value for each in self._kinds.get(word.lemma, ()) for value in self._read(each))
        return found + [
            (stated.opening, stated.end)
            for value in own
            for stated in self._read(text.text)
            if _bounds(stated) == _bounds(value)
        ]

    def including_value(self, case: Value, text: Parse) -> list[Span]:
        """The ranges that include it, or else the nearest limit that does, or else a kind."""
        rules = [each for each in self._read(text.text) if covers(each, case)]
        if _is_money(case):  # A bare limit is an age or a count, and includes no price.
            rules = list(filter(_is_money, rules))
        rules = [each for each in rules if each.ends] or sorted(
            rules, key=lambda each: abs(_amount(each) - _amount(case))
        )[:1]
        # In "children aged 2 to 5" the range says who is meant.
        ranges = [each.opening for each in self._read(text.text) if each.ends or each.bound]
        found = [(each.opening, each.end) for each in rules] or [
            span
            for span, members in self._named_in(text)
            if not any(span[1] <= at and text.text.count(" ", span[1], at) < 3 for at in ranges)
            if any(covers(v, case) for m in members if isinstance(m, str) for v in self._read(m))
        ]
        return found or (self._rest(text) if self.limits_of(case, text) else [])

    def days_in(self, text: Parse) -> list[Span]:
        """Each day, run of days and kind of day that the text names."""
        wide = self._runs(text)
        single = [(word.start, word.end) for word in text.words if self.day_of(word)]
        inside = {each for each in single for span in wide if span[0] <= each[0] < span[1]}
        return [*wide, *(each for each in single if each not in inside)]

    def leaving_out(self, word: Word, text: Parse) -> list[Span]:
        """The runs of days, where none has a day, and the text names it only to except it."""
        day, runs = self.day_of(word), self._runs(text)
        ends = [each.position for span in runs for each in text.within(*span)[-1:]]
        excepted = sum(day in self._excepted(text.words[at], text.words) for at in ends)
        named = [each for each in text.words if self.day_of(each) == day]
        if len(named) > excepted or self.including_word(word, text):
            return []
        return [(start, named[0].end if named else end) for start, end in runs]

    def limits_of(self, case: Value, text: Parse) -> list[Span]:
        """The ranges and limits on its scale."""
        limits = (each for each in self._read(text.text) if each.ends or each.bound)
        like = (each for each in limits if _is_money(each) == _is_money(case))
        return [(each.opening, each.end) for each in like if can_cover(each, case)]

    def _runs(self, text: Parse) -> list[Span]:
        return [span for span, members in self._named_in(text) if members & {*self._days.values()}]

    def _rest(self, text: Parse) -> list[Span]:
        return [span for each in self._otherwise for span in spans_of(each, text.text)]

    def _named(self, text: Parse) -> Iterator[tuple[Span, set[str | int]]]:
        """Each kind and each run of days that the text names, with what it includes."""
        words = text.words
        days = [(word, day) for word in words if (day := self.day_of(word))]
        for (one, first), (other, last) in pairwise(days):
            if fold(text.text[one.end : other.start].strip()) in self._between:
                run = {(first + n - 1) % _WEEK + 1 for n in range((last - first) % _WEEK + 1)}
                yield (one.start, other.end), set[str | int](run) - self._excepted(other, words)
        for name, members in self._kinds.items():
            size = len(name.split())
            for at in range(len(words) - size + 1):
                own = words[at : at + size]
                if name in (" ".join(w.lemma for w in own), " ".join(w.form for w in own)):
                    listed = {self._days.get(fold(each)) or fold(each) for each in members}
                    yield (own[0].start, own[-1].end), listed - self._excepted(own[-1], words)

    def _excepted(self, last: Word, words: Sequence[Word]) -> set[int | None]:
        rest = [word for word in words[last.position :][:12] if word.sentence == last.sentence]
        marks = (at for at, word in enumerate(rest) if word.form in self._exceptions)
        return set(map(self.day_of, rest[next(marks, len(rest)) :]))


def _is_money(value: Value) -> bool:
    senses = (sense for each in value.ends or (value,) for sense in each.senses)
    return any(isinstance(each, Quantity) and each.unit.currency for each in senses)


def _amount(value: Value) -> float:
    return next((each.amount for each in value.senses if isinstance(each, Quantity)), 0.0)


def _bounds(value: Value) -> tuple[str, list[float]]:
    senses = (sense for each in value.ends or (value,) for sense in each.senses)
    return value.bound, [each.figure for each in senses if isinstance(each, Quantity)][:2]
