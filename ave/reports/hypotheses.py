"""The output formats of `ave rewrite`."""

from collections.abc import Iterable
from typing import TextIO

from ave.analysis.records import normalised
from ave.corpus.json_lines import json_line
from ave.corpus.records import Pair
from ave.corpus.sheet import write_sheet
from ave.hypothesis.records import Hypothesis


def write_hypotheses(
    stream: TextIO, results: Iterable[tuple[Pair, Hypothesis]], form: str, unmatched: bool
) -> None:
    """A sheet of unmatched pairs has an empty column for a person's hypotheses."""
    wanted = ((pair, said) for pair, said in results if not (unmatched and said.rule))
    if form in ("csv", "tsv"):
        pairs = (
            pair if unmatched else pair._replace(hypothesis=said.text) for pair, said in wanted
        )
        write_sheet(stream, pairs, "," if form == "csv" else "\t")
        return
    for pair, said in wanted:
        if form == "jsonl":
            ids = {"question_id": pair.question_id, "answer_id": pair.answer_id}
            stream.write(json_line({**ids, "hypothesis": said.text, "rule": said.rule}))
        else:
            ids_text = normalised(f"{pair.question_id}/{pair.answer_id}")
            rule = said.rule or ("(written)" if said.written else "(unmatched)")
            stream.write(f"{ids_text:<7} {rule:<22} {said.text}\n")
