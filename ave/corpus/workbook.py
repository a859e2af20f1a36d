"""Excel workbooks (.xlsx), read and written one row at a time."""

import datetime
import io
import re
import shutil
import tempfile
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import IO, Any

from ave.corpus.fields import REQUIRED, CorpusRow, FieldNames
from ave.corpus.nested import storable
from ave.corpus.number_format import formatted
from ave.corpus.opening import unreadable
from ave.corpus.options import ReadOptions
from ave.corpus.table import MOST_TITLE_ROWS, Header, merit
from ave.errors import AveError, Fault, FileError, Place

_MOST_ROWS = 1_048_576
_LONGEST_CELL = 32_767  # In UTF-16 units, of which a character may take two.
_PIECE = 16_000
_CONTINUED = "continued"
_GOES_ON = re.compile(rf" \[{_CONTINUED} (\d+)\]\Z")
_MOST_COMPRESSION = 300
_OTHER_ZIPS = {
    "word/document.xml": "a Word document",
    "xl/workbook.bin": "a binary workbook (.xlsb)",
    "content.xml": "an OpenDocument file",
    "Index/Document.iwa": "a Numbers or Pages file",
}


def read_workbook(
    stream: io.BufferedReader, name: str, names: FieldNames, options: ReadOptions
) -> Iterator[CorpusRow]:
    from openpyxl.reader.excel import ExcelReader

    with tempfile.TemporaryFile() as copy:  # A zip is read from its end, and a pipe has none.
        shutil.copyfileobj(stream, copy)
        try:
            _check_archive(copy, name, options)
            with warnings.catch_warnings(action="ignore"):  # They are about styles.
                reader = ExcelReader(copy, read_only=True, data_only=True)
                reader.read()
            yield from _rows(reader, name, names, options)
        except (AveError, MemoryError):
            raise
        except Exception as error:  # openpyxl has no error of its own for a damaged file.
            hint = "open it in a spreadsheet and save it again"
            raise AveError(f"{name}: this workbook is damaged or cut short; {hint}") from error


def _check_archive(file: IO[bytes], name: str, options: ReadOptions) -> None:
    with zipfile.ZipFile(file) as archive:
        parts = {part.filename: part for part in archive.infolist()}
    if "xl/workbook.xml" not in parts:
        known = (what for part, what in _OTHER_ZIPS.items() if part in parts)
        raise unreadable(name, next(known, "a zip archive"))
    for part in parts.values():
        if part.file_size > max(options.limits.record, _MOST_COMPRESSION * part.compress_size):
            message = f"a part of it unpacks to {part.file_size} bytes, past limits.record"
            raise FileError(Fault(Place(name), message, "save it as CSV, or raise the limit"))


def _rows(reader: Any, name: str, names: FieldNames, options: ReadOptions) -> Iterator[CorpusRow]:
    book = reader.wb
    sheet, start = _sheet_with_header(book, name, names, options)
    rests = {}
    if _CONTINUED in book.sheetnames:
        pieces = (list(map(_shown, row)) for row in book[_CONTINUED].iter_rows())
        rests = {row[0]: "".join(row[1:]) for row in pieces if row}
    rows = islice(enumerate(chain(sheet.iter_rows(), [()]), 1), start, None)
    header = Header(list(map(_shown, next(rows)[1])), names, Place(name, start + 1))
    marks = {header.positions.get(field): options.decimal_mark for field in REQUIRED}
    merged: defaultdict[int, dict[int, int]] = defaultdict(dict)
    for is_formula, area in _merges_and_unsaved_formulas(reader, sheet.title):
        if area.min_row > start + 1 and area.min_col - 1 in header.used:
            if is_formula:
                message = f"the formula in cell {area.coord} has no saved value"
                hint = "open the file in a spreadsheet, recalculate it and save it"
                raise FileError(Fault(Place(name, area.min_row), message, hint))
            merged[area.min_row][area.min_col - 1] = area.max_row
    has_noted, label = False, header.positions.get("label")
    held: dict[int, tuple[int, str]] = {}
    for number, row in rows:
        place = Place(name, number)
        cells = [_shown(c, marks.get(at, "."), is_label=at == label) for at, c in enumerate(row)]
        cells = [_GOES_ON.sub(lambda end: rests.get(end[1], end[0]), each) for each in cells]
        cells += [""] * (header.width - len(cells))
        held |= {at: (last, cells[at]) for at, last in merged.get(number, {}).items()}
        if sum(map(len, cells)) > options.limits.record:
            raise options.too_long(place)
        if header.holds_no_pair(cells):
            continue
        for at, (last, cell) in held.items():
            cells[at] = cell if number <= last else cells[at]
        for at in header.positions.values():
            if not has_noted and at < len(row) and (problem := _lost_wording(row[at], cells[at])):
                hint = "format the column as Text, and type it again"
                options.observer.warn(str(Fault(place, problem, hint)))
                has_noted = True
        yield header.row(cells, place)


