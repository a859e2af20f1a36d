"""Each feature of the alignment, worked out by hand from its description.

Nouns, names and numbers weigh 1, and verbs and adjectives 0.8. A word counts half at 5 words from
the answer, or at 2 links of the tree.
"""

import pytest
from support import corpus, verdicts, write

from ave.alignment.features import GROUPS
from ave.analysis.records import Word, as_written

PAINTED = "Who painted the bridge?"
NEWS = "What is the news?"
WHEN = "When did Anna paint the bridge?"
# In "Anna painted the bridge", the verb is one link from Anna and the noun two.
IN_TREE = (0.8 * 0.5 ** (1 / 2) + 0.5 ** (2 / 2)) / 1.8
# There, no word lies before the verb, and two lie before the noun.
IN_WORDS = (0.8 + 0.5 ** (2 / 5)) / 1.8
MENU = "Drink\tCost\nTea\t£2\nCocoa\t£3"
FARES = "Adults pay £9, and children pay £5."

CASES = {
    (PAINTED, "Anna", "Anna painted the bridge for Tom."): {
        "kind.fit": 1,
        "kind.mismatch": 0,
        "kind.open_question": 0,
        "kind.has_focus": 0,
        "kind.alone": 1 / 2,
        "missing.answer": 0,
        "answer.length": 1 / 2,
        "answer.closed": 0,
        "answer.doer": 1,
        "answer.fragment": 0,
        "equal.neighbours": 1,
        "equal.beside_question": 1,
        "place.coverage": 1,
        "place.matched": 1.8 / 2.8,
        "place.word_nearness": IN_WORDS,
        "place.tree_nearness": IN_TREE,
        "place.tree_lead": 1 / 2,
        "place.sentence_lead": 1,
        "place.rank": 1,
        "place.main_clause": 1 / 2,
    },
    ("Which river flooded?", "the river Avon", "The river Avon flooded."): {
        "kind.named": 1,
        "kind.has_focus": 1,
    },
    ("What did Anna paint?", "stone", "Anna painted a stone bridge."): {
        "answer.fragment": 1 / 4,
        "place.main_clause": 1 / 3,
    },
    (PAINTED, "Tom", "Anna painted the bridge for Tom."): {"place.rank": 1 / 2, "answer.closed": 1},
    (PAINTED, "Anna", "Anna painted the door. The bridge fell."): {
        "place.sentence_coverage": 0.8 / 1.8,
    },
    (PAINTED, "Anna", "Anna painted the door, but not the bridge."): {
        "place.stretch_coverage": 0.8 / 1.8,
        "denied.parts": 1 / 3,
    },
    (PAINTED, "Anna", "Anna painted the door."): {
        "place.coverage": 0.8 / 1.8,
        "missing.asked_words": 1 / 2,
        "different.asked_word": 1,
    },
    (PAINTED, "Anna", "Anna crossed the bridge."): {"missing.verb": 1},
    (PAINTED, "Tom", "Anna painted the bridge."): {"missing.answer": 1},
    (PAINTED, "Anna and Tom", "Anna painted the bridge."): {"missing.member": 1},
    (PAINTED, "Anna and Tom", "Anna painted the bridge, while Tom slept."): {"different.member": 1},
    (PAINTED, "Anna Lund", "Eva Lund painted the bridge."): {"different.name": 1},
    (PAINTED, "1950", "Anna painted the bridge in 1950."): {"kind.fit": 0, "kind.mismatch": 1},
    (PAINTED, "the old bridge", "Anna painted the old bridge."): {
        "answer.repeats_question": 1 / 2,
        "answer.length": 2 / 3,
    },
    (WHEN, "1950", "Tom painted the bridge in 1950."): {"missing.asked_name": 1},
    (WHEN, "1951", "Anna painted the bridge in 1950."): {"different.value": 1},
    ("What happened?", "Anna resigned", "Anna resigned."): {"kind.open_question": 1},
    ("Which bird sleeps?", "the camel", "The camel and the eagle sleep."): {
        "kind.other_instance": 1,
    },
    ("Who won the race in 1990?", "Anna", "Anna won the race in 1994."): {
        "different.asked_value": 1,
    },
    ("Who won 3 races?", "Anna", "Anna won races."): {"missing.asked_value": 1},
    ("Who painted the wooden bridge?", "Anna", "Anna painted a bridge."): {"missing.qualifier": 1},
    ("Who married Tom Smith?", "Anna", "Anna married Peter Smith."): {"different.asked_name": 1},
    ("Who won the war?", "Rome", "Rome lost the war."): {"different.opposite": 1},
    ("Who did not pay?", "Anna", "Anna paid."): {"denied.by_claim": 1 / 2},
    # "Children" weighs 1 in its own stretch, and 0.15 in the other.
    ("What do children pay?", "£9", FARES): {"different.case": 1, "equal.case": 0.5 / 1.85},
    ("What do both pay?", "£14", FARES): {"missing.derived": 1},
    ("What is the fee?", "£5", "The fee rose from £5 to £9."): {"different.replaced": 1},
    ("Is it open on Sunday?", "yes", "It is open on weekdays."): {"different.limit": 1},
    ("What is the fee?", "£9", "The fee rose from £5 to £9."): {"equal.latest": 1},
    ("Did Rome win the war?", "no", "Rome lost the war."): {"denied.refuted": 1},
    ("What does tea cost?", "£2", MENU): {"equal.cell": 1},
    ("What does tea cost?", "£3", MENU): {"different.cell": 1},
    ("What does tea cost?", "£2", ("Tea costs £2.", "Tea costs £3.")): {"different.passage": 1},
    # Answers that are whole statements.
    (NEWS, "Anna painted the bridge.", "Tom left. Anna painted the bridge."): {"equal.verbatim": 1},
    (NEWS, "Anna painted the wooden bridge.", "Anna painted the door. The bridge fell."): {
        "equal.in_text": 2.8 / 3.6,
        "equal.in_sentence": 1.8 / 3.6,
        "equal.neighbours": 1 / 3,
        "missing.new_words": 0.8 / 1.8,
        "missing.gap": 1 / 2,
    },
    (NEWS, "Tom painted 2 bridges.", "Bridges were painted."): {
        "missing.name": 1,
        "missing.value": 1,
    },
    (NEWS, "Anna paid the bill.", "Anna never paid the bill."): {"denied.by_text": 1},
    (NEWS, "Anna did not pay the bill.", "Anna paid the bill."): {"denied.by_claim": 1},
    (NEWS, "Anna did not pay the bill.", "Anna never paid the bill."): {"denied.as_claimed": 2 / 3},
    (NEWS, "Anna paid the rent.", "Anna paid the bill."): {
        "missing.new_share": 1 / 2.8,
        "missing.share_of_all": 1 / 2.8,
        "missing.new_nouns": 1 / 2,
        "different.word": 1,
    },
    (NEWS, "Anna paid the rent.", "Anna paid the bill. The rent rose."): {
        "equal.together": 1.8 / 2.8
    },
    (NEWS, "Anna paid the gas bill with a cheque.", "Anna paid the gas bill."): {
        "missing.addition": 1 / 2,
    },
}


