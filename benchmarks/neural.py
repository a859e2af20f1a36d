"""Rules, rules with models, and each model alone: the neural figures of docs/scores.md.

python benchmarks/neural.py FOLDER [side_by_side|against_float32|languages]...

With no part named, all are run. The models' results are cached, so only the first run is long.
"""

import json
import os
import random
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from typing import Any

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Before numpy is imported.
os.environ["OMP_NUM_THREADS"] = "1"

from accuracy import evaluated, show
from measuring import AVE, real_pairs, write_lines

from ave.claims.records import Form
from ave.cli.setup import Setup
from ave.corpus.records import REJECTED, VALIDATED, Pair
from ave.decision.checks import Checks
from ave.engine.assembly import Engine
from ave.engine.batches import batches
from ave.engine.examining import Examined, Examiner
from ave.engine.inputs import CorpusFile, open_corpus
from ave.engine.judge import Judge
from ave.evaluation.metrics import Mark, Tally

Scorer = Callable[[Sequence[Pair]], list[Mark]]
ENGLISH = ["trec", "squad", "xquad-en"]
ALONE = {"reader": "reader.overlap", "entailment": "entailment.entailed"}
_LONG = ["cited", "ragtruth"]
_TIMED, _COMPARED, _TUNED = 100, 500, 300
_MULTILINGUAL = "MoritzLaurer/mDeBERTa-v3-base-mnli-xnli"
_FLOAT32 = {"precision": "float32"}
_THRESHOLDS = [0.001, 0.003, 0.01, 0.03, *(tenths / 10 for tenths in range(1, 10)), 0.95, 0.98]


def engine_of(rules: str, neural: Any = None, *, cache: bool = True) -> Engine:
    """On one thread of the processor."""
    own = {"threads": 1, "device": "cpu", **(neural or {})}
    with TemporaryDirectory() as scratch:
        path = Path(scratch, "rules.yaml")
        path.write_text(json.dumps({"extends": rules, "neural": own}), encoding="utf-8")
        return Setup().engine(str(path), cache=cache)


@cache
def judged_pairs(folder: Path, name: str) -> list[Pair]:
    source = CorpusFile(str(next(folder.glob(f"{name}.*"))))
    corpus = open_corpus(source, [engine_of("en")], check_language=False)
    return [pair for pair in corpus if pair.is_judged]


def for_tuning(folder: Path, name: str) -> list[Pair]:
    return random.Random(0).sample(judged_pairs(folder, f"{name}.train"), _TUNED)


def sample(folder: Path, size: int) -> list[Pair]:
    """Whole questions of the three English dev files."""
    pairs = real_pairs([str(folder / f"{name}.dev.xml") for name in ENGLISH])
    return [pair for pair in pairs if pair.is_judged][:size]


def marked(pair: Pair, score: float, is_accepted: bool) -> Mark:
    return Mark(pair.gold, VALIDATED if is_accepted else REJECTED, score)


def tally(pairs: Sequence[Pair], marks: Sequence[Mark]) -> Tally:
    questions = defaultdict(list)
    for pair, mark in zip(pairs, marks, strict=True):
        questions[pair.question_id, pair.question].append(mark)
    return Tally(questions.values())


def by_rules(engine: Engine) -> Scorer:
    judge = Judge(engine)

    def marks(pairs: Sequence[Pair]) -> list[Mark]:
        outcomes = (each.outcome for batch in batches(pairs) for each in judge.judge(batch))
        return [marked(p, o.score, o.is_supported) for p, o in zip(pairs, outcomes, strict=True)]

    return marks


def by_model(engine: Engine, role: str, threshold: float = 0.5) -> Scorer:
    """No check and no network. The weakest claim counts, and *no* goes by contradiction."""
    wanted = engine.catalogue.members(role)
    examiner = Examiner(engine, wanted, wanted, Checks((), engine.catalogue))

    def value(part: Examined) -> float:
        is_denial = part.part.form is Form.NO
        return part.values.get("entailment.contradicted" if is_denial else ALONE[role], 0.0)

    def marks(pairs: Sequence[Pair]) -> list[Mark]:
        answers = (each for batch in batches(pairs) for each in examiner.examine(batch))
        scores = (min((value(parts[-1]) for parts in a.claims), default=0.0) for a in answers)
        return [marked(p, s, s >= threshold) for p, s in zip(pairs, scores, strict=True)]

    return marks


def best_threshold(scorer: Scorer, corpora: Sequence[Sequence[Pair]], *, macro: bool) -> float:
    scored = [list(zip(pairs, scorer(pairs), strict=True)) for pairs in corpora]

    def mean_f(least: float) -> float:
        runs = [Tally([[marked(p, m.score, m.score >= least) for p, m in each]]) for each in scored]
        return mean(run.macro_f1 if macro else run.counts.f1 for run in runs)

    return max(_THRESHOLDS, key=mean_f)


def pairs_a_second(scorer: Scorer, pairs: Sequence[Pair]) -> float:
    """By the processor's time, once the first pairs have loaded everything."""
    scorer(pairs[:10])
    started = time.process_time()
    scorer(pairs[10:])
    return len(pairs[10:]) / (time.process_time() - started)


