"""Does the text have what a whole statement says?

A statement's own words stand where a question's would, so the measures of `conflict` serve here.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import TYPE_CHECKING

from ave.analysis.records import as_written
from ave.evidence.features import WORDS, Feature, Need, share
from ave.semantic.measures import conflict, place, role
from ave.semantic.measures.conflict import CONTRAST
from ave.semantic.measures.group import AGAINST, FOR, Group

if TYPE_CHECKING:
    from ave.analysis.records import Word
    from ave.semantic.alignment import Alignment

GROUP = Group("claim", Need.STATEMENT)
# How many more words the text may have between two of the statement's that count as close.
_SLACK = 4


def _credit(pair: Alignment, sentences: set[int]) -> float:
    def strength(matches: dict[int, float]) -> float:
        found = (each for at, each in matches.items() if pair.text[at].sentence in sentences)
        return max(found, default=0.0)

    weights = [(pair.knowledge.importance(clue.word), pair.find(clue.word)) for clue in pair.clues]
    found = sum(weight * strength(matches) for weight, matches in weights)
    return share(found, sum(weight for weight, _ in weights))


def _best_sentence(pair: Alignment) -> int:
    weights: dict[int, float] = defaultdict(float)
    for word, weight, _ in pair.clues:
        for sentence in sorted({pair.text[at].sentence for at in pair.find(word)}):
            weights[sentence] += weight
    return max(weights, key=weights.__getitem__, default=0)


@GROUP.feature(FOR, quotes=(WORDS, "missing"))
def coverage(pair: Alignment) -> Feature:
    """The weighted share of the statement's content words that the text has."""
    words = [clue.word for clue in pair.clues]
    missing = ", ".join(dict.fromkeys(word.text for word in words if not pair.find(word)))
    found = [word.text for word in words if pair.find(word)]
    value = _credit(pair, {word.sentence for word in pair.text})
    return Feature(value, found, {"missing": missing} if missing else None)


@GROUP.feature(FOR, quotes=())
def sentence_coverage(pair: Alignment) -> Feature:
    """The weighted share of the statement's content words that the best sentence has."""
    return Feature(_credit(pair, {_best_sentence(pair)}))


@GROUP.feature(FOR)
def together(pair: Alignment) -> Feature:
    """Of the statement's content words that the text has, the share in the best sentence."""
    best, found = _best_sentence(pair), [c.word for c in pair.clues if pair.find(c.word)]
    apart = [w for w in found if all(pair.text[at].sentence != best for at in pair.find(w))]
    weights = (sum(map(pair.knowledge.importance, each)) for each in (apart, found))
    return Feature(1 - share(*weights), list(dict.fromkeys(word.text for word in apart)))


@GROUP.feature(AGAINST)
def torn(pair: Alignment) -> Feature:
    """Of the statement's words that the text has, the share of neighbours that it keeps apart."""
    neighbours = list(pairwise(clue.word for clue in pair.clues if pair.find(clue.word)))

    def are_close(one: Word, other: Word) -> bool:
        reach, places = other.position - one.position + _SLACK, pair.find(other)
        return any(
            near in places and pair.text[near].sentence == pair.text[at].sentence
            for at in pair.find(one)
            for near in range(at - reach, at + reach + 1)
        )

    apart = [f"{one.text} … {other.text}" for one, other in neighbours if not are_close(one, other)]
    return Feature(share(len(apart), len(neighbours)), apart)


@GROUP.feature(FOR)
def wording(pair: Alignment) -> Feature:
    """The share of the statement's neighbouring content words that are close in the text too."""
    return place.wording(pair)


@GROUP.feature(FOR, tree=True)
def links(pair: Alignment) -> Feature:
    """The share of the links among the statement's words that the text has, with the same role."""
    return role.question_edges(pair)


@GROUP.feature(FOR, quotes=())
def verbatim(pair: Alignment) -> Feature:
    """A sentence of the text is the statement, word for word."""
    said = [word.form for word in pair.analysed.hypothesis_parse.words if not word.is_punctuation]
    sentences = defaultdict(list)
    for word in pair.text:
        if not word.is_punctuation:
            sentences[word.sentence].append(word.form)
    return Feature(float(said in sentences.values()))


