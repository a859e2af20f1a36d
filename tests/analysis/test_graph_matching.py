"""The quick matchers give what networkx does."""

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from networkx.algorithms.isomorphism import MultiDiGraphMatcher

from ave.analysis.graph_matching import GraphPattern, embeddings, quick_embeddings
from ave.engine.assembly import Engine
from ave.language.paths import follow, parse_path

nodes = st.integers(0, 3)
parts = st.sampled_from("abc")
edges = st.tuples(parts, parts, st.sets(st.tuples(nodes, nodes), min_size=4))
patterns = st.builds(
    GraphPattern,
    st.fixed_dictionaries(dict.fromkeys("abc", st.sets(nodes, min_size=1))),
    st.lists(edges.filter(lambda edge: edge[0] != edge[1]), max_size=3),
)


def test_a_pattern_lies_only_where_each_of_its_edges_fits():
    chain = [("a", "b", {(0, 1), (0, 2)}), ("b", "c", {(2, 3)})]
    assert embeddings(GraphPattern(dict.fromkeys("abc", range(4)), chain)) == [
        {"a": 0, "b": 2, "c": 3}
    ]


@given(patterns)
def test_joining_edges_finds_the_embeddings_that_networkx_does(pattern):
    quick, full = (
        sorted(sorted(each.items()) for each in find(pattern))
        for find in (quick_embeddings, embeddings)
    )
    assert quick == full


ARCS = {
    ">nsubj": [[("down", {"nsubj"})]],
    "<dobj >nsubj": [[("up", {"dobj"}), ("down", {"nsubj"})]],
    ">prep|dative >pobj": [[("down", {"prep", "dative"}), ("down", {"pobj"})]],
    "<pobj <*+": [[("up", {"pobj"}), *[("up", None)] * count] for count in range(1, 6)],
    "next <det": [[("next", None), ("up", {"det"})]],
}


@pytest.mark.parametrize("source", ARCS)
def test_following_a_path_finds_the_ends_that_networkx_does(source):
    text = "Anna sold the mill to a man from the valley in 1850."
    parse, tree = Engine.load("paper").analyser.analyse([text])[text], nx.MultiDiGraph()
    for word in parse.words:
        tree.add_edge(word.position, word.position + 1, way="next", relation=None)
        if word.head != word.position:
            tree.add_edge(word.head, word.position, way="down", relation=word.relation)
            tree.add_edge(word.position, word.head, way="up", relation=word.relation)
    matched = set()
    for arcs in ARCS[source]:
        chain = nx.MultiDiGraph()
        for number, (way, relations) in enumerate(arcs):
            chain.add_edge(number, number + 1, way=way, relations=relations)

        def fits(edges, wanted):
            way, relations = wanted[0]["way"], wanted[0]["relations"]
            found = (each for each in edges.values() if each["way"] == way)
            return any(not relations or each["relation"] in relations for each in found)

        for mapping in MultiDiGraphMatcher(
            tree, chain, edge_match=fits
        ).subgraph_monomorphisms_iter():
            places = {part: place for place, part in mapping.items()}
            matched.add((places[0], places[len(arcs)]))
    path = parse_path(source)
    followed = {(a.position, b.position) for a in parse.words for b in follow(path, a, parse, {})}
    assert followed == matched != set()
