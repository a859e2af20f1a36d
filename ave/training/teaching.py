"""`ave teach`: labelled pairs in, an adapter for the judge out."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ave.corpus.records import CONTRADICTED, SUPPORTED, UNSUPPORTED
from ave.engine.assembly import Engine
from ave.engine.provenance import question_digest
from ave.errors import AveError
from ave.neural.adapters import Adapter
from ave.neural.entailing import Entailer
from ave.neural.files import require_extra
from ave.training.lessons import Lesson


def judge_of(engine: Engine) -> Entailer:
    require_extra("teaching", "peft")
    if not (entailer := engine.neural and engine.neural.entailer):
        raise AveError(
            f"{engine.rule_file.name} has no judge to teach; give --rules a file that extends "
            "en-neural, or another that sets neural.entailment.model"
        )
    return entailer


def taught(engine: Engine, lessons: Sequence[Lesson], state: Path) -> Adapter:
    """The rule file's adapter, with the lessons added. `state` lets a stopped run go on."""
    entailer = judge_of(engine)
    from ave.neural.pytorch import on_threads
    from ave.neural.tuning import Exercise, Tuner

    exercises = [
        Exercise(
            [entailer.nearest_window(pair.passages or (pair.text,), said) for said in claims],
            (SUPPORTED in findings, CONTRADICTED in findings, UNSUPPORTED in findings),
        )
        for pair, claims, findings, _ in lessons
    ]
    model, rules = entailer.model, engine.rules
    files = model.fetch()
    tuner = Tuner(files, entailer.labels(), rules.neural.teaching, model.gpu or "cpu", rules.seed)
    with on_threads(rules.neural.cores):
        learned = tuner.tune(exercises, state, engine.observer)
    learned = replace(learned, taught=frozenset(question_digest(each.pair) for each in lessons))
    return files.adapter.joined(learned) if files.adapter else learned
