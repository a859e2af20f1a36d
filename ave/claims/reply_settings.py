from typing import Literal

from pydantic import Field

from ave.analysis.word_class import WordClass
from ave.decision.model import Join
from ave.settings import Many, Settings, Share


class Polar(Settings):
    """The answer *yes*, or *no*, to a question that a `yes_or_no` pattern takes."""

    words: Many[str] = ()
    """Regexes for the word. It must open the answer, and a mark or the end must follow it."""


class Pronoun(Settings):
    """Pronouns that are written out, where `reference` finds what they point at in an earlier
    claim or the question."""

    words: WordClass
    """The pronouns."""
    say: str = Field("{}", pattern=r"\{\}")
    """What takes the pronoun's place. `{}` is the phrase."""


class ReplySettings(Settings):
    """How an answer in sentences is split into claims, under the `combined` method."""

    enabled: bool = False
    """Unless it is `true`, every answer is taken for a phrase."""
    markup: dict[str, str | None] = Field(default_factory=dict)
    """Named regexes for what is removed from the answer. What a group `keep` matches stays."""
    fillers: dict[str, str | None] = Field(default_factory=dict)
    """Named regexes for what is removed from each sentence because it asserts nothing.
    What a group `rest` matches stays, and is judged, if it holds one of the `facts`."""
    facts: dict[str, str | None] = Field(default_factory=dict)
    """Named regexes for signs of a fact in a filler or a heading. The question's do not count, and
    nor does one whose group `new` has a word of the question or the passages."""
    citations: dict[str, str | None] = Field(default_factory=dict)
    """Named regexes for the marks by which an answer cites. A group `cited` holds numbers or
    passages' own names, and a group `named` only names. A number counts only in what `markup` or
    `fillers` removed."""
    miscited: Literal["report", "reject"] = "report"
    """With `reject`, a claim whose marks name no passage that supports it rejects its reply."""
    idle: WordClass = ()
    """Words that only arrange a reply, and need no support."""
    item: Many[str] = ()
    """Regexes for the mark that opens an item of a list."""
    joints: Many[str] = ()
    """Regexes for what joins two claims in one sentence."""
    abstentions: Many[str] = ()
    """Regexes for a sentence that declines to answer."""
    affirmation: Polar = Field(default_factory=Polar)
    denial: Polar = Field(default_factory=Polar)
    phrases: Many[str] = ()
    """Regexes for an answer that is a phrase whatever its verbs, such as a title."""
    subject: WordClass = ()
    """Subjects. An answer is a statement if its top word has one."""
    verb: WordClass = ()
    """Verbs. So is a closed sentence with one of these, or any if there is no parser."""
    fewest_words: int = Field(4, ge=1)
    """The fewest words of a closed sentence that is a statement though it has no subject."""
    light: WordClass = ()
    """Words that a statement may add to the question's, or leave out, and still only repeat it."""
    asking: WordClass = ()
    """Question words."""
    repeats: Share = 0.6
    """The share of the question's words that a statement must have to count as repeating it."""
    pronouns: dict[str, Pronoun] = Field(default_factory=dict)
    """The pronouns, by name."""
    empty_pronouns: Many[str] = ()
    """Regexes for a pronoun, with what follows it, that stands for nothing."""
    must_name: Many[str] = ()
    """Kinds. Where one is asked for, statements that name nothing of it do not answer."""
    longest_phrase: int = Field(4, ge=1)
    """The most words of the phrase that an answer's first claim can wrap."""
    accept: Share | None = Field(None, gt=0)
    """The share of an answer's claims that must be accepted for the answer to be. If it is set,
    it decides in the join's place. With no join either, all must be."""
    join: Join | None = None
    decisive: Many[str] = ()
    """Checks that reject a whole statement on which they fire, and with it its reply."""
