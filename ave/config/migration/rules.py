"""A rule file of any format, once it is laid over those that it extends, made today's."""

import json
from collections.abc import Iterator
from dataclasses import replace

from ave.analysis.regexes import TERM
from ave.config.document import Located, read_document
from ave.config.list_edits import items_of
from ave.config.merging import id_of, laid_over
from ave.config.migration.features import rename_features
from ave.config.migration.keys import rewrite_keys
from ave.config.migration.tables import FOLDER, node_like, note, table

# The maps in which rules have retired, each with the keys that a whole rule has.
_MAPS = {
    ("reasons",): ["say", "feature"],
    ("proof", "misreadings"): ["path"],
    ("polarity", "governors"): ["path"],
}
_RETIRED = "this rule is retired, and is on only because it is named"


def migrate(merged: Located, stated: list[Located]) -> Iterator[str]:
    """Its notes. `stated` are the user's files, as they were read."""
    retired = read_document(FOLDER / "retired.yaml", []).copied(merged.nearest(["input"]).layer)
    yield from _revived_checks(merged, retired)
    for keys, needed in _MAPS.items():
        entries = rules.entries if (rules := merged.get(*keys)) else {}
        for name in [name for name, rule in entries.items() if not all(map(rule.get, needed))]:
            if old := retired.get(*keys, name):
                yield note(entries[name], _RETIRED)
                entries[name] = laid_over(old, entries[name], [], (*keys, name))
    reasons = merged.nearest(["reasons"]).entries
    for name in set(table("reasons")).intersection(reasons):
        if not (reasons[name].get("feature") and reasons[name].get("say")):
            yield note(reasons.pop(name), f'the reason "{name}" has gone; remove it')
    yield from rewrite_keys(merged)
    yield from rename_features(merged)
    yield from _revived_terms(merged, retired, [*stated, merged.nearest(["checks"])])


def _revived_checks(merged: Located, retired: Located) -> Iterator[str]:
    """An amendment of a check that has left goes to its successor, or else brings it back."""
    if not (listed := merged.get("checks")):
        return
    checks, olds = list(items_of(listed)), {id_of(e): e for e in items_of(retired.get("checks"))}
    merged.entries["checks"] = replace(listed, value=checks)
    for check in [each for each in checks if not (each.get("when") and each.get("then"))]:
        name, ids = id_of(check), list(map(id_of, checks))
        if (new := table("checks").get(name)) in ids and new:
            yield note(check, f'the check "{name}" is now part of "{new}", which this amends')
            del check.entries["id"]
            checks[ids.index(new)] = laid_over(checks[ids.index(new)], check, [], ("checks", 0))
            checks.remove(check)
        elif name in olds:
            yield note(check, _RETIRED)
            checks[checks.index(check)] = laid_over(olds[name], check, [], ("checks", 0))
    known = set(map(id_of, checks))
    for names in filter(
        None, (merged.get("replies", "decisive"), merged.get("replies", "join", "outweighs"))
    ):
        for each in items_of(names):
            each.value = (
                each.value
                if each.value in known
                else table("checks").get(str(each.value), each.value)
            )


def _revived_terms(merged: Located, retired: Located, users: list[Located]) -> Iterator[str]:
    terms = merged.entries.setdefault("terms", node_like(merged, {})).entries
    used = TERM.findall(
        json.dumps([merged.nearest([key]).plain() for key in ("checks", "replies")])
    )
    for name in set(table("terms")).intersection(used).difference(terms):
        terms[name] = node_like(merged, "(?!)")
    for user in users:
        for name in set(TERM.findall(json.dumps(user.plain()))).difference(terms):
            if term := retired.get("terms", name):
                terms[name] = term
                yield f"{user.place.file}: the term @{name} is retired; it still works"
