"""Pieces that the terminal views share. Users' text is always wrapped, so it is never markup."""

from collections.abc import Iterable, Mapping, Sequence
from difflib import SequenceMatcher
from typing import Any

from rich import box
from rich.table import Table
from rich.text import Text

from ave.analysis.records import one_line

SCORE_NAMES = {
    "precision": "precision",
    "recall": "recall",
    "f1": "F",
    "qa_accuracy": "Q-A accuracy",
    "top1": "top-1",
}
SIMILARITY_NAMES = {
    "mean": "mean",
    "mean_right": "on right",
    "mean_wrong": "on wrong",
    "f1": "F",
    "best_f1": "best F",
    "top1": "top-1",
}


def cell(value: Any) -> Text:
    if isinstance(value, Text):
        return value
    if isinstance(value, float):
        return Text(f"{value:.3f}")
    return Text("–" if value is None else one_line(str(value)))


def table(
    headings: Sequence[str], rows: Iterable[Sequence[Any]], numbers: Iterable[int] = ()
) -> Table:
    """`numbers` are the columns to set flush right."""
    result = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    flush_right = set(numbers)
    for place, heading in enumerate(headings):
        result.add_column(
            heading, justify="right" if place in flush_right else "left", overflow="fold"
        )
    for row in rows:
        result.add_row(*map(cell, row))
    return result


def heading(words: str) -> Text:
    return Text(f"\n{words}", "bold")


def word_diff(old: str, new: str) -> Text:
    """Marked as `git diff --word-diff` does, so that it reads without colour."""
    before, after, pieces = old.split(), new.split(), []
    for change, start, end, new_start, new_end in SequenceMatcher(
        None, before, after
    ).get_opcodes():
        gone, come = " ".join(before[start:end]), " ".join(after[new_start:new_end])
        if change == "equal":
            pieces.append(Text(gone))
            continue
        pieces += [Text(f"[-{gone}-]", "red")] if gone else []
        pieces += [Text(f"{{+{come}+}}", "green")] if come else []
    return Text(" ").join(pieces)


def as_written(setting: Any) -> str:
    """A setting's value, much as a rule file has it."""
    if isinstance(setting, Mapping):
        return "{" + ", ".join(f"{key}: {as_written(each)}" for key, each in setting.items()) + "}"
    if isinstance(setting, list | tuple):
        items = list(map(as_written, setting))
        return items[0] if len(items) == 1 else f"[{', '.join(items)}]"
    return str(setting).lower() if isinstance(setting, bool) else str(setting)
