"""What a language puts first."""

from collections.abc import Sequence
from typing import Annotated, Literal

from ave.analysis.records import Word
from ave.settings import AnyCase, Settings

Side = Literal["before", "after"]


class WordOrder(Settings):
    """The order of words, where no tree shows it."""

    head: Annotated[Literal["first", "last"], AnyCase]
    """Which of a run of nouns is its head: the last in *river bank*, the first in *lac Léman*."""
    family_name: Annotated[Literal["first", "last"], AnyCase]
    """Which word of a name can stand for the whole."""
    particle: Annotated[Side, AnyCase]
    """Whether a verb's lemma takes its particle before it, as a prefix, or after it, as a word."""

    def head_of(self, phrase: Sequence[Word]) -> Word:
        return phrase[0 if self.head == "first" else -1]
