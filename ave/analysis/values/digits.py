"""Numbers in digits: 1,200.5 and 1½ and 3×10⁸."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from ave.analysis.values.records import Quantity
from ave.analysis.values.settings import NumberWords
from ave.analysis.values.tokens import Token, listed

# Longer runs are codes, which floating point would make equal.
MOST_DIGITS = 15
_GROUP = 3
_MARKS = (".", ",")
_RAISED = tuple("⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


class Figure(NamedTuple):
    """A number that was read."""

    end: int
    """The token after it."""
    quantity: Quantity
    is_fraction: bool = False


def whole_number(token: Token, most_digits: int = MOST_DIGITS) -> int | None:
    return int(token.text) if token.text.isdecimal() and len(token.text) <= most_digits else None


def goes_on(tokens: Sequence[Token], at: int) -> bool:
    """Whether the digits before a token are followed by a mark and more digits."""
    mark, digits = tokens[at], tokens[at + 1]
    is_joined = mark.is_glued and digits.is_glued and mark.text in _MARKS
    return is_joined and digits.text.isdecimal() and tokens[at - 1].text.isdecimal()


def opens_decimals(tokens: Sequence[Token], at: int) -> bool:
    """As in *.5*."""
    mark, digits = tokens[at], tokens[at + 1]
    return mark.text == "." and not mark.is_glued and digits.is_glued and digits.text.isdecimal()


def fraction_sign(token: Token) -> float | None:
    is_sign = len(token.text) == 1 and "FRACTION" in unicodedata.name(token.text, "")
    return unicodedata.numeric(token.text, None) if is_sign else None


class Digits:
    def __init__(self, words: NumberWords) -> None:
        self._decimal_mark = words.decimal_mark
        self._group_marks = set(words.group_marks)
        self._powers = listed(words.powers_of_ten)
        self._minus = listed(words.minus)

    def read(self, tokens: Sequence[Token], start: int) -> list[Figure]:
        """Each way to read the digits at a token."""
        if fraction := self._fraction(tokens, start):
            return [fraction]
        if opens_decimals(tokens, start):
            runs = ["0", tokens[start + 1].text[:MOST_DIGITS]]
            return [Figure(start + 2, each) for each in self._readings(runs, ["."])]
        if not tokens[start].text.isdecimal():
            return []
        runs, marks, end = [tokens[start].text], list[str](), start + 1
        while step := self._next_run(tokens, end, runs, marks):
            marks.append(tokens[end].text if step == 2 else " ")
            runs.append(tokens[end + step - 1].text)
            end += step
        if sum(map(len, runs)) > MOST_DIGITS:
            return []
        if not marks and (part := self._fraction(tokens, end)) and part.quantity.figure < 1:
            mixed = part.quantity._replace(figure=int(runs[0]) + part.quantity.figure)
            return [Figure(part.end, mixed)]
        return [self._raised(tokens, Figure(end, each)) for each in self._readings(runs, marks)]

    def _next_run(self, tokens: Sequence[Token], at: int, runs: list[str], marks: list[str]) -> int:
        """How many tokens lead to the number's next run of digits; 0 at its end."""
        here, following = tokens[at], tokens[at + 1]
        if goes_on(tokens, at):
            return 2
        if len(runs[0]) > _GROUP or not set(marks).isdisjoint(_MARKS):
            return 0
        if here.text in self._group_marks and here.is_glued and following.is_glued:
            return 2 * _is_group(following)
        return int(" " in self._group_marks and _is_group(here))

    def _readings(self, runs: list[str], marks: list[str]) -> list[Quantity]:
        def is_grouped(runs: list[str], marks: list[str]) -> bool:
            is_even = all(len(run) in (2, _GROUP) for run in runs[1:]) and len(runs[-1]) == _GROUP
            opens = len(runs[0]) <= _GROUP and int(runs[0]) > 0
            return not marks or (is_even and opens and len(set(marks)) == 1)

        whole = [Quantity(float("".join(runs)))] if is_grouped(runs, marks) else []
        is_decimal = marks and marks[-1] in _MARKS and marks[-1] not in marks[:-1]
        if not (is_decimal and is_grouped(runs[:-1], marks[:-1])):
            return whole
        decimal = [Quantity(float(f"{''.join(runs[:-1])}.{runs[-1]}"), 10.0 ** -len(runs[-1]))]
        if whole and self._decimal_mark:
            return decimal if marks[-1] == self._decimal_mark else whole
        return whole + decimal

    def _fraction(self, tokens: Sequence[Token], start: int) -> Figure | None:
        if part := fraction_sign(tokens[start]):
            return Figure(start + 1, Quantity(part, 0), is_fraction=True)
        above, stroke, below, beyond = tokens[start : start + 4]
        if stroke.text in ("/", "⁄") and below.is_glued and beyond.text != stroke.text:
            parts, whole = whole_number(above, 2), whole_number(below, 3)
            if parts and whole and parts < whole:
                return Figure(start + 3, Quantity(parts / whole, 0), is_fraction=True)
        return None

    def _raised(self, tokens: Sequence[Token], figure: Figure) -> Figure:
        marks = "".join(each.text for each in tokens[figure.end : figure.end + 2])
        at = figure.end + (2 if marks == "**" else marks[:1] == "^")
        if (
            at > figure.end
            and tokens[at].is_glued
            and (power := whole_number(tokens[at], 1 + (figure.quantity.figure < 100)))
        ):
            return Figure(at + 1, Quantity(figure.quantity.figure**power))
        sign = self._powers.after(tokens, figure.end)
        # After any number but ten, a raised digit may be a footnote's.
        is_raised = figure.quantity.figure == 10 and tokens[sign].text in _RAISED
        first = end = (
            sign + 1 if tokens[sign].text == _RAISED[0] else self._minus.after(tokens, sign)
        )
        while (
            (is_raised or sign > figure.end) and tokens[end].text.isdigit() and tokens[end].is_glued
        ):
            end += 1
        digits = unicodedata.normalize("NFKC", "".join(each.text for each in tokens[first:end]))
        if not digits.isdecimal() or len(digits) > 2:
            return figure
        factor = figure.quantity if sign > figure.end else Quantity(1.0)
        return Figure(end, scaled(factor, 10.0 ** (int(digits) * (-1) ** (first > sign))))


def scaled(quantity: Quantity, scale: float) -> Quantity:
    figure, grain = quantity.figure * scale, quantity.grain * scale
    return quantity._replace(figure=figure, grain=grain, scale=quantity.scale * scale)


def _is_group(token: Token) -> bool:
    return len(token.text) == _GROUP and token.text.isdecimal()
