"""Synonyms, antonyms and broader words, from a table and from the rule file."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import product
from typing import NamedTuple

from ave.analysis.records import Word, fold, normalised
from ave.analysis.terms import Terms
from ave.language.table import COLUMNS, read_table
from ave.language.word_settings import WordSets


class Relatives(NamedTuple):
    synonyms: frozenset[str]
    antonyms: frozenset[str]
    broader: frozenset[str]
    category: frozenset[str]
    """The broader words of the word's commonest sense alone."""


class Thesaurus:
    def __init__(self, sets: WordSets, lemmas: Mapping[str, str]) -> None:
        """`lemmas` are those that the lexicon gives, which stand in for their words here."""
        self.table = read_table(sets.thesaurus) if sets.thesaurus else None
        self.digest = self.table.digest if self.table else None
        self._synonyms = by_member(sets.related + sets.same, lemmas)
        self._antonyms = by_member(
            (each for sides in sets.opposite for each in product(*sides)), lemmas
        )
        self._same = by_member(sets.same, lemmas)
        self._distinct = by_member(sets.distinct, {})
        self._exclusive = by_member(sets.exclusive, {})
        self.relatives = lru_cache(maxsize=5_000)(self._relatives)

    def same_as(self, lemma: str) -> frozenset[str]:
        """The lemma, and those that mean the same."""
        return frozenset((lemma, *self._same.get(lemma, ())))

    def are_distinct(self, one: str, other: str) -> bool:
        return other in self._distinct.get(one, ())

    def exclusive(self, lemma: str) -> set[str]:
        return self._exclusive.get(lemma, set())

    def are_opposed(self, one: str, other: str) -> bool:
        return one != other and (
            other in self.relatives(one).antonyms
            or one in self.relatives(other).antonyms
            or other in self.exclusive(one)
        )

    @cached_property
    def terms(self) -> Terms:
        """The entries of several words that the rule file lists."""
        return Terms([*self._synonyms, *self._antonyms], may_part=True)

    def has_row(self, term: str) -> bool:
        return self.table is not None and term in self.table.rows

    def relatives_of(self, word: Word) -> Relatives:
        """Those of its lemma, and those that the rule file lists for this very form."""
        own, form = self.relatives(word.lemma), word.form
        if form not in self._synonyms and form not in self._antonyms:
            return own
        antonyms = own.antonyms.union(self._antonyms.get(form, ()))
        synonyms = own.synonyms.union(self._synonyms.get(form, ())) - antonyms
        return own._replace(synonyms=synonyms, antonyms=antonyms)

    def _relatives(self, lemma: str) -> Relatives:
        row = self.table.rows.get(lemma, "") if self.table else ""
        synonyms, antonyms, category, broader = (
            frozenset(filter(None, map(str.strip, column.strip('"').split(","))))
            for column in [*fold(row).split("\t"), "", "", ""][:COLUMNS]
        )
        antonyms |= self._antonyms.get(lemma, set())
        synonyms |= self._synonyms.get(lemma, set())
        return Relatives(synonyms - antonyms, antonyms, category | broader, category)


def by_member(groups: Iterable[Sequence[str]], lemmas: Mapping[str, str]) -> dict[str, set[str]]:
    """For each member of a set, the others."""
    others: dict[str, set[str]] = defaultdict(set)
    for group in groups:
        written = [fold(normalised(member)) for member in group]
        forms = [{member, lemmas.get(member, member)} for member in written]
        for own in forms:
            for member in own:
                others[member] |= set().union(*forms) - own
    return others
