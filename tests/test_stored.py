"""Files of each released format, which are never edited, still give their verdicts."""

import json
from pathlib import Path

import pytest
from support import ave


@pytest.mark.parametrize("folder", sorted((Path(__file__).parent / "stored").iterdir()))
def test_stored_files_open_whole(folder):
    ran = ave("validate", "--rules", folder / "rules.yaml", "--format", "jsonl")
    stored = list(map(json.loads, (folder / "verdicts.jsonl").read_text().splitlines()))
    assert ran.err == ""
    assert [{key: row[key] for key in stored[0]} for row in ran.rows] == [
        row | {"score": pytest.approx(row["score"])} for row in stored
    ]
