"""How many answers a run accepted, for its closing line and for --fail-under."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from ave.claims.records import ABSTAINED
from ave.corpus.records import REJECTED, VALIDATED
from ave.engine.results import Result


@dataclass
class Totals:
    per_question: bool
    allowed_refusals: float
    """The share of refusals that is left out of the count. Any beyond it are misses."""
    answers: Counter[str] = field(default_factory=Counter)
    questions: Counter[str] = field(default_factory=Counter)

    def add(self, rivals: Sequence[Result]) -> None:
        """A question's answers, of which it may have none."""
        kinds = [
            VALIDATED if each.is_supported else ABSTAINED if each.abstains else REJECTED
            for _, _, each, _ in rivals
        ]
        self.answers.update(kinds)
        is_refused = set(kinds) == {ABSTAINED}
        self.questions[
            VALIDATED if VALIDATED in kinds else ABSTAINED if is_refused else REJECTED
        ] += 1

    @property
    def counts(self) -> tuple[int, int]:
        """Those that passed, and those that count."""
        kinds = self.questions if self.per_question else self.answers
        allowed = int(round(self.allowed_refusals * kinds.total(), 9))
        return kinds[VALIDATED], kinds.total() - min(kinds[ABSTAINED], allowed)

    def fails(self, least: float) -> bool:
        passed, counted = self.counts
        return not counted or passed / counted < least

    def summary(self, least: float | None) -> str:
        answers, (passed, counted) = self.answers, self.counts
        abstained = f", {answers[ABSTAINED]} abstained" if answers[ABSTAINED] else ""
        said = f"Answers: {answers[VALIDATED]} accepted, {answers[REJECTED]} rejected{abstained}."
        fails = least is not None and self.fails(least)
        if not counted:
            return f"{said} There is nothing to count" + (", so the gate fails." if fails else ".")
        what = "Questions with an accepted answer" if self.per_question else "Accepted answers"
        said += f" {what}: {passed} of {counted} ({passed / counted:.1%})."
        return f"{said} That is under {least}." if fails else said
