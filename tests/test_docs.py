"""The manual's commands, run as printed."""

import re
import shlex
from pathlib import Path

import pytest
from support import ROOT, ave, corpus, write

from ave.engine.assembly import Engine

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page):
    return re.findall(r"^```(\w+)\n(.*?)^```$", page.read_text(encoding="utf-8"), re.M | re.S)


def run_as_printed(command, printed):
    program, *arguments = shlex.split(command)
    ran = ave(*arguments)
    assert (program, ran.status) == ("ave", int("[-" in printed and arguments[0] == "test")), (
        ran.err
    )
    output = "\n".join(line.rstrip() for line in (ran.out + ran.err).splitlines())
    pieces = [re.escape(piece.strip("\n")) for piece in printed.split("…")]
    assert re.search(".*".join(pieces), output, re.S), output


@pytest.mark.parametrize("name", ["README.md", "docs/tutorial.md", "docs/adding-a-language.md"])
def test_the_steps_of_the_page_give_what_it_shows(name):
    commands = 0
    for kind, body in blocks(ROOT / name):
        first, _, rest = body.partition("\n")
        if kind == "console":
            for step in re.split(r"^\$ ", body, flags=re.M)[1:]:
                run_as_printed(*step.split("\n", 1))
                commands += 1
        elif kind == "diff":
            path = Path(first.removeprefix("# "))
            old, new = (
                "\n".join(line[1:] for line in rest.splitlines() if line[0] != other)
                for other in "+-"
            )
            assert old in path.read_text(encoding="utf-8")
            write(path, path.read_text(encoding="utf-8").replace(old, new))
        else:
            write(first.removeprefix("# "), rest if kind == "json" else body)
    assert commands >= 2


def table_of_commands():
    listed = re.findall(r"`ave (.+)` \|", (ROOT / "docs/commands.md").read_text(encoding="utf-8"))
    # The servers never end, and some commands need a file or a column of another system's.
    return [each for each in listed if not re.search("FILE|COLUMN|workbench|serve", each)]


@pytest.mark.parametrize("command", table_of_commands())
def test_each_listed_command_runs(command):
    write("mine.yaml", "extends: paper")
    labels = ("Al", "YES"), ("Bo", "NO")
    rows = [(f"Who won {n}?", a, f"Al won {n}.", gold) for n in range(6) for a, gold in labels]
    stated = {"CORPUS": corpus(*rows), "Q": "When did Al win?", "A": "May", "T": "Al won in May."}
    ran = ave(*(stated.get(each, each) for each in command.split()))
    assert (ran.status, bool(ran.out + ran.err)) == (0, True), ran.err


EDITS = [
    body
    for name in ("rule-language", "checks", "proofs", "replies")
    for _, body in blocks(ROOT / "docs" / f"{name}.md")
]


@pytest.mark.parametrize("body", EDITS)
def test_each_example_of_the_rule_language_is_a_sound_edit(body):
    ran = ave("check", write("r.yaml", f"extends: en\n{body}"))
    assert ran.status == 0, ran.err


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_yaml_example_of_the_manual_loads(page):
    """Those that are files of their own, or that no test above runs."""
    for kind, body in blocks(page):
        if kind == "yaml" and body not in EDITS and not body.startswith("# "):
            whole = body if "extends:" in body else f"extends: en\n{body}"
            assert Engine.load(write("r.yaml", whole)).rules.language


def test_with_all_those_edits_every_example_passes():
    rules = "en"
    for number, body in enumerate(EDITS):
        rules = write(f"r{number}.yaml", f"extends: {rules}\n{body}")
    ran = ave("test", rules)
    assert ran.status == 0, ran.out + ran.err


def test_the_python_examples_run():
    examples = [body for page in PAGES for kind, body in blocks(page) if kind == "python"]
    assert examples
    for example in examples:
        exec(example, names := {})
        for name in (each for each in names if each.startswith("test_")):
            names[name]()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    prose = re.sub(r"`[^`\n]+`", "code", page.read_text(encoding="utf-8"))
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_headings(page):
    def anchors(path):
        headings = re.findall(r"^#+ (.+)", path.read_text(encoding="utf-8"), re.M)
        return [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]

    links = re.findall(r"\]\(([\w/-]+\.md)?#([^)]+)\)", page.read_text(encoding="utf-8"))
    lost = [
        (name, anchor)
        for name, anchor in links
        if anchor not in anchors(page.parent / name if name else page)
    ]
    assert lost == []


def test_ci_runs_the_test_command_of_the_readme():
    command = 'pip install -e ".[test]" && pytest'
    assert all(command in path.read_text(encoding="utf-8") for path in (PAGES[0], ROOT / ".ci/run"))
