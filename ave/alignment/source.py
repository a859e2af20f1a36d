"""The alignment as a source of evidence."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, NamedTuple

from ave.alignment.features import GROUPS, proof
from ave.evidence.features import Declaration, Feature
from ave.evidence.pair import AnalysedPair
from ave.evidence.source import Findings, Instance, Remark, Source, Tried
from ave.language.settings import SemanticSettings
from ave.language.value_settings import ValuesSettings
from ave.language.word_settings import members_of
from ave.proof.settings import Inference, ProofSettings
from ave.settings import Keys, fingerprint, spelled

if TYPE_CHECKING:
    from ave.alignment.alignment import Alignment
    from ave.alignment.proof import Assessor, Proof
    from ave.alignment.quotes import OwnRules
    from ave.language.values import ValueKnowledge
    from ave.proof.prover import Language

_MEASURES = {each.name: (each, measure) for group in GROUPS for each, measure in group.features}
_SECTIONS = {"measures", "matching", "special"}


class Supplied(NamedTuple):
    """What is slow to make, each as a function."""

    values: ValuesSettings
    knowledge: Callable[[], ValueKnowledge]
    signature: Callable[[], str]
    """A hash of all that the knowledge is made from."""
    own_rules: Callable[[], OwnRules]
    language: Callable[[], Language] | None
    """Without it, which needs a parser and a weight table, the proof is off."""


class AlignmentSource(Source):
    name = "alignment"

    def __init__(
        self,
        settings: SemanticSettings,
        grammar: ProofSettings,
        inferences: Sequence[Inference],
        supplied: Supplied,
        line_of: Callable[[Keys], str],
    ) -> None:
        self._settings, self._grammar, self._inferences = settings, grammar, inferences
        self._supplied, self._line_of = supplied, line_of
        self.proves = bool(supplied.language and grammar.enabled and grammar.words.content)

    def declared(self) -> Iterator[Declaration]:
        switches = self._settings.measures
        for name, (feature, _) in _MEASURES.items():
            switch = switches.get(name, switches.get(feature.group))
            yield replace(feature, is_enabled=bool(switch and switch.enabled))
        yield from proof.declarations(self.proves)

    def signature(self) -> str:
        grammar = self.assessor and self.assessor.prover.signature
        own = self._supplied.signature(), self._supplied.own_rules()
        return fingerprint(own, self._grammar, self._inferences, grammar)

    @cached_property
    def assessor(self) -> Assessor | None:
        from ave.alignment.proof import Assessor
        from ave.proof.prover import Prover

        if not (self.proves and self._supplied.language):
            return None
        return Assessor(Prover(self._grammar, self._inferences, self._supplied.language()))

    def aligned(self, pairs: Sequence[AnalysedPair]) -> Iterator[Alignment]:
        from ave.alignment.alignment import Alignment

        if self.assessor:
            self.assessor.prover.prepare(pairs)
        return (Alignment(pair, self._supplied.knowledge(), self.assessor) for pair in pairs)

    def score(self, pairs: Sequence[AnalysedPair], wanted: Collection[str]) -> list[Findings]:
        return [self._findings(each, wanted) for each in self.aligned(pairs)]

    def _findings(self, pair: Alignment, wanted: Collection[str]) -> Findings:
        from ave.alignment.account import accounts_of
        from ave.alignment.quotes import facts_of, quotable
        from ave.alignment.weighing import tally_of

        tally, values, said = None, {"lead": 0.5}, {}
        if pair.proof and pair.prover:
            tally, said = tally_of(pair.proof), quotable(pair.proof, pair.prover.quoter)
            details = pair.prover.reader.sharing.details
            values = proof.values_of(pair.proof, details, is_turned=pair.is_turned)
            values |= self._weighed(pair.pair, tally)
        features, words = {}, [said[key] for key in ("clause",) if key in said]
        for name in wanted:
            value = values.get(short := name.partition(".")[2], 0.0)
            if name in _MEASURES:
                features[name] = _MEASURES[name][1](pair)
            else:
                features[name] = (
                    Feature(value, words, said) if value or short in proof.WEIGHED else Feature(0.0)
                )
        accounts = partial(accounts_of, pair, values.get("grade", 0.0), self._place_of)
        return Findings(features, facts_of(pair, self._supplied.own_rules()), accounts, tally)

    def reweighed(self, pair: AnalysedPair, basis: Any) -> Mapping[str, float]:
        return {f"proof.{name}": value for name, value in self._weighed(pair, basis).items()}

    def _weighed(self, pair: AnalysedPair, basis: Any) -> dict[str, float]:
        from ave.alignment.weighing import Tally, weighed

        assert self.assessor
        return weighed(Tally._make(basis), self.assessor.prover.relevances(pair.hypothesis_parse))

    def rules_applied(self, pairs: Sequence[AnalysedPair]) -> Iterator[Collection[Keys]]:
        for each in self.aligned(pairs):
            graphs = (each.proof.own.goal.claim, each.proof.own.goal.text) if each.proof else ()
            parses = each.pair.text_parse, each.pair.hypothesis_parse
            repairs = [each.prover.reader.repairs.applied(p) for p in parses if each.prover]
            yield {keys for g in graphs for link in g.links for keys in link.rules}.union(*repairs)

    def instances(self, pair: AnalysedPair, key: str, phrase: str) -> Sequence[Instance]:
        """For a check: where the hypothesis or the text has a phrase."""
        from ave.proof.search import instances_of

        parse = pair.text_parse if key == "text_has" else pair.hypothesis_parse
        found = instances_of(phrase, parse, self.assessor.prover) if self.assessor else ()
        return [instance for instance, _ in found]

    def trained_settings(self) -> Mapping[str, str]:
        settings, known = self._settings, self._supplied.knowledge().words
        # One entry for each key, so that a key added in a later release leaves the rest alone.
        long = {f"semantic.{key}": value for key, value in settings if key not in _SECTIONS}
        long |= {f"semantic.special.{key}": value for key, value in settings.special}
        long |= {
            "words.thesaurus": known.thesaurus.digest,
            "words.related": known.sets.related,
            "words.opposite": list(map(members_of, known.sets.opposite)),
            "polarity.negations": known.polarity.settings.negations,
            "polarity.lifted_by": known.polarity.settings.lifted_by,
        }
        short = {f"semantic.matching.{key}": spelled(value) for key, value in settings.matching}
        return short | {key: fingerprint(value) for key, value in long.items()}

    def load(self) -> None:
        self._supplied.knowledge()
        self.aligned([])

    def remarks(self, *, with_parser: bool) -> Iterator[Remark]:
        from ave.alignment.remarks import dead_relatives, remarks_on
        from ave.proof.remarks import bad_parses, grammar_faults, inference_faults

        found = list(remarks_on(self._supplied.values))
        if not any(each.is_fault for each in found):
            found += dead_relatives(self._supplied.knowledge().words)
        found += [
            *grammar_faults(self._grammar),
            *inference_faults(self._inferences, self._grammar),
        ]
        yield from found
        if with_parser and not any(each.is_fault for each in found) and self.assessor:
            yield from bad_parses(self._inferences, self.assessor.prover.phrases)

    def examples(self, inferences: Sequence[Inference] | None = None) -> Iterator[Tried]:
        from ave.alignment.examples import tried_examples

        def prove(pair: AnalysedPair) -> Proof | None:
            return next(self.aligned([pair])).proof

        if self.assessor:
            yield from tried_examples(inferences or self._inferences, self.assessor.prover, prove)

    def _place_of(self, keys: Sequence[str]) -> str:
        if keys[0] == "inferences":
            place = next(at for at, each in enumerate(self._inferences) if each.id == keys[1])
            return self._line_of(("inferences", place))
        return self._line_of(tuple(keys))
