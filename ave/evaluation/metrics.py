"""Precision, recall, F, Q-A accuracy and top-1."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from ave.corpus.records import REJECTED, SELECTED, UNKNOWN, VALIDATED
from ave.hypothesis.pair import share


class Mark(NamedTuple):
    """What a run said about a pair, beside the truth."""

    question_id: str
    gold: str
    label: str
    score: float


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


def _judged(marks: Iterable[Mark]) -> list[Mark]:
    return [mark for mark in marks if mark.gold not in ("", UNKNOWN)]


def count(marks: Iterable[Mark]) -> Counts:
    calls = [(mark.label != REJECTED, mark.gold == VALIDATED) for mark in _judged(marks)]
    return Counts(
        sum(map(all, calls)), sum(call[0] for call in calls), sum(call[1] for call in calls)
    )


def by_question(marks: Iterable[Mark]) -> list[list[Mark]]:
    groups = defaultdict(list)
    for mark in marks:
        groups[mark.question_id].append(mark)
    return list(groups.values())


def top_one(marks: Iterable[Mark]) -> float | None:
    """Among questions with a right and a wrong answer, how often a right one scores best."""
    credits = []
    for answers in by_question(_judged(marks)):
        if len({mark.gold for mark in answers}) == 2:
            best = max(mark.score for mark in answers)
            leaders = [mark.gold == VALIDATED for mark in answers if mark.score == best]
            credits.append(sum(leaders) / len(leaders))
    return sum(credits) / len(credits) if credits else None


def curve(marks: Iterable[Mark]) -> Iterator[tuple[float, Counts]]:
    """The counts at every threshold that makes a difference, from the highest down."""
    judged = sorted(_judged(marks), key=lambda mark: -mark.score)
    right, correct, accepted = count(judged).right, 0, 0
    for score, tied in groupby(judged, lambda mark: mark.score):
        for mark in tied:
            correct, accepted = correct + (mark.gold == VALIDATED), accepted + 1
        yield score, Counts(correct, accepted, right)


def best_point(marks: Iterable[Mark]) -> tuple[float, float]:
    """The shortest threshold that would have given the best F on these very pairs, and that F."""
    points = list(curve(marks))
    if not points:
        return 0.0, 0.0
    best = max(range(len(points)), key=lambda place: points[place][1].f1)
    score, counts = points[best]
    below = points[best + 1][0] if best + 1 < len(points) else -1.0
    shortened = (int(score * 10**digits) / 10**digits for digits in range(3, 16))
    return next((each for each in shortened if below < each <= score), score), counts.f1


def scores(marks: Sequence[Mark], questions: int) -> dict[str, float | None]:
    counts = count(marks)
    selected = sum(mark.label == SELECTED and mark.gold == VALIDATED for mark in marks)
    return {
        "precision": counts.precision,
        "recall": counts.recall,
        "f1": counts.f1,
        "qa_accuracy": share(selected, questions),
        "top1": top_one(marks),
    }


def picks(marks: Sequence[Mark], questions: int) -> dict[str, float]:
    """The Q-A accuracy to expect of a random pick, and that of a perfect one."""
    rights = [[mark.gold == VALIDATED for mark in answers] for answers in by_question(marks)]
    return {
        "qa_accuracy_random": share(sum(sum(each) / len(each) for each in rights), questions),
        "qa_accuracy_perfect": share(sum(map(any, rights)), questions),
    }


def baseline_scores(marks: Sequence[Mark], questions: int) -> dict[str, float | None]:
    """Validating everything, and selecting at random."""
    everything = [mark._replace(label=VALIDATED, score=1.0) for mark in marks]
    random_pick = picks(marks, questions)["qa_accuracy_random"]
    return scores(everything, questions) | {"qa_accuracy": random_pick}
