"""A feature: how it is declared, and what it gives for a pair."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from ave.settings import Keys

WORDS = "words"
WHOLE = "claim.whole"


class Direction(IntEnum):
    """What a higher value says about the answer."""

    AGAINST = -1
    EITHER = 0
    FOR = 1


class Need(Enum):
    PARSER = auto()
    """Without a parser the feature is off."""
    STEMMER = auto()
    """Without a stemmer it is off."""
    ENTITIES = auto()
    """The text is to be parsed with its entities, and the question is to be parsed too."""
    ANSWER = auto()
    """It looks at the answer's place, so a claim with no answer span does not have it."""


@dataclass(frozen=True)
class Declaration:
    name: str
    """`group.name`. Rule files can name the whole group, or the whole source."""
    description: str
    """A sentence that stands alone."""
    set_at: Keys
    """Where a rule file sets the feature."""
    direction: Direction = Direction.EITHER
    needs: Collection[Need] = ()
    quotes: Collection[str] = (WORDS,)
    """What a reason may quote: `words`, and the names of the feature's `details`."""
    is_enabled: bool = True
    """A feature that the rule file leaves off is still declared, so that its name is known."""

    is_weighed: bool = False
    """Whether it depends on φ."""

    @property
    def group(self) -> str:
        return self.name.partition(".")[0]

    @property
    def section(self) -> str:
        return str(self.set_at[0])


class Feature(NamedTuple):
    value: float
    """From 0 to 1."""
    words: Sequence[str] = ()
    """The words that the value rests on."""
    details: Mapping[str, str] | None = None
    """Further evidence, by the name under which a reason can quote it."""

    @property
    def quotable(self) -> dict[str, str]:
        return {WORDS: ", ".join(dict.fromkeys(self.words)), **(self.details or {})}


def share(part: float, whole: float) -> float:
    """A measure with nothing to divide by is 0."""
    return part / whole if whole else 0.0
