"""A workspace gives what a fresh run gives, and redoes only what an edit can touch."""

import json
import random
import re
from itertools import pairwise

import pytest
import yaml
from support import ROOT, ave, corpus, write

from ave.corpus.records import Pair
from ave.engine.assembly import Engine
from ave.engine.judge import Judge
from ave.engine.options import Options
from ave.engine.workspace import Cancelled, Workspace

PAIRS = [
    Pair("Who amused Tom?", "Anna", "Anna tickled Tom."),
    Pair("Who owns the mill?", "Anna", "Anna nabbed the mill in May."),
    Pair("Who cheered Tom?", "Anna", "Anna tickled Tom."),
    Pair("When did the ferry sink?", "1994", "The ferry foundered in 1994."),
    Pair("Who gave up the post?", "Bo", "Bo relinquished the post."),
    Pair("Whence came the salt?", "Wieliczka", "The salt came from Wieliczka."),
    Pair("Which came first, the tug or the barge?", "the tug", "The tug came first."),
    Pair("Who bought 3 boats?", "Ida", "Ida bought three boats."),
    Pair("Did Bo win?", "Yes", "Bo won the race."),
    Pair("What did Bo do?", "Bo won. He then left.", "Bo won the race and left."),
    Pair("Who won?", "", "Bo won."),
]
VERBS = ["own", "cheer", "founder", "relinquish", "sink"]
MARKED = [("1994", "YES"), ("1995", "NO"), ("1996", "NO")]
CHECK = {"id": "mine", "when": {"text": "ferry"}, "then": -3}
EDITS = [
    {"inferences": [{"id": "a", "if": "X tickled Y", "then": "X amused Y"}]},
    {"inferences": [{"id": "b", "if": "X nabbed Y", "then": "X bought Y"}]},
    {"inferences": [{"id": "c", "if": "X amused Y", "then": "X cheered Y"}]},
    {"words": {"same": [["sink", "founder"]]}},
    {"words": {"same": [["nab", "buy"]]}},
    {"words": {"related": [["give up", "relinquish"]]}},
    {"words": {"opposite": [["amuse", "tickle"]]}},
    {"checks": [CHECK]},
    {"checks": [{"id": "other", "when": {"feature": "rouge_l.lemmas"}, "then": "accept"}]},
    {"patterns": [{"id": "p", "match": "whence came (.+)", "say": "{1} came from {answer}"}]},
    {"patterns": [{"id": "q", "match": "which came first", "say": "{answer} led"}]},
    {"patterns": [{"id": "r", "match": "who bought three (.+)", "say": "{answer} has {1}"}]},
    {"patterns": [{"id": "when", "enabled": False}]},
    {"syntactic": {"mu": 2}},
    {"syntactic": {"weights": "light.yaml"}},
    {"syntactic": {"drop": {"pos": "VERB"}}},
    {"proof": {"depth": 1}},
    {"methods": {"combined": {"threshold": 0.9}}},
    {"lexicon": {"tickled": {"lemma": "amuse"}}},
]


def judge_of(*edits):
    """Each edit is a file that extends the one before."""
    table = (ROOT / "weights" / "en.yaml").read_text(encoding="utf-8")
    write("light.yaml", table.replace("0.75", "0.2"))
    name = "en"
    for number, edit in enumerate(edits):
        name = str(write(f"{number}.yaml", yaml.safe_dump({"extends": name, **edit})))
    return Judge(Engine.load(name, Options(with_trees=True)))


def outcomes(judgements):
    return [each.outcome for each in judgements]


