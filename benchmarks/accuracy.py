"""The figures of docs/scores.md, from a folder of NAME.train.xml and NAME.dev.xml files.

python benchmarks/accuracy.py FOLDER paper|shipped|folds|calibration|hypotheses|reasons|ablation
"""

import json
import random
import subprocess
import sys
from collections import defaultdict
from itertools import compress
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from typing import Any

from measuring import AVE

from ave.cli.setup import Setup
from ave.config.loading import load_rules
from ave.decision.model import Provenance
from ave.engine.inputs import CorpusFile, open_corpus
from ave.engine.provenance import trainable
from ave.evaluation.metrics import Mark, Tally
from ave.training.corpora import as_examples
from ave.training.models import training_rows
from ave.training.network import scores_of, spelled_out, train_network

CORPORA = {"en": ["trec", "squad", "xquad-en"], **{c: [f"xquad-{c}"] for c in ("es", "de", "ro")}}
_SAMPLE = 100
_SCORE_BANDS = 5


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
    for rules, corpora in (CORPORA | {"en": english}).items():
        for corpus in corpora:
            run = evaluated(folder, corpus, rules)
            counts = run["judged_pairs"], run["baseline"]["f1"]
            others = (run[key] for key in ("macro_f1", "sure_share", "sure_accuracy"))
            show(rules, corpus, *counts, *figures(run), *others)


def folds(folder: Path) -> None:
    """Each fifth of the training pairs, scored by a network built wholly from the rest."""
    engine = Setup().engine("en")
    sources = (CorpusFile(str(folder / f"{name}.train.xml")) for name in CORPORA["en"])
    corpora = [open_corpus(source, [engine]) for source in sources]
    rows = [row for row in training_rows(engine, corpora, "combined") if not row.is_statement]
    settings = spelled_out(engine.rules.classifier, engine.catalogue)
    examples = as_examples(engine, rows, trainable(engine, "combined"))
    marks: list[dict[str, list[Mark]]] = [defaultdict(list) for _ in corpora]
    nothing = Provenance(corpora=(), settings={}, features=())
    for test in examples.held_out():
        model = train_network(examples.where(~test), settings, "combined", nothing)
        scores = scores_of(model, examples.where(test))
        for (number, pair, *_), score in zip(compress(rows, test), scores, strict=True):
            label = "VALIDATED" if score >= model.threshold else "REJECTED"
            marks[number][pair.question_id].append(Mark(pair.gold, label, float(score)))
    for corpus, questions in zip(CORPORA["en"], marks, strict=True):
        tally = Tally(questions.values())
        baseline = tally.baseline_scores(len(questions))["f1"]
        show(corpus, tally.judged, baseline, tally.counts.f1, tally.top_one)


def calibration(folder: Path) -> None:
    for corpus, rows in english_verdicts(folder).items():
        bands: list[list[bool]] = [[] for _ in range(_SCORE_BANDS)]
        for row in rows:
            if row["gold"] in ("VALIDATED", "REJECTED"):
                band = min(int(row["score"] * _SCORE_BANDS), _SCORE_BANDS - 1)
                bands[band].append(row["gold"] == "VALIDATED")
        show(corpus, *(f"{mean(band):.0%} of {len(band)}" if band else "–" for band in bands))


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


def ablation(folder: Path) -> None:
    rules, off = load_rules("en").settings, {"enabled": False}
    edits: dict[str, Any] = {
        "nothing": {},
        "the lexical module": {
            "lexical": {"measures": dict.fromkeys(rules.lexical.measures.enabled(), off)}
        },
        "the syntactic module": {"syntactic": off},
        "the semantic module": {
            "semantic": {"measures": dict.fromkeys(rules.semantic.measures, off)}
        },
        **{
            f"`{name}`": {"semantic": {"measures": {name: off}}} for name in rules.semantic.measures
        },
        "the proof": {"proof": off},
        "the thesaurus": {"words": {"thesaurus": None}},
        "the patterns": {"patterns": [{"id": each.id, **off} for each in rules.patterns]},
        "dependencies between features": {"classifier": {"structure": "naive"}},
        "selection and joint fitting": {
            "classifier": {"structure": "naive", "select": False, "tables": "counted"}
        },
    }
    training = [folder / f"{corpus}.train.xml" for corpus in CORPORA["en"]]
    with TemporaryDirectory() as scratch:
        edited, model = Path(scratch, "rules.yaml"), Path(scratch, "model.yaml")
        for name, edit in edits.items():
            edited.write_text(json.dumps({"extends": "en", **edit}), encoding="utf-8")
            subprocess.run([*AVE, "train", *training, "--rules", edited, "-o", model], check=True)
            runs = [evaluated(folder, corpus, edited, "--model", model) for corpus in CORPORA["en"]]
            scores = [run["f1"] for run in runs]
            show(name, *scores, mean(scores), mean(run["top1"] for run in runs))


TABLES = [paper, shipped, folds, calibration, hypotheses, reasons, ablation]

if __name__ == "__main__":
    chosen = [table for table in TABLES if [table.__name__] == sys.argv[2:]]
    if not chosen:
        sys.exit(__doc__)
    chosen[0](Path(sys.argv[1]))
