"""Which format a command writes: the one that --format names, else the one that --output does."""

import re
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from ave.cli.terminal import destination
from ave.errors import AveError
from ave.output import STANDARD_STREAM, replacing_bytes

TABULAR = ("csv", "tsv", "xlsx")
_FORMATS = {f".{name}": name for name in ("jsonl", "json", *TABULAR, "xml", "run", "html", "yaml")}
_FORMATS |= {".ndjson": "jsonl", ".htm": "html", ".yml": "yaml", ".xlsm": "xlsm"}
_FORMATS |= {f".{name}": name for name in ("md", "tex", "toml", "pptx", "sav", "dta", "rds")}
_ENDINGS = {"table": ".txt", "junit": ".junit.xml"}


def chosen_format(
    output: Path | None, asked: str | None, formats: Iterable[str], usual: str = "table"
) -> str:
    from ave.corpus.opening import OTHER_ENDINGS, ending_of

    ending, formats = ending_of(output.name) if output else "", list(map(str, formats))
    if output and "junit" in formats and re.search(r"\.junit\.xml(?:\.gz)?$", output.name.lower()):
        asked = asked or "junit"
    chosen = str(asked or _FORMATS.get(ending, ending if ending in OTHER_ENDINGS else usual))
    if chosen not in formats:
        endings = ", ".join(_ENDINGS.get(name, f".{name}") for name in formats)
        raise AveError(f"{output}: this command writes no {ending} file; choose from {endings}")
    if chosen == "xlsx" and output in (None, STANDARD_STREAM) and sys.stdout.isatty():
        raise AveError("a workbook cannot be shown here; give --output FILE.xlsx")
    return chosen


def write_tabular(
    rows: Iterable[Sequence[str | float | None]], form: str, output: Path | None
) -> None:
    if form == "xlsx":
        from ave.corpus.workbook import write_workbook

        with replacing_bytes(output or STANDARD_STREAM, may_pack=True) as book:
            write_workbook(book, rows)
    else:
        from ave.corpus.delimited import write_rows

        with destination(output) as stream:
            write_rows(stream, rows, "," if form == "csv" else "\t")
