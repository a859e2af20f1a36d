"""The figures for sentences, passages, yes or no, and adapting, in docs/scores.md.

python benchmarks/replies.py FOLDER statements|replies|yes_or_no|sentences|wrapped|adapting [RULES]
"""

import json
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from typing import Any

from accuracy import CORPORA, ave, show
from measuring import AVE, write_lines


def rows_of(path: Path) -> list[Any]:
    return list(map(json.loads, path.read_text(encoding="utf-8").splitlines()))


def verdicts(path: Path, rules: str) -> list[Any]:
    return ave("validate", path, "--rules", rules, "--format", "jsonl")


def statements(folder: Path, rules: str) -> None:
    run = ave("evaluate", folder / "cited.dev.jsonl", "--rules", rules, "--format", "json")[0]
    show("cited", run["judged_pairs"], run["precision"], run["recall"], run["macro_f1"])


def replies(folder: Path, rules: str) -> None:
    """Macro-F, the faithful replies accepted, the area under the ROC curve, the unfaithful ones
    whose weakest claim overlaps a marked span, and the replies judged per second, uncached."""
    path, begun = folder / "ragtruth.dev.jsonl", time.perf_counter()
    run = ave("validate", path, "--rules", rules, "--format", "jsonl", "--no-cache")
    speed = len(run) / (time.perf_counter() - begun)
    right, wrong = ([row for row in run if row["gold"] == it] for it in ("VALIDATED", "REJECTED"))
    kept, let_in = (sum(row["label"] != "REJECTED" for row in rows) for rows in (right, wrong))
    hits, errors = (kept, len(wrong) - let_in), len(right) - kept + let_in
    gaps = [one["score"] - other["score"] for one in right for other in wrong]
    found = []
    for row, verdict in zip(rows_of(path), run, strict=True):
        if spans := row["gold_spans"]:
            weakest = sorted(verdict["claims"], key=lambda each: each["score"])[:1]
            found += [
                any(s["start"] < c["end"] and c["start"] < s["end"] for s in spans for c in weakest)
            ]
    macro_f = mean(2 * each / (2 * each + errors) for each in hits)
    area = mean((gap > 0) + (gap == 0) / 2 for gap in gaps)
    show(
        "ragtruth", macro_f, f"{kept} of {len(right)}", area, f"{sum(found)} of {len(found)}", speed
    )


def yes_or_no(folder: Path, rules: str) -> None:
    """The precision of the accepted answers, and the share of questions that have one."""
    rows = verdicts(folder / "boolq.dev.jsonl", rules)
    questions = len({row["question_id"] for row in rows})
    for answers in (("yes",), ("no",), ("yes", "no")):
        kept = [row for row in rows if row["label"] != "REJECTED" and row["answer"] in answers]
        right = sum(row["gold"] == "VALIDATED" for row in kept)
        show(" or ".join(answers), f"{right} of {len(kept)}", len(kept) / questions)


def sentences(folder: Path, rules: str) -> None:
    """How often the middle of a right answer's first sentence is in the one that people marked."""
    path, hits = folder / "nq.dev.jsonl", []
    for row, verdict in zip(rows_of(path), verdicts(path, rules), strict=True):
        if marked := row.get("gold_sentence"):
            start = row["text"].index(marked)
            middles = [(each["start"] + each["end"]) / 2 for each in verdict["evidence"][:1]]
            hits.append(any(start <= middle <= start + len(marked) for middle in middles))
    show("nq", f"{sum(hits)} of {len(hits)}", mean(map(float, hits)))


def wrapped(folder: Path, rules: str) -> None:
    """Short answers, and the same answers given as their hypotheses: F, and equal labels."""
    bare = verdicts(folder / "xquad-en.dev.xml", rules)
    rows = ({**row, "answer": row["hypothesis"], "label": row["gold"]} for row in bare)
    fields = "question_id", "question", "answer", "text", "label"
    with TemporaryDirectory() as scratch:
        path = write_lines(Path(scratch, "c.jsonl"), ({k: row[k] for k in fields} for row in rows))
        long = verdicts(path, rules)
    for name, run in (("phrases", bare), ("sentences", long)):
        kept = [row["gold"] == "VALIDATED" for row in run if row["label"] != "REJECTED"]
        right = sum(row["gold"] == "VALIDATED" for row in run)
        same = (
            (a["label"] == "REJECTED") == (b["label"] == "REJECTED")
            for a, b in zip(run, bare, strict=True)
        )
        show(name, 2 * sum(kept) / (len(kept) + right), mean(map(float, same)))


def adapting(folder: Path, rules: str) -> None:
    """The shipped network has seen nq, so one is first trained without it."""
    with TemporaryDirectory() as scratch:
        edited, others = Path(scratch, "rules.yaml"), Path(scratch, "others.yaml")
        settings = {"extends": rules, "methods": {"combined": {"model": others.name}}}
        edited.write_text(json.dumps(settings), encoding="utf-8")
        nq = folder / "nq.train.jsonl"
        trainings: dict[str, list[Any]] = {
            "others": [folder / f"{name}.train.xml" for name in CORPORA["en"]],
            "afresh": [nq],
            "adapted": [nq, "--adapt"],
        }
        for name, arguments in trainings.items():
            model = Path(scratch, f"{name}.yaml")
            subprocess.run([*AVE, "train", *arguments, "--rules", edited, "-o", model], check=True)
            flags = "--rules", edited, "--model", model, "--format", "json"
            tests = folder / "nq.dev.jsonl", folder / "xquad-en.dev.xml"
            show(name, *(ave("evaluate", each, *flags)[0]["f1"] for each in tests))


TABLES: list[Callable[[Path, str], None]] = [
    statements,
    replies,
    yes_or_no,
    sentences,
    wrapped,
    adapting,
]

if __name__ == "__main__":
    chosen = [table for table in TABLES if [table.__name__] == sys.argv[2:3]]
    if not chosen:
        sys.exit(__doc__)
    chosen[0](Path(sys.argv[1]), [*sys.argv[3:], "en"][0])
