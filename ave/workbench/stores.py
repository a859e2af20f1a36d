"""The hidden files in which the workbench keeps what is in none of the user's files yet."""

import json
from itertools import count
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

from ave.config.bundled import shown
from ave.output import replacing

_Kept = TypeVar("_Kept")


class Store(Generic[_Kept]):
    def __init__(self, path: Path, shape: type[_Kept], notices: list[str]) -> None:
        self.path, self._shape, self._notices = path, TypeAdapter[_Kept](shape), notices

    def read(self) -> _Kept | None:
        """A damaged file is put aside, where a person can still read it."""
        try:
            return self._shape.validate_python(json.loads(self.path.read_bytes()))
        except FileNotFoundError:
            return None
        except (ValueError, RecursionError):
            names = (f"{self.path.name.lstrip('.')}.damaged-{number}" for number in count(1))
            aside = next(e for e in map(self.path.with_name, names) if not e.exists())
            self.path.rename(aside)
            self._notices.append(
                f"{shown(self.path)} is damaged, so the workbench starts without it. "
                f"What it held is in {shown(aside)}."
            )
            return None

    def write(self, kept: Any, like: Path | None = None) -> None:
        if kept is None:
            self.path.unlink(missing_ok=True)
            return
        with replacing(self.path, like=like) as stream:
            json.dump(kept, stream)
