"""The one detector of differences: what the text has in a part's place, and why it is another."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from ave.alignment.asked_cases import beside_cases, left_out
from ave.alignment.cases import Case, Clue, age_of, cases_of, kinds_of, stretches
from ave.alignment.cells import Cells
from ave.alignment.lists import strays
from ave.alignment.matching import Matcher
from ave.alignment.parts import (
    DIFFERENT,
    Difference,
    Part,
    Rule,
    Sort,
    Span,
    overlap,
    span_of,
)
from ave.alignment.rivals import MOST_RIVALS, Rivals, is_bare
from ave.analysis.documents.records import Cell
from ave.analysis.records import PASSAGE_BREAK, Word, as_written, spans_of
from ave.evidence.features import share
from ave.evidence.pair import AnalysedPair
from ave.language.values import ValueKnowledge

# A word with no content is compared with those that stand so near before the same word.
_SMALL_WORD_REACH, _NEIGHBOURS = 2, 3
# Of a clue's weight, so much may be lost by the way in which it is shared.
_SLACK = 0.25
# What a clue keeps of its weight with each step beyond the neighbours. A clause is three steps.
_FAR = 0.75
# The lead of a claim that stands beside the very day or value that is asked about.
_OF_ITS_CASE = 2.0
_PARTING = *",;.", PASSAGE_BREAK
_BY_SORT = {Sort.VALUE: Rule.VALUE, Sort.NAME: Rule.NAME, Sort.WORD: Rule.OPPOSITE}


class Differences:
    def __init__(
        self, pair: AnalysedPair, parts: Sequence[Part], matcher: Matcher, knowledge: ValueKnowledge
    ) -> None:
        self._pair, self._parts, self._matcher = pair, parts, matcher
        self._knowledge, self._known = knowledge, knowledge.words
        self._claim, self._text = pair.hypothesis_parse, pair.text_parse
        self._rivals = Rivals(pair, parts, matcher, knowledge)
        self._settings = knowledge.words.settings.cases
        self.leads: list[float] = []
        """For each thing that has rivals, by how much its case fits better than theirs."""
        self.settled: list[Span] = []
        """The parts whose case is clearly the one that is meant."""
        self.disputes: list[Difference] = []
        """What another passage has otherwise for the same case."""
        self.in_cells: Cell | None = None
        """The first of the cells that the claim speaks of, if they bear it out."""
        self.is_latest = False
        """Whether a part is what has replaced a rival."""

    def found(self, mention: Sequence[Word]) -> Iterator[Difference]:
        """`mention` is the answer in the text."""
        answer = [part for part in self._parts if part.is_answer]
        if any(each.cell for each in self._pair.placed):
            cells = Cells(self._pair, self._parts, self._matcher.question_clues, self._known)
            yield from (found := list(cells.differences()))
            if not found and (parts := cells.bearing_out()):
                self.in_cells, self.settled = cells.meant[0].placed.cell, [e.span for e in parts]
                return
        for part in self._parts:
            is_own_word = part.sort is Sort.WORD and part.is_new and part.matches
            if is_own_word and self._known.is_verb(part.words[0]):  # "A rose, while B fell."
                opposites = list(self._rivals.opposites(part.words[0]))
                yield from self._of_other_case(part, part.places, opposites)
            if part.value and part.value.is_doubtful and not part.is_answer:
                yield from self._in_its_place(part)
            elif part.value and part.agreement.supports:
                yield from self._of_other_case(part, part.places, self._rivals.values(part))
            elif part.matches and not (answer or part.value or self._pair.polarity):
                words = self._text.within(*part.places[0]) if part.places else ()
                rivals = self._rivals.phrases(words) if self._matcher.question_clues else []
                yield from self._of_other_case(part, part.places, rivals)
                yield from self._in_its_place(part)
            else:
                yield from self._in_its_place(part)
        if mention and answer and not any(part.value for part in answer):
            whole = Part(Sort.WORD, self._pair.hypothesis.answer_span, DIFFERENT, is_answer=True)
            own = [span_of(mention), *self._matcher.quotations]
            yield from self._of_other_case(whole, own, self._rivals.phrases(mention))
        if not self._matcher.quotations:
            for part in strays(answer, self._pair, self._knowledge):
                yield Difference(Rule.MEMBER, part.span, part.places[0], excludes=False)
        yield from self._of_cases_asked()
        yield from self._of_small_words()
        yield from self._of_swapped_negation()

    def _in_its_place(self, part: Part) -> Iterator[Difference]:
        """Something like a part is in its place only where the text speaks of the same thing."""
        rules = dict(self._rivals.words(part.words[0])) if part.sort is Sort.WORD else {}
        if part.agreement == DIFFERENT:
            rules |= dict.fromkeys(part.places, _BY_SORT[part.sort])
        elif part.value and part.value.ends:
            rules |= dict.fromkeys(self._rivals.values(part), Rule.VALUE)
        # What bears out one part is no rival to another.
        used = [p for e in self._parts if e.agreement.supports and e is not part for p in e.places]
        if not (free := [p for p in rules if not any(overlap(p, each) for each in used)]):
            return
        clues = self._clues(part)
        cases = cases_of(list(rules)[:MOST_RIVALS], clues, self._text, self._known)
        best = max((each for each in cases if each.place in free), key=_total, default=None)
        wanted = sum(clue.weight for clue in clues)
        if not best or (fit := share(best.total, wanted) if wanted else 1) < self._settings.fit:
            return
        rule, is_beside = rules[best.place], self._is_beside(part, best.place)
        is_close = fit >= (1 + self._settings.fit) / 2
        if rule is Rule.OPPOSITE and (self._is_turned(best) or not is_beside):
            return
        has_unit = part.value and not is_bare(part.value)
        excludes = rule is not Rule.WORD and bool(
            is_close if not has_unit else is_close or is_beside
        )
        is_counted = not part.value or has_unit or is_beside or part.is_answer
        if is_counted:
            yield Difference(rule, part.span, best.place, excludes)

    def _is_beside(self, part: Part, place: Span) -> bool:
        """Whether a part next to it in the claim is next to the place too."""
        words, others = self._text.within(*place), [e for e in self._parts if not e.is_idle]
        at = others.index(part) if part in others else 0
        first, last = words[0].position, words[-1].position
        return len(others) < 2 or any(
            first - _NEIGHBOURS <= match <= last + _NEIGHBOURS
            for other in (*others[max(at - 1, 0) : at], *others[at + 1 : at + 2])
            for match in other.matches
        )

    def _of_other_case(
        self, part: Part, own: Sequence[Span], rivals: Sequence[Span]
    ) -> Iterator[Difference]:
        """The text has the part, but its case fits the claim less than that of a rival."""
        rivals = [each for each in rivals if not any(overlap(each, place) for place in own)]
        if not rivals or part.is_asked:
            return
        clues, own = self._clues(part), own[:MOST_RIVALS]
        cases = cases_of([*own, *rivals[:MOST_RIVALS]], clues, self._text, self._known)
        others = [each for each in cases if each.place not in own]
        if len(others) in (0, len(cases)):
            return
        mine = max((each for each in cases if each.place in own), key=lambda e: (e.total, e.age))
        best, wanted = max(others, key=_total), sum(clue.weight for clue in clues)
        if later := self._replacing(part, mine, others):
            self.leads.append(-1.0)
            yield Difference(Rule.REPLACED, part.span, later.place, True, "", self._wording(later))
            return
        has_replaced = mine.age > 0 and best.place < mine.place and not self._wants_old(part)
        gap = best.total - mine.total - (has_replaced or best.age < 0)
        self.leads.append(-gap)
        self.settled += [part.span] * (-gap >= self._settings.lead)
        self.is_latest |= has_replaced and -gap >= self._settings.lead
        both = list(zip(clues, best.shares, mine.shares, strict=True))
        lost = sum(max(my - their, 0) for _, their, my in both)
        is_as_good = best.total >= (1 - _SLACK) * max(mine.total, wanted) and lost < _SLACK
        if part.value and is_as_good and self._passage_of(best) != self._passage_of(mine):
            quotes = self._wording(mine), self._wording(best)
            self.disputes.append(Difference(Rule.PASSAGE, part.span, best.place, False, *quotes))
        if gap >= self._settings.lead + lost and share(best.total, wanted) >= self._settings.fit:
            least = min(_SLACK, max(their - my for _, their, my in both) / 2)
            case = ", ".join(self._as_asked(c) for c, their, my in both if their > my + least)
            is_single = part.value or self._are_exclusive(mine.place, best.place)
            is_alone = len(self._alike(part)) < 2 and sum(e.is_new for e in self._parts) < 5
            excludes = bool(is_single) and is_alone and lost < _SLACK
            yield Difference(Rule.CASE, part.span, best.place, excludes, case, self._wording(mine))

    def _of_cases_asked(self) -> Iterator[Difference]:
        """The question names a day or a value, and the claim is what the text says of another."""
        yield from left_out(self._parts, self._pair, self._matcher, self._known)
        for asked, parts, own, other in beside_cases(
            self._parts, self._pair, self._matcher, self._known
        ):
            if not other:
                self.leads.append(_OF_ITS_CASE)
                self.settled += [each.span for each in parts]
            elif not any(
                age_of(e.places[0], self._text, self._known) > 0 for e in parts if e.places
            ):
                self.leads.append(-_OF_ITS_CASE)
                quotes = self._as_asked(asked), self._text.text[slice(*self._span(other))]
                span = parts[0].span[0], parts[-1].span[1]
                yield Difference(Rule.CASE, span, self._span(own), True, *quotes)

    def _replacing(self, part: Part, mine: Case, others: Sequence[Case]) -> Case | None:
        """What the text has put in its place, or else what was there before, if that is asked."""
        is_meant = max(mine.shares, default=0) > 1 - _SLACK or mine.age
        fitting = [e for e in others if is_meant and e.total >= mine.total * (1 - _SLACK)]
        if self._wants_old(part):
            is_asked = mine.age > 0 and self._known.cases.asks_old.search(self._pair.question)
            return next((each for each in fitting if is_asked and each.age < 0), None)
        if len(self._alike(part)) > 1 or not self._pair.question:
            return None
        newer = [e for e in fitting if e.age > 0 and (e.place > mine.place or mine.age < 0)]
        following = [e for e in others if e.place > mine.place][: not self._matcher.values.asked]
        newer = newer or [e for e in following if mine.age < 0 < e.age]
        sentence = self._text.words[mine.stretch.start].sentence
        beside = [e for e in fitting if self._text.words[e.stretch.start].sentence == sentence]
        return next(iter(newer[-1:] or [e for e in beside if mine.age < 0 <= e.age]), None)

    def _passage_of(self, case: Case) -> int:
        return next((each.passage for each in self._pair.placed if each.end > case.place[0]), 0)

    def _wants_old(self, part: Part) -> bool:
        is_asked = self._known.cases.asks_old.search(self._pair.question)
        return bool(is_asked) or age_of(part.span, self._claim, self._known) < 0

    def _as_asked(self, clue: Clue) -> str:
        """Without the capital that it has from opening the hypothesis."""
        wording = as_written(clue.words)
        found = spans_of(wording, self._pair.question)
        return self._pair.question[slice(*found[0])] if found else wording

    def _wording(self, case: Case) -> str:
        return self._text.text[slice(*self._span(case.stretch))]

    def _span(self, stretch: range) -> Span:
        """Without the marks that part it from its neighbours."""
        words = self._text.words[stretch.start : stretch.stop]
        return span_of([each for each in words if each.text not in _PARTING] or words)

    def _are_exclusive(self, *places: Span) -> bool:
        ones, others = ([word.lemma for word in self._text.within(*each)] for each in places)
        thesaurus = self._known.thesaurus
        apart = (thesaurus.exclusive(one) | thesaurus.relatives(one).antonyms for one in ones)
        return any(not each.isdisjoint(others) for each in apart)

    def _alike(self, part: Part) -> list[Part]:
        """The part, and the claim's other values of its kind that are not the question's."""
        kinds = kinds_of(part.value) if part.value else set()
        others = (e for e in self._parts if e.value and kinds & kinds_of(e.value))
        return sorted({part, *(e for e in others if not e.is_asked)}, key=lambda each: each.span)

    def _clues(self, part: Part) -> list[Clue]:
        """The rest of the part's stretch of the claim, and what the question adds to that."""
        alike, around = self._alike(part), range(len(self._claim.words))
        if len(alike) > 1:
            own = stretches([each.words for each in alike], self._claim, self._known)
            around = list(own)[alike.index(part)]
        clues = [
            Clue(each.words, each.weight * self._nearness(each, part), each.matches)
            for each in self._parts
            if each.words[0].position in around and not overlap(each.span, part.span)
            if not (each.is_idle or each in alike)
            if each.matches or each.words[-1].form not in self._pair.hypothesis.focus
        ]
        return clues + (self._asked if len(alike) < 2 else [])

    def _nearness(self, clue: Part, part: Part) -> float:
        """In a long statement, what stands far from a value says little of its case."""
        if not (self._pair.hypothesis.is_statement and part in self._parts):
            return 1.0
        apart = abs(self._parts.index(clue) - self._parts.index(part))
        clauses = self._known.clauses_of(self._claim)
        is_apart = clauses[clue.words[0].position] != clauses[part.words[0].position]
        return _FAR ** (max(apart - _NEIGHBOURS, 0) + 3 * is_apart)

    @cached_property
    def _asked(self) -> list[Clue]:
        """Those of the question that a statement leaves out."""
        said = self._known.index_of(self._claim.words)
        clues = self._matcher.question_clues if self._pair.hypothesis.is_statement else ()
        return [clue for clue in clues if not any(map(said.find_surely, clue.words))]

    def _is_turned(self, case: Case) -> bool:
        """*Not cheap* is no other than *dear*."""
        sides = self._claim.words, self._text.words[case.stretch.start : case.stretch.stop]
        return len({bool(self._known.polarity.negations(words)) for words in sides}) > 1

    def _of_swapped_negation(self) -> Iterator[Difference]:
        """*Per key, not per user*, where the text has *per user, not per key*."""
        claimed = self._known.negated_in(self._claim)
        stated = self._known.negated_in(self._text) if claimed else set()
        found = [each for each in self._parts if each.matches]
        denied = [
            e for e in found if e.words[0].position in claimed and stated.isdisjoint(e.matches)
        ]
        kept = [e for e in found if e.words[0].position not in claimed and stated >= {*e.matches}]
        clauses = self._known.clauses_of(self._claim)
        for one, other in pairwise(each for each in found if each.places) if denied else ():
            clause = [
                w
                for w in self._claim.words
                if clauses[w.position] == clauses[other.words[0].position]
            ]
            if one in kept and other in denied and not any(map(self._known.is_verb, clause)):
                yield Difference(Rule.STANCE, one.span, other.places[0])

    def _of_small_words(self) -> Iterator[Difference]:
        """*Before* the war, where the text has *after* the war."""
        claim, text = self._claim.words, self._text.words
        is_negated = any(map(self._known.is_negation, claim))  # "with no sugar"
        for before, part in zip(
            [None, *self._parts], () if is_negated else self._parts, strict=False
        ):
            first = part.words[0].position
            starts = [words[0].position for p in part.places if (words := self._text.within(*p))]
            beside = [w for at in starts for w in text[max(at - _SMALL_WORD_REACH, 0) : at]]
            for word in claim[max(first - _SMALL_WORD_REACH, 0) : first] if part.matches else ():
                is_own = self._pair.hypothesis.is_statement or word in self._pair.answer_words
                if is_own and not self._known.importance(word):
                    opposites = self._known.thesaurus.relatives_of(word).antonyms
                    stated = [other for other in beside if other.lemma in opposites]
                    if before and not part.is_answer:  # The two must hang from one word.
                        near = {at + step for at in before.matches for step in (1, 2)}
                        stated = [other for other in stated if other.position in near]
                    elif part.is_answer and word != self._pair.answer_words[0]:  # "due to"
                        earlier = claim[word.position - 1].lemma
                        stated = [e for e in stated if text[e.position - 1].lemma == earlier]
                    if stated and all(other.lemma != word.lemma for other in beside):
                        yield Difference(Rule.OPPOSITE, span_of([word]), span_of(stated[:1]))


def _total(case: Case) -> float:
    return case.total
