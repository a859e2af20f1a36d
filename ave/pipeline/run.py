"""A whole corpus, judged. The outcomes wait on disk until every rival of an answer is known."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from pydantic_core import from_json, to_json

from ave.corpus.records import REJECTED, SELECTED, VALIDATED, Pair
from ave.corpus.spool import Corpus, scratch_database
from ave.pipeline.batches import batches, where
from ave.pipeline.inputs import routes
from ave.pipeline.judge import PAST_LIMIT, Judge, Judgement, Outcome

Describer = Callable[[Judge, Pair, Judgement], Any]
Row = tuple[Outcome, Any]


class Result(NamedTuple):
    pair: Pair
    label: str
    outcome: Outcome
    description: Any = None


class Work(NamedTuple):
    """What is to be done with each batch. It can be sent to another process."""

    source: str
    routes: Mapping[str, int]
    describe: Describer | None

    def do(self, judges: Sequence[Judge], batch: Sequence[Pair]) -> list[Row]:
        rows: dict[int, Row] = {}
        for number, judge in enumerate(judges):
            own = {
                at: pair for at, pair in enumerate(batch) if self.routes[pair.language] == number
            }
            judged = judge.judge(list(own.values()), self.source, to_explain=bool(self.describe))
            for at, each in zip(own, judged, strict=True):
                rows[at] = each.outcome, self.describe and self.describe(judge, own[at], each)
        return [rows[at] for at in range(len(batch))]


def rank(outcome: Outcome) -> tuple[float, float, str]:
    """Of a question's validated answers, the one that ranks highest is selected."""
    return outcome.score, outcome.closeness, outcome.lot


def label_of(outcome: Outcome, is_best: bool) -> str:
    return REJECTED if not outcome.is_supported else SELECTED if is_best else VALIDATED


class Run:
    def __init__(
        self,
        corpus: Corpus,
        judges: Sequence[Judge],
        jobs: int = 1,
        describe: Describer | None = None,
    ) -> None:
        self.corpus = corpus
        self.judges = judges
        self._database = scratch_database(self)
        self._database.executescript(
            """CREATE TABLE outcomes (question, answer, outcome, description);
               CREATE INDEX by_ids ON outcomes (question, answer);
               CREATE TABLE best (question PRIMARY KEY, answer, score, closeness, lot);"""
        )
        observer = judges[0].stages.observer
        for judge in judges:
            for notice in judge.notices():
                observer.warn(notice)
        work = Work(corpus.name, routes(corpus, [judge.stages for judge in judges]), describe)
        with observer.task("Validating", len(corpus)) as advance:
            for batch, rows in self._done(work, jobs):
                for pair, (outcome, description) in zip(batch, rows, strict=True):
                    if outcome.reason_name == PAST_LIMIT:
                        observer.warn(f"{where(pair, corpus.name)} is rejected: {outcome.reason}")
                    self._store(pair, outcome, description)
                advance(len(batch))

    def __iter__(self) -> Iterator[Result]:
        """The results in input order."""
        return map(self._result, self.corpus)

    def by_question(self) -> Iterator[list[Result]]:
        return (list(map(self._result, pairs)) for pairs in self.corpus.by_question())

    def _done(self, work: Work, jobs: int) -> Iterator[tuple[list[Pair], list[Row]]]:
        if jobs > 1:
            from ave.pipeline.workers import in_parallel

            return in_parallel(work, self.judges, batches(self.corpus), jobs)
        return ((batch, work.do(self.judges, batch)) for batch in batches(self.corpus))

    def _store(self, pair: Pair, outcome: Outcome, description: Any) -> None:
        ids = pair.question_id, pair.answer_id
        texts = to_json(outcome), to_json(description)
        self._database.execute("INSERT INTO outcomes VALUES (?, ?, ?, ?)", (*ids, *texts))
        if outcome.is_supported:
            # Identical answers tie in everything but their ids.
            self._database.execute(
                """INSERT INTO best VALUES (:question, :answer, :score, :closeness, :lot)
                   ON CONFLICT (question) DO UPDATE
                   SET answer = :answer, score = :score, closeness = :closeness, lot = :lot
                   WHERE (:score, :closeness, :lot, answer) > (score, closeness, lot, :answer)""",
                {"question": ids[0], "answer": ids[1], **outcome._asdict()},
            )

    def _result(self, pair: Pair) -> Result:
        query = """SELECT outcome, description, best.answer = outcomes.answer
                   FROM outcomes LEFT JOIN best USING (question)
                   WHERE question = ? AND outcomes.answer = ?"""
        row = self._database.execute(query, (pair.question_id, pair.answer_id)).fetchone()
        outcome = Outcome._make(from_json(row[0]))
        return Result(pair, label_of(outcome, bool(row[2])), outcome, from_json(row[1]))
