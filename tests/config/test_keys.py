"""Every key has an effect.

key_edits/core.yaml is grouped by where the effect shows. Any other file there holds one or more
YAML documents of this shape, in which all but `edits` may be left out:

    base: {extends: en}            # the rule file that is edited
    pairs: [[Who won?, Al, Al won.]]
    files: {other.yaml: its text}
    command: [validate, --all-features, --format, jsonl, --rules]     # the rule file comes last
    edits:
      section.key: a new value     # each alone must change what the command prints
      section.items[].key: a value # [] is the first item of a list in `base`
    elsewhere: {section.key: test_that_shows_its_effect}
"""

import re
from fnmatch import fnmatchcase
from functools import reduce
from pathlib import Path

import pytest
import yaml
from support import CURIE, EXAMPLES, ROOT, ave, corpus, write

TESTS = Path(__file__).parent
FILES = {
    path.stem: list(yaml.safe_load_all(path.read_text(encoding="utf-8")))
    for path in sorted((TESTS / "key_edits").glob("*.yaml"))
}
[EDITS] = FILES.pop("core")
SECTIONS = {f"{name}-{n}": each for name, file in FILES.items() for n, each in enumerate(file, 1)}
TABLE = (ROOT / "weights" / "en.yaml").read_text(encoding="utf-8")
PAIRS = [
    (*CURIE, "YES"),
    (CURIE[0], "Paris", CURIE[2], "NO"),
    (CURIE[0], "1066", CURIE[2]),
    (CURIE[0], "Berlin", CURIE[2]),
    (CURIE[0], "NIL", CURIE[2]),
    ("When did Smith & Sons fail?", "Paris", "Paris never saw a failure. " * 5),
    ("Where was Marie Curie born?", "Warsaw", "She was born in Warsaw, the birthplace of Curie."),
    ("Who bought four old cars in 1990?", "Anna", "Anna purchased 4 small cats in 1991."),
    ("Who gave up the EU organisation?", "Anna", "Anna gave the European Union organization."),
    ("Which goods did Nekrasov sell?", "hats and tea", "Nekrassov not only sold hats and tea."),
    ("Which tool made the connection?", "a hammer", "A hammer connected it."),
    ("Who sold the house?", "Anna", "Anna did not sell the farmhouse."),
    ("Who left the schoolhouse?", "Anna", "Anna left the schoolyard."),
    ("Who has won?", "Anna", "Anna won."),
    ("Who has won?", "Anna", "At long last Anna won."),
    ("How come?", "rain", "It came by rain."),
]
LEXICAL = {"lexical": {"measures": {"rouge_l": {"over": ["tokens", "lemmas", "content"]}}}}
LEXICAL["lexical"]["measures"]["rouge_n"] = {"over": ["tokens", "relevant"], "report": "precision"}
BASES = {
    "verdicts": {"semantic": {"matching": {"shared_part": 0.5}}},
    "lexical verdicts": {"method": "lexical"},
    "syntactic verdicts": {"method": "syntactic"},
    "untrained verdicts": {"methods": {"combined": {"model": None}}},
}
PATTERN = """language: en
semantic: {kinds: {person: {name: a person}, date: {name: a date}}}
filters:
  f: {rules: [{match: zz}], then: g}
  g: {rules: [{match: s, to: z, when: never}, {match: g, to: g}]}
patterns:
  - id: mine
    match: 'Who (sang)'
    say: '{answer} {1}'
    expects: person
    enabled: true
    counter_examples: [Who lost]
    examples: [{question: 'Who sang?', answer: Al, hypothesis: Al sang., expects: person}]
  - {id: other, match: other, say: '{answer}'}
prepare: {question: f}
"""
unedited = {}


def inside(section, name):
    return section[name[:-2]][0] if name.endswith("[]") else section.setdefault(name, {})


def edited(base, key=None, value=None):
    settings = yaml.safe_load(yaml.safe_dump(base))
    if key:
        *path, last = key.split(".")
        reduce(inside, path, settings)[last] = value
    return write("r.yaml", yaml.safe_dump(settings, sort_keys=False))


def before(group, observe):
    if group not in unedited:
        unedited[group] = observe()
    return unedited[group]


@pytest.mark.parametrize(
    ("group", "key"), [(group, key) for group in BASES for key in EDITS[group]]
)
def test_the_key_changes_the_verdicts(group, key):
    corpus(*PAIRS)
    write("other.csv", "question,answer,text\nWho?,Al,Al")
    write("other.yaml", TABLE.replace("0.75", "0.2"))
    # The proof has edits of its own, and would double the time of each of these.
    base = {"extends": "en", "corpus": "corpus.jsonl", "proof": {"enabled": False}, **BASES[group]}
    if key == "language":
        base |= {"parser": None, "methods": {"combined": {"model": None}}}
        corpus(("Qui a vu l'homme?", "Anne", "Anne a vu un homme."))

    def observe(*edit):
        return ave(
            "validate", "--rules", edited(base, *edit), "--all-features", "--format", "jsonl"
        )

    old, new = before((group, key == "language"), observe), observe(key, EDITS[group][key])
    assert old.status == 0
    if new.status:  # Only a refusal that the key itself causes is an effect.
        assert key in new.err or key.rpartition(".")[0] in new.err or "version" in new.err
        assert key.startswith(("limits", "input.labels", "version")), new.err
    assert new.out != old.out


