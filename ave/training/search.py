"""Choosing features and dependencies by their loss on held-out folds."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import combinations

import networkx as nx
import numpy as np
from scipy.special import expit

from ave.training.effects import Effects, Fit, Term
from ave.training.examples import Floats

# Losses are in nats for each pair. A feature or a dependency must gain this much to earn its place.
_FEATURE_GAIN = 0.00005
_DEPENDENCY_GAIN = 0.0005
_MOST_FAILURES = 4
# Beside a judge, little is left to gain, and most that seems to help is chance.
_GAIN_BESIDE_JUDGE, _GAIN_PER_HARM = 0.001, 4


@dataclass(frozen=True)
class Trial:
    terms: list[Term]
    fits: list[Fit]
    log_odds: Floats
    """Each pair's, from the fit that did not see it."""
    loss: float


def _misfit(effects: Effects, log_odds: Floats) -> Floats:
    return np.asarray(np.logaddexp(0, log_odds) - effects.examples.right * log_odds)


def trial(effects: Effects, terms: Sequence[Term], start: Trial | None = None) -> Trial:
    fits, log_odds = [], np.zeros(len(effects.examples.right))
    for number, test in enumerate(effects.examples.held_out()):
        fits.append(effects.fit(terms, ~test, start.fits[number] if start else None))
        log_odds[test] = effects.log_odds(fits[-1])[test]
    loss = np.average(_misfit(effects, log_odds), weights=effects.examples.weight)
    return Trial(list(terms), fits, log_odds, float(loss))


def select_features(
    effects: Effects,
    keep: Collection[str],
    dependencies: Sequence[Term],
    most: int | None = None,
    *,
    fewer: bool = True,
) -> list[str]:
    """Drop the features that move the scores least, a few at a time, and keep the best set.

    It has at most `most`, unless more must be kept. Without `fewer`, it is the first that fits.
    """
    keep = set(keep).union(*dependencies)
    trials = [trial(effects, [*((name,) for name in effects.bins), *dependencies])]
    while True:
        current = trials[-1]
        free = [term for term in current.terms if term[0] not in keep]
        excess = len(current.terms) - len(dependencies) - (most or 0)
        if not free or len(current.terms) == 1 or (excess <= 0 and not fewer):
            break
        spread = {
            term: sum(
                (effects.columns(term) @ fit.coefficients[term]).std() for fit in current.fits
            )
            for term in free
        }
        count = min(len(free) // 10, excess) if excess > 0 else len(free) // 10
        dropped = sorted(free, key=spread.__getitem__)[: max(count, 1)]
        trials.append(trial(effects, [t for t in current.terms if t not in dropped], current))
    fitting = [each for each in trials if not most or len(each.terms) - len(dependencies) <= most]
    best = min(fitting or trials[-1:], key=lambda each: each.loss + _FEATURE_GAIN * len(each.terms))
    return [term[0] for term in best.terms if len(term) == 1]


def helpful_terms(effects: Effects, kept: Sequence[Term], offered: Sequence[Term]) -> list[Term]:
    """Add terms, the best first, while each helps the folds left out, and hardly harms any."""
    examples = effects.examples
    if not (folds := list(examples.held_out())):
        return list(kept)

    def tried(term: Term) -> tuple[float, Trial]:
        extended = trial(effects, [*current.terms, term], current)
        saved = _misfit(effects, current.log_odds) - _misfit(effects, extended.log_odds)
        gains = np.array([saved[fold].mean() for fold in folds])
        is_general = gains.clip(min=0).sum() > -_GAIN_PER_HARM * gains.clip(max=0).sum()
        return float(gains.mean()) * is_general, extended

    current = trial(effects, kept)
    alone = {term: tried(term)[0] for term in offered}
    # A check states its cause, so it comes before the features that see the same.
    for term in sorted(offered, key=lambda each: (each[0] in effects.bins, -alone[each])):
        if alone[term] > _GAIN_BESIDE_JUDGE:
            gain, extended = tried(term)
            current = extended if gain > _GAIN_BESIDE_JUDGE else current
    return current.terms


def select_dependencies(
    effects: Effects, features: Sequence[str], free: Sequence[str]
) -> list[Term]:
    """Add dependencies among the `free` features while they help and form a forest."""
    current = trial(effects, [(name,) for name in features])
    joined, tried, failures = nx.utils.UnionFind(), set(), 0
    while failures < _MOST_FAILURES:
        open_pairs = [
            pair
            for pair in combinations(free, 2)
            if joined[pair[0]] != joined[pair[1]] and pair not in tried
            if np.array_equal(effects.has[pair[0]], effects.has[pair[1]])
        ]
        if not open_pairs:
            break
        candidate = _most_promising(effects, current, open_pairs)
        tried.add(candidate)
        extended = trial(effects, [*current.terms, candidate], current)
        if extended.loss < current.loss - _DEPENDENCY_GAIN:
            current, failures = extended, 0
            joined.union(*candidate)
        else:
            failures += 1
    return [term for term in current.terms if len(term) == 2]


def _most_promising(effects: Effects, current: Trial, pairs: Sequence[Term]) -> Term:
    """The score test: which surface lines up best with the errors that are left."""
    examples, scores = effects.examples, expit(current.log_odds)
    errors = examples.weight * (examples.right - scores)
    variances = examples.weight * scores * (1 - scores)

    def promise(pair: Term) -> float:
        columns = effects.columns(pair)
        return float(np.sum((errors @ columns) ** 2 / (variances @ columns**2 + effects.penalty)))

    return max(pairs, key=promise)
