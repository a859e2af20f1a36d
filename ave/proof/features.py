"""The proof's features."""

from collections.abc import Iterator

from ave.evidence.features import WORDS, Declaration, Direction, Need

FOR, AGAINST = Direction.FOR, Direction.AGAINST
_QUOTES = (WORDS, "clause", "asked", "stated", "trigger", "missing")
_WEIGHED = ("grade", "links", "found", "reach", "lead")
_OUTCOMES = {
    "proved": (FOR, "The hypothesis's graph is embedded in what the text asserts."),
    "contradicted": (AGAINST, "The text denies it, or has another value where only one can be."),
    "unsupported": (AGAINST, "The text only entertains the hypothesis, or says it of another."),
    "grade": (FOR, "The share of the hypothesis's nodes and links, by φ, that the text embeds."),
    "links": (FOR, "The share of the hypothesis's links, by φ, that the text embeds."),
    "found": (FOR, "How many links the text embeds: w/(w + 1), where w is the sum of their φ."),
    "denied": (AGAINST, "The text has the whole hypothesis, and denies it."),
    "entertained": (AGAINST, "The text has the whole hypothesis, as a plan, a claim or a chance."),
    "other": (AGAINST, "The text has all but one name, value or qualifier, and another there."),
    "unlike": (AGAINST, "The text has all but one plain word, and an unlike word there."),
    "qualifier": (AGAINST, "The text has the hypothesis with a qualifier such as *former*."),
    "unqualified": (AGAINST, "The text has all of the hypothesis but a word such as *first*."),
    "unsure": (AGAINST, "The text has the whole hypothesis, but leaves open whether it holds."),
    "conflict": (AGAINST, "The text has another name, value or qualifier in one link."),
}
_OF_ANSWER = {
    "rival": (AGAINST, "The text proves it of another answer, and gives this one another part."),
    "displaced": (AGAINST, "The text has all the words, and gives the answer's link to another."),
    "answer_link": (FOR, "How well the text shows the links of the answer itself."),
    "answer_role": (FOR, "The answer has the role that is asked for, under whatever word."),
    "reach": (FOR, "The share of the hypothesis, by φ, that the text links to the answer."),
    "lead": (FOR, "The grade against that of the best other answer: 0.5 is a tie."),
}


def declarations(is_enabled: bool) -> Iterator[Declaration]:
    for table, needs in ((_OUTCOMES, ()), (_OF_ANSWER, (Need.ANSWER,))):
        for name, (direction, description) in table.items():
            all_needs = (Need.PARSER, Need.ENTITIES, *needs)
            rest = _QUOTES, is_enabled, name in _WEIGHED
            yield Declaration(f"proof.{name}", description, ("proof",), direction, all_needs, *rest)
