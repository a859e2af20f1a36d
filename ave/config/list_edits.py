"""`add`, `remove` and `replace`: a list that is stated by how it differs from the inherited one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from ave.analysis.records import fold
from ave.config.document import Located
from ave.config.schema import Rules
from ave.config.validation import holds_list
from ave.language.word_settings import SETS
from ave.settings import Keys

VERBS = ("replace", "remove", "add")
ADDING = {
    *(f"words.{key}" for key in SETS),
    *(
        "polarity.negations",
        "polarity.lifted_by",
        "polarity.exclusions",
    ),
}
"""Word knowledge. Here a plain list adds; anywhere else it replaces."""


@dataclass
class ListEdit(Located):
    steps: Sequence[tuple[str, Located]] = ()

    def applied_to(self, base: Located | None, notes: list[str]) -> Located:
        if isinstance(base, ListEdit):
            return replace(self, steps=[*base.steps, *self.steps])
        for verb, given in self.steps:
            if verb == "replace" or (verb == "add" and base is None):
                base = given
            elif verb == "add":
                base = replace(given, value=[*items_of(base), *items_of(given)])
            else:
                base = replace(given, value=_without(items_of(base), items_of(given), notes))
        return replace(base or self, key_place=self.key_place)


def items_of(node: Located | None) -> list[Located]:
    """One item may stand for a list of one."""
    if node is None or node.value is None:
        return []
    return node.value if isinstance(node.value, list) else [node]


def mark_edits(node: Located, keys: Keys = ()) -> None:
    """Put a ListEdit in the place of each value below a node that is one."""
    inner: Any = node.value
    for key, child in inner.items() if isinstance(inner, dict) else enumerate(inner):
        here, verbs = (*keys, key), child.entries
        if verbs and verbs.keys() <= set(VERBS) and holds_list(Rules, here):
            steps = [(verb, verbs[verb]) for verb in VERBS if verb in verbs]
        elif len(here) == 2 and f"{here[0]}.{key}" in ADDING:
            steps = [("add", child)]
        else:
            if isinstance(child.value, dict | list):
                mark_edits(child, here)
            continue
        inner[key] = ListEdit(
            [], child.path, child.place, child.key_place, layer=child.layer, steps=steps
        )


def settle_edits(node: Located, notes: list[str]) -> None:
    """Apply those that have found no list to inherit."""
    inner: Any = node.value
    for key, child in inner.items() if isinstance(inner, dict) else enumerate(inner):
        if isinstance(child, ListEdit):
            inner[key] = child = child.applied_to(None, notes)
        if isinstance(child.value, dict | list):
            settle_edits(child, notes)


def _without(items: list[Located], unwanted: list[Located], notes: list[str]) -> list[Located]:
    for each in unwanted:
        kept = [item for item in items if _content(item.plain()) != _content(each.plain())]
        if len(kept) == len(items) and not each.layer:
            place = each.place
            notes.append(
                f"{place.file}:{place.line}: no such entry is inherited, so none is removed"
            )
        items = kept
    return items


def _content(value: Any) -> Any:
    """Neither order nor case tells two entries apart."""
    if isinstance(value, dict):
        return frozenset((key, _content(each)) for key, each in value.items())
    return frozenset(map(_content, value)) if isinstance(value, list) else value and fold(value)
