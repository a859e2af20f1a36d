import sqlite3
import subprocess
from pathlib import Path
from threading import Timer

import pytest
from support import AVE, CURIE, EXAMPLES, ROOT, ave, corpus, verdict, verdicts, write

from ave.analysis.cache import results_path
from ave.cli.setup import Setup
from ave.corpus.records import Pair
from ave.engine.judge import Judge
from ave.engine.workspace import Workspace

MINE = """extends: paper
patterns:
  - id: when
    match: 'When did (?<rest>.+) end'
    say: '{rest} ended in {answer}'
    examples: [{question: 'When did it end?', answer: May, hypothesis: It ended in May.}]
"""


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (MINE.replace("ended in {", "stopped in {"), "It [-ended-] {+stopped+} in May."),
        (MINE + "    counter_examples: When did the war end\n", "must not match"),
        (MINE + "  - {id: all, match: '.+', say: '{answer}'}\n", 'is shadowed: "all"'),
    ],
)
def test_a_failing_example_is_shown_and_gives_status_1(edit, message):
    assert ave("test", write("good.yaml", MINE)).status == 0
    ran = ave("test", write("r.yaml", edit))
    assert (ran.status, message in ran.out) == (1, True), ran.out


def why(question, rules, pattern):
    return ave(
        "rewrite", "--rules", rules, "--question", question, "--answer", "X", "--why", pattern
    )


def test_why_shows_the_tags_and_how_far_a_pattern_got():
    shown = " ".join(why("When was it built?", write("r.yaml", MINE), "when").out.split())
    assert "built build VERB VBN ROOT" in shown
    assert "then it wants did (?<rest>.+) end but finds was it built" in shown


def test_why_names_the_earlier_pattern_that_took_the_question():
    shown = why("Who was Goya?", "en", "who-subject").out
    assert ("an earlier one comes first" in shown, '"who-be"' in shown) == (True, True)


def test_explain_shows_pattern_trees_and_parts():
    flags = "explain", "--rules", "en", "--question-id", "2", "--answer-id", "1"
    short, shown = ave(*flags).out, ave(*flags, "--full").out
    assert len(short.splitlines()) <= 35 < len(shown.splitlines())
    line = (ROOT / "rules/en/questions.yaml").read_text().splitlines().index("  - id: when") + 1
    for part in (
        f"questions.yaml:{line}",
        "verb = fall",
        "«1989»",
        "The text's tree",
        "φ",
        "prior",
    ):
        assert part in shown


def test_a_watch_reruns_at_each_save_and_survives_a_broken_file():
    rules = write("r.yaml", "extends: paper\nmethod: syntactic\nsyntactic: {weights: w.yaml}")
    table = (ROOT / "weights" / "en.yaml").read_text()
    write("w.yaml", table)
    command = [*AVE, "evaluate", "--rules", rules, "--watch"]
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    with subprocess.Popen(command, **streams) as watch:
        guard = Timer(300, watch.kill)
        guard.start()

        def next_run():
            lines = []
            for line in watch.stdout:
                if line.startswith("Watching"):
                    return "".join(lines)
                lines.append(line)
            pytest.fail("".join(lines))

        try:
            assert "baseline" in next_run()
            write("w.yaml", table.replace("weight: 0.75", "wieght: 0.75"))
            assert 'did you mean "weight"?' in next_run()
            write("w.yaml", table.replace("weight: 0.75", "weight: 0.2"))
            assert "similarity mean" in next_run().partition("Since the last run")[2]
        finally:
            guard.cancel()
            watch.kill()


@pytest.mark.parametrize(
    "edit",
    [
        "syntactic: {mu: 2}",
        "semantic: {word_reach: 1}",
        "lexical: {views: {lemmas: {form: token}}}",
        "lexicon: {radium: {pos: ADP}}",
        "filters: {past: {table: {discover: lost}}}",
        "terms: {do: does}",
        "classes: {bare_verb: [{word: radium}]}",
        "patterns: [{id: when, expects: place}]",
        "proof: {synonyms: [[radium, polonium]]}",
    ],
)
def test_what_a_watch_or_the_cache_keeps_is_never_stale(edit):
    def outcome(rules, memory=None, cache=True):
        judge = Judge(Setup().engine(rules, cache=cache, all_features=True))
        pairs = [Pair(*CURIE[:2], "Curie soon discovers polonium, in 1898.")]
        return (memory.judge(judge, pairs) if memory else judge.judge(pairs))[0].outcome

    base = write("base.yaml", "extends: en\nproof: {depth: 0}")  # Inferences are slow to parse.
    memory, rules = Workspace(), write("r.yaml", f"extends: base.yaml\n{edit}")
    before = outcome(str(base), memory)
    assert outcome(str(base)) == before
    assert outcome(rules, memory) == outcome(rules) == outcome(rules, cache=False) != before


