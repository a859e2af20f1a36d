"""The sources of evidence. A new one needs a line in `SOURCES`, which hands it what it needs."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from ave.alignment.source import AlignmentSource, Supplied
from ave.analysis.analyser import Analyser
from ave.analysis.cache import Store
from ave.config.document import Located
from ave.config.loading import load_weights
from ave.config.schema import Rules
from ave.evidence.source import Source
from ave.hypothesis.filters import Filters
from ave.lexical.source import LexicalSource
from ave.neural.source import Counting, NeuralSource
from ave.observer import Observer
from ave.settings import Keys, fingerprint
from ave.syntactic.settings import WeightTable
from ave.syntactic.source import SyntacticSource

if TYPE_CHECKING:
    from ave.alignment.quotes import OwnRules
    from ave.language.knowledge import Knowledge
    from ave.language.values import ValueKnowledge
    from ave.proof.prover import Language


@dataclass
class Supplies:
    """What sources can be built from. What is slow is handed over as a function."""

    rules: Rules
    line_of: Callable[[Keys], str]
    """The file and line of a value of the rule file."""
    own_places: Callable[..., list[int]]
    """The places of the user's own entries in the list that some keys lead to."""
    analyser: Analyser
    filters: Filters
    costly_store: Store
    observer: Observer
    weights_path: Path | None
    reference: bool

    def __post_init__(self) -> None:
        self.knowledge, self.values = cache(self._knowledge), cache(self._values)
        self.words_signature = cache(self._words_signature)

    @cached_property
    def weights(self) -> tuple[WeightTable, Located] | None:
        return load_weights(self.weights_path, self.rules.limits) if self.weights_path else None

    @cached_property
    def syntactic(self) -> SyntacticSource:
        """The proof weighs words as it does."""
        return SyntacticSource(self.rules.syntactic, self._table if self.weights_path else None)

    @cached_property
    def alignment(self) -> AlignmentSource:
        rules, language = (
            self.rules,
            self._language if self.weights_path and self.rules.parser else None,
        )
        supplied = Supplied(
            rules.values, self.values, self.words_signature, lambda: self.own_rules, language
        )
        return AlignmentSource(
            rules.semantic, rules.proof, rules.inferences, supplied, self.line_of
        )

    @cached_property
    def own_rules(self) -> OwnRules:
        from ave.alignment.quotes import OwnRules

        rules, own = self.rules, self.own_places
        alike = ("same", rules.words.same), ("related", rules.words.related)
        sets = (each[at] for key, each in alike for at in own("words", key))
        return OwnRules(tuple(rules.inferences[at].id for at in own("inferences")), tuple(sets))

    def _language(self) -> Language:
        from ave.proof.prover import Language

        rules, table = self.rules, self._table()
        scorer = self.syntactic.scorer
        signature = fingerprint(self.words_signature(), rules.values, rules.syntactic, table)
        reading = rules.lexicon, rules.particles, rules.word_order, self.analyser.signature
        grammar = fingerprint(reading, rules.classes, rules.values, rules.polarity, rules.reference)
        return Language(self.values(), self.analyser, scorer.relevances, grammar, signature)

    def _table(self) -> WeightTable:
        assert self.weights
        return self.weights[0]

    def _knowledge(self) -> Knowledge:
        from ave.language.knowledge import Knowledge

        rules = self.rules
        return Knowledge(
            rules.semantic,
            rules.classes,
            self.filters,
            rules.lexicon,
            rules.values,
            rules.word_order,
            rules.words,
            rules.polarity,
            rules.reference,
        )

    def _values(self) -> ValueKnowledge:
        from ave.language.values import ValueKnowledge

        return ValueKnowledge(self.rules.values, self.knowledge())

    def _words_signature(self) -> str:
        """A hash of all that the knowledge is made from."""
        rules = self.rules
        settings = rules.semantic, rules.classes, rules.filters, rules.values, rules.word_order
        words = rules.words, rules.polarity, rules.reference
        return fingerprint(settings, words, self.knowledge().thesaurus.digest)


SOURCES: list[Callable[[Supplies], Source]] = [
    lambda s: LexicalSource(s.rules.lexical, reference=s.reference),
    lambda s: s.syntactic,
    lambda s: s.alignment,
    lambda s: NeuralSource(
        s.rules.neural,
        s.costly_store,
        s.observer,
        Counting(s.values, (s.rules.values, s.rules.semantic.cases)),
    ),
]