@GROUP.feature(AGAINST)
def missing_name(pair: Alignment) -> Feature:
    """The share of the statement's names that the text lacks."""
    return conflict.missing_name(pair)


@GROUP.feature(AGAINST)
def missing_verb(pair: Alignment) -> Feature:
    """The share of the statement's verbs that the text lacks."""
    return conflict.missing_verb(pair)


@GROUP.feature(AGAINST)
def missing_qualifier(pair: Alignment) -> Feature:
    """The share of the statement's adjectives and adverbs that the text lacks."""
    return conflict.missing_qualifier(pair)


@GROUP.feature(AGAINST)
def missing_phrase(pair: Alignment) -> Feature:
    """The share of the statement's noun phrases of which the text has no word."""
    knowledge = pair.knowledge
    phrases = [
        content
        for phrase in knowledge.phrases_of(pair.analysed.hypothesis_parse)
        if (content := [word for word in phrase if knowledge.importance(word)])
    ]
    missing = [
        as_written(phrase)
        for phrase in phrases
        if not any(map(pair.find, phrase)) and not any(map(knowledge.is_number, phrase))
    ]
    return Feature(share(len(missing), len(phrases)), missing)


@GROUP.feature(AGAINST, tree=True, quotes=CONTRAST)
def other_filler(pair: Alignment) -> Feature:
    """The text lacks a word of the statement, and gives its role to another word."""
    return conflict.other_filler(pair)


@GROUP.feature(AGAINST, quotes=CONTRAST)
def antonym(pair: Alignment) -> Feature:
    """The text has the opposite of a word of the statement, and not that word."""
    return conflict.antonym(pair)


@GROUP.feature(AGAINST)
def negated_in_text(pair: Alignment) -> Feature:
    """The text's best sentence has a negation, and the statement has none."""
    stated, said = _negations(pair)
    return Feature(float(bool(stated and not said)), stated)


@GROUP.feature(AGAINST)
def negated(pair: Alignment) -> Feature:
    """The statement has a negation, and the text's best sentence has none."""
    stated, said = _negations(pair)
    return Feature(float(bool(said and not stated)), said)


def _negations(pair: Alignment) -> tuple[list[str], list[str]]:
    negations, best = pair.knowledge.polarity.negations, _best_sentence(pair)
    sentence = [word for word in pair.text if word.sentence == best]
    stated, said = (
        [word.text for word in negations(words)]
        for words in (sentence, pair.analysed.hypothesis_parse.words)
    )
    return stated, said


@GROUP.feature(AGAINST)
def missing(pair: Alignment) -> Feature:
    """How many of the statement's content words the text lacks: w/(w + 1) for a weight w."""
    absent = {clue.word.lemma: clue.word for clue in pair.clues if not pair.find(clue.word)}
    weight = sum(map(pair.knowledge.importance, absent.values()))
    return Feature(weight / (weight + 1), [word.text for word in absent.values()])


@GROUP.feature(AGAINST)
def gap(pair: Alignment) -> Feature:
    """The longest run of the statement's content words that the text lacks: n/(n + 1)."""
    runs = groupby((clue.word for clue in pair.clues), lambda word: not pair.find(word))
    longest = max(
        ([word.text for word in run] for lacks, run in runs if lacks), key=len, default=[]
    )
    return Feature(len(longest) / (len(longest) + 1), longest)


def _news(pair: Alignment, words: Sequence[Word]) -> tuple[float, list[str]]:
    absent = {w.lemma: w for w in words if w.form not in pair.analysed.granted and not pair.find(w)}
    return sum(map(pair.knowledge.importance, absent.values())), [w.text for w in absent.values()]


@GROUP.feature(AGAINST)
def new_share(pair: Alignment) -> Feature:
    """The weighted share of its content words that are not idle, nor in the text or question."""
    weight, words = _news(pair, content := [clue.word for clue in pair.clues])
    return Feature(share(weight, sum(map(pair.knowledge.importance, content))), words)


@GROUP.feature(AGAINST)
def new_nouns(pair: Alignment) -> Feature:
    """How many such words are nouns, names or numbers: n/(n + 2)."""
    weight, words = _news(pair, [c.word for c in pair.clues if pair.knowledge.is_noun(c.word)])
    return Feature(weight / (weight + 2), words)
