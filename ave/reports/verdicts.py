"""The output formats of `ave validate`."""

import json
from collections.abc import Callable, Collection, Iterator
from typing import Any, TextIO

from ave.analysis.records import one_line
from ave.corpus.fields import bare
from ave.corpus.json_lines import json_line, write_array
from ave.corpus.records import REJECTED, Pair
from ave.corpus.run_file import run_line
from ave.corpus.table import text_cell
from ave.engine.results import Result
from ave.engine.run import Run
from ave.errors import shortened
from ave.reports.citing import miscitations
from ave.reports.numbers import shown_score

_FIRST_COLUMNS = (
    "question_id", "answer_id", "label", "score", "reason", "rule", "hypothesis",
    "question", "answer", "text", "gold",
)  # fmt: skip
_FIRST_FIELDS = (
    "question_id", "answer_id", "label", "score", "reason", "hypothesis", "rule",
    "question", "answer", "gold", "features", "text",
)  # fmt: skip


def record(result: Result) -> dict[str, Any]:
    pair = result.pair
    fields = {name: getattr(pair, name, None) for name in _FIRST_FIELDS}
    fields |= {"gold": pair.gold or None, "text": pair.given_text}
    return fields | vars(result.outcome.verdict(result.label))


def full_record(result: Result, extras: Collection[str] | None = None) -> dict[str, Any]:
    """With the `extras` that are needed to read it back as a corpus, and the user's own columns."""
    fields, given = record(result), _extras(result.pair)
    fields |= {k: v for k, v in given.items() if (v if extras is None else k in extras)}
    for name, value in result.pair.kept:
        is_taken = bare(name) in map(bare, fields)
        fields[f"kept_{name}" if is_taken else name] = json.loads(value)
    return fields


def _extras(pair: Pair) -> dict[str, Any]:
    return {
        "lang": pair.language,
        "written_hypothesis": pair.hypothesis,
        "passage_names": pair.passage_names,
        "earlier_turns": [{"role": role, "content": said} for role, said in pair.earlier_turns],
    }


def records(run: Run) -> Iterator[dict[str, Any]]:
    extras = {name for pair in run.corpus for name, value in _extras(pair).items() if value}
    extras = extras | {"lang"} if len(run.judges) > 1 else extras - {"lang"}
    return (full_record(result, extras) for result in run)


def table_rows(run: Run) -> Iterator[list[str | float | None]]:
    header: list[str] = []
    for fields in records(run):
        if not header:
            header = [*dict.fromkeys([*_FIRST_COLUMNS, *fields])]
            header.remove("features")
            yield [*header]
        fields["text"] = text_cell(fields["text"])
        yield [_cell(fields[name]) for name in header]


def _cell(value: Any) -> str | float | None:
    if value is None or isinstance(value, str | float):
        return value
    return json.dumps(value, ensure_ascii=False)  # A spreadsheet would round a long id.


def write_run(stream: TextIO, run: Run) -> None:
    for pair, label, outcome, _ in run:
        stream.write(run_line(pair.question_id, pair.answer_id, label, outcome.score) + "\n")


def write_ave_xml(stream: TextIO, run: Run) -> None:
    from ave.corpus.ave_xml import write_judged_xml

    questions = ([(each.pair, each.label) for each in group] for group in run.by_question())
    write_judged_xml(stream, questions)


def write_table(stream: TextIO, run: Run) -> None:
    """Columns of fixed width, so that a long run is written as it is read."""
    for results in run.by_question():
        first = results[0].pair
        stream.write(f"{one_line(first.question_id)}  {shortened(one_line(first.question), 300)}\n")
        for pair, label, outcome, _ in results:
            answer = shortened(one_line(pair.answer), 30)
            stream.write(
                f"  {one_line(pair.answer_id):>3}  {label:<9}  {shown_score(outcome.score)}  "
                f"{answer:<30}  {'sure: ' * outcome.sure}{outcome.reason}\n"
            )
            stream.writelines(f"{'':7}{line}\n" for line in miscitations(pair, outcome))


def write_test_cases(stream: TextIO, run: Run) -> None:
    from ave.corpus.junit import Case, write_junit

    def case(result: Result) -> Case:
        pair, label, outcome, _ = result
        failed = [each for each in outcome.claims if each["label"] == REJECTED]
        said = [f'"{each["claim"]}": {each["reason"]}' for each in failed] or [outcome.reason]
        details = [f"Question: {shortened(pair.question, 1000)}", f"Answer: {pair.answer}", *said]
        asked = shortened(one_line(pair.question), 100)
        return Case(
            run.corpus.name,
            f"{pair.question_id}/{pair.answer_id} {asked}".strip(),
            "\n".join(said) if label == REJECTED else "",
            outcome.finding,
            "\n".join([*details, *miscitations(pair, outcome)]),
        )

    failures = sum(each.label == REJECTED for each in run)
    write_junit(stream, run.corpus.name, map(case, run), len(run.corpus), failures)


WRITERS: dict[str, Callable[[TextIO, Run], None]] = {
    "table": write_table,
    "jsonl": lambda stream, run: stream.writelines(map(json_line, records(run))),
    "json": lambda stream, run: write_array(stream, records(run)),
    "run": write_run,
    "xml": write_ave_xml,
    "junit": write_test_cases,
}
