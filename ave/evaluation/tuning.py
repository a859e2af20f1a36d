"""`ave tune`: μ and the thresholds for a corpus, and what each measure and view adds."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from scipy.special import expit

from ave.config.writing import extends_name, write_yaml
from ave.corpus.records import Pair
from ave.corpus.spool import Corpus
from ave.decision.settings import Method
from ave.engine.assembly import Engine
from ave.engine.batches import batches
from ave.engine.judge import Judge
from ave.engine.workspace import Workspace
from ave.errors import AveError
from ave.evidence.features import share
from ave.syntactic.scorer import similarity
from ave.syntactic.settings import SIMILARITY
from ave.training.corpora import as_examples, examined_rows
from ave.training.discretise import quantile_cuts
from ave.training.effects import Effects
from ave.training.examples import Examples, Floats
from ave.training.network import spelled_out
from ave.training.search import Trial, trial
from ave.training.threshold import (
    best_threshold,
    held_out_f,
    held_out_precision,
    mean_f,
    threshold_for_precision,
)

_MUS = (1.0, 1.05, 1.1, 1.2, 1.35, 1.5, 1.75, 2.0, 3.0)
_RANKING_BINS = 6


def tune(engine: Engine, corpus: Corpus, precision: float | None = None) -> dict[str, Any]:
    """With a `precision`, each threshold is the lowest that reaches it, and not the best for F."""
    rules, offered = engine.rules, engine.catalogue.offered("combined")
    mus = list(dict.fromkeys([rules.syntactic.mu, *_MUS]))  # A tie leaves μ as it is.
    scorer = engine.supplies.syntactic.scorer if engine.catalogue.is_on(SIMILARITY) else None
    rows = examined_rows(engine.examiner(offered), [corpus], engine.taught(), engine.observer)
    trees = (scorer.match(row.claim.analysed) for row in rows if scorer and row.claim.analysed)
    by_mu = [[similarity(each.hypothesis, mu) for mu in mus] for each in trees]
    examples = as_examples(rows, offered, rules, engine.observer)
    if not examples.fold.any():
        raise AveError(f"{corpus.name} cannot be divided into folds; add unrelated questions")
    result: dict[str, Any] = {"corpus": corpus.name, "mu": None, "methods": {}}
    tuned, tuned_engine, pairs = examples, engine, [row.claim.pair for row in rows]
    if by_mu:
        candidates = list(np.array(by_mu).T)
        best = int(np.argmax([best_threshold(each, examples)[1] for each in candidates]))
        result["mu"] = {"old": mus[0], "new": mus[best]}
        old = rules.methods.syntactic.threshold
        result["methods"]["syntactic"] = _thresholds(
            old, candidates[0], candidates, best, examples, precision
        )
        tuned = replace(examples, values=examples.values | {SIMILARITY: candidates[best]})
        tuned_engine = engine.with_rules(
            syntactic=rules.syntactic.model_copy(update={"mu": mus[best]})
        )
    for method in _network_methods(engine):
        judges = [Judge(each.with_options(method=method)) for each in (engine, tuned_engine)]
        workspace = Workspace()
        before, after = (_scores(judge, pairs, workspace) for judge in judges)
        old = judges[0].method.threshold
        result["methods"][method] = _thresholds(old, before, [after], 0, examples, precision)
    for method, figures in result["methods"].items():
        if precision and figures["held_out_precision"] is None:
            message = f"no threshold gives the {method} method a precision of {precision:g} here"
            if method == rules.method:
                raise AveError(f"{message}; ask for less, or add checks against its errors")
            engine.observer.warn(f"{message}, so its threshold stays")
    return result | {"ranking": list(_ranking(engine, tuned)), "precision": precision}


def write_tuned(path: Path, engine: Engine, result: dict[str, Any]) -> None:
    settings: dict[str, Any] = {"extends": extends_name(engine.rule_file, path)}
    if result["mu"]:
        settings["syntactic"] = {"mu": result["mu"]["new"]}
    settings["methods"] = {
        method: {"threshold": figures["new"]} for method, figures in result["methods"].items()
    }
    write_yaml(path, f"Written by `ave tune` for {Path(result['corpus']).name}.", settings)


def _network_methods(engine: Engine) -> Iterator[Method]:
    methods: tuple[Method, ...] = ("lexical", "combined")
    for method in methods:
        is_in_use = method == engine.rules.method or getattr(engine.rules.methods, method).model
        if is_in_use and engine.catalogue.offered(method):
            yield method


def _scores(judge: Judge, pairs: Sequence[Pair], workspace: Workspace) -> Floats:
    judged = (each for some in batches(pairs) for each in workspace.judge(judge, some))
    return np.array([each.outcome.score for each in judged])


def _thresholds(
    old: float,
    before: Floats,
    candidates: list[Floats],
    best: int,
    examples: Examples,
    precision: float | None,
) -> dict[str, float | None]:
    figures: dict[str, float | None] = {
        "old": old,
        "new": best_threshold(candidates[best], examples)[0],
        "old_f1": float(mean_f(before, examples, np.array([old]))[0]),
        "held_out_f1": held_out_f(candidates, examples),
    }
    if precision is None:
        return figures
    threshold = threshold_for_precision(candidates[best], examples.right, precision)
    if threshold is None:
        unmet = {"held_out_precision": None, "held_out_recall": None}
        return figures | {"new": old, "held_out_f1": figures["old_f1"], **unmet}
    reached, recall = held_out_precision(candidates[best], examples, precision)
    f1 = share(2 * reached * recall, reached + recall)
    met = {"held_out_precision": reached, "held_out_recall": recall}
    return figures | {"new": threshold, "held_out_f1": f1, **met}


def _ranking(engine: Engine, examples: Examples) -> Iterator[dict[str, Any]]:
    """Measures and views are ranked among the lexical features; modules among all."""
    cuts = {name: quantile_cuts(values, _RANKING_BINS) for name, values in examples.values.items()}
    effects = Effects(examples, cuts, spelled_out(engine.rules.classifier, engine.catalogue))
    lexical = [name for name in engine.catalogue.members("lexical") if name in cuts]
    families = {
        "measure": {name: name.partition(".")[0] for name in lexical},
        "view": {name: name.partition(".")[2] for name in lexical},
        "module": {name: "lexical" if name in lexical else name.split(".")[0] for name in cuts},
    }

    def f1(result: Trial) -> float:
        return held_out_f([expit(result.log_odds)], examples)

    total = sum(len(set(groups.values())) for groups in families.values())
    with engine.observer.task("Ranking", total) as advance:
        for family, groups in families.items():
            whole = trial(effects, [(name,) for name in groups])
            rows: list[dict[str, Any]] = []
            for group in dict.fromkeys(groups.values()):
                without = trial(effects, [(n,) for n in groups if groups[n] != group], whole)
                alone = trial(effects, [(n,) for n in groups if groups[n] == group])
                gains = {"adds": without.loss - whole.loss, "adds_f1": f1(whole) - f1(without)}
                rows.append({"family": family, "name": group, **gains, "alone_f1": f1(alone)})
                advance(1)
            yield from sorted(rows, key=lambda row: -row["adds"])
