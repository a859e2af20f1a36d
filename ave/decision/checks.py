"""The checks of a rule file: which fire on a pair, and what that does to its score."""

import math
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import regex

from ave.analysis.records import UNSPACED_LETTER
from ave.decision.check_settings import ACCEPT, LEARN, REJECT, Check
from ave.decision.classifiers import Decision, log_odds, probability
from ave.decision.conditions import Case, Quotes, Test, all_hold, bound_cases, features_of
from ave.decision.reasons import SLOT
from ave.errors import shortened
from ave.evidence.catalogue import Catalogue
from ave.evidence.features import Declaration, Feature

ANSWER_SLOT = "answer"
# The scores of the pairs that a check decides lie this close to 0 or 1, in the network's order.
_MARGIN = 0.01
_FADED_AWAY = 0.01
_WORD = regex.compile(rf"{UNSPACED_LETTER}{{1,2}}|\S+")


class Fired(NamedTuple):
    check: Check
    layer: int
    """0 for a check of the rule file itself, 1 for one of the file that it extends, and so on."""
    wording: str
    strength: float = 1.0
    """What is left of it after fading."""
    fitted: float | None = None
    """What a network gives it in place of its `then`."""

    @property
    def log_odds(self) -> float:
        then = self.check.then if self.fitted is None else self.fitted
        return 0.0 if isinstance(then, str) else then * self.strength


class _Rule(NamedTuple):
    check: Check
    layer: int
    when: list[Test]
    unless: list[Test]
    features: set[str]
    has_phrases: bool


def learned_features(checks: Sequence[Check]) -> Iterator[Declaration]:
    for place, check in enumerate(checks):
        if check.then == LEARN:
            description = f'The check "{check.id}" fires.'
            set_at = "checks", place
            yield Declaration(check.feature_name, description, set_at, is_enabled=check.enabled)


class Checks:
    def __init__(
        self,
        checks: Iterable[tuple[Check, int]],
        catalogue: Catalogue,
        assumed: Collection[str] = (),
    ) -> None:
        """Each check comes with its layer. `assumed` is what the network already counts."""
        self._rules = [
            _Rule(
                check,
                layer,
                [Test(each, catalogue, f'check "{check.id}"') for each in check.when],
                [Test(each, catalogue, f'check "{check.id}"') for each in check.unless],
                features_of((*check.when, *check.unless), catalogue),
                any(each.hypothesis_has or each.text_has for each in check.when),
            )
            for check, layer in checks
            if check.enabled
            and (isinstance(check.then, str) or set(check.instead_of).isdisjoint(assumed))
        ]
        self._rules.sort(key=lambda rule: (rule.layer, rule.check.then != REJECT))
        self.ranked = [(rule.check, rule.layer) for rule in self._rules]
        self.features: set[str] = set().union(*(rule.features for rule in self._rules))

    def fired(
        self, case: Case, kept: Collection[str] = (), earlier: Iterable[Fired] = ()
    ) -> list[Fired]:
        """In order of rank. The checks that are `kept` do what they did `earlier`."""
        known = {each.check.id: each for each in earlier}
        tried = (
            known.get(rule.check.id) if rule.check.id in kept else _tried(rule, case)
            for rule in self._rules
        )
        return list(filter(None, tried))

    def blind_to(self, features: Collection[str]) -> set[str]:
        return {rule.check.id for rule in self._rules if rule.features.isdisjoint(features)}

    def early_rejection(self, case: Case, pending: Collection[str]) -> list[Fired] | None:
        """What has fired, if the pair is rejected whatever the pending features may be."""
        waiting = [rule for rule in self._rules if not rule.features.isdisjoint(pending)]
        ready = (rule for rule in self._rules if rule.features.isdisjoint(pending))
        fired = list(filter(None, (_tried(rule, case) for rule in ready)))
        last_word = decisive(fired)
        if not last_word or last_word.check.then != REJECT:
            return None
        is_safe = all(
            each.layer >= last_word.layer or each.check.then != ACCEPT for each in waiting
        )
        return fired if is_safe else None

    def learned(self, fired: Sequence[Fired]) -> dict[str, Feature]:
        names = {each.check.id for each in fired}
        return {
            rule.check.feature_name: Feature(float(rule.check.id in names))
            for rule in self._rules
            if rule.check.then == LEARN
        }


def as_fitted(fired: Iterable[Fired], fitted: Mapping[str, float]) -> list[Fired]:
    return [each._replace(fitted=fitted.get(each.check.id)) for each in fired]


def decisive(fired: Iterable[Fired]) -> Fired | None:
    return next((each for each in fired if each.check.then in (ACCEPT, REJECT)), None)


def objections(fired: Iterable[Fired]) -> set[str]:
    """The ids of the checks that reject, or that take a whole unit of log-odds."""
    return {each.check.id for each in fired if each.check.then == REJECT or each.log_odds <= -1}


def added_log_odds(fired: Sequence[Fired]) -> float:
    """All that the checks do to a pair. A verdict is an endless amount."""
    if last_word := decisive(fired):
        return math.inf * last_word.check.direction
    return sum(each.log_odds for each in fired)


def with_checks(decision: Decision, fired: Iterable[Fired]) -> Decision:
    """The decision with the checks' log-odds among its parts."""
    score, parts = decision.score, dict(decision.parts)
    for each in fired:
        if each.log_odds:
            total = decision.start + sum(parts.values())
            moved = probability(
                (total if decision.in_log_odds else log_odds(score)) + each.log_odds
            )
            parts[each.check.feature_name] = (
                each.log_odds if decision.in_log_odds else moved - score
            )
            score = moved
    return decision._replace(score=score, parts=parts)


def forced(score: float, is_accepted: bool, threshold: float) -> float:
    """A score on the given side of the threshold. Scores that are forced alike keep their order."""
    if is_accepted:
        return 1 - (1 - score) * min(_MARGIN, (1 - threshold) / 2)
    return score * min(_MARGIN, threshold / 2)


def _tried(rule: _Rule, case: Case) -> Fired | None:
    for each in bound_cases(rule.when, case) if rule.has_phrases else (case,):
        quotes = all_hold(rule.when, each)
        if quotes is not None and all(test.quotes(each) is None for test in rule.unless):
            fired = _fired(rule, case, quotes)
            return fired if fired.strength > _FADED_AWAY else None
    return None


def _fired(rule: _Rule, case: Case, quotes: Quotes) -> Fired:
    check, quotes = rule.check, {ANSWER_SLOT: shortened(case.wording("answer"))} | quotes
    strength = 1.0
    for key, half in check.fades.items():
        strength /= 1 + (len(_WORD.findall(case.wording(key))) / half) ** 3
    say = SLOT.sub(lambda slot: quotes.get(slot[1]) or "…", check.say or "")
    return Fired(check, rule.layer, say or f'the check "{check.id}" fired', strength)
