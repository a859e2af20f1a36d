import json
import re
from functools import cache

import jsonschema
import pytest
import yaml
from support import ROOT, ave, ave_process, write

from ave.config.loading import load_rules

PATTERN = "patterns:\n  - id: mine\n    match: {}\n    say: {}\n"


class AsEditorsRead(yaml.CSafeLoader):
    """They follow YAML 1.2, in which 1e3 is a number."""


AsEditorsRead.add_implicit_resolver("tag:yaml.org,2002:float", re.compile(r"[\d.]+e-?\d+$"), None)


@cache
def validator_of(source):
    schema = json.loads(source)
    kind = jsonschema.validators.validator_for(schema)
    kind.check_schema(schema)
    return kind(schema)


def faults(content, name="r.yaml"):
    ran = ave("check", write(name, content))
    assert ran.status == 1
    return ran.err


def test_a_fault_shows_its_place_its_line_and_the_likely_fix():
    content = "language: en\n" + PATTERN.format("'Who (?<subject>.+)'", "'{subjet} {answer}'")
    assert faults(content) == (
        'r.yaml:5:11: pattern "mine" uses {subjet}, which its regex does not capture\n'
        "    5 |     say: '{subjet} {answer}'\n"
        "      |           ^ did you mean {subject}?\n"
    )


@pytest.mark.parametrize(
    ("edit", "line", "words"),
    [
        ("sintactic: {mu: 1}", 2, 'did you mean "syntactic"?'),
        ("seed: 1\nseed: 2", 3, "duplicate key"),
        ("syntactic: {mu: much}", 2, "a number"),
        ("syntactic: {mu: -1}", 2, "greater than or equal to 0.5"),
        ("classifier: {structure: niave}", 2, 'did you mean "naive"?'),
        ("syntactic: {weights: lost.yaml}", 2, "there is no file"),
        ("lexical: {measures: {trigrams: {over: [lemma]}}}", 2, 'did you mean "lemmas"?'),
        ("classifier: {assume: {kind.mismach: -1}}", 2, 'did you mean "kind.mismatch"?'),
        ("terms: {a: '@b', b: '@a'}", 2, "use one another"),
        (PATTERN.format("'Who (.+'", "'{answer}'"), 4, "is broken"),
        (PATTERN.format("'Who @bee'", "'{answer}'"), 4, "not under `terms`"),
        (PATTERN.format("'Who <verb>'", "'{answer}'"), 4, "not under `classes`"),
        (PATTERN.format('"Who\\b (.+)"', "'{answer}'"), 4, "single quotes"),
        (PATTERN.format('"Who (\\S+)"', "'{answer}'"), 4, "single quotes"),
        (PATTERN.format("‘Who (.+)’", "'{answer}'"), 4, "curly quotes"),
        (PATTERN.format("'Who (.+)'", "{answer}"), 5, "single quotes"),
        (PATTERN.format("'Who (.+)'", "'{answer|lowr}'"), 5, 'did you mean "lower"?'),
        (PATTERN.format("'Who (.+)'", "'{answer.__class__}'"), 5, "cannot read"),
        ("syntactic:\n\tmu: 1", 3, "tab"),
        ("seed: !!python/object/apply:os.getpid []", 2, "tags"),
        ("version: 5", 2, "a later release"),
    ],
)
def test_each_kind_of_fault_is_named(edit, line, words):
    message = faults(f"extends: paper\n{edit}")
    assert (f"r.yaml:{line}:" in message, words in message) == (True, True), message


def test_all_of_a_files_faults_come_at_once():
    content = "extends: paper\nsead: 1\nties: never\n" + PATTERN.format("'('", "'{answer}'")
    places = [line[:8] for line in faults(content).splitlines() if line.startswith("r.yaml")]
    assert places == ["r.yaml:2", "r.yaml:3", "r.yaml:6"]


def test_a_cycle_of_extends_is_named():
    write("b.yaml", "extends: a.yaml")
    assert "a.yaml → b.yaml → a.yaml" in faults("extends: b.yaml", "a.yaml")


def test_a_faulty_rule_file_ends_a_run_with_status_2():
    ran = ave_process("validate", "--rules", write("r.yaml", "extends: paper\nsead: 1"))
    assert (ran.status, ran.out, "r.yaml:2:1" in ran.err) == (2, "", True)


