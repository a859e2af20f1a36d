"""The fields of the flat formats."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import get_args

from ave.corpus.records import Pair, Reading
from ave.corpus.settings import FieldName
from ave.errors import Fault, FileError, Place, shortened

FIELDS: tuple[str, ...] = get_args(FieldName)
REQUIRED = ("question", "answer", "text")


def _bare(name: str) -> str:
    """`Question ID`, `questionId` and `question_id` are one name."""
    return re.sub(r"[\W_]", "", name.casefold())


class FieldNames:
    def __init__(self, columns: Mapping[str, str], required: Sequence[str] = REQUIRED) -> None:
        self.required = required
        self._columns = columns
        self._fields = {_bare(field): field for field in FIELDS if field not in columns}
        self._fields |= {_bare(name): field for field, name in columns.items()}

    def field(self, name: str) -> str | None:
        return self._fields.get(_bare(name))

    def check(self, names: Iterable[str], place: Place) -> None:
        """Refuse names among which a required field is missing, or any field stands twice."""
        names = [name for name in names if name.strip()]
        fields = list(filter(None, map(self.field, names)))
        for field in fields:
            if fields.count(field) > 1:
                raise FileError(Fault(place, f'there are two fields "{field}"', "rename one"))
        for field in self.required:
            if field not in fields:
                found = shortened(", ".join(names), 120) or "none"
                raise FileError(
                    Fault(
                        place,
                        f'there is no field "{self._columns.get(field, field)}" (found: {found})',
                        f"add it, or name yours: --column {field}=NAME",
                    )
                )


def pair_from(row: Mapping[str, str], place: Place, reading: Reading) -> Pair:
    return Pair(
        question=row["question"],
        answer=row["answer"],
        text=row["text"],
        question_id=row.get("question_id", ""),
        answer_id=row.get("answer_id", ""),
        gold=reading.gold(row.get("label", ""), place),
        hypothesis=row.get("hypothesis", ""),
        language=row.get("lang", ""),
        line=place.line,
    )
