"""Orders, impersonal rules and set phrases, through the whole engine."""

import pytest
from support import assert_only_the_first_answers_pass, corpus, verdicts

# The question, the text, an answer that it supports, and one that it does not.
CASES = {
    "en": [
        ("Do I need a licence?", "A licence is required for all rod fishing.", "Yes", "No"),
        ("Do I need to renew in person?", "You have to renew in person.", "Yes", "No"),
        ("Do I have to bring a towel?", "Bringing a towel is optional.", "No", "Yes"),
        ("Do I need a parent's signature?", "No parent's signature is needed.", "No", "Yes"),
        ("Are candles allowed?", "Candles are not allowed on the premises.", "No", "Yes"),
        ("Did the club accept the bid?", "The club rejected the bid on Monday.", "No", "Yes"),
        ("Are the towels washed?", "All bath towels are washed.", "Yes", "No"),
        ("Is the tour free?", "The tour costs £12.", "No", "Yes"),
        (
            "What should I use to scrub the pan?",
            "Avoid using bleach to scrub the pan. Use salt to scrub the pan.",
            "salt",
            "bleach",
        ),
        ("Who can vote?", "Anyone aged over 16 can vote.", "anyone over 16", "Tom"),
        (
            "What is washed?",
            "The shirts are washed. Everything is washed except wool.",
            "shirts",
            "wool",
        ),
        ("Where is the exam?", "The exam is in Room 2, not Room 9.", "in Room 2", "in Room 9"),
        ("How much is copying?", "Copying is 5p per sheet.", "5p a sheet", "9p a sheet"),
        (
            "How many films can I rent?",
            "You may rent up to 8 films for two weeks.",
            "up to 8",
            "up to two",
        ),
        ("How much should I give?", "Give 4ml per dose.", "4ml per dose", "4l per dose"),
        ("Who voted?", "Everyone except Ann voted.", "everyone except Ann", "Ann"),
        ("How long do I chill it?", "Chill it overnight.", "overnight", "an hour"),
        ("When do I pay?", "You pay on delivery.", "on delivery", "in advance"),
        ("Where is the map?", "The map is on page 40.", "on page 40", "on page 4"),
        ("Who sang?", "Everybody except Ann sang.", "everybody except Ann", "everybody"),
        ("What can I order?", "You can order either fish or rice.", "fish", "beef"),
        ("Who complained?", "Nobody complained.", "no one", "Tom"),
        (
            "How often is the meter read?",
            "The meter is read quarterly.",
            "every three months",
            "every three weeks",
        ),
        ("What is the fee?", "The annual fee is £60.", "£60 a year", "£60 a month"),
        ("What is the pay?", "The pay is £900 per annum.", "£900 a year", "£900 a week"),
    ],
    "de": [("Brauche ich einen Pass?", "Sie brauchen keinen Pass.", "Nein", "Ja")],
}


@pytest.mark.parametrize("language", CASES)
def test_only_the_answer_that_the_text_gives_is_accepted(language):
    assert_only_the_first_answers_pass(CASES[language], language)


def test_the_reader_is_understood_only_where_no_one_else_has_the_role():
    texts = "The gutters must be cleared.", "The owner must clear the gutters."
    rows = verdicts(corpus(*(("Must I clear the gutters?", "Yes", text) for text in texts)))
    assert [row["features"]["proof.proved"] for row in rows] == [1, 0]


def test_a_spanish_superlative_in_two_words_keeps_its_restriction():
    text = "Vigo es la ciudad gallega más grande."
    asked = "¿Cuál es la ciudad gallega más grande?", "¿Cuál es la ciudad más grande?"
    rows = verdicts(corpus(*((question, "Vigo", text) for question in asked)), "es")
    assert [row["label"] for row in rows] == ["SELECTED", "REJECTED"]


def test_a_deed_that_is_only_spoken_of_is_not_the_readers():
    texts = "Swim in the lake.", "Swimming in the lake is dangerous."
    rows = verdicts(corpus(*(("Can I swim in the lake?", "Yes", text) for text in texts)))
    assert [row["features"]["proof.proved"] for row in rows] == [1, 0]
