"""Rules from text that is not saved, and a bound on the files that they may name."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from ave.errors import Fault, FileError, Place

_Overlay = tuple[Mapping[Path, str], Callable[[Path], bool]]
_overlay: ContextVar[_Overlay] = ContextVar("overlay", default=({}, lambda path: True))


@contextmanager
def unsaved(
    texts: Mapping[Path, str], allows: Callable[[Path], bool] | None = None
) -> Iterator[None]:
    """Inside it, each text is read in place of its file, which need not exist."""
    outer_texts, outer_allows = _overlay.get()
    before = _overlay.set(({**outer_texts, **texts}, allows or outer_allows))
    try:
        yield
    finally:
        _overlay.reset(before)


def unsaved_bytes(path: Path) -> bytes | None:
    text = _overlay.get()[0].get(path)
    return None if text is None else text.encode(errors="surrogateescape")


def is_file(path: Path) -> bool:
    return path in _overlay.get()[0] or path.is_file()


def confined(path: Path, named_at: Place) -> Path:
    if not _overlay.get()[1](path):
        hint = "move the file into the project's folder, or save and start the workbench again"
        raise FileError(Fault(named_at, "this names no rule file or table of the project", hint))
    return path
