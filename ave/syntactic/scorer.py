"""The paper's syntactic similarity."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

import networkx as nx

from ave.analysis.records import Parse, Word
from ave.analysis.word_class import member_of
from ave.evidence.features import Feature, share
from ave.evidence.pair import AnalysedPair
from ave.syntactic.settings import SyntacticSettings, WeightTable


class WeightedWord(NamedTuple):
    word: Word
    parent: int | None
    """The position of the nearest ancestor that the filter kept."""
    category: str
    gamma: float
    sigma: float
    depth: int
    matched: bool


def phi(gamma: float, sigma: float, depth: int, mu: float) -> float:
    """How much a word of the hypothesis counts: less with every level below the root."""
    # The bound keeps the power finite in a tree that is one long chain.
    return gamma * sigma * mu ** -min(depth, 300)


def relevance(node: WeightedWord, mu: float) -> float:
    return phi(node.gamma, node.sigma, node.depth, mu)


def similarity(nodes: Sequence[WeightedWord], mu: float) -> float:
    matched = sum(relevance(node, mu) for node in nodes if node.matched)
    return share(matched, sum(relevance(node, mu) for node in nodes))


@dataclass(frozen=True)
class TreeMatch:
    hypothesis: Sequence[WeightedWord]
    text: Mapping[int, bool]
    """Whether each word that the text's tree keeps is matched, by position."""
    mu: float

    @property
    def feature(self) -> Feature:
        matched = [node.word.text for node in self.hypothesis if node.matched]
        return Feature(similarity(self.hypothesis, self.mu), matched)


class SyntacticScorer:
    def __init__(self, settings: SyntacticSettings, table: WeightTable) -> None:
        self._mu = settings.mu
        self._table = table
        self._dropped = member_of(settings.drop)
        self._key = attrgetter("form" if settings.match_by == "token" else settings.match_by)
        # The proof asks for the same hypotheses, a batch later.
        self.relevances = lru_cache(maxsize=1_000)(self._relevances)
        self._text_tree = lru_cache(maxsize=16)(self._filtered_tree)

    def match(self, pair: AnalysedPair) -> TreeMatch:
        text = self._text_tree(pair.text_parse)
        hypothesis = self._filtered_tree(pair.hypothesis_parse)
        shared = self._keys(text) & self._keys(hypothesis)
        matched = {place: self._key(word) in shared for place, word in text.nodes(data="word")}
        return TreeMatch(self._nodes(hypothesis, shared), matched, self._mu)

    def _relevances(self, hypothesis: Parse) -> dict[int, float]:
        """φ for each word that the filter keeps, by position."""
        categories, sigma = self._table.categories, self._table.relation_weight
        return {
            word.position: phi(categories[category].weight, sigma(word), depth, self._mu)
            for word, _, category, depth in sorted(self._kept(hypothesis))
        }

    def _kept(self, parse: Parse) -> Iterator[tuple[Word, int | None, str, int]]:
        """The words that have a category, with parent and depth. Other words' children move up."""
        waiting: list[tuple[Word, int | None, int]] = [
            (word, None, 0) for word in parse.words if word.is_root
        ]
        while waiting:
            word, parent, depth = waiting.pop()
            is_dropped = word.is_punctuation or self._dropped(word)
            if category := not is_dropped and self._table.category_of(word):
                yield word, parent, category, depth
                parent, depth = word.position, depth + 1
            waiting += [(child, parent, depth) for child in parse.children[word.position]]

    def _filtered_tree(self, parse: Parse) -> nx.DiGraph:
        tree = nx.DiGraph()
        for word, parent, category, depth in self._kept(parse):
            tree.add_node(word.position, word=word, category=category, depth=depth)
            if parent is not None:
                tree.add_edge(parent, word.position)
        return tree

    def _keys(self, tree: nx.DiGraph) -> set[str]:
        return {self._key(word) for _, word in tree.nodes(data="word")}

    def _nodes(self, tree: nx.DiGraph, shared: set[str]) -> list[WeightedWord]:
        return [
            WeightedWord(
                node["word"],
                next(tree.predecessors(position), None),
                node["category"],
                self._table.categories[node["category"]].weight,
                self._table.relation_weight(node["word"]),
                node["depth"],
                self._key(node["word"]) in shared,
            )
            for position, node in sorted(tree.nodes(data=True))
        ]
