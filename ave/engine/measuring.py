"""The sources of evidence, run over a batch of pairs through the cache."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any, NamedTuple

from ave.analysis.cache import NoCache, Store
from ave.evidence.catalogue import Catalogue
from ave.evidence.features import Feature
from ave.evidence.pair import AnalysedPair
from ave.evidence.source import Account, Facts, Findings, Source
from ave.settings import fingerprint

_digest = lru_cache(maxsize=8)(fingerprint)


class Measured(NamedTuple):
    """What is kept of one source's findings."""

    features: dict[str, Feature]
    facts: Facts
    basis: Any


@dataclass
class Evidence:
    """What the sources have found about one pair so far."""

    pair: AnalysedPair
    kept: dict[str, Measured] = field(default_factory=dict)
    """By source. What stands here is not measured again."""
    features: dict[str, Feature] = field(default_factory=dict)
    facts: list[Facts] = field(default_factory=list)
    accounts: dict[str, Callable[[], Account]] = field(default_factory=dict)
    """By source, if the pair was measured afresh."""

    def renewed(self, stale: Collection[str], reweighing: Iterable[Source]) -> "Evidence":
        """A start for other rules: without the stale sources' findings, and with new weights."""
        kept = {name: each for name, each in self.kept.items() if name not in stale}
        for source in reweighing:
            if (old := kept.get(source.name)) and old.basis is not None:
                features = dict(old.features)
                for name, value in source.reweighed(self.pair, old.basis).items():
                    if name in features:
                        features[name] = Feature(value, *features[name][1:])
                kept[source.name] = Measured(features, old.facts, old.basis)
        return Evidence(self.pair, kept)


class Measurer:
    def __init__(self, catalogue: Catalogue, store: Store, parsing: Callable[[], str]) -> None:
        """`parsing` gives the signature of the parses."""
        self._catalogue = catalogue
        self._store = store
        self._signature = cache(lambda source: fingerprint(parsing(), source.signature()))

    def measure(
        self, batch: Sequence[Evidence], wanted: Collection[str], *, afresh: bool = False
    ) -> None:
        """Add the wanted features. `afresh` recalls nothing, so that every account is at hand."""
        by_source: dict[Source, list[str]] = {}
        for name, source in self._catalogue.source_of.items() if batch else ():
            if name in wanted:
                by_source.setdefault(source, []).append(name)
        content = cache(lambda place: content_of(batch[place].pair))
        for source, names in by_source.items():
            asked, kept = set(names), (each.kept.get(source.name) for each in batch)
            lacking = [at for at, k in enumerate(kept) if not k or k.features.keys() != asked]
            if lacking:
                self._ask(source, names, [(content(at), batch[at]) for at in lacking], afresh)
            for each in batch:
                each.features |= each.kept[source.name].features
                each.facts.append(each.kept[source.name].facts)

    def _ask(
        self, source: Source, names: list[str], batch: list[tuple[str, Evidence]], afresh: bool
    ) -> None:
        pairs = {content: each.pair for content, each in batch}
        found: dict[str, Findings] = {}

        def work(missing: list[str]) -> dict[str, Measured]:
            scored = source.score([pairs[content] for content in missing], names)
            found.update(zip(missing, scored, strict=True))
            return {at: Measured(dict(f.features), f.facts, f.basis) for at, f in found.items()}

        signature = fingerprint(source.name, self._signature(source), names)
        kept = (NoCache() if afresh else self._store).recall(signature, pairs, work, _revived)
        for content, each in batch:
            each.kept[source.name] = kept[content]
            if afresh:
                each.accounts[source.name] = found[content].account


def content_of(pair: AnalysedPair) -> str:
    """All of a pair that a feature can depend on."""
    said = pair.hypothesis
    question = pair.question, [(word.start, word.text) for word in pair.question_words]
    asked = question, said.answer, said.answer_span, said.expects, said.focus, said.is_statement
    restated = pair.given_answer, pair.places, sorted(pair.granted), _digest(pair.passages)
    has_entities = any(word.entity for word in pair.text_parse.words)
    return (
        f"{pair.text_parse.text}\n{said.text}\n{asked} {has_entities} {restated}\n{pair.as_asked}"
    )


def _revived(row: Any) -> Measured:
    features, facts, basis = row
    return Measured({name: Feature(*each) for name, each in features.items()}, Facts(*facts), basis)
