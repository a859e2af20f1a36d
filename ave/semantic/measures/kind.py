"""Is the answer of the kind that was asked for?"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ave.analysis.records import fold
from ave.evidence.features import Feature
from ave.semantic.measures.group import AGAINST, EITHER, FOR, Group

if TYPE_CHECKING:
    from ave.semantic.alignment import Alignment

GROUP = Group("kind")
_KINDS = "expected", "found"
# How many words away another candidate may stand.
_NEAR = 6


def _named(pair: Alignment, value: float) -> Feature:
    """The feature, with the kinds that a reason can quote as {expected} and {found}."""
    kinds = {"expected": pair.expected, "found": pair.found_kinds[0] if pair.found_kinds else None}
    names = {slot: pair.knowledge.kinds.defined[kind].name for slot, kind in kinds.items() if kind}
    return Feature(value, details=names)


@GROUP.feature(FOR, quotes=_KINDS)
def fit(pair: Alignment) -> Feature:
    """1: of the kind asked for; ¾: it may be; ½: no kind asked; ¼: of no kind; 0: of another."""
    if not pair.expected:
        return _named(pair, 0.5)
    if pair.expected in pair.found_kinds:
        return _named(pair, 1.0)
    wording = pair.analysed.hypothesis.answer
    if pair.knowledge.kinds.may_be(pair.expected, wording, pair.telling_head):
        return _named(pair, 0.75)
    return _named(pair, 0.0 if pair.found_kinds else 0.25)


@GROUP.feature(FOR, quotes=_KINDS)
def strict_fit(pair: Alignment) -> Feature:
    """How well the answer fits a `strict` kind that is asked for, from 0 to 1; else ½."""
    strict = pair.expected and pair.knowledge.kinds.defined[pair.expected].strict
    return fit(pair) if strict else Feature(0.5)


@GROUP.feature(EITHER, quotes=_KINDS)
def mismatch(pair: Alignment) -> Feature:
    """The answer cannot be of the kind asked for, and one of the two kinds is `strict`."""
    kinds = filter(None, [pair.expected, *pair.found_kinds[:1]])
    strict = any(pair.knowledge.kinds.defined[kind].strict for kind in kinds)
    return _named(pair, float(strict and fit(pair).value < 0.5))


@GROUP.feature(AGAINST, quotes=_KINDS)
def unasked(pair: Alignment) -> Feature:
    """The answer is of a `strict` kind, such as a date, that was not asked for."""
    strict = any(pair.knowledge.kinds.defined[kind].strict for kind in pair.found_kinds[:1])
    return _named(pair, float(strict and fit(pair).value <= 0.5))


@GROUP.feature(EITHER, quotes=())
def open_question(pair: Alignment) -> Feature:
    """The question asks for no particular kind."""
    return Feature(float(not pair.expected))


@GROUP.feature(EITHER)
def has_focus(pair: Alignment) -> Feature:
    """The question has a head noun that says what is asked for: *which river*."""
    focus = pair.analysed.hypothesis.focus
    return Feature(float(bool(focus)), focus[:1])


def _is_counted(pair: Alignment) -> bool:
    """In *how many sons*, the head noun says what is counted, not what the answer is."""
    return bool(pair.expected and pair.knowledge.kinds.defined[pair.expected].strict)


def _focus_places(pair: Alignment) -> list[int]:
    return [place for clue in pair.clues if pair.is_focus(clue.word) for place in clue.matches]


@GROUP.feature(FOR)
def focus_in_answer(pair: Alignment) -> Feature:
    """The answer holds the question's head noun, and more: *the River Liffey*."""
    held = [pair.text[place].text for place in _focus_places(pair) if place in pair.inside]
    return Feature(float(bool(held and pair.new_words)), held)


@GROUP.feature(FOR, tree=True)
def focus_nearby(pair: Alignment) -> Feature:
    """How near the question's head noun is to the answer in the tree: *the Liffey, a river*."""
    clues = [clue for clue in pair.clues if pair.is_focus(clue.word)]
    return Feature(
        pair.tree_nearness(clues, pair.text_routes.distances), pair.analysed.hypothesis.focus[:1]
    )


@GROUP.feature(FOR)
def focus_beside(pair: Alignment) -> Feature:
    """The question's head noun is the word just before or after the answer: *six legs*."""
    beside = (pair.inside.start - 1, pair.inside.stop) if pair.mention else ()
    found = [pair.text[place].text for place in _focus_places(pair) if place in beside]
    return Feature(float(bool(found)), found)


@GROUP.feature(FOR)
def instance(pair: Alignment) -> Feature:
    """The thesaurus puts the answer under the question's head noun: *camel* under *animal*."""
    relatives, focus = pair.knowledge.thesaurus.relatives, pair.analysed.hypothesis.focus
    whole = " ".join(word.text for word in pair.content)
    wordings = {word.lemma: word.text for word in pair.new_words} | {fold(whole): whole}
    found = [text for key, text in wordings.items() if not relatives(key).broader.isdisjoint(focus)]
    return Feature(float(bool(found)), found[-1:])


@GROUP.feature(AGAINST, quotes=("asked", "stated"))
def other_instance(pair: Alignment) -> Feature:
    """The thesaurus knows the answer, but puts only a word near it under the question's noun."""
    relatives, focus = pair.knowledge.thesaurus.relatives, pair.analysed.hypothesis.focus
    is_known = pair.mention and all(relatives(word.lemma).broader for word in pair.content)
    signs = instance, focus_in_answer, focus_beside
    if _is_counted(pair) or not (focus and is_known) or any(sign(pair).value for sign in signs):
        return Feature(0.0)
    asked = {word.lemma for word in pair.analysed.hypothesis_parse.words}
    for word in pair.text[max(pair.inside.start - _NEAR, 0) : pair.inside.stop + _NEAR]:
        is_new = word.lemma not in asked and word.lemma not in focus
        if is_new and pair.knowledge.is_noun(word) and relatives(word.lemma).category & set(focus):
            return Feature(1.0, details={"asked": focus[0], "stated": word.text})
    return Feature(0.0)


@GROUP.feature(FOR)
def plural(pair: Alignment) -> Feature:
    """Where the question's head noun is plural, 1 if the answer is too, else 0; otherwise ½."""
    is_plural = pair.knowledge.is_plural
    asked = [clue.word for clue in pair.clues if pair.is_focus(clue.word)]
    if _is_counted(pair) or not any(map(is_plural, asked)):
        return Feature(0.5)
    return Feature(float(any(map(is_plural, pair.answer))), [word.text for word in asked])


@GROUP.feature(FOR, tree=True)
def named(pair: Alignment) -> Feature:
    """The answer is, holds or stands by the question's head noun; else as near as it is to it."""
    signs = instance(pair), focus_in_answer(pair), focus_beside(pair), focus_nearby(pair)
    return Feature(max(each.value for each in signs), pair.analysed.hypothesis.focus[:1])


@GROUP.feature(FOR, quotes=())
def alone(pair: Alignment) -> Feature:
    """1/(1 + n), where n other phrases of the text could be the answer."""
    return Feature(1 / (1 + len(pair.rivals)) if pair.mention else 0.0)


@GROUP.feature(FOR, quotes=())
def foremost(pair: Alignment) -> Feature:
    """1/(1 + n), where n phrases of the kind asked for come before the answer; ⅓ with no kind."""
    if not (pair.mention and pair.expected):
        return Feature(1 / 3)
    return Feature(1 / (1 + sum(each[0].position < pair.inside.start for _, each in pair.rivals)))
