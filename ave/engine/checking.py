"""`ave check`: every fault that can be found without judging a pair."""

from collections.abc import Iterator
from pathlib import Path

from ave.analysis.locate import has_trees
from ave.config.bundled import BUNDLE, find_file, require_file, shown
from ave.config.dead_rules import dead_rules
from ave.config.document import Located, read_document
from ave.config.inheritance import files_including
from ave.config.loading import kind_of, load_weights
from ave.config.schema import Rules
from ave.corpus.opening import is_corpus_name
from ave.decision.classifiers import WeightedMean
from ave.decision.model import Model
from ave.engine.assembly import Engine
from ave.engine.dead_entries import dead_entries, is_default
from ave.engine.inputs import CorpusFile, open_corpus
from ave.engine.networks import NO_NODES, load_network, network_of
from ave.errors import Fault, FileError, Place
from ave.evidence.source import Remark
from ave.observer import Observer
from ave.settings import Limits
from ave.syntactic.settings import SIMILARITY, WeightTable


def check_file(name: str, observer: Observer, *, against_parser: bool) -> None:
    """Raises FileError with all of the file's faults. Entries with no effect are notes."""
    if is_corpus_name(name):
        engine = Engine.load("paper", observer=observer)
        open_corpus(CorpusFile(name), [engine], check_language=False)
        return
    path = find_file(name, "rules") or find_file(name, "weights") or require_file(name, "rules")
    kind = kind_of(read_document(path, []))
    if wholes := files_including(path):
        for whole in wholes:
            check_file(shown(whole), observer, against_parser=against_parser)
    elif kind is WeightTable:
        load_weights(path, Limits())
        if against_parser:
            observer.warn(f"{name} names no parser; give --parser a rule file that uses the table")
    elif kind is Model:
        engine = Engine.load("paper")
        _with_nodes(load_network(path, engine.catalogue, engine.rules.limits), path)
    else:
        engine = Engine.load(name, observer=observer, every_file=True)
        with engine.timed():
            if faults := list(faults_of_rules(engine, against_parser)):
                raise FileError(*faults)


def _with_nodes(model: Model, path: Path) -> Model:
    if not model.features:
        raise FileError(Fault(Place(shown(path)), f"the network {NO_NODES}", "run `ave train`"))
    return model


def _is_nobodys_edit(entry: Located, rules: Rules) -> bool:
    """Some bundled entries are idle by design: without a parser, or beside a judge."""
    may_idle = not has_trees(rules.parser) or rules.neural.entailment.model
    return bool(may_idle and entry.path.is_relative_to(BUNDLE / "rules")) or is_default(entry)


def faults_of_rules(engine: Engine, against_parser: bool) -> Iterator[Fault]:
    rules, catalogue, rule_file = engine.rules, engine.catalogue, engine.rule_file
    weighed = {SIMILARITY}
    if not rules.methods.combined.model:
        weighed.update(
            WeightedMean(rules.classifier.untrained, catalogue, catalogue.declared).features
        )
    for name, method in rules.methods.networks().items():
        try:
            if model := network_of(rule_file, catalogue, name):
                weighed.update(_with_nodes(model, Path(str(method.model))).features, model.checks)
        except FileError as error:
            yield from error.faults
    remarks = list(dead_entries(rules, catalogue, weighed))
    remarks += [Remark(*each) for each in dead_rules(rules)]
    for source in catalogue.sources:
        remarks += source.remarks(with_parser=against_parser)
    for keys, message, is_fault in remarks:
        if is_fault:
            yield Fault(rule_file.place(*keys), message)
        elif not _is_nobodys_edit(rule_file.root.nearest(keys), rules):
            engine.observer.warn(f"{rule_file.line_of(*keys)}: {message}")
    for note in (*rule_file.warnings, *rule_file.notes):
        engine.observer.warn(note)
    if against_parser:
        yield from engine.table_misfits()
