"""Each claim of an answer, measured and then put to the checks."""

from collections.abc import Collection, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass

from ave.analysis.regexes import time_limit
from ave.corpus.records import Pair
from ave.decision.checks import Checks
from ave.engine.answers import Answer, Examined
from ave.engine.measuring import Measurer
from ave.engine.preparing import Preparer


@dataclass(frozen=True)
class Examiner:
    """It takes pairs as far as the checks. Judging and training both start here."""

    preparer: Preparer
    measurer: Measurer
    checks: Checks | None
    wanted: Collection[str]
    needs_entities: bool

    def timed(self) -> AbstractContextManager[None]:
        return time_limit(self.preparer.limits.regex_seconds)

    def examine(self, pairs: Sequence[Pair], *, afresh: bool = False) -> list[Answer]:
        with self.timed():
            answers = self.preparer.prepare(
                pairs, parsed=bool(self.wanted), entities=self.needs_entities
            )
        self.complete([claim for each in answers for claim in each.claims], afresh=afresh)
        return answers

    def against(self, claim: Examined, passages: Sequence[str], claims: int) -> Examined:
        """One of an answer's `claims`, with other passages for its text."""
        with self.timed():
            again = self.preparer.against(claim, passages, claims, self.needs_entities)
        self.complete([again])
        return again

    def complete(self, claims: Sequence[Examined], *, afresh: bool = False) -> None:
        """Measure what they lack, and then try the checks."""
        with self.timed():
            self.measurer.measure(claims, self.wanted, afresh=afresh)
            if checks := self.checks:
                for each in claims:
                    each.fired = checks.fired(each, each.untouched, each.fired)
                    each.features |= checks.learned(each.fired)
