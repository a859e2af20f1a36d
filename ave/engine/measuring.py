"""The sources of evidence, run over a batch of claims through the cache."""

from collections.abc import Callable, Collection, Sequence
from functools import cache, lru_cache
from typing import Any

from ave.analysis.cache import NoCache, Store
from ave.engine.answers import Examined, Search
from ave.evidence.catalogue import Catalogue
from ave.evidence.features import WHOLE, Feature, Need
from ave.evidence.pair import AnalysedPair
from ave.evidence.source import Facts, Findings, Source
from ave.settings import fingerprint

_digest = lru_cache(maxsize=8)(fingerprint)


class Measurer:
    def __init__(
        self, catalogue: Catalogue, store: Store, parsing: Callable[[], str], search: Search
    ) -> None:
        """`parsing` gives the signature of the parses."""
        self._catalogue, self._store, self._search = catalogue, store, search
        self._signature = cache(lambda source: fingerprint(parsing(), source.signature()))

    def measure(
        self, claims: Sequence[Examined], wanted: Collection[str], *, afresh: bool = False
    ) -> None:
        """`afresh` recalls nothing, so that every account is at hand."""
        for each in claims:
            each.features, each.facts, each.search = {}, Facts(), self._search
        for source in self._catalogue.sources:
            own = [n for n, of in self._catalogue.source_of.items() if of is source and n in wanted]
            spanless = [
                name for name in own if Need.ANSWER not in self._catalogue.declared[name].needs
            ]
            for has_span, names in ((True, own), (False, spanless)):
                if names and (
                    batch := [each for each in claims if bool(each.hypothesis.answer) == has_span]
                ):
                    self._add(source, names, batch, afresh)
        for each in claims:
            each.sentences = each.excerpt.supporting(each.facts.support, each.facts.mention)
            if WHOLE in wanted:
                each.features[WHOLE] = Feature(float(not each.hypothesis.answer))

    def _add(self, source: Source, names: list[str], batch: list[Examined], afresh: bool) -> None:
        asked, kept = set(names), (each.findings.get(source.name) for each in batch)
        lacking = [
            e for e, k in zip(batch, kept, strict=True) if not k or k.features.keys() != asked
        ]
        keyed = [(_content(each.analysed), each) for each in lacking if each.analysed]
        pairs = {content: each.analysed for content, each in keyed if each.analysed}

        def work(missing: list[str]) -> dict[str, Findings]:
            scored = zip(
                missing, source.score([pairs[each] for each in missing], names), strict=True
            )
            return {at: each if afresh else each._replace(accounts=None) for at, each in scored}

        if keyed:
            signature = fingerprint(source.name, self._signature(source), names)
            found = (NoCache() if afresh else self._store).recall(signature, pairs, work, _revived)
            for content, each in keyed:
                each.findings[source.name] = found[content]
        for each in batch:
            own = each.findings[source.name]
            each.features |= own.features
            each.facts = own.facts if any(own.facts) else each.facts


def _content(pair: AnalysedPair) -> str:
    return f"{pair.content} {_digest(pair.passages)}"


def _revived(row: Any) -> Findings:
    features, facts, _, basis = row
    return Findings(
        {name: Feature(*each) for name, each in features.items()}, Facts(*facts), None, basis
    )
