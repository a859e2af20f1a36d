from pydantic import Field

from ave.settings import Many, Settings, Weight


class CellWording(Settings):
    """How a cell is put as a statement, if each regex that is given is found."""

    row: str | None = None
    """A regex for the name of its row or record, which may be empty."""
    column: str | None = None
    """A regex for its header or key."""
    value: str | None = None
    """A regex for its content."""
    say: str = Field(pattern=r"^(?:[^{}]|\{(?:row|column|value|corner|group)\})*$")
    """The statement, with {row}, {column}, {value}, the header or key {corner} of the row's name,
    and the key {group} around a nested field."""
    holds: bool | None = None
    """Whether the cell says yes or no, as a tick and a cross do."""

    @property
    def tests(self) -> list[tuple[str, str]]:
        return [(key, source) for key, source in self if source and key not in ("say", "holds")]


class PassageSettings(Settings):
    """How the sentences that matter are found in a text, before it is parsed."""

    sentence_end: str
    """A regex. A sentence ends where a match does. Case counts here."""
    abbreviations: Many[str] = ()
    """Regexes for the words after which a dot ends no sentence. Case counts here."""
    word: str
    """A regex for what is looked up, such as a word's first letters. Case and accents are gone."""
    whole_up_to: int = Field(ge=0)
    """A text of at most this many characters is parsed whole."""
    whole_per_claim: int = Field(0, ge=0)
    """So is one of this many for each claim of the answer, which is less than their excerpts."""
    sentences: int = Field(ge=1, le=100)
    """From a longer one, the most sentences that are picked for one claim."""
    further: int = Field(0, ge=0, le=100)
    """For a statement, the most sentences beyond those, each for a word that the others lack."""
    longest_sentence: int = Field(ge=50, le=20_000)
    """A longer run of characters with no sentence end is cut at a space."""
    shown: int = Field(ge=1, le=100)
    """The most supporting sentences that are given for one claim."""
    answer_weight: Weight
    """In choosing the best sentence, what the answer's words count beside the question's.
    It is below 1, since the sentence that states a fact often has a pronoun for the answer."""
    cells: dict[str, CellWording] = Field(default_factory=dict)
    """Named wordings by which tables, `key: value` lines and JSON are read as statements.
    The first that fits counts, and a file's own come first."""
    naming: str | None = None
    """A regex for the keys whose value names a record."""
    unit: str | None = None
    """A regex for a header's unit. Its groups `before` and `after` go around a bare number."""
    denying: str | None = None
    """A regex for a lead-in that denies the items under it. Its match is put before each."""
