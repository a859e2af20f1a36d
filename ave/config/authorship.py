"""Which rules are the user's own. Those in a copy from `ave init` are not, until edited."""

from collections.abc import Iterator
from pathlib import Path

from ave.config.bundled import bundled_twin
from ave.config.document import Located, read_document
from ave.config.list_edits import items_of

# An amendment of any other key leaves what a check does as it was.
_ACTING = ("when", "unless", "then", "fades")


def own_places(root: Located, *keys: str) -> list[int]:
    """The places of the user's entries in a list of the merged rules."""
    return [at for at, entry in enumerate(items_of(root.get(*keys))) if _is_own(entry, keys)]


def own_checks(root: Located) -> Iterator[str]:
    for entry in items_of(root.get("checks")):
        if any(_is_own(node, ("checks",)) for key in _ACTING if (node := entry.get(key))):
            yield str(entry.nearest(["id"]).value)


def _is_own(node: Located, keys: tuple[str, ...]) -> bool:
    twin = bundled_twin(node.path)
    if twin in (None, node.path):
        return not twin
    spot = node.place.line, node.place.column
    above = [e for e in _entries(node.path, keys) if (e.place.line, e.place.column) <= spot]
    return not above or above[-1].plain() not in [each.plain() for each in _entries(twin, keys)]


def _entries(path: Path | None, keys: tuple[str, ...]) -> list[Located]:
    return items_of(read_document(path, []).get(*keys)) if path else []
