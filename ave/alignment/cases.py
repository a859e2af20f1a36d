"""Where a text has several things of one kind, the words that say which case each holds for."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import regex

from ave.alignment.parts import Span
from ave.analysis.records import Parse, Word, positions_of
from ave.analysis.values.records import Moment, Value
from ave.language.knowledge import Knowledge
from ave.language.matching import Matches

# How far a word counts for a thing, where it does not stand in the thing's own stretch.
_INHERITED, _CONTEXT, _ELSEWHERE = 0.97, 0.5, 0.15
# A word of no more importance, such as an adverb, names no case.
_FAINT = 0.5
_PLACE, _REACH = "…", 120
_HEADING = regex.compile(r"(?<!\S)#{1,6} \P{Sentence_Terminal}{1,80}")


class Clue(NamedTuple):
    """Words that say what the claim is about, and where the text has them."""

    words: Sequence[Word]
    weight: float
    matches: Matches


class Case(NamedTuple):
    place: Span
    stretch: range
    """The positions of the words that are its own."""
    shares: list[float]
    """For each clue, its weight times how far it belongs here."""
    age: int = 0
    """-1 if the text says that it is no longer so, and 1 if that it has replaced something."""

    @property
    def total(self) -> float:
        return sum(self.shares)


def kinds_of(value: Value) -> set[object]:
    """Values that share a kind can stand in one another's place."""
    return {
        sense.minute is None
        if isinstance(sense, Moment)
        else ((sense.unit.numerator or sense.unit).dimension, sense.is_ordinal)
        for sense in (value.ends[-1] if value.ends else value).senses
    }


def age_of(place: Span, parse: Parse, known: Knowledge) -> int:
    """By its sentence, with a mark in its place."""
    sentence = known.sentences_of(parse)[parse.within(*place)[0].sentence]
    start, end = parse.words[sentence.start].start, parse.words[sentence.stop - 1].end
    before, after = parse.text[start : place[0]][-_REACH:], parse.text[place[1] : end][:_REACH]
    wording = _PLACE.join(each.replace(_PLACE, "") for each in (before, after))
    return -1 if known.cases.old.search(wording) else int(bool(known.cases.new.search(wording)))


def cases_of(
    places: Sequence[Span], clues: Sequence[Clue], parse: Parse, known: Knowledge
) -> list[Case]:
    """For some things of one kind, in the text's order."""
    things = [(place, words) for place in sorted(set(places)) if (words := parse.within(*place))]
    own = list(stretches([words for _, words in things], parse, known))
    asked, sentences = {at for clue in clues for at in clue.matches}, known.sentences_of(parse)
    owned, clauses = {at for stretch in own for at in stretch}, known.clauses_of(parse)
    headings = [positions_of(parse.within(*each.span())) for each in _HEADING.finditer(parse.text)]
    cases, handed = [], dict[int, float]()
    for (place, words), stretch in zip(things, own, strict=True):
        first, age = words[0].position, age_of(place, parse, known)
        lead = _lead_in(sentences[words[0].sentence], first, parse)
        # A thing goes on from the one before, save where it has words of its own in their stead:
        # "adults pay 9, children 5".
        labels = {
            (known.is_verb(word), word.position < first)
            for word in parse.words[stretch.start : stretch.stop]
            if known.is_noun(word) or known.is_verb(word) or known.is_qualifier(word)
            if known.importance(word) > _FAINT and word.position not in asked and word not in words
            if age < 1 or (clauses[word.position] == clauses[first] and word.position not in lead)
            if age < 1 or not _tells_change(word, place, parse, known)
        }
        shares = {
            at: _INHERITED
            for at, is_before in handed.items()
            if (known.is_verb(parse.words[at]), True) not in labels
            if is_before or not labels
        }
        # The parser may run a sentence on into the next heading.
        ahead = {at for each in headings if each.start > first for at in each}
        shares |= {at: 1.0 for at in asked - ahead if at in stretch or at in lead}
        handed = {at: handed.get(at, at < first) for at in shares}
        heading = max((each for each in headings if each.start <= first), key=min, default=())
        shares |= {at: 1.0 for at in asked if at in heading}
        for at in asked - shares.keys():
            is_near = parse.words[at].sentence <= words[0].sentence + 1
            is_near &= not any(at in each for each in headings[1:])  # The first may be a title.
            shares[at] = _CONTEXT if is_near and at not in owned else _ELSEWHERE
        weighed = [
            clue.weight * max((shares[at] * each for at, each in clue.matches.items()), default=0)
            for clue in clues
        ]
        cases.append(Case(place, stretch, weighed, age))
    return cases


def _tells_change(word: Word, place: Span, parse: Parse, known: Knowledge) -> bool:
    """*Moved* in *moved to Friday* does not say of what that is the day."""
    onward = parse.text[word.start : place[0]] + _PLACE
    return known.is_verb(word) and word.start < place[0] and bool(known.cases.new.match(onward))


def _lead_in(sentence: range, first: int, parse: Parse) -> range:
    """The words before a colon, if it is the only one so far in the sentence."""
    colons = [at for at in range(sentence.start, first) if parse.words[at].text == ":"]
    return range(sentence.start, colons[0]) if len(colons) == 1 else range(0)


def stretches(things: Sequence[Sequence[Word]], parse: Parse, known: Knowledge) -> Iterator[range]:
    """Each thing's part of its sentence. Where the border is unclear, the words belong to both."""
    sentences = known.sentences_of(parse)
    borders = [_border(one[-1], other[0], parse, known) for one, other in pairwise(things)]
    for words, before, after in zip(things, [None, *borders], [*borders, None], strict=False):
        sentence = sentences[words[0].sentence]
        yield range(before[0] if before else sentence.start, after[1] if after else sentence.stop)


def _border(last: Word, first: Word, parse: Parse, known: Knowledge) -> tuple[int, int] | None:
    """The first and the last of the strongest breaks between two words of a sentence."""
    if last.sentence != first.sentence:
        return None
    breaks, run = {}, 0.0
    for word in parse.words[last.position + 1 : first.position]:
        run = run + 1 + known.is_pause(word) / 2 if known.opens_clause(word) else 0
        breaks[word.position] = run + (word.text == ";")
    if not (strongest := max(breaks.values(), default=0)):
        # A noun right after a number is what it counts: "12 cows against 30 horses".
        counted = known.is_noun(parse.words[last.position + 1]) if breaks else 0
        return min(last.position + 1 + counted, first.position), first.position
    places = [at for at, strength in breaks.items() if strength == strongest]
    return places[0], places[-1]
