"""Old keys: moved to where they stand now, rewritten, or dropped with a note."""

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from ave.config.document import Located
from ave.config.list_edits import ADDING, ListEdit, items_of
from ave.config.migration.features import under_no
from ave.config.migration.tables import node_like, note, table
from ave.errors import Fault

# What `needs` gave was no proof either way, so these are log-odds and not verdicts.
_NEEDS_MET, _NEED_UNMET = "6", "-14"
_LONGEST_SURE_IN_FORMAT_2 = "26"


def taken(root: Located, key: str) -> Located | None:
    *above, name = key.split(".")
    return (parent := root.get(*above)) and parent.entries.pop(name, None)


def move_keys(own: Located, faults: list[Fault]) -> None:
    """In one file, before it is laid over others."""
    for old, new in table("moved").items():
        if node := taken(own, old):
            section, key = new.split(".")
            entries = own.entries.setdefault(section, replace(node, value={})).entries
            if entries.setdefault(key, node) is not node:
                place = node.key_place or node.place
                faults.append(Fault(place, f"{old} is an old name of {new}", "keep the new one"))
    if (longest := own.get("replies", "longest_phrase")) and longest.value is None:
        taken(own, "replies.longest_phrase")


def dropped_by_old_keys(inherited: Located, own: Located) -> Iterator[str]:
    for old, new in table("moved").items():
        node, before = own.get(*new.split(".")), inherited.get(*new.split("."))
        if new in ADDING and node and isinstance(node.value, list) and type(node) is not ListEdit:
            kept = node.plain()
            if lost := [each for each in items_of(before) if each.plain() not in kept]:
                first = f"{lost[0].place.file}:{lost[0].place.line}"
                message = f"{old} drops {len(lost)} inherited entries, from {first} on"
                yield note(node, f"{message}; to keep them, write {new} instead")


def rewrite_keys(merged: Located) -> Iterator[str]:
    for old, why in table("gone").items():
        if node := taken(merged, old):
            yield note(node, f"{old} has no effect, since {why}; remove it")
    for check in items_of(merged.get("checks")):
        if key := taken(check, "instead_of"):
            yield note(key, "instead_of has no effect, as training fits around checks; remove it")
    yield from _second_grammar(merged)
    _pronouns(merged)
    _bound_on_sentences(merged)
    if checks := [*_needs(merged), *_threshold_of_statements(merged)]:
        merged.entries["checks"] = node_like(checks[0], [*items_of(merged.get("checks")), *checks])


def _entries(root: Located, *keys: str) -> dict[str, Located]:
    """Those of a map, which is made if need be."""
    for key in keys:
        root = root.entries.setdefault(key, node_like(root, {}))
    return root.entries


def _second_grammar(merged: Located) -> Iterator[str]:
    """The features had a role graph of their own. What a file added to it, the proof's now gets."""
    roles = merged.get("proof", "roles")
    for name, role in (own.entries if (own := taken(merged, "semantic.roles")) else {}).items():
        if roles and name in roles.entries and (distance := role.get("distance")):
            roles.entries[name].entries["distance"] = distance
    grammar = [each.layer for each in roles.entries.values()] if roles else [-1]
    for name, rule in (
        own.entries if (own := taken(merged, "semantic.constructions")) else {}
    ).items():
        has_role = roles and roles.get(str(rule.nearest(["role"]).value))
        if has_role and rule.get("path") and rule.layer < max(grammar):
            _entries(merged, "proof", "constructions").setdefault(name, rule)
        else:
            yield note(rule, "this construction has no effect; proof.constructions has the grammar")


def _pronouns(merged: Located) -> None:
    """Replies had a resolver of their own. Its pronouns come after the kinds that there are."""
    for name, pronoun in (
        own.entries if (own := merged.get("replies", "pronouns")) else {}
    ).items():
        if (antecedent := pronoun.entries.pop("stands_for", None)) and pronoun.get("words"):
            kind = node_like(pronoun, {"words": pronoun.get("words"), "antecedent": antecedent})
            _entries(merged, "reference", "kinds")[f"{name} in a reply"] = kind


def _bound_on_sentences(merged: Located) -> None:
    """In a longer sentence the proof settled nothing, so the checks that rest on it now fade."""
    bound, version = taken(merged, "proof.longest_sure_sentence"), merged.get("version")
    grammar = merged.get("proof", "stand_ins")
    if not bound and version and version.value in ("1", "2") and grammar:
        bound = node_like(grammar, _LONGEST_SURE_IN_FORMAT_2)
    for check in items_of(merged.get("checks")) if bound and bound.value else ():
        then, tested = check.get("then"), str(check.nearest(["when"]).plain())
        is_against = then and str(then.value).startswith("-") and "proof.denied" not in tested
        if is_against and "proof." in tested and bound and check.layer >= bound.layer:
            check.entries.setdefault("fades", node_like(bound, {"sentence": bound}))


def _needs(merged: Located) -> Iterator[Located]:
    """What *yes* and *no* needed are checks on the claims that say so."""
    for key, word in (("affirmation", "yes"), ("denial", "no")):
        needs, says = items_of(taken(merged, f"replies.{key}.needs")), {"says": word}
        if word == "no" and needs:
            under_no(needs)
            met = {"when": [says, *needs], "then": _NEEDS_MET, "say": "the text denies it"}
            yield node_like(needs[0], {"id": "needs-of-no", **met})
        for number, need in enumerate(needs, 1):
            say = f'replies.{key}.needs is not met by "{{sentence}}"'
            unmet = {
                "when": says,
                "unless": need.copied(need.layer),
                "then": _NEED_UNMET,
                "say": say,
            }
            yield node_like(need, {"id": f"need-{number}-of-{word}", **unmet})


def _threshold_of_statements(merged: Located) -> Iterator[Located]:
    stated = taken(merged, "methods.statements.threshold")
    taken(merged, "methods.statements")
    with suppress(ValueError):  # "auto" is what the network has.
        share = min(max(float(str(stated and stated.value).replace(",", ".")), 1e-6), 1 - 1e-6)
        check = {"id": "threshold-of-statements", "when": {"statement": "true", "wraps": "false"}}
        say = "methods.statements.threshold decides"
        yield node_like(
            stated or merged, check | {"then": f"{math.log(1 / share - 1):.2f}", "say": say}
        )
