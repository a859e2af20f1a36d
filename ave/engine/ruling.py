"""The verdict on one claim: the checks first, and the network for what they leave open."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ave.claims.records import Form
from ave.decision.checks import Fired, added_log_odds, decisive, forced, with_checks
from ave.decision.classifiers import Decision, log_odds, probability, shifted
from ave.decision.model import CONTRADICTED, ENTAILED
from ave.decision.reasons import Reasons, Said
from ave.engine.examining import Examined
from ave.engine.method import ChosenMethod

_TELLING = 0.25


class Ruling(NamedTuple):
    is_supported: bool
    score: float
    reason: Said
    decision: Decision
    examined: Examined
    check: Fired | None = None
    """The check that decided: by its verdict, or by log-odds without which it would be another."""
    by_replies: bool = False
    """Whether `replies` decided: by what *yes* or *no* needs, or the kind that must be named."""
    is_sure: bool = False
    join: Decision | None = None
    """On a whole reply: the sum over its claims."""
    by_join: bool = False


def ruling_on_claim(parts: Sequence[Examined], method: ChosenMethod, reasons: Reasons) -> Ruling:
    """A statement that wraps a phrase scores as the phrase does, unless its checks disagree."""
    whole, *wrapped = (_ruling(each, method, reasons) for each in parts)
    if not wrapped:
        return whole
    [phrase], fired = wrapped, whole.examined.fired
    last_word = decisive(phrase.examined.fired)
    if last_word and all(last_word.layer < each.layer for each in fired):
        return phrase
    pull = added_log_odds(fired)
    is_overruled = pull and whole.is_supported == (pull > 0) != phrase.is_supported
    return whole if is_overruled else phrase


def _ruling(examined: Examined, method: ChosenMethod, reasons: Reasons) -> Ruling:
    threshold, fired, form = method.threshold, examined.fired, examined.part.form
    values, features = examined.values, examined.features
    is_judged = form is Form.NO and method.judges_denials and CONTRADICTED in values
    if is_judged:  # All else that was measured is about the statement that *no* denies.
        features = {ENTAILED: features[CONTRADICTED], CONTRADICTED: features[ENTAILED]}
        values = {ENTAILED: values[CONTRADICTED]}
    alone = _network_decision(values, form, method)
    decision = with_checks(alone, fired)
    if last_word := decisive(fired):
        is_accepted = last_word.check.direction > 0
        score, said = forced(decision.score, is_accepted, threshold), _said(last_word)
        return Ruling(is_accepted, score, said, decision, examined, last_word, is_sure=True)
    is_supported, score = decision.score >= threshold, decision.score
    if method.name == "baseline":
        return Ruling(True, score, reasons.situation("baseline"), decision, examined)
    if (form is Form.NO and not is_judged) or not examined.is_met:
        is_supported = examined.is_met
        name = "denied" if is_supported else "not_denied" if form is Form.NO else "not_affirmed"
        said = reasons.situation(name, {"claim": examined.part.hypothesis.text})
        # These needs are no proof either way, so the score stays clear of 0 and 1.
        start, width = (threshold, 1 - threshold) if is_supported else (0.0, threshold)
        score = start + width * (1 + score) / 3
        return Ruling(is_supported, score, said, decision, examined, by_replies=True)
    # A check that has faded is too weak to be called the cause.
    checks = [_said(each) for each in fired if each.strength > _TELLING]
    said = reasons.chosen(
        is_supported, decision, features, checks, [] if is_judged else examined.facts
    )
    tipping = (each for each in fired if each.log_odds * (1 if is_supported else -1) > 0)
    check = max(tipping, key=lambda each: abs(each.log_odds), default=None)
    is_tipped = (alone.score >= threshold) != is_supported
    is_sure = method.sure[form is not Form.PHRASE].hold(
        _own_score(score, form, method), is_supported
    )
    check = check if is_tipped else None
    return Ruling(is_supported, score, said, decision, examined, check, is_sure=is_sure)


def _network_decision(values: Mapping[str, float], form: Form, method: ChosenMethod) -> Decision:
    """A statement's score is moved so that its network's threshold falls on that of phrases."""
    if form is Form.PHRASE or not method.statements:
        return method.phrases.classifier.decide(values)
    decision = method.statements.classifier.decide(values)
    return shifted(decision, method.statements.threshold, method.phrases.threshold)


def _own_score(score: float, form: Form, method: ChosenMethod) -> float:
    if form is Form.PHRASE or not method.statements:
        return score
    shift = log_odds(method.statements.threshold) - log_odds(method.phrases.threshold)
    return probability(log_odds(score) + shift)


def _said(fired: Fired) -> Said:
    return Said(fired.check.feature_name, fired.wording)
