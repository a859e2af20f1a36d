"""`ave train`: labelled corpora in, a model file out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ave.config.schema import Rules
from ave.config.unsaved import is_file
from ave.config.writing import commented_yaml
from ave.corpus.spool import Corpus
from ave.decision.checks import Checks
from ave.decision.classifiers import Network
from ave.decision.model import (
    ENTAILED,
    Join,
    Model,
    NetworkName,
    Provenance,
    SureBounds,
    TrainingFile,
)
from ave.decision.reasons import Reasons
from ave.decision.ruling import Decider
from ave.engine.assembly import Engine
from ave.engine.networks import network_of
from ave.engine.provenance import content_hash, trainable, training_settings
from ave.errors import AveError
from ave.evidence.catalogue import Catalogue
from ave.observer import Observer
from ave.output import replacing
from ave.settings import FORMAT
from ave.training.corpora import (
    Row,
    as_examples,
    examined_rows,
    for_network,
    slopes_of,
    telling_checks,
)

_HEADING = """A Bayesian network written by `ave train`. docs/keys.md explains its keys.
Every node depends on whether the answer is right, and perhaps on one other node."""


def training_rows(
    engine: Engine, corpora: Sequence[Corpus], method: NetworkName, old: Model | None = None
) -> list[Row]:
    engine, is_combined = engine.with_options(reference=True), method == "combined"
    for notice in engine.misfits():
        engine.observer.warn(notice)
    joined = engine.catalogue.members(*engine.rules.classifier.for_join) * is_combined
    wanted = (
        *trainable(engine.rules, engine.catalogue, method),
        *joined,
        *(old.features if old else ()),
    )
    examiner = engine.examiner(wanted, engine.checks() if is_combined else None)
    return examined_rows(examiner, corpora, engine.taught(), engine.observer)


def train(
    engine: Engine, corpora: Sequence[Corpus], method: NetworkName | None, *, adapt: bool = False
) -> Model:
    """With no method named, it is that of the rule file."""
    rule_file, catalogue = engine.rule_file, engine.catalogue
    chosen = method or ("combined" if engine.rules.method == "combined" else "lexical")
    if not trainable(engine.rules, catalogue, chosen):
        raise AveError(f"{rule_file.name} has no measure on; list some under lexical.measures")
    named = getattr(engine.rules.methods, chosen).model
    if adapt and not named:
        raise AveError(
            f"--adapt starts from methods.{chosen}.model, which {rule_file.name} does not set; "
            "leave the flag out to train afresh"
        )
    old = (
        network_of(rule_file, catalogue, chosen)
        if adapt or (named and is_file(Path(named)))
        else None
    )
    rows = training_rows(engine, corpora, chosen, old if adapt else None)
    files = [(Path(corpus.name).name, content_hash(corpus)) for corpus in corpora]
    fitter = Fitter(engine.rules, catalogue, chosen, engine.checks, engine.observer)
    return fitter.fitted(rows, files, old, adapt=adapt)


@dataclass(frozen=True)
class Fitter:
    rules: Rules
    catalogue: Catalogue
    method: NetworkName
    checks: Callable[[Model], Checks]
    observer: Observer

    def fitted(
        self,
        claims: Sequence[Row],
        files: Sequence[tuple[str, str]],
        old: Model | None = None,
        *,
        adapt: bool = False,
    ) -> Model:
        """`files` has each corpus's name and hash. What the claims do not show of the checks, and
        of the join, stays as the `old` network has it."""
        from ave.training.adapting import adapted
        from ave.training.network import STEPS, spelled_out, train_network

        rules, rows = self.rules, for_network(claims, self.rules.seed)
        offered, kept = trainable(rules, self.catalogue, self.method), old if adapt else None
        has_judge = bool(kept.judge) if kept else ENTAILED in offered
        old = old if old and bool(old.judge) == has_judge else None
        features = {*offered, *(kept.features if kept else ())} - (
            {ENTAILED} if has_judge else set()
        )
        examples = as_examples(
            rows, [n for n in self.catalogue.offered() if n in features], rules, self.observer
        )
        if self.method == "combined":
            slopes, telling = (
                slopes_of(rows, rules, old, has_judge=has_judge),
                telling_checks(rows, rules),
            )
            examples = replace(examples, slopes=slopes, telling=telling, both_labels=True)
        corpora = (
            TrainingFile(
                file=name, pairs=sum(row.corpus == number for row in rows), content=content
            )
            for number, (name, content) in enumerate(files)
        )
        provenance = Provenance(
            corpora=(*(kept.trained_on.corpora if kept else ()), *corpora),
            settings=training_settings(rules, self.catalogue),
            features=tuple(offered),
        )
        settings, sure = (
            spelled_out(rules.classifier, self.catalogue),
            old.sure if old else SureBounds(),
        )
        empty = Model(
            method=self.method, threshold=0, sure=sure, prior=0.5, trained_on=provenance, nodes={}
        )
        with self.observer.task("Training", STEPS) as advance:
            model = (
                adapted(kept, examples, settings)
                if kept
                else train_network(examples, settings, empty, advance)
            )
        if not model.features:
            self.observer.warn(
                "no feature tells right from wrong in these pairs, so every answer will get the "
                "same score; label more pairs, or set classifier.discretisation to quantiles"
            )
        join = self._join(claims, model) or (old and old.join)
        return model.model_copy(update={"version": FORMAT, "trained_on": provenance, "join": join})

    def _join(self, claims: Sequence[Row], model: Model) -> Join | None:
        from ave.training.join import trained_join

        rules, catalogue = self.rules, self.catalogue
        named = filter(catalogue.is_on, catalogue.members(*rules.classifier.for_join))
        signs = {name: float(catalogue.declared[name].direction or 1) for name in named}
        return trained_join(claims, self.decider(model), self.checks(model), signs, rules)

    def decider(self, model: Model) -> Decider:
        network = Network(model, self.catalogue.offered())
        reasons, fatal = Reasons(self.rules.reasons, self.catalogue), self.rules.replies.decisive
        return Decider(network, model.threshold, reasons, model.sure, fatal=fatal)


def model_text(model: Model, credit: str = "") -> str:
    stated = model.model_dump(mode="json", exclude_defaults=True)
    return commented_yaml(f"{_HEADING}\n{credit}", stated)


def write_model(path: Path, model: Model, credit: str = "") -> None:
    with replacing(path) as stream:
        stream.write(model_text(model, credit))
