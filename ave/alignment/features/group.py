"""A group of features. A function's docstring is its entry in the manual."""

from __future__ import annotations

from collections.abc import Callable, Collection
from inspect import getdoc
from typing import TYPE_CHECKING

from ave.evidence.features import WORDS, Declaration, Direction, Feature, Need

if TYPE_CHECKING:
    from ave.alignment.alignment import Alignment

Measure = Callable[["Alignment"], Feature]
FOR, AGAINST, EITHER = Direction.FOR, Direction.AGAINST, Direction.EITHER


class Group:
    def __init__(self, name: str, *needs: Need) -> None:
        self.name, self._needs = name, (Need.ENTITIES, *needs)
        self.features: list[tuple[Declaration, Measure]] = []

    def feature(
        self, direction: Direction, *needs: Need, quotes: Collection[str] = (WORDS,)
    ) -> Callable[[Measure], Measure]:
        def declare(measure: Measure) -> Measure:
            name, description = f"{self.name}.{measure.__name__}", getdoc(measure) or ""
            set_at, all_needs = ("semantic", "measures", name), (*self._needs, *needs)
            declaration = Declaration(name, description, set_at, direction, all_needs, quotes)
            self.features.append((declaration, measure))
            return measure

        return declare
