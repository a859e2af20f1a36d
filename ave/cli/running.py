"""validate, explain and report."""

from enum import StrEnum
from typing import Annotated

from typer import Exit, Option

from ave.cli import parameters as p
from ave.cli.formats import TABULAR, chosen_format, write_tabular
from ave.cli.terminal import destination, show, show_json
from ave.errors import AveError


class VerdictFormat(StrEnum):
    table = "table"
    jsonl = "jsonl"
    run = "run"
    xml = "xml"
    csv = "csv"
    tsv = "tsv"
    xlsx = "xlsx"
    json = "json"


class Counted(StrEnum):
    question = "question"
    answer = "answer"


def validate(
    corpus: p.Corpus = None,
    *,
    rules: p.RulesByLanguage,
    weights: p.Weights = None,
    model: p.Model = None,
    method: p.Method = None,
    hypotheses: p.Hypotheses = None,
    threshold: p.Threshold = None,
    format_: Annotated[
        VerdictFormat | None,
        Option("--format", case_sensitive=False, help=p.FORMAT_HELP),
    ] = None,
    output: p.Output = None,
    fail_under: Annotated[
        float | None,
        Option(
            metavar="SHARE",
            help="Exit 1 if a smaller share (0 to 1) of the questions has an accepted answer.",
        ),
    ] = None,
    per: Annotated[
        Counted, Option(help="What --fail-under counts. Answers that abstain are left out.")
    ] = Counted.question,
    jobs: p.Jobs = 1,
    all_features: p.AllFeatures = False,
    keep_going: p.KeepGoing = False,
    no_cache: p.NoCache = False,
    encoding: p.Encoding = None,
    hypotheses_encoding: p.SheetEncoding = None,
    columns: p.Columns = None,
    keep: p.Keep = None,
) -> None:
    """Label every answer VALIDATED, SELECTED or REJECTED."""
    from ave.cli.setup import Setup
    from ave.engine.inputs import open_corpus
    from ave.engine.judge import Judge
    from ave.engine.run import Run
    from ave.reports.totals import Totals
    from ave.reports.verdicts import WRITERS, table_rows

    form = chosen_format(output, format_, VerdictFormat)
    if fail_under is not None and not 0 <= fail_under <= 1:
        raise AveError(f"--fail-under takes a share from 0 to 1, such as 0.8, not {fail_under:g}")
    setup = Setup()
    flags = {"weights": weights, "model": model, "threshold": threshold, "cache": not no_cache}
    languages = [
        setup.engine(name, method, all_features=all_features, keep_going=keep_going, **flags)
        for name in rules
    ]
    source = setup.source(corpus, encoding, columns, hypotheses, hypotheses_encoding, keep)
    setup.guard(output)
    if keep and form not in (*TABULAR, "json", "jsonl"):
        setup.terminal.warn(f"the format {form} has no place for --keep; use xlsx, csv or jsonl")
    run = Run(open_corpus(source, languages), list(map(Judge, languages)), jobs)
    if form in TABULAR:
        write_tabular(table_rows(run), form, output)
    else:
        with destination(output) as stream:
            WRITERS[form](stream, run)
    totals = Totals.of(run)
    fails = fail_under is not None and totals.share(per) < fail_under
    setup.terminal.conclude(totals.summary(per) + f" That is under {fail_under}." * fails)
    raise Exit(int(fails))


def explain(
    corpus: p.Corpus = None,
    *,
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
    weights: p.Weights = None,
    model: p.Model = None,
    method: p.Method = None,
    hypotheses: p.Hypotheses = None,
    threshold: p.Threshold = None,
    full: Annotated[
        bool, Option("--full", help="Also the proof, the trees and each feature's part.")
    ] = False,
    format_: p.Format = p.TableOrJson.table,
    all_features: p.AllFeatures = False,
    no_cache: p.NoCache = False,
    encoding: p.Encoding = None,
    hypotheses_encoding: p.SheetEncoding = None,
    columns: p.Columns = None,
) -> None:
    """Show why a pair got its verdict: its hypothesis, and what decided."""
    from ave.cli.setup import Setup
    from ave.engine.explaining import explain_question, explain_typed
    from ave.engine.inputs import open_corpus
    from ave.reports.explanation_view import explanation_view
    from ave.reports.verdicts import record

    setup = Setup()
    flags = {"weights": weights, "model": model, "threshold": threshold, "cache": not no_cache}
    languages = [
        setup.engine(name, method, all_features=all_features, with_trees=True, **flags)
        for name in rules
    ]
    is_typed = (question, answer, text) != (None, None, None)
    if question_id is not None and not is_typed:
        pairs = open_corpus(
            setup.source(corpus, encoding, columns, hypotheses, hypotheses_encoding), languages
        )
        results = explain_question(pairs, languages, question_id, answer_id)
    elif answer is None or not text or corpus or question_id:
        raise AveError("give either --question, --answer and --text, or a corpus's --question-id")
    else:
        results = [explain_typed(languages, question or "", answer, text if text[1:] else text[0])]
    if format_ == "json":
        show_json([record(result) | result.description for result in results])
    else:
        for number, result in enumerate(results):
            view = explanation_view(result, full=full or all_features)
            show([*["", "─" * 72] * bool(number), *view])


def report(
    corpus: p.Corpus = None,
    *,
    rules: p.RulesByLanguage,
    output: p.RequiredOutput,
    weights: p.Weights = None,
    model: p.Model = None,
    method: p.Method = None,
    hypotheses: p.Hypotheses = None,
    threshold: p.Threshold = None,
    jobs: p.Jobs = 1,
    keep_going: p.KeepGoing = False,
    no_cache: p.NoCache = False,
    encoding: p.Encoding = None,
    hypotheses_encoding: p.SheetEncoding = None,
    columns: p.Columns = None,
) -> None:
    """Write one HTML page on which to browse a run and its errors."""
    from ave.cli.setup import Setup
    from ave.engine.inputs import open_corpus
    from ave.engine.judge import Judge
    from ave.engine.run import Run
    from ave.reports.page import write_report

    chosen_format(output, None, ["html"], "html")
    setup = Setup()
    flags = {"weights": weights, "model": model, "threshold": threshold, "cache": not no_cache}
    languages = [
        setup.engine(name, method, keep_going=keep_going, with_trees=True, **flags)
        for name in rules
    ]
    source = setup.source(corpus, encoding, columns, hypotheses, hypotheses_encoding)
    setup.guard(output)
    run = Run(open_corpus(source, languages), list(map(Judge, languages)), jobs, to_explain=True)
    with destination(output) as stream:
        write_report(stream, run)
    setup.terminal.inform(f"Wrote {output}")
