"""Does the answer stand among the question's words?"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import TYPE_CHECKING

from ave.analysis.records import Word, as_written, positions_of
from ave.evidence.features import WORDS, Feature, share
from ave.semantic.measures.group import AGAINST, FOR, Group

if TYPE_CHECKING:
    from ave.semantic.alignment import Alignment

GROUP, CLAUSE = Group("place"), Group("clause")
# Bounds the work on a long text: only this many rivals, the nearest in words, are walked from.
_MOST_RIVALS = 3
_MOST_PHRASES = 60
# Keeps one faint match from being a whole lead.
_LEAST_HELD = 0.05


def _in_sentence(pair: Alignment, sentence: int) -> float:
    return pair.credit(pair.clues, lambda place: pair.text[place].sentence == sentence)


@GROUP.feature(FOR, quotes=(WORDS, "missing"))
def coverage(pair: Alignment) -> Feature:
    """The weighted share of the question's content words that the text has."""
    missing = [clue.word.text for clue in pair.clues if not clue.matches]
    details = {"missing": ", ".join(missing)} if missing else None
    found = [clue.word.text for clue in pair.clues if clue.matches]
    return Feature(pair.credit(pair.clues, lambda place: 1), found, details)


@GROUP.feature(FOR, quotes=())
def sentence_coverage(pair: Alignment) -> Feature:
    """The weighted share of the question's content words that the answer's sentence has."""
    return Feature(_in_sentence(pair, pair.mention[0].sentence) if pair.mention else 0.0)


@GROUP.feature(FOR, quotes=())
def sentence_lead(pair: Alignment) -> Feature:
    """Above ½ if the answer's sentence has more of the question's words than any other has."""
    if not pair.mention:
        return Feature(0.0)
    shares: dict[int, float] = defaultdict(float)
    for _, weight, matches in pair.clues:
        best: dict[int, float] = {}
        for place, strength in matches.items():
            sentence = pair.text[place].sentence
            best[sentence] = max(best.get(sentence, 0.0), strength)
        for sentence, strength in best.items():
            shares[sentence] += weight * strength
    own = shares.pop(pair.mention[0].sentence, 0.0)
    other = max(shares.values(), default=0.0)
    return Feature(own / (own + other) if own + other else 0.5)


@GROUP.feature(FOR, quotes=())
def stretch_coverage(pair: Alignment) -> Feature:
    """The weighted share of the question's content words within a `pause` of the answer."""
    if not pair.mention:
        return Feature(0.0)

    def goes_on(word: Word) -> bool:
        return word.sentence == pair.mention[0].sentence and not pair.knowledge.is_pause(word)

    sides = reversed(pair.text[: pair.inside.start]), pair.text[pair.inside.stop :]
    stretch = {word.position for side in sides for word in takewhile(goes_on, side)}
    return Feature(pair.credit(pair.clues, stretch.__contains__))


@GROUP.feature(FOR, quotes=())
def elsewhere(pair: Alignment) -> Feature:
    """The share of the question's content words that the text has only in other sentences."""
    return Feature(max(coverage(pair).value - sentence_coverage(pair).value, 0.0))


@GROUP.feature(FOR, quotes=())
def matched(pair: Alignment) -> Feature:
    """How many of the question's words the answer's sentence has: w/(w + 1) for a weight w."""
    weight = sentence_coverage(pair).value * sum(clue.weight for clue in pair.clues)
    return Feature(weight / (weight + 1))


@GROUP.feature(AGAINST)
def missing(pair: Alignment) -> Feature:
    """How many of the question's words the text lacks, its head noun aside: w/(w + 1)."""
    absent = [clue for clue in pair.clues if not clue.matches and not pair.is_focus(clue.word)]
    weight = sum(clue.weight for clue in absent)
    return Feature(weight / (weight + 1), [clue.word.text for clue in absent])


@GROUP.feature(FOR)
def wording(pair: Alignment) -> Feature:
    """The share of neighbouring content words of the question that are close in the text too."""
    neighbours = list(zip(pair.clues, pair.clues[1:], strict=False))
    together = [
        f"{one.word.text} {other.word.text}"
        for one, other in neighbours
        if any(
            place + step in other.matches
            for place in one.matches
            for step in range(1, other.word.position - one.word.position + 2)
        )
    ]
    return Feature(share(len(together), len(neighbours)), together)


