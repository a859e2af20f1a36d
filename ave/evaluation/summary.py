"""The figures of `ave evaluate`."""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from ave.config.bundled import shown
from ave.config.loading import ADAPTER_KEY
from ave.corpus.records import FINDINGS, REJECTED, VALIDATED
from ave.corpus.run_file import RunFile
from ave.corpus.spool import Corpus
from ave.decision.settings import Method
from ave.engine.assembly import Engine
from ave.engine.inputs import CorpusFile
from ave.engine.judge import Judge
from ave.engine.provenance import content_hash, question_digest
from ave.engine.results import Result
from ave.engine.run import Run
from ave.evaluation.metrics import Mark, Tally
from ave.evidence.features import share
from ave.syntactic.settings import SIMILARITY
from ave.version import __version__

Summary = dict[str, Any]


def mark_of(result: Result) -> Mark:
    return Mark(result.pair.gold, result.label, result.outcome.score)


def marks_by_question(run: Run) -> Iterator[list[Mark]]:
    return (list(map(mark_of, results)) for results in run.by_question())


def _figures(tally: Tally, corpus: Corpus) -> Summary:
    questions = corpus.question_count
    threshold, f1 = tally.best_point()
    return {
        **tally.scores(questions),
        **tally.picks(questions),
        "baseline": tally.baseline_scores(questions),
        "best_threshold": threshold,
        "best_f1": f1,
        "corpus": corpus.name,
        "questions": questions,
        "pairs": len(corpus),
        "judged_pairs": tally.judged,
        "macro_f1": tally.macro_f1,
    }


def settings_of(judge: Judge) -> dict[str, Any]:
    """What lies behind a score. The hash covers the content of every file that was used."""
    engine, method = judge.engine, judge.method
    files = [*engine.rule_file.chain, engine.supplies.weights_path, method.path]
    files += [each.path for each in engine.rule_file.networks if each.is_for_statements]
    files.append(engine.rule_file.named_file("words", "thesaurus"))
    files.append(engine.rule_file.named_file(*ADAPTER_KEY))
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in files if path))
    return {
        "rules": engine.rule_file.name,
        "method": method.name,
        "threshold": method.threshold,
        "model": method.path and shown(method.path),
        "weights": engine.supplies.weights_path and shown(engine.supplies.weights_path),
        "mu": engine.rules.syntactic.mu,
        "parser": engine.rules.parser,
        "hash": digest.hexdigest()[:12],
        "version": __version__,
    }


def meanings(run: Run) -> dict[str, str]:
    declared = (each for judge in run.judges for each in judge.engine.catalogue.declared.values())
    return {feature.name: feature.description for feature in declared}


def similarity_figures(run: Run) -> Summary | None:
    """The syntactic similarity alone, which shows an edit too small to cross a cut point."""
    threshold = run.judges[0].engine.rules.methods.syntactic.threshold
    tally, pairs, sums = Tally(), Counter[str](), defaultdict[str, float](float)
    for results in run.by_question():
        marks = [
            Mark(pair.gold, VALIDATED if value >= threshold else REJECTED, value)
            for pair, _, outcome, _ in results
            if (value := outcome.features.get(SIMILARITY)) is not None
        ]
        tally.add(marks)
        for mark in marks:
            pairs[mark.gold] += 1
            sums[mark.gold] += mark.score
    if not pairs:
        return None
    means = {gold: sums[gold] / pairs[gold] for gold in pairs}
    figures: Summary = {"mean": sum(sums.values()) / pairs.total()}
    if tally.counts.right:
        figures |= {"mean_right": means[VALIDATED], "mean_wrong": means.get(REJECTED)}
        figures |= {"f1": tally.counts.f1, "best_f1": tally.best_point()[1], "top1": tally.top_one}
    return figures


def is_training_corpus(run: Run) -> bool:
    models = [each.method.model for each in run.judges if each.method.model]
    trained_on = {file.content for model in models for file in model.trained_on.corpora}
    return content_hash(run.corpus) in trained_on


