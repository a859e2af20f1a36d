"""A corpus whose verdicts follow the rules as they are edited."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from time import sleep, time_ns
from typing import Any, NamedTuple

from ave.config.unsaved import unsaved
from ave.corpus.fields import FieldNames
from ave.corpus.records import Pair
from ave.corpus.spool import Corpus
from ave.engine.assembly import Engine
from ave.engine.batches import batches
from ave.engine.checking import faults_of_rules
from ave.engine.judge import Judge
from ave.engine.options import Options
from ave.engine.results import Outcome
from ave.engine.workspace import Cancelled, Workspace
from ave.errors import AveError, Fault, FileError, Place
from ave.evaluation.rule_tests import run_examples
from ave.output import stamp
from ave.settings import fingerprint
from ave.workbench.labels import Labels, label_key
from ave.workbench.project import Project, Texts
from ave.workbench.tasks import Tasks

_FEWEST_QUESTIONS_TO_PART = 20
# Parsing is slow, and an edit must wait for the end of a batch.
_PAIRS_IN_A_FIRST_BATCH = 10
_NANOSECONDS_BETWEEN_NEWS = 3e9
_SECONDS_BEFORE_EXAMPLES = 0.7
_SECONDS_BETWEEN_LOOKS = 0.01
OPTIONS = Options(keep_going=True)


class Verdicts(NamedTuple):
    texts: Texts
    judge: Judge
    outcomes: list[Outcome]
    """In the order of `Bench.pairs`. At the start they grow."""


class Bench:
    def __init__(
        self,
        path: Path,
        trusted: list[Path],
        corpus: Corpus,
        columns: FieldNames,
        held_share: float,
    ) -> None:
        self.corpus, self.tasks, self._wake = corpus, Tasks(), threading.Event()
        self.project = Project(path, trusted, self._changed)
        self.columns, self.labels = columns, Labels(self.project, Path(corpus.name), corpus)
        self.corpus_stamp = stamp(Path(corpus.name))
        self.workspace = Workspace(self.tasks.pause)
        held = _held_back(corpus, held_share)
        self._given = sorted(corpus, key=lambda pair: pair.question_id in held)
        self._keys = list(map(label_key, self._given))
        self.in_view = sum(pair.question_id not in held for pair in self._given)
        """The pairs after so many are held back."""
        self.now: Verdicts | None = None
        self.saved: Verdicts | None = None
        self.first: Verdicts | None = None
        self.faults: list[Fault] = []
        self.is_broken = False
        self.notes: list[str] = []
        self.worth: tuple[Any, list[dict[str, Any]]] | None = None
        """With the `basis` on which it was weighed."""
        self.revision = 0
        self.judged = self.tested = -1
        """The project's version when the verdicts, and the examples, last caught up."""
        self._wake.set()
        threading.Thread(target=self._keep_up, daemon=True).start()

    def pairs(self) -> list[Pair]:
        """With the labels that were given here."""
        owned = ((pair, self.labels.own(pair, key)) for pair, key in self.keyed())
        return [pair if own is None else pair._replace(gold=own) for pair, own in owned]

    def keyed(self) -> list[tuple[Pair, str]]:
        """As the corpus has them, each with the key of its label."""
        return list(zip(self._given, self._keys, strict=True))

    def pair(self, number: int) -> Pair:
        if not 0 <= number < self.in_view:
            raise AveError("there is no such pair in view")
        return self.pairs()[number]

    def to_label(self, number: int) -> Pair:
        """A pair that is held back may be given a label that it lacks, but shows no verdict."""
        if not 0 <= number < len(self._given) or (
            number >= self.in_view and self._given[number].gold
        ):
            raise AveError("there is no such pair to label")
        return self._given[number]

    def basis(self, verdicts: Verdicts) -> Any:
        """What the worth of a rule rests on."""
        return verdicts.judge, [pair.gold for pair in self.pairs()[: self.in_view]]

    @contextmanager
    def turn(self, name: str, *, whole: bool = True) -> Iterator[Verdicts]:
        """A task, with the last sound rules. One over the whole corpus waits for the last edit."""
        with self.tasks.started(name):
            if not self.now or (whole and not self._is_whole(self.now)):
                raise AveError("this needs every pair's first verdict; try again when they are in")
            while whole and self.judged != self.project.version:
                sleep(_SECONDS_BETWEEN_LOOKS)
                self.tasks.pause()
            with unsaved(self.now.texts, self.project.allows):
                yield self.now

    def _changed(self) -> None:
        self.tasks.cancel("judge")
        self._wake.set()

    def _is_whole(self, verdicts: Verdicts | None) -> bool:
        return bool(verdicts and len(verdicts.outcomes) == len(self._given))

    def _keep_up(self) -> None:
        while self._wake.wait():
            with suppress(Cancelled):
                with self.tasks.started("judge"):
                    self._wake.clear()
                    version, saved, edited = self.project.texts()
                    self._judge(saved, edited)
                self.revision, self.judged = time_ns(), version
                # The page fetches the verdicts first, and more typing may be on its way.
                if self.now and not (self.faults or self._wake.wait(_SECONDS_BEFORE_EXAMPLES)):
                    with self._noting_faults(), self.turn("judge", whole=False) as now:
                        self._test(now.judge)
                self.tested = version

    def _judge(self, saved: Texts, edited: Texts) -> None:
        self.faults, self.notes = [], []
        with self._noting_faults():
            self.now = self._verdicts(edited, keep=True)
        self.is_broken = bool(self.faults)
        with suppress(AveError, OSError):
            self.saved = self._verdicts(saved, keep=not self._is_whole(self.now))
            self.now = self.now if self._is_whole(self.now) else self.saved
            self.first = self.first or self.saved

    @contextmanager
    def _noting_faults(self) -> Iterator[None]:
        try:
            yield
        except Cancelled:
            raise
        except FileError as error:
            self.faults = error.faults
        except Exception as error:  # The page must outlive whatever half-typed rules lead to.
            self.faults = [Fault(Place(""), str(error) or repr(error))]

    def _verdicts(self, texts: Texts, *, keep: bool) -> Verdicts:
        for known in (self.now, None if keep else self.saved):
            if known and known.texts == texts and self._is_whole(known):
                return known
        named, is_first = list[Path](), not self._is_whole(self.now)
        with (
            unsaved(texts, self.project.allows),
            self.tasks.task("Judging", len(self._given)) as advance,
        ):
            try:
                engine = Engine.load(self.project.path, OPTIONS, self.tasks, files=named)
            finally:
                self.project.watch(named)
            _ = engine.supplies.weights  # Read now, while its unsaved text is at hand.
            verdicts = Verdicts(texts, Judge(engine), [])
            for batch in batches(self._given, _PAIRS_IN_A_FIRST_BATCH if is_first else None):
                judged = self.workspace.judge(verdicts.judge, batch, keep=keep)
                verdicts.outcomes.extend(each.outcome for each in judged)
                is_ahead = not self.now or len(verdicts.outcomes) >= len(self.now.outcomes)
                if is_first and is_ahead and time_ns() - self.revision > _NANOSECONDS_BETWEEN_NEWS:
                    self.now, self.revision = verdicts, time_ns()
                advance(len(batch))
        return verdicts

    def _test(self, judge: Judge) -> None:
        """What `ave test` and `ave check` would say."""
        with self.tasks.task("Running the examples", 0):
            failures = run_examples(judge.engine, self.tasks.pause).failures
            faults = list(faults_of_rules(judge.engine, against_parser=False))
        for each in failures:
            lines = [f"expected: {each.expected}", f"got: {each.actual}"] if each.expected else []
            if self.project.is_editable(Path(each.place.file).resolve()):
                faults.append(Fault(each.place, each.message, "\n".join([*lines, *each.lines])))
            else:
                place = Place(each.place.file, each.place.line)
                self.tasks.warn(
                    f"{place}: an inherited example fails under your rules: {each.message}"
                )
        self.faults, self.notes = faults, [*self.tasks.current.notes, *judge.notices()]


def _held_back(corpus: Corpus, share: float) -> set[str]:
    """Drawn by content alone, so that no label, then or later, moves a question."""
    firsts = [pairs[0] for pairs in corpus.by_question()]
    lots = {pair.question_id: fingerprint(pair.question, pair.text) for pair in firsts}
    drawn = {name for name, lot in lots.items() if int(lot, 16) < share * 16 ** len(lot)}
    return drawn if len(lots) >= _FEWEST_QUESTIONS_TO_PART else set()
