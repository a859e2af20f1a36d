"""The network's structure and tables, from pgmpy."""

import warnings
from collections import defaultdict
from collections.abc import Mapping
from typing import Any, NamedTuple

import networkx as nx
import numpy as np
import pandas as pd

from ave.training.examples import Examples, Floats, Integers

with warnings.catch_warnings():
    warnings.simplefilter("ignore", FutureWarning)  # pgmpy warns about its own imports.
    from pgmpy.estimators import TreeSearch
    from pgmpy.models import DiscreteBayesianNetwork
    from pgmpy.parameter_estimator import DiscreteBayesianEstimator

VERDICT = "(right)"
Parents = dict[str, str | None]
"""Each feature's parent, with parents before their children."""


class Tables(NamedTuple):
    """One row for each bin of the parent, and one column for each bin of the feature."""

    prior: float
    if_right: dict[str, Floats]
    if_wrong: dict[str, Floats]


def _frame(bins: Mapping[str, Integers], examples: Examples) -> pd.DataFrame:
    return pd.DataFrame({**bins, VERDICT: examples.right.astype(int)})


def chow_liu_parents(bins: Mapping[str, Integers], examples: Examples) -> Parents:
    """The classic TAN: the tree with the most mutual information, given the verdict."""
    search = TreeSearch(_frame(bins, examples), root_node=next(iter(bins)), n_jobs=1)
    tree = search.estimate("tan", class_node=VERDICT, show_progress=False)
    return {
        name: next((other for other in tree.predecessors(name) if other != VERDICT), None)
        for name in nx.lexicographical_topological_sort(tree)
        if name != VERDICT
    }


def counted_tables(
    parents: Parents,
    bins: Mapping[str, Integers],
    sizes: Mapping[str, int],
    examples: Examples,
    smoothing: float,
) -> Tables:
    """A feature's table is counted on the claims that have it."""
    right, wrong = dict[str, Floats](), dict[str, Floats]()
    groups = defaultdict[bytes, Parents](dict)
    for name, parent in parents.items():
        groups[np.isnan(examples.values[name]).tobytes()][name] = parent
    for lacking, group in groups.items():
        has = ~np.frombuffer(lacking, dtype=bool)
        own = _counted(
            group, {n: bins[n][has] for n in group}, sizes, examples.where(has), smoothing
        )
        right, wrong = right | own.if_right, wrong | own.if_wrong
    return Tables(_counted({}, {}, {}, examples, smoothing).prior, right, wrong)


def _counted(
    parents: Parents,
    bins: Mapping[str, Integers],
    sizes: Mapping[str, int],
    examples: Examples,
    smoothing: float,
) -> Tables:
    network = DiscreteBayesianNetwork()
    network.add_node(VERDICT)
    network.add_edges_from([(VERDICT, name) for name in parents])
    network.add_edges_from([(parent, name) for name, parent in parents.items() if parent])
    # Every state is declared, so that one unseen in training still has a probability.
    states = {name: list(range(sizes[name])) for name in parents} | {VERDICT: [0, 1]}
    estimator = DiscreteBayesianEstimator(states, "dirichlet", pseudo_counts=smoothing)
    data = _frame({name: bins[name] for name in parents}, examples)
    estimator.fit(network, data, sample_weight=examples.weight)
    found = {table.variable: table for table in estimator.parameters_}
    tables = {name: _by_verdict(found[name], parent) for name, parent in parents.items()}
    return Tables(
        float(found[VERDICT].values[1]),
        {name: table[1] for name, table in tables.items()},
        {name: table[0] for name, table in tables.items()},
    )


def _by_verdict(table: Any, parent: str | None) -> Floats:
    axes = [table.variables.index(name) for name in (VERDICT, parent, table.variable) if name]
    return np.asarray(np.transpose(table.values, axes).reshape(2, -1, table.variable_card))


def tilted_tables(
    parents: Parents, counted: Tables, intercept: float, effects: Mapping[str, Floats]
) -> Tables:
    """The tables whose posterior log-odds are exactly the intercept plus the fitted effects.

    Each distribution lies half of the effects away from one between the counted two, so that a node
    which a claim lacks can be summed out. What normalising leaves over belongs to the prior.
    """
    between = {name: np.sqrt(counted.if_right[name] * counted.if_wrong[name]) for name in parents}
    log_odds, sides = intercept, []
    for sign in (1, -1):
        weighted = {name: between[name] * np.exp(sign * effects[name] / 2) for name in parents}
        for name, parent in reversed(parents.items()):
            totals = weighted[name].sum(axis=1)
            weighted[name] /= totals[:, None]
            if parent:
                weighted[parent] *= totals
            else:
                log_odds += sign * float(np.log(totals[0]))
        sides.append(weighted)
    return Tables(float(1 / (1 + np.exp(-log_odds))), *sides)
