"""Looking for a content word in the text."""

from collections.abc import Iterator, Sequence

from ave.analysis.records import Word
from ave.analysis.values.tokens import plain
from ave.evidence.pair import AnalysedPair
from ave.language.values import ValueKnowledge
from ave.values.parts import (
    COMPATIBLE,
    DIFFERENT,
    EQUAL,
    UNRELATED,
    AnswerPart,
    PartSort,
    span_of,
)


class WordSearch:
    def __init__(self, pair: AnalysedPair, knowledge: ValueKnowledge) -> None:
        self._pair = pair
        self._text = pair.text_parse.words
        self._knowledge = knowledge
        self._index = knowledge.words.index_of(self._text)

    def part(self, word: Word, claim: Sequence[Word]) -> AnswerPart:
        """`claim` are the words that it is claimed with."""
        span = word.start, word.end
        places = self._places(word)
        if places and (rivals := self._displaced_by(word, places, claim)):
            return AnswerPart(PartSort.WORD, span, word.text, DIFFERENT, [span_of(rivals[:1])])
        if places:
            found = [self._text[place] for place in places]
            is_same = any(self._forms(word) & self._forms(each) for each in found)
            is_loose = not is_same and (found[0].stem == word.stem or word.lemma in found[0].form)
            agreement, spans = EQUAL if is_same else COMPATIBLE, [span_of([each]) for each in found]
            return AnswerPart(PartSort.WORD, span, word.text, agreement, spans, is_loose=is_loose)
        if self._is_given(word, claim):
            return AnswerPart(PartSort.WORD, span, word.text, UNRELATED, is_given=True)
        others = [(other.start, other.end) for other in self._others(word, claim)]
        return AnswerPart(
            PartSort.WORD, span, word.text, DIFFERENT if others else UNRELATED, others
        )

    def terms(self, words: Sequence[Word]) -> Iterator[AnswerPart]:
        """Terms for which the text has a synonym or an opposite, of other length."""
        terms, done = self._index.terms, -1
        found = [(each, COMPATIBLE) for each in terms.synonymous(words)]
        found += [(each, DIFFERENT) for each in terms.opposed(words)]
        for (claimed, stated), agreement in sorted(found, key=lambda each: each[0][0][0].position):
            if claimed[0].position > done and not all(map(self._index.find_surely, claimed)):
                said = self._pair.hypothesis_parse.wording(claimed)
                yield AnswerPart(
                    PartSort.WORD, span_of(claimed), said, agreement, [span_of(stated)]
                )
                done = claimed[-1].position

    def opposed(self, word: Word, claim: Sequence[Word]) -> AnswerPart | None:
        """For a word with no content: *before* the war, where the text has *after* the war."""
        opposites = self._knowledge.words.thesaurus.relatives_of(word).antonyms
        later = (each for each in claim if each.position > word.position)
        anchor = next(filter(self._knowledge.is_content, later), None)
        places = self._places(anchor) if opposites and anchor else ()
        beside = [other for place in places for other in self._text[max(place - 2, 0) : place]]
        stated = [span_of([other]) for other in beside if other.lemma in opposites]
        if not stated or any(other.lemma == word.lemma for other in beside):
            return None
        if any(map(self._knowledge.words.is_negation, claim)):  # "with no sugar"
            return None
        return AnswerPart(PartSort.WORD, span_of([word]), word.text, DIFFERENT, stated[:1])

    def _places(self, word: Word) -> list[int]:
        if places := self._index.find_surely(word):
            return places
        forms, spellings = self._forms(word), self._knowledge.names.spellings
        return [
            place
            for other, places in self._index.by_wording.items()
            if not forms.isdisjoint(spellings(other))
            for place in places
        ]

    def _forms(self, word: Word) -> frozenset[str]:
        spellings = self._knowledge.names.spellings
        return spellings(word.form) | spellings(word.lemma)

    def _is_given(self, word: Word, claim: Sequence[Word]) -> bool:
        words, pair = self._knowledge.words, self._pair
        if not self._knowledge.fillers.isdisjoint((plain(word.form), plain(word.lemma))):
            return True
        if pair.hypothesis.is_statement:
            return False
        # Paris is a city, so "the city of Paris" adds nothing.
        broader = (words.thesaurus.relatives(each.lemma).category for each in self._text)
        is_asked = words.index_of(tuple(pair.question_words)).find_surely(word)
        is_inside_name = words.is_name(word) and word is not claim[-1]
        return bool(is_asked) or (not is_inside_name and any(word.lemma in of for of in broader))

    def _others(self, word: Word, claim: Sequence[Word]) -> Iterator[Word]:
        """Words of the text that it may be mistaken for, or that stand in its place."""
        knowledge = self._knowledge
        shortest = knowledge.words.settings.matching.shortest
        for like, places in self._index.by_wording.items() if len(word.form) >= shortest else ():
            if knowledge.names.is_near(word.lemma, like) and all(w.lemma != like for w in claim):
                yield from (self._text[at] for at in places[:1] if self._text[at].pos == word.pos)
        yield from self._in_its_place(word, claim)

    def _in_its_place(self, word: Word, claim: Sequence[Word]) -> Iterator[Word]:
        words = self._pair.hypothesis_parse.words
        for step in (1, -1) if word.pos else ():
            beside = words[max(word.position + step, 0) : word.position + step + 1]
            for neighbour in filter(self._knowledge.is_content, beside):
                for place in self._index.find_surely(neighbour):
                    for other in self._text[max(place - step, 0) : place - step + 1]:
                        if other.pos == word.pos and _stands_in(other, neighbour, claim):
                            yield other

    def _displaced_by(self, word: Word, places: Sequence[int], claim: Sequence[Word]) -> list[Word]:
        """*Red wine* is not in *white wine and red meat*."""
        words = self._knowledge.words
        noun = self._pair.hypothesis_parse.words[word.head]
        is_attribute = abs(noun.position - word.position) == 1 and words.is_noun(noun)
        if not (is_attribute and words.is_qualifier(word) and noun in claim):
            return []
        nouns = self._index.find_surely(noun)
        for head, place in ((self._text[self._text[place].head], place) for place in places):
            is_elsewhere = abs(head.position - place) == 1 and words.is_noun(head)
            if not is_elsewhere or head.position in nouns:
                return []
        return list(self._in_its_place(word, (word, noun)))


def _stands_in(other: Word, neighbour: Word, claim: Sequence[Word]) -> bool:
    return neighbour in claim and all(word.lemma != other.lemma for word in claim)
