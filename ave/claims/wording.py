"""A claim in the words in which a person would meet it, for a model to read."""

from collections.abc import Sequence

from ave.analysis.records import one_line
from ave.claims.records import Claim
from ave.claims.sentences import is_closed
from ave.corpus.records import Pair

# Before a claim that goes on from another, and so need not answer the question by itself.
_GOES_ON = "…"
# After a question that was typed without its mark.
_APART = " |"


def as_asked(pair: Pair, claims: Sequence[Claim], claim: Claim) -> str:
    """The question, and then the claim. A hypothesis that a person wrote stands for both."""
    if pair.hypothesis:
        return one_line(pair.hypothesis)
    first, given = claims[0], pair.answer[slice(*claim.span or (None,))]
    # What follows *yes* or *no* in its sentence is read together with it.
    opens = claim is first or (first.polarity and claim.span == first.span)
    # Lines are a list or a table, and the claim has their lead-in or header.
    stands_alone = first.polarity or not first.statement or "\n" not in pair.answer.strip()
    # The claim has a formula worked out, which a model reads far better.
    said = given if opens and stands_alone and "\\" not in pair.answer else claim.text
    question = one_line(pair.question)
    question += _APART if question and not is_closed(question) else ""
    return one_line(f"{question} {'' if opens else _GOES_ON} {said}")
