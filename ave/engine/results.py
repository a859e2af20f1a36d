"""What a run gives for a pair."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypedDict

from ave.claims.records import ABSTAINED, Unchecked
from ave.corpus.records import REJECTED, SELECTED, SUPPORTED, UNSUPPORTED, VALIDATED, Pair

PAST_LIMIT = "past_limit"


class Quotation(TypedDict):
    """A supporting sentence, at its offsets in its passage as that was given."""

    passage: int
    start: int
    end: int
    text: str


class ClaimVerdict(TypedDict):
    claim: str
    label: str
    score: float
    reason: str
    evidence: list[Quotation]
    start: int
    end: int
    finding: str


class Outcome(NamedTuple):
    """All that a pair gives by itself. Only its label waits for the question's other answers."""

    is_supported: bool
    score: float
    hypothesis: str
    rule: str | None
    features: Mapping[str, float]
    reason: str
    reason_name: str
    closeness: float = 0.0
    """Breaks ties of score."""
    lot: str = ""
    """Breaks what ties remain. It is drawn from the seed and the pair's own content."""
    evidence: Sequence[Quotation] = ()
    """The best sentence comes first."""
    claims: Sequence[ClaimVerdict] = ()
    check: str | None = None
    """The id of the check that decided, if one did."""
    fired: Sequence[str] = ()
    """The ids of all the checks that fired."""
    unchecked: Sequence[Unchecked] = ()
    sure: bool = False
    rejection: str = UNSUPPORTED
    """The finding, if it is rejected."""

    @property
    def finding(self) -> str:
        return SUPPORTED if self.is_supported else self.rejection

    @property
    def abstains(self) -> bool:
        return self.reason_name == ABSTAINED


class Result(NamedTuple):
    pair: Pair
    label: str
    outcome: Outcome
    description: Any = None
    """The explanation, as plain data, if one was asked for."""


def rank(outcome: Outcome) -> tuple[float, float, str]:
    """Of a question's validated answers, the one that ranks highest is selected."""
    return outcome.score, outcome.closeness, outcome.lot


def label_of(outcome: Outcome, is_best: bool) -> str:
    return REJECTED if not outcome.is_supported else SELECTED if is_best else VALIDATED
