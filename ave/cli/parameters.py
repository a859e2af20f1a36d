"""The arguments and flags that several commands read by themselves."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option


class TableOrJson(StrEnum):
    table = "table"
    json = "json"


FORMAT_HELP = "Default: by --output's ending, else table."
_RULES_HELP = "A rule file, or a bundled name: en, en-neural, en-large, es, es-neural, paper…"

Corpus = Annotated[
    str | None,
    Argument(
        metavar="CORPUS",
        help="A workbook, CSV, TSV, JSON or XML; - is standard input. Default: the rule file's.",
    ),
]
Rules = Annotated[str, Option("--rules", metavar="FILE", help=_RULES_HELP)]
RulesByLanguage = Annotated[
    list[str], Option("--rules", metavar="FILE", help=f"{_RULES_HELP} Once for each language.")
]
Output = Annotated[
    Path | None, Option("--output", "-o", metavar="FILE", help="Default: standard output.")
]
RequiredOutput = Annotated[
    Path, Option("--output", "-o", metavar="FILE", help="The file to write.")
]
Format = Annotated[TableOrJson, Option("--format", case_sensitive=False, help="How to write it.")]
FormatOfOutput = Annotated[
    TableOrJson | None, Option("--format", case_sensitive=False, help=FORMAT_HELP)
]
Encoding = Annotated[str | None, Option(metavar="NAME", help="Such as cp1252. Default: UTF-8.")]
Columns = Annotated[
    list[str] | None,
    Option(
        "--column",
        metavar="FIELD=NAME",
        help="Your name for a field, such as text=Passage. Repeatable.",
    ),
]
Keep = Annotated[
    list[str] | None,
    Option(
        "--keep", metavar="COLUMN", help="Carry a column of your own into the output. Repeatable."
    ),
]
Question = Annotated[str | None, Option(metavar="TEXT", help="A question, in place of a corpus.")]
Answer = Annotated[str | None, Option(metavar="TEXT", help="An answer to it.")]
