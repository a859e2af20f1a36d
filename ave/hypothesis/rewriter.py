"""Applying the patterns."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import regex

from ave.analysis.analyser import Analyser
from ave.analysis.records import Parse, fold, normalised, spans_of
from ave.analysis.regexes import expand_terms
from ave.analysis.word_class import WordClass, member_of
from ave.hypothesis.expression import CLASS, Expression, Question, Tapes
from ave.hypothesis.filters import REWRITE, Filters
from ave.hypothesis.records import Hypothesis
from ave.hypothesis.settings import Pattern, Preparation, Punctuation
from ave.hypothesis.template import ANSWER, Slot, Template, parse_template

FOCUS = "focus"
# Two control codes hold the answer's place while a hypothesis is tidied; input never has them.
_OPEN, _CLOSE = "\x01", "\x02"
_DEEPEST_REWRITE = 3
_SHORT_OPENING = regex.compile(r"\p{Lu}\p{Ll}{0,7}[ '’]\S")
# A template has spaces around the answer, which Chinese and Japanese do without.
_UNSPACED = r"[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]"
_NEEDLESS_SPACE = regex.compile(
    f"(?<={_UNSPACED}) (?={_OPEN}{_UNSPACED})|(?<={_UNSPACED}{_CLOSE}) (?={_UNSPACED})"
)


@dataclass(frozen=True)
class Rule:
    pattern: Pattern
    expression: Expression
    template: Template


@dataclass(frozen=True)
class PatternMatch:
    """What a pattern made of a question, whatever the answer."""

    rule: Rule
    groups: Mapping[str, str]
    inner: Mapping[str, "PatternMatch"]
    """The readings of the groups that the template hands back to the patterns."""
    expects: str | None
    focus: tuple[str, ...]


class Rewriter:
    def __init__(
        self,
        patterns: Sequence[Pattern],
        terms: Mapping[str, str],
        classes: Mapping[str, WordClass],
        phrases: Mapping[str, str],
        filters: Filters,
        preparation: Preparation,
        punctuation: Punctuation,
        analyser: Analyser,
    ) -> None:
        enabled = [(each, expand_terms(each.match, terms)) for each in patterns if each.enabled]
        # Inherited patterns come last. Their tapes go first, so a new one leaves them compiled.
        used = list(dict.fromkeys(n for _, source in enabled[::-1] for n in _classes_in(source)))
        self.terms = terms
        self.classes = {name: member_of(classes[name]) for name in used}
        self.rules = [
            Rule(
                pattern,
                Expression(source, used, f'pattern "{pattern.id}"'),
                parse_template(pattern.say, phrases),
            )
            for pattern, source in enabled
        ]
        self._filters = filters
        self._preparation = preparation
        self._punctuation = punctuation
        self._analyser = analyser
        self._recent: dict[str, Parse] = {}
        closing = f"[{regex.escape(punctuation.closing)}]" if punctuation.closing else "(?!)"
        self._space_before_mark = regex.compile(rf" (?={closing}(?: |$))")

    def questions(self, wordings: Iterable[str], *, tagged: bool = False) -> dict[str, Question]:
        """Each question as the patterns see it. It is parsed only if a pattern needs tags."""
        marks = self._punctuation.question_marks
        bare = {}
        for wording in wordings:
            stripped = normalised(wording).strip(marks + " ")
            bare[wording] = normalised(self._filters.chain(self._preparation.question, stripped))
        if not self.classes and not tagged:
            return {wording: Question(text, ()) for wording, text in bare.items()}
        # The parser always sees one question mark, so that the user's makes no difference.
        wanted = [text + marks[:1] for text in bare.values()]
        parses = {each: self._recent[each] for each in wanted if each in self._recent}
        if len(parses) < len(set(wanted)):
            parses |= self._analyser.analyse(each for each in wanted if each not in parses)
            self._recent = parses if len(parses) > 1 else self._recent
        return {
            wording: Question(text, parses[text + marks[:1]].within(0, len(text)))
            for wording, text in bare.items()
        }

    def tapes(self, question: Question) -> Tapes:
        return Tapes(question, self.classes)

    def read(
        self, question: Question, depth: int = 0, *, yes_or_no: bool = False
    ) -> PatternMatch | None:
        tapes = self.tapes(question)
        rules = (rule for rule in self.rules if rule.pattern.yes_or_no == yes_or_no)
        return next(filter(None, (self.read_with(rule, tapes, depth) for rule in rules)), None)

    def read_with(self, rule: Rule, tapes: Tapes, depth: int = 0) -> PatternMatch | None:
        found = rule.expression.match(tapes)
        if not found:
            return None
        inner = {}
        for name in _rewritten_groups(rule.template):
            part = tapes.question.part(*found.span(int(name) if name.isdecimal() else name))
            is_shallow, is_polar = depth < _DEEPEST_REWRITE, rule.pattern.yes_or_no
            reading = self.read(part, depth + 1, yes_or_no=is_polar) if is_shallow else None
            if reading is None:
                return None
            inner[name] = reading
        expects, focus = rule.pattern.expects, _focus(found, tapes.question)
        for reading in inner.values():
            expects, focus = expects or reading.expects, focus or reading.focus
        numbered = {str(number): found[number] for number in range(len(found))}
        groups = {name: text or "" for name, text in (numbered | found.groupdict()).items()}
        return PatternMatch(rule, groups, inner, expects, focus)

    def hypothesis(
        self, question: Question, reading: PatternMatch | None, answer: str
    ) -> Hypothesis:
        """With no reading, the answer's words are joined to the question's."""
        answer = normalised(answer)
        answer = normalised(self._filters.chain(self._preparation.answer, answer)) or answer
        answer = self._as_in_a_sentence(answer)
        if reading is None:
            text, span = self._finished(f"{question.text} {_OPEN}{answer}{_CLOSE}")
            return Hypothesis(text, answer, span)
        text, span = self._finished(self._said(reading, answer))
        named = {name: part for name, part in reading.groups.items() if not name.isdecimal()}
        groups = named or {name: part for name, part in reading.groups.items() if name != "0"}
        rule = reading.rule.pattern.id
        if reading.rule.pattern.yes_or_no:
            return Hypothesis(text, "", span, rule, groups, is_statement=True)
        return Hypothesis(text, answer, span, rule, groups, reading.expects, reading.focus)

    def _as_in_a_sentence(self, answer: str) -> str:
        small = self._preparation.small_openings
        if not (small and _SHORT_OPENING.match(answer)):
            return answer
        first = self._analyser.analyse([answer])[answer].words[0]
        return answer[0].lower() + answer[1:] if member_of(small)(first) else answer

    def _said(self, reading: PatternMatch, answer: str) -> str:
        return "".join(
            piece if isinstance(piece, str) else self._filled(piece, reading, answer)
            for piece in reading.rule.template
        )

    def _filled(self, slot: Slot, reading: PatternMatch, answer: str) -> str:
        values = {**reading.groups, ANSWER: answer}
        text = " ".join(filter(None, (values[name].strip() for name in slot.groups)))
        for call in slot.filters:
            if call.name == REWRITE:
                text = self._said(reading.inner[slot.groups[0]], answer)
            else:
                text = self._filters.apply(call.name, text, values.get(call.argument, "").strip())
        if ANSWER not in slot.groups:
            return text
        start, end = [*spans_of(answer, text), (0, len(text))][0]
        return f"{text[:start]}{_OPEN}{text[start:end]}{_CLOSE}{text[end:]}"

    def _finished(self, draft: str) -> tuple[str, tuple[int, int]]:
        """The draft with a capital and a full stop, and the answer's place in it."""
        draft = self._space_before_mark.sub("", " ".join(draft.split()))
        draft = _NEEDLESS_SPACE.sub("", draft)
        draft = regex.sub(rf"^({_OPEN}?)(.)", _capitalised, draft.lstrip(" ,"))
        text = draft.replace(_OPEN, "").replace(_CLOSE, "")
        span = (draft.index(_OPEN), draft.find(_CLOSE) - 1) if _OPEN in draft else (0, 0)
        stop = self._punctuation.full_stop
        return (text if text.endswith(stop) else text.rstrip(" ,") + stop), span


@lru_cache(maxsize=500)
def _classes_in(source: str) -> list[str]:
    return sorted(set(CLASS.findall(source)))


def with_written_text(automatic: Hypothesis, written: str) -> Hypothesis:
    """A person's hypothesis in place of the automatic one. The question still asks the same."""
    text = normalised(written)
    span = [*spans_of(automatic.answer, text), (0, 0)][0]
    return replace(automatic, text=text, answer_span=span, rule=None, groups={}, written=True)


def _capitalised(found: Any) -> str:
    return str(found[1] + found[2].title())


def _rewritten_groups(template: Template) -> list[str]:
    slots = (piece for piece in template if isinstance(piece, Slot))
    return [slot.groups[0] for slot in slots if any(call.name == REWRITE for call in slot.filters)]


def _focus(found: Any, question: Question) -> tuple[str, ...]:
    if not found.groupdict().get(FOCUS):
        return ()
    lemmas = [word.lemma for word in question.part(*found.span(FOCUS)).words]
    return tuple(dict.fromkeys(filter(None, [fold(found[FOCUS]), " ".join(lemmas)])))
