"""All that the page can ask for. An action is called by its function's name."""

from time import time_ns
from typing import Any, Literal

from ave.config.reference import json_schema
from ave.config.writing import as_yaml
from ave.engine.inputs import typed_corpus
from ave.evaluation.worth import rule_at, worth
from ave.suggesting.survey import survey
from ave.suggesting.trials import suggestions
from ave.workbench import editing, exporting, learning, searching, views
from ave.workbench.bench import Bench
from ave.workbench.views import Data


def explain(bench: Bench, number: int, kind: str = "", query: str = "") -> Data:
    """With a search, also the trees of the sentences in which that is found."""
    pair, name = bench.pair(number), f"explain {time_ns()}"
    known = views.explanation(bench, pair, name)
    if query:
        with bench.turn(name, whole=False) as now:
            known["explanation"]["found"] = searching.trees(now.judge.engine, pair, kind, query)
    return known


def typed(bench: Bench, question: str, answer: str, text: str) -> Data:
    [pair] = typed_corpus((), question, answer, text)
    return views.explanation(bench, pair, "typed")


def label(
    bench: Bench, number: int, gold: Literal["VALIDATED", "REJECTED", "UNKNOWN"] | None
) -> None:
    """None undoes the pair's last label."""
    pair = bench.to_label(number)
    bench.labels.give(pair, gold) if gold else bench.labels.undo(pair)
    bench.revision = time_ns()


def draft(bench: Bench, number: int) -> list[Data]:
    pair, pairs = bench.pair(number), bench.pairs()[: bench.in_view]
    with bench.turn("draft") as now:
        numbers = {id(each): at for at, each in enumerate(pairs)}
        seen = list(survey(now.judge, [each for each in pairs if each.is_judged], bench.workspace))
        errors = [each for each in survey(now.judge, [pair], bench.workspace) if each.is_error]
        return [
            {
                "keys": each.keys,
                "value": [each.entry],
                "yaml": as_yaml([each.entry], nest=True),
                "says": each.says,
                "comment": each.origin.source,
                "fixed": [numbers[id(one.pair)] for one in each.effect.fixed],
                "broken": [numbers[id(one.pair)] for one in each.effect.broken],
            }
            for each in suggestions(now.judge, errors, seen, bench.workspace)
        ]


def weigh(bench: Bench) -> None:
    with bench.turn("weigh") as now:
        rows = worth(now.judge, bench.pairs()[: bench.in_view], bench.workspace)
        bench.worth, bench.revision = (bench.basis(now), rows), time_ns()


def reach(bench: Bench, name: str, line: int) -> Data:
    """The worth of the one rule that stands on a line."""
    with bench.turn("weigh") as now:
        keys = rule_at(now.judge.engine, name, line)
        return worth(now.judge, bench.pairs()[: bench.in_view], bench.workspace, keys)[0]


def cancel(bench: Bench, name: Literal["train", "weigh", "draft", "search"]) -> None:
    bench.tasks.cancel(name)


def schemas(bench: Bench) -> Data:
    return {kind: json_schema(kind) for kind in ("rules", "weights")}


ACTIONS: list[Any] = [
    *(views.state, views.verdicts, searching.search, explain, typed, label, exporting.export),
    *(editing.read, editing.edit, editing.save, editing.discard, editing.take_disk, editing.undo),
    *(editing.version, editing.put, learning.train, learning.teach),
    *(draft, weigh, reach, cancel, schemas),
]
