"""The fields of the flat formats, and which of a file's columns holds each."""

import json
import numbers
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple, get_args

from ave.corpus import nested
from ave.corpus.conversations import turns_of, unfolded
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
    place: Place
    parts: Pair
    """Its text, and whatever else is more than a string."""


@lru_cache(maxsize=1000)
def bare(name: str) -> str:
    """`Question ID`, `questionId` and `question_id` are one name."""
    return re.sub(r"[\W_]", "", name.casefold())


@dataclass(frozen=True)
class FieldNames:
    columns: Mapping[str, str] = field(default_factory=dict)
    other_names: Mapping[str, Sequence[str]] = field(default_factory=dict)
    keep: Sequence[str] = ()
    keep_all: bool = False
    required: Sequence[str] = REQUIRED

    @classmethod
    def of(cls, options: ReadOptions) -> "FieldNames":
        columns = dict[str, str]([*options.settings.columns.items(), *options.columns.items()])
        other_names = dict[str, Sequence[str]](options.settings.other_names.items())
        return cls(columns, other_names, options.keep, options.keep_all)

    def entries(self, row: Mapping[Any, Any]) -> list[tuple[str, Any]]:
        """An object's fields, and what the dotted names find inside them."""
        paths = chain(self.columns.values(), *self.other_names.values(), self.keep)
        return [
            *((str(key), value) for key, value in row.items()),
            *nested.at_paths(row, paths).items(),
        ]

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

    def read(
        self, entries: Sequence[tuple[str, Any]], place: Place, skipped: Collection[str] = ()
    ) -> CorpusRow:
        """The row of an object's entries."""
        keys, values = [key for key, _ in entries], [value for _, value in entries]
        null = [at for at, value in enumerate(values) if nested.is_missing(value)]
        asked = self.positions(keys, null).get("question")
        told = {} if asked is None else unfolded(values[asked])
        positions = self.checked(keys, place, null, told.keys() - self.columns.keys())
        given = {name: values[at] for name, at in positions.items() if name not in skipped}
        own = self.kept_positions(keys).items()
        kept = tuple((key, as_json(None if at is None else values[at])) for key, at in own)
        return row_of(given, told, place, kept)

    def checked(
        self,
        names: Sequence[str],
        place: Place,
        null: Collection[int] = (),
        told: Collection[str] = (),
    ) -> dict[str, int]:
        """The positions, unless a required field is missing or any field stands twice."""
        positions, found = self.positions(names, null), list(map(bare, names))
        for each, position in positions.items():
            if found.count(found[position]) > 1:
                raise FileError(Fault(place, f'there are two fields "{each}"', "rename one"))
        for each in self.required:
            if each not in (*positions, *told) and (each != "question" or each in self.columns):
                listed = shortened(", ".join(filter(str.strip, names)), 120) or "none"
                message = f'there is no field "{self.columns.get(each, each)}" (found: {listed})'
                hint = "add it" if self.required != REQUIRED else _hint(each, found)
                raise FileError(Fault(place, message, hint))
        return positions

    def kept_positions(self, names: Sequence[str]) -> dict[str, int | None]:
        if self.keep_all:  # A column may have no name, or another's.
            own = (n if names.index(n) == at else f"{n} ({at + 1})" for at, n in enumerate(names))
            return {name: at for at, name in enumerate(own)}
        found = {bare(name): position for position, name in enumerate(names)}
        found |= {name: position for position, name in enumerate(names)}
        return {name: found.get(name, found.get(bare(name))) for name in self.keep}


def _hint(missing: str, found: Sequence[str]) -> str:
    if "data" in found and len(found) <= 2:
        return "if this is SQuAD JSON, `ave import` makes a corpus of it"
    return f"add it, or name yours: --column {missing}=NAME"


def nothing_to_keep(name: str, names: Sequence[str], place: Place) -> FileError:
    return FileError(Fault(place, f'there is no field "{name}"', did_you_mean(name, names)))


def row_of(
    given: Mapping[str, Any],
    told: Mapping[str, Any],
    place: Place,
    kept: tuple[tuple[str, str], ...] = (),
) -> CorpusRow:
    """`told` is what a conversation in the question's place gives. The row's own fields lead."""
    fields = dict(given)
    for name, value in told.items():
        own = fields.get(name)
        if name == "question" or nested.is_missing(own) or (isinstance(own, str) and not own):
            fields[name] = value
    text, names = fields.pop("text", ""), nested.list_in(fields.pop("passage_names", None))
    parts = Pair(
        *("", "", ""),
        kept=kept,
        passage_names=nested.named(names or ()) or nested.names_of(text),
        earlier_turns=turns_of(fields.pop("earlier_turns", None), place),
    )
    if nested.is_list(spans := fields.get("gold_spans")) or isinstance(spans, dict):
        fields["gold_spans"] = as_json(spans)
    values = {name: _string(name, value, place).strip() for name, value in fields.items()}
    if nested.is_list(text) or nested.passage_of(text) is not text:
        items = text if nested.is_list(text) else [text]
        passages = [_string("passage", nested.passage_of(each), place) for each in items]
        return CorpusRow(values, place, parts.with_text(passages))
    return CorpusRow(values, place, parts.with_text(_string("text", text, place)))


def _string(name: str, value: Any, place: Place) -> str:
    """A number as it prints, and nothing for None or a data frame's missing value."""
    if nested.is_missing(value):
        return ""
    value = value.item() if getattr(value, "ndim", None) == 0 else value
    if isinstance(value, str | numbers.Number):
        return str(value).lower() if isinstance(value, bool) else nested.storable(str(value))
    what, hint = f'"{name}"', f"give one string, or a path to it: --column {name}=NAME.INNER"
    if name in ("text", "passage"):
        what = "a passage of the text" if name == "passage" else what
        hint = f"give a string, or put it under {'/'.join(nested.PASSAGE_FIELDS)}"
    elif name == "question":
        hint = "give a string, or messages with a role and content, one of them the user's"
    is_plain = nested.is_list(value) or isinstance(value, Mapping)
    held = "a list or an object" if is_plain else f"a value of type {type(value).__name__}"
    raise FileError(Fault(place, f"{what} holds {held}", hint))


class Number(str):
    """A number as it was written: an answer of 1.10 is not 1.1."""


def as_json(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{as_json(key)}: {as_json(value[key])}" for key in value) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(as_json, value)) + "]"
    if isinstance(value, Number):
        return str(value)
    return json.dumps(nested.storable(value) if isinstance(value, str) else value)


def pair_from(row: CorpusRow, options: ReadOptions) -> Pair:
    values = row.values
    gold = options.gold(values.get("label", ""), row.place)
    return row.parts._replace(
        question=values.get("question", ""),
        answer=values["answer"],
        question_id=values.get("question_id", ""),
        answer_id=values.get("answer_id", ""),
        gold=gold,
        hypothesis=values.get("hypothesis", ""),
        language=values.get("lang", ""),
        line=row.place.line,
        gold_spans=values.get("gold_spans", ""),
        gold_finding=_finding(values.get("gold_finding", ""), gold, row.place),
    )


def _finding(given: str, gold: str, place: Place) -> str:
    """A label that was corrected since outranks the finding."""
    finding = {bare(each): each for each in ("", *FINDINGS)}.get(bare(given))
    if finding is None:
        message = f'unknown gold_finding "{shortened(given)}"'
        raise FileError(Fault(place, message, did_you_mean(given, FINDINGS)))
    return finding if (finding == SUPPORTED) == (gold == VALIDATED) else ""
