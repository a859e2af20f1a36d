"""Output files, written whole or not at all."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from ave.errors import AveError


def check_output(output: Path | None, inputs: Iterable[Path | str | None]) -> None:
    """Refuse, before any work is done, an output that cannot or must not be written."""
    if output is None:
        return
    if output.is_dir():
        raise AveError(f"{output} is a folder; give --output the name of a file")
    if not output.parent.is_dir():
        raise AveError(f"{output}: there is no folder {output.parent}; create it first")
    for source in filter(None, inputs):
        if output.is_file() and Path(source).exists() and output.samefile(source):
            raise AveError(f"{output} is also an input of this run; choose another --output")


@contextmanager
def replacing(path: Path) -> Iterator[TextIO]:
    """Write to a neighbour of `path` that takes its place only once it is complete."""
    if path.exists() and not path.is_file():
        # A device or a pipe must be written to, never replaced.
        with path.open("w", encoding="utf-8", newline="") as stream:
            yield stream
        return
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}.part")
    try:
        with draft.open("w", encoding="utf-8", newline="") as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise AveError(f"{path} could not be written: {error.strerror}") from error
    finally:
        draft.unlink(missing_ok=True)
