"""A cell is matched by its row and its column, however the claim is worded."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ave.alignment.cases import Clue
from ave.alignment.parts import Difference, Part, Rule, Sort, Span
from ave.analysis.documents.records import Cell
from ave.analysis.records import positions_of, spans_of
from ave.evidence.pair import AnalysedPair, Placed
from ave.language.knowledge import Knowledge


class _Cell(NamedTuple):
    placed: Placed
    row: set[int]
    column: set[int]
    value: set[int]
    """The positions of their content words."""

    @property
    def table(self) -> tuple[int, int]:
        return self.placed.passage, self.placed.cell.table if self.placed.cell else 0

    @property
    def line(self) -> tuple[tuple[int, int], str]:
        return self.table, self.placed.cell.row if self.placed.cell else ""

    @property
    def name(self) -> str:
        return self.placed.cell.name if self.placed.cell else ""


class Cells:
    def __init__(
        self, pair: AnalysedPair, parts: Sequence[Part], asked: Sequence[Clue], known: Knowledge
    ) -> None:
        self._pair, self._parts, self._known = pair, parts, known
        self._cells = [self._cell(each) for each in pair.placed if each.cell]
        is_said = pair.hypothesis.is_statement
        said = {at for part in parts if is_said or not part.is_answer for at in part.matches}
        self.meant = self._named(said) or self._named(said.union(*(e.matches for e in asked)))
        """Those that the claim, or else its question, speaks of."""
        self._looked_up = [each for each in parts if each.is_new and each.matches]
        values = [each for each in parts if each.is_asked and each.value and each.matches]
        if values and not self.meant:  # The answer names the row: "Which plan costs $9?"
            self.meant = self._named({at for part in parts for at in part.matches})
            self._looked_up = values

    def differences(self) -> Iterator[Difference]:
        rows = {each.line for each in self.meant}
        flags = [each for each in self.meant if each.placed.holds is not None]
        for each in flags if len(flags) == 1 or not self._is_negative else ():
            if each.placed.holds == self._is_negative and (part := self._part_in(each.column)):
                yield Difference(Rule.CELL, part.span, each.placed[:2], case=each.name)
        tables = {table for table, _ in rows}
        inside = {at for each in self.meant for at in self._positions(each.placed[:2])}
        in_any = {at for each in self._cells for at in self._positions(each.placed[:2])}
        new = self._looked_up
        for part in new if len(rows) == 1 and not flags else ():
            others = [e for e in self._cells if e.table in tables and e.value & {*part.matches}]
            if not (others and inside.isdisjoint(part.matches) and in_any >= {*part.matches}):
                continue
            # A claim that says more may speak of further columns, under other names.
            is_beside = any(each.line in rows for each in others)
            if len(new) < 2 or not (is_beside or part.sort is Sort.WORD):
                column = others[0].placed.cell and others[0].placed.cell.column
                own = min(self.meant, key=lambda e: column not in (e.placed.cell or ()))
                place = self._span(own.value) or own.placed[:2]
                yield Difference(Rule.CELL, part.span, place, True, own.name, others[0].name)

    def bearing_out(self) -> list[Part]:
        """All the parts, if cells that the claim speaks of have what it adds."""
        inside = {at for each in self.meant for at in self._positions(each.placed[:2])}
        is_there = all(inside & {*e.matches} for e in self._parts if e.is_new and self._weighs(e))
        flags = [each.placed.holds for each in self.meant if each.placed.holds is not None]
        values = {at for each in self.meant for at in each.value}
        has_value = not self._is_negative and any(values & {*e.matches} for e in self._parts)
        agrees = self._is_negative not in flags if flags else has_value
        is_one = len({each.name for each in self.meant}) == len({e.placed.cell for e in self.meant})
        # "Fri: open Mel, close Jo" has cases of its own.
        listed = {
            at
            for e in self.meant
            if e.placed.cell and ", " in e.placed.cell.value
            for at in e.value
        }
        is_one &= not any(listed & {*e.matches} for e in self._parts if e.is_asked)
        return list(self._parts) if inside and is_one and is_there and agrees else []

    @property
    def _is_negative(self) -> bool:
        return bool(self._known.polarity.negations(self._pair.hypothesis_parse.words))

    def _weighs(self, part: Part) -> bool:
        """A cell has no verb."""
        return not self._known.is_verb(part.words[-1])

    def _named(self, said: set[int]) -> list[_Cell]:
        rows = {each.line for each in self._cells if each.row}
        named = [e for e in self._cells if e.row <= said or (len(rows) < 2 and not e.row & said)]
        # "Pro Max" is not also "Pro".
        longest = max((len(each.row & said) for each in named), default=0)
        named = [e for e in named if len(e.row & said) == longest or e.placed.holds is not None]
        whole = [each for each in named if each.column and each.column <= said]
        some = [each for each in named if each.column & said and each.placed.holds is None]
        return whole or some or [e for e in named if e.row & said and e.placed.holds is None]

    def _cell(self, placed: Placed) -> _Cell:
        parse = self._pair.text_parse
        words = [word for word in parse.within(*placed[:2]) if self._known.importance(word)]
        cell = placed.cell or Cell("", "", "")
        row, column, value = (
            {word.position for word in words if spans_of(word.text, each.replace("_", " "))}
            for each in (cell.row, f"{cell.group} {cell.column}", cell.value)
        )
        return _Cell(placed, row, column - row, value - row - column)

    def _positions(self, span: Span) -> range:
        return positions_of(self._pair.text_parse.within(*span))

    def _span(self, positions: set[int]) -> Span | None:
        words = self._pair.text_parse.words
        return (words[min(positions)].start, words[max(positions)].end) if positions else None

    def _part_in(self, positions: set[int]) -> Part | None:
        return next((each for each in self._parts if positions & {*each.matches}), None)
