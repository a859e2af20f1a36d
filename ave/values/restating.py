"""The text's own words for what a pair says in others."""

from collections.abc import Sequence

from ave.analysis.records import fold
from ave.values.audit import Audit
from ave.values.lists import stretch
from ave.values.parts import EQUAL, AnswerPart, PartSort, Restatement, Span, overlap


def restatement(audit: Audit) -> Restatement:
    swaps = [
        (part.wording, audit.stated(part.places[0]))
        for part in audit.other_parts
        if _is_reworded(audit, part)
    ]
    if audit.pair.hypothesis.is_statement:
        return Restatement(swaps=swaps)
    if audit.quotations:
        return Restatement("", audit.quotations + _equal_values(audit), swaps)
    found = [part for part in audit.parts if part.agreement.supports]
    is_negated = bool(audit.negation) and not audit.is_contrast
    if not found or is_negated or not all(part.is_accounted for part in audit.parts):
        return Restatement("", [], swaps)
    if audit.other_measures or any(part.is_loose for part in found):
        return Restatement(swaps=swaps)
    if len(found) == 1:
        places = sorted(found[0].places, key=lambda place: -_shared_words(audit, place))
    elif whole := stretch(audit, found):
        places = [whole]
    else:
        return Restatement(_part_by_part(audit, found), None, swaps)
    return Restatement(audit.stated(places[0]), places, swaps)


def _is_reworded(audit: Audit, part: AnswerPart) -> bool:
    """Whether the text has the very same in other words, which can stand in its place."""
    if part.sort == PartSort.WORD or not part.agreement.supports:
        return False
    own, *others = map(_letters, [part.wording, *map(audit.stated, part.places)])
    if any(own.startswith(other) or other.startswith(own) for other in others):
        return False
    stated, knowledge = audit.stated(part.places[0]), audit.knowledge
    if part.sort == PartSort.NAME:
        return part.agreement == EQUAL or knowledge.names.is_abbreviation(part.wording, stated)
    values = [*knowledge.read(part.wording), *knowledge.read(stated)]
    is_plain = not any(each.ends or (each.is_doubtful and not each.bound) for each in values)
    return part.agreement == EQUAL and is_plain and len({each.bound for each in values}) <= 1


def _letters(wording: str) -> str:
    return "".join(filter(str.isalnum, fold(wording)))


def _equal_values(audit: Audit) -> list[Span]:
    """A quoted *4* may also stand as *four*, in a better place."""
    length = audit.span[1] - audit.span[0]
    return [
        (stated.start, stated.end)
        for claimed in audit.answer_values
        if claimed.end - claimed.start == length
        for stated in audit.values.stated
        if not stated.is_doubtful and audit.knowledge.compare(claimed, stated) == EQUAL
        if not any(overlap((stated.start, stated.end), span) for span in audit.quotations)
    ]


def _shared_words(audit: Audit, place: Span) -> int:
    """How many of the question's words the sentence at a place has."""
    sentences = {word.sentence for word in audit.text.within(*place)}
    lemmas = {word.lemma for word in audit.text.words if word.sentence in sentences}
    return sum(word.lemma in lemmas for word in audit.pair.question_words)


def _part_by_part(audit: Audit, found: Sequence[AnswerPart]) -> str:
    start, end = audit.span
    wording = audit.said[start : found[-1].span[1] if audit.is_contrast else end]
    for part in reversed(found):
        if part.sort != PartSort.WORD:
            before, after = wording[: part.span[0] - start], wording[part.span[1] - start :]
            wording = before + audit.stated(part.places[0]) + after
    return "" if wording == audit.said[start:end] else wording
