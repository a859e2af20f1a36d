"""A language's words for numbers, days, months and units, from the Unicode CLDR, for `ave init`."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import regex

from ave.analysis.records import normalised
from ave.analysis.values.number_words import SpelledNumbers
from ave.analysis.values.settings import NumberWords
from ave.analysis.values.tokens import plain, tokenised

_SMALL = range(11)
_LARGER = [*range(11, 100), *range(200, 1_000, 100), 2_000]
_THOUSANDS = [100, 1_000, 10**6, 10**9]
_SCALES = sorted([*_THOUSANDS, 10**4, 10**5, 10**7, 10**8])
_OTHER_CODES = {"nb": "no"}
# Between them, these take every plural form that a language has for its units.
_COUNTS = [1, 2, 5, 21, 100, 1.5]
_MOST_FORMS = 6
_CARDINAL_RULES = regex.compile("cardinal|numbering$")
_DATE_FIELDS = {"d": "{day}", "y": "{year}", "M": "{mm}", "MMMM": "{month}"}
_CLOCK_FIELDS = {"H": "{hour}", "m": "{minute}"}


def value_words(code: str, units: Mapping[str, Any], known: Mapping[str, Any]) -> dict[str, Any]:
    """The section `values` of a rule file. A list is empty where the CLDR has nothing."""
    from babel import Locale, UnknownLocaleError

    base = code.partition("-")[0]
    numbers = _number_words(base, known.get("and", []))
    for key in ("cardinals", "scales"):
        numbers[key] = numbers.get(key, {}) | known.get(key, {})
    ones = [word for word, value in numbers["cardinals"].items() if value == 1]
    values: dict[str, Any] = {
        "conjunctions": known.get("and", []),
        "numbers": numbers,
        "doubtful": list(dict.fromkeys([*ones, *known.get("doubtful", [])])),
        "dates": {"months": {}},
    }
    for name in (code, base):
        try:
            locale = Locale.parse(name, sep="-")
        except (UnknownLocaleError, ValueError):
            continue
        if (mark := locale.number_symbols["latn"]["decimal"]) in ".,":
            numbers["decimal_mark"] = mark
        # A word that marks the year of a date must not make it a number of years.
        in_dates = locale.date_formats["long"].pattern
        words = {
            unit: forms
            for unit, forms in _unit_words(locale, units).items()
            if not any(form in in_dates and not form.isascii() for form in forms)
        }
        dates = _dates(locale)
        dates["months"] |= known.get("months", {})
        if clocks := _clocks(locale):
            dates["formats"] = dates.get("formats", {}) | {"own clock": {"forms": clocks}}
        days = locale.days["format"]["wide"].items()
        dates["weekdays"] = {name.lower(): number + 1 for number, name in days}
        return values | {"dates": dates, "units": {"words": words}}
    return values


def _number_words(language: str, conjunctions: Sequence[str]) -> dict[str, Any]:
    from unicode_rbnf import RbnfEngine

    language = _OTHER_CODES.get(language, language)
    if language not in RbnfEngine.get_supported_languages():
        return {"cardinals": {}, "scales": {}}
    engine = RbnfEngine.for_language(language)

    def forms(number: int) -> list[str]:
        spelled = engine.format_number(number).text_by_ruleset
        # The form for counting comes first, since a language may have dozens of others.
        names = sorted(filter(_CARDINAL_RULES.search, spelled), key=lambda name: "cardinal" in name)
        words = (normalised(spelled[name]) for name in names)
        return list(dict.fromkeys(words))[:_MOST_FORMS]

    cardinals = {word: number for number in _SMALL for word in forms(number)}
    hundred = min((forms(100)[0].removeprefix(one) for one in forms(1)), key=len)
    doubled = tuple(two + hundred.strip() for two in forms(2))
    compounds = hundred.isascii() and any(form.startswith(doubled) for form in forms(200))
    # "One million" and "two millions" give the word in both of its forms.
    scales = {
        word: scale
        for scale in _SCALES
        for times in (1, 2, 5)
        for word in _without(forms(scale * times), forms(times), compounds or times == 1)
        if scale in _THOUSANDS or (times == 1 and not compounds)
    }
    scales |= {word: scale for scale in _THOUSANDS for word in forms(scale) if " " not in word}
    # A hundred may have a form of its own before a smaller number.
    scales |= {
        form.split()[0]: 100 for form in forms(101) if " " in form and forms(100)[0] in scales
    }
    joined = plain(" ".join(form for number in (21, 101, 121) for form in forms(number)))
    inside = joined if compounds else regex.split("[ -]", joined)
    words: dict[str, Any] = {
        "cardinals": cardinals,
        "scales": {w: n for w, n in scales.items() if w not in cardinals},
        "joiners": [word for word in conjunctions[:1] if plain(word) in inside],
        "compounds": compounds,
    }
    # A larger number is listed only where the words so far do not add up to it.
    reader = _reader(words)
    for number in _LARGER:
        if unread := [form for form in forms(number) if not _reads(reader, form, number)]:
            cardinals |= dict.fromkeys(unread, number)
            reader = _reader(words)
    return {key: value for key, value in words.items() if value}


def _reader(words: Mapping[str, Any]) -> SpelledNumbers:
    return SpelledNumbers(NumberWords(**words), ["-"])


def _reads(reader: SpelledNumbers, wording: str, number: int) -> bool:
    tokens = tokenised(wording)
    figures = reader.read(tokens, 0)
    return any(each.quantity.figure == number and not tokens[each.end].text for each in figures)


def _without(phrases: Iterable[str], counts: list[str], may_touch: bool) -> Iterable[str]:
    """The word for a scale, where one word is all that its phrase adds to the count."""
    for phrase in phrases:
        rests = [phrase.removeprefix(count).strip() for count in counts if phrase.startswith(count)]
        word = min(rests, key=len, default="")
        if word and " " not in word and (may_touch or word in phrase.split()):
            yield word


def _dates(locale: Any) -> dict[str, Any]:
    from babel.dates import tokenize_pattern

    months = {
        name.lower(): number
        for context in ("format", "stand-alone")
        for number, name in locale.months[context]["wide"].items()
        if not regex.search(r"(?<! )\d", name)
    }
    pieces = []
    for _, piece in tokenize_pattern(locale.date_formats["long"].pattern):
        if not isinstance(piece, str):
            letter, length = piece
            pieces.append(_DATE_FIELDS.get(letter * length, _DATE_FIELDS.get(letter, "")))
        else:
            pieces += normalised(piece).split()
    if "{month}" in pieces:
        forms = [" ".join(each if "{" in each else f"[{each}]" for each in pieces if each)]
        return {"months": months} | ({"formats": {"long": {"forms": forms}}} if months else {})
    # Where the month is a number, only the words between show that it is a date: 1898年3月4日.
    whole = " ".join(filter(None, pieces))
    forms = [whole, whole.partition(" {day}")[0]] if whole.startswith("{year}") else [whole]
    return {"months": months, "formats": {"long": {"forms": forms}}}


def _clocks(locale: Any) -> list[str]:
    """The ways to write a time of day, besides that with a colon, such as 8 h 30 and 8.30.

    The CLDR may have a usual way for only one of a language's regions, so all are read.
    """
    from babel import Locale, localedata
    from babel.dates import tokenize_pattern

    def words_of(pattern: Any) -> list[str]:
        pieces = [piece for _, piece in tokenize_pattern(pattern.pattern)]
        slots = (e if isinstance(e, str) else _CLOCK_FIELDS.get(e[0], "?") for e in pieces)
        return list(regex.findall(r"\{\w+\}|[\p{L}\p{M}]+|\S", " ".join(slots)))

    usual = words_of(locale.time_formats["short"])
    forms = [] if ":" in usual or "?" in usual else [" ".join(usual)]
    names = (e for e in localedata.locale_identifiers() if e.partition("_")[0] == locale.language)
    for region in map(Locale.parse, sorted(names)):
        shapes = region.time_formats["full"], *map(region.datetime_skeletons.get, ("H", "Hm", "Hv"))
        for slot, word, *rest in (e for e in map(words_of, filter(None, shapes)) if len(e) > 1):
            if slot == "{hour}" and word.isalpha():
                after = "".join(f" [{each}]" for each in rest[1:2] if each.isalpha())
                forms += [f"{slot} {word}", f"{slot} {word} {{minute}}{after}"]
    return list(dict.fromkeys(forms))


def _unit_words(locale: Any, units: Mapping[str, Any]) -> dict[str, list[str]]:
    from babel.units import UnknownUnitError, format_unit

    words = {}
    for name, unit in units.items():
        if isinstance(unit, list):
            words[name] = _currency_words(locale, unit)
            continue
        try:
            phrases = [format_unit(count, unit, "long", "0", locale) for count in _COUNTS]
        except UnknownUnitError:
            continue
        bare = (
            normalised(regex.sub(r"\d", "", each)) for each in phrases if regex.match(r"\d", each)
        )
        if forms := [form for form in dict.fromkeys(bare) if regex.match(r"\p{L}", form)]:
            words[name] = forms
    return {name: forms for name, forms in words.items() if forms}


def _currency_words(locale: Any, codes: Sequence[str]) -> list[str]:
    """The first currency's names, and the word that they share with the last one's: dollars."""
    from babel.numbers import get_currency_name

    forms = []
    for count in _COUNTS if codes[0] in locale.currencies else ():
        own, other = (normalised(get_currency_name(codes[at], count, locale)) for at in (0, -1))
        shared = [word for word in regex.split("[ -]", own) if word in regex.split("[ -]", other)]
        forms += [own, *(shared if len(shared) == 1 else ())]
    return [form for form in dict.fromkeys(forms) if form != codes[0]]
