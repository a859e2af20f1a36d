"""Files of each release, which are never edited, still give their verdicts."""

import json

import pytest
import yaml
from support import ROOT, ave, explained

STORED = ROOT / "tests" / "stored"
EXTENDING = [
    pytest.param(path.parent / name, case, id=f"{path.parent.name}/{name}-{number}")
    for path in sorted(STORED.glob("*-extends/cases.yaml"))
    for name, cases in yaml.safe_load(path.read_text(encoding="utf-8")).items()
    for number, case in enumerate(cases, 1)
]


def lines_of(path):
    return list(map(json.loads, path.read_text(encoding="utf-8").splitlines()))


@pytest.mark.parametrize("folder", sorted(STORED.glob("[0-9]")), ids=lambda path: path.name)
def test_stored_files_open_whole(folder):
    ran = ave("validate", "--rules", folder / "rules.yaml", "--format", "jsonl")
    stored = lines_of(folder / "verdicts.jsonl")

    assert "note:" not in ran.err
    assert [{key: row[key] for key in stored[0]} for row in ran.rows] == [
        row | {"score": pytest.approx(row["score"])} for row in stored
    ]


@pytest.mark.parametrize("path", sorted(STORED.glob("*-init/*.jsonl")), ids=lambda path: path.stem)
def test_a_full_copy_keeps_98_percent_of_its_labels(path):
    """A file is named for its rules. `label` is model-labelled, and `stored` is the release's."""
    rules = path.parent / "rules" / f"{path.stem}.yaml"
    ran, stored = ave("validate", path, "--rules", rules, "--format", "jsonl"), lines_of(path)
    moved = [
        old for old, new in zip(stored, ran.rows, strict=True) if old["stored"] != new["label"]
    ]

    assert "note:" not in ran.err
    assert len(moved) <= 0.02 * len(stored), moved


@pytest.mark.parametrize(("rules", "case"), EXTENDING)
def test_the_own_rules_of_a_file_that_extends_en_still_act(rules, case):
    known = explained(*case["pair"], rules, "--all-features")

    for key in case.keys() & {"label", "rule", "hypothesis"}:
        assert known[key] == case[key]
    assert case.get("reason", "") in known["reason"]
    assert case.get("features", {}).items() <= known["features"].items()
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
