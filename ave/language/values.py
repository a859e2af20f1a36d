"""The settings for values and names, made ready for use."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ave.analysis.names import Names
from ave.analysis.records import Parse, Word
from ave.analysis.values.comparison import compare
from ave.analysis.values.records import Agreement, Value
from ave.analysis.values.tokens import plain
from ave.analysis.word_class import member_of
from ave.language.knowledge import Knowledge
from ave.language.value_settings import ValuesSettings

# "Bank of the West" has two links in a row.
_MOST_LINKS = 2
_MOST_RUNS = 4
_JOINING_MARKS = ("-", ".", "'", "’")
Phrase = tuple[Word, ...]


class NamePhrase(NamedTuple):
    words: Phrase
    runs: int
    """How many runs of name words it links: *Bank of England* has two."""
    is_list: bool
    """Whether a conjunction is among its links."""


class ValueKnowledge:
    def __init__(self, settings: ValuesSettings, words: Knowledge) -> None:
        self.settings = settings
        self.words = words
        self.read = words.kinds.reader.read
        self.codes = words.kinds.reader.codes
        self.is_person = member_of(settings.people)
        self.names = Names(settings.names)
        self.conjunctions = set(map(plain, settings.conjunctions))
        self.fillers = set(map(plain, settings.fillers))
        self._is_common: Callable[[Word], bool] = member_of(settings.common_nouns)
        self.names_of = lru_cache(maxsize=16)(self._names_of)

    def compare(self, claimed: Value, stated: Value) -> Agreement:
        return compare(claimed, stated, self.settings.tolerance)

    def is_content(self, word: Word) -> bool:
        """Without tags there is no telling, and every word is."""
        return self.words.importance(word) > 0 if word.pos else not word.is_punctuation

    def _names_of(self, parse: Parse) -> list[NamePhrase]:
        return self.names_in(parse.words, parse, is_prose=True)

    def names_in(self, words: Sequence[Word], parse: Parse, *, is_prose: bool) -> list[NamePhrase]:
        """Each run of name words, and each chain of runs that only links part.

        In prose, the capital that opens a sentence makes no name.
        """
        runs, found = self._runs(words, parse, is_prose), []
        for at, run in enumerate(runs):
            found.append(NamePhrase(run, 1, False))
            is_list = False
            for count, later in enumerate(runs[at + 1 : at + _MOST_RUNS], 1):
                between = parse.words[runs[at + count - 1][-1].position + 1 : later[0].position]
                keys = {plain(word.text).strip("'’") for word in between}
                if len(between) > _MOST_LINKS or not keys <= self.names.links:
                    break
                is_list |= not keys.isdisjoint(self.conjunctions)
                chain = parse.words[run[0].position : later[-1].position + 1]
                found.append(NamePhrase(chain, count + 1, is_list))
        return found

    def _runs(self, words: Sequence[Word], parse: Parse, is_prose: bool) -> list[Phrase]:
        spans: list[list[int]] = []
        for word in words:
            if not (word.text[0].isupper() or self.words.is_name(word)):
                continue
            between = parse.words[spans[-1][1] + 1 : word.position] if spans else None
            if between is not None and (
                _joins(between, parse) if between else not self._is_owned(word, parse)
            ):
                spans[-1][1] = word.position
            elif self._opens_name(word, parse, is_prose):
                spans.append([word.position, word.position])
        return [parse.words[first : last + 1] for first, last in spans]

    def _is_owned(self, word: Word, parse: Parse) -> bool:
        """A common noun with a capital, after the name that hangs from it: *Kafkas Roman*."""
        before = parse.words[word.position - 1]
        return self._is_common(word) and self.words.is_name(before) and before.head == word.position

    def _opens_name(self, word: Word, parse: Parse, is_prose: bool) -> bool:
        if word.is_punctuation or word.text[0].isdigit():
            return False
        if self.words.is_name(word) or (len(word.text) > 1 and word.text.isupper()):
            return True
        is_first = word.position == 0 or parse.words[word.position - 1].sentence != word.sentence
        return self.is_content(word) and not (
            self._is_common(word) or (is_prose and is_first and word.pos)
        )


def _joins(between: Sequence[Word], parse: Parse) -> bool:
    """Whether a hyphen, or the stop after an initial, is all that parts two words."""
    mark = between[0]
    before = parse.words[mark.position - 1]
    is_joint = len(between) == 1 and mark.text in _JOINING_MARKS and mark.start == before.end
    return is_joint and (mark.text != "." or len(before.text) == 1)
