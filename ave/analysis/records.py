"""What the parser says about a text."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import NamedTuple

import regex

from ave.analysis.typography import mended

# Control codes, soft hyphens, marks of direction, zero-width spaces and lone surrogates, which
# split words unseen. The joiners stay after the scripts whose spelling needs them.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u034f\u061c\u200b-\u200f\u202a-\u202e\u2060-\u206f"
    "\ufeff\ud800-\udfff\ufffe\uffff\U000e0000-\U000e007f]"
    "(?<![\u0600-\u1cff\u2600-\u27bf\ufe0f\U0001f000-\U0001faff][\u200c\u200d])"
)
# Scripts that put no spaces between words. Hangul has them, but joins particles to their nouns.
_UNSPACED = "Han", "Hiragana", "Katakana", "Hangul", "Thai", "Lao", "Khmer", "Myanmar", "Tibetan"
UNSPACED_LETTER = "[" + "".join(rf"\p{{scx={script}}}" for script in _UNSPACED) + "]"
WORD_LETTER = regex.compile(rf"(?!{UNSPACED_LETTER})[\p{{L}}\p{{M}}\p{{N}}]")
"""A character that makes one word with another such beside it."""

# What case folding misses: Greek drops its accents in capitals, and İ is the capital of i.
_CASELESS = {code: unicodedata.normalize("NFD", chr(code))[0] for code in range(0x386, 0x3CF)}
_CASELESS[ord("İ")] = "i"
STOP_WORD, NUMBER_WORD = "stop", "number"
_START, _END = attrgetter("start"), attrgetter("end")


def one_line(text: str) -> str:
    """The text in NFC, with single spaces and without invisible characters."""
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


PASSAGE_BREAK = "¶"
"""Set between passages, so that no sentence and no pronoun reaches from one to another."""


def normalised(text: str) -> str:
    """The text as it is judged: on one line, and without markup or the traces of typesetting."""
    return (_recent_short if len(text) <= _SHORT else _recent_long)(text)


def _normalised(text: str) -> str:
    return one_line(mended(text))


# Every stage asks again, and so does a workspace after each edit.
_SHORT = 2_000
_recent_short, _recent_long = (lru_cache(maxsize=most)(_normalised) for most in (16_000, 4))


def fold(text: str) -> str:
    """The form in which words are compared."""
    if text.isascii():
        return text.lower()
    return unicodedata.normalize("NFC", text.translate(_CASELESS).casefold())


def spans_of(part: str, text: str) -> list[tuple[int, int]]:
    """Where `part` stands in `text` as whole words, ignoring case."""
    lower_text, lower_part = _same_length_lower(text), _same_length_lower(part)
    spans = []
    start = lower_text.find(lower_part) if part else -1
    while start >= 0:
        end = start + len(part)
        is_cut = _joins(text[start - 1 : start], part[0]) or _joins(text[end : end + 1], part[-1])
        if not is_cut and not any(map(_differ_by_a_dot, part, text[start:end])):
            spans.append((start, end))
        start = lower_text.find(lower_part, start + 1)
    return spans


def _joins(outside: str, inside: str) -> bool:
    """A word may end anywhere beside a script that is written without spaces."""
    return bool(WORD_LETTER.match(outside)) and not regex.match(UNSPACED_LETTER, inside)


def _differ_by_a_dot(one: str, other: str) -> bool:
    return {one, other} in ({"ı", "i"}, {"ı", "İ"})


def _same_length_lower(text: str) -> str:
    """The capital I is that of i in most languages and of ı in some, so all three are found."""
    if text.isascii():
        return text.lower()
    lower = "".join(letter.lower()[0] for letter in text.translate(_CASELESS))
    return lower.replace("ı", "i").replace("ς", "σ")


class Word(NamedTuple):
    position: int
    start: int
    """Where the word starts in its text, in characters."""
    text: str
    form: str
    """The text without case. Lemmas and stems have none either."""
    lemma: str
    stem: str
    pos: str
    tag: str
    morphology: str
    relation: str
    head: int
    """The position of the governing word; a root is its own head."""
    entity: str
    entity_start: int
    """The position of the first word of the word's entity, or -1."""
    sentence: int
    is_punctuation: bool
    listed: str = ""
    """Which of spaCy's own lists for the language has the word, if one does."""

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def is_root(self) -> bool:
        return self.head == self.position


def positions_of(phrase: Sequence[Word]) -> range:
    return range(phrase[0].position, phrase[-1].position + 1) if phrase else range(0)


def as_written(phrase: Sequence[Word]) -> str:
    """The words, with a space only where their text does not join them: *9-year-old*."""
    ends = {word.end for word in phrase}
    return "".join(w.text if w.start in ends else f" {w.text}" for w in phrase).strip()


@dataclass(frozen=True, eq=False)
class Parse:
    text: str
    words: tuple[Word, ...]

    @cached_property
    def children(self) -> list[list[Word]]:
        dependents: list[list[Word]] = [[] for _ in self.words]
        for word in self.words:
            if word.head != word.position:
                dependents[word.head].append(word)
        return dependents

    def wording(self, run: Sequence[Word]) -> str:
        """The text from the first of some words to the last."""
        return self.text[run[0].start : run[-1].end]

    def within(self, start: int, end: int) -> tuple[Word, ...]:
        """The words that overlap a range of characters."""
        first = bisect_right(self.words, start, key=_END)
        return self.words[first : bisect_left(self.words, end, first, key=_START)]
