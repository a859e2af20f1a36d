"""A string that knows, through every edit, where its characters stood in the answer."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from Levenshtein import opcodes

Span = tuple[int, int]


@dataclass(frozen=True)
class Traced:
    text: str
    places: Sequence[int]

    def __getitem__(self, part: slice) -> "Traced":
        return Traced(self.text[part], self.places[part])

    @property
    def span(self) -> Span:
        start = len(self.text) - len(self.text.lstrip())
        return self.places[start], self.places[len(self.text.rstrip()) - 1] + 1

    def without(self, spans: Iterable[Span]) -> "Traced":
        """A space stays before a bracket, such as that of a link's target."""
        text, places = list(self.text), list(self.places)
        for start, end in sorted(spans, reverse=True):
            sides = self.text[start - 1 : start] + self.text[end : end + 1]
            gap = start < end and sides[:1].isalnum() and sides[1:] == "("
            text[start:end], places[start:end] = " " * gap, places[start : start + gap]
        return Traced("".join(text), places)

    def rewritten(self, text: str) -> "Traced":
        last = len(self.places) - 1
        places = [
            self.places[min(start + step, max(end - 1, start), last)]
            for _, start, end, new_start, new_end in opcodes(self.text, text)
            for step in range(new_end - new_start)
        ]
        return Traced(text, places)
