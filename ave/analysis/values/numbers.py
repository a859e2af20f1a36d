"""A number, however it is written."""

from collections.abc import Sequence

from ave.analysis.values.digits import Digits, Figure, fraction_sign, opens_decimals, scaled
from ave.analysis.values.number_words import NumberPart, SpelledNumbers
from ave.analysis.values.records import Quantity
from ave.analysis.values.settings import NumberWords
from ave.analysis.values.tokens import PhraseTable, Token, inflected, listed

_LONGEST_NUMERAL = 7
_MOST_SCALES = 2


def longest(figures: Sequence[Figure]) -> list[Figure]:
    end = max((figure.end for figure in figures), default=0)
    return [figure for figure in figures if figure.end == end]


class Numbers:
    def __init__(self, words: NumberWords, dashes: Sequence[str], links: Sequence[str]) -> None:
        self._links = listed(links)
        self._digits = Digits(words)
        self.spelled = SpelledNumbers(words, dashes)
        self._numerals = words.numerals
        self._letters = "".join(words.numerals)
        self._marks = listed(words.ordinal_marks)
        self._point = listed(words.point)
        self._symbols = PhraseTable(words.scale_symbols.items(), cased=True)
        self._scales = PhraseTable(
            (form, scale)
            for word, scale in words.scales.items()
            for form in inflected(word, words.endings)
        )

    def may_start(self, tokens: Sequence[Token], at: int) -> bool:
        token = tokens[at]
        if token.text[:1].isalpha():
            return self.spelled.may_start(token) or self.is_numeral(token)
        return token.text.isdecimal() or opens_decimals(tokens, at) or bool(fraction_sign(token))

    def is_numeral(self, token: Token) -> bool:
        return 0 < len(token.text) <= _LONGEST_NUMERAL and not token.text.strip(self._letters)

    def is_article(self, token: Token) -> bool:
        parts = self.spelled.parts_of(token.key)
        return len(parts) == 1 and NumberPart.ARTICLE in parts[0]

    def read(self, tokens: Sequence[Token], start: int) -> list[Figure]:
        """Each way to read a number from a token. They may end at different tokens."""
        if self.is_numeral(tokens[start]):
            return [Figure(start + 1, Quantity(self._roman(tokens[start].text), is_ordinal=True))]
        if not (figures := self._digits.read(tokens, start)):
            spelled = longest(self.spelled.read(tokens, start))
            return [self._linked(tokens, self._with_decimals(tokens, each)) for each in spelled]
        return [each for figure in figures for each in self._continued(tokens, figure)]

    def _continued(self, tokens: Sequence[Token], figure: Figure) -> list[Figure]:
        """Digits with what follows them: 5th, 5bn, 5 million, 5 and a half."""
        end, quantity, _ = figure
        if (grown := self._with_scales(tokens, figure)) != figure:
            return [grown]
        found = [figure]
        after, scales = self._symbols.at(tokens, end)
        found += [Figure(after, scaled(quantity, scale)) for scale in scales]
        after = self._marks.after(tokens, end)
        if after > end and tokens[end].is_glued and quantity.grain == 1:
            ordinal = Figure(after, quantity._replace(is_ordinal=True))
            if tokens[after - 1].text != ".":
                return [ordinal]
            # The same stop may end a sentence.
            if quantity.figure < 100 and tokens[after].text.isalpha():
                return [figure._replace(end=after), ordinal]
        if part := self.added_part(tokens, end):
            mixed = Figure(part.end, Quantity(quantity.figure + part.quantity.figure, 0))
            found.append(self._with_scales(tokens, mixed))
        return found

    def added_part(self, tokens: Sequence[Token], start: int) -> Figure | None:
        """The words *and a half*."""
        if any(NumberPart.JOINER in part for part in self.spelled.parts_of(tokens[start].key)[:1]):
            figures = self.spelled.read(tokens, start + 1)
            return next((figure for figure in figures if figure.is_fraction), None)
        return None

    def _with_scales(self, tokens: Sequence[Token], figure: Figure) -> Figure:
        for _ in range(_MOST_SCALES):
            end, scales = self._scales.at(tokens, figure.end)
            if scales:
                figure = Figure(end, scaled(figure.quantity, scales[0]))
        return self._linked(tokens, figure)

    def _linked(self, tokens: Sequence[Token], figure: Figure) -> Figure:
        """A scale of a scale: *un millón de millones*."""
        end, scales = self._scales.at(tokens, after := self._links.after(tokens, figure.end))
        is_linked = scales and after > figure.end and figure.quantity.scale > 1
        return Figure(end, scaled(figure.quantity, scales[0])) if is_linked else figure

    def _with_decimals(self, tokens: Sequence[Token], figure: Figure) -> Figure:
        end, digits = self._point.after(tokens, figure.end), ""
        while end > figure.end and (read := self.spelled.read(tokens, end)):
            small = [each for each in read if each.quantity.figure < 100]
            if not small or self._scales.at(tokens, end)[1]:
                break
            end, digits = small[-1].end, f"{digits}{small[-1].quantity.figure:.0f}"
        if not digits:
            return figure
        decimal = Quantity(figure.quantity.figure + float(f"0.{digits}"), 10.0 ** -len(digits))
        return self._with_scales(tokens, Figure(end, decimal))

    def _roman(self, letters: str) -> float:
        worths = [self._numerals[letter] for letter in letters]
        following = [*worths[1:], 0]
        return sum(
            -one if one < later else one for one, later in zip(worths, following, strict=True)
        )
