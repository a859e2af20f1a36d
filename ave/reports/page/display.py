"""Numbers and paths as the page shows them."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ave.config.bundled import BUNDLE

_HOLD_PLACES = frozenset(["place", "places", "lines"])


def rounded(value: Any) -> Any:
    """Rounded here, since JavaScript breaks ties another way and would differ from the terminal."""
    if isinstance(value, float):
        return round(value, 3)
    if isinstance(value, Mapping):
        return {key: rounded(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return list(map(rounded, value))
    return value


def shareable(text: str) -> str:
    """A page is passed on, so its paths leave out the installation and the home folder."""
    for folder, short in ((BUNDLE, ""), (Path.home(), f"~{os.sep}")):
        prefix = f"{folder}{os.sep}"
        for before in " (":
            text = f" {text}".replace(before + prefix, before + short)[1:]
    return text


def with_shareable_places(value: Any, is_place: bool = False) -> Any:
    """Places in YAML stand under keys such as `place`, at any depth, and in an account's lines."""
    if isinstance(value, dict):
        return {
            key: with_shareable_places(inner, is_place or key in _HOLD_PLACES)
            for key, inner in value.items()
        }
    if isinstance(value, list):
        return [with_shareable_places(each, is_place) for each in value]
    return shareable(value) if is_place and isinstance(value, str) else value
