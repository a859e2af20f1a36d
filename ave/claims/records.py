"""What an answer asserts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from typing_extensions import TypedDict  # pydantic takes no other before Python 3.12.

from ave.evidence.pair import Polarity
from ave.hypothesis.records import Hypothesis

ABSTAINED = "abstained"


class Mark(NamedTuple):
    """A citation, at its characters in the answer."""

    start: int
    end: int
    passages: tuple[int | None, ...]
    """Those that it names, with None for a number or a name that no passage has."""


class Claim(NamedTuple):
    text: str
    """In the answer's words, without what asserts nothing, and with its pronouns resolved."""
    statement: Hypothesis | None = None
    """What it asserts, with its answer span. A phrase has none until a pattern has placed it."""
    polarity: Polarity | None = None
    span: tuple[int, int] | None = None
    """Its characters in the answer as that was given. Without one, it is the whole answer."""
    marks: tuple[Mark, ...] = ()

    @property
    def cites(self) -> list[int | None]:
        return list(dict.fromkeys(each for mark in self.marks for each in mark.passages))


def statement_of(text: str) -> Hypothesis:
    return Hypothesis(text, "", (0, 0), is_statement=True)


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
