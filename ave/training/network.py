"""From labelled feature values to a network and its threshold."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

import networkx as nx
import numpy as np
from scipy.special import expit

from ave.decision.classifiers import Network
from ave.decision.model import ENTAILED, FeatureNode, Model, Table
from ave.decision.model import Term as CheckTerm
from ave.decision.settings import ClassifierSettings
from ave.evidence.catalogue import Catalogue
from ave.evidence.features import Direction
from ave.training.discretise import mdl_cuts, quantile_cuts
from ave.training.effects import Effects, Term
from ave.training.examples import Examples, Floats
from ave.training.search import helpful_terms, select_dependencies, select_features
from ave.training.sureness import sure_bounds
from ave.training.tables import Parents, Tables, chow_liu_parents, counted_tables, tilted_tables
from ave.training.threshold import best_threshold

STEPS = 4
# So much F is given up for accepting fewer answers that are more likely wrong than right.
_SLACK = 0.005
_LEAST_TERM = 0.05
Weights = dict[str, Floats]
"""For each slope, those of its columns."""


def spelled_out(settings: ClassifierSettings, catalogue: Catalogue) -> ClassifierSettings:
    """The settings as training reads them: with single features for groups and directions."""

    def members(stated: Sequence[str] | None, direction: Direction) -> tuple[str, ...]:
        if stated is not None:
            return tuple(catalogue.members(*stated))
        return tuple(n for n, each in catalogue.declared.items() if each.direction is direction)

    return settings.model_copy(
        update={
            "rising": members(settings.rising, Direction.FOR),
            "falling": members(settings.falling, Direction.AGAINST),
            "keep": tuple(catalogue.members(*settings.keep)),
        }
    )


def cut_points(examples: Examples, settings: ClassifierSettings) -> dict[str, list[float]]:
    cuts = {}
    for name, values in examples.values.items():
        has, is_supervised = ~np.isnan(values), settings.discretisation == "mdl"
        own = values[has], examples.right[has], settings.bins
        cuts[name] = mdl_cuts(*own) if is_supervised else quantile_cuts(*own[::2])
    # An assumption needs a cut, even where the corpus never shows the feature.
    return cuts | {name: [0.5] for name in settings.assumed if name in cuts and not cuts[name][1:]}


def train_network(
    examples: Examples, settings: ClassifierSettings, empty: Model, advance: Callable[[int], None]
) -> Model:
    """`empty` has what is known before the fit. The threshold and what is sure come from parts
    that share the structure, with their own cuts and tables."""
    parents, slopes = _structure(examples.where(examples.is_open), settings, advance)
    examples = replace(examples, slopes={name: examples.slopes[name] for name in slopes})

    def fitted(part: Examples) -> tuple[Model, Weights]:
        prior, nodes, weights = _nodes(part.where(part.is_open), parents, settings)
        return empty.model_copy(
            update={"prior": prior, "nodes": nodes, "node_count": len(nodes)}
        ), weights

    def held_out(divided: Examples) -> Floats:
        scores = np.zeros(len(examples.right))
        for test in divided.held_out():
            scores[test] = expit(log_odds_of(*fitted(examples.where(~test)), examples.where(test)))
        return scores if scores.any() else expit(log_odds_of(model, weights, examples))

    (model, weights), by_corpus = fitted(examples), examples.by_corpus()
    scores = held_out(examples)
    advance(1)
    slack = _SLACK if settings.tables == "discriminative" else 0.0  # Only those give true odds.
    threshold = best_threshold(scores, examples, slack)[0]
    unseen = scores if by_corpus is examples or not slopes else held_out(by_corpus)
    advance(1)
    return finished(model, weights, threshold, unseen, examples, settings)


def finished(
    model: Model,
    weights: Weights,
    threshold: float,
    unseen: Floats,
    examples: Examples,
    settings: ClassifierSettings,
) -> Model:
    """`unseen` are the claims' scores under fits that did not see them."""
    checks = {}
    for name in sorted(weights.keys() - {ENTAILED}, key=lambda name: sum(weights[name])):
        both = zip(weights[name], [{}, *settings.fades], strict=True)
        terms = (CheckTerm(then=round(float(then), 2), fades=fades) for then, fades in both)
        checks[name] = tuple(term for term in terms if abs(term.then) >= _LEAST_TERM)
    judge = round(float(weights[ENTAILED][0]), 3) if ENTAILED in weights else None
    sure = sure_bounds(unseen, examples, threshold, settings.sure_share, model.sure)
    return model.model_copy(
        update={"threshold": threshold, "sure": sure, "judge": judge, "checks": checks}
    )


def log_odds_of(model: Model, weights: Weights, examples: Examples) -> Floats:
    network = Network(model.model_copy(update={"judge": None}), examples.values)
    columns = {name: examples.values[name].tolist() for name in network.features}
    rows = range(len(examples.right))
    values = (
        {n: each[row] for n, each in columns.items() if not math.isnan(each[row])} for row in rows
    )
    own = [each.start + sum(each.parts.values()) for each in map(network.decide, values)]
    slopes = (examples.slopes[name].columns @ each for name, each in weights.items())
    return np.asarray(examples.offset + own + sum(slopes))


