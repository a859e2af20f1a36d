"""The checks of a rule file: which fire on a pair, and what that does to its score."""

import math
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import regex

from ave.analysis.records import UNSPACED_LETTER
from ave.decision.check_settings import ACCEPT, LEARN, REJECT, Check, Fades
from ave.decision.classifiers import Decision, log_odds, probability
from ave.decision.conditions import Case, Test, all_hold, bindings, features_of
from ave.decision.model import Term
from ave.decision.reasons import SENTENCE, SLOT, filled
from ave.errors import shortened
from ave.evidence.catalogue import Catalogue
from ave.evidence.features import Declaration, Feature

ANSWER_SLOT = "answer"
# The scores of the pairs that a check decides lie this close to 0 or 1, in the network's order.
_MARGIN = 0.01
_FADED_AWAY = 0.01
_WORD = regex.compile(rf"{UNSPACED_LETTER}{{1,2}}|\S+")


class Rule(NamedTuple):
    check: Check
    layer: int
    """0 for a check of the rule file itself, 1 for one of the file that it extends, and so on."""
    is_own: bool = True
    """Whether the user wrote or amended it."""
    terms: Sequence[Term] = ()
    """What it adds: as it is written, or as the network has learned it."""


class Fired(NamedTuple):
    check: Check
    is_own: bool
    wording: str
    log_odds: float
    """What it really adds here."""


def learned_features(checks: Sequence[Check]) -> Iterator[Declaration]:
    for place, check in enumerate(checks):
        if check.then == LEARN:
            description = f'The check "{check.id}" fires.'
            yield Declaration(
                check.feature_name, description, ("checks", place), is_enabled=check.enabled
            )


def terms_of(check: Check, learned: Mapping[str, Sequence[Term]]) -> Sequence[Term]:
    terms = learned.get(check.feature_name, ()) if check.then == LEARN else ()
    if not isinstance(check.then, str) or (terms and "fades" in check.model_fields_set):
        then = sum(each.then for each in terms) if isinstance(check.then, str) else check.then
        return [Term(then=then, fades=check.fades or {})]
    return terms


class Checks:
    def __init__(self, rules: Iterable[Rule], catalogue: Catalogue) -> None:
        enabled = (rule for rule in rules if rule.check.enabled)
        self.ranked = sorted(enabled, key=lambda rule: (rule.layer, rule.check.then != REJECT))
        self._tests, self._tested = {}, {}
        for check, *_ in self.ranked:
            owner, sides = f'check "{check.id}"', (check.when, check.unless)
            self._tests[check.id] = [
                [Test(each, catalogue, owner) for each in side] for side in sides
            ]
            self._tested[check.id] = features_of((*check.when, *check.unless), catalogue)
        self.features: set[str] = set().union(*self._tested.values())
        self._learned = [e.check for e in self.ranked if e.check.then == LEARN and e.is_own]

    def fired(
        self, case: Case, kept: Collection[str] = (), earlier: Iterable[Fired] = ()
    ) -> list[Fired]:
        """In order of rank. The checks that are `kept` do what they did `earlier`."""
        known = {each.check.id: each for each in earlier}
        tried = (
            known.get(rule.check.id) if rule.check.id in kept else self._tried(rule, case)
            for rule in self.ranked
        )
        return list(filter(None, tried))

    def blind_to(self, features: Collection[str]) -> set[str]:
        return {name for name, tested in self._tested.items() if tested.isdisjoint(features)}

    def learned(self, fired: Sequence[Fired]) -> dict[str, Feature]:
        """The user's own checks that say `learn`, as features."""
        names = {each.check.id for each in fired}
        return {check.feature_name: Feature(float(check.id in names)) for check in self._learned}

    def _tried(self, rule: Rule, case: Case) -> Fired | None:
        check, (when, unless) = rule.check, self._tests[rule.check.id]
        for bound in bindings(when, case):
            quotes = all_hold(when, case, bound)
            if quotes is not None and all(test.quotes(case, bound) is None for test in unless):
                if strength(check.fades or {}, case) < _FADED_AWAY:
                    return None
                slots = {*SLOT.findall(check.say or "")} & {ANSWER_SLOT, SENTENCE}
                quotes = {slot: shortened(case.wording(slot), 160) for slot in slots} | quotes
                say = filled(check.say or "", quotes)
                adds = sum(term.then * strength(term.fades, case) for term in rule.terms)
                return Fired(check, rule.is_own, say or f'the check "{check.id}" fired', adds)
        return None


def strength(fades: Fades, case: Case) -> float:
    return math.prod(
        1 / (1 + (_length(case.wording(key)) / half) ** 3) for key, half in fades.items()
    )


@lru_cache(maxsize=16)
def _length(wording: str) -> int:
    return len(_WORD.findall(wording))


def decisive(fired: Iterable[Fired]) -> Fired | None:
    return next((each for each in fired if each.check.then in (ACCEPT, REJECT)), None)


def with_checks(decision: Decision, fired: Iterable[Fired]) -> Decision:
    """The decision with the checks' log-odds among its parts."""
    score, parts = decision.score, dict(decision.parts)
    for each in (each for each in fired if each.log_odds):
        total = decision.start + sum(parts.values()) if decision.in_log_odds else log_odds(score)
        moved, name = probability(total + each.log_odds), each.check.feature_name
        parts[name] = parts.get(name, 0) + (
            each.log_odds if decision.in_log_odds else moved - score
        )
        score = moved
    return decision._replace(score=score, parts=parts)


def forced(score: float, is_accepted: bool, threshold: float) -> float:
    """A score on the given side of the threshold. Scores that are forced alike keep their order."""
    if is_accepted:
        return 1 - (1 - score) * min(_MARGIN, (1 - threshold) / 2)
    return score * min(_MARGIN, threshold / 2)
