"""The names of features that have gone, wherever a rule file has them."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from ave.config.document import Located
from ave.config.list_edits import items_of
from ave.config.migration.tables import node_like, note, successors, table

_LISTS = "keep", "leave_out", "for_join", "rising", "falling"
_MAPS = ("classifier", "assume"), ("classifier", "untrained", "weights")
_JOIN = ("replies", "join", "weakest"), ("replies", "join", "mean")
_STILL_GROUPS = "kind", "answer", "place", "proof"


def rename_features(merged: Located) -> Iterator[str]:
    owners = [*items_of(merged.get("checks")), *filter(None, [merged.get("model_labels")])]
    keys = "when", "unless", "right", "wrong"
    for condition in _nested(c for each in owners for key in keys for c in items_of(each.get(key))):
        yield from _in_condition(condition)
    reasons = merged.nearest(["reasons"]).entries
    for name, reason in list(reasons.items()):
        if (node := reason.get("feature")) and (old := _old_names(str(node.value))):
            yield note(node, _what_became_of(old[0]))
            node.value = successors()[old[0]]
            if not node.value or old[0] in table("features", "reversed"):
                del reasons[name]
    for key in _LISTS:
        if node := merged.get("classifier", key):
            items = [node_like(e, new) for e in items_of(node) for new in _new_names(e.value)]
            node.value = items if node.value is not None else None
    for node in filter(None, (merged.get(*each) for each in (*_MAPS, *_JOIN))):
        for name in list(filter(_old_names, node.entries)):
            weight = node.entries.pop(name)
            if name in table("features", "reversed"):
                weight.value = f"-{weight.value}".replace("--", "")
            node.entries.update(dict.fromkeys(map(str, _new_names(name)), weight))
    _switches(merged)


def under_no(conditions: Iterable[Located]) -> None:
    for node in filter(None, (each.get("feature") for each in _nested(conditions))):
        node.value = table("features", "under_no").get(str(node.value), node.value)


def _nested(conditions: Iterable[Located]) -> Iterator[Located]:
    for each in conditions:
        yield each
        yield from _nested(items_of(each.get("any")))


def _old_names(name: str) -> list[str]:
    """Those that a name stood for, if it was that of a feature or a group that has gone."""
    return [
        e for e in successors() if name not in _STILL_GROUPS and name in (e, e.partition(".")[0])
    ]


def _new_names(name: object) -> list[object]:
    old = _old_names(name) if isinstance(name, str) else []
    return list(dict.fromkeys(filter(None, map(successors().get, old)))) if old else [name]


def _what_became_of(old: str) -> str:
    new = successors()[old]
    return f"{old} has gone, and " + (f"{new} is read instead" if new else "nothing replaces it")


def _in_condition(condition: Located) -> Iterator[str]:
    node, entries = condition.get("feature"), condition.entries
    if not (node and (old := _old_names(str(node.value)))):
        return
    yield note(node, _what_became_of(old[0]))
    bounds: dict[str, Located] = {
        key: entries.pop(key) for key in ("above", "below") if key in entries
    }
    del entries["feature"]
    choices = [_successor(name, bounds) for name in old]
    if others := entries.get("any"):
        choices = [each | {"any": others.copied(others.layer)} for each in choices]
    entries["any"] = node_like(node, choices)


def _successor(old: str, bounds: dict[str, Located]) -> dict[str, object]:
    """A condition that holds where the old one did."""
    if not (new := successors()[old]):
        return {"question": "(?!)"}
    turned: dict[str, object] = dict(bounds)
    if old in table("features", "reversed"):
        with suppress(ValueError):
            other = {"above": "below", "below": "above"}
            turned = {other[k]: str(1 - float(str(e.value))) for k, e in bounds.items()} or {
                "below": "1"
            }
    for key, form in (("of_phrases", "false"), ("of_statements", "true")):
        turned |= {"statement": form} if old in table("features", key) else {}
    return {"feature": new, **turned}


def _switches(merged: Located) -> None:
    """A switch of a feature that has gone now acts on its successor."""
    semantic, values = merged.nearest(["semantic"]), merged.get("values", "enabled")
    switches = semantic.entries.setdefault("measures", node_like(semantic, {})).entries
    if values and "different" not in switches:
        switches.setdefault("values", node_like(values, {"enabled": values}))
    for name in list(filter(_old_names, switches)):
        switch, nearest = switches.pop(name), table("features", "nearest")
        is_off = str(switch.nearest(["enabled"]).value).lower() in ("false", "no", "off")
        for old in _old_names(name):
            if (new := successors()[old]) and not new.startswith("proof."):
                is_inherited = (
                    group := switches.get(new.partition(".")[0])
                ) and group.layer > switch.layer
                if not is_off or (is_inherited and old not in nearest):
                    switches.setdefault(new, switch)
