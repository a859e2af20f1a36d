"""The proof as a source of evidence."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from ave.evidence.features import Declaration
from ave.evidence.pair import AnalysedPair
from ave.evidence.source import Findings, Instance, Remark, Source, Tried
from ave.proof.features import declarations
from ave.proof.settings import Inference, ProofSettings
from ave.settings import Keys, fingerprint

if TYPE_CHECKING:
    from ave.proof.outcome import Proof
    from ave.proof.prover import Language, Prover


class ProofSource(Source):
    name = "proof"

    def __init__(
        self,
        settings: ProofSettings,
        inferences: Sequence[Inference],
        language: Callable[[], Language] | None,
        line_of: Callable[[Keys], str],
    ) -> None:
        """Without a `language`, which needs a parser and a weight table, the proof is off."""
        self._settings, self._inferences = settings, inferences
        self._language, self._line_of = language, line_of
        self.is_on = bool(language and settings.enabled and settings.words.content)

    def declared(self) -> Iterator[Declaration]:
        return declarations(self.is_on)

    def signature(self) -> str:
        return fingerprint(self._settings, self._inferences, self.prover.signature)

    @cached_property
    def prover(self) -> Prover:
        from ave.proof.prover import Prover

        assert self._language, "without a language the features are off"
        return Prover(self._settings, self._inferences, self._language())

    def score(self, pairs: Sequence[AnalysedPair], wanted: Collection[str]) -> list[Findings]:
        from ave.proof.account import account_of
        from ave.proof.facts import facts_of
        from ave.proof.findings import features_of
        from ave.proof.weighing import tally_of, weighed

        def findings(pair: AnalysedPair, proof: Proof | None) -> Findings:
            if proof is None:
                return Findings(features_of(None, {}, wanted, quoter))
            tally = tally_of(proof)
            values = weighed(tally, self.prover.relevances(pair.hypothesis_parse))
            features = features_of(proof, values, wanted, quoter)
            account = partial(account_of, proof, values["grade"], quoter, self._place_of)
            facts = facts_of(proof, quoter, self.prover.is_content)
            facts = facts._replace(by_own_rule=self.prover.own_rules.behind(proof))
            return Findings(features, facts, account, tally)

        quoter = self.prover.quoter
        return list(map(findings, pairs, self.prover.proofs(pairs)))

    def reweighed(self, pair: AnalysedPair, basis: Any) -> Mapping[str, float]:
        from ave.proof.weighing import Tally, weighed

        values = weighed(Tally._make(basis), self.prover.relevances(pair.hypothesis_parse))
        return {f"proof.{name}": value for name, value in values.items()}

    def rules_applied(self, pairs: Sequence[AnalysedPair]) -> Iterator[Collection[Keys]]:
        for pair, proof in zip(pairs, self.prover.proofs(pairs), strict=True):
            graphs = (proof.alignment.goal.claim, proof.alignment.goal.text) if proof else ()
            parses = pair.text_parse, pair.hypothesis_parse
            repairs = (keys for each in parses for keys in self.prover.reader.repairs.applied(each))
            yield {*repairs, *(keys for g in graphs for link in g.links for keys in link.rules)}

    def instances(self, pair: AnalysedPair, key: str, phrase: str) -> Sequence[Instance]:
        """For a check. The proof must be on."""
        from ave.proof.search import instances_of

        return list(instances_of(phrase, pair, self.prover, in_text=key == "text_has"))

    def load(self) -> None:
        if self.is_on:
            self.prover.proofs([])

    def remarks(self, *, with_parser: bool) -> Iterator[Remark]:
        from ave.proof.remarks import bad_parses, grammar_faults, inference_faults

        found = [*grammar_faults(self._settings)]
        found += inference_faults(self._inferences, self._settings)
        yield from found
        if with_parser and self.is_on and not any(each.is_fault for each in found):
            yield from bad_parses(self._inferences, self.prover.phrases)

    def examples(self) -> Iterator[Tried]:
        if self.is_on:
            from ave.proof.examples import tried_examples

            yield from tried_examples(self._inferences, self.prover)

    def _place_of(self, keys: Sequence[str]) -> str:
        if keys[0] == "inferences":
            place = next(at for at, each in enumerate(self._inferences) if each.id == keys[1])
            return self._line_of(("inferences", place))
        return self._line_of(tuple(keys))
