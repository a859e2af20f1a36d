"""Do the claim and the text agree in what they negate?"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ave.alignment.features.group import AGAINST, FOR, Group
from ave.alignment.parts import overlap
from ave.analysis.records import Word
from ave.evidence.features import Feature, share

if TYPE_CHECKING:
    from ave.alignment.alignment import Alignment

GROUP = Group("denied")


def _in_claim(pair: Alignment) -> list[Word]:
    """Those of *no more than 8* and *Rome, not Milan* negate no statement."""
    found = pair.known.polarity.negations(pair.pair.hypothesis_parse.words)
    own = pair.matcher.negation
    found = [w for w in found if w not in own] + ([] if pair.matcher.is_contrast else list(own))
    values = [part.span for part in pair.parts if part.value]
    return [w for w in found if not any(overlap((w.start, w.end), each) for each in values)]


def _in_sentence(pair: Alignment) -> Sequence[Word]:
    sentence = pair.known.sentences_of(pair.pair.text_parse)[pair.best_sentence]
    return pair.known.polarity.negations(pair.text[sentence.start : sentence.stop])


def _is_negative(pair: Alignment) -> bool:
    return bool(_in_claim(pair)) != pair.is_turned


def _is_settled(pair: Alignment) -> bool:
    """Whether a quotation, a proof or a difference has already shown that the two agree."""
    if pair.is_turned:
        return bool(refuted(pair).value)
    is_quoted = pair.matcher.quotations and set(_in_claim(pair)) <= set(pair.pair.answer_words)
    is_proved = pair.proof and pair.proof.outcome == "proved"
    return bool(is_proved or (is_quoted and _in_claim(pair)))


def _under_a_negation(pair: Alignment) -> Feature:
    negated = pair.known.negated_in(pair.pair.text_parse)
    if not _is_negative(pair):  # Where negation is a suffix, the word that matches bears it.
        negated = negated.union(word.position for word in _in_sentence(pair))
    found = [part for part in pair.parts if part.matches]
    under = [part.wording for part in found if negated.issuperset(part.matches)]
    return Feature(share(len(under), len(found)), under)


@GROUP.feature(AGAINST)
def by_claim(pair: Alignment) -> Feature:
    """The claim is negative, and the text's best sentence is not. It is ½ where the negation is
    the question's."""
    if not _is_negative(pair) or _in_sentence(pair) or _is_settled(pair):
        return Feature(0.0)
    words, answer = _in_claim(pair), pair.pair.answer_words
    is_asked = pair.pair.hypothesis.answer and not any(word in answer for word in words)
    return Feature(0.5 if is_asked else 1.0, [word.text for word in words])


@GROUP.feature(AGAINST)
def by_text(pair: Alignment) -> Feature:
    """The text's best sentence has a negation, and the claim has none."""
    words = () if _is_negative(pair) or _is_settled(pair) else _in_sentence(pair)
    return Feature(float(bool(words)), [word.text for word in words])


@GROUP.feature(AGAINST)
def parts(pair: Alignment) -> Feature:
    """The claim has no negation. This share of its parts stands in the text only after one."""
    is_excluding = pair.known.polarity.exclusions(pair.pair.hypothesis.text)
    is_apart = _is_negative(pair) or is_excluding or _is_settled(pair)
    return Feature(0.0) if is_apart else _under_a_negation(pair)


@GROUP.feature(FOR)
def as_claimed(pair: Alignment) -> Feature:
    """The claim is negative. This share of its parts stands in the text only after a negation."""
    return _under_a_negation(pair) if _is_negative(pair) else Feature(0.0)


@GROUP.feature(FOR, quotes=("asked", "stated"))
def refuted(pair: Alignment) -> Feature:
    """The claim is *no*, and the text has something that excludes what it denies."""
    for each in (each for each in pair.differences if each.excludes and pair.is_turned):
        return Feature(1.0, (), {"asked": pair.said(each.span), "stated": pair.stated(each.place)})
    proof = pair.proof if pair.is_turned else None
    return Feature(float(bool(proof and proof.cause == "denied" and not proof.denies_less)))
