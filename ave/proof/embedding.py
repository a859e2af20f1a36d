"""The hypothesis's graph laid on the text's."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from ave.analysis.graph_matching import GraphPattern, embeddings
from ave.evidence.features import share
from ave.language.graph import Graph, Link
from ave.proof.labels import Ends, LinkFits, Shown
from ave.proof.likeness import Match
from ave.proof.settings import Strengths

Image = dict[int, int]
"""For nodes of the hypothesis, their nodes in the text."""
_MOST_EMBEDDINGS = 12


@dataclass(frozen=True)
class Goal:
    """What is to be proved, with what the text offers for each part of it."""

    claim: Graph
    text: Graph
    candidates: Mapping[int, Mapping[int, Match]]
    slot: int | None
    """The node in the answer's place."""
    answer: Collection[int]
    """All of the answer's nodes."""
    supplied: Collection[Link]
    """The links whose label a pattern supplied."""
    fits: LinkFits
    strengths: Strengths
    asked: Collection[str]
    """The lemmas of the question and the hypothesis."""
    focus: Collection[str]
    """The question's head noun."""

    @cached_property
    def shown(self) -> list[dict[Ends, Shown]]:
        """For each link of the claim, the text's links that fit it and have one end in common."""
        of = self.candidates
        return [
            self.fits.shown(
                link, of[link.head], of[link.dependent], self.text, link in self.supplied
            )
            for link in self.claim.links
        ]

    def nearness(self, one: int, other: int) -> float:
        near = self.text.neighbours
        if other in near[one]:
            return self.strengths.near
        return self.strengths.near / 2 if not near[one].isdisjoint(near[other]) else 0.0


@dataclass(frozen=True)
class Embedding:
    goal: Goal
    image: Image
    is_rival: bool = False
    """Whether another phrase of the text is in the answer's place."""

    @cached_property
    def nodes(self) -> list[int]:
        goal = self.goal
        gone = set(goal.answer) - {goal.slot} if self.is_rival else ()
        return [number for number in goal.claim.nodes if number not in gone]

    def strength(self, number: int) -> float:
        if self.is_rival and number == self.goal.slot:
            return 1.0
        match = self.goal.candidates[number].get(self.image.get(number, -1))
        return match.strength if match else 0.0

    @cached_property
    def links(self) -> list[tuple[Link, Shown | None]]:
        """Each link of the claim, and what shows it between the places of its ends."""
        place, nodes = self.image.get, set(self.nodes)
        return [
            (link, shown.get((place(link.head, -1), place(link.dependent, -1))))
            for link, shown in zip(self.goal.claim.links, self.goal.shown, strict=True)
            if link.head in nodes and link.dependent in nodes
        ]

    def holds(self, link: Link, shown: Shown | None) -> bool:
        return bool(shown and self.strength(link.head) and self.strength(link.dependent))

    @cached_property
    def broken(self) -> list[Link]:
        return [link for link, shown in self.links if not self.holds(link, shown)]

    @cached_property
    def is_whole(self) -> bool:
        return bool(self.links) and not self.broken and all(map(self.strength, self.nodes))

    @cached_property
    def found(self) -> list[tuple[Link, Link]]:
        return [(link, s.link) for link, s in self.links if s and s.link and self.holds(link, s)]

    @property
    def lacking(self) -> list[str]:
        return list(map(self.goal.claim.wording, self.unmatched))

    @property
    def unmatched(self) -> list[int]:
        """The nodes of the claim that nothing in the text can stand for."""
        goal = self.goal
        # A word that the text has inside the answer or another name is not matched, but is there.
        return [
            number
            for number in self.nodes
            if not goal.candidates[number]
            and not all(word.lemma in goal.text.index for word in goal.claim.nodes[number].words)
        ]

    def credit(self, link: Link, shown: Shown | None) -> float:
        if shown:
            return shown.strength * (1.0 if self.holds(link, shown) else self.goal.strengths.near)
        if self.strength(link.head) and self.strength(link.dependent):
            return self.goal.nearness(self.image[link.head], self.image[link.dependent])
        return 0.0

    @cached_property
    def parts(self) -> list[tuple[int, float]]:
        """Each node, and each link by its dependent, with how far it is embedded."""
        nodes = [(number, self._presence(number)) for number in self.nodes]
        return nodes + [(link.dependent, self.credit(link, shown)) for link, shown in self.links]

    @cached_property
    def extent(self) -> float:
        """The share that is embedded. No weight counts, so that none changes what is chosen."""
        return share(sum(got for _, got in self.parts), len(self.parts))

    def _presence(self, number: int) -> float:
        if not (strength := self.strength(number)):
            return 0.0
        is_here = self.sentence in self.goal.text.nodes[self.image[number]].sentences
        return strength if is_here or self.is_whole else strength * self.goal.strengths.elsewhere

    @cached_property
    def sentence(self) -> int | None:
        """The sentence that has the answer's link, and else most of the claim."""
        goal, votes = self.goal, dict[int, float]()
        for number, place in self.image.items():
            weight = len(self.image) if number == goal.slot else 1
            for sentence in goal.text.nodes[place].sentences:
                votes[sentence] = votes.get(sentence, 0) + weight
        for _, link in self.found:
            votes[link.scope.sentence] = votes.get(link.scope.sentence, 0) + 0.5
        return max(sorted(votes), key=votes.__getitem__, default=None)


def whole_embeddings(goal: Goal) -> Iterator[Embedding]:
    if not all(goal.candidates.values()):
        return
    edges = []
    for link, shown in zip(goal.claim.links, goal.shown, strict=True):
        heads, dependents = goal.candidates[link.head], goal.candidates[link.dependent]
        if not (pairs := [ends for ends in shown if ends[0] in heads and ends[1] in dependents]):
            return
        edges.append((link.head, link.dependent, pairs))
    found = embeddings(GraphPattern(goal.candidates, edges), _MOST_EMBEDDINGS) if edges else []
    for image in sorted(found, key=lambda each: sorted(each.items())):
        yield Embedding(goal, image)
