"""The day or the value that a question is about, among the text's others of its kind."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ave.alignment.cases import Clue, kinds_of, stretches
from ave.alignment.matching import Matcher
from ave.alignment.parts import Difference, Part, Rule, Span
from ave.alignment.rivals import MOST_RIVALS
from ave.analysis.records import Parse, Word, positions_of, spans_of
from ave.evidence.pair import AnalysedPair
from ave.language.knowledge import Knowledge


class Beside(NamedTuple):
    asked: Clue
    parts: list[Part]
    own: range
    """The words that the text has for the case that is asked about."""
    other: range | None
    """Those of another case, if it is there that the claim's own words stand."""


def beside_cases(
    parts: Sequence[Part], pair: AnalysedPair, matcher: Matcher, known: Knowledge
) -> Iterator[Beside]:
    """Nothing where the claim's words are spread over several cases, or belong to none."""
    parse, new = pair.text_parse, [e for e in parts if e.is_new and e.matches]
    for clue in matcher.question_clues:
        is_day = known.cases.day_of(clue.words[0])
        like = known.cases.days_in(parse) if is_day else _like_values(clue, pair, matcher)
        things = _joined(sorted(like)[:MOST_RIVALS], parse, known)
        own, others = [], []
        for words, stretch in zip(things, stretches(things, parse, known), strict=True):
            if any(each.position in clue.matches for each in words):
                own.append(stretch)
            elif not _held(positions_of(words), new):  # The claim may go on to another case.
                others.append(stretch)
        said = [e for e in new if not any(_has(positions_of(words), e) for words in things)]
        if not (own and others and said):
            continue
        mine, theirs = (max(each, key=lambda e: len(_held(e, said))) for each in (own, others))
        here, there = _held(mine, said), _held(theirs, said)
        if pair.polarity:
            # "Small orders ship for $7. Large ones ship free." A clause may lean on the one before.
            is_apart = parse.words[mine.start].sentence != parse.words[theirs.start].sentence
            clues = (at for e in matcher.question_clues if e is not clue for at in e.matches)
            is_other = (
                any(at in mine for at in clues) and said[-1] not in here and is_apart and not is_day
            )
        else:
            is_other = not here
        if here == said != there:
            yield Beside(clue, said, mine, None)
        elif there == said != here and is_other:
            yield Beside(clue, [each for each in said if each not in here], mine, theirs)


def left_out(
    parts: Sequence[Part], pair: AnalysedPair, matcher: Matcher, known: Knowledge
) -> Iterator[Difference]:
    """A sentence says all of the claim, but for days or up to a limit that leave out the one that
    is asked about: *daily except Monday*, *within 30 days*."""
    parse, cases = pair.text_parse, known.cases
    days = [each for each in parts if cases.day_of(each.words[-1])]
    rest = [each for each in parts if not (each.is_idle or each.value or each in days)]
    has_case = days or pair.polarity
    if not (rest and has_case) or known.polarity.negations(pair.hypothesis_parse.words):
        return
    stating = [each for each in known.sentences_of(parse) if _held(each, rest) == rest]

    def stated(places: Iterable[Span]) -> Span | None:
        found = (e for e in places for s in stating for w in parse.within(*e) if w.position in s)
        return next(found, None)

    for day in days:
        if place := stated(cases.leaving_out(day.words[-1], parse)):
            yield Difference(Rule.LIMIT, day.span, place, case=day.wording)
    for asked in matcher.values.asked if pair.polarity else ():
        found = matcher.values.part(asked, len(pair.hypothesis.text), is_answer=False)
        limits = () if found.agreement.supports else cases.limits_of(asked, parse)
        if not asked.is_doubtful and (place := stated(limits)):
            yield Difference(Rule.LIMIT, rest[-1].span, place, case=asked.text)


def _like_values(clue: Clue, pair: AnalysedPair, matcher: Matcher) -> list[Span]:
    """The text's ranges, or else its dates, of the kind that the clue is found in."""
    asked = (each for each in matcher.values.asked if not each.is_doubtful)
    if not any(spans_of(word.text, each.text) for each in asked for word in clue.words):
        return []
    words, stated = pair.text_parse.words, [e for e in matcher.values.stated if not e.is_doubtful]
    own = [e for e in stated if any(e.start <= words[at].start < e.end for at in clue.matches)]
    kinds, is_range = set().union(*map(kinds_of, own)), any(e.ends or e.bound for e in own)
    like = (each for each in stated if kinds_of(each) & kinds)
    return [
        (each.opening, each.end)
        for each in like
        if (bool(each.ends or each.bound) if is_range else each.is_date and not each.ends)
    ]


def _joined(places: Sequence[Span], parse: Parse, known: Knowledge) -> list[Sequence[Word]]:
    """*Friday and Saturday* is one case, and so is *over 1 kg and up to 2 kg*."""
    things: list[Sequence[Word]] = []
    for words in filter(None, (parse.within(*each) for each in places)):
        first = things[-1][0] if things else words[0]
        between = parse.words[things[-1][-1].position + 1 : words[0].position] if things else ()
        if (
            things
            and first.sentence == words[0].sentence
            and not any(map(known.importance, between))
        ):
            things[-1] = parse.words[first.position : words[-1].position + 1]
        else:
            things.append(words)
    return things


def _has(stretch: range, part: Part) -> bool:
    return any(at in stretch for at in part.matches)


def _held(stretch: range, parts: Sequence[Part]) -> list[Part]:
    return [each for each in parts if _has(stretch, each)]
