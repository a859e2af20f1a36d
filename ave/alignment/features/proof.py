"""The proof's features."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ave.alignment.features.group import AGAINST, FOR
from ave.alignment.parts import Rule
from ave.evidence.features import WORDS, Declaration, Need, share

if TYPE_CHECKING:
    from ave.alignment.proof import Proof

_QUOTES = (WORDS, "clause", "asked", "stated", "trigger", "missing")
WEIGHED = ("grade", "links", "lead")
_OF_ANY_CLAIM = {
    "proved": (FOR, "The text asserts the whole claim: nothing of it is left over."),
    "contradicted": (AGAINST, "The text denies it, or has another value where only one can be."),
    "unsupported": (AGAINST, "The text only entertains the hypothesis, or says it of another."),
    "grade": (FOR, "The share of the hypothesis's nodes and links, by φ, that the text embeds."),
    "links": (FOR, "The share of the hypothesis's links, by φ, that the text embeds."),
    "denied": (AGAINST, "The text has the whole claim, and denies it."),
    "entertained": (AGAINST, "The text has the whole hypothesis, as a plan, a claim or a chance."),
    "other": (AGAINST, "The text has all but one name, value or qualifier, and another there."),
    "unlike": (AGAINST, "It has all but one plain word, and an unlike one: ½ for a noun or verb."),
    "qualifier": (AGAINST, "The text has the hypothesis with a qualifier such as *former*."),
    "unqualified": (AGAINST, "The text has all of the hypothesis but a word such as *first*."),
    "unsure": (AGAINST, "The text has the whole hypothesis, but leaves open whether it holds."),
    "crossed": (AGAINST, "The text gives two words of the hypothesis one another's roles."),
    "conflict": (AGAINST, "The text has another name, value or qualifier in one link."),
}
_OF_ANSWER = {
    "rival": (AGAINST, "The text proves it of another answer, and gives this one another part."),
    "displaced": (AGAINST, "The text has all the words, and gives the answer's link to another."),
    "answer_link": (FOR, "How well the text shows the links of the answer itself."),
    "answer_role": (FOR, "The answer has the role that is asked for, under whatever word."),
    "lead": (FOR, "The grade against that of the best other answer: 0.5 is a tie."),
}


def declarations(is_enabled: bool) -> Iterator[Declaration]:
    for table, needs in ((_OF_ANY_CLAIM, ()), (_OF_ANSWER, (Need.ANSWER,))):
        for name, (direction, description) in table.items():
            all_needs = (Need.PARSER, Need.ENTITIES, *needs)
            rest = _QUOTES, is_enabled, name in WEIGHED
            yield Declaration(f"proof.{name}", description, ("proof",), direction, all_needs, *rest)


def values_of(proof: Proof, details: set[str], *, is_turned: bool) -> dict[str, float]:
    """Those that φ does not weigh. `details` are the roles of modifiers."""
    own, goal, contrast = proof.own, proof.own.goal, proof.contrast
    if is_turned:  # What is proved of the hypothesis refutes its "no", and the other way round.
        turned = {"proved": ["denied", "contradicted"], "contradicted": ["proved"]}
        kept = [proof.cause] if proof.cause in ("entertained", "unsure", "qualifier") else []
        kept += ["qualifier"] * proof.denies_less + ["crossed"] * proof.is_crossed
        return dict.fromkeys(turned.get(proof.outcome, kept), 1.0)
    at_answer = [
        own.credit(link, shown)
        for link, shown in own.links
        if (link.head in goal.answer) != (link.dependent in goal.answer)
    ]
    has_role = goal.slot in own.image and any(
        goal.fits.strength(wanted, link, goal.text, wanted in goal.supplied)
        for wanted in goal.claim.above[goal.slot]
        for link in goal.text.above[own.image[goal.slot]]
    )
    is_faint = proof.cause == "unlike" and contrast and contrast.stand_in.link.role not in details
    return {
        proof.outcome: 1.0,
        proof.cause or "": 0.5 if is_faint else 1.0,
        "answer_link": share(sum(at_answer), len(at_answer)),
        "answer_role": float(has_role),
        "crossed": float(proof.is_crossed),
        "conflict": float(bool(contrast and contrast.rule is not Rule.UNLIKE)),
    }
