"""A verdict's reason, in the rule file's own words."""

import math
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ave.decision.classifiers import Decision
from ave.decision.settings import Reason
from ave.evidence.catalogue import Catalogue
from ave.evidence.features import Feature
from ave.evidence.source import Facts

DESPITE = "despite"
_LACKING = "lacking"
_QUOTING = {True: "accepted_on", False: "rejected_on"}
SITUATIONS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("supported", "unsupported", "baseline"), ()),
    **dict.fromkeys(("no_answer", "no_text", "unmatched", "abstained"), ()),
    **dict.fromkeys(("not_affirmed", "denied", "not_denied"), ("claim",)),
    "not_answering": ("expected",),
    "claim_failed": ("claim", "reason"),
    "claims_supported": ("accepted", "claims"),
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
        return Said(name, SLOT.sub(lambda slot: (quotes or {})[slot[1]], self._reasons[name].say))

    def chosen(
        self,
        is_supported: bool,
        decision: Decision,
        features: Mapping[str, Feature],
        checks: Sequence[Said] = (),
        facts: Sequence[Facts] = (),
    ) -> Said:
        """The reason that moved the decision most its way. A check states a cause, so it leads."""
        sign = 1 if is_supported else -1
        of_checks = _of_checks(sign, decision, checks)
        leading = of_checks or self._of_features(sign, decision, features)
        said = max(leading, key=leading.__getitem__, default=None)
        said = said or self.situation("supported" if is_supported else "unsupported")
        for each in () if of_checks else facts:
            unsaid = ", ".join(word for word in each.lacking if word not in said.wording)
            said = self._extended(said, _QUOTING[is_supported], "clause", each.wording)
            said = self._extended(said, _LACKING, "words", unsaid)
        if is_supported and (despite := self._reasons.get(DESPITE)):
            against = _of_checks(-1, decision, checks) | self._of_features(-1, decision, features)
            strong = [each for each in against if against[each] > (despite.above or 0)]
            if contrary := max(strong, key=against.__getitem__, default=None):
                return self._extended(said, DESPITE, "contrary", contrary.wording)
        return said

    def _extended(self, said: Said, name: str, slot: str, words: str) -> Said:
        if not (words and name in self._reasons):
            return said
        return Said(said.name, self.situation(name, {"reason": said.wording, slot: words}).wording)

    def _of_features(
        self, sign: int, decision: Decision, features: Mapping[str, Feature]
    ) -> dict[Said, float]:
        """The reasons that hold and speak one way, each with how far it moved the decision."""
        pulls: dict[Said, float] = {}
        names: dict[str, str] = {}
        for name, reason, feature in self._candidates:
            if feature not in features or _speaks_against(reason) == (sign > 0):
                continue
            pull = math.inf if reason.first else sign * decision.parts.get(feature, 0.0)
            if pull > 0 and (wording := _wording(reason, features[feature])):
                # Features that say the same thing say it together.
                said = Said(names.setdefault(wording, name), wording)
                pulls[said] = pulls.get(said, 0.0) + pull
        return pulls


def _of_checks(sign: int, decision: Decision, checks: Sequence[Said]) -> dict[Said, float]:
    pulls = {said: sign * decision.parts.get(said.name, 0.0) for said in checks}
    return {said: pull for said, pull in pulls.items() if pull > 0}


def _speaks_against(reason: Reason) -> bool:
    return reason.below is not None if reason.against is None else reason.against


def _wording(reason: Reason, feature: Feature) -> str | None:
    """Nothing, if the reason does not hold or would quote evidence that is not there."""
    if reason.below is not None and feature.value >= reason.below:
        return None
    if reason.above is not None and feature.value <= reason.above:
        return None
    slots = feature.quotable
    if not all(slots.get(slot) for slot in SLOT.findall(reason.say)):
        return None
    return SLOT.sub(lambda found: slots[found[1]], reason.say)
