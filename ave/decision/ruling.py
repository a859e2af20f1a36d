"""The verdict on a claim, and on the reply that the claims make up."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ave.corpus.records import CONTRADICTED, SUPPORTED, UNSUPPORTED
from ave.decision.check_settings import REJECT
from ave.decision.checks import Fired, decisive, forced, with_checks
from ave.decision.classifiers import Classifier, Decision, join_decision, log_odds, probability
from ave.decision.conditions import Case
from ave.decision.model import LOG_ODDS, Join, SureBounds
from ave.decision.reasons import DESPITE, Reasons, Said

_ROUNDING = 1e-9


class Ruling(NamedTuple):
    is_supported: bool
    score: float
    reason: Said
    decision: Decision
    values: Mapping[str, float]
    check: Fired | None = None
    """The check that decided: by its verdict, or by log-odds without which it would be another."""
    is_sure: bool = False
    is_fatal: bool = False
    """Whether the join may not excuse it."""
    join: Decision | None = None
    """On a whole reply: the sum over its claims."""

    @property
    def finding(self) -> str:
        is_contradicted = self.reason.finding == CONTRADICTED
        return SUPPORTED if self.is_supported else CONTRADICTED if is_contradicted else UNSUPPORTED


@dataclass(frozen=True)
class Decider:
    classifier: Classifier
    threshold: float
    reasons: Reasons
    sure: SureBounds
    join: Join | None = None
    share: float | None = None
    """Of a reply's claims, that which must be accepted, if the user has set one."""
    fatal: Collection[str] = ()
    """The checks that reject a whole statement."""

    def on_claim(self, case: Case, fired: Sequence[Fired], among: int = 1) -> Ruling:
        """`among` is the number of the reply's claims."""
        values = {name: feature.value for name, feature in case.features.items()}
        alone = self.classifier.decide(values)
        decision, last_word = with_checks(alone, fired), decisive(fired)
        is_supported = decision.score >= self.threshold
        fatal = [
            each for each in fired if each.check.id in self.fatal and case.hypothesis.is_statement
        ]
        if forcing := last_word or (is_supported and next(iter(fatal), None)):
            is_supported = bool(last_word) and forcing.check.direction > 0
            score = forced(decision.score, is_supported, self.threshold)
            is_fatal = bool(fatal) or _said(forcing).finding == CONTRADICTED or self._objects(fired)
            return Ruling(
                is_supported,
                score,
                _said(forcing),
                decision,
                values,
                forcing,
                bool(last_word),
                is_fatal,
            )
        said = self.reasons.chosen(
            is_supported, decision, case, {_said(e): e.log_odds for e in fired}
        )
        sign = 1 if is_supported else -1
        tipping = [each for each in fired if sign * each.log_odds > 0]
        is_tipped = (alone.score >= self.threshold) != is_supported
        check = max(tipping, key=lambda each: abs(each.log_odds)) if is_tipped else None
        # Among many claims, one may look surely wrong by chance.
        doubted = probability(log_odds(decision.score) + math.log(among) * (not is_supported))
        speaking = (each.check.id for each in fired if each.check.direction == sign)
        is_sure = self.sure.hold(doubted, is_supported, speaking)
        for each in (each for each in fired if each.check.doubts):
            is_sure, said = False, self.reasons.extended(said, DESPITE, "contrary", each.wording)
        is_fatal = (
            bool(fatal or case.polarity) or said.finding == CONTRADICTED or self._objects(fired)
        )
        return Ruling(
            is_supported, decision.score, said, decision, values, check, is_sure, is_fatal
        )

    def _objects(self, fired: Sequence[Fired]) -> bool:
        """Whether a check of the user's rejects, or takes a whole unit of log-odds."""
        excused = self.join.outweighs if self.join else ()
        own = (each for each in fired if each.is_own and each.check.id not in excused)
        return any(each.check.then == REJECT or each.log_odds <= -1 for each in own)

    def on_reply(self, rulings: Sequence[Ruling]) -> tuple[int, Ruling]:
        """The place of the claim that decides, or else of the weakest, and the reply's ruling."""
        order = sorted(
            range(len(rulings)), key=lambda at: (rulings[at].is_supported, rulings[at].score)
        )
        at = order[-max(math.ceil((self.share or 1) * len(order) - _ROUNDING), 1)]
        failed = [place for place in order if not rulings[place].is_supported]
        if rulings[at].is_supported:
            is_sure = all(each.is_sure for each in rulings if each.is_supported)
        else:
            at = (
                min(
                    failed,
                    key=lambda n: (rulings[n].finding != CONTRADICTED, not rulings[n].is_fatal),
                )
                if not self.share
                else at
            )
            is_sure = rulings[at].is_sure
        weakest = rulings[at]._replace(is_sure=is_sure)
        if not self.join or len(rulings) == 1:
            return at, weakest
        decision = join_decision(self.join, self.claims_for_join(rulings))
        score = probability(log_odds(decision.score) + log_odds(self.threshold))
        if failed and weakest.is_fatal:
            return at, weakest._replace(score=min(score, weakest.score), join=decision)
        # A reply is no worse than its weakest claim, and no better than its best.
        score = min(max(score, weakest.score), rulings[order[-1]].score)
        is_supported = score >= self.threshold
        is_sure = is_sure and is_supported == weakest.is_supported
        is_sure |= self.join.sure.hold(decision.score, is_supported)
        return at, weakest._replace(
            is_supported=is_supported, score=score, check=None, is_sure=is_sure, join=decision
        )

    def claims_for_join(self, rulings: Sequence[Ruling]) -> list[dict[str, float]]:
        middle = log_odds(self.threshold)
        return [{**each.values, LOG_ODDS: log_odds(each.score) - middle} for each in rulings]


def _said(fired: Fired) -> Said:
    return Said(fired.check.feature_name, fired.wording, fired.check.finding)
