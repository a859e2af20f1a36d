"""Fitting what each bin adds to the log-odds, by conditional likelihood.

Counted tables treat features as independent, so forty measures of word overlap count forty times.
Here all effects are fitted together. A feature's effect is a sum of steps, one at each cut, and
the steps are held near 0, which keeps neighbouring bins alike. A dependency adds a smooth surface
over the two features' bins.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from ave.decision.settings import ClassifierSettings
from ave.training.examples import Examples, Floats, Integers, Mask

Term = tuple[str, ...]
"""One feature, or two that depend on each other."""
_SURFACE_SCALE = 0.4


@dataclass(frozen=True)
class Fit:
    intercept: float
    coefficients: dict[Term, Floats]


class Effects:
    def __init__(
        self,
        examples: Examples,
        cuts: Mapping[str, Sequence[float]],
        settings: ClassifierSettings,
        slopes: Mapping[str, Floats] | None = None,
    ) -> None:
        """`slopes` are log-odds that are not cut into bins: a share of each is fitted."""
        self._slopes = slopes or {}
        self.examples = examples
        self._settings = settings
        self.penalty = settings.regularisation
        self.bins: dict[str, Integers] = {
            name: np.searchsorted(points, examples.values[name]) for name, points in cuts.items()
        }
        self._steps = {name: self._step_basis(name, len(points)) for name, points in cuts.items()}
        self._trends = {name: self._trend_basis(name) for name in cuts}

    def columns(self, term: Term) -> Floats:
        if term[0] in self._slopes:
            return self._slopes[term[0]][:, None]
        if len(term) == 1:
            return self._steps[term[0]][self.bins[term[0]]]
        one, other = (self._trends[name][self.bins[name]] for name in term)
        return (one[:, :, None] * other[:, None, :]).reshape(len(one), -1) * _SURFACE_SCALE

    def table(self, term: Term, fit: Fit) -> Floats:
        """What the term adds to the log-odds in each bin, or each pair of bins."""
        coefficients = fit.coefficients[term]
        if len(term) == 1:
            return self._steps[term[0]] @ coefficients
        one, other = (self._trends[name] for name in term)
        return one @ coefficients.reshape(one.shape[1], -1) @ other.T * _SURFACE_SCALE

    def fit(self, terms: Sequence[Term], rows: Mask, start: Fit | None = None) -> Fit:
        blocks = [self.columns(term)[rows] for term in terms]
        design = np.hstack([np.ones((int(rows.sum()), 1)), *blocks])
        right, weight = self.examples.right[rows], self.examples.weight[rows]
        offset = self.examples.offset[rows]
        penalty = np.full(design.shape[1], self.penalty)
        penalty[0] = 0.01

        def loss(coefficients: Floats) -> tuple[float, Floats]:
            log_odds = design @ coefficients + offset
            misfit = weight @ (np.logaddexp(0, log_odds) - right * log_odds)
            slope = (weight * (expit(log_odds) - right)) @ design
            return misfit + penalty @ coefficients**2 / 2, slope + penalty * coefficients

        sizes = [block.shape[1] for block in blocks]
        known = start.coefficients if start else {}
        first = [known.get(term, np.zeros(size)) for term, size in zip(terms, sizes, strict=True)]
        bounds = [
            self._bounds(t) for t, size in zip(terms, sizes, strict=True) for _ in range(size)
        ]
        found = minimize(
            loss,
            np.concatenate([[start.intercept if start else 0.0], *first]),
            jac=True,
            method="L-BFGS-B",
            bounds=[(None, None), *bounds],
            options={"ftol": 1e-8},
        ).x
        parts = np.split(found[1:], np.cumsum(sizes))
        return Fit(float(found[0]), dict(zip(terms, parts, strict=False)))

    def log_odds(self, fit: Fit) -> Floats:
        total = self.examples.offset + fit.intercept
        for term, coefficients in fit.coefficients.items():
            total += self.columns(term) @ coefficients
        return total

    def _bounds(self, term: Term) -> tuple[float | None, float | None]:
        if len(term) > 1:
            return None, None
        [name] = term
        if name in self._steps and (least := self._settings.assumed.get(name)):
            steps = self._steps[name]
            step = least / float(np.sum(steps[-1] - steps[0]))
            return (step, None) if least > 0 else (None, step)
        if name in (self._settings.falling or ()):
            return None, 0
        if name in (self._settings.rising or ()):
            return 0, None
        return None, None

    def _step_basis(self, name: str, cuts: int) -> Floats:
        """For each bin, which cuts lie below it. Few steps may each be as high as many."""
        above = np.tril(np.ones((cuts + 1, cuts)), -1)
        scale = np.sqrt((self._settings.bins - 1) / max(cuts, 1))
        return np.asarray((above - above[self.bins[name]].mean(axis=0)) * scale)

    def _trend_basis(self, name: str) -> Floats:
        """For each bin, its standardised rank."""
        shares = np.bincount(self.bins[name], minlength=len(self._steps[name])) / len(
            self.bins[name]
        )
        ranks = np.cumsum(shares) - shares / 2 - 0.5
        # The floor keeps a rare feature from being stretched into a large one.
        return np.asarray(ranks / max(float(shares @ ranks**2) ** 0.5, 0.15))[:, None]
