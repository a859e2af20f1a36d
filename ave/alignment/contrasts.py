"""Whether a node that stands in another's place is something else, and whether it excludes it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ave.alignment.parts import Rule
from ave.alignment.stand_ins import StandIn, StandIns
from ave.analysis.word_class import member_of
from ave.language.graph import Graph, Link, Node
from ave.proof.embedding import Embedding
from ave.proof.prover import Prover


class Contrast(NamedTuple):
    stand_in: StandIn
    rule: Rule
    is_alone: bool
    """Whether all the rest of the claim is embedded."""
    excludes: bool = False


class Contrasts:
    def __init__(self, prover: Prover) -> None:
        self._sharing, self._likeness = prover.reader.sharing, prover.likeness
        self._stand_ins, self._sorts, words = (
            StandIns(prover),
            prover.settings.sorts,
            prover.settings.words,
        )
        self._is_selective, self._is_single = member_of(words.selective), member_of(words.single)
        self._is_opposable, self._is_predicate = (
            member_of(words.opposable),
            member_of(words.predicate),
        )
        self._is_other_party = member_of(words.other_party)

    def strongest(self, own: Embedding) -> Contrast | None:
        found = filter(None, (self._judged(each, own) for each in self._stand_ins.of(own)))
        return max((*found, *self._turned_round(own)), key=_weight, default=None)

    def is_asked(self, embedding: Embedding, expects: str | None) -> bool:
        """Whether what stands in the answer's place can be what the question asks for."""
        goal = embedding.goal
        if goal.slot is None:
            return True
        node = goal.text.nodes[embedding.image[goal.slot]]
        is_clause = self._is_predicate(node.head) and not embedding.is_rival  # It has no sort.
        return not any(
            node.sort in asked.never or (asked.strict and not (node.sort or is_clause))
            for asked in self._sorts.values()
            if expects in asked.asked_by
        )

    def best_rival(self, others: Iterable[Embedding], expects: str | None) -> Embedding | None:
        """Of those that put something else, of a fitting sort, in the answer's place."""
        fitting = (e for e in others if self.is_asked(e, expects) and self._competes(e, expects))
        return max(fitting, key=lambda each: (each.is_whole, each.extent), default=None)

    def of_rival(self, rival: Embedding, slot: int) -> Contrast | None:
        """A common noun may describe a name that the parser did not link to it, or a clause."""
        goal = rival.goal
        answer, other = goal.claim.nodes[slot], goal.text.nodes[rival.image[slot]]
        own = [goal.text.nodes[place] for place in goal.candidates[slot]]
        is_named = any(each.is_name or each.value for each in own)
        is_there = all(goal.candidates[number] for number in goal.answer)
        if any(map(self._is_predicate, answer.words)) or not is_there:
            return None
        if is_named and not (other.is_name or other.value):
            return None
        links = goal.claim.above[slot] + goal.claim.below[slot]
        excludes = any(self._excludes(link, slot, other, goal.claim) for link in links)
        found = StandIn((links or goal.claim.links)[0], slot, rival.image[slot])
        return Contrast(found, _rule(other), True, excludes)

    def _competes(self, rival: Embedding, expects: str | None) -> bool:
        goal, slot = rival.goal, rival.goal.slot
        assert slot is not None
        place = rival.image[slot]
        node, own = goal.text.nodes[place], [goal.text.nodes[p] for p in goal.candidates[slot]]
        is_used = not node.also and any(place == p for n, p in rival.image.items() if n != slot)
        is_beside = any(self._stand_ins.overlaps(number, place, goal) for number in goal.answer)
        is_alike = node.head.lemma == goal.claim.nodes[slot].head.lemma  # "the German team"
        is_repeated = node.head.lemma in goal.asked and not (node.value or is_alike)
        if node.is_inferred or is_used or is_beside or is_repeated:
            return False
        if any(expects in each.asked_by for each in self._sorts.values()) and node.sort:
            return True
        if any(link.marker for link in goal.claim.above[slot]):
            return any(each.sort == node.sort for each in own)
        is_thing = node.is_name or node.value or self._sharing.is_noun(node.head)
        return bool(is_thing) or any(each.head.pos == node.head.pos for each in own)

    def _judged(self, found: StandIn, own: Embedding) -> Contrast | None:
        goal, (link, asked, stated, shown) = own.goal, found
        one, other = goal.claim.nodes[asked], goal.text.nodes[stated]
        if link.role in self._sharing.parties and self._is_relative(asked, stated, own):
            rest = (each for each in own.broken if asked not in (each.head, each.dependent))
            return Contrast(found, Rule.WORD, not any(rest))
        is_used = any(stated == place and own.strength(n) for n, place in own.image.items())
        if (is_used and not self._can_swap(link)) or self._stand_ins.overlaps(asked, stated, goal):
            return None
        if self._likeness.are_opposed(one, other):
            rule, excludes = Rule.OPPOSITE, self._is_opposable(one.head)
        elif self._are_rivals(found, own):
            rule, excludes = _rule(other), self._excludes(link, asked, other, goal.claim)
        elif self._are_unlike(found, own):
            rule, excludes = Rule.UNLIKE, False
        else:
            return None
        is_strained = shown and (shown.loose or shown.label not in goal.fits.alike(link.label))
        if shown and shown.borrowed and is_strained:
            rule, excludes = Rule.UNLIKE, False
        return Contrast(
            found, rule, self._stand_ins.is_alone(found, own, is_swap=is_used), excludes
        )

    def _are_rivals(self, found: StandIn, own: Embedding) -> bool:
        goal, (link, asked, stated, _) = own.goal, found
        if asked != link.dependent and link.role not in self._sharing.sameness:
            return False
        one, other, places = (
            goal.claim.nodes[asked],
            goal.text.nodes[stated],
            goal.candidates[asked],
        )
        if one.value or other.value:
            return self._likeness.values_differ(one, other)
        if self._is_selective(one.head) and self._is_selective(other.head):
            return True
        beside = (goal.claim.nodes[each.dependent].head for each in goal.claim.below[link.head])
        if link.marker and other.is_name and not places and any(map(self._is_selective, beside)):
            return True  # The oldest in one place need not be the oldest in another.
        sorts = {goal.text.nodes[place].sort for place in places}
        if one.is_name and other.is_name:
            wordings = goal.claim.wording(asked), goal.text.wording(stated)
            is_like = not link.marker or not sorts or other.sort in sorts
            # A name of the question stands against another only by changing places with it.
            is_like &= self._can_swap(link) or other.head.lemma not in goal.asked
            return is_like and not self._likeness.may_be_one(*wordings)
        # A common noun may be another word for the same thing, unless the text has both.
        is_party = link.role in self._sharing.parties or bool(link.marker)
        is_common = not (one.is_name or other.is_name or self._is_predicate(other.head))
        has_both = any(each.strength == 1 for each in places.values())
        return is_party and is_common and has_both and other.sort in sorts and goal.slot is None

    def _are_unlike(self, found: StandIn, own: Embedding) -> bool:
        """Whether a plain word is absent, and one of its class is in its place."""
        goal, (link, asked, stated, shown) = own.goal, found
        if not shown or shown.loose or shown.borrowed or goal.candidates[asked]:
            return False
        one, other = goal.claim.nodes[asked], goal.text.nodes[stated]
        if (
            asked == goal.slot
            or other.is_inferred
            or any(e.is_name or e.value for e in (one, other))
        ):
            return False
        is_modifier = asked == link.dependent and link.role in self._sharing.details
        tests = self._sharing.is_noun, self._is_predicate
        is_of_a_class = any(belongs(one.head) and belongs(other.head) for belongs in tests)
        return (is_modifier or is_of_a_class) and not self._likeness.may_be_kind_of(other, one)

    def _excludes(self, link: Link, asked: int, other: Node, claim: Graph) -> bool:
        """Whether there can be only one, and the other is not a wider or narrower one."""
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

    def _is_relative(self, asked: int, stated: int, own: Embedding) -> bool:
        """Whether one of the two is someone's son, say, and the other is that someone."""
        goal, details = own.goal, self._sharing.details
        if self._is_other_party(goal.text.nodes[stated].head):
            owners = {link.dependent for link in goal.text.below[stated] if link.role in details}
            return not owners.isdisjoint(goal.candidates[asked])
        owners = {link.dependent for link in goal.claim.below[asked] if link.role in details}
        is_owner = any(stated in goal.candidates[number] for number in owners)
        return is_owner and self._is_other_party(goal.claim.nodes[asked].head)

    def _turned_round(self, own: Embedding) -> Iterator[Contrast]:
        """The text's link between the same two nodes, if it runs the other way."""
        for link in filter(self._is_directed, own.broken):
            wanted = own.image.get(link.head), link.label, link.stance.name
            for each in own.goal.text.below[own.image.get(link.dependent, -1)]:
                if (each.dependent, each.label, each.stance.name) == wanted:
                    found = StandIn(link, link.dependent, each.dependent, each)
                    yield Contrast(found, Rule.WORD, len(own.broken) == 1, excludes=True)

    def _is_directed(self, link: Link) -> bool:
        return bool(link.marker and self._is_opposable(link.marker))

    def _can_swap(self, link: Link) -> bool:
        return link.role in self._sharing.parties or self._is_directed(link)


def _rule(other: Node) -> Rule:
    return Rule.VALUE if other.value else Rule.NAME if other.is_name else Rule.WORD


def _weight(contrast: Contrast) -> tuple[bool, ...]:
    return contrast.is_alone, contrast.rule is not Rule.UNLIKE, contrast.excludes
