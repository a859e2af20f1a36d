from typing import Literal

from pydantic import Field

from ave.analysis.word_class import WordClass
from ave.language.path_settings import PathRule
from ave.language.word_settings import ProofExample
from ave.settings import Many, Named, Number, Rule, Settings, Share


class Repair(PathRule):
    """A correction to the tree: the word at the start is hung under the word at the end."""

    relation: str
    """The word's new relation."""


class Gap(PathRule):
    """A clause that leaves out its verb. The path leads from a word that remains to the verb."""

    parts: dict[str, Many[str]] = Field(min_length=1)
    """By the verb's missing relation, the paths from the start to the word that has it."""
    mirrors: bool = False
    """Whether each part must be like a word of the verb's own clause. It then takes that word's
    relation, of those written as `nsubj|dobj`."""


class Misreading(PathRule):
    """A verb that the parser took for something else. The path leads to the clause's old top."""

    parts: dict[str, Many[str]] = Field(min_length=1)
    """By the verb's relation, the paths from the verb to the word that has it."""
    pos: str
    """The verb's true part of speech."""
    tag: str
    """The verb's true tag."""


class LinkConstruction(PathRule):
    """One way in which the parser shows a link. The word at the end depends on the start."""

    role: str
    """The link's role."""
    marker: Many[str] = ()
    """Paths from the end to a word, such as a preposition, whose lemma labels the link instead."""
    scope: str | None = None
    """A path from the start to the word whose stance the link takes. By default, the start."""
    loose: bool = False
    """Whether it is only a second reading: it counts in the text, where no plain one competes."""
    range_end: Literal["first", "last"] | None = None
    """The path must lead to a range, such as *1775–1817*, and the link goes to this end of it."""


class LinkRole(Settings):
    """A role that a construction can give."""

    acts_as: Literal[
        "circumstance",
        "aside",
        "party",
        "detail",
        "sameness",
        "conjunct",
        "qualifier",
        "restriction",
    ]
    """What the proof makes of such a link; docs/proofs.md has the table."""
    against: WordClass = ()
    """A qualifier counts only if the hypothesis has such a word, as *former* against *is*."""
    distance: Number = Field(1.0, gt=0, le=100)
    """How far apart it sets two words, for `place`. Any other edge of the tree is 1 long."""


class ElidedNoun(PathRule):
    """A word at the end of the path that stands without its noun, as *two* in *Ann ate two*."""

    like: WordClass = Field(min_length=1)
    """It borrows the nearest earlier noun that has a dependent in this class."""
    noun: Many[str] = ()
    """Paths from the word to a noun that it borrows before any other: *two of the pears*."""


class Sort(Rule):
    """A sort of phrase. Two phrases compete for one place only if they are of one sort."""

    words: WordClass = Field(min_length=1)
    """A phrase is of the first sort that one of its words is in."""
    asked_by: Many[str] = ()
    """The kinds of answer that ask for this sort."""
    never: Many[str] = ()
    """Other sorts that cannot answer such a question."""
    strict: bool = False
    """Whether a phrase that is of no sort cannot answer it either. A clause still can."""


class LinkLabels(Settings):
    """Which link of the text may show a link of the hypothesis that has another label."""

    alike: tuple[Many[str], ...] = ()
    """Sets of labels that say the same."""
    fallbacks: dict[str, Many[str]] = Field(default_factory=dict)
    """For a label, others that will do where the text's word has no link with that label."""
    supplied: dict[str, Many[str]] = Field(default_factory=dict)
    """For a label that a pattern put before the answer, others that will do."""


class Strengths(Settings):
    """How far each kind of likeness counts in a proof. The same lemma counts 1; 0 is off."""

    stem: Share = 0.9
    """The same stem."""
    synonym: Share = 0.8
    """A synonym, from `words.related` or the thesaurus."""
    narrower: Share = 0.7
    """A noun of the text that the thesaurus puts under the hypothesis's."""
    loose: Share = 0.8
    """A link from a `loose` construction, or with a label from `fallbacks`."""
    near: Share = 0.5
    """In the grade alone: a missing link between two words that stand close in the graph."""
    elsewhere: Share = 0.4
    """In the grade alone: a word that stands unlinked in another sentence."""


