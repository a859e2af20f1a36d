"""Checking that the features which a rule file names are in its catalogue."""

from collections.abc import Iterator

from ave.config.reporter import Reporter
from ave.config.schema import Rules
from ave.decision.model import LOG_ODDS
from ave.decision.reasons import NEEDED, SENTENCE, SITUATIONS, SLOT
from ave.engine.check_rules import conditions_in
from ave.evidence.catalogue import Catalogue
from ave.settings import Keys


def named_features(rules: Rules) -> Iterator[tuple[Keys, str]]:
    """Each feature or group that the decision's settings name, with where they do."""
    classifier = rules.classifier
    for key in ("keep", "leave_out", "for_join", "rising", "falling"):
        for place, name in enumerate(getattr(classifier, key) or ()):
            yield ("classifier", key, place), name
    for name in classifier.untrained.weights:
        yield ("classifier", "untrained", "weights", name), name
    for name in classifier.assume:
        yield ("classifier", "assume", name), name
    for name, reason in rules.reasons.items():
        if reason.feature:
            yield ("reasons", name, "feature"), reason.feature
    for keys, condition in conditions_in(rules):
        if condition.feature:
            yield (*keys, "feature"), condition.feature


def check_feature_names(rules: Rules, catalogue: Catalogue, report: Reporter) -> None:
    for keys, name in named_features(rules):
        if keys[1] == "assume":  # An assumption is about one feature's range.
            report.known(keys, name, catalogue.declared, "feature")
        elif not (catalogue.knows(name) or (keys[1] == "keep" and not report.is_own(keys))):
            report.known(keys, name, catalogue.names, "feature")
    outweighed = rules.replies.join.outweighs if rules.replies.join else ()
    for key, names in (("decisive", rules.replies.decisive), ("join", outweighed)):
        for name in names if report.is_own(("replies", key)) else ():  # A check may be removed.
            report.known(("replies", key), name, [each.id for each in rules.checks], "check")
    if join := rules.replies.join:
        terms = [LOG_ODDS, *catalogue.offered()]
        for key in ("weakest", "mean"):
            for name in getattr(join, key):
                report.known(("replies", "join", key, name), name, terms, "feature")
        if rules.replies.accept:
            report.fault(("replies", "join"), "replies.accept decides in its place", "keep one")
    own = catalogue.members("semantic")
    switches = [*dict.fromkeys(catalogue.declared[name].group for name in own), *own]
    for name in rules.semantic.measures:
        report.known(("semantic", "measures", name), name, switches, "feature")
    for name in (each for each in NEEDED if each not in rules.reasons):
        report.fault(("reasons", name), f'verdicts need the reason "{name}"', "reword it instead")
    slots = dict.fromkeys(
        [SENTENCE, *(slot for e in catalogue.declared.values() for slot in e.quotes)]
    )
    for name, reason in rules.reasons.items():
        if not reason.feature and name not in SITUATIONS:
            report.fault(("reasons", name), f'the reason "{name}" has no feature', "name one")
        for slot in SLOT.findall(reason.say):
            report.known(
                ("reasons", name, "say"),
                slot,
                slots if reason.feature else SITUATIONS.get(name, ()),
                "slot",
            )
