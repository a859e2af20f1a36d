"""The method of a run: its networks and its threshold, from the flags and the rule file."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import get_args

from ave.config.bundled import require_file, shown
from ave.decision.classifiers import Baseline, Classifier, Network, OneFeature, WeightedMean
from ave.decision.model import ENTAILED, STATEMENTS, Join, Model, SureBounds
from ave.decision.settings import Method
from ave.engine.assembly import Engine
from ave.engine.networks import NO_NODES, load_network
from ave.engine.provenance import edits_since_training
from ave.errors import AveError, did_you_mean
from ave.syntactic.settings import SIMILARITY


@dataclass(frozen=True)
class Scoring:
    """How phrases, or statements, are scored."""

    classifier: Classifier
    threshold: float
    """Its own, whatever the flag says."""
    offered: list[str]
    model: Model | None = None
    path: Path | None = None


class ChosenMethod:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        options, rules = engine.options, engine.rules
        if options.method and options.method not in get_args(Method):
            hint = did_you_mean(options.method, get_args(Method))
            raise AveError(f'there is no method "{options.method}"; {hint}')
        if options.threshold is not None and not 0 <= options.threshold <= 1:
            raise AveError(f"the threshold must lie between 0 and 1, not {options.threshold}")
        given = None
        if options.model and options.method in (None, "lexical", "combined"):
            given = self._loaded(require_file(options.model, "weights"))
        for_statements = given if given and given[0].method == STATEMENTS else None
        trained_for = given and ("combined" if given[0].method == STATEMENTS else given[0].method)
        self.name: Method = options.method or trained_for or rules.method
        self.phrases = self._for_phrases(None if for_statements else given)
        self.statements: Scoring | None = None
        if self.name == "combined" and rules.replies.enabled:
            self.statements = self._for_statements(for_statements)
        self._is_model_idle = bool(options.model and not given) or bool(
            for_statements and not self.statements
        )
        stated = "auto" if self.name == "baseline" else getattr(rules.methods, self.name).threshold
        own = self.phrases.threshold if isinstance(stated, str) else stated
        is_flagged = options.threshold is not None and self.name != "baseline"
        self.threshold: float = (options.threshold or 0.0) if is_flagged else own
        self.sure = {each: self._sure_bounds(each) for each in (False, True)}
        """By whether a statement is judged."""

    @cached_property
    def judges_denials(self) -> bool:
        """Whether *no* is scored like any claim, by the judge."""
        return bool(self.statements and ENTAILED in self.statements.classifier.features)

    @cached_property
    def join(self) -> Join | None:
        """The trained one, under what the rule file sets of it."""
        replies, model = self._engine.rules.replies, self.statements and self.statements.model
        trained = model.join if model else None
        if replies.accept or not (trained or replies.join):
            return None
        keys = (trained or Join()).model_dump()
        for key, own in replies.join.model_dump(exclude_unset=True).items() if replies.join else ():
            keys[key] = keys[key] | own if isinstance(own, dict) else own
        return Join(**keys | {"outweighs": sorted({*keys["outweighs"]} - {*replies.decisive})})

    def _sure_bounds(self, of_statement: bool) -> SureBounds:
        """On the network's own scale."""
        name = STATEMENTS if of_statement and self.statements else self.name
        scoring = self.statements if of_statement and self.statements else self.phrases
        trained = scoring.model.sure if scoring.model else SureBounds()
        stated = getattr(getattr(self._engine.rules.methods, name, None), "sure", None)
        return trained.model_copy(update=stated.model_dump(exclude_none=True) if stated else {})

    def notices(self) -> Iterator[str]:
        engine, model, path = self._engine, self.phrases.model, self.phrases.path
        if model and path:
            if not model.features:
                yield f"{shown(path)} {NO_NODES}"
            other = self.statements.model if self.statements else None
            yield from edits_since_training(engine, self.name, model, path, other)
        elif self.name in ("lexical", "combined"):
            yield (
                f"the {self.name} method has no model, so the score is a weighted mean of the "
                "measures; `ave train` makes one from a labelled corpus"
            )
        if model and model.judge and self._is_weighing_idle():
            yield "the weight table and μ have no effect here: beside this judge nothing uses them"
        if self._is_model_idle:
            yield f"--model has no effect on the {self.name} method"
        checks = (
            check.enabled and not engine.rule_file.layer("checks", place)
            for place, check in enumerate(engine.rules.checks)
        )
        if "combined" not in (self.name, engine.rules.method) and any(checks):
            yield f"checks have no effect on the {self.name} method; set `method: combined`"

    def _is_weighing_idle(self) -> bool:
        """Whether the file itself, or a flag, sets weights that no network's feature goes by."""
        engine, scorings = self._engine, filter(None, (self.phrases, self.statements))
        used = (engine.catalogue.declared[n] for each in scorings for n in each.classifier.features)
        is_set = engine.options.weights or not engine.rule_file.layer("syntactic")
        return bool(is_set) and not any(each.is_weighed for each in used)

    def _loaded(self, path: Path) -> tuple[Model, Path]:
        return load_network(path, self._engine.catalogue, self._engine.rules.limits), path

    def _named(self, key: str) -> tuple[Model, Path] | None:
        path = self._engine.rule_file.named_file("methods", key, "model")
        return self._loaded(path) if path else None

    def _for_phrases(self, given: tuple[Model, Path] | None) -> Scoring:
        engine, offered = self._engine, self._engine.offered(self.name)
        if self.name == "baseline":
            return Scoring(Baseline(), 0.0, offered)
        if self.name == "syntactic":
            if not offered:
                raise AveError(
                    f"{engine.rule_file.name}: the syntactic method needs a `parser`, "
                    "`syntactic.weights` (or --weights), and the module enabled"
                )
            return Scoring(
                OneFeature(SIMILARITY), engine.rules.methods.syntactic.threshold, offered
            )
        scoring = self._scoring(given or self._named(self.name), offered)
        if not scoring.classifier.features and (not scoring.model or scoring.model.features):
            raise AveError(
                f"{engine.rule_file.name}: no feature that the {self.name} method uses is "
                "on; list some under lexical.measures, or run `ave train`"
            )
        return scoring

    def _for_statements(self, given: tuple[Model, Path] | None) -> Scoring:
        offered = self._engine.offered("combined", statement=True)
        scoring = self._scoring(given or self._named(STATEMENTS), offered)
        stated = self._engine.rules.methods.statements.threshold
        threshold = scoring.threshold if stated == "auto" else stated
        return Scoring(scoring.classifier, threshold, offered, scoring.model, scoring.path)

    def _scoring(self, network: tuple[Model, Path] | None, offered: list[str]) -> Scoring:
        if network and network[0].judge and ENTAILED not in offered:
            raise AveError(
                f"{shown(network[1])} starts from a judge, and {self._engine.rule_file.name} has "
                "none for this method; name one as neural.entailment.model, or another network"
            )
        if network:
            return Scoring(Network(network[0], offered), network[0].threshold, offered, *network)
        untrained = self._engine.rules.classifier.untrained
        mean = WeightedMean(untrained, self._engine.catalogue, offered)
        return Scoring(mean, untrained.threshold, offered)
