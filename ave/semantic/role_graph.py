"""A tree as a graph of roles, in which equivalent constructions look the same."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import networkx as nx

from ave.analysis.records import Parse
from ave.analysis.word_class import Membership
from ave.semantic.paths import Step, follow, parse_path
from ave.semantic.settings import SemanticSettings


class Link(NamedTuple):
    head: int
    role: str
    dependent: int


@dataclass(frozen=True)
class RoleGraph:
    graph: nx.Graph
    """Every edge of the tree and every link. An edge has a `length` and perhaps a `link`."""
    links: frozenset[Link]
    """With those that a word has through another that it stands for."""

    def routes_from(self, phrase: range) -> tuple[dict[int, float], dict[int, list[int]]]:
        """The distance and the way from a phrase to each word of its sentence."""
        if not phrase:
            return {}, {}
        distances, ways = nx.multi_source_dijkstra(self.graph, phrase, weight="length")
        return distances, ways


class _Rule(NamedTuple):
    role: str
    path: list[Step]
    when: list[Step] | None
    unless: list[Step] | None


class Grammar:
    def __init__(self, settings: SemanticSettings, classes: Mapping[str, Membership]) -> None:
        self._roles = settings.roles
        self._classes = classes
        # Indexed by the first step's relation, so that each word tries only what can apply.
        self._rules: dict[str, list[_Rule]] = defaultdict(list)
        for each in settings.constructions.values():
            conditions = parse_path(each.when or ""), parse_path(each.unless or "")
            for path in filter(None, map(parse_path, each.path)):
                for relation in path[0].relations:
                    self._rules[relation].append(_Rule(each.role, path, *conditions))

    def graph_of(self, parse: Parse) -> RoleGraph:
        graph = nx.Graph()
        graph.add_nodes_from(word.position for word in parse.words)
        edges = ((word.head, word.position) for word in parse.words if not word.is_punctuation)
        graph.add_edges_from(edges, length=1.0, link=None)
        links = self._links(parse)
        for link in reversed(links):  # Of two links between the same words, the first wins.
            graph.add_edge(
                link.head, link.dependent, length=self._roles[link.role].distance, link=link
            )
        return RoleGraph(graph, frozenset(links + self._shared(links)))

    def steps(self, graph: RoleGraph, way: list[int]) -> list[tuple[str, bool]]:
        """The roles along a way, each with whether it is walked towards its head."""
        steps = []
        for here, there in pairwise(way):
            link = graph.graph[here][there]["link"]
            if link is None:
                steps.append(("", False))
            elif not self._roles[link.role].shares:
                steps.append((link.role, link.head == there))
        return steps

    def _links(self, parse: Parse) -> list[Link]:
        links = []
        for word in parse.words:
            for role, path, when, unless in self._rules.get(word.relation, ()):
                start = word if path[0].up else parse.words[word.head]
                if when and not follow(when, start, parse, self._classes):
                    continue
                if unless and follow(unless, start, parse, self._classes):
                    continue
                ends = follow(path, start, parse, self._classes)
                links += [Link(start.position, role, end.position) for end in ends]
        return list(dict.fromkeys(links))

    def _shared(self, links: list[Link]) -> list[Link]:
        twins = defaultdict(list)
        for head, role, dependent in links:
            if self._roles[role].shares:
                twins[head].append(dependent)
                twins[dependent].append(head)
        return [
            Link(head, role, twin)
            for head, role, dependent in links
            for twin in twins.get(dependent, ())
            if twin != head
        ] + [
            Link(dependent, role, head)
            for head, role, dependent in links
            if self._roles[role].shares
        ]
