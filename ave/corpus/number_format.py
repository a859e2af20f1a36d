"""A number as a spreadsheet shows it, under a format of ECMA-376 such as `"$"#,##0.00`."""

import re
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction

# Quoted text, an escaped sign and a currency are shown. Padding and colours are not.
_LITERAL = re.compile(r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|[_*].|\[(?![<>=])[^\]]*\]')
# Literal text waits among the private characters, where none of it is taken for a code.
_HIDDEN = {code: 0xF0000 + code for code in range(33, 128)}
_SHOWN = {hidden: code for code, hidden in _HIDDEN.items()}
# openpyxl gives the built-in accounting format without the semicolons between its sections.
_RUN_TOGETHER = re.compile(r"(?<=[_\\]\))(?=_\()")
_CONDITION = re.compile(r"\[([<>=]+)(-?\d*\.?\d+)\]")
_FRACTION = re.compile(r"([0#?,]+ +)?[0#?]+/(?:([1-9]\d*)|([0#?]+))")
_DIGIT = re.compile("[0#?]")


def formatted(value: float, code: str = "General", decimal_mark: str = ".") -> str:
    number = Decimal(f"{value:.15g}")  # A spreadsheet keeps no more digits.
    code = _RUN_TOGETHER.sub(";", code)
    code = _LITERAL.sub(lambda found: "".join(found.groups("")).translate(_HIDDEN), code)
    sign, shape = _section(number, code.split(";")[:3])
    with localcontext(rounding=ROUND_HALF_UP):
        shown = _filled(abs(number) * 100 ** shape.count("%"), shape.strip() or "@")
    shown = sign + shown if re.search("[1-9]", shown) else shown  # There is no minus zero.
    marks = str.maketrans(".,", ",.") if decimal_mark == "," else {}
    return " ".join(shown.translate(marks).translate(_SHOWN).split())


def _section(number: Decimal, sections: list[str]) -> tuple[str, str]:
    """The sign, and the first section that applies. One for negative numbers brings its own."""
    sections = [each for each in sections if "@" not in each] or ["@"]
    usual = [[""], ["[>=0]", "[<0]"], ["[>0]", "[<0]", ""]][len(sections) - 1]
    for section, condition in zip(sections, usual, strict=True):
        test = _CONDITION.search(section + condition)
        if not test or "=><"[int(number.compare(Decimal(test[2])))] in test[1]:
            break
    shape = _CONDITION.sub("", section)
    # Where only a colour tells the negative numbers, they keep their minus.
    has_sign = test and test[0] == "[<0]" and shape.strip() not in ("", sections[0].strip())
    return "-" * (number < 0 and not has_sign), shape


def _filled(number: Decimal, shape: str) -> str:
    if general := re.search("(?i)general|@", shape):
        return shape.replace(general[0], f"{number:f}")
    if found := _FRACTION.search(shape):
        under = int(found[2] or 0) or (
            Fraction(number).limit_denominator(10 ** len(found[3]) - 1).denominator
        )
        over = int((number * under).to_integral_value())
        whole, over = divmod(over, under) if found[1] else (0, over)
        return shape.replace(found[0], f"{whole or ''} {over}/{under}" if over else str(whole))
    if found := re.search("([Ee])([+-])([0#]+)", shape):
        step = len(_DIGIT.findall(shape[: found.start()].partition(".")[0])) or 1
        power = number.adjusted() // step * step
        places = len(_DIGIT.findall(shape[: found.start()].partition(".")[2]))
        power += step * (Decimal(f"{number.scaleb(-power):.{places}f}") >= 10**step)
        sign = "-" if power < 0 else found[2].strip("-")
        start = _digits(number.scaleb(-power), shape[: found.start()])
        return f"{start}{found[1]}{sign}{abs(power):0{len(found[3])}}{shape[found.end() :]}"
    return _digits(number, shape) if _DIGIT.search(shape) else shape


def _digits(number: Decimal, shape: str) -> str:
    """A comma between digits groups them, and each one after them divides by a thousand."""
    number /= 1000 ** len("".join(re.findall("(?<=[0#?]),++(?![0#?])", shape)))
    whole, _, part = shape.replace(",", "").partition(".")
    left, _, right = f"{number:.{len(_DIGIT.findall(part))}f}".partition(".")
    left = left.lstrip("0").zfill(whole.count("0"))
    if re.search("[0#?],[0#?]", shape):
        left = re.sub(r"(?<=\d)(?=(\d{3})+$)", ",", left)
    lead, *gaps = _DIGIT.split(whole)
    spread = zip(left.rjust(len(gaps), "#"), [""] * (len(left) - len(gaps)) + gaps, strict=True)
    right = right.rstrip("0").ljust(part.count("0"), "0")
    decimals = iter(right)
    part = "." * bool(right) + _DIGIT.sub(lambda _: next(decimals, ""), part)
    return lead + "".join(digit + gap for digit, gap in spread).replace("#", "") + part
