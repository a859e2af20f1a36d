"""The ways from features to a score. Each returns the terms of its own sum."""

import math
from bisect import bisect_left
from collections.abc import Collection, Mapping, Sequence
from functools import cache, lru_cache
from statistics import fmean
from typing import NamedTuple, Protocol

from ave.decision.model import ENTAILED, Join, Model
from ave.decision.settings import Untrained
from ave.evidence.catalogue import Catalogue
from ave.evidence.features import WHOLE

_NEAREST = 1e-9


class Decision(NamedTuple):
    score: float
    start: float
    parts: Mapping[str, float]
    """How much each feature moved the decision. With `start` they add up to the score."""
    in_log_odds: bool = False
    """Whether it is the score's log-odds that they add up to."""


class Classifier(Protocol):
    features: Sequence[str]

    def decide(self, values: Mapping[str, float]) -> Decision: ...


def probability(log_odds: float) -> float:
    return 1 / (1 + math.exp(min(-log_odds, 700)))


def log_odds(probability: float) -> float:
    inside = min(max(probability, _NEAREST), 1 - _NEAREST)
    return math.log(inside / (1 - inside))


def join_decision(join: Join, claims: Sequence[Mapping[str, float]]) -> Decision:
    parts = {
        f"{kind} {name}": summary([weight * each[name] for each in claims if name in each] or [0.0])
        for kind, terms, summary in (("weakest", join.weakest, min), ("mean", join.mean, fmean))
        for name, weight in terms.items()
    }
    parts |= {"length": join.length * math.log(len(claims))} if join.length else {}
    return Decision(probability(join.start + sum(parts.values())), join.start, parts, True)


class Baseline:
    features: Sequence[str] = ()

    def decide(self, values: Mapping[str, float]) -> Decision:
        return Decision(1.0, 1.0, {})


class OneFeature:
    """The score is a feature's own value."""

    def __init__(self, name: str) -> None:
        self.features: Sequence[str] = (name,)

    def decide(self, values: Mapping[str, float]) -> Decision:
        [name] = self.features
        return Decision(values[name], 0.0, {name: values[name]})


class WeightedMean:
    def __init__(
        self, settings: Untrained, catalogue: Catalogue, available: Collection[str]
    ) -> None:
        self._middle = settings.threshold
        weights: dict[str, float] = {}
        for group, weight in settings.weights.items():
            members = [name for name in available if name in catalogue.members(group)]
            weights |= {name: weight / len(members) for name in members}
        total = sum(map(abs, weights.values()))
        self._weights = {name: weight / total for name, weight in weights.items() if weight}
        self.features: Sequence[str] = list(self._weights)

    def decide(self, values: Mapping[str, float]) -> Decision:
        parts = {
            name: abs(weight) * ((values[name] if weight > 0 else 1 - values[name]) - self._middle)
            for name, weight in self._weights.items()
            if name in values
        }
        score = min(max(self._middle + sum(parts.values()), 0.0), 1.0)
        return Decision(score, self._middle, parts)


class Network:
    """Exact inference, equal to pgmpy's. Nodes that are not available are summed out."""

    def __init__(
        self, model: Model, available: Collection[str], silent: Collection[str] = ()
    ) -> None:
        self._nodes = model.nodes
        self._prior = math.log(model.prior / (1 - model.prior))
        self._judge = model.judge if ENTAILED in available else None
        self.features: Sequence[str] = [name for name in model.features if name in available]
        reads = {name: node.feature or name for name, node in model.nodes.items()}
        self._reads = {
            n: each for n, each in reads.items() if each in available and n not in silent
        }
        self._seen = list(self._reads)
        self._hidden = set(model.nodes).difference(self._seen)
        self._children = {
            name: [child for child, node in model.nodes.items() if node.parent == name]
            for name in model.nodes
        }
        self._context = {name: self._context_of(name) for name in self._seen}
        self._without = cache(lambda nodes: Network(model, available, {*silent, *nodes}))
        self._log_ratio = lru_cache(maxsize=50_000)(self._log_likelihood_ratio)

    def decide(self, values: Mapping[str, float]) -> Decision:
        nodes, gates = self._nodes, (None, bool(values.get(WHOLE)))
        reads = self._reads.items()
        if silent := [n for n, each in reads if each not in values or nodes[n].whole not in gates]:
            return self._without(frozenset(silent)).decide(values)
        bins = {name: bisect_left(nodes[name].cuts, values[each]) for name, each in reads}
        parts = {
            name: self._log_ratio(name, bins[name], tuple([bins[other] for other in context]))
            for name, context in self._context.items()
        }
        if self._judge and ENTAILED in values:
            parts = {ENTAILED: self._judge * log_odds(values[ENTAILED])} | parts
        score = probability(self._prior + sum(parts.values()))
        return Decision(score, self._prior, parts, in_log_odds=True)

    def _top(self, name: str) -> str:
        """The highest of the unbroken line of hidden nodes above a node, else the node."""
        while (parent := self._nodes[name].parent) in self._hidden:
            name = str(parent)
        return name

    def _context_of(self, name: str) -> list[str]:
        """The earlier nodes that bear on this one: its parent, or those around a hidden one."""
        top = self._top(name)
        earlier = self._seen[: self._seen.index(name)]
        siblings = [other for other in earlier if self._top(other) == top]
        return [*filter(None, [self._nodes[top].parent]), *siblings]

    def _log_likelihood_ratio(self, name: str, state: int, context: tuple[int, ...]) -> float:
        top = self._top(name)
        known = dict(zip(self._context[name], context, strict=True))
        row = known.get(self._nodes[top].parent or "", 0)

        def likelihood(right: bool) -> float:
            with_this = self._message(top, known | {name: state}, right)[row]
            return with_this / self._message(top, known, right)[row]

        return math.log(likelihood(True) / likelihood(False))

    def _message(self, name: str, known: Mapping[str, int], right: bool) -> list[float]:
        """For each bin of its parent, the probability of what is known at or beneath a node."""
        node = self._nodes[name]
        table = node.if_right if right else node.if_wrong
        if name not in self._hidden:
            return [row[known[name]] if name in known else 1.0 for row in table]
        below = [self._message(child, known, right) for child in self._children[name]]
        return [
            sum(p * math.prod(each[state] for each in below) for state, p in enumerate(row))
            for row in table
        ]
