"""Output files, written whole or not at all."""

import errno
import gzip
import io
import os
import re
import shutil
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any, TextIO

from ave.errors import AveError

STANDARD_STREAM = Path("-")
_DESCRIPTOR = re.compile(r"/(?:dev|proc/\d+(?:/task/\d+)?)/fd/(\d+)")
_MOST_LINKS = 40


def check_output(output: Path | None, inputs: Iterable[Path | str | None]) -> None:
    """Refuse, before any work is done, an output that cannot or must not be written."""
    if output is None or output == STANDARD_STREAM:
        return
    if output.is_dir():
        raise AveError(f"{output} is a folder; give --output the name of a file")
    if not output.parent.is_dir():
        raise AveError(f"{output}: there is no folder {output.parent}; create it first")
    try:
        status = output.stat()
    except FileNotFoundError:
        return
    except OSError as error:
        raise AveError(f"{output}: {error.strerror}; choose another --output") from error
    if not stat.S_ISREG(status.st_mode):
        return
    if any(_is_same(status, Path(source)) for source in filter(None, inputs)):
        raise AveError(f"{output} is also an input of this run; choose another --output")
    if not (status.st_mode & 0o222 and os.access(output, os.W_OK)):
        raise AveError(f"{output} is read-only; make it writable, or choose another --output")


def _is_same(status: os.stat_result, source: Path) -> bool:
    try:
        return os.path.samestat(status, os.fstat(0) if source == STANDARD_STREAM else source.stat())
    except OSError:
        return False


def _descriptor(path: Path) -> int | None:
    """The open file that a name such as /dev/stdout stands for."""
    if path == STANDARD_STREAM:
        return 1
    for _ in range(_MOST_LINKS):
        if found := _DESCRIPTOR.fullmatch(f"{os.path.realpath(path.parent)}/{path.name}"):
            return int(found[1])
        if not path.is_symlink():
            return None
        path = path.parent / path.readlink()
    raise OSError(errno.ELOOP, os.strerror(errno.ELOOP), str(path))


@contextmanager
def replacing_bytes(
    path: Path, *, may_pack: bool = False, like: Path | None = None
) -> Iterator[IO[bytes]]:
    """Write to a neighbour of `path` that takes its place only once it is complete.

    With `may_pack`, a name that ends in .gz is gzipped. A new file has the mode of `like`.
    """
    descriptor = _descriptor(path)
    if descriptor is not None or (path.exists() and not path.is_file()):
        # A device, a pipe or a file that the shell opened must be written to, never replaced.
        device = path.open("wb") if descriptor is None else os.fdopen(os.dup(descriptor), "wb")
        with device as stream:
            yield stream
        return
    target = path.resolve()
    draft = target.with_name(f".{target.name[:100]}.{os.getpid()}.part")
    try:
        with draft.open("wb") as stream:
            if model := next((each for each in (target, like) if each and each.is_file()), None):
                shutil.copymode(model, draft)
            if may_pack and path.suffix.lower() == ".gz":
                packed: Any = gzip.GzipFile("", "wb", fileobj=stream, mtime=0)
                with packed:
                    yield packed
            else:
                yield stream
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(target)
    except OSError as error:
        raise AveError(f"{path} could not be written: {error.strerror}") from error
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def replacing(path: Path, *, may_pack: bool = False, like: Path | None = None) -> Iterator[TextIO]:
    """The same for text, in UTF-8."""
    with replacing_bytes(path, may_pack=may_pack, like=like) as stream:
        text = io.TextIOWrapper(stream, "utf-8", "replace", newline="", write_through=True)
        yield text
        text.detach()


def stamp(path: Path) -> tuple[int, int, int] | None:
    """Changes when the file does."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
