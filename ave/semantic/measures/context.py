"""Does the text have what a statement adds to the question, and with the same polarity?"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ave.analysis.records import fold
from ave.evidence.features import Feature, Need, share
from ave.semantic.measures.group import AGAINST, Group

if TYPE_CHECKING:
    from ave.semantic.alignment import Alignment

GROUP = Group("context", Need.STATEMENT)


@GROUP.feature(AGAINST)
def unheard(pair: Alignment) -> Feature:
    """Of the content words that the claim adds to the question, the share that the text lacks."""
    asked = fold(pair.analysed.question)
    added = [clue.word for clue in pair.clues if clue.word.stem not in asked]
    lacking = [word for word in added if not pair.find(word)]
    weights = (sum(map(pair.knowledge.importance, each)) for each in (lacking, added))
    return Feature(share(*weights), [word.text for word in lacking])


@GROUP.feature(AGAINST)
def ruled_out(pair: Alignment) -> Feature:
    """The share of the claim's matched words that the text has only after a negation."""
    claim = pair.analysed.hypothesis_parse
    if pair.knowledge.polarity.negations(claim.words):
        return Feature(0.0)
    clauses = pair.knowledge.clauses_of(pair.analysed.text_parse)
    starts = {clauses[w.position]: w.position for w in pair.knowledge.polarity.negations(pair.text)}
    negated = {at for at, clause in enumerate(clauses) if at > starts.get(clause, at)}
    found = [clue for clue in pair.clues if clue.matches]
    words = [clue.word.text for clue in found if negated.issuperset(clue.matches)]
    return Feature(share(len(words), len(found)), words)
