"""`--watch`: run again at each save, and show what moved."""

import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from ave.cli.setup import Setup
from ave.cli.terminal import show
from ave.errors import AveError
from ave.output import stamp

Command = Callable[[Setup], Mapping[str, float]]
"""Prints its result and returns its figures by name."""
_POLL_SECONDS = 0.05


def _stamps(files: Iterable[Path]) -> dict[Path, tuple[int, int, int] | None]:
    return {path: stamp(path) for path in files}


def repeated(command: Command, setup: Setup) -> Mapping[str, float]:
    """Without --watch it runs once. With it, it never returns."""
    if not setup.watch:
        return command(setup)
    from ave.reports.score_views import change_view

    known: dict[Path, None] = {}
    last: Mapping[str, float] | None = None
    while True:
        started, before, setup = time.time_ns(), _stamps(known), replace(setup)
        try:
            figures = command(setup)
            if last is not None:
                show(change_view(last, figures))
            last, known = figures, {}
        except BrokenPipeError:
            raise
        except (AveError, OSError) as error:
            setup.terminal.inform(str(error))
        if Path("-") in setup.files:
            raise AveError("--watch needs files; it cannot watch standard input")
        known |= dict.fromkeys(setup.files)
        setup.terminal.inform("Watching for changes; Ctrl-C stops.")
        seen = _stamps(known)
        # A file that was saved during the run may have been read before the save.
        is_stale = any(
            now != before[path] if path in before else now and started < now[0] < time.time_ns()
            for path, now in seen.items()
        )
        while not is_stale and _stamps(known) == seen:
            time.sleep(_POLL_SECONDS)
        time.sleep(_POLL_SECONDS)  # Editors save in several steps.
        setup.terminal.inform(f"\n──── {time.strftime('%H:%M:%S')} ────")
