"""The places where a pair has a phrase, for the conditions of checks."""

from collections.abc import Iterator

from ave.analysis.records import Parse, fold
from ave.evidence.source import Instance, Meaning
from ave.language.graph import Graph
from ave.proof.phrases import Phrase
from ave.proof.prover import Prover
from ave.proof.remarks import misparse

# How many small words, such as articles, may stand before what a variable stands for.
_MOST_SKIPPED = 2


def instances_of(
    wording: str, parse: Parse, prover: Prover
) -> Iterator[tuple[Instance, list[int]]]:
    """Each with the positions of its words."""
    phrase = prover.phrases.read(wording)
    present = {word.lemma for word in parse.words} | {word.form for word in parse.words}
    if any(present.isdisjoint(prover.stock.synonyms(each)) for each in phrase.words.values()):
        return
    graph = prover.goals.text_graph(parse)
    images = (
        _word_for_word(phrase, parse, graph)
        if misparse(phrase)
        else _by_links(phrase, graph, prover)
    )
    for image in images:
        yield (
            {x: _meaning(image[n], graph, prover) for n, x in phrase.variables.items()},
            [word.position for n in image.values() for word in graph.nodes[n].words],
        )


def _by_links(phrase: Phrase, graph: Graph, prover: Prover) -> Iterator[dict[int, int]]:
    small = prover.phrases.small_words(phrase.text)
    for image, links, stance in prover.reasoner.instances(phrase, graph):
        sentences = {link.scope.sentence for link in links}
        around = {word.form for word in graph.parse.words if word.sentence in sentences}
        if stance.name != "denied" and small <= around:
            yield image


def _word_for_word(phrase: Phrase, parse: Parse, graph: Graph) -> Iterator[dict[int, int]]:
    """A phrase that the grammar cannot read, such as *except X*, is found as it stands."""
    words, node_at = parse.words, graph.node_at
    for start in range(len(words)):
        at, image = start, {}
        for wanted in phrase.graph.parse.words:
            if wanted.position in phrase.variables:
                ahead = range(at, at + 1 + _MOST_SKIPPED * (at > start))
                if (at := next((each for each in ahead if each in node_at), -1)) < 0:
                    break
                image[wanted.position] = number = node_at[at]
                while node_at.get(at) == number:
                    at += 1
            elif at < len(words) and {wanted.form, wanted.lemma} & {
                words[at].form,
                words[at].lemma,
            }:
                at += 1
            elif not wanted.is_punctuation:
                break
        else:
            yield image


def _meaning(number: int, graph: Graph, prover: Prover) -> Meaning:
    node = graph.nodes[number]
    if node.value:  # Two sums may share their head, "million".
        return Meaning(graph.wording(number), frozenset([fold(node.value.text)]))
    last = node.words[-1] if node.is_name else node.head
    lemmas = frozenset(word.lemma for word in (last, *node.also))
    return Meaning(graph.wording(number), prover.stock.synonyms(lemmas))
