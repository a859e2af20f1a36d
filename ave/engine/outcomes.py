"""The rulings on an answer's claims, put as its outcome."""

from collections.abc import Sequence
from typing import NamedTuple

from ave.claims.records import ABSTAINED
from ave.corpus.records import CONTRADICTED, NO_CLAIM, REJECTED, UNSUPPORTED, VALIDATED
from ave.decision.check_settings import ACCEPT
from ave.decision.checks import forced
from ave.decision.reasons import Reasons, Said
from ave.decision.ruling import Decider, Ruling
from ave.engine.answers import Answer, Examined
from ave.engine.results import ClaimVerdict, Outcome, Quotation
from ave.errors import shortened


class Judgement(NamedTuple):
    outcome: Outcome
    claim: Examined | None = None
    """The claim that decides, or else the weakest."""
    ruling: Ruling | None = None


def unjudged(answer: Answer, reasons: Reasons) -> Judgement:
    """For an answer with no claim to hold against a text."""
    obstacle, said = str(answer.reply.obstacle), answer.hypothesis
    reason = reasons.situation(obstacle)
    outcome = Outcome(False, 0.0, said.text, said.rule, {}, reason.wording, reason.name)
    finding = NO_CLAIM if obstacle in (ABSTAINED, "no_answer") else UNSUPPORTED
    is_plain = obstacle != "unmatched"
    return Judgement(
        outcome._replace(unchecked=answer.reply.unchecked, sure=is_plain, rejection=finding)
    )


def judged(answer: Answer, decider: Decider) -> Judgement:
    once = list(
        {(each.polarity, each.hypothesis.text): each for each in reversed(answer.claims)}.values()
    )[::-1]
    rulings = [decider.on_claim(each, each.fired, len(once)) for each in answer.claims]
    places = [at for at, each in enumerate(answer.claims) if any(each is other for other in once)]
    at, ruling = decider.on_reply([rulings[place] for place in places])
    deciding, claims = places[at], list(map(_verdict, answer.claims, rulings))
    reason, reply = _reason(ruling, claims[deciding], claims, decider.reasons), answer.reply
    is_accepted_outright = any(each.check and each.check.check.then == ACCEPT for each in rulings)
    is_contradicted = any(each.finding == CONTRADICTED for each in rulings)
    if reply.obstacle and not (
        is_accepted_outright or (is_contradicted and not ruling.is_supported)
    ):
        reason = decider.reasons.situation(reply.obstacle, reply.quotes)
        score = forced(ruling.score, False, decider.threshold)
        ruling = ruling._replace(
            is_supported=False, score=score, check=None, is_sure=False, join=None
        )
    leading = claims if ruling.is_supported else [claims[deciding], *claims]
    quoted = [each["evidence"][:1] for each in leading] + [each["evidence"] for each in leading]
    outcome = Outcome(
        is_supported=ruling.is_supported,
        score=ruling.score,
        hypothesis=" ".join(each.hypothesis.text for each in answer.claims),
        rule=answer.claims[deciding].hypothesis.rule,
        features=ruling.values,
        reason=reason.wording,
        reason_name=reason.name,
        evidence=list({(q["passage"], q["start"]): q for some in quoted for q in some}.values()),
        claims=claims,
        check=ruling.check.check.id if ruling.check else None,
        fired=list(dict.fromkeys(each.check.id for claim in answer.claims for each in claim.fired)),
        unchecked=reply.unchecked,
        sure=ruling.is_sure,
        rejection=CONTRADICTED if is_contradicted else UNSUPPORTED,
    )
    return Judgement(outcome, answer.claims[deciding], ruling)


def _verdict(examined: Examined, ruling: Ruling) -> ClaimVerdict:
    claim, hypothesis = examined.claim, examined.hypothesis.text
    start, end = claim.span or (0, len(examined.pair.answer))
    sentences = examined.excerpt.with_quoted(list(examined.sentences), ruling.reason.wording)
    return ClaimVerdict(
        claim=f"{claim.text.rstrip(',.!:;')}: {hypothesis}" if claim.polarity else hypothesis,
        label=VALIDATED if ruling.is_supported else REJECTED,
        score=ruling.score,
        reason=ruling.reason.wording,
        evidence=[
            Quotation(
                passage=at, start=start, end=end, text=text, source=examined.pair.source_of(at)
            )
            for at, start, end, text, *_ in sentences
        ],
        start=start,
        end=end,
        finding=ruling.finding,
        cites=claim.cites,
    )


def _reason(
    ruling: Ruling, weakest: ClaimVerdict, claims: Sequence[ClaimVerdict], reasons: Reasons
) -> Said:
    if len(claims) == 1:
        return ruling.reason
    if not ruling.is_supported:
        quotes = {"claim": shortened(weakest["claim"], 120), "reason": weakest["reason"]}
        return Said(ruling.reason.name, reasons.situation("claim_failed", quotes).wording)
    weak = [f'"{shortened(each["claim"], 120)}"' for each in claims if each["label"] == REJECTED]
    counts = {"accepted": str(len(claims) - len(weak)), "claims": str(len(claims))}
    said = reasons.situation("claims_supported", counts)
    return (
        reasons.situation("excused", {"reason": said.wording, "claims": ", ".join(weak)})
        if weak
        else said
    )
