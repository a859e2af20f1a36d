"""The top of the page: scores, curve, patterns and settings."""

from collections.abc import Mapping, Sequence
from typing import Any

from ave.engine.run import Run
from ave.evaluation.coverage import run_coverage
from ave.evaluation.metrics import Tally
from ave.evaluation.summary import (
    is_training_corpus,
    marks_by_question,
    meanings,
    settings_of,
    summarise,
)
from ave.reports.layout import SCORE_NAMES, SIMILARITY_NAMES, as_written
from ave.reports.page.display import rounded, shareable, with_shareable_places
from ave.syntactic.settings import SIMILARITY

_MOST_POINTS = 400


def overview(runs: Sequence[Run], comparison: Mapping[str, Any] | None = None) -> dict[str, Any]:
    corpus = runs[0].corpus
    return {
        "corpus": shareable(corpus.name),
        "questions": corpus.question_count,
        "pairs": len(corpus),
        "judged": sum(pair.is_judged for pair in corpus),
        "score_names": SCORE_NAMES | {"macro_f1": "macro-F"},
        "similarity_names": SIMILARITY_NAMES,
        "meanings": {name: meaning for run in runs for name, meaning in meanings(run).items()},
        "runs": list(map(_run, runs)),
        "comparison": comparison and _comparison(comparison),
    }


def _run(run: Run) -> dict[str, Any]:
    notes = list(run.notices)
    if is_training_corpus(run):
        notes.append("the model was trained on this corpus, so these scores are too high")
    described = {
        "settings": [
            {key: _setting(value) for key, value in settings_of(judge).items()}
            for judge in run.judges
        ],
        "notes": list(map(shareable, notes)),
        "coverage": with_shareable_places(rounded(run_coverage(run))),
    }
    if run.corpus.is_labelled:
        summary = summarise(run)
        summary["baseline"]["macro_f1"] = summary["baseline"]["f1"] / 2  # It rejects nothing.
        del summary["settings"], summary["corpus"]
        described["scores"] = rounded(summary) | {"best_threshold": summary["best_threshold"]}
        described["curve"] = _curve(run)
    return described


def _curve(run: Run) -> list[list[float]]:
    curve = Tally(marks_by_question(run)).curve()
    points = [[counts.recall, counts.precision] for _, counts in curve]
    step = len(points) // _MOST_POINTS + 1
    return list(rounded([*points[:-1:step], points[-1]]))


def _comparison(comparison: Mapping[str, Any]) -> dict[str, Any]:
    return {
        "settings": [
            [each["key"], _setting(each["old"]), _setting(each["new"])]
            for each in comparison["settings"]
        ],
        "similarity": [comparison[SIMILARITY][side] for side in ("old", "new")],
        "f1_change": comparison.get("f1_change"),
        "f1_interval": comparison.get("f1_interval"),
    }


def _setting(value: Any) -> str | None:
    return None if value is None else shareable(as_written(value))
