"""CSV and TSV, as spreadsheets save them and as people type them."""

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import TextIO

from ave.corpus.fields import REQUIRED, CorpusRow, FieldNames
from ave.corpus.options import ReadOptions
from ave.corpus.table import MOST_TITLE_ROWS, UNSEEN, Header, merit
from ave.errors import Fault, FileError, Place, shortened

_SEPARATORS = ",\t;|"
_FORMULA = re.compile(r"'*\s*[=+\-@]|'*[\t\r]")
_QUOTING = 'quote the whole cell, and double each " inside it'


def as_text(cell: str) -> str:
    """A cell that a spreadsheet would run as a formula gets an apostrophe."""
    cell = cell.replace("\0", UNSEEN)
    return "'" + cell if _FORMULA.match(cell) else cell


def _unguarded(cell: str) -> str:
    return cell[1:] if cell[:1] == "'" and _FORMULA.match(cell, 1) else cell


def write_rows(
    stream: TextIO, rows: Iterable[Sequence[str | float | None]], separator: str = ","
) -> None:
    # The default row ending is kept: with it, csv also quotes a lone carriage return.
    writer = csv.writer(stream, delimiter=separator)
    for row in rows:
        writer.writerow([as_text(cell) if isinstance(cell, str) else cell for cell in row])


def read_rows(
    lines: Iterator[str], name: str, names: FieldNames, options: ReadOptions
) -> Iterator[CorpusRow]:
    csv.field_size_limit(2**31 - 1)  # limits.record bounds a row instead.
    return iter(_Table(lines, name, names, options))


def _header_candidates(top: Sequence[str]) -> Iterator[tuple[list[str], str, int, int]]:
    """Cells, separator, and the lines that they start and end on."""
    for start, line in enumerate(top):
        for separator in _SEPARATORS if line.strip() else "":
            reader = csv.reader(top[start:], delimiter=separator, skipinitialspace=True)
            yield next(reader), separator, start, start + reader.line_num


class _Table:
    def __init__(
        self, lines: Iterator[str], name: str, names: FieldNames, options: ReadOptions
    ) -> None:
        top = list(islice(lines, MOST_TITLE_ROWS))
        if not any(map(str.strip, top)):
            raise FileError(Fault(Place(name), "there is nothing in it", "is it the right file?"))
        cells, self._separator, start, end = max(
            _header_candidates(top), key=lambda each: merit(each[0], names)
        )
        self._header = Header(cells, names, Place(name, start + 1))
        self._is_spaced = f"{self._separator} " in top[start]
        self._waiting, self._lines = deque(top[end:]), lines
        self._place, self._options = Place(name, end + 1), options
        self._noted: set[str] = set()

    def __iter__(self) -> Iterator[CorpusRow]:
        header = self._header
        while line := self._next_line():
            taken = [line]
            cells = self._cells(taken)
            if not header.holds_no_pair(cells):
                if not self._fits(cells):
                    message = f"this row has {len(cells)} cells and the header has {header.width}"
                    hint = f"give every cell, and put one that holds {self._separator!r} in quotes"
                    raise FileError(Fault(self._place, message, hint))
                self._note_overflow(cells, line)
                yield header.row(list(map(_unguarded, cells)), self._place)
            self._place = Place(self._place.file, self._place.line + len(taken))

    def _next_line(self) -> str | None:
        line = self._waiting.popleft() if self._waiting else next(self._lines, None)
        return "\n" if line == "" else line

    def _fits(self, cells: Sequence[str]) -> bool:
        header = self._header
        return len(cells) >= header.least_width and not any(map(str.strip, cells[header.width :]))

    def _split(self, line: str) -> list[str]:
        return line.rstrip("\r\n").split(self._separator)

    def _cells(self, taken: list[str]) -> list[str]:
        """The row that starts with the line in `taken`, which ends up with all of its lines."""
        quoted, plain = self._quoted(taken), self._split(taken[0])
        is_too_long = sum(map(len, taken)) > self._options.limits.record
        swallows = quoted is not None and self._swallows_rows(quoted, taken)
        # TSV is often written with no quoting, so that a " is just a part of the text.
        may_be_plain = self._separator == "\t" and self._fits(plain)
        is_merged = quoted is not None and len(quoted) < len(plain) == self._header.width
        if may_be_plain and (quoted is None or swallows or is_merged):
            self._waiting.extendleft(reversed(taken[1:]))
            del taken[1:]
            return plain
        if is_too_long:
            raise self._options.too_long(self._place)
        if quoted is None:
            message = "a quoted cell in this row is not closed, or goes on after its quote"
            raise FileError(Fault(self._place, message, _QUOTING))
        if swallows:
            last = self._place.line + len(taken) - 1
            self._note(f"a quoted cell runs on to line {last}, over what look like rows", _QUOTING)
        return quoted

    def _quoted(self, taken: list[str]) -> list[str] | None:
        def lines() -> Iterator[str]:
            yield taken[0]
            room = self._options.limits.record - len(taken[0])
            while line := self._next_line():
                taken.append(line)
                if (room := room - len(line)) < 0:
                    return
                yield line

        reader = csv.reader(lines(), delimiter=self._separator, strict=True, skipinitialspace=True)
        try:
            return next(reader)
        except csv.Error:
            return None

    def _swallows_rows(self, cells: Sequence[str], lines: Sequence[str]) -> bool:
        """Whether each line of a row is a row by itself, as after a quote that was left open."""
        if len(lines) == 1:
            return False
        rows = [self._split(line) for line in lines if line.strip()]
        if self._separator == "\t":
            return any("\t" in cell for cell in cells) and all(map(self._fits, rows))
        # In running text, a space follows a comma.
        is_tight = all(len(row) > 1 and row[1][:1] != " " for row in rows) or self._is_spaced
        return is_tight and all(len(row) == self._header.width for row in rows)

    def _note_overflow(self, cells: Sequence[str], line: str) -> None:
        """A cell with an unquoted comma pushes its end into a column that nothing reads."""
        positions, separator = self._header.positions, self._separator
        if self._is_spaced or separator == "\t":
            return
        for at in (positions[field] for field in REQUIRED if field in positions):
            spare = (each for each in range(at + 1, len(cells)) if each not in positions.values())
            if not any(cells[each] for each in spare) or not (cells[at] and cells[at + 1]):
                continue
            end, rest = cells[at][-20:], cells[at + 1][:20]
            is_number = end[-1].isdigit() and re.match(r"\d{3} ", rest)
            if f"{end}{separator}{'' if is_number else ' '}{rest}" in line:
                message = f'a cell ends at "{end}", but seems to go on with "{shortened(rest, 19)}"'
                self._note(message, f"put a cell that holds {separator!r} in quotes")

    def _note(self, message: str, hint: str) -> None:
        if hint not in self._noted:
            self._noted.add(hint)
            self._options.observer.warn(str(Fault(self._place, message, hint)))
