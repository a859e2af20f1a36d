"""Precision, recall, F, Q-A accuracy and top-1."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from typing import NamedTuple

from ave.corpus.records import REJECTED, SELECTED, VALIDATED
from ave.evidence.features import share

Scores = dict[str, float | None]


class Mark(NamedTuple):
    """What a run said about a pair, beside the truth."""

    gold: str
    label: str
    score: float

    @property
    def is_judged(self) -> bool:
        return self.gold in (VALIDATED, REJECTED)


class Counts(NamedTuple):
    correct: int = 0
    """Right answers that were validated."""
    accepted: int = 0
    right: int = 0

    @property
    def precision(self) -> float:
        return share(self.correct, self.accepted)

    @property
    def recall(self) -> float:
        return share(self.correct, self.right)

    @property
    def f1(self) -> float:
        return share(2 * self.correct, self.accepted + self.right)

    def plus(self, mark: Mark) -> "Counts":
        is_right = mark.gold == VALIDATED
        is_accepted = mark.is_judged and mark.label != REJECTED
        return Counts(
            self.correct + (is_right and is_accepted),
            self.accepted + is_accepted,
            self.right + is_right,
        )


def count(marks: Iterable[Mark]) -> Counts:
    return reduce(Counts.plus, marks, Counts())


class Tally:
    """A run's figures, added up a question at a time so that its pairs need not be kept."""

    def __init__(self, questions: Iterable[Sequence[Mark]] = ()) -> None:
        self.counts = Counts()
        self.judged = 0
        self._right_at: Counter[float] = Counter()
        self._wrong_at: Counter[float] = Counter()
        self._selected_right = self._answerable = self._contested = 0
        self._random_picks = self._top_credit = self._random_top_credit = 0.0
        for answers in questions:
            self.add(answers)

    def add(self, answers: Sequence[Mark]) -> None:
        judged = [mark for mark in answers if mark.is_judged]
        right = [mark for mark in judged if mark.gold == VALIDATED]
        self.counts = reduce(Counts.plus, judged, self.counts)
        self.judged += len(judged)
        for mark in judged:
            (self._right_at if mark.gold == VALIDATED else self._wrong_at)[mark.score] += 1
        self._selected_right += sum(mark.label == SELECTED for mark in right)
        self._answerable += bool(right)
        self._random_picks += share(len(right), len(answers))
        if 0 < len(right) < len(judged):
            best = max(mark.score for mark in judged)
            leaders = [mark.gold == VALIDATED for mark in judged if mark.score == best]
            self._contested += 1
            self._top_credit += sum(leaders) / len(leaders)
            self._random_top_credit += len(right) / len(judged)

    @property
    def top_one(self) -> float | None:
        """Among questions with a right and a wrong answer, how often a right one scores best."""
        return self._top_credit / self._contested if self._contested else None

    @property
    def macro_f1(self) -> float:
        """The mean of F for right answers and F for wrong ones."""
        correct, accepted, right = self.counts
        rejected, wrong = self.judged - accepted, self.judged - right
        return (self.counts.f1 + Counts(wrong - accepted + correct, rejected, wrong).f1) / 2

    @property
    def auc(self) -> float | None:
        """The area under the ROC curve: how often a right answer scores above a wrong one."""
        below, ordered = 0, 0.0
        for score in sorted({*self._right_at, *self._wrong_at}):
            ordered += self._right_at[score] * (below + self._wrong_at[score] / 2)
            below += self._wrong_at[score]
        return ordered / below / self.counts.right if below and self.counts.right else None

    def curve(self) -> Iterator[tuple[float, Counts]]:
        """The counts at every threshold that makes a difference, from the highest down."""
        correct = accepted = 0
        for score in sorted({*self._right_at, *self._wrong_at}, reverse=True):
            correct += self._right_at[score]
            accepted += self._right_at[score] + self._wrong_at[score]
            yield score, Counts(correct, accepted, self.counts.right)

    def best_point(self) -> tuple[float, float]:
        """The shortest threshold that gives the best F on these very pairs, and that F."""
        if not self.judged:
            return 0.0, 0.0
        score, counts = max(self.curve(), key=lambda point: point[1].f1)
        below = next((lower for lower, _ in self.curve() if lower < score), -1.0)
        shortened = (int(score * 10**digits) / 10**digits for digits in range(3, 16))
        return next((each for each in shortened if below < each <= score), score), counts.f1

    def scores(self, questions: int) -> Scores:
        return _scores(self.counts, share(self._selected_right, questions), self.top_one)

    def baseline_scores(self, questions: int) -> Scores:
        """Validating everything, and selecting at random."""
        everything = Counts(self.counts.right, self.judged, self.counts.right)
        top_one = self._random_top_credit / self._contested if self._contested else None
        return _scores(everything, share(self._random_picks, questions), top_one)

    def picks(self, questions: int) -> Scores:
        """The Q-A accuracy to expect of a random pick, and that of a perfect one."""
        return {
            "qa_accuracy_random": share(self._random_picks, questions),
            "qa_accuracy_perfect": share(self._answerable, questions),
        }


def _scores(counts: Counts, qa_accuracy: float, top_one: float | None) -> Scores:
    return {
        "precision": counts.precision,
        "recall": counts.recall,
        "f1": counts.f1,
        "qa_accuracy": qa_accuracy,
        "top1": top_one,
    }
