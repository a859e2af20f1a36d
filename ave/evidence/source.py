"""A source of evidence. Checking, caching, training and explaining know nothing more of one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from ave.evidence.features import Declaration, Feature
from ave.evidence.pair import AnalysedPair
from ave.settings import Keys

Marks = Mapping[int, Mapping[str, Any]]
"""What is shown of a word, by its position. A later source's marks cover an earlier one's."""


@dataclass(frozen=True)
class Account:
    """What a source shows of its work on one pair, beyond its features."""

    name: str = ""
    title: str = ""
    lines: Sequence[str] = ()
    """What `explain` and the page show under the title."""
    data: Mapping[str, Any] = field(default_factory=dict)
    """JSON, by the keys under which it joins the explanation."""
    text_marks: Marks = field(default_factory=dict)
    hypothesis_marks: Marks = field(default_factory=dict)


class Facts(NamedTuple):
    """What checks and the choice of supporting sentences can use, besides the features."""

    support: Sequence[int] = ()
    """Offsets in the parsed text. The sentences there are those that the source relied on."""
    asked_kind: str | None = None
    answer_kinds: Sequence[str] = ()
    mention: Sequence[int] = ()
    """Offsets in the parsed text at which the answer stands."""
    wording: str = ""
    """The words of the text that come closest to the hypothesis."""
    lacking: Sequence[str] = ()
    """The words of the hypothesis that the text has nothing for."""
    by_own_rule: bool = False
    """Whether the user's own inference or synonym proved or refuted the hypothesis."""


class Meaning(NamedTuple):
    """What a variable of a phrase stands for. Two are the same if they share a lemma."""

    wording: str
    lemmas: frozenset[str]


Instance = Mapping[str, Meaning]


class Findings(NamedTuple):
    features: Mapping[str, Feature]
    facts: Facts = Facts()
    accounts: Callable[[], Iterable[Account]] | None = None
    """Called only to explain the pair, and never cached."""
    basis: Any = None
    """Plain data from which `reweighed` works out the features that φ weighs."""


class Remark(NamedTuple):
    """Something amiss in the rule file. Unless it is a fault, it is an entry with no effect."""

    keys: Keys
    message: str
    is_fault: bool = False


class Tried(NamedTuple):
    """An example of the rule file that was run."""

    keys: Keys
    failure: str = ""
    """Empty if it passed."""
    lines: Sequence[str] = ()
    """What is shown beneath a failure."""


class Source(ABC):
    """The constructor must be quick: whatever is slow waits until a pair is scored."""

    name: str
    is_costly = False
    """A costly source is left out where the rules are held against the models."""

    @abstractmethod
    def declared(self) -> Iterable[Declaration]: ...

    @abstractmethod
    def signature(self) -> str:
        """A hash of all that the findings depend on, apart from the pair and its parses."""

    @abstractmethod
    def score(self, pairs: Sequence[AnalysedPair], wanted: Collection[str]) -> list[Findings]:
        """For each pair, the wanted features, which are all this source's own."""

    def reweighed(self, pair: AnalysedPair, basis: Any) -> Mapping[str, float]:
        """Under this weight table and μ, the values of features that were found under others."""
        return {}

    def rules_applied(self, pairs: Sequence[AnalysedPair]) -> Iterable[Collection[Keys]]:
        """For each pair, the named rules that have a part in its findings."""
        return [()] * len(pairs)

    def knows(self, name: str) -> bool:
        """Whether other settings could give a feature or a group of a name not declared now."""
        return False

    def trained_settings(self) -> Mapping[str, str]:
        """By key, the settings whose change wants a network retrained."""
        return {}

    def remarks(self, *, with_parser: bool) -> Iterable[Remark]:
        """For `ave check`. Nothing may be parsed unless `with_parser` is set."""
        return ()

    def examples(self) -> Iterable[Tried]:
        """For `ave test`."""
        return ()

    def notices(self) -> Iterable[str]:
        """What the user should know before trusting a run that uses this source."""
        return ()

    def fetch(self) -> Iterable[Path]:
        """For `ave fetch`: download what a run would, and give its folders."""
        return ()

    def load(self) -> None:  # noqa: B027 - most sources have nothing slow to load
        """Do now what would otherwise wait for the first pair."""
