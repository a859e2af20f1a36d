"""The command line: it parses arguments, calls the library and prints.

Commands import what they need when they run, since the libraries take seconds to load.
"""

import os
import signal
import sqlite3
import sys
from collections.abc import Callable
from typing import Annotated, NoReturn

import typer

from ave.cli import authoring, files, running, scoring
from ave.errors import AveError
from ave.runtime import tune_process
from ave.version import __version__

app = typer.Typer(
    help="Says whether a text supports an answer to a question, and shows why.\n\n"
    "Try: ave validate --rules en",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
_PANELS: dict[str, list[Callable[..., None]]] = {
    "Validate": [running.validate, running.explain, running.report],
    "Measure": [scoring.evaluate, scoring.compare, scoring.tune, scoring.train],
    "Write rules": [authoring.check, authoring.test, authoring.rewrite, authoring.coverage],
    "Files": [files.init, files.fetch, files.import_, files.schema],
}
for _panel, _commands in _PANELS.items():
    for _command in _commands:
        app.command(_command.__name__.rstrip("_"), rich_help_panel=_panel)(_command)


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


def _end(message: str, status: int) -> NoReturn:
    if message:
        print(message, file=sys.stderr)
    # What is still buffered has nowhere to go, and Python would try again on its way out.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    sys.exit(status)


def main() -> None:
    sys.stdout.reconfigure(encoding="utf-8", errors="replace", newline="\n")  # type: ignore[union-attr]
    tune_process()
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        try:
            app(prog_name="ave")
        finally:
            sys.stdout.flush()
    except AveError as error:
        _end(str(error), 2)
    except KeyboardInterrupt:
        _end("", 130)
    except SystemExit as end:
        # typer and rich answer a closed pipe with status 1, which here means "faults found".
        if isinstance(end.__context__, BrokenPipeError):
            _end("", 141)
        raise
    except BrokenPipeError:
        _end("", 141)
    except OSError as error:
        _end(f"{error.filename or 'cannot read or write'}: {error.strerror or error}", 2)
    except sqlite3.OperationalError as error:
        _end(f"the temporary file for this run failed ({error}); free some space in TMPDIR", 2)
    except MemoryError:
        _end("out of memory; lower the `limits` in the rule file, or use fewer --jobs", 2)
