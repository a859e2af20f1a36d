import csv
import io

import pytest
from support import EXAMPLES, PLAIN_RULES, ROOT, ave, corpus, explained, verdict, verdicts, write

from ave.config.loading import load_rules


def rewritten(question, answer, rules="en"):
    pair = "--question", question, "--answer", answer
    return ave("rewrite", "--rules", rules, *pair, "--format", "jsonl").rows[0]


def test_the_papers_file_has_exactly_its_six_patterns():
    assert [pattern.match for pattern in load_rules("paper").settings.patterns] == [
        r"(What) (\S+) (.+)",
        r"(Which) (\S+) (\S+) (.+)",
        r"(Who) (\S+) (.+)",
        r"(Where) (\S+) (.+)",
        r"(How many) (\S+) (.+)",
        r"(How much) (.+)",
    ]


# The patterns of ud match nothing until a language gives them its words.
@pytest.mark.parametrize("name", [name for name in PLAIN_RULES if name != "ud"])
def test_every_shipped_pattern_has_examples_that_pass(name):
    ran = ave("test", name)
    assert (ran.status, "no example" in ran.out) == (0, False), ran.out


def test_each_pattern_of_ud_takes_its_question_word():
    words = ["when", "how many", "why", "where", "who", "how", "which", "what"]
    terms = ", ".join(f"asks_{word.replace(' ', '_')}: [{word}]" for word in words)
    rules = write("r.yaml", f"extends: ud\nlanguage: en\nterms: {{{terms}}}")
    path = corpus(*((f"Al saw {word}?", "two", "t") for word in words))
    rows = ave("rewrite", path, "--rules", rules, "--format", "jsonl").rows
    assert [(row["rule"], row["hypothesis"]) for row in rows] == [
        (f"any-{word.replace(' ', '-')}", "Al saw two.") for word in words
    ]


@pytest.mark.parametrize(
    ("question", "answer", "hypothesis"),
    [
        ("When did Nansen cross Greenland?", "1888", "Nansen crossed Greenland in 1888."),
        ("when did the soldiers leave", "in May", "The soldiers left in May."),
        ("What does a cow eat?", "grass", "A cow eats grass."),
        ("Where has the king gone?", "to Rome", "The king has gone to Rome."),
        ("By whom was the bridge built?", "Eiffel", "The bridge was built by Eiffel."),
        ("Who did Anna speak with?", "Vronsky", "Anna spoke with Vronsky."),
        ("Whose horse won the race?", "Anna", "Anna's horse won the race."),
        ("Why did the crops fail?", "a drought", "The crops failed because of a drought."),
        ("How deep is the lake?", "40 metres", "The lake is 40 metres deep."),
        ("The company bought what?", "a mill", "The company bought a mill."),
        ("In 1990, who won the cup?", "Germany", "In 1990, Germany won the cup."),
        ("Name a river of Spain.", "the Ebro", "The Ebro is a river of Spain."),
    ],
)
def test_english_questions_become_statements(question, answer, hypothesis):
    assert rewritten(question, answer)["hypothesis"] == hypothesis


def test_a_hypothesis_knows_which_words_are_the_answer():
    words = explained("Who followed Henry?", "Henry", "Henry followed Henry.")["hypothesis_words"]
    assert [word["answer"] for word in words] == [True, False, False, False]


def test_an_unmatched_question_is_joined_to_its_answer():
    row = rewritten("  when did it rain ?", "today", "paper")
    assert (row["hypothesis"], row["rule"]) == ("When did it rain today.", None)


def test_an_answer_is_never_read_as_a_template_or_a_regex():
    assert rewritten("Who won?", r"{2} \1 (@be")["hypothesis"] == r"{2} \1 (@be won."


def test_the_sheet_of_unmatched_pairs_is_read_back_filled_in():
    assert ave("rewrite", "--rules", "paper", "--unmatched", "--output", "sheet.csv").status == 0
    with open("sheet.csv", newline="") as file:  # noqa: PTH123
        rows = list(csv.reader(file))
    unmatched = [row for row in verdicts(EXAMPLES, "paper") if row["rule"] is None]
    assert [row[:2] for row in rows[1:]] == [[r["question_id"], r["answer_id"]] for r in unmatched]
    rows[1][-1] = "The Berlin Wall fell in 1989."
    filled = io.StringIO()
    csv.writer(filled, delimiter=";").writerows([["My sheet"], *rows])
    after = verdicts(EXAMPLES, "paper", "--hypotheses", write("sheet.csv", filled.getvalue()))
    both = zip(verdicts(EXAMPLES, "paper"), after, strict=True)
    changed = [new for old, new in both if old | new != new | old]
    assert changed[0]["hypothesis"] == rows[1][-1]
    assert {row["question_id"] for row in changed} == {"2"}


def test_a_sheet_from_another_corpus_is_refused():
    sheet = write("s.csv", "question_id,answer_id,question,hypothesis\n1,1,Who sang?,He sang.\n")
    ran = ave("validate", "--rules", "paper", "--hypotheses", sheet)
    assert (ran.status, "s.csv:2" in ran.err, "another corpus" in ran.err) == (2, True, True)


def test_the_semi_automatic_rows_appear_only_with_hypotheses():
    command = "evaluate", "--rules", "paper", "--all-runs", "--format", "json"
    sheet = ROOT / "examples" / "en.hypotheses.csv"
    assert list(ave(*command).json["runs"]) == ["lex, automatic", "syn, automatic"]
    assert len(ave(*command, "--hypotheses", sheet).json["runs"]) == 4


def test_the_lexicon_corrects_a_lemma_and_keeps_a_term_whole():
    pair = "Who ate hot dogs?", "Ann", "Ann ate frankfurters."
    rules = write("r.yaml", "extends: paper\nlexicon:\n  hot dogs: {lemma: frankfurter}")
    assert verdict(*pair, "paper")["features"]["simple_matching.lemmas"] == 2 / 4
    assert verdict(*pair, rules)["features"]["simple_matching.lemmas"] == 1


def test_unmatched_questions_can_be_rejected():
    rules = write("r.yaml", "extends: paper\nunmatched: reject")
    [row] = verdicts(corpus(("When was it?", "today", "When was it today.")), rules)
    assert (row["label"], row["reason"]) == ("REJECTED", "no pattern matches the question")


def test_a_sheet_whose_ids_were_saved_with_a_decimal_point_still_fits():
    sheet = write("sheet.csv", "question_id,answer_id,hypothesis\n1.0,1.0,Mine.\n")
    assert verdicts(EXAMPLES, "paper", "--hypotheses", sheet)[0]["hypothesis"] == "Mine."
