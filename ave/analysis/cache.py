"""Parses kept on disk. Any trouble with the cache costs time and nothing else."""

import hashlib
import json
import os
import sqlite3
import zlib
from collections.abc import Iterable, Mapping
from contextlib import closing, suppress
from pathlib import Path

from platformdirs import user_cache_path

from ave.analysis.records import Parse, Word

# Raise this when `Word`, or the way in which it is filled, changes.
_RECORD_FORMAT = 1
_LOCK_WAIT_SECONDS = 5


def cache_folder() -> Path:
    return Path(os.environ.get("AVE_CACHE") or user_cache_path("ave", appauthor=False))


class ParseCache:
    def __init__(self, megabytes: float) -> None:
        self._path = cache_folder() / "parses.sqlite"
        self._most_bytes = megabytes * 1_000_000

    def fetch(self, signature: str, texts: Iterable[str]) -> dict[str, Parse]:
        found = {}
        try:
            with closing(self._connect()) as database:
                for text in texts:
                    query = "SELECT words FROM parses WHERE key = ?"
                    row = database.execute(query, (_key(signature, text),)).fetchone()
                    if row and (parse := _decoded(text, row[0])):
                        found[text] = parse
        except (sqlite3.Error, OSError) as error:
            self._recover(error)
        return found

    def store(self, signature: str, parses: Mapping[str, Parse]) -> None:
        rows = [(_key(signature, text), _encoded(parse)) for text, parse in parses.items()]
        try:
            with closing(self._connect()) as database, database:
                database.executemany("INSERT OR REPLACE INTO parses VALUES (?, ?)", rows)
                self._drop_oldest(database)
        except (sqlite3.Error, OSError) as error:
            self._recover(error)

    def _connect(self) -> sqlite3.Connection:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        database = sqlite3.connect(self._path, timeout=_LOCK_WAIT_SECONDS)
        try:
            database.execute("PRAGMA synchronous = OFF")
            database.execute("PRAGMA auto_vacuum = FULL")
            database.execute("CREATE TABLE IF NOT EXISTS parses (key BLOB UNIQUE, words BLOB)")
        except sqlite3.Error:
            database.close()
            raise
        return database

    def _drop_oldest(self, database: sqlite3.Connection) -> None:
        used = """SELECT (page_count - freelist_count) * page_size
                  FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""
        oldest_tenth = """DELETE FROM parses WHERE rowid <=
                          (SELECT min(rowid) + (max(rowid) - min(rowid)) / 10 FROM parses)"""
        while database.execute(used).fetchone()[0] > self._most_bytes:
            if not database.execute(oldest_tenth).rowcount:
                break

    def _recover(self, error: Exception) -> None:
        """Start afresh after damage; a locked, full or read-only cache is only passed over."""
        damage = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in damage:
            with suppress(OSError):
                self._path.unlink()


def _key(signature: str, text: str) -> bytes:
    return hashlib.blake2b(f"{_RECORD_FORMAT} {signature} {text}".encode(), digest_size=16).digest()


def _encoded(parse: Parse) -> bytes:
    return zlib.compress(json.dumps([parse.text, parse.words], separators=(",", ":")).encode(), 1)


def _decoded(text: str, blob: bytes) -> Parse | None:
    # zlib's checksum catches damage inside a row, and the stored text a row under the wrong key.
    try:
        stored_text, words = json.loads(zlib.decompress(blob))
        return Parse(text, tuple(map(Word._make, words))) if stored_text == text else None
    except (zlib.error, ValueError, TypeError):
        return None
