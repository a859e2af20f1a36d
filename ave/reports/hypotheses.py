"""The output formats of `ave rewrite`."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TextIO

from ave.analysis.records import one_line
from ave.corpus.json_lines import json_line, write_array
from ave.corpus.records import Pair
from ave.corpus.sheet import sheet_rows
from ave.hypothesis.records import Hypothesis

Rewritten = Iterable[tuple[Pair, Hypothesis]]


def hypothesis_rows(results: Rewritten, to_fill_in: bool) -> Iterator[Sequence[str]]:
    """A sheet to fill in holds only the hypotheses that a person wrote."""
    return sheet_rows(
        pair if to_fill_in else pair._replace(hypothesis=said.text) for pair, said in results
    )


def write_hypotheses(stream: TextIO, results: Rewritten, form: str) -> None:
    if form == "json":
        write_array(stream, (_record(*each) for each in results))
    elif form == "jsonl":
        stream.writelines(json_line(_record(*each)) for each in results)
    else:
        for pair, said in results:
            ids = one_line(f"{pair.question_id}/{pair.answer_id}")
            unruled = "(statement)" if said.is_statement else "(unmatched)"
            rule = said.rule or ("(written)" if said.written else unruled)
            stream.write(f"{ids:<7} {rule:<22} {said.text}\n")


def _record(pair: Pair, said: Hypothesis) -> dict[str, str | None]:
    ids = {"question_id": pair.question_id, "answer_id": pair.answer_id}
    return {**ids, "hypothesis": said.text, "rule": said.rule}
