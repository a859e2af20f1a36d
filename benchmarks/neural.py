"""Each bundled file with a judge, beside that judge alone: the neural figures of docs/scores.md.

python benchmarks/neural.py FOLDER scores|speed RULES [CORPUS...]

The judges' results are cached, so only the first run of `scores` is long.
"""

import json
import os
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Before numpy is imported.

from accuracy import show
from measuring import real_pairs

from ave.cli.setup import Setup
from ave.corpus.records import REJECTED, VALIDATED, Pair
from ave.decision.model import ENTAILED
from ave.engine.answers import Answer
from ave.engine.batches import batches
from ave.engine.judge import Judge
from ave.engine.results import Outcome
from ave.evaluation.metrics import Mark, Tally

ENGLISH = ["everyday", "untidy-en", "notices", "helpdesk", "plain", "trec", "squad", "xquad-en"]
ENGLISH += ["nq", "boolq", "cited", "ragtruth"]
_TIMED, _WARMING = 150, 10


def pairs_of(folder: Path, corpus: str) -> list[Pair]:
    return [p for p in real_pairs([str(next(folder.glob(f"{corpus}.dev.*")))]) if p.is_judged]


def judged(judge: Judge, pairs: Sequence[Pair]) -> Iterator[tuple[Outcome, float]]:
    """The whole decision, and the score of the judge alone."""
    for batch in batches(pairs):
        for answer in judge.examiner.examine(batch):
            yield judge.judgement(answer).outcome, alone(answer)


def alone(answer: Answer) -> float:
    """No check, network or join: the weakest claim counts."""
    return min((each.features[ENTAILED].value for each in answer.claims), default=0.0)


def scores(folder: Path, rules: str, corpora: Sequence[str]) -> None:
    names = "F", "macro-F", "AUC", "macro-F alone", "AUC alone", "sure", "right when sure"
    show("dev file", "pairs", *names)
    judge = Judge(Setup().engine(rules))
    for corpus in corpora:
        whole, own, pairs, sure = Tally(), Tally(), pairs_of(folder, corpus), []
        for pair, (outcome, score) in zip(pairs, judged(judge, pairs), strict=True):
            label = VALIDATED if outcome.is_supported else REJECTED
            whole.add([Mark(pair.gold, label, outcome.score)])
            own.add([Mark(pair.gold, VALIDATED if score >= 0.5 else REJECTED, score)])
            sure += [label == pair.gold] * outcome.sure
        figures = whole.counts.f1, whole.macro_f1, whole.auc, own.macro_f1, own.auc
        right = f"{sum(sure) / len(sure):.0%}" if sure else ""
        show(corpus, len(pairs), *figures, f"{len(sure) / len(pairs):.0%}", right)


def speed(folder: Path, rules: str, corpora: Sequence[str]) -> None:
    """On one thread, with nothing cached, by the processor's time once everything is loaded."""
    with TemporaryDirectory() as scratch:
        path = Path(scratch, "rules.yaml")
        own = {"extends": rules, "neural": {"threads": 1, "device": "cpu"}}
        path.write_text(json.dumps(own), encoding="utf-8")
        judge = Judge(Setup().engine(str(path), cache=False))
    show("dev file", "pairs a second")
    for corpus in corpora:
        pairs = pairs_of(folder, corpus)
        count = _TIMED if max(len(pair.answer) for pair in pairs) < 1000 else 3 * _WARMING
        judge.judge(pairs[:_WARMING])
        started = time.process_time()
        timed = judge.judge(pairs[_WARMING : _WARMING + count])
        show(corpus, f"{len(timed) / (time.process_time() - started):.1f}")


PARTS = {part.__name__: part for part in (scores, speed)}

if __name__ == "__main__":
    if len(sys.argv) < 4 or sys.argv[2] not in PARTS:
        sys.exit(__doc__)
    PARTS[sys.argv[2]](Path(sys.argv[1]), sys.argv[3], sys.argv[4:] or ENGLISH)
