"""The migration's tables."""

from functools import cache
from pathlib import Path
from typing import Any

from ave.config.document import Located, read_document

FOLDER = Path(__file__).parent


@cache
def table(*keys: str) -> Any:
    return read_document(FOLDER / "tables.yaml", []).nearest(keys).plain()


@cache
def successors() -> dict[str, str | None]:
    """For each feature that has gone, the one that is read in its place, if any."""
    named = ("of_phrases", "of_statements", "nearest", "reversed")
    found = {old: new for each in named for old, new in table("features", each).items()}
    return found | dict.fromkeys(table("features", "dropped"))


def node_like(model: Located, value: Any) -> Located:
    """Plain data, as if it stood where `model` does. A node inside it stays as it is."""
    if isinstance(value, Located):
        return value
    if isinstance(value, dict):
        value = {key: node_like(model, each) for key, each in value.items()}
    elif isinstance(value, list):
        value = [node_like(model, each) for each in value]
    return Located(value, model.path, model.place, model.key_place, layer=model.layer)


def note(node: Located, message: str) -> str:
    place = node.key_place or node.place
    return f"{place.file}:{place.line}: {message}"
