"""Rows judged one by one as they come, with no rivals."""

from collections.abc import Iterator, Sequence

from ave.corpus.opening import STANDARD_INPUT, source_name
from ave.corpus.reading import pairs_as_they_come
from ave.engine.assembly import Engine
from ave.engine.inputs import CorpusFile, route
from ave.engine.judge import Judge
from ave.engine.results import Result, label_of
from ave.errors import AveError, LimitError, Place


def streamed(source: CorpusFile, languages: Sequence[Engine]) -> Iterator[Result | AveError]:
    """A bad row gives its error, and the next is read."""
    judges, path = list(map(Judge, languages)), source.corpus or STANDARD_INPUT
    for judge in judges:
        for notice in judge.notices():
            judge.engine.observer.warn(notice)
        judge.load()
    for pair in pairs_as_they_come(path, source.reading(languages[0])):
        if isinstance(pair, AveError):
            yield pair
            continue
        place = Place(source_name(path), pair.line)
        try:
            outcome = judges[route(pair.language, languages, place)].judge([pair])[0].outcome
        except AveError as error:
            yield LimitError(f"{place}: {error}") if isinstance(error, LimitError) else error
            continue
        ids = {
            "question_id": pair.question_id or str(pair.line),
            "answer_id": pair.answer_id or "1",
        }
        yield Result(pair._replace(**ids), label_of(outcome), outcome)  # type: ignore[arg-type]
