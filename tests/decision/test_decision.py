import math
import random
from pathlib import Path

import numpy as np
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from pgmpy.factors.discrete import TabularCPD
from pgmpy.inference import VariableElimination
from pgmpy.models import DiscreteBayesianNetwork
from support import (
    CURIE,
    EXAMPLES,
    PLAIN_RULES,
    ROOT,
    ave,
    corpus,
    explained,
    verdict,
    verdicts,
    write,
)

from ave.config.loading import load_model
from ave.decision.classifiers import Network
from ave.engine.assembly import Engine
from ave.engine.judge import Judge
from ave.settings import Limits
from ave.training.discretise import mdl_cuts
from ave.training.examples import grouped_folds


def in_pgmpy(model):
    network = DiscreteBayesianNetwork([("right", name) for name in model.nodes])
    network.add_cpds(TabularCPD("right", 2, [[1 - model.prior], [model.prior]]))
    for name, node in model.nodes.items():
        parents, sizes = ["right"], [2]
        if node.parent:
            network.add_edge(node.parent, name)
            parents, sizes = ["right", node.parent], [2, len(node.if_right)]
        table = np.array([*node.if_wrong, *node.if_right]).T
        network.add_cpds(TabularCPD(name, len(node.cuts) + 1, table, parents, sizes))
    return VariableElimination(network)


