"""Opening a corpus of any format."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain

from ave.corpus.delimited import read_rows
from ave.corpus.fields import FieldNames, pair_from
from ave.corpus.json_lines import read_objects
from ave.corpus.records import Pair, Reading, Unanswered
from ave.errors import AveError, Place

STANDARD_INPUT = "-"
_SPREADSHEET_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def source_name(source: str) -> str:
    return "standard input" if source == STANDARD_INPUT else source


@contextmanager
def opened(source: str) -> Iterator[io.BufferedReader]:
    try:
        file = sys.stdin.fileno() if source == STANDARD_INPUT else source
        stream = open(file, "rb")  # noqa: PTH123, SIM115 - it is closed below
    except OSError as error:
        raise AveError(f"{source}: {error.strerror}; check the path") from error
    with stream:
        if stream.peek(4).startswith(_SPREADSHEET_STARTS):
            raise AveError(f"{source}:1: this is a workbook or an archive; save it as CSV UTF-8")
        yield stream


def text_lines(stream: io.BufferedReader, name: str, reading: Reading) -> Iterator[str]:
    text = io.TextIOWrapper(stream, reading.encoding or "utf-8", "surrogateescape", newline="")
    return reading.lines(text, name)


def flat_rows(
    lines: Iterator[str], name: str, names: FieldNames
) -> Iterator[tuple[dict[str, str], Place]]:
    """The rows of JSON Lines, CSV or TSV, told apart by their content."""
    top = []
    for line in lines:
        top.append(line)
        if line.strip():
            break
    is_json = "".join(top).lstrip().startswith("{") or name.lower().endswith((".jsonl", ".json"))
    return (read_objects if is_json else read_rows)(chain(top, lines), name, names)


def read_pairs(source: str, reading: Reading) -> Iterator[Pair | Unanswered]:
    name = source_name(source)
    with opened(source) as stream:
        head = stream.peek(200).lstrip(b"\xef\xbb\xbf\xfe\xff\x00 \t\r\n")
        if head.startswith(b"<") or name.lower().endswith(".xml"):
            from ave.corpus.ave_xml import read_xml

            yield from read_xml(stream, name, reading)
        else:
            lines = text_lines(stream, name, reading)
            for row, place in flat_rows(lines, name, FieldNames(reading.columns)):
                yield pair_from(row, place, reading)
