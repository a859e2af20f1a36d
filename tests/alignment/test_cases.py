"""A value holds for its own case. The labels are model-labelled."""

import pytest
from support import assert_only_the_first_answers_pass, corpus, verdict, verdicts, write

HOURS = "The depot opens at 7.45 from Monday to Thursday, and at 10.15 at weekends."
POSTAGE = (
    "Parcels up to 2 kg cost £3. Parcels of 2 to 10 kg cost £7, and those over 10 kg cost £15."
)
CASES = [
    ("What do pupils pay?", "Teachers pay £12, pupils £4.", "£4", "£12"),
    ("When does the depot open on Tuesday?", HOURS, "at 7.45", "at 10.15"),
    ("When does the depot open on Sunday?", HOURS, "at 10.15", "at 7.45"),
    ("What does a parcel of 6 kg cost?", POSTAGE, "£7", "£3"),
    ("What does a parcel of 14 kg cost?", POSTAGE, "£15", "£7"),
    (
        "What does a van cost on Saturday?",
        "Car: £30 on weekdays, £40 at weekends. Van: £55 on weekdays, £70 at weekends.",
        "£70",
        "£40",
    ),
    ("What is the toll?", "The toll was raised from £2 to £3.", "£3", "£2"),
    ("What was the toll originally?", "The toll was raised from £2 to £3.", "£2", "£3"),
    (
        "When is the audit?",
        "The audit is on 4 June. Correction: we have moved it to 9 July.",
        "9 July",
        "4 June",
    ),
    ("How long is the lease?", "The lease runs 6 months -> 18 months.", "18 months", "6 months"),
    ("Is the gym open on Fridays?", "The gym is open every day except Monday.", "Yes", "No"),
    ("Is the gym open on Monday?", "The gym is open every day except Monday.", "No", "Yes"),
    ("Is the mill open on Sunday?", "The mill is open Tuesday to Friday.", "No", "Yes"),
    ("I am 52. Is the tram free?", "The tram is free for those over 65.", "No", "Yes"),
    ("I am 71, is the tram free?", "The tram is free for those over 65.", "Yes", "No"),
    ("I paid $15. Do I get a mug?", "Pay $30 or more and get a mug.", "No", "Yes"),
    ("Which belt is for 45 points?", "White: 0 to 29 points. Green: 30 to 59.", "Green", "White"),
    (
        "What is the toll at 21:00?",
        "The toll is £4 between 7:00 and 19:00, and £1 at other times.",
        "£1",
        "£4",
    ),
    ("What is the fare of a dog?", "# Bike\nThe fare is £3.\n# Dog\nThe fare is £1.", "£1", "£3"),
    ("How many days is the pass valid?", "A pass is valid 9 days, a visa 30 days.", "9", "30"),
    ("When is the vote?", "Uma: The vote is at 5:10.\nUma: Sorry, I meant 6:10.", "6:10", "5:10"),
    ("", "Rents rose by 4%, while wages fell by 1%.", "Rents rose by 4%.", "Rents fell by 4%."),
    (
        "",
        "Fees are charged per room, not per guest.",
        "Fees are charged per room.",
        "Fees are charged per guest, not per room.",
    ),
]


def test_the_value_of_the_questions_case_passes_and_no_other():
    assert_only_the_first_answers_pass(CASES)


@pytest.mark.parametrize(
    ("rules", "question", "text", "answers"),
    [
        (
            "es",
            "¿Abre la piscina el martes?",
            "La piscina abre todos los días salvo el martes.",
            "No Sí",
        ),
        (
            "de",
            "Ist der Zoo am Dienstag offen?",
            "Der Zoo ist täglich außer Dienstag offen.",
            "Nein Ja",
        ),
    ],
)
def test_a_day_is_left_out_in_other_languages(rules, question, text, answers):
    assert_only_the_first_answers_pass([(question, text, *answers.split())], rules)


def test_a_day_in_short_is_not_left_out():
    row = verdict("Is it open on Saturday?", "Yes", "It is open Mon–Fri from 9, and Sat from 10.")
    assert row["features"]["different.limit"] == 0


def test_the_reason_names_the_limit_and_the_case_that_it_leaves_out():
    row = verdict("I am 52. Is the tram free?", "Yes", "The tram is free for those over 65.")
    assert row["finding"] == "contradicted"
    assert row["reason"] == "the text has it for over 65, which leaves out 52"


def test_the_reason_names_both_cases():
    row = verdict("What do pupils pay?", "£12", "Teachers pay £12, pupils £4.")
    assert row["finding"] == "contradicted"
    assert row["reason"] == 'for pupils the text gives £4; it has £12 in "Teachers pay £12"'


@pytest.mark.parametrize(
    ("kind", "question", "text"),
    [
        ("toddler: under 4", "What does a child of 2 pay?", "Teens pay £9, toddlers £1."),
        ("toddler: under 4", "What does a toddler pay?", "Over 4: £9. Under 4: £1."),
        ("pet: [dog, cat]", "What is the fare for a dog?", "Bikes travel for £9, pets for £1."),
    ],
)
def test_one_line_adds_a_kind_of_case(kind, question, text):
    rules = write("r.yaml", f"extends: en\nsemantic: {{cases: {{kinds: {{{kind}}}}}}}")
    rows = [verdicts(corpus((question, "£9", text)), e, "--all-features")[0] for e in ("en", rules)]
    assert [row["features"]["different.case"] for row in rows] == [0, 1]


def test_a_regex_group_means_the_same_throughout_a_check():
    when = r"{question: 'line (?<n>\d+)', text: 'line (?<n>\d+) is closed'}"
    rules = f"extends: en\nchecks: [{{id: c, when: {when}, then: reject, say: 'closed: {{n}}'}}]"
    text = "Trams run on line 4 and line 7. Line 7 is closed."
    pairs = corpus(*((f"What runs on line {n}?", "trams", text) for n in (4, 7)))
    reasons = [row["reason"] for row in verdicts(pairs, write("r.yaml", rules))]
    assert ["closed" in reasons[0], reasons[1]] == [False, "closed: 7"]


def test_a_later_change_replaces_a_value_whatever_the_questions_verb():
    text = "The workshop starts at 10:00. Bring a pen. Update: it has been moved to 11:00."
    assert_only_the_first_answers_pass([("When does the workshop start?", text, "11:00", "10:00")])


def test_a_month_before_a_measure_is_no_date():
    text = "Snow this winter: January 140 cm, February 215 cm."
    assert_only_the_first_answers_pass(
        [("How much snow fell in February?", text, "215 cm", "140 cm")]
    )


def test_a_letter_that_ends_a_sentence_is_the_same_letter():
    row = verdict("", "Limes contain vitamin C.", "Limes contain vitamin C and fibre.")
    assert row["features"]["proof.proved"] == 1
