"""What the patterns did, laid out for the terminal."""

from collections import Counter

from rich.text import Text

from ave.evaluation.pattern_trial import PatternTrial
from ave.evaluation.rule_tests import TestResults
from ave.reports.layout import as_written, heading, table, word_diff
from ave.reports.score_views import Figures, View

_MOST_OPENINGS = 25
_MOST_BROKEN = 3
_STANDINGS = {
    "off": "is switched off",
    "fired": "fired",
    "shadowed": "matches, but an earlier one comes first",
    "inner unmatched": "matches, but no pattern takes the group that it hands to `rewrite`",
}


def examples_view(name: str, results: TestResults) -> View:
    for failure in results.failures:
        yield Text(f"{failure.place.file}:{failure.place.line}: {failure.message}")
        if failure.expected:
            yield Text("    ") + word_diff(failure.expected, failure.actual)
        yield from (Text(f"    {line}") for line in failure.lines)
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
    fired = [each for each in coverage["checks"] if each["fired"]]
    if fired:
        yield heading("Checks. One that is learned counts as right where the answer is.")
        checks = (
            [
                *(each["id"], as_written(each["then"]), each["fired"], each["decided"]),
                f"{each['rightly']} of {each['judged']}" if each["judged"] else None,
                each["place"],
            ]
            for each in sorted(fired, key=lambda each: each["rightly"] - each["judged"])
        )
        yield table(["check", "then", "fired", "decided", "rightly", "place"], checks, range(2, 5))
    if idle := len(coverage["checks"]) - len(fired):
        yield Text(f"The checks that never fired ({idle}) are listed by --format json.")
    if openings := coverage["openings"]:
        yield heading("Unmatched questions, by how they open")
        body = ([each["opening"], each["questions"], each["examples"][0]] for each in openings)
        yield table(["opening", "questions", "example"], list(body)[:_MOST_OPENINGS], [1])
        if len(openings) > _MOST_OPENINGS:
            yield Text(f"… and {len(openings) - _MOST_OPENINGS} more; --format json has them all")
    if "worth" in coverage:
        yield from _worth_view(coverage["worth"])


def _worth_view(rows: list[Figures]) -> View:
    yield heading("What each rule is worth: the labels that would go the other way without it")
    columns = ["kind", "id", "touched", "turned", "right", "wrong", "place"]
    body = ([*(row[key] for key in columns), _broken(row)] for row in rows if row["turned"])
    yield table([*columns, "it broke"], body, range(2, 6))
    idle = Counter(row["kind"] for row in rows if not row["turned"])
    if counts := ", ".join(f"{kind}: {count}" for kind, count in idle.items()):
        yield Text(f"Rules that turn no verdict ({counts}) are listed by --format json.")


def _broken(row: Figures) -> str:
    ids = list(map("/".join, row["pairs"]["wrong"]))
    return " ".join(ids[:_MOST_BROKEN]) + " …" * (len(ids) > _MOST_BROKEN)


def why_view(trial: PatternTrial) -> View:
    rows = (
        [
            word.text,
            word.lemma,
            word.pos,
            word.tag,
            word.relation,
            " ".join(f"<{c}>" for c in classes),
        ]
        for word, classes in trial.words
    )
    yield table(["word", "lemma", "pos", "tag", "relation", "classes"], rows)
    subject, reached = f'\nPattern "{trial.pattern_id}" ({trial.place})', trial.standing
    if isinstance(reached, str):
        yield Text(f"{subject} {_STANDINGS[reached]}.")
    else:
        yield Text(f"{subject} does not match.")
        yield Text(f"  this much of it   {reached.pattern_done or '(nothing)'}")
        yield Text(f"  matches           {reached.question_done or '(nothing)'}")
        yield Text(f"  then it wants     {reached.pattern_left or '(the end of the question)'}")
        yield Text(f"  but finds         {reached.question_left or '(the end of the question)'}")
    hypothesis = trial.hypothesis
    taker = f'"{hypothesis.rule}" ({trial.taker_place})' if hypothesis.rule else "No pattern"
    yield Text(f"{taker} took the question: {hypothesis.text}")
    for name, text in hypothesis.groups.items():
        if text:
            yield Text(f"  {name} = {text.strip()}")
