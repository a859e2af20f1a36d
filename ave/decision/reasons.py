"""A verdict's reason, in the rule file's own words."""

import math
import re
from collections.abc import Mapping

from ave.decision.classifiers import Decision
from ave.decision.settings import Reason
from ave.hypothesis.pair import Feature

SITUATIONS = ("supported", "unsupported", "baseline", "no_answer", "no_text", "unmatched")
SLOTS = ("words", "expected", "found", "asked", "stated", "missing")
SLOT = re.compile(r"\{(\w+)\}")


def reason_for(
    is_supported: bool,
    decision: Decision,
    features: Mapping[str, Feature],
    reasons: Mapping[str, Reason],
) -> tuple[str, str]:
    """The name and wording of the reason that holds and moved the decision most its way."""
    sign = 1 if is_supported else -1
    pulls: dict[str, float] = {}
    names: dict[str, tuple[str, str]] = {}
    for name, reason in reasons.items():
        pull = sign * decision.parts.get(reason.feature or "", 0.0)
        if reason.first and reason.feature in features:
            pull = math.inf
        if pull > 0 and _speaks_against(reason) != is_supported:
            wording = _wording(reason, features[reason.feature or ""])
            if wording:
                # Features that say the same thing say it together.
                pulls[wording] = pulls.get(wording, 0.0) + pull
                names.setdefault(wording, (name, wording))
    if pulls:
        return names[max(pulls, key=pulls.__getitem__)]
    situation = "supported" if is_supported else "unsupported"
    return situation, reasons[situation].say


def _speaks_against(reason: Reason) -> bool:
    return reason.below is not None if reason.against is None else reason.against


def _wording(reason: Reason, feature: Feature) -> str | None:
    """Nothing, if the reason does not hold or would quote evidence that is not there."""
    if reason.below is not None and feature.value >= reason.below:
        return None
    if reason.above is not None and feature.value <= reason.above:
        return None
    slots = {"words": ", ".join(dict.fromkeys(feature.words)), **(feature.details or {})}
    if not all(slots.get(slot) for slot in SLOT.findall(reason.say)):
        return None
    return SLOT.sub(lambda found: slots[found[1]], reason.say)
