"""YAML read into a tree that remembers where each value stands.

Every scalar stays text until the schema says what it is, so `no` is a word in a word list and
`1e-3` a number in a weight. Nothing here constructs objects, so no file can run code.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml

from ave.config.bundled import shown
from ave.config.unsaved import unsaved_bytes
from ave.errors import Fault, FileError, Place

Key = str | int
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_LARGEST_FILE = 10_000_000
_DEEPEST_EVER = 200
_NOTHING = ("", "~", "null", "Null", "NULL")
_CURLY_QUOTED = re.compile(r"[‘’“”„‚].+", re.DOTALL)
_BEFORE_VALUE = re.compile(r"^[ \xa0-]*(?:\w+:[ \xa0]+)?", re.MULTILINE)
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f]")
_PLAIN_TAGS = re.compile(r"!|tag:yaml\.org,2002:(?:str|int|float|bool|null|map|seq)")


@dataclass
class Located:
    """A value of a YAML file, with where it stands."""

    value: "dict[str, Located] | list[Located] | str | None"
    path: Path
    place: Place
    key_place: Place | None = None
    size: int = 1
    """The number of values in it, with aliases expanded."""
    depth: int = 1
    layer: int = 0
    """0 in the file itself or its parts, 1 in the file that it extends, and so on."""
    more_lines: Sequence[str] = ()
    """The lines after its first, for text that takes several."""

    @property
    def entries(self) -> "dict[str, Located]":
        return self.value if isinstance(self.value, dict) else {}

    def get(self, *keys: Key) -> "Located | None":
        node = self
        for key in keys:
            if isinstance(node.value, dict) and key in node.value:
                node = node.value[str(key)]
            elif isinstance(node.value, list) and isinstance(key, int) and key < len(node.value):
                node = node.value[key]
            elif key != 0:  # One item may stand for a list of one.
                return None
        return node

    def nearest(self, keys: Iterable[Key]) -> "Located":
        node = self
        for key in keys:
            node = node.get(key) or node
        return node

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        if isinstance(self.value, list):
            return [node.plain() for node in self.value]
        return self.value

    def copied(self, layer: int = 0) -> "Located":
        """A copy in which aliases no longer share their nodes."""
        value = self.value
        if isinstance(value, dict):
            value = {key: node.copied(layer) for key, node in value.items()}
        elif isinstance(value, list):
            value = [node.copied(layer) for node in value]
        return Located(value, self.path, self.place, self.key_place, 1, 1, layer, self.more_lines)


def read_document(path: Path, faults: list[Fault]) -> Located:
    """The file's top-level map. Faults that do not stop the reading are added to `faults`."""
    name, data = shown(path), unsaved_bytes(path)
    if (path.stat().st_size if data is None else len(data)) > _LARGEST_FILE:
        raise FileError(Fault(Place(name), "a YAML file may be 10 MB at most"))
    try:
        root, own_faults = _parsed(path, name, path.read_bytes() if data is None else data)
    except FileError as error:
        raise FileError(*faults, *error.faults) from error
    faults += own_faults
    return replace(root, value=dict(root.entries))


@lru_cache(maxsize=200)
def _parsed(path: Path, name: str, data: bytes) -> tuple[Located, list[Fault]]:
    """Kept, since an edit changes one of a rule file's many parts. Edit only a `copied` tree."""
    faults: list[Fault] = []
    return _Reader(path, name, data, faults).read(), faults


def _too_deep(place: Place) -> Fault:
    return Fault(place, "nested too deeply (limits.yaml_depth)", "flatten it")


