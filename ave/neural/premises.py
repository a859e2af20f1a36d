"""The passages as the judge reads them: whole where they fit, and else the nearest parts first."""

import math
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import regex

from ave.analysis.documents.blocks import blocks_of
from ave.analysis.documents.layout import laid_out
from ave.analysis.documents.records import Block, Role
from ave.analysis.records import fold, one_line
from ave.analysis.typography import with_formulas_read

# Tokenisers take a tab or a line break for a space, which would run cells and items together.
_BREAK = " |"
_ENDED = regex.compile(r"[\p{Terminal_Punctuation}|]\p{P}*$")
_RULER = regex.compile(r"[\s|:=-]*")
_SENTENCE_END = regex.compile(r"(?<=\p{Sentence_Terminal}) |(?<=[。！？])")
# A passage that is too long for a window is cut into parts of which a window holds this many.
_PARTS_IN_A_WINDOW = 4
# A word that the window has already still counts this much.
_REPEATED = 0.2
_CANDIDATES = 60


class _Unit(NamedTuple):
    """A line, or a sentence of a long line."""

    text: str
    size: int
    """In tokens."""
    above: tuple[int, ...]
    """The places of its headings, its lead-in and its table's header, which go wherever it goes."""


class Premises:
    def __init__(self, passages: Sequence[str], encoded: Callable[[str], Any], room: int) -> None:
        """`room` is the most tokens that a window can have."""
        self._encoded, self._longest = encoded, max(room // _PARTS_IN_A_WINDOW, 1)
        self._units: list[_Unit] = []
        self._passages = [self._added(each) for each in passages]
        self._words: dict[range, frozenset[int]] = {}

    def nearest(self, said: str, room: int, most: int) -> list[str]:
        """At most `most` texts of `room` tokens. The first is the nearest to what is said."""
        if self._size(every := range(len(self._units))) <= room:
            return [self._text(every)]
        asked = self._words_of(said)
        left = {part: self._words_in(part) & asked for part in self._parts(room)}
        counts = Counter(word for words in left.values() for word in words)
        rarity = {word: math.log(1 + len(left) / count) for word, count in counts.items()}
        texts: list[str] = []
        while left and len(texts) < most:
            texts.append(self._text(sorted(self._filled(left, dict(rarity), room))))
        return texts

    def _filled(
        self, left: dict[range, frozenset[int]], weights: dict[int, float], room: int
    ) -> set[int]:
        """One window's units. Its parts are taken out of `left`."""

        def gain(part: range) -> float:
            return math.fsum(weights[word] for word in left[part])

        chosen: set[int] = set()
        waiting = sorted(left, key=gain, reverse=True)[:_CANDIDATES]
        while waiting:
            waiting.remove(best := max(waiting, key=gain))
            wider = chosen.union(best, *(self._units[at].above for at in best))
            if not chosen or self._size(sorted(wider)) <= room:
                chosen = wider
                for word in left.pop(best):
                    weights[word] *= _REPEATED
        return chosen

    def _parts(self, room: int) -> Iterator[range]:
        for passage in self._passages:
            start, size = passage.start, 0
            for at in passage if self._size(passage) > room else ():
                if size and size + self._units[at].size > self._longest:
                    yield range(start, at)
                    start, size = at, 0
                size += self._units[at].size
            yield range(start, passage.stop)

    def _added(self, passage: str) -> range:
        first, text, start = len(self._units), laid_out(passage), 0
        blocks, starts = blocks_of(text), list[int]()
        for given in text.splitlines(keepends=True):
            if not _RULER.fullmatch(given):
                at = bisect_left(blocks, start + len(given), key=lambda block: block.start) - 1
                block = blocks[at] if blocks else Block(Role.PROSE, 0, 0)
                spans = [*block.headings, *filter(None, [block.lead_in])]
                header = [each.table for each in block.cells[:1] if each.table < start]
                above = tuple(
                    first + bisect_left(starts, starts[bisect_right(starts, offset) - 1])
                    for offset in (*(each[0] for each in spans), *header)
                    if starts
                )
                line = one_line(with_formulas_read(given).strip(" ").replace("\t", f"{_BREAK} "))
                ended = line if _ENDED.search(line[-8:]) else line + _BREAK
                own = [_Unit(piece, size, above) for piece, size in self._pieces(ended)]
                self._units += own
                starts += [start] * len(own)
            start += len(given)
        return range(first, len(self._units))

    def _pieces(self, line: str) -> Iterator[tuple[str, int]]:
        if (size := len(self._encoded(line))) <= self._longest:
            yield line, size
            return
        for sentence in filter(None, _SENTENCE_END.split(line)):
            spans = self._encoded(sentence).offsets
            for at in range(0, len(spans), self._longest):
                own = spans[at : at + self._longest]
                yield sentence[own[0][0] : own[-1][1]].strip(), len(own)

    def _size(self, places: Sequence[int]) -> int:
        return sum(self._units[at].size for at in places)

    def _text(self, places: Sequence[int]) -> str:
        return " ".join(self._units[at].text for at in places)

    def _words_in(self, part: range) -> frozenset[int]:
        if part not in self._words:
            self._words[part] = self._words_of(self._text(part))
        return self._words[part]

    def _words_of(self, text: str) -> frozenset[int]:
        return frozenset(self._encoded(fold(text)).ids)
