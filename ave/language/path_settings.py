from typing import Annotated

from pydantic import BeforeValidator, Field

from ave.analysis.word_class import WordClass
from ave.settings import Many, Rule

Conditions = Annotated[Many[str], BeforeValidator(lambda paths: () if paths is None else paths)]
"""`null` clears the inherited ones."""


class PathRule(Rule):
    """A rule that leads from one word of a tree to another."""

    words: WordClass = ()
    """The words at which the rule starts. By default, any."""
    path: Many[str] = Field(min_length=1)
    """Paths from the start to the word that the rule is about."""
    when: Conditions = ()
    """Paths from the start that must all exist."""
    unless: Conditions = ()
    """Paths from the start, none of which may exist."""
