"""Entries of a rule file that can have no effect. Stored files hold some, so they are notes."""

from collections.abc import Collection, Iterator

import regex

from ave.config.bundled import DEFAULTS
from ave.config.document import Located
from ave.config.schema import Rules
from ave.corpus.records import CONTRADICTED
from ave.decision.check_settings import LEARN, REGEX_KEYS
from ave.decision.reasons import DESPITE, SENTENCE, SLOT
from ave.decision.settings import Reason
from ave.engine.check_rules import conditions_in
from ave.engine.feature_names import named_features
from ave.evidence.catalogue import Catalogue
from ave.evidence.source import Remark

_IDLE_SLOT = regex.compile(r"(?<!\\[pPN]?)\{(?:[a-z_]{2,}|[XYZW])\}")
_OUT_OF_REACH = "features run from 0 to 1, and no such value is within its bounds"


def dead_entries(rules: Rules, catalogue: Catalogue, weighed: Collection[str]) -> Iterator[Remark]:
    """`weighed` are the features that some method of the rule file decides by."""
    for keys, name in named_features(rules):
        is_idle = (
            keys[1] == "leave_out"
            or not catalogue.knows(name)
            or (keys[0] == "checks" and not rules.checks[int(keys[1])].enabled)
        )
        if not is_idle and not any(map(catalogue.is_on, catalogue.members(name))):
            yield Remark(keys, f"{name} is off, so this has no effect")
    for name, reason in rules.reasons.items():
        if cause := name != DESPITE and _why_never_given(reason, catalogue, weighed):
            yield Remark(("reasons", name), f'the reason "{name}" is never given: {cause}')
    for keys, condition in conditions_in(rules):
        if condition.feature and _is_out_of_reach(condition.above, condition.below):
            yield Remark(keys, f"this condition never holds: {_OUT_OF_REACH}")
        for key in REGEX_KEYS:
            if slot := _IDLE_SLOT.search(getattr(condition, key) or ""):
                message = (
                    f"{slot[0]} is filled in only in `say`, and a regex takes it for plain text"
                )
                yield Remark((*keys, key), f"{message}; use hypothesis_has and text_has", True)
    for place, check in enumerate(rules.checks):
        if check.then == 0 and not check.doubts:
            yield Remark(("checks", place, "then"), "adding 0 has no effect")
        elif check.finding == CONTRADICTED and check.direction > 0:
            yield Remark(
                ("checks", place, "finding"), "a check that speaks for an answer finds support"
            )
        elif check.then == LEARN and check.enabled and check.feature_name not in weighed:
            yield Remark(
                ("checks", place), "no network has learned this yet; run `ave train --adapt`"
            )
    classifier = rules.classifier
    if classifier.tables != "discriminative":
        for key in ("rising", "falling", "assume"):
            if getattr(classifier, key):
                yield Remark(("classifier", key), f"{key} needs `tables: discriminative`")
    if classifier.keep and not (classifier.select or classifier.most_features):
        yield Remark(("classifier", "keep"), "keep has no effect without `select: true`")


def is_default(node: Located) -> bool:
    """The defaults serve any rule file, so those that one has no use for are nobody's edit."""
    inner = node.value.values() if isinstance(node.value, dict) else ()
    return node.path == DEFAULTS and all(map(is_default, inner))


def _why_never_given(reason: Reason, catalogue: Catalogue, weighed: Collection[str]) -> str | None:
    if not reason.feature:
        is_bounded = reason.above is not None or reason.below is not None
        return "it has a bound, and no feature" if is_bounded else None
    members = list(filter(catalogue.is_on, catalogue.members(reason.feature)))
    if not members:
        return None  # It is noted with all that name a feature that is off.
    if _is_out_of_reach(reason.above, reason.below):
        return _OUT_OF_REACH
    if not reason.first and not any(name in weighed for name in members):
        return f"no network here weighs {reason.feature}; give it `first: true`, or write a check"
    slots = set(SLOT.findall(reason.say)) - {SENTENCE}
    if not any(slots.issubset(catalogue.declared[name].quotes) for name in members):
        quotes = ", ".join(f"{{{slot}}}" for slot in catalogue.declared[members[0]].quotes)
        return f"{reason.feature} gives {quotes or 'nothing'} to quote"
    return None


def _is_out_of_reach(above: float | None, below: float | None) -> bool:
    low, high = -1 if above is None else above, 2 if below is None else below
    return low >= min(high, 1) or high <= 0
