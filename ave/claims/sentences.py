"""Sentences, found without the parser, at their offsets in the text as it was given."""

from collections.abc import Iterator
from typing import NamedTuple

import regex

from ave.analysis.documents.records import Cell
from ave.analysis.regexes import Regex
from ave.claims.passage_settings import PassageSettings

# A long passage is searched a piece at a time, so that the limit on one match does not grow.
_PIECE = 20_000
_LONGEST_ABBREVIATION = 20
_CLOSED = regex.compile(r"\p{Sentence_Terminal}\W*$")


class Sentence(NamedTuple):
    passage: int
    start: int
    end: int
    text: str
    stated: str = ""
    """What is parsed in its place, if it is a row of a table or a field."""
    cell: Cell | None = None
    holds: bool | None = None


class SentenceSplitter:
    def __init__(self, settings: PassageSettings) -> None:
        self._end = Regex(settings.sentence_end, "passages.sentence_end", ignore_case=False)
        either = "|".join(settings.abbreviations) or "(?!)"
        self._abbreviation = Regex(
            rf"(?<!\w)(?:{either})\Z", "passages.abbreviations", ignore_case=False
        )
        self._longest = settings.longest_sentence

    def split(self, text: str, passage: int = 0) -> Iterator[Sentence]:
        start = 0
        for end in self._ends(text):
            while start < end:
                stop = self._cut(text, start, end)
                piece = text[start:stop]
                if bare := piece.strip():
                    first = start + len(piece) - len(piece.lstrip())
                    yield Sentence(passage, first, first + len(bare), bare)
                start = stop

    def _ends_in_abbreviation(self, text: str) -> bool:
        before = text[-_LONGEST_ABBREVIATION - 1 : -1]
        return text.endswith(".") and bool(self._abbreviation.search(before))

    def _ends(self, text: str) -> Iterator[int]:
        start = 0
        while start + _PIECE < len(text):
            # The last end of a piece may be none, once what follows it is seen.
            ends = self._ends_in(text[start : start + _PIECE])[:-1] or [_PIECE]
            yield from (start + end for end in ends)
            start += max(ends[-1], 1)
        yield from (start + end for end in self._ends_in(text[start:]))
        yield len(text)

    def _ends_in(self, text: str) -> list[int]:
        def is_abbreviation(stop: int) -> bool:
            return self._ends_in_abbreviation(text[max(stop - _LONGEST_ABBREVIATION, 0) : stop + 1])

        return [each.end() for each in self._end.matches(text) if not is_abbreviation(each.start())]

    def _cut(self, text: str, start: int, end: int) -> int:
        if end - start <= self._longest:
            return end
        limit = start + self._longest
        return text.rfind(" ", start + self._longest // 2, limit) + 1 or limit


def is_closed(sentence: str) -> bool:
    return bool(_CLOSED.search(sentence[-8:]))
