"""A corpus of any format, told by its content."""

import io
import re
from collections.abc import Iterator

from ave.corpus.decoding import decoded, text_lines
from ave.corpus.delimited import read_rows
from ave.corpus.fields import CorpusRow, FieldNames, pair_from
from ave.corpus.json_lines import read_objects
from ave.corpus.opening import ZIP_START, ending_of, opened, source_name, unreadable
from ave.corpus.options import ReadOptions
from ave.corpus.records import Pair, Unanswered
from ave.errors import Fault, FileError, Place


def _head(stream: io.BufferedReader) -> bytes:
    """The first signs, the same in UTF-8, UTF-16 and the code pages."""
    return stream.peek(200).replace(b"\x00", b"").lstrip(b"\xef\xbb\xbf\xfe\xff \t\r\n")


def flat_rows(
    stream: io.BufferedReader, name: str, names: FieldNames, options: ReadOptions
) -> Iterator[CorpusRow]:
    if stream.peek(4).startswith(ZIP_START):
        from ave.corpus.workbook import read_workbook

        return read_workbook(stream, name, names, options)
    if re.match(rb"\{|\[\s*(?:[{\]]|\Z)", _head(stream)) or ending_of(name) in (".jsonl", ".json"):
        return read_objects(decoded(stream, options), Place(name, 1), names, options)
    return read_rows(text_lines(stream, name, options), name, names, options)


def read_pairs(source: str, options: ReadOptions) -> Iterator[Pair | Unanswered]:
    name = source_name(source)
    with opened(source) as stream:
        if re.match(rb"<!doctype html|<html", _head(stream), re.IGNORECASE):
            raise unreadable(name, "a web page")
        if _head(stream).startswith(b"<") or ending_of(name) == ".xml":
            from ave.corpus.ave_xml import read_xml

            items = read_xml(stream, name, options)
        else:
            rows = flat_rows(stream, name, FieldNames.of(options), options)
            items = (pair_from(row, options) for row in rows)
        has_noted = False
        for item in items:
            if not (item.question or has_noted):
                message = "there is no question here, so the answer is judged on its claims"
                hint = "if there is one, give it in every row, or name it: --column question=NAME"
                options.observer.warn(str(Fault(Place(name, item.line), message, hint)))
                has_noted = True
            yield item


def pairs_as_they_come(source: str, options: ReadOptions) -> Iterator[Pair | FileError]:
    """JSON Lines, each given as soon as it is whole. A bad one gives its fault."""
    name, names, most = source_name(source), FieldNames.of(options), options.limits.record
    with opened(source) as stream:
        text = decoded(stream, options)
        for number, line in enumerate(iter(lambda: text.readline(most + 1), ""), 1):
            place = Place(name, number)
            try:
                if len(line) > most:
                    while line and not line.endswith(("\n", "\r")):
                        line = text.readline(most)
                    raise options.too_long(place)
                rows = list(read_objects(io.StringIO(line), place, names, options))
                yield from [pair_from(row, options) for row in rows]
            except FileError as error:
                yield error