def test_an_edit_to_an_inference_is_never_stale():
    proved = []
    for verb in ("tickled", "pickled"):
        edit = f"extends: en\ninferences: {{id: mine, if: X {verb} Y, then: X amused Y}}"
        found = verdict("Who amused Tom?", "Anna", "Anna tickled Tom.", write("r.yaml", edit))
        proved.append(found["features"]["proof.proved"])
    assert proved == [1, 0]


def test_an_edit_to_the_thesaurus_is_never_stale():
    rules = write("r.yaml", "extends: en\nsemantic: {thesaurus: words.tsv}")
    coverage = []
    for synonym in ("polonium", "plutonia"):
        write("words.tsv", f"radium\t{synonym}\n")
        found = verdict(*CURIE[:2], "Curie discovered polonium in 1898.", rules)
        coverage.append(found["features"]["place.coverage"])
    assert coverage[0] > coverage[1]


@pytest.fixture
def cache(own_parse_cache, monkeypatch, tmp_path):
    (tmp_path / "cache").mkdir()
    (tmp_path / "cache" / "pipelines").symlink_to(own_parse_cache / "pipelines")
    monkeypatch.setenv("AVE_CACHE", str(tmp_path / "cache"))
    return results_path()


def test_the_cache_changes_no_result(cache):
    uncached = verdicts(EXAMPLES, "en", "--no-cache")
    assert not cache.exists()
    assert verdicts() == uncached
    assert verdicts() == uncached


def test_a_warm_run_does_not_load_the_parser(cache, monkeypatch):
    verdicts(corpus(CURIE))
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    command = [*AVE, "validate", "corpus.jsonl", "--rules", "en"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert (" regex\n" in done.stderr, " spacy\n" in done.stderr) == (True, False)


@pytest.mark.parametrize(("damage", "rules"), [("file", "paper"), ("rows", "en")])
def test_a_corrupt_cache_is_harmless(cache, damage, rules):
    expected = verdicts(corpus(CURIE), rules)
    if damage == "file":
        cache.write_bytes(b"rubbish" * 1000)
    else:
        with sqlite3.connect(cache) as database:
            database.execute("UPDATE results SET value = substr(value, 1, 40)")
    assert verdicts(corpus(CURIE), rules) == expected


def test_the_cache_stays_within_its_bound(cache):
    verdicts(EXAMPLES, write("r.yaml", "extends: paper\ncache_megabytes: 0.03"))
    assert 0 < cache.stat().st_size <= 30_000


@pytest.mark.parametrize("edit", ["lexicon: {wall: {lemma: fall}}", "stemmer: german"])
def test_no_edit_gives_a_stale_result(cache, edit):
    before, rules = verdicts(EXAMPLES, "paper"), write("r.yaml", f"extends: paper\n{edit}")
    assert verdicts(EXAMPLES, rules) == verdicts(EXAMPLES, rules, "--no-cache") != before


def test_two_runs_can_share_the_cache(cache):
    command = [*AVE, "validate", "--rules", "paper", "--output"]
    runs = [subprocess.Popen([*command, name]) for name in ("a.jsonl", "b.jsonl")]
    assert [run.wait() for run in runs] == [0, 0]
    assert Path("a.jsonl").read_bytes() == Path("b.jsonl").read_bytes()


def test_init_copies_the_files_and_overwrites_nothing():
    assert ave("init").status == 0
    assert verdicts("examples/en.xml", "rules/en.yaml") == verdicts()
    edited = write("rules/en.yaml", "mine")
    assert ("left as it is" in ave("init").err, edited.read_text()) == (True, "mine")


def test_a_new_language_gives_verdicts_with_no_parser_stemmer_or_labels():
    ave("init", "--language", "eu")
    text = "Etxepare idazleak liburua argitaratu zuen."
    asked = "Nork argitaratu zuen liburua?"
    path = corpus((asked, "Etxepare", text), (asked, "Axular", "Axular apaiza zen."))
    ran = ave("validate", path, "--rules", "rules/eu.yaml", "--format", "jsonl")
    assert [row["label"] for row in ran.rows] == ["SELECTED", "REJECTED"]
    assert "names no parser" in ran.err
    assert ave("test", "rules/eu.yaml").status == 0


def test_a_new_language_can_use_any_ud_parser():
    ave("init", "--language", "gl", "--parser", "es_core_news_md")
    path = corpus(("¿Quién escribió el libro?", "Rosalía", "Rosalía escribió el libro."))
    [row] = verdicts(path, "rules/gl.yaml")
    assert (row["label"], row["features"]["syntactic_similarity"]) == ("SELECTED", 1)
