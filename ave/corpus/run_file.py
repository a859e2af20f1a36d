"""Run files: `question_id answer_id LABEL confidence`, one line for each answer."""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import quote, unquote

from ave.corpus.reading import opened, source_name, text_lines
from ave.corpus.records import REJECTED, SELECTED, VALIDATED, Reading
from ave.corpus.spool import Corpus
from ave.errors import Fault, FileError, Place

_SEPARATOR = r"""["']?(?:\s*[,;|]\s*|\s+)["']?"""
_LINE = re.compile(
    rf"""["']?(\S+?){_SEPARATOR}(\S+?){_SEPARATOR}(\w+)(?:{_SEPARATOR}([^\s"';|]+))?["'\s,;]*"""
)
_LONGEST_LINE = 500
_SHAPE = "write question_id answer_id LABEL confidence"


class RunEntry(NamedTuple):
    label: str
    confidence: float
    line: int


def run_line(question_id: str, answer_id: str, label: str, score: float) -> str:
    """Separators inside an id are written as in a URL, so that a line has four fields."""
    ids = (
        re.sub(r"""[\s,;|%"'#]""", lambda found: quote(found[0]), each)
        for each in (question_id, answer_id)
    )
    return f"{' '.join(ids)} {label} {score:.6g}"


def read_run(source: str, corpus: Corpus, reading: Reading) -> dict[tuple[str, str], RunEntry]:
    """The run's entries by ids. It must cover the corpus exactly."""
    entries: dict[tuple[str, str], RunEntry] = {}
    selected: dict[str, int] = {}
    faults = []
    for ids, entry, place in _entries(source, reading):
        which = f"question {ids[0]}, answer {ids[1]}"
        if ids in entries:
            faults.append(Fault(place, f"{which} is also on line {entries[ids].line}", "keep one"))
        elif corpus.find(*ids) is None:
            faults.append(Fault(place, f"{corpus.name} has no {which}", "is it the right corpus?"))
        elif entry.label == SELECTED and selected.setdefault(ids[0], place.line) != place.line:
            message = f"question {ids[0]} already has a SELECTED answer on line {selected[ids[0]]}"
            faults.append(Fault(place, message, "keep one"))
        entries[ids] = entry
    for pair in corpus:
        if (pair.question_id, pair.answer_id) not in entries:
            message = (
                f"the run has no line for question {pair.question_id}, answer {pair.answer_id}"
            )
            faults.append(Fault(Place(corpus.name, pair.line), message, "add one"))
    if faults:
        raise FileError(*faults[:20])
    return entries


def _entries(source: str, reading: Reading) -> Iterator[tuple[tuple[str, str], RunEntry, Place]]:
    name, has_begun = source_name(source), False
    with opened(source) as stream:
        for number, line in enumerate(text_lines(stream, name, reading), 1):
            if not line.strip(' \t\r\n,;"') or line.lstrip().startswith("#"):
                continue
            place = Place(name, number)
            try:
                ids, entry = _entry(line.strip(), place, reading)
            except FileError:
                # Titles and a header are passed over; a lost entry is missed later, by its ids.
                if has_begun or re.search(f"{VALIDATED}|{SELECTED}|{REJECTED}", line, re.I):
                    raise
                continue
            has_begun = True
            yield ids, entry, place


def _entry(line: str, place: Place, reading: Reading) -> tuple[tuple[str, str], RunEntry]:
    found = _LINE.fullmatch(line) if len(line) <= _LONGEST_LINE else None
    if not found:
        raise FileError(Fault(place, "cannot read this line", _SHAPE))
    label = SELECTED if found[3].upper() == SELECTED else reading.gold(found[3], place)
    if label not in (SELECTED, VALIDATED, REJECTED):
        raise FileError(Fault(place, f'a run cannot say "{found[3]}"', _SHAPE))
    try:
        confidence = float(found[4].replace(",", ".")) if found[4] else float(label != REJECTED)
    except ValueError:
        confidence = math.nan
    if not math.isfinite(confidence):
        raise FileError(Fault(place, f'the confidence "{found[4]}" is not a number', _SHAPE))
    return (unquote(found[1]), unquote(found[2])), RunEntry(label, confidence, place.line)