def random_edit(draw):
    """Of any kind, about any of the pairs' words."""
    words = sorted({word for pair in PAIRS for word in re.findall(r"[a-z]+", " ".join(pair[:3]))})
    one, other = draw.sample([*words, *VERBS * 4], 2)
    given, then = draw.sample(VERBS, 2)
    name, then_of_check = f"r{draw.random()}", draw.choice(["accept", "reject", -3, 2])
    edits = [
        {"inferences": [{"id": name, "if": f"X {given}ed Y", "then": f"X {then}ed Y"}]},
        {"words": {draw.choice(["same", "related", "opposite"]): [[one, other]]}},
        {
            "checks": [
                {"id": name, "when": {draw.choice(["text", "answer"]): one}, "then": then_of_check}
            ]
        },
        {"checks": [{"id": draw.choice(["proved", "another-verb"]), "then": then_of_check}]},
        {"patterns": [{"id": name, "match": f"(.*){one}(.*)", "say": f"{{answer}} {other} {{2}}"}]},
        {"syntactic": {"mu": 1 + draw.random()}},
        {"lexicon": {one: {"lemma": other}}},
    ]
    return draw.choice(edits)


def test_after_any_edits_the_results_are_those_of_a_fresh_run():
    draw, workspace, edits = random.Random(0), Workspace(), []
    seen = [outcomes(workspace.judge(judge_of(), PAIRS))]
    every = [*EDITS, *(random_edit(draw) for _ in range(12))]
    for edit in draw.sample(every, len(every)):
        edits = [*draw.sample(edits, min(len(edits), 2)), edit]
        judge = judge_of(*edits)
        seen.append(outcomes(workspace.judge(judge, PAIRS)))
        assert seen[-1] == outcomes(judge.judge(PAIRS)), edits
    assert sum(old != new for old, new in pairwise(seen)) > len(EDITS) / 2


@pytest.mark.parametrize(
    ("edit", "touched"),
    [(EDITS[0], [0]), (EDITS[3], [3]), (EDITS[7], [3]), (EDITS[9], [5]), ({"seed": 0}, [])],
)
def test_a_pair_that_an_edit_cannot_touch_is_left_alone(edit, touched):
    workspace = Workspace()
    before, after = (workspace.judge(judge_of(*each), PAIRS) for each in ([], [edit]))
    assert [place for place, old in enumerate(before) if old is not after[place]] == touched


def test_a_new_weight_proves_nothing_again(monkeypatch):
    workspace = Workspace()
    before = workspace.judge(judge_of(), PAIRS)
    monkeypatch.delattr("ave.alignment.proof.Assessor.proof")
    after = workspace.judge(judge_of({"syntactic": {"mu": 3}}), PAIRS)
    assert before[1].outcome.features["proof.grade"] != after[1].outcome.features["proof.grade"]


def test_a_run_can_be_cancelled():
    with pytest.raises(Cancelled):
        Workspace(is_cancelled=lambda: True).judge(judge_of(), PAIRS)


def test_worth_counts_the_labels_that_a_rule_makes_right_and_wrong():
    rules = """
        extends: paper
        method: combined
        checks:
          - {id: all, when: {answer: '.'}, then: 40}
          - {id: ferry, when: {text: ferry}, then: reject}
          - {id: idle, when: {text: zeppelin}, then: reject}
        words: {related: [[sink, ferry], [zeppelin, airship]]}
    """
    text = "The ferry sank in 1994."
    pairs = [("When did it sink?", year, text, label) for year, label in MARKED]
    arguments = corpus(*pairs), "--rules", write("r.yaml", rules), "--format", "json"
    rows = json.loads(ave("coverage", *arguments, "--worth").out)["worth"]
    rows = [row for row in rows if row["kind"] != "pattern"]
    assert (rows[-1]["turned"], rows[0]["id"], len(rows[0]["pairs"]["wrong"])) == (0, "ferry", 1)
    assert {row["id"]: (row["touched"], row["right"], row["wrong"]) for row in rows} == {
        "ferry": (3, 2, 1),
        "all": (3, 0, 0),
        "idle": (0, 0, 0),
        "sink, ferry": (3, 0, 0),
        "zeppelin, airship": (0, 0, 0),
    }
    assert "ferry" in ave("coverage", *arguments[:3], "--worth").out.partition("is worth")[2]
