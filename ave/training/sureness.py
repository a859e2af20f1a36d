"""The evidence on which a verdict may be called sure."""

import numpy as np

from ave.decision.model import ENTAILED, SureBounds
from ave.training.examples import Examples, Floats, Mask

# Fewer verdicts than these say nothing of a bound, or of one corpus.
_FEWEST, _FEWEST_IN_A_CORPUS = 20, 15
# One corpus may fall so far short of the share that is wanted over all.
_LEEWAY = 0.06


def sure_bounds(
    scores: Floats, examples: Examples, threshold: float, wanted: float, before: SureBounds
) -> SureBounds:
    """The widest bounds beyond which that share of verdicts on unseen text is right. A score alone
    counts only if it is a judge's. A check that hardly fires here stays as it was `before`."""

    def widest(rows: Mask, sign: int) -> float | None:
        rows = rows & examples.is_open & (sign * (scores - threshold) > 0)
        for bound in np.unique(scores[rows].round(3))[::sign]:
            beyond = rows & (sign * (scores - bound) > 0)
            if beyond.sum() < _FEWEST:
                break
            is_wrong, corpus = examples.right[beyond] != (sign > 0), examples.corpus[beyond]
            sizes = np.maximum(np.bincount(corpus), _FEWEST_IN_A_CORPUS)
            worst = (np.bincount(corpus, is_wrong) / sizes).max()
            if max(is_wrong.mean(), worst - _LEEWAY) <= 1 - wanted:
                return float(bound)
        return None

    checks = dict(before.checks)
    for name, (rows, sign) in examples.telling.items():
        if rows.sum() >= _FEWEST:
            checks.pop(name, None)
            checks |= {} if (bound := widest(rows, sign)) is None else {name: bound}
    if ENTAILED not in examples.slopes:
        return SureBounds(checks=checks)
    below, above = (widest(examples.is_open, sign) for sign in (-1, 1))
    return SureBounds(below=below, above=above, checks=checks)
