from pydantic import Field

from ave.analysis.names import NameWords
from ave.analysis.values.settings import ValueWords, Words
from ave.analysis.word_class import WordClass


class ValuesSettings(ValueWords):
    """Values, names and lists."""

    enabled: bool = False
    """Whether they are read and compared."""
    names: NameWords = Field(default_factory=NameWords)
    common_nouns: WordClass = ()
    """Words that open no name, though they have a capital."""
    people: WordClass = ()
    """Words of a person's name, to which an answer may add a middle name."""
    conjunctions: Words = ()
    """Words and marks that join the members of a list, as commas do."""
    list_gap: int = Field(2, ge=0)
    """How many other content words may stand among the members of one list, for each member."""
    fillers: Words = ()
    """Words of an answer that need no support: *exactly*, the *year* of *the year 1918*."""
    asker: Words = ()
    """Words by which a question speaks of who asks it. A number in such a sentence is given."""
