"""What programs rely on. A later release may add to it, and must keep all of it."""

import inspect

import pytest
from support import CURIE, EXAMPLES, ave, ave_process, corpus, verdicts, write

import ave as package
from ave import AveError, AveWarning, Validator


def test_the_public_names_and_arguments():
    assert set(package.__all__) >= {"AveError", "AveWarning", "Validator", "Verdict", "__version__"}
    assert set(inspect.signature(Validator.from_rules).parameters) >= {
        *("rules", "method", "weights", "model", "threshold", "cache")
    }
    assert ave_process("--version").out == f"ave {package.__version__}\n"


def test_the_python_interface_gives_what_the_command_does():
    verdict, [row] = Validator.from_rules("en").validate(*CURIE), verdicts(corpus(CURIE))
    assert (verdict.label, verdict.hypothesis) == ("VALIDATED", "Curie discovered radium in 1898.")
    for field in ("score", "hypothesis", "rule", "features", "reason"):
        assert getattr(verdict, field) == row[field]


def test_select_picks_the_best_of_a_questions_answers():
    question, answer, text = CURIE
    results = Validator.from_rules("en").select(question, [("Paris", text), (answer, text)])
    assert [verdict.label for verdict in results] == ["REJECTED", "SELECTED"]


def test_faults_and_notices_reach_a_program_as_errors_and_warnings():
    with pytest.raises(AveError, match='did you mean "paper"'):
        Validator.from_rules("papr")
    with pytest.raises(AveError, match="between 0 and 1"):
        Validator.from_rules("en", threshold=2)
    with pytest.warns(AveWarning, match="has no effect"):
        Validator.from_rules("paper", weights="en")


def test_the_fields_of_the_json_outputs():
    [row] = verdicts(corpus(CURIE))
    assert set(row) >= {
        *("question_id", "answer_id", "label", "score", "reason", "hypothesis", "rule"),
        *("question", "answer", "gold", "features", "text", "evidence", "claims", "sure"),
        *("abstains", "unchecked", "finding", "miscited"),
    }
    assert ave("rewrite", corpus(CURIE), "--rules", "en", "--format", "jsonl").rows == [
        {key: row[key] for key in ("question_id", "answer_id", "hypothesis", "rule")}
    ]
    figures = ave("evaluate", "--rules", "en", "--format", "json").json
    assert set(figures) >= {"precision", "recall", "f1", "qa_accuracy", "top1", "baseline"}


@pytest.mark.parametrize("form", ["table", "run", "xml", "csv"])
def test_every_format_gives_every_label(form):
    written = ave("validate", "--rules", "paper", "--method", "baseline", "--format", form).out
    assert written.count("SELECTED") == EXAMPLES.read_text().count("<q ")


def test_two_jobs_give_the_output_of_one(monkeypatch):
    monkeypatch.setattr("ave.engine.batches._BATCH_PAIRS", 4)
    rows = [(f"Who won race {n % 9}?", f"Ann{n}", f"Ann{n} won race {n}.") for n in range(45)]
    command = "validate", corpus(*rows), "--rules", "en", "--format", "jsonl"
    assert ave(*command, "--jobs", "2").rows == ave(*command, "--no-cache").rows


def test_a_tiny_score_is_not_shown_as_zero():
    table = write(
        "w.yaml",
        "categories: {a: {weight: 1, words: {pos: VERB}}, "
        "b: {weight: 0.0001, words: {pos: PROPN}}}\nother_relations: 1",
    )
    path = corpus(("Who sang?", "Anna", "Anna slept."))
    flags = "--rules", "paper", "--method", "syntactic", "--weights", table
    assert "REJECTED   9e-05" in ave("validate", path, *flags).out
