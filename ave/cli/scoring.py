"""evaluate, compare, tune, train and teach."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated, Final

from typer import Argument, Option

from ave.cli import parameters as p
from ave.cli.formats import chosen_format
from ave.cli.setup import READING, RUNNING, SCORING, SHEET, Setup, taking
from ave.cli.terminal import destination, show, show_json
from ave.cli.watching import repeated
from ave.errors import AveError


class NetworkName(StrEnum):
    lexical = "lexical"
    combined = "combined"
    statements = "statements"  # The combined network decides these too.


@taking("corpus", *SCORING, *SHEET, *RUNNING, *READING, "watch")
def evaluate(
    setup: Setup,
    rules: Annotated[
        list[str] | None,
        Option(
            "--rules", metavar="FILE", help="A rule file or bundled name, once for each language."
        ),
    ] = None,
    run: Annotated[
        str | None, Option(metavar="FILE", help="Score this run file; --rules is then optional.")
    ] = None,
    run_encoding: Annotated[
        str | None, Option(metavar="NAME", help="That of --run. Default: --encoding.")
    ] = None,
    all_runs: Annotated[
        bool, Option("--all-runs", help="The paper's table of runs: baseline, lex and syn.")
    ] = False,
    by: Annotated[
        list[str] | None,
        Option(metavar="COLUMN", help="Also score each value of this column. Repeatable."),
    ] = None,
    format_: p.FormatOfOutput = None,
    output: p.Output = None,
) -> None:
    """Precision, recall, F, Q-A accuracy and top-1, beside the baseline."""
    from ave.engine.inputs import open_corpus, require_labels
    from ave.engine.workspace import Workspace
    from ave.evaluation.summary import (
        breakdown,
        moving_figures,
        paper_runs,
        summarise,
        summarise_run_file,
    )
    from ave.reports.score_views import evaluation_view

    if not rules and not (run and setup.corpus):
        raise AveError("give --rules, or a corpus and a --run file to score")
    if run and (all_runs or any(getattr(setup, f) is not None for f in (*SCORING, "hypotheses"))):
        raise AveError("--run scores a finished run, so it takes no flag that changes one")
    if all_runs and setup.method:
        raise AveError("--all-runs has a row for each of the paper's methods; leave out --method")
    if by and (run or all_runs):
        raise AveError("--by breaks down one run of --rules; leave out --run and --all-runs")
    setup.keep = by
    if run:
        setup.keep_going, setup.hypotheses_encoding = True, run_encoding
    form = chosen_format(output, format_, p.TableOrJson)
    workspace = Workspace() if setup.watch else None

    def once(setup: Setup) -> dict[str, float]:
        source = setup.source()
        languages = [setup.engine(name, with_trees=setup.watch) for name in rules or ["paper"]]
        setup.files += [Path(run)] if run else []
        setup.guard(output)
        kept = workspace.corpus(source, languages) if workspace and not run else None
        pairs = require_labels(kept or open_corpus(source, languages, check_language=not run))
        if run:
            summary = summarise_run_file(run, pairs, source, languages[0])
        elif all_runs:
            summary = paper_runs(languages, pairs, setup.jobs)
        else:
            summary = summarise(judged := setup.run(pairs, languages, workspace=workspace))
            summary |= {"by": {column: breakdown(judged, column) for column in by}} if by else {}
        show_json(summary, output) if form == "json" else show(evaluation_view(summary), output)
        return moving_figures(summary)

    repeated(once, setup)


@taking("method", "threshold", *SHEET, *RUNNING, *READING)
def compare(
    setup: Setup,
    files: Annotated[
        list[str],
        Argument(
            metavar="OLD NEW [CORPUS]",
            help="Two rule files and a corpus. One rule file is enough with --weights or --model.",
        ),
    ],
    weights: Annotated[
        list[str] | None,
        Option(metavar="FILE", help="Twice: the old and new table. Once: the new one."),
    ] = None,
    model: Annotated[
        list[str] | None,
        Option(metavar="FILE", help="Twice: the old and new network. Once: the new one."),
    ] = None,
    format_: p.FormatOfOutput = None,
    output: Annotated[
        Path | None,
        Option("--output", "-o", metavar="FILE", help="With .html, a page of the changed pairs."),
    ] = None,
) -> None:
    """Show what an edit changed, and whether F really moved."""
    from ave.config.bundled import bundled_names
    from ave.engine.workspace import MOST_PAIRS, Workspace
    from ave.evaluation import comparison
    from ave.reports.page import write_comparison
    from ave.reports.score_views import comparison_view

    ends_in_rules = files[-1] in bundled_names("rules") or files[-1].endswith((".yaml", ".yml"))
    names, setup.corpus = (files, None) if ends_in_rules else (files[:-1], files[-1])
    if len(names) != 2 and not (len(names) == 1 and (weights or model)):
        raise AveError("give OLD NEW [CORPUS], or RULES [CORPUS] with --weights or --model")
    sides = [
        setup.engine(name, weights=table, model=network, with_trees=True)
        for name, table, network in zip(
            (names[0], names[-1]), _old_and_new(weights), _old_and_new(model), strict=True
        )
    ]
    is_page = output is not None and output.suffix.lower() in (".html", ".htm")
    form = chosen_format(output, format_, [*p.TableOrJson, "html"])
    pairs = setup.pairs(sides[1:], output)
    kept = Workspace() if len(pairs) <= MOST_PAIRS else None
    old, new = (setup.run(pairs, [s], to_explain=is_page, workspace=kept) for s in sides)
    result, text_output = comparison.compare(old, new), None if is_page else output
    if is_page:
        with destination(output) as stream:
            write_comparison(stream, old, new, result)
        setup.terminal.inform(f"Wrote {output}")
    show_json(result, text_output) if form == "json" else show(comparison_view(result), text_output)


def _old_and_new(values: list[str] | None) -> list[str | None]:
    if len(values or ()) > 2:
        raise AveError("give --weights and --model at most twice: the old one, then the new")
    return [None, None, *(values or ())][-2:]


@taking("corpus", *SHEET, *READING)
def tune(
    setup: Setup,
    rules: p.Rules,
    output: Annotated[
        Path | None,
        Option(
            "--output", "-o", metavar="FILE", help="Default: the rule file's name + .tuned.yaml"
        ),
    ] = None,
    precision: Annotated[
        float | None,
        Option(min=0.01, max=1, metavar="SHARE", help="Aim at this precision, not at the best F."),
    ] = None,
    format_: p.Format = p.TableOrJson.table,
) -> None:
    """Search μ and the thresholds, rank the measures, and write a file that extends the rules."""
    from ave.engine.inputs import require_labels
    from ave.evaluation import tuning
    from ave.reports.score_views import tuning_view

    engine = setup.engine(rules)
    output = output or Path(f"{Path(rules).stem}.tuned.yaml")
    chosen_format(output, None, ["yaml"], "yaml")
    result = tuning.tune(engine, require_labels(setup.pairs([engine], output)), precision)
    tuning.write_tuned(output, engine, result)
    show_json(result) if format_ == "json" else show(tuning_view(result))
    setup.terminal.inform(f"Wrote {output}")


@taking("weights", *SHEET, *READING)
def train(
    setup: Setup,
    corpora: Annotated[list[str], Argument(metavar="CORPUS...", help="Labelled corpora.")],
    rules: p.Rules,
    output: p.RequiredOutput,
    method: Annotated[
        NetworkName | None, Option(case_sensitive=False, help="Default: the rule file's.")
    ] = None,
    adapt: Annotated[
        bool, Option("--adapt", help="Start from the rule file's network: best with few pairs.")
    ] = False,
) -> None:
    """Train a Bayesian network and set its threshold by cross-validation."""
    from ave.engine.inputs import open_corpus, require_labels
    from ave.training import models

    if setup.hypotheses and len(corpora) > 1:
        raise AveError("--hypotheses belongs to one corpus, since ids repeat from file to file")
    chosen_format(output, None, ["yaml"], "yaml")
    engine, sources = setup.engine(rules), list(map(setup.source, corpora))
    own = [network.model for network in engine.rules.methods.networks().values()]
    setup.files = [path for path in setup.files if str(path) not in own]  # They may be replaced.
    setup.guard(output)
    labelled = [require_labels(open_corpus(source, [engine])) for source in sources]
    chosen: Final = "lexical" if method == "lexical" else "combined"
    model = models.train(engine, labelled, chosen if method else None, adapt=adapt)
    models.write_model(output, model)
    setup.terminal.inform(
        f"Wrote {output}: {len(model.features)} of {len(model.trained_on.features)} features, "
        f"threshold {model.threshold:g}. Use it with --model, or as methods.{model.method}.model, "
        "and measure it on other pairs."
    )


@taking(*READING)
def teach(
    setup: Setup,
    corpora: Annotated[list[str], Argument(metavar="CORPUS...", help="Labelled corpora.")],
    rules: p.Rules,
    output: p.RequiredOutput,
) -> None:
    """Tune the judge on labelled pairs, and write a file that extends the rules."""
    from ave.engine.inputs import open_corpus, require_labels
    from ave.evaluation import teaching
    from ave.reports.score_views import teaching_view

    if output.suffix.lower() not in (".yaml", ".yml"):
        raise AveError("give --output a name that ends in .yaml; the adapter is written beside it")
    engine, sources = setup.engine(rules, "combined"), list(map(setup.source, corpora))
    outputs = teaching.Outputs.named(output)
    for each in outputs:
        setup.guard(each)
    labelled = [require_labels(open_corpus(source, [engine])) for source in sources]
    try:
        result = teaching.teach(engine, labelled, outputs)
    except KeyboardInterrupt:
        if outputs.state.is_file():
            setup.terminal.inform(f"The same command goes on from {outputs.state}.")
        raise
    show(teaching_view(result._asdict() | {"has_gained": result.has_gained, "rules": rules}))
    setup.terminal.conclude(f"Wrote {output} and {outputs.adapter}")
