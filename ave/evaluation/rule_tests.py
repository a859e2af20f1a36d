"""`ave test`: the examples beside each rule."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from ave.analysis.records import normalised
from ave.engine.assembly import Engine
from ave.errors import Place
from ave.evaluation.check_tests import check_examples
from ave.hypothesis.expression import Question
from ave.hypothesis.rewriter import Rule
from ave.hypothesis.settings import Example


@dataclass(frozen=True)
class Failure:
    place: Place
    message: str
    expected: str = ""
    actual: str = ""
    lines: Sequence[str] = ()


@dataclass(frozen=True)
class TestResults:
    checks: int
    failures: list[Failure]
    untested: list[str]
    """The file's own patterns that have no example."""


def run_examples(engine: Engine, pause: Callable[[], object] = lambda: None) -> TestResults:
    """`pause` is called between the steps."""
    rewriter = engine.rewriter
    patterns = [rule.pattern for rule in rewriter.rules]
    wordings = [example.question for each in patterns for example in each.examples]
    wordings += [question for each in patterns for question in each.counter_examples]
    with engine.timed():
        questions = rewriter.questions(wordings)
        failures, tried = list[Failure](), []
        for rule in rewriter.rules:
            failures += _failures(engine, rule, questions)
            pause()
        for each in (each for source in engine.catalogue.sources for each in source.examples()):
            tried.append(each)
            pause()
    tried += check_examples(engine)
    failures += [
        Failure(engine.rule_file.place(*each.keys), each.failure, lines=each.lines)
        for each in tried
        if each.failure
    ]
    # The patterns of `ud` have no language to give examples in.
    listed = enumerate(engine.rules.patterns)
    own = {each.id for place, each in listed if not engine.rule_file.layer("patterns", place)}
    untested = [each.id for each in patterns if each.id in own and not each.examples]
    return TestResults(len(wordings) + len(tried), failures, untested)


def _failures(engine: Engine, rule: Rule, questions: Mapping[str, Question]) -> Iterator[Failure]:
    pattern, rewriter = rule.pattern, engine.rewriter
    keys = ("patterns", engine.rules.patterns.index(pattern))
    for number, example in enumerate(pattern.examples):
        if problem := _problem(engine, rule, example, questions[example.question]):
            place = engine.rule_file.place(*keys, "examples", number)
            yield Failure(place, f'pattern "{pattern.id}" {problem[0]}', *problem[1:])
    for number, wording in enumerate(pattern.counter_examples):
        if rewriter.read_with(rule, rewriter.tapes(questions[wording])):
            place = engine.rule_file.place(*keys, "counter_examples", number)
            yield Failure(place, f'pattern "{pattern.id}" must not match "{wording}", but does')
    twin = next(each.pattern for each in rewriter.rules if each.pattern.match == pattern.match)
    if twin is not pattern and not pattern.examples:
        message = f'pattern "{pattern.id}" is shadowed by "{twin.id}", which has the same regex'
        yield Failure(engine.rule_file.place(*keys), message)


def _problem(
    engine: Engine, rule: Rule, example: Example, question: Question
) -> tuple[str, ...] | None:
    rewriter = engine.rewriter
    reading = rewriter.read(question, yes_or_no=rule.pattern.yes_or_no)
    if not reading or not rewriter.read_with(rule, rewriter.tapes(question)):
        return (f'does not match "{example.question}"; `ave rewrite --why` shows how far it gets',)
    if reading.rule is not rule:
        other = reading.rule.pattern.id
        place = engine.rule_file.pattern_place(other)
        return (f'is shadowed: "{other}" ({place}) takes "{example.question}" first',)
    hypothesis = rewriter.hypothesis(question, reading, example.answer)
    if hypothesis.text != normalised(example.hypothesis):
        return f'rewrites "{example.question}" otherwise', example.hypothesis, hypothesis.text
    if example.expects:
        kinds = engine.rules.semantic.kinds
        found = (
            engine.supplies.knowledge().kinds.expected(hypothesis) if kinds else hypothesis.expects
        )
        if found != example.expects:
            message = f'expects another kind for "{example.question}"'
            return message, example.expects, found or "nothing"
    return None
