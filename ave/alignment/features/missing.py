"""What of the claim does the text have nothing for?"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from ave.alignment.features.group import AGAINST, Group
from ave.alignment.parts import Mark, Part, Rule, Sort
from ave.analysis.records import Word
from ave.evidence.features import Feature, Need, share

if TYPE_CHECKING:
    from ave.alignment.alignment import Alignment

GROUP = Group("missing")
_FEWEST_COPIED = 4


def _lacks(part: Part, pair: Alignment) -> bool:
    is_refuted = pair.is_turned and part.mark is Mark.DIFFERENT
    return not (part.matches or part.is_idle or is_refuted)


def _new(pair: Alignment) -> list[Part]:
    return [part for part in pair.parts if part.is_new]


def _share(pair: Alignment, parts: Sequence[Part]) -> Feature:
    lacking = [part for part in parts if _lacks(part, pair)]
    weights = (sum(part.weight for part in each) for each in (lacking, parts))
    return Feature(share(*weights), [part.wording for part in lacking])


def _count(pair: Alignment, parts: Sequence[Part]) -> Feature:
    lacking = {part.wording: part.weight for part in parts if _lacks(part, pair)}
    return Feature((weight := sum(lacking.values())) / (weight + 1), list(lacking))


def _any(parts: Sequence[Part]) -> Feature:
    wordings = [part.wording for part in parts if part.mark is Mark.MISSING and not part.is_idle]
    return Feature(float(bool(wordings)), wordings)


def _of_class(parts: Sequence[Part], belongs: Callable[[Word], bool]) -> list[Part]:
    return [part for part in parts if part.sort is not Sort.VALUE and belongs(part.words[-1])]


def _values(pair: Alignment) -> list[Part]:
    return [e for e in pair.parts if e.sort is Sort.VALUE and e.rule is not Rule.DERIVED]


@GROUP.feature(AGAINST, Need.ANSWER, quotes=())
def answer(pair: Alignment) -> Feature:
    """The text has no part of the answer, in any form."""
    is_there = pair.matcher.quotations or any(part.matches for part in pair.answer)
    return Feature(float(not (is_there or derived(pair).value)))


@GROUP.feature(AGAINST)
def new_share(pair: Alignment) -> Feature:
    """Of what the claim adds to the question, the weighted share that the text lacks."""
    return _share(pair, [part for part in _new(pair) if part.rule is not Rule.DERIVED])


@GROUP.feature(AGAINST)
def share_of_all(pair: Alignment) -> Feature:
    """The same as a share of the whole claim."""
    new, every = (sum(part.weight for part in each) for each in (_new(pair), pair.parts))
    found = new_share(pair)
    return found._replace(value=found.value * share(new, every))


@GROUP.feature(AGAINST)
def new_words(pair: Alignment) -> Feature:
    """How much the text lacks of what the claim adds: w/(w + 1) for a weight w."""
    return _count(pair, [part for part in _new(pair) if part.rule is not Rule.DERIVED])


@GROUP.feature(AGAINST)
def new_nouns(pair: Alignment) -> Feature:
    """The same for the nouns and names among that."""
    return _count(pair, _of_class(_new(pair), pair.known.is_noun))


@GROUP.feature(AGAINST)
def asked_words(pair: Alignment) -> Feature:
    """The same for what the claim has from the question, its head noun aside."""
    focus = pair.pair.hypothesis.focus
    asked = (part for part in pair.parts if part.is_asked and part.words[-1].form not in focus)
    return _count(pair, list(asked))


@GROUP.feature(AGAINST)
def addition(pair: Alignment) -> Feature:
    """The claim copies a sentence of the text, and then goes on with nouns that the text lacks."""
    claim, sentences = (
        pair.pair.hypothesis_parse.words,
        pair.known.sentences_of(pair.pair.text_parse),
    )
    own = sentences[pair.best_sentence]
    stated = [w.form for w in pair.text[own.start : own.stop] if pair.known.importance(w)]
    said = [word for word in claim if pair.known.importance(word)]
    forms = [word.form for word in said]
    for size in range(min(len(stated), len(said) - 1), _FEWEST_COPIED - 1, -1):
        if forms[:size] == stated[-size:]:
            rest = [part for part in _new(pair) if part.words[0].position >= said[size].position]
            return _count(pair, _of_class(rest, pair.known.is_noun))
    return Feature(0.0)


@GROUP.feature(AGAINST)
def gap(pair: Alignment) -> Feature:
    """The longest run of new parts that the text lacks: n/(n + 1)."""
    runs = groupby(_new(pair), lambda part: _lacks(part, pair))
    longest = max(
        ([part.wording for part in run] for lacks, run in runs if lacks), key=len, default=[]
    )
    return Feature(len(longest) / (len(longest) + 1), longest)


@GROUP.feature(AGAINST)
def value(pair: Alignment) -> Feature:
    """The text has nothing for a value of the answer, be it repeated from the question."""
    is_said = pair.pair.hypothesis.is_statement and not pair.is_turned
    return _any([part for part in _values(pair) if is_said or not part.is_asked])


@GROUP.feature(AGAINST)
def asked_value(pair: Alignment) -> Feature:
    """The text has nothing for a value that the question asks about."""
    return _any([part for part in _values(pair) if part.is_asked])


@GROUP.feature(AGAINST)
def derived(pair: Alignment) -> Feature:
    """The text lacks a number that the asker gave, or that is a sum, difference or product."""
    return _any([part for part in pair.parts if part.rule is Rule.DERIVED])


@GROUP.feature(AGAINST)
def name(pair: Alignment) -> Feature:
    """The text has nothing for a name that the claim adds, or for a word that it marks as code."""
    known, literal = pair.known, pair.pair.literal

    def is_name(word: Word) -> bool:
        # The tagger takes many a command for a name, by the capital that opens it.
        only_opens = not (word.position or word.entity) and known.thesaurus.has_row(word.form)
        return known.is_name(word) and not only_opens

    code = [e.wording for e in _new(pair) if e.words[-1].form in literal and not e.matches]
    return Feature(1.0, code) if code else _any(_of_class(_new(pair), is_name))


@GROUP.feature(AGAINST)
def asked_name(pair: Alignment) -> Feature:
    """The share of the question's names that the text lacks."""
    return _share(pair, _of_class([e for e in pair.parts if e.is_asked], pair.known.is_name))


@GROUP.feature(AGAINST)
def verb(pair: Alignment) -> Feature:
    """The share of the claim's verbs that the text lacks."""
    return _share(pair, _of_class(pair.parts, pair.known.is_verb))


@GROUP.feature(AGAINST)
def qualifier(pair: Alignment) -> Feature:
    """The share of the claim's adjectives and adverbs that the text lacks."""
    return _share(pair, _of_class(pair.parts, pair.known.is_qualifier))


@GROUP.feature(AGAINST, Need.ANSWER)
def member(pair: Alignment) -> Feature:
    """The answer is a list, and the text lacks one of its members."""
    from ave.alignment.lists import members

    groups = members(pair.answer, pair.pair.hypothesis_parse, pair.knowledge)
    lacking = [
        e.wording
        for group in groups
        if all(_lacks(e, pair) and e.is_new for e in group)
        for e in group
    ]
    return Feature(float(bool(lacking)), lacking)
