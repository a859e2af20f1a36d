"""The rulings on an answer's claims, joined into one outcome."""

import math
from collections.abc import Sequence

from ave.claims.records import Claim, Form
from ave.corpus.records import REJECTED, VALIDATED
from ave.decision.check_settings import ACCEPT
from ave.decision.checks import decisive
from ave.decision.reasons import Reasons, Said
from ave.engine.examining import ExaminedAnswer
from ave.engine.results import ClaimVerdict, Outcome, Quotation
from ave.engine.ruling import Ruling
from ave.errors import shortened

_ROUNDING = 1e-9


def deciding_ruling(rulings: Sequence[Ruling], share: float) -> Ruling:
    """The weakest of the claims that must hold, so that its label and score are the answer's."""
    needed = max(math.ceil(share * len(rulings) - _ROUNDING), 1)
    ordered = sorted(rulings, key=lambda each: (each.is_supported, each.score), reverse=True)
    return ordered[needed - 1]


def answers_by_itself(ruling: Ruling) -> bool:
    """Whether a claim was accepted as the phrase that the question asks for, or by a check."""
    is_by_check = bool(ruling.check and ruling.check.check.then == ACCEPT)
    return is_by_check or (ruling.is_supported and ruling.examined.part.form is Form.PHRASE)


def joined(
    answer: ExaminedAnswer, rulings: Sequence[Ruling], deciding: Ruling, reasons: Reasons
) -> Outcome:
    hypotheses = [parts[0].part.hypothesis.text for parts in answer.claims]
    claims = list(map(_verdict, answer.prepared.reply.claims, hypotheses, rulings))
    weakest = next(claim for claim, each in zip(claims, rulings, strict=True) if each is deciding)
    reason = _reason(deciding, weakest, claims, reasons)
    leading = claims if deciding.is_supported else [weakest, *claims]
    quoted = [each["evidence"][:1] for each in leading] + [each["evidence"] for each in leading]
    fired = (each for parts in answer.claims for examined in parts for each in examined.fired)
    return Outcome(
        is_supported=deciding.is_supported,
        score=deciding.score,
        hypothesis=" ".join(hypotheses),
        rule=deciding.examined.part.hypothesis.rule,
        features=deciding.examined.values,
        reason=reason.wording,
        reason_name=reason.name,
        evidence=list({(q["passage"], q["start"]): q for some in quoted for q in some}.values()),
        claims=claims,
        check=deciding.check.check.id if deciding.check else None,
        fired=list(dict.fromkeys(each.check.id for each in fired)),
        unchecked=answer.prepared.reply.unchecked,
        sure=_is_sure(rulings, deciding),
    )


def _is_sure(rulings: Sequence[Ruling], deciding: Ruling) -> bool:
    """Among many claims one may look surely wrong by chance, so only a check settles those."""
    if deciding.is_supported:
        return all(each.is_sure for each in rulings if each.is_supported)
    return deciding.is_sure and (len(rulings) == 1 or bool(decisive(deciding.examined.fired)))


def _verdict(claim: Claim, hypothesis: str, ruling: Ruling) -> ClaimVerdict:
    is_polar = claim.form in (Form.YES, Form.NO)
    start, end = claim.span or (0, len(ruling.examined.pair.answer))
    return ClaimVerdict(
        claim=f"{claim.text.rstrip(',.!:;')}: {hypothesis}" if is_polar else hypothesis,
        label=VALIDATED if ruling.is_supported else REJECTED,
        score=ruling.score,
        reason=ruling.reason.wording,
        evidence=[
            Quotation(passage=each.passage, start=each.start, end=each.end, text=each.text)
            for each in ruling.examined.sentences
        ],
        start=start,
        end=end,
    )


def _reason(
    deciding: Ruling, weakest: ClaimVerdict, claims: Sequence[ClaimVerdict], reasons: Reasons
) -> Said:
    if len(claims) == 1:
        return deciding.reason
    if deciding.is_supported:
        accepted = sum(each["label"] == VALIDATED for each in claims)
        counts = {"accepted": str(accepted), "claims": str(len(claims))}
        return reasons.situation("claims_supported", counts)
    quotes = {"claim": shortened(weakest["claim"], 120), "reason": weakest["reason"]}
    return Said(deciding.reason.name, reasons.situation("claim_failed", quotes).wording)
