"""Values, names and lists as a source of evidence."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from ave.evidence.features import Declaration
from ave.evidence.pair import AnalysedPair
from ave.evidence.source import Account, Facts, Findings, Remark, Source
from ave.language.value_settings import ValuesSettings
from ave.settings import fingerprint
from ave.values.features import FEATURES
from ave.values.parts import AnswerPart

if TYPE_CHECKING:
    from ave.language.values import ValueKnowledge
    from ave.values.audit import Audit


class ValuesSource(Source):
    name = "values"

    def __init__(
        self,
        settings: ValuesSettings,
        knowledge: Callable[[], ValueKnowledge],
        words_signature: Callable[[], str],
    ) -> None:
        """`words_signature` stands for the semantic settings, by which words are matched."""
        self._settings = settings
        self._knowledge = knowledge
        self._words_signature = words_signature

    def declared(self) -> Iterator[Declaration]:
        return (replace(feature, is_enabled=self._settings.enabled) for feature, _ in FEATURES)

    def signature(self) -> str:
        return fingerprint(self._settings, self._words_signature())

    def score(self, pairs: Sequence[AnalysedPair], wanted: Collection[str]) -> list[Findings]:
        from ave.values.audit import Audit

        measures = {each.name: measure for each, measure in FEATURES if each.name in wanted}
        return [
            Findings(
                {name: measure(audit) for name, measure in measures.items()},
                Facts(),
                partial(_account, audit),
            )
            for audit in (Audit(pair, self._knowledge()) for pair in pairs)
        ]

    def remarks(self, *, with_parser: bool) -> Iterator[Remark]:
        from ave.values.remarks import remarks_on

        return remarks_on(self._settings)

    def load(self) -> None:
        self._knowledge()


def _account(audit: Audit) -> Account:
    """Whatever the text does not have to the letter."""

    def shown(part: AnswerPart) -> dict[str, str | None]:
        stated = audit.stated(part.places[0]) if part.places else None
        agreement = part.agreement.name.lower() if stated else "absent"
        return {
            "sort": part.sort,
            "claimed": part.wording,
            "agreement": agreement,
            "stated": stated,
        }

    parts = [part for part in audit.parts + audit.other_parts if not part.is_given]
    rows = [row for row in map(shown, parts) if row["stated"] != row["claimed"]]
    lines = [
        f"{row['claimed']}: {row['agreement']}" + (f" ({row['stated']})" if row["stated"] else "")
        for row in rows
    ]
    given, answer = audit.pair.given_answer, audit.pair.hypothesis.answer
    if given:
        lines.insert(0, f"{given}: scored in the text's words ({answer})")
    data = {"values": {"restated": answer if given else None, "parts": rows}}
    return Account("Values and names" if lines else "", lines, data)
