"""A thesaurus's file."""

import gzip
import hashlib
import zlib
from collections.abc import Iterator
from functools import cached_property, lru_cache
from pathlib import Path

from ave.analysis.records import fold
from ave.errors import AveError

COLUMNS = 4


class Table:
    """The file is read once, so that its digest is of the very rows that are used."""

    def __init__(self, path: Path, content: bytes) -> None:
        self.path = path
        self._content = content
        self.digest = hashlib.sha256(content).hexdigest()

    @cached_property
    def rows(self) -> dict[str, str]:
        """Rows stay unsplit until they are asked for: few of them ever are."""
        return {word: columns for _, word, columns in self._numbered()}

    def dead_rows(self) -> Iterator[str]:
        lines: dict[str, int] = {}
        for number, word, columns in self._numbered():
            if not word:
                yield f"{self.path}:{number}: this row is not used, since its first column is empty"
            elif word in lines:
                yield (
                    f'{self.path}:{number}: this row for "{word}" replaces the one on line '
                    f"{lines[word]}; join them"
                )
            if columns.rstrip().count("\t") >= COLUMNS:
                yield f"{self.path}:{number}: only {COLUMNS} columns are read after the word"
            lines[word] = number

    def _numbered(self) -> Iterator[tuple[int, str, str]]:
        try:
            content = gzip.decompress(self._content) if self.path.suffix == ".gz" else self._content
            lines = content.decode("utf-8-sig").splitlines()
        except (OSError, EOFError, UnicodeError, zlib.error) as error:
            raise AveError(f"{self.path}: the thesaurus is not a UTF-8 table ({error})") from error
        for number, line in enumerate(lines, 1):
            # A spreadsheet puts quotes around a cell that holds a comma.
            word, tab, columns = line.replace('"', "").partition("\t")
            if tab and (word + columns).strip():
                yield number, fold(word.strip()), columns
            elif word.strip() and not word.startswith("#"):
                raise AveError(f"{self.path}:{number}: separate a thesaurus's columns with tabs")


_shared = lru_cache(maxsize=2)(Table)


def read_table(path: str) -> Table:
    """One copy serves every rule file, for as long as the file stays the same."""
    try:
        return _shared(Path(path), Path(path).read_bytes())
    except OSError as error:
        raise AveError(f"{path}: the thesaurus cannot be read ({error.strerror})") from error
