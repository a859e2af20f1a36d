import pytest
from support import ROOT, ave, explained, verdict, write

TABLE = (ROOT / "weights" / "en.yaml").read_text()
RADIUM = "Who discovered radium?", "Curie", "Curie worked with radium."


def similarity(pair, rules="paper", *flags):
    return verdict(*pair, rules, "--method", "syntactic", *flags)["score"]


def test_the_similarity_has_its_worked_value():
    assert similarity(RADIUM) == pytest.approx(0.5769, abs=5e-5)


def test_mu_lowers_the_weight_of_deeper_words():
    rules = write("r.yaml", "extends: paper\nsyntactic: {mu: 2}")
    assert similarity(RADIUM, rules) == pytest.approx(0.75 / 1.75)


def test_another_weight_table_changes_the_score():
    table = write("w.yaml", TABLE.replace("weight: 0.75", "weight: 0.55"))
    assert similarity(RADIUM, "paper", "--weights", table) == pytest.approx(0.5)


def test_the_user_sets_the_threshold():
    flags = "paper", "--method", "syntactic", "--threshold"
    assert verdict(*RADIUM, *flags, 0.57)["label"] == "SELECTED"
    assert verdict(*RADIUM, *flags, 0.58)["label"] == "REJECTED"


def test_auxiliaries_count_less_than_main_verbs():
    words = explained("Who has painted the wall?", "Goya", "Goya.", "paper")["hypothesis_words"]
    gammas = {word["text"]: word.get("gamma") for word in words}
    assert (gammas["has"], gammas["painted"], gammas["the"]) == (0.3, 1.0, None)


def test_the_children_of_a_dropped_word_move_up():
    words = explained("Who lived in Madrid?", "Goya", "Goya.", "paper")["hypothesis_words"]
    madrid = next(word for word in words if word["text"] == "Madrid")
    assert (madrid["depth"], madrid["phi"]) == (1, pytest.approx(0.75 * 0.5 / 1.1))


def test_a_text_of_several_sentences_is_a_forest():
    assert similarity((*RADIUM[:2], "Curie was busy. She discovered radium.")) == 1


def test_labels_that_the_parser_never_emits_are_reported():
    write("w.yaml", TABLE.replace("[dobj, dative]", "[dobj, obj]"))
    rules = write("r.yaml", "extends: paper\nsyntactic: {weights: w.yaml}")
    assert ave("check", rules).status == 0
    checked = ave("check", "--parser", rules)
    run = ave("validate", "--rules", rules, "--method", "syntactic")
    assert (checked.status, run.status) == (1, 0)
    assert all("never emits these relations: obj" in each.err for each in (checked, run))


def test_a_table_for_another_tag_set_is_an_error():
    ran = ave("validate", "--rules", "paper", "--method", "syntactic", "--weights", "de")
    assert (ran.status, ran.out) == (2, "")
    assert "covers none" in ran.err
