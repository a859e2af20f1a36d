"""A linguist's checks have the last word."""

import math
from pathlib import Path

import pytest
import yaml
from support import ROOT, ave, corpus, explained, verdicts, write

# With no parser and one feature, a score is the share of the hypothesis's words in the text.
BASE = """language: en
method: combined
patterns: [{id: who, match: 'who (.+)', say: '{answer} {1}', expects: person}]
lexical: {measures: {simple_matching: {over: tokens}}}
"""
SAID = "Who won the cup?", "Italy", "Italy reportedly won the final."
HEARSAY = "{id: hearsay, when: {text: reportedly}, then: reject, say: 'it says {words}'}"


def rules(*checks, name="r.yaml", base=BASE):
    return write(name, f"{base}checks:\n" + "".join(f"  - {each}\n" for each in checks))


def judged(*checks, pair=SAID, flags=()):
    return verdicts(corpus(pair), rules(*checks), *flags)[0]


def test_a_rejection_gives_its_reason_and_its_place():
    known = explained(*SAID, rules(HEARSAY))
    assert (known["label"], known["reason"]) == ("REJECTED", "it says reportedly")
    assert (known["decided_by"], known["checks"][0]["place"]) == ("check", "r.yaml:6")
    pair = "--question", SAID[0], "--answer", SAID[1], "--text", SAID[2]
    assert 'the check "hearsay" (r.yaml:6)' in ave("explain", "--rules", "r.yaml", *pair).out


def test_log_odds_are_added():
    row = judged(
        "{id: a, when: {answer: italy}, then: -2}", "{id: b, when: {pattern: who}, then: 0.5}"
    )
    assert math.log(row["score"] / (1 - row["score"])) == pytest.approx(math.log(3) - 1.5)
    assert (row["label"], row["reason"]) == ("REJECTED", 'the check "a" fired')


@pytest.mark.parametrize(
    ("conditions", "fires"),
    [
        ("when: {question: cup, answer: '^italy$'}", True),
        ("when: [{question: cup}, {answer: spain}]", False),
        ("when: {text: won}, unless: [{answer: spain}, {text: final}]", False),
        ("when: {any: [{answer: spain}, {text: final}]}", True),
        ("when: {hypothesis: '^Italy won the cup'}", True),
        ("when: {text: lost}", True),
        ("when: {sentence: lost}", False),
        ("when: {feature: simple_matching.tokens, above: 0.7, below: 0.8}", True),
        ("when: {feature: lexical, above: 0.75}", False),
        ("when: {statement: true}", False),
    ],
)
def test_a_check_fires_where_its_conditions_hold(conditions, fires):
    pair = *SAID[:2], f"Spain lost. {SAID[2]}"
    row = judged(f"{{id: c, {conditions}, then: reject}}", pair=pair)
    assert (row["label"] == "REJECTED") == fires


def test_a_rejection_beats_an_acceptance_unless_that_is_in_the_extending_file():
    trust = "{id: trust, when: {answer: italy}, then: accept}"
    assert judged(trust, HEARSAY)["label"] == "REJECTED"
    rules(HEARSAY)
    mine = rules(trust, name="mine.yaml", base="extends: r.yaml\n")
    assert verdicts(corpus(SAID), mine)[0]["label"] == "SELECTED"
    off = rules("{id: hearsay, enabled: false}", name="mine.yaml", base="extends: r.yaml\n")
    assert verdicts(corpus(SAID), off)[0]["score"] == 0.75


@pytest.mark.parametrize("threshold", [0.0001, 0.5, 0.9999])
@pytest.mark.parametrize("then", ["accept", "reject"])
def test_decided_pairs_agree_with_the_threshold_and_still_rank(then, threshold):
    path = corpus(SAID, (SAID[0], "Spain", SAID[2]))
    checks = rules(f"{{id: c, when: {{text: won}}, then: {then}}}")
    italy, spain = verdicts(path, checks, "--threshold", threshold)
    assert italy["score"] > spain["score"]
    for row in (italy, spain):
        assert (row["score"] >= threshold) == (row["label"] != "REJECTED") == (then == "accept")


