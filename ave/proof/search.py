"""The places where a pair has a phrase, for the conditions of checks."""

from collections.abc import Iterator

from ave.analysis.records import fold
from ave.evidence.pair import AnalysedPair
from ave.evidence.source import Instance, Meaning
from ave.language.graph import Graph
from ave.proof.prover import Prover


def instances_of(
    wording: str, pair: AnalysedPair, prover: Prover, *, in_text: bool
) -> Iterator[Instance]:
    phrase, parse = (
        prover.phrases.read(wording),
        pair.text_parse if in_text else pair.hypothesis_parse,
    )
    present = {word.lemma for word in parse.words} | {word.form for word in parse.words}
    if any(present.isdisjoint(prover.stock.synonyms(each)) for each in phrase.words.values()):
        return
    graph, small = prover.goals.text_graph(parse), prover.phrases.small_words(wording)
    for image, links, stance in prover.reasoner.instances(phrase, graph):
        sentences = {link.scope.sentence for link in links}
        around = {word.form for word in parse.words if word.sentence in sentences}
        if stance.name != "denied" and small <= around:
            yield {x: _meaning(image[n], graph, prover) for n, x in phrase.variables.items()}


def _meaning(number: int, graph: Graph, prover: Prover) -> Meaning:
    node = graph.nodes[number]
    if node.value:  # Two sums may share their head, "million".
        return Meaning(graph.wording(number), frozenset([fold(node.value.text)]))
    last = node.words[-1] if node.is_name else node.head
    lemmas = frozenset(word.lemma for word in (last, *node.also))
    return Meaning(graph.wording(number), prover.stock.synonyms(lemmas))
