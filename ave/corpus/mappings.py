"""Pairs from Python values, taken as a corpus's would be."""

from collections.abc import Mapping

from ave.corpus import nested
from ave.corpus.conversations import unfolded
from ave.corpus.fields import FieldNames, pair_from, row_of
from ave.corpus.options import ReadOptions
from ave.corpus.records import Pair
from ave.errors import ArgumentError, FileError, Place

_GOLD = ("label", "gold_spans", "gold_finding")


def pair_from_mapping(row: object, options: ReadOptions, number: int = 1) -> Pair:
    """`number` counts the rows from 1. A label is not read, since nothing here needs the gold."""
    place = Place(f"row {number}")
    if not isinstance(row, Mapping):
        raise ArgumentError(
            f"{place}: expected a mapping with question, answer and text, not {type(row).__name__}"
        )
    names = FieldNames.of(options)
    try:
        return pair_from(names.read(names.entries(row), place, _GOLD), options)._replace(
            line=number
        )
    except FileError as error:
        raise ArgumentError(f"{place}: {_without_flags(error)}") from None


def given_pair(question: object, answer: object, text: object) -> Pair:
    given = {"question": question, "answer": answer, "text": text}
    told = {
        name: each for name, each in unfolded(question).items() if name not in ("answer", "text")
    }
    try:
        row = row_of(given, told, Place(""))
    except FileError as error:
        raise ArgumentError(_without_flags(error)) from None
    # Offsets count from the start of the answer as it was given.
    said = nested.storable(answer) if isinstance(answer, str) else row.values["answer"]
    return row.parts._replace(question=row.values["question"], answer=said)


def _without_flags(error: FileError) -> str:
    fault = error.faults[0]
    return fault.message if "--" in fault.hint else f"{fault.message}; {fault.hint}"
