"""Settings for a process of our own. A program that imports `ave` keeps its own."""

import atexit
import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_is_ours = False


def tune_process() -> None:
    global _is_ours
    _is_ours = True
    # The parser's matrices are small: more threads only spin, and would crowd out --jobs.
    for library in ("OPENBLAS", "OMP", "MKL"):
        os.environ.setdefault(f"{library}_NUM_THREADS", "1")
    # Looking for plugins reads the metadata of every installed package.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    # A batch makes many small records that all stay alive, so frequent collections find nothing.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)  # The last collection would only delay the exit.


@contextmanager
def as_if_absent(*modules: str) -> Iterator[None]:
    """In a process of our own, modules that are not yet loaded cannot be imported in the block."""
    hidden = [name for name in modules if _is_ours and name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    try:
        yield
    finally:
        for name in hidden:
            del sys.modules[name]
