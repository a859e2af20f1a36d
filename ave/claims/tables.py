"""Tables, `key: value` lines and JSON, put as statements."""

import json
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

import regex

from ave.analysis.records import normalised
from ave.analysis.regexes import Regex
from ave.claims.markdown import blocks_of
from ave.claims.passage_settings import PassageSettings
from ave.claims.traced import Span

_LINE = regex.compile(r"[^\r\n]+")
_FIELD = regex.compile(r"[-*• ]*(\p{L}(?:[^\s:.!?,]*+ ?){1,4}): +((?:\S++ ?){1,8}?)(?<![.:])\s*")
_INDENTED = regex.compile(r"\s*(?:\W|\w\w?[.)])?\t")
_STRING = r'"(?:[^"\\]|\\.)*+"'
_JSON_VALUE = regex.compile(rf"(?:{_STRING}\s*:\s*)?+(?:{_STRING}|[-\w.+]++|([\[{{]))")
_JOINED_WORDS = regex.compile(r"_|(?<=\p{Ll}{3})(?=\p{Lu}\p{Ll})")
_AMOUNT = regex.compile(r"[-−]?\d[\d.,]*")
_Stated = Iterator[tuple[Span, list[str]]]


class Tables:
    def __init__(self, settings: PassageSettings) -> None:
        self._naming = Regex(settings.naming or "(?!)", "passages.naming")
        self._unit = Regex(settings.unit or "(?!)", "passages.unit")
        self._wordings = [
            (each.say, {key: Regex(it, f"passages.cells.{name}") for key, it in each.tests})
            for name, each in settings.cells.items()
        ]

    def stated(self, text: str) -> list[tuple[Span, list[str]]]:
        """Each row, line or field of the text, in order, with what it says."""
        return (list(self._json(text)) or sorted(self._lines(text))) if self._wordings else []

    def row(self, header: Sequence[str], cells: Sequence[str]) -> list[str]:
        """The first cell names the row."""
        named = zip(header[1:], map(str.strip, cells[1:]), strict=False)
        said = (self._cell(cells[0], column, value, corner=header[0]) for column, value in named)
        return list(filter(None, said))

    def _cell(self, row: str, column: str, value: str, group: str = "", corner: str = "") -> str:
        column, group = (_JOINED_WORDS.sub(" ", each) for each in (column, group))
        slots = {"column": column, "row": row, "corner": corner, "group": group}
        for key in ("column", "row", "corner"):
            if _AMOUNT.fullmatch(value) and (unit := self._unit.search(slots[key])):
                sides = unit.groupdict()
                value = f"{sides.get('before') or ''}{value} {sides.get('after') or ''}".strip()
                slots[key] = slots[key].replace(unit[0], "").strip() or slots[key]
        slots["value"] = value
        for say, tests in self._wordings if value else ():
            if all(test.search(slots[key]) for key, test in tests.items()):
                return normalised(say.format_map(slots))
        return ""

    def _lines(self, text: str) -> _Stated:
        """Markdown's tables, and runs of lines that have tabs between their cells, or a key."""

        def shape(line: Any) -> int:
            return 0 if "|" in line[0] else line[0].count("\t") or -bool(_FIELD.fullmatch(line[0]))

        for block in blocks_of(text) if "|" in text else ():
            if said := self.row(block.header, block.cells):
                yield (block.start, block.end), said
        for tabs, run in groupby(_LINE.finditer(text), shape):
            first, *others = run
            if tabs > 0 and not any(_INDENTED.match(each[0]) for each in others):
                header = first[0].split("\t")
                yield from ((each.span(), self.row(header, each[0].split("\t"))) for each in others)
            elif tabs < 0 and others:
                fields = [_FIELD.fullmatch(each[0]).groups() for each in (first, *others)]
                statements = self._fields(tuple(fields))
                yield from ((each.span(), [next(statements)]) for each in (first, *others))

    def _json(self, text: str) -> _Stated:
        if not text.lstrip().startswith(("{", "[")):
            return
        try:
            data = json.loads(text, object_pairs_hook=tuple, parse_float=str, parse_int=str)
            said = list(self._fields(data))
        except (ValueError, RecursionError):
            return
        spans = (each.span() for each in _JSON_VALUE.finditer(text) if not each[1])
        yield from ((span, [each]) for span, each in zip(spans, said, strict=True))

    def _fields(
        self, data: Any, row: str = "", column: str = "", group: str = "", corner: str = ""
    ) -> Iterator[str]:
        """A statement for each plain value, in order. An object is a tuple of its fields."""
        if isinstance(data, tuple):
            names = (each for each in data if self._naming.search(each[0]) and type(each[1]) is str)
            naming, name = next(names, (None, row))
            for key, value in data:
                name = value if key == naming and isinstance(value, str) else name
                whose, sort = (row, corner) if key == naming else (name, naming or corner)
                yield from self._fields(value, whose, key, column, sort)
        elif isinstance(data, list):
            for each in data:
                yield from self._fields(each, row, column, group, corner)
        else:
            value = data if isinstance(data, str) else json.dumps(data)
            yield self._cell(row, column, value, group, corner)
