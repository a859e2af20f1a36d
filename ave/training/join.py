"""Fitting the join, on what the trained decision makes of each claim."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby

import numpy as np
from scipy.special import expit

from ave.config.schema import Rules
from ave.corpus.records import VALIDATED
from ave.decision.checks import Checks
from ave.decision.classifiers import join_decision, log_odds
from ave.decision.model import LOG_ODDS, Join
from ave.decision.ruling import Decider
from ave.observer import Observer
from ave.training.corpora import Row, as_examples
from ave.training.effects import Effects, Term
from ave.training.examples import Slope
from ave.training.search import trial
from ave.training.threshold import best_threshold

_FEWEST_REPLIES = 20
# Over a few hundred replies, a gain in F of no more than this is chance.
_SLACK = 0.01


class _Quiet(Observer):
    """Training has already said what it has to say of the corpus."""

    def warn(self, message: str) -> None:
        pass


def trained_join(
    rows: Sequence[Row], decider: Decider, checks: Checks, signs: Mapping[str, float], rules: Rules
) -> Join | None:
    """Nothing, unless there are enough right and wrong replies that the join would decide.
    `signs` are the features that it is offered, each with the way in which it speaks."""
    unit = Join(length=1, weakest={LOG_ODDS: 1.0, **signs}, mean=dict(signs))
    replies, parts = [], []
    for _, run in groupby((row for row in rows if row.among > 1), lambda row: id(row.claim.pair)):
        claims = list(run)
        rulings = [decider.on_claim(row.claim, checks.fired(row.claim)) for row in claims]
        if not any(each.is_fatal and not each.is_supported for each in rulings):
            parts.append(join_decision(unit, decider.claims_for_join(rulings)).parts)
            replies.append(claims[0]._replace(is_right=claims[0].claim.pair.gold == VALIDATED))
    if min(sum(each.is_right == it for each in replies) for it in (True, False)) < _FEWEST_REPLIES:
        return None
    slopes = {
        name: Slope(np.array([[each[name]] for each in parts]), 1, [0], [1]) for name in parts[0]
    }
    # Replies count alike, or a corpus with a handful of them would weigh as much as the rest.
    ones, examples = np.ones(len(replies)), as_examples(replies, (), rules, _Quiet())
    examples = replace(examples, slopes=slopes, both_labels=True, weight=ones, offset=ones * 0)
    effects, terms = Effects(examples, {}, rules.classifier), list[Term]((name,) for name in slopes)
    fit = effects.fit(terms, examples.is_open)
    pooled = replace(examples, corpus=np.zeros_like(examples.corpus))
    shift = log_odds(best_threshold(expit(trial(effects, terms).log_odds), pooled, _SLACK)[0])
    found = {name: round(float(effects.weights(name, fit)[0]), 2) for name in slopes}
    weakest, mean = (
        {name: sign * weight for name, sign in own.items() if (weight := found[f"{kind} {name}"])}
        for kind, own in (("weakest", unit.weakest), ("mean", unit.mean))
    )
    return Join(
        start=round(fit.intercept - shift, 2), length=found["length"], weakest=weakest, mean=mean
    )
