"""What a run gives for a pair."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple

from typing_extensions import TypedDict

from ave.claims.records import ABSTAINED, Unchecked
from ave.corpus.records import REJECTED, SELECTED, SUPPORTED, UNSUPPORTED, VALIDATED, Pair

PAST_LIMIT = "past_limit"


class Quotation(TypedDict):
    """A supporting sentence, at its offsets in its passage as that was given."""

    passage: int
    start: int
    end: int
    text: str
    source: str | None


class ClaimVerdict(TypedDict):
    claim: str
    label: str
    score: float
    reason: str
    evidence: list[Quotation]
    start: int
    end: int
    finding: str
    cites: list[int | None]


class Miscitation(TypedDict):
    """A claim, at its offsets in the answer, whose marks name no passage that supports it."""

    start: int
    end: int
    mark: str
    passage: int | None


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """Whether a text supports an answer, and why."""

    label: str
    """VALIDATED, SELECTED or REJECTED."""
    score: float
    """From 0 to 1."""
    hypothesis: str
    rule: str | None
    """The id of the pattern that made the hypothesis."""
    features: Mapping[str, float]
    reason: str
    evidence: list[Quotation] = field(default_factory=list)
    """The supporting sentences, best first."""
    claims: list[ClaimVerdict] = field(default_factory=list)
    sure: bool = False
    """Whether it rests on a kind of evidence that is seldom wrong."""
    abstains: bool = False
    """Whether the answer declines, and asserts nothing."""
    unchecked: list[Unchecked] = field(default_factory=list)
    """The parts of the answer that were set aside."""
    finding: str = ""
    """`supported`, `contradicted`, `unsupported` or `no_claim`."""
    miscited: list[Miscitation] = field(default_factory=list)
    """The claims whose marks name no passage that supports them, each with one that does."""

    @property
    def accepted(self) -> bool:
        return self.label != REJECTED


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
    miscited: Sequence[Miscitation] = ()

    def verdict(self, label: str) -> Verdict:
        own = ((each.name, getattr(self, each.name)) for each in fields(Verdict)[1:])
        return Verdict(label=label, **{k: list(v) if type(v) is tuple else v for k, v in own})  # type: ignore[arg-type]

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


def label_of(outcome: Outcome, is_best: bool = False) -> str:
    return REJECTED if not outcome.is_supported else SELECTED if is_best else VALIDATED
