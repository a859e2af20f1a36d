"""Whether a condition holds for a pair, and the words that show it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Protocol

from ave.analysis.records import fold
from ave.analysis.regexes import Regex
from ave.decision.check_settings import PHRASE_KEYS, REGEX_KEYS, Condition, nested
from ave.errors import shortened
from ave.evidence.catalogue import Catalogue
from ave.evidence.features import WORDS, Feature
from ave.evidence.pair import Polarity
from ave.evidence.source import Facts, Instance, Meaning
from ave.hypothesis.records import Hypothesis

# The kinds are worked out along with this feature.
KIND_FEATURE = "kind.fit"
# A text is parsed as a phrase needs it if this one is wanted.
PHRASE_FEATURE = "proof.proved"

_MOST_WAYS = 200

Quotes = dict[str, str]


class Case(Protocol):
    """A claim that has been measured: all that a condition can look at."""

    hypothesis: Hypothesis
    polarity: Polarity | None
    features: dict[str, Feature]
    facts: Facts

    def wording(self, key: str) -> str:
        """The question, the answer and so on, by the key that tests it."""

    def instances(self, key: str, phrase: str) -> Sequence[Instance]:
        """By the key that tests it, the places where the hypothesis or the text has a phrase."""


class Test:
    """A condition, made ready for use."""

    def __init__(self, condition: Condition, catalogue: Catalogue, owner: str) -> None:
        self._condition = condition
        sources = {key: getattr(condition, key) for key in REGEX_KEYS}
        self._regexes = {key: Regex(source, owner) for key, source in sources.items() if source}
        self.phrases = [(key, each) for key in PHRASE_KEYS if (each := getattr(condition, key))]
        self.binding = [key for key, each in self._regexes.items() if each.names]
        self._features = catalogue.members(condition.feature or "")
        self._any = [Test(each, catalogue, owner) for each in condition.any]

    def quotes(self, case: Case, bound: Instance) -> Quotes | None:
        """What a reason may quote, or nothing if the condition does not hold."""
        condition, said, facts = self._condition, case.hypothesis, case.facts
        wraps = said.is_statement and bool(said.answer)
        if (
            (condition.statement not in (None, said.is_statement) and not wraps)
            or condition.wraps not in (None, wraps)
            or (condition.says and case.polarity not in condition.says)
            or condition.own_rule not in (None, facts.by_own_rule)
            or (condition.pattern and said.rule not in condition.pattern)
            or (condition.kind and facts.asked_kind not in condition.kind)
            or (condition.answer_kind and set(condition.answer_kind).isdisjoint(facts.answer_kinds))
        ):
            return None
        found: Quotes = {}
        if condition.feature:
            values = (case.features[name] for name in self._features if name in case.features)
            if (feature := next(filter(self._is_within_bounds, values), None)) is None:
                return None
            found = feature.quotable
        for key in self._regexes:
            if not (first := next(self.matches(key, case, bound), None)):
                return None
            groups = {name: each.wording for name, each in first[1].items()}
            found = _joined(found, {WORDS: shortened(first[0].strip())} | groups)
        for phrase in self.phrases:
            if (instance := next(_agreeing(phrase, case, bound), None)) is None:
                return None
            found = _joined(found, {name: each.wording for name, each in instance.items()})
        if not self._any:
            return found
        held = (quotes for test in self._any if (quotes := test.quotes(case, bound)) is not None)
        return next((_joined(found, quotes) for quotes in held), None)

    def matches(self, key: str, case: Case, bound: Instance) -> Iterator[tuple[str, Instance]]:
        """Those of a regex in which each named group has the words that it has elsewhere."""
        expression, wording = self._regexes[key], case.wording(key)
        every = expression.matches(wording) if expression.names else [expression.search(wording)]
        for match in filter(None, every):
            groups = match.groupdict().items()
            own = {name: Meaning(text, frozenset([fold(text)])) for name, text in groups if text}
            if _agree(own, bound):
                yield match[0], own

    def _is_within_bounds(self, feature: Feature) -> bool:
        above, below = self._condition.above, self._condition.below
        if above is None and below is None:
            return feature.value > 0
        return (above is None or feature.value > above) and (below is None or feature.value < below)


def all_hold(tests: Iterable[Test], case: Case, bound: Instance) -> Quotes | None:
    found: Quotes = {}
    for test in tests:
        if (quotes := test.quotes(case, bound)) is None:
            return None
        found = _joined(found, quotes)
    return found


def bindings(tests: Iterable[Test], case: Case) -> list[Instance]:
    """Each way to give the variables of some conditions their meanings."""
    ways: list[Instance] = [{}]
    for test in tests:
        for phrase in test.phrases:
            ways = [{**new, **bound} for bound in ways for new in _agreeing(phrase, case, bound)]
        for key in test.binding:
            ways = [{**new, **old} for old in ways for _, new in test.matches(key, case, old)]
    return ways[:_MOST_WAYS]


def _agreeing(phrase: tuple[str, str], case: Case, bound: Instance) -> Iterator[Instance]:
    return (each for each in case.instances(*phrase) if _agree(each, bound))


def _agree(one: Instance, other: Instance) -> bool:
    return all(one[name].lemmas & other[name].lemmas for name in one.keys() & other.keys())


def features_of(conditions: Iterable[Condition], catalogue: Catalogue) -> set[str]:
    """The features that must be measured before the conditions can be tried."""
    every = [condition for _, condition in nested(conditions)]
    names = [each.feature for each in every if each.feature]
    names += [KIND_FEATURE for each in every if each.kind or each.answer_kind]
    names += [PHRASE_FEATURE for each in every if each.hypothesis_has or each.text_has]
    names += [PHRASE_FEATURE for each in every if each.own_rule is not None]
    return set(catalogue.members(*names))


def _joined(earlier: Quotes, later: Quotes) -> Quotes:
    return later | {slot: words for slot, words in earlier.items() if words}
