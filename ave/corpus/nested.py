"""Values inside others: dotted paths, and the passages of retrieval libraries."""

import ast
import json
import numbers
import re
import warnings
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any

PASSAGE_FIELDS = ("page_content", "pageContent", "text", "content")
_NAME_FIELDS = ("id", "url", "metadata.source", "source", "metadata.url")
_STRING = r"""(?:'(?:[^'\\\n]++|\\.)*+'|"(?:[^"\\\n]++|\\.)*+")"""
# pandas writes a list as Python does, and an array likewise but with no commas.
_PRINTED_LIST = re.compile(rf"\[\s*+(?:{_STRING}\s*+,?\s*+)*+\]")


def storable(text: str) -> str:
    """Half an emoji cannot be stored, so it becomes a question mark of the same length."""
    return text.encode(errors="replace").decode()


def is_missing(value: Any) -> bool:
    is_nan = isinstance(value, numbers.Real) and value != value
    return value is None or is_nan or type(value).__name__ == "NAType"


def is_list(value: Any) -> bool:
    is_sequence = isinstance(value, Sequence) and not isinstance(value, str | bytes | bytearray)
    return is_sequence or getattr(value, "ndim", None) == 1


def inside(item: Any, path: str) -> Any:
    """A field of a mapping, or of a library's object."""
    for name in path.split("."):
        item = item.get(name) if isinstance(item, Mapping) else getattr(item, name, None)
    return item


def passage_of(item: Any) -> Any:
    """The wording of a passage that is a mapping or a library's object. Others stay as they are."""
    found = (inside(item, name) for name in PASSAGE_FIELDS)
    return next((each for each in found if isinstance(each, str)), item)


def names_of(text: Any) -> tuple[tuple[str, ...], ...]:
    """What each passage calls itself."""
    items = text if is_list(text) else [text]
    return named([inside(item, name) for name in _NAME_FIELDS] for item in items)


def named(passages: Iterable[Any]) -> tuple[tuple[str, ...], ...]:
    """`passages` has a name, or a list of names, for each."""
    lists = (each if is_list(each) else [each] for each in passages)
    given = ((str(n) for n in each if isinstance(n, str | numbers.Integral)) for each in lists)
    names = tuple(tuple(dict.fromkeys(map(storable, filter(str.strip, each)))) for each in given)
    return names if any(names) else ()


def list_in(cell: Any) -> list[Any] | None:
    """The items of a list, or of a cell that spells one."""
    if not isinstance(cell, str):
        return list(cell) if is_list(cell) else None
    cell = cell.strip()
    if cell[:1] + cell[-1:] != "[]":
        return None
    with suppress(ValueError, RecursionError):
        return list(json.loads(cell, strict=False))
    try:
        with warnings.catch_warnings(action="ignore"):
            if _PRINTED_LIST.fullmatch(cell):
                return [ast.literal_eval(string) for string in re.findall(_STRING, cell)]
            return list(ast.literal_eval(cell)) if cell.startswith("[{") else None
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        return None


def at_paths(row: Mapping[Any, Any], paths: Iterable[str]) -> dict[str, Any]:
    """What each dotted path finds, unless a field has that very name."""
    found = {}
    for path in paths:
        if "." in path and path not in row:
            with suppress(LookupError):
                found[path] = _at(row, path.split("."))
    return found


def _at(value: Any, steps: list[str]) -> Any:
    """In a list, a number picks one item, and a name is looked up in them all."""
    if not steps or value is None:
        return value
    if isinstance(value, list) and steps[0].isdecimal():
        return _at(value[int(steps[0])], steps[1:])
    if isinstance(value, list):
        return [_at(each, steps) for each in value]
    for end in range(len(steps), 0, -1) if isinstance(value, Mapping) else ():
        if (name := ".".join(steps[:end])) in value:
            return _at(value[name], steps[end:])
    raise KeyError(steps[0])
