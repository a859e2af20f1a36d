"""`ave teach`: labelled pairs in, an adapter for the judge out."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ave.corpus.records import CONTRADICTED, SUPPORTED, UNSUPPORTED
from ave.engine.provenance import question_digest
from ave.errors import AveError
from ave.neural.adapters import Adapter
from ave.neural.entailing import Entailer
from ave.neural.files import require_extra
from ave.neural.settings import NeuralSettings
from ave.neural.source import NeuralSource
from ave.observer import Observer
from ave.training.lessons import Lesson


def judge_of(neural: NeuralSource | None, name: str) -> Entailer:
    require_extra("teaching", "peft")
    if not (entailer := neural and neural.entailer):
        raise AveError(
            f"{name} has no judge to teach; give --rules a file that extends "
            "en-neural, or another that sets neural.entailment.model"
        )
    return entailer


def taught(
    entailer: Entailer,
    lessons: Sequence[Lesson],
    state: Path,
    settings: NeuralSettings,
    seed: int,
    observer: Observer,
) -> Adapter:
    """The rule file's adapter, with the lessons added. `state` lets a stopped run go on."""
    from ave.neural.pytorch import on_threads
    from ave.neural.tuning import Exercise, Tuner

    exercises = [
        Exercise(
            [entailer.nearest_window(pair.texts, said) for said in claims],
            (SUPPORTED in findings, CONTRADICTED in findings, UNSUPPORTED in findings),
        )
        for pair, claims, findings, _ in lessons
    ]
    model = entailer.model
    files = model.fetch()
    tuner = Tuner(files, entailer.labels(), settings.teaching, model.gpu or "cpu", seed)
    with on_threads(settings.cores):
        learned = tuner.tune(exercises, state, observer)
    learned = replace(learned, taught=frozenset(question_digest(each.pair) for each in lessons))
    return files.adapter.joined(learned) if files.adapter else learned
