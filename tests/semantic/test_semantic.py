import unicodedata

import networkx as nx
import pytest
from support import CURIE, ROOT, verdict, verdicts, write

from ave.cli.setup import Setup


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
        ("Who sold the farm?", "Thomas", "Thomas did not sell the farm.", "the text denies it"),
        ("Who attacked Poland?", "France", "Poland attacked France.", "each other's roles"),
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
    assert (row["label"], row["features"]["role.answer_edges"] > 0) == ("SELECTED", True)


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
    assert feature("place.missing", question, "Anna", text) == 0


@pytest.mark.parametrize(
    ("name", "question", "conflicting", "agreeing"),
    [
        ("antonym", "Who won the war?", "Rome lost the war.", "Rome won the war."),
        ("missing_name", "Who took Veii?", "Rome took it.", "Rome took Veii."),
        ("other_topic", "Who took Veii?", "Rome took Carthage.", "Rome took Carthage and Veii."),
        ("question_negated", "Who did not pay?", "Rome paid.", "Rome never paid."),
        ("text_negated", "Who paid?", "Rome never paid.", "Rome not only paid but smiled."),
        ("text_negated", "Who paid?", "Rome did not pay.", "Rome paid, but Veii did not smile."),
    ],
)
def test_a_conflict_is_found_only_where_there_is_one(name, question, conflicting, agreeing):
    assert feature(f"conflict.{name}", question, "Rome", conflicting) == 1
    assert feature(f"conflict.{name}", question, "Rome", agreeing) == 0


def test_the_head_noun_says_what_is_expected():
    text = "The treaty was signed in Utrecht in 1713."
    assert feature("kind.fit", "In which year was the treaty signed?", "1713", text) == 1
    assert feature("kind.fit", "In which city was the treaty signed?", "1713", text) == 0


def test_a_piece_of_a_name_is_not_a_whole_phrase():
    question, text = "Where did the ship sail?", "The ship sailed to New Zealand."
    assert feature("answer.cuts_name", question, "New", text) == 1
    assert feature("answer.cuts_name", question, "New Zealand", text) == 0


def test_routes_through_the_role_graph_equal_networkxs():
    engine = Setup().engine("en")
    text = "Anna, the mayor of Leeds, and Bo sold the mill that Cy built in 1850, as it rained."
    roles = engine.supplies.knowledge().roles_of(engine.analyser.analyse([text])[text])
    edges = {a: {b: {"weight": w} for b, w in row.items()} for a, row in enumerate(roles.lengths)}
    graph = nx.Graph(edges)
    for start in range(len(edges) - 1):
        routes = roles.routes_from(range(start, start + 2))
        expected = nx.multi_source_dijkstra_path_length(graph, [start, start + 1])
        assert routes.distances == pytest.approx(expected)
        walked = {end: nx.path_weight(graph, routes.way_to(end), "weight") for end in expected}
        assert walked == pytest.approx(expected)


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
