"""Run files: `question_id answer_id LABEL confidence`, one line for each answer."""

import math
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple
from urllib.parse import quote, unquote

from ave.corpus.decoding import text_lines
from ave.corpus.opening import opened, source_name
from ave.corpus.options import ReadOptions
from ave.corpus.records import REJECTED, SELECTED, VALIDATED, Pair
from ave.corpus.spool import Corpus, scratch_database
from ave.errors import Fault, FileError, Place

_SEPARATOR = r"""["']?(?:\s*[,;|]\s*|\s+)["']?"""
_LINE = re.compile(
    rf"""["']?(\S+?){_SEPARATOR}(\S+?){_SEPARATOR}(\w+)(?:{_SEPARATOR}([^\s"';|]+))?["'\s,;]*"""
)
_LONGEST_LINE = 500
_MOST_FAULTS = 20
_SHAPE = "write question_id answer_id LABEL confidence"


class RunEntry(NamedTuple):
    label: str
    confidence: float
    line: int


def run_line(question_id: str, answer_id: str, label: str, score: float) -> str:
    """Separators inside an id are written as in a URL, so that a line has four fields."""
    ids = (
        re.sub(r"""[\s,;|%"'#\0\ufeff]""", lambda found: quote(found[0]), each)
        for each in (question_id, answer_id)
    )
    return f"{' '.join(ids)} {label} {score:.6g}"


class RunFile:
    """A run's entries, held on disk like its corpus. It must cover the corpus exactly."""

    def __init__(self, source: str, corpus: Corpus, options: ReadOptions) -> None:
        self._database = scratch_database(self)
        self._database.executescript(
            """CREATE TABLE entries (question, answer, label, confidence, line);
               CREATE INDEX by_ids ON entries (question, answer);
               CREATE INDEX by_label ON entries (question, label);"""
        )
        if faults := list(islice(self._read(source, corpus, options), _MOST_FAULTS)):
            raise FileError(*faults)

    def verdict(self, pair: Pair) -> tuple[str, float]:
        query = "SELECT label, confidence FROM entries WHERE question = ? AND answer = ?"
        ids = pair.question_id, pair.answer_id
        label, confidence = self._database.execute(query, ids).fetchone()
        return label, confidence

    def _read(self, source: str, corpus: Corpus, options: ReadOptions) -> Iterator[Fault]:
        for (question, answer), entry, place in _entries(source, options):
            which = f"question {question}, answer {answer}"
            if line := self._line(question, "answer", answer):
                yield Fault(place, f"{which} is also on line {line}", "keep one")
            elif corpus.find(question, answer) is None:
                yield Fault(place, f"{corpus.name} has no {which}", "is it the right corpus?")
            elif entry.label == SELECTED and (line := self._line(question, "label", SELECTED)):
                message = f"question {question} already has a SELECTED answer on line {line}"
                yield Fault(place, message, "keep one")
            values = question, answer, *entry
            self._database.execute("INSERT INTO entries VALUES (?, ?, ?, ?, ?)", values)
        for pair in corpus:
            if not self._line(pair.question_id, "answer", pair.answer_id):
                which = f"question {pair.question_id}, answer {pair.answer_id}"
                place = Place(corpus.name, pair.line)
                yield Fault(place, f"the run has no line for {which}", "add one")

    def _line(self, question: str, column: str, value: str) -> int:
        query = f"SELECT min(line) FROM entries WHERE question = ? AND {column} = ?"
        return int(self._database.execute(query, (question, value)).fetchone()[0] or 0)


def _entries(
    source: str, options: ReadOptions
) -> Iterator[tuple[tuple[str, str], RunEntry, Place]]:
    name, has_begun = source_name(source), False
    with opened(source) as stream:
        for number, line in enumerate(text_lines(stream, name, options), 1):
            if not line.strip(' \t\r\n,;"') or line.lstrip().startswith("#"):
                continue
            place = Place(name, number)
            try:
                ids, entry = _entry(line.strip(), place, options)
            except FileError:
                # Titles and a header are passed over; a lost entry is missed later, by its ids.
                if has_begun or re.search(f"{VALIDATED}|{SELECTED}|{REJECTED}", line, re.I):
                    raise
                continue
            has_begun = True
            yield ids, entry, place


def _entry(line: str, place: Place, options: ReadOptions) -> tuple[tuple[str, str], RunEntry]:
    found = _LINE.fullmatch(line) if len(line) <= _LONGEST_LINE else None
    if not found:
        raise FileError(Fault(place, "cannot read this line", _SHAPE))
    label = SELECTED if found[3].upper() == SELECTED else options.gold(found[3], place)
    if label not in (SELECTED, VALIDATED, REJECTED):
        raise FileError(Fault(place, f'a run cannot say "{found[3]}"', _SHAPE))
    try:
        confidence = float(found[4].replace(",", ".")) if found[4] else float(label != REJECTED)
    except ValueError:
        confidence = math.nan
    if not math.isfinite(confidence):
        raise FileError(Fault(place, f'the confidence "{found[4]}" is not a number', _SHAPE))
    return (unquote(found[1]), unquote(found[2])), RunEntry(label, confidence, place.line)
