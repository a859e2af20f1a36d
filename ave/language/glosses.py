"""What the rules have counted, written into the text for a model that cannot count."""

from collections.abc import Iterator, Mapping
from itertools import product

from ave.analysis.records import fold, spans_of
from ave.analysis.values.records import Agreement, Value
from ave.evidence.pair import AnalysedPair
from ave.language.case_words import Span
from ave.language.values import ValueKnowledge


def glosses_of(pair: AnalysedPair, known: ValueKnowledge) -> dict[str, str]:
    """By a wording of the text, what is read in its place. A value is written as the claim writes
    it, and the question's case stands before what includes it: *Wednesday (Monday to Friday)*."""
    text = pair.text_parse.text
    found = dict(_equal_values(pair, known))
    found |= {place: f"{case} ({text[slice(*place)]})" for place, case in _cases(pair, known)}
    # The same letters may mean something else elsewhere: the 2 of 2.5.
    wordings = {text[slice(*place)]: gloss for place, gloss in found.items()}
    safe = {own: each for own, each in wordings.items() if found.keys() >= {*spans_of(own, text)}}
    return safe | dict(_losses(pair, known))


def glossed(text: str, glosses: Mapping[str, str]) -> str:
    places = {place: gloss for own, gloss in glosses.items() for place in spans_of(own, text)}
    done = len(text)
    for start, end in sorted(places, key=lambda place: (-place[1], place[0])):
        if end <= done:
            text, done = text[:start] + places[start, end] + text[end:], start
    return text


def _equal_values(pair: AnalysedPair, known: ValueKnowledge) -> Iterator[tuple[Span, str]]:
    sides = (_values(each, known) for each in (pair.hypothesis.text, pair.text_parse.text))
    for claimed, stated in product(*sides):
        is_equal = known.compare(claimed, stated) == Agreement.EQUAL
        if is_equal and _writing(claimed) != _writing(stated):
            yield (stated.start, stated.end), claimed.text


def _cases(pair: AnalysedPair, known: ValueKnowledge) -> Iterator[tuple[Span, str]]:
    parse, cases = pair.text_parse, known.words.cases
    for asked in _values(pair.question, known):
        if not any(known.compare(asked, each).supports for each in _values(parse.text, known)):
            yield from ((place, asked.text) for place in cases.including_value(asked, parse))
    index = known.words.index_of(parse.words)
    days = list(filter(cases.day_of, pair.hypothesis_parse.words))
    words = [*pair.question_words, *(days if pair.hypothesis.is_statement and not days[1:] else ())]
    for word in (each for each in words if not index.itself(each)):
        yield from ((place, word.text) for place in cases.including_word(word, parse))


def _losses(pair: AnalysedPair, known: ValueKnowledge) -> Iterator[tuple[str, str]]:
    """Accountants' brackets in a cell."""
    for each in pair.placed:
        if each.cell and each.cell.value.startswith("("):
            stated = _values(pair.text_parse.text[each.start : each.end], known)
            yield from ((each.cell.value, e.text) for e in stated if e.text.startswith("−"))


def _values(text: str, known: ValueKnowledge) -> list[Value]:
    return [each for each in known.read(text) if not (each.is_doubtful or each.is_article)]


def _writing(value: Value) -> str:
    """Its digits, or else its words."""
    return "".join(filter(str.isdecimal, value.text)) or fold(value.text)
