"""A verdict's reason, in the rule file's own words."""

import math
import re
from collections.abc import Mapping
from typing import NamedTuple

from ave.corpus.records import CONTRADICTED
from ave.decision.classifiers import Decision
from ave.decision.conditions import Case
from ave.decision.settings import Reason
from ave.errors import shortened
from ave.evidence.catalogue import Catalogue
from ave.evidence.features import Feature

DESPITE, SENTENCE = "despite", "sentence"
# A check that moves the log-odds by less is too weak to be called the cause, or a contradiction.
_TELLING, _COUNTING = 0.5, 1.0
_LACKING = "lacking"
_QUOTING = {True: "accepted_on", False: "rejected_on"}
SITUATIONS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("supported", "unsupported", "baseline"), ()),
    **dict.fromkeys(("no_answer", "no_text", "unmatched", "abstained"), ()),
    "not_answering": ("expected",),
    "claim_failed": ("claim", "reason"),
    "claims_supported": ("accepted", "claims"),
    "excused": ("reason", "claims"),
    "miscited": ("claim", "mark"),
    DESPITE: ("reason", "contrary"),
    _LACKING: ("reason", "words"),
    **dict.fromkeys(_QUOTING.values(), ("reason", "clause")),
}
"""The reasons that have no feature, each with what it may quote."""
NEEDED = tuple(name for name in SITUATIONS if name not in (DESPITE, _LACKING, *_QUOTING.values()))
SLOT = re.compile(r"\{(\w+)\}")


class Said(NamedTuple):
    name: str
    """That of a reason, or the feature name of a check."""
    wording: str
    finding: str | None = None


def filled(say: str, quotes: Mapping[str, str]) -> str:
    return SLOT.sub(lambda slot: quotes.get(slot[1]) or "…", say)


class Reasons:
    def __init__(self, reasons: Mapping[str, Reason], catalogue: Catalogue) -> None:
        self._reasons = reasons
        self._candidates = [
            (name, reason, feature)
            for name, reason in reasons.items()
            for feature in catalogue.members(reason.feature or "")
        ]
        self.first_features = {feature for _, reason, feature in self._candidates if reason.first}

    def situation(self, name: str, quotes: Mapping[str, str] | None = None) -> Said:
        return Said(name, filled(self._reasons[name].say, quotes or {}))

    def chosen(
        self, is_supported: bool, decision: Decision, case: Case, checks: Mapping[Said, float]
    ) -> Said:
        """The reason that moved the decision most its way. A contradiction leads, and then a check,
        which states a cause. `checks` has what each adds."""
        sign, facts = 1 if is_supported else -1, case.facts
        of_checks = {said: sign * adds for said, adds in checks.items()}
        of_features = self._of_features(sign, decision, case)
        judged = {said: pull for said, pull in of_features.items() if said.finding == CONTRADICTED}
        found = {s: p for s, p in of_checks.items() if s.finding == CONTRADICTED and sign < 0}
        found = {
            said: pull for said, pull in found.items() if judged or pull >= _COUNTING
        } or judged
        telling = {s._replace(finding=None): p for s, p in of_checks.items() if p > _TELLING}
        leading = found or telling or of_features
        said = max(leading, key=leading.__getitem__, default=None)
        said = said or self.situation("supported" if is_supported else "unsupported")
        if not (found or telling):
            unsaid = ", ".join(word for word in facts.lacking if word not in said.wording)
            said = self.extended(said, _QUOTING[is_supported], "clause", facts.wording)
            said = self.extended(said, _LACKING, "words", unsaid)
        if is_supported and (despite := self._reasons.get(DESPITE)):
            against = {s: -adds for s, adds in checks.items()} | self._of_features(
                -1, decision, case
            )
            strong = [each for each in against if against[each] > (despite.above or 0)]
            if contrary := max(strong, key=against.__getitem__, default=None):
                return self.extended(said, DESPITE, "contrary", contrary.wording)
        return said

    def extended(self, said: Said, name: str, slot: str, words: str) -> Said:
        if not (words and name in self._reasons):
            return said
        whole = self.situation(name, {"reason": said.wording, slot: words})
        return said._replace(wording=whole.wording)

    def _of_features(self, sign: int, decision: Decision, case: Case) -> dict[Said, float]:
        """The reasons that hold and speak one way, each with how far it moved the decision."""
        pulls: dict[Said, float] = {}
        names: dict[str, str] = {}
        for name, reason, feature in self._candidates:
            if feature not in case.features or _speaks_against(reason) == (sign > 0):
                continue
            pull = math.inf if reason.first else sign * decision.parts.get(feature, 0.0)
            if pull > 0 and (wording := _wording(reason, case.features[feature], case)):
                # Features that say the same thing say it together.
                said = Said(names.setdefault(wording, name), wording, reason.finding)
                pulls[said] = pulls.get(said, 0.0) + pull
        return pulls


def _speaks_against(reason: Reason) -> bool:
    return reason.below is not None if reason.against is None else reason.against


def _wording(reason: Reason, feature: Feature, case: Case) -> str | None:
    """Nothing, if the reason does not hold or would quote evidence that is not there."""
    if reason.below is not None and feature.value >= reason.below:
        return None
    if reason.above is not None and feature.value <= reason.above:
        return None
    slots = feature.quotable
    if f"{{{SENTENCE}}}" in reason.say:
        slots[SENTENCE] = shortened(case.wording(SENTENCE), 160)
    if not all(slots.get(slot) for slot in SLOT.findall(reason.say)):
        return None
    return filled(reason.say, slots)
