"""The `Validator` in a program."""

import asyncio
import pickle
from itertools import count, islice

import pytest
from support import CURIE, corpus, verdicts, write

from ave import AveError, Validator

QUESTION, ANSWER, TEXT = CURIE


@pytest.fixture(scope="module")
def validator():
    return Validator.from_rules("en").load()


def test_many_rows_give_what_the_command_does(validator):
    rows = [
        {"question": QUESTION, "answer": 1898, "text": ["Radium glows.", TEXT], "other": object()},
        {"user_input": QUESTION, "response": "In 1066.", "retrieved_contexts": [TEXT]},
        {"question": QUESTION, "answer": None, "text": TEXT},
    ]
    path = corpus(
        (QUESTION, 1898, rows[0]["text"]), (QUESTION, "In 1066.", [TEXT]), (QUESTION, None, TEXT)
    )
    fields = "score", "reason", "evidence", "claims", "abstains", "unchecked"
    assert [
        [getattr(each, field) for field in fields] for each in validator.validate_many(rows)
    ] == [[row[field] for field in fields] for row in verdicts(path)]


def test_rows_are_read_only_as_far_as_they_are_needed(validator):
    endless = ({"question": QUESTION, "answer": ANSWER, "text": TEXT} for _ in count())
    assert [each.label for each in islice(validator.validate_many(endless), 2)] == ["VALIDATED"] * 2


@pytest.mark.parametrize(
    "answers",
    [
        {"Paris": TEXT, 1898: TEXT},
        [{"answer": "Paris", "text": TEXT}, {"answer": ANSWER, "text": [TEXT]}],
    ],
)
def test_select_takes_mappings_for_what_they_hold(validator, answers):
    assert [each.label for each in validator.select(QUESTION, answers)] == ["REJECTED", "SELECTED"]


@pytest.mark.parametrize(
    "call",
    [
        lambda v: v.validate(QUESTION, [ANSWER], TEXT),
        lambda v: v.validate(QUESTION, ANSWER, b"text"),
        lambda v: v.select(QUESTION, "ab"),
        lambda v: v.select(QUESTION, ["ab"]),
        lambda v: v.select(QUESTION, [CURIE]),
        lambda v: v.validate_many({"question": QUESTION}),
        lambda v: list(v.validate_many([CURIE])),
        lambda v: v.from_rules(None),
        lambda v: v.from_rules("en", threshold="high"),
    ],
)
def test_a_wrong_argument_is_our_error_and_a_type_error(validator, call):
    with pytest.raises(AveError) as raised:
        call(validator)
    assert isinstance(raised.value, TypeError)


def test_it_works_inside_an_event_loop(validator):
    async def ask():
        return Validator.from_rules("en").validate(*CURIE)

    assert asyncio.run(ask()) == validator.validate(*CURIE)


def test_it_pickles_with_its_options_and_is_unpickled_in_another_folder(tmp_path, monkeypatch):
    strict = Validator.from_rules(write("mine/r.yaml", "extends: en"), threshold=1)
    pickled = pickle.dumps(strict)
    monkeypatch.chdir(tmp_path / "mine")
    assert pickle.loads(pickled).validate(*CURIE) == strict.validate(*CURIE)
    assert strict.validate(*CURIE).label == "REJECTED"
