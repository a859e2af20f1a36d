"""The proof's outcomes, its inferences, and what a linguist is shown of them."""

import pytest
import yaml
from support import ROOT, ave, corpus, explained, verdicts, write

from ave.config.loading import load_rules
from ave.proof.goals import MOST_NODES

MILL, RIVER = "Who bought the mill?", "What is the longest river in Wales?"
CASES = {
    "proved": [
        (MILL, "Anna", "The mill was bought by Anna."),
        (MILL, "Anna", "Anna sold the farm and bought the mill."),
        (MILL, "Anna", "Anna, who bought the mill, met Tom."),
        (MILL, "Anna", "Anna managed to buy the mill."),
        (MILL, "Anna", "Tom did not know that Anna bought the mill."),
        (MILL, "Anna", "Tom said that Anna bought the mill."),
        (MILL, "Anna", "Anna moved to Leeds. She bought the mill."),
        (MILL, "Anna", "Tom did not buy the mill, but Anna did."),
        (MILL, "Anna", "Tom sold the mill to Anna."),
        (MILL, "Anna", "Anna's purchase of the mill surprised Tom."),
        (MILL, "Anna", "Anna bought the old mill."),
        ("Which poet won?", "Max Reed", "The poets Anne Lowe and Max Reed won."),
        ("Which poet won?", "Max Reed", "The poet and sculptor Max Reed won."),
        ("What is sold in bags?", "coffee", "Tea is sold in tins; coffee in bags."),
        ("Who did not buy the mill?", "Tom", "Tom refused to buy the mill."),
        ("When did the Prado open?", "1819", "The Prado is in Madrid. It opened in 1819."),
    ],
    "contradicted": [
        (MILL, "Anna", "Anna did not buy the mill."),
        (MILL, "Anna", "Anna failed to buy the mill."),
        (MILL, "Anna", "Tom bought the mill, but Anna did not."),
        ("When did Anna die?", "1901", "Anna married in 1901 and died in 1950."),
    ],
    "unsupported": [
        (MILL, "Anna", "Anna plans to buy the mill."),
        (MILL, "Anna", "Anna may buy the mill."),
        (MILL, "Anna", "Tom bought the mill from Anna."),
        (MILL, "Anna", "Tom did not sell the mill to Anna."),
        ("What was the toll in 1950?", "$5", "The toll was $5 in 1900 and $9 in 1950."),
        (RIVER, "the Wye", "The Wye is the second longest river in Wales."),
        (RIVER, "the Wye", "The Wye is one of the longest rivers in Wales."),
    ],
    "open": [
        (MILL, "Anna", "Anna admired the mill."),
    ],
}
RESCUE = ("Who rescued the firm?", "Anna", "Anna bailed out the firm.")
BAILING = "extends: en\ninferences:\n  - {id: bailing, if: X bailed out Y, then: X rescued Y}\n"


def outcomes(rows, rules="en"):
    return [
        next((name for name in CASES if row["features"].get(f"proof.{name}")), "open")
        for row in verdicts(corpus(*rows), rules, "--all-features")
    ]


@pytest.mark.parametrize("outcome", CASES)
def test_each_text_has_its_outcome(outcome):
    rows = CASES[outcome]
    assert dict(zip(rows, outcomes(rows), strict=True)) == dict.fromkeys(rows, outcome)


def test_of_two_candidates_in_one_text_only_the_right_one_passes():
    cases = yaml.safe_load((ROOT / "tests/proof/rival_cases.yaml").read_text(encoding="utf-8"))
    rows = [
        (each["ask"], each[side], each["text"]) for each in cases for side in ("right", "wrong")
    ]
    passed = [row["answer"] for row in verdicts(corpus(*rows)) if row["label"] != "REJECTED"]
    assert passed == [each["right"] for each in cases]


def test_a_denial_is_not_widened_by_dropping_a_modifier():
    rows = [("Did a firm close?", "No", f"No {kind}firm closed.") for kind in ("", "large ")]
    assert [row["label"] for row in verdicts(corpus(*rows))] == ["SELECTED", "REJECTED"]


def test_an_inferred_denial_adds_nothing_to_the_grade():
    pair = "What is the moon of Mars?", "Mars", "Phobos is the largest moon of Mars."
    without = write("r.yaml", "extends: en\ninferences: [{id: one-way-noun, enabled: false}]")
    rows = [verdicts(corpus(pair), rules, "--all-features")[0] for rules in ("en", without)]
    assert rows[0]["features"]["proof.links"] == rows[1]["features"]["proof.links"]


