"""Pairs go through the parser in batches."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from ave.corpus.records import Pair
from ave.errors import LimitError
from ave.settings import Limits

_Result = TypeVar("_Result")
_BATCH_CHARACTERS = 60_000
_BATCH_PAIRS = 200


def batches(pairs: Iterable[Pair], most: int | None = None) -> Iterator[list[Pair]]:
    batch: list[Pair] = []
    size = 0
    for pair in pairs:
        batch.append(pair)
        size += len(pair.text)
        if size >= _BATCH_CHARACTERS or len(batch) == (most or _BATCH_PAIRS):
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def check_length(pair: Pair, limits: Limits) -> None:
    for part in ("question", "answer", "text", "hypothesis"):
        if (length := len(getattr(pair, part))) > (limit := getattr(limits, part)):
            raise LimitError(
                f"the {part} has {length} characters, and limits.{part} allows {limit}"
            )


def where(pair: Pair, source: str) -> str:
    return f"{source}:{pair.line}: question {pair.question_id}, answer {pair.answer_id}"


def located(error: LimitError, pair: Pair, source: str) -> LimitError:
    if not source:
        return error
    return LimitError(f"{where(pair, source)}: {error} (--keep-going passes over such pairs)")


def each_within_limits(
    work: Callable[[Sequence[Pair]], list[_Result]],
    instead: Callable[[str], _Result] | None,
    pairs: Sequence[Pair],
    source: str,
) -> list[_Result]:
    """Work on a batch. A pair past a limit gets the result `instead`, or else ends the run."""
    try:
        return work(pairs)
    except LimitError as error:
        if len(pairs) == 1:
            if instead is None:
                raise located(error, pairs[0], source) from error
            return [instead(str(error))]
    return [each for pair in pairs for each in each_within_limits(work, instead, [pair], source)]
