"""Does the answer stand among the question's words?"""

from __future__ import annotations

from itertools import takewhile
from typing import TYPE_CHECKING

from ave.alignment.features.group import FOR, Group
from ave.analysis.records import Word, as_written
from ave.evidence.features import WORDS, Feature, Need, share

if TYPE_CHECKING:
    from ave.alignment.alignment import Alignment

GROUP = Group("place", Need.ANSWER)
# Bounds the work on a long text: only this many rivals, the nearest in words, are walked from.
_MOST_RIVALS = 3


def _in_sentence(pair: Alignment, sentence: int) -> float:
    return pair.around.credit(lambda place: pair.text[place].sentence == sentence)


@GROUP.feature(FOR, quotes=(WORDS, "missing"))
def coverage(pair: Alignment) -> Feature:
    """The weighted share of the question's content words that the text has."""
    found, missing = (
        [as_written(clue.words) for clue in pair.around.clues if bool(clue.matches) == is_found]
        for is_found in (True, False)
    )
    details = {"missing": ", ".join(missing)} if missing else None
    return Feature(pair.around.credit(lambda place: 1), found, details)


@GROUP.feature(FOR, quotes=())
def sentence_coverage(pair: Alignment) -> Feature:
    """The weighted share of the question's content words that the answer's sentence has."""
    return Feature(_in_sentence(pair, pair.best_sentence) if pair.around.mention else 0.0)


@GROUP.feature(FOR, quotes=())
def sentence_lead(pair: Alignment) -> Feature:
    """Above ½ if the answer's sentence has more of the question's words than any other has."""
    if not pair.around.mention:
        return Feature(0.0)
    others = {pair.text[at].sentence for at in pair.around.asked_places} - {pair.best_sentence}
    own = sentence_coverage(pair).value
    other = max((_in_sentence(pair, sentence) for sentence in others), default=0.0)
    return Feature(own / (own + other) if own + other else 0.5)


@GROUP.feature(FOR, quotes=())
def stretch_coverage(pair: Alignment) -> Feature:
    """The weighted share of the question's content words within a `pause` of the answer."""

    def goes_on(word: Word) -> bool:
        return word.sentence == pair.best_sentence and not pair.known.is_pause(word)

    inside = pair.around.inside
    sides = (reversed(pair.text[: inside.start]), pair.text[inside.stop :]) if inside else ()
    stretch = {word.position for side in sides for word in takewhile(goes_on, side)}
    return Feature(pair.around.credit(stretch.__contains__))


@GROUP.feature(FOR, quotes=())
def matched(pair: Alignment) -> Feature:
    """How many of the question's words the answer's sentence has: w/(w + 1) for a weight w."""
    weight = sentence_coverage(pair).value * sum(clue.weight for clue in pair.around.clues)
    return Feature(weight / (weight + 1))


@GROUP.feature(FOR, quotes=())
def word_nearness(pair: Alignment) -> Feature:
    """The question's words in the text, each counting less the more words lie before the answer."""
    return Feature(pair.around.word_nearness(pair.around.mention) if pair.around.mention else 0.0)


@GROUP.feature(FOR, Need.PARSER, quotes=())
def tree_nearness(pair: Alignment) -> Feature:
    """The question's words in the text, each counting less when far from the answer in the tree."""
    return Feature(pair.around.tree_nearness(pair.around.mention))


@GROUP.feature(FOR, quotes=())
def rank(pair: Alignment) -> Feature:
    """1/(1 + n), where n rival phrases stand nearer in words to the question's than the answer."""
    own, around = word_nearness(pair).value, pair.around
    return Feature(
        1 / (1 + sum(each > own for each, _ in around.rivals)) if around.mention else 0.0
    )


@GROUP.feature(FOR, Need.PARSER)
def tree_lead(pair: Alignment) -> Feature:
    """Above ½ if the answer is nearer in the tree to the question's words than any rival is."""
    own, nearest = tree_nearness(pair).value, sorted(pair.around.rivals, reverse=True)
    rivals = [(pair.around.tree_nearness(each), each) for _, each in nearest[:_MOST_RIVALS]]
    best, phrase = max(rivals, default=(0.0, ()))
    # Where no kind is asked for, any noun is a rival, and a reason that named it would mislead.
    return Feature(
        share(own, own + best), [as_written(phrase)] * bool(pair.expected and best > own)
    )


@GROUP.feature(FOR, Need.PARSER, quotes=())
def main_clause(pair: Alignment) -> Feature:
    """How near the answer is to the top of its sentence's tree: 1/(1 + depth)."""
    word, depth = pair.around.head, 0
    while pair.around.mention and word and not word.is_root:
        word, depth = pair.text[word.head], depth + 1
    return Feature(1 / (1 + depth) if pair.around.mention else 0.0)
