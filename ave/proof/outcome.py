"""What the text makes of a hypothesis: proved, contradicted, unsupported or open, and why."""

from dataclasses import dataclass, replace

from ave.proof.alignment import Embedding, Goal, whole_alignments
from ave.proof.closest import Closest
from ave.proof.conflicts import Conflict, Conflicts
from ave.proof.flaws import Cause, Flaw, Flaws, Outcome, rank
from ave.proof.likeness import Likeness
from ave.proof.rivalry import Rivalry
from ave.proof.settings import ProofSettings
from ave.proof.sharing import Sharing


@dataclass(frozen=True)
class Proof:
    outcome: Outcome
    alignment: Embedding
    cause: Cause | None = None
    """What speaks against the hypothesis. An open outcome may have a cause that is not sure."""
    flaw: Flaw | None = None
    rival: Embedding | None = None
    """The best alignment with another phrase in the answer's place."""
    conflict: Conflict | None = None
    is_plain: bool = False
    """Whether a cause that settles nothing stands in a sentence so short that it can be trusted."""


class Assessor:
    def __init__(self, settings: ProofSettings, sharing: Sharing, likeness: Likeness) -> None:
        self._longest = settings.longest_sure_sentence
        self._short, self._details = settings.longest_plain_sentence, sharing.details
        self._flaws = Flaws(settings, sharing, likeness)
        self._rivalry = Rivalry(settings, sharing, likeness)
        self._conflicts = Conflicts(settings, sharing, likeness, self._rivalry)

    def proof(self, goal: Goal, expects: str | None) -> Proof:
        rivalry = self._rivalry
        whole = (each for each in whole_alignments(goal) if rivalry.is_asked(each, expects))
        if judged := [(self._flaws.of(each), each) for each in whole]:
            flaw, own = min(judged, key=lambda each: (rank(each[0]), -each[1].extent))
            if flaw is None:
                return Proof("proved", own)
            is_sure = flaw.cause == "denied" or self._is_sure(own)
            return Proof(flaw.outcome if is_sure else "open", own, flaw.cause, flaw)
        goal = _without_inferred_denials(goal)
        search = Closest(goal)
        own = search.alignment()
        proof = Proof("open", own, conflict=self._conflicts.of(own))
        if goal.slot is None:
            return self._with_conflict(proof)
        for rival in rivalry.competing(whole_alignments(goal, rival=True), expects):
            if rivalry.is_plainly_other(rival) and not self._flaws.of(rival):
                outcome: Outcome = "contradicted" if rivalry.is_the_only(rival) else "unsupported"
                return Proof(outcome if self._is_sure(rival) else "open", own, "rival", None, rival)
        rivals = rivalry.competing(search.rivals(), expects)
        proof = self._with_conflict(replace(proof, rival=rivals[0] if rivals else None))
        best = proof.rival
        if (
            not proof.cause
            and best
            and _displaces(best, own)
            and not self._flaws.of_qualifier(best)
        ):
            return replace(proof, cause="displaced", is_plain=self._is_short(own))
        return proof

    def _with_conflict(self, proof: Proof) -> Proof:
        own, conflict = proof.alignment, proof.conflict
        outcome: Outcome
        if flaw := self._flaws.of_stance(own):
            # Every word is there, and what links there are the text does not assert.
            is_near = flaw.stance and flaw.stance.trigger and all(map(own.strength, own.nodes))
            if is_near and flaw.outcome != "open" and len(own.broken) == 1:
                outcome = "unsupported" if self._is_sure(own) else "open"
                return replace(proof, outcome=outcome, cause=flaw.cause, flaw=flaw, conflict=None)
            return proof
        if not (conflict and conflict.is_alone):
            return proof
        if conflict.stated is not None:
            moved = Embedding(own.goal, own.image | {conflict.asked: conflict.stated})
            if self._flaws.of_qualifier(moved):  # A former coach is no other coach.
                return proof
        if not conflict.is_sure:
            is_detail = conflict.link.role in self._details and self._is_short(own)
            return replace(proof, cause="unlike", is_plain=is_detail)
        outcome = "contradicted" if conflict.contradicts else "unsupported"
        is_sure = self._is_sure(own, conflict.stated)
        cause: Cause = "other" if conflict.stated is not None else "unqualified"
        return replace(proof, outcome=outcome if is_sure else "open", cause=cause)

    def _is_sure(self, alignment: Embedding, stated: int | None = None) -> bool:
        """In a long sentence, or from one to another, the parser or a pronoun may have erred."""
        return self._longest is None or _length(alignment, stated) <= self._longest

    def _is_short(self, alignment: Embedding) -> bool:
        return self._short is None or _length(alignment) <= self._short


def _without_inferred_denials(goal: Goal) -> Goal:
    """That *Y is not the mother of X* can refute a whole claim, but is no partial support."""
    if any(link.stance.name == "denied" for link in goal.claim.links):
        return goal
    links = goal.text.links
    kept = [e for e in links if not e.premises or e.stance.name != "denied" or e.stance.trigger]
    return goal if len(kept) == len(links) else replace(goal, text=goal.text.with_links(kept))


def _length(alignment: Embedding, stated: int | None = None) -> int:
    """The words of the sentences that an alignment draws on."""
    text, sentences = alignment.goal.text, {alignment.sentence}
    for place in (*alignment.image.values(), stated):
        if place in text.nodes:
            sentences.add(text.nodes[place].head.sentence)
    return sum(word.sentence in sentences and not word.is_punctuation for word in text.parse.words)


def _displaces(rival: Embedding, own: Embedding) -> bool:
    """Whether the text has all the words, and links only the rival to those of the question."""

    def is_linked(alignment: Embedding) -> bool:
        answer = alignment.goal.answer
        return any((w.head in answer) != (w.dependent in answer) for w, _ in alignment.found)

    claim, index = own.goal.claim, own.goal.text.index
    has_words = all(
        places or claim.nodes[number].head.lemma in index
        for number, places in own.goal.candidates.items()
    )
    return has_words and rival.extent > own.extent and is_linked(rival) and not is_linked(own)
