"""The three modules, run over a batch of pairs."""

from collections.abc import Callable, Collection, Hashable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from ave.analysis.records import normalised
from ave.corpus.records import Pair
from ave.hypothesis.pair import AnalysedPair, Feature
from ave.hypothesis.records import Hypothesis
from ave.lexical.scorer import LexicalScorer
from ave.pipeline.stages import Stages
from ave.semantic.alignment import Alignment
from ave.semantic.measures import MEASURES
from ave.settings import fingerprint
from ave.syntactic.scorer import SyntacticScorer, TreeMatch
from ave.syntactic.settings import SIMILARITY

Features = dict[str, Feature]
_Kept = TypeVar("_Kept")
_AFTER_REWRITING = {"lexical", "syntactic", "semantic", "classifier", "methods", "reasons"}


class _SettingsKeys(NamedTuple):
    """A hash of all that each part of the work depends on."""

    rewriting: str
    lexical: str
    semantic: str


class Memory:
    """Work kept from one run of a watch for the next, under all that it depends on."""

    def __init__(self) -> None:
        self._last_run: dict[Hashable, Any] = {}
        self._this_run: dict[Hashable, Any] = {}

    def next_run(self) -> None:
        self._last_run, self._this_run = self._this_run or self._last_run, {}

    def recall(self, key: Hashable, compute: Callable[[], _Kept]) -> _Kept:
        if key not in self._this_run:
            self._this_run[key] = self._last_run[key] if key in self._last_run else compute()
        kept: _Kept = self._this_run[key]
        return kept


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
        self._lexical = LexicalScorer(stages.rules.lexical, wanted, reference=reference)
        self._semantic = {name: measure for name, measure in MEASURES.items() if name in wanted}
        self._syntactic = None
        if SIMILARITY in wanted and stages.weights:
            self._syntactic = SyntacticScorer(stages.rules.syntactic, stages.weights[0])

    def measure(self, pairs: Sequence[Pair]) -> list[Measured]:
        if self._memory is None:
            prepared = self._prepared(pairs)
        else:
            key = self._settings_keys.rewriting, tuple(pairs)
            prepared = self._memory.recall(key, lambda: self._prepared(pairs))
        results = [replace(result, features={}) for result, _ in prepared]
        for result, (_, question) in zip(results, prepared, strict=True):
            if result.analysed:
                self.score(result, result.analysed, question)
        return results

    def _prepared(self, pairs: Sequence[Pair]) -> list[tuple[Measured, str]]:
        """Each pair rewritten and parsed, with its question as the patterns saw it."""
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
        return [(each, asked.text) for each, (asked, _) in zip(results, rewritten, strict=True)]

    def _obstacle(self, pair: Pair, hypothesis: Hypothesis) -> str | None:
        rules = self._stages.rules
        if not hypothesis.answer or pair.answer.strip() in rules.input.no_answer:
            return "no_answer"
        if not normalised(pair.text):
            return "no_text"
        if rules.unmatched == "reject" and not (hypothesis.rule or hypothesis.written):
            return "unmatched"
        return None

    def score(self, result: Measured, pair: AnalysedPair, question: str) -> None:
        def semantic() -> Features:
            if not self._semantic:
                return {}
            result.alignment = alignment = Alignment(pair, self._stages.knowledge)
            return {name: measure(alignment) for name, measure in self._semantic.items()}

        if self._memory is None:
            lexical_features, semantic_features = self._lexical.score(pair), semantic()
        else:
            _, lexical_key, semantic_key = self._settings_keys
            said = pair.hypothesis
            texts = (pair.text_parse.text, said.text)
            asked = (question, said.answer, said.answer_span, said.expects, said.focus)
            recall = self._memory.recall
            lexical_features = recall((lexical_key, texts), lambda: self._lexical.score(pair))
            semantic_features = recall((semantic_key, texts, asked), semantic)
        result.features |= lexical_features
        if self._syntactic:
            result.trees = self._syntactic.match(pair)
            result.features[SIMILARITY] = result.trees.feature
        result.features |= semantic_features

    @cached_property
    def _settings_keys(self) -> _SettingsKeys:
        rules = self._stages.rules
        corrections = (rules.lexicon, rules.particles)
        parsing = (self._stages.analyser.signature, corrections, rules.punctuation)
        shared = fingerprint(parsing, sorted(self._wanted))
        thesaurus = rules.semantic.thesaurus and Path(rules.semantic.thesaurus).stat().st_mtime_ns
        return _SettingsKeys(
            fingerprint(shared, rules.model_dump(mode="json", exclude=_AFTER_REWRITING)),
            fingerprint(shared, rules.lexical),
            fingerprint(shared, rules.semantic, rules.classes, rules.filters, thesaurus),
        )
