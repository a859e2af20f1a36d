"""Answers whose values, names, members or words the text has otherwise, or lacks."""

import pytest
from support import ROOT, corpus, explained, verdicts, write

DOSE = "How much aspirin did the nurse give?", "The nurse gave 75 mg of aspirin."
BOOK = "Who wrote the novel?", "Anne Brontë wrote the novel, and Brontë sold it."
CROPS = "What does the farm grow?", "The farm grows oats, rye and barley, and it buys maize."
MATCHING = "lexical: {measures: {simple_matching: {over: tokens}}}"


def rows_for(*cases, rules="en"):
    pairs = ((question, answer, text) for (question, text), answer, *_ in cases)
    return verdicts(corpus(*pairs), rules, "--all-features")


def test_each_fault_has_its_feature_and_its_reason():
    cases = [
        (
            ("How many days did it snow?", "It snowed for two weeks."),
            "two",
            "other_value",
            "two weeks",
        ),
        (
            ("What did he buy?", "He bought white wine and red meat."),
            "red wine",
            "other_word",
            "white",
        ),
        (DOSE, "75 g", "other_value", "the text gives 75 mg, not 75 g"),
        (("When was it built?", "It was built in stone."), "on 4 May", "missing_value", "4 May"),
        (
            ("How deep is it?", "It is 2.5 m deep."),
            "5",
            "other_value",
            "the text gives 2.5 m, not 5",
        ),
        (BOOK, "Emily Brontë", "other_name", "the text names Anne Brontë, not Emily Brontë"),
        (("Where is it?", "It is in West Virginia."), "Virginia", "other_name", "West Virginia"),
        (BOOK, "not Anne Brontë", "negated", "the answer negates what the text says"),
        (BOOK, "Dickens", "absent", "the answer is not in the text"),
        (CROPS, "oats, rye and rice", "missing_member", "a member of the list (rice)"),
        (CROPS, "oats and maize", "stray_member", "a member of the list (maize)"),
        (CROPS, "organic oats", "unaccounted", "lacks words of the answer (organic)"),
        (
            ("What did he drink?", "He drank white wine."),
            "red wine",
            "other_word",
            '"white", not "red"',
        ),
        (("How many cows died?", "Nine sheep and two cows died."), "nine", "other_measure", "two"),
    ]
    for (_, answer, feature, reason), row in zip(cases, rows_for(*cases), strict=True):
        found = row["label"], row["features"][f"values.{feature}"] > 0, reason in row["reason"]
        assert found == ("REJECTED", True, True), (answer, row["reason"])


def test_an_answer_in_other_words_scores_as_the_texts_own_words_do():
    body = "Who lent the money?", "The International Monetary Fund lent the money."
    alike = [
        (("How many days did it snow?", "It snowed for two weeks."), "14", "two weeks"),
        (DOSE, "0.075 grams", "75 mg"),
        (BOOK, "A. Bronte", "Anne Brontë"),
        (BOOK, "Anne Brontë, not Dickens", "Anne Brontë"),
        (body, "the IMF", "International Monetary Fund"),
        (CROPS, "barley, oats and rye", "oats, rye and barley"),
    ]
    given = rows_for(*alike)
    literal = rows_for(*((pair, own) for pair, _, own in alike))
    assert [row["score"] for row in given] == [row["score"] for row in literal]
    assert "REJECTED" not in {row["label"] for row in given}
    assert "0.075 grams" in given[1]["hypothesis"]


def test_a_value_of_the_question_is_compared_as_a_value():
    text = "Anna ran the 1,500 metres."
    rows = rows_for(
        *(((f"Who ran the {each}?", text), "Anna") for each in ("1.5 km", "800 metres"))
    )
    assert [row["features"]["values.question_value"] for row in rows] == [0, 1]
    assert [row["label"] for row in rows] == ["SELECTED", "REJECTED"]


def test_explain_shows_what_stands_for_what():
    shown = explained(DOSE[0], "75 g", DOSE[1])["values"]["parts"]
    assert {
        "sort": "value",
        "claimed": "75 g",
        "agreement": "different",
        "stated": "75 mg",
    } in shown


def test_a_language_with_no_words_and_no_parser_compares_digits_and_symbols():
    parts = f"[{ROOT}/rules/common/values.yaml, {ROOT}/rules/common/value-checks.yaml]"
    rules = write("r.yaml", f"language: it\nmethod: combined\ninclude: {parts}\n{MATCHING}")
    pair = "Quanto pesa il pacco?", "Il pacco pesa 2,5 kg."
    rows = rows_for((pair, "2500 g"), (pair, "25 kg"), rules=rules)
    assert [row["features"]["values.absent"] for row in rows] == [0, 1]
    assert (rows[1]["label"], rows[1]["reason"]) == ("REJECTED", "the text gives 2,5 kg, not 25 kg")


@pytest.mark.parametrize("piece", ["1 ", "one ", "1,", "Anna Smith and ", "5 km to "])
def test_a_text_that_repeats_a_value_or_a_name_is_judged(piece):
    [row] = rows_for((("Who won?", piece * (1500 // len(piece))), "Tom Smith, 7 and 9 km"))
    assert row["label"] == "REJECTED"


def test_a_statement_is_accounted_for_as_an_answer_is():
    pair = "What is the news?", "Anne Brontë sold 40 black hats in Leeds."
    cases = {
        "value": "Anne Brontë sold 14 black hats in Leeds.",
        "missing_value": "Anne Brontë sold 40 black hats in Leeds on 4 May.",
        "name": "Emily Brontë sold 40 black hats in Leeds.",
        "missing_name": "Anne Brontë sold 40 black hats in Paris.",
        "word": "Anne Brontë sold 40 green hats in Leeds.",
    }
    sound, *rows = rows_for((pair, "Brontë sold forty hats."), *((pair, s) for s in cases.values()))
    names = [f"values.statement_{name}" for name in cases]
    assert [row["features"][name] for row, name in zip(rows, names, strict=True)] == [1] * 5
    assert [sound["features"][name] for name in names] == [0] * 5
    assert rows[0]["features"]["values.statement_unaccounted"] == pytest.approx(1 / 6, abs=1e-4)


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
    assert [row["features"]["values.other_word"] for row in rows] == [0, 1]
    assert [row["label"] for row in rows] == ["SELECTED", "REJECTED"]
