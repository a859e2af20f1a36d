"""Fitting a decision around a judge, on made-up pairs whose true log-odds are known."""

import numpy as np
import pytest
from scipy.special import expit

from ave.config.loading import load_rules
from ave.decision.model import ENTAILED, Provenance
from ave.training.around_judge import train_around_judge
from ave.training.examples import Examples

PAIRS = 6000


def test_only_what_helps_on_a_corpus_left_out_is_kept():
    draw, corpus = np.random.default_rng(0), np.arange(PAIRS) % 3
    judged = draw.normal(0, 4, PAIRS)
    general, local, noise, sound, habit = draw.random((5, PAIRS)) < 0.3
    # The judge is twice too sure. `local` and `habit` tell something in one corpus alone.
    true = judged / 2 + 2 * general - 3 * sound + (corpus == 0) * (3 * local - 3 * habit)
    values = {"general": general, "local": local, "noise": noise}
    examples = Examples(
        values={ENTAILED: expit(judged)} | {name: each * 1.0 for name, each in values.items()},
        right=(draw.random(PAIRS) < expit(true)) * 1.0,
        weight=np.ones(PAIRS),
        corpus=corpus,
        fold=np.arange(PAIRS) % 5,
        offset=np.zeros(PAIRS),
        fired={"sound": -6.0 * sound, "habit": -6.0 * habit, "idle": np.zeros(PAIRS)},
    )
    settings, nothing = load_rules("en-neural").settings.classifier, {"corpora": (), "features": ()}
    checks = dict.fromkeys(examples.fired, -6)
    model = train_around_judge(
        examples, settings, "combined", Provenance(settings={}, **nothing), checks
    )
    assert list(model.nodes) == ["general"]
    assert model.judge == pytest.approx(0.5, abs=0.1)
    assert model.checks == {"sound": pytest.approx(-3, abs=0.6), "habit": 0, "idle": 0}
