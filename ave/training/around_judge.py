"""A decision that starts from the judge's log-odds, with only the terms that earn a place."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

import numpy as np

from ave.decision.check_settings import GROUP
from ave.decision.classifiers import log_odds
from ave.decision.model import ENTAILED, Model, NetworkName, Provenance
from ave.decision.settings import ClassifierSettings
from ave.training.effects import Effects, Term
from ave.training.examples import Examples, Floats
from ave.training.network import cut_points, train_network
from ave.training.search import helpful_terms


def train_around_judge(
    examples: Examples,
    settings: ClassifierSettings,
    method: NetworkName,
    provenance: Provenance,
    checks: Mapping[str, float],
    advance: Callable[[int], None] = lambda steps: None,
) -> Model:
    """`checks` are those to fit, with their written log-odds. `examples.fired` has their parts."""
    judged = np.array(list(map(log_odds, examples.values[ENTAILED])))
    slopes = {ENTAILED: judged} | {f"{GROUP}.{name}": examples.fired[name] for name in checks}
    # The judge's weight is held near 1, and not near 0 like the others.
    start = replace(examples, offset=examples.offset + judged, both_labels=True)
    slopes = {name: each for name, each in slopes.items() if each[start.is_open].any()}
    effects, kept = _effects(start, slopes, settings)
    offered: list[Term] = [(name,) for name in (*slopes, *effects.bins) if (name,) not in kept]
    terms = helpful_terms(effects, kept, offered)
    fit = effects.fit(terms, np.ones(len(effects.examples.right), dtype=bool))
    shares = {name: round(float(fit.coefficients.get((name,), [0])[0]), 3) for name in slopes}
    rest = replace(
        start,
        values={name: examples.values[name] for (name,) in terms if name not in slopes},
        offset=start.offset + sum(share * slopes[name] for name, share in shares.items()),
    )
    plain = {"structure": "naive", "tables": "discriminative", "select": False}
    as_chosen = settings.model_copy(update=plain | {"most_features": None})
    model = train_network(rest, as_chosen, method, provenance, advance)
    counts = {name: then * shares.get(f"{GROUP}.{name}", 0) for name, then in checks.items()}
    counts = {name: round(counts[name], 2) or 0 for name in sorted(counts, key=counts.__getitem__)}
    return model.model_copy(update={"judge": round(1 + shares[ENTAILED], 3), "checks": counts})


def _effects(
    examples: Examples, slopes: Mapping[str, Floats], settings: ClassifierSettings
) -> tuple[Effects, Sequence[Term]]:
    """With each corpus left out in turn, if there are several; and the terms that must stay."""
    left = examples.where(examples.is_open)
    left = replace(left, fold=left.corpus) if len(np.unique(left.corpus)) > 1 else left
    cuts = {n: each for n, each in cut_points(left, settings).items() if each and n != ENTAILED}
    signs = {name: each[examples.is_open] for name, each in slopes.items()}
    rising = *(settings.rising or ()), *slopes
    free = settings.model_copy(update={"rising": tuple(n for n in rising if n != ENTAILED)})
    kept = [ENTAILED, *(name for name in cuts if name in (*settings.keep, *settings.assumed))]
    return Effects(left, cuts, free, signs), [(name,) for name in kept]
