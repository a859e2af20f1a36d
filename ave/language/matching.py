"""The one matcher of words: where a text has a word, and by what likeness."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from Levenshtein import ratio

from ave.analysis.records import Word
from ave.language.settings import Matching
from ave.language.term_index import TermIndex
from ave.language.thesaurus import Thesaurus

Matches = dict[int, float]
"""The strength of a word's match at each position."""
_MOST_INITIALS = 6


def abbreviation(word: Word) -> str:
    """The letters of a word such as *U.N.*; nothing for any other word."""
    letters = word.text.replace(".", "")
    return letters if 1 < len(letters) <= _MOST_INITIALS and letters.isupper() else ""


def spelled_out(letters: str, words: Sequence[Word]) -> Iterator[Sequence[Word]]:
    """The runs of capitalised words with these initials. A word may stand between two of them."""
    capitalised = [word for word in words if word.text[0].isupper()]
    initials = "".join(word.text[0] for word in capitalised)
    for found in re.finditer(re.escape(letters), initials):
        run = capitalised[found.start() : found.end()]
        if all(later.position - word.position <= 2 for word, later in pairwise(run)):
            yield run


class WordIndex:
    def __init__(
        self,
        words: Sequence[Word],
        settings: Matching,
        thesaurus: Thesaurus,
        normal_form: Callable[[str], str],
    ) -> None:
        self._words = words
        self._settings = settings
        self._thesaurus = thesaurus
        self._normal_form = normal_form
        self._found: dict[tuple[str, str], Matches] = {}
        self._by_stem = defaultdict(list)
        self.by_wording: dict[str, list[int]] = defaultdict(list)
        for place, word in enumerate(words):
            if not word.is_punctuation:
                self._by_stem[word.stem].append(place)
                for wording in {word.lemma, normal_form(word.form)}:
                    self.by_wording[wording].append(place)

    def itself(self, word: Word) -> list[int]:
        own = dict.fromkeys((word.lemma, self._normal_form(word.form)))
        return [place for wording in own for place in self.by_wording.get(wording, ())]

    def same_meaning(self, word: Word) -> list[int]:
        return self._places_of(self._thesaurus.same_as(word.lemma))

    def same_stem(self, word: Word) -> list[int]:
        return self._by_stem.get(word.stem, [])

    def related(self, word: Word) -> list[int]:
        return self._places_of(self._thesaurus.relatives_of(word).synonyms)

    def find(self, word: Word) -> Matches:
        """By any likeness, each with its strength."""
        key = word.form, word.lemma
        if key not in self._found:
            self._found[key] = self._matches(word)
        return self._found[key]

    def find_surely(self, word: Word) -> list[int]:
        """Without a mere likeness of spelling, by which *prednisone* is *prednisolone*."""
        antonyms, settings = self._thesaurus.relatives_of(word).antonyms, self._settings
        for is_on, likeness in (
            (1.0, self.itself),
            (settings.stem, self.same_stem),
            (settings.synonym, self.related),
            (settings.compound, self._in_compounds),
        ):
            places = likeness(word) if is_on else ()
            if kept := {at for at in places if self._words[at].lemma not in antonyms}:
                return sorted(kept)
        return []

    @cached_property
    def terms(self) -> TermIndex:
        return TermIndex(self._words, self.by_wording, self._thesaurus)

    @cached_property
    def _long(self) -> list[str]:
        shortest = self._settings.shortest
        return [each for each in self.by_wording if len(each) >= shortest and not each[0].isdigit()]

    def _places_of(self, wordings: frozenset[str]) -> list[int]:
        present = sorted(wordings.intersection(self.by_wording))
        return [place for each in present for place in self.by_wording[each]]

    def _in_compounds(self, word: Word) -> list[int]:
        part = word.lemma
        wholes = (each for each in self._long if each.startswith(part) or each.endswith(part))
        return self._places_of(frozenset(wholes)) if len(part) >= self._settings.shortest else []

    def _matches(self, word: Word) -> Matches:
        settings, found = self._settings, Matches()

        def note(positions: Sequence[int], strength: float) -> None:
            for position in positions:
                if strength > found.get(position, 0):
                    found[position] = strength

        note(self.itself(word), 1.0)
        note(self.same_stem(word), settings.stem)
        if found:
            return found
        if letters := abbreviation(word):
            for run in spelled_out(letters, self._words):
                note([each.position for each in run], settings.initials)
        note(self.related(word), settings.synonym)
        antonyms = self._thesaurus.relatives_of(word).antonyms
        if len(word.lemma) >= settings.shortest:
            for other in self._long:
                likeness = self._likeness(word.lemma, other)
                if likeness and other not in antonyms:
                    note(self.by_wording[other], likeness)
        return found

    def _likeness(self, one: str, other: str) -> float:
        if ratio(one, other) >= self._settings.spelling_ratio:
            return self._settings.spelling
        if not (self._settings.compound or self._settings.shared_part):
            return 0.0
        short, long = (one, other) if len(one) < len(other) else (other, one)
        if long.startswith(short) or long.endswith(short):
            return self._settings.compound
        size = self._settings.part_length
        is_shared = short[:size] in long or long[:size] in short or short[-size:] == long[-size:]
        return self._settings.shared_part if len(short) >= size and is_shared else 0.0
