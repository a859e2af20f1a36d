"""A proof as features, with the words that a reason may quote."""

from collections.abc import Collection, Mapping
from typing import get_args

from ave.evidence.features import Feature, share
from ave.proof.alignment import Embedding
from ave.proof.flaws import Cause
from ave.proof.outcome import Proof
from ave.proof.quoting import Quoter

_FINDINGS = ("proved", "contradicted", "unsupported")
_CAUSES = get_args(Cause)


def features_of(
    proof: Proof | None, weighed: Mapping[str, float], wanted: Collection[str], quoter: Quoter
) -> dict[str, Feature]:
    values = {**_values(proof), **weighed} if proof else {}
    said = quotable(proof, quoter) if proof else {}
    words, features = [said[key] for key in ("clause",) if key in said], {}
    for name in wanted:
        short = name.partition(".")[2]
        value = values.get(short, 0.5 if short == "lead" else 0.0)
        is_silent = not value and (short in _FINDINGS or short in _CAUSES or short == "conflict")
        features[name] = Feature(value) if is_silent or not said else Feature(value, words, said)
    return features


def _values(proof: Proof) -> dict[str, float]:
    own, answer = proof.alignment, proof.alignment.goal.answer
    at_answer = [
        own.credit(link, shown)
        for link, shown in own.links
        if (link.head in answer) != (link.dependent in answer)
    ]
    values = {
        proof.outcome: 1.0,
        "answer_link": share(sum(at_answer), len(at_answer)),
        "answer_role": float(_has_role(own)),
        "conflict": float(bool(proof.conflict and proof.conflict.is_sure and proof.conflict.shown)),
    }
    if proof.cause:
        values[proof.cause] = 1.0 if proof.outcome != "open" or proof.is_plain else 0.5
    return values


def _has_role(alignment: Embedding) -> bool:
    goal, slot = alignment.goal, alignment.goal.slot
    if slot is None or slot not in alignment.image:
        return False
    return any(
        goal.fits.strength(wanted, link, goal.text, wanted in goal.supplied)
        for wanted in goal.claim.above[slot]
        for link in goal.text.above[alignment.image[slot]]
    )


def quotable(proof: Proof, quoter: Quoter) -> dict[str, str]:
    """What the text says, and how that differs from the hypothesis. Empty parts are left out."""
    own, flaw, conflict, rival = proof.alignment, proof.flaw, proof.conflict, proof.rival
    claim, text, slot = own.goal.claim, own.goal.text, own.goal.slot
    links = [link for _, link in own.found]
    said = {"missing": ", ".join(own.lacking)}
    if rival and slot is not None and (proof.cause == "rival" or rival.extent > own.extent):
        links = [link for _, link in rival.found]
        said |= {"asked": claim.wording(slot), "stated": quoter.phrase(rival.image[slot], text)}
    if conflict and proof.cause != "rival":
        links = [link for _, link in own.found] + list(filter(None, [conflict.shown]))
        said["asked"] = claim.wording(conflict.asked)
        said["stated"] = "" if conflict.stated is None else text.wording(conflict.stated)
    if flaw and flaw.link:
        links.append(flaw.link)
        said["stated"] = quoter.clause([flaw.link], text)
    if flaw and flaw.stance and (trigger := flaw.stance.trigger):
        said["trigger"] = quoter.trigger(trigger, text)
    is_clause = proof.outcome != "open" or bool(proof.cause) or bool(conflict and conflict.shown)
    said["clause"] = quoter.clause(links, text) if is_clause else ""
    return {key: words for key, words in said.items() if words}
