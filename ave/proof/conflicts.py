"""What the text has in the place of a link that is missing."""

from collections.abc import Iterator
from typing import NamedTuple

from ave.analysis.word_class import member_of
from ave.language.graph import ANY_LABEL, Link
from ave.proof.alignment import Embedding, Goal
from ave.proof.likeness import Likeness
from ave.proof.rivalry import Rivalry
from ave.proof.settings import ProofSettings
from ave.proof.sharing import Sharing


class Conflict(NamedTuple):
    link: Link
    """The link of the hypothesis that fails."""
    asked: int
    """Its node that the text does not have there."""
    stated: int | None = None
    """The text's node in that place. None for a selective word that the text simply lacks."""
    shown: Link | None = None
    is_alone: bool = False
    """Whether all the rest of the hypothesis is embedded."""
    contradicts: bool = False
    is_sure: bool = True
    """Two words that are merely unlike may still be meant alike."""


class Conflicts:
    def __init__(
        self, settings: ProofSettings, sharing: Sharing, likeness: Likeness, rivalry: Rivalry
    ) -> None:
        self._sharing, self._likeness, self._rivalry = sharing, likeness, rivalry
        self._is_selective = member_of(settings.words.selective)
        self._is_other_party = member_of(settings.words.other_party)
        self._is_opposable = member_of(settings.words.opposable)
        self._is_predicate = member_of(settings.words.predicate)

    def of(self, alignment: Embedding) -> Conflict | None:
        return max(self._conflicts(alignment), key=_weight, default=None)

    def _conflicts(self, alignment: Embedding) -> Iterator[Conflict]:
        goal = alignment.goal
        for link in alignment.broken:
            if link.label == ANY_LABEL:
                continue
            yield from filter(
                None, (self._judged(e, alignment) for e in _in_its_place(alignment, link))
            )
            if self._is_directed(link):
                yield from _turned_round(link, alignment)
            is_modifier = (
                link.role not in self._sharing.sameness and link.dependent not in goal.answer
            )
            is_selective = is_modifier and self._is_selective(goal.claim.nodes[link.dependent].head)
            is_elsewhere = _is_said_of_twin(link, alignment, self._sharing.sameness)
            if is_selective and alignment.strength(link.head) and not is_elsewhere:
                lack = Conflict(link, link.dependent)
                yield lack._replace(is_alone=self._is_alone(lack, alignment, is_swap=False))

    def _is_directed(self, link: Link) -> bool:
        return bool(link.marker and self._is_opposable(link.marker))

    def _can_swap(self, link: Link) -> bool:
        return link.role in self._sharing.parties or self._is_directed(link)

    def _judged(self, found: Conflict, alignment: Embedding) -> Conflict | None:
        goal, (link, asked, stated, *_) = alignment.goal, found
        assert stated is not None
        one, other = goal.claim.nodes[asked], goal.text.nodes[stated]
        is_party = link.role in self._sharing.parties
        if is_party and self._is_relative(asked, stated, alignment):
            rest = (each for each in alignment.broken if asked not in (each.head, each.dependent))
            return found._replace(is_alone=not any(rest))
        is_used = any(stated == p and alignment.strength(n) for n, p in alignment.image.items())
        if (is_used and not self._can_swap(link)) or self._rivalry.overlaps(asked, stated, goal):
            return None
        if self._likeness.are_opposed(one, other):
            contradicts = self._is_opposable(one.head)
        elif self._compete(found, alignment):
            contradicts = self._rivalry.excludes(link, asked, other, goal.claim)
        elif self._are_unlike(found, alignment):
            found, contradicts = found._replace(is_sure=False), False
        else:
            return None
        if found.shown and _is_strained(link, found.shown, goal):
            found, contradicts = found._replace(is_sure=False), False
        is_alone = self._is_alone(found, alignment, is_swap=is_used)
        return found._replace(is_alone=is_alone, contradicts=contradicts)

    def _compete(self, found: Conflict, alignment: Embedding) -> bool:
        goal, (link, asked, stated, *_) = alignment.goal, found
        if stated is None or not (asked == link.dependent or link.role in self._sharing.sameness):
            return False
        one, other = goal.claim.nodes[asked], goal.text.nodes[stated]
        if one.value or other.value:
            return self._likeness.values_differ(one, other)
        if self._is_selective(one.head) and self._is_selective(other.head):
            return True
        places = goal.candidates[asked]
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

    def _are_unlike(self, found: Conflict, alignment: Embedding) -> bool:
        """Whether a plain word of the question is absent, and one of its class is in its place."""
        goal, (link, asked, stated, shown, *_) = alignment.goal, found
        if stated is None or not shown or shown.loose or shown.borrowed or goal.candidates[asked]:
            return False
        one, other = goal.claim.nodes[asked], goal.text.nodes[stated]
        if asked in goal.answer or any(each.is_name or each.value for each in (one, other)):
            return False
        is_modifier = asked == link.dependent and link.role in self._sharing.details
        is_noun = self._sharing.is_noun(one.head) and self._sharing.is_noun(other.head)
        is_narrower = self._likeness.may_be_kind_of(other, one)
        return (is_modifier or is_noun) and not (other.is_inferred or is_narrower)

    def _is_alone(self, found: Conflict, alignment: Embedding, *, is_swap: bool) -> bool:
        """Whether every other fault lies in the phrase that is missing."""
        goal, (_, asked, stated, *_) = alignment.goal, found
        if stated is not None and (asked in alignment.image or not is_swap):
            moves, image = {asked: stated}, alignment.image
            if is_swap:
                moves |= {n: image[asked] for n, place in image.items() if place == stated}
            moved = Embedding(goal, image | moves)
            if all(shown for _, shown in moved.links):
                return all(moved.strength(n) or n in moves for n in moved.nodes)
        if self._is_predicate(goal.claim.nodes[asked].head):
            return False
        phrase = {asked} | {link.dependent for link in goal.claim.below[asked] if not link.marker}
        rest = [link for link in alignment.broken if link.dependent not in phrase]
        if len(rest) != 1 or alignment.image.get(rest[0].dependent) != stated:
            return not rest
        shown = goal.shown[goal.claim.links.index(rest[0])]
        return is_swap and any(head == alignment.image.get(rest[0].head) for head, _ in shown)

    def _is_relative(self, asked: int, stated: int, alignment: Embedding) -> bool:
        """Whether one of the two is someone's son, say, and the other is that someone."""
        goal, details = alignment.goal, self._sharing.details
        if self._is_other_party(goal.text.nodes[stated].head):
            owners = {link.dependent for link in goal.text.below[stated] if link.role in details}
            return not owners.isdisjoint(goal.candidates[asked])
        owners = {link.dependent for link in goal.claim.below[asked] if link.role in details}
        is_owner = any(stated in goal.candidates[number] for number in owners)
        return is_owner and self._is_other_party(goal.claim.nodes[asked].head)


