"""The features of a proof that φ weighs. A new weight needs only this arithmetic."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ave.evidence.features import share
from ave.proof.alignment import Embedding
from ave.proof.outcome import Proof

Parts = Sequence[tuple[int, float]]
"""Nodes of the hypothesis, each with how far something that it weighs is embedded."""


class Tally(NamedTuple):
    words: Sequence[tuple[int, Sequence[int]]]
    """Each node, with the positions of its words."""
    grade: Parts
    links: Parts
    found: Parts
    reach: Parts
    rival: Parts | None


def tally_of(proof: Proof) -> Tally:
    own = proof.alignment
    return Tally(
        [(n, [word.position for word in node.words]) for n, node in own.goal.claim.nodes.items()],
        own.parts,
        own.parts[len(own.nodes) :],
        [(link.dependent, 1.0) for link, _ in own.found],
        _reach(own),
        proof.rival.parts if proof.rival else None,
    )


def weighed(tally: Tally, relevances: Mapping[int, float]) -> dict[str, float]:
    """`relevances` has φ for the words of the hypothesis, by position."""
    phi = {n: max([relevances.get(place, 0.0) for place in places]) for n, places in tally.words}

    def mean(parts: Parts) -> float:
        return share(sum([phi[n] * got for n, got in parts]), sum([phi[n] for n, _ in parts]))

    grade, found = mean(tally.grade), sum(phi[number] for number, _ in tally.found)
    return {
        "grade": grade,
        "links": mean(tally.links),
        "found": found / (found + 1),
        "reach": mean(tally.reach),
        "lead": (1 + grade - mean(tally.rival or ())) / 2,
    }


def _reach(alignment: Embedding) -> Parts:
    """Each word counts as much as the product of the links on its way from the answer."""
    goal = alignment.goal
    reached = {number: 1.0 for number in goal.answer if number in alignment.image}
    steps = [(link, alignment.credit(link, shown)) for link, shown in alignment.links]
    for _ in alignment.nodes:
        before = dict(reached)
        for link, credit in steps:
            for here, there in ((link.head, link.dependent), (link.dependent, link.head)):
                if (strength := reached.get(here, 0.0) * credit**0.5) > reached.get(there, 0.0):
                    reached[there] = strength
        if reached == before:
            break
    others = (number for number in alignment.nodes if number not in goal.answer)
    return [(number, reached.get(number, 0.0) * alignment.strength(number)) for number in others]
