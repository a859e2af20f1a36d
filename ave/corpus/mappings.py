"""Pairs from Python values, taken as a corpus's would be."""

import numbers
from collections.abc import Mapping, Sequence
from typing import Any

from ave.corpus.fields import CorpusRow, FieldNames, pair_from
from ave.corpus.nested import passage_of
from ave.corpus.options import ReadOptions
from ave.corpus.records import Pair
from ave.corpus.table import storable
from ave.errors import ArgumentError, FileError, Place


def pair_from_mapping(row: object, options: ReadOptions, number: int = 1) -> Pair:
    """`number` counts the rows from 1. A label is not read, since nothing here needs the gold."""
    place = Place(f"row {number}")
    if not isinstance(row, Mapping):
        raise ArgumentError(
            f"{place}: expected a mapping with question, answer and text, not {type(row).__name__}"
        )
    names = FieldNames.of(options)
    entries = names.entries(row)
    values = [value for _, value in entries]
    null = [at for at, value in enumerate(values) if _is_missing(value)]
    try:
        positions = names.checked([key for key, _ in entries], place, null)
    except FileError as error:
        raise ArgumentError(f"{place}: {error.faults[0].message}") from None
    text = given_text(values[positions.pop("text")], f"{place}: the text")
    for gold in ("label", "gold_spans", "gold_finding"):
        positions.pop(gold, None)
    cells = {
        field: given_string(values[at], f"{place}: the {field}").strip()
        for field, at in positions.items()
    }
    row = CorpusRow(cells | {"text": ""}, None, (), Place(place.file, number))
    return pair_from(row, options).with_text(text)


def given_string(value: Any, what: str) -> str:
    """A number as it prints, and nothing for None or a data frame's missing value."""
    if _is_missing(value):
        return ""
    if getattr(value, "ndim", None) == 0:
        value = value.item()
    if isinstance(value, bool):
        return str(value).lower()
    if not isinstance(value, str | numbers.Number):
        raise ArgumentError(f"{what} must be a string or a number, not {type(value).__name__}")
    return storable(str(value))


def given_text(value: Any, what: str = "the text") -> str | tuple[str, ...]:
    """A string, or the passages of a list, a tuple or an array."""
    is_list = isinstance(value, Sequence) and not isinstance(value, str | bytes | bytearray)
    if is_list or getattr(value, "ndim", None) == 1:
        return tuple(given_string(passage_of(each), f"{what}'s passage") for each in value)
    return given_string(passage_of(value), what)


def _is_missing(value: Any) -> bool:
    is_nan = isinstance(value, numbers.Real) and value != value
    return value is None or is_nan or type(value).__name__ == "NAType"
