"""A tree as a graph of roles, in which equivalent constructions look the same."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from heapq import heappop, heappush
from itertools import pairwise
from math import inf
from typing import NamedTuple

from ave.analysis.records import Parse
from ave.language.path_rules import Classes, PathRules
from ave.language.settings import SemanticSettings

# Bounds the work on an endless sentence.
_LONGEST_WAY = 40


class RoleEdge(NamedTuple):
    head: int
    role: str
    dependent: int


class Routes(NamedTuple):
    """The shortest ways from a phrase to the words of its sentence."""

    distances: dict[int, float]
    came_from: dict[int, int]

    def way_to(self, place: int) -> list[int]:
        way = [place]
        while way[-1] in self.came_from and len(way) < _LONGEST_WAY:
            way.append(self.came_from[way[-1]])
        return way[::-1]


@dataclass(frozen=True)
class RoleGraph:
    lengths: list[dict[int, float]]
    """Each word's neighbours, by an edge of the tree or a link, and how far away they are."""
    link_between: dict[tuple[int, int], RoleEdge]
    links: list[RoleEdge]
    """In order, with those that a word has through another that it stands for."""

    @cached_property
    def fillers(self) -> dict[tuple[int, str], list[int]]:
        """For a head and a role, the words that play it."""
        fillers: dict[tuple[int, str], list[int]] = {}
        for head, role, dependent in self.links:
            fillers.setdefault((head, role), []).append(dependent)
        return fillers

    def playing(self, role: str, heads: Iterable[int]) -> list[int]:
        return [each for head in heads for each in self.fillers.get((head, role), ())]

    def routes_from(self, phrase: range) -> Routes:
        """Dijkstra's search. A test holds it equal to networkx's, which is three times slower."""
        distances, came_from = dict.fromkeys(phrase, 0.0), {}
        waiting = [(0.0, place) for place in phrase]
        while waiting:
            distance, here = heappop(waiting)
            for there, length in self.lengths[here].items():
                if distance + length < distances.get(there, inf):
                    distances[there], came_from[there] = distance + length, here
                    heappush(waiting, (distance + length, there))
        return Routes(distances, came_from)


class Grammar:
    def __init__(self, settings: SemanticSettings, classes: Classes) -> None:
        self._roles = settings.roles
        self.constructions = PathRules(settings.constructions, classes)

    def graph_of(self, parse: Parse) -> RoleGraph:
        lengths: list[dict[int, float]] = [{} for _ in parse.words]
        for word in parse.words:
            if not word.is_punctuation:
                lengths[word.head][word.position] = lengths[word.position][word.head] = 1.0
        links, between = self._links(parse), {}
        for link in reversed(links):  # Of two links between the same words, the first wins.
            head, role, dependent = link
            lengths[head][dependent] = lengths[dependent][head] = self._roles[role].distance
            between[head, dependent] = between[dependent, head] = link
        return RoleGraph(lengths, between, sorted({*links, *self._shared(links)}))

    def steps(self, graph: RoleGraph, way: list[int]) -> list[tuple[str, bool]]:
        """The roles along a way, each with whether it is walked towards its head."""
        steps = []
        for here, there in pairwise(way):
            link = graph.link_between.get((here, there))
            if link is None:
                steps.append(("", False))
            elif not self._roles[link.role].shares:
                steps.append((link.role, link.head == there))
        return steps

    def _links(self, parse: Parse) -> list[RoleEdge]:
        links = (
            RoleEdge(start.position, rule.role, end.position)
            for _, rule, start, end in self.constructions.applied(parse)
            if end is not start
        )
        return list(dict.fromkeys(links))

    def _shared(self, links: list[RoleEdge]) -> list[RoleEdge]:
        twins = defaultdict(list)
        for head, role, dependent in links:
            if self._roles[role].shares:
                twins[head].append(dependent)
                twins[dependent].append(head)
        return [
            RoleEdge(head, role, twin)
            for head, role, dependent in links
            for twin in twins.get(dependent, ())
            if twin != head
        ] + [
            RoleEdge(dependent, role, head)
            for head, role, dependent in links
            if self._roles[role].shares
        ]
