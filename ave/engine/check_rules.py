"""The faults in checks, and in the other keys that hold conditions."""

from collections.abc import Iterator

from ave.analysis.regexes import NAMED_GROUP
from ave.config.reporter import Reporter
from ave.config.schema import Rules
from ave.decision.check_settings import (
    ACCEPT,
    GROUP,
    PHRASE_KEYS,
    REGEX_KEYS,
    REJECT,
    Condition,
    nested,
)
from ave.decision.checks import ANSWER_SLOT
from ave.decision.reasons import SENTENCE, SLOT
from ave.evidence.catalogue import Catalogue
from ave.evidence.features import WORDS
from ave.proof.notation import unreadable_links, variables_of
from ave.settings import Keys


def conditions_in(rules: Rules) -> Iterator[tuple[Keys, Condition]]:
    for place, check in enumerate(rules.checks):
        yield from ((("checks", place, *keys), each) for keys, each in check.conditions())
    for key, conditions in rules.model_labels:
        yield from nested(conditions, ("model_labels", key))


def check_conditions(rules: Rules, catalogue: Catalogue, report: Reporter) -> None:
    kinds, ids = rules.semantic.kinds, [pattern.id for pattern in rules.patterns]
    report.all_known(("replies", "must_name"), rules.replies.must_name, kinds, "kind")
    for keys, condition in conditions_in(rules):
        report.all_known((*keys, "pattern"), condition.pattern, ids, "pattern")
        for key in ("kind", "answer_kind"):
            report.all_known((*keys, key), getattr(condition, key), kinds, "kind")
        _check_phrases(keys, condition, rules, report)
        if not condition.feature and (condition.above, condition.below) != (None, None):
            report.fault(keys, "this condition has a bound, and no feature", "name one")
        elif all(value in (None, "", ()) for _, value in condition):
            report.fault(keys, "this condition is empty", "give it a key, such as `text`")
        elif (condition.feature or "").partition(".")[0] == GROUP:
            message = "a condition cannot test a check that is learned"
            report.fault((*keys, "feature"), message, "repeat that check's conditions")
    for place, check in enumerate(rules.checks):
        if check.fades and check.then in (ACCEPT, REJECT):
            message = f"only log-odds can fade, and this check says {check.then}"
            report.fault(("checks", place, "fades"), message, "give `then` a number")
        slots = {ANSWER_SLOT, SENTENCE, WORDS}
        for _, condition in nested(check.when):
            slots.update(*(variables_of(getattr(condition, key) or "") for key in PHRASE_KEYS))
            sources = (getattr(condition, key) or "" for key in REGEX_KEYS)
            slots.update(*map(NAMED_GROUP.findall, sources))
            for name in catalogue.members(condition.feature or ""):
                slots.update(catalogue.declared[name].quotes)
        is_known = all(catalogue.members(c.feature) for _, c in nested(check.when) if c.feature)
        for slot in SLOT.findall(check.say or "") if is_known else ():
            report.known(("checks", place, "say"), slot, sorted(slots), "slot")


def _check_phrases(keys: Keys, condition: Condition, rules: Rules, report: Reporter) -> None:
    for key in PHRASE_KEYS:
        if not (phrase := getattr(condition, key)):
            continue
        if not (rules.proof.enabled and rules.proof.words.content and rules.proof.stand_ins):
            report.fault((*keys, key), f"{key} needs the proof, which is off", "use a regex")
        for part in unreadable_links(phrase):
            report.fault((*keys, key), f'cannot read the link "{part}"', 'write "pay -subject-> X"')
