"""Other tools' files: nested fields, passages as objects, and answers to no question."""

import json
from types import SimpleNamespace

import pytest
from support import ave, write

from ave import Validator

BASELINE = "--rules", "paper", "--method", "baseline"
ASKED, PASSAGES = "Who owns the mill?", ["It rained.", "Al owns the mill."]
CASE = {"input": ASKED, "actualOutput": "Al", "retrievalContext": PASSAGES}
RESULT = {"response": {"output": "Al"}, "vars": {"query": ASKED, "context": PASSAGES}}
OF_RESULT = "question=vars.query answer=response.output text=vars.context"
OBJECTS = [{"page_content": PASSAGES[0], "metadata": {"page": 3}}, {"content": PASSAGES[1]}]


def judged(path, columns=""):
    flags = [part for each in columns.split() for part in ("--column", each)]
    return ave("validate", path, *BASELINE, "--format", "jsonl", *flags)


@pytest.mark.parametrize(
    ("content", "columns"),
    [
        ({"testCases": [CASE], "metricsScores": [{"metric": "m"}]}, ""),
        ({"testRunData": {"testCases": [CASE]}}, ""),
        (RESULT, OF_RESULT),
        (
            {"results": {"results": [RESULT]}, "config": {"tests": [{"vars": RESULT["vars"]}]}},
            OF_RESULT,
        ),
        (
            {"inputs": {"q": ASKED}, "outputs": {"answer": "Al", "context": OBJECTS}},
            "question=inputs.q answer=outputs.answer text=outputs.context",
        ),
        (
            {"turns": [{"say": ASKED}, {"say": "Al"}], "hits": [{"body": p} for p in PASSAGES]},
            "question=turns.0.say answer=turns.1.say text=hits.body",
        ),
        (CASE | {"a.b": "Al", "a": {"b": "Bo"}}, "answer=a.b"),
        (CASE | {"span": {"out.value": "Al"}}, "answer=span.out.value"),
    ],
)
def test_an_export_gives_its_pair(content, columns):
    [row] = judged(write("c.json", json.dumps(content, indent=1)), columns).rows
    assert (row["question"], row["answer"], row["text"]) == (ASKED, "Al", PASSAGES)


@pytest.mark.parametrize(
    ("content", "columns", "message"),
    [
        (RESULT, OF_RESULT.replace("query", "qeury"), 'c.json:1: there is no field "vars.qeury"'),
        (RESULT, "text=vars.context", "a path to it: --column answer=NAME.INNER"),
        ({"testCases": [CASE, {"input": ASKED}]}, "", "(testCases, item 2)"),
        (CASE | {"text": [{"body": "Al won."}]}, "", "put it under page_content"),
    ],
)
def test_a_field_that_is_not_found_is_named(content, columns, message):
    ran = judged(write("c.json", json.dumps(content)), columns)
    assert (ran.status, message in ran.err) == (2, True), ran.err


@pytest.mark.parametrize("cell", [json.dumps(OBJECTS), repr(OBJECTS)])
def test_a_cell_may_hold_passages_as_objects(cell):
    [row] = judged(write("c.tsv", f"question\tanswer\ttext\n{ASKED}\tAl\t{cell}")).rows
    assert row["text"] == PASSAGES


def test_a_cell_of_other_records_stays_text():
    cell = '[{"mill": "North", "owner": "Al"}]'
    [row] = judged(write("c.tsv", f"question\tanswer\ttext\n{ASKED}\tAl\t{cell}")).rows
    assert row["text"] == cell


@pytest.mark.parametrize(
    "content",
    [
        "answer,text\nAl won.,Al won.\nBo won.,Bo won.\n",
        "question,answer,text\n,Al won.,Al won.\n,Bo won.,Bo won.\n",
        '\n{"answer": "Al won.", "text": "Al won."}\n{"answer": "Bo won.", "text": "Bo won."}',
    ],
)
def test_answers_to_no_question_do_not_compete_and_get_one_note(content):
    ran = judged(write("c", content))
    assert [(row["question_id"], row["label"]) for row in ran.rows] == [
        ("1", "SELECTED"),
        ("2", "SELECTED"),
    ]
    assert (ran.err.count("no question"), "c:2: there is no question" in ran.err) == (1, True)


def test_python_takes_a_librarys_passages_and_needs_no_question():
    validator = Validator.from_rules("en")
    passages = [OBJECTS[0], SimpleNamespace(page_content=PASSAGES[1])]
    right = validator.validate(answer="Al owns the mill.", text=passages)
    [wrong] = validator.validate_many([{"answer": "Bo owns the mill.", "text": passages}])
    assert (right.accepted, wrong.accepted, right.evidence[0]["passage"]) == (True, False, 1)
    with pytest.raises(TypeError, match="needs an answer and a text"):
        validator.validate("Al owns the mill.", passages)
