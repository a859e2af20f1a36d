"""Labelled feature values, and their division into folds."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import networkx as nx
import numpy as np
from numpy.typing import NDArray

from ave.analysis.records import fold, normalised

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]
Mask = NDArray[np.bool_]


class Slope(NamedTuple):
    """Evidence that is not cut into bins, such as a check's. Each column gets a weight."""

    columns: Floats
    sign: int
    """Which way it may speak; 0 for either."""
    usual: Sequence[float]
    """The weights that it has if the pairs say nothing."""
    spread: Sequence[float]
    """How far from those they may be expected to lie."""


@dataclass(frozen=True)
class Examples:
    """One row for each claim."""

    values: dict[str, Floats]
    """NaN where a claim does not have the feature."""
    right: Floats
    """1 for a right answer, 0 for a wrong one."""
    weight: Floats
    corpus: Integers
    """Pairs with the same number are scored together; F is the mean over the numbers."""
    fold: Integers
    offset: Floats
    """Log-odds that are not the network's to give. They are endless where a check decided."""
    both_labels: bool = False
    """Whether F is the mean of that for right answers and that for wrong ones."""
    slopes: dict[str, Slope] = field(default_factory=dict)
    telling: dict[str, tuple[Mask, int]] = field(default_factory=dict)
    """For each check that finds support or a contradiction: where it fired, and its direction."""

    @property
    def is_open(self) -> Mask:
        return np.isfinite(self.offset)

    def where(self, mask: Mask) -> "Examples":
        values = {name: each[mask] for name, each in self.values.items()}
        slopes = {name: e._replace(columns=e.columns[mask]) for name, e in self.slopes.items()}
        names = ("right", "weight", "corpus", "fold", "offset")
        columns = {name: getattr(self, name)[mask] for name in names}
        return replace(self, values=values, slopes=slopes, telling={}, **columns)

    def by_corpus(self) -> "Examples":
        """With each corpus as a fold, if there are several."""
        return replace(self, fold=self.corpus) if len(np.unique(self.corpus)) > 2 else self

    def held_out(self) -> Iterator[Mask]:
        """Each fold in turn. There are none if the pairs cannot be divided."""
        folds = np.unique(self.fold)
        return (self.fold == number for number in folds if len(folds) > 1)


def grouped_folds(pairs: Sequence[tuple[str, str]], folds: int, seed: int) -> Integers:
    """A fold for each (question, text). Questions that share a wording or a text stay together."""
    graph = nx.Graph()
    keys = [(("q", fold(normalised(q))), ("t", fold(normalised(t)))) for q, t in pairs]
    graph.add_edges_from(keys)
    group_of: dict[tuple[str, str], tuple[str, str]] = {}
    for component in nx.connected_components(graph):
        group_of |= dict.fromkeys(component, min(component))
    members: dict[tuple[str, str], list[int]] = {}
    for row, (question, _) in enumerate(keys):
        members.setdefault(group_of[question], []).append(row)
    groups = [members[name] for name in sorted(members)]
    random.Random(seed).shuffle(groups)
    assigned, sizes = np.zeros(len(pairs), dtype=np.int64), [0] * folds
    for rows in sorted(groups, key=len, reverse=True):
        assigned[rows] = emptiest = sizes.index(min(sizes))
        sizes[emptiest] += len(rows)
    return assigned
