"""All that the page can ask for. An action is called by its function's name."""

import json
from pathlib import Path
from time import time_ns
from typing import Any, Literal

from ave.config.bundled import shown
from ave.config.reference import json_schema
from ave.config.writing import as_yaml
from ave.corpus.delimited import write_rows
from ave.corpus.spool import Corpus
from ave.corpus.table import text_cell
from ave.corpus.workbook import write_workbook
from ave.engine.inputs import require_labels, typed_corpus
from ave.errors import AveError
from ave.evaluation.worth import worth
from ave.output import replacing, replacing_bytes
from ave.suggesting.survey import survey
from ave.suggesting.trials import suggestions
from ave.workbench import controls, searching, views
from ave.workbench.bench import Bench, label_key
from ave.workbench.project import Conflict
from ave.workbench.views import Data


def read(bench: Bench, name: str) -> Data:
    text = bench.project.text(bench.project.file(name))
    return {"text": text, "stamp": views.stamp(text)}


def edit(bench: Bench, name: str, text: str | None, stamp: int) -> Data:
    """`stamp` is that of the text that was edited. With no text, the file on disk comes back."""
    project, path = bench.project, bench.project.file(name)
    with project.lock:
        if stamp != views.stamp(project.text(path)) and text != project.text(path):
            raise Conflict(f"{name} was changed elsewhere while you typed")
        project.edit(path, text)
        return read(bench, name)


def save(bench: Bench, overwrite: list[str]) -> None:
    bench.project.save(list(map(bench.project.file, overwrite)))


def put(bench: Bench, keys: list[str], value: Any, to_table: bool = False, note: str = "") -> Data:
    """With no keys, the value is the weight table to use."""
    project = bench.project
    path = controls.own_table(project) if to_table else project.path
    controls.put(project, path, keys, value, note) if keys else controls.use_table(project, value)
    return {"name": shown(path), "notes": []}


def explain(bench: Bench, number: int) -> Data:
    return views.explanation(bench, bench.pair(number), f"explain {time_ns()}")


def typed(bench: Bench, question: str, answer: str, text: str) -> Data:
    [pair] = typed_corpus((), question, answer, text)
    return views.explanation(bench, pair, "typed")


def label(bench: Bench, number: int, gold: Literal["VALIDATED", "REJECTED", "UNKNOWN", ""]) -> None:
    bench.project.label(label_key(bench.pair(number)), gold)
    bench.revision = time_ns()


def export(bench: Bench, ending: Literal[".xlsx", ".csv"]) -> str:
    path = bench.project.new_file(f"{Path(bench.corpus.name).stem}.labelled", ending)
    golds = {(pair.question_id, pair.answer_id): pair.gold for pair in bench.pairs()}
    names = "question_id", "answer_id", "question", "answer", "hypothesis"
    rows = [[*names, "text", "label", "lang", *dict(bench.pairs()[0].kept)]]
    for pair in bench.corpus:
        given = text_cell(pair.given_text), golds[pair.question_id, pair.answer_id], pair.language
        own = ("" if (value := json.loads(each)) is None else str(value) for _, each in pair.kept)
        rows.append([*(getattr(pair, name) for name in names), *given, *own])
    if ending == ".csv":
        with replacing(path) as stream:
            write_rows(stream, rows)
    else:
        with replacing_bytes(path) as book:
            write_workbook(book, rows)
    return shown(path)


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
        bench.worth, bench.revision = rows, time_ns()


def train(bench: Bench, adapt: bool) -> Data:
    from ave.training import models

    project, pairs = bench.project, bench.pairs()[: bench.in_view]
    with bench.turn("train") as now:
        if now.judge.method.name not in ("lexical", "combined"):
            raise AveError(f"the {now.judge.method.name} method has no network to train")
        corpus = require_labels(Corpus(views.training_name(bench), pairs))
        model = models.train(now.judge.engine, [corpus], None, adapt=adapt)
        bench.tasks.pause()
        path = project.new_file(f"{project.path.stem}.{model.method}", ".yaml")
        models.write_model(path, model)
        notes = bench.tasks.current.notes
    return put(bench, ["methods", model.method, "model"], path.name) | {"notes": notes}


def cancel(bench: Bench, name: Literal["train", "weigh", "draft", "search"]) -> None:
    bench.tasks.cancel(name)


def schemas(bench: Bench) -> Data:
    return {kind: json_schema(kind) for kind in ("rules", "weights")}


ACTIONS: list[Any] = [
    *(views.state, views.verdicts, searching.search, read, edit, save, put, explain, typed),
    *(label, export, draft, weigh, train, cancel, schemas),
]
