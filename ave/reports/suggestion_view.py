"""`ave suggest`, laid out for the terminal."""

from rich.text import Text

from ave.reports.layout import table
from ave.reports.score_views import View
from ave.suggesting.proposal import Proposal


def proposal_view(proposal: Proposal) -> View:
    labelled = "model-labelled" if proposal.is_model_labelled else "labelled"
    helping = [each for each in proposal.suggestions if each.is_borne_out]
    yield Text(
        f"{proposal.errors} of {proposal.pairs} {labelled} pairs are misjudged. "
        f"Rules that other questions bear out: {len(helping)}. The file has "
        f"{len(proposal.suggestions) - len(helping)} more as comments.\n"
    )
    if not helping:
        yield Text("No rule is general here. With a judge, `ave teach` learns from these labels.")
        return
    rows = ([each.says, *map(len, each.elsewhere)] for each in helping)
    yield table(["what it does", "fixed", "broken"], rows, [1, 2])
    together = proposal.together
    yield Text(
        "\nThese counts leave out the question that each came from. Together they "
        f"fix {len(together.fixed)} pairs and break {len(together.broken)}."
    )
