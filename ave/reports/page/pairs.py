"""A pair on the page: its row in the list, and the explanation behind the row."""

from collections.abc import Iterable, Mapping, Sequence
from difflib import SequenceMatcher
from typing import Any, NamedTuple, get_args

from ave.alignment.stances import Outcome
from ave.corpus.records import REJECTED, VALIDATED
from ave.engine.results import Result
from ave.evaluation.comparison import CHANGED
from ave.evidence.catalogue import Catalogue
from ave.reports.citing import miscitations
from ave.reports.numbers import shown_score
from ave.reports.page.display import rounded, with_shareable_places


class Listing(NamedTuple):
    row: dict[str, Any]
    explanations: list[dict[str, Any]]
    """One for each run."""


class Side:
    """What one run has to say about its results."""

    def __init__(self, catalogues: Iterable[Catalogue], languages: Mapping[str, str]) -> None:
        self._languages = languages
        self._lexical = {name for each in catalogues for name in each.members("lexical")}

    def language(self, result: Result) -> str:
        return self._languages[result.pair.language]

    def verdict(self, result: Result) -> dict[str, Any]:
        outcome, known = result.outcome, result.description
        return {
            "label": result.label,
            "score": shown_score(outcome.score),
            "confidence": round(confidence(outcome.score, known["threshold"]), 6),
            "hypothesis": outcome.hypothesis,
            "rule": outcome.rule,
            "reason": outcome.reason,
            "reason_kind": known["reason_kind"],
            "check": outcome.check,
            "claims": [sum(c["label"] != REJECTED for c in outcome.claims), len(outcome.claims)],
            "sure": outcome.sure,
            "finding": outcome.finding,
            "miscited": list(miscitations(result.pair, outcome)),
            "fired": outcome.fired,
            "proof": _outcome_of_proof(outcome.features),
        }

    def explanation(self, result: Result) -> dict[str, Any]:
        known = result.description
        shown = rounded(known) | {key: known[key] for key in ("threshold", "mu") if key in known}
        if "evidence" in known:
            parts = (each["part"] or 0 for each in known["evidence"])
            shown["sum"] = rounded(known["start"] + sum(parts))
            for each in shown["evidence"]:
                each["group"] = self._group(each["feature"])
        claims = result.outcome.claims
        shown["unchecked"] = result.outcome.unchecked
        shown["claims"] = [{**each, "score": shown_score(each["score"])} for each in claims]
        return dict(shown)

    def _group(self, feature: str) -> str:
        """The lexical measures count as one, since each is a group of only a few."""
        return "lexical" if feature in self._lexical else feature.partition(".")[0]


def _outcome_of_proof(features: Mapping[str, float]) -> str | None:
    settled = (name for name in get_args(Outcome) if features.get(f"proof.{name}"))
    return next(settled, "open" if "proof.proved" in features else None)


def listing(kind: str, sides: Sequence[tuple[Side, Result]]) -> Listing:
    explanations = [with_shareable_places(side.explanation(result)) for side, result in sides]
    return Listing(row_of(kind, sides), explanations)


def row_of(kind: str, sides: Sequence[tuple[Side, Result]]) -> dict[str, Any]:
    side, result = sides[-1]
    pair = result.pair
    row: dict[str, Any] = {
        "question_id": pair.question_id,
        "answer_id": pair.answer_id,
        "question": pair.question,
        "answer": pair.answer,
        "text": pair.given_text,
        "gold": pair.gold,
        "language": side.language(result),
        "kind": kind,
        "verdicts": [side.verdict(result) for side, result in sides],
    }
    before, after = sides[0][1].outcome.hypothesis, result.outcome.hypothesis
    if before != after:
        row["edits"] = _edits(before.split(), after.split())
    return row


def kind_of(result: Result, is_labelled: bool) -> str:
    call = "rejected" if result.label == REJECTED else "accepted"
    if not result.pair.is_judged:
        return "unjudged" if is_labelled else call
    is_right = (call == "accepted") == (result.pair.gold == VALIDATED)
    return f"{'rightly' if is_right else 'wrongly'}-{call}"


def kind_of_change(effect: str, after: Result) -> str:
    """A pair that was neither fixed nor broken may still be an error."""
    if effect != CHANGED or not after.pair.is_judged:
        return effect
    return "still-right" if kind_of(after, True).startswith("rightly") else "still-wrong"


def confidence(score: float, threshold: float) -> float:
    """How far the score has gone from the threshold towards 1, or towards 0."""
    room = 1 - threshold if score >= threshold else threshold
    return abs(score - threshold) / room if room else 0.0


def _edits(before: list[str], after: list[str]) -> list[tuple[str, str]]:
    """Stretches of the old hypothesis, each with what stands for it in the new one."""
    return [
        (" ".join(before[start:end]), " ".join(after[new_start:new_end]))
        for _, start, end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes()
    ]
