"""Each semantic feature's value, worked out by hand from its description.

Nouns, names and numbers weigh 1, and verbs and adjectives 0.8. A word counts half at 5 words from
the answer, or at 2 links of the tree.
"""

import pytest
from support import corpus, verdicts, write

from ave.analysis.records import Word, as_written
from ave.semantic.measures import GROUPS

PAINTED = "Who painted the bridge?"
NEWS = "What is the news?"
WHEN = "When did Anna paint the bridge?"
# In "Anna painted the bridge", the verb is one link from Anna and the noun two.
IN_TREE = (0.8 * 0.5 ** (1 / 2) + 0.5 ** (2 / 2)) / 1.8
# There, no word lies before the verb, and two lie before the noun.
IN_WORDS = (0.8 + 0.5 ** (2 / 5)) / 1.8
# For the Tom of "Anna painted the bridge for Tom": three words and one, and two links and one.
RIVAL_IN_WORDS = (0.8 * 0.5 ** (3 / 5) + 0.5 ** (1 / 5)) / 1.8
JOINED = PAINTED, "Anna", "Anna painted the bridge but Tom slept."

CASES = {
    (PAINTED, "Anna", "Anna painted the bridge for Tom."): {
        "kind.fit": 1,
        "kind.strict_fit": 1 / 2,
        "kind.mismatch": 0,
        "kind.open_question": 0,
        "kind.has_focus": 0,
        "answer.in_text": 1,
        "answer.absent": 0,
        "answer.length": 1 / 2,
        "answer.one_phrase": 1,
        "answer.closed": 0,
        "answer.names": 1,
        "answer.nominal": 1,
        "place.coverage": 1,
        "place.matched": 1.8 / 2.8,
        "place.wording": 1,
        "place.word_nearness": IN_WORDS,
        "place.tree_nearness": IN_TREE,
        "place.nearest": 0.5 ** (1 / 2),
        "place.verb_nearness": 0.5 ** (1 / 2),
        "place.direct": 1,
        "place.surroundings": 2 / 3,
        "place.next_word": 1,
        "place.same_side": 1,
        "place.right_context": 3 / 4,
        "place.word_lead": IN_WORDS / (IN_WORDS + RIVAL_IN_WORDS),
        "place.tree_lead": 1 / 2,
        "role.answer_edges": 1,
        "role.question_edges": 1,
        "role.same_role": 1,
        "role.taken": 0,
        "role.paths": 1,
        "role.distances": 1,
        "role.anchor": 0.5 ** (1 / 2),
        "role.preposition": 3 / 4,
        "conflict.contradiction": 0,
        "kind.alone": 1 / 2,
        "kind.foremost": 1,
        "answer.doer": 1,
        "answer.modifier": 0,
        "answer.fragment": 0,
        "place.sentence_lead": 1,
        "place.rank": 1,
        "place.main_clause": 1 / 2,
    },
    ("Which river flooded?", "the river Avon", "The river Avon flooded."): {"kind.named": 1},
    ("What did Anna paint?", "stone", "Anna painted a stone bridge."): {
        "answer.modifier": 1,
        "answer.fragment": 1 / 4,
        "place.main_clause": 1 / 3,
    },
    (PAINTED, "Tom", "Anna painted the bridge for Tom."): {
        "kind.foremost": 1 / 2,
        "answer.doer": 0,
        "place.rank": 1 / 2,
        "answer.closed": 1,
        "place.next_word": 1 / 2,
        "place.same_side": 0,
        "role.answer_edges": 0,
        "role.same_role": 0,
        "role.taken": 1,
        "role.preposition": 0,
    },
    (PAINTED, "Anna", "Anna painted the door. The bridge fell."): {
        "place.sentence_coverage": 0.8 / 1.8,
        "place.elsewhere": 1 / 1.8,
        "place.tightness": 0.5 ** (1 / 2),
        "place.wording": 0,
        "role.question_edges": 0,
        "role.distances": 0.8 / 1.8,
        "role.paths": 0.8 / 1.8,
    },
    (PAINTED, "Anna", "Anna painted the door, but not the bridge."): {
        "place.stretch_coverage": 0.8 / 1.8,
    },
    (PAINTED, "Anna", "Anna painted the door."): {
        "place.coverage": 0.8 / 1.8,
        "place.missing": 1 / 2,
        "conflict.other_filler": 1,
    },
    (PAINTED, "Anna", "Anna says that Tom painted the bridge."): {"place.direct": 1 / 2},
    (PAINTED, "Anna", "Anna crossed the bridge."): {"conflict.missing_verb": 1},
    (PAINTED, "Anna", "Anna never painted the bridge."): {"conflict.text_negated": 1},
    (PAINTED, "Tom", "Anna painted the bridge."): {"answer.in_text": 0, "answer.absent": 1},
    (PAINTED, "Anna and Tom", "Anna painted the bridge."): {"answer.in_text": 1 / 2},
    (PAINTED, "1950", "Anna painted the bridge in 1950."): {
        "kind.fit": 0,
        "kind.mismatch": 1,
        "kind.unasked": 1,
    },
    (PAINTED, "the old bridge", "Anna painted the old bridge."): {
        "answer.repeats_question": 1 / 2,
        "answer.head_repeats": 1,
        "answer.length": 2 / 3,
        "answer.names": 0,
    },
    (PAINTED, "Anna", "Anna Smith painted the bridge."): {
        "answer.cuts_name": 1,
        "answer.cuts_phrase": 1,
    },
    (PAINTED, "Tom in", "Anna met Tom in Leeds."): {
        "answer.loose_end": 1,
        "answer.one_phrase": 1 / 2,
    },
    (WHEN, "1950", "Anna painted the bridge in 1950."): {
        "kind.strict_fit": 1,
        "kind.unasked": 0,
        "place.left_context": 5 / 6,
        "role.preposition": 1,
    },
    (WHEN, "1950", "Tom painted the bridge in 1950."): {
        "conflict.missing_name": 1,
        "conflict.other_topic": 1,
    },
    ("What happened?", "Anna resigned", "Anna resigned."): {
        "kind.open_question": 1,
        "kind.fit": 1 / 2,
        "answer.verbs": 1 / 2,
        "answer.nominal": 0,
    },
    ("Which river flooded the town?", "the River Trent", "The River Trent flooded the town."): {
        "kind.has_focus": 1,
        "kind.focus_in_answer": 1,
        "kind.plural": 1 / 2,
    },
    ("Which bird sleeps?", "the camel", "The camel and the eagle sleep."): {
        "kind.other_instance": 1,
    },
    ("Which animal sleeps?", "the camel", "The camel is an animal that sleeps."): {
        "kind.instance": 1,
        "kind.focus_nearby": 0.5 ** (0.3 / 2),  # The two sides of a copula are 0.3 apart.
        "kind.focus_beside": 0,
    },
    ("How many legs do ants have?", "six", "Ants have six legs."): {"kind.focus_beside": 1},
    ("Which animals sleep?", "camels", "The camels sleep."): {"kind.plural": 1},
    ("Which animals sleep?", "a camel", "A camel sleeps."): {"kind.plural": 0},
    ("Who attacked Poland?", "France", "Poland attacked France."): {"role.swapped": 1},
    ("Who won the race in 1990?", "Anna", "Anna won the race in 1994."): {
        "conflict.missing_number": 1,
        "conflict.other_number": 1,
        "conflict.contradiction": 1.8 / 2.8,
    },
    ("Who painted the wooden bridge?", "Anna", "Anna painted the narrow bridge."): {
        "conflict.missing_qualifier": 1,
        "conflict.other_word": 1,
        "conflict.other_name": 0,
    },
    ("Who married Tom Smith?", "Anna", "Anna married Peter Smith."): {
        "conflict.missing_name": 1 / 2,
        "conflict.other_name": 1,
    },
    ("Who won the war?", "Rome", "Rome lost the war."): {"conflict.antonym": 1},
    ("Who did not pay?", "Anna", "Anna paid."): {"conflict.question_negated": 1},
    # Answers that are whole statements.
    (NEWS, "Anna painted the bridge.", "Tom left. Anna painted the bridge."): {
        "claim.verbatim": 1,
    },
    (NEWS, "Anna painted the wooden bridge.", "Anna painted the door. The bridge fell."): {
        "claim.coverage": 2.8 / 3.6,
        "claim.sentence_coverage": 1.8 / 3.6,
        "claim.wording": 1 / 3,
        "claim.links": 1 / 3,
        "claim.missing_qualifier": 1,
        "claim.missing": 0.8 / 1.8,
        "claim.gap": 1 / 2,
    },
    (NEWS, "Tom painted the bridge.", "Anna painted the bridge."): {
        "claim.missing_name": 1,
        "claim.missing_phrase": 1 / 2,
        "claim.other_filler": 1,
    },
    (NEWS, "Rome won the war.", "Rome lost the war."): {
        "claim.antonym": 1,
        "claim.missing_verb": 1,
    },
    (NEWS, "Anna paid the bill.", "Anna never paid the bill."): {"claim.negated_in_text": 1},
    (NEWS, "Anna did not pay the bill.", "Anna paid the bill."): {"claim.negated": 1},
    (NEWS, "Anna paid the rent.", "Anna paid the bill."): {
        "context.unheard": 1 / 2.8,
        "claim.new_share": 1 / 2.8,
        "claim.new_nouns": 1 / 3,
    },
    (NEWS, "Anna paid the rent.", "Anna paid the bill. The rent rose."): {
        "claim.together": 1.8 / 2.8,
        "claim.torn": 1 / 2,
    },
    (NEWS, "Anna paid.", "Anna never paid."): {"context.ruled_out": 1 / 2},
    # Each clause has the sentence's half of both words, and Anna's the other half too.
    JOINED: {"clause.lead": 1.05 / (1.05 + 0.55)},
}


