"""What a rule file knows of its language, made ready for every source."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from itertools import accumulate, groupby

from ave.analysis.lexicon import Entry, corrected_lemmas
from ave.analysis.records import Parse, Word, positions_of
from ave.analysis.values.settings import ValueWords
from ave.analysis.word_class import WordClass, member_of
from ave.analysis.word_order import WordOrder
from ave.hypothesis.filters import Filters
from ave.language.case_words import CaseWords
from ave.language.kinds import Kinds
from ave.language.matching import WordIndex
from ave.language.polarity import Polarity
from ave.language.settings import SemanticSettings
from ave.language.thesaurus import Thesaurus
from ave.language.word_settings import PolaritySettings, ReferenceSettings, WordSets


class Knowledge:
    def __init__(
        self,
        settings: SemanticSettings,
        classes: Mapping[str, WordClass],
        filters: Filters,
        lexicon: Mapping[str, Entry],
        values: ValueWords,
        order: WordOrder,
        sets: WordSets,
        polarity: PolaritySettings,
        reference: ReferenceSettings,
    ) -> None:
        self.order = order
        self.settings = settings
        self.sets, self.reference = sets, reference
        self.classes = {name: member_of(each) for name, each in classes.items()}
        lemmas = corrected_lemmas(lexicon)
        self.thesaurus = Thesaurus(sets, lemmas)
        self.kinds = Kinds(settings.kinds, self.thesaurus, values)
        self.cases = CaseWords(settings.cases, values, self.kinds.reader)
        self.polarity = Polarity(polarity, self.classes)
        special = settings.special
        self.is_name = member_of(special.name)
        self.is_number = member_of(special.number)
        self.is_noun = member_of(special.noun)
        self.is_verb = member_of(special.verb)
        self.is_qualifier = member_of(special.qualifier)
        self.is_preposition = member_of(special.preposition)
        self.is_negation = self.polarity.is_negation
        self.is_pause = member_of(special.pause)
        self.opens_clause = member_of(special.pause + special.joint)
        self.is_bound = member_of(special.bound)
        self.is_loose_end = member_of(special.loose_end)
        self.is_doer = member_of(special.doer)
        self._importance = [
            (member_of(each.words), each.weight) for each in settings.importance.values()
        ]
        normalise = partial(filters.chain, settings.matching.normalise)
        self._normal_form = lru_cache(maxsize=20_000)(normalise)
        # The answers to a question come together, and often share their text.
        self.index_of = lru_cache(maxsize=16)(self.new_index)
        self.sentences_of = lru_cache(maxsize=16)(_sentences_of)
        self.clauses_of = lru_cache(maxsize=16)(self._clauses_of)
        self.negated_in = lru_cache(maxsize=16)(self._negated_in)
        self.phrases_of = lru_cache(maxsize=16)(self._phrases_of)

    def _phrases_of(self, parse: Parse) -> list[tuple[Word, ...]]:
        """Each entity, and each other run of nouns."""

        def key(word: Word) -> int | None:
            return word.entity_start if word.entity else -1 if self.is_noun(word) else None

        return [tuple(run) for start, run in groupby(parse.words, key) if start is not None]

    def _clauses_of(self, parse: Parse) -> list[int]:
        """For each word, the number of its stretch between two pauses, joints or full stops."""
        opening = (self.opens_clause(word) for word in parse.words)
        return [
            sum(each)
            for each in zip(accumulate(opening), (w.sentence for w in parse.words), strict=True)
        ]

    def _negated_in(self, parse: Parse) -> set[int]:
        """The positions that follow a negation or an exclusion in their clause."""
        spans, clauses = self.polarity.exclusions(parse.text), self.clauses_of(parse)
        excluding = (word for span in spans for word in parse.within(*span))
        marks = [*self.polarity.negations(parse.words), *excluding]
        starts = {clauses[word.position]: word.position for word in marks}
        return {at for at, clause in enumerate(clauses) if at > starts.get(clause, at)}

    def importance(self, word: Word) -> float:
        if not word.is_punctuation:
            for belongs, weight in self._importance:
                if belongs(word):
                    return weight
        return 0.0

    def new_index(self, words: Sequence[Word]) -> WordIndex:
        return WordIndex(words, self.settings.matching, self.thesaurus, self._normal_form)


def _sentences_of(parse: Parse) -> list[range]:
    runs = groupby(parse.words, lambda word: word.sentence)
    return [positions_of(list(run)) for _, run in runs] or [range(0)]
