"""The semantic features, one file for each group. A function's docstring is its manual entry."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from ave.hypothesis.pair import Feature
from ave.semantic.measures import answer, conflict, kind, place, role
from ave.semantic.settings import Switch

if TYPE_CHECKING:
    from ave.semantic.alignment import Alignment

GROUPS = {
    "kind": kind.MEASURES,
    "answer": answer.MEASURES,
    "place": place.MEASURES,
    "role": role.MEASURES,
    "conflict": conflict.MEASURES,
}
MEASURES: dict[str, Callable[["Alignment"], Feature]] = {
    f"{group}.{measure.__name__}": measure for group, each in GROUPS.items() for measure in each
}


_NEED_TREES = {
    *role.MEASURES,
    *(kind.focus_nearby, answer.one_phrase, answer.cuts_name, answer.cuts_phrase),
    *(place.tree_nearness, place.nearest, place.verb_nearness, place.tightness),
    *(place.direct, place.tree_lead),
    *(conflict.other_filler, conflict.other_topic, conflict.text_negated),
}


def enabled_features(switches: Mapping[str, Switch], *, has_trees: bool) -> list[str]:
    """A feature's own switch counts before its group's."""
    possible = (name for name, each in MEASURES.items() if has_trees or each not in _NEED_TREES)
    chosen = {name: switches.get(name, switches.get(name.split(".")[0])) for name in possible}
    return [name for name, switch in chosen.items() if switch and switch.enabled]
