"""What the patterns did, laid out for the terminal."""

from rich.text import Text

from ave.errors import AveError, did_you_mean
from ave.evaluation.rule_tests import TestResults
from ave.hypothesis.diagnosis import progress
from ave.pipeline.stages import Stages
from ave.reports.layout import heading, table, word_diff
from ave.reports.score_views import Figures, View

_MOST_OPENINGS = 25


def examples_view(name: str, results: TestResults) -> View:
    for failure in results.failures:
        yield Text(f"{failure.place.file}:{failure.place.line}: {failure.message}")
        if failure.expected:
            yield Text("    ") + word_diff(failure.expected, failure.actual)
    if any(failure.expected for failure in results.failures):
        yield Text("[-expected-] {+actual+}", "dim")
    if results.untested:
        yield Text(f"These patterns have no example: {', '.join(results.untested)}")
    failed = len(results.failures)
    yield Text(f"{name}: {results.checks} examples, {failed} failing", "red" if failed else "green")


def coverage_view(coverage: Figures) -> View:
    rows = [
        [each["id"] or "(unmatched)", each["pairs"], f"{each['share']:.2%}", each["f1"]]
        for each in [*coverage["patterns"], coverage["unmatched"]]
    ]
    rows.append(
        ["total matched", coverage["matched_pairs"], f"{coverage['matched_share']:.2%}", ""]
    )
    yield table(["pattern", "pairs", "share", "F"], rows, range(1, 4))
    yield Text(f"\nPatterns match {coverage['matched_question_share']:.1%} of the questions.")
    if coverage["never_fired"]:
        yield Text(f"Never fired: {', '.join(coverage['never_fired'])}")
    if openings := coverage["openings"]:
        yield heading("Unmatched questions, by how they open")
        body = ([each["opening"], each["questions"], each["examples"][0]] for each in openings)
        yield table(["opening", "questions", "example"], list(body)[:_MOST_OPENINGS], [1])
        if len(openings) > _MOST_OPENINGS:
            yield Text(f"… and {len(openings) - _MOST_OPENINGS} more; --format json has them all")


def why_view(stages: Stages, pattern_id: str, wording: str, answer: str) -> View:
    rewriter, place = stages.rewriter, stages.rule_file.pattern_place
    ids = [pattern.id for pattern in stages.rules.patterns]
    if pattern_id not in ids:
        raise AveError(f'there is no pattern "{pattern_id}"; {did_you_mean(pattern_id, ids)}')
    question = rewriter.questions([wording], tagged=True)[wording]
    rows = (
        [
            *(word.text, word.lemma, word.pos, word.tag, word.relation),
            " ".join(f"<{name}>" for name, belongs in rewriter.classes.items() if belongs(word)),
        ]
        for word in question.words
    )
    yield table(["word", "lemma", "pos", "tag", "relation", "classes"], rows)
    rule = next((each for each in rewriter.rules if each.pattern.id == pattern_id), None)
    winner = rewriter.read(question)
    subject = f'\nPattern "{pattern_id}" ({place(pattern_id)})'
    if rule is None:
        yield Text(f"{subject} is switched off.")
    elif winner and winner.rule is rule:
        yield Text(f"{subject} fired.")
    elif rewriter.read_with(rule, rewriter.tapes(question)):
        yield Text(f"{subject} matches, but an earlier one comes first.")
    elif rule.expression.match(rewriter.tapes(question)):
        yield Text(f"{subject} matches, but no pattern takes the group that it hands to `rewrite`.")
    else:
        reached = progress(rewriter, rule, question)
        yield Text(f"{subject} does not match.")
        yield Text(f"  this much of it   {reached.pattern_done or '(nothing)'}")
        yield Text(f"  matches           {reached.question_done or '(nothing)'}")
        yield Text(f"  then it wants     {reached.pattern_left or '(the end of the question)'}")
        yield Text(f"  but finds         {reached.question_left or '(the end of the question)'}")
    hypothesis = rewriter.hypothesis(question, winner, answer)
    taker = f'"{hypothesis.rule}" ({place(hypothesis.rule)})' if hypothesis.rule else "No pattern"
    yield Text(f"{taker} took the question: {hypothesis.text}")
    for name, text in hypothesis.groups.items():
        if text:
            yield Text(f"  {name} = {text.strip()}")
