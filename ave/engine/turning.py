"""What would turn a verdict: the terms that matter most, each with the place where it is set."""

from collections.abc import Iterator, Mapping
from typing import Any

from ave.claims.answering import NOT_ANSWERING
from ave.claims.records import ABSTAINED
from ave.config.document import read_document
from ave.decision.check_settings import ACCEPT, REJECT
from ave.decision.classifiers import log_odds
from ave.decision.ruling import Ruling
from ave.engine.answers import Examined
from ave.engine.judge import Judge
from ave.engine.outcomes import Judgement
from ave.errors import Place
from ave.evidence.features import WHOLE

Term = dict[str, Any]
_MOST_TERMS = 2
# The keys that reject an answer before, or whatever, its claims are found to be.
_SETTINGS = {
    ABSTAINED: ("replies", "abstentions"),
    NOT_ANSWERING: ("replies", "must_name"),
    "miscited": ("replies", "miscited"),
    "no_answer": ("input", "no_answer"),
    "unmatched": ("unmatched",),
}


def turning(judge: Judge, judgement: Judgement, proof: Mapping[str, Any]) -> dict[str, Any]:
    """`proof` is the account of the deciding claim's proof, if there is one."""
    (outcome, claim, ruling), rule_file = judgement, judge.engine.rule_file
    if keys := _SETTINGS.get(outcome.reason_name):
        term = _term(".".join(keys), "rejects such an answer", rule_file.line_of(*keys))
        return {"terms": [term] if rule_file.root.get(*keys) else [], "advice": ""}
    if not (claim and ruling):
        return {"terms": [], "advice": "No rule decided: there was nothing to judge."}
    terms = list(_terms(judge, claim, ruling, proof))[:_MOST_TERMS]
    has_rule = any(each["is_rule"] for each in terms)
    advice = "" if has_rule else f"No rule decided. {_to_add(judge, claim, ruling, proof)}"
    return {"terms": terms, "advice": advice.strip()}


def _term(name: str, does: str, place: Place | str, *, is_rule: bool = True) -> Term:
    return {"name": name, "does": does, "place": str(place), "is_rule": is_rule}


def _terms(
    judge: Judge, claim: Examined, ruling: Ruling, proof: Mapping[str, Any]
) -> Iterator[Term]:
    rule_file, decision = judge.engine.rule_file, ruling.decision
    own_verdict = decision.score >= judge.method.threshold
    forcing = ruling.check.check if ruling.check else None
    if forcing and (forcing.then in (ACCEPT, REJECT) or own_verdict != ruling.is_supported):
        does = "accepts it" if ruling.is_supported else "rejects it"
        yield _term(
            f'the check "{forcing.id}"', f"{does} outright", rule_file.check_place(forcing.id)
        )
        yield from _used_by_proof(proof) if ruling.is_supported else ()
        return
    if ruling.join and own_verdict != ruling.is_supported:
        yield _term("the join of the claims", "excuses the weakest", _in_network(judge, "join"))
    sign, checks = 1 if ruling.is_supported else -1, {e.check.feature_name: e for e in claim.fired}
    units = log_odds if decision.in_log_odds else float
    margin = sign * (units(decision.score) - units(judge.method.threshold))
    for name, part in sorted(decision.parts.items(), key=lambda each: -sign * each[1]):
        if sign * part <= 0:
            return
        does = f"adds {part:+.2f}" + ", without which the verdict would turn" * (
            0 <= margin < sign * part
        )
        if fired := checks.get(name):
            yield _term(
                f'the check "{fired.check.id}"', does, rule_file.check_place(fired.check.id)
            )
            yield from _used_by_proof(proof) if ruling.is_supported else ()
        elif name != WHOLE:  # The form of the answer is part of the prior.
            yield _term(name, does, _in_network(judge, "nodes", name), is_rule=False)


def _used_by_proof(proof: Mapping[str, Any]) -> list[Term]:
    links = proof["links"] if proof.get("outcome") == "proved" else ()
    used = {
        e["name"]: e["place"]
        for link in links
        for e in link["rules"]
        if e["keys"][0] == "inferences"
    }
    return [
        _term(f'the inference "{name}"', "completes the proof", at) for name, at in used.items()
    ]


def _in_network(judge: Judge, *keys: str) -> Place:
    if not (path := judge.method.path):
        untrained = judge.method.name == "combined"
        return judge.engine.rule_file.line_of(
            *("classifier", "untrained") if untrained else ("syntactic", "weights")
        )
    root = read_document(path, [])
    node = root.get(*keys) or root.get("judge") or root
    return Place(node.place.file, (node.key_place or node.place).line)


def _to_add(judge: Judge, claim: Examined, ruling: Ruling, proof: Mapping[str, Any]) -> str:
    if judge.method.name != "combined":
        return "Checks and inferences act only under `method: combined`."
    gap, said = proof.get("missing") or {}, claim.hypothesis
    word, instead = gap.get("word"), gap.get("instead")
    both = (
        f"[{word['lemma']}, {instead['lemma']}]"
        if word and instead and word["pos"] == instead["pos"]
        else ""
    )
    if ruling.is_supported:
        opposite = f"{both} under `words.opposite`, if they are opposites, or else " * bool(both)
        return f"To reject such pairs, add {opposite}a check with `then: reject`."
    if not (said.rule or said.is_statement or said.written):
        return "No pattern takes this question, so add one under `patterns`."
    ways = [f"{both} under `words.same`"] * bool(both)
    if gap.get("text_wording"):
        ways.append(f'an inference from "{gap["text_wording"]}" to "{gap["hypothesis_wording"]}"')
    if ways:
        return f"If they mean the same, add {', or '.join(ways)}."
    return "To accept such pairs, add an inference, or a check with `then: accept`."
