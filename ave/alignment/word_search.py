"""Looking for a word, or a set phrase, in the text."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from ave.alignment.parts import COMPATIBLE, DIFFERENT, UNRELATED, Part, Sort, span_of
from ave.analysis.records import Word
from ave.analysis.values.tokens import plain
from ave.evidence.pair import AnalysedPair
from ave.language.matching import Matches, abbreviation, spelled_out
from ave.language.values import ValueKnowledge


class WordSearch:
    def __init__(self, pair: AnalysedPair, knowledge: ValueKnowledge) -> None:
        self._claim, self._text = pair.hypothesis_parse.words, pair.text_parse.words
        self._knowledge, self._parse = knowledge, pair.text_parse
        self.index = knowledge.words.index_of(self._text)

    def part(self, word: Word, *, is_answer: bool) -> Part:
        """A mere likeness of spelling bears out a word of the question, but no answer."""
        matches = self.index.find(word) or self._abbreviated.get(word.form, {})
        if (is_answer or not matches) and not self.index.find_surely(word):
            matches = dict.fromkeys(self._spelled_otherwise(word), 1.0)
        if not (is_answer or self.index.itself(word)):
            matches = self.as_case(word) or matches
        places = [span_of([self._text[place]]) for place in matches]
        agreement = COMPATIBLE if matches else UNRELATED
        return Part(Sort.WORD, span_of([word]), agreement, places, matches=matches)

    def as_case(self, word: Word) -> Matches:
        """The words of the ranges and kinds that include it."""
        places = self._knowledge.words.cases.including_word(word, self._parse)
        return {each.position: 1.0 for place in places for each in self._parse.within(*place)}

    def terms(self, words: Sequence[Word]) -> Iterator[Part]:
        """Terms for which the text has a synonym or an opposite, of other length."""
        terms, done = self.index.terms, -1
        found = [(each, COMPATIBLE) for each in terms.synonymous(words)]
        found += [(each, DIFFERENT) for each in terms.opposed(words)]
        for (claimed, stated), agreement in sorted(found, key=lambda each: each[0][0][0].position):
            if claimed[0].position > done and not all(map(self.index.find_surely, claimed)):
                yield Part(Sort.WORD, span_of(claimed), agreement, [span_of(stated)])
                done = claimed[-1].position

    def _spelled_otherwise(self, word: Word) -> list[int]:
        spellings = self._knowledge.names.spellings
        forms = spellings(word.form) | spellings(word.lemma)
        # Which accents make another word is for the language's matching to say.
        wordings = (e for e in self.index.by_wording.items() if plain(e[0]) != plain(word.form))
        return [at for other, places in wordings if forms & spellings(other) for at in places]

    @cached_property
    def _abbreviated(self) -> dict[str, Matches]:
        """For each word of a name, where the text has the name's initials."""
        strength = self._knowledge.words.settings.matching.initials
        places: dict[str, Matches] = {}
        for short in filter(abbreviation, self._text) if strength else ():
            for run in spelled_out(abbreviation(short), self._claim):
                for word in run:
                    places.setdefault(word.form, {})[short.position] = strength
        return places