def test_other_methods_have_no_checks():
    assert judged(HEARSAY, flags=("--method", "lexical"))["score"] == 0.75
    ran = ave(
        "validate",
        corpus(SAID),
        "--rules",
        rules(HEARSAY, base=BASE.replace("combined", "lexical")),
    )
    assert "checks have no effect on the lexical method" in ran.err


def test_examples_are_run():
    example = "{question: 'Who won?', answer: Italy, text: Italy TEXT won., label: rejected}"
    check = f"{{id: c, when: {{text: reportedly}}, then: reject, examples: {example}}}"
    assert ave("test", rules(check.replace("TEXT", "reportedly"))).status == 0
    ran = ave("test", rules(check.replace("TEXT", "really")))
    assert (ran.status, 'r.yaml:6: check "c" does not fire on "Italy"' in ran.out) == (1, True)


def test_coverage_and_compare_name_the_check():
    path = corpus(
        (*SAID, "NO"), ("Who won?", "Peru", "Peru reportedly won.", "YES"), (*SAID[:2], "-")
    )
    [row] = ave("coverage", path, "--rules", rules(HEARSAY), "--format", "json").json["checks"]
    assert [row[key] for key in ("id", "fired", "judged", "rightly")] == ["hearsay", 2, 2, 1]
    compared = ave("compare", write("old.yaml", BASE), "r.yaml", path).out
    assert 'now decided by the check "hearsay" (r.yaml:6)' in compared


@pytest.mark.parametrize(
    ("check", "message"),
    [
        ("{id: c, when: {text: '('}, then: reject}", "is broken"),
        ("{id: c, when: {feature: lexcial}, then: reject}", 'did you mean "lexical"'),
        ("{id: c, when: {pattern: woh}, then: reject}", 'did you mean "who"'),
        ("{id: c, when: {kind: date}, then: reject}", 'there is no kind "date"'),
        ("{id: c, when: {above: 1}, then: reject}", "a bound, and no feature"),
        ("{id: c, when: {}, then: reject}", "condition is empty"),
        ("{id: c, when: {text: a}, then: refuse}", "accept, reject, learn, or log-odds"),
        ("{id: c, when: {text: a}, then: 1, say: '{stated}'}", 'there is no slot "stated"'),
    ],
)
def test_a_faulty_check_is_named_with_its_line(check, message):
    ran = ave("check", rules(check))
    assert (ran.status, ran.err.startswith("r.yaml:6:"), message in ran.err) == (1, True, True)


def labelled(wrong_word):
    texts = {"YES": "Al won race {}.", "NO": f"Al {wrong_word} won race {{}}."}
    return corpus(
        *(
            (f"Who won race {n}?", "Al", t.format(n), gold)
            for n in range(20)
            for gold, t in texts.items()
        )
    )


def test_training_weighs_a_check_that_is_to_be_learned():
    checks = rules(HEARSAY.replace("reject", "learn"))
    assert "no network has learned this yet" in ave("check", checks).err
    ave("train", labelled("reportedly"), "--rules", checks, "-o", "m.yaml")
    [row] = verdicts(corpus(SAID), checks, "--model", "m.yaml")
    assert (row["label"], row["reason"]) == ("REJECTED", "it says reportedly")
    assert row["features"]["check.hearsay"] == 1


def network():
    node = {"cuts": [0.6], "if_right": [[0.2, 0.8]], "if_wrong": [[0.8, 0.2]]}
    trained_on = {
        "corpora": [],
        "settings": {},
        "features": ["simple_matching.tokens"],
    }
    model = {"method": "combined", "threshold": 0.5, "prior": 0.5, "trained_on": trained_on}
    write("old.yaml", yaml.safe_dump(model | {"nodes": {"simple_matching.tokens": node}}))
    return BASE + "methods: {combined: {model: old.yaml}}\n"


