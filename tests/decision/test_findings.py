"""A verdict says what it found, and an edit does what it says. The labels are model-labelled."""

import pytest
from support import CURIE, ave, corpus, explained, verdict, verdicts, write

LOCK = "The lock is 40 metres long. It was built of brick. Barges pay a toll of £6 and yachts £9."
LONG = (
    f"{'Long before the war, and for reasons that nobody in the town could recall, ' * 3}{CURIE[2]}"
)


@pytest.mark.parametrize(
    ("question", "answer", "finding", "is_sure"),
    [
        ("How long is the lock?", "The lock is 60 metres long.", "contradicted", True),
        ("Who built the lock?", "Brunel", "unsupported", False),
        ("What do a barge and a yacht pay together?", "£15", "unsupported", False),
        ("Who built the lock?", "I don't know.", "no_claim", True),
        ("", "It was built of brick. The lock is 60 metres long.", "contradicted", True),
    ],
)
def test_a_rejection_is_sure_only_of_what_the_text_says(question, answer, finding, is_sure):
    row = verdict(question, answer, LOCK)
    assert (row["label"], row["finding"], row["sure"]) == ("REJECTED", finding, is_sure)


def test_each_claim_has_its_finding():
    row = verdict("", "The lock was built of brick. The lock is 60 metres long.", LOCK)
    assert [each["finding"] for each in row["claims"]] == ["supported", "contradicted"]


@pytest.mark.parametrize(
    ("question", "answer", "text"),
    [
        ("", "The council shortened the season.", "The council extended the season."),
        ("Who sold 70 ewes?", "Ida Moor sold 70 ewes.", "Ida Moor sold ewes."),
        (
            "",
            "A call is tried 8 times in 3 hours.",
            "A call is tried 2 times in 3 hours. It rings for 8 seconds.",
        ),
    ],
)
def test_an_opposite_or_a_borrowed_figure_is_rejected(question, answer, text):
    assert verdict(question, answer, text)["label"] == "REJECTED"


def test_a_rejected_yes_says_what_is_missing():
    assert "Ostwick" in verdict("Is the lock in Ostwick?", "Yes", LOCK)["reason"]


def added(amendment):
    rules = write("r.yaml", f"extends: en\nchecks: [{{id: proved, {amendment}}}]")
    checks = explained(*CURIE[:2], LONG, rules)["checks"]
    return next(each["then"] for each in checks if each["id"] == "proved")


def test_an_amended_check_counts_in_full_and_explain_shows_what_counted():
    assert added("enabled: true") < added("fades: null")
    assert [added("then: 3"), added("then: accept")] == [3, "accept"]
    assert 0 < added("then: 3, fades: {text: 30}") < 1


def test_a_whole_check_with_a_shipped_id_is_noted_on_every_run():
    rules = write("r.yaml", "extends: en\nchecks: [{id: denied, when: {text: x}, then: reject}]")
    assert "replaces the shipped" in ave("validate", corpus(CURIE), "--rules", rules).err


def test_a_phrase_that_opens_with_a_small_word_needs_that_word():
    check = "checks: [{id: c, when: {text_has: except X}, then: reject}]"
    texts = "Anna sang every song except the anthem.", "Anna sang the anthem."
    pairs = corpus(*(("Who sang?", "Anna", text) for text in texts))
    rows = verdicts(pairs, write("r.yaml", f"extends: en\n{check}"))
    assert [row["reason"] == 'the check "c" fired' for row in rows] == [True, False]


def test_small_words_can_be_made_the_same():
    pair = "", "Every cellar is dry.", "Each cellar is dry."
    rules = write("r.yaml", "extends: en\nwords: {same: [[each, every]]}")
    assert verdict(*pair, rules)["features"]["proof.proved"] == 1


def test_adapting_to_phrases_and_sentences_gives_one_network_for_both():
    answers = ("Al", "YES"), ("Bo", "NO"), ("Al ran fast and won.", "YES"), ("Bo fell over.", "NO")
    rows = [(f"Who won race {n}?", a, f"Al won race {n}.", g) for n in range(9) for a, g in answers]
    path = corpus(*rows)
    assert ave("train", path, "--rules", "en", "--adapt", "-o", "m.yaml").status == 0
    mine = write("r.yaml", "extends: en\nmethods: {combined: {model: m.yaml}}")
    both = list(zip(verdicts(path), verdicts(path, mine), strict=True))
    assert all(old["score"] != new["score"] for old, new in both[:4])


def test_what_would_turn_a_verdict_leads_to_the_rule_and_not_to_its_example():
    write("base.yaml", "extends: en\nchecks:\n  - {id: no-rain, when: {text: rain}, then: reject}")
    example = "{question: 'Who won?', answer: Al, text: Al won in the rain., label: REJECTED}"
    rules = write("r.yaml", f"extends: base.yaml\nchecks: [{{id: no-rain, examples: {example}}}]")
    turning = explained("Who won?", "Al", "Al won in the rain.", rules)["turning"]
    assert ([each["place"] for each in turning["terms"]], turning["advice"]) == (
        ["base.yaml:3"],
        "",
    )


def test_where_no_rule_decided_it_says_what_to_add():
    rules = write(
        "r.yaml", "extends: en\nchecks: {replace: []}\nmethods: {combined: {threshold: 0.9}}"
    )
    advice = explained("Who funded the mill?", "Al", "Al bankrupted the mill.", rules)["turning"][
        "advice"
    ]
    assert advice.startswith("No rule decided.") and "[fund, bankrupt]" in advice
