"""Every key has the effect that the reference gives it.

A file in key_edits/ holds one or more groups of edits, each a YAML document of this shape:

    base: {language: en}           # the file that is edited
    pairs: {won: [Who won?, Al, Al won.]}
    files: {other.yaml: its text}
    edits:                         # a key: its new value, a pair, and what must change for it
      section.key: [a new value, won, {label: REJECTED, place.coverage: falls}]
      section.items[].key: [a value, {score: rises}]   # the first item of a list; the first pair
    elsewhere: {section.key: test_that_shows_its_effect}

What changes is a feature, `fired`, or a field of the verdict, such as `claims.0.claim`. It `rises`,
`falls`, `moves`, `appears` or `goes`, or it takes a value that it did not have. A text need only
come to hold that value, or with `{lacks: words}` cease to.

The pairs are judged in one workspace. A group with a `command` runs that instead, with the edited
file last and the pairs in corpus.jsonl. What changes is then its `status`, what it `prints`, or a
field of the JSON or the network.yaml that it writes.
"""

import copy
import json
import re
from fnmatch import fnmatchcase
from functools import reduce
from pathlib import Path

import pytest
import yaml
from support import EXAMPLES, ROOT, ave, corpus, write

from ave.config.migration.tables import table
from ave.corpus.records import Pair
from ave.engine.assembly import Engine
from ave.engine.judge import Judge
from ave.engine.options import Options
from ave.engine.results import Result, label_of
from ave.engine.workspace import Workspace
from ave.reports.verdicts import record

GROUPS = {
    f"{path.stem}-{number}": group
    for path in sorted((Path(__file__).parent / "key_edits").glob("*.yaml"))
    for number, group in enumerate(yaml.load_all(path.read_bytes(), yaml.CSafeLoader), 1)
}
EDITS = [(name, key) for name, group in GROUPS.items() for key in group.get("edits", ())]
ABSENT = "(absent)"
CHANGES = {
    "rises": lambda old, new: ABSENT not in (old, new) and new > old,
    "falls": lambda old, new: ABSENT not in (old, new) and new < old,
    "moves": lambda old, new: ABSENT not in (old, new) and new != old,
    "appears": lambda old, new: old == ABSENT != new,
    "goes": lambda old, new: old != ABSENT == new,
}


class Bench:
    """A group's folder and workspace, and what its base gives."""

    def __init__(self, group, folder):
        self.group, self.folder, self.workspace = group, folder, Workspace()
        self.pairs = group.get("pairs", {"": None})
        for name, content in group.get("files", {}).items():
            write(folder / name, content)
        corpus(*filter(None, self.pairs.values()), name=folder / "corpus.jsonl")
        self.unedited = self.observe(group["base"], list(self.pairs), keep=True)

    def observe(self, settings, names, keep=False):
        """For each of these pairs, its fields."""
        path = write(self.folder / "edited.yaml", json.dumps(settings, ensure_ascii=False))
        if command := self.group.get("command"):
            return dict.fromkeys(names, self._printed(command, path))
        pairs = [Pair(*self.pairs[name]) for name in names]
        judge = Judge(Engine.load(path, Options(all_features=True)))
        judged = self.workspace.judge(judge, pairs, keep=keep)
        return {
            name: flat(record(Result(pair, label_of(outcome, False), outcome)))
            | {"fired": list(outcome.fired), **outcome.features}
            for name, pair, outcome in zip(names, pairs, (j.outcome for j in judged), strict=True)
        }

    def _printed(self, command, path):
        with pytest.MonkeyPatch.context() as patch:
            patch.chdir(self.folder)
            ran = ave(*(EXAMPLES if each == "EXAMPLES" else each for each in command), path)
        data = ran.json if "json" in command and not ran.status else {}
        if "-o" in command:
            data = yaml.load((self.folder / "network.yaml").read_bytes(), yaml.CSafeLoader)
        return flat(data) | {"status": ran.status, "prints": ran.out + ran.err}

    def edit(self, key):
        """The edited settings, the pair's name, and what must change."""
        value, *pair, expected = self.group["edits"][key]
        settings = with_key(self.group["base"], key, value)
        return settings, pair[0] if pair else next(iter(self.pairs)), expected


@pytest.fixture(scope="module")
def benches(tmp_path_factory):
    made = {}

    def bench(name):
        if name not in made:
            made[name] = Bench(GROUPS[name], tmp_path_factory.mktemp("keys"))
        return made[name]

    return bench


def flat(value, prefix=""):
    """Every part of some data, by its dotted path."""
    parts = value.items() if isinstance(value, dict) else ()
    found = {}
    for key, part in enumerate(value) if isinstance(value, list | tuple) else parts:
        found |= {f"{prefix}{key}": part, **flat(part, f"{prefix}{key}.")}
    return found


def inside(section, name):
    return section[name[:-2]][0] if name.endswith("[]") else section.setdefault(name, {})


def with_key(base, key, value):
    settings = copy.deepcopy(base)
    *path, last = key.split(".")
    reduce(inside, path, settings)[last] = value
    return settings


def has_changed(old, new, how):
    if isinstance(how, dict):
        return how["lacks"] in old and how["lacks"] not in new
    if isinstance(how, str) and how in CHANGES:
        return CHANGES[how](old, new)
    if isinstance(how, str):
        return how in str(new) and how not in str(old)
    return new == pytest.approx(how, abs=1e-3) != old


def assert_changes(old, new, expected):
    assert expected, "an edit must say what it changes"
    # A refusal has a message, which any expected text could be found in by chance.
    assert old.get("status") != 2, old["prints"]
    assert new.get("status") != 2 or "status" in expected, new["prints"]
    moves = {field: (old.get(field, ABSENT), new.get(field, ABSENT)) for field in old | new}
    unmet = {
        field: (how, moves.get(field))
        for field, how in expected.items()
        if not has_changed(*moves.get(field, (ABSENT, ABSENT)), how)
    }
    assert not unmet, f"these changed: {[field for field, (a, b) in moves.items() if a != b]}"


@pytest.mark.parametrize(("group", "key"), EDITS)
def test_the_key_has_its_effect(benches, group, key):
    bench = benches(group)
    settings, pair, expected = bench.edit(key)
    assert_changes(bench.unedited[pair], bench.observe(settings, [pair])[pair], expected)


@pytest.mark.parametrize(("old", "new"), table("moved").items())
def test_a_key_of_an_older_format_has_the_effect_of_its_new_name(benches, old, new):
    group, key = next((group, key) for group, key in EDITS if f"{key}.".startswith(f"{new}."))
    bench, (section, name) = benches(group), new.split(".")
    settings, pair, expected = bench.edit(key)

    def under_old_name(settings):
        settings = copy.deepcopy(settings)
        value = settings.get(section, {}).pop(name, ABSENT)
        settings = settings if value == ABSENT else with_key(settings, old, value)
        return bench.observe(settings, [pair])[pair]

    assert_changes(under_old_name(bench.group["base"]), under_old_name(settings), expected)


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
    elsewhere = [pair for each in GROUPS.values() for pair in each.get("elsewhere", {}).items()]
    covered = [key.replace("[]", "") for key in (*dict(elsewhere), *(key for _, key in EDITS))]
    missing = [
        key
        for key in keys
        if not any(
            fnmatchcase(each, key.replace("[]", "") + end) for each in covered for end in ("", ".*")
        )
    ]
    assert (len(keys) > 150, missing) == (True, [])
    sources = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("tests/**/*.py"))
    assert [name for _, name in elsewhere if f"def {name}(" not in sources] == []
