"""serve."""

import os
from typing import Annotated

from typer import Option

from ave.cli import parameters as p
from ave.cli.setup import SCORING, Setup, taking
from ave.errors import AveError

_USUAL_PORT = 8765
_TOKEN = "AVE_TOKEN"


@taking(*SCORING, "jobs", "columns")
def serve(
    setup: Setup,
    rules: p.RulesByLanguage,
    port: Annotated[
        int | None,
        Option(min=0, max=65535, metavar="N", help=f"Default: {_USUAL_PORT}, or else a free one."),
    ] = None,
    host: Annotated[
        str, Option(metavar="ADDRESS", help=f"Beyond this machine, {_TOKEN} must be set.")
    ] = "127.0.0.1",
    max_bytes: Annotated[
        int, Option(min=1, metavar="N", help="The longest body of a request.")
    ] = 10_000_000,
    max_waiting: Annotated[
        int, Option(min=1, metavar="N", help="The most rows that may wait for their verdicts.")
    ] = 1_000,
) -> None:
    """Give verdicts over HTTP: POST a row, or a list of them, to /validate."""
    from ave.engine.judge import Judge
    from ave.serving.access import LOOPBACK, is_local, listener_on
    from ave.serving.server import Service

    token = os.environ.get(_TOKEN, "").strip()
    if not (token or is_local(host)):
        raise AveError(f"--host {host} is open to other machines; set {_TOKEN} to a secret first")
    # The cache would keep users' text.
    languages = [setup.engine(name, cache=False, keep_going=True) for name in rules]
    for judge in map(Judge, languages):
        for notice in judge.notices():
            setup.terminal.warn(notice)
        for source in judge.sources:
            list(source.fetch())
    reading = setup.source().reading(languages[0])
    service = Service(languages, reading, token, setup.jobs, max_bytes, max_waiting)
    with listener_on(port, _USUAL_PORT, host) as listener:
        bound, number, *_ = listener.getsockname()
        name = LOOPBACK if bound == "0.0.0.0" else f"[{bound}]" if ":" in bound else bound
        service.run(listener, lambda: print(f"http://{name}:{number}", flush=True))
