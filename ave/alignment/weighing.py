"""The features of a proof that φ weighs. A new weight needs only this arithmetic."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ave.alignment.proof import Proof
from ave.evidence.features import share

Parts = Sequence[tuple[int, float]]
"""Nodes of the hypothesis, each with how far something that it weighs is embedded."""


class Tally(NamedTuple):
    words: Sequence[tuple[int, Sequence[int]]]
    """Each node, with the positions of its words."""
    grade: Parts
    links: Parts
    rival: Parts | None


def tally_of(proof: Proof) -> Tally:
    own = proof.own
    return Tally(
        [(n, [word.position for word in node.words]) for n, node in own.goal.claim.nodes.items()],
        own.parts,
        own.parts[len(own.nodes) :],
        proof.rival.parts if proof.rival else None,
    )


def weighed(tally: Tally, relevances: Mapping[int, float]) -> dict[str, float]:
    """`relevances` has φ for the words of the hypothesis, by position."""
    phi = {n: max([relevances.get(place, 0.0) for place in places]) for n, places in tally.words}

    def mean(parts: Parts) -> float:
        return share(sum([phi[n] * got for n, got in parts]), sum([phi[n] for n, _ in parts]))

    grade, rival = mean(tally.grade), mean(tally.rival or ())
    return {"grade": grade, "links": mean(tally.links), "lead": (1 + grade - rival) / 2}
