"""Passages and wrong citations, in words."""

from collections.abc import Iterator

from ave.analysis.records import one_line
from ave.corpus.records import Pair
from ave.engine.results import Outcome
from ave.errors import shortened


def passage_name(pair: Pair, passage: int) -> str:
    """Counted from 1, as marks are."""
    source = pair.source_of(passage)
    return f"passage {passage + 1}" + (f" ({one_line(source)})" if source else "")


def miscitations(pair: Pair, outcome: Outcome) -> Iterator[str]:
    for each in outcome.miscited:
        cites = next(claim["cites"] for claim in outcome.claims if claim["start"] == each["start"])
        claim = shortened(one_line(pair.answer[each["start"] : each["end"]]), 80)
        fault = "names no passage" if cites == [None] else "does not support it"
        better = "no support was found elsewhere"
        if each["passage"] is not None:
            better = f"it stands in {passage_name(pair, each['passage'])}"
        yield f'miscited: "{claim}": {each["mark"]} {fault}; {better}'
