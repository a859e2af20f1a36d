"""Does the text lack or contradict something that the question says?"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, takewhile
from typing import TYPE_CHECKING

from ave.analysis.records import Word, as_written
from ave.evidence.features import WORDS, Feature, share
from ave.semantic.measures.group import AGAINST, Group

if TYPE_CHECKING:
    from ave.semantic.alignment import Alignment

GROUP = Group("conflict")
CONTRAST = WORDS, "asked", "stated"


def _absent(pair: Alignment, belongs: Callable[[Word], bool]) -> Feature:
    clues = [clue for clue in pair.clues if belongs(clue.word) and not pair.is_focus(clue.word)]
    absent = [clue.word.text for clue in clues if not pair.find(clue.word)]
    return Feature(share(len(absent), len(clues)), absent)


@GROUP.feature(AGAINST)
def missing_name(pair: Alignment) -> Feature:
    """The share of the question's names that the text lacks."""
    return _absent(pair, pair.knowledge.is_name)


@GROUP.feature(AGAINST)
def missing_number(pair: Alignment) -> Feature:
    """The share of the question's numbers and dates that the text lacks."""
    return _absent(pair, pair.knowledge.is_number)


@GROUP.feature(AGAINST)
def missing_verb(pair: Alignment) -> Feature:
    """The share of the question's verbs that the text lacks."""
    return _absent(pair, lambda word: pair.knowledge.is_verb(word) and pair.is_stated(word))


@GROUP.feature(AGAINST)
def missing_qualifier(pair: Alignment) -> Feature:
    """The share of the question's adjectives and adverbs that the text lacks."""
    return _absent(pair, pair.knowledge.is_qualifier)


def _contrast(found: Iterable[tuple[Word, Word]]) -> Feature:
    """The first conflict, which a reason can quote as {asked} and {stated}."""
    for asked, stated in found:
        return Feature(1.0, [asked.text, stated.text], {"asked": asked.text, "stated": stated.text})
    return Feature(0.0)


@GROUP.feature(AGAINST, quotes=CONTRAST)
def other_number(pair: Alignment) -> Feature:
    """The text lacks a number or date of the question and has another of the same length."""
    is_number = pair.knowledge.is_number
    return _contrast(
        (clue.word, word)
        for clue in pair.clues
        if not clue.matches and is_number(clue.word)
        for word in pair.text
        if is_number(word) and pair.is_foreign(word) and len(word.text) == len(clue.word.text)
    )


def _replacements(pair: Alignment) -> Iterator[tuple[Word, Word]]:
    """Missing words of the question whose neighbour has a word of their class in their place."""
    words = pair.analysed.question_words
    for word, _, matches in pair.clues:
        if matches or pair.is_focus(word):
            continue
        for step in (-1, 1):
            if not 0 <= word.position + step < len(words):
                continue
            neighbour = words[word.position + step]
            for place in pair.index.find(neighbour) if pair.knowledge.importance(neighbour) else ():
                if 0 <= place - step < len(pair.text):
                    other = pair.text[place - step]
                    if other.pos == word.pos and pair.is_foreign(other):
                        yield word, other


@GROUP.feature(AGAINST, quotes=CONTRAST)
def other_word(pair: Alignment) -> Feature:
    """Beside a shared word, the text has another than the question: *first law*, *second law*."""
    return _contrast(_replacements(pair))


@GROUP.feature(AGAINST, quotes=CONTRAST)
def other_name(pair: Alignment) -> Feature:
    """Beside a shared word, the text has another name than the question."""
    return _contrast(each for each in _replacements(pair) if pair.knowledge.is_name(each[0]))


def _other_fillers(pair: Alignment) -> Iterator[tuple[Word, Word]]:
    """Missing words of the hypothesis whose role, for the same head, another word has."""
    clues = {clue.word.position: clue for clue in pair.hypothesis_clues}
    return (
        (clues[link.dependent].word, pair.text[filler])
        for link in pair.hypothesis_roles.links
        if link.head in clues
        and link.dependent in clues
        and not pair.find(clues[link.dependent].word)
        for filler in pair.text_roles.playing(link.role, clues[link.head].matches)
        if pair.is_foreign(pair.text[filler]) and pair.knowledge.importance(pair.text[filler])
    )


@GROUP.feature(AGAINST, tree=True, quotes=CONTRAST)
def other_filler(pair: Alignment) -> Feature:
    """The text gives a missing word's role, for the same head, to another word."""
    return _contrast(_other_fillers(pair))


