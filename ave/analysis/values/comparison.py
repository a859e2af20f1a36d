"""Whether one value bears out another."""

from collections.abc import Sequence
from itertools import product
from math import inf, isclose

from ave.analysis.values.number_words import ROUND_FROM
from ave.analysis.values.records import Agreement, Moment, Quantity, Sense, Value
from ave.analysis.values.settings import Tolerance

UNRELATED, DIFFERENT, COMPATIBLE, EQUAL = Agreement
_UPWARD, _DOWNWARD = ("over", "at_least"), ("under", "at_most")


def compare(claimed: Value, stated: Value, tolerance: Tolerance) -> Agreement:
    """What the text states may be more exact than what is claimed, but not less."""
    if claimed.ends and stated.ends:
        return min(
            compare(*ends, tolerance) for ends in zip(claimed.ends, stated.ends, strict=True)
        )
    if claimed.ends:
        return UNRELATED
    if stated.ends:
        at_ends = max(compare(claimed, end, tolerance) for end in stated.ends)
        return (
            COMPATIBLE if at_ends.supports else UNRELATED if _lies_in(claimed, stated) else at_ends
        )
    ones, others = claimed.senses, stated.senses
    if claimed.is_date and stated.is_date:
        ones, others = ([s for s in each if isinstance(s, Moment)] for each in (ones, others))  # type: ignore[assignment]
    if claimed.is_change or stated.is_change:
        ones, others = (tuple(map(_from_zero, each)) for each in (ones, others))
    # What is written alike is meant alike: "30 degrees" and "86 degrees" are on one scale.
    is_alike = list(map(_shape, ones)) == list(map(_shape, others))
    pairs = zip(ones, others, strict=True) if is_alike else product(ones, others)
    return max(_bounded(one, other, claimed.bound, stated.bound, tolerance) for one, other in pairs)


def covers(stated: Value, case: Value) -> bool:
    """Whether a range or a limit includes a case: *6 to 12* includes a child of 7."""
    if stated.ends:
        low, high = (end.senses[0] for end in stated.ends)
        sides = [(_way(sense, low), _way(sense, high)) for sense in case.senses]
        # "October to March" and "10 pm to 7 am" go round.
        is_round = isinstance(low, Moment) and not low.year and _order(low, high) == 1
        return any(two == (1, -1) or (is_round and two in ((1, 1), (-1, -1))) for two in sides)
    way = 1 if stated.bound in _UPWARD else -1 if stated.bound in _DOWNWARD else 0
    return any(_way(*two) == way for two in product(case.senses, stated.senses))


def can_cover(stated: Value, case: Value) -> bool:
    """Whether a range or a limit is on the scale of a case."""
    limits = (sense for each in stated.ends or (stated,) for sense in each.senses)
    return stated.bound != "about" and any(_way(*two) for two in product(case.senses, limits))


def _way(case: Sense, limit: Sense) -> int | None:
    """A table of cases often names its unit only once: *ages 3 to 12* includes *9 years*."""
    if isinstance(case, Quantity) and isinstance(limit, Quantity):
        case = case._replace(unit=limit.unit) if limit.is_bare or case.is_bare else case
    return _order(case, limit)


def are_one_threshold(one: Value, other: Value, tolerance: Tolerance) -> bool:
    """*Up to 8* is what *over 8* leaves."""
    is_rest = {one.bound, other.bound} in ({"at_most", "over"}, {"at_least", "under"})
    return is_rest and compare(one._replace(bound=""), other, tolerance).supports


def _from_zero(sense: Sense) -> Sense:
    if isinstance(sense, Moment):
        return sense
    return sense._replace(unit=sense.unit._replace(zero=0))


def _shape(sense: Sense) -> object:
    return (sense.unit, sense.is_ordinal) if isinstance(sense, Quantity) else sense.years


def _lies_in(claimed: Value, stated: Value) -> bool:
    low, high = stated.ends
    return any(
        _order(sense, one) == 1 and _order(sense, other) == -1
        for sense, one, other in product(claimed.senses, low.senses, high.senses)
    )


def _order(one: Sense, other: Sense) -> int | None:
    """1 if the first is more or later, -1 if it is less or earlier."""
    mine: Sequence[float | None]
    if isinstance(one, Quantity) and isinstance(other, Quantity):
        if one.unit.dimension != other.unit.dimension or _is_other_money(one, other):
            return None
        mine, theirs = [one.amount], [other.amount]
    elif isinstance(one, Moment) and isinstance(other, Moment):
        mine, theirs = one[:4], list(other[:4])  # type: ignore[arg-type]
    else:
        return None
    for own, rival in zip(mine, theirs, strict=True):
        if own is not None and rival is not None and own != rival:
            return 1 if own > rival else -1
    return None


