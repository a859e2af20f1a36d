r"""Regexes over a question that can also test a word's class.

A regex sees only characters, so the tags are laid out behind the question as *tapes* of one
fixed width. Under `<verb>`, a lookahead jumps a whole number of widths and reads the verb tape:

    who won it··········       the question, padded with line ends
    -cc -cc -c$·········       c: the word goes on; $: the question ends here
    ····1···············       1: a verb starts here
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import regex

from ave.analysis.records import Word
from ave.analysis.regexes import Regex
from ave.analysis.word_class import Membership
from ave.hypothesis.outline import outline_of

# Escapes, character sets and the syntax of named groups also use < and >.
CLASS = regex.compile(
    r"(?:\\[gkL]<|\\.|\[\^?\]?(?:\\.|\[:\w+:\]|[^\]\\])*\]|\(\?P?<)(*SKIP)(*FAIL)|<(\w+)>",
    regex.DOTALL,
)
# What could match the padding, and so run on past the question's end.
_OPEN_ENDED = regex.compile(
    r"\\[sDW]|\\[pP]\{[^}]*\}|\[\^?\]?(?:\\.|\[:\w+:\]|[^\]\\])*\]|\\.(*SKIP)(*FAIL)", regex.DOTALL
)
_NARROWEST_TAPE = 256
# An outline has several open stretches, so its time grows much faster than the question.
_LONGEST_OUTLINED = 160


@dataclass(frozen=True)
class Question:
    text: str
    words: Sequence[Word]
    """Empty when no pattern needs tags."""

    def part(self, start: int, end: int) -> "Question":
        inside = (word for word in self.words if start <= word.start and word.end <= end)
        moved = [word._replace(start=word.start - start) for word in inside]
        return Question(self.text[start:end], moved)


class Tapes:
    """A question followed by the tapes of all classes, ready for any pattern."""

    def __init__(self, question: Question, classes: Mapping[str, Membership]) -> None:
        self.question = question
        self.width = max(_NARROWEST_TAPE, 1 << (len(question.text) + 1).bit_length())
        shape = ["\n"] * self.width
        shape[len(question.text)] = "$"
        for word in question.words:
            shape[word.start + 1 : word.end] = "c" * (len(word.text) - 1)
        tapes = [question.text.ljust(self.width, "\n"), "".join(shape)]
        tapes += [self._tape(belongs) for belongs in classes.values()]
        self.subject = "".join(tapes)

    def _tape(self, belongs: Callable[[Word], bool]) -> str:
        tape = bytearray(b"\n" * self.width)
        for word in filter(belongs, self.question.words):
            tape[word.start] = ord("1")
        return tape.decode()


class Expression:
    """A pattern's regex, with its terms already expanded."""

    def __init__(self, source: str, class_names: Sequence[str], owner: str) -> None:
        self.source = source
        self._class_names = list(class_names)
        self._owner = owner
        self._by_width: dict[tuple[str, int, bool], Regex] = {}

    def match(self, tapes: Tapes, *, whole: bool = True) -> Any:
        key = self.source, tapes.width, whole
        # A long regex takes a tenth of a second to compile, and its outline next to nothing.
        is_new = key not in self._by_width and len(tapes.question.text) <= _LONGEST_OUTLINED
        outline = whole and is_new and outline_of(self.source)
        if outline and not self._regex(outline, tapes.width, whole).match(tapes.subject):
            return None
        return self._regex(*key).match(tapes.subject)

    def load(self) -> None:
        self._regex(self.source, _NARROWEST_TAPE, True).match("")

    def _regex(self, source: str, width: int, whole: bool) -> Regex:
        key = source, width, whole
        if key not in self._by_width:
            self._by_width[key] = Regex(self._translated(*key), self._owner)
        return self._by_width[key]

    def _translated(self, source: str, width: int, whole: bool) -> str:
        def reads(tape: int, mark: str) -> str:
            # A possessive {0,n} jumps at once, where {n} would be unrolled and walked.
            return f"(?=(?s:.{{0,{tape * width}}}+){mark})"

        def word_of(found: Any) -> str:
            tape = 2 + self._class_names.index(found[1])
            return f"(?:{reads(tape, '1')}.(?:{reads(1, 'c')}.)*+)"

        body = CLASS.sub(word_of, _kept_inside(source))
        return f"(?:{body})" + (reads(1, r"\$") if whole else r"(?<!\n(?s:.*))")


@lru_cache(maxsize=500)
def _kept_inside(source: str) -> str:
    return str(_OPEN_ENDED.sub(_within_question, source))


def _within_question(found: Any) -> str:
    """A set of characters, less the line end if it has that."""
    try:
        takes_padding = regex.match(found[0], "\n")
    except regex.error:  # It is reported when the whole regex is compiled.
        takes_padding = None
    return rf"(?:(?!\n){found[0]})" if takes_padding else str(found[0])
