"""Whether a condition holds for a pair, and the words that show it."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from ave.analysis.regexes import Regex
from ave.decision.check_settings import PHRASE_KEYS, REGEX_KEYS, Condition, nested
from ave.errors import shortened
from ave.evidence.catalogue import Catalogue
from ave.evidence.features import WORDS, Feature
from ave.evidence.source import Instance

# The kinds are worked out along with this feature.
KIND_FEATURE = "kind.fit"
# A text is parsed as a phrase needs it if this one is wanted.
PHRASE_FEATURE = "proof.proved"

Quotes = dict[str, str]


@dataclass(frozen=True)
class Case:
    """What a condition can look at."""

    wording: Callable[[str], str]
    """Gives the question, the answer and so on, by the key that tests it."""
    features: Mapping[str, Feature]
    pattern: str | None
    kind: str | None
    answer_kinds: Collection[str]
    is_statement: bool
    wraps: bool
    by_own_rule: bool
    instances: Callable[[str, str], Sequence[Instance]]
    """By the key that tests it, the places where the hypothesis or the text has a phrase."""
    bound: Instance = field(default_factory=dict)


class Test:
    """A condition, made ready for use."""

    def __init__(self, condition: Condition, catalogue: Catalogue, owner: str) -> None:
        self._condition = condition
        sources = {key: getattr(condition, key) for key in REGEX_KEYS}
        self._regexes = {key: Regex(source, owner) for key, source in sources.items() if source}
        self.phrases = [(key, each) for key in PHRASE_KEYS if (each := getattr(condition, key))]
        self._features = catalogue.members(condition.feature or "")
        self._any = [Test(each, catalogue, owner) for each in condition.any]

    def quotes(self, case: Case) -> Quotes | None:
        """What a reason may quote, or nothing if the condition does not hold."""
        condition = self._condition
        if (
            condition.statement not in (None, case.is_statement)
            or condition.wraps not in (None, case.wraps)
            or condition.own_rule not in (None, case.by_own_rule)
            or (condition.pattern and case.pattern not in condition.pattern)
            or (condition.kind and case.kind not in condition.kind)
            or (condition.answer_kind and set(condition.answer_kind).isdisjoint(case.answer_kinds))
        ):
            return None
        found: Quotes = {}
        if condition.feature:
            values = (case.features[name] for name in self._features if name in case.features)
            if (feature := next(filter(self._is_within_bounds, values), None)) is None:
                return None
            found = feature.quotable
        for key, expression in self._regexes.items():
            if not (match := expression.search(case.wording(key))):
                return None
            found = _joined(found, {WORDS: shortened(match[0].strip())})
        for phrase in self.phrases:
            if (instance := next(_agreeing(phrase, case), None)) is None:
                return None
            found = _joined(found, {name: each.wording for name, each in instance.items()})
        if not self._any:
            return found
        held = (quotes for test in self._any if (quotes := test.quotes(case)) is not None)
        return next((_joined(found, quotes) for quotes in held), None)

    def _is_within_bounds(self, feature: Feature) -> bool:
        above, below = self._condition.above, self._condition.below
        if above is None and below is None:
            return feature.value > 0
        return (above is None or feature.value > above) and (below is None or feature.value < below)


def all_hold(tests: Iterable[Test], case: Case) -> Quotes | None:
    found: Quotes = {}
    for test in tests:
        if (quotes := test.quotes(case)) is None:
            return None
        found = _joined(found, quotes)
    return found


def bound_cases(tests: Iterable[Test], case: Case) -> list[Case]:
    """The case once for each way to give the variables of some conditions their meanings."""
    cases = [case]
    for phrase in (each for test in tests for each in test.phrases):
        cases = [
            replace(c, bound={**new, **c.bound}) for c in cases for new in _agreeing(phrase, c)
        ]
    return cases


def _agreeing(phrase: tuple[str, str], case: Case) -> Iterator[Instance]:
    for instance in case.instances(*phrase):
        shared = instance.keys() & case.bound.keys()
        if all(instance[name].lemmas & case.bound[name].lemmas for name in shared):
            yield instance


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
