"""The output formats of `ave validate`."""

import json
from collections.abc import Callable, Iterator
from typing import Any, TextIO

from ave.analysis.records import one_line
from ave.corpus.fields import bare
from ave.corpus.json_lines import json_line, write_array
from ave.corpus.run_file import run_line
from ave.corpus.table import text_cell
from ave.engine.results import Result
from ave.engine.run import Run
from ave.errors import shortened
from ave.reports.numbers import shown_score

_FIRST_COLUMNS = (
    "question_id", "answer_id", "label", "score", "reason", "rule", "hypothesis",
    "question", "answer", "text", "gold",
)  # fmt: skip


def record(result: Result) -> dict[str, Any]:
    pair, outcome = result.pair, result.outcome
    return {
        "question_id": pair.question_id,
        "answer_id": pair.answer_id,
        "label": result.label,
        "score": outcome.score,
        "reason": outcome.reason,
        "hypothesis": outcome.hypothesis,
        "rule": outcome.rule,
        "question": pair.question,
        "answer": pair.answer,
        "gold": pair.gold or None,
        "features": outcome.features,
        "text": pair.given_text,
        "evidence": outcome.evidence,
        "claims": outcome.claims,
        "sure": outcome.sure,
        "abstains": outcome.abstains,
        "unchecked": outcome.unchecked,
        "finding": outcome.finding,
    }


def records(run: Run) -> Iterator[dict[str, Any]]:
    """Each with all that is needed to read it back as a corpus, and then the user's own columns."""
    has_written = run.corpus.has_written_hypotheses
    for result in run:
        pair, fields = result.pair, record(result)
        if len(run.judges) > 1:
            fields["lang"] = pair.language
        if has_written:
            fields["written_hypothesis"] = pair.hypothesis
        for name, value in pair.kept:
            is_taken = bare(name) in map(bare, fields)
            fields[f"kept_{name}" if is_taken else name] = json.loads(value)
        yield fields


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


WRITERS: dict[str, Callable[[TextIO, Run], None]] = {
    "table": write_table,
    "jsonl": lambda stream, run: stream.writelines(map(json_line, records(run))),
    "json": lambda stream, run: write_array(stream, records(run)),
    "run": write_run,
    "xml": write_ave_xml,
}
