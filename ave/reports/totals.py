"""How many answers a run accepted, for its closing line and for --fail-under."""

from collections import Counter
from typing import NamedTuple

from ave.claims.records import ABSTAINED
from ave.corpus.records import REJECTED, SELECTED
from ave.engine.run import Run


class Totals(NamedTuple):
    answers: int
    rejected: int
    abstentions: int
    """Rejected too, but counted apart."""
    questions: int
    answered: int
    """The questions that have an accepted answer."""

    @classmethod
    def of(cls, run: Run) -> "Totals":
        kinds = Counter(ABSTAINED if each.outcome.abstains else each.label for each in run)
        questions = run.corpus.question_count
        return cls(kinds.total(), kinds[REJECTED], kinds[ABSTAINED], questions, kinds[SELECTED])

    def counts(self, per: str) -> tuple[int, int]:
        """Those that passed, and those that count. Among answers, an abstention is neither."""
        asserting = self.answers - self.abstentions
        by_answer = asserting - self.rejected, asserting
        return by_answer if per == "answer" else (self.answered, self.questions)

    def share(self, per: str) -> float:
        passed, counted = self.counts(per)
        return passed / counted if counted else 1.0

    def summary(self, per: str) -> str:
        abstained = f", {self.abstentions} abstained" if self.abstentions else ""
        what = "Accepted answers" if per == "answer" else "Questions with an accepted answer"
        passed, counted = self.counts(per)
        return (
            f"Answers: {self.counts('answer')[0]} accepted, {self.rejected} rejected{abstained}. "
            f"{what}: {passed} of {counted} ({self.share(per):.1%})."
        )
