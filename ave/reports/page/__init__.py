"""The self-contained page of `ave report` and `ave compare`.

Python gathers the data, and the scripts in assets/ draw it. Both commands give the same page: a
report has one run, and a comparison has two.
"""

from collections.abc import Mapping
from typing import Any, TextIO

from ave.engine.run import Run
from ave.evaluation.comparison import changed_pairs
from ave.reports.page.document import write_document
from ave.reports.page.overview import overview
from ave.reports.page.pairs import Side, kind_of, kind_of_change, listing


def _side(run: Run) -> Side:
    return Side((judge.engine.catalogue for judge in run.judges), run.rule_languages)


def write_report(stream: TextIO, run: Run) -> None:
    side, is_labelled = _side(run), run.corpus.is_labelled
    entries = (listing(kind_of(result, is_labelled), [(side, result)]) for result in run)
    write_document(stream, overview([run]), entries)


def write_comparison(stream: TextIO, old: Run, new: Run, comparison: Mapping[str, Any]) -> None:
    old_side, new_side = _side(old), _side(new)
    entries = (
        listing(kind_of_change(effect, after), [(old_side, before), (new_side, after)])
        for effect, before, after in changed_pairs(old, new)
    )
    write_document(stream, overview([old, new], comparison), entries)
