"""Views: a text as its tokens, its lemmas, its content words and so on."""

from collections import Counter
from functools import cached_property
from operator import attrgetter
from typing import Annotated, Literal

from ave.analysis.records import Parse
from ave.analysis.word_class import WordClass, member_of
from ave.settings import AnyCase, Settings

_ATTRIBUTES = {"token": "form", "stem": "stem", "lemma": "lemma"}


class Terms:
    """One view of one text. What measures derive from it is kept, since texts recur."""

    def __init__(self, items: list[str]) -> None:
        self.items = items
        self._runs: dict[int, Counter[tuple[str, ...]]] = {}

    def __len__(self) -> int:
        return len(self.items)

    @cached_property
    def distinct(self) -> frozenset[str]:
        return frozenset(self.items)

    def runs(self, length: int) -> Counter[tuple[str, ...]]:
        """The n-grams of this length, counted."""
        if length not in self._runs:
            shifted = (self.items[offset:] for offset in range(length))
            self._runs[length] = Counter(zip(*shifted, strict=False))
        return self._runs[length]


class View(Settings):
    """A way to look at a text. Case and punctuation never count."""

    form: Annotated[Literal["token", "stem", "lemma"], AnyCase] = "lemma"
    """What stands for each word."""
    words: WordClass = ()
    """The words to keep; all of them if this is empty."""

    def of(self, parse: Parse) -> Terms:
        words = (word for word in parse.words if not word.is_punctuation)
        kept = filter(member_of(self.words), words) if self.words else words
        return Terms(list(map(attrgetter(_ATTRIBUTES[self.form]), kept)))
