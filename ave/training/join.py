"""Fitting the join, by logistic regression on what the trained network makes of each claim."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from ave.corpus.records import VALIDATED
from ave.decision.checks import added_log_odds, objections
from ave.decision.classifiers import Network, join_decision, log_odds
from ave.decision.model import LOG_ODDS, Join, Model
from ave.engine.assembly import Engine
from ave.evidence.features import Direction
from ave.training.corpora import Row, as_examples
from ave.training.examples import Floats, Mask
from ave.training.threshold import best_threshold, sure_bounds

_FEWEST_REPLIES = 20
_PENALTY = 1.0
# A check keeps its say over the whole reply if it fails this many wrong ones for each right one.
_WRONG_PER_RIGHT = 4


def trained_join(engine: Engine, rows: Sequence[Row], model: Model) -> Join | None:
    """Nothing, unless there are enough right and wrong replies of several claims."""
    network, settings = Network(model, model.features), engine.rules.classifier
    named = set(engine.catalogue.members(*settings.for_join)) & set(model.trained_on.features)
    declared = engine.catalogue.declared
    signs = {n: -1.0 if declared[n].direction is Direction.AGAINST else 1.0 for n in sorted(named)}
    unit = Join(weakest={LOG_ODDS: 1.0} | signs, mean=signs)
    replies, excused = [], Counter[str]()
    for _, run in groupby((row for row in rows if row.span), lambda row: id(row.pair)):
        claims, failed = [], set[str]()
        for row in run:
            own = log_odds(network.decide(row.values).score) - log_odds(model.threshold)
            own += float(np.clip(added_log_odds(row.fired), -10, 10))
            claims.append(row.values | {LOG_ODDS: own})
            failed.update(objections(row.fired) if own < 0 else ())
        is_right = row.pair.gold == VALIDATED
        excused.update(dict.fromkeys(failed, _WRONG_PER_RIGHT if is_right else -1))
        replies.append(Row(row.corpus, row.pair, dict(join_decision(unit, claims).parts), is_right))
    if min(sum(each.is_right == it for each in replies) for it in (True, False)) < _FEWEST_REPLIES:
        return None
    examples = as_examples(engine, replies, replies[0].values)
    # Replies count alike, or a corpus with a handful of them would weigh as much as the rest.
    examples = replace(examples, weight=np.ones(len(replies)), both_labels=True)
    design = np.column_stack([np.ones(len(replies)), *examples.values.values()])

    def fitted(some: Mask) -> Floats:
        terms, right, weight = design[some], examples.right[some], examples.weight[some]

        def loss(each: Floats) -> float:
            misfit = np.logaddexp(0, terms @ each) - right * (terms @ each)
            return float(weight @ misfit + _PENALTY * each[1:] @ each[1:] / 2)

        bounds = [(None, None)] + [(0, None)] * len(examples.values)
        return np.asarray(minimize(loss, np.zeros(len(bounds)), bounds=bounds).x)

    start, *weights = final = fitted(examples.is_open)
    held_out = design @ final
    for test in examples.held_out():
        held_out[test] = design[test] @ fitted(~test)
    shift = log_odds(best_threshold(expit(held_out), examples)[0])
    found = (round(float(each), 2) for each in weights)
    weakest, mean = (
        {name: sign * weight for name, sign in terms.items() if (weight := next(found))}
        for terms in (unit.weakest, unit.mean)
    )
    return Join(
        start=round(float(start - shift), 2),
        weakest=weakest,
        mean=mean,
        outweighs=tuple(
            sorted(check for check, lead in excused.items() if lead > _WRONG_PER_RIGHT)
        ),
        sure=sure_bounds(expit(held_out - shift), examples, 0.5, settings.sure_share),
    )
