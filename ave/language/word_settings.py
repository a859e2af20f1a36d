"""What a rule file says of words. Each list here adds to the one that it inherits."""

from collections.abc import Iterable
from typing import Literal

from pydantic import Field

from ave.analysis.values.settings import Words
from ave.analysis.word_class import WordClass
from ave.language.path_settings import PathRule
from ave.settings import FilePath, Many, Number, Rule, Settings

StanceName = Literal["asserted", "denied", "entertained", "unsure"]
SETS = ("same", "related", "opposite", "exclusive", "distinct")
Sets = tuple[Many[str], ...]


def members_of(group: Iterable[str | Iterable[str]]) -> list[str]:
    """The words of a set, or of both sides of an opposition."""
    return [word for each in group for word in ([each] if isinstance(each, str) else each)]


class WordSets(Settings):
    """Words that match one another, and words that do not. Each is a lemma, or a longer term."""

    same: Sets = ()
    """Sets of words that mean the same. They count everywhere, and in inferences too."""
    related: Sets = ()
    """Sets of words that are evidence for one another, such as *die* and *death*."""
    opposite: tuple[tuple[Many[str], Many[str]], ...] = ()
    """Pairs of words that contradict one another. Either side may be a list of words."""
    exclusive: Sets = ()
    """Sets of words of which only one can hold, such as the points of the compass."""
    distinct: Sets = ()
    """Sets of words that prove nothing of one another, whatever the thesaurus has."""
    thesaurus: FilePath | None = None
    """A table of related words, opposites and broader words."""


class ProofExample(Settings):
    """A test of a rule of the proof."""

    text: str
    """A text."""
    proves: Many[str] = ()
    """Statements that it must prove."""
    not_proves: Many[str] = ()
    """Statements that it must not prove."""


class StanceMark(PathRule):
    """A word, such as a negation or a modal, that sets the stance of the word at the path's end."""

    of_negations: bool = False
    """Whether it starts at any of `polarity.negations`, unless it has `words` of its own."""
    makes: StanceName
    """The stance. Two denials cancel."""
    link_only: bool = False
    """Whether only the word's own part in its clause is meant, as in *Ann, not Ben, won*."""
    against: WordClass = ()
    """It counts only if the hypothesis's predicate is in this class, as *will* against a past."""
    spared_by: WordClass = ()
    """Even so it does not count if that predicate has such a dependent, as a present *is*."""
    examples: Many[ProofExample] = ()
    """Tests, which `ave test` runs."""


class Governor(PathRule):
    """A word, such as *fail*, whose own stance decides that of the word at the path's end."""

    asserted: StanceName
    """The stance that it passes on where it is asserted."""
    denied: StanceName = "unsure"
    """The stance that it passes on where it is denied."""
    entertained: StanceName = "entertained"
    """The stance that it passes on where it is only entertained."""
    examples: Many[ProofExample] = ()
    """Tests, which `ave test` runs."""


class PolaritySettings(Settings):
    """What denies, and what only entertains."""

    negations: WordClass = ()
    """Words that negate."""
    lifted_by: WordClass = ()
    """Words that lift a negation, as in *not only* and *not until*."""
    exclusions: Words = ()
    """Further words that negate an answer, such as *other than*."""
    reach: int = Field(2, ge=0)
    """How many words before a member of a list can negate it, as in *but not Korean*."""
    marks: dict[str, StanceMark] = Field(default_factory=dict)
    """Words that deny or hedge a clause of the proof, by name."""
    governors: dict[str, Governor] = Field(default_factory=dict)
    """Words that pass a stance to a clause, by name. A clause takes the first that reaches it."""
    transparent: Many[str] = ()
    """Relations through which a word stands under whatever governs its head."""


class Reference(Rule):
    """A kind of word that points at an earlier one."""

    words: WordClass = Field(min_length=1)
    """The words that point."""
    when: Many[str] = ()
    """Paths from the word that must all exist."""
    unless: Many[str] = ()
    """Paths from the word, none of which may exist."""
    antecedent: WordClass = ()
    """What it can point at."""
    or_with: Many[str] = ()
    """It can also point at a noun from which one of these paths exists."""
    broader: Many[str] = ()
    """It can also point at a noun that the thesaurus puts under one of these."""
    never: WordClass = ()
    """It cannot point at a phrase that has one of these words."""
    describes: bool = False
    """Whether it is a description, which points first at the same noun or at an instance of it."""


class ReferenceSettings(Settings):
    """What pronouns and descriptions point at."""

    kinds: dict[str, Reference] = Field(default_factory=dict)
    """Pronouns and descriptions, by name. A word takes the first that fits it."""
    salience: dict[str, float] = Field(default_factory=dict)
    """By relation, how likely a word is to be pointed at. Each sentence back takes off 1."""
    parallel: Number = 1.3
    """What is added to the salience of a word that has the pronoun's own relation."""
    already_meant: Number = 0.8
    """What is added to that of a word at which the same pronoun has already pointed."""
    sentences_back: int = Field(3, ge=0)
    """How many sentences back a word can point."""