@GROUP.feature(AGAINST, tree=True, quotes=CONTRAST)
def other_topic(pair: Alignment) -> Feature:
    """The text has no name of the question, and gives the role of one to another name."""
    is_name = pair.knowledge.is_name
    if missing_name(pair).value < 1:
        return Feature(0.0)

    def whole(name: Word, words: Sequence[Word]) -> Word:
        earlier = list(takewhile(is_name, reversed(words[: name.position])))
        return name._replace(text=as_written([*reversed(earlier), name]))

    return _contrast(
        (whole(asked, pair.analysed.hypothesis_parse.words), whole(stated, pair.text))
        for asked, stated in _other_fillers(pair)
        if is_name(asked) and is_name(stated)
    )


@GROUP.feature(AGAINST, quotes=CONTRAST)
def antonym(pair: Alignment) -> Feature:
    """The text has the opposite of a word of the question, and not that word."""
    words = (
        (word, pair.text[place])
        for word, _, matches in pair.clues
        if word.lemma not in pair.index.by_wording
        for opposite in sorted(pair.knowledge.thesaurus.relatives_of(word).antonyms)
        for place in pair.index.by_wording.get(opposite, ())
        if not pair.question_index.by_wording.get(opposite)
    )
    terms = (
        (_as_one(asked), _as_one(stated))
        for asked, stated in pair.index.terms.opposed(pair.analysed.question_words)
        if not all(map(pair.question_index.find_surely, stated))
    )
    return _contrast(chain(words, terms))


def _as_one(words: Sequence[Word]) -> Word:
    return words[0]._replace(text=as_written(words))


@GROUP.feature(AGAINST)
def question_negated(pair: Alignment) -> Feature:
    """The question is negated and the answer's sentence is not."""
    is_negation = pair.knowledge.is_negation
    asked = [word.text for word in pair.analysed.question_words if is_negation(word)]
    sentences = {word.sentence for word in pair.mention or pair.text}
    if asked and not any(word.sentence in sentences for word in filter(is_negation, pair.text)):
        return Feature(1.0, asked)
    return Feature(0.0)


def _negatable(pair: Alignment) -> list[Word]:
    """The answer and the words above it, up to the one through which the question reaches it."""
    parse, importance = pair.analysed.text_parse, pair.knowledge.importance
    line = [pair.head] if pair.head and pair.mention else []
    while line and line[-1].head != line[-1].position:
        line.append(word := pair.text[line[-1].head])
        if word.position not in pair.inside:
            below = [each for each in parse.children[word.position] if not pair.is_foreign(each)]
            if importance(word):
                return line if pair.is_in_question(word) else line[:-1]
            if any(each.position not in pair.inside for each in below):
                # An auxiliary or a copula, which some parsers set above the word it serves.
                return line + list(filter(pair.knowledge.is_verb, below))
    return line


@GROUP.feature(AGAINST, tree=True)
def text_negated(pair: Alignment) -> Feature:
    """The text negates the answer, or the word that governs it, and the question does not."""
    knowledge, parse = pair.knowledge, pair.analysed.text_parse
    if any(map(knowledge.is_negation, pair.analysed.question_words)):
        return Feature(0.0)
    negations = [
        negation.text
        for word in _negatable(pair)
        for negation in knowledge.polarity.negations_of(word, parse)
        if negation.position not in pair.inside and not knowledge.is_preposition(negation)
    ]
    negations += _excluding(pair)
    return Feature(float(bool(negations)), negations)


def _excluding(pair: Alignment) -> list[str]:
    """The *except* just before the answer, unless the question may ask for the exception."""
    exclusions, text = pair.knowledge.polarity.exclusions, pair.analysed.text_parse.text
    before = {pair.inside.start - 1}
    if not pair.mention or any(before.issuperset(clue.matches) for clue in pair.clues):
        return []
    start = pair.text[pair.inside.start].start
    words = [text[at:end] for at, end in exclusions(text[:start]) if text[end:start].isspace()]
    return [] if exclusions(pair.analysed.question) else words


@GROUP.feature(AGAINST, quotes=CONTRAST)
def contradiction(pair: Alignment) -> Feature:
    """The question's words that the text has, where it also has an opposite or another number."""
    for conflict in (antonym, other_number, question_negated, other_name):
        if (found := conflict(pair)).value:
            return found._replace(value=pair.credit(pair.clues, lambda place: 1))
    return Feature(0.0)