@pytest.mark.parametrize(
    ("name", "key"),
    [(name, key) for name in SECTIONS for key in SECTIONS[name].get("edits", ())],
)
def test_the_key_of_a_section_changes_the_output(name, key):
    section = SECTIONS[name]
    corpus(*section.get("pairs", PAIRS))
    for file, content in section.get("files", {}).items():
        write(file, content)
    base = {"corpus": "corpus.jsonl", **section.get("base", {"extends": "en"})}
    command = section.get("command", ["validate", "--all-features", "--format", "jsonl", "--rules"])
    old = before(name, lambda: ave(*command, edited(base)))
    new = ave(*command, edited(base, key, section["edits"][key]))
    assert (old.status in (0, 1), new.status in (0, 1)) == (True, True), old.err + new.err
    assert new.out != old.out


@pytest.mark.parametrize("key", EDITS["model"])
def test_the_key_changes_the_trained_network(key):
    classifier = {"tables": "discriminative", "discretisation": "quantiles", "select": True}
    base = {"language": "en", "parser": "en_core_web_sm", **LEXICAL}
    base["classifier"] = classifier | {"regularisation": 3, "select": key != "classifier.structure"}
    second = corpus(*PAIRS[:2])

    def observe(*edit):
        ran = ave("train", EXAMPLES, second, "--rules", edited(base, *edit), "-o", "m.yaml")
        assert ran.status == 0, ran.err
        model = yaml.safe_load(Path("m.yaml").read_text())
        return model["nodes"], model["threshold"]

    if key == "classifier.structure":
        base["classifier"]["tables"] = "counted"
    assert observe(key, EDITS["model"][key]) != before(str(base), observe)


@pytest.mark.parametrize("key", EDITS["examples"])
def test_the_key_changes_what_the_examples_give(key):
    old = before("examples", lambda: ave("test", write("r.yaml", PATTERN)))
    new = ave("test", write("r.yaml", PATTERN.replace(*EDITS["examples"][key])))
    assert (old.status, new.status in (0, 1), new.out != old.out) == (0, True, True), new.err


@pytest.mark.parametrize("key", EDITS["weight table"])
def test_the_key_changes_the_similarity(key):
    def observe(table):
        flags = "--method", "syntactic", "--weights", write("w.yaml", table), "--format", "run"
        return ave("validate", "--rules", "paper", *flags)

    new = observe(TABLE.replace(*EDITS["weight table"][key]))
    assert new.status == (2 if key == "version" else 0)
    assert new.out != before("table", lambda: observe(TABLE)).out


def test_the_limit_on_entities_can_be_set():
    pair = "<q><q_str>Who?</q_str><a><a_str>&a;</a_str><t_str>t</t_str></a></q>"
    path = write("c.xml", f'<!DOCTYPE x [<!ENTITY a "Anna">]>{pair}')
    rules = write("r.yaml", "extends: paper\nlimits: {xml_entity_characters: 2}")
    assert [ave("rewrite", path, "--rules", each).status for each in ("paper", rules)] == [0, 2]


def test_no_key_is_left_out_above():
    reference = ave("schema", "--markdown").out
    sections = dict(part.split("\n", 1) for part in reference.split("\n## ")[1:])
    keys = [
        prefix + key
        for title, prefix in {
            "Rule files": "",
            "Weight tables": "",
            "Word classes": "classes.*.",
            "Conditions": "checks.when.",
        }.items()
        for key, kind in re.findall(r"^\| `(.+?)` \| (.+?) \|", sections[title], re.MULTILINE)
        if not kind.endswith("keys")
    ]
    elsewhere = [each.get("elsewhere", {}) for each in (EDITS, *SECTIONS.values())]
    groups = [*EDITS.values(), *elsewhere, *(each.get("edits", {}) for each in SECTIONS.values())]
    covered = [key.replace("[]", "") for group in groups for key in group]
    missing = [
        key
        for key in keys
        if not any(
            fnmatchcase(each, key.replace("[]", "") + end) for each in covered for end in ("", ".*")
        )
    ]
    assert (len(keys) > 150, missing) == (True, [])
    sources = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("tests/**/*.py"))
    assert all(f"def {name}(" in sources for each in elsewhere for name in each.values())