def test_an_inference_acts_at_once_through_a_passive_and_never_from_a_denial():
    texts = "The firm was bailed out by Anna.", "Anna did not bail out the firm."
    rows = [RESCUE, *((*RESCUE[:2], text) for text in texts)]
    assert outcomes(rows[:1]) == ["open"]
    assert outcomes(rows, write("r.yaml", BAILING)) == ["proved", "proved", "open"]


def test_a_proof_cites_its_inference_and_without_it_names_the_missing_link():
    assert "rescued" in str(explained(*RESCUE)["proof"]["missing"])
    links = explained(*RESCUE, write("r.yaml", BAILING))["proof"]["links"]
    cited = {(rule["name"], rule["place"]) for link in links for rule in link["rules"]}
    assert ("bailing", "r.yaml:3") in cited


@pytest.mark.parametrize(
    ("pair", "cause"),
    [
        (RESCUE, 'where the hypothesis has "rescued", the text has "bailed'),
        (("Who thanked Tom?", "Anna", "Tom met Anna. Eva was thanked."), "the text does not link"),
        (("Who did Anna marry?", "1840", "Anna married 1840."), "every link is found, but"),
    ],
)
def test_an_open_proof_says_why(pair, cause):
    proof = explained(*pair)["proof"]
    assert (proof["outcome"], proof["says"][: len(cause)]) == ("open", cause)


def test_a_link_inside_a_name_does_not_run_from_the_name_to_itself():
    pair = "What opened?", "the Kowloon museum", "The Kowloon Museum opened."
    links = explained(*pair)["proof"]["links"]
    drawn = [each for link in links for each in (link, link["found"]) if each]
    assert drawn and all(each["head"] != each["dependent"] for each in drawn)


def test_a_failing_example_shows_the_graphs():
    inference = (
        "{id: i, if: X bailed out Y, then: X rescued Y,"
        " examples: {text: Anna bailed out Tom., proves: Tom rescued Anna.}}"
    )
    rules = write("r.yaml", f"extends: en\ninferences: [{inference}]")
    ran = ave("test", rules)
    assert (ran.status, "rescue -subject-> X" in ran.out) == (1, True), ran.out


def test_a_phrase_that_parses_badly_is_reported():
    rules = write("r.yaml", "extends: en\ninferences: {id: i, if: 'X', then: X sang}")
    assert '"X" parses badly' in ave("check", "--parser", rules).err


def test_the_weight_table_acts_on_the_grade():
    table = "{categories: {all: {weight: 1, words: {pos: %s}}}, other_relations: 1}"
    pair = "Where did Anna buy the mill?", "Leeds", "Anna bought a hat in Leeds."
    grades = [
        explained(*pair, "en", "--weights", write("w.yaml", table % tags))["proof"]["grade"]
        for tags in ("[VERB, PROPN]", "[VERB, PROPN, NOUN]")
    ]
    assert grades[0] == 1 > grades[1]


def test_matching_ends_on_a_text_and_a_question_that_repeat_themselves():
    chain = " of the friend" * 25
    tangled = f"Who met the friend{chain}?", "Anna", f"Anna saw the friend{chain}. " * 4
    overlong = "Who met a b" + " of a b" * MOST_NODES + "?", "Anna", "Anna met Tom."
    assert "proved" not in outcomes([tangled, overlong])


def test_few_wrong_answers_of_the_example_corpus_pass():
    rows = verdicts(ROOT / "examples" / "en.xml")
    assert sum(row["gold"] == "REJECTED" != row["label"] for row in rows) <= 4


def test_a_quotation_keeps_its_condition():
    pair = "Who pays the fee?", "Anna", "Anna pays the fee if the van is late."
    without = write("r.yaml", "extends: en\nproof: {words: {conditional: []}}")
    reasons = [verdicts(corpus(pair), rules)[0]["reason"] for rules in ("en", without)]
    assert ["if the van is late" in each for each in reasons] == [True, False]


def test_a_reason_quotes_whole_phrases_and_lists_no_pronoun_as_missing():
    terms = (
        "During the fixed period you may overpay by up to £500 in each calendar year at no cost, "
        "though a fee is due on anything more. The bank writes to every borrower in the spring."
    )
    open_proof, rival = verdicts(
        corpus(
            ("How much can I overpay on my loan each year?", "up to £500", terms),
            ("What does Anna sell?", "bread", "Anna sells wooden toys and Tom bakes bread."),
        )
    )
    assert open_proof["reason"].endswith('year at no cost"; no match was found for: loan')
    assert rival["reason"].startswith("the text says it of wooden toys")


def test_every_english_check_and_rule_of_polarity_has_an_example():
    rules = load_rules("en").settings
    named = {each.id: each for each in rules.checks}
    every = [*named.items(), *rules.polarity.marks.items(), *rules.polarity.governors.items()]
    assert [name for name, rule in every if rule.enabled and not rule.examples] == []
