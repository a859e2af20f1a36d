import resource

import pytest
from support import CURIE, ave, ave_process, corpus, write

PAIR = "<q><q_str>Who?</q_str><a><a_str>Al</a_str><t_str>{}</t_str></a></q>"
SLOW = """extends: paper
limits: {regex_seconds: 0.05}
patterns: [{id: slow, match: '(?:(a|aa)+)+\\1b', say: '{answer}'}]
"""


def capped(*arguments, gigabytes=1, seconds=30):
    """Under a cap on memory and on processor time."""

    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (gigabytes << 30, gigabytes << 30))
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))

    return ave_process("validate", *arguments, preexec_fn=cap)


def refusal(*arguments):
    ran = capped(*arguments)
    assert (ran.status, ran.out) == (2, "")
    return ran.err


@pytest.mark.parametrize("part", ["question", "answer", "text"])
def test_an_oversized_pair_is_refused_by_name(part):
    pair = dict(zip(["question", "answer", "text"], CURIE, strict=True)) | {part: "word " * 500_000}
    message = refusal(corpus(CURIE, tuple(pair.values())), "--rules", "en")
    assert ("corpus.jsonl:2" in message, f"limits.{part}" in message) == (True, True)


def test_a_pair_that_repeats_itself_up_to_the_limits_is_judged():
    rows = ([(piece * n)[:n] for n in (1000, 2000, 20_000)] for piece in ("dog of ", "("))
    ran = capped(corpus(*rows), "--rules", "en", "--format", "jsonl", gigabytes=2, seconds=90)
    assert (ran.status, len(ran.rows)) == (0, 2)


def test_keep_going_rejects_the_oversized_pair_and_judges_the_rest():
    path = corpus((*CURIE[:2], "word " * 250_000), CURIE)
    ran = ave("validate", path, "--rules", "en", "--keep-going", "--format", "jsonl")
    assert [row["label"] for row in ran.rows] == ["REJECTED", "SELECTED"]
    assert ("limits.text" in ran.rows[0]["reason"], "corpus.jsonl:1" in ran.err) == (True, True)


def test_a_regex_that_runs_away_is_stopped_and_named():
    message = refusal(corpus(("a" * 80 + "cb", "x", "t")), "--rules", write("r.yaml", SLOW))
    assert ('pattern "slow"' in message, "aaaaaaaa" in message) == (True, True)


def test_yaml_aliases_cannot_explode():
    lines = ["a0: &a0 [x, x]", *(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]" for n in range(1, 35))]
    assert "limits.yaml_nodes" in refusal("--rules", write("r.yaml", "\n".join(lines)))


@pytest.mark.parametrize("depth", [50, 100_000])
def test_yaml_cannot_nest_without_end(depth):
    rules = write("r.yaml", "a: " + "[" * depth + "]" * depth)
    assert "limits.yaml_depth" in refusal("--rules", rules)


def test_terms_cannot_explode():
    terms = ["  t0: x", *(f"  t{n}: '@t{n - 1}@t{n - 1}'" for n in range(1, 60))]
    rules = write("r.yaml", "extends: paper\nterms:\n" + "\n".join(terms))
    assert "too large once expanded" in refusal("--rules", rules)


def test_xml_entities_cannot_explode():
    entities = "".join(f'<!ENTITY e{n} "{f"&e{n - 1};" * 10}">' for n in range(1, 12))
    path = write("c.xml", f'<!DOCTYPE x [<!ENTITY e0 "ha">{entities}]>' + PAIR.format("&e11;"))
    assert "limits.xml_entity_characters" in refusal(path, "--rules", "paper")


def test_an_external_entity_is_never_read():
    secret = write("secret.txt", "sesame").resolve()
    path = write("c.xml", f'<!DOCTYPE x [<!ENTITY s SYSTEM "{secret}">]>' + PAIR.format("&s;"))
    message = refusal(path, "--rules", "paper")
    assert ("never read" in message, "sesame" in message) == (True, False)