def _turned_round(link: Link, alignment: Embedding) -> Iterator[Conflict]:
    """The text's link between the same two nodes, if it runs the other way."""
    head, dependent = alignment.image.get(link.head), alignment.image.get(link.dependent)
    if head is None or dependent is None:
        return
    for each in alignment.goal.text.below[dependent]:
        if (each.dependent, each.label, each.stance.name) == (head, link.label, link.stance.name):
            is_alone = len(alignment.broken) == 1
            yield Conflict(link, link.dependent, head, each, is_alone, contradicts=True)


def _is_said_of_twin(link: Link, alignment: Embedding, sameness: set[str]) -> bool:
    """Whether the text has the modifier on another word for the same thing."""
    goal = alignment.goal
    below = goal.text.below[alignment.image[link.head]] if link.head in alignment.image else ()
    twins = (each.dependent for each in below if each.role in sameness)
    modifiers = (each.dependent for twin in twins for each in goal.text.below[twin])
    return any(each in goal.candidates[link.dependent] for each in modifiers)


def _is_strained(wanted: Link, shown: Link, goal: Goal) -> bool:
    """Whether the text's link is only something like the one that is wanted."""
    return shown.borrowed and (shown.loose or shown.label not in goal.fits.alike(wanted.label))


def _weight(conflict: Conflict) -> tuple[bool, ...]:
    return conflict.is_alone, conflict.is_sure, conflict.stated is not None, conflict.contradicts


def _in_its_place(alignment: Embedding, link: Link) -> Iterator[Conflict]:
    """For each end of a broken link, the nodes that the text links so to the other end."""
    goal, image = alignment.goal, alignment.image
    shown = goal.shown[goal.claim.links.index(link)]
    for asked, kept, side in ((link.dependent, link.head, 0), (link.head, link.dependent, 1)):
        if alignment.strength(kept):
            for ends, (_, found) in shown.items():
                is_new = ends[side] == image[kept] and ends[1 - side] not in goal.candidates[asked]
                if found and is_new and found.stance.name == link.stance.name:
                    yield Conflict(link, asked, ends[1 - side], found)
