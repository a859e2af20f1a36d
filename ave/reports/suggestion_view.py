"""`ave suggest`, laid out for the terminal."""

from rich.text import Text

from ave.reports.layout import as_written, table
from ave.reports.score_views import View
from ave.suggesting.proposal import Proposal


def proposal_view(proposal: Proposal) -> View:
    labelled = "model-labelled" if proposal.is_model_labelled else "labelled"
    helping = [each for each in proposal.suggestions if each.is_borne_out]
    yield Text(
        f"{proposal.errors} of {proposal.pairs} {labelled} pairs are misjudged. "
        f"Of {proposal.tried} candidates, {len(helping)} help on other questions. The file has "
        f"{len(proposal.suggestions) - len(helping)} more as comments, which help only their own.\n"
    )
    if not helping:
        return
    rows = (
        [
            *(each.candidate.section, as_written(each.candidate.entry)),
            *(len(each.elsewhere.fixed), len(each.elsewhere.broken)),
        ]
        for each in helping
    )
    yield table(["section", "entry", "fixed", "broken"], rows, [2, 3])
    together = proposal.together
    yield Text(
        "\nThese counts leave out the question that each came from. Together they "
        f"fix {len(together.fixed)} pairs and break {len(together.broken)}."
    )
