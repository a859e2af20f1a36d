"""Undoing what typesetting, markup and a wrong encoding do to words."""

import html
import re
import unicodedata

_ENTITY = re.compile(r"&(?:amp;)*+(#?\w{2,30};)")
_INLINE = "a|abbr|b|big|cite|code|del|em|font|i|ins|mark|q|s|small|span|strong|sub|sup|tt|u|wbr"
_BLOCK = "blockquote|body|br|dd|div|dl|dt|h[1-6]|hr|html|li|ol|p|section|table|t[dhr]|ul"
_ATTRIBUTES = r"(?:\s[\w:-]+=[^<>]{0,500})?\s?/?"
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_SUPERSCRIPT = re.compile(r"<sup>(\d+)</sup>")
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_MAY_BE_MARKED = re.compile(r"[&<*_`\[\n\\^]")
# A letter that stands alone before a power or a fraction is a unit or a sign, and no damage.
_UNDAMAGED = re.compile(r"((?<!\w)[Å-Þ][²³¹¼½¾](?!\w))")
_FORMULA = re.compile(
    r"\\\(.{1,500}?\\\)|\\\[.{1,500}?\\\]|(\$\$?)(?!\s)(?=[^$]*[\\^{])[^$\n]{1,500}(?<!\s)\1|\\boxed\{.{1,200}\}"
)
# Each regex with its replacement, in order.
_REPAIRS = [
    (re.compile(source), replacement)
    for source, replacement in (
        (r"\x1b\[[\d;]*m", ""),  # A terminal's colours.
        ("[\u2010\u2011]", "-"),
        (r"(?<=[^\W\d_])[´`‘’ʼ′＇](?=[^\W\d_])", "'"),
        # A tag that stands free, as in "the <b> tag", is being spoken of.
        (rf"(?i)(?<=\S)</?(?:{_BLOCK}){_ATTRIBUTES}>|</?(?:{_BLOCK}){_ATTRIBUTES}>(?!\s?\Z)", " "),
        (rf"(?i)</(?:{_INLINE})>|<(?:{_INLINE}){_ATTRIBUTES}>(?![\s.,;?]|\Z)", ""),
        (r"!?\[([^\[\]]+)\]\((?:https?:|[/#])[^()\s]*\)", r"\1"),
        (r"(?<![\w*`])(\*{1,3}|_{1,3}|`)(?![\s*_`])([^*_`]+)(?<!\s)\1(?![\w*`])", r"\2"),
        # Footnote marks. The ² of m² and of 10² is none, nor is the index of a[0].
        (r"(?<=[^\s\[]{2}) ?\[(?:\^?[1-9]\d{0,2}|[a-z])\](?![\w(])", ""),
        (r"(?:(?<=[^\s\[]{2})|(?<=[.,;!?]) )\[[1-9]\d{0,2}(?:[,–-] ?\d{1,3})+\](?![\w(])", ""),
        (
            r"(?:(?<=[^\W\d_]{3})|(?<=\d{4})|(?<=[.,;:”])|(?<=[^\W\d_]{2})(?![²³]))[¹²³⁰⁴-⁹†‡]+",
            "",
        ),
    )
]
_BROKEN_WORD = re.compile(r"(?<![\w-])([\w-]*\w)-[^\S\n]*\n[^\S\n]*(\w)")


def mended(text: str) -> str:
    """The words as a reader sees them."""
    if not text.isascii():
        from ftfy import fix_encoding

        text = _LIGATURE.sub(lambda each: unicodedata.normalize("NFKC", each[0]), text)
        pieces = enumerate(_UNDAMAGED.split(text))
        text = "".join(piece if at % 2 else fix_encoding(piece) for at, piece in pieces)
    elif not _MAY_BE_MARKED.search(text):
        return text
    text = with_formulas_read(text)
    text = _ENTITY.sub(lambda found: html.unescape(f"&{found[1]}"), text)
    text = _SUPERSCRIPT.sub(lambda found: found[1].translate(_RAISED), text)
    for expression, replacement in _REPAIRS:
        text = expression.sub(replacement, text)
    return _BROKEN_WORD.sub(_rejoined, text.replace("\xad\n", "-\n"))


def with_formulas_read(text: str) -> str:
    return _FORMULA.sub(_read_out, text)


def _rejoined(found: re.Match[str]) -> str:
    """The hyphen stays in *Anglo-Saxon*, *24-hour* and *state-of-the-art*."""
    start, following = found.groups()
    is_one_word = start.isalpha() and start[-1].islower() and following.islower()
    return f"{start}{'' if is_one_word else '-'}{following}"


def _read_out(formula: re.Match[str]) -> str:
    from pylatexenc.latex2text import LatexNodes2Text

    # It knows no \dfrac, and would run the 1 of 1\frac{1}{2} into the fraction.
    source = re.sub(r"\\[dt]?frac", r" \\frac", formula[0]).replace(r"^\circ", "°")
    return " ".join(LatexNodes2Text().latex_to_text(source).split())
