"""All that is known about one verdict, as plain data for the terminal and for the page."""

from collections.abc import Sequence
from typing import Any

from ave.analysis.records import Parse, spans_of
from ave.claims.answering import NOT_ANSWERING
from ave.config.loading import RuleFile
from ave.decision.checks import decisive
from ave.decision.classifiers import log_odds
from ave.decision.conditions import features_of
from ave.decision.reasons import SLOT
from ave.decision.ruling import Ruling
from ave.engine.answers import Examined
from ave.engine.judge import Judge
from ave.engine.outcomes import Judgement
from ave.engine.results import PAST_LIMIT, Outcome
from ave.engine.turning import turning
from ave.evidence.catalogue import Catalogue
from ave.evidence.features import Feature
from ave.evidence.pair import AnalysedPair
from ave.evidence.source import Marks
from ave.hypothesis.records import Hypothesis

_PROOF = "proof"


def describe(judge: Judge, judgement: Judgement) -> dict[str, Any]:
    """Read off the computation that gave the verdict. Nothing is worked out a second time."""
    engine, (outcome, claim, ruling) = judge.engine, judgement
    description: dict[str, Any] = {"method": judge.method.name, "threshold": judge.method.threshold}
    description["written"] = bool(claim and claim.hypothesis.written)
    if claim and ruling:
        if claim.hypothesis.rule:
            description["pattern"] = _pattern(claim.hypothesis, engine.rule_file)
        if claim.analysed:
            with engine.timed():
                description |= _accounts(claim, claim.analysed)
        description |= _parts(ruling, claim) | _checks(
            ruling, claim, engine.rule_file, engine.catalogue
        )
        description["judged"] = claim.hypothesis.text
    if outcome.reason_name in (NOT_ANSWERING, "miscited"):
        description["decided_by"] = "replies"
    if ruling and ruling.join:
        parts = {"start": ruling.join.start, **ruling.join.parts}
        lines = [f"{x:+.3f}  {name}" for name, x in [*parts.items(), ("sum", sum(parts.values()))]]
        account = {"source": "join", "title": "The join of the claims, in log-odds", "lines": lines}
        description["accounts"] = [account, *description.get("accounts", ())]
    description["sentences"] = outcome.evidence
    description["reason_kind"] = reason_kind(outcome, engine.rule_file)
    description["turning"] = turning(judge, judgement, description.get(_PROOF, {}))
    return description


def _checks(
    ruling: Ruling, claim: Examined, rule_file: RuleFile, catalogue: Catalogue
) -> dict[str, Any]:
    checks = [
        {
            "id": fired.check.id,
            "place": str(rule_file.check_place(fired.check.id)),
            "then": fired.check.then if decisive([fired]) else round(fired.log_odds, 2),
            "say": fired.wording,
            "decided": fired is ruling.check,
        }
        for fired in claim.fired
    ]
    tested = features_of(ruling.check.check.when, catalogue) if ruling.check else set()
    is_proof = ruling.check and not tested.isdisjoint(catalogue.members(_PROOF))
    layer = _PROOF if is_proof else "check" if ruling.check else "network"
    is_joined = ruling.join and not (ruling.is_fatal and not ruling.is_supported)
    return {"checks": checks, "decided_by": "join" if is_joined else layer}


def _pattern(said: Hypothesis, rule_file: RuleFile) -> dict[str, Any]:
    pattern = next(each for each in rule_file.settings.patterns if each.id == said.rule)
    return {
        "id": pattern.id,
        "place": str(rule_file.pattern_place(pattern.id)),
        "groups": {name: text.strip() for name, text in said.groups.items() if text},
        "match": pattern.match,
        "say": pattern.say,
    }


def reason_kind(outcome: Outcome, rule_file: RuleFile) -> str:
    """The reason without the words that it quotes, by which pairs can be grouped."""
    if outcome.reason_name == PAST_LIMIT:
        return "the pair is past a limit"
    rules, name = rule_file.settings, outcome.reason_name
    check = next((each for each in rules.checks if each.feature_name == name), None)
    return SLOT.sub("…", (check.say or outcome.reason) if check else rules.reasons[name].say)


def _parts(ruling: Ruling, claim: Examined) -> dict[str, Any]:
    """Whatever overrules the network has a part too, so that the sum is that of the score."""
    decision, features = ruling.decision, claim.features
    parts, units = dict(decision.parts), log_odds if decision.in_log_odds else float
    if ruling.score != decision.score:
        name = ruling.check.check.feature_name if ruling.check else "the whole answer"
        parts[name] = (
            parts.get(name, 0) + units(ruling.score) - decision.start - sum(parts.values())
        )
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


def _accounts(claim: Examined, pair: AnalysedPair) -> dict[str, Any]:
    accounts = [
        each for found in claim.findings.values() if found.accounts for each in found.accounts()
    ]
    spans = spans_of(pair.hypothesis.answer, pair.text_parse.text)[:1]
    quoted = {w.position: {"answer": True} for span in spans for w in pair.text_parse.within(*span)}
    placed = {position: {"answer": True} for position in pair.answer_positions}
    known: dict[str, Any] = {
        "mu": 1.0,
        "text_words": tree_of(pair.text_parse, [quoted, *(a.text_marks for a in accounts)]),
        "hypothesis_words": tree_of(
            pair.hypothesis_parse, [placed, *(a.hypothesis_marks for a in accounts)]
        ),
    }
    for account in accounts:
        known |= account.data
    known["accounts"] = [
        {"source": account.name, "title": account.title, "lines": list(account.lines)}
        for account in accounts
        if account.lines
    ]
    return known


def tree_of(parse: Parse, layers: Sequence[Marks]) -> list[dict[str, Any]]:
    words = [
        {
            "text": word.text,
            "space": parse.text[word.end : word.end + 1] == " ",
            "lemma": word.lemma,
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
