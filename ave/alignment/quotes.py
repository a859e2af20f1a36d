"""What a verdict can cite from an alignment: its sentences, and what the text says and lacks."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from ave.alignment.alignment import Alignment
from ave.alignment.parts import Mark
from ave.alignment.proof import Proof
from ave.analysis.records import fold, normalised
from ave.evidence.source import Facts
from ave.language.graph import Link
from ave.proof.embedding import Embedding
from ave.proof.quoting import Quoter, sources_of

_MOST_LEVELS_UP = 3


class OwnRules(NamedTuple):
    """Those that the user wrote."""

    inferences: Collection[str]
    """Their ids."""
    sets: Sequence[Sequence[str]]
    """Of words that match."""

    def are_behind(self, own: Embedding) -> bool:
        claim, text, links = own.goal.claim, own.goal.text, [link for _, link in own.found]
        inferred = {keys[1] for link in links for keys in link.rules if keys[0] == "inferences"}
        if not inferred.isdisjoint(self.inferences):
            return True
        places = {end for link in sources_of(links) for end in (link.head, link.dependent)}
        stated, said = (
            {form for word in words for form in (word.form, word.lemma)}
            for words in ([w for at in places for w in text.nodes[at].words], claim.parse.words)
        )
        # The text's word stands for another of its set: the claim's, or that of an inference.
        sets = ({fold(normalised(word)) for word in each} for each in self.sets)
        return any(each & (stated - said) and (inferred or each & said) for each in sets)


def facts_of(pair: Alignment, own_rules: OwnRules) -> Facts:
    lacking = [e.wording for e in pair.parts if e.mark is Mark.MISSING and not e.is_idle]
    support = [each.place[0] for each in pair.differences if each.excludes]
    mention = [word.start for word in pair.around.mention[:1]]
    facts = Facts(
        support, pair.expected, pair.around.found_kinds, mention, "", [*dict.fromkeys(lacking)]
    )
    if not ((proof := pair.proof) and pair.prover):
        return facts
    own = proof.own
    links = [link for _, link in own.found if link.scope.sentence == own.sentence]
    is_placed = own.goal.slot is None or own.goal.slot in own.image
    links = links + _clause_of_answer(own) if is_placed else []
    return facts._replace(
        # An answer that its case bears out stands in its own sentence, however open the proof.
        support=[
            *mention * (pair.is_its_case and proof.outcome == "open"),
            *_support(proof),
            *support,
        ],
        wording=pair.prover.quoter.clause(links, own.goal.text, to_pauses=True),
        by_own_rule=proof.outcome == "proved" and own_rules.are_behind(own),
    )


def quotable(proof: Proof, quoter: Quoter) -> dict[str, str]:
    """What the text says, and how that differs from the hypothesis. Empty parts are left out."""
    own, flaw, contrast, rival = proof.own, proof.flaw, proof.contrast, proof.rival
    claim, text, slot = own.goal.claim, own.goal.text, own.goal.slot
    links = [link for _, link in own.found]
    said = {"missing": ", ".join(own.lacking)}
    if rival and slot is not None and (proof.cause == "rival" or rival.extent > own.extent):
        links = [link for _, link in rival.found]
        said |= {"asked": claim.wording(slot), "stated": quoter.phrase(rival.image[slot], text)}
    if contrast and proof.cause != "rival":
        _, asked, stated, shown = contrast.stand_in
        links = [link for _, link in own.found] + list(filter(None, [shown]))
        said |= {"asked": claim.wording(asked), "stated": text.wording(stated)}
    if flaw and flaw.link and flaw.cause == "unqualified":
        said |= {"asked": claim.wording(flaw.link.dependent), "stated": ""}
    elif flaw and flaw.link:
        links.append(flaw.link)
        said["stated"] = quoter.clause([flaw.link], text)
    if flaw and flaw.stance and (trigger := flaw.stance.trigger):
        said["trigger"] = quoter.trigger(trigger, text)
    if proof.outcome != "open" or proof.cause or contrast:
        said["clause"] = quoter.clause(links, text)
    return {key: words for key, words in said.items() if words}


def _support(proof: Proof) -> list[int]:
    """An offset in each sentence that the proof rests on, the chief one first."""
    if proof.outcome == "open":
        return []
    own = proof.rival if proof.cause == "rival" and proof.rival else proof.own
    links = sources_of(link for _, link in own.found)
    starts = {link.scope.sentence: link.scope.start for link in links}
    return [starts[each] for each in sorted(starts, key=lambda each: each != own.sentence)]


def _clause_of_answer(own: Embedding) -> list[Link]:
    """The links from the answer up to a word that has a subject or an object."""
    goal, text, links = own.goal, own.goal.text, list[Link]()
    if goal.slot not in own.image:
        return links
    place = own.image[goal.slot]
    for _ in range(_MOST_LEVELS_UP):
        around = (*text.above[place], *text.below[place])
        plain = (each for each in around if not (each.loose or each.borrowed or each.premises))
        if not (link := next((e for e in plain if e.scope.sentence == own.sentence), None)):
            break
        links.append(link)
        is_clause = any(each.role in goal.fits.parties for each in text.below[link.head])
        if is_clause or link.head == place or link.scope.position not in text.node_at:
            break
        place = link.head
    return links
