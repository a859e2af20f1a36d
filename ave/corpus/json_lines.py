"""JSON: one object for each pair, on a line of its own or in an array."""

import json
import re
from collections.abc import Collection, Iterable, Iterator
from typing import Any, TextIO

from ave.corpus.conversations import unfolded
from ave.corpus.decoding import UNDECODED, undecodable
from ave.corpus.fields import REQUIRED, CorpusRow, FieldNames, Number, nothing_to_keep
from ave.corpus.options import ReadOptions
from ave.errors import Fault, FileError, Place

_BLOCK = 1 << 16
_BETWEEN = re.compile(r"[\s,\ufeff]*")
_SHAPE = 'write one {"question": …, "answer": …, "text": …} for each answer'


class _Object(dict[str, Any]):
    """It keeps every entry, so that a field which stands twice is seen."""

    def __init__(self, entries: list[tuple[str, Any]]) -> None:
        super().__init__(entries)
        self._entries = entries

    def items(self) -> Any:
        return self._entries


DECODER = json.JSONDecoder(
    object_pairs_hook=_Object,
    parse_int=Number,
    parse_float=Number,
    parse_constant=lambda _: None,
    strict=False,
)


def read_objects(
    text: TextIO, start: Place, names: FieldNames, options: ReadOptions
) -> Iterator[CorpusRow]:
    unseen, keys = set(() if names.keep_all else names.keep), []
    objects = _Objects(text, start, options)
    for row, place in (row for each in objects for row in [*_wrapped(*each, names)] or [each]):
        entries = names.entries(row)
        keys = [key for key, _ in entries]
        unseen -= {key for key, at in names.kept_positions(keys).items() if at is not None}
        yield names.read(entries, place)
    if unseen and keys:
        raise nothing_to_keep(min(unseen), keys, Place(start.file))


def _wrapped(outer: _Object, place: Place, names: FieldNames) -> Iterator[tuple[_Object, Place]]:
    """The rows of an export that lists them in one object, as under `testCases`."""

    def fields(row: _Object) -> Collection[str]:
        entries = names.entries(row)
        found = names.positions([key for key, _ in entries])
        if "question" in found and isinstance(asked := entries[found.pop("question")][1], list):
            return (found.keys() | unfolded(asked).keys()) & set(REQUIRED)
        return names.positions([key for key, _ in entries]).keys() & REQUIRED

    for key, value in () if fields(outer) else outer.items():
        if isinstance(value, _Object):
            yield from _wrapped(value, place, names)
        elif isinstance(value, list):
            rows = [each for each in value if isinstance(each, _Object)]
            if any("answer" in fields(row) for row in rows):
                for number, row in enumerate(rows, 1):
                    yield row, Place(f"{place.file} ({key}, item {number})", place.line)


class _Objects:
    """The file's objects, one at a time, however they are spread over lines."""

    def __init__(self, text: TextIO, start: Place, options: ReadOptions) -> None:
        self._text, self._name, self._options = text, start.file, options
        self._buffer, self._at, self._line = "", 0, start.line

    def __iter__(self) -> Iterator[tuple[_Object, Place]]:
        is_in_array = False
        while sign := self._next_sign():
            place = Place(self._name, self._line)
            if sign == ("]" if is_in_array else "["):
                is_in_array = not is_in_array
                self._advance(self._at + 1)
            elif sign == "{":
                yield self._object(place), place
            else:
                raise FileError(Fault(place, "this line is not a JSON object", _SHAPE))
        if is_in_array:
            place = Place(self._name, self._line)
            raise FileError(Fault(place, "the array has no closing ]", "is the file cut short?"))

    def _advance(self, end: int) -> None:
        self._line += self._lines_to(end)
        self._at = end

    def _lines_to(self, end: int) -> int:
        ends = (self._buffer.count(sign, self._at, end) for sign in "\n\r")
        return next(filter(None, ends), 0)

    def _read_more(self) -> bool:
        self._buffer, self._at = self._buffer[self._at :], 0
        try:
            block = self._text.read(max(_BLOCK, len(self._buffer)))
            if block.endswith("\r"):
                block += self._text.read(1)
        except UnicodeError as error:
            raise undecodable(Place(self._name, self._line), self._options) from error
        self._buffer += block
        if bad := UNDECODED.search(self._buffer):
            line = self._line + self._lines_to(bad.start())
            raise undecodable(Place(self._name, line), self._options, bad[0])
        return bool(block)

    def _next_sign(self) -> str:
        while True:
            self._advance(_BETWEEN.match(self._buffer, self._at).end())  # type: ignore[union-attr]
            if self._at < len(self._buffer) or not self._read_more():
                return self._buffer[self._at : self._at + 1]

    def _object(self, place: Place) -> Any:
        while True:
            try:
                entries, end = DECODER.raw_decode(self._buffer, self._at)
            except RecursionError as error:
                raise FileError(Fault(place, "this object is nested too deeply", _SHAPE)) from error
            except json.JSONDecodeError as error:
                may_go_on = "Unterminated" in error.msg or len(self._buffer) - error.pos < 10
                if may_go_on and len(self._buffer) - self._at > self._options.limits.record:
                    raise self._options.too_long(place) from error
                line = self._line + self._lines_to(error.pos)
                if may_go_on and self._read_more():
                    continue
                problem = error.msg.removesuffix(" starting at")
                problem += f" on line {line}" if line > place.line else ""
                message = f"this line is not a JSON object ({problem})"
                raise FileError(Fault(place, message, _SHAPE)) from error
            if end - self._at > self._options.limits.record:
                raise self._options.too_long(place)
            self._advance(end)
            return entries


def json_line(value: Any) -> str:
    """Readable in any script, but with no character that some reader takes for a line end."""
    line = json.dumps(value, ensure_ascii=False)
    for character in "\x85\u2028\u2029":
        line = line.replace(character, f"\\u{ord(character):04x}")
    return line + "\n"


def write_array(stream: TextIO, values: Iterable[Any]) -> None:
    stream.write("[")
    for number, value in enumerate(values):
        stream.write((",\n" if number else "\n") + json_line(value).rstrip("\n"))
    stream.write("\n]\n")
