"""Synonyms, antonyms and broader words, from a table and from the rule file."""

import gzip
import zlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from ave.analysis.records import fold
from ave.errors import AveError


class Relatives(NamedTuple):
    synonyms: frozenset[str]
    antonyms: frozenset[str]
    broader: frozenset[str]
    category: frozenset[str]
    """The broader words of the word's commonest sense alone."""


@lru_cache(maxsize=2)
def _rows(path: Path, modified: int) -> dict[str, str]:
    """Rows stay unsplit until they are asked for: few of them ever are."""
    opener = gzip.open if path.suffix == ".gz" else open
    try:
        with opener(path, "rt", encoding="utf-8-sig") as file:
            lines = file.read().splitlines()
    except (OSError, EOFError, UnicodeError, zlib.error) as error:
        raise AveError(f"{path}: the thesaurus is not a UTF-8 table ({error})") from error
    rows = {}
    for number, line in enumerate(lines, 1):
        word, tab, columns = line.partition("\t")
        if tab:
            rows[fold(word.strip())] = columns
        elif word.strip() and not word.startswith("#"):
            raise AveError(f"{path}:{number}: separate a thesaurus's columns with tabs")
    return rows


class Thesaurus:
    def __init__(
        self, path: str | None, synonyms: Iterable[Sequence[str]], antonyms: Iterable[Sequence[str]]
    ) -> None:
        self._rows = _rows(Path(path), Path(path).stat().st_mtime_ns) if path else {}
        self._synonyms = _by_member(synonyms)
        self._antonyms = _by_member(antonyms)
        self.relatives = lru_cache(maxsize=5_000)(self._relatives)

    def _relatives(self, lemma: str) -> Relatives:
        columns = [*fold(self._rows.get(lemma, "")).split("\t"), "", "", ""][:4]
        synonyms, antonyms, category, broader = (
            frozenset(filter(None, map(str.strip, column.strip('"').split(","))))
            for column in columns
        )
        antonyms |= self._antonyms.get(lemma, set())
        synonyms |= self._synonyms.get(lemma, set())
        return Relatives(synonyms - antonyms, antonyms, category | broader, category)


def _by_member(groups: Iterable[Sequence[str]]) -> dict[str, set[str]]:
    others: dict[str, set[str]] = defaultdict(set)
    for group in groups:
        members = set(map(fold, group))
        for member in members:
            others[member] |= members - {member}
    return others