def test_every_semantic_feature_has_a_case_in_which_it_is_not_zero():
    shown = {name for expected in CASES.values() for name, value in expected.items() if value}
    assert shown == {feature.name for group in GROUPS for feature, _ in group.features}


def test_each_semantic_feature_has_the_value_worked_out_by_hand():
    rows = verdicts(corpus(*CASES), "en", "--all-features")
    wrong = [
        (pair, name, row["features"][name], value)
        for (pair, expected), row in zip(CASES.items(), rows, strict=True)
        for name, value in expected.items()
        if row["features"][name] != pytest.approx(value, abs=1e-4)
    ]
    assert wrong == []


def test_a_joint_ends_the_answers_clause():
    rules = write("r.yaml", "extends: en\nsemantic: {special: {joint: []}}")
    [row] = verdicts(corpus(JOINED), rules, "--all-features")
    assert row["features"]["clause.lead"] == 0.5


def test_a_verb_that_only_asks_is_not_missed_in_the_text():
    pattern = "{id: come, match: 'how come (.+)', say: '{1} {answer|cause}'}"
    rules = write("r.yaml", f"extends: en\npatterns: {pattern}")
    pair = "How come the ferry is late?", "fog", "The ferry is late owing to fog."
    [row] = verdicts(corpus(pair), rules, "--all-features")
    assert row["features"]["conflict.missing_verb"] == 0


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
