"""Editing YAML in place, and saving it as it was laid out."""

import os
import shutil
from pathlib import Path

import pytest
from support import ROOT, write

from ave import AveError
from ave.config.editing import edited
from ave.corpus.records import Pair
from ave.workbench.labels import Labels, label_key
from ave.workbench.project import Project

MU, SAME = ("syntactic", "mu"), ("words", "same")


@pytest.mark.parametrize(
    ("text", "keys", "value", "wanted"),
    [
        ("syntactic: {mu: 1}  # é\n", MU, 2, "syntactic: {mu: 2}  # é\n"),
        ("syntactic: {a: b}\n", MU, 2, "syntactic: {a: b, mu: 2}\n"),
        ("syntactic: {}\n", MU, 2, "syntactic: {mu: 2}\n"),
        ("syntactic:  # none\n", MU, 2, "syntactic: {mu: 2}  # none\n"),
        ("a: b", MU, 2, "a: b\nsyntactic:\n  mu: 2\n"),
        (
            "syntactic:\n    a: >\n      b\n\n# next\nc: d\n",
            MU,
            2,
            "syntactic:\n    a: >\n      b\n\n    mu: 2\n# next\nc: d\n",
        ),
        ("words: {same: [[a, b]]}\n", SAME, [["c", "no"]], "words: {same: [[a, b], [c, 'no']]}\n"),
        (
            "words:\n  same:\n  - [a]  # x\n",
            SAME,
            [["c"]],
            "words:\n  same:\n  - [a]  # x\n  - [c]\n",
        ),
        ("words: {same: {add: [[a]]}}\n", SAME, [["c"]], "words: {same: {add: [[a], [c]]}}\n"),
    ],
)
def test_an_edit_leaves_the_rest_as_it_is(text, keys, value, wanted):
    assert edited(text, keys, value) == wanted


@pytest.mark.parametrize("text", ["a: [", "seed: &one 1\nsyntactic: {mu: *one}\n"])
def test_an_edit_that_would_change_more_is_refused(text):
    with pytest.raises(AveError, match="edit it by hand"):
        edited(text, MU, 2)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le"])
def test_a_save_keeps_the_encoding_and_each_untouched_line_end(encoding):
    path = write("r.yaml", "\ufeffa: é\r\nb: 1\r\nc: 2\nd: 3".encode(encoding)).resolve()
    project = Project(path, [], lambda: None)
    project.edit(path, project.text(path).replace("b: 1", "b: 5"))
    project.save([])
    assert path.read_bytes().decode(encoding) == "\ufeffa: é\r\nb: 5\r\nc: 2\nd: 3"
    assert list(Path().iterdir()) == [Path("r.yaml")]


@pytest.mark.parametrize("name", ["mine.yaml", "part.yaml"])
@pytest.mark.parametrize("begin_saving", [Path.unlink, lambda path: path.write_text("")])
def test_a_file_caught_while_it_is_saved_keeps_its_place_and_is_noticed(name, begin_saving):
    named = [write(each, "# old\n").resolve() for each in ("mine.yaml", "part.yaml")]
    project, file = Project(named[0], named, lambda: None), Path(name).resolve()
    begin_saving(file)
    project.refresh()
    version = project.version
    file.write_text("# new\n")
    project.watch(named)
    project.refresh()
    assert list(project.disk)[:2] == named
    assert (project.text(file), project.version > version) == ("# new\n", True)


def test_an_entry_is_added_only_once():
    once = edited("a: b\n", SAME, [["c", "d"]])
    assert edited(once, SAME, [["c", "d"]]) == once


@pytest.mark.parametrize(("age", "wanted"), [(100, "REJECTED"), (-100, None)])
def test_the_labels_of_format_3_open_unless_the_corpus_was_corrected_since(age, wanted):
    pair = Pair("Who owns the mill?", "Zoë", "Zoë owns the mill.", gold="VALIDATED")
    stored = Path(shutil.copy(ROOT / "tests/stored/3/.ave-labels.txt", "."))
    os.utime(corpus := write("c.csv", ""), (stored.stat().st_mtime - age,) * 2)
    labels = Labels(Project(Path("r.yaml").resolve(), [], lambda: None), corpus, [pair])
    assert labels.own(pair, label_key(pair)) == wanted
    assert (wanted or labels.overruled(pair, label_key(pair))) == "REJECTED"


def test_what_the_workbench_of_format_4_kept_opens_in_another_folder():
    folder = Path(shutil.copytree(ROOT / "tests/stored/4/workbench", "moved")).resolve()
    project = Project(folder / "mine.yaml", [], lambda: None)
    pair = Pair("Who owns the mill?", "Zoë", "Zoë owns the mill.", gold="VALIDATED")
    assert project.text(project.path) == "extends: paper\nseed: 4\n"
    assert [each.text for each in project.versions] == ["extends: en\n"]
    assert Labels(project, folder / "c.csv", [pair]).own(pair, label_key(pair)) == "REJECTED"


def test_a_late_load_does_not_bring_back_the_file_of_an_action_that_was_undone(tmp_path):
    (path := tmp_path.resolve() / "r.yaml").write_text("extends: en\n")
    project = Project(path, [], lambda: None)
    project.made.add(table := project.new_file("table", ".yaml"))
    project.step("a weight", {path: f"syntactic: {{weights: {table.name}}}\n", table: "x: 1\n"})
    assert table in project.disk
    project.undo()
    project.watch([path, table])
    assert table not in project.disk
