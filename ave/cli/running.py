"""validate, explain and report."""

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from ave.cli import parameters as p
from ave.cli.formats import TABULAR, chosen_format, write_tabular
from ave.cli.setup import READING, RUNNING, SCORING, SHEET, Setup, taking
from ave.cli.terminal import destination, show, show_json
from ave.errors import AveError

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ave.engine.assembly import Engine
    from ave.reports.totals import Totals


class VerdictFormat(StrEnum):
    table = "table"
    jsonl = "jsonl"
    run = "run"
    xml = "xml"
    csv = "csv"
    tsv = "tsv"
    xlsx = "xlsx"
    json = "json"
    junit = "junit"


class Counted(StrEnum):
    question = "question"
    answer = "answer"


@taking("corpus", *SCORING, *SHEET, *RUNNING, *READING, "all_features", "keep")
def validate(
    setup: Setup,
    rules: p.RulesByLanguage,
    format_: Annotated[
        VerdictFormat | None,
        Option("--format", case_sensitive=False, help=p.FORMAT_HELP),
    ] = None,
    output: p.Output = None,
    fail_under: Annotated[
        float | None,
        Option(
            metavar="SHARE",
            help="Exit 1 if a smaller share (0 to 1) is accepted, or there is nothing to count.",
        ),
    ] = None,
    per: Annotated[
        Counted | None,
        Option(help="What --fail-under counts. Default: questions if they have ids, else answers."),
    ] = None,
    allow_refusals: Annotated[
        float, Option(metavar="SHARE", help="Refusals up to this share are not counted as misses.")
    ] = 0,
    stream: Annotated[
        bool, Option("--stream", help="Answer JSON Lines on standard input, line by line.")
    ] = False,
) -> None:
    """Label every answer VALIDATED, SELECTED or REJECTED."""
    from ave.reports.totals import Totals
    from ave.reports.verdicts import WRITERS, table_rows

    form = chosen_format(output, format_, VerdictFormat, "jsonl" if stream else "table")
    for flag, share in (("--fail-under", fail_under), ("--allow-refusals", allow_refusals)):
        if share is not None and not 0 <= share <= 1:
            raise AveError(f"{flag} takes a share from 0 to 1, such as 0.8, not {share:g}")
    if stream and (
        form != "jsonl" or output or setup.hypotheses or setup.jobs > 1 or per == "question"
    ):
        raise AveError(
            "--stream writes JSON Lines to standard output, one answer at a time; leave out "
            "--format, --output, --hypotheses, --jobs and --per"
        )
    languages, bad_rows = list(map(setup.engine, rules)), 0
    if setup.keep and form not in (*TABULAR, "json", "jsonl"):
        setup.terminal.warn(f"the format {form} has no place for --keep; use xlsx, csv or jsonl")
    if stream:
        bad_rows = _stream(setup, languages, totals := Totals(False, allow_refusals))
    else:
        run = setup.run(setup.pairs(languages, output), languages)
        if form in TABULAR:
            write_tabular(table_rows(run), form, output)
        else:
            with destination(output) as written:
                WRITERS[form](written, run)
        totals = Totals(per == "question" if per else run.corpus.groups_by_id, allow_refusals)
        for rivals in run.by_question():
            totals.add(rivals)
        for _ in range(run.corpus.question_count - totals.questions.total()):
            totals.add([])
    setup.terminal.conclude(totals.summary(fail_under))
    if bad_rows:
        raise AveError(f"Rows that could not be judged: {bad_rows}. Each has its `error` line.")
    raise Exit(int(fail_under is not None and totals.fails(fail_under)))


def _stream(setup: Setup, languages: "Sequence[Engine]", totals: "Totals") -> int:
    """Gives the number of bad rows."""
    from ave.corpus.json_lines import json_line
    from ave.engine.streaming import streamed
    from ave.reports.verdicts import full_record

    bad_rows = 0
    for each in streamed(setup.source(), languages):
        if isinstance(each, AveError):
            bad_rows += 1
            print(json_line({"error": str(each)}), end="", flush=True)
        else:
            totals.add([each])
            print(json_line(full_record(each)), end="", flush=True)
    return bad_rows


@taking("corpus", *SCORING, *SHEET, *READING, "all_features")
def explain(
    setup: Setup,
    rules: p.RulesByLanguage,
    question_id: Annotated[
        str | None, Option(metavar="ID", help="The question of the corpus to explain.")
    ] = None,
    answer_id: Annotated[
        str | None, Option(metavar="ID", help="Which of its answers. Default: all.")
    ] = None,
    question: p.Question = None,
    answer: p.Answer = None,
    text: Annotated[
        list[str] | None,
        Option("--text", metavar="TEXT", help="The supporting text. Repeat it for passages."),
    ] = None,
    full: Annotated[
        bool, Option("--full", help="Also the proof, the trees and each feature's part.")
    ] = False,
    format_: p.Format = p.TableOrJson.table,
) -> None:
    """Show why a pair got its verdict: its hypothesis, and what decided."""
    from ave.engine.explaining import explain_question, explain_typed
    from ave.reports.explanation_view import explanation_view
    from ave.reports.verdicts import record

    languages = [setup.engine(name, with_trees=True) for name in rules]
    is_typed = (question, answer, text) != (None, None, None)
    if question_id is not None and not is_typed:
        results = explain_question(setup.pairs(languages), languages, question_id, answer_id)
    elif answer is None or not text or setup.corpus or question_id:
        raise AveError("give either --question, --answer and --text, or a corpus's --question-id")
    else:
        results = [explain_typed(languages, question or "", answer, text if text[1:] else text[0])]
    if format_ == "json":
        show_json([record(result) | result.description for result in results])
    else:
        for number, result in enumerate(results):
            view = explanation_view(result, full=full or setup.all_features)
            show([*["", "─" * 72] * bool(number), *view])


@taking("corpus", *SCORING, *SHEET, *RUNNING, *READING)
def report(setup: Setup, rules: p.RulesByLanguage, output: p.RequiredOutput) -> None:
    """Write one HTML page on which to browse a run and its errors."""
    from ave.reports.page import write_report

    chosen_format(output, None, ["html"], "html")
    languages = [setup.engine(name, with_trees=True) for name in rules]
    run = setup.run(setup.pairs(languages, output), languages, to_explain=True)
    with destination(output) as stream:
        write_report(stream, run)
    setup.terminal.inform(f"Wrote {output}")
