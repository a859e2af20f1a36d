"""Files of each release, which are never edited, still open, act and are about as accurate."""

import json

import numpy as np
import pytest
import yaml
from support import CURIE, ROOT, ave, corpus, explained, verdicts, write

from ave.config.migration.tables import successors
from ave.engine.assembly import Engine
from ave.neural.adapters import Adapter

STORED = ROOT / "tests" / "stored"
EXTENDING = [
    pytest.param(path.parent / name, case, id=f"{path.parent.name}/{name}-{number}")
    for path in sorted(STORED.glob("*-extends/cases.yaml"))
    for name, cases in yaml.safe_load(path.read_text(encoding="utf-8")).items()
    for number, case in enumerate(cases, 1)
]


def lines_of(path):
    return list(map(json.loads, path.read_text(encoding="utf-8").splitlines()))


def right(rows, gold, label="label"):
    pairs = zip(rows, gold, strict=True)
    return sum((row[label] == "REJECTED") == (each == "REJECTED") for row, each in pairs)


@pytest.mark.parametrize("folder", sorted(STORED.glob("[0-9]")), ids=lambda path: path.name)
def test_stored_files_open_and_their_own_rules_act(folder):
    ran = ave("validate", "--rules", folder / "rules.yaml", "--format", "jsonl")
    stored = lines_of(folder / "verdicts.jsonl")
    gold = [row["gold"] for row in ran.rows]

    assert "note:" not in ran.err
    for key in stored[0].keys() & {"hypothesis", "rule"}:
        assert [row[key] for row in ran.rows] == [row[key] for row in stored]
    assert right(ran.rows, gold) >= right(stored, gold)
    assert len({row["score"] for row in ran.rows}) > 2


@pytest.mark.parametrize("path", sorted(STORED.glob("*-init/*.jsonl")), ids=lambda path: path.stem)
def test_a_full_copy_is_about_as_accurate(path):
    """A file is named for its rules. `label` is model-labelled, and `stored` is the release's."""
    rules = path.parent / "rules" / f"{path.stem}.yaml"
    ran, stored = ave("validate", path, "--rules", rules, "--format", "jsonl"), lines_of(path)
    gold = [row["label"] for row in stored]

    assert "note:" not in ran.err
    assert right(ran.rows, gold) >= right(stored, gold, "stored") - 0.05 * len(stored)


def test_a_stored_network_for_statements_still_decides_them_and_only_them():
    node = "{simple_matching.tokens: {cuts: [], if_right: [[1]], if_wrong: [[1]]}}"
    nothing = "trained_on: {corpora: [], settings: {}, features: []}"
    write(
        "m.yaml", f"{{method: statements, threshold: 0.5, prior: 0.01, {nothing}, nodes: {node}}}"
    )
    rules = write("r.yaml", "version: 3\nextends: en\nmethods: {statements: {model: m.yaml}}")
    pairs = corpus(CURIE, ("", "In 1898 Curie found radium.", CURIE[2]))
    assert [row["label"] for row in verdicts(pairs, rules)] == ["SELECTED", "REJECTED"]


@pytest.mark.parametrize("old", successors())
def test_a_feature_that_has_gone_has_a_successor_that_exists_or_none(old, catalogue):
    assert not catalogue.members(old)
    assert not successors()[old] or catalogue.members(successors()[old])


@pytest.fixture(scope="module")
def catalogue():
    return Engine.load("en").catalogue


def test_a_check_on_a_feature_that_has_gone_acts_on_its_successor():
    check = "{id: c, when: {feature: values.other_value}, then: accept}"
    rules = write("r.yaml", f"version: 3\nextends: en\nchecks: [{check}]")
    assert verdicts(corpus((CURIE[0], "1902", CURIE[2])), rules)[0]["label"] == "SELECTED"
    assert "different.value is read instead" in ave("check", rules).err


@pytest.mark.parametrize(("rules", "case"), EXTENDING)
def test_the_own_rules_of_a_file_that_extends_en_still_act(rules, case):
    known = explained(*case["pair"], rules, "--all-features")

    for key in case.keys() & {"label", "rule", "hypothesis"}:
        assert known[key] == case[key]
    assert case.get("reason", "") in known["reason"]
    for name, value in case.get("features", {}).items():
        assert bool(known["features"][successors().get(name, name)]) == bool(value)
    assert case.get("idle") not in [check["id"] for check in known.get("checks", ())]


@pytest.mark.parametrize("path", sorted(STORED.glob("verdicts/*")), ids=lambda path: path.name)
def test_stored_verdicts_read_back_as_their_corpus(path):
    flags = "--rules", "paper", "--method", "baseline", "--format", "jsonl"
    rows = ave("validate", path, *flags).rows
    filler = ["It rained. " * 3000] if path.suffix == ".xlsx" else []  # Too long for one cell.
    assert [(row["answer"], row["text"], row["gold"]) for row in rows] == [
        ("Zoë", [" Bo left.", "Zoë owns the mill.", *filler], "REJECTED"),
        ("007", "-3 is odd.", "VALIDATED"),
    ]


def test_a_stored_adapter_makes_its_changes():
    adapter = Adapter.read(STORED / "4" / "adapter.safetensors")
    [(name, change)] = adapter.changes({"dense.weight": np.zeros((3, 2))})
    assert (name, change.tolist(), adapter.taught) == ("dense.weight", [[0.5] * 2] * 3, {7})
