"""The quick matchers give what networkx does."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ave.analysis.graph_matching import GraphPattern, embeddings, quick_embeddings
from ave.engine.assembly import Engine
from ave.semantic.paths import follow, parse_path, path_pattern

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


@pytest.mark.parametrize("source", [">nsubj", "<dobj >nsubj", ">prep+ >pobj", "next <* >*[the]"])
def test_following_a_path_finds_the_ends_that_networkx_does(source):
    text, path = "Anna sold the mill to Bo in 1850.", parse_path(source)
    parse = Engine.load("paper").analyser.analyse([text])[text]
    followed = {(a.position, b.position) for a in parse.words for b in follow(path, a, parse, {})}
    matched = {(each[0], each[len(path)]) for each in embeddings(path_pattern(path, parse, {}))}
    assert followed == matched != set()
