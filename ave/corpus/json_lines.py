"""JSON Lines: one object for each pair."""

import json
from collections.abc import Iterator
from typing import Any

from ave.corpus.fields import FieldNames
from ave.errors import Fault, FileError, Place


def read_objects(
    lines: Iterator[str], name: str, names: FieldNames
) -> Iterator[tuple[dict[str, str], Place]]:
    for number, line in enumerate(lines, 1):
        if line.strip():
            place = Place(name, number)
            entries = _entries(line, place)
            names.check((key for key, _ in entries), place)
            known = ((names.field(key), value) for key, value in entries)
            yield {field: _cell(field, value, place) for field, value in known if field}, place


def _entries(line: str, place: Place) -> tuple[tuple[str, Any], ...]:
    hint = 'write one {"question": …, "answer": …, "text": …} on each line'
    try:
        # Numbers stay as they were written: an answer of 1.10 is not 1.1.
        entries = json.loads(
            line.strip().removesuffix(","),
            object_pairs_hook=tuple,
            parse_int=str,
            parse_float=str,
            parse_constant=lambda _: None,
            strict=False,
        )
    except (ValueError, RecursionError) as error:
        problem = getattr(error, "msg", "nested too deeply")
        raise FileError(
            Fault(place, f"this line is not a JSON object ({problem})", hint)
        ) from error
    if not isinstance(entries, tuple):
        raise FileError(Fault(place, "this line is not a JSON object", hint))
    return entries


def _cell(field: str, value: Any, place: Place) -> str:
    if isinstance(value, list | tuple):
        hint = "give one string, and a line of its own to each answer"
        raise FileError(Fault(place, f'"{field}" holds a list or an object', hint))
    text = json.dumps(value) if isinstance(value, bool) else value or ""
    return text.encode(errors="replace").decode().strip()  # Half an emoji cannot be stored.


def json_line(value: Any) -> str:
    """Readable in any script, but with no character that some reader takes for a line end."""
    line = json.dumps(value, ensure_ascii=False)
    for character in "\x85\u2028\u2029":
        line = line.replace(character, f"\\u{ord(character):04x}")
    return line + "\n"
