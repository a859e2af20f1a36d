"""`ave train`: labelled corpora in, a model file out."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal

import numpy as np

from ave.config.writing import write_yaml
from ave.corpus.records import VALIDATED, Pair
from ave.corpus.spool import Corpus
from ave.decision.examples import Examples, grouped_folds
from ave.decision.model import Model, Provenance, TrainingFile
from ave.errors import AveError
from ave.pipeline.batches import batches, each_within_limits
from ave.pipeline.measuring import Measured, Measurer
from ave.pipeline.parser_fit import table_misfits, what_is_off
from ave.pipeline.provenance import content_hash, training_settings
from ave.pipeline.stages import Stages

# With fewer of the rarer label, F on the same kind of data is uncertain by 0.1 or more.
_FEWEST_TO_TRUST = 100
_HEADING = """A Bayesian network written by `ave train`. docs/keys.md explains its keys.
Every node depends on whether the answer is right, and perhaps on one other node."""


def measured_pairs(
    stages: Stages, corpora: Sequence[Corpus], measurer: Measurer
) -> Iterator[tuple[int, Pair, Measured]]:
    """Each labelled pair that can be scored, with the number of its corpus."""
    for notice in [*what_is_off(stages), *map(str, table_misfits(stages))]:
        stages.observer.warn(notice)
    total = sum(pair.is_judged for corpus in corpora for pair in corpus)
    with stages.observer.task("Measuring", total) as advance:
        for number, corpus in enumerate(corpora):
            for batch in batches(pair for pair in corpus if pair.is_judged):
                results = each_within_limits(measurer.measure, None, batch, corpus.name)
                for pair, measured in zip(batch, results, strict=True):
                    if not measured.obstacle:
                        yield number, pair, measured
                advance(len(batch))


def as_examples(stages: Stages, rows: Sequence[tuple[int, Pair, dict[str, float]]]) -> Examples:
    rules = stages.rules
    right = np.array([pair.gold == VALIDATED for _, pair, _ in rows], dtype=float)
    rarer = int(min(right.sum(), len(right) - right.sum()))
    if not rarer:
        raise AveError(
            "this needs both VALIDATED and REJECTED pairs, each with an answer and a text"
        )
    if rarer < _FEWEST_TO_TRUST:
        stages.observer.warn(
            f"the corpus is too small to trust: {len(rows)} labelled pairs, {rarer} with the rarer "
            f"label; aim for at least {_FEWEST_TO_TRUST} of each"
        )
    corpus = np.array([number * rules.classifier.balance_corpora for number, _, _ in rows])
    weight = len(rows) / len(np.unique(corpus)) / np.bincount(corpus)[corpus]
    wordings = [(pair.question, pair.text) for _, pair, _ in rows]
    folds = grouped_folds(wordings, rules.classifier.folds, rules.seed)
    if not folds.any():
        stages.observer.warn(
            "all questions share a wording or a text: no cross-validation is possible"
        )
    values = {name: np.array([features[name] for _, _, features in rows]) for name in rows[0][2]}
    return Examples(values, right, weight, corpus, folds)


def train(
    stages: Stages, corpora: Sequence[Corpus], method: Literal["lexical", "combined"]
) -> Model:
    from ave.decision.training import STEPS, train_network

    offered = stages.offered(method)
    if not offered:
        raise AveError(
            f"{stages.rule_file.name} has no measure on; list some under lexical.measures"
        )
    measurer = Measurer(stages, set(offered), reference=True)
    rows = [
        (number, pair, {name: feature.value for name, feature in measured.features.items()})
        for number, pair, measured in measured_pairs(stages, corpora, measurer)
    ]
    examples = as_examples(stages, rows)
    files = tuple(
        TrainingFile(
            file=Path(corpus.name).name,
            pairs=sum(row[0] == number for row in rows),
            content=content_hash(corpus),
        )
        for number, corpus in enumerate(corpora)
    )
    provenance = Provenance(
        corpora=files, settings=training_settings(stages), features=tuple(offered)
    )
    with stages.observer.task("Training", STEPS) as advance:
        model = train_network(examples, stages.rules.classifier, method, provenance, advance)
    if not model.nodes:
        stages.observer.warn(
            "no feature tells right from wrong in these pairs, so every answer will get the same "
            "score; label more pairs, or set classifier.discretisation to quantiles"
        )
    return model


def write_model(path: Path, model: Model, credit: str = "") -> None:
    write_yaml(path, f"{_HEADING}\n{credit}", model.model_dump(mode="json", exclude_none=True))
