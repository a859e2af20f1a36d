"""Answers whose values, names, members or words the text has otherwise, or lacks."""

import pytest
from support import ROOT, corpus, explained, verdicts, write

DOSE = "How much aspirin did the nurse give?", "The nurse gave 75 mg of aspirin."
BOOK = "Who wrote the novel?", "Anne Brontë wrote the novel, and Brontë sold it."
CROPS = "What does the farm grow?", "The farm grows oats, rye and barley, and it buys maize."
MATCHING = "lexical: {measures: {simple_matching: {over: tokens}}}"
OWN = "checks: [{id: other-value, then: -3}]"


def rows_for(*cases, rules="en"):
    pairs = ((question, answer, text) for (question, text), answer, *_ in cases)
    return verdicts(corpus(*pairs), rules, "--all-features")


def test_each_fault_has_its_feature_and_its_reason():
    cases = [
        (
            ("How many days did it snow?", "It snowed for two weeks."),
            "two",
            "proof.contradicted",
            "two weeks",
        ),
        (
            ("What did he buy?", "He bought white wine and red meat."),
            "red wine",
            "different.opposite",
            "white",
        ),
        (DOSE, "75 g", "different.value", "the text gives 75 mg, not 75 g"),
        (("When was it built?", "It was built in stone."), "on 4 May", "missing.value", "4 May"),
        (
            ("How deep is it?", "It is 2.5 m deep."),
            "5",
            "different.value",
            "the text gives 2.5 m, not 5",
        ),
        (BOOK, "Emily Brontë", "different.name", "Anne Brontë"),
        (
            ("Where is it?", "It is in West Virginia."),
            "Virginia",
            "different.name",
            "West Virginia",
        ),
        (BOOK, "not Anne Brontë", "denied.by_claim", "wrote the novel"),
        (BOOK, "Dickens", "missing.answer", "Dickens"),
        (CROPS, "oats, rye and rice", "missing.member", "a member of the list (rice)"),
        (CROPS, "oats and maize", "different.member", "a member of the list (maize)"),
        (CROPS, "organic oats", "missing.new_share", "organic"),
        (
            ("What did he drink?", "He drank white wine."),
            "red wine",
            "different.opposite",
            '"white" for "red"',
        ),
        (("How many cows died?", "Nine sheep and two cows died."), "nine", "different.case", "two"),
    ]
    for (_, answer, feature, reason), row in zip(cases, rows_for(*cases), strict=True):
        found = row["label"], row["features"][feature] > 0, reason in row["reason"]
        assert found == ("REJECTED", True, True), (answer, row["reason"])


def test_an_answer_in_other_words_is_found():
    body = "Who lent the money?", "The International Monetary Fund lent the money."
    alike = [
        (("How many days did it snow?", "It snowed for two weeks."), "14"),
        (DOSE, "0.075 grams"),
        (BOOK, "A. Bronte"),
        (BOOK, "Anne Brontë, not Dickens"),
        (body, "the IMF"),
        (CROPS, "barley, oats and rye"),
    ]
    given = rows_for(*alike)
    assert {row["features"]["missing.answer"] for row in given} == {0}
    assert "REJECTED" not in {row["label"] for row in given}
    assert "0.075 grams" in given[1]["hypothesis"]


def test_a_value_of_the_question_is_compared_as_a_value():
    text = "Anna ran the 1,500 metres."
    rows = rows_for(
        *(((f"Who ran the {each}?", text), "Anna") for each in ("1.5 km", "800 metres"))
    )
    assert [row["features"]["different.asked_value"] for row in rows] == [0, 1]
    assert [row["label"] for row in rows] == ["SELECTED", "REJECTED"]


def test_explain_shows_what_stands_for_what():
    shown = explained(DOSE[0], "75 g", DOSE[1])["parts"]
    part = {"sort": "value", "claimed": "75 g", "mark": "different", "stated": "75 mg"}
    assert part | {"rule": "another value"} in shown


def test_a_language_with_no_words_and_no_parser_compares_digits_and_symbols():
    parts = f"[{ROOT}/rules/common/values.yaml, {ROOT}/rules/common/value-checks.yaml]"
    rules = write("r.yaml", f"language: it\nmethod: combined\ninclude: {parts}\n{MATCHING}\n{OWN}")
    pair = "Quanto pesa il pacco?", "Il pacco pesa 2,5 kg."
    rows = rows_for((pair, "2500 g"), (pair, "25 kg"), rules=rules)
    assert [row["features"]["different.value"] for row in rows] == [0, 1]
    assert (rows[1]["label"], rows[1]["reason"]) == ("REJECTED", "the text gives 2,5 kg, not 25 kg")


@pytest.mark.parametrize("piece", ["1 ", "one ", "1,", "Anna Smith and ", "5 km to "])
def test_a_text_that_repeats_a_value_or_a_name_is_judged(piece):
    [row] = rows_for((("Who won?", piece * (1500 // len(piece))), "Tom Smith, 7 and 9 km"))
    assert row["label"] == "REJECTED"


def test_a_statement_is_accounted_for_as_an_answer_is():
    pair = "What is the news?", "Anne Brontë sold 40 black hats in Leeds."
    cases = {
        "different.value": "Anne Brontë sold 14 black hats in Leeds.",
        "missing.value": "Anne Brontë sold 40 black hats in Leeds on 4 May.",
        "different.name": "Emily Brontë sold 40 black hats in Leeds.",
        "missing.name": "Anne Brontë sold 40 black hats to Bo in Leeds.",
        "different.opposite": "Anne Brontë sold 40 green hats in Leeds.",
    }
    sound, *rows = rows_for((pair, "Brontë sold forty hats."), *((pair, s) for s in cases.values()))
    assert all(row["features"][name] for row, name in zip(rows, cases, strict=True))
    assert [sound["features"][name] for name in cases] == [0] * 5


@pytest.mark.parametrize(
    ("rules", "question", "text", "right", "wrong"),
    [
        ("en", "Where does it go?", "It goes from Oslo to Bergen.", "to Bergen", "from Bergen"),
        ("es", "¿Cómo toma Ana el té?", "Ana toma el té sin leche.", "sin leche", "con leche"),
        ("de", "Wo fährt der Zug?", "Der Zug fährt von Bonn nach Köln.", "nach Köln", "nach Bonn"),
        ("ro", "Cum bea Ana ceaiul?", "Ana bea ceaiul fără zahăr.", "fără zahăr", "cu zahăr"),
    ],
)
def test_a_preposition_is_not_its_opposite(rules, question, text, right, wrong):
    rows = rows_for(((question, text), right), ((question, text), wrong), rules=rules)
    assert [row["features"]["different.opposite"] for row in rows] == [0, 1]
    assert [row["label"] for row in rows] == ["SELECTED", "REJECTED"]
