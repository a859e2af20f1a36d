"""The shipped judges, and what a linguist's rules do beside them."""

import json
from pathlib import Path

import pytest
from support import ROOT, ave, corpus, explained, verdict, verdicts, write

from ave.config.loading import load_model
from ave.neural import model
from ave.settings import Limits

BILL = "Lady Ashby footed the bill for the organ, which Willis built."
# No shipped rule ties these two verbs together.
LANDED = "Who bought the mill?", "Anna", "Anna landed the mill."
OWN = "by a rule of yours"


def accepted(rows, rules="en-neural"):
    ran = ave("validate", corpus(*rows), "--rules", rules, "--format", "jsonl")
    assert "note:" not in ran.err  # Its networks were fitted under these rules and this model.
    return [row["label"] != "REJECTED" for row in ran.rows]


def extending(**keys):
    return write("r.yaml", json.dumps({"extends": "en-neural", **keys}))


def test_english_follows_a_paraphrase_and_a_thread_but_no_denial():
    thread = "Ida: I can drive on Friday\nIda: sorry, my car has broken down\nOle: then I'll drive"
    rows = [
        ("Who paid for the organ?", "Lady Ashby", BILL),
        ("Who paid for the organ?", "Willis", BILL),
        ("Who shut the mine?", "Rowe", "Rowe may shut the mine next year."),
        ("Who paid the fine?", "Ellis", "Ellis got out of paying the fine."),
        ("Who is driving on Friday?", "Ole", thread),
        ("Who is driving on Friday?", "Ida", thread),
    ]
    assert accepted(rows) == [1, 0, 0, 0, 1, 0]


def test_yes_and_no_are_judged_and_silence_bears_out_neither():
    cases = [
        ("Did Clara pass the exam?", "Clara sailed through the exam."),
        ("Can I bring my dog?", "We are sorry, but dogs are not allowed."),
        ("Does the hotel have a sauna?", "The hotel was built in 1920."),
    ]
    rows = [(question, answer, text) for question, text in cases for answer in ("Yes", "No")]
    assert accepted(rows) == [1, 0, 0, 1, 0, 0]
    features = verdict(*rows[3], "en-neural")["features"]  # They are about the "no".
    assert features["entailment.contradicted"] < 0.5 < features["entailment.entailed"]


@pytest.mark.parametrize(
    ("question", "answer", "text", "read"),
    [
        ("Is it open on Friday?", "Yes", "It is open daily.", "It is open Friday (daily)."),
        ("Is it open on Friday?", "No", "Open daily but Friday.", "Open daily but Friday."),
        ("What does 7 kg cost?", "£9", "Over 5 kg: £9.", "7 kg (Over 5 kg): £9."),
        ("When is tea?", "half past four", "Tea is at 4.30.", "Tea is at half past four."),
        ("How long is it?", "1½ m", "It is 1½ m long.", "It is 1 ½ m long."),
        ("How many came?", "two", "2 came, and paid 2.5 each.", "2 came, and paid 2.5 each."),
    ],
)
def test_the_judge_is_told_what_the_rules_have_counted(question, answer, text, read):
    assert explained(question, answer, text, "en-neural")["neural"]["entailment"]["premise"] == read


def test_the_judge_reads_the_words_as_they_were_given():
    question, answer = "how far is my trial", "İ. Kaya says that it is in stage I."
    passages = ["Status\nYour trial is in stage I.", "İ. Kaya runs it."]
    row = {"question": question, "answer": answer, "text": passages}
    flags = "--rules", "en-neural", "--question-id", "1", "--format", "json"
    [known] = ave("explain", write("c.jsonl", json.dumps(row)), *flags).json
    read = known["neural"]["entailment"]
    assert read["hypothesis"] == f"{question} | {answer}"
    assert read["premise"] == "Status | Your trial is in stage I. İ. Kaya runs it."


def test_the_score_starts_from_the_judges_log_odds():
    known = explained("Who paid for the organ?", "Lady Ashby", BILL, "en-neural")
    weight = load_model(ROOT / "weights" / "en-neural.combined.yaml", Limits()).judge
    [first, *_], share = known["evidence"], known["features"]["entailment.entailed"]
    assert first["feature"] == "entailment.entailed"
    assert 2.718282 ** (first["part"] / weight) == pytest.approx(share / (1 - share), rel=1e-3)


@pytest.mark.parametrize(
    "edit",
    [
        {"words": {"same": [["land", "buy"]]}},
        {"inferences": {"id": "land", "if": "X landed Y", "then": "X bought Y"}},
    ],
)
def test_what_an_own_rule_proves_is_accepted_unless_an_own_check_rejects_it(edit):
    rows = [LANDED, ("Did Anna buy the mill?", "no", LANDED[2]), (LANDED[0], "Tom", LANDED[2])]
    doubting = {"methods": {"combined": {"threshold": 0.999}}}
    assert verdict(*LANDED, extending(**doubting))["label"] == "REJECTED"
    right, *wrong = verdicts(corpus(*rows), extending(**edit, **doubting))
    assert (right["label"], OWN in right["reason"], right["sure"]) == ("SELECTED", True, True)
    assert [row["label"] for row in wrong] == ["REJECTED"] * 2
    check = {"id": "mine", "when": {"text": "mill"}, "then": "reject"}
    assert verdict(*LANDED, extending(**edit, checks=check))["label"] == "REJECTED"


