"""What a verdict can cite from a proof: its sentences, and what the text says and lacks."""

from ave.analysis.word_class import Membership
from ave.evidence.source import Facts
from ave.language.graph import Link
from ave.proof.alignment import Embedding
from ave.proof.outcome import Proof
from ave.proof.quoting import Quoter, sources_of

_MOST_LEVELS_UP = 3


def facts_of(proof: Proof, quoter: Quoter, is_content: Membership) -> Facts:
    own = proof.alignment
    links = [link for _, link in own.found if link.scope.sentence == own.sentence]
    is_placed = own.goal.slot is None or own.goal.slot in own.image
    links = links + _clause_of_answer(own) if is_placed else []
    wording = quoter.clause(links, own.goal.text, to_pauses=True)
    claim = own.goal.claim
    lacking = (claim.wording(each) for each in own.unmatched if is_content(claim.nodes[each].head))
    return Facts(_support(proof), wording=wording, lacking=list(dict.fromkeys(lacking)))


def _support(proof: Proof) -> list[int]:
    """An offset in each sentence that the proof rests on, the chief one first."""
    if proof.outcome == "open":
        return []
    own = proof.rival if proof.cause == "rival" and proof.rival else proof.alignment
    links = sources_of(link for _, link in own.found)
    starts = {link.scope.sentence: link.scope.start for link in links}
    return [starts[each] for each in sorted(starts, key=lambda each: each != own.sentence)]


def _clause_of_answer(alignment: Embedding) -> list[Link]:
    """The links from the answer up to a word that has a subject or an object."""
    goal, text, links = alignment.goal, alignment.goal.text, list[Link]()
    if goal.slot not in alignment.image:
        return links
    place = alignment.image[goal.slot]
    for _ in range(_MOST_LEVELS_UP):
        around = (*text.above[place], *text.below[place])
        plain = (each for each in around if not (each.loose or each.borrowed or each.premises))
        if not (link := next((e for e in plain if e.scope.sentence == alignment.sentence), None)):
            break
        links.append(link)
        is_clause = any(each.role in goal.fits.parties for each in text.below[link.head])
        if is_clause or link.head == place or link.scope.position not in text.node_at:
            break
        place = link.head
    return links