def _merges_and_unsaved_formulas(reader: Any, title: str) -> Iterator[tuple[bool, Any]]:
    """Whether each is a formula, and where. openpyxl shows neither when it reads row by row."""
    from lxml import etree
    from openpyxl.worksheet.cell_range import CellRange

    # XlsxWriter saves 0 for every formula, and asks the spreadsheet to calculate them.
    is_stale = b'fullCalcOnLoad="1"' in reader.archive.read("xl/workbook.xml")
    [part] = (link.target for sheet, link in reader.parser.find_sheets() if sheet.name == title)
    tags = "{*}row", "{*}mergeCell"
    for _, element in etree.iterparse(reader.archive.open(part), tag=tags, resolve_entities=False):
        if area := element.get("ref"):
            yield False, CellRange(area)
        for cell in (formula.getparent() for formula in element.iter("{*}f")):
            value = cell.findtext("{*}v")
            if (not value and cell.get("t") != "str") or (value == "0" and is_stale):
                yield True, CellRange(cell.get("r"))
        element.clear()


def _sheet_with_header(
    book: Any, name: str, names: FieldNames, options: ReadOptions
) -> tuple[Any, int]:
    """The first sheet whose header is best, and how many rows stand above that."""
    found = []
    for sheet in sorted(book.worksheets, key=lambda sheet: sheet.sheet_state != "visible"):
        sheet.reset_dimensions()  # Some programs state them wrongly.
        top = islice(sheet.iter_rows(), MOST_TITLE_ROWS)
        merits = [merit(list(map(_shown, row)), names) for row in top] or [(0, False)]
        found.append((max(merits), sheet, merits.index(max(merits))))
    best, sheet, start = max(found, key=lambda each: each[0])
    for worth, other, _ in found:
        if other is not sheet and worth == best and best[0] > 1:
            options.observer.warn(
                f'{name}: only the sheet "{sheet.title}" is read; '
                f'save "{other.title}" as a file of its own to read it too'
            )
    return sheet, start


def _shown(cell: Any, decimal_mark: str = ".", *, is_label: bool = False) -> str:
    from openpyxl.utils.escape import unescape

    value = cell.value
    if value is None or isinstance(value, str):
        return storable(unescape(value or ""))
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    if isinstance(value, int | float):
        return formatted(value, "General" if is_label else cell.number_format, decimal_mark)
    return str(value)


def _lost_wording(cell: Any, shown: str) -> str:
    if cell.data_type == "e":
        return f"a cell holds the error {shown}"
    if isinstance(cell.value, datetime.date | datetime.time):
        return f"the spreadsheet has made a date or a time of a cell, which is read as {shown}"
    return ""


def write_workbook(stream: IO[bytes], rows: Iterable[Sequence[str | float | None]]) -> None:
    """The first row is the header. A string is never made a number, a date, a link or a formula."""
    import xlsxwriter

    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as packed:
        options = {"constant_memory": True, "tmpdir": folder, "use_zip64": True}
        try:
            with xlsxwriter.Workbook(packed, options) as book:
                # A fixed date, so that the same verdicts give the same bytes.
                book.set_properties({"created": datetime.datetime(2000, 1, 1)})
                _Sheets(book).fill(rows)
        except xlsxwriter.exceptions.FileCreateError as error:
            raise error.args[0] from error
        packed.seek(0)
        shutil.copyfileobj(packed, stream)


class _Sheets:
    """The rows, and a second sheet for the rest of each text that is too long for a cell."""

    def __init__(self, book: Any) -> None:
        self._book, self._sheet = book, book.add_worksheet("answers")
        self._text = book.add_format({"num_format": "@"})
        self._continued = 0

    def fill(self, rows: Iterable[Sequence[str | float | None]]) -> None:
        sheet, rows = self._sheet, iter(rows)
        header, number = next(rows), 0
        bold = self._book.add_format({"num_format": "@", "bold": True})
        for column, title in enumerate(map(str, header)):
            is_short = title.endswith("_id") or title in ("label", "score", "gold", "lang")
            sheet.set_column(column, column, 13 if is_short else 40, self._text)
            sheet.write_string(0, column, title, bold)
        for number, row in enumerate(rows, 1):
            if number == _MOST_ROWS:
                raise AveError(f"a workbook holds {_MOST_ROWS - 1} rows; write CSV or JSON Lines")
            for column, cell in enumerate(row):
                if isinstance(cell, str):
                    self._write(sheet, number, column, self._fitted(cell))
                elif cell is not None:
                    sheet.write_number(number, column, cell, self._book.formats[0])
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, number, len(header) - 1)

    def _fitted(self, text: str) -> str:
        if len(text.encode("utf-16-le")) <= 2 * _LONGEST_CELL and not _GOES_ON.search(text):
            return text
        book, row = self._book, self._continued
        sheet = book.get_worksheet_by_name(_CONTINUED) or book.add_worksheet(_CONTINUED)
        self._continued += 1
        pieces = [text[start : start + _PIECE] for start in range(0, len(text), _PIECE)]
        for column, piece in enumerate([str(self._continued), *pieces[1:]]):
            self._write(sheet, row, column, piece)
        return f"{pieces[0]} [{_CONTINUED} {self._continued}]"

    def _write(self, sheet: Any, row: int, column: int, text: str) -> None:
        if text.startswith("<r>") and text.endswith("</r>"):
            # XlsxWriter would take this for its own XML, and write it unescaped.
            sheet.write_rich_string(row, column, "<", "r", text[2:], self._text)
        elif text:
            sheet.write_string(row, column, text, self._text)
