"""A hypothesis, and where it came from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Hypothesis:
    text: str
    answer: str
    """The answer after `prepare`. Empty where the whole sentence is the answer."""
    answer_span: tuple[int, int]
    """The characters of `text` that are the answer."""
    rule: str | None = None
    groups: Mapping[str, str] = field(default_factory=dict)
    expects: str | None = None
    focus: tuple[str, ...] = ()
    """The form and lemma of the noun that says what is asked for: *city* in *which city*."""
    written: bool = False
    """Whether a person wrote the hypothesis."""
    is_statement: bool = False
    """Whether it came as a sentence. It has an answer only if it wraps the question around one."""


def revived_hypothesis(fields: dict[str, Any]) -> Hypothesis:
    """From its JSON, which has lists for tuples."""
    for name in ("answer_span", "focus"):
        fields[name] = tuple(fields[name])
    return Hypothesis(**fields)
