"""A claim taken apart into values, names and words, each looked for in the text."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from heapq import nlargest
from operator import itemgetter

from ave.alignment.cases import Clue
from ave.alignment.name_search import NameSearch
from ave.alignment.parts import COMPATIBLE, DIFFERENT, Mark, Part, Sort, Span, overlap
from ave.alignment.value_search import ValueSearch
from ave.alignment.word_search import WordSearch
from ave.analysis.records import Word, spans_of
from ave.analysis.values.tokens import plain
from ave.evidence.pair import AnalysedPair
from ave.language.values import ValueKnowledge

# These bound the work on a long text that repeats itself.
_MOST_QUOTATIONS, _MOST_MATCHES = 20, 200
# A value in a question names its case more surely than a word does.
_OF_A_VALUE = 2.0


class Matcher:
    def __init__(self, pair: AnalysedPair, knowledge: ValueKnowledge) -> None:
        self._pair, self._knowledge = pair, knowledge
        self._said, self._claim = pair.hypothesis.text, pair.hypothesis_parse
        self._text, self._reads_values = pair.text_parse, knowledge.settings.enabled
        self.values, self.words = ValueSearch(pair, knowledge), WordSearch(pair, knowledge)
        self._names = NameSearch(self._claim, self._text, knowledge)
        self._asked = knowledge.words.index_of(tuple(pair.question_words))
        start, end = pair.hypothesis.answer_span
        inside = spans_of(pair.hypothesis.answer, self._said[start:end])
        self._span = (start + inside[0][0], start + inside[0][1]) if inside else (start, end)
        """The answer in the hypothesis, without what a filter put around it."""

    def parts(self) -> list[Part]:
        start, end = self._pair.hypothesis.answer_span
        sides = [self._parts(side) for side in ((0, start), (end, len(self._said)))]
        own = self._answer_parts() if self._pair.hypothesis.answer else []
        for part in own:
            part.is_answer = True
        return [self._completed(part) for part in (*sides[0], *own, *sides[1])]

    @cached_property
    def question_clues(self) -> list[Clue]:
        """The values and words of the question that the text has, or has a case for."""
        known, words, clues = self._knowledge, self._pair.question_words, []
        for value in (each for each in self.values.asked if not each.is_article):
            part = self.values.part(value, len(self._said), is_answer=False)
            own = [word for word in words if value.start <= word.start < value.end]
            places = (w.position for place in part.places for w in self._text.within(*place))
            if own and part.agreement.supports:
                clues.append(Clue(own, _OF_A_VALUE, dict.fromkeys(places, 1.0)))
        taken = {word for clue in clues for word in clue.words}
        for word in (each for each in words if each not in taken):
            matches = self.words.as_case(word) | self.words.index.find(word)
            if matches and (weight := known.words.importance(word)):
                clues.append(Clue([word], weight, matches))
        return clues

    @cached_property
    def quotations(self) -> list[Span]:
        """Where the text has the answer to the letter."""
        return [span for span, whole in self._quoted.items() if whole is None]

    @cached_property
    def negation(self) -> Sequence[Word]:
        """The first words of the answer that negate what follows."""
        (start, end), known = self._span, self._knowledge
        answer, words = self._said[start:end], self._claim.within(start, end)
        values = [(start + each.opening, start + each.end) for each in known.read(answer)]
        spans = [(start + a, start + b) for a, b in known.words.polarity.exclusions(answer)]
        spans += [(word.start, word.end) for word in words if known.words.is_negation(word)]
        free = [span for span in spans if not any(overlap(span, value) for value in values)]
        return self._claim.within(*min(free)) if free else ()

    @cached_property
    def is_contrast(self) -> bool:
        """Whether the answer names one thing and rules out another: *Rome, not Milan*."""
        if not self.negation or self.negation[-1].end >= self._span[1]:
            return False
        before, known = self._claim.within(self._span[0], self.negation[0].start), self._knowledge
        is_parted = any(
            w.is_punctuation or plain(w.text) in known.conjunctions for w in before[-1:]
        )
        return is_parted and any(map(known.is_content, before))

    @cached_property
    def _quoted(self) -> dict[Span, Span | None]:
        """Each place with the answer's letters, and what they are only a piece of: *5* in *2.5*."""
        spans = spans_of(self._pair.hypothesis.answer, self._text.text)[:_MOST_QUOTATIONS]
        if not self._reads_values:
            return dict.fromkeys(spans)
        return {
            s: self._names.longer_name(s) or self.values.misquoted(self._span, s) for s in spans
        }

    def _answer_parts(self) -> list[Part]:
        start, end = self._span
        is_cut = self.is_contrast and not self.quotations
        parts = self._parts((start, self.negation[0].start if is_cut else end), is_answer=True)
        if self.quotations:
            for part in (each for each in parts if not each.agreement.supports):
                part.agreement, part.places = COMPATIBLE, self.quotations
        elif self._quoted and not any(part.agreement == DIFFERENT for part in parts):
            for part in parts:
                part.places = [
                    p for p in part.places if not any(overlap(p, q) for q in self._quoted)
                ]
            if not (parts and all(part.places or self._is_given(part) for part in parts)):
                span, whole = next(iter(self._quoted.items()))
                sort = Sort.NAME if self._names.longer_name(span) else Sort.VALUE
                return [Part(sort, self._span, DIFFERENT, [whole or span])]
        return parts

    def _parts(self, span: Span, *, is_answer: bool = False) -> list[Part]:
        words, known = self._claim.within(*span), self._knowledge
        if self._pair.hypothesis.answer and not is_answer:  # A unit may have taken the full stop.
            words = tuple(each for each in words if each not in self._pair.answer_words)
        parts = self._with_set_phrases(list(self._value_parts(span, words, is_answer)), words)

        def left() -> list[Word]:
            return [word for word in words if not any(part.covers(word) for part in parts)]

        if self._reads_values:
            answer = self._pair.hypothesis.answer
            has_capitals = is_answer and answer[0].isupper() and any(map(str.isupper, answer[1:]))
            others = [word for word in left() if not known.words.cases.day_of(word)]
            parts += list(self._names.parts(others, is_prose=not has_capitals))
        parts += list(self.words.terms(left()))
        content = list(filter(self._is_content, left()))
        if is_answer and not (parts or content):
            content = [word for word in words if not word.is_punctuation]
        parts += [
            self.words.part(word, is_answer=is_answer)
            for word in content
            if word not in self.negation
            if known.words.is_name(word) or plain(word.text) not in known.conjunctions
        ]
        return sorted(parts, key=lambda part: part.span)

    def _is_content(self, word: Word) -> bool:
        return self._knowledge.words.importance(word) > 0 or word.form in self._pair.literal

    def _value_parts(self, span: Span, words: Sequence[Word], is_answer: bool) -> Iterator[Part]:
        if not (words and self._reads_values):
            return
        is_alone = is_answer and sum(map(self._knowledge.is_content, words)) <= 1
        yield from (codes := list(self.values.code_parts(span)))
        for claimed in self._knowledge.read(self._said[slice(*span)]):
            start, end = span[0] + claimed.start, span[0] + claimed.end
            if any(overlap(code.span, (start, end)) for code in codes):
                continue
            if claimed.is_article and end - start < span[1] - span[0]:
                continue
            if claimed.is_doubtful and any(
                w.start < start < w.end and " " in w.text for w in words
            ):
                continue  # It is a piece of a term of the lexicon, as in "no one".
            is_in_name = claimed.is_doubtful and claimed.text.isupper() and len(words) > 1
            if is_in_name and spans_of(claimed.text, self._text.text):
                continue
            part = self.values.part(claimed, span[0], is_answer=is_answer)
            if part.agreement.supports or is_alone or not claimed.is_doubtful:
                yield part

    def _with_set_phrases(self, values: list[Part], words: Sequence[Word]) -> list[Part]:
        """*Every three months* has no value to be found where the text says *quarterly*."""
        for term in self.words.terms(words) if values else ():
            inside = [each for each in values if overlap(each.span, term.span)]
            is_wider = all(term.span[0] <= e.span[0] and e.span[1] <= term.span[1] for e in inside)
            if inside and is_wider and term.agreement.supports and term.span != inside[0].span:
                values = [term, *(each for each in values if each not in inside)]
        return values

    def _completed(self, part: Part) -> Part:
        known, pair = self._knowledge.words, self._pair
        part.words, part.wording = self._claim.within(*part.span), self._said[slice(*part.span)]
        part.weight = sum(map(self._weight, part.words)) or 1.0
        if part.agreement.supports and part.places:
            places = (word for place in part.places for word in self._text.within(*place))
            part.matches = part.matches or {word.position: 1.0 for word in places}
            part.mark, part.stated = Mark.EQUAL, self._text.text[slice(*part.places[0])]
        if len(part.matches) > _MOST_MATCHES:
            part.matches = dict(nlargest(_MOST_MATCHES, part.matches.items(), key=itemgetter(1)))
        if pair.hypothesis.answer and not part.is_answer:
            part.is_asked = True
        elif not pair.polarity and (part.sort is Sort.WORD or not part.is_answer):
            words = [word for word in part.words if known.importance(word)] or part.words
            part.is_asked = all(map(self._asked.find_surely, words))
        part.is_idle = part.sort is Sort.WORD and self._is_idle(part)
        return part

    def _weight(self, word: Word) -> float:
        """A given name counts less than the family name beside it."""
        known = self._knowledge.words
        beside = word.position + (1 if known.order.family_name == "last" else -1)
        names = word, *self._claim.words[max(beside, 0) : beside + 1]
        is_given_name = len(names) == 2 and all(map(known.is_name, names))
        return known.importance(word) * (known.settings.matching.name_part if is_given_name else 1)

    def _is_given(self, part: Part) -> bool:
        completed = self._completed(Part(part.sort, part.span, DIFFERENT, is_answer=True))
        return not completed.is_new

    def _is_idle(self, part: Part) -> bool:
        known, word = self._knowledge, part.words[0]
        if word.form in self._pair.literal:
            return False
        if word.form in self._pair.idle or known.fillers & {plain(word.form), plain(word.lemma)}:
            return True
        if part.matches or not part.is_answer:
            return False
        # Paris is a city, so "the city of Paris" adds nothing.
        broader = (known.words.thesaurus.relatives(w.lemma).category for w in self._text.words)
        is_inside_name = known.words.is_name(word) and word.end < self._span[1]
        return not is_inside_name and any(word.lemma in each for each in broader)
