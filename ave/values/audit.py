"""A pair taken apart into values, names and words, each looked for in the text."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from ave.analysis.records import Word, spans_of
from ave.analysis.values.records import Value
from ave.analysis.values.tokens import plain
from ave.evidence.pair import MOST_QUOTATIONS, AnalysedPair
from ave.language.values import ValueKnowledge
from ave.values.name_parts import NameSearch
from ave.values.parts import DIFFERENT, AnswerPart, PartSort, Span, overlap
from ave.values.value_parts import ValueSearch
from ave.values.word_parts import WordSearch


class Audit:
    """Everything is worked out on demand. Most answers are quoted, and need little."""

    def __init__(self, pair: AnalysedPair, knowledge: ValueKnowledge) -> None:
        self.pair = pair
        self.knowledge = knowledge
        self.said = pair.hypothesis.text
        self.text = pair.text_parse
        self.values = ValueSearch(pair, knowledge)
        self._names = NameSearch(pair.hypothesis_parse, pair.text_parse, knowledge)

    @cached_property
    def _words(self) -> WordSearch:
        return WordSearch(self.pair, self.knowledge)

    def stated(self, span: Span) -> str:
        return self.text.text[slice(*span)]

    @cached_property
    def span(self) -> Span:
        """The answer in the hypothesis, without what a filter put around it."""
        start, end = self.pair.hypothesis.answer_span
        inside = spans_of(self.pair.hypothesis.answer, self.said[start:end])
        return (start + inside[0][0], start + inside[0][1]) if inside else (start, end)

    @cached_property
    def words(self) -> Sequence[Word]:
        return self.pair.hypothesis_parse.within(*self.span)

    @cached_property
    def answer_values(self) -> Sequence[Value]:
        return self.knowledge.read(self.said[slice(*self.span)])

    @cached_property
    def other_measures(self) -> list[tuple[Value, Value]]:
        """Values of the answer that count something else in the text, with those that do not."""
        certain = (each for each in self.answer_values if not each.is_doubtful)
        rivals = ((each, self.values.other_measure(each, self.span[0])) for each in certain)
        return [(claimed, rival) for claimed, rival in rivals if rival]

    @cached_property
    def _quoted(self) -> dict[Span, AnswerPart | None]:
        """Each place that has the answer to the letter, with what is wrong with it there."""
        spans = spans_of(self.pair.hypothesis.answer, self.text.text)[:MOST_QUOTATIONS]
        return {span: self._cut_off(span) for span in spans}

    @cached_property
    def quotations(self) -> list[Span]:
        return [span for span, fault in self._quoted.items() if fault is None]

    def _cut_off(self, span: Span) -> AnswerPart | None:
        """*5* is not in *2.5*, nor *Virginia* in *West Virginia*."""
        answer = self.pair.hypothesis.answer
        if longer := self._names.longer_name(span):
            return AnswerPart(PartSort.NAME, self.span, answer, DIFFERENT, [longer])
        whole = self.values.misquoted(self.span, span)
        return AnswerPart(PartSort.VALUE, self.span, answer, DIFFERENT, [whole]) if whole else None

    @cached_property
    def negation(self) -> Sequence[Word]:
        """The first words of the answer that negate what follows."""
        values = [(self.span[0] + v.opening, self.span[0] + v.end) for v in self.answer_values]
        exclusions = self.knowledge.words.polarity.exclusions(self.said[slice(*self.span)])
        spans = [(self.span[0] + start, self.span[0] + end) for start, end in exclusions]
        spans += [(w.start, w.end) for w in self.words if self.knowledge.words.is_negation(w)]
        free = [span for span in spans if not any(overlap(span, value) for value in values)]
        return self.pair.hypothesis_parse.within(*min(free)) if free else ()

    @cached_property
    def is_contrast(self) -> bool:
        """Whether the answer names one thing and rules out another: *Rome, not Milan*."""
        if not self.negation or self.negation[-1] is self.words[-1]:
            return False
        before = [word for word in self.words if word.position < self.negation[0].position]
        knowledge = self.knowledge
        is_parted = any(
            word.is_punctuation or plain(word.text) in knowledge.conjunctions
            for word in before[-1:]
        )
        return is_parted and any(map(knowledge.is_content, before))

    @cached_property
    def parts(self) -> list[AnswerPart]:
        """Those of the answer. It has none where it is quoted."""
        if self.quotations or self.pair.hypothesis.is_statement:
            return []
        start, end = self.span
        parts = self._parts((start, self.negation[0].start if self.is_contrast else end))
        if self._quoted and not any(part.agreement == DIFFERENT for part in parts):
            elsewhere = [
                part._replace(places=[p for p in part.places if not self._is_in_fault(p)])
                for part in parts
            ]
            is_found = all(part.places or part.is_given for part in elsewhere)
            return (
                elsewhere if parts and is_found else list(filter(None, self._quoted.values()))[:1]
            )
        return parts

    def _is_in_fault(self, place: Span) -> bool:
        return any(overlap(place, span) for span in self._quoted)

    @cached_property
    def other_parts(self) -> list[AnswerPart]:
        """Those of the rest of the hypothesis: of the question, or of a whole statement."""
        is_statement = self.pair.hypothesis.is_statement
        start, end = self.pair.hypothesis.answer_span
        sides = (0, start), (end, len(self.said))
        parts = [part for side in sides for part in self._parts(side, with_words=is_statement)]
        # What bears out one part is no rival to another.
        own = [place for part in parts + self.parts if part.is_accounted for place in part.places]
        own += self.quotations

        def without_own(part: AnswerPart) -> AnswerPart:
            rivals = [place for place in part.places if not any(overlap(place, o) for o in own)]
            return part._replace(places=rivals)

        return [without_own(part) if part.agreement == DIFFERENT else part for part in parts]

    def _parts(self, span: Span, *, with_words: bool = True) -> list[AnswerPart]:
        words = self.pair.hypothesis_parse.within(*span)
        parts = list(self._value_parts(span, words))
        if with_words and parts:
            parts = self._with_set_phrases(parts, words)

        def left() -> list[Word]:
            return [word for word in words if not any(part.covers(word) for part in parts)]

        parts += list(self._names.parts(left(), is_prose=not self._is_capitalised(span)))
        if with_words:
            parts += list(self._words.terms(left()))
            parts += self._word_parts(left(), words)
        return sorted(parts, key=lambda part: part.span)

    def _with_set_phrases(
        self, values: list[AnswerPart], words: Sequence[Word]
    ) -> list[AnswerPart]:
        """*Every three months* has no value to be found where the text says *quarterly*."""
        for term in self._words.terms(words):
            inside = [each for each in values if overlap(each.span, term.span)]
            is_wider = all(term.span[0] <= s and e <= term.span[1] for _, (s, e), *_ in inside)
            if inside and is_wider and term.is_accounted and term.span != inside[0].span:
                values = [term, *(each for each in values if each not in inside)]
        return values

    def _is_capitalised(self, span: Span) -> bool:
        """Whether an answer has capitals of its own, and not only that of its sentence."""
        answer = self.pair.hypothesis.answer
        return span == self.span and any(map(str.isupper, answer[1:])) and answer[0].isupper()

    def _value_parts(self, span: Span, words: Sequence[Word]) -> Iterator[AnswerPart]:
        is_alone = sum(map(self.knowledge.is_content, words)) <= 1 and span == self.span
        yield from (codes := list(self.values.code_parts(span)))
        for claimed in self.knowledge.read(self.said[slice(*span)]):
            if any(
                overlap(c.span, (span[0] + claimed.start, span[0] + claimed.end)) for c in codes
            ):
                continue
            if claimed.is_article and claimed.end - claimed.start < span[1] - span[0]:
                continue
            start = span[0] + claimed.start
            if claimed.is_doubtful and any(
                w.start < start < w.end and " " in w.text for w in words
            ):
                continue  # It is a piece of a term of the lexicon, as in "no one".
            part = self.values.part(claimed, span[0], is_answer=span == self.span)
            is_in_name = claimed.is_doubtful and claimed.text.isupper() and len(words) > 1
            if is_in_name and spans_of(claimed.text, self.text.text):
                continue
            if part.agreement.supports or is_alone or not claimed.is_doubtful:
                yield part

    def _word_parts(self, left: Sequence[Word], words: Sequence[Word]) -> list[AnswerPart]:
        search, is_content = self._words, self.knowledge.is_content
        if not any(map(is_content, words)) and len(left) == len(words):
            return [search.part(word, words) for word in left if not word.is_punctuation]
        found = (
            search.part(word, words) if is_content(word) else search.opposed(word, words)
            for word in left
            if word not in self.negation and plain(word.text) not in self.knowledge.conjunctions
        )
        return list(filter(None, found))
