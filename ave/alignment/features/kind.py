"""Is the answer of the kind that was asked for?"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ave.alignment.features.group import AGAINST, EITHER, FOR, Group
from ave.analysis.records import fold
from ave.evidence.features import Feature, Need

if TYPE_CHECKING:
    from ave.alignment.alignment import Alignment

GROUP = Group("kind", Need.ANSWER)
_KINDS = "expected", "found"
# How many words away another candidate may stand.
_NEAR = 6


def _with_kinds(pair: Alignment, value: float) -> Feature:
    """The feature, with the kinds that a reason can quote as {expected} and {found}."""
    kinds = {"expected": pair.expected, "found": next(iter(pair.around.found_kinds), None)}
    names = {slot: pair.known.kinds.defined[kind].name for slot, kind in kinds.items() if kind}
    return Feature(value, details=names)


@GROUP.feature(FOR, quotes=_KINDS)
def fit(pair: Alignment) -> Feature:
    """1: of the kind asked for; ¾: it may be; ½: no kind asked; ¼: of no kind; 0: of another."""
    found, wording = pair.around.found_kinds, pair.pair.hypothesis.answer
    if not pair.expected or pair.expected in found:
        return _with_kinds(pair, 1.0 if pair.expected else 0.5)
    if pair.known.kinds.may_be(pair.expected, wording, pair.around.telling_head):
        return _with_kinds(pair, 0.75)
    return _with_kinds(pair, 0.0 if found else 0.25)


@GROUP.feature(EITHER, quotes=_KINDS)
def mismatch(pair: Alignment) -> Feature:
    """The answer cannot be of the kind asked for, and one of the two kinds is `strict`."""
    kinds = filter(None, [pair.expected, *pair.around.found_kinds[:1]])
    strict = any(pair.known.kinds.defined[kind].strict for kind in kinds)
    return _with_kinds(pair, float(strict and fit(pair).value < 0.5))


@GROUP.feature(EITHER, quotes=())
def open_question(pair: Alignment) -> Feature:
    """The question asks for no particular kind."""
    return Feature(float(not pair.expected))


@GROUP.feature(EITHER)
def has_focus(pair: Alignment) -> Feature:
    """The question has a head noun that says what is asked for: *which river*."""
    focus = pair.pair.hypothesis.focus
    return Feature(float(bool(focus)), focus[:1])


def _focus_places(pair: Alignment) -> dict[int, float]:
    focus, index = pair.pair.hypothesis.focus, pair.matcher.words.index
    words = (w for w in pair.pair.question_words if w.form in focus or w.lemma in focus)
    return {at: strength for word in words for at, strength in index.find(word).items()}


def _is_named(pair: Alignment) -> bool:
    """*A camel* for an animal, *the River Liffey* for a river, or *six legs* for how many legs."""
    new, inside = [part for part in pair.answer if part.is_new], pair.around.inside
    wordings = {fold(" ".join(e.wording for e in pair.answer)), *(e.words[-1].lemma for e in new)}
    relatives, focus = pair.known.thesaurus.relatives, pair.pair.hypothesis.focus
    beside = range(inside.start - 1, inside.stop + 1) if inside and new else ()
    is_instance = any(not relatives(each).broader.isdisjoint(focus) for each in wordings)
    return is_instance or any(place in beside for place in _focus_places(pair))


@GROUP.feature(FOR)
def named(pair: Alignment) -> Feature:
    """The answer is, holds or stands by the question's head noun; else as near as it is to it."""
    from ave.alignment.cases import Clue

    places, focus = _focus_places(pair), pair.pair.hypothesis.focus
    if (is_named := bool(focus) and _is_named(pair)) or not places:
        return Feature(float(is_named), focus[:1])
    return Feature(pair.around.tree_nearness(pair.around.mention, [Clue((), 1, places)]), focus[:1])


@GROUP.feature(AGAINST, quotes=("asked", "stated"))
def other_instance(pair: Alignment) -> Feature:
    """The thesaurus knows the answer, but puts only a word near it under the question's noun."""
    known, focus, inside = pair.known, pair.pair.hypothesis.focus, pair.around.inside
    relatives = known.thesaurus.relatives
    is_known = inside and all(relatives(part.words[-1].lemma).broader for part in pair.answer)
    # In "how many sons", the head noun says what is counted, not what the answer is.
    is_counted = pair.expected and known.kinds.defined[pair.expected].strict
    if is_counted or not (focus and is_known) or _is_named(pair):
        return Feature(0.0)
    asked = {*focus, *(word.lemma for word in pair.pair.hypothesis_parse.words)}
    for word in pair.text[max(inside.start - _NEAR, 0) : inside.stop + _NEAR]:
        is_new = word.lemma not in asked and known.is_noun(word)
        if is_new and relatives(word.lemma).category & set(focus):
            return Feature(1.0, details={"asked": focus[0], "stated": word.text})
    return Feature(0.0)


@GROUP.feature(FOR, quotes=())
def alone(pair: Alignment) -> Feature:
    """1/(1 + n), where n other phrases of the text could be the answer."""
    return Feature(1 / (1 + len(pair.around.rivals)) if pair.around.mention else 0.0)
