"""What the text has that could stand in the place of a part of the claim."""

from collections.abc import Iterator, Sequence

from ave.alignment.cases import age_of, kinds_of
from ave.alignment.matching import Matcher
from ave.alignment.parts import Part, Rule, Span, overlap, span_of, words_from
from ave.analysis.records import Word
from ave.analysis.values.records import Value
from ave.evidence.pair import AnalysedPair
from ave.language.values import ValueKnowledge

# Bounds the work on a long text.
MOST_RIVALS = 60
# A bare number of so many characters is a reading or a sum, and no step or count.
_LONG_NUMBER = 3


def is_bare(value: Value) -> bool:
    return kinds_of(value) <= {((), False), ((), True)}


class Rivals:
    def __init__(
        self, pair: AnalysedPair, parts: Sequence[Part], matcher: Matcher, knowledge: ValueKnowledge
    ) -> None:
        self._pair, self._parts, self._matcher = pair, parts, matcher
        self._knowledge, self._known, self._index = knowledge, knowledge.words, matcher.words.index
        self._claim, self._text = pair.hypothesis_parse, pair.text_parse

    def values(self, part: Part) -> list[Span]:
        """The text's other values of the part's kind, save those that only name a case."""
        stated = [each for each in self._matcher.values.stated if not each.is_doubtful]
        own = (each for each in stated for p in part.places if overlap(p, (each.start, each.end)))
        if not (model := next(own, None) or part.value):
            return []
        kinds = kinds_of(model) | kinds_of(part.value or model)
        like = [each for each in stated if kinds_of(each) & kinds]
        bare = (each for each in stated if each not in like and model in stated)
        like += [each for each in bare if self._leaves_out_unit(each, model)]
        doubtful = (e for e in self._matcher.values.stated if e.is_doubtful and not e.is_article)
        like += [each for each in doubtful if self._counted(each) == self._counted(model) != ""]
        if any(kinds_of(model) & kinds_of(each) for each in self._matcher.values.asked):
            is_range = bool(model.ends or model.bound)
            like = [each for each in like if bool(each.ends or each.bound) == is_range]
        if is_bare(model) and model in stated:
            like = [each for each in like if self._count_alike(each, model)]
        asked = [p for each in self._parts if each.is_asked and each.matches for p in each.places]
        # The "days" of "How many days?" is the unit of every rival.
        asked = [p for p in asked if not any(e.start < p[0] and p[1] == e.end for e in like)]
        places = [(each.start, each.end) for each in like]
        if model.ends and not (part.value and part.value.ends):
            # The ends of "from 8 to 9" are rivals, where that is a change.
            ends = [(each.start, each.end) for each in model.ends]
            is_change = age_of(ends[0], self._text, self._known) < 0
            places = [
                p for p in places if not overlap(p, (model.start, model.end))
            ] + ends * is_change
        return [place for place in places if not any(overlap(place, each) for each in asked)]

    def _counted(self, value: Value) -> str:
        """The noun after a bare number."""
        after = words_from(value.end, 1, self._text) if is_bare(value) else ()
        return "".join(word.lemma for word in after if self._known.is_noun(word))

    def _leaves_out_unit(self, value: Value, model: Value) -> bool:
        """*Carp live 30 years, eels 12.*"""
        last, after = (
            self._text.within(model.start, model.end),
            words_from(value.end, 1, self._text),
        )
        is_next = (
            last and after and last[0].sentence == after[0].sentence and model.end < value.start
        )
        return bool(is_next) and after[0].is_punctuation and is_bare(value)

    def _count_alike(self, *values: Value) -> bool:
        """Bare numbers are rivals in one sentence, beside one word, or if both are long."""
        words = self._text.words
        one, other = (self._text.within(each.start, each.end) for each in values)
        beside = [
            {
                w.lemma
                for w in (*words[e[0].position - 1 :][:1], *words[e[-1].position + 1 :][:1])
                if self._known.importance(w)
            }
            for e in (one, other)
        ]
        is_long = all(len(each.text) >= _LONG_NUMBER for each in values)
        return one[0].sentence == other[0].sentence or is_long or bool(beside[0] & beside[1])

    def phrases(self, mention: Sequence[Word]) -> list[Span]:
        """Entities with the answer's label, and words that exclude it, which the claim lacks."""
        labels = {word.entity for word in mention} - {""}
        phrases = [each for each in self._known.phrases_of(self._text) if each[0].entity in labels]
        others = (
            other for word in mention for other in self._known.thesaurus.exclusive(word.lemma)
        )
        places = (at for other in sorted(others) for at in self._index.by_wording.get(other, ()))
        phrases = phrases or [(self._text.words[at],) for at in places]
        said = {at for part in self._parts for at in part.matches}
        return [span_of(each) for each in phrases if not all(w.position in said for w in each)]

    def opposites(self, word: Word) -> Iterator[Span]:
        said, wordings = self._known.index_of(self._claim.words).by_wording, self._index.by_wording
        for opposite in sorted(self._known.thesaurus.relatives_of(word).antonyms - said.keys()):
            for other in (self._text.words[place] for place in wordings.get(opposite, ())):
                if self._known.is_noun(other) == self._known.is_noun(word):
                    yield span_of([other])

    def words(self, word: Word) -> Iterator[tuple[Span, Rule]]:
        """The text's opposites of a word that it lacks, and words that it may be mistaken for."""
        if self._index.itself(word) or self._index.same_meaning(word):
            return
        said, wordings = self._known.index_of(self._claim.words).by_wording, self._index.by_wording
        yield from ((place, Rule.OPPOSITE) for place in self.opposites(word))
        is_long = len(word.form) >= self._known.settings.matching.shortest
        if is_long and word.position in self._pair.answer_positions:
            for like, places in () if self._index.find_surely(word) else wordings.items():
                other = self._text.words[places[0]]
                is_near = other.pos == word.pos and self._knowledge.names.is_near(word.lemma, like)
                if is_near and like not in said:
                    yield span_of([other]), Rule.WORD
