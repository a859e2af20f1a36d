"""Adding never deletes by surprise."""

import pytest
import yaml
from support import ave, verdict, write

from ave.config.loading import load_rules

EN = load_rules("en").settings


def rules(edit):
    return load_rules(write("r.yaml", f"extends: en\n{edit}")).settings


def test_word_knowledge_adds_to_what_it_inherits():
    mine = rules("words: {same: [[nab, buy]]}\npolarity: {exclusions: bar}")
    assert mine.words.same == (*EN.words.same, ("nab", "buy"))
    assert mine.polarity.exclusions == (*EN.polarity.exclusions, "bar")


def test_parts_add_side_by_side():
    write("a.yaml", "words: {same: [[nab, buy]]}")
    write("b.yaml", "words: {same: {add: [[kip, sleep]], remove: [[Wed, marry]]}}")
    same = rules("include: [a.yaml, b.yaml]\nwords: {same: [[gaff, house]]}").words.same
    assert set(same) ^ set(EN.words.same) == {
        *(("nab", "buy"), ("kip", "sleep"), ("gaff", "house"), ("marry", "wed"))
    }


def test_any_list_can_be_added_to_removed_from_or_replaced():
    mine = rules(
        """
proof: {whole_entities: {add: NORP, remove: [LAW]}}
classes: {copula: {lemma: {add: [seem]}}}
terms: {do: {remove: did}, add: [plus]}
words: {opposite: {replace: [[up, down]]}}
lexicon: {add: {pos: VERB}}
"""
    )
    assert set(mine.proof.whole_entities) ^ set(EN.proof.whole_entities) == {"NORP", "LAW"}
    assert mine.classes["copula"][0].lemma == (*EN.classes["copula"][0].lemma, "seem")
    assert ("does" in mine.terms["do"], "did" in mine.terms["do"]) == (True, False)
    assert (mine.words.opposite, mine.lexicon["add"].pos) == (((("up",), ("down",)),), "VERB")


def test_an_old_key_still_replaces_and_check_says_what_that_drops():
    assert rules("proof: {synonyms: [[nab, buy]]}").words.same == (("nab", "buy"),)
    ran = ave("check", "r.yaml")
    assert ran.status == 0
    assert f"r.yaml:2: proof.synonyms drops {len(EN.words.same)} inherited entries" in ran.err


@pytest.mark.parametrize(
    ("edit", "status", "message"),
    [
        ("words: {same: {remove: [[nab, buy]]}}", 0, "r.yaml:2: no such entry is inherited"),
        ("terms: {roughly: {add: [circa]}}", 1, "@roughly is a regex"),
        ("classes: {determiner: {pos: {add: PRON}}}", 1, "inherits a list of tests"),
        ("reasons: {no_text: {enabled: false}}", 1, 'verdicts need the reason "no_text"'),
        ("words: {same: [[a, b]]}\nproof: {synonyms: [[c, d]]}", 1, "an old name of words.same"),
    ],
)
def test_an_edit_that_cannot_apply_is_reported(edit, status, message):
    ran = ave("check", write("r.yaml", f"extends: en\n{edit}"))
    assert (ran.status, message in ran.out + ran.err) == (status, True)


def test_a_rule_is_switched_off_by_its_name_alone():
    repair, off = next(iter(EN.proof.repairs)), {"enabled": False}
    semantic = {"importance": {"empty": off}}
    mine = rules(yaml.safe_dump({"proof": {"repairs": {repair: off}}, "semantic": semantic}))
    assert not mine.proof.repairs[repair].enabled
    assert set(EN.semantic.importance) - set(mine.semantic.importance) == {"empty"}


def test_one_synonym_serves_the_features_and_the_proof():
    pair = "When did the ferry sink?", "1994", "The ferry capsized in 1994."
    mine = write("r.yaml", "extends: en\nwords: {same: [[sink, capsize]]}")
    found = [verdict(*pair, each)["features"] for each in ("en", mine)]
    assert [(f["proof.proved"], f["missing.verb"]) for f in found] == [(0, 1), (1, 0)]


def test_one_negation_serves_the_features_and_the_proof():
    pair = "Who opened the gate?", "Anna", "Anna seldom opened the gate."
    mine = write("r.yaml", "extends: en\npolarity: {negations: {word: seldom}}")
    found = [verdict(*pair, each)["features"] for each in ("en", mine)]
    assert [(f["proof.denied"], f["denied.by_text"]) for f in found] == [(0, 0), (1, 1)]
