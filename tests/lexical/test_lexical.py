from collections import Counter
from itertools import combinations
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st
from nltk.stem.snowball import SnowballStemmer
from rouge_score.rouge_scorer import RougeScorer
from support import verdict, write

from ave.analysis.stemming import Stemmer
from ave.config.loading import load_rules
from ave.lexical.measures.rouge import RougeL, RougeN
from ave.lexical.views import ViewTerms

MEASURES = {
    name.removesuffix(".tokens"): compare
    for name, (view, compare) in load_rules("paper").settings.lexical.features().items()
    if view == "tokens"
}
words = st.lists(st.sampled_from(["a", "b", "c", "dog", "dogs", "cat", "x1"]), max_size=14)


def measure(name, text, hypothesis):
    return MEASURES[name](ViewTerms(text), ViewTerms(hypothesis))


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("simple_matching", 3 / 4),
        ("levenshtein", 3.9 / 4),
        ("consecutive", 1 / 9),
        ("trigrams", 3 / 4),
        ("rouge_2", 1 / 3),
        ("rouge_3", 0),
        ("rouge_l", 3 / 4),
        ("rouge_w", ((2**1.2 + 1) / 4**1.2) ** (1 / 1.2)),
        ("rouge_s2", 3 / 6),
        ("rouge_s3", 3 / 6),
    ],
)
def test_measures_give_the_worked_values(name, value):
    assert measure(name, list("abcde"), list("abxd")) == pytest.approx(value)


def test_levenshtein_scores_a_far_word_by_the_inverse_of_its_distance():
    assert measure("levenshtein", ["sitting", "elephant"], ["kitten"]) == pytest.approx(1 / 3)


def test_trigrams_are_taken_inside_words():
    assert measure("trigrams", ["ab", "cd", "stone"], ["abcd", "tones"]) == pytest.approx(2 / 5)


@given(words, words)
def test_every_measure_stays_between_0_and_1(text, hypothesis):
    assert all(0 <= measure(name, text, hypothesis) <= 1 + 1e-12 for name in MEASURES)


@given(words.filter(lambda each: len(each) >= 3))
def test_every_measure_is_1_for_a_hypothesis_equal_to_its_text(text):
    assert [measure(name, text, text) for name in MEASURES] == pytest.approx([1] * 10)


@given(words, words, st.sampled_from(["recall", "precision", "f"]))
def test_rouge_n_and_l_equal_those_of_rouge_score(text, hypothesis, report):
    scores = RougeScorer(["rouge2", "rouge3", "rougeL"]).score(" ".join(hypothesis), " ".join(text))
    expected = [getattr(each, "fmeasure" if report == "f" else report) for each in scores.values()]
    settings = RougeN(over=(), n=(2, 3), report=report), RougeL(over=(), report=report)
    for reference in (False, True):
        ours = [f for each in settings for f in each.variants("", reference=reference).values()]
        assert [f(ViewTerms(text), ViewTerms(hypothesis)) for f in ours] == pytest.approx(expected)


@given(words, words.filter(lambda each: len(each) >= 2))
def test_the_shortcuts_equal_the_plain_definitions(text, hypothesis):
    def runs(items, length):
        return [items[start : start + length] for start in range(len(items) - length + 1)]

    def skips(items):
        places = combinations(range(len(items)), 2)
        return Counter((items[i], items[j]) for i, j in places if j - i <= 3)

    shares = [
        sum(run in runs(text, n) for run in runs(hypothesis, n)) / len(runs(hypothesis, n))
        for n in range(2, len(hypothesis) + 1)
    ]
    shared = (skips(text) & skips(hypothesis)).total() / skips(hypothesis).total()
    assert measure("consecutive", text, hypothesis) == pytest.approx(sum(shares) / len(shares))
    assert measure("rouge_s2", text, hypothesis) == pytest.approx(shared)


def test_the_five_views_see_different_words():
    text = "The dogs, SADLY, chased mice."
    features = verdict("What chases a mouse sadly?", "the dog", text, "paper")["features"]
    matching = {name[16:]: value for name, value in features.items() if "simple_m" in name}
    # H is "The dog chases a mouse sadly."
    expected = {"tokens": 2 / 6, "stems": 4 / 6, "lemmas": 5 / 6, "content": 1, "relevant": 1}
    assert matching == pytest.approx(expected)


def test_no_measure_drops_letters_outside_ascii():
    rules = write("r.yaml", "extends: paper\nparser: null\nmethods: {lexical: {model: null}}")
    same = verdict("Who ест щи дома?", "Юра", "Юра ест щи дома.", rules)["features"]
    other = verdict("Who ест щи дома?", "Юра", "Пётр пьёт чай тут.", rules)["features"]
    assert list(same.values()) == pytest.approx([1] * 20)
    assert max(other.values()) < 0.5


def test_the_list_of_stemmers_is_nltks():
    assert sorted(get_args(Stemmer)) == sorted(SnowballStemmer.languages)
