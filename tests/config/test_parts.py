"""`include`, and terms that are lists of words or run over several lines."""

import pytest
from support import ave, write

from ave.config.loading import load_rules
from ave.errors import FileError

WHO = "{id: who, match: 'who (?<rest>.+)', say: '{answer} {rest}'}"
WHAT = "{id: what, match: 'what (?<rest>.+)', say: '{answer} {rest}'}"


def faults_of(name):
    with pytest.raises(FileError) as raised:
        load_rules(name)
    return str(raised.value)


def hypothesis(rules, question):
    flags = ("--question", question, "--answer", "Ann", "--format", "jsonl")
    [row] = ave("rewrite", "--rules", rules, *flags).rows
    return row["rule"], row["hypothesis"]


def test_parts_join_in_order_and_the_entry_file_overrules_them():
    write("r/a/one.yaml", f"patterns: [{WHO}]\nseed: 3\nterms: {{x: a}}\n")
    write("r/a/two.yaml", f"include: ../three.yaml\npatterns: [{WHAT}]\nterms: {{y: b}}\n")
    write("r/three.yaml", "terms: {y: c, z: d}\n")
    entry = "language: en\ninclude: [a/one.yaml, a/two.yaml]\nseed: 4\n"
    write("r/main.yaml", entry + "patterns: [{id: what, enabled: false}]\n")
    files = []
    rules = load_rules("r/main.yaml", files=files).settings
    assert [(each.id, each.enabled) for each in rules.patterns] == [("who", True), ("what", False)]
    assert (rules.seed, rules.terms) == (4, {"x": "a", "y": "b", "z": "d"})
    assert [path.name for path in files] == ["main.yaml", "one.yaml", "two.yaml", "three.yaml"]


def test_a_new_governor_is_tried_before_the_inherited_ones_that_fit_anything():
    edit = "extends: ud\npolarity: {governors: {mine: {path: '>xcomp', asserted: denied}}}"
    assert next(iter(load_rules(write("r.yaml", edit)).settings.polarity.governors)) == "mine"


def test_a_value_knows_how_far_up_the_chain_it_was_set():
    write("part.yaml", f"patterns: [{WHO}]\n")
    write("base.yaml", "language: en\ninclude: part.yaml\n")
    write("own.yaml", f"patterns: [{WHAT}]\n")
    rule_file = load_rules(write("mine.yaml", "extends: base.yaml\ninclude: own.yaml\n"))
    keys = [("patterns", 0), ("patterns", 1), ("punctuation", "full_stop")]
    assert [rule_file.layer(*each) for each in keys] == [0, 1, 2]


@pytest.mark.parametrize(
    ("second", "words"),
    [
        ("\nterms: {x: b}", "two.yaml:2:9: terms.x is also set in one.yaml, on line 1"),
        (f"patterns: [{WHO.replace('who (', 'whom (')}]", "patterns.who.match is also set in"),
        ("\n\nsead: 1", 'two.yaml:3:1: unknown key "sead"'),
        ("include: main.yaml", "a cycle of include: main.yaml → two.yaml → main.yaml"),
        ("include: on.yaml", "two.yaml:1:10: there is no part on.yaml to include"),
        ("include: [{a: b}]", "include has a wrong value"),
        ("extends: en", "a part cannot extend a file"),
        ("terms:\n  y: |\n    a|  # first\n    @b\n", "two.yaml:4:5: the term @y uses @b"),
        ("terms: {y: [a, [b]]}", "it must be a list of words"),
    ],
)
def test_a_fault_in_a_part_is_given_with_its_file_and_line(second, words):
    write("one.yaml", f"terms: {{x: a}}\npatterns: [{WHO}]\n")
    write("two.yaml", second)
    assert words in faults_of(write("main.yaml", "language: en\ninclude: [one.yaml, two.yaml]"))


def test_a_part_given_as_rules_names_the_file_that_includes_it():
    write("r/main.yaml", "language: en\ninclude: a/one.yaml")
    assert "give the file that includes it: r/main.yaml" in faults_of(
        write("r/a/one.yaml", "seed: 1")
    )


def test_a_part_is_checked_with_the_file_that_includes_it():
    write("r/main.yaml", "extends: paper\ninclude: [a/one.yaml]\nterms: {x: a}")
    assert ave("check", write("r/a/one.yaml", "terms: {y: '@x'}")).status == 0
    assert "r/a/one.yaml:1" in ave("check", write("r/a/one.yaml", "terms: {y: '@z'}")).err


def test_a_list_of_words_matches_them_whole_and_as_written():
    pattern = "{id: p, match: '@opener ?(?<rest>.+)', say: '{answer} {rest}'}"
    write("r.yaml", f"language: en\nterms: {{opener: [who, who else, 'a.b']}}\npatterns: {pattern}")
    assert hypothesis("r.yaml", "Who else came?") == ("p", "Ann came.")
    assert hypothesis("r.yaml", "A.b came?") == ("p", "Ann came.")
    assert hypothesis("r.yaml", "Axb came?")[0] is None
    assert hypothesis("r.yaml", "Whoever came?")[0] is None


def test_a_regex_over_several_lines_keeps_its_inner_spaces_and_loses_its_comments():
    write(
        "r.yaml",
        """\
language: en
terms:
  opener: |
    who else    # not @nothing
    |who
patterns:
  - id: p
    say: '{answer} {rest}'
    match: |
      # The opening
      @opener[ ]
      (?<rest>.+)   # the rest (of it
""",
    )
    assert hypothesis("r.yaml", "Who else came?") == ("p", "Ann came.")


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        ("seed: 4", "part.yaml:1: seed is overruled by r.yaml:3"),
        (f"patterns: [{WHO.replace('id: who', 'id: b')}, {WHO}]", 'pattern "who" is never reached'),
        ("filters: {f: {rules: [{match: ^, to: a}, {match: b}]}}", "this rule is never reached"),
        ("filters: {f: {table: {Go: went, go: gone}}}", '"Go" is overruled by "go"'),
        ("filters: {f: {choose: {did: lower}}}", "choose has no effect"),
        ("lexicon: {saw: {when: {pos: VERB}}}", "is given no correction"),
        ("classes: {c: {pos: Noun}}", 'no parser gives the part of speech "Noun"'),
        ("classes: {c: {morphology: Plur}}", 'no word has "Plur"'),
        ("classes: {c: {word: in spite of}}", "is not one word"),
    ],
)
def test_an_edit_that_can_have_no_effect_gets_a_note(edit, words):
    write("part.yaml", "seed: 3")
    ran = ave("check", write("r.yaml", f"extends: paper\ninclude: part.yaml\n{edit}"))
    assert (ran.status, words in ran.err) == (0, True), ran.err


@pytest.mark.parametrize("link", ["extends", "include"])
@pytest.mark.parametrize(
    ("test", "is_noted"), [("{tag: NN}", True), ("[{tag: NN}]", False), ("{pos: ADJ}", False)]
)
def test_a_word_test_that_an_inherited_one_narrows_gets_a_note(link, test, is_noted):
    extends = "extends: paper\n"
    write("base.yaml", extends * (link == "extends") + "classes: {c: {pos: VERB}}")
    own = extends * (link == "include") + f"{link}: base.yaml\nclasses: {{c: {test}}}"
    ran = ave("check", write("r.yaml", own))
    assert (ran.status, "classes.c also keeps the pos of base.yaml" in ran.err) == (0, is_noted)
