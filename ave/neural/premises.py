"""The passages as the judge reads them: whole where they fit, and else the nearest parts first."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import regex

from ave.analysis.records import fold, one_line

# Tokenisers take a tab or a line break for a space, which would run cells and items together.
_BREAK = " |"
_ENDED = regex.compile(r"[\p{Terminal_Punctuation}|]\p{P}*$")
_RULER = regex.compile(r"[\s|:=-]*")
_HEADING, _LEAD_IN = regex.compile(r"#{1,6}(?= )"), regex.compile(r".{1,120}:")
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


class _Outline:
    """What governs the lines of a passage, as they come."""

    def __init__(self) -> None:
        self._headings: dict[int, int] = {}
        self._lead_in: tuple[int, ...] = ()
        self._header: tuple[int, ...] = ()
        self._has_led = False

    def above(self, line: str, place: int) -> tuple[int, ...]:
        if marks := _HEADING.match(line):
            higher = {level: at for level, at in self._headings.items() if level < len(marks[0])}
            self._headings, self._lead_in, self._header = higher | {len(marks[0]): place}, (), ()
            return tuple(higher.values())
        self._has_led = not _LEAD_IN.fullmatch(line)
        self._lead_in = self._lead_in if self._has_led else (place,)
        self._header = (self._header or (place,)) if "|" in line else ()
        return *self._headings.values(), *self._lead_in, *self._header

    def end_block(self) -> None:
        self._header, self._lead_in = (), () if self._has_led else self._lead_in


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
        first, outline = len(self._units), _Outline()
        for given in passage.splitlines():
            if not given.strip():
                outline.end_block()
            elif not _RULER.fullmatch(given):
                line = one_line(given.strip(" ").replace("\t", f"{_BREAK} "))
                above = outline.above(line, len(self._units))
                ended = line if _ENDED.search(line[-8:]) else line + _BREAK
                self._units += [_Unit(text, size, above) for text, size in self._pieces(ended)]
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
