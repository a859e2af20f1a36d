"""What the text's graph makes of a claim: proved, contradicted, unsupported or open, and why."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ave.alignment.contrasts import Contrast, Contrasts
from ave.alignment.parts import Rule
from ave.alignment.stances import Flaw, Outcome, Stances, rank
from ave.analysis.records import Word
from ave.evidence.pair import AnalysedPair
from ave.proof.closest import Closest
from ave.proof.embedding import Embedding, Goal, whole_embeddings
from ave.proof.goals import in_the_texts_reading
from ave.proof.prover import Prover


@dataclass(frozen=True)
class Proof:
    own: Embedding
    outcome: Outcome = "open"
    cause: str | None = None
    """The feature that says what speaks against the claim. An open outcome may have one."""
    flaw: Flaw | None = None
    rival: Embedding | None = None
    """The best embedding with another phrase in the answer's place."""
    contrast: Contrast | None = None

    @property
    def denies_less(self) -> bool:
        """*No large firm closed* leaves room for a small one."""
        trigger = self.flaw and self.flaw.stance and self.flaw.stance.trigger
        is_narrower = self.cause == "denied" and self.outcome == "unsupported" and self.own.is_whole
        scopes = {link.scope.position for _, link in self.own.found}
        return bool(is_narrower and trigger and scopes.isdisjoint((trigger.head, trigger.position)))

    @property
    def is_crossed(self) -> bool:
        """*Tom paid Ann*, where the text has *Ann paid Tom*."""
        own, changes = self.own, set()
        for link in (each for each in own.broken if own.strength(each.dependent)):
            stated = own.goal.text.above[own.image[link.dependent]]
            same = (e for e in stated if e.head == own.image.get(link.head) and e.role != link.role)
            changes |= {(link.head, link.role, each.role) for each in same}
        return any((head, new, old) in changes for head, old, new in changes)


class Assessor:
    def __init__(self, prover: Prover) -> None:
        self.prover, self._stances, self._contrasts = prover, Stances(prover), Contrasts(prover)

    def proof(
        self, pair: AnalysedPair, mentions: Sequence[Sequence[Word]], expects: str | None
    ) -> Proof | None:
        """Nothing where the claim has no graph. `mentions` are the answer's places in the text."""
        if not (goal := self.prover.goals.of(pair, mentions)):
            return None
        if whole := self._whole(goal, expects):
            return whole
        reread = in_the_texts_reading(pair)
        second = reread and self.prover.goals.of(reread, mentions)
        return (second and self._whole(second, expects)) or self._closest(goal, expects)

    def _whole(self, goal: Goal, expects: str | None) -> Proof | None:
        whole = (each for each in whole_embeddings(goal) if self._contrasts.is_asked(each, expects))
        if not (judged := [(self._stances.of(each), each) for each in whole]):
            return None
        flaw, own = min(judged, key=lambda each: (rank(each[0]), -each[1].extent))
        return Proof(own, flaw.outcome, flaw.cause, flaw) if flaw else Proof(own, "proved")

    def _closest(self, goal: Goal, expects: str | None) -> Proof:
        search, slot = Closest(_without_inferred_denials(goal)), goal.slot
        own = search.embedding()
        rival = None if slot is None else self._contrasts.best_rival(search.rivals(), expects)
        is_proved = rival and rival.is_whole and not self._stances.of(rival)
        if is_proved and rival and (other := self._contrasts.of_rival(rival, slot or 0)):
            return Proof(own, _outcome(other), "rival", None, rival, other)
        proof = self._with_cause(Proof(own, rival=rival, contrast=self._contrasts.strongest(own)))
        if proof.cause or not (rival and _displaces(rival, own)):
            return proof
        is_flawed = self._stances.of_qualifier(rival) or self._stances.of_stance(rival)
        return proof if is_flawed else replace(proof, cause="displaced")

    def _with_cause(self, proof: Proof) -> Proof:
        own, contrast = proof.own, proof.contrast
        if flaw := self._stances.of_stance(own):
            # Every word is there, and what links there are the text does not assert.
            is_near = flaw.stance and flaw.stance.trigger and all(map(own.strength, own.nodes))
            if is_near and flaw.outcome != "open" and len(own.broken) == 1:
                return Proof(own, "unsupported", flaw.cause, flaw, proof.rival)
            return proof
        if contrast and contrast.is_alone:
            _, asked, stated, _ = contrast.stand_in
            # A former coach is no other coach.
            if self._stances.of_qualifier(Embedding(own.goal, own.image | {asked: stated})):
                return proof
            if contrast.rule is not Rule.UNLIKE:
                return replace(proof, outcome=_outcome(contrast), cause="other")
        if flaw := self._stances.of_lacking(own):
            return Proof(own, flaw.outcome, flaw.cause, flaw, proof.rival)
        return replace(proof, cause="unlike") if contrast and contrast.is_alone else proof


def _outcome(contrast: Contrast) -> Outcome:
    return "contradicted" if contrast.excludes else "unsupported"


def _without_inferred_denials(goal: Goal) -> Goal:
    """That *Y is not the mother of X* can refute a whole claim, but is no partial support."""
    if any(link.stance.name == "denied" for link in goal.claim.links):
        return goal
    links = goal.text.links
    kept = [e for e in links if not e.premises or e.stance.name != "denied" or e.stance.trigger]
    return goal if len(kept) == len(links) else replace(goal, text=goal.text.with_links(kept))


def _displaces(rival: Embedding, own: Embedding) -> bool:
    """Whether the text has all the words, and links only the rival to those of the question."""

    def is_linked(embedding: Embedding) -> bool:
        answer = embedding.goal.answer
        return any((w.head in answer) != (w.dependent in answer) for w, _ in embedding.found)

    return not own.unmatched and rival.extent > own.extent and is_linked(rival) > is_linked(own)
