"""The semantic module as a source of evidence."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from ave.evidence.features import Declaration
from ave.evidence.pair import AnalysedPair
from ave.evidence.source import Account, Facts, Findings, Remark, Source
from ave.language.settings import Construction, SemanticSettings
from ave.semantic.measures import GROUPS
from ave.settings import Keys, fingerprint, spelled

if TYPE_CHECKING:
    from ave.language.knowledge import Knowledge
    from ave.semantic.alignment import Alignment

_SECTIONS = {"measures", "matching", "special"}


class SemanticSource(Source):
    name = "semantic"

    def __init__(
        self,
        settings: SemanticSettings,
        knowledge: Callable[[], Knowledge],
        signature: Callable[[], str],
        line_of: Callable[[Keys], str],
    ) -> None:
        """`signature` stands for all that the knowledge is made from."""
        self._settings = settings
        self._knowledge = knowledge
        self._signature = signature
        self._line_of = line_of
        self._features = [feature for group in GROUPS for feature in group.features]

    def declared(self) -> Iterator[Declaration]:
        switches = self._settings.measures
        for feature, _ in self._features:
            switch = switches.get(feature.name, switches.get(feature.group))
            yield replace(feature, is_enabled=bool(switch and switch.enabled))

    def signature(self) -> str:
        return self._signature()

    def score(self, pairs: Sequence[AnalysedPair], wanted: Collection[str]) -> list[Findings]:
        from ave.semantic.alignment import Alignment

        measures = {each.name: measure for each, measure in self._features if each.name in wanted}
        return [
            Findings(
                {name: measure(alignment) for name, measure in measures.items()},
                _facts(alignment),
                partial(self._account, alignment),
            )
            for alignment in (Alignment(pair, self._knowledge()) for pair in pairs)
        ]

    def trained_settings(self) -> Mapping[str, str]:
        settings = self._settings
        # One entry for each key, so that a key added in a later release leaves the rest alone.
        known = self._knowledge()
        long = {f"semantic.{key}": value for key, value in settings if key not in _SECTIONS}
        long |= {f"semantic.special.{key}": value for key, value in settings.special}
        long |= {
            "semantic.constructions": {n: _recorded(c) for n, c in settings.constructions.items()},
            "words.thesaurus": known.thesaurus.digest,
            "words.related": known.sets.related,
            "words.opposite": known.sets.opposite,
            "polarity.negations": known.polarity.settings.negations,
            "polarity.lifted_by": known.polarity.settings.lifted_by,
            "reference.pronouns": known.reference.pronouns,
        }
        short = {f"semantic.matching.{key}": spelled(value) for key, value in settings.matching}
        return short | {key: fingerprint(value) for key, value in long.items()}

    def rules_applied(self, pairs: Sequence[AnalysedPair]) -> Iterator[Collection[Keys]]:
        applied = self._knowledge().grammar.constructions.applied
        for pair in pairs:
            found = *applied(pair.text_parse), *applied(pair.hypothesis_parse)
            yield {("semantic", "constructions", name) for name, *_ in found}

    def remarks(self, *, with_parser: bool) -> Iterator[Remark]:
        from ave.semantic.remarks import dead_relatives

        return dead_relatives(self._knowledge())

    def load(self) -> None:
        self._knowledge()

    def _account(self, alignment: Alignment) -> Account:
        expected, found = alignment.expected, alignment.found_kinds
        places = {
            kind: self._line_of(("semantic", "kinds", kind)) for kind in [expected, *found] if kind
        }
        marks = {
            word.position: {
                "answer": word.position in alignment.inside,
                "matched": alignment.is_in_question(word),
            }
            for word in alignment.text
        }
        kinds = {"expected": expected, "found": found, "places": places}
        return Account(data={"kinds": kinds}, text_marks=marks)


def _recorded(construction: Construction) -> dict[str, Any]:
    """In the shape that stored networks have hashed: a lone condition is no list."""
    keys = construction.model_dump(mode="json", exclude_defaults=True)
    lone = {key: keys[key][0] for key in ("when", "unless") if len(keys.get(key, ())) == 1}
    return {"role": construction.role} | keys | lone


def _facts(alignment: Alignment) -> Facts:
    mention = [word.start for word in alignment.mention[:1]]
    return Facts((), alignment.expected, alignment.found_kinds, mention)