def test_every_feature_has_a_case_in_which_it_is_not_zero():
    shown = {name for expected in CASES.values() for name, value in expected.items() if value}
    assert shown == {feature.name for group in GROUPS for feature, _ in group.features}


def test_each_feature_has_the_value_worked_out_by_hand():
    rows = verdicts(corpus(*CASES), "en", "--all-features")
    wrong = [
        (pair, name, row["features"][name], value)
        for (pair, expected), row in zip(CASES.items(), rows, strict=True)
        for name, value in expected.items()
        if row["features"][name] != pytest.approx(value, abs=1e-4)
    ]
    assert wrong == []


def test_a_joint_ends_a_case():
    pair = "What do children pay?", "£9", "Adults pay £9 but children pay £5."
    rules = write("r.yaml", "extends: en\nsemantic: {special: {joint: []}}")
    rows = [verdicts(corpus(pair), each, "--all-features")[0] for each in ("en", rules)]
    assert [row["features"]["different.case"] for row in rows] == [1, 0]


def test_a_verb_that_only_asks_is_not_missed_in_the_text():
    pattern = "{id: come, match: 'how come (.+)', say: '{1} {answer|cause}'}"
    rules = write("r.yaml", f"extends: en\npatterns: {pattern}")
    pair = "How come the ferry is late?", "fog", "The ferry is late owing to fog."
    [row] = verdicts(corpus(pair), rules, "--all-features")
    assert row["features"]["missing.verb"] == 0


def test_an_answer_has_the_kind_of_its_head_though_the_text_has_only_its_clause():
    pair = "Who pays?", "the guest who stays longer", "The host pays, whoever stays longer."
    [row] = verdicts(corpus(pair), "en", "--all-features")
    assert row["features"]["kind.fit"] > 0.5


def test_an_answer_keeps_its_kind_when_it_is_put_in_the_words_of_the_text():
    pair = "How often is the fee due?", "every March", "The fee is due each March."
    [row] = verdicts(corpus(pair), "en", "--all-features")
    assert row["features"]["kind.fit"] == 1
    assert row["label"] == "SELECTED"


def test_a_phrase_is_quoted_as_its_text_spaces_it():
    blank = Word(0, 0, *[""] * 8, 0, "", -1, 0, False)
    starts = {"a": 0, "£": 2, "5": 3, "fee": 9}
    words = [blank._replace(start=start, text=text) for text, start in starts.items()]
    assert as_written(words) == "a £5 fee"


def test_a_part_of_the_day_says_when():
    said = "Water the fern in the evening, with the other plants."
    [row] = verdicts(corpus(("When should I water the fern?", said, said)), "en")
    assert row["label"] == "SELECTED"