def _bounded(
    claimed: Sense, stated: Sense, bound: str, stated_bound: str, tolerance: Tolerance
) -> Agreement:
    agreement = _senses(claimed, stated, bound == "about", tolerance)
    if bound not in _UPWARD + _DOWNWARD:
        is_narrowed = stated_bound in _UPWARD + _DOWNWARD
        return min(agreement, COMPATIBLE) if is_narrowed else agreement
    way, against = (1, _DOWNWARD) if bound in _UPWARD else (-1, _UPWARD)
    if stated_bound in against:
        return min(agreement, DIFFERENT)
    if stated_bound in _UPWARD + _DOWNWARD:  # Two limits must be the same one.
        return agreement if bound == stated_bound else min(agreement, COMPATIBLE)
    is_strict = bound in ("over", "under")
    if _order(stated, claimed) == way:
        is_close = _senses(claimed, stated, True, tolerance).supports
        return COMPATIBLE if is_strict or is_close else DIFFERENT
    if agreement.supports and not stated_bound:
        return DIFFERENT if is_strict else COMPATIBLE
    return agreement


def _senses(claimed: Sense, stated: Sense, is_rough: bool, tolerance: Tolerance) -> Agreement:
    if isinstance(claimed, Quantity):
        if isinstance(stated, Quantity):
            return _quantities(claimed, stated, is_rough, tolerance)
        return COMPATIBLE if claimed.is_bare and claimed.figure in _figures(stated) else UNRELATED
    if isinstance(stated, Moment):
        return _moments(claimed, stated)
    is_only = claimed.month is None and stated.is_bare and stated.figure in _figures(claimed)
    return COMPATIBLE if is_only else UNRELATED


def _figures(moment: Moment) -> list[float]:
    """The numbers by which a date may be named: the 19 of the 19th century."""
    if moment.minute is not None:
        hour = moment.minute / 60
        return [hour, hour % 12 or 12]
    if moment.year is not None and moment.years == 100:
        return [-moment.year // 100 if moment.year < 0 else moment.year // 100 + 1]
    return [abs(each) for each in (moment.year, moment.day) if each and moment.years == 1]


def _moments(claimed: Moment, stated: Moment) -> Agreement:
    if claimed == stated:
        return EQUAL
    has_all = True
    lengths = (claimed.years, stated.years), (claimed.months, stated.months), (1, 1), (1, 1)
    for own, other, (length, other_length) in zip(claimed[:4], stated[:4], lengths, strict=True):
        if own is None or other is None:
            has_all &= own is None
        elif other >= own + length or own >= other + other_length:
            return DIFFERENT
        else:
            has_all &= own <= other and other + other_length <= own + length
    return COMPATIBLE if has_all else UNRELATED


def _quantities(
    claimed: Quantity, stated: Quantity, is_rough: bool, tolerance: Tolerance
) -> Agreement:
    has_same_figure = isclose(claimed.figure, stated.figure)
    if claimed.is_ordinal or stated.is_ordinal:
        if claimed.is_ordinal and stated.is_ordinal:
            return EQUAL if has_same_figure else DIFFERENT
        return COMPATIBLE if has_same_figure and claimed.is_bare and stated.is_bare else UNRELATED
    if claimed.unit.dimension == stated.unit.dimension:
        if _is_other_money(claimed, stated):
            return DIFFERENT
        if isclose(claimed.amount, stated.amount, abs_tol=1e-30):
            return EQUAL
        return COMPATIBLE if _is_near(claimed, stated, is_rough, tolerance) else DIFFERENT
    if claimed.is_bare:
        in_its_unit = claimed._replace(unit=stated.unit)
        return COMPATIBLE if _is_near(in_its_unit, stated, is_rough, tolerance) else UNRELATED
    if stated.is_bare:
        return UNRELATED
    if bool(claimed.unit.numerator) != bool(stated.unit.numerator):  # 40 mg, 40 mg a day
        totals = (
            each._replace(unit=each.unit.numerator or each.unit) for each in (claimed, stated)
        )
        if agreement := _quantities(next(totals), next(totals), is_rough, tolerance):
            return min(agreement, COMPATIBLE)
    return DIFFERENT if has_same_figure else UNRELATED


def _is_other_money(one: Quantity, other: Quantity) -> bool:
    return len({(each.unit.numerator or each.unit).currency for each in (one, other)} - {""}) > 1


def _is_near(claimed: Quantity, stated: Quantity, is_rough: bool, tolerance: Tolerance) -> bool:
    exact = (stated.amount - claimed.unit.zero) / claimed.unit.size
    gap = abs(claimed.figure - exact)
    error = gap / abs(exact) if exact else inf if gap else 0
    zeros = 1
    while claimed.figure and claimed.figure % (zeros * 10) == 0:
        zeros *= 10
    # A fraction has no last digit: "a third" is as exact as the text's figure.
    grain = claimed.grain or stated.grain * stated.unit.size / claimed.unit.size
    if is_rough or zeros >= ROUND_FROM:
        grain = max(grain, zeros if zeros > 1 else 0)
    is_rounded = gap <= grain / 2 * (1 + 1e-9)
    if is_rough:
        return error <= (tolerance.about if is_rounded or not claimed.grain else tolerance.rounded)
    sizes = claimed.unit.size, stated.unit.size
    times = max(sizes) / min(sizes)
    is_uneven = not isclose(times, round(times))
    return (is_rounded and error <= tolerance.rounded) or (
        is_uneven and error <= tolerance.converted
    )
