"""The Python interface."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from numbers import Real
from os import PathLike
from pathlib import Path
from threading import Lock
from typing import Any

from ave.corpus.mappings import given_pair, pair_from_mapping
from ave.corpus.options import ReadOptions
from ave.corpus.records import Pair
from ave.decision.settings import Method
from ave.engine.assembly import Engine
from ave.engine.batches import batches
from ave.engine.judge import Judge, past_limit
from ave.engine.options import Options
from ave.engine.results import Outcome, label_of, rank
from ave.engine.results import Verdict as Verdict
from ave.errors import ArgumentError, AveError, LimitError

Text = str | Sequence[Any]
_NOT_GIVEN: Any = object()

# Validators share their parsers, which are not made for threads.
_ONE_AT_A_TIME = Lock()


class Validator:
    """Says whether a text supports an answer. Make one with `Validator.from_rules`."""

    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        engine, options = judge.engine, judge.engine.options
        paths = {key: _anywhere(getattr(options, key)) for key in ("weights", "model")}
        self._recipe = _anywhere(engine.rule_file.name), replace(options, **paths)

    @classmethod
    def from_rules(
        cls,
        rules: str | Path,
        *,
        method: Method | None = None,
        weights: str | Path | None = None,
        model: str | Path | None = None,
        threshold: float | None = None,
        cache: bool = True,
    ) -> "Validator":
        """`rules` is a path or a bundled name. The other arguments act like the flags."""
        _require(rules, "rules", "a path or a bundled name", str, PathLike)
        for name, path in (("weights", weights), ("model", model)):
            _require("" if path is None else path, name, "a path", str, PathLike)
        _require(method or "", "method", "a name", str)
        _require(threshold or 0, "threshold", "a number", Real)
        options = Options(
            weights=weights, model=model, method=method, threshold=threshold, cache=cache
        )
        judge = Judge(Engine.load(rules, options))
        for notice in judge.notices():
            judge.engine.observer.warn(notice)
        return cls(judge)

    def load(self) -> "Validator":
        """Fetch and load now what would otherwise delay the first verdict."""
        with _ONE_AT_A_TIME:
            self._judge.load()
        return self

    def validate(
        self, question: Text | None = None, answer: str = _NOT_GIVEN, text: Text = _NOT_GIVEN
    ) -> Verdict:
        """One pair, VALIDATED or REJECTED: with no rivals there is nothing to select."""
        if answer is _NOT_GIVEN or text is _NOT_GIVEN:
            raise ArgumentError("validate needs an answer and a text; the question may be None")
        [outcome] = self._outcomes([given_pair(question, answer, text)])
        return outcome.verdict(label_of(outcome))

    def select(
        self, question: Text | None, answers: Iterable[tuple[str, Text]] | Mapping[str, Text]
    ) -> list[Verdict]:
        """A verdict for each (answer, text). The best of those validated is SELECTED."""
        given_pair(question, "", "")
        outcomes = list(
            self._outcomes(given_pair(question, *each) for each in _candidates(answers))
        )
        best = max((each for each in outcomes if each.is_supported), key=rank, default=None)
        return [outcome.verdict(label_of(outcome, outcome is best)) for outcome in outcomes]

    def validate_many(
        self, rows: Iterable[Mapping[str, Any]], *, keep_going: bool = False
    ) -> Iterator[Verdict]:
        """As `validate` for each row, in order. Rows are read and judged a batch at a time.

        A bad row raises its error after the verdicts before it. With `keep_going` it is REJECTED,
        with the error as its reason.
        """
        if isinstance(rows, str | Mapping) or not isinstance(rows, Iterable):
            raise ArgumentError("rows must be an iterable of mappings, such as a list of dicts")
        return (each.verdict(label_of(each)) for each in self._of_rows(rows, keep_going))

    def __getstate__(self) -> tuple[str | Path, Options]:
        """The names of its files, which are read again where it is unpickled."""
        return self._recipe

    def __setstate__(self, recipe: tuple[str | Path, Options]) -> None:
        self._judge, self._recipe = Judge(Engine.load(*recipe)), recipe

    def _of_rows(self, rows: Iterable[object], keep_going: bool) -> Iterator[Outcome]:
        rules, numbered = self._judge.engine.rules, enumerate(rows, 1)
        options, faults = ReadOptions(rules.input, rules.limits), list[Exception]()

        def until_a_fault() -> Iterator[Pair]:
            try:
                for number, row in numbered:
                    yield pair_from_mapping(row, options, number)
            except Exception as error:  # Also one that the rows themselves raise.
                faults.append(error)

        while True:
            for batch in batches(until_a_fault()):
                yield from self._of_batch(batch, keep_going)
            if not faults:
                return
            if not (keep_going and isinstance(faults[0], AveError)):
                raise faults[0]
            yield past_limit(str(faults.pop())).outcome

    def _of_batch(self, batch: list[Pair], keep_going: bool) -> Iterator[Outcome]:
        try:
            yield from self._outcomes(batch)
        except LimitError as error:
            if len(batch) > 1:
                yield from (each for pair in batch for each in self._of_batch([pair], keep_going))
            elif keep_going:
                yield past_limit(f"row {batch[0].line}: {error}").outcome
            else:
                raise LimitError(f"row {batch[0].line}: {error}") from None

    def _outcomes(self, pairs: Iterable[Pair]) -> Iterator[Outcome]:
        for batch in batches(pairs):
            with _ONE_AT_A_TIME:
                judgements = self._judge.judge(batch)
            yield from (each.outcome for each in judgements)


def _anywhere(name: Any) -> Any:
    """A path that holds in any folder. A bundled name holds on any machine."""
    return Path(name).resolve() if name and Path(name).is_file() else name


def _require(value: object, name: str, wanted: str, *types: type) -> None:
    if not isinstance(value, types):
        raise ArgumentError(f"{name} must be {wanted}, not {type(value).__name__}")


def _candidates(answers: object) -> Iterator[tuple[object, object]]:
    """A mapping gives each answer its text, unless it is one row with those two fields."""
    if isinstance(answers, Mapping):
        answers = [answers] if {"answer", "text"} <= answers.keys() else answers.items()
    if isinstance(answers, str) or not isinstance(answers, Iterable):
        raise ArgumentError("answers must be (answer, text) pairs, or a mapping of answer to text")
    for each in answers:
        if isinstance(each, Mapping) and {"answer", "text"} <= each.keys():
            yield each["answer"], each["text"]
        elif isinstance(each, str | Mapping) or not isinstance(each, Iterable):
            raise ArgumentError(f"each answer must be an (answer, text) pair, not {each!r:.60}")
        elif len(both := tuple(each)) != 2:
            raise ArgumentError(
                f"each answer must be an (answer, text) pair, not {len(both)} items"
            )
        else:
            yield both[0], both[1]
