"""Which links of the text can show a link of the hypothesis."""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from ave.language.graph import ANY_LABEL, Graph, Link
from ave.language.thesaurus import Thesaurus, by_member
from ave.proof.settings import ProofSettings

Ends = tuple[int, int]


class Shown(NamedTuple):
    strength: float
    link: Link | None
    """None where both words lie inside one node of the text."""


class LinkFits:
    def __init__(self, settings: ProofSettings, thesaurus: Thesaurus) -> None:
        self._settings, self._same_as = settings.labels, thesaurus.same_as
        self._alike = by_member(settings.labels.alike, {})
        self._loose = settings.strengths.loose
        self.parties = {name for name, role in settings.roles.items() if role.acts_as == "party"}
        self._labels = lru_cache(maxsize=1_000)(self._labels_for)

    def _labels_for(self, wanted: str, is_supplied: bool) -> tuple[set[str], set[str], set[str]]:
        """The labels that say the same, those that will do, and those that do for want of one."""
        own = [each for label in wanted.split("|") for each in self._same_as(label)]
        alike = {each for label in own for each in (label, *self._alike.get(label, ()))}
        supplied = self._settings.supplied if is_supplied else {}
        return (
            alike,
            {each for label in own for each in supplied.get(label, ())},
            {each for label in own for each in self._settings.fallbacks.get(label, ())},
        )

    def alike(self, label: str) -> set[str]:
        return self._labels(label, False)[0]

    def strength(self, wanted: Link, link: Link, text: Graph, is_supplied: bool) -> float:
        if wanted.label == ANY_LABEL:
            return self._loose
        alike, supplied, fallbacks = self._labels(wanted.label, is_supplied)
        if link.label in alike:
            return self._loose if link.loose else 1.0
        if link.label in supplied:
            return self._loose
        if link.label in fallbacks:
            own = (each for each in text.below[link.head] if not (each.loose or each.borrowed))
            return 0.0 if any(each.label in alike for each in own) else self._loose
        return 0.0

    def shown(
        self,
        wanted: Link,
        heads: Collection[int],
        dependents: Collection[int],
        text: Graph,
        is_supplied: bool = False,
    ) -> dict[Ends, Shown]:
        """The links of the text that fit, and that start at a head or end at a dependent."""
        best: dict[Ends, Shown] = {}
        for ends, link in _touching(heads, dependents, text, wanted.label == ANY_LABEL):
            if strength := self.strength(wanted, link, text, is_supplied):
                known = best.get(ends)
                if not known or _rank(wanted, Shown(strength, link)) > _rank(wanted, known):
                    best[ends] = Shown(strength, link)
        # One name may hold a phrase, but it says nothing: "Hong Kong Disneyland".
        is_said = wanted.role in self.parties or wanted.scope is not wanted.ends[0]
        for number in () if is_said else heads:
            node = text.nodes[number]
            if (number in dependents and (len(node.words) > 1 or node.also)) or (
                node.also and node.value
            ):
                best[number, number] = Shown(1.0, None)
        return best


def _rank(wanted: Link, shown: Shown) -> tuple[bool, float, bool]:
    link = shown.link
    agrees = link is None or link.stance.name == wanted.stance.name
    return agrees, shown.strength, link is None or not link.borrowed


def _touching(
    heads: Iterable[int], dependents: Iterable[int], text: Graph, either_way: bool
) -> Iterator[tuple[Ends, Link]]:
    for number in heads:
        for link in text.below[number]:
            yield (number, link.dependent), link
        for link in text.above[number] if either_way else ():
            yield (number, link.head), link
    for number in dependents:
        for link in text.above[number]:
            yield (link.head, number), link