@GROUP.feature(FOR, quotes=())
def word_nearness(pair: Alignment) -> Feature:
    """The question's words in the text, each counting less the more words lie before the answer."""
    return Feature(pair.word_nearness(pair.mention) if pair.mention else 0.0)


@GROUP.feature(FOR, tree=True, quotes=())
def tree_nearness(pair: Alignment) -> Feature:
    """The question's words in the text, each counting less when far from the answer in the tree."""
    return Feature(pair.tree_nearness(pair.clues, pair.text_routes.distances))


@GROUP.feature(FOR, tree=True)
def nearest(pair: Alignment) -> Feature:
    """How near to the answer, in the tree, the nearest of the question's words is."""
    each = (
        (pair.tree_nearness([clue], pair.text_routes.distances), clue.word.text)
        for clue in pair.clues
    )
    value, word = max(each, default=(0.0, ""))
    return Feature(value, [word] if value else [])


@GROUP.feature(FOR, tree=True)
def verb_nearness(pair: Alignment) -> Feature:
    """How near to the answer, in the tree, the question's verbs are."""
    verbs = [clue for clue in pair.clues if pair.knowledge.is_verb(clue.word)]
    words = [clue.word.text for clue in verbs]
    return Feature(pair.tree_nearness(verbs, pair.text_routes.distances), words)


@GROUP.feature(FOR, tree=True, quotes=())
def tightness(pair: Alignment) -> Feature:
    """`place.tree_nearness` over those words of the question that the answer's sentence has."""
    return Feature(min(share(tree_nearness(pair).value, sentence_coverage(pair).value), 1.0))


@GROUP.feature(FOR, tree=True, quotes=())
def direct(pair: Alignment) -> Feature:
    """The question's words, each halved for every foreign word on the way to it in the tree."""
    routes, importance = pair.text_routes, pair.knowledge.importance

    def worth(place: int) -> float:
        if place not in routes.distances or place in pair.inside:
            return 0.0
        passed = (pair.text[each] for each in routes.way_to(place))
        return float(0.5 ** sum(pair.is_foreign(word) and importance(word) > 0 for word in passed))

    return Feature(pair.credit(pair.clues, worth))


@GROUP.feature(FOR)
def surroundings(pair: Alignment) -> Feature:
    """The share of the content words within `word_reach` of the answer that the question has."""
    reach = round(pair.knowledge.settings.word_reach)
    before = pair.text[max(pair.inside.start - reach, 0) : pair.inside.start]
    around = before + pair.text[pair.inside.stop : pair.inside.stop + reach] if pair.mention else ()
    content = list(filter(pair.knowledge.importance, around))
    shared = [word.text for word in content if pair.is_in_question(word)]
    return Feature(share(len(shared), len(content)), shared)


@GROUP.feature(FOR, quotes=())
def next_word(pair: Alignment) -> Feature:
    """1 over the distance, in words, to the nearest of the question's words."""
    gaps = [
        max(pair.inside.start - place, place - pair.inside.stop + 1)
        for clue in pair.clues
        for place in clue.matches
        if pair.mention and place not in pair.inside
    ]
    return Feature(share(1, min(gaps, default=0)))


@GROUP.feature(FOR)
def same_side(pair: Alignment) -> Feature:
    """The share of the hypothesis's words that stand on the same side of the answer in the text."""
    if not pair.mention or not pair.analysed.answer_words:
        return Feature(0.0)
    answer, sentence = pair.analysed.answer_words[0].position, pair.mention[0].sentence
    found = [clue for clue in pair.hypothesis_clues if clue.matches]
    agreeing = [
        clue.word.text
        for clue in found
        if any(
            pair.text[place].sentence == sentence
            and (
                place < pair.inside.start
                if clue.word.position < answer
                else place >= pair.inside.stop
            )
            for place in clue.matches
        )
    ]
    return Feature(share(len(agreeing), len(found)), agreeing)


