"""The labels that the user gives to one corpus's pairs. The corpus is never written to."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from ave.config.migration.labels import labels_of_folder
from ave.corpus.records import Pair
from ave.settings import fingerprint
from ave.workbench.project import Project
from ave.workbench.stores import Store


class Label(NamedTuple):
    pair: str
    gold: str
    replaces: str
    """What the corpus said then. Once it says something else, it wins."""


class Labels:
    def __init__(self, project: Project, corpus: Path, pairs: Iterable[Pair]) -> None:
        place = fingerprint(os.path.relpath(corpus.resolve(), project.path.parent))
        path = project.hidden(f"{corpus.name[:100]}.{place[:6]}.labels")
        self._store, self._lock = Store(path, list[Label], project.notices), project.lock
        given = self._store.read()
        if given is None:
            old, has_changed = labels_of_folder(path.parent, corpus)
            keyed = {key: pair for pair in pairs if old.get(key := label_key(pair))}
            given = [
                Label(k, old[k], "" if has_changed else p.gold)
                for k, p in keyed.items()
                if old[k] != p.gold
            ]
            self._store.write(given or None)
        self._index(given)

    def own(self, pair: Pair, key: str) -> str | None:
        """The user's label, if the pair has one that is in force."""
        return self._in_force.get((key, pair.gold))

    def overruled(self, pair: Pair, key: str) -> str | None:
        """The user's label, if the corpus has come to say otherwise since."""
        last = self._last.get(key)
        return last if self.own(pair, key) is None and last != pair.gold else None

    def give(self, pair: Pair, gold: str) -> None:
        with self._lock:  # Read again, since another workbench may have the same corpus open.
            self._write([*(self._store.read() or ()), Label(label_key(pair), gold, pair.gold)])

    def undo(self, pair: Pair) -> None:
        """The pair's last label goes, and the one before it is back."""
        with self._lock:
            given, key = self._store.read() or [], label_key(pair)
            last = [at for at, each in enumerate(given) if each.pair == key][-1:]
            self._write([each for at, each in enumerate(given) if at not in last])

    def _write(self, given: list[Label]) -> None:
        self._store.write(given)
        self._index(given)

    def _index(self, given: list[Label]) -> None:
        self._in_force = {(each.pair, each.replaces): each.gold for each in given}
        self._last = {each.pair: each.gold for each in given}


def label_key(pair: Pair) -> str:
    """By content, so that a label outlives a change in the corpus's order."""
    return fingerprint(pair.question, pair.answer, pair.text, *pair.earlier_turns)
