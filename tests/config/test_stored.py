"""Files of each released format, which are never edited, still give their verdicts."""

import json
from pathlib import Path

import pytest
from support import ave

STORED = Path(__file__).parent / "stored"


@pytest.mark.parametrize("folder", sorted(STORED.glob("[0-9]*")))
def test_stored_files_open_whole(folder):
    ran = ave("validate", "--rules", folder / "rules.yaml", "--format", "jsonl")
    stored = list(map(json.loads, (folder / "verdicts.jsonl").read_text().splitlines()))
    assert "note:" not in ran.err
    assert [{key: row[key] for key in stored[0]} for row in ran.rows] == [
        row | {"score": pytest.approx(row["score"])} for row in stored
    ]


@pytest.mark.parametrize("path", sorted(STORED.glob("verdicts/*")), ids=lambda path: path.name)
def test_stored_verdicts_read_back_as_their_corpus(path):
    flags = "--rules", "paper", "--method", "baseline", "--format", "jsonl"
    rows = ave("validate", path, *flags).rows
    filler = ["It rained. " * 3000] if path.suffix == ".xlsx" else []  # Too long for one cell.
    assert [(row["answer"], row["text"], row["gold"]) for row in rows] == [
        ("Zoë", [" Bo left.", "Zoë owns the mill.", *filler], "REJECTED"),
        ("007", "-3 is odd.", "VALIDATED"),
    ]
