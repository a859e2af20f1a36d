"""`ave compare`: what an edit changed, and whether it helped."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from ave.corpus.records import REJECTED, VALIDATED
from ave.engine.judge import Judge
from ave.engine.results import Result
from ave.engine.run import Run
from ave.evaluation.metrics import Counts, Scores, Tally, count
from ave.evaluation.summary import marks_by_question, settings_of, similarity_figures
from ave.syntactic.settings import SIMILARITY

_RESAMPLES = 2_000
FIXED, BROKEN, CHANGED = "fixed", "broken", "changed"


def changed_pairs(old: Run, new: Run) -> Iterator[tuple[str, Result, Result]]:
    for before, after in zip(old, new, strict=True):
        if (before.label, before.outcome.hypothesis) != (after.label, after.outcome.hypothesis):
            was, now = (
                (each.label != REJECTED) == (each.pair.gold == VALIDATED)
                for each in (before, after)
            )
            is_telling = before.pair.is_judged and was != now
            yield (FIXED if now else BROKEN) if is_telling else CHANGED, before, after


def compare(old: Run, new: Run) -> dict[str, Any]:
    runs = {"old": old, "new": new}
    changes = [
        {
            "question_id": before.pair.question_id,
            "answer_id": before.pair.answer_id,
            "question": before.pair.question,
            "answer": before.pair.answer,
            "effect": effect,
            "old": _side(before, old),
            "new": _side(after, new),
        }
        for effect, before, after in changed_pairs(old, new)
    ]
    comparison: dict[str, Any] = {
        "settings": _differences(old.judges[0], new.judges[0]),
        "changes": changes,
        **{kind: sum(each["effect"] == kind for each in changes) for kind in (FIXED, BROKEN)},
        SIMILARITY: {side: similarity_figures(run) for side, run in runs.items()},
    }
    if old.corpus.is_labelled:
        comparison["old"], old_counts = _scored(old)
        comparison["new"], new_counts = _scored(new)
        comparison["f1_change"] = comparison["new"]["f1"] - comparison["old"]["f1"]
        seed = new.judges[0].engine.rules.seed
        comparison["f1_interval"] = bootstrap_interval(old_counts, new_counts, seed)
    return comparison


def _scored(run: Run) -> tuple[Scores, list[Counts]]:
    """The run's scores, and each question's counts."""
    tally, counts = Tally(), []
    for marks in marks_by_question(run):
        tally.add(marks)
        counts.append(count(marks))
    return tally.scores(run.corpus.question_count), counts


def bootstrap_interval(old: Sequence[Counts], new: Sequence[Counts], seed: int) -> list[float]:
    """The 95% interval of the change in F. Both runs are scored on the same draws of questions."""
    # Most questions have the same counts as some other, and are drawn together.
    kinds, times = np.unique(np.hstack([old, new]), axis=0, return_counts=True)
    drawn = np.random.default_rng(abs(seed)).multinomial(len(old), times / len(old), _RESAMPLES)
    correct, accepted, right = (drawn @ kinds).reshape(_RESAMPLES, 2, 3).T
    before, after = 2 * correct / np.maximum(accepted + right, 1)
    return [float(end) for end in np.quantile(after - before, [0.025, 0.975])]


def _side(result: Result, run: Run) -> dict[str, Any]:
    outcome, place = result.outcome, run.judges[0].engine.rule_file.check_place
    return {
        "label": result.label,
        "score": outcome.score,
        "hypothesis": outcome.hypothesis,
        "reason": outcome.reason,
        "check": outcome.check and {"id": outcome.check, "place": str(place(outcome.check))},
    }


def _differences(old: Judge, new: Judge) -> list[dict[str, Any]]:
    before, after = (dict(_flattened(_everything(judge))) for judge in (old, new))
    keys = [key for key in {**before, **after} if before.get(key) != after.get(key)]
    differences = [{"key": key, "old": before.get(key), "new": after.get(key)} for key in keys]
    ids = [[rule.pattern.id for rule in judge.engine.rewriter.rules] for judge in (old, new)]
    was, now = ([each for each in side if each in ids[0] and each in ids[1]] for side in ids)
    if was != now:
        differences.append({"key": "order of patterns", "old": was, "new": now})
    return differences


def _everything(judge: Judge) -> dict[str, Any]:
    engine, used = judge.engine, settings_of(judge)
    settings = engine.rules.model_dump(
        mode="json", exclude={"extends", "corpus", "method", "methods"}, exclude_defaults=True
    )
    settings["patterns"] = {
        pattern.id: pattern.model_dump(include={"match", "say", "expects"}, exclude_none=True)
        for pattern in engine.rules.patterns
        if pattern.enabled
    }
    for key in ("checks", "inferences"):
        settings[key] = {each.pop("id"): each for each in settings.get(key, ())}
    settings["syntactic"]["weights"] = used["weights"]
    table = (weights := engine.supplies.weights) and weights[0].model_dump(
        mode="json", exclude_defaults=True
    )
    return (
        settings | {key: used[key] for key in ("method", "threshold", "model")} | {"weights": table}
    )


def _flattened(value: Any, prefix: str = "") -> Iterator[tuple[str, Any]]:
    if isinstance(value, Mapping) and value:
        for key, inner in value.items():
            yield from _flattened(inner, f"{prefix}.{key}" if prefix else key)
    else:
        yield prefix, value
