"""Each part of an answer, measured and put to the checks. Judging and training both start here."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import NamedTuple

from ave.analysis.records import normalised
from ave.claims.records import Form
from ave.claims.sentences import Sentence
from ave.corpus.records import Pair
from ave.decision.checks import Checks, Fired, as_fitted
from ave.decision.conditions import Case, Test, all_hold, features_of
from ave.engine.assembly import Engine
from ave.engine.measuring import Evidence, Measurer
from ave.engine.preparing import Part, Prepared, prepare
from ave.evidence.features import Feature
from ave.evidence.source import Facts, Instance, Source
from ave.proof.source import ProofSource


@dataclass
class Examined:
    pair: Pair
    part: Part
    evidence: Evidence | None
    fired: Sequence[Fired] = ()
    is_met: bool = True
    """For *yes* and *no*: whether the text gives what the rule file says that they need."""
    untouched: Collection[str] = ()
    """The ids of the checks whose part in `fired` is known to hold still."""
    _supporting: tuple[list[Facts], list[Sentence]] | None = None

    @property
    def features(self) -> dict[str, Feature]:
        return self.evidence.features if self.evidence else {}

    @property
    def values(self) -> dict[str, float]:
        return {name: feature.value for name, feature in self.features.items()}

    @property
    def sentences(self) -> list[Sentence]:
        """Later sources look closer, so what they relied on comes first."""
        if self._supporting is None or self._supporting[0] != self.facts:
            facts = self.facts[::-1]
            relied_on = [offset for each in facts for offset in each.support]
            mentions = [offset for each in facts for offset in each.mention]
            self._supporting = list(self.facts), self.part.excerpt.supporting(relied_on, mentions)
        return self._supporting[1]

    @property
    def facts(self) -> list[Facts]:
        return self.evidence.facts if self.evidence else []

    def case(self, features: dict[str, Feature], proof: ProofSource | None = None) -> Case:
        said, facts = self.part.hypothesis, self.facts
        kind = next((each.asked_kind for each in facts if each.asked_kind), None)
        found = [kind for each in facts for kind in each.answer_kinds]

        def instances(key: str, phrase: str) -> Sequence[Instance]:
            analysed = self.part.analysed
            return proof.instances(analysed, key, phrase) if proof and analysed else ()

        form = said.is_statement, self.part.wraps, any(each.by_own_rule for each in facts)
        return Case(self._wording, features, said.rule, kind, found, *form, instances)

    def _wording(self, key: str) -> str:
        if key == "sentence":
            return normalised(" ".join(each.text for each in self.sentences[:1]))
        if key == "hypothesis":
            return self.part.hypothesis.text
        return normalised(getattr(self.pair, key))


class ExaminedAnswer(NamedTuple):
    prepared: Prepared
    claims: list[list[Examined]]

    @property
    def parts(self) -> list[Examined]:
        return [part for claim in self.claims for part in claim]

    def renewed(
        self, stale: Collection[str], reweighing: Sequence[Source], untouched: Collection[str] = ()
    ) -> "ExaminedAnswer":
        """With only the findings that still hold."""

        def anew(part: Examined) -> Examined:
            evidence = part.evidence and part.evidence.renewed(stale, reweighing)
            return replace(part, evidence=evidence, untouched=untouched)

        return self._replace(claims=[list(map(anew, claim)) for claim in self.claims])


@dataclass
class Examiner:
    engine: Engine
    weighed: Collection[str]
    """The features that are wanted for a phrase, besides those of the checks."""
    weighed_in_statements: Collection[str] = ()
    checks: Checks | None = None
    """With checks, which belong to the combined method, answers are also split into claims."""
    fitted: Mapping[bool, Mapping[str, float]] = field(default_factory=dict)
    """By whether the part is a statement: the log-odds that its network gives to checks."""
    _polar_tests: dict[Form, list[Test]] = field(default_factory=dict, init=False)

    def __post_init__(self) -> None:
        engine, replies = self.engine, self.engine.rules.replies
        catalogue = engine.catalogue
        self._measurer = Measurer(catalogue, engine.store, lambda: engine.parsing_signature)
        for form, polar in ((Form.YES, replies.affirmation), (Form.NO, replies.denial)):
            self._polar_tests[form] = [Test(each, catalogue, "replies") for each in polar.needs]

    @cached_property
    def wanted(self) -> dict[bool, set[str]]:
        """By whether the part is a statement."""
        catalogue, replies = self.engine.catalogue, self.engine.rules.replies
        tested = self.checks.features if self.checks else set()
        polar = features_of((*replies.affirmation.needs, *replies.denial.needs), catalogue)
        stated = {*self.weighed_in_statements, *tested, *polar}
        return {
            False: {*self.weighed, *tested}.intersection(catalogue.offered()),
            True: stated.intersection(catalogue.offered(statement=True))
            if self.checks and replies.enabled
            else set(),
        }

    def examine(self, pairs: Sequence[Pair], *, afresh: bool = False) -> list[ExaminedAnswer]:
        wanted = self.wanted[False] | self.wanted[True]
        with self.engine.timed():
            prepared = prepare(self.engine, pairs, wanted, as_replies=bool(self.checks))
        answers = [
            ExaminedAnswer(each, [[_new(each.pair, part) for part in c] for c in each.parts])
            for each in prepared
        ]
        return self.complete(answers, afresh=afresh)

    def complete(
        self, answers: list[ExaminedAnswer], *, afresh: bool = False
    ) -> list[ExaminedAnswer]:
        """Measure what their evidence lacks, and try the checks."""
        parts = [part for each in answers for part in each.parts]
        with self.engine.timed():
            for is_statement, wanted in self.wanted.items():
                own = [each for each in parts if each.part.hypothesis.is_statement == is_statement]
                self._examine(own, wanted, afresh)
        return answers

    def _examine(self, parts: list[Examined], wanted: set[str], afresh: bool) -> None:
        def measure(some: list[Examined], names: Collection[str]) -> None:
            batch = [each.evidence for each in some if each.evidence]
            self._measurer.measure(batch, names, afresh=afresh)

        costly = self.engine.catalogue.costly(wanted)
        measure(parts, wanted - costly)
        checks = self.checks
        if checks and costly:
            parts = [
                p for p in parts if not self._check(p, lambda c: checks.early_rejection(c, costly))
            ]
        measure(parts, costly)
        if checks:
            for each in parts:
                self._check(each, partial(checks.fired, kept=each.untouched, earlier=each.fired))

    def _check(self, examined: Examined, fire: Callable[[Case], list[Fired] | None]) -> bool:
        form, case = examined.part.form, examined.case(examined.features, self.engine.proof)
        # The features are those of the statement that *no* denies, so no check may go by them.
        if (
            fired := fire(examined.case({}, self.engine.proof) if form is Form.NO else case)
        ) is None:
            return False
        examined.fired = as_fitted(fired, self.fitted.get(case.is_statement, {}))
        if form in self._polar_tests:
            examined.is_met = all_hold(self._polar_tests[form], case) is not None
        if self.checks and examined.evidence:
            examined.evidence.features |= self.checks.learned(fired)
        return True


def _new(pair: Pair, part: Part) -> Examined:
    return Examined(pair, part, Evidence(part.analysed) if part.analysed else None)
