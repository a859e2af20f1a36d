"""A corpus's pairs, and how to read them."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import IO, NamedTuple

from ave.corpus.settings import LabelWords
from ave.errors import Fault, FileError, Place, did_you_mean, shortened
from ave.settings import Limits

VALIDATED, SELECTED, REJECTED, UNKNOWN = "VALIDATED", "SELECTED", "REJECTED", "UNKNOWN"
# Bytes that the encoding cannot explain are read as these, so that their line can be named.
UNDECODED = re.compile("[\udc80-\udcff\x00]")


class Pair(NamedTuple):
    question: str
    answer: str
    text: str
    question_id: str = ""
    answer_id: str = ""
    gold: str = ""
    """VALIDATED, REJECTED or UNKNOWN; empty where there is no label."""
    hypothesis: str = ""
    """One that a person wrote."""
    language: str = ""
    document: str = ""
    line: int = 0

    @property
    def is_judged(self) -> bool:
        return self.gold in (VALIDATED, REJECTED)


class Unanswered(NamedTuple):
    """A question with no answers. It still counts in Q-A accuracy."""

    question: str
    question_id: str
    language: str
    line: int


@dataclass(frozen=True)
class Reading:
    """The options for reading a file."""

    labels: LabelWords
    limits: Limits
    columns: Mapping[str, str]
    encoding: str | None = None

    @cached_property
    def _golds(self) -> dict[str, str]:
        golds = {"validated": VALIDATED, "rejected": REJECTED, "unknown": UNKNOWN, "unlabelled": ""}
        return {word.upper(): golds[kind] for kind, words in self.labels for word in words}

    def gold(self, label: str, place: Place) -> str:
        spelled = label.strip().upper()
        if spelled and spelled not in self._golds:
            hint = f"{did_you_mean(spelled, self._golds)} (or add it under input.labels)"
            raise FileError(Fault(place, f'unknown label "{shortened(label)}"', hint))
        return self._golds.get(spelled, "")

    def lines(self, stream: IO[str], name: str) -> Iterator[str]:
        """The lines of a flat file, each known to be text and within the limit."""
        number = 0
        try:
            while line := stream.readline(self.limits.record + 1):
                number += 1
                if len(line) > self.limits.record:
                    raise self.too_long(Place(name, number))
                if UNDECODED.search(line):
                    raise self.undecodable(Place(name, number))
                yield line.lstrip("\ufeff")
        except UnicodeError as error:
            raise self.undecodable(Place(name, number + 1)) from error

    def too_long(self, place: Place) -> FileError:
        message = f"this record is longer than limits.record ({self.limits.record} characters)"
        return FileError(Fault(place, message, "shorten it, or raise the limit"))

    def undecodable(self, place: Place) -> FileError:
        hint = "save it as UTF-8, or name its encoding: --encoding cp1252, or --encoding utf-16"
        return FileError(Fault(place, f"this line is not {self.encoding or 'UTF-8'} text", hint))
