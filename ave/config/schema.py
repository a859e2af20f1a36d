"""The rule file. Each stage owns its section; `defaults.yaml` lies beneath every file."""

from typing import Annotated, Literal

from pydantic import Field

from ave.analysis.lexicon import Entry
from ave.analysis.stemming import Stemmer
from ave.analysis.word_class import WordClass
from ave.analysis.word_order import WordOrder
from ave.claims.passage_settings import PassageSettings
from ave.claims.reply_settings import ReplySettings
from ave.config.terms import Term
from ave.corpus.settings import InputSettings
from ave.decision.check_settings import Check, ModelLabels
from ave.decision.settings import ClassifierSettings, Method, Methods, Reason
from ave.hypothesis.settings import Filter, Pattern, Preparation, Punctuation
from ave.language.settings import SemanticSettings
from ave.language.value_settings import ValuesSettings
from ave.language.word_settings import PolaritySettings, ReferenceSettings, WordSets
from ave.lexical.settings import LexicalSettings
from ave.neural.settings import NeuralSettings
from ave.proof.settings import Inference, ProofSettings
from ave.settings import FORMAT, AnyCase, FilePath, Limits, Many, Named, Number, Settings, Version
from ave.syntactic.settings import SyntacticSettings


class Rules(Settings):
    """One whole pipeline."""

    version: Version = FORMAT
    """The format of this file."""
    extends: FilePath | None = None
    """A rule file to start from: a path, or a bundled name such as `en`."""
    include: Many[FilePath] = ()
    """Parts that are read as if they stood in this file, which overrules them. A bare name, such as
    `multilingual`, is a bundled part."""
    language: Annotated[str, Field(pattern=r"^[a-z]{2,8}([-_]\w+)*$"), AnyCase]
    """The language's code, as a corpus gives it in `lang`."""
    parser: FilePath | None = None
    """A spaCy pipeline's name or folder. Without one, words have no tags and texts no trees."""
    stemmer: Annotated[Stemmer | None, AnyCase] = None
    """A Snowball stemmer. Without one, a word is its own stem."""
    corpus: FilePath | None = None
    """The corpus to use when a command names none."""
    input: InputSettings
    lexicon: dict[str, Entry] = Field(default_factory=dict)
    """Corrections to the parser, by word or multiword term, in any case."""
    letters: dict[Annotated[str, Field(min_length=1, max_length=1)], str] = Field(
        default_factory=dict
    )
    """Letters that are read as others when words are compared, such as `I: ı` in Turkish."""
    stop_ends_year: bool = False
    """Whether a full stop after three digits or more is split off, and not read as an ordinal's."""
    subtypes: Literal["all", "named"] = "all"
    """With `named`, a subtype that neither the rules nor the weight table name is read as its plain
    relation, so that a path through `csubj` takes `csubj:pass` too."""
    word_order: WordOrder
    particles: WordClass = ()
    """Words that are split off a verb. Each is joined to the lemma of its head."""
    classes: dict[str, WordClass] = Field(default_factory=dict)
    """Named word classes. In a pattern, `<name>` matches one word of the class."""
    terms: dict[str, Term] = Field(default_factory=dict)
    """Named lists of words, or pieces of regex. In any regex, `@name` stands for the term."""
    phrases: dict[str, str] = Field(default_factory=dict)
    """Named pieces of template. In a `say`, `@name` stands for the piece."""
    filters: dict[str, Filter] = Field(default_factory=dict)
    """Named filters, for `{group|name}` in a template."""
    prepare: Preparation = Field(default_factory=Preparation)
    punctuation: Punctuation
    patterns: Many[Pattern] = ()
    """The patterns, in the order in which they are tried."""
    unmatched: Annotated[Literal["concatenate", "reject"], AnyCase] = "concatenate"
    """What happens when no pattern matches: join the answer to the question, or reject it."""
    replies: ReplySettings = Field(default_factory=ReplySettings)
    passages: PassageSettings
    words: WordSets = Field(default_factory=WordSets)
    polarity: PolaritySettings = Field(default_factory=PolaritySettings)
    reference: ReferenceSettings = Field(default_factory=ReferenceSettings)
    lexical: LexicalSettings
    syntactic: SyntacticSettings
    semantic: SemanticSettings
    values: ValuesSettings = Field(default_factory=ValuesSettings)
    proof: ProofSettings = Field(default_factory=ProofSettings)
    inferences: Many[Inference] = ()
    """What follows from what, for the proof. Under `extends` they merge by id."""
    neural: NeuralSettings = Field(default_factory=NeuralSettings)
    checks: Many[Check] = ()
    """The checks. An extending file's outrank the inherited; within a file, rejections do."""
    model_labels: ModelLabels = Field(default_factory=ModelLabels)
    classifier: ClassifierSettings
    method: Annotated[Method, AnyCase] = "lexical"
    """The method to use without `--method`."""
    methods: Methods
    ties: Annotated[Literal["closest", "random"], AnyCase] = "closest"
    """Between equal scores, select the answer with the higher `untrained` mean, or draw lots."""
    seed: int = 0
    """Seeds the drawing of lots, the folds of cross-validation and the bootstrap."""
    reasons: Named[Reason]
    """What a verdict may give as its reason, by name."""
    cache_megabytes: Number = Field(200, gt=0)
    """The size past which the oldest results leave the cache."""
    limits: Limits = Field(default_factory=Limits)
