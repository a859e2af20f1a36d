"""How much of the claim does the text have, and does it have it together?"""

from __future__ import annotations

from itertools import pairwise
from typing import TYPE_CHECKING

from ave.alignment.features.group import FOR, Group
from ave.alignment.parts import Part, Rule
from ave.evidence.features import WORDS, Feature, share

if TYPE_CHECKING:
    from ave.alignment.alignment import Alignment

GROUP = Group("equal")
# How many more words the text may have between two of the claim's that count as close.
_SLACK = 4
# How near a word is in another clause of the sentence, or so many sentences back.
_SENTENCES_BACK = {0: 0.6, 1: 0.35, -1: 0.15}
_MOST_CLAUSES = 100


def _in_sentence(part: Part, pair: Alignment) -> float:
    found = (
        each for at, each in part.matches.items() if pair.text[at].sentence == pair.best_sentence
    )
    return max(found, default=0.0)


@GROUP.feature(FOR, quotes=(WORDS, "missing"))
def in_text(pair: Alignment) -> Feature:
    """The weighted share of the claim's parts that the text has."""
    missing = ", ".join(dict.fromkeys(part.wording for part in pair.parts if not part.matches))
    value = share(sum(e.weight * e.strength for e in pair.parts), sum(e.weight for e in pair.parts))
    found = [part.wording for part in pair.parts if part.matches]
    return Feature(value, found, {"missing": missing} if missing else None)


@GROUP.feature(FOR, quotes=())
def in_sentence(pair: Alignment) -> Feature:
    """The weighted share of the claim's parts that the best sentence has."""
    found = sum(part.weight * _in_sentence(part, pair) for part in pair.parts)
    return Feature(share(found, sum(part.weight for part in pair.parts)))


@GROUP.feature(FOR)
def together(pair: Alignment) -> Feature:
    """Of the claim's parts that the text has, the share in the best sentence. What opens an
    earlier one is its topic, and counts too. A sentence with only the claim's words may be best."""
    found, sentences = (
        [e for e in pair.parts if e.matches],
        pair.known.sentences_of(pair.pair.text_parse),
    )

    def is_topic(at: int, sentence: int) -> bool:
        own = pair.text[at].sentence
        before = pair.text[sentences[own].start : at]
        return own == sentence or (own < sentence and not any(map(pair.known.is_verb, before)))

    def apart_from(sentence: int) -> list[Part]:
        return [e for e in found if not any(is_topic(at, sentence) for at in e.matches)]

    matched = {at for each in found for at in each.matches}
    covered = (
        number
        for number in sorted({pair.text[at].sentence for at in matched})
        if all(at in matched for at in sentences[number] if pair.known.importance(pair.text[at]))
    )
    apart = min(map(apart_from, (pair.best_sentence, *covered)), key=len)
    weights = (sum(part.weight for part in each) for each in (apart, found))
    return Feature(1 - share(*weights), [part.wording for part in apart])


@GROUP.feature(FOR)
def neighbours(pair: Alignment) -> Feature:
    """The share of the claim's neighbouring parts that are close in the text too."""

    def are_close(one: Part, other: Part) -> bool:
        reach = other.words[0].position - one.words[-1].position + _SLACK
        return any(
            near in other.matches and pair.text[near].sentence == pair.text[at].sentence
            for at in one.matches
            for near in range(at - reach, at + reach + 1)
        )

    both = list(pairwise(pair.parts))
    close = [f"{one.wording} {other.wording}" for one, other in both if are_close(one, other)]
    return Feature(share(len(close), len(both)), close)


@GROUP.feature(FOR, quotes=())
def verbatim(pair: Alignment) -> Feature:
    """A sentence of the text is the claim, word for word."""
    said = [word.form for word in pair.pair.hypothesis_parse.words if not word.is_punctuation]
    sentences = (pair.text[s.start : s.stop] for s in pair.known.sentences_of(pair.pair.text_parse))
    is_there = any(said == [w.form for w in each if not w.is_punctuation] for each in sentences)
    return Feature(float(is_there and not (pair.is_turned or pair.differences)))


@GROUP.feature(FOR, quotes=())
def case(pair: Alignment) -> Feature:
    """Above ½ if what the claim gives has a case that fits it better than those of its rivals."""
    lead = min(pair.leads, default=0.0) * (-1 if pair.is_turned else 1)
    return Feature((1 + lead / (1 + abs(lead))) / 2)


@GROUP.feature(FOR, quotes=())
def beside_question(pair: Alignment) -> Feature:
    """How near to the question's words the text has what the claim adds, against the best place."""
    clauses, clues = pair.known.clauses_of(pair.pair.text_parse), pair.matcher.question_clues
    new = [part for part in pair.parts if part.is_new and part.matches]
    if pair.pair.polarity or not new:
        return Feature(0.5)
    if not clues:
        return Feature(1.0)

    def nearness(at: int, other: int) -> float:
        back = pair.text[at].sentence - pair.text[other].sentence
        return 1.0 if clauses[at] == clauses[other] else _SENTENCES_BACK.get(back, 0.0)

    def worth(at: int) -> float:
        return sum(
            weight / len(matches) ** 0.25 * max(nearness(at, o) * s for o, s in matches.items())
            for _, weight, matches in clues
        )

    matches = [*(each.matches for each in clues), *(each.matches for each in new)]
    places = {clauses[at]: at for each in matches for at in each}
    worths = {clause: worth(at) for clause, at in list(places.items())[:_MOST_CLAUSES]}
    own = sum(e.weight * max(worths.get(clauses[at], 0) for at in e.matches) for e in new)
    return Feature(share(own, sum(e.weight for e in new) * max(worths.values())))


@GROUP.feature(FOR, quotes=())
def cell(pair: Alignment) -> Feature:
    """The cells of the row and the column that the claim names have all that it adds, or bear out
    its *no*."""
    is_denied = any(each.rule is Rule.CELL for each in pair.differences)
    return Feature(float(is_denied if pair.is_turned else bool(pair.in_cells)))


@GROUP.feature(FOR, quotes=())
def latest(pair: Alignment) -> Feature:
    """The text has what the claim gives as having replaced another for the same case."""
    return Feature(float(pair.is_latest and not (pair.is_turned or pair.differences)))
