"""How often each outcome of the proof is right, and what the weight table adds: docs/scores.md.

python benchmarks/proofs.py FOLDER outcomes|weights
"""

import json
import sys
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from accuracy import CORPORA, evaluated, show

from ave.corpus.records import VALIDATED
from ave.decision.checks import Checks
from ave.engine.assembly import Engine
from ave.engine.batches import batches
from ave.engine.inputs import CorpusFile, open_corpus

# Whether an answer with that outcome should be right.
_OUTCOMES = {"proof.proved": True, "proof.contradicted": False, "proof.unsupported": False}
_FUNCTION_WORDS = {"pos": ["DET", "ADP", "AUX", "CCONJ", "SCONJ", "PART", "PRON"]}


def outcomes(folder: Path) -> None:
    """Of an answer with several claims, all must be proved; one is enough for the others."""
    engine = Engine.load("en")
    examiner = engine.examiner(_OUTCOMES, Checks((), engine.catalogue))
    table: dict[str, list[tuple[set[str], bool]]] = defaultdict(list)
    for name in [*CORPORA["en"], "nq"]:
        corpus = open_corpus(CorpusFile(str(next(folder.glob(f"{name}.dev.*")))), [engine])
        for batch in batches(pair for pair in corpus if pair.is_judged):
            for pair, answer in zip(batch, examiner.examine(batch), strict=True):
                claims = [{n: e.value for n, e in c.features.items()} for c in answer.claims]
                held = {
                    outcome
                    for outcome, is_for in _OUTCOMES.items()
                    if claims and (all if is_for else any)(c.get(outcome) for c in claims)
                }
                table[name].append((held, pair.gold == VALIDATED))
    table["all"] = [row for rows in table.values() for row in rows]
    for name, rows in table.items():
        cells = []
        for outcome, is_for in _OUTCOMES.items():
            marks = [is_right == is_for for held, is_right in rows if outcome in held]
            cells.append(f"{sum(marks)} of {len(marks)}")
        show(name, len(rows), *cells, f"{mean(bool(held) for held, _ in rows):.0%}")


def weights(folder: Path) -> None:
    """The shipped network, under a table that weighs function words alone."""
    with TemporaryDirectory() as scratch:
        table = Path(scratch, "weights.yaml")
        categories = {"function words": {"weight": 1, "words": _FUNCTION_WORDS}}
        senseless = {"categories": categories, "other_relations": 1}
        table.write_text(json.dumps(senseless), encoding="utf-8")
        for name, flags in (("shipped", ()), ("function words", ("--weights", table))):
            show(name, evaluated(folder, "xquad-en", "en", *flags)["f1"])


if __name__ == "__main__":
    tables: list[Callable[[Path], None]] = [outcomes, weights]
    chosen = [table for table in tables if [table.__name__] == sys.argv[2:]]
    if not chosen:
        sys.exit(__doc__)
    chosen[0](Path(sys.argv[1]))
