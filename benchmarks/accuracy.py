"""The figures of docs/scores.md, from a folder of NAME.train.xml and NAME.dev.xml files.

python benchmarks/accuracy.py FOLDER paper|shipped|hypotheses|reasons
"""

import json
import random
import subprocess
import sys
from pathlib import Path
from typing import Any

from measuring import AVE

CORPORA = {"en": ["trec", "squad", "xquad-en"], **{c: [f"xquad-{c}"] for c in ("es", "de", "ro")}}
_SAMPLE = 100


def ave(*arguments: object) -> list[Any]:
    """The JSON that a command prints: one value, or one for each line."""
    command = [*AVE, *map(str, arguments)]
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout
    return list(map(json.loads, output.splitlines() if "jsonl" in command else [output]))


def evaluated(folder: Path, corpus: str, rules: object, *flags: object) -> Any:
    source = next(folder.glob(f"{corpus}.dev.*"))
    return ave("evaluate", source, "--rules", rules, "--format", "json", *flags)[0]


def english_verdicts(folder: Path) -> dict[str, list[Any]]:
    flags = "--rules", "en", "--format", "jsonl"
    return {name: ave("validate", folder / f"{name}.dev.xml", *flags) for name in CORPORA["en"]}


def show(*cells: object) -> None:
    print("|", *(f"{c:.3f} |" if isinstance(c, float) else f"{c} |" for c in cells), flush=True)


def figures(run: Any) -> list[float]:
    return [run[key] for key in ("precision", "recall", "f1", "qa_accuracy", "top1")]


def paper(folder: Path) -> None:
    for corpus in CORPORA["en"]:
        summary = evaluated(folder, corpus, "paper", "--all-runs")
        for name, run in {"baseline": summary["baseline"], **summary["runs"]}.items():
            show(corpus, name, *figures(run))


def shipped(folder: Path) -> None:
    english = [*CORPORA["en"], "nq", "everyday", "cited", "ragtruth", "plain"]
    english += ["boolq", "notices", "helpdesk", "untidy-en"]
    rest = {code: [f"xquad-{code}", f"untidy-{code}"] for code in ("es", "de", "ro")}
    for rules, corpora in ({"en": english} | rest).items():
        for corpus in corpora:
            run = evaluated(folder, corpus, rules)
            counts = run["judged_pairs"], run["baseline"]["f1"]
            others = (run[key] for key in ("macro_f1", "sure_share", "sure_accuracy"))
            show(rules, corpus, *counts, *figures(run), *others)


def hypotheses(folder: Path) -> None:
    rows = [row for each in english_verdicts(folder).values() for row in each]
    right = {(row["question"], row["answer"]): row for row in rows if row["gold"] == "VALIDATED"}
    # The first hundred were read while the patterns were written, so they are no fair test.
    drawn = random.Random(0).sample(list(right.values()), 2 * _SAMPLE)[_SAMPLE:]
    for number, row in enumerate(drawn, 1):
        print(f"{number}. {row['question']}\n   {row['hypothesis']}")


def reasons(folder: Path) -> None:
    judged = ave("validate", folder / "everyday.dev.jsonl", "--rules", "en", "--format", "jsonl")
    for number, row in enumerate(random.Random(5).sample(judged, _SAMPLE), 1):
        nearest = " ".join(each["text"] for each in row["evidence"][:1])
        print(f"{number}. {row['question']} {row['answer']}\n   {nearest}")
        print(f"   {row['label']}: {row['reason']}")


TABLES = [paper, shipped, hypotheses, reasons]

if __name__ == "__main__":
    chosen = [table for table in TABLES if [table.__name__] == sys.argv[2:]]
    if not chosen:
        sys.exit(__doc__)
    chosen[0](Path(sys.argv[1]))
