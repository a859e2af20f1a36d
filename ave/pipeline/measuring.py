"""The three modules, run over a batch of pairs."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any
from zlib import crc32

from ave.analysis.cache import NoCache, Store
from ave.analysis.records import normalised
from ave.corpus.records import Pair
from ave.hypothesis.pair import AnalysedPair, Feature
from ave.hypothesis.records import Hypothesis
from ave.lexical.scorer import LexicalScorer
from ave.pipeline.memory import Memory
from ave.pipeline.stages import Stages
from ave.semantic.alignment import Alignment
from ave.semantic.measures import MEASURES
from ave.settings import fingerprint
from ave.syntactic.scorer import SyntacticScorer, TreeMatch
from ave.syntactic.settings import SIMILARITY

Features = dict[str, Feature]


@dataclass
class Measured:
    hypothesis: Hypothesis
    obstacle: str | None = None
    """The name of the reason why the pair cannot be scored, if it cannot."""
    features: Features = field(default_factory=dict)
    analysed: AnalysedPair | None = None
    trees: TreeMatch | None = None
    alignment: Alignment | None = None


class Measurer:
    def __init__(
        self,
        stages: Stages,
        wanted: Collection[str],
        memory: Memory | None = None,
        *,
        reference: bool = False,
    ) -> None:
        self._stages = stages
        self._wanted = wanted
        self._memory = memory
        self._store: Store = NoCache() if reference else memory or stages.cache
        self._lexical = LexicalScorer(stages.rules.lexical, wanted, reference=reference)
        self._semantic = {name: measure for name, measure in MEASURES.items() if name in wanted}
        self._syntactic = None
        if SIMILARITY in wanted and stages.weights:
            self._syntactic = SyntacticScorer(stages.rules.syntactic, stages.weights[0])

    def measure(self, pairs: Sequence[Pair], *, afresh: bool = False) -> list[Measured]:
        """`afresh` recalls no feature, so that all of its evidence is at hand to explain it."""
        if self._memory and self._wanted:
            batch = repr(pairs)
            signature = fingerprint(self._stages.rewriting_signature, sorted(self._wanted))
            kept = self._memory.recall(signature, [batch], lambda _: {batch: self._prepared(pairs)})
            results = [replace(result, features={}) for result in kept[batch]]
        else:
            results = self._prepared(pairs)
        self.score(results, NoCache() if afresh else self._store)
        return results

    def score(self, results: Sequence[Measured], store: Store) -> None:
        """Give each pair that could be analysed its features."""
        scorable = [(result, result.analysed) for result in results if result.analysed]
        if scorable and self._lexical.features:
            _add_features(scorable, store, self._lexical_signature, self._lexical_features)
        for result, pair in scorable:
            if self._syntactic:
                result.trees = self._syntactic.match(pair)
                result.features[SIMILARITY] = result.trees.feature
        if scorable and self._semantic:
            _add_features(scorable, store, self._semantic_signature, self._semantic_features)

    def _prepared(self, pairs: Sequence[Pair]) -> list[Measured]:
        """Each pair rewritten and parsed."""
        rewritten = self._stages.rewrite(pairs, tagged=bool(self._semantic))
        results = [
            Measured(hypothesis, self._obstacle(pair, hypothesis))
            for pair, (_, hypothesis) in zip(pairs, rewritten, strict=True)
        ]
        scorable = [
            (result, question, normalised(pair.text))
            for result, (question, _), pair in zip(results, rewritten, pairs, strict=True)
            if self._wanted and not result.obstacle
        ]
        analyse = self._stages.analyser.analyse
        texts = analyse((text for _, _, text in scorable), entities=bool(self._semantic))
        hypotheses = analyse(result.hypothesis.text for result, _, _ in scorable)
        for result, question, text in scorable:
            hypothesis = result.hypothesis
            result.analysed = AnalysedPair(
                hypothesis, hypotheses[hypothesis.text], texts[text], question.words
            )
        return results

    def _obstacle(self, pair: Pair, hypothesis: Hypothesis) -> str | None:
        rules = self._stages.rules
        if not hypothesis.answer or pair.answer.strip() in rules.input.no_answer:
            return "no_answer"
        if not normalised(pair.text):
            return "no_text"
        if rules.unmatched == "reject" and not (hypothesis.rule or hypothesis.written):
            return "unmatched"
        return None

    def _lexical_features(self, result: Measured, pair: AnalysedPair) -> Features:
        return self._lexical.score(pair)

    def _semantic_features(self, result: Measured, pair: AnalysedPair) -> Features:
        result.alignment = alignment = Alignment(pair, self._stages.knowledge)
        return {name: measure(alignment) for name, measure in self._semantic.items()}

    @cached_property
    def _lexical_signature(self) -> str:
        settings = self._stages.rules.lexical, list(self._lexical.features)
        # A view can test for entities, which are only found for the semantic module.
        return fingerprint(self._stages.parsing_signature, settings, bool(self._semantic))

    @cached_property
    def _semantic_signature(self) -> str:
        rules = self._stages.rules
        thesaurus = rules.semantic.thesaurus and crc32(Path(rules.semantic.thesaurus).read_bytes())
        settings = rules.semantic, rules.classes, rules.filters, thesaurus, list(self._semantic)
        return fingerprint(self._stages.parsing_signature, settings)


def _add_features(
    scorable: Sequence[tuple[Measured, AnalysedPair]],
    store: Store,
    signature: str,
    measure: Callable[[Measured, AnalysedPair], Features],
) -> None:
    names = [_content(pair) for _, pair in scorable]
    named = dict(zip(names, scorable, strict=True))
    found = store.recall(
        signature,
        names,
        lambda missing: {name: measure(*named[name]) for name in missing},
        _revived,
    )
    for name, (result, _) in zip(names, scorable, strict=True):
        result.features |= found[name]
        result.alignment = named[name][0].alignment  # Identical pairs are measured once.


def _content(pair: AnalysedPair) -> str:
    """All of a pair that a feature can depend on."""
    said = pair.hypothesis
    question = [(word.start, word.text) for word in pair.question_words]
    asked = question, said.answer, said.answer_span, said.expects, said.focus
    return f"{pair.text_parse.text}\n{said.text}\n{asked}"


def _revived(features: dict[str, Any]) -> Features:
    return {name: Feature(*fields) for name, fields in features.items()}
