import random
import unicodedata

import networkx as nx
import pytest
from support import CURIE, ROOT, verdict, verdicts, write

from ave.alignment.surroundings import distances


def feature(name, *pair):
    return verdict(*pair)["features"][name]


@pytest.mark.parametrize(
    ("question", "answer", "text", "reason"),
    [
        (
            CURIE[0],
            "Paris",
            CURIE[2],
            "the question asks for a date or a time; the answer is a place",
        ),
        ("Who founded the mill?", "1850", "Owen founded the mill in 1850.", "a person"),
        (CURIE[0], "1902", CURIE[2], "the text gives 1898, not 1902"),
        ("What did Curie discover?", "oxygen", CURIE[2], "the answer is not in the text"),
        (
            "Who sold the farm?",
            "Thomas",
            "Thomas did not sell the farm.",
            "the text says otherwise",
        ),
        ("Who attacked Poland?", "France", "Poland attacked France.", 'has "Poland" for "France"'),
        ("Who won the race in 1990?", "Anna", "Anna won the race in 1994.", "1990"),
        ("What did Curie discover?", "Curie", "Curie discovered radium.", "says it of radium"),
        ("Who won?", "NIL", "Anna won.", "no answer was given"),
        ("Who won?", "", "Anna won.", "no answer was given"),
        ("Who won?", "Anna", "", "there is no supporting text"),
    ],
)
def test_a_plain_fault_is_rejected_with_its_reason(question, answer, text, reason):
    row = verdict(question, answer, text)
    assert (row["label"], reason in row["reason"]) == ("REJECTED", True), row["reason"]


@pytest.mark.parametrize(
    ("question", "answer", "text"),
    [
        ("How tall is the tower?", "81 storeys", "The tower is 81 storeys tall."),
        ("How far is the inn from the sea?", "ten minutes", "The inn is ten minutes from the sea."),
        ("How far is the inn from the sea?", "2 km", "The inn is 2 km from the sea."),
        ("How cold is the lake?", "minus 5", "The lake is minus 5 in winter."),
        ("How often does the ferry sail?", "on Mondays", "The ferry sails on Mondays."),
    ],
)
def test_everyday_measures_are_of_the_kind_asked_for(question, answer, text):
    assert feature("kind.mismatch", question, answer, text) == 0


@pytest.mark.parametrize(
    ("question", "answer", "text"),
    [
        ("Who wrote the letter?", "Thomas", "The letter was written by Thomas."),
        ("Who is the mayor of Leeds?", "Anna Smith", "Anna Smith, the mayor of Leeds, spoke."),
        ("What is the capital of Peru?", "Lima", "Peru's capital is Lima."),
        ("Who built the bridge?", "Eiffel", "We met Eiffel, who built the bridge."),
        ("Who built the bridge?", "Nouguier", "Eiffel and Nouguier built the bridge."),
    ],
)
def test_equivalent_constructions_give_the_answer_its_role(question, answer, text):
    row = verdict(question, answer, text)
    assert (row["label"], row["features"]["proof.answer_link"] > 0) == ("SELECTED", True)


@pytest.mark.parametrize(
    ("question", "text"),
    [
        ("Who bought the car?", "Anna purchased the car."),
        ("Who won four medals?", "Anna won 4 medals."),
        ("Who sold 1,000 books?", "Anna sold 1000 books."),
        ("Who invented the lamp?", "Anna was the inventor of the lamp."),
        ("Who left the EU?", "Anna left the European Union."),
        ("Who joined the United Nations?", "Anna joined the UN."),
    ],
)
def test_other_wordings_count_as_matches(question, text):
    assert feature("missing.asked_words", question, "Anna", text) == 0


@pytest.mark.parametrize(
    ("name", "question", "conflicting", "agreeing"),
    [
        ("different.opposite", "Who won the war?", "Rome lost the war.", "Rome won the war."),
        ("missing.asked_name", "Who took Veii?", "Rome took it.", "Rome took Veii."),
        ("proof.other", "Who took Veii?", "Rome took Carthage.", "Rome took Carthage and Veii."),
        ("denied.by_claim", "Who did not pay?", "Rome paid.", "Rome never paid."),
        ("denied.parts", "Who paid?", "Rome never paid.", "Rome not only paid but smiled."),
        ("denied.parts", "Who paid?", "Rome did not pay.", "Rome paid, but Veii did not smile."),
    ],
)
def test_a_conflict_is_found_only_where_there_is_one(name, question, conflicting, agreeing):
    assert feature(name, question, "Rome", conflicting) > 0
    assert feature(name, question, "Rome", agreeing) == 0


def test_the_head_noun_says_what_is_expected():
    text = "The treaty was signed in Utrecht in 1713."
    assert feature("kind.fit", "In which year was the treaty signed?", "1713", text) == 1
    assert feature("kind.fit", "In which city was the treaty signed?", "1713", text) == 0


def test_a_piece_of_a_name_is_not_a_whole_phrase():
    question, text = "Where did the ship sail?", "The ship sailed to New Zealand."
    assert feature("answer.fragment", question, "New", text) > 0
    assert feature("answer.fragment", question, "New Zealand", text) == 0


@pytest.mark.parametrize("seed", range(5))
def test_distances_equal_networkxs(seed):
    graph, draw = nx.gnm_random_graph(20, 30, seed), random.Random(seed)
    nx.set_edge_attributes(graph, {edge: draw.random() for edge in graph.edges}, "weight")
    lengths = [{other: edge["weight"] for other, edge in graph[at].items()} for at in graph]
    expected = nx.multi_source_dijkstra_path_length(graph, [3, 4])
    assert distances(range(3, 5), lengths) == pytest.approx(expected)


@pytest.mark.parametrize("language", ["en", "es", "de"])
def test_nfc_and_nfd_give_the_same_result(language):
    source = ROOT / "examples" / f"{language}.xml"
    composed = source.read_text(encoding="utf-8")
    decomposed = unicodedata.normalize("NFD", composed)
    assert composed != decomposed

    def results(path):
        keys = "label", "score", "hypothesis", "features", "reason"
        return [[row[key] for key in keys] for row in verdicts(path, language, "--all-features")]

    assert results(write("nfd.xml", decomposed)) == results(source)
