"""workbench."""

from typing import Annotated

from typer import Option

from ave.cli.setup import Setup, taking


@taking("corpus", "encoding", "columns", "keep")
def workbench(
    setup: Setup,
    rules: Annotated[
        str | None,
        Option(metavar="FILE", help="A rule file, or a bundled one to extend. Default: en."),
    ] = None,
    port: Annotated[
        int | None, Option(min=0, max=65535, metavar="N", help="Default: a free one.")
    ] = None,
    no_browser: Annotated[bool, Option("--no-browser", help="Only print the address.")] = False,
    hold_back: Annotated[
        float, Option(min=0, max=0.9, metavar="SHARE", help="The questions to hide.")
    ] = 0.25,
) -> None:
    """Edit rules in the browser, beside verdicts that follow as you type."""
    import threading
    import webbrowser

    from ave.serving.access import listener_on
    from ave.workbench.opening import folder_port, open_bench
    from ave.workbench.server import serve

    def announce(address: str, for_browser: str) -> None:
        print(address, flush=True)
        if not no_browser:  # Some browsers hold on to their caller.
            threading.Thread(target=webbrowser.open, args=[for_browser], daemon=True).start()

    source = setup.source()
    with listener_on(port, folder_port()) as listener:
        serve(open_bench(rules, source, hold_back, setup.terminal), listener, announce)
