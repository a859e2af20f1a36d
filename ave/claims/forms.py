"""Telling a phrase from a statement, and finding the phrase that a statement wraps."""

from collections.abc import Sequence

import regex

from ave.analysis.records import Parse, Word, fold
from ave.analysis.regexes import Regex
from ave.analysis.word_class import member_of
from ave.claims.reply_settings import ReplySettings
from ave.claims.sentences import is_closed
from ave.evidence.features import share

# In a script without spaces, each sign counts.
_WORD = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]|[^\s\p{P}]+")
_FEWEST_UNCLOSED = 3


def any_of(sources: Sequence[str], key: str, shape: str = "{}") -> Regex:
    either = "|".join(f"(?:{source})" for source in sources) or "(?!)"
    return Regex(shape.replace("{}", f"(?:{either})"), f"replies.{key}")


class Forms:
    def __init__(self, settings: ReplySettings, has_parser: bool) -> None:
        self._settings = settings
        self._has_parser = has_parser
        self._phrase = any_of(settings.phrases, "phrases")
        self.is_subject = member_of(settings.subject)
        self._is_verb = member_of(settings.verb)
        self._is_light = member_of((*settings.light, *settings.asking))
        self.is_idle = member_of(settings.idle)

    def may_be_statement(self, piece: str, question: str) -> bool:
        """By the wording alone, so that most short answers need no parse."""
        words = _WORD.findall(fold(piece))
        if len(words) < (2 if is_closed(piece) else _FEWEST_UNCLOSED) or self._phrase.search(piece):
            return False
        if is_closed(piece) or not piece[0].islower():
            return True
        return len(set(words).intersection(_WORD.findall(fold(question)))) > 1

    def is_statement(self, piece: Parse, question: Parse) -> bool:
        tops = {word.position for word in piece.words if word.is_root}
        has_subject = any(self.is_subject(word) and word.head in tops for word in piece.words)
        has_verb = not self._has_parser or any(map(self._is_verb, piece.words))
        if is_closed(piece.text):
            is_long = sum(not w.is_punctuation for w in piece.words) >= self._settings.fewest_words
            return has_subject or (is_long and has_verb) or self._repeats_clause(piece, question)
        # A clause cut from a text, such as a reason, fills the question's gap like any phrase.
        return has_subject and (not piece.text[0].islower() or self._repeats(piece, question))

    def opens_with_subject(self, piece: Parse) -> bool:
        """As *it is free* does, and neither *if it is free* nor *in 1911*."""
        first, words = piece.words[0], piece.words
        opening = first, words[first.head]
        return any(self.is_subject(w) and words[w.head].head == w.head for w in opening)

    def adds_nothing(self, piece: Parse, question: Parse | None) -> bool:
        """Whether it has only idle words and, if that is given, the question's."""
        asked = _forms_in(question) if question else set()
        return all(self.is_idle(word) or asked & {*_forms(word)} for word in self._content(piece))

    def answer_span(self, claim: Parse, question: Parse) -> tuple[int, int] | None:
        """What the claim adds to the question, if that is one phrase and the rest repeats it."""
        asked = _forms_in(question)
        new = [word for word in self._content(claim) if asked.isdisjoint(_forms(word))]
        if not new or not self._repeats(claim, question):
            return None
        span = claim.words[new[0].position : new[-1].position + 1]
        if self._has_parser:
            inside = range(new[0].position, new[-1].position + 1)
            tops = [word for word in span if word.head not in inside and not word.is_punctuation]
            holds_root = any(word.is_root and self._is_verb(word) for word in span)
            if holds_root or len({word.head for word in tops}) > 1:
                return None
        elif any(word not in new for word in span if word in self._content(claim)):
            return None
        return _with_signs(claim.text, span[0].start, span[-1].end)

    def _content(self, parse: Parse) -> list[Word]:
        return [word for word in parse.words if not (word.is_punctuation or self._is_light(word))]

    def _repeats_clause(self, claim: Parse, question: Parse) -> bool:
        """All of the question's words show a sentence that the parser took for a run of nouns."""
        said, asked = _forms_in(claim), self._content(question)
        return len(asked) > 1 and not any(said.isdisjoint(_forms(word)) for word in asked)

    def _repeats(self, claim: Parse, question: Parse) -> bool:
        said, asked = _forms_in(claim), self._content(question)
        repeated = sum(not said.isdisjoint(_forms(word)) for word in asked)
        return share(repeated, len(asked)) >= self._settings.repeats


def _forms(word: Word) -> tuple[str, str]:
    return word.lemma, word.stem


def _forms_in(parse: Parse) -> set[str]:
    return {form for word in parse.words for form in _forms(word)}


def _with_signs(text: str, start: int, end: int) -> tuple[int, int]:
    """A stretch of text, with the signs, such as those of money, that stand against it."""
    before = regex.search(r"(?r)(?:\p{Sc} ?|(?<!\w)[-−+])*\Z", text[:start])
    after = regex.match(r"(?: ?[%‰°\p{Sc}])*", text[end:])
    return start - len(before[0]), end + len(after[0])