def _context(pair: Alignment, wanted: Iterable[Word], offered: Iterable[Word]) -> Feature:
    """The run of words that both sides have next to the answer: n/(n + 1)."""
    run = []
    words = (word for word in wanted if not word.is_punctuation)
    others = (word for word in offered if not word.is_punctuation)
    for word, other in zip(words, others, strict=False):
        if other.position not in pair.index.find(word):
            break
        run.append(word)
    return Feature(len(run) / (len(run) + 1), [word.text for word in sorted(run)])


@GROUP.feature(FOR)
def left_context(pair: Alignment) -> Feature:
    """The words just before the answer are those of the hypothesis."""
    if not pair.mention or not pair.analysed.answer_words:
        return Feature(0.0)
    before = pair.analysed.hypothesis_parse.words[: pair.analysed.answer_words[0].position]
    return _context(pair, reversed(before), reversed(pair.text[: pair.inside.start]))


@GROUP.feature(FOR)
def right_context(pair: Alignment) -> Feature:
    """The words just after the answer are those of the hypothesis."""
    if not pair.mention or not pair.analysed.answer_words:
        return Feature(0.0)
    after = pair.analysed.hypothesis_parse.words[pair.analysed.answer_words[-1].position + 1 :]
    return _context(pair, after, pair.text[pair.inside.stop :])


def _lead(own: float, rivals: Iterable[tuple[float, Sequence[Word]]], named: bool) -> Feature:
    """Where no kind is asked for, any noun is a rival, and a reason that named it would mislead."""
    best, phrase = max(rivals, default=(0.0, ()))
    words = [as_written(phrase)] if named and best > own else []
    return Feature(share(own, own + best), words)


@GROUP.feature(FOR)
def word_lead(pair: Alignment) -> Feature:
    """Above ½ if the answer is nearer in words to the question's than any rival phrase is."""
    return _lead(word_nearness(pair).value, pair.rivals, bool(pair.expected))


@CLAUSE.feature(FOR)
def lead(pair: Alignment) -> Feature:
    """Above ½ if the answer's clause has more of the question's words than a like phrase's has."""
    if not pair.mention:
        return Feature(0.0)
    parse, labels = pair.analysed.text_parse, {word.entity for word in pair.mention} - {""}
    clauses = pair.knowledge.clauses_of(parse)

    def held(word: Word) -> float:
        def worth(at: int) -> float:
            return (
                (clauses[at] == clauses[word.position]) + (pair.text[at].sentence == word.sentence)
            ) / 2

        return pair.credit(pair.clues, worth) + _LEAST_HELD

    alike = (
        (held(phrase[0]), phrase)
        for phrase in pair.knowledge.phrases_of(parse)[:_MOST_PHRASES]
        if phrase[0].entity in (labels or {""}) and any(map(pair.is_foreign, phrase))
        if phrase[0].position not in pair.inside and phrase[-1].position not in pair.inside
    )
    return _lead(held(pair.mention[0]), [(_LEAST_HELD, ()), *alike], True)


@GROUP.feature(FOR, quotes=())
def rank(pair: Alignment) -> Feature:
    """1/(1 + n), where n rival phrases stand nearer in words to the question's than the answer."""
    own = word_nearness(pair).value
    return Feature(1 / (1 + sum(each > own for each, _ in pair.rivals)) if pair.mention else 0.0)


@GROUP.feature(FOR, tree=True)
def tree_lead(pair: Alignment) -> Feature:
    """Above ½ if the answer is nearer in the tree to the question's words than any rival is."""
    rivals = []
    for _, phrase in sorted(pair.rivals, reverse=True)[:_MOST_RIVALS]:
        distances = pair.text_roles.routes_from(positions_of(phrase)).distances
        rivals.append((pair.tree_nearness(pair.clues, distances), phrase))
    return _lead(tree_nearness(pair).value, rivals, bool(pair.expected))


@GROUP.feature(FOR, tree=True, quotes=())
def main_clause(pair: Alignment) -> Feature:
    """How near the answer is to the top of its sentence's tree: 1/(1 + depth)."""
    if not (pair.mention and pair.head):
        return Feature(0.0)
    word, depth = pair.head, 0
    while word.head != word.position:
        word, depth = pair.text[word.head], depth + 1
    return Feature(1 / (1 + depth))
