"""Patterns and filters, as a rule file states them."""

from pydantic import Field

from ave.analysis.word_class import WordClass
from ave.settings import Many, Settings


class Example(Settings):
    """A question that the pattern must take, and what it must make of it."""

    question: str
    """The question."""
    answer: str
    """An answer to it."""
    hypothesis: str
    """The hypothesis that must result."""
    expects: str | None = None
    """The kind of answer that the question must be found to ask for."""


class Pattern(Settings):
    """One kind of question. The first pattern that matches wins."""

    id: str
    """The pattern's name. With an inherited id it takes that pattern's place."""
    match: str
    """A regex for the whole question, ignoring case. It may use `@terms` and `<classes>`."""
    say: str
    """The hypothesis: text with `{answer}`, `{groups}`, `{group|filters}` and `@phrases`."""
    expects: str | None = None
    """The kind of answer asked for, unless the group `focus` names another."""
    yes_or_no: bool = False
    """Whether it serves the answers *yes* and *no* alone. `say` is then what *yes* asserts."""
    examples: Many[Example] = ()
    """Tests for `ave test`."""
    counter_examples: Many[str] = ()
    """Questions that the pattern must not match."""
    enabled: bool = True
    """`false` switches the pattern off."""


class Replacement(Settings):
    """A rule of a filter."""

    match: str
    """A regex, ignoring case. Every place that it matches is replaced."""
    to: str = ""
    """The replacement. `\\1` is a group, `\\g<0>` the match, and `{}` the filter's argument."""
    when: str | None = None
    """For `{verb|filter:group}`: a regex that must be found in that group for the rule to apply."""


class Filter(Settings):
    """A change to a piece of a hypothesis. The keys apply in this order."""

    choose: dict[str, str] = Field(default_factory=dict)
    """For `{verb|filter:group}`: the filter to apply for each wording of that group."""
    table: dict[str, str] = Field(default_factory=dict)
    """Whole words and what they become. A word found here skips the rules."""
    rules: Many[Replacement] = ()
    """Only the first rule that matches is applied."""
    then: Many[str] = ()
    """Filters to apply to the result."""


class Preparation(Settings):
    """Filters that tidy the input before the patterns see it."""

    question: Many[str] = ()
    """Filters for the question."""
    answer: Many[str] = ()
    """Filters for the answer."""
    small_openings: WordClass = ()
    """Words that lose their capital where they open an answer of several words."""


class Punctuation(Settings):
    """The marks that open and close sentences."""

    question_marks: str
    """Marks removed from both ends of a question."""
    full_stop: str
    """The mark that ends a hypothesis."""
    closing: str
    """Marks that take no space before them."""
