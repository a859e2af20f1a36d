"""Labelled pairs, each with what the rules made of it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ave.analysis.records import one_line
from ave.corpus.records import VALIDATED, Pair
from ave.engine.batches import batches
from ave.engine.judge import Judge
from ave.engine.outcomes import Judgement
from ave.engine.workspace import Workspace
from ave.errors import shortened


class Seen(NamedTuple):
    pair: Pair
    judgement: Judgement

    @property
    def source(self) -> str:
        """For a comment."""
        wording = shortened(one_line(f"From {self.pair.question} → {self.pair.answer}"), 95)
        return "".join(filter(str.isprintable, wording))

    @property
    def is_right(self) -> bool:
        return self.pair.gold == VALIDATED

    @property
    def is_accepted(self) -> bool:
        return self.judgement.outcome.is_supported

    @property
    def is_error(self) -> bool:
        return self.is_accepted != self.is_right


def survey(
    judge: Judge, pairs: Sequence[Pair], workspace: Workspace, *, keep: bool = True
) -> Iterator[Seen]:
    for batch in batches(pairs):
        yield from map(Seen, batch, workspace.judge(judge, batch, keep=keep))
