"""How to read a corpus."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from ave.corpus.records import REJECTED, UNKNOWN, VALIDATED
from ave.corpus.settings import InputSettings
from ave.errors import Fault, FileError, Place, did_you_mean, shortened
from ave.observer import Observer
from ave.settings import Limits


@dataclass(frozen=True)
class ReadOptions:
    settings: InputSettings
    limits: Limits
    columns: Mapping[str, str] = field(default_factory=dict)
    """Names for fields, over those of `settings`."""
    encoding: str | None = None
    keep: Sequence[str] = ()
    observer: Observer = field(default_factory=Observer)
    encoding_flag: str = "--encoding"
    keep_all: bool = False
    """Whether every column is kept as it is, those of the fields too."""
    decimal_mark: str = "."
    """The language's own, with which a workbook's numbers are shown."""

    @cached_property
    def _golds(self) -> dict[str, str]:
        golds = {"validated": VALIDATED, "rejected": REJECTED, "unknown": UNKNOWN, "unlabelled": ""}
        labels = self.settings.labels
        listed = {word.upper(): golds[kind] for kind, words in labels for word in words}
        return {gold: gold for gold in (VALIDATED, REJECTED, UNKNOWN)} | listed

    def gold(self, label: str, place: Place) -> str:
        spelled = label.strip().upper()
        if spelled and spelled not in self._golds:
            hint = f"{did_you_mean(spelled, self._golds)} (or add it under input.labels)"
            raise FileError(Fault(place, f'unknown label "{shortened(label)}"', hint))
        return self._golds.get(spelled, "")

    def too_long(self, place: Place) -> FileError:
        message = f"this record is longer than limits.record ({self.limits.record} characters)"
        return FileError(Fault(place, message, "shorten it, or raise the limit"))
