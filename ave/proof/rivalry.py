"""Whether another phrase of the text takes the answer's place, or only stands beside it."""

from collections.abc import Iterable

from ave.analysis.word_class import member_of
from ave.language.graph import ANY_LABEL, Graph, Link, Node
from ave.proof.alignment import Embedding, Goal
from ave.proof.likeness import Likeness
from ave.proof.settings import ProofSettings
from ave.proof.sharing import Sharing

# How far below a phrase a word may hang and still be part of it.
_PHRASE_DEPTH = 3


class Rivalry:
    def __init__(self, settings: ProofSettings, sharing: Sharing, likeness: Likeness) -> None:
        self._sharing, self._likeness = sharing, likeness
        self._sorts = settings.sorts
        self._is_single = member_of(settings.words.single)
        self._is_selective = member_of(settings.words.selective)
        self._is_predicate = member_of(settings.words.predicate)

    def is_asked(self, alignment: Embedding, expects: str | None) -> bool:
        """Whether what stands in the answer's place can be what the question asks for."""
        goal = alignment.goal
        if goal.slot is None:
            return True
        node = goal.text.nodes[alignment.image[goal.slot]]
        is_clause = self._is_predicate(node.head) and not alignment.is_rival  # It has no sort.
        return not any(
            node.sort in asked.never or (asked.strict and not (node.sort or is_clause))
            for asked in self._sorts.values()
            if expects in asked.asked_by
        )

    def competing(self, others: Iterable[Embedding], expects: str | None) -> list[Embedding]:
        """Those that put something else, of a fitting sort, in the answer's place. Best first."""
        fitting = (e for e in others if self.is_asked(e, expects) and self._competes(e, expects))
        return sorted(fitting, key=lambda each: -each.extent)

    def _competes(self, rival: Embedding, expects: str | None) -> bool:
        goal, slot = rival.goal, rival.goal.slot
        assert slot is not None
        place = rival.image[slot]
        node, own = goal.text.nodes[place], [goal.text.nodes[p] for p in goal.candidates[slot]]
        is_used = not node.also and any(place == p for n, p in rival.image.items() if n != slot)
        if node.is_inferred or is_used or any(self.overlaps(n, place, goal) for n in goal.answer):
            return False
        is_alike = node.head.lemma == goal.claim.nodes[slot].head.lemma  # "the German team"
        if node.head.lemma in goal.asked and not (node.value or is_alike):
            return False
        if any(expects in each.asked_by for each in self._sorts.values()) and node.sort:
            return True
        if any(link.marker for link in goal.claim.above[slot]):
            return any(each.sort == node.sort for each in own)
        is_thing = node.is_name or node.value or self._sharing.is_noun(node.head)
        return bool(is_thing) or any(each.head.pos == node.head.pos for each in own)

    def is_plainly_other(self, rival: Embedding) -> bool:
        """A common noun may describe a name that the parser did not link to it, or a clause."""
        goal, slot = rival.goal, rival.goal.slot
        assert slot is not None
        answer, other = goal.claim.nodes[slot], goal.text.nodes[rival.image[slot]]
        own = [goal.text.nodes[place] for place in goal.candidates[slot]]
        if not all(goal.candidates[number] for number in goal.answer):
            return False
        if any(self._is_predicate(word) for word in answer.words):
            return False
        is_named = any(each.is_name or each.value for each in own)
        return bool(other.is_name or other.value or not is_named)

    def overlaps(self, asked: int, stated: int, goal: Goal) -> bool:
        if self._likeness.values_differ(goal.claim.nodes[asked], goal.text.nodes[stated]):
            listed = goal.text.conjuncts.get(stated, set()) & goal.candidates[asked].keys()
            return any(not _are_parallel(place, stated, goal.text) for place in listed)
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

    def is_the_only(self, rival: Embedding) -> bool:
        """Whether there can be only one answer, and the rival is not a wider or narrower one."""
        goal, slot = rival.goal, rival.goal.slot
        assert slot is not None
        links, other = (
            goal.claim.above[slot] + goal.claim.below[slot],
            goal.text.nodes[rival.image[slot]],
        )
        return any(self.excludes(link, slot, other, goal.claim) for link in links)

    def excludes(self, link: Link, asked: int, other: Node, claim: Graph) -> bool:
        one, owner = claim.nodes[asked], link.head if link.dependent == asked else link.dependent
        around = [owner, *(each.dependent for each in claim.below[owner])]
        is_single = any(self._is_single(claim.nodes[number].head) for number in around)
        if one.value and other.value:
            is_count = not one.value.is_date and not self._is_selective(one.head)
            return self._likeness.values_differ(one, other) and (is_single or is_count)
        is_wider = link.role not in self._sharing.sameness and self._likeness.may_contain(
            one, other
        )
        return is_single and one.is_name and other.is_name and not is_wider


def _are_parallel(one: int, other: int, text: Graph) -> bool:
    """Whether each has a phrase of its own, as in *5 g of sugar and 2 g of fat*."""

    def phrases(number: int) -> set[str]:
        own = (e for e in text.below[number] if not (e.loose or e.borrowed or e.premises))
        return {link.label for link in own if link.ends[1].position > link.ends[0].position}

    return bool(phrases(one) & phrases(other))