def test_the_rules_of_an_unedited_copy_are_not_the_users_own():
    ave("init")
    pair = "Who bought the mill?", "Anna", "Tom sold the mill to Anna."
    own = verdict(*pair, "rules/en-neural.yaml")
    assert (own["score"], OWN in own["reason"]) == (verdict(*pair, "en-neural")["score"], False)
    path = Path("rules/en/synonyms.yaml")
    write(path, path.read_text().replace("  same:\n", "  same:\n    - [land, buy]\n"))
    rows = verdicts(corpus(LANDED, pair), "rules/en-neural.yaml")
    assert [OWN in row["reason"] for row in rows] == [True, False]


def test_a_shipped_check_counts_as_fitted_until_the_user_amends_it():
    def counted(rules):
        known = explained("Who sang?", "Anna", "Anna did not sing.", rules)
        parts = {row["feature"]: row["part"] for row in known["evidence"]}
        [shown] = [each["then"] for each in known["checks"] if each["id"] == "denied"]
        return shown, parts.get("check.denied", 0)

    fitted = load_model(ROOT / "weights" / "en-neural.combined.yaml", Limits()).checks
    in_full = sum(each.then for each in fitted["check.denied"])
    assert counted("en-neural") == pytest.approx((in_full,) * 2, abs=0.1)
    assert in_full != pytest.approx(-7, abs=0.2)
    assert counted(extending(checks={"id": "denied", "then": -7})) == (-7, -7)


@pytest.mark.parametrize("start", ["en-neural", "en-large", "es-neural"])
def test_a_file_that_takes_the_judge_away_decides_by_its_rules_alone(start):
    path = write("r.yaml", f"extends: {start}\nneural: {{entailment: {{model: null}}}}")
    pairs = corpus(
        ("Who paid for the organ?", "Lady Ashby", BILL), ("Did Al win?", "no", "Al won.")
    )
    assert verdicts(pairs, path) == verdicts(pairs, start[:2])


def test_one_judge_serves_every_language_and_an_answer_in_another():
    cases = {
        "es-neural": (
            "¿Quién pagó la cena?",
            "Luz reservó mesa, pero la cuenta corrió a cargo de Iván.",
        ),
        "de-neural": (
            "Wer hat das Essen bezahlt?",
            "Luz hat reserviert, aber die Rechnung übernahm Iván.",
        ),
        "ro-neural": ("Cine a plătit cina?", "Luz booked the table, but Iván picked up the bill."),
        "rules/pl-neural.yaml": (
            "Kto zapłacił za kolację?",
            "Luz zarezerwowała stolik, ale rachunek uregulował Iván.",
        ),
    }
    ave("init", "--language", "pl")
    for rules, (question, text) in cases.items():
        rows = [(question, name, text) for name in ("Iván", "Luz")]
        assert [row["label"] for row in verdicts(corpus(*rows), rules)] == ["SELECTED", "REJECTED"]


def test_suggestions_for_a_corpus_with_no_labels_come_from_the_shipped_judge():
    rows = [
        (f"Who paid for the {thing}?", name, f"{name} footed the bill for the {thing}.")
        for name, thing in (("Maria", "dinner"), ("Tom", "repairs"))
    ]
    strict = write("r.yaml", "extends: en\nmethods: {combined: {threshold: 0.999}}")
    ran = ave("suggest", corpus(*rows), "--rules", strict, "-o", "new.yaml")
    assert "the models of en-neural give them" in ran.err
    assert "2 of 2 model-labelled pairs are misjudged" in ran.out


def test_the_reader_is_left_alone_unless_something_weighs_it(monkeypatch):
    asked, require = set(), model.require_model
    monkeypatch.setattr(model, "find_model", lambda *_: None)
    monkeypatch.setattr(model, "require_model", lambda *it: asked.add(it[0]) or require(*it))
    assert accepted([("Who paid for the organ?", "Lady Ashby", BILL)]) == [True]
    assert asked == {"MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"}


def test_a_key_that_has_gone_is_pointed_out():
    ran = ave("check", extending(neural={"sparing": True}))
    assert (ran.status, "r.yaml:1: neural.sparing has no effect" in ran.err) == (0, True)


def test_the_label_of_a_users_example_is_tested_beside_the_judge():
    example = {"question": "Who paid for the organ?", "answer": "Lady Ashby", "text": BILL}
    check = {"id": "mine", "when": {"text": "organ"}, "then": -0.1}
    ran = ave("test", extending(checks=check | {"examples": example | {"label": "REJECTED"}}))
    assert (ran.status, "1 failing" in ran.out + ran.err) == (1, True)


def test_an_edit_to_the_weights_that_nothing_uses_is_pointed_out():
    ran = ave("validate", corpus(LANDED), "--rules", extending(syntactic={"mu": 2}))
    assert "the weight table and μ have no effect here" in ran.err
