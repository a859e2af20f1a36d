"""suggest."""

from pathlib import Path
from typing import Annotated

from typer import Option

from ave.cli import parameters as p
from ave.cli.formats import chosen_format
from ave.cli.setup import READING, Setup, taking
from ave.cli.terminal import show


@taking("corpus", *READING)
def suggest(
    setup: Setup,
    rules: p.Rules,
    output: Annotated[
        Path | None,
        Option(
            "--output", "-o", metavar="FILE", help="Default: the rule file's name + .suggested.yaml"
        ),
    ] = None,
) -> None:
    """Try rules that would mend a corpus's errors, and write a file that extends the rules."""
    from ave.reports.suggestion_view import proposal_view
    from ave.suggesting.proposal import propose, write_proposal

    engine = setup.engine(rules)
    output = output or Path(f"{Path(rules).stem}.suggested.yaml")
    chosen_format(output, None, ["yaml"], "yaml")
    proposal = propose(engine, setup.pairs([engine], output))
    write_proposal(output, engine, proposal)
    show(proposal_view(proposal))
    setup.terminal.inform(f"Wrote {output}")
