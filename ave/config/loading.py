"""Loading the three kinds of YAML file."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from typing import TypeVar, get_args

from ave.analysis.locate import has_trees, is_pipeline_name
from ave.analysis.regexes import expand_terms
from ave.config.bundled import BUNDLE, bundled_names, require_file, shown
from ave.config.document import Key, Located, read_document
from ave.config.inheritance import files_including, merged_document
from ave.config.migration.networks import Named, migrate_network, named_networks
from ave.config.regex_checks import RegexChecker, regexes_of, sections
from ave.config.reporter import Reporter
from ave.config.rule_checks import check_rules
from ave.config.schema import Rules
from ave.config.terms import on_one_line
from ave.config.unsaved import confined, is_file
from ave.config.validation import check_size, validated
from ave.decision.model import Model, NetworkName
from ave.errors import Fault, FileError, Place, did_you_mean
from ave.neural.settings import is_hub_name
from ave.settings import Limits, Settings
from ave.syntactic.settings import WeightTable

_Schema = TypeVar("_Schema", bound=Settings)
WEIGHTS_KEY = ("syntactic", "weights")
ADAPTER_KEY = ("neural", "entailment", "adapter")
_EXAMPLES = ("examples", "counter_examples")
# These name a folder, unless there is none and the name is one that can be fetched.
_FETCHABLE: dict[tuple[str, ...], Callable[[str], bool]] = {
    ("parser",): is_pipeline_name,
    ("neural", "reader", "model"): is_hub_name,
    ("neural", "entailment", "model"): is_hub_name,
}
_ALWAYS_NEEDED = [WEIGHTS_KEY, ("words", "thesaurus"), *_FETCHABLE]
# A run may do without these: `ave train` is how a model comes to exist.
_NEEDED_AT_TIMES = [
    ("corpus",),
    ADAPTER_KEY,
    ("methods", "combined", "without_parser"),
    *(("methods", name, "model") for name in get_args(NetworkName)),
]


@dataclass(frozen=True)
class RuleFile:
    name: str
    """As the user gave it."""
    settings: Rules
    """With absolute paths, and with terms expanded everywhere but in patterns."""
    root: Located
    chain: list[Path]
    """The file and those that it extends, each followed by its parts."""
    notes: Sequence[str] = ()
    """What `ave check` says of entries that are overruled, or of an older format."""
    warnings: Sequence[str] = ()
    """What every run says."""
    networks: Sequence[Named] = ()
    """Those for the combined method that it names or inherits, its own first."""

    def layer(self, *keys: Key) -> int:
        """0 for a value of the file itself or its parts, 1 for the file it extends, and so on."""
        return self.root.nearest(keys).layer

    def place(self, *keys: Key) -> Place:
        return self.root.nearest(keys).place

    def line_of(self, *keys: Key) -> Place:
        """Where an entry starts: for one in a map, at its key."""
        node = self.root.nearest(keys)
        if _EXAMPLES[0] in node.entries:
            # A file that only gives a rule its examples is not where the rule is.
            acting = [each for key, each in node.entries.items() if key not in (*_EXAMPLES, "id")]
            if acting and all(each.path != node.path for each in acting):
                node = min(acting, key=lambda each: (each.layer, each.place.line))
        place = node.key_place or node.place
        return Place(place.file, place.line)

    def pattern_place(self, pattern_id: str) -> Place:
        ids = [pattern.id for pattern in self.settings.patterns]
        return self.line_of("patterns", ids.index(pattern_id))

    def check_place(self, check_id: str) -> Place:
        return self.line_of("checks", [check.id for check in self.settings.checks].index(check_id))

    def named_file(self, *keys: str) -> Path | None:
        """The file that a key names, which must exist."""
        if fault := _missing(self.root, keys):
            raise FileError(fault)
        node = self.root.get(*keys)
        return Path(node.value) if node and isinstance(node.value, str) else None


def load_rules(
    name: str | Path,
    *,
    every_file: bool = False,
    files: list[Path] | None = None,
    also_check: Callable[[RuleFile, Reporter], None] | None = None,
    judged: bool = True,
) -> RuleFile:
    """`files` collects the paths that are read or named, even if the loading then fails."""
    faults: list[Fault] = []
    chain: list[Path] = []
    try:
        root, layers, notes, warnings = merged_document(
            require_file(name, "rules"), faults, chain, judged=judged
        )
    finally:
        if files is not None:
            files += chain
    if not root.get("language") and (wholes := files_including(chain[0])):
        hint = f"give the file that includes it: {' or '.join(map(shown, wholes))}"
        raise FileError(Fault(Place(shown(chain[0])), "this is a part of a rule file", hint))
    for keys in _ALWAYS_NEEDED + _NEEDED_AT_TIMES:
        _make_absolute(root, keys)
        if (every_file or keys in _ALWAYS_NEEDED) and (fault := _missing(root, keys)):
            faults.append(fault)
        node = root.get(*keys)
        if files is not None and node and isinstance(node.value, str):
            files.append(Path(node.value))
    parser = str(node.value or "") if (node := root.get("parser")) else ""
    is_parsed = "\0" not in parser and has_trees(parser)
    _choose_network(root, is_parsed)
    networks = [each for layer in layers for each in named_networks(layer, has_trees=is_parsed)]
    for each in (each.path for each in networks if each.is_for_statements):
        if not is_file(confined(each, root.place)):
            faults.append(
                Fault(root.place, f"there is no file {each}", "paths start from the file")
            )
        if files is not None:
            files.append(each)
    _drop_pins_of_other_models(root)
    settings = validated(Rules, root, faults)
    check_rules(settings, Reporter(root, faults))
    if also_check:
        also_check(RuleFile(str(name), settings, root, chain), Reporter(root, faults))
    if every_file:
        faults += _faults_of_named_files(settings)
    if faults:
        raise FileError(*faults)
    for section_keys, section in sections(settings):
        for inner, source in regexes_of(section):
            expanded = expand_terms(on_one_line(source), settings.terms)
            root.nearest((*section_keys, *inner)).value = expanded
    for place, pattern in enumerate(settings.patterns):
        root.nearest(("patterns", place, "match")).value = on_one_line(pattern.match)
    settings = Rules.model_validate(root.plain())
    return RuleFile(str(name), settings, root, chain, notes, warnings, networks)


def load_weights(path: Path, limits: Limits) -> tuple[WeightTable, Located]:
    table, root, faults = _load(WeightTable, path, limits)
    report = Reporter(root, faults)
    RegexChecker({}, (), report).check_sections(table)
    owners: dict[str, str] = {}
    for name, relation in table.relations.items():
        for place, label in enumerate(relation.labels):
            if owners.setdefault(label, name) != name:
                message = f'"{label}" is already under "{owners[label]}"'
                report.fault(("relations", name, "labels", place), message, "keep one")
    if faults:
        raise FileError(*faults)
    return table, root


def load_model(path: Path, limits: Limits) -> Model:
    model, root, faults = _load(Model, path, limits)
    if model.node_count not in (None, len(model.nodes)):
        message = f"the network should have {model.node_count} nodes, and has {len(model.nodes)}"
        hint = "it may have been cut short; if you changed its nodes, change this number too"
        Reporter(root, faults).fault(("node_count",), message, hint)
    if not faults:
        for name, problem in model.problems():
            hint = "undo the edit, or run `ave train` again"
            Reporter(root, faults).fault(("nodes", name), f'the node "{name}" {problem}', hint)
    if faults:
        raise FileError(*faults)
    return model


def kind_of(root: Located) -> type[Settings]:
    """Which of the three kinds a document is meant to be."""
    keys = set(root.value) if isinstance(root.value, dict) else set()
    kinds: list[type[Settings]] = [Rules, WeightTable, Model]
    return max(kinds, key=lambda kind: len(keys.intersection(kind.model_fields)))


def _load(
    schema: type[_Schema], path: Path, limits: Limits
) -> tuple[_Schema, Located, list[Fault]]:
    faults: list[Fault] = []
    root = read_document(path, faults)
    check_size(root, limits)
    if (kind := kind_of(root)) not in (schema, Rules):
        names = {WeightTable: "a weight table", Model: "a trained model"}
        raise FileError(
            Fault(Place(root.place.file), f"this is {names[kind]}, not {names[schema]}")
        )
    root = root.copied()
    if schema is Model:
        migrate_network(root)
    return validated(schema, root, faults), root, faults


def _faults_of_named_files(rules: Rules) -> Iterator[Fault]:
    models = [network.model for network in rules.methods.networks().values()]
    for load, name in [(load_weights, rules.syntactic.weights), *((load_model, m) for m in models)]:
        try:
            if name and Path(name).is_file():
                load(Path(name), rules.limits)
        except FileError as error:
            yield from error.faults


def _choose_network(root: Located, is_parsed: bool) -> None:
    combined = root.nearest(("methods", "combined")).entries
    plain, usual = combined.get("without_parser"), combined.get("model")
    if plain and plain.value and not (is_parsed or (usual and usual.layer < plain.layer)):
        combined["model"] = replace(plain)


def _drop_pins_of_other_models(root: Located) -> None:
    for role, key in product(("reader", "entailment"), ("revision", "adapter")):
        model, pin = root.get("neural", role, "model"), root.get("neural", role, key)
        if model and pin and model.layer < pin.layer:
            del root.nearest(("neural", role)).entries[key]


def _make_absolute(root: Located, keys: tuple[str, ...]) -> None:
    node = root.get(*keys)
    if node and node.value and isinstance(node.value, str) and "\0" not in node.value:
        path = node.path.parent / Path(node.value.replace("\\", "/")).expanduser()
        if keys == WEIGHTS_KEY and node.value in bundled_names("weights") and not is_file(path):
            path = BUNDLE / "weights" / f"{node.value}.yaml"
        if keys not in _FETCHABLE or path.is_dir() or not _FETCHABLE[keys](node.value):
            node.value = str(confined(path.resolve(), node.place))


def _missing(root: Located, keys: tuple[str, ...]) -> Fault | None:
    node = root.get(*keys)
    if not (node and node.value and isinstance(node.value, str)):
        return None
    path, is_folder = Path(node.value), keys in _FETCHABLE
    if (path.is_dir() or _FETCHABLE[keys](node.value)) if is_folder else is_file(path):
        return None
    neighbours = [other.name for other in path.parent.glob(f"*{path.suffix}")]
    hint = did_you_mean(path.name, neighbours) if neighbours else "paths start from this file"
    return Fault(node.place, f"there is no {'folder' if is_folder else 'file'} {path}", hint)
