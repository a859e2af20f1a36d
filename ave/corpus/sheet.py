"""The sheet on which a person writes hypotheses: the paper's semi-automatic mode."""

from collections.abc import Iterable, Iterator, Sequence

from ave.analysis.records import fold, one_line
from ave.corpus.fields import FieldNames
from ave.corpus.opening import opened, source_name
from ave.corpus.options import ReadOptions
from ave.corpus.reading import flat_rows
from ave.corpus.records import Pair
from ave.corpus.spool import Corpus
from ave.corpus.table import UNSEEN
from ave.errors import Fault, FileError, shortened

_HEADER = ("question_id", "answer_id", "question", "answer", "hypothesis")


def sheet_rows(pairs: Iterable[Pair]) -> Iterator[Sequence[str]]:
    yield _HEADER
    yield from ([getattr(pair, field) for field in _HEADER] for pair in pairs)


def apply_sheet(corpus: Corpus, source: str, options: ReadOptions) -> int:
    """Give the corpus's pairs their written hypotheses, and say how many there were."""
    names = FieldNames(required=("question_id", "answer_id", "hypothesis"))
    faults: list[Fault] = []
    written: dict[tuple[str, str], int] = {}
    name = source_name(source)
    with opened(source) as stream:
        for row, place, _ in flat_rows(stream, name, names, options):
            if not row.get("hypothesis"):
                continue
            ids = row["question_id"], row["answer_id"]
            # A spreadsheet may have saved 2 as 2.0, and CSV has no NUL.
            meant = (each.removesuffix(".0").replace(UNSEEN, "\0") for each in ids)
            pair = corpus.find(*ids) or corpus.find(*meant)
            which = f"question {ids[0]}, answer {ids[1]}"
            hint = "was the sheet made from another corpus?"
            if pair is None:
                faults.append(Fault(place, f"{corpus.name} has no {which}", hint))
            elif _differ(row.get("question") or pair.question, pair.question):
                message = f'in {corpus.name}, question {ids[0]} is "{shortened(pair.question)}"'
                faults.append(Fault(place, message, hint))
            elif first := written.get((pair.question_id, pair.answer_id)):
                faults.append(Fault(place, f"{which} is also on line {first}", "keep one"))
            else:
                written[pair.question_id, pair.answer_id] = place.line
                corpus.set_hypothesis(pair, row["hypothesis"])
    if faults:
        raise FileError(*faults[:20])
    return len(written)


def _differ(one: str, other: str) -> bool:
    """Letters and digits only, since a spreadsheet may have changed the quotes."""
    one, other = ("".join(filter(str.isalnum, fold(one_line(each)))) for each in (one, other))
    return one != other
