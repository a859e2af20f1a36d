"""Collecting the faults that the schema alone cannot see."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter

from ave.config.document import Located
from ave.errors import Fault, Place, did_you_mean
from ave.settings import Keys


def _pointing(place: Place, more_lines: Sequence[str], at: str) -> Place:
    """In text of several lines, `at` may run past a line's end, so less of it will do."""
    lines = [place.source_line, *more_lines]
    for length in range(min(len(at), 200), 0, -1) if more_lines else [len(at)] * bool(at):
        for below, line in enumerate(lines):
            column = line.find(at[:length], 0 if below else place.column - 1)
            if column >= 0:
                return replace(place, line=place.line + below, column=column + 1, source_line=line)
    return place


class Reporter:
    def __init__(self, root: Located, faults: list[Fault]) -> None:
        self._root = root
        self._faults = faults

    def fault(self, keys: Keys, message: str, hint: str, at: str = "") -> None:
        """Report a value. `at` is the part of it to point to."""
        node = self._root.nearest(keys)
        place = node.place if isinstance(node.value, str) else node.key_place or node.place
        self._faults.append(Fault(_pointing(place, node.more_lines, at), message, hint))

    def is_own(self, keys: Keys) -> bool:
        """Whether the file states it, and does not merely inherit it."""
        return not self._root.nearest(keys).layer

    def known(self, keys: Keys, name: str, choices: Collection[str], what: str) -> bool:
        if name not in choices:
            self.fault(keys, f'there is no {what} "{name}"', did_you_mean(name, choices), name)
        return name in choices

    def all_known(
        self, keys: Keys, names: Sequence[str], choices: Collection[str], what: str
    ) -> None:
        for position, name in enumerate(names):
            self.known((*keys, position), name, choices, what)

    def in_order(self, section: str, uses: Mapping[str, Collection[str]]) -> list[str] | None:
        """The names, each after those that it uses; nothing if they form a cycle."""
        try:
            return [name for name in TopologicalSorter(uses).static_order() if name in uses]
        except CycleError as error:
            cycle = error.args[1]
            message = f"these {section} use one another: {' → '.join(cycle)}"
            self.fault((section, cycle[0]), message, "break the cycle")
            return None