class ProofWords(Settings):
    """The word classes that the proof looks for."""

    content: WordClass = ()
    """Words that are nodes of the graph. With none, the proof is off."""
    name: WordClass = ()
    """Names."""
    noun: WordClass = ()
    """Nouns and names: what a pronoun can point at."""
    predicate: WordClass = ()
    """Verbs and copulas. A hypothesis with none is never proved."""
    outside_names: WordClass = ()
    """Words at which one of the `whole_entities` is cut in two."""
    other_party: WordClass = ()
    """Nouns for someone other than their owner: what is said of Ann's son is not said of Ann."""
    person: WordClass = ()
    """Names whose last word may stand for the whole name later on."""
    definite: WordClass = ()
    """Words that make their head one known thing, whose modifiers may be dropped under a denial."""
    understood: WordClass = ()
    """Words for the reader, which a text may leave unsaid, as an order leaves out *you*."""
    unquoted: WordClass = ()
    """Small words, such as conjunctions, that are left out when a clause is quoted."""
    conditional: WordClass = ()
    """Words that open a condition, such as *if*. It is quoted whole with its clause."""
    selective: WordClass = ()
    """Modifiers that pick one thing out, such as *first*: the text must have them."""
    single: WordClass = ()
    """Words that have one value in each role, such as *capital*: another value contradicts."""
    opposable: WordClass = ()
    """Words that their antonym contradicts, and linking words whose ends cannot change places."""
    containers: Many[str] = ()
    """Thesaurus words for large places. A place under one does not contradict a smaller one."""


class ProofSettings(Settings):
    """The proof."""

    enabled: bool = True
    """`false` switches the proof off. That needs no retraining."""
    words: ProofWords = Field(default_factory=ProofWords)
    repairs: dict[str, Repair] = Field(default_factory=dict)
    """Corrections to the tree, by name. A word takes the first that fits it."""
    misreadings: dict[str, Misreading] = Field(default_factory=dict)
    """Verbs that the parser takes for other words, by name."""
    gaps: dict[str, Gap] = Field(default_factory=dict)
    """Clauses that leave out their verb, by name."""
    joins: dict[str, PathRule] = Field(default_factory=dict)
    """Neighbouring words that are one node, such as the parts of a name, by name."""
    whole_entities: Many[str] = ()
    """The parser's entity labels whose words are one node."""
    roles: dict[str, LinkRole] = Field(default_factory=dict)
    """The roles, by name."""
    constructions: dict[str, LinkConstruction] = Field(default_factory=dict)
    """The constructions, by name. A word that none reaches is linked to its head by any label."""
    labels: LinkLabels = Field(default_factory=LinkLabels)
    ellipses: dict[str, ElidedNoun] = Field(default_factory=dict)
    """Words that stand without their noun, by name."""
    sorts: Named[Sort] = Field(default_factory=dict)
    """The sorts of phrase, by name."""
    strengths: Strengths = Field(default_factory=Strengths)
    stand_ins: dict[str, str] = Field(default_factory=dict)
    """For each variable of an inference, a word that the parser reads in its place."""
    depth: int = Field(2, ge=0, le=4)
    """How many inferences may follow one from another."""


class Inference(Settings):
    """What follows from what. X, Y, Z and W stand for phrases, and `(a|b)` for either word."""

    id: str
    """The name by which a proof cites it, and by which an extending file replaces it."""
    premises: Many[str] = Field(alias="if", min_length=1)
    """Phrases, any one of which is enough."""
    then: Many[str] = Field(min_length=1)
    """Phrases, all of which follow."""
    both_ways: bool = False
    """Whether the phrases say the same: each follows from each, and so do their denials."""
    likewise: dict[str, Many[str]] = Field(default_factory=dict)
    """Lemmas for `then`, each with those for `if` that go with it. The phrases use the first."""
    endings: Many[str] = ()
    """Besides `likewise`: any word, with its thesaurus relatives that have such an ending."""
    chains: bool = True
    """Whether its conclusion may be the premise of another inference."""
    enabled: bool = True
    """`false` switches the inference off."""
    examples: Many[ProofExample] = ()
    """Tests, which `ave test` runs."""
