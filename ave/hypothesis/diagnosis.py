"""Why a pattern did not fire."""

from collections.abc import Iterator
from dataclasses import dataclass

import regex

from ave.analysis.regexes import expand_terms
from ave.errors import AveError
from ave.hypothesis.expression import Expression, Question
from ave.hypothesis.rewriter import Rewriter, Rule

_ATOM = regex.compile(
    r"""(?<atom>\((?:(?&atom)|\|)*\)|\[\^?\]?(?:\\.|[^\]\\])*\]|\\[pPN]\{[^}]*\}|\\.|@\w+|<\w+>
               |\w+(?![?*+{])|[^()|])
        (?:[?*+]|\{[\d,]+\})*""",
    regex.VERBOSE,
)


@dataclass(frozen=True)
class Progress:
    """The longest beginning of a pattern that matches the beginning of a question."""

    pattern_done: str
    pattern_left: str
    question_done: str
    question_left: str


def progress(rewriter: Rewriter, rule: Rule, question: Question) -> Progress:
    source, tapes = rule.pattern.match, rewriter.tapes(question)
    for end in sorted(_piece_ends(source), reverse=True):
        beginning = expand_terms(source[:end], rewriter.terms)
        try:
            expression = Expression(beginning, list(rewriter.classes), f'"{rule.pattern.id}"')
            found = expression.match(tapes, whole=False)
        except AveError:  # A beginning need not be a regex: it may refer to a later group.
            continue
        if found:
            return Progress(source[:end], source[end:], found[0], question.text[found.end() :])
    return Progress("", source, "", question.text)


def _piece_ends(source: str) -> Iterator[int]:
    return (found.end() for found in _ATOM.finditer(source))
