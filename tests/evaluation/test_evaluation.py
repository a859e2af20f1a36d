from pathlib import Path

import pytest
import yaml
from support import EXAMPLES, ROOT, ave, write

GOLD = """question_id,question,answer,text,label
1,A?,a,t,VALIDATED
1,A?,b,t,REJECTED
1,A?,c,t,UNKNOWN
2,B?,a,t,VALIDATED
2,B?,b,t,REJECTED
3,C?,a,t,REJECTED
4,D?,a,t,VALIDATED
"""
RUN = """1 1 VALIDATED 0.8
1 2 REJECTED 0.1
1 3 SELECTED 0.9
2 1 REJECTED 0.4
2 2 SELECTED 0.4
3 1 SELECTED 0.6
4 1 SELECTED 0.7
"""


def scored(run):
    return ave(
        "evaluate", write("gold.csv", GOLD), "--run", write("r.txt", run), "--format", "json"
    )


@pytest.mark.parametrize(
    "run",
    [
        RUN,
        "\ufeffMy run\r\n\r\n" + RUN.lower().replace("\n", "\r\n"),
        "q;a;label;confidence\n" + RUN.replace(" ", ";").replace(".", ","),
        RUN.replace(" ", "\t").replace("VALIDATED", "YES").replace("REJECTED", "NO"),
    ],
)
def test_a_run_file_gets_the_scores_worked_by_hand(run):
    figures = scored(run).json
    expected = {"precision": 2 / 4, "recall": 2 / 3, "f1": 4 / 7, "qa_accuracy": 1 / 4}
    expected |= {"top1": 1.5 / 2, "qa_accuracy_perfect": 3 / 4, "best_threshold": 0.7}
    expected |= {"qa_accuracy_random": (1 / 3 + 1 / 2 + 1) / 4, "best_f1": 4 / 5}
    assert {key: figures[key] for key in expected} == pytest.approx(expected)
    baseline = {"precision": 3 / 6, "recall": 1, "f1": 2 / 3, "top1": 1 / 2}
    baseline["qa_accuracy"] = expected["qa_accuracy_random"]
    assert figures["baseline"] == pytest.approx(baseline)


@pytest.mark.parametrize(
    ("run", "message"),
    [
        (RUN.replace("4 1 SELECTED 0.7\n", ""), "no line for question 4"),
        (RUN + "9 1 REJECTED 0\n", "r.txt:8: gold.csv has no question 9"),
        (RUN.replace("1 1 VALIDATED", "1 1 SELECTED"), "already has a SELECTED"),
        (RUN + "2 1 REJECTED 0\n", "r.txt:8: question 2, answer 1 is also on line 4"),
        (RUN.replace("0.1", "low"), "r.txt:2: the confidence"),
    ],
)
def test_a_run_that_does_not_fit_its_corpus_is_refused(run, message):
    ran = scored(run)
    assert (ran.status, message in ran.err) == (2, True), ran.err


def test_our_own_run_file_scores_as_the_run_did():
    ave("validate", "--rules", "en", "--format", "run", "--output", "ours.txt")
    direct = ave("evaluate", "--rules", "en", "--format", "json").json
    again = ave("evaluate", EXAMPLES, "--run", "ours.txt", "--format", "json").json
    keys = "precision", "recall", "f1", "qa_accuracy", "top1"
    assert [again[key] for key in keys] == [direct[key] for key in keys]


def test_evaluation_needs_labels():
    ran = ave("evaluate", write("c.csv", "question,answer,text\nWho?,a,t"), "--rules", "paper")
    assert (ran.status, "no gold labels" in ran.err) == (2, True)


def test_coverage_counts_pairs_and_groups_what_is_unmatched():
    questions = ["Who won it?", "When did it end?", "when did it start", "Why is it?"]
    path = write("c.csv", "question,answer,text\n" + "".join(f"{q},a,t\n" for q in questions))
    figures = ave("coverage", path, "--rules", "paper", "--format", "json").json
    assert [(row["id"], row["share"]) for row in figures["patterns"]] == [("who", 0.25)]
    openings = [(row["opening"], row["questions"]) for row in figures["openings"]]
    assert openings == [("when did", 2), ("why is", 1)]
    assert figures["never_fired"] == ["what", "which", "where", "how-many", "how-much"]


def test_a_file_compared_with_itself_shows_no_change():
    result = ave("compare", "paper", "paper", "--format", "json").json
    assert (result["settings"], result["changes"], result["f1_interval"]) == ([], [], [0, 0])


def test_compare_counts_what_was_fixed_and_broken():
    base = "extends: paper\nmethod: syntactic\nmethods: {syntactic: {threshold: %s}}"
    rows = "Who won it?,Al,Al won it.,YES\nWho lost it?,Al,Bo sang.,NO\nWho ate it?,Al,Al.,YES"
    files = write("old.yaml", base % 0), write("new.yaml", base % 1)
    command = "compare", *files, write("c.csv", f"question,answer,text,label\n{rows}")
    result = ave(*command, "--format", "json").json
    assert result["settings"] == [{"key": "threshold", "old": 0, "new": 1}]
    assert [change["effect"] for change in result["changes"]] == ["fixed", "broken"]
    assert result["f1_change"] == pytest.approx(2 / 3 - 4 / 5)
    assert result["f1_interval"][0] < result["f1_change"] < result["f1_interval"][1]
    assert result == ave(*command, "--format", "json").json


def test_two_weight_tables_are_compared_by_the_similaritys_own_figures():
    table = (ROOT / "weights" / "en.yaml").read_text().replace("weight: 0.75", "weight: 0.74")
    flags = "--weights", "en", "--weights", write("w.yaml", table), "--format", "json"
    result = ave("compare", "en", *flags).json
    assert "weights.categories.nouns and numbers.weight" in [s["key"] for s in result["settings"]]
    old, new = result["syntactic_similarity"].values()
    assert old["mean"] != new["mean"]


def test_tune_writes_a_file_that_extends_the_original():
    original = write("mine.yaml", "extends: paper  # my notes\n")
    result = ave("tune", "--rules", original, "--format", "json").json
    tuned = yaml.safe_load(Path("mine.tuned.yaml").read_text())
    assert (tuned["extends"], tuned["syntactic"]["mu"]) == ("mine.yaml", result["mu"]["new"])
    assert original.read_text() == "extends: paper  # my notes\n"
    assert sum(row["family"] == "view" for row in result["ranking"]) == 5
    assert sum(row["family"] == "measure" for row in result["ranking"]) == 10
    flags = "--method", "syntactic", "--format", "json"
    used = ave("evaluate", "--rules", "mine.tuned.yaml", *flags).json["settings"][0]
    assert used["threshold"] == result["methods"]["syntactic"]["new"]
    assert ave("tune", "--rules", original, "--output", original).status == 2


def test_compare_lists_no_endless_table_of_settings():
    terms = "".join(f"  t{number}: x\n" for number in range(45))
    shown = ave("compare", "paper", write("r.yaml", f"extends: paper\nterms:\n{terms}")).out
    assert (shown.count("terms.t"), "… and 5 more" in shown) == (40, True)