class _Reader:
    def __init__(self, path: Path, name: str, data: bytes, faults: list[Fault]) -> None:
        self._path = path
        self._name = name
        self._faults = faults
        self._anchors: dict[str, Located] = {}
        self._text = self._decoded(data)
        self._lines = re.split("\r\n|[\n\r\x85\u2028\u2029]", self._text)
        self._events: Iterator[Any] = yaml.parse(self._text, _LOADER)

    def read(self) -> Located:
        roots = []
        try:
            for event in self._events:
                if isinstance(event, yaml.NodeEvent):
                    roots.append(self._node(event, 1))
        except yaml.MarkedYAMLError as error:
            raise FileError(*self._faults, self._syntax_fault(error)) from error
        roots = [root for root in roots if root.value != ""]
        if len(roots) > 1:
            raise FileError(Fault(roots[1].place, "a second YAML document", "remove the ---"))
        if not roots or not isinstance(roots[0].value, dict):
            place = roots[0].place if roots else Place(self._name, 1)
            raise FileError(Fault(place, "the file has no keys", "write lines of `key: value`"))
        return roots[0]

    def _decoded(self, data: bytes) -> str:
        try:
            text = data.decode(yaml.reader.Reader(data).encoding or "utf-8").lstrip("\ufeff")
        except yaml.reader.ReaderError as error:
            place = Place(self._name, data.count(b"\n", 0, error.position) + 1)
            message = "this line is not UTF-8 text, or holds a control character"
            raise FileError(Fault(place, message, "save the file as UTF-8")) from error
        # Text copied from a web page has no-break spaces, which YAML does not take for spaces.
        return _BEFORE_VALUE.sub(lambda found: found[0].replace("\xa0", " "), text)

    def _place(self, mark: Any) -> Place:
        line = min(mark.line, len(self._lines) - 1)
        return Place(self._name, line + 1, mark.column + 1, self._lines[line])

    def _node(self, event: Any, depth: int) -> Located:
        place = self._place(event.start_mark)
        if depth > _DEEPEST_EVER:
            raise FileError(_too_deep(place))
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                hint = "if it is text, put it in 'single quotes'"
                raise FileError(Fault(place, f"no &{event.anchor} ends before this alias", hint))
            return Located(**vars(self._anchors[event.anchor]))
        if event.tag and not _PLAIN_TAGS.fullmatch(event.tag):
            hint = "if it is text, put it in 'single quotes'"
            self._faults.append(Fault(place, f"YAML tags such as {event.tag} are not read", hint))
        if isinstance(event, yaml.ScalarEvent):
            node = Located(self._scalar(event, place), self._path, place)
            node.more_lines = self._lines[place.line : self._place(event.end_mark).line]
        else:
            items = []
            while not isinstance(inner := next(self._events), yaml.CollectionEndEvent):
                items.append((self._node(inner, depth + 1), inner))
            is_map = isinstance(event, yaml.MappingStartEvent)
            value = self._map(items) if is_map else [item for item, _ in items]
            node = Located(value, self._path, place)
            node.size += sum(item.size for item, _ in items)
            node.depth += max((item.depth for item, _ in items), default=0)
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _scalar(self, event: Any, place: Place) -> str:
        if not event.style and _CURLY_QUOTED.fullmatch(event.value):
            self._faults.append(Fault(place, "curly quotes do not quote", "use 'straight' ones"))
        if event.style == '"' and _CONTROL.search(event.value):
            message = "inside double quotes, a backslash makes a control character"
            self._faults.append(Fault(place, message, "use 'single quotes'"))
        return unicodedata.normalize("NFC", event.value)

    def _map(self, items: list[tuple[Located, Any]]) -> dict[str, Located]:
        merged: dict[str, Located] = {}
        stated: dict[str, Located] = {}
        for (key, _), (node, event) in zip(items[::2], items[1::2], strict=True):
            if not isinstance(key.value, str):
                hint = "put a value that starts with { or [ in 'single quotes'"
                self._faults.append(Fault(key.place, "a key must be a plain word", hint))
            elif key.value == "<<":
                merged = self._merged_maps(node) | merged
            elif key.value in stated:
                first = stated[key.value].key_place or key.place
                hint = f"it is also on line {first.line}; keep one"
                self._faults.append(Fault(key.place, f'duplicate key "{key.value}"', hint))
            else:
                if node.value in _NOTHING and not getattr(event, "style", None):
                    node.value = None
                node.key_place = key.place
                stated[key.value] = node
        return merged | stated

    def _merged_maps(self, node: Located) -> dict[str, Located]:
        merged: dict[str, Located] = {}
        for source in node.value if isinstance(node.value, list) else [node]:
            if isinstance(source.value, dict):
                merged = source.value | merged
            else:
                self._faults.append(Fault(source.place, "<< takes a map", "give an alias of one"))
        return merged

    def _syntax_fault(self, error: yaml.MarkedYAMLError) -> Fault:
        unclosed = error.context_mark and "quoted scalar" in (error.context or "")
        place = self._place(error.context_mark if unclosed else error.problem_mark)
        if "nesting depth" in (error.problem or ""):  # libyaml's own bound
            return _too_deep(place)
        if "\t" in place.source_line:
            hint = "this line has a tab; use spaces"
        elif re.search("[‘’“”]", place.source_line):
            hint = "this line has curly quotes; use 'straight' ones"
        elif "escape" in (error.problem or ""):
            hint = "put a regex in 'single quotes', where a backslash is only a backslash"
        else:
            hint = "check the indentation, and put a value with : { [ @ or * in 'single quotes'"
        return Fault(place, f"not valid YAML: {error.problem}", hint)
