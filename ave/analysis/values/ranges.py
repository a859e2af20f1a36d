"""Two values that make a range: 7–12 kg, between 1914 and 1918."""

from collections.abc import Iterable

from ave.analysis.values.digits import scaled
from ave.analysis.values.records import Moment, Quantity, Sense, Value, is_bare_number
from ave.analysis.values.tokens import pieces

END = "…"


class Ranges:
    def __init__(self, forms: Iterable[str], dashes: Iterable[str]) -> None:
        self._openings: dict[tuple[str, ...], list[tuple[str, ...]]] = {}
        """For what stands between the ends, what must stand before them."""
        for form in [*forms, *(f"{END}{dash}{END}" for dash in dashes)]:
            before, between, *_ = *form.replace("...", END).split(END), ""
            self._openings.setdefault(pieces(between), []).append(pieces(before))

    def joined(self, low: Value, high: Value, text: str) -> Value | None:
        if low.ends or low.is_article or high.is_article or high.start - low.end > 20:
            return None
        openings = self._openings.get(pieces(text[low.end : high.start]), ())
        before = pieces(text[max(low.start - 30, 0) : low.start])
        fitting = [words for words in openings if not words or before[-len(words) :] == words]
        if not fitting or not (ends := _completed(low, high)):
            return None
        opening = low.opening
        for _ in max(fitting, key=len):
            opening = text.rfind(" ", 0, max(min(opening, low.start) - 1, 0)) + 1
        wording = text[low.start : high.end]
        return Value(low.start, high.end, wording, (), ends, opening=opening)


def _completed(low: Value, high: Value) -> tuple[Value, Value] | None:
    """Each end with what only the other says: its unit, its scale, its month or its century."""
    pairs = [each for one in low.senses for other in high.senses for each in _shared(one, other)]
    if not pairs or (high.is_date and not (low.is_date or all(map(is_bare_number, low.senses)))):
        return None  # "40 euros until 2023"
    if 1 in (len(low.senses), len(high.senses)):  # "8:00 to 17:00" does not start in the evening.
        pairs = [each for each in pairs if not _runs_overnight(*each)] or pairs
    lows, highs = (tuple(dict.fromkeys(senses)) for senses in zip(*pairs, strict=True))
    return low._replace(senses=lows, bound=""), high._replace(senses=highs, bound="")


def _runs_overnight(low: Sense, high: Sense) -> bool:
    minutes = [each.minute or 0 for each in (low, high) if isinstance(each, Moment)]
    return minutes != sorted(minutes)


def _shared(low: Sense, high: Sense) -> list[tuple[Sense, Sense]]:
    if isinstance(low, Quantity) and isinstance(high, Quantity):
        if low.is_bare and not low.is_ordinal:
            low = low._replace(unit=high.unit)
        elif high.is_bare:
            high = high._replace(unit=low.unit)
        if low.scale == 1 and low.figure * high.scale < high.figure:
            low = scaled(low, high.scale)
        return [(low, high)] if low.unit.dimension == high.unit.dimension else []
    if isinstance(low, Moment) and isinstance(high, Moment):
        if (low.minute is None) != (high.minute is None):
            return []
        return [(low._replace(year=high.year) if low.year is None else low, high)]
    if isinstance(low, Moment) and isinstance(high, Quantity):
        year = (low.year or 0) // 100 * 100 + int(high.figure)  # 1914–18
        is_short = low.year and high.is_bare and high.figure < 100 and year > low.year
        return [(low, Moment(year))] if is_short else []
    if isinstance(low, Quantity) and isinstance(high, Moment) and low.is_bare:
        number = int(low.figure)
        if high.day:
            return [(high._replace(day=number), high)] if number < high.day else []
        if high.minute is not None:
            hour = number % 12 + (high.minute // 720) * 12
            hour -= 12 * (hour * 60 > high.minute)
            return [(Moment(minute=hour * 60), high)] if number <= 24 else []
        if high.year and high.year < 0 and high.years == 1:
            return [(Moment(-number), high)]
    return []
