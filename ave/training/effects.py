"""Fitting what each bin adds to the log-odds, by conditional likelihood.

Counted tables treat features as independent, so forty measures of word overlap count forty times.
Here all effects are fitted together. A feature's effect is a sum of steps, one at each cut, and
the steps are held near 0, which keeps neighbouring bins alike. A dependency adds a smooth surface
over the two features' bins.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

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
    ) -> None:
        self._slopes = examples.slopes
        self.examples = examples
        self._settings = settings
        self.penalty = settings.regularisation
        self.has = {name: ~np.isnan(examples.values[name]) for name in cuts}
        self.bins: dict[str, Integers] = {
            name: np.searchsorted(points, np.nan_to_num(examples.values[name]))
            for name, points in cuts.items()
        }
        self.columns = cache(self._columns)
        self._steps = {name: self._step_basis(name, len(points)) for name, points in cuts.items()}
        self._trends = {name: self._trend_basis(name) for name in cuts}

    def _columns(self, term: Term) -> Floats:
        """A claim that lacks a feature gets nothing from it."""
        if term[0] in self._slopes:
            slope = self._slopes[term[0]]
            return np.asarray(slope.columns * slope.spread * self._settings.regularisation**0.5)
        if len(term) == 1:
            return self._steps[term[0]][self.bins[term[0]]] * self.has[term[0]][:, None]
        one, other = (
            self._trends[name][self.bins[name]] * self.has[name][:, None] for name in term
        )
        return one * other * _SURFACE_SCALE

    def weights(self, name: str, fit: Fit) -> Floats:
        """Those of a slope's columns."""
        scale = np.array(self._slopes[name].spread) * self._settings.regularisation**0.5
        return np.asarray(fit.coefficients[(name,)] * scale)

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
        usual = np.concatenate([[0.0], *map(self._usual, terms)])
        # Columns on one scale make the search many times quicker.
        scale = (np.einsum("i,ij,ij->j", weight, design, design) / 5 + penalty) ** -0.5

        def loss(scaled: Floats) -> tuple[float, Floats]:
            log_odds, away = design @ (scaled * scale) + offset, scaled * scale - usual
            misfit = weight @ (np.logaddexp(0, log_odds) - right * log_odds)
            slope = (weight * (expit(log_odds) - right)) @ design
            return misfit + penalty @ away**2 / 2, (slope + penalty * away) * scale

        sizes, known = [block.shape[1] for block in blocks], start.coefficients if start else {}
        first = [
            np.array([start.intercept if start else 0.0]),
            *(known.get(t, self._usual(t)) for t in terms),
        ]
        bounds = [
            self._bounds(t) for t, size in zip(terms, sizes, strict=True) for _ in range(size)
        ]
        limits = np.array([(-np.inf, np.inf), *bounds]) / scale[:, None]
        found = (
            scale
            * minimize(
                loss,
                np.concatenate(first) / scale,
                jac=True,
                method="L-BFGS-B",
                bounds=limits,
                options={"ftol": 1e-7},
            ).x
        )
        parts = np.split(found[1:], np.cumsum(sizes))
        return Fit(float(found[0]), dict(zip(terms, parts, strict=False)))

    def log_odds(self, fit: Fit) -> Floats:
        total = self.examples.offset + fit.intercept
        for term, coefficients in fit.coefficients.items():
            total += self.columns(term) @ coefficients
        return total

    def _usual(self, term: Term) -> Floats:
        if not (slope := self._slopes.get(term[0])):
            return np.zeros(self.columns(term).shape[1])
        return np.asarray(np.divide(slope.usual, slope.spread) / self._settings.regularisation**0.5)

    def _bounds(self, term: Term) -> tuple[float, float]:
        name, settings, step = term[0], self._settings, 0.0
        if name in self._slopes:
            sign = self._slopes[name].sign
        elif least := settings.assumed.get(name):
            sign, step = (
                (1 if least > 0 else -1),
                least / float(np.sum(self._steps[name][-1] - self._steps[name][0])),
            )
        else:
            sign = -1 if name in (settings.falling or ()) else int(name in (settings.rising or ()))
        return (
            (-np.inf, np.inf)
            if len(term) > 1 or not sign
            else (step, np.inf)
            if sign > 0
            else (-np.inf, step)
        )

    def shares(self, name: str, size: int) -> Floats:
        """Of the claims that have a feature, the share in each bin."""
        counts = np.bincount(self.bins[name], self.examples.weight * self.has[name], size)
        return np.asarray(counts / max(counts.sum(), 1e-9))

    def _step_basis(self, name: str, cuts: int) -> Floats:
        """For each bin, which cuts lie below it. Few steps may each be as high as many."""
        above = np.tril(np.ones((cuts + 1, cuts)), -1)
        scale = np.sqrt((self._settings.bins - 1) / max(cuts, 1))
        return np.asarray((above - self.shares(name, cuts + 1) @ above) * scale)

    def _trend_basis(self, name: str) -> Floats:
        """For each bin, its standardised rank."""
        shares = self.shares(name, len(self._steps[name]))
        ranks = np.cumsum(shares) - shares / 2 - 0.5
        # The floor keeps a rare feature from being stretched into a large one.
        return np.asarray(ranks / max(float(shares @ ranks**2) ** 0.5, 0.15))[:, None]
