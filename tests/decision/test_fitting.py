"""Fitting a decision around a judge, on made-up pairs whose true log-odds are known."""

import numpy as np
import pytest
from scipy.special import expit

from ave.config.loading import load_rules
from ave.decision.model import ENTAILED, Model, Provenance, SureBounds
from ave.training.examples import Examples, Slope
from ave.training.network import train_network
from ave.training.sureness import sure_bounds

PAIRS = 6000
CORPUS, ONES = np.arange(PAIRS) % 3, np.ones(PAIRS)


def test_only_what_helps_on_a_corpus_left_out_is_kept():
    draw = np.random.default_rng(0)
    judged = draw.normal(0, 4, PAIRS)
    general, local, noise, sound, habit = (draw.random((5, PAIRS)) < 0.3) * 1.0
    # The judge is twice too sure. `local` and `habit` tell something in one corpus alone.
    true = judged / 2 + 2 * general - 3 * sound + (CORPUS == 0) * (3 * local - 3 * habit)
    fired = {"sound": sound, "habit": habit, "idle": 0 * ONES}
    slopes = {name: Slope(each[:, None], -1, [0], [1.5]) for name, each in fired.items()}
    examples = Examples(
        {"general": general, "local": local, "noise": noise},
        (draw.random(PAIRS) < expit(true)) * 1.0,
        *(ONES, CORPUS, np.arange(PAIRS) % 5, 0 * ONES),
        slopes=slopes | {ENTAILED: Slope(judged[:, None], 1, [1], [0.7])},
    )
    nothing = Provenance(corpora=(), settings={}, features=())
    empty = Model(method="combined", threshold=0, prior=0.5, trained_on=nothing, nodes={})
    settings = load_rules("en-neural").settings.classifier.model_copy(update={"fades": ()})
    model = train_network(examples, settings, empty, int)
    assert list(model.nodes) == ["general"]
    assert model.judge == pytest.approx(0.5, abs=0.1)
    terms = {name: each[0].then for name, each in model.checks.items() if each}
    assert terms == {"sound": pytest.approx(-3, abs=0.6)}


@pytest.mark.parametrize(("wanted", "kept"), [(0.95, ["sound"]), (0.6, ["sound", "habit"])])
def test_a_check_is_sure_only_if_it_is_right_on_every_corpus(wanted, kept):
    place = np.arange(PAIRS)
    sound, habit = place < 300, (place >= 300) & (place < 600)
    right = (habit & (CORPUS == 0) & (place % 5 < 2)) * 1.0
    telling = {"sound": (sound, -1), "habit": (habit, -1)}
    examples = Examples({}, right, ONES, CORPUS, CORPUS, 0 * ONES, telling=telling)
    scores = np.random.default_rng(0).random(PAIRS).round(1) / 5
    bounds = sure_bounds(scores, examples, 0.5, wanted, SureBounds())
    assert (list(bounds.checks), bounds.below) == (kept, None)
