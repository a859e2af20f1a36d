"""Numbers and paths as the page shows them."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ave.config.bundled import BUNDLE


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
        text = f" {text}".replace(f" {prefix}", f" {short}")[1:]
    return text
