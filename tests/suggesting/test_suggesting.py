"""`ave suggest`. The labels are model-labelled."""

from pathlib import Path

import yaml
from support import ave, corpus, verdicts, write

NAMES = [("Anna", "bridge"), ("Boris", "tower"), ("Carla", "harbour"), ("David", "chapel")]
# The network is left out, so that only what is proved is accepted.
STRICT = """extends: en
checks:
  - {id: only-proofs, when: {feature: proof.proved, below: 0.5}, then: reject}
"""


def test_a_missing_link_becomes_an_inference_that_other_questions_bear_out():
    rows = [
        (f"Who funded the {thing}?", name, f"{name} opened the purse for the {thing}.", "YES")
        for name, thing in NAMES
    ]
    rows.append(("Who sold the farm?", "Eva", "Eva waved goodbye to the farm.", "YES"))
    path, rules = corpus(*rows), write("rules/r.yaml", STRICT)
    ran = ave("suggest", path, "--rules", rules, "--output", "new.yaml")
    assert ran.status == 0, ran.err
    written = Path("new.yaml").read_text(encoding="utf-8")
    assert yaml.safe_load(written)["extends"] == "rules/r.yaml"
    assert (
        "# From Who funded the bridge? → Anna\n  # On other questions: 3 fixed, 0 broken."
        in written
    )
    assert [row["label"] for row in verdicts(path, "new.yaml")] == [*["SELECTED"] * 4, "REJECTED"]
    assert rules.read_text() == STRICT


def test_a_recurring_fault_becomes_a_check():
    rows = [
        (f"Who {verb} the {thing}?", name, f"{name} {adverb} {verb} the {thing}.", gold)
        for name, thing in NAMES
        for verb, adverb, gold in [("built", "mentally", "NO"), ("painted", "slowly", "YES")]
    ]
    ave("suggest", corpus(*rows), "--rules", "en")
    [check] = yaml.safe_load(Path("en.suggested.yaml").read_text(encoding="utf-8"))["checks"][:1]
    assert (check["when"]["sentence"] in (r"\bmentally\b", r"\bbuilt\b"), check["then"]) == (
        True,
        "reject",
    )
    assert (
        ave("evaluate", "corpus.jsonl", "--rules", "en.suggested.yaml", "--format", "json").json[
            "f1"
        ]
        == 1
    )


def test_it_never_writes_over_the_rule_file():
    rules = write("r.yaml", STRICT)
    ran = ave("suggest", "--rules", rules, "--output", rules)
    assert (ran.status, rules.read_text()) == (2, STRICT)


def test_a_corpus_with_no_labels_takes_those_of_model_labels_and_says_so():
    sure = "model_labels: {right: {text: purse}, wrong: {text: never}}"
    texts = [f"{name} opened the purse for the {thing}." for name, thing in NAMES[:2]] + [
        "Who knows?",
        "Never.",
    ]
    rows = [(f"Who funded the {n[1]}?", n[0], text) for n, text in zip(NAMES, texts, strict=False)]
    ran = ave("suggest", corpus(*rows), "--rules", write("r.yaml", STRICT + sure), "-o", "new.yaml")
    assert "2 of 3 model-labelled pairs are misjudged" in ran.out
    assert "3 model-labelled pairs" in Path("new.yaml").read_text(encoding="utf-8")
