"""The corpus as a new file, with every column that it has and the labels in force."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal

from ave.config.bundled import shown
from ave.corpus.delimited import write_rows
from ave.corpus.fields import FieldNames
from ave.corpus.records import Pair
from ave.corpus.spool import Corpus
from ave.corpus.table import text_cell
from ave.corpus.workbook import write_workbook
from ave.output import replacing, replacing_bytes
from ave.workbench.bench import Bench
from ave.workbench.labels import Labels, label_key


def export(bench: Bench, ending: Literal[".xlsx", ".csv"]) -> str:
    source = Path(bench.corpus.name)
    path = bench.project.new_file(f"{source.stem}.labelled", ending)
    rows = _rows(bench.corpus, bench.labels, bench.columns)
    if ending == ".csv":
        with replacing(path, like=source) as stream:
            write_rows(stream, rows)
    else:
        with replacing_bytes(path, like=source) as book:
            write_workbook(book, rows)
    return shown(path)


def _rows(corpus: Corpus, labels: Labels, names: FieldNames) -> Iterator[list[str]]:
    """A field that has no column of its own, as in XML, gets one."""
    header = list(dict.fromkeys(name for pair in corpus for name, _ in pair.kept))
    columns = {field: header[at] for field, at in names.positions(header).items()}
    needed = {"answer", "text", "label"}
    needed |= {field for pair in corpus for field, value in _fields(pair, "").items() if value}
    needed -= set() if corpus.groups_by_id else {"question_id", "answer_id"}
    added = [name for name in _fields(Pair("", "", ""), "") if name in needed - columns.keys()]
    yield [*header, *added]
    for pair in corpus:
        own = labels.own(pair, label_key(pair))
        fields = _fields(pair, pair.gold if own is None else own)
        cells = {name: _cell(value) for name, value in pair.kept}
        # The rows of a JSON file need not all have the same names for their fields.
        cells |= {n: fields[f] for f, n in columns.items() if f in fields and not cells.get(n)}
        rewritten = ("label",) if pair.passage_names else ("label", "text")
        cells |= {columns[field]: fields[field] for field in rewritten if field in columns}
        yield [*(cells.get(name, "") for name in header), *(fields[name] for name in added)]


def _fields(pair: Pair, gold: str) -> dict[str, str]:
    plain = {
        name: getattr(pair, name) for name in ("question_id", "answer_id", "question", "answer")
    }
    return plain | {"text": text_cell(pair.given_text), "label": gold, "lang": pair.language}


def _cell(written: str) -> str:
    value: Any = json.loads(written)
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False)
    return value if isinstance(value, str) else "" if value is None else written
