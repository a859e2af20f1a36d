from pydantic import Field

from ave.analysis.word_class import WordClass
from ave.settings import Many, Named, Number, Rule, Settings, Share, Weight

DATE, NUMBER = "date", "number"


class Switch(Settings):
    """A group of semantic features, or one of them."""

    enabled: bool = True
    """`false` switches it off. That needs no retraining."""


class Kind(Settings):
    """A kind of answer. An answer may be of several."""

    name: str
    """How a reason names the kind, such as "a person"."""
    asked_by: Many[str] = ()
    """Nouns (regexes) that ask for this kind when a pattern captures them as `focus`."""
    head: WordClass = ()
    """An answer is of this kind if its head word is in this class."""
    regex: Many[str] = ()
    """An answer is of this kind if one of these regexes is found in it."""
    value: Many[str] = ()
    """An answer is of this kind if it gives such a value: a `date`, any other `number`, or a
    quantity that converts to one of these units of `values.units.known`."""
    broader: Many[str] = ()
    """Thesaurus words. A noun that falls under one asks for this kind, or may be of it."""
    maybe: WordClass = ()
    """An answer may be of this kind if its head word is in this class."""
    accepts: Many[str] = ()
    """Other kinds that may do in its place. A `focus` can narrow a strict kind only to these."""
    strict: bool = False
    """Whether answers of this kind are easy to tell, so that a mismatch counts more."""


class Importance(Rule):
    """A class of content words."""

    weight: Weight
    """How much it counts that the text has such a word of the question."""
    words: WordClass
    """The words. A word takes the first class that fits it."""


class Matching(Settings):
    """How far each kind of likeness counts as a match. The same lemma counts 1; 0 is off."""

    stem: Share
    """The same stem."""
    synonym: Share
    """A synonym or a derivation, from `words` or the thesaurus."""
    spelling: Share
    """Nearly the same spelling."""
    compound: Share
    """One word starts or ends with the other."""
    shared_part: Share
    """One word holds the first `part_length` letters of the other, or they end in the same ones."""
    part_length: int = Field(ge=1)
    """The fewest letters of a part that two compounds share."""
    initials: Share
    """An abbreviation in capitals, and a run of capitalised words with those initials."""
    pronoun: Share
    """A pronoun or a description of the text, for what it points at."""
    name_part: Share
    """How much of its importance a word keeps when it is in a name and is not its family name."""
    spelling_ratio: Share
    """How alike two spellings must be."""
    shortest: int = Field(ge=1)
    """The fewest letters that a word needs to match by spelling or in a compound."""
    normalise: Many[str] = ()
    """Filters that give numbers and dates one form, so that *four* matches *4*."""


class SpecialWords(Settings):
    """The word classes that the semantic features look for."""

    name: WordClass = ()
    """Names."""
    number: WordClass = ()
    """Numbers and dates."""
    noun: WordClass = ()
    """Words that can head an answer."""
    verb: WordClass = ()
    """Verbs that carry content."""
    qualifier: WordClass = ()
    """Adjectives and adverbs."""
    preposition: WordClass = ()
    """Prepositions."""
    pause: WordClass = ()
    """Marks that end a stretch of a sentence."""
    joint: WordClass = ()
    """Words that open another clause or conjunct, as a `pause` does."""
    bound: WordClass = ()
    """Words that a phrase cannot be cut off from, such as the parts of a compound."""
    loose_end: WordClass = ()
    """Words that cannot end an answer."""
    doer: WordClass = ()
    """Subjects, and the words that introduce the agent of a passive."""


class CaseSettings(Settings):
    """The day, age, plan or version for which a text gives a value."""

    fit: Share = 0.5
    """The share of the claim's other words that must stand with it."""
    lead: Weight = 0.5
    """Where the text has the claim's too: by how much weight of words the other must fit better."""
    kinds: dict[str, Many[str]] = Field(default_factory=dict)
    """Words for a case, each with the words, days or values that it includes: `minor: under 18`."""
    exceptions: Many[str] = ()
    """Words after which the days that follow are left out of a kind or a range."""
    otherwise: Many[str] = ()
    """Words for every day or value that the text gives no case of its own: `at other times`."""
    old: Many[str] = ()
    """Regexes for a sentence which says that what stands at `…` is no longer so."""
    new: Many[str] = ()
    """Regexes for a sentence which says that what stands at `…` has replaced something."""
    asks_old: Many[str] = ()
    """Regexes for a question that asks what was so before."""


class SemanticSettings(Settings):
    """The semantic module."""

    measures: dict[str, Switch] = Field(default_factory=dict)
    """The groups of features to take, and exceptions among them, by name."""
    kinds: dict[str, Kind] = Field(default_factory=dict)
    """The kinds of answer, by the names that `expects` uses. The first that fits names it."""
    importance: Named[Importance] = Field(default_factory=dict)
    """The content words. No other word of a claim is looked for in the text."""
    special: SpecialWords = Field(default_factory=SpecialWords)
    matching: Matching
    cases: CaseSettings = Field(default_factory=CaseSettings)
    word_reach: Number = Field(gt=0)
    """At this many words from the answer, a matched word counts half."""
    tree_reach: Number = Field(gt=0)
    """At this distance in the tree from the answer, a matched word counts half."""
