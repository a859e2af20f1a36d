"""A reply is decided from all of its claims together. The labels are model-labelled."""

import json
import math
import re
from pathlib import Path

import pytest
import yaml
from support import ROOT, ave, corpus, explained, verdicts, write

FACTS = [
    "The observatory opened in 1894.",
    "The dome is made of copper.",
    "Three telescopes stand on the upper floor.",
    "Visitors reach the summit by cable car.",
    "The library holds old star charts.",
    "Guided tours start at noon.",
    "The cafe does not accept cash.",
    "Children enter free on Sundays.",
    "A weather station records the wind.",
    "The gardens close in winter.",
    "Volunteers repair the clocks.",
    "The shop sells maps and postcards.",
]
ASKED, TEXT = "Tell me about the observatory.", " ".join(FACTS)
FAULTS = {
    "invention": f"{TEXT} A Belgian countess donated the largest mirror.",
    "short invention": f"{TEXT} Parking costs $15.",
    "other number": TEXT.replace("1894", "1984"),
    "negation added": TEXT.replace("is made", "is not made"),
    "negation dropped": TEXT.replace("does not accept", "accepts"),
}
LOOSE = f"{TEXT} Helpers look after the timepieces."
LENIENT = "extends: en\nreplies: {join: {start: 20}}\n"


def test_a_long_faithful_reply_passes_and_one_fault_in_it_does_not():
    faithful, *rows = verdicts(corpus(*((ASKED, each, TEXT) for each in (TEXT, *FAULTS.values()))))
    assert faithful["label"] == "SELECTED"
    assert [
        name for name, row in zip(FAULTS, rows, strict=True) if row["label"] != "REJECTED"
    ] == []
    for row in rows:
        weakest = min(row["claims"], key=lambda each: each["score"])
        assert row["answer"][weakest["start"] : weakest["end"]] not in FACTS


def test_the_join_is_the_sum_that_yaml_sets_and_explain_shows():
    off = dict.fromkeys(["missing.share_of_all", "missing.new_nouns"], 0)
    weights = off | {"log_odds": 0.25, "missing.verb": -1}
    own = {"start": 2, "length": 0, "weakest": weights, "mean": off}
    rules = {"extends": "en", "replies": {"join": own}}
    known = explained(ASKED, LOOSE, TEXT, write("r.yaml", json.dumps(rules)))

    def above(score):
        return math.log(score / (1 - score) * (1 - known["threshold"]) / known["threshold"])

    weakest = 0.25 * above(known["claims"][-1]["score"])
    assert above(known["score"]) == pytest.approx(2 + weakest - 1)
    assert known["accounts"][0]["lines"][1] == f"{weakest:+.3f}  weakest log_odds"
    assert known["decided_by"] == "join"
    assert '"Helpers look after the timepieces."' in known["reason"]


def test_a_contradiction_or_a_check_of_ones_own_rejects_alone():
    own = "checks: [{id: no-shop, when: {hypothesis: postcards}, then: -15}]"
    answers = " ".join([*FACTS[:3], "Helpers look after it."]), FAULTS["other number"], TEXT
    path = corpus(*((ASKED, each, TEXT) for each in answers))
    rows = verdicts(path, write("r.yaml", LENIENT + own))
    assert [row["label"] for row in rows] == ["SELECTED", "REJECTED", "REJECTED"]
    assert rows[2]["reason"].startswith(f'"{FACTS[-1]}": ')


def test_a_share_decides_in_the_joins_place():
    path = corpus((ASKED, FAULTS["other number"], TEXT))
    [row] = verdicts(path, write("r.yaml", "extends: en\nreplies: {accept: 0.9}"))
    assert row["label"] == "SELECTED"


@pytest.mark.parametrize(
    ("replies", "message"),
    [
        ("{accept: 0.5, join: {start: 1}}", "replies.accept decides in its place"),
        ("{join: {weakest: {log_ods: 1}}}", 'did you mean "log_odds"'),
        ("{decisive: negation-aded}", 'did you mean "negation-added"'),
    ],
)
def test_a_join_that_could_not_act_is_a_fault(replies, message):
    ran = ave("check", write("r.yaml", f"extends: en\nreplies: {replies}"))
    assert (ran.status, message in ran.out + ran.err) == (1, True)


def test_a_file_with_no_join_goes_by_its_weakest_claim():
    [row] = verdicts(corpus((ASKED, LOOSE, TEXT)), ROOT / "tests/stored/2-init/rules/en.yaml")
    assert row["score"] == min(each["score"] for each in row["claims"])


def test_a_reason_quotes_only_the_claims_evidence():
    text = "The ferry carries cars and lorries to the island. In winter the last boat leaves early."
    [row] = verdicts(corpus(("", "The first ferry carries cars and lorries to the island.", text)))
    shown = " ".join(each["text"] for each in row["claims"][0]["evidence"])
    quoted = re.findall(r'"(.*?)"', row["reason"])[-1]
    assert quoted in shown


def test_marked_spans_train_the_claims_network_and_the_join():
    rules = write(
        "r.yaml",
        "language: en\nmethod: combined\nreplies: {enabled: true}\n"
        "lexical: {measures: {trigrams: {over: tokens}}}\nclassifier: {for_join: trigrams}",
    )
    rows = []
    for n in range(60):
        first = f"Boat {n} sailed to the north."
        answer, text = f"{first} Its crew sang old songs.", f"{first} Its crew sang old songs."
        row = {"question": f"Why {n}?", "answer": answer, "text": text if n % 2 else first}
        spans = [] if n % 2 else [{"start": len(first) + 1, "end": len(answer)}]
        rows.append(row | {"label": n % 2, "gold_spans": spans})
    path = write("c.jsonl", "\n".join(map(json.dumps, rows)))
    assert ave("train", path, "--rules", rules, "-o", "m.yaml").status == 0
    assert yaml.safe_load(Path("m.yaml").read_text())["join"]["weakest"]["log_odds"] > 0
    labels = [row["label"] for row in verdicts(path, rules, "--model", "m.yaml")]
    assert labels == ["REJECTED", "SELECTED"] * 30

    write("c.jsonl", json.dumps(rows[0] | {"gold_spans": [[3, 9]]}))
    assert "write gold_spans as" in ave("train", path, "--rules", rules, "-o", "m.yaml").err
