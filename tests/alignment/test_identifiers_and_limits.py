"""Identifiers, units and limits, through the whole engine."""

from support import assert_only_the_first_answers_pass, corpus, verdicts

# The question, the text, an answer that it supports, and one that it does not.
CASES = [
    ("Which release is needed?", "Django 4.20 is needed.", "4.20", "4.2"),
    ("What is the invoice?", "The invoice is 7301244.", "7301244", "7300000"),
    ("What is the population?", "The population is 7301244.", "7300000", "7400000"),
    ("What is the door code?", "The door code is 0077.", "0077", "77"),
    ("What is the fax?", "The fax is 0161 496 0123.", "0161-4960123", "0161 0123 496"),
    ("What is the server?", "The server is 10.0.12.1.", "10.0.12.1", "10.0.1.21"),
    ("What is the scale?", "The scale is 1:50.", "1:50", "50:1"),
    ("What is the rating?", "The rating is AA-.", "AA−", "AA"),
    ("What does Eva teach?", "Eva teaches F#.", "F#", "F"),
    ("What applies?", "Clause 7(c) applies.", "7(c)", "7(d)"),
    ("What is the part?", "The part is XK-20-7.", "XK-20-7", "XK-7-20"),
    ("What is the site?", "The site is https://a.org/b/c.", "a.org/b/c", "a.org/c/b"),
    ("What is the pressure?", "The pressure is 3 MPa.", "3 mpa", "3 mPa"),
    (
        "What was the profit in the first quarter?",
        "The first-quarter profit was $8m. It was $9m in the second quarter.",
        "$8m",
        "$9m",
    ),
    ("How much did Eva pay?", "Eva paid NZ$40.", "40 dollars", "40 Canadian dollars"),
    ("How many guests can come?", "Up to 6 guests can come.", "six at most", "up to 9"),
    (
        "How long is the wait?",
        "The wait is 60 minutes or more.",
        "at least an hour",
        "at most an hour",
    ),
    ("What do bags weigh?", "Bags weigh at most 7 kg.", "no more than 7 kg", "more than 7 kg"),
    ("What do bags weigh?", "Bags weigh no more than 7 kg.", "at most 7 kg", "more than 7 kg"),
    ("What do bags weigh?", "Bags weigh no more than 7 kg.", "Bags weigh up to 7 kg.", "9 kg"),
    ("What does Eva teach?", "Eva teaches C++.", "Eva teaches C++.", "Eva teaches C#."),
]


def test_only_the_same_identifier_unit_or_limit_supports_an_answer():
    assert_only_the_first_answers_pass(CASES)


def test_a_near_spelling_of_another_word_class_is_no_rival():
    [row] = verdicts(corpus(("What did Eva lose?", "weight", "Eva lost her way at eight.")))
    assert row["features"]["different.word"] == 0


def test_long_runs_of_numbers_and_marks_get_a_verdict():
    numbers = ",".join(str(100 + 7 * each % 900) for each in range(450))
    answers = numbers, "." * 3000 + "a", "*" * 3000, "cups " * 400
    asked = "What is the value?", "How many cups broke?"
    rows = verdicts(corpus(*((q, answer, "Two broke.") for q in asked for answer in answers)))
    rows += verdicts(corpus(("Cups " * 199, "nine", "Two broke.")))
    assert [row["label"] for row in rows] == ["REJECTED"] * 9


def test_the_questions_case_may_lie_inside_the_texts_range():
    text = "Children aged 2 to 5 take 5 ml, and children aged 6 to 12 take 10 ml."
    asked = [(f"How much do children aged {age} take?", "10 ml", text) for age in (8, 15)]
    rows = verdicts(corpus(*asked), "en", "--all-features")
    assert [row["features"]["different.asked_value"] for row in rows] == [0, 1]


def test_two_doubtful_words_make_no_date_but_a_month_with_a_capital_does():
    text, question = "Anyone may apply from 2 May.", "Who can apply?"
    claims = "A retired one may apply.", "Anyone may apply from one May."
    rows = verdicts(corpus(*((question, claim, text) for claim in claims)), "en", "--all-features")
    assert [row["features"]["missing.value"] for row in rows] == [0, 1]
