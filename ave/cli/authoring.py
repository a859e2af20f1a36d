"""check, test, rewrite and coverage."""

from enum import StrEnum
from typing import Annotated

from typer import Argument, Exit, Option

from ave.cli import parameters as p
from ave.cli.formats import TABULAR, chosen_format, write_tabular
from ave.cli.setup import READING, RUNNING, SHEET, Setup, taking
from ave.cli.terminal import Terminal, destination, show, show_json
from ave.cli.watching import repeated
from ave.errors import AveError, FileError


class RewriteFormat(StrEnum):
    table = "table"
    jsonl = "jsonl"
    csv = "csv"
    tsv = "tsv"
    xlsx = "xlsx"
    json = "json"


def check(
    files: Annotated[
        list[str], Argument(metavar="FILE...", help="Rule files, weight tables, models or corpora.")
    ],
    parser: Annotated[
        bool, Option("--parser", help="Also compare the weight table with the parser's labels.")
    ] = False,
) -> None:
    """Find the faults in files. Exit 1 if there are any."""
    from ave.engine.checking import check_file

    terminal, is_faulty = Terminal(), False
    for name in files:
        try:
            check_file(name, terminal, against_parser=parser)
            print(f"{name}: no faults")
        except FileError as error:
            terminal.inform(str(error))
            is_faulty = True
    raise Exit(int(is_faulty))


@taking("watch", "no_cache")
def test(
    setup: Setup,
    files: Annotated[
        list[str] | None, Argument(metavar="RULES...", help="Rule files or bundled names.")
    ] = None,
    rules: Annotated[list[str] | None, Option("--rules", hidden=True)] = None,
) -> None:
    """Run the examples beside the rules. Exit 1 if any fails."""
    from ave.evaluation.rule_tests import run_examples
    from ave.reports.pattern_views import examples_view

    names = [*(files or ()), *(rules or ())]
    if not names:
        raise AveError("name the rule file to test, such as: ave test en")

    def once(setup: Setup) -> dict[str, float]:
        figures = {"examples": 0.0, "failing": 0.0}
        for name in names:
            results = run_examples(setup.engine(name))
            show(examples_view(name, results))
            figures["examples"] += results.checks
            figures["failing"] += len(results.failures)
        return figures

    raise Exit(int(repeated(once, setup)["failing"] > 0))


@taking("corpus", *SHEET, *READING)
def rewrite(
    setup: Setup,
    rules: p.RulesByLanguage,
    question: p.Question = None,
    answer: p.Answer = None,
    why: Annotated[
        str | None, Option(metavar="ID", help="Show how far this pattern gets with --question.")
    ] = None,
    unmatched: Annotated[
        bool, Option("--unmatched", help="Write the unmatched pairs as a sheet to fill in.")
    ] = False,
    format_: Annotated[
        RewriteFormat | None,
        Option("--format", case_sensitive=False, help=p.FORMAT_HELP),
    ] = None,
    output: p.Output = None,
) -> None:
    """Turn questions and answers into hypotheses."""
    from ave.engine.inputs import open_corpus, typed_corpus
    from ave.engine.run import rewritten
    from ave.reports.hypotheses import hypothesis_rows, write_hypotheses

    formats = ["table"] if why else RewriteFormat
    form = chosen_format(
        output, None if why else format_, formats, "csv" if unmatched and not why else "table"
    )
    languages, source = list(map(setup.engine, rules)), setup.source()
    setup.guard(output)
    if question is not None and not setup.corpus and (answer is not None or why):
        pairs = typed_corpus(languages, question, "ANSWER" if answer is None else answer)
    elif question is None and answer is None and not why:
        pairs = open_corpus(source, languages)
    else:
        raise AveError("give either a corpus, or --question and --answer; --why needs the latter")
    if why:
        from ave.evaluation.pattern_trial import try_pattern
        from ave.reports.pattern_views import why_view

        [pair] = pairs
        show(why_view(try_pattern(languages[0], why, pair.question, pair.answer)), output)
        return
    results = rewritten(pairs, languages)
    if unmatched:
        results = (each for each in results if not (each[1].rule or each[1].is_statement))
    if form in TABULAR:
        write_tabular(hypothesis_rows(results, to_fill_in=unmatched), form, output)
    else:
        with destination(output) as stream:
            write_hypotheses(stream, results, form)


@taking("corpus", "method", *RUNNING, *READING, "watch")
def coverage(
    setup: Setup,
    rules: p.RulesByLanguage,
    worth: Annotated[
        bool, Option("--worth", help="Switch off each rule in turn, and count what goes otherwise.")
    ] = False,
    format_: p.FormatOfOutput = None,
    output: p.Output = None,
) -> None:
    """Show which patterns take which share of a corpus, and what none takes."""
    from ave.engine.workspace import Workspace
    from ave.evaluation.coverage import corpus_coverage
    from ave.evaluation.worth import corpus_worth
    from ave.reports.pattern_views import coverage_view

    form = chosen_format(output, format_, p.TableOrJson)
    workspace = Workspace() if setup.watch or worth else None

    def once(setup: Setup) -> dict[str, float]:
        languages = list(map(setup.engine, rules))
        pairs = setup.pairs(languages, output, workspace)
        result = corpus_coverage(pairs, languages, setup.jobs, workspace)
        if workspace and worth:
            result["worth"] = corpus_worth(pairs, languages, workspace)
        show_json(result, output) if form == "json" else show(coverage_view(result), output)
        rows = [*result["patterns"], result["unmatched"]]
        return {
            f"{row['id'] or 'unmatched'}: {key}": row[key] or 0
            for row in rows
            for key in ("pairs", "f1")
        }

    repeated(once, setup)