@pytest.fixture(scope="module")
def classic_tan(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tan")
    edit = "extends: paper\nclassifier: {structure: tan, discretisation: quantiles, bins: 3}"
    ave("train", EXAMPLES, "--rules", write(folder / "r.yaml", edit), "-o", folder / "m.yaml")
    return folder / "m.yaml"


@pytest.mark.parametrize("name", ["paper.lexical", "en.combined", "classic TAN"])
@pytest.mark.parametrize("share_off", [0, 0.4])
def test_posteriors_equal_pgmpys_even_with_nodes_summed_out(name, share_off, classic_tan):
    path = classic_tan if name == "classic TAN" else ROOT / "weights" / f"{name}.yaml"
    model, draw = load_model(path, Limits()), random.Random(1)
    inference = in_pgmpy(model)
    for _ in range(4):
        values = {node: draw.random() for node in model.nodes if draw.random() >= share_off}
        states = {n: sum(v > cut for cut in model.nodes[n].cuts) for n, v in values.items()}
        wrong, right = inference.query(["right"], states, show_progress=False).values
        decision = Network(model, values).decide(values)
        assert decision.score == pytest.approx(right, rel=1e-6)
        assert decision.start + sum(decision.parts.values()) == pytest.approx(
            math.log(right / wrong)
        )


def test_the_parts_that_explain_shows_add_up_to_the_log_odds():
    known = explained(*CURIE)
    total = known["start"] + sum(each["part"] or 0 for each in known["evidence"])
    assert total == pytest.approx(math.log(known["score"] / (1 - known["score"])))
    assert known["score"] == verdict(*CURIE)["score"]


def test_mdl_cuts_a_clear_boundary_and_leaves_noise_alone():
    values = np.arange(40) / 100
    assert mdl_cuts(values, (values >= 0.1).astype(float), 10) == [0.095]
    assert mdl_cuts(values, np.arange(40) % 2.0, 10) == []


def test_folds_keep_together_what_shares_a_wording_or_a_text():
    pairs = [("q1", "t1"), ("Q1", "t2"), ("q2", "t2"), ("q3", "t3"), ("q4", "t4")]
    folds = list(grouped_folds(pairs, 3, seed=0))
    assert (len(set(folds[:3])), len(set(folds))) == (1, 3)


answers = st.sampled_from(["1898", "Paris", "Curie", "radium", "NIL"])
questions = st.sampled_from([CURIE[0], "Who discovered radium?", "Where was radium discovered?"])


@settings(max_examples=15)
@given(st.lists(st.tuples(questions, answers), min_size=1, max_size=8))
def test_a_question_with_a_validated_answer_selects_exactly_its_best(pairs):
    rows = verdicts(corpus(*((*pair, CURIE[2]) for pair in pairs)))
    assert [(row["question"], row["answer"]) for row in rows] == pairs
    for question in {row["question"] for row in rows}:
        kept = [row for row in rows if row["question"] == question and row["label"] != "REJECTED"]
        selected = [row["score"] for row in kept if row["label"] == "SELECTED"]
        assert selected == sorted(row["score"] for row in kept)[-1:]


def test_ties_are_drawn_alike_whatever_the_order():
    rows = [(f"Who won race {n}?", name, "-") for n in range(8) for name in ("Ann", "Bo", "Cy")]

    def winners(rows):
        results = verdicts(corpus(*rows), "paper", "--method", "baseline")
        return {row["question"]: row["answer"] for row in results if row["label"] == "SELECTED"}

    assert winners(rows) == winners(rows[::-1])
    assert len(set(winners(rows).values())) > 1


def test_a_score_does_not_depend_on_other_pairs():
    crowd = corpus(
        ("Who?", "Paris", "Paris."), (CURIE[0], "Paris", CURIE[2]), CURIE, name="c.jsonl"
    )
    assert verdicts(crowd, "en", "--no-cache")[2]["score"] == verdict(*CURIE)["score"]


def test_training_repeats_exactly_and_warns_of_a_small_corpus():
    runs = [ave("train", EXAMPLES, "--rules", "paper", "-o", name) for name in ("a.yaml", "b.yaml")]
    assert "too small to trust" in runs[0].err
    assert Path("a.yaml").read_text() == Path("b.yaml").read_text()
    scored = ave("evaluate", "--rules", "paper", "--model", "a.yaml")
    assert "these scores are too high" in scored.err


def test_training_needs_both_labels():
    ran = ave("train", corpus((*CURIE, "YES")), "--rules", "paper", "-o", "m.yaml")
    assert (ran.status, Path("m.yaml").exists()) == (2, False)
    assert "both VALIDATED and REJECTED" in ran.err


def test_an_assumed_effect_holds_though_the_corpus_never_shows_it():
    edit = (
        "extends: en\nclassifier: {select: false, structure: naive, assume: {missing.answer: -7}}"
    )
    ave("train", EXAMPLES, "--rules", write("r.yaml", edit), "-o", "m.yaml")
    node = yaml.safe_load(Path("m.yaml").read_text())["nodes"]["missing.answer"]
    present, absent = np.log(np.array(node["if_right"][0]) / node["if_wrong"][0])
    assert absent - present == pytest.approx(-7, abs=0.01)


@pytest.mark.parametrize("name", PLAIN_RULES)
def test_the_shipped_networks_are_trained_on_the_shipped_rules(name):
    engine = Engine.load(name)
    networks = engine.rules.methods.networks()
    methods = [each for each in ("combined", "lexical") if networks[each].model]
    assert engine.rules.method in methods
    for method in methods:
        notices = list(Judge(engine.with_options(method=method)).notices())
        assert [each for each in notices if engine.rules.parser or "train" in each] == []


def test_switching_a_measure_off_needs_no_retraining():
    rules = write("r.yaml", "extends: paper\nlexical: {measures: {trigrams: {enabled: false}}}")
    assert "note:" not in ave("validate", "--rules", rules).err
    assert verdict(*CURIE, rules)["score"] != verdict(*CURIE, "paper")["score"]


@pytest.mark.parametrize(
    ("edit", "named"),
    [
        ("classifier: {smoothing: 2}", "classifier.smoothing"),
        ("lexical: {measures: {rouge_n: {n: [2, 3, 4]}}}", "lacks rouge_4"),
        ("syntactic: {mu: 2}", "syntactic.mu has no effect"),
    ],
)
def test_no_edit_silently_does_nothing(edit, named):
    ran = ave("validate", "--rules", write("r.yaml", f"extends: paper\n{edit}"))
    line, _counts = ran.err.splitlines()
    assert (named in line, "ave train" in line) == (True, True)


@pytest.mark.parametrize("edit", ["{mu: 3}", "{weights: w.yaml}"])
def test_mu_and_the_weight_table_move_the_combined_score(edit):
    table = (ROOT / "weights" / "en.yaml").read_text()
    write("w.yaml", table.replace("weight: 0.75", "weight: 0.1"))
    after = verdicts(EXAMPLES, write("r.yaml", f"extends: en\nsyntactic: {edit}"))
    assert [row["score"] for row in after] != [row["score"] for row in verdicts()]


def test_a_feature_that_the_network_lacks_is_computed_only_on_request():
    nodes = load_model(ROOT / "weights" / "en.combined.yaml", Limits()).nodes
    engine = Engine.load("en")
    leading = engine.catalogue.members(
        *(r.feature for r in engine.rules.reasons.values() if r.first)
    )
    needed = {*nodes, *leading, *engine.rules.classifier.for_join, *engine.checks().features}
    needed.add("proof.unsupported")  # Without it, a page could not say how a proof ended.
    used, offered = verdicts(corpus(CURIE))[0]["features"], verdict(*CURIE)["features"]
    assert set(used) == needed & set(offered) < set(offered)