def test_adapting_keeps_what_the_pairs_do_not_show_and_learns_what_they_do():
    checks = rules(HEARSAY.replace("reject", "learn"), base=network())
    ran = ave("train", labelled("reportedly"), "--rules", checks, "--adapt", "-o", "m.yaml")
    assert ran.status == 0, ran.err
    model = yaml.safe_load(Path("m.yaml").read_text())
    effects = {
        name: math.log(node["if_right"][0][1] / node["if_right"][0][0])
        - math.log(node["if_wrong"][0][1] / node["if_wrong"][0][0])
        for name, node in model["nodes"].items()
    }
    # Every pair has all of its hypothesis's words, so they say nothing about that feature.
    assert effects["simple_matching.tokens"] == pytest.approx(math.log(16), abs=0.01)
    assert sum(term["then"] for term in model["checks"]["check.hearsay"]) < -2


def test_adapting_needs_a_network():
    ran = ave(
        "train", labelled("never"), "--rules", write("r.yaml", BASE), "--adapt", "-o", "m.yaml"
    )
    assert (ran.status, "methods.combined.model" in ran.err) == (2, True)


def test_tuning_finds_the_lowest_threshold_with_the_wanted_precision():
    texts = [
        ("Al won race {}.", "YES"),
        ("Al won race.", "NO"),
        ("Al won, {}.", "YES"),
        ("Al {}", "NO"),
    ]
    rows = [
        (f"Who won race {n}?", "Al", f"{t.format(n)} x{n}", g) for n in range(10) for t, g in texts
    ]
    flags = "--rules", write("r.yaml", BASE), "--precision", 0.9, "--format", "json"
    figures = ave("tune", corpus(*rows), *flags).json["methods"]["combined"]
    assert [figures[key] for key in ("new", "held_out_precision", "held_out_recall")] == [1, 1, 0.5]


def test_the_shipped_classifier_setting_trains():
    ran = ave("train", ROOT / "examples" / "en.xml", "--rules", "en", "-o", "m.yaml")
    assert ran.status == 0, ran.err
    model = yaml.safe_load(Path("m.yaml").read_text())
    assert 0 < model["node_count"] == len(model["nodes"]) <= 25
    assert ave("check", "m.yaml").status == 0


@pytest.mark.parametrize(
    ("edit", "nodes"),
    [
        ("{}", ["simple_matching.tokens", "trigrams.tokens"]),
        ("{leave_out: simple_matching}", ["trigrams.tokens"]),
        ("{most_features: 1, keep: simple_matching}", ["simple_matching.tokens"]),
    ],
)
def test_a_network_is_held_to_the_features_that_it_is_allowed(edit, nodes):
    base = BASE.replace("{over: tokens}", "{over: tokens}, trigrams: {over: tokens}")
    rows = [
        (f"Who won race {n}?", "Al", f"Al {'won race' * (n % 2)} {n}", n % 2) for n in range(30)
    ]
    ave(
        "train",
        corpus(*rows),
        "--rules",
        write("r.yaml", f"{base}classifier: {edit}"),
        "-o",
        "m.yaml",
    )
    assert list(yaml.safe_load(Path("m.yaml").read_text())["nodes"]) == nodes


def test_a_variable_stands_for_one_sum_and_not_for_all_with_its_scale():
    check = (
        "{id: old, when: {hypothesis_has: X is Y, text_has: X rose from Y}, then: reject, say: old}"
    )
    text = "The debt rose to £4 million from £3 million."
    pairs = corpus(*(("What is the debt?", f"£{each} million", text) for each in (3, 4)))
    rows = verdicts(pairs, rules(check, base="extends: en\n"))
    assert [row["reason"] == "old" for row in rows] == [True, False]
