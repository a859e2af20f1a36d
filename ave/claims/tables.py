"""Cells, and the items under a lead-in, put as statements."""

from typing import NamedTuple

import regex

from ave.analysis.documents.blocks import LEAD_IN, blocks_of
from ave.analysis.documents.records import Block, Cell
from ave.analysis.records import normalised
from ave.analysis.regexes import Regex
from ave.claims.passage_settings import PassageSettings
from ave.claims.sentences import is_closed
from ave.hypothesis.filters import CASE_FILTERS

_JOINED_WORDS = regex.compile(r"_|(?<=\p{Ll}{3})(?=\p{Lu}\p{Ll})")
_AMOUNT = regex.compile(r"[-−]?\d[\d.,]*")
_LOSS = regex.compile(r"^\((\p{Sc}? ?\d[\d.,]*+(?: ?[\p{Sc}%]|[a-zA-Z]{1,2})?)\)$")
# In words. A longer item is a statement by itself, and a longer lead-in would drown its items.
_SHORT = 8


class Stated(NamedTuple):
    text: str
    holds: bool | None = None


class Tables:
    def __init__(self, settings: PassageSettings) -> None:
        self._naming, self._unit, self._denying = (
            Regex(getattr(settings, key) or "(?!)", f"passages.{key}")
            for key in ("naming", "unit", "denying")
        )
        self._wordings = [
            (each, {key: Regex(it, f"passages.cells.{name}") for key, it in each.tests})
            for name, each in settings.cells.items()
        ]
        self.has_wordings = bool(self._wordings)

    def blocks(self, text: str) -> list[Block]:
        return blocks_of(text, self._naming.search)

    def denied(self, lead_in: str, item: str) -> str | None:
        """An item together with its lead-in, if that denies it."""
        found = self._denying.search(normalised(lead_in))
        return found and f"{found[0]} {CASE_FILTERS['uncapitalise'](item)}"

    def led_in(self, above: str, item: str) -> str | None:
        """The same with a heading, and with any lead-in if both are short."""
        lead_in = normalised(above)
        is_short = max(len(e.split()) for e in (above, item)) <= _SHORT and not is_closed(item)
        joined = f"{lead_in} {item}" if is_short and lead_in.endswith(LEAD_IN) else None
        return self.denied(lead_in.rstrip(LEAD_IN) + LEAD_IN, item) or joined

    def stated(self, cell: Cell) -> Stated:
        slots = {key: _JOINED_WORDS.sub(" ", getattr(cell, key)) for key in ("column", "group")}
        slots |= {"row": normalised(cell.row), "corner": cell.corner}
        value = _LOSS.sub(r"−\1", normalised(cell.value).replace("\ufe0f", ""))
        for key in ("column", "row", "corner"):
            if _AMOUNT.fullmatch(value) and (unit := self._unit.search(slots[key])):
                sides, sign = unit.groupdict(), "−" * (value[0] in "-−")
                before, after = (sides.get(side) or "" for side in ("before", "after"))
                value = f"{sign}{before}{value[len(sign) :]} {after}"
                slots[key] = slots[key].replace(unit[0], "").strip() or slots[key]
        slots["value"] = value.strip()
        for wording, tests in self._wordings:
            if all(test.search(slots[key]) for key, test in tests.items()):
                return Stated(normalised(wording.say.format_map(slots)), wording.holds)
        return Stated(normalised(" ".join(cell[:3])))
