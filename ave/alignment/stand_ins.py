"""What the text's graph has in the place of a node of the claim."""

from collections.abc import Iterator
from typing import NamedTuple

from ave.analysis.word_class import member_of
from ave.language.graph import ANY_LABEL, Graph, Link
from ave.proof.embedding import Embedding, Goal
from ave.proof.prover import Prover

# How far below a phrase a word may hang and still be part of it.
_PHRASE_DEPTH = 3


class StandIn(NamedTuple):
    link: Link
    """The link of the claim that fails."""
    asked: int
    """Its node that the text does not have there."""
    stated: int
    """The text's node in that place."""
    shown: Link | None = None


class StandIns:
    def __init__(self, prover: Prover) -> None:
        self._sharing, self._likeness = prover.reader.sharing, prover.likeness
        self._is_predicate = member_of(prover.settings.words.predicate)

    def of(self, own: Embedding) -> Iterator[StandIn]:
        """For each end of a broken link, the nodes that the text links so to the other end."""
        goal, image = own.goal, own.image
        for link in (each for each in own.broken if each.label != ANY_LABEL):
            shown = goal.shown[goal.claim.links.index(link)]
            for side, asked in enumerate((link.dependent, link.head)):
                kept = link.dependent if side else link.head
                for ends, (_, found) in shown.items() if own.strength(kept) else ():
                    stated = ends[1 - side]
                    is_new = ends[side] == image[kept] and stated not in goal.candidates[asked]
                    if found and is_new and found.stance.name == link.stance.name:
                        yield StandIn(link, asked, stated, found)

    def is_alone(self, found: StandIn, own: Embedding, *, is_swap: bool) -> bool:
        """Whether every other fault lies in the phrase that is missing."""
        goal, image, (_, asked, stated, _) = own.goal, own.image, found
        if asked in image or not is_swap:
            moves = {n: image[asked] for n, place in image.items() if is_swap and place == stated}
            moved = Embedding(goal, image | (moves := moves | {asked: stated}))
            if all(shown for _, shown in moved.links):
                return all(moved.strength(n) or n in moves for n in moved.nodes)
        if self._is_predicate(goal.claim.nodes[asked].head):
            return False
        phrase = {asked} | {link.dependent for link in goal.claim.below[asked] if not link.marker}
        rest = [link for link in own.broken if link.dependent not in phrase]
        if len(rest) != 1 or image.get(rest[0].dependent) != stated:
            return not rest
        shown = goal.shown[goal.claim.links.index(rest[0])]
        return is_swap and any(head == image.get(rest[0].head) for head, _ in shown)

    def overlaps(self, asked: int, stated: int, goal: Goal) -> bool:
        """Whether the text's node only stands beside the claim's, and does not take its place."""
        if self._likeness.values_differ(goal.claim.nodes[asked], goal.text.nodes[stated]):
            return not goal.text.conjuncts.get(stated, set()).isdisjoint(goal.candidates[asked])
        return any(self._belong(place, stated, goal.text) for place in goal.candidates[asked])

    def _belong(self, one: int, other: int, text: Graph) -> bool:
        """Whether two nodes are one thing, members of one list, or a phrase and a part of it."""
        if one == other or other in text.conjuncts.get(one, ()):
            return True
        for top, part in ((one, other), (other, one)):
            reached = {top}
            for _ in range(_PHRASE_DEPTH):
                below = [e for number in reached for e in text.below[number] if self._is_inward(e)]
                if any(link.dependent == part for link in below):
                    return True
                reached = {e.dependent for e in below if e.role not in self._sharing.sameness}
        return False

    def _is_inward(self, link: Link) -> bool:
        if link.borrowed or link.premises or link.stance.name != "asserted":
            return False
        if link.role in self._sharing.sameness:
            return True
        if link.scope is not link.ends[0] and self._is_predicate(link.ends[1]):
            return False
        is_own = link.scope is link.ends[0] or bool(link.marker)
        return is_own and link.label != ANY_LABEL and not (link.loose and link.marker)
