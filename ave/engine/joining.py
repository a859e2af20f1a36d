"""The rulings on an answer's claims, joined into one outcome."""

import math
from collections.abc import Sequence

from ave.claims.records import Claim, Form
from ave.corpus.records import REJECTED, VALIDATED
from ave.decision.check_settings import ACCEPT
from ave.decision.checks import decisive, objections
from ave.decision.classifiers import join_decision, log_odds, shifted
from ave.decision.model import LOG_ODDS
from ave.decision.reasons import Reasons, Said
from ave.engine.examining import ExaminedAnswer
from ave.engine.method import ChosenMethod
from ave.engine.results import ClaimVerdict, Outcome, Quotation
from ave.engine.ruling import Ruling
from ave.errors import shortened

_ROUNDING = 1e-9


def ruling_on_reply(rulings: Sequence[Ruling], share: float, method: ChosenMethod) -> Ruling:
    """That on the weakest of the claims that must hold, with the join's verdict if there is one."""
    once = {(each.examined.part.form, each.examined.part.hypothesis.text): each for each in rulings}
    ordered = sorted(once.values(), key=lambda each: (each.is_supported, each.score))
    weakest, join = ordered[-max(math.ceil(share * len(once) - _ROUNDING), 1)], method.join
    if not join or len(once) == 1:
        return weakest._replace(is_sure=_is_sure(ordered, weakest))
    middle = method.phrases.threshold
    claims = [r.examined.values | {LOG_ODDS: log_odds(r.score) - log_odds(middle)} for r in ordered]
    decision = join_decision(join, claims)
    score = shifted(decision, 0.5, middle).score
    for each in (each for each in ordered if not each.is_supported):
        if each.by_replies or objections(each.examined.fired).difference(join.outweighs):
            is_sure = _is_sure(ordered, each)
            return each._replace(score=min(score, each.score), is_sure=is_sure, join=decision)
    # A reply is no worse than its weakest claim, and no better than its best.
    score = min(max(score, weakest.score), ordered[-1].score)
    is_supported = score >= method.threshold
    is_sure = join.sure.hold(decision.score, is_supported) or _is_sure(ordered, weakest)
    whole = weakest._replace(is_supported=is_supported, score=score, is_sure=is_sure, join=decision)
    return whole._replace(check=None, by_join=True)


def answers_by_itself(ruling: Ruling) -> bool:
    """Whether a claim was accepted as the phrase that the question asks for, or by a check."""
    is_by_check = bool(ruling.check and ruling.check.check.then == ACCEPT)
    return is_by_check or (ruling.is_supported and ruling.examined.part.form is Form.PHRASE)


def joined(
    answer: ExaminedAnswer, rulings: Sequence[Ruling], deciding: Ruling, reasons: Reasons
) -> Outcome:
    hypotheses = [parts[0].part.hypothesis.text for parts in answer.claims]
    claims = list(map(_verdict, answer.prepared.reply.claims, hypotheses, rulings))
    weakest = claims[[each.examined is deciding.examined for each in rulings].index(True)]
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
        sure=deciding.is_sure,
    )


def _is_sure(rulings: Sequence[Ruling], deciding: Ruling) -> bool:
    """Among many claims one may look surely wrong by chance, so only a check settles those."""
    if deciding.is_supported:
        return all(each.is_sure for each in rulings if each.is_supported)
    return deciding.is_sure and (len(rulings) == 1 or bool(decisive(deciding.examined.fired)))


def _verdict(claim: Claim, hypothesis: str, ruling: Ruling) -> ClaimVerdict:
    is_polar = claim.form in (Form.YES, Form.NO)
    start, end = claim.span or (0, len(ruling.examined.pair.answer))
    excerpt = ruling.examined.part.excerpt
    sentences = excerpt.with_quoted(ruling.examined.sentences, ruling.reason.wording)
    return ClaimVerdict(
        claim=f"{claim.text.rstrip(',.!:;')}: {hypothesis}" if is_polar else hypothesis,
        label=VALIDATED if ruling.is_supported else REJECTED,
        score=ruling.score,
        reason=ruling.reason.wording,
        evidence=[
            Quotation(passage=each.passage, start=each.start, end=each.end, text=each.text)
            for each in sentences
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
