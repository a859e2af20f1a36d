"""`validate` in CI and in a pipe, and `evaluate --by`."""

import json
import subprocess

import pytest
from lxml import etree
from support import AVE, ave, corpus, write

ASKED, TEXT = "Who owns the mill?", "Al owns the mill."
REFUSAL = "I don't know."


def answers(*said):
    return corpus(*((ASKED, each, TEXT) for each in said))


def gate(path, *flags):
    return ave("validate", path, "--rules", "en", "--fail-under", *flags)


def lines(*rows):
    return write("rows.jsonl", "".join(json.dumps(row) + "\n" for row in rows))


@pytest.mark.parametrize("flags", [(), ("--allow-refusals", 1), ("--per", "question")])
def test_a_bot_that_always_declines_fails(flags):
    assert gate(answers(REFUSAL, REFUSAL), 0.5, *flags).status == 1


def test_with_nothing_to_count_even_the_lowest_gate_fails():
    ran = gate(answers(REFUSAL), 0, "--allow-refusals", 1)
    assert (ran.status, "nothing to count" in ran.err) == (1, True)


@pytest.mark.parametrize(("allowed", "count"), [(0, "2 of 4"), (0.25, "2 of 3"), (0.5, "2 of 2")])
def test_refusals_are_misses_beyond_the_share_allowed(allowed, count):
    ran = gate(answers("Al", "Al", REFUSAL, REFUSAL), 0.9, "--allow-refusals", allowed)
    assert (ran.status, count in ran.err) == (int(allowed < 0.5), True)


def test_questions_are_counted_only_where_they_have_ids():
    said = "Al", "Bo", "Cy", "Di"
    ran = gate(answers(*said), 0.9)
    assert (ran.status, "Accepted answers: 1 of 4" in ran.err) == (1, True)
    rows = ({"question_id": "q", "question": ASKED, "answer": e, "text": TEXT} for e in said)
    assert gate(lines(*rows), 0.9).status == 0


def test_junit_has_a_case_for_each_answer_and_the_failed_claims_as_its_message():
    path = answers("Al", "Al owns the mill. It has 7 wheels <b>\x01]]>.", REFUSAL)
    assert ave("validate", path, "--rules", "en", "-o", "Out.JUnit.xml").status == 0
    suite = etree.parse("Out.JUnit.xml").find("testsuite")
    assert (suite.get("tests"), suite.get("failures"), len(suite)) == ("3", "2", 3)
    wrong, refused = (each.get("message") for each in suite.iter("failure"))
    assert ("7 wheels" in wrong, "Al owns" in wrong, "abstains" in refused) == (True, False, True)


def test_scores_are_broken_down_by_a_column():
    told = [("a", "Al", "yes"), ("a", "Bo", "no"), ("b", "Bo", "yes"), (None, "Al", "yes")]
    path = lines(
        *({"question": ASKED, "answer": a, "text": TEXT, "label": g, "shop": s} for s, a, g in told)
    )
    flags = "evaluate", path, "--rules", "en", "--by"
    groups = ave(*flags, "shop", "--format", "json").json["by"]["shop"]
    found = [(each["value"], each["pairs"], each["recall"]) for each in groups]
    assert found == [("", 1, 1), ("a", 2, 1), ("b", 1, 0)]
    assert "By shop" in ave(*flags, "shop").out
    assert 'did you mean "shop"' in ave(*flags, "shopp").err


def test_a_stream_answers_each_line_before_the_next_is_written():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [*AVE, "validate", "-", "--stream", "--rules", "en"]
    with subprocess.Popen(command, text=True, **pipes) as process:

        def asked(line):
            print(line, file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        row = {"question": ASKED, "answer": "Al", "text": TEXT}
        assert asked(json.dumps(row))["label"] == "VALIDATED"
        assert "standard input:2" in asked('{"question": "cut')["error"]
        assert '"text"' in asked('{"answer": "Al"}')["error"]
        assert "limits.answer" in asked(json.dumps(row | {"answer": "a" * 20_000}))["error"]
        assert asked("\n" + json.dumps(row | {"answer": "Bo"}))["label"] == "REJECTED"
        assert "could not be judged: 3" in process.communicate()[1]
    assert process.returncode == 2
