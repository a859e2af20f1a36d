"""What is done with each batch of a run, in this process or another."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ave.corpus.records import Pair
from ave.engine.describing import describe
from ave.engine.judge import Judge
from ave.engine.results import Outcome
from ave.engine.workspace import Workspace

Row = tuple[Outcome, Any]


class Work(NamedTuple):
    corpus_name: str
    routes: Mapping[str, int]
    to_explain: bool

    def do(
        self, judges: Sequence[Judge], batch: Sequence[Pair], workspace: Workspace | None = None
    ) -> list[Row]:
        rows: dict[int, Row] = {}
        for number, judge in enumerate(judges):
            own = {
                at: pair for at, pair in enumerate(batch) if self.routes[pair.language] == number
            }
            pairs = list(own.values())
            if workspace:
                judged = workspace.judge(judge, pairs, self.corpus_name)
            else:
                judged = judge.judge(pairs, self.corpus_name, to_explain=self.to_explain)
            for at, each in zip(own, judged, strict=True):
                rows[at] = each.outcome, describe(judge, each) if self.to_explain else None
        return [rows[at] for at in range(len(batch))]
