"""Choosing a threshold for F."""

import numpy as np

from ave.training.examples import Examples, Floats


def mean_f(scores: Floats, examples: Examples, thresholds: Floats) -> Floats:
    """F at each threshold, averaged over the corpora."""
    curves = []
    for number in np.unique(examples.corpus):
        inside = examples.corpus == number
        everything = np.sort(scores[inside])
        right = np.sort(scores[inside & (examples.right == 1)])
        accepted = len(everything) - np.searchsorted(everything, thresholds)
        correct = len(right) - np.searchsorted(right, thresholds)
        curves.append(2 * correct / np.maximum(accepted + len(right), 1))
        if examples.both_labels:
            rejected, wrong = len(everything) - accepted, len(everything) - len(right)
            curves.append(2 * (wrong - accepted + correct) / np.maximum(rejected + wrong, 1))
    return np.asarray(np.mean(curves, axis=0))


def best_threshold(scores: Floats, examples: Examples, slack: float = 0.0) -> tuple[float, float]:
    """The threshold and its F. The curve is smoothed first, so that a lucky spike does not win.

    F may be `slack` below its best, for a threshold that is nearer to even odds.
    """
    distinct = np.unique(scores)
    between = np.concatenate([distinct[:1], (distinct[:-1] + distinct[1:]) / 2])
    curve = mean_f(scores, examples, between)
    reach = len(between) // 10
    padded = np.pad(curve, reach, mode="edge")
    smooth = np.convolve(padded, np.ones(2 * reach + 1), mode="valid") / (2 * reach + 1)
    near = np.flatnonzero(smooth >= smooth.max() - slack)
    best = int(near[np.argmin(abs(between[near] - 0.5)) if slack else 0])
    gap = between[best] - distinct[best - 1] if best else 1.0
    digits = int(np.clip(np.ceil(-np.log10(max(gap, 1e-15))), 3, 15))
    return float(np.floor(between[best] * 10**digits) / 10**digits), float(curve[best])


def held_out_f(candidates: list[Floats], examples: Examples) -> float:
    """F when each fold is judged by the candidate scores and threshold best on the others."""
    accepted = np.zeros(len(examples.right))
    for test in examples.held_out():
        others = examples.where(~test)
        choices = [best_threshold(scores[~test], others) for scores in candidates]
        best = max(range(len(choices)), key=lambda place: choices[place][1])
        accepted[test] = candidates[best][test] >= choices[best][0]
    return float(mean_f(accepted, examples, np.array([0.5]))[0])


def threshold_for_precision(scores: Floats, right: Floats, wanted: float) -> float | None:
    """The lowest threshold at which that share of the accepted answers is right, if any is."""
    order = np.argsort(-scores, kind="stable")
    ranked, precision = scores[order], np.cumsum(right[order]) / np.arange(1, len(scores) + 1)
    is_last_of_its_score = np.append(np.diff(ranked) < 0, True)
    enough = np.flatnonzero((precision >= wanted) & is_last_of_its_score)
    return float(ranked[enough[-1]]) if len(enough) else None


def held_out_precision(scores: Floats, examples: Examples, wanted: float) -> tuple[float, float]:
    """Precision and recall when each fold is judged by the threshold that the others give."""
    accepted = np.zeros(len(scores), dtype=bool)
    for test in examples.held_out():
        threshold = threshold_for_precision(scores[~test], examples.right[~test], wanted)
        accepted[test] = scores[test] >= (np.inf if threshold is None else threshold)
    correct = float(examples.right[accepted].sum())
    return correct / max(int(accepted.sum()), 1), correct / float(examples.right.sum())