def _structure(
    examples: Examples, settings: ClassifierSettings, advance: Callable[[int], None]
) -> tuple[Parents, list[str]]:
    """The nodes, and the slopes that stay."""
    cuts, slopes = cut_points(examples, settings), list(examples.slopes)
    keep = [name for name in cuts if name in (*settings.keep, *settings.assumed)]
    cuts = {
        name: each for name, each in cuts.items() if each or name in keep
    }  # Others say nothing.
    if ENTAILED in slopes:  # Beside a judge, only what helps on every corpus earns a place.
        keep += [ENTAILED, *(name for name in slopes if not examples.slopes[name].sign)]
        keep += [name for name in slopes if name in settings.keep]
        used = [name for name in slopes if examples.slopes[name].columns.any()]
        offered: list[Term] = [(name,) for name in (*used, *cuts) if name not in keep]
        effects = Effects(examples.by_corpus(), cuts, settings)
        names = [
            name for (name,) in helpful_terms(effects, [(n,) for n in dict.fromkeys(keep)], offered)
        ]
        return dict.fromkeys(n for n in names if n in cuts), [n for n in names if n in slopes]
    effects = Effects(examples, cuts, settings)
    if slopes:  # They are fitted once, and the search for features goes on around them.
        fit = effects.fit([(name,) for name in (*cuts, *slopes)], examples.is_open)
        fixed = sum(examples.slopes[name].columns @ effects.weights(name, fit) for name in slopes)
        effects = Effects(
            replace(examples, offset=examples.offset + fixed, slopes={}), cuts, settings
        )
    return _chosen(effects, keep, settings, advance), slopes


def _chosen(
    effects: Effects, keep: list[str], settings: ClassifierSettings, advance: Callable[[int], None]
) -> Parents:
    examples = effects.examples
    features = list(effects.bins)
    can_validate = any(True for _ in examples.held_out())
    is_tree = settings.structure == "tan" and len(features) > 1
    is_searched = is_tree and settings.tables == "discriminative" and can_validate
    free = [name for name in features if name not in settings.assumed]  # They could undo those.
    most = settings.most_features
    if most and len(features) > most:  # The search for dependencies must stay within the limit.
        features = select_features(effects, keep, [], most, fewer=settings.select)
        free = [name for name in free if name in features]
    # Dependencies come first: a feature that says nothing alone may say much beside another.
    dependencies = select_dependencies(effects, features, free) if is_searched else []
    advance(1)
    if settings.select and can_validate and features and not (most and len(effects.bins) > most):
        features = select_features(effects, keep, dependencies)
    advance(1)
    if is_tree and not is_searched and len(features) > 1:
        tree = chow_liu_parents({name: effects.bins[name] for name in features}, examples)
        has = effects.has
        return {n: p if p and np.array_equal(has[n], has[p]) else None for n, p in tree.items()}
    return _rooted(features, dependencies)


def _rooted(features: Sequence[str], dependencies: Sequence[Term]) -> Parents:
    forest = nx.Graph(list(dependencies))
    forest.add_nodes_from(features)
    parents: Parents = {}
    for root in features:
        if root not in parents:
            parents |= {root: None, **dict(nx.bfs_predecessors(forest, root))}
    return parents


def _nodes(
    examples: Examples, parents: Parents, settings: ClassifierSettings
) -> tuple[float, dict[str, FeatureNode], Weights]:
    own = replace(examples, values={name: examples.values[name] for name in parents})
    cuts, slopes = cut_points(own, settings), [(name,) for name in examples.slopes]
    effects, sizes = (
        Effects(own, cuts, settings),
        {name: len(each) + 1 for name, each in cuts.items()},
    )
    tables = counted_tables(parents, effects.bins, sizes, own, settings.smoothing)
    terms: list[Term] = [*((n,) for n in parents), *((p, n) for n, p in parents.items() if p)]
    if settings.tables == "discriminative" or ENTAILED in examples.slopes:
        fit = effects.fit([*terms, *slopes], own.is_open)
        adds = {
            n: effects.table((n,), fit) + (effects.table((p, n), fit) if p else 0)
            for n, p in parents.items()
        }
        tables = tilted_tables(parents, tables, fit.intercept, adds)
    elif slopes:
        fit = effects.fit([*terms, *slopes], own.is_open)
    return *nodes_of(tables, parents, cuts), {n: effects.weights(n, fit) for n in examples.slopes}


def nodes_of(
    tables: Tables, parents: Parents, cuts: Mapping[str, Sequence[float]]
) -> tuple[float, dict[str, FeatureNode]]:
    """The prior and the nodes, as a file has them."""
    nodes = {
        name: FeatureNode(
            parent=parent,
            cuts=tuple(cuts[name]),
            if_right=_rounded(tables.if_right[name]),
            if_wrong=_rounded(tables.if_wrong[name]),
        )
        for name, parent in parents.items()
    }
    return min(max(round(tables.prior, 6), 1e-6), 1 - 1e-6), nodes


def _rounded(table: Floats) -> Table:
    """Five significant digits keep the file readable. The largest cell takes up the rest."""
    rows = []
    for exact in table:
        row = [float(f"{cell:.5g}") for cell in exact]
        largest = row.index(max(row))
        row[largest] = round(1 - sum(row[:largest] + row[largest + 1 :]), 10)
        rows.append(tuple(row))
    return tuple(rows)
