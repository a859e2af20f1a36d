"""A pair on the page: its row in the list, and the explanation behind the row."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from ave.corpus.records import REJECTED, VALIDATED
from ave.decision.reasons import SLOT
from ave.pipeline.inputs import routes
from ave.pipeline.judge import PAST_LIMIT, Judge
from ave.pipeline.run import Result, Run
from ave.reports.page.display import rounded, shareable


class Entry(NamedTuple):
    row: dict[str, Any]
    explanations: list[dict[str, Any]]
    """One for each run."""


class Side:
    """What one run has to say about its results."""

    def __init__(self, run: Run) -> None:
        places = routes(run.corpus, [judge.stages for judge in run.judges])
        self._judges = {language: run.judges[place] for language, place in places.items()}

    def language(self, result: Result) -> str:
        return self._judges[result.pair.language].stages.rules.language

    def verdict(self, result: Result) -> dict[str, Any]:
        outcome, judge = result.outcome, self._judges[result.pair.language]
        return {
            "label": result.label,
            "score": rounded(outcome.score),
            "confidence": round(confidence(outcome.score, judge.threshold), 6),
            "hypothesis": outcome.hypothesis,
            "rule": outcome.rule,
            "reason": outcome.reason,
            "reason_kind": _reason_kind(result, judge),
        }

    def explanation(self, result: Result) -> dict[str, Any]:
        known = result.description
        shown = rounded(known) | {key: known[key] for key in ("threshold", "mu") if key in known}
        if "evidence" in known:
            parts = (each["part"] or 0 for each in known["evidence"])
            shown["sum"] = rounded(known["start"] + sum(parts))
        if pattern := shown.get("pattern"):
            patterns = self._judges[result.pair.language].stages.rules.patterns
            written = next(each for each in patterns if each.id == pattern["id"])
            pattern |= written.model_dump(mode="json", include={"match", "say"})
            pattern["place"] = shareable(pattern["place"])
        return dict(shown)


def entry(kind: str, sides: Sequence[tuple[Side, Result]]) -> Entry:
    side, result = sides[-1]
    pair = result.pair
    row = {
        "question_id": pair.question_id,
        "answer_id": pair.answer_id,
        "question": pair.question,
        "answer": pair.answer,
        "text": pair.text,
        "gold": pair.gold,
        "language": side.language(result),
        "kind": kind,
        "verdicts": [side.verdict(result) for side, result in sides],
    }
    before, after = sides[0][1].outcome.hypothesis, result.outcome.hypothesis
    if before != after:
        row["edits"] = _edits(before.split(), after.split())
    return Entry(row, [side.explanation(result) for side, result in sides])


def kind_of(result: Result, is_labelled: bool) -> str:
    call = "rejected" if result.label == REJECTED else "accepted"
    if not result.pair.is_judged:
        return "unjudged" if is_labelled else call
    is_right = (call == "accepted") == (result.pair.gold == VALIDATED)
    return f"{'rightly' if is_right else 'wrongly'}-{call}"


def confidence(score: float, threshold: float) -> float:
    """How far the score has gone from the threshold towards 1, or towards 0."""
    room = 1 - threshold if score >= threshold else threshold
    return abs(score - threshold) / room if room else 0.0


def _reason_kind(result: Result, judge: Judge) -> str:
    """The reason without the words that it quotes, so that pairs can be grouped by it."""
    outcome = result.outcome
    if outcome.reason_name == PAST_LIMIT:
        return "the pair is past a limit"
    reason = judge.stages.rules.reasons.get(outcome.reason_name)
    return SLOT.sub("…", reason.say) if reason else outcome.reason_name


def _edits(before: list[str], after: list[str]) -> list[tuple[str, str]]:
    """Stretches of the old hypothesis, each with what stands for it in the new one."""
    return [
        (" ".join(before[start:end]), " ".join(after[new_start:new_end]))
        for _, start, end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes()
    ]