def megabytes(*folders: Path) -> int:
    return round(sum(p.stat().st_size for f in folders for p in f.rglob("*") if p.is_file()) / 1e6)


def side_by_side(folder: Path) -> None:
    """A model alone has the threshold that is best on a sample of each train file."""

    def row(name: str, phrases: Scorer, statements: Scorer | None, cold: Scorer, size: int) -> None:
        def run(corpus: str, scorer: Scorer = phrases) -> Tally:
            pairs = judged_pairs(folder, f"{corpus}.dev")
            return tally(pairs, scorer(pairs))

        runs = list(map(run, ENGLISH))
        scores, top_one = [r.counts.f1 for r in runs], mean(r.top_one or 0.0 for r in runs)
        plain = phrases(judged_pairs(folder, "plain.dev"))
        right = f"{sum(mark.label == mark.gold for mark in plain)} of {len(plain)}"
        long = [run(n, statements).macro_f1 if statements else "–" for n in _LONG]
        others = run("nq").counts.f1, run("everyday").macro_f1
        speed = f"{pairs_a_second(cold, sample(folder, _TIMED)):.0f}"
        show(name, *scores, mean(scores), top_one, *others, *long, right, speed, size)

    names = "mean F", "top-1", "nq", "everyday", *_LONG, "plain", "pairs a second", "MB to fetch"
    show("", *ENGLISH, *names)
    for name in ("en", "en-neural"):
        engine, cold = engine_of(name), engine_of(name, cache=False)
        fetched = [each for source in engine.catalogue.sources for each in source.fetch()]
        size = megabytes(*filter(None, [engine.analyser.folder]), *fetched)
        row(f"`{name}`", by_rules(engine), by_rules(engine), by_rules(cold), size)
    phrases = [for_tuning(folder, name) for name in [*ENGLISH, "nq", "everyday"]]
    long = [for_tuning(folder, name) for name in _LONG]
    for role, files in zip(ALONE, fetched, strict=True):
        alone = partial(by_model, engine, role)
        tuned = alone(best_threshold(alone(), phrases, macro=False))
        stated = None if role == "reader" else alone(best_threshold(alone(), long, macro=True))
        row(f"{role} alone", tuned, stated, by_model(cold, role), megabytes(files))


def against_float32(folder: Path) -> None:
    engine, timed = engine_of("en-neural"), sample(folder, _TIMED)
    own = pairs_a_second(by_rules(engine_of("en-neural", cache=False)), timed)
    rows = (
        {"question": pair.question, "text": pair.text, "hypothesis": judgement.outcome.hypothesis}
        for pair, judgement in zip(timed[10:], Judge(engine).judge(timed[10:]), strict=True)
    )
    models = [each for source in engine.catalogue.sources for each in source.fetch()]
    with TemporaryDirectory() as scratch:
        path = write_lines(Path(scratch, "pairs.jsonl"), rows)
        script = Path(__file__).with_name("neural_plain.py")
        seconds = subprocess.check_output([sys.executable, script, *models, path])
    plain = len(timed[10:]) / float(seconds)
    pairs = sample(folder, _COMPARED)
    small, whole = (by_rules(e)(pairs) for e in (engine, engine_of("en-neural", _FLOAT32)))
    show("", "pairs a second", f"F on {len(pairs)} pairs")
    show("plain script, float32", f"{plain:.1f}", tally(pairs, whole).counts.f1)
    show("`en-neural`, int8", f"{own:.1f} ({own / plain:.1f} times)", tally(pairs, small).counts.f1)
    gaps = sorted(abs(a.score - b.score) for a, b in zip(small, whole, strict=True))
    changed = sum(a.label != b.label for a, b in zip(small, whole, strict=True))
    print(
        f"Scores differ by {mean(gaps):.3f} on average, by at most "
        f"{gaps[len(gaps) * 95 // 100]:.2f} on 95% of the pairs, and by {gaps[-1]:.2f} at worst. "
        f"{changed} verdicts differ."
    )


def languages(folder: Path) -> None:
    """The bundled rules, and the same with a multilingual model and a network trained for it."""
    show("dev file", "F, rules", "F, with entailment", "top-1, rules", "top-1, with entailment")
    for code in ("es", "de"):
        with TemporaryDirectory() as scratch:
            rules, model = Path(scratch, "rules.yaml"), Path(scratch, "model.yaml")
            edit = {"extends": code, "neural": {"entailment": {"model": _MULTILINGUAL}}}
            rules.write_text(json.dumps(edit), encoding="utf-8")
            training = folder / f"xquad-{code}.train.xml", "--rules", rules, "-o", model
            subprocess.run([*AVE, "train", *training], check=True, stdout=subprocess.DEVNULL)
            runs = [
                evaluated(folder, f"xquad-{code}", *flags)
                for flags in ([code], [rules, "--model", model])
            ]
        show(f"xquad-{code}", *(run[key] for key in ("f1", "top1") for run in runs))


PARTS = {part.__name__: part for part in (side_by_side, against_float32, languages)}

if __name__ == "__main__":
    if len(sys.argv) < 2 or not PARTS.keys() >= set(sys.argv[2:]):
        sys.exit(__doc__)
    for part in sys.argv[2:] or PARTS:
        PARTS[part](Path(sys.argv[1]))
        print()
