"""Whether the text asserts what it has of a claim, and without a qualifier more or less."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Literal, NamedTuple

from ave.analysis.word_class import member_of
from ave.language.graph import ANY_LABEL, ASSERTED, Link, Stance
from ave.proof.embedding import Embedding
from ave.proof.prover import Prover

Outcome = Literal["proved", "contradicted", "unsupported", "open"]
_OUTCOMES = ("proved", "contradicted", "unsupported", "open")
_WEAKER = ("entertained", "asserted")
"""What is done can be done. But *not required to* and *stopped* prove no *must* or *can*."""
_STANCES = ("denied", "entertained", "unsure", "asserted")


class Flaw(NamedTuple):
    outcome: Outcome
    cause: Literal["denied", "entertained", "qualifier", "unqualified", "unsure"]
    stance: Stance | None = None
    link: Link | None = None


def rank(flaw: Flaw | None) -> int:
    return _OUTCOMES.index(flaw.outcome if flaw else "proved")


class Stances:
    def __init__(self, prover: Prover) -> None:
        settings, self._sharing = prover.settings, prover.reader.sharing
        self._likeness = prover.likeness
        self._is_predicate = member_of(settings.words.predicate)
        self._is_definite = member_of(settings.words.definite)
        self._is_understood = member_of(settings.words.understood)
        self._is_selective = member_of(settings.words.selective)
        self._against = {
            name: member_of(role.against) for name, role in settings.roles.items() if role.against
        }

    def of(self, own: Embedding) -> Flaw | None:
        if not any(map(self._is_predicate, own.goal.claim.parse.words)):
            return Flaw("open", "unsure")
        tests = self.of_stance, self.of_qualifier, _of_conjunct, self._of_description
        return next(filter(None, (test(own) for test in tests)), None)

    def of_qualifier(self, own: Embedding) -> Flaw | None:
        goal, sharing, used = own.goal, self._sharing, _accounted_for(own)
        for number, place in own.image.items():
            kept = sharing.blockers if number == goal.slot else sharing.qualifiers
            for link in goal.text.below[place]:
                if link.role in kept and link.dependent not in used:
                    against = self._against.get(link.role)
                    if not against or any(map(against, goal.claim.parse.words)):
                        return Flaw("unsupported", "qualifier", None, link)
        return None

    def _of_description(self, own: Embedding) -> Flaw | None:
        """In *the poet Lowe and the sculptor Reed*, Lowe does not answer *which sculptor*."""
        goal, text = own.goal, own.goal.text
        if goal.slot is None:
            return None

        def descriptions(place: int) -> dict[int, Link]:
            twins = (e for e in text.below[place] if e.role in self._sharing.sameness)
            return {e.dependent: e for e in twins if not text.nodes[e.dependent].is_name}

        described = descriptions(own.image[goal.slot])
        members = {own.image[goal.slot], *described}
        others = {other for each in members for other in text.conjuncts.get(each, ())}
        others |= {twin for other in others for twin in descriptions(other)}
        asked = [text.nodes[each] for each in others if text.nodes[each].head.lemma in goal.focus]
        if not described or any(text.nodes[each] in asked for each in members):
            return None
        for noun in asked:
            if not any(self._likeness.may_be_kind_of(text.nodes[each], noun) for each in members):
                return Flaw("unsupported", "qualifier", None, next(iter(described.values())))
        return None

    def of_lacking(self, own: Embedding) -> Flaw | None:
        """The text has all but a word that picks one thing out, such as *first*."""
        goal, broken = own.goal, own.broken
        for link in broken:
            is_modifier = link.role not in self._sharing.sameness and link.label != ANY_LABEL
            if is_modifier and self._is_selective(goal.claim.nodes[link.dependent].head):
                is_alone = all(link.dependent in (e.head, e.dependent) for e in broken)
                is_lacking = link.dependent not in goal.answer and not self._is_of_twin(link, own)
                if is_alone and is_lacking and own.strength(link.head):
                    return Flaw("unsupported", "unqualified", None, link)
        return None

    def _is_of_twin(self, link: Link, own: Embedding) -> bool:
        """Whether the text has the modifier on another word for the same thing."""
        text, place = own.goal.text, own.image.get(link.head, -1)
        twins = (e.dependent for e in text.below[place] if e.role in self._sharing.sameness)
        modifiers = {each.dependent for twin in twins for each in text.below[twin]}
        return not modifiers.isdisjoint(own.goal.candidates[link.dependent])

    def of_stance(self, own: Embedding) -> Flaw | None:
        clauses: dict[int, list[tuple[Link, Link]]] = defaultdict(list)
        for wanted, link in own.found:
            clauses[wanted.scope.position].append((wanted, link))
        flaws = []
        for links in clauses.values():
            if flaw := self._of_clause(links, own):
                is_aside = flaw.cause == "entertained" and not _is_at_issue(links, own)
                flaws.append(Flaw("open", "unsure", flaw.stance) if is_aside else flaw)
        return min(flaws, key=rank, default=None)

    def _of_clause(self, links: list[tuple[Link, Link]], own: Embedding) -> Flaw | None:
        predicate, parse = links[0][0].scope, own.goal.claim.parse
        claimed = _weakest(link.stance for link, _ in links)
        wanted, stated = claimed.name, (link.stance for _, link in links)
        stance = _weakest(s for s in stated if not s.against or s.against(predicate, parse))
        unsure = Flaw("open", "unsure", stance)
        if stance.name == "denied" and any(_is_excepted(link) for _, link in links):
            stance = ASSERTED
        if wanted == "entertained" and stance.name in ("denied", "entertained"):
            return self._of_hedge(claimed, stance)
        if stance.name == "denied":
            is_narrower = self._is_narrower([link for _, link in links], own)
            if wanted == "denied":
                return unsure if is_narrower else None
            return Flaw("unsupported" if is_narrower else "contradicted", "denied", stance)
        if wanted in ("unsure", stance.name) or (wanted, stance.name) == _WEAKER:
            return None
        if stance.name == "asserted":
            return Flaw("contradicted", "denied", stance)
        return (
            Flaw("unsupported", "entertained", stance) if stance.name == "entertained" else unsure
        )

    def _of_hedge(self, claimed: Stance, stance: Stance) -> Flaw | None:
        """The claim only entertains a clause, and the text entertains or denies it."""
        denial = stance if stance.name == "denied" else stance.denial
        has_failed = denial and denial.trigger and self._is_predicate(denial.trigger)
        if has_failed and not _is_marked(claimed):
            return Flaw("open", "unsure", stance)  # What failed was still tried.
        if bool(denial) != bool(claimed.denial):
            return Flaw("contradicted", "denied", denial or stance)
        # What is planned is said to come, but what may come is not.
        is_weaker = claimed.against and not stance.against and _is_marked(stance)
        return Flaw("unsupported", "entertained", stance) if is_weaker else None

    def _is_narrower(self, links: list[Link], own: Embedding) -> bool:
        """Whether the text denies less: *no large firm closed* leaves room for a small one."""
        text, used, sharing = own.goal.text, _accounted_for(own), self._sharing
        used |= {number for number, node in text.nodes.items() if self._is_understood(node.head)}
        labels = {link.label for link in links}
        for trigger in filter(None, (link.stance.trigger for link in links)):
            denying = (trigger, text.parse.words[trigger.head])  # But "not all" still narrows.
            used |= {text.node_at.get(w.position, -1) for w in denying if not self._is_selective(w)}
        for link in links:
            beside = [
                e for e in text.below[link.head] if e.scope is link.scope and e.label not in labels
            ]
            node = text.nodes[link.dependent]
            is_known = node.is_name or node.is_inferred
            if not (
                is_known or any(map(self._is_definite, text.parse.children[node.head.position]))
            ):
                beside += text.below[link.dependent]
            plain = (each for each in beside if not (each.loose or each.borrowed))
            if any(e.role in sharing.narrowing and e.dependent not in used for e in plain):
                return True
        return False


def _of_conjunct(own: Embedding) -> Flaw | None:
    """In *it was 5 in May and 9 in June*, June is not the month of the 5."""
    text, slot = own.goal.text, own.goal.slot
    if slot is None or (place := own.image[slot]) not in text.conjuncts:
        return None
    marked = {e.label: e for e in text.below[place] if e.marker and not (e.borrowed or e.loose)}
    others, used = text.conjuncts[place] - {place}, set(own.image.values())
    for _, link in own.found:
        is_lent = link.borrowed and text.node_at.get(link.ends[0].position) in others
        if is_lent and link.label in marked and marked[link.label].dependent not in used:
            return Flaw("unsupported", "qualifier", None, marked[link.label])
    return None


def _is_at_issue(links: list[tuple[Link, Link]], own: Embedding) -> bool:
    """Whether a clause is the answer's or the main one. Another may only name a plan."""
    slot, scope = own.goal.slot, links[0][0].scope
    has_answer = any(slot in (wanted.head, wanted.dependent) for wanted, _ in links)
    return slot is None or has_answer or scope.is_root


def _is_excepted(link: Link) -> bool:
    """Whether a mark asserts it in a clause that is denied: *not in Rome but in Bern*."""
    return link.stance.name == "asserted" and _is_marked(link.stance)


def _is_marked(stance: Stance) -> bool:
    return "marks" in (stance.rule or ())[:2]


def _accounted_for(own: Embedding) -> set[int]:
    goal = own.goal
    words = goal.claim.parse.words  # With the pronouns, which have no node.
    said = {place for word in words for place, _ in goal.text.index.get(word.lemma, ())}
    return said | set(own.image.values())


def _weakest(stances: Iterable[Stance]) -> Stance:
    return min(stances, key=lambda each: _STANCES.index(each.name), default=ASSERTED)
