"""Values inside others: dotted paths, and the passages of retrieval libraries."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

PASSAGE_FIELDS = ("page_content", "pageContent", "text", "content")


def passage_of(item: Any) -> Any:
    """The wording of a passage that is a mapping or a library's object. Others stay as they are."""
    get = item.get if isinstance(item, Mapping) else lambda name: getattr(item, name, None)
    return next((each for each in map(get, PASSAGE_FIELDS) if isinstance(each, str)), item)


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
