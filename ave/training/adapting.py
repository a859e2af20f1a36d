"""`ave train --adapt`: a network moved only as far as a user's few pairs bear out."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np
from scipy.special import expit, logit

from ave.decision.model import FeatureNode, Model, Provenance
from ave.decision.settings import ClassifierSettings
from ave.settings import FORMAT
from ave.training.discretise import quantile_cuts
from ave.training.effects import Effects
from ave.training.examples import Examples, Floats
from ave.training.network import log_odds_of, nodes_of
from ave.training.search import trial
from ave.training.tables import Tables, tilted_tables
from ave.training.threshold import best_threshold, sure_bounds

# How firmly each effect is held to the old network's. Held-out folds choose among these.
_PENALTIES = (3.0, 10.0, 30.0, 100.0, 1000.0)


def adapted(
    old: Model, examples: Examples, settings: ClassifierSettings, provenance: Provenance
) -> Model:
    """The old cut points and dependencies stay. A feature that is new to the network joins it."""
    examples_left = examples.where(examples.is_open)
    new = (name for name in examples.values if name not in (*old.trained_on.features, *old.nodes))
    nodes = old.nodes | {name: _neutral(examples_left.values[name], settings) for name in new}
    start = replace(examples_left, offset=log_odds_of(old, examples_left))
    cuts = {name: node.cuts for name, node in nodes.items() if name in examples.values}
    terms = [(name,) for name in cuts]
    # A change may go either way, so long as the pairs bear it out.
    free = settings.model_copy(update={"rising": (), "falling": (), "assume": {}})
    effects, trials = Effects(start, cuts, free), {}
    can_validate = any(True for _ in start.held_out())
    for effects.penalty in _PENALTIES if can_validate else ():
        trials[effects.penalty] = trial(effects, terms)
    effects.penalty = min(trials, key=lambda each: trials[each].loss, default=_PENALTIES[-1])
    fit = effects.fit(terms, np.ones(len(start.right), dtype=bool))
    log_odds = examples.offset.copy()
    log_odds[examples.is_open] = (
        trials[effects.penalty].log_odds if trials else effects.log_odds(fit)
    )
    changes = {name: effects.table((name,), fit) for name in cuts}
    prior, nodes = _tilted(nodes, float(logit(old.prior)) + fit.intercept, changes)
    threshold = best_threshold(expit(log_odds), examples)[0]
    return Model(
        version=FORMAT,
        method=old.method,
        threshold=threshold,
        sure=sure_bounds(expit(log_odds), examples, threshold, settings.sure_share),
        prior=prior,
        judge=old.judge,
        checks=old.checks,
        node_count=len(nodes),
        trained_on=provenance,
        nodes=nodes,
    )


def _neutral(values: Floats, settings: ClassifierSettings) -> FeatureNode:
    cuts = quantile_cuts(values, settings.bins)
    counts = (
        np.bincount(np.searchsorted(cuts, values), minlength=len(cuts) + 1) + settings.smoothing
    )
    row = tuple(map(float, counts / counts.sum()))
    return FeatureNode(cuts=tuple(cuts), if_right=(row,), if_wrong=(row,))


def _tilted(
    nodes: Mapping[str, FeatureNode], intercept: float, changes: Mapping[str, Floats]
) -> tuple[float, dict[str, FeatureNode]]:
    parents = {name: node.parent for name, node in nodes.items()}
    right = {name: np.array(node.if_right) for name, node in nodes.items()}
    wrong = {name: np.array(node.if_wrong) for name, node in nodes.items()}
    effects = {name: np.log(right[name] / wrong[name]) + changes.get(name, 0) for name in nodes}
    tables = tilted_tables(parents, Tables(0.0, right, wrong), intercept, effects)
    return nodes_of(tables, parents, {name: node.cuts for name, node in nodes.items()})
