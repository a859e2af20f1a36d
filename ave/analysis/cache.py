"""Parses, and what is worked out from them, kept on disk.

A result's key holds all that it depends on. Any trouble with the cache costs time and nothing else.
"""

import hashlib
import os
import sqlite3
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from platformdirs import user_cache_path
from pydantic_core import from_json, to_json  # Twice as quick as the json module.

Kept = TypeVar("Kept")
Work = Callable[[list[str]], Mapping[str, Kept]]
"""Gives a result for each name."""
_LOCK_WAIT_SECONDS = 5


def cache_folder() -> Path:
    return Path(os.environ.get("AVE_CACHE") or user_cache_path("ave", appauthor=False))


def results_path() -> Path:
    return cache_folder() / "results.sqlite"


def costly_results_path() -> Path:
    """A file apart, so that what is quick to work out again never crowds out what is not."""
    return cache_folder() / "models.sqlite"


@cache
def code_signature() -> str:
    """Changes with any change to the program."""
    sources = sorted(Path(__file__).parent.parent.rglob("*.py"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()


class NoCache:
    def recall(
        self, signature: str, names: Iterable[str], work: Work[Kept], revive: Callable[[Any], Kept]
    ) -> Mapping[str, Kept]:
        """The results, with `work` done for those that are missing.

        `signature` stands for the settings. `revive` makes a result from its JSON.
        """
        return work(list(dict.fromkeys(names)))


class DiskCache:
    def __init__(self, megabytes: float, path: Path | None = None) -> None:
        self._path = path or results_path()
        self._most_bytes = megabytes * 1_000_000

    def recall(
        self, signature: str, names: Iterable[str], work: Work[Kept], revive: Callable[[Any], Kept]
    ) -> Mapping[str, Kept]:
        keys = {name: _key(signature, name) for name in names}
        found = self._fetch(keys, revive)
        if missing := [name for name in keys if name not in found]:
            found |= work(missing)
            self._store([(keys[name], _encoded(keys[name], found[name])) for name in missing])
        return found

    def _fetch(self, keys: Mapping[str, bytes], revive: Callable[[Any], Kept]) -> dict[str, Kept]:
        found = {}
        with self._recovering(), closing(self._connect()) as database:
            database.execute("BEGIN")  # One lock for all rows.
            for name, key in keys.items():
                query = "SELECT value FROM results WHERE key = ?"
                if row := database.execute(query, (key,)).fetchone():
                    with suppress(zlib.error, ValueError, TypeError):
                        found[name] = revive(_decoded(key, row[0]))
        return found

    def _store(self, rows: list[tuple[bytes, bytes]]) -> None:
        with self._recovering(), closing(self._connect()) as database, database:
            database.executemany("INSERT OR REPLACE INTO results VALUES (?, ?)", rows)
            self._drop_oldest(database)

    def _connect(self) -> sqlite3.Connection:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        database = sqlite3.connect(self._path, timeout=_LOCK_WAIT_SECONDS)
        try:
            database.execute("PRAGMA synchronous = OFF")
            database.execute("PRAGMA auto_vacuum = FULL")
            database.execute("CREATE TABLE IF NOT EXISTS results (key BLOB UNIQUE, value BLOB)")
        except sqlite3.Error:
            database.close()
            raise
        return database

    def _drop_oldest(self, database: sqlite3.Connection) -> None:
        used = """SELECT (page_count - freelist_count) * page_size
                  FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""
        oldest_tenth = """DELETE FROM results WHERE rowid <=
                          (SELECT min(rowid) + (max(rowid) - min(rowid)) / 10 FROM results)"""
        while database.execute(used).fetchone()[0] > self._most_bytes:
            if not database.execute(oldest_tenth).rowcount:
                break

    @contextmanager
    def _recovering(self) -> Iterator[None]:
        """Start afresh after damage; a locked, full or read-only cache is only passed over."""
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            damage = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in damage:
                with suppress(OSError):
                    self._path.unlink()


Store = NoCache | DiskCache


def _key(signature: str, name: str) -> bytes:
    return hashlib.blake2b(f"{signature} {name}".encode(), digest_size=16).digest()


def _encoded(key: bytes, value: Any) -> bytes:
    return zlib.compress(key + to_json(value), 1)


def _decoded(key: bytes, blob: bytes) -> Any:
    # zlib's checksum catches damage inside a row, and the stored key a row in the wrong place.
    data = zlib.decompress(blob)
    if not data.startswith(key):
        raise ValueError
    return from_json(data[len(key) :])
