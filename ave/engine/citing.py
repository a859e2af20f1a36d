"""Each claim that cites, judged once more against what it cites."""

from collections.abc import Callable, Iterator, Sequence

from ave.corpus.records import REJECTED
from ave.decision.checks import forced
from ave.decision.ruling import Decider
from ave.engine.answers import Answer, Examined
from ave.engine.results import ClaimVerdict, Miscitation, Outcome
from ave.errors import shortened

Supports = Callable[[Examined, Sequence[int]], bool]
"""Whether these passages alone support a claim."""


def miscited(
    answer: Answer, outcome: Outcome, supports: Supports, sure_below: float | None
) -> Iterator[Miscitation]:
    """`sure_below` is the score under which a judge's rejection is sure."""
    for examined, verdict in zip(answer.claims, outcome.claims, strict=True):
        if verdict["cites"] and (found := _miscitation(examined, verdict, supports)):
            # A mark is not blamed for a claim that it places rightly, and the judge only doubts.
            is_placed = any(each["passage"] in verdict["cites"] for each in verdict["evidence"][:1])
            is_doubted = sure_below is not None and verdict["score"] >= sure_below
            if not (found["passage"] is None and is_placed and is_doubted):
                yield found


def _miscitation(claim: Examined, verdict: ClaimVerdict, supports: Supports) -> Miscitation | None:
    cited = sorted(each for each in verdict["cites"] if each is not None)
    quoted = list(dict.fromkeys(each["passage"] for each in verdict["evidence"]))
    others = [each for each in quoted if each not in cited]
    is_supported = verdict["label"] != REJECTED
    if is_supported if len(cited) == len(claim.pair.texts) else cited and supports(claim, cited):
        return None
    passage = next((each for each in others if supports(claim, [each])), None)
    if passage is None and is_supported and quoted:
        if not others:
            return None
        passage = others[0]  # It has what the cited passages lack.
    marks = (claim.pair.answer[each.start : each.end] for each in claim.claim.marks)
    return Miscitation(
        start=verdict["start"], end=verdict["end"], mark="".join(marks), passage=passage
    )


def rejected_for_citing(outcome: Outcome, decider: Decider) -> Outcome:
    first = outcome.miscited[0]
    claim = next(each["claim"] for each in outcome.claims if each["start"] == first["start"])
    quotes = {"claim": shortened(claim, 120), "mark": first["mark"]}
    reason = decider.reasons.situation("miscited", quotes)
    return outcome._replace(
        is_supported=False,
        score=forced(outcome.score, False, decider.threshold),
        reason=reason.wording,
        reason_name=reason.name,
        check=None,
        sure=False,
    )
