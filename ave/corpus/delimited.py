"""CSV and TSV, as spreadsheets save them."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import TextIO

from ave.corpus.fields import FieldNames
from ave.errors import Fault, FileError, Place

_SEPARATORS = ",\t;|"
_MOST_TITLE_LINES = 30
_FORMULA = re.compile(r"'*\s*[=+\-@]|[\t\r]")
_TAB_QUOTED = re.compile(r' *"(?:[^"]|"")*+("?) *(?=\t|\r?\n?\Z)|[^\t]*')


def as_text(cell: str) -> str:
    """A cell that a spreadsheet would run as a formula gets an apostrophe."""
    return "'" + cell if _FORMULA.match(cell) else cell


def _unguarded(cell: str) -> str:
    return cell[1:] if cell[:1] == "'" and _FORMULA.match(cell, 1) else cell


def write_rows(stream: TextIO, rows: Iterable[Sequence[str | float]], separator: str = ",") -> None:
    # The default row ending is kept: with it, csv also quotes a lone carriage return.
    writer = csv.writer(stream, delimiter=separator)
    for row in rows:
        writer.writerow([as_text(cell) if isinstance(cell, str) else cell for cell in row])


def read_rows(
    lines: Iterator[str], name: str, names: FieldNames
) -> Iterator[tuple[dict[str, str], Place]]:
    csv.field_size_limit(2**31 - 1)  # limits.record bounds a line instead.
    top = list(islice(lines, _MOST_TITLE_LINES))
    skipped, separator, header = _find_header(top, names)
    names.check(header, Place(name, skipped + 1))
    fields = [names.field(cell) for cell in header]
    # Editors trim the empty cells that end a row, and a hypothesis is often left empty.
    needed = 1 + max(fields.index(field) for field in names.required if field != "hypothesis")
    rows = _rows(chain(top[skipped + 1 :], lines), separator, Place(name, skipped + 2))
    for cells, place in rows:
        if not any(map(str.strip, cells)) or [names.field(cell) for cell in cells] == fields:
            continue
        if len(cells) < needed or any(map(str.strip, cells[len(header) :])):
            message = f"this row has {len(cells)} cells and the header has {len(header)}"
            hint = f"give every cell, and put one that holds {separator!r} in double quotes"
            raise FileError(Fault(place, message, hint))
        row = zip(fields, cells, strict=False)
        yield {field: _unguarded(cell.strip()) for field, cell in row if field}, place


def _find_header(top: Sequence[str], names: FieldNames) -> tuple[int, str, list[str]]:
    """The first line, and the separator, that give the most known fields."""
    candidates = [
        (number, separator, next(csv.reader([line], delimiter=separator, skipinitialspace=True)))
        for number, line in enumerate(top)
        if line.strip()
        for separator in _SEPARATORS
    ]

    def merit(candidate: tuple[int, str, list[str]]) -> tuple[int, bool]:
        fields = set(map(names.field, candidate[2]))
        return len(fields.intersection(names.required)), len(candidate[2]) >= len(names.required)

    return max(candidates, key=merit, default=(0, ",", []))


def _rows(lines: Iterator[str], separator: str, first: Place) -> Iterator[tuple[list[str], Place]]:
    number = first.line
    for line in lines:
        place = Place(first.file, number)
        if separator == "\t" and _has_plain_quotes(line):
            cells, length = line.rstrip("\r\n").split("\t"), 1
        else:
            reader = csv.reader(
                chain([line], lines), delimiter=separator, strict=True, skipinitialspace=True
            )
            try:
                cells, length = next(reader), reader.line_num
            except csv.Error as error:
                message = "a quoted cell in this row is not closed, or goes on after its quote"
                hint = 'quote the whole cell, and double each " inside it'
                raise FileError(Fault(place, message, hint)) from error
        yield cells, place
        number += length


def _has_plain_quotes(line: str) -> bool:
    """TSV is often written with no quoting, so `"Hamlet" is a play` is just text."""
    return any(
        cell[1] is None and cell[0].lstrip(" ").startswith('"')
        for cell in _TAB_QUOTED.finditer(line)
    )
