"""Finding synonyms and antonyms where one of the two has several words."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import pairwise

from ave.analysis.records import Word
from ave.language.thesaurus import Relatives, Thesaurus

Phrase = Sequence[Word]


class TermIndex:
    def __init__(
        self, words: Phrase, by_wording: Mapping[str, Sequence[int]], thesaurus: Thesaurus
    ) -> None:
        self._words = words
        self._by_wording = by_wording
        self._thesaurus = thesaurus

    def synonymous(self, words: Phrase) -> Iterator[tuple[Phrase, Phrase]]:
        """Terms among `words` with their synonyms here, where either has several words."""
        for term, phrase in self._terms_among(words):
            synonyms = self._relatives(term, phrase).synonyms
            yield from ((phrase, each) for each in self._phrases(synonyms, len(phrase) > 1))

    def opposed(self, words: Phrase) -> Iterator[tuple[Phrase, Phrase]]:
        """Terms among `words` that are not here, with their opposites that are."""
        for term, phrase in self._terms_among(words):
            antonyms = self._relatives(term, phrase).antonyms
            for opposite in self._phrases(antonyms, len(phrase) > 1):
                if not any(self._phrases(frozenset([term]), True)):
                    yield phrase, opposite

    def _relatives(self, term: str, phrase: Phrase) -> Relatives:
        thesaurus = self._thesaurus
        return thesaurus.relatives(term) if len(phrase) > 1 else thesaurus.relatives_of(phrase[0])

    def _terms_among(self, words: Phrase) -> Iterator[tuple[str, Phrase]]:
        thesaurus = self._thesaurus
        yield from thesaurus.terms.among(words)
        yield from ((term, run) for term, run in _runs(words) if thesaurus.has_row(term))
        yield from ((word.lemma, [word]) for word in words)

    def _phrases(self, terms: frozenset[str], with_single: bool) -> Iterator[Phrase]:
        for term in sorted(terms):
            if not term.isalpha():
                yield from self._terms.get(term, ())
            if with_single:
                yield from ([self._words[place]] for place in self._by_wording.get(term, ()))

    @cached_property
    def _terms(self) -> dict[str, list[Phrase]]:
        """Where the entries of several words stand."""
        found: dict[str, list[Phrase]] = defaultdict(list)
        for term, phrase in (*self._thesaurus.terms.among(self._words), *_runs(self._words)):
            found[term].append(phrase)
        return found


def _runs(words: Phrase) -> Iterator[tuple[str, Phrase]]:
    """Each run of two or three words, as a table would list it: with one of them a lemma."""
    for at, (one, other) in enumerate(pairwise(words)):
        if one.is_punctuation or other.is_punctuation:
            continue
        for term in {f"{one.lemma} {other.form}", f"{one.form} {other.lemma}"}:
            yield term, (one, other)
        for last in words[at + 2 : at + 3]:
            ends = (one.lemma, last.form), (one.form, last.lemma)
            for term in {f"{start} {other.form} {end}" for start, end in ends}:
                yield term, (one, other, last)
