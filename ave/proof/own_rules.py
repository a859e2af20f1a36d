"""Whether a proof rests on a rule that the user wrote."""

from typing import NamedTuple

from ave.analysis.records import fold, normalised
from ave.proof.outcome import Proof
from ave.proof.quoting import sources_of


class OwnRules(NamedTuple):
    inferences: tuple[str, ...]
    """Their ids."""
    sets: tuple[tuple[str, ...], ...]
    """Of words that match."""

    def behind(self, proof: Proof) -> bool:
        if proof.outcome != "proved":
            return False
        claim, text = proof.alignment.goal.claim, proof.alignment.goal.text
        links = [link for _, link in proof.alignment.found]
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
