"""The fields of the flat formats, and which of a file's columns holds each."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple, get_args

from ave.corpus.nested import at_paths
from ave.corpus.options import ReadOptions
from ave.corpus.records import FINDINGS, SUPPORTED, VALIDATED, Pair
from ave.corpus.settings import FieldName
from ave.errors import Fault, FileError, Place, did_you_mean, shortened

FIELDS: tuple[str, ...] = get_args(FieldName)
REQUIRED = ("question", "answer", "text")
# In a file of verdicts, `label` and `hypothesis` are ave's own work, and a person's stand apart.
_SIGNS_OF_VERDICTS = frozenset(["gold", "score", "reason"])
_NAMES_AMONG_VERDICTS = {"label": "gold", "hypothesis": "written_hypothesis"}


class CorpusRow(NamedTuple):
    values: dict[str, str]
    passages: tuple[str, ...] | None
    kept: tuple[tuple[str, str], ...]
    place: Place


@lru_cache(maxsize=1000)
def bare(name: str) -> str:
    """`Question ID`, `questionId` and `question_id` are one name."""
    return re.sub(r"[\W_]", "", name.casefold())


@dataclass(frozen=True)
class FieldNames:
    columns: Mapping[str, str] = field(default_factory=dict)
    other_names: Mapping[str, Sequence[str]] = field(default_factory=dict)
    keep: Sequence[str] = ()
    required: Sequence[str] = REQUIRED

    @classmethod
    def of(cls, options: ReadOptions) -> "FieldNames":
        columns = dict[str, str]([*options.settings.columns.items(), *options.columns.items()])
        other_names = dict[str, Sequence[str]](options.settings.other_names.items())
        return cls(columns, other_names, options.keep)

    def entries(self, row: Mapping[Any, Any]) -> list[tuple[str, Any]]:
        """An object's fields, and what the dotted names find inside them."""
        paths = chain(self.columns.values(), *self.other_names.values(), self.keep)
        return [*((str(key), value) for key, value in row.items()), *at_paths(row, paths).items()]

    def positions(self, names: Sequence[str], null: Collection[int] = ()) -> dict[str, int]:
        """Where each field stands. Another tool's name gives way to the next if it is `null`."""
        found = list(map(bare, names))
        chosen = dict(self.columns)
        if self.required == REQUIRED and _SIGNS_OF_VERDICTS.issubset(found):
            chosen = _NAMES_AMONG_VERDICTS | chosen
        taken = set(map(bare, chosen.values()))
        positions = {}
        for each in FIELDS:
            tried = [chosen[each]] if each in chosen else [each, *self.other_names.get(each, ())]
            free = [name for name in map(bare, tried) if each in chosen or name not in taken]
            if places := [found.index(name) for name in free if name in found]:
                is_own = found[places[0]] == bare(each)
                positions[each] = places[0] if is_own else min(places, key=null.__contains__)
        return positions

    def checked(
        self, names: Sequence[str], place: Place, null: Collection[int] = ()
    ) -> dict[str, int]:
        """The positions, unless a required field is missing or any field stands twice."""
        positions, found = self.positions(names, null), list(map(bare, names))
        for each, position in positions.items():
            if found.count(found[position]) > 1:
                raise FileError(Fault(place, f'there are two fields "{each}"', "rename one"))
        for each in self.required:
            if each not in positions and (each != "question" or each in self.columns):
                listed = shortened(", ".join(filter(str.strip, names)), 120) or "none"
                message = f'there is no field "{self.columns.get(each, each)}" (found: {listed})'
                hint = "add it" if self.required != REQUIRED else _hint(each, found)
                raise FileError(Fault(place, message, hint))
        return positions

    def kept_positions(self, names: Sequence[str]) -> dict[str, int | None]:
        found = {bare(name): position for position, name in enumerate(names)}
        found |= {name: position for position, name in enumerate(names)}
        return {name: found.get(name, found.get(bare(name))) for name in self.keep}


def _hint(missing: str, found: Sequence[str]) -> str:
    if "data" in found and len(found) <= 2:
        return "if this is SQuAD JSON, `ave import` makes a corpus of it"
    return f"add it, or name yours: --column {missing}=NAME"


def nothing_to_keep(name: str, names: Sequence[str], place: Place) -> FileError:
    return FileError(Fault(place, f'there is no field "{name}" to keep', did_you_mean(name, names)))


def pair_from(row: CorpusRow, options: ReadOptions) -> Pair:
    values = row.values
    gold = options.gold(values.get("label", ""), row.place)
    pair = Pair(
        question=values.get("question", ""),
        answer=values["answer"],
        text=values["text"],
        question_id=values.get("question_id", ""),
        answer_id=values.get("answer_id", ""),
        gold=gold,
        hypothesis=values.get("hypothesis", ""),
        language=values.get("lang", ""),
        line=row.place.line,
        gold_spans=values.get("gold_spans", ""),
        gold_finding=_finding(values.get("gold_finding", ""), gold, row.place),
        kept=row.kept,
    )
    return pair if row.passages is None else pair.with_text(row.passages)


def _finding(given: str, gold: str, place: Place) -> str:
    """A label that was corrected since outranks the finding."""
    finding = {bare(each): each for each in ("", *FINDINGS)}.get(bare(given))
    if finding is None:
        message = f'unknown gold_finding "{shortened(given)}"'
        raise FileError(Fault(place, message, did_you_mean(given, FINDINGS)))
    return finding if (finding == SUPPORTED) == (gold == VALIDATED) else ""
