"""What does the text have otherwise?"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ave.alignment.features.group import AGAINST, EITHER, Group
from ave.alignment.parts import Rule, overlap
from ave.evidence.features import WORDS, Feature

if TYPE_CHECKING:
    from ave.alignment.alignment import Alignment

GROUP = Group("different")
_CONTRAST = WORDS, "asked", "stated"


def _first(pair: Alignment, *rules: Rule, is_asked: bool | None = None) -> Feature:
    """1 if the two exclude one another, else ½. What refutes a statement bears out its *no*."""
    for each in () if pair.is_turned else sorted(pair.differences, key=lambda e: not e.excludes):
        parts = [part for part in pair.parts if overlap(part.span, each.span)]
        if each.rule in rules and is_asked in (
            None,
            bool(parts) and all(e.is_asked for e in parts),
        ):
            asked, stated = pair.said(each.span), pair.stated(each.place)
            quotes = {"asked": asked, "stated": stated, "case": each.case, "other": each.other_case}
            value = 1.0 if each.excludes else 0.5
            return Feature(value, [asked, stated], {k: v for k, v in quotes.items() if v})
    return Feature(0.0)


@GROUP.feature(AGAINST, quotes=_CONTRAST)
def value(pair: Alignment) -> Feature:
    """The text lacks a value of the answer, and has another for the same case: *40 g*, *40 mg*."""
    return _first(pair, Rule.VALUE, is_asked=False)


@GROUP.feature(AGAINST, quotes=_CONTRAST)
def asked_value(pair: Alignment) -> Feature:
    """The same for a value that the claim has from the question."""
    return _first(pair, Rule.VALUE, is_asked=True)


@GROUP.feature(AGAINST, quotes=(*_CONTRAST, "case", "other"))
def case(pair: Alignment) -> Feature:
    """The text has the answer for an `other` case, and something else for the claim's `case`.
    It is ½ where both may hold, or where the words that tell them apart are unclear."""
    return _first(pair, Rule.CASE)


@GROUP.feature(EITHER, quotes=("stated", "case"))
def limit(pair: Alignment) -> Feature:
    """The text says the statement only within a limit, or of days, that leave its `case` out.
    That speaks for a *no* to it."""
    for each in (each for each in pair.differences if each.rule is Rule.LIMIT):
        return Feature(1.0, (), {"stated": pair.stated(each.place), "case": each.case})
    return Feature(0.0)


@GROUP.feature(AGAINST, quotes=(*_CONTRAST, "other"))
def replaced(pair: Alignment) -> Feature:
    """The text has the answer as the old one where the new is asked for, or the reverse."""
    return _first(pair, Rule.REPLACED)


@GROUP.feature(AGAINST, quotes=_CONTRAST)
def name(pair: Alignment) -> Feature:
    """The text lacks a name of the answer, and has one like it: *Anne Brontë*, *Emily Brontë*."""
    return _first(pair, Rule.NAME, is_asked=False)


@GROUP.feature(AGAINST, quotes=_CONTRAST)
def asked_name(pair: Alignment) -> Feature:
    """The same for a name that the claim has from the question."""
    return _first(pair, Rule.NAME, is_asked=True)


@GROUP.feature(AGAINST, quotes=_CONTRAST)
def opposite(pair: Alignment) -> Feature:
    """The text has the opposite of a word of the claim: 1 if it excludes it, and else ½."""
    return _first(pair, Rule.OPPOSITE, Rule.STANCE)


@GROUP.feature(AGAINST, quotes=_CONTRAST)
def word(pair: Alignment) -> Feature:
    """The text has another word in the place of one of the answer, or one spelled like it."""
    found = _first(pair, Rule.WORD, Rule.UNLIKE, is_asked=False)
    return found._replace(value=float(found.value > 0))


@GROUP.feature(AGAINST, quotes=_CONTRAST)
def asked_word(pair: Alignment) -> Feature:
    """The same for a word that the claim has from the question."""
    found = _first(pair, Rule.WORD, Rule.UNLIKE, is_asked=True)
    return found._replace(value=float(found.value > 0))


@GROUP.feature(AGAINST)
def member(pair: Alignment) -> Feature:
    """The answer is a list, and the text negates a member or says something else of it."""
    strays = [part.wording for part in pair.answer if part.rule is Rule.MEMBER]
    return Feature(float(bool(strays)), strays)


@GROUP.feature(AGAINST, quotes=(*_CONTRAST, "case"))
def cell(pair: Alignment) -> Feature:
    """The cell of the claim's row and column, its `case`, has something else."""
    if pair.is_turned and pair.in_cells:
        return Feature(1.0, (), {"case": pair.in_cells.name, "stated": pair.in_cells.value})
    return _first(pair, Rule.CELL)


@GROUP.feature(EITHER, quotes=("case", "other"))
def passage(pair: Alignment) -> Feature:
    """One passage has the claim's value, and an `other` has something else for the same `case`."""
    quotes = [{"case": each.case, "other": each.other_case} for each in pair.disputes]
    return Feature(1.0, (), quotes[0]) if quotes else Feature(0.0)
