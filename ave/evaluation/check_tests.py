"""`ave test`: the examples beside each check."""

from collections.abc import Iterator

from ave.corpus.records import REJECTED, VALIDATED, Pair
from ave.decision.check_settings import Check, CheckExample
from ave.engine.assembly import Engine
from ave.engine.judge import Judge
from ave.engine.results import Outcome
from ave.evidence.source import Tried


def check_examples(engine: Engine) -> Iterator[Tried]:
    examples = [
        (("checks", place, "examples", number), check, example)
        for place, check in enumerate(engine.rules.checks)
        for number, example in enumerate(check.examples)
        if check.enabled
    ]
    if not examples:
        return
    pairs = [Pair(example.question, example.answer, example.text) for _, _, example in examples]
    judge = Judge(engine.with_options(method="combined"))
    # Beside a judge a shipped check must still fire, but the label is no longer its doing.
    rules = (
        judge.examiner.checks.ranked
        if judge.examiner.checks and engine.rules.neural.entailment.model
        else ()
    )
    fitted = {rule.check.id for rule in rules if not rule.is_own}
    for (keys, check, example), judgement in zip(examples, judge.judge(pairs), strict=True):
        outcome = judgement.outcome
        problem = _problem(check, example, outcome, is_fitted=check.id in fitted)
        failure = problem and f'check "{check.id}" {problem}'
        yield Tried(keys, failure, [f"{outcome.hypothesis} ({outcome.reason})"])


def _problem(check: Check, example: CheckExample, outcome: Outcome, *, is_fitted: bool) -> str:
    has_fired, must_fire = check.id in outcome.fired, example.fires
    opposite = {1: REJECTED, -1: VALIDATED}.get(check.direction)
    if must_fire is None and not (opposite and example.label == opposite):
        must_fire = True
    if must_fire not in (None, has_fired):
        return (
            f'{"does not fire" if must_fire else "must not fire, but does,"} on "{example.answer}"'
        )
    label = VALIDATED if outcome.is_supported else REJECTED
    if example.label not in (None, label) and not is_fitted:
        return f'expects {example.label} for "{example.answer}", which is {label}'
    return ""