@pytest.mark.parametrize(
    "command", [("--help",), ("check", "en"), ("test", "paper"), ("rewrite", "--rules", "paper")]
)
def test_quick_commands_load_no_heavy_library(command, monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    imported = {line.split("|")[-1].strip() for line in ave_process(*command).err.splitlines()}
    assert "typer" in imported
    assert imported.isdisjoint({"spacy", "nltk", "pgmpy", "numpy", "networkx", "rouge_score"})


def test_extends_merges_maps_replaces_lists_and_puts_new_patterns_first():
    edit = """extends: paper
lexical: {measures: {rouge_n: {n: [4]}}}
patterns:
  - {id: who, match: 'Who (.+)', say: '{answer} {1}'}
  - {id: new, match: 'When (.+)', say: '{answer} {1}'}
  - {id: where, enabled: false}
"""
    rules = load_rules(write("r.yaml", edit)).settings
    assert (rules.lexical.measures.rouge_n.n, len(rules.lexical.measures.rouge_n.over)) == ((4,), 5)
    enabled = [pattern.id for pattern in rules.patterns if pattern.enabled]
    assert enabled == ["new", "what", "which", "who", "how-many", "how-much"]
    assert rules.patterns[3].match == "Who (.+)"


def test_a_path_is_relative_to_the_file_that_states_it():
    table = write("base/w.yaml", (ROOT / "weights" / "en.yaml").read_bytes())
    write("base/r.yaml", "extends: paper\nsyntactic: {weights: w.yaml}")
    rules = load_rules(write("mine/r.yaml", "extends: ../base/r.yaml"))
    assert rules.settings.syntactic.weights == str(table.resolve())


def test_values_mean_what_a_linguist_means():
    edit = "language: no\nclasses: {c: {word: [no, on, off, 007]}}\nclassifier: {smoothing: 1e-3}\n"
    rules = load_rules(write("r.yaml", edit + "syntactic:\n  mu: 1,5")).settings
    assert (rules.language, rules.classes["c"][0].word) == ("no", ("no", "on", "off", "007"))
    assert (rules.classifier.smoothing, rules.syntactic.mu) == (0.001, 1.5)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_rule_file_saved_on_windows_reads_the_same(encoding):
    content = "extends: paper\r\nterms:\r\n  who: quién\r\n".encode(encoding)
    assert load_rules(write("r.yaml", content)).settings.terms == {"who": "quién"}


def test_an_edited_model_that_no_longer_fits_together_is_refused():
    model = yaml.safe_load((ROOT / "weights" / "en.lexical.yaml").read_text())
    next(iter(model["nodes"].values()))["cuts"].pop()
    assert "needs tables of" in faults(yaml.safe_dump(model, sort_keys=False), "m.yaml")


@pytest.mark.parametrize(
    ("path", "arguments"),
    [
        ("rules/rules.schema.json", ["rules"]),
        ("weights/weights.schema.json", ["weights"]),
        ("docs/keys.md", ["--markdown"]),
    ],
)
def test_generated_files_are_not_stale(path, arguments):
    advice = f"run: ave schema {arguments[0]} > {path}"
    assert (ROOT / path).read_text(encoding="utf-8") == ave("schema", *arguments).out, advice


@pytest.mark.parametrize(
    "path",
    [path for path in ROOT.glob("[rw]*/**/*.yaml") if b"\ntrained_on:" not in path.read_bytes()],
    ids=lambda path: f"{path.parent.name}/{path.name}",
)
def test_shipped_files_meet_the_schema_that_they_point_to(path):
    content = path.read_text(encoding="utf-8")
    schema = json.loads((path.parent / content.split("$schema=")[1].split()[0]).read_bytes())
    validator = validator_of(json.dumps(schema))
    validator.validate(yaml.load(content, AsEditorsRead))
    assert not validator.is_valid({"no such key": 1})


def test_the_schema_holds_a_number_to_its_bounds():
    validator = validator_of(ave("schema").out)
    assert [validator.is_valid({"syntactic": {"mu": mu}}) for mu in (2, 20)] == [True, False]


def test_no_break_spaces_from_a_web_page_count_as_spaces():
    pasted = write("r.yaml", "extends:\xa0paper\nsyntactic:\n\xa0\xa0mu:\xa01.5\n")
    assert load_rules(pasted).settings.syntactic.mu == 1.5
