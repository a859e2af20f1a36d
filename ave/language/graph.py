"""The role graph of a text or of a hypothesis."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from ave.analysis.records import Parse, Word
from ave.analysis.values.records import Value
from ave.language.word_settings import StanceName

RuleKeys = tuple[str, ...]
"""Where a rule stands in the rule file."""
ANY_LABEL = "*"
"""The label of a link that no construction accounts for."""


class Stance(NamedTuple):
    name: StanceName = "asserted"
    trigger: Word | None = None
    rule: RuleKeys | None = None
    against: Callable[[Word, Parse], bool] | None = None
    """Whether it counts for a hypothesis with this predicate."""
    denial: "Stance | None" = None
    """The negation inside what is only entertained, as in *promised not to return*."""


ASSERTED = Stance()


@dataclass(eq=False)
class Node:
    head: Word
    words: tuple[Word, ...]
    """The words of its first mention."""
    is_name: bool = False
    value: Value | None = None
    sort: str | None = None
    also: tuple[Word, ...] = ()
    """Nouns that stand for it elsewhere, or that it leaves out."""
    sentences: set[int] = field(default_factory=set)
    is_inferred: bool = False


class Link(NamedTuple):
    head: int
    label: str
    dependent: int
    role: str
    stance: Stance
    rules: tuple[RuleKeys, ...]
    ends: tuple[Word, Word]
    """The very words that it joins: a pronoun, where the node is its antecedent."""
    scope: Word
    marker: Word | None = None
    loose: bool = False
    borrowed: bool = False
    """Whether it holds through another word that stands for one of its ends."""
    premises: tuple["Link", ...] = ()
    """The links that it was inferred from."""


@dataclass(eq=False)
class Graph:
    parse: Parse
    nodes: dict[int, Node]
    node_at: dict[int, int]
    """The node of each word that has one."""
    links: list[Link]
    conjuncts: dict[int, set[int]] = field(default_factory=dict)
    own_stances: dict[int, Stance] = field(default_factory=dict)
    """The stance of a word's own part in its clause, where that is marked."""
    doubts: dict[int, tuple[Node, Node]] = field(default_factory=dict)
    """For a pronoun with two readings, what it was taken for and what else it may be."""

    @cached_property
    def below(self) -> dict[int, list[Link]]:
        links = defaultdict(list)
        for link in self.links:
            links[link.head].append(link)
        return links

    @cached_property
    def above(self) -> dict[int, list[Link]]:
        links = defaultdict(list)
        for link in self.links:
            links[link.dependent].append(link)
        return links

    @cached_property
    def index(self) -> dict[str, list[tuple[int, Word]]]:
        """By lemma, form and stem, the nodes that have a word."""
        places = defaultdict(list)
        for number, node in self.nodes.items():
            for word in node.words + node.also:
                for key in {word.lemma, word.form, word.stem}:
                    places[key].append((number, word))
        return dict(places)

    @cached_property
    def neighbours(self) -> dict[int, set[int]]:
        near = defaultdict(set)
        for link in self.links:
            near[link.head].add(link.dependent)
            near[link.dependent].add(link.head)
        return near

    def wording(self, number: int) -> str:
        node = self.nodes[number]
        return node.head.text if node.is_inferred else self.parse.wording(node.words)

    def extended(self, nodes: dict[int, Node], links: Iterable[Link]) -> "Graph":
        return replace(self, nodes=self.nodes | nodes, links=[*self.links, *links])

    def with_links(self, links: Iterable[Link]) -> "Graph":
        return replace(self, links=list(links))
