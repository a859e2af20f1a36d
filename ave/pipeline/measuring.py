"""The three modules, run over a batch of pairs."""

from collections.abc import Callable, Collection, Hashable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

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


class Memory:
    """Features kept from one run of a watch for the next, under all that they depend on."""

    def __init__(self) -> None:
        self._last_run: dict[Hashable, Features] = {}
        self._this_run: dict[Hashable, Features] = {}

    def next_run(self) -> None:
        self._last_run, self._this_run = self._this_run or self._last_run, {}

    def recall(self, key: Hashable, compute: Callable[[], Features]) -> Features:
        if key not in self._this_run:
            self._this_run[key] = self._last_run[key] if key in self._last_run else compute()
        return self._this_run[key]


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
            self.score(result, result.analysed, question.text)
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

    def score(self, result: Measured, pair: AnalysedPair, question: str) -> None:
        def semantic() -> Features:
            if not self._semantic:
                return {}
            result.alignment = alignment = Alignment(pair, self._stages.knowledge)
            return {name: measure(alignment) for name, measure in self._semantic.items()}

        if self._memory is None:
            lexical_features, semantic_features = self._lexical.score(pair), semantic()
        else:
            lexical_key, semantic_key = self._settings_keys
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
    def _settings_keys(self) -> tuple[str, str]:
        rules = self._stages.rules
        corrections = (rules.lexicon, rules.particles)
        parsing = (self._stages.analyser.signature, corrections, rules.punctuation)
        shared = fingerprint(parsing, sorted(self._wanted))
        thesaurus = rules.semantic.thesaurus and Path(rules.semantic.thesaurus).stat().st_mtime_ns
        return (
            fingerprint(shared, rules.lexical),
            fingerprint(shared, rules.semantic, rules.classes, rules.filters, thesaurus),
        )
