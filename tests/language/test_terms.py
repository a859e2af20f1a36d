"""Synonyms, antonyms and lexicon terms: of several words, inflected, or with no effect."""

from support import ave, corpus, explained, verdicts, write

from ave import Validator

RULES = """
extends: en
lexicon:
  born: {lemma: birth}
  red giant: {pos: NOUN}
semantic:
  synonyms: [[kick off, launch], [spud, ground apple], [tin opener, can key], [swiped, nicked]]
  antonyms: [[born, die], [switch on, switch off], [hire, lay off]]
"""


def features(name, *pairs):
    rows = verdicts(corpus(*pairs), write("r.yaml", RULES), "--all-features")
    return [row["features"][name] for row in rows]


def test_a_synonym_may_have_several_words_in_any_inflection():
    pairs = [
        ("Who kicked off the campaign?", "Anna", "Anna launched the campaign."),
        ("Who launched the campaign?", "Anna", "Anna kicked the campaign off."),
        ("Who sold the tin openers?", "Anna", "Anna sold the can keys."),
        ("Who swiped the watch?", "Anna", "Anna nicked the watch."),
        ("Who sold the tin whistles?", "Anna", "Anna sold the can keys."),
    ]
    assert [value > 0 for value in features("missing.asked_words", *pairs)] == [False] * 4 + [True]


def test_an_answer_is_found_under_a_synonym_of_several_words():
    pairs = [
        ("What does Anna grow?", each, "Anna grows spuds.") for each in ("ground apples", "apples")
    ]
    assert features("missing.answer", *pairs) == [0, 1]


def test_an_antonym_may_have_several_words_or_a_corrected_lemma():
    pairs = [
        ("Who switched on the pump?", "Anna", "Anna switched off the pump."),
        ("Who hired the cooks?", "Anna", "Anna laid off the cooks."),
        ("Who died in Leeds?", "Anna", "Anna was born in Leeds."),
        ("Who was born in Leeds?", "Anna", "Anna died in Leeds."),
        (
            "Who switched on the pump?",
            "Anna",
            "Anna switched on the pump and switched off the fan.",
        ),
    ]
    assert features("different.opposite", *pairs) == [1, 1, 1, 1, 0]


def test_a_lexicon_term_is_kept_whole_when_it_is_inflected():
    shown = explained("What swells?", "stars", "Red giants swell.", write("r.yaml", RULES))
    assert [word["text"] for word in shown["text_words"]] == ["Red giants", "swell", "."]


def test_entries_that_can_have_no_effect_are_noted():
    write("words.tsv", "buy\tpurchase\nsell\tvend\nBuy\tacquire\nlend\ta\tb\tc\td\te\n")
    rules = """
extends: en
lexicon: {Data: {lemma: data}, data: {pos: NOUN}, news: {}}
semantic:
  thesaurus: words.tsv
  synonyms: [[car auto], [hot, warm]]
  antonyms: [[up, Up], [hot, warm]]
"""
    checked = ave("check", write("r.yaml", rules))
    said = " ".join((checked.out + checked.err).split())
    assert checked.status == 0
    for note in (
        'words.tsv:3: this row for "buy" replaces the one on line 1',
        "words.tsv:4: only 4 columns are read",
        "r.yaml:6: a set needs two words",
        "r.yaml:7: a set needs two words",
        '"hot" and "warm" are also antonyms',
        'the entry "data" replaces "Data"',
        '"news" is given no lemma',
    ):
        assert note in said


def test_editing_the_thesaurus_under_a_live_validator_leaves_nothing_stale():
    rules = write("r.yaml", "extends: en\nsemantic: {thesaurus: words.tsv}")
    write("words.tsv", "mend\tdarn\n")
    live = Validator.from_rules(rules)
    live.validate("Who sang?", "Anna", "Anna sang.")
    write("words.tsv", "mend\tpatch\n")
    pair = "Who mended the sock?", "Anna", "Anna darned the sock."
    with_synonym = live.validate(*pair).score
    without = Validator.from_rules(rules, cache=False).validate(*pair).score
    assert Validator.from_rules(rules).validate(*pair).score == without < with_synonym
