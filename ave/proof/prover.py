"""The proof's parts, put together from a rule file."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from ave.analysis.analyser import Analyser
from ave.analysis.records import Parse
from ave.evidence.pair import AnalysedPair
from ave.language.values import ValueKnowledge
from ave.proof.goals import Goals
from ave.proof.inference import Reasoner
from ave.proof.labels import LinkFits
from ave.proof.likeness import Likeness
from ave.proof.phrases import Phrases
from ave.proof.quoting import Quoter
from ave.proof.reader import Reader
from ave.proof.settings import Inference, ProofSettings
from ave.proof.stock import Stock
from ave.settings import fingerprint


@dataclass(frozen=True)
class Language:
    """What the proof takes from the rest of the rule file."""

    values: ValueKnowledge
    analyser: Analyser
    relevances: Callable[[Parse], Mapping[int, float]]
    """The paper's φ for the words of a hypothesis, by position."""
    grammar: str
    """A hash of what reading a phrase depends on."""
    signature: str
    """A hash of all this."""


@lru_cache(maxsize=2)
def _phrases(grammar: str) -> Phrases:
    """An edit to an inference or a synonym leaves the phrases as they were read."""
    return Phrases()


class Prover:
    def __init__(
        self, settings: ProofSettings, inferences: Sequence[Inference], language: Language
    ) -> None:
        known, self.settings = language.values.words, settings
        self.reader = reader = Reader(settings, language.values)
        self.polarity = known.polarity.settings
        self.likeness = likeness = Likeness(settings, language.values)
        fits = LinkFits(settings, known.thesaurus)
        self.phrases = _phrases(fingerprint(settings, language.grammar, reader.read_as))
        self.phrases.read_by(settings.stand_ins, reader, language.analyser)
        self.analyser, self.signature = language.analyser, language.signature
        self.stock = Stock(inferences, self.phrases, known.thesaurus, settings.depth)
        self.reasoner = Reasoner(self.stock, fits, reader.sharing)
        self.goals = Goals(reader, likeness, fits, self.reasoner, settings)
        self.relevances = language.relevances
        self.quoter = Quoter(reader.sharing, settings.words)

    def prepare(self, pairs: Sequence[AnalysedPair]) -> None:
        """Parse in one batch the phrases of the inferences that these pairs may need."""
        words = (word for pair in pairs for word in pair.hypothesis_parse.words)
        self.stock.prepare({word.lemma for word in words if self.reader.is_content(word)})
