"""All that is known about one verdict, as plain data for the terminal and for the page."""

from collections.abc import Sequence
from typing import Any

from ave.analysis.records import Parse
from ave.config.loading import RuleFile
from ave.decision.check_settings import GROUP
from ave.decision.classifiers import log_odds
from ave.decision.conditions import features_of
from ave.decision.reasons import SLOT
from ave.engine.assembly import Engine
from ave.engine.judge import Judge, Judgement
from ave.engine.measuring import Evidence
from ave.engine.results import PAST_LIMIT, Outcome
from ave.engine.ruling import Ruling
from ave.evidence.features import Feature
from ave.evidence.source import Marks
from ave.hypothesis.records import Hypothesis

_PROOF = "proof"


def describe(judge: Judge, judgement: Judgement) -> dict[str, Any]:
    """Read off the computation that gave the verdict. Nothing is worked out a second time."""
    engine, said, ruling = judge.engine, judgement.hypothesis, judgement.deciding
    description: dict[str, Any] = {"method": judge.method.name, "threshold": judge.method.threshold}
    if said and said.rule:
        description["pattern"] = _pattern(said, engine.rule_file)
    description["written"] = bool(said and said.written)
    if ruling and (evidence := ruling.examined.evidence):
        with engine.timed():
            description |= _accounts(evidence)
    if ruling:
        description |= _parts(ruling, judgement.outcome.score)
        description |= _checks(ruling, engine)
        description["judged"] = ruling.examined.part.hypothesis.text
    if ruling and ruling.join:
        parts = {"start": ruling.join.start, **ruling.join.parts}
        lines = [f"{x:+.3f}  {name}" for name, x in [*parts.items(), ("sum", sum(parts.values()))]]
        account = {"source": "join", "title": "The join of the claims, in log-odds", "lines": lines}
        description["accounts"] = [account, *description.get("accounts", ())]
    description["sentences"] = judgement.outcome.evidence
    description |= reason_of(judgement.outcome, engine.rule_file)
    if description.get("decided_by") == "network" and not judgement.outcome.reason_name.startswith(
        f"{GROUP}."
    ):
        description["reason_place"] = None  # That line only words what the network found.
    return description


def _checks(ruling: Ruling, engine: Engine) -> dict[str, Any]:
    checks = [
        {
            "id": fired.check.id,
            "place": str(engine.rule_file.check_place(fired.check.id)),
            "then": fired.check.then if fired.fitted is None else fired.fitted,
            "say": fired.wording,
            "decided": fired is ruling.check,
        }
        for fired in ruling.examined.fired
    ]
    tested = features_of(ruling.check.check.when, engine.catalogue) if ruling.check else set()
    is_proof = ruling.check and not tested.isdisjoint(engine.catalogue.members(_PROOF))
    layer = _PROOF if is_proof else "check" if ruling.check else "network"
    layer = "join" if ruling.by_join else layer
    return {"checks": checks, "decided_by": "replies" if ruling.by_replies else layer}


def _pattern(said: Hypothesis, rule_file: RuleFile) -> dict[str, Any]:
    pattern = next(each for each in rule_file.settings.patterns if each.id == said.rule)
    return {
        "id": pattern.id,
        "place": str(rule_file.pattern_place(pattern.id)),
        "groups": {name: text.strip() for name, text in said.groups.items() if text},
        "match": pattern.match,
        "say": pattern.say,
    }


def reason_of(outcome: Outcome, rule_file: RuleFile) -> dict[str, Any]:
    """Its kind is the reason without the words that it quotes, by which pairs can be grouped."""
    if outcome.reason_name == PAST_LIMIT:
        return {"reason_kind": "the pair is past a limit", "reason_place": None}
    rules, name = rule_file.settings, outcome.reason_name
    if check := next((each for each in rules.checks if each.feature_name == name), None):
        say, place = check.say or outcome.reason, rule_file.check_place(check.id)
    else:
        say, place = rules.reasons[name].say, rule_file.line_of("reasons", name)
    return {"reason_kind": SLOT.sub("…", say), "reason_place": str(place)}


def _parts(ruling: Ruling, score: float) -> dict[str, Any]:
    """Whatever overrules the network has a part too, so that the sum is that of the score."""
    decision, features = ruling.decision, ruling.examined.features
    parts, units = dict(decision.parts), log_odds if decision.in_log_odds else float
    overruling = ruling.check.check.feature_name if ruling.check else "replies"
    overruling = "the whole answer" if ruling.by_join else overruling
    steps = [(overruling, decision.score, ruling.score), ("the whole answer", ruling.score, score)]
    for name, before, after in steps:
        if before != after:
            parts[name] = parts.get(name, 0) + units(after) - decision.start - sum(parts.values())
    of_checks = {name: Feature(1.0) for name in parts if name not in features}
    rows: list[dict[str, Any]] = [
        {
            "feature": name,
            "value": feature.value,
            "part": parts.get(name),
            "words": _quoted(feature),
        }
        for name, feature in {**features, **of_checks}.items()
    ]
    rows.sort(key=lambda row: -abs(row["part"] or 0))
    return {"start": decision.start, "in_log_odds": decision.in_log_odds, "evidence": rows}


def _quoted(feature: Feature) -> list[str]:
    details = [f"{name}: {value}" for name, value in (feature.details or {}).items()]
    return list(dict.fromkeys(feature.words)) or details


def _accounts(evidence: Evidence) -> dict[str, Any]:
    pair, accounts = evidence.pair, {name: give() for name, give in evidence.accounts.items()}
    quoted = {word.position: {"answer": True} for words in pair.quotations[:1] for word in words}
    placed = {position: {"answer": True} for position in pair.answer_positions}
    known: dict[str, Any] = {
        "mu": 1.0,
        "text_words": _tree(pair.text_parse, [quoted, *(a.text_marks for a in accounts.values())]),
        "hypothesis_words": _tree(
            pair.hypothesis_parse, [placed, *(a.hypothesis_marks for a in accounts.values())]
        ),
    }
    for account in accounts.values():
        known |= account.data
    known["accounts"] = [
        {"source": name, "title": account.title, "lines": list(account.lines)}
        for name, account in accounts.items()
        if account.lines
    ]
    return known


def _tree(parse: Parse, layers: Sequence[Marks]) -> list[dict[str, Any]]:
    words = [
        {
            "text": word.text,
            "space": parse.text[word.end : word.end + 1] == " ",
            "pos": word.pos,
            "relation": word.relation,
            "head": word.head,
            "entity": word.entity,
            **dict.fromkeys(("answer", "matched", "kept"), False),
        }
        for word in parse.words
    ]
    for marks in layers:
        for position, mark in marks.items():
            words[position].update(mark)
    return words
