"""Tables, `key: value` lines and JSON, as cells that know their row and their column."""

import json
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, zip_longest
from typing import Any

import regex

from ave.analysis.documents.records import Block, Cell, Role

_LINE = regex.compile(r"(?m)^[^\r\n]*+(?=\r?$)")
_FENCE, _RULER = regex.compile(r"\s*+(?:```|~~~)"), regex.compile(r"[\s|:]*+-[\s|:-]*+")
_BAR = regex.compile(r"(?<!\\)\|")
_FIELD = regex.compile(
    r"([-*•] ++| *+)\**+(\p{L}(?:[^\s:.!?,*]*+ ?){1,4})\**+:\**+ +((?:\S++ ?){1,8}?)(?<![.:])\s*"
)
_INDENTED = regex.compile(r"\s*(?:\W|\w\w?[.)])?\t")
_STRING = r'"(?:[^"\\]|\\.)*+"'
_JSON_VALUE = regex.compile(rf"(?:{_STRING}\s*:\s*)?+(?:{_STRING}|[-\w.+]++|([\[{{]))")
_BARS, _FIELDS = -1, -2
IsNaming = Callable[[str], Any]


def json_blocks(text: str, is_naming: IsNaming) -> list[Block]:
    """One for each plain value, if the whole text is JSON with an object in it."""
    if not (text.lstrip().startswith(("{", "[")) and ":" in text):
        return []
    try:
        data = json.loads(text, object_pairs_hook=tuple, parse_float=str, parse_int=str)
        cells = list(_fields(data, is_naming, Cell("", "", "")))
    except (ValueError, RecursionError):
        return []
    spans = (each.span() for each in _JSON_VALUE.finditer(text) if not each[1])
    return [
        Block(Role.ROW, span[0], span[1], [cell]) for span, cell in zip(spans, cells, strict=True)
    ]


def row_blocks(text: str, is_naming: IsNaming) -> Iterator[Block]:
    """Runs of lines that have bars or tabs between their cells, or that each have a key."""
    for shape, run in groupby(_shaped(text), lambda each: each[0]):
        lines = [line for _, line in run]
        if len(lines) < 2 or not shape:
            continue
        if shape == _FIELDS:
            yield from _record(lines, is_naming)
        elif shape != _BARS:
            yield from () if any(_INDENTED.match(e[0]) for e in lines[1:]) else _table(lines, shape)
        elif _RULER.fullmatch(lines[1][0]) or all(e[0].strip()[0] == "|" for e in lines):
            yield from _table(lines, shape)


def _shaped(text: str) -> Iterator[tuple[int, Any]]:
    is_code = False
    for line in _LINE.finditer(text):
        is_code ^= bool(_FENCE.match(line[0]))
        tabs, is_field = line[0].count("\t"), ": " in line[0] or ":*" in line[0]
        shape = (
            _BARS
            if "|" in line[0]
            else tabs or _FIELDS * bool(is_field and _FIELD.fullmatch(line[0]))
        )
        yield shape * (not is_code), line


def _table(lines: Sequence[Any], shape: int) -> Iterator[Block]:
    def values(line: str) -> list[str]:
        cells = _BAR.split(line.strip().removeprefix("|")) if shape == _BARS else line.split("\t")
        return [each.strip() for each in cells]

    first, *rows = [line for line in lines if not _RULER.fullmatch(line[0])] or lines[:1]
    corner, *columns = values(first[0])
    end = lines[1].end() if _RULER.fullmatch(lines[1][0]) else first.end()
    yield Block(Role.HEADER, first.start(), end) if rows else Block(Role.PROSE, *first.span())
    for line in rows:
        name, *own = values(line[0])
        cells = [
            Cell(name, column, value, corner, table=first.start())
            for column, value in zip_longest(columns, own, fillvalue="")
            if value
        ]
        yield Block(
            Role.ROW,
            line.start(),
            line.start() + len(line[0].rstrip()),
            cells or [Cell("", corner, name, table=first.start())],
        )


def _record(lines: Sequence[Any], is_naming: IsNaming) -> Iterator[Block]:
    found = [_FIELD.fullmatch(each[0]).groups() for each in lines]
    fields = tuple((key, value) for _, key, value in found)
    # Keys that come again, and name no record, are the speakers of a thread.
    if len(dict(fields)) == len(fields) or any(is_naming(key) for key, _ in fields):
        key, value = fields[0]  # A name at the top names the record, whatever its key.
        is_named = not any(is_naming(k) for k, _ in fields) and (
            value.istitle()
            if " " in value
            else all(_recurs(f"{each}:", lines[0].string) for each, _ in fields)
        )
        cells = _fields(
            fields, key.__eq__ if is_named else is_naming, Cell("", "", "", table=lines[0].start())
        )
        for line, (mark, *_), cell in zip(lines, found, cells, strict=True):
            role = Role.ITEM if mark.strip() else Role.ROW
            yield Block(role, line.start() + len(mark), line.end(), [cell])


def _recurs(label: str, text: str) -> bool:
    """It stops at the second, since each record of a long text asks."""
    first = text.find(label)
    return first >= 0 and text.find(label, first + len(label)) >= 0


def _fields(data: Any, is_naming: IsNaming, above: Cell) -> Iterator[Cell]:
    """A cell for each plain value, in order. An object is a tuple of its fields."""
    if isinstance(data, tuple):
        names = (each for each in data if is_naming(each[0]) and type(each[1]) is str)
        naming, name = next(names, (None, above.row))
        for key, value in data:
            name = value if key == naming and isinstance(value, str) else name
            own = above._replace(column=key, group=above.column)
            own = own if key == naming else own._replace(row=name, corner=naming or above.corner)
            yield from _fields(value, is_naming, own)
    elif isinstance(data, list):
        for each in data:
            # One record among several is named by its first field, if by no other.
            keys = [key for key, _ in each] if isinstance(each, tuple) and len(data) > 1 else []
            is_unnamed = keys and not any(map(is_naming, keys))
            yield from _fields(each, keys[0].__eq__ if is_unnamed else is_naming, above)
    else:
        yield above._replace(value=data if isinstance(data, str) else json.dumps(data))
