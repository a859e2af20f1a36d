"""From labelled feature values to a network and its threshold."""

from collections.abc import Callable, Mapping, Sequence

import networkx as nx
import numpy as np
from scipy.special import expit

from ave.decision.check_settings import GROUP
from ave.decision.classifiers import Network
from ave.decision.model import FeatureNode, Model, NetworkName, Provenance, Table
from ave.decision.settings import ClassifierSettings
from ave.evidence.catalogue import Catalogue
from ave.evidence.features import Direction
from ave.settings import FORMAT
from ave.training.discretise import mdl_cuts, quantile_cuts
from ave.training.effects import Effects, Term
from ave.training.examples import Examples, Floats
from ave.training.search import select_dependencies, select_features
from ave.training.tables import Parents, Tables, chow_liu_parents, counted_tables, tilted_tables
from ave.training.threshold import best_threshold, sure_bounds

STEPS = 4
# So much F is given up for accepting fewer answers that are more likely wrong than right.
_SLACK = 0.005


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
            "keep": tuple(catalogue.members(*settings.keep, GROUP)),
        }
    )


def cut_points(examples: Examples, settings: ClassifierSettings) -> dict[str, list[float]]:
    cuts = {
        name: mdl_cuts(values, examples.right, settings.bins)
        if settings.discretisation == "mdl"
        else quantile_cuts(values, settings.bins)
        for name, values in examples.values.items()
    }
    # An assumption needs a cut, even where the corpus never shows the feature.
    return cuts | {name: [0.5] for name in settings.assumed if name in cuts and not cuts[name][1:]}


def train_network(
    examples: Examples,
    settings: ClassifierSettings,
    method: NetworkName,
    provenance: Provenance,
    advance: Callable[[int], None] = lambda steps: None,
) -> Model:
    """The threshold comes from folds that share the structure, with their own cuts and tables."""
    parents = _structure(examples.where(examples.is_open), settings, advance)

    def fitted(part: Examples, threshold: float = 0.0) -> Model:
        prior, nodes = _nodes(part.where(part.is_open), parents, settings)
        return Model(
            version=FORMAT,
            method=method,
            threshold=threshold,
            prior=prior,
            node_count=len(nodes),
            trained_on=provenance,
            nodes=nodes,
        )

    scores = np.zeros(len(examples.right))
    for test in examples.held_out():
        scores[test] = scores_of(fitted(examples.where(~test)), examples.where(test))
    if not scores.any():  # The pairs could not be divided into folds.
        scores = scores_of(fitted(examples), examples)
    advance(1)
    slack = _SLACK if settings.tables == "discriminative" else 0.0  # Only those give true odds.
    model = fitted(examples, best_threshold(scores, examples, slack)[0])
    advance(1)
    sure = sure_bounds(scores, examples, model.threshold, settings.sure_share)
    return model.model_copy(update={"sure": sure})


def log_odds_of(model: Model, examples: Examples) -> Floats:
    """With the checks' part."""
    network = Network(model, examples.values)
    rows = range(len(examples.right))
    values = ({name: examples.values[name][row] for name in network.features} for row in rows)
    decisions = map(network.decide, values)
    return np.asarray(
        examples.offset + [each.start + sum(each.parts.values()) for each in decisions]
    )


def scores_of(model: Model, examples: Examples) -> Floats:
    return np.asarray(expit(log_odds_of(model, examples)))


def _structure(
    examples: Examples, settings: ClassifierSettings, advance: Callable[[int], None]
) -> Parents:
    cuts = cut_points(examples, settings)
    keep = [name for name in cuts if name in (*settings.keep, *settings.assumed)]
    # A feature with no cut says nothing.
    effects = Effects(examples, {n: c for n, c in cuts.items() if c or n in keep}, settings)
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
        return chow_liu_parents({name: effects.bins[name] for name in features}, examples)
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
) -> tuple[float, dict[str, FeatureNode]]:
    cuts = {name: each for name, each in cut_points(examples, settings).items() if name in parents}
    effects = Effects(examples, cuts, settings)
    sizes = {name: len(points) + 1 for name, points in cuts.items()}
    tables = counted_tables(parents, effects.bins, sizes, examples, settings.smoothing)
    if settings.tables == "discriminative":
        tables = tilted_tables(parents, tables, *_fitted_effects(effects, parents))
    return nodes_of(tables, parents, cuts)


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


def _fitted_effects(effects: Effects, parents: Parents) -> tuple[float, Mapping[str, Floats]]:
    terms: list[Term] = [(name,) for name in parents]
    terms += [(parent, name) for name, parent in parents.items() if parent]
    fit = effects.fit(terms, np.ones(len(effects.examples.right), dtype=bool))
    return fit.intercept, {
        name: effects.table((name,), fit) + (effects.table((parent, name), fit) if parent else 0)
        for name, parent in parents.items()
    }


def _rounded(table: Floats) -> Table:
    """Five significant digits keep the file readable. The largest cell takes up the rest."""
    rows = []
    for exact in table:
        row = [float(f"{cell:.5g}") for cell in exact]
        largest = row.index(max(row))
        row[largest] = round(1 - sum(row[:largest] + row[largest + 1 :]), 10)
        rows.append(tuple(row))
    return tuple(rows)
