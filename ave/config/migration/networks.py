"""Stored networks: their features renamed, and those for phrases and statements made one."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from ave.config.document import Located
from ave.config.list_edits import items_of
from ave.config.migration.tables import node_like, successors, table
from ave.decision.classifiers import log_odds, probability
from ave.decision.model import ENTAILED, FeatureNode, Model
from ave.evidence.features import WHOLE

_ONE_NETWORK_SINCE = 4
_JUDGE_CUTS = [probability(half / 2) for half in range(-13, 14, 2)]
_NAMING_FEATURES = [
    f"classifier.{key}" for key in ("assume", "keep", "leave_out", "rising", "falling")
]
_FOR_STATEMENTS = "trained for statements"


class Named(NamedTuple):
    """A network that a rule file names, or one that it extends."""

    path: Path
    is_for_statements: bool


def named_networks(own: Located, *, has_trees: bool) -> Iterator[Named]:
    """Those of one file."""
    plain = None if has_trees else own.get("methods", "combined", "without_parser")
    nodes = (
        own.get("methods", "statements", "model"),
        plain or own.get("methods", "combined", "model"),
    )
    for node, is_for_statements in zip(nodes, (True, False), strict=True):
        if node and isinstance(node.value, str) and "\0" not in node.value:
            path = node.path.parent / Path(node.value.replace("\\", "/")).expanduser()
            yield Named(path.resolve(), is_for_statements)


def migrate_network(root: Located) -> None:
    version = root.get("version")
    if version and str(version.value) not in map(str, range(1, _ONE_NETWORK_SINCE)):
        return
    settings = root.nearest(["trained_on", "settings"]).entries
    # What it assumed and kept, and the hashes of word lists, are recorded otherwise now.
    for key in [key for key in settings if key in (*_NAMING_FEATURES, *table("moved"))]:
        del settings[key]
    if (method := root.get("method")) and method.value == "statements":
        method.value, settings[_FOR_STATEMENTS] = "combined", node_like(method, "true")
    for each in (root, root.nearest(["join"])):
        each.entries.pop("sure", None)  # It rested on the score alone.
    root.nearest(["join"]).entries.pop("outweighs", None)
    for name, node in root.nearest(["nodes"]).entries.items():
        if (new := successors().get(name)) and name not in table("features", "reversed"):
            node.entries["feature"] = node_like(node, new)
    for terms in filter(None, (root.get("join", key) for key in ("weakest", "mean"))):
        terms.value = {successors().get(name) or name: each for name, each in terms.entries.items()}
    if features := root.get("trained_on", "features"):
        nodes = root.nearest(["nodes"]).entries
        unread = {name for name, node in nodes.items() if not node.get("feature")}
        features.value = [
            e for e in items_of(features) if e.value in unread or e.value not in successors()
        ]
        newer = [*filter(None, successors().values()), *table("features", "new")]
        root.nearest(["trained_on"]).entries["newer"] = node_like(features, newer)


def one_network(given: Path | None, named: Sequence[Named], load: Callable[[Path], Model]) -> Model:
    """The first network for each sort of claim. Before format 4, each had one of its own."""
    phrases = statements = checks = None
    for path, is_for_statements in [*([Named(given, False)] if given else []), *named]:
        if phrases and statements and (checks or not path.is_file()):
            break
        model = load(path)
        is_whole = model.version >= _ONE_NETWORK_SINCE
        is_for_statements |= _FOR_STATEMENTS in model.trained_on.settings
        phrases = phrases or (None if is_for_statements else model)
        statements = statements or (model if is_for_statements or is_whole else None)
        checks = checks or (model if is_whole else None)
    phrases = phrases or model
    if not statements or statements is phrases:
        return phrases
    return _joined(phrases, statements).model_copy(update={"checks": (checks or phrases).checks})


def _joined(phrases: Model, statements: Model) -> Model:
    """Each counts only for its own claims, on the scale of that for phrases."""
    nodes, starts = {}, []
    for model, whole in ((phrases, False), (statements, True)):
        own, start = dict(model.nodes), log_odds(model.prior) - log_odds(model.threshold)
        if model.judge:
            middles = [
                (log_odds(a) + log_odds(b)) / 2 for a, b in pairwise([0.001, *_JUDGE_CUTS, 0.999])
            ]
            own[ENTAILED], rest = _node(_JUDGE_CUTS, [model.judge * each for each in middles])
            start += rest
        ending = ", in a statement" * whole
        for name, node in own.items():
            keys = {"feature": node.feature or name, "parent": node.parent and node.parent + ending}
            if node.whole in (None, whole):
                nodes[name + ending] = node.model_copy(update=keys | {"whole": whole})
        starts.append(start + log_odds(phrases.threshold))
    offset, prior = _node([0.5], starts)
    nodes["the sort of claim"] = offset.model_copy(update={"feature": WHOLE})
    one = {"nodes": nodes, "prior": probability(prior), "judge": None, "join": statements.join}
    return phrases.model_copy(update=one)


def _node(cuts: Sequence[float], adds: Sequence[float]) -> tuple[FeatureNode, float]:
    """A node that adds these log-odds in its bins, less an amount that goes to the prior."""
    right, wrong = ([math.exp(sign * each / 2) for each in adds] for sign in (1, -1))
    if_right, if_wrong = ((tuple(cell / sum(row) for cell in row),) for row in (right, wrong))
    node = FeatureNode(cuts=tuple(cuts), if_right=if_right, if_wrong=if_wrong)
    return node, math.log(sum(right) / sum(wrong))