def summarise(run: Run) -> Summary:
    judge = run.judges[0]
    if is_training_corpus(run):
        judge.engine.observer.warn(
            f"the model was trained on {run.corpus.name}, so these scores are too high"
        )
    taught = judge.engine.taught()
    if taught and (known := sum(question_digest(pair) in taught for pair in run.corpus)):
        judge.engine.observer.warn(
            f"the judge was taught {known} of these pairs, so these scores are too high"
        )
    summary = _figures(tally := Tally(marks_by_question(run)), run.corpus)
    summary["settings"] = list(map(settings_of, run.judges))
    if judge.engine.options.with_trees:
        summary[SIMILARITY] = similarity_figures(run)
    summary["abstentions"] = sum(each.outcome.abstains for each in run)
    sure = Counter(
        (pair.gold == VALIDATED) == outcome.is_supported
        for pair, _, outcome, _ in run
        if pair.is_judged and outcome.sure
    )
    summary["sure_share"] = share(sure.total(), summary["judged_pairs"])
    summary["sure_accuracy"] = sure[True] / sure.total() if sure else None
    summary["auc"] = tally.auc
    if findings := Counter((p.gold_finding, o.finding) for p, _, o, _ in run if p.gold_finding):
        summary["findings"] = {name: _of_finding(name, findings) for name in FINDINGS}
    return summary


def breakdown(run: Run, column: str) -> list[Summary]:
    """The scores for each value of a column that was kept."""
    tallies, questions, pairs = defaultdict[str, Tally](Tally), Counter[str](), Counter[str]()
    for results in run.by_question():
        groups = defaultdict[str, list[Mark]](list)
        for each in results:
            value = json.loads(dict(each.pair.kept)[column])
            spelled = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
            groups["" if value is None else spelled.strip()].append(mark_of(each))
        for value, marks in groups.items():
            tallies[value].add(marks)
            questions[value] += 1
            pairs[value] += len(marks)
    return [
        {"value": value, "pairs": pairs[value], "judged_pairs": tally.judged}
        | tally.scores(questions[value])
        | {"macro_f1": tally.macro_f1}
        for value, tally in sorted(tallies.items())
    ]


def _of_finding(name: str, counts: Counter[tuple[str, str]]) -> Summary:
    """`counts` are by the gold finding and the run's."""
    gold, found = (sum(n for pair, n in counts.items() if pair[side] == name) for side in (0, 1))
    right = counts[name, name]
    return {
        "gold": gold,
        "found": found,
        "precision": right / found if found else None,
        "recall": right / gold if gold else None,
    }


def summarise_run_file(path: str, corpus: Corpus, source: CorpusFile, engine: Engine) -> Summary:
    run = RunFile(path, corpus, source.side_reading(engine, "--run-encoding"))
    tally = Tally(
        [Mark(pair.gold, *run.verdict(pair)) for pair in pairs] for pairs in corpus.by_question()
    )
    return _figures(tally, corpus) | {"run": path}


def paper_runs(languages: Sequence[Engine], corpus: Corpus, jobs: int) -> Summary:
    """The paper's rows: each module with automatic and, where there are any, written hypotheses."""
    corpora = {"automatic": corpus}
    if any(pair.hypothesis for pair in corpus):
        corpora = {"automatic": corpus.without_hypotheses(), "semi-automatic": corpus}
    methods: dict[str, Method] = {"lex": "lexical", "syn": "syntactic"}
    runs = {}
    for name, method in methods.items():
        judges = [Judge(_with_method(engine, method)) for engine in languages]
        for mode, pairs in corpora.items():
            runs[f"{name}, {mode}"] = summarise(Run(pairs, judges, jobs))
    return runs["lex, automatic"] | {"runs": runs}


def moving_figures(summary: Summary) -> dict[str, float]:
    """The figures that a watch follows."""
    figures = {
        f"{name} {key}".strip(): run[key]
        for name, run in summary.get("runs", {"": summary}).items()
        for key in ("precision", "recall", "f1", "qa_accuracy", "top1")
    }
    figures |= {
        f"similarity {key}": value for key, value in (summary.get(SIMILARITY) or {}).items()
    }
    return {name: value for name, value in figures.items() if value is not None}


def _with_method(engine: Engine, method: Method) -> Engine:
    """--threshold and --weights belong to the syntactic rows, and --model to the lexical ones."""
    unused = ("threshold", "weights") if method == "lexical" else ("model",)
    return engine.with_options(method=method, with_trees=False, **dict.fromkeys(unused))
