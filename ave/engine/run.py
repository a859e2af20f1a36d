"""A whole corpus, judged. The outcomes wait on disk until every rival of an answer is known."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import Any

from pydantic_core import from_json, to_json

from ave.analysis.regexes import time_limit
from ave.corpus.records import Pair
from ave.corpus.spool import Corpus, scratch_database
from ave.engine.assembly import Engine
from ave.engine.batches import batches, each_within_limits, where
from ave.engine.inputs import routes
from ave.engine.judge import Judge
from ave.engine.preparing import Preparer
from ave.engine.results import PAST_LIMIT, Outcome, Result, label_of, rank
from ave.engine.work import Row, Work
from ave.engine.workspace import Workspace
from ave.hypothesis.records import Hypothesis


class Run:
    def __init__(
        self,
        corpus: Corpus,
        judges: Sequence[Judge],
        jobs: int = 1,
        *,
        to_explain: bool = False,
        workspace: Workspace | None = None,
    ) -> None:
        """With a workspace, which works in this process, the outcomes stay in memory."""
        self.corpus = corpus
        self.judges = judges
        self._workspace = workspace if jobs == 1 and not to_explain else None
        self._rows = _InMemory() if self._workspace else _OnDisk()
        observer = judges[0].engine.observer
        self.notices = [notice for judge in judges for notice in judge.notices()]
        for notice in self.notices:
            observer.warn(notice)
        places = routes(corpus, [judge.engine for judge in judges])
        self.rule_languages = {
            language: judges[place].engine.rules.language for language, place in places.items()
        }
        """For each `lang` of the corpus, that of the rule file which judged it."""
        work = Work(corpus.name, places, to_explain)
        with observer.task("Validating", len(corpus)) as advance:
            for batch, rows in self._done(work, jobs):
                for pair, (outcome, description) in zip(batch, rows, strict=True):
                    if outcome.reason_name == PAST_LIMIT:
                        observer.warn(f"{where(pair, corpus.name)} is rejected: {outcome.reason}")
                    self._rows.add(pair, outcome, description)
                advance(len(batch))

    def __iter__(self) -> Iterator[Result]:
        """The results in input order."""
        return map(self._rows.result, self.corpus)

    def by_question(self) -> Iterator[list[Result]]:
        return (list(map(self._rows.result, pairs)) for pairs in self.corpus.by_question())

    def _done(self, work: Work, jobs: int) -> Iterator[tuple[list[Pair], list[Row]]]:
        if jobs > 1:
            from ave.engine.workers import in_parallel

            return in_parallel(work, self.judges, batches(self.corpus), jobs)
        return (
            (batch, work.do(self.judges, batch, self._workspace)) for batch in batches(self.corpus)
        )


class _InMemory:
    def __init__(self) -> None:
        self._outcomes: dict[tuple[str, str], Outcome] = {}
        self._best: dict[str, tuple[Any, str]] = {}

    def add(self, pair: Pair, outcome: Outcome, description: Any) -> None:
        self._outcomes[pair.question_id, pair.answer_id] = outcome
        best = self._best.get(pair.question_id)
        if outcome.is_supported and (
            not best or (rank(outcome), best[1]) > (best[0], pair.answer_id)
        ):
            self._best[pair.question_id] = rank(outcome), pair.answer_id

    def result(self, pair: Pair) -> Result:
        outcome, best = (
            self._outcomes[pair.question_id, pair.answer_id],
            self._best.get(pair.question_id),
        )
        return Result(pair, label_of(outcome, bool(best and best[1] == pair.answer_id)), outcome)


class _OnDisk:
    def __init__(self) -> None:
        self._database = scratch_database(self)
        self._database.executescript(
            """CREATE TABLE outcomes (question, answer, outcome, description);
               CREATE INDEX by_ids ON outcomes (question, answer);
               CREATE TABLE best (question PRIMARY KEY, answer, score, closeness, lot);"""
        )

    def add(self, pair: Pair, outcome: Outcome, description: Any) -> None:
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

    def result(self, pair: Pair) -> Result:
        query = """SELECT outcome, description, best.answer = outcomes.answer
                   FROM outcomes LEFT JOIN best USING (question)
                   WHERE question = ? AND outcomes.answer = ?"""
        row = self._database.execute(query, (pair.question_id, pair.answer_id)).fetchone()
        outcome = Outcome._make(from_json(row[0]))
        return Result(pair, label_of(outcome, bool(row[2])), outcome, from_json(row[1]))


def rewritten(corpus: Corpus, languages: Sequence[Engine]) -> Iterator[tuple[Pair, Hypothesis]]:
    """A corpus's hypotheses, without scoring."""
    places = routes(corpus, languages)
    with languages[0].observer.task("Rewriting", len(corpus)) as advance:
        for place, pairs in groupby(corpus, lambda pair: places[pair.language]):
            engine = languages[place]
            work = partial(
                _hypotheses, engine.preparer(as_replies=engine.rules.method == "combined")
            )
            for batch in batches(pairs):
                results = each_within_limits(work, None, batch, corpus.name)
                yield from zip(batch, results, strict=True)
                advance(len(batch))


def _hypotheses(preparer: Preparer, pairs: Sequence[Pair]) -> list[Hypothesis]:
    """Those that a run judges. A typed pair has no text, and is prepared as if it had one."""
    pairs = [pair if pair.text else pair.with_text(pair.answer) for pair in pairs]
    with time_limit(preparer.limits.regex_seconds):
        answers = preparer.prepare(pairs)
    texts = (" ".join(claim.hypothesis.text for claim in each.claims) for each in answers)
    return [
        replace(e.hypothesis, text=text or e.hypothesis.text)
        for e, text in zip(answers, texts, strict=True)
    ]
