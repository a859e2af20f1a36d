"""The proof's parts, put together from a rule file."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from ave.analysis.analyser import Analyser
from ave.analysis.records import Parse
from ave.evidence.pair import AnalysedPair
from ave.language.values import ValueKnowledge
from ave.proof.goals import Goals, in_the_texts_reading
from ave.proof.inference import Reasoner
from ave.proof.labels import LinkFits
from ave.proof.likeness import Likeness
from ave.proof.outcome import Assessor, Proof
from ave.proof.own_rules import OwnRules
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
    own_rules: OwnRules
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
        known = language.values.words
        self.reader = reader = Reader(settings, language.values)
        self.polarity = known.polarity.settings
        likeness = Likeness(settings, language.values)
        fits = LinkFits(settings)
        self.phrases = _phrases(fingerprint(settings, language.grammar))
        self.phrases.read_by(settings.stand_ins, reader, language.analyser)
        self.analyser, self.signature = language.analyser, language.signature
        self.stock = Stock(inferences, self.phrases, known.thesaurus, settings.depth)
        self.reasoner = Reasoner(self.stock, fits, reader.sharing)
        self.goals = Goals(reader, likeness, fits, self.reasoner, settings)
        self.relevances, self.is_content = language.relevances, language.values.is_content
        self.own_rules = language.own_rules
        self.judge = Assessor(settings, reader.sharing, likeness)
        self._expected = known.kinds.expected
        self.quoter = Quoter(reader.sharing, settings.words)

    def proofs(self, pairs: Sequence[AnalysedPair]) -> list[Proof | None]:
        """None where the hypothesis has no graph to prove."""
        words = (
            w for pair in pairs for w in pair.hypothesis_parse.words if self.reader.is_content(w)
        )
        self.stock.prepare({word.lemma for word in words})
        return [self._proof(pair) for pair in pairs]

    def _proof(self, pair: AnalysedPair) -> Proof | None:
        proof = self._attempt(pair)
        if proof and not proof.alignment.is_whole and (reread := in_the_texts_reading(pair)):
            second = self._attempt(reread)
            return second if second and second.alignment.is_whole else proof
        return proof

    def _attempt(self, pair: AnalysedPair) -> Proof | None:
        goal = self.goals.of(pair)
        return self.judge.proof(goal, self._expected(pair.hypothesis)) if goal else None
