"""The syntactic module as a source of evidence."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from ave.evidence.features import Declaration, Direction, Need, share
from ave.evidence.pair import AnalysedPair
from ave.evidence.source import Account, Findings, Source
from ave.settings import fingerprint, spelled
from ave.syntactic.settings import SIMILARITY, SyntacticSettings, WeightTable

if TYPE_CHECKING:
    from ave.syntactic.scorer import SyntacticScorer, TreeMatch


class SyntacticSource(Source):
    name = "syntactic"

    def __init__(
        self, settings: SyntacticSettings, table: Callable[[], WeightTable] | None
    ) -> None:
        self._settings = settings
        self._table = table

    def declared(self) -> Iterator[Declaration]:
        yield Declaration(
            SIMILARITY,
            "The share of the hypothesis's words, each weighed by φ, that the text's tree has.",
            ("syntactic",),
            Direction.FOR,
            [Need.PARSER],
            is_enabled=bool(self._table and self._settings.enabled),
            is_weighed=True,
        )

    def signature(self) -> str:
        return fingerprint(self.trained_settings())

    @cached_property
    def scorer(self) -> SyntacticScorer:
        from ave.syntactic.scorer import SyntacticScorer

        assert self._table, "without a table the feature is off"
        return SyntacticScorer(self._settings, self._table())

    def score(self, pairs: Sequence[AnalysedPair], wanted: Collection[str]) -> list[Findings]:
        return [
            Findings(
                {SIMILARITY: trees.feature},
                accounts=partial(_accounts, pair, trees),
                basis=[node.word.position for node in trees.hypothesis if node.matched],
            )
            for pair, trees in zip(pairs, map(self.scorer.match, pairs), strict=True)
        ]

    def reweighed(self, pair: AnalysedPair, basis: Any) -> Mapping[str, float]:
        phi = self.scorer.relevances(pair.hypothesis_parse)
        return {SIMILARITY: share(sum(phi[place] for place in basis), sum(phi.values()))}

    def trained_settings(self) -> Mapping[str, str]:
        # The same table in a later format wants no retraining.
        table = self._table().model_copy(update={"version": 1}) if self._table else None
        return {
            "syntactic.mu": spelled(self._settings.mu),
            "syntactic.match_by": spelled(self._settings.match_by),
            "syntactic.weights": fingerprint(table),
            "syntactic.drop": fingerprint(self._settings.drop),
        }


def _accounts(pair: AnalysedPair, trees: TreeMatch) -> list[Account]:
    from ave.syntactic.scorer import relevance

    text = {
        place: {"matched": trees.text.get(place, False), "kept": place in trees.text}
        for place in range(len(pair.text_parse.words))
    }
    hypothesis = {
        node.word.position: {
            "matched": node.matched,
            "kept": True,
            "category": node.category,
            "depth": node.depth,
            "gamma": node.gamma,
            "sigma": node.sigma,
            "phi": relevance(node, trees.mu),
        }
        for node in trees.hypothesis
    }
    return [Account(data={"mu": trees.mu}, text_marks=text, hypothesis_marks=hypothesis)]
