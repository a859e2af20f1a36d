"""`ave check`: every fault that can be found without parsing a sentence."""

from pathlib import Path

from ave.config.bundled import find_file, require_file
from ave.config.document import read_document
from ave.config.loading import kind_of, load_model, load_rules, load_weights
from ave.decision.model import Model
from ave.errors import FileError
from ave.observer import Observer
from ave.pipeline.inputs import Source, open_corpus
from ave.pipeline.options import Options
from ave.pipeline.parser_fit import table_misfits
from ave.pipeline.stages import Stages
from ave.settings import Limits
from ave.syntactic.settings import WeightTable

_CORPUS_ENDINGS = (".xml", ".jsonl", ".csv", ".tsv")


def check_file(name: str, observer: Observer, *, against_parser: bool) -> None:
    """Raises FileError with all of the file's faults."""
    if Path(name).suffix.lower() in _CORPUS_ENDINGS:
        stages = Stages(load_rules("paper"), Options(), observer)
        open_corpus(Source(name), [stages], check_language=False)
        return
    path = find_file(name, "rules") or find_file(name, "weights") or require_file(name, "rules")
    kind = kind_of(read_document(path, []))
    if kind is WeightTable:
        load_weights(path, Limits())
        if against_parser:
            observer.warn(f"{name} names no parser; give --parser a rule file that uses the table")
    elif kind is Model:
        load_model(path, Limits())
    else:
        stages = Stages(load_rules(name, every_file=True), Options(), observer)
        if against_parser and (faults := table_misfits(stages)):
            raise FileError(*faults)
