"""Checking that the names in a rule file refer to something."""

from typing import Any

from ave.config.regex_checks import RegexChecker, Shape, sections
from ave.config.reporter import Reporter
from ave.config.schema import Rules
from ave.errors import did_you_mean
from ave.hypothesis.filters import CASE_FILTERS, REWRITE
from ave.hypothesis.settings import Pattern
from ave.hypothesis.template import ANSWER, Slot, TemplateError, parse_template
from ave.language.path_settings import PathRule
from ave.language.paths import parse_path
from ave.language.settings import DATE, NUMBER
from ave.language.word_settings import Reference
from ave.settings import Keys

_PATH_KEYS = ("path", "when", "unless", "marker", "scope", "noun", "or_with")


def check_rules(rules: Rules, report: Reporter) -> None:
    regexes = RegexChecker(rules.terms, rules.classes, report)
    regexes.check_sections(rules)
    for place, pattern in enumerate(rules.patterns):
        keys = ("patterns", place)
        shape = regexes.check((*keys, "match"), pattern.match, f'pattern "{pattern.id}"')
        _check_template(rules, pattern, shape, (*keys, "say"), report)
        # A file with no kinds may still note what its patterns expect.
        if pattern.expects and rules.semantic.kinds:
            report.known((*keys, "expects"), pattern.expects, rules.semantic.kinds, "kind")
    _check_filters(rules, report)
    _check_semantic(rules, report)
    _check_paths(rules, report)
    _check_views(rules, report)


def _check_template(
    rules: Rules, pattern: Pattern, shape: Shape | None, keys: Keys, report: Reporter
) -> None:
    owner = f'pattern "{pattern.id}"'
    try:
        template = parse_template(pattern.say, rules.phrases)
    except TemplateError as error:
        report.fault(keys, f"{owner} {error.message}", error.hint)
        return
    slots = [piece for piece in template if isinstance(piece, Slot)]
    for slot in slots:
        arguments = [call.argument for call in slot.filters if call.argument]
        for group in (*slot.groups, *arguments):
            if shape and group not in (*shape.groups, ANSWER):
                message = f"{owner} uses {{{group}}}, which its regex does not capture"
                choices = [*(sorted(shape.names) or shape.groups), ANSWER]
                report.fault(keys, message, did_you_mean(group, choices, "{{{}}}"), "{" + group)
        for call in slot.filters:
            report.known(keys, call.name, [*rules.filters, *CASE_FILTERS, REWRITE], "filter")
        is_alone = len(slot.groups) == len(slot.filters) == 1 and ANSWER not in slot.groups
        if _rewrites(slot) and not is_alone:
            report.fault(keys, f"{owner} misuses `rewrite`", "write {group|rewrite} alone")
    has_answer = any(ANSWER in slot.groups for slot in slots)
    if pattern.yes_or_no and has_answer:
        report.fault(keys, f"{owner} has no place for an answer", "write what *yes* asserts")
    elif not (pattern.yes_or_no or has_answer or any(map(_rewrites, slots))):
        report.fault(keys, f"{owner} leaves the answer out", "put {answer} in the template")
    if shape and ANSWER in shape.names:
        report.fault((*keys[:-1], "match"), f'{owner} has a group named "answer"', "rename it")


def _rewrites(slot: Slot) -> bool:
    return any(call.name == REWRITE for call in slot.filters)


def _check_filters(rules: Rules, report: Reporter) -> None:
    known = [*rules.filters, *CASE_FILTERS]
    for name, each in rules.filters.items():
        report.all_known(("filters", name, "then"), each.then, known, "filter")
        for wording, chosen in each.choose.items():
            report.known(("filters", name, "choose", wording), chosen, known, "filter")
    uses = {name: [*each.then, *each.choose.values()] for name, each in rules.filters.items()}
    report.in_order("filters", uses)
    for part, names in (("question", rules.prepare.question), ("answer", rules.prepare.answer)):
        report.all_known(("prepare", part), names, known, "filter")
    normalise = rules.semantic.matching.normalise
    report.all_known(("semantic", "matching", "normalise"), normalise, known, "filter")


def _check_semantic(rules: Rules, report: Reporter) -> None:
    semantic = rules.semantic
    for name, kind in semantic.kinds.items():
        keys: Keys = ("semantic", "kinds", name, "accepts")
        report.all_known(keys, kind.accepts, semantic.kinds, "kind")
        units = [name for name, unit in rules.values.units.known.items() if not unit.equals]
        report.all_known((*keys[:-1], "value"), kind.value, [DATE, NUMBER, *units], "kind of value")


def _check_paths(rules: Rules, report: Reporter) -> None:
    for keys, rule in sections(rules):
        if not isinstance(rule, PathRule | Reference):
            continue
        lists: dict[Keys, Any] = {(key,): getattr(rule, key, None) or () for key in _PATH_KEYS}
        lists |= {("parts", key): each for key, each in getattr(rule, "parts", {}).items()}
        for inner, sources in lists.items():
            for place, source in enumerate([sources] if isinstance(sources, str) else sources):
                where, steps = (*keys, *inner, place), parse_path(source)
                if steps is None:
                    hint = "write steps such as '<nsubj/copula >attr|acomp'"
                    report.fault(where, f'cannot read the path "{source}"', hint)
                for word_class in filter(None, (step.word_class for step in steps or ())):
                    report.known(where, word_class, rules.classes, "class")


def _check_views(rules: Rules, report: Reporter) -> None:
    for name, measure in rules.lexical.measures:
        if measure:
            keys: Keys = ("lexical", "measures", name, "over")
            report.all_known(keys, measure.over, rules.lexical.views, "view")
