"""One rule file and one method, giving each pair its score and reason."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, get_args

from ave.analysis.records import normalised
from ave.config.bundled import require_file
from ave.config.loading import load_model
from ave.corpus.records import Pair
from ave.decision.classifiers import (
    Baseline,
    Classifier,
    Decision,
    Network,
    Similarity,
    WeightedMean,
)
from ave.decision.model import Model
from ave.decision.reasons import reason_for
from ave.decision.settings import Method
from ave.errors import AveError, did_you_mean
from ave.pipeline.batches import each_within_limits
from ave.pipeline.measuring import Measured, Measurer
from ave.pipeline.memory import Memory
from ave.pipeline.parser_fit import table_misfits, what_is_off
from ave.pipeline.provenance import edits_since_training
from ave.pipeline.stages import Stages
from ave.settings import fingerprint
from ave.syntactic.settings import SIMILARITY

PAST_LIMIT = "past_limit"


class Outcome(NamedTuple):
    """All that a pair gives by itself. Only its label waits for the question's other answers."""

    is_supported: bool
    score: float
    hypothesis: str
    rule: str | None
    features: Mapping[str, float]
    reason: str
    reason_name: str
    closeness: float = 0.0
    """Breaks ties of score."""
    lot: str = ""
    """Breaks what ties remain. It is drawn from the seed and the pair's own content."""


@dataclass(frozen=True)
class Judgement:
    outcome: Outcome
    measured: Measured | None = None
    decision: Decision | None = None


class Judge:
    def __init__(self, stages: Stages, memory: Memory | None = None) -> None:
        self.stages = stages
        self.model: Model | None = None
        self.model_path: Path | None = None
        self.method = self._choose_method_and_model()
        offered = stages.offered(self.method)
        self.classifier, self.threshold = self._classifier(offered)
        self._tie_breaker = WeightedMean(
            stages.rules.classifier.untrained, self.classifier.features
        )
        wanted = set(offered if stages.options.all_features else self.classifier.features)
        wanted |= {str(each.feature) for each in stages.rules.reasons.values() if each.first} & {
            *offered
        }
        if stages.options.with_trees and stages.has_trees:
            wanted.add(SIMILARITY)
        self._measurer = Measurer(stages, wanted, memory)

    def notices(self) -> Iterator[str]:
        """What the user should know before trusting this run."""
        stages = self.stages
        if self.method != "baseline":
            yield from what_is_off(stages)
            yield from map(str, table_misfits(stages))
        if self.model and self.model_path:
            yield from edits_since_training(stages, self.method, self.model, self.model_path)
        elif self.method in ("lexical", "combined"):
            yield (
                f"the {self.method} method has no model, so the score is a weighted mean of the "
                "measures; `ave train` makes one from a labelled corpus"
            )
        elif stages.options.model:
            yield f"--model has no effect on the {self.method} method"
        if stages.options.weights and SIMILARITY not in self.classifier.features:
            yield f"--weights has no effect on the {self.method} method here"

    def judge(
        self, pairs: Sequence[Pair], source: str = "", *, to_explain: bool = False
    ) -> list[Judgement]:
        def judged(some: Sequence[Pair]) -> list[Judgement]:
            return list(map(self._judgement, some, self._measurer.measure(some, afresh=to_explain)))

        instead = _past_limit if self.stages.options.keep_going else None
        return each_within_limits(judged, instead, pairs, source)

    def _judgement(self, pair: Pair, measured: Measured) -> Judgement:
        rules, hypothesis = self.stages.rules, measured.hypothesis
        if measured.obstacle and self.method != "baseline":
            reason = rules.reasons[measured.obstacle].say, measured.obstacle
            return Judgement(
                Outcome(False, 0.0, hypothesis.text, hypothesis.rule, {}, *reason), measured
            )
        values = {name: feature.value for name, feature in measured.features.items()}
        decision = self.classifier.decide(values)
        is_supported = decision.score >= self.threshold
        if self.method == "baseline":
            name, wording = "baseline", rules.reasons["baseline"].say
        else:
            name, wording = reason_for(is_supported, decision, measured.features, rules.reasons)
        outcome = Outcome(
            is_supported=is_supported,
            score=decision.score,
            hypothesis=hypothesis.text,
            rule=hypothesis.rule,
            features=values,
            reason=wording,
            reason_name=name,
            closeness=self._tie_breaker.decide(values).score if rules.ties == "closest" else 0.0,
            lot=fingerprint(rules.seed, *map(normalised, (pair.question, pair.answer, pair.text))),
        )
        return Judgement(outcome, measured, decision)

    def _choose_method_and_model(self) -> Method:
        options, rules = self.stages.options, self.stages.rules
        if options.method and options.method not in get_args(Method):
            hint = did_you_mean(options.method, get_args(Method))
            raise AveError(f'there is no method "{options.method}"; {hint}')
        method = options.method or rules.method
        if options.model and options.method in (None, "lexical", "combined"):
            self.model_path = require_file(options.model, "weights")
        elif method in ("lexical", "combined"):
            self.model_path = self.stages.rule_file.named_file("methods", method, "model")
        if self.model_path:
            self.model = load_model(self.model_path, rules.limits)
        return self.model.method if self.model and options.model and not options.method else method

    def _classifier(self, offered: list[str]) -> tuple[Classifier, float]:
        rules, flag = self.stages.rules, self.stages.options.threshold
        if flag is not None and not 0 <= flag <= 1:
            raise AveError(f"the threshold must lie between 0 and 1, not {flag}")
        if self.method == "baseline":
            return Baseline(), 0.0
        classifier: Classifier
        if self.method == "syntactic":
            if not offered:
                raise AveError(
                    f"{self.stages.rule_file.name}: the syntactic method needs a `parser`, "
                    "`syntactic.weights` (or --weights), and the module enabled"
                )
            classifier, own = Similarity(), rules.methods.syntactic.threshold
        elif self.model:
            classifier, own = Network(self.model, offered), self.model.threshold
        else:
            untrained = rules.classifier.untrained
            classifier, own = WeightedMean(untrained, offered), untrained.threshold
        if not classifier.features and (not self.model or self.model.nodes):
            raise AveError(
                f"{self.stages.rule_file.name}: no feature that the {self.method} method uses is "
                "on; list some under lexical.measures, or run `ave train`"
            )
        stated = getattr(rules.methods, self.method).threshold
        return classifier, flag if flag is not None else own if stated == "auto" else stated


def _past_limit(cause: str) -> Judgement:
    return Judgement(Outcome(False, 0.0, "", None, {}, cause, PAST_LIMIT))
