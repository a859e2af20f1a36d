"""Looking for a value in the text."""

from collections.abc import Iterator, Sequence

from ave.alignment.arithmetic import figures_of
from ave.alignment.parts import (
    COMPATIBLE,
    DIFFERENT,
    EQUAL,
    UNRELATED,
    Part,
    Sort,
    Span,
    overlap,
    words_from,
)
from ave.analysis.records import Word
from ave.analysis.values.codes import Code, groups_of
from ave.analysis.values.comparison import are_one_threshold
from ave.analysis.values.records import Agreement, Moment, Quantity, Value, is_bare_number
from ave.analysis.values.tokens import plain
from ave.evidence.pair import AnalysedPair
from ave.language.settings import NUMBER
from ave.language.values import ValueKnowledge

# How many words before a number may say that it is an identifier: "the PIN is 420".
_LABELLED_WITHIN = 3


class ValueSearch:
    def __init__(self, pair: AnalysedPair, knowledge: ValueKnowledge) -> None:
        self._pair = pair
        self._text = pair.text_parse
        self._knowledge = knowledge

    @property
    def stated(self) -> Sequence[Value]:
        return self._knowledge.read(self._text.text)

    @property
    def asked(self) -> Sequence[Value]:
        return self._knowledge.read(self._pair.question)

    def part(self, claimed: Value, offset: int, *, is_answer: bool) -> Part:
        """`offset` is where the string that `claimed` was read from starts in the hypothesis."""
        after = words_from(offset + claimed.end, 1, self._pair.hypothesis_parse)
        is_bare = bool(claimed.senses) and all(is_bare_number(each) for each in claimed.senses)
        counted = is_bare and any(map(self._knowledge.words.is_noun, after))
        agreement, places = self._found(claimed, counted)
        if is_answer and (measured := self._in_unit_asked(claimed, offset)):
            in_unit, found = self._found(measured)
            if in_unit and found:
                is_own = in_unit.supports or not set(found).isdisjoint(places)
                agreement, places = (in_unit, found) if is_own else (agreement, places)
        if not (agreement.supports or is_answer or claimed.is_doubtful) and self._is_asked(claimed):
            # The question gives a case, and the text the rule for it.
            rules = self._knowledge.words.cases.including_value(claimed, self._text)
            agreement, places = (COMPATIBLE, rules) if rules else (agreement, places)
        span = offset + claimed.opening, offset + claimed.end
        return Part(Sort.VALUE, span, agreement, places, claimed)

    def _is_asked(self, claimed: Value) -> bool:
        return any(figures_of(each) & figures_of(claimed) for each in self.asked)

    def _in_unit_asked(self, claimed: Value, offset: int) -> Value | None:
        """The *21 days* of the hypothesis, where *21* answers *How many days?*"""
        read = self._knowledge.read(self._pair.hypothesis.text[offset:])
        longer = (each for each in read if each.start == claimed.start and each.end > claimed.end)
        return next((each for each in longer if not (each.is_date or each.ends)), None)

    def code_parts(self, span: Span) -> Iterator[Part]:
        """The identifiers in a stretch of the hypothesis."""
        said, codes = self._pair.hypothesis.text[slice(*span)], self._knowledge.codes
        for code in self._codes_in(said):
            places = list(codes.places(code, self._text.text))
            rivals = [c[:2] for c in self._codes_in(self._text.text) if c.shape == code.shape]
            agreement = EQUAL if places else DIFFERENT if rivals else UNRELATED
            own = span[0] + code.start, span[0] + code.end
            yield Part(Sort.VALUE, own, agreement, places or rivals)

    def _codes_in(self, text: str) -> list[Code]:
        """A time such as 7:30 is none, though it has the shape of one."""
        values = self._knowledge.read(text)
        return [
            code
            for code in self._knowledge.codes.read(text)
            if code.is_spacing_free
            or not any(each.start <= code.start and code.end <= each.end for each in values)
        ]

    def misquoted(self, answer: Span, place: Span) -> Span | None:
        """The text's value or identifier, where an answer has only its letters: 5 in 2.5."""
        said = self._pair.hypothesis.text[slice(*answer)]
        codes = [part for part in self.code_parts(answer) if not part.agreement.supports]
        for code in self._codes_in(self._text.text):
            lacks_sign = groups_of(said) == code.groups[: -1 - code.groups.count("+") // 2]
            if overlap(place, code[:2]) and (
                codes or (lacks_sign and not code.groups[-1].isalnum())
            ):
                return code[:2]
        for claimed in (each for each in self._knowledge.read(said) if not each.is_article):
            own = place[0] + claimed.start, place[0] + claimed.end
            for stated in (each for each in self.stated if overlap(own, (each.start, each.end))):
                start = stated.opening if claimed.bound or self._is_strict(stated) else stated.start
                if start < place[0] or stated.end > place[1]:
                    if not self._bears_out(stated, claimed, answer[0]):
                        return start, stated.end
                elif claimed.text != stated.text and self.agreement(claimed, stated) == DIFFERENT:
                    return start, stated.end
        return None

    def _bears_out(self, stated: Value, claimed: Value, offset: int) -> bool:
        measured = self._in_unit_asked(claimed, offset)
        is_other = measured is not None and self._knowledge.compare(measured, stated) == DIFFERENT
        return not is_other and self.agreement(claimed, stated).supports

    def _found(self, claimed: Value, counted: bool = False) -> tuple[Agreement, list[Span]]:
        judged = [(self.agreement(claimed, stated), stated) for stated in self.stated]
        if counted:  # "10 times" is not borne out by "10 seconds".
            judged = [
                e
                for e in judged
                if e[1].is_date or e[1].ends or any(map(is_bare_number, e[1].senses))
            ]
        best = max((agreement for agreement, _ in judged), default=UNRELATED)
        if not best.supports and (pieces := self._in_pieces(claimed)):
            return COMPATIBLE, pieces
        chosen = [each for each in judged if each[0] == best or each[0].supports] if best else []
        chosen.sort(key=lambda each: -each[0])
        return best, [self._place(claimed, stated) for _, stated in chosen]

    def _place(self, claimed: Value, stated: Value) -> Span:
        """Of a range, the end that bears the value out."""
        ends = (end for end in stated.ends if self._knowledge.compare(claimed, end).supports)
        meant = next(ends, stated)
        return meant.opening if claimed.bound and meant.bound else meant.start, meant.end

    def agreement(self, claimed: Value, stated: Value) -> Agreement:
        agreement = self._knowledge.compare(claimed, stated)
        if stated.is_article:
            asked = {word.lemma for word in self._pair.hypothesis_parse.words}
            is_count = any(word.lemma in asked for word in self._following(stated))
            return agreement if agreement.supports and is_count else UNRELATED
        if agreement.supports and self._is_strict(stated) and not (claimed.bound or claimed.ends):
            return DIFFERENT
        if agreement == DIFFERENT and stated.is_doubtful:
            return UNRELATED
        if agreement.supports and self._is_other_identifier(claimed, stated):
            return DIFFERENT
        if are_one_threshold(claimed, stated, self._knowledge.settings.tolerance):
            return COMPATIBLE if self._is_negated(stated) else agreement
        if agreement == UNRELATED and self._lacks_only_a_unit(claimed, stated):
            return COMPATIBLE
        return agreement

    def _is_strict(self, stated: Value) -> bool:
        """*Over 300* is often a rounding, but *> 300* is not."""
        return self._text.text[stated.opening : stated.start].strip() in ("<", ">")

    def _is_other_identifier(self, claimed: Value, stated: Value) -> bool:
        """Digits that count nothing are not rounded, and version 3.1 is not version 3.10."""
        one, other = (v.text.split()[0] if v.bound else v.text for v in (claimed, stated))
        is_figure = (one + other).replace(".", "").isdecimal()
        if one == other or claimed.bound not in ("", stated.bound) or not is_figure:
            return False
        words, following = self._knowledge.words, self._following(stated)
        if any(words.is_noun(word) and not words.is_name(word) for word in following):
            return False
        at = self._text.within(stated.start, stated.end)[0].position
        before = self._text.words[max(at - _LABELLED_WITHIN, 0) : at]
        labels = set(map(plain, self._knowledge.settings.labels))
        said = self._pair.hypothesis_parse.words
        is_labelled = any(plain(word.lemma) in labels for word in (*before, *said))
        is_count = words.kinds.expected(self._pair.hypothesis) == NUMBER
        is_whole = (one + other).isdecimal() and not (is_count or claimed.bound)
        return is_labelled or is_whole or any(map(words.is_name, before[-1:]))

    def _is_negated(self, stated: Value) -> bool:
        sentence = self._text.within(stated.start, stated.end)[0].sentence
        others = (w for w in self._text.words if not stated.opening <= w.start < stated.end)
        return any(w.sentence == sentence and self._knowledge.words.is_negation(w) for w in others)

    def _lacks_only_a_unit(self, claimed: Value, stated: Value) -> bool:
        """*Aged 45* bears out *45 years*, but *45 horses* does not."""
        figures = {each.figure for each in claimed.senses if isinstance(each, Quantity)}
        bare = (each for each in stated.senses if isinstance(each, Quantity) and each.is_bare)
        if stated.is_date or not any(each.figure in figures for each in bare):
            return False
        return not any(map(self._knowledge.words.is_noun, self._following(stated)))

    def _in_pieces(self, claimed: Value) -> list[Span]:
        """The text may give a range's ends apart, or a date's year apart from its day."""
        pieces = list(claimed.ends)
        if (
            isinstance(date := next(iter(claimed.senses), None), Moment)
            and date.year
            and date.month
        ):
            halves = Moment(date.year), date._replace(year=None)
            pieces = [claimed._replace(senses=(half,)) for half in halves]
        places = []
        for piece in pieces:
            fitting = (
                (stated.start, stated.end)
                for stated in self.stated
                if not stated.ends and not stated.is_article
                if self._knowledge.compare(piece, stated).supports
                if claimed.ends or self._knowledge.compare(claimed, stated) != DIFFERENT
            )
            if (place := next(fitting, None)) is None:
                return []
            places.append(place)
        return [(min(places)[0], max(places)[1])] if places else []

    def _following(self, stated: Value) -> Sequence[Word]:
        return words_from(stated.end, 1, self._text)
