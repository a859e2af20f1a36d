"""An answer on its way to a verdict: its claims, each beside its text and with what was found."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ave.analysis.records import normalised
from ave.claims.passages import Excerpt
from ave.claims.records import Claim, Reply
from ave.claims.sentences import Sentence
from ave.corpus.records import Pair
from ave.decision.checks import Fired
from ave.evidence.features import Feature
from ave.evidence.pair import AnalysedPair, Polarity
from ave.evidence.source import Facts, Findings, Instance, Source
from ave.hypothesis.records import Hypothesis

Search = Callable[[AnalysedPair, str, str], Sequence[Instance]]


@dataclass
class Examined:
    pair: Pair
    claim: Claim
    hypothesis: Hypothesis
    polarity: Polarity | None
    excerpt: Excerpt
    as_asked: str
    """The question and the claim, as a person would meet them."""
    analysed: AnalysedPair | None = None
    """Nothing, where no feature is wanted."""
    findings: dict[str, Findings] = field(default_factory=dict)
    """By source. What stands here is not measured again."""
    features: dict[str, Feature] = field(default_factory=dict)
    facts: Facts = field(default_factory=Facts)
    sentences: Sequence[Sentence] = ()
    """Those that support it, or that came closest."""
    search: Search | None = None
    fired: Sequence[Fired] = ()
    untouched: Collection[str] = ()
    """The ids of the checks whose part in `fired` is known to hold still."""

    def wording(self, key: str) -> str:
        if key == "sentence":
            return normalised(self.sentences[0].text) if self.sentences else ""
        return self.hypothesis.text if key == "hypothesis" else normalised(getattr(self.pair, key))

    def instances(self, key: str, phrase: str) -> Sequence[Instance]:
        return self.search(self.analysed, key, phrase) if self.search and self.analysed else ()

    def renewed(
        self, stale: Collection[str], reweighing: Iterable[Source], untouched: Collection[str]
    ) -> "Examined":
        """A start for other rules: without the stale sources' findings, and with new weights."""
        kept = {name: each for name, each in self.findings.items() if name not in stale}
        for source in reweighing:
            if self.analysed and (old := kept.get(source.name)) and old.basis is not None:
                values = source.reweighed(self.analysed, old.basis)
                features = {
                    n: Feature(values[n], *e[1:]) if n in values else e
                    for n, e in old.features.items()
                }
                kept[source.name] = old._replace(features=features)
        return replace(self, findings=kept, untouched=untouched)


class Answer(NamedTuple):
    pair: Pair
    reply: Reply
    hypothesis: Hypothesis
    """That of the whole answer, or of its first claim."""
    claims: Sequence[Examined] = ()

    @property
    def analysed(self) -> list[AnalysedPair]:
        return [each.analysed for each in self.claims if each.analysed]
