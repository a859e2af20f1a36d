"""What an answer asserts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple, TypedDict

ABSTAINED = "abstained"


class Form(Enum):
    PHRASE = auto()
    """It fills the question's gap."""
    STATEMENT = auto()
    YES = auto()
    NO = auto()


class Claim(NamedTuple):
    form: Form
    text: str
    """Without what asserts nothing, and with its pronouns resolved."""
    phrase: str = ""
    """For a statement that only repeats the question around an answer, that answer."""
    span: tuple[int, int] | None = None
    """Its characters in the answer as that was given. Without one, it is the whole answer."""


class Unchecked(TypedDict):
    """A part of the answer that was set aside, with the rule that did it."""

    start: int
    end: int
    text: str
    rule: str


@dataclass(frozen=True)
class Reply:
    claims: Sequence[Claim] = ()
    obstacle: str | None = None
    """The name of the reason why the answer is rejected without being judged, if it is."""
    quotes: Mapping[str, str] = field(default_factory=dict)
    """What that reason may quote."""
    unchecked: Sequence[Unchecked] = ()
