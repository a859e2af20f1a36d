"""The commands, as `ave --help` lists them."""

from collections.abc import Callable
from typing import Annotated

import typer

from ave.cli import authoring, files, running, scoring, serving, suggesting, workbench
from ave.version import __version__

app = typer.Typer(
    help="Says whether a text supports an answer to a question, and shows why.\n\n"
    "Try: ave validate --rules en",
    no_args_is_help=True,
    rich_markup_mode=None,  # The boxed layout gives each switch a value, <bool>.
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
_COMMANDS: list[Callable[..., None]] = [
    *(workbench.workbench, running.validate, running.explain, running.report, serving.serve),
    *(scoring.evaluate, scoring.compare, scoring.tune, scoring.train, scoring.teach),
    *(authoring.check, authoring.test, authoring.rewrite, authoring.coverage, suggesting.suggest),
    *(files.init, files.fetch, files.import_, files.schema),
]
for _command in _COMMANDS:
    app.command(_command.__name__.rstrip("_"), short_help=_command.__doc__)(_command)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"ave {__version__}")
        raise typer.Exit


@app.callback()
def _before_any_command(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Carries --version."""
