"""Adding to a text's graph what follows from it."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from ave.analysis.graph_matching import GraphPattern, quick_embeddings
from ave.language.graph import ASSERTED, Graph, Link, Node, Stance
from ave.language.polarity import combined
from ave.proof.labels import LinkFits
from ave.proof.phrases import Phrase
from ave.proof.quoting import sources_of
from ave.proof.sharing import Sharing, uncontested
from ave.proof.stock import Derivation, Stock

# Bounds what one level of inference adds to a graph.
_MOST_CONCLUSIONS = 40


class Instance(NamedTuple):
    """A place where the text has a phrase."""

    image: dict[int, int]
    links: tuple[Link, ...]
    stance: Stance


class Reasoner:
    def __init__(self, stock: Stock, fits: LinkFits, sharing: Sharing) -> None:
        self._stock, self._fits, self._sharing, self._depth = stock, fits, sharing, stock.depth

    def towards(self, keys: Collection[str], text: Graph) -> Graph:
        """The graph with the conclusions that have any of these words, and those on the way."""
        stock = self._stock
        stock.prepare(keys)
        topics = {number for key in keys for number, _ in text.index.get(key, ())}
        drawn: set[object] = set()
        for level in reversed(range(self._depth)):
            nodes: dict[int, Node] = {}
            links: list[Link] = []
            for step, instance in self._applicable(keys, level, topics, text):
                bound = sorted((x, instance.image[n]) for n, x in step.premise.variables.items())
                origin = min(
                    (each.scope.position for each in sources_of(instance.links)), default=0
                )
                key = step.conclusion.text, *step.conclusion.words.values(), *bound, origin
                if key not in drawn and len(drawn) < _MOST_CONCLUSIONS * (self._depth - level):
                    drawn.add(key)
                    links += self._concluded(step, instance, text, nodes)
            if links:
                links += self._sharing.through_twins(links, text)
                text = text.extended(nodes, uncontested(links, text, text.nodes | nodes))
        return text

    def _applicable(
        self, keys: Collection[str], level: int, topics: set[int], text: Graph
    ) -> Iterator[tuple[Derivation, Instance]]:
        for step in self._stock.steps_to(keys, level, text.index.keys()):
            # A premise such as "X is Y" holds all over a text: try it where the question points.
            for instance in self.instances(step.premise, text, topics):
                is_again = any(("inferences", step.inference.id) in e.rules for e in instance.links)
                if not is_again and (instance.stance.name != "denied" or step.inference.both_ways):
                    yield step, instance

    def instances(
        self, phrase: Phrase, text: Graph, near: Collection[int] | None = None
    ) -> Iterator[Instance]:
        nodes: dict[int, Collection[int]] = {}
        for number, lemmas in phrase.words.items():
            nodes[number] = {
                place
                for lemma in text.index.keys() & self._stock.synonyms(lemmas)
                for place, word in text.index[lemma]
                if word.lemma == lemma or word.form == lemma
                if len(text.nodes[place].words) == 1 or word is text.nodes[place].head
            }
            if not nodes[number]:
                return
        shown = []
        for link in phrase.graph.links:
            heads, dependents = nodes.get(link.head, ()), nodes.get(link.dependent, ())
            if not (heads or dependents):
                heads = dependents = text.nodes if phrase.words or near is None else near
            shown.append(self._fits.shown(link, heads, dependents, text))
            if not shown[-1]:
                return
        nodes |= dict.fromkeys(phrase.variables, text.nodes)
        pairs = list(zip(phrase.graph.links, shown, strict=True))
        edges = [(link.head, link.dependent, each) for link, each in pairs]
        for image in quick_embeddings(GraphPattern(nodes, edges)):
            if len(set(image.values())) < len(image):
                continue
            found = [
                (link, each[image[link.head], image[link.dependent]].link) for link, each in pairs
            ]
            links = [(wanted, link) for wanted, link in found if link]
            if (stance := _stance(links)) and not self._is_strained(phrase, image, links, text):
                yield Instance(image, tuple(link for _, link in links), stance)

    def _is_strained(
        self, phrase: Phrase, image: dict[int, int], links: list[tuple[Link, Link]], text: Graph
    ) -> bool:
        """A chain of inferences must not bend a label, and no variable stands for a qualifier."""
        if any(link.premises and link.label not in self._fits.alike(w.label) for w, link in links):
            return True
        bound = {image[number] for number in phrase.variables}
        below = (link for number in phrase.words for link in text.below[image[number]])
        return any(
            link.role in self._sharing.blockers and link.dependent in bound for link in below
        )

    def _is_qualified(self, phrase: Phrase, image: dict[int, int], text: Graph) -> bool:
        """A conclusion with no word of its own cannot carry the *vice* of a vice president."""
        return any(
            link.role in self._sharing.blockers and link.dependent not in image.values()
            for number in phrase.words
            for link in text.below[image[number]]
        )

    def _concluded(
        self, step: Derivation, instance: Instance, text: Graph, nodes: dict[int, Node]
    ) -> list[Link]:
        conclusion, premises = step.conclusion, instance.links
        bound = {name: instance.image[number] for number, name in step.premise.variables.items()}
        if not (premises and bound.keys() >= set(conclusion.variables.values())):
            return []
        if not conclusion.words and self._is_qualified(step.premise, instance.image, text):
            return []
        image = {number: bound[name] for number, name in conclusion.variables.items()}
        model = premises[0]
        for number, lemmas in conclusion.words.items():
            image[number] = max(len(text.parse.words), max(text.nodes), *nodes) + 1
            word = conclusion.graph.nodes[number].head._replace(sentence=model.scope.sentence)
            first, *others = (
                word._replace(text=lemma, form=lemma, lemma=lemma, stem=lemma)
                for lemma in sorted(lemmas)
            )
            nodes[image[number]] = Node(
                first, (first,), also=tuple(others), sentences={word.sentence}, is_inferred=True
            )
        earlier = dict.fromkeys(rule for link in premises for rule in link.rules)
        rules = (("inferences", step.inference.id), *earlier)
        links, is_loose = [], any(link.loose and link.marker for link in premises)
        for link in conclusion.graph.links:
            stance = combined(instance.stance, link.stance._replace(trigger=None, rule=rules[0]))
            head, dependent = image[link.head], image[link.dependent]
            for label in link.label.split("|"):
                inferred = Link(
                    head, label, dependent, link.role, stance, rules, model.ends, model.scope
                )
                links.append(inferred._replace(premises=premises, loose=is_loose))
                if link.role in self._sharing.sameness:
                    links.append(links[-1]._replace(head=dependent, dependent=head))
        centre = _centre(conclusion)
        if centre is None or not links:
            return links
        firmest = next((link for link in links if link.stance.name != "asserted"), links[0])
        return links + list(self._carried(step, instance, text, image[centre], firmest))

    def _carried(
        self, step: Derivation, instance: Instance, text: Graph, centre: int, model: Link
    ) -> Iterator[Link]:
        """The premise's times, places and other circumstances hold of the conclusion too."""
        used, sharing = set(instance.image.values()), self._sharing
        for number in step.premise.words:
            place = instance.image[number]
            for link in text.below[place]:
                is_party = link.role in sharing.parties or link.role in sharing.sameness
                if not (is_party or link.dependent in used):
                    is_own = link.stance.name not in ("asserted", instance.stance.name)
                    is_own &= all(link.stance.name != each.stance.name for each in instance.links)
                    yield link._replace(
                        head=centre,
                        stance=link.stance if is_own else model.stance,
                        rules=(model.rules[0], *link.rules),
                        scope=model.scope,
                        premises=(*instance.links, link),
                    )
            for link in text.above[place]:
                if link.marker and link.head not in used:
                    rules = (model.rules[0], *link.rules)
                    yield link._replace(dependent=centre, rules=rules, premises=(link,))


def _centre(phrase: Phrase) -> int | None:
    """The word of a phrase that has most links."""
    below = phrase.graph.below
    return max(phrase.words, key=lambda number: len(below[number]), default=None)


def _stance(links: list[tuple[Link, Link]]) -> Stance | None:
    """How the text holds a phrase. A phrase that is itself denied or hedged must be so there."""
    stance = ASSERTED
    for wanted, link in links:
        if wanted.stance.name != "asserted":
            if wanted.stance.name != link.stance.name:
                return None
        elif link.stance.name != "asserted" and stance.name != "denied":
            stance = link.stance
    return stance
