"""`ave train --adapt`: a network moved only as far as a user's few pairs bear out."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np
from scipy.special import expit, logit

from ave.decision.model import FeatureNode, Model
from ave.decision.settings import ClassifierSettings
from ave.evidence.features import WHOLE
from ave.training.discretise import quantile_cuts
from ave.training.effects import Effects, Term
from ave.training.examples import Examples, Floats
from ave.training.network import finished, log_odds_of, nodes_of
from ave.training.search import trial
from ave.training.tables import Tables, tilted_tables
from ave.training.threshold import best_threshold

# How firmly each effect is held to the old network's. Held-out folds choose among these.
_PENALTIES = (3.0, 10.0, 30.0, 100.0, 1000.0)


def adapted(old: Model, examples: Examples, settings: ClassifierSettings) -> Model:
    """The old cut points and dependencies stay. A feature that is new to the network joins it."""
    left = examples.where(examples.is_open)
    new = (name for name in left.values if name not in (*old.trained_on.features, *old.features))
    nodes = old.nodes | {name: _neutral(left.values[name], settings) for name in new}
    values = {
        name: _read(node, left.values[node.feature or name], left)
        for name, node in nodes.items()
        if (node.feature or name) in left.values
    }
    start = replace(left, values=values, offset=log_odds_of(old, {}, left))
    terms: list[Term] = [(name,) for name in (*values, *start.slopes)]
    # A change may go either way, so long as the pairs bear it out.
    free = settings.model_copy(update={"rising": (), "falling": (), "assume": {}})
    effects, trials = Effects(start, {name: nodes[name].cuts for name in values}, free), {}
    for effects.penalty in _PENALTIES if any(True for _ in start.held_out()) else ():
        trials[effects.penalty] = trial(effects, terms)
    effects.penalty = min(trials, key=lambda each: trials[each].loss, default=_PENALTIES[-1])
    fit, log_odds = effects.fit(terms, start.is_open), examples.offset.copy()
    log_odds[examples.is_open] = (
        trials[effects.penalty].log_odds if trials else effects.log_odds(fit)
    )
    changes = {name: effects.table((name,), fit) for name in values}
    prior, tilted = _tilted(nodes, float(logit(old.prior)) + fit.intercept, changes)
    keys = {"feature", "whole"}
    nodes = {
        n: each.model_copy(update=nodes[n].model_dump(include=keys)) for n, each in tilted.items()
    }
    model = old.model_copy(update={"prior": prior, "nodes": nodes, "node_count": len(nodes)})
    weights = {name: effects.weights(name, fit) for name in start.slopes}
    threshold = best_threshold(scores := expit(log_odds), examples)[0]
    return finished(model, weights, threshold, scores, examples, settings)


def _read(node: FeatureNode, values: Floats, examples: Examples) -> Floats:
    is_whole = examples.values.get(WHOLE, np.zeros(len(values))) > 0
    return values if node.whole is None else np.where(is_whole == node.whole, values, np.nan)


def _neutral(values: Floats, settings: ClassifierSettings) -> FeatureNode:
    values = values[~np.isnan(values)]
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
