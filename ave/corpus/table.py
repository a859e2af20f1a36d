"""Rows of cells under a header, whether from CSV, TSV or a workbook."""

import json
from collections.abc import Sequence

from ave.corpus.conversations import unfolded
from ave.corpus.fields import CorpusRow, FieldNames, bare, nothing_to_keep, row_of
from ave.corpus.nested import list_in, passage_of
from ave.errors import Place

MOST_TITLE_ROWS = 30
# It stands for a control code that a format cannot hold, so that words and offsets stay the same.
UNSEEN = "\u200b"


def passages_in(cell: str) -> list[object] | None:
    """The passages of a cell that holds a list of them."""
    items = list_in(cell)
    return items if all(isinstance(passage_of(e), str | None) for e in items or ()) else None


def text_cell(text: str | Sequence[str]) -> str:
    """A list as JSON. So is a string that would not read back as it is: as a list of one."""
    if isinstance(text, str) and passages_in(text) is None:
        return text
    return json.dumps([text] if isinstance(text, str) else text, ensure_ascii=False)


def merit(cells: Sequence[str], names: FieldNames) -> tuple[int, bool]:
    """How much a row looks like the header."""
    return len(names.positions(cells).keys() & names.required), len(cells) >= len(names.required)


class Header:
    def __init__(self, cells: Sequence[str], names: FieldNames, place: Place) -> None:
        self.width = len(cells)
        self.positions = names.checked(cells, place)
        # Editors trim the empty cells that end a row, and a hypothesis is often left empty.
        filled = (self.positions.get(field, 0) for field in names.required if field != "hypothesis")
        self.least_width = 1 + max(filled)
        self._names = {position: bare(cells[position]) for position in self.positions.values()}
        self._kept: dict[str, int] = {}
        for name, position in names.kept_positions(cells).items():
            if position is None:
                raise nothing_to_keep(name, cells, place)
            self._kept[name] = position
        self.used = {*self.positions.values(), *self._kept.values()}

    def holds_no_pair(self, cells: Sequence[str]) -> bool:
        """An empty row, or the header again."""
        return not any(map(str.strip, cells)) or all(
            at < len(cells) and len(cells[at]) < 100 and bare(cells[at]) == name
            for at, name in self._names.items()
        )

    def row(self, cells: Sequence[str], place: Place) -> CorpusRow:
        cells = [*cells, *[""] * (self.width - len(cells))]
        # Offsets count from the start of a text, so that stays as it is.
        values: dict[str, object] = {
            field: cells[at].rstrip() if field == "text" else cells[at]
            for field, at in self.positions.items()
        }
        if (passages := passages_in(str(values.get("text", "")))) is not None:
            values["text"] = passages
        kept = tuple((name, json.dumps(cells[at])) for name, at in self._kept.items())
        return row_of(values, unfolded(values.get("question")), place, kept)
