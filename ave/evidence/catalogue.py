"""The features of one rule file."""

from collections.abc import Collection, Iterable, Sequence

from ave.evidence.features import Declaration, Need
from ave.evidence.source import Source


class Catalogue:
    def __init__(
        self,
        sources: Sequence[Source],
        others: Iterable[Declaration] = (),
        lacking: Collection[Need] = (),
    ) -> None:
        """`others` are the features that no source measures. `lacking` is not in the rule file."""
        self.sources = sources
        self._lacking = set(lacking)
        owned = [(feature, source) for source in sources for feature in source.declared()]
        self.source_of = {feature.name: source for feature, source in owned}
        self.declared = {each.name: each for each in (*(pair[0] for pair in owned), *others)}
        self._groups: dict[str, list[str]] = {}
        for name, feature in self.declared.items():
            for group in dict.fromkeys((feature.section, feature.group, name)):
                self._groups.setdefault(group, []).append(name)

    @property
    def names(self) -> Collection[str]:
        """Every name by which a rule file can pick out features."""
        return self._groups.keys()

    def knows(self, name: str) -> bool:
        return name in self._groups or any(source.knows(name) for source in self.sources)

    def members(self, *groups: str) -> list[str]:
        """A group is a feature's whole name, the part before its dot, or its section's name."""
        return [name for group in groups for name in self._groups.get(group, ())]

    def is_on(self, name: str) -> bool:
        feature = self.declared.get(name)
        return bool(feature and feature.is_enabled and self._lacking.isdisjoint(feature.needs))

    def offered(self, method: str = "combined") -> list[str]:
        """The features that a method can draw on: those of its own section, or all that are on."""
        return list(
            filter(self.is_on, self.declared if method == "combined" else self.members(method))
        )

    def any_needs(self, names: Iterable[str], need: Need) -> bool:
        return any(need in self.declared[name].needs for name in names)

    def costly(self, names: Iterable[str]) -> set[str]:
        return {name for name in names if name in self.source_of and self.source_of[name].is_costly}
