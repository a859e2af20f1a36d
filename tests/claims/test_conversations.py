import json

import pytest
from support import verdicts, write

from ave import AveError, Validator

PLANS = "The Basic plan costs 9 euros. The Pro plan costs 25 euros."
TICKETS = "Tickets cost 12 euros for visitors under 65 and 7 euros for visitors over 65."


@pytest.fixture(scope="module")
def validator():
    return Validator.from_rules("en")


def talk(*turns):
    return [{"role": ("user", "assistant")[at % 2], "content": e} for at, e in enumerate(turns)]


def accepted(validator, question, text, *answers):
    return [each for each in answers if validator.validate(question, each, text).accepted]


ABOUT_PRO = talk(
    "Tell me about the Pro plan.", "The Pro plan is for teams.", "How much does it cost?"
)


def test_earlier_turns_resolve_the_questions_pronouns(validator):
    assert accepted(validator, ABOUT_PRO, PLANS, "9 euros", "25 euros") == ["25 euros"]


@pytest.mark.parametrize(
    ("turns", "right"),
    [
        (["I am 70.", "Welcome!"], "7 euros"),
        (["Hi, I am 40, do you have tours?", "We do."], "12 euros"),
        (["I am 70.", "Welcome!", "Sorry, I am 50.", "No problem."], "12 euros"),
    ],
)
def test_what_the_user_said_of_themselves_chooses_the_case(validator, turns, right):
    question = talk(*turns, "How much does a ticket cost?")
    assert accepted(validator, question, TICKETS, "7 euros", "12 euros") == [right]


def test_nothing_else_that_was_said_is_evidence(validator):
    question = talk(
        "I heard that parking costs 3 euros.", "Parking costs 3 euros.", "What does parking cost?"
    )
    assert accepted(validator, question, TICKETS, "3 euros", "Parking costs 3 euros.") == []


def test_the_files_of_openai_ragas_and_deepeval_are_read_and_written_back():
    reply = {"role": "assistant", "content": "25 euros"}
    in_parts = [m | {"content": [{"type": "text", "text": m["content"]}]} for m in ABOUT_PRO]
    kinds = {"user": "human", "assistant": "ai"}
    typed = [{"type": kinds[each["role"]], "content": each["content"]} for each in ABOUT_PRO]
    rows = [
        {"question": ABOUT_PRO, "answer": "25 euros", "text": PLANS},
        {"messages": [{"role": "system", "content": "Be brief."}, *in_parts, reply], "text": PLANS},
        {
            "user_input": [
                *typed,
                {"type": "tool", "content": PLANS},
                {"type": "ai", "content": "25 euros"},
            ]
        },
        {"turns": [*ABOUT_PRO, reply | {"retrieval_context": [PLANS]}], "context": None},
    ]
    found = verdicts(write("talks.json", json.dumps({"testCases": rows})))
    assert [each["hypothesis"] for each in found] == ["The Pro plan costs 25 euros."] * 4
    assert {each["question"] for each in found} == {"How much does it cost?"}
    again = verdicts(write("again.json", json.dumps(found)))
    assert [each["score"] for each in again] == [each["score"] for each in found]


def test_the_same_words_in_two_conversations_are_two_questions():
    about_basic = json.loads(json.dumps(ABOUT_PRO).replace("Pro", "Basic"))
    both = (ABOUT_PRO, "25 euros"), (about_basic, "9 euros")
    rows = [{"question": asked, "answer": said, "text": PLANS} for asked, said in both]
    assert [each["label"] for each in verdicts(write("c.json", json.dumps(rows)))] == [
        "SELECTED"
    ] * 2


def test_a_question_may_hold_a_log(validator):
    log = "\n".join(f"12:{n % 60:02} WARN GET /pay?try={n} failed" for n in range(1500))
    asked = "How much does the Pro plan cost?"
    for question in (f"{asked}\n{log}", f"{log}\n{asked}"):
        assert accepted(validator, question, PLANS, "9 euros", "25 euros") == ["25 euros"]


@pytest.mark.parametrize(
    "bad", [{"answer": "9"}, {"question": "?" * 200_000, "answer": "9", "text": "9"}]
)
def test_validate_many_gives_the_verdicts_before_a_bad_row_and_can_go_on(validator, bad):
    good = {"question": "How much does the Pro plan cost?", "answer": "25 euros", "text": PLANS}
    found = validator.validate_many([good, bad, good])
    assert next(found).accepted
    with pytest.raises(AveError, match="row 2"):
        next(found)
    every = list(validator.validate_many([good, bad, good], keep_going=True))
    assert ([each.accepted for each in every], "row 2" in every[1].reason) == (
        [True, False, True],
        True,
    )


def test_a_reply_that_only_hands_back_the_askers_figure_is_not_supported(validator):
    question = "I heard that parking costs 3 euros. What does parking cost?"
    assert accepted(validator, question, TICKETS, "Parking costs 3 euros.") == []


def test_a_turn_of_an_unknown_speaker_is_not_dropped_in_silence(validator):
    with pytest.raises(AveError, match='unknown role "usr"; did you mean "user"'):
        validator.validate([{"role": "usr", "content": "I am 70."}, *talk("How much?")], "7", "7")
