"""Whether a rule file's labels are the ones that its parser emits."""

from collections.abc import Iterator
from pathlib import Path

from ave.analysis.analyser import Analyser
from ave.analysis.locate import Labels, has_trees, pipeline_labels
from ave.analysis.tokenisers import tokeniser_note
from ave.analysis.word_class import WordTest
from ave.config.document import Located
from ave.config.loading import RuleFile
from ave.config.regex_checks import sections
from ave.errors import Fault, FileError, Place
from ave.evidence.catalogue import Catalogue
from ave.syntactic.settings import WeightTable

_NAMES = {"pos": "parts of speech", "tag": "tags", "relation": "relations"}


def what_is_off(rule_file: RuleFile, catalogue: Catalogue) -> Iterator[str]:
    rules = rule_file.settings
    features = rules.lexical.features().items()
    views = (view for name, (view, _) in features if not catalogue.is_on(name))
    off = ", ".join(dict.fromkeys(views))
    lacking = " and no ".join(key for key in ("parser", "stemmer") if not getattr(rules, key))
    if not rules.parser:
        yield from filter(None, [tokeniser_note(rules.language)])
        parts = "tags, entities, the syntactic module, the features that need a tree"
        yield f"{rule_file.name} names no {lacking}, so these are off: {parts}" + (
            f", the views {off}" if off else ""
        )
    elif not has_trees(rules.parser):
        parts = "the syntactic module, the features that need a tree"
        yield f"{Path(rules.parser).name} has no dependency parser, so these are off: {parts}" + (
            f", the views {off}" if off else ""
        )
    elif off:
        yield f"{rule_file.name} names no stemmer, so these views are off: {off}"


def table_misfits(
    weights: tuple[WeightTable, Located] | None, analyser: Analyser, root_label: str
) -> list[Fault]:
    """The weight table's labels that the parser never emits. If that is all of a kind, an error."""
    parser = analyser.parser
    if not (weights and parser and analyser.folder and has_trees(parser)):
        return []
    emitted = pipeline_labels(analyser.folder)
    faults = misfits(*weights, emitted, parser, root_label)
    return [] if weights[0].for_any_parser else faults


def misfits(
    table: WeightTable, root: Located, emitted: Labels, parser: str, root_label: str
) -> list[Fault]:
    stated: dict[str, dict[str, int]] = {kind: {} for kind in _NAMES}
    for keys, section in sections(table):
        if isinstance(section, WordTest):
            for kind, lines in stated.items():
                line = root.nearest((*keys, kind)).place.line
                lines |= dict.fromkeys(getattr(section, kind), line)
    for name, relation in table.relations.items():
        line = root.nearest(("relations", name, "labels")).place.line
        stated["relation"] |= dict.fromkeys(relation.labels, line)

    def can_fit(test: WordTest) -> bool:
        wanted = ((getattr(test, kind), getattr(emitted, kind)) for kind in _NAMES)
        return all(not labels or not known.isdisjoint(labels) for labels, known in wanted)

    faults = [
        Fault(
            Place(root.place.file, lines[unknown[0]]),
            f"{parser} never emits these {_NAMES[kind]}: {', '.join(unknown)}",
        )
        for kind, lines in stated.items()
        if (unknown := [label for label in lines if label not in getattr(emitted, kind)])
    ]
    # Every tag set has a root, so that label alone shows nothing.
    relations = {label for label in stated["relation"] if label.upper() != root_label.upper()}
    no_relation = relations and emitted.relation.isdisjoint(relations)
    if no_relation or not any(can_fit(t) for each in table.categories.values() for t in each.words):
        message = f"this table covers none of {parser}'s {'relations' if no_relation else 'tags'}"
        hint = "it was written for another tag set; use the table of this language"
        raise FileError(Fault(Place(root.place.file), message, hint), *faults)
    return faults
