"""Reading and comparing values and names, with no parser."""

from functools import cache
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from support import ROOT, ave, write

from ave.analysis.names import Names
from ave.analysis.values.comparison import compare
from ave.analysis.values.reader import ValueReader
from ave.config.loading import load_rules

TESTS = Path(__file__).parent
CASES = yaml.safe_load((TESTS / "value_cases.yaml").read_text(encoding="utf-8"))
EDITS = (TESTS.parent / "config/key_edits/values.yaml").read_text(encoding="utf-8")
KEYS = next(yaml.safe_load_all(EDITS))["elsewhere"]
LANGUAGES = list(CASES["values"])


@cache
def settings_of(language):
    shared = f"language: xx\ninclude: {ROOT}/rules/common/values.yaml"
    return load_rules(write("r.yaml", shared) if language == "shared" else language).settings.values


@cache
def reader_of(language):
    return ValueReader(settings_of(language))


def misjudged(language, settings):
    read, names = ValueReader(settings).read, Names(settings.names)

    def as_values(*texts):
        found = [
            [value for value in read(text) if not value.is_doubtful] or read(text) for text in texts
        ]
        is_whole = all(len(values) == 1 for values in found)
        return compare(found[0][0], found[1][0], settings.tolerance).name if is_whole else "unread"

    for part, judge in (("values", as_values), ("names", lambda *two: names.compare(*two).name)):
        for expected, cases in CASES[part].get(language, {}).items():
            yield from (case for case in cases if judge(*case.split(" | ")) != expected.upper())


@pytest.mark.parametrize("language", LANGUAGES)
def test_values_and_names_compare_as_a_reader_would_have_them(language):
    assert list(misjudged(language, settings_of(language))) == []


def emptied(settings, key):
    """With the key at its default, or else at a value that does nothing."""
    name, _, rest = key.partition(".")
    if name == "*":
        return {each: emptied(inner, rest) for each, inner in settings.items()}
    value = getattr(settings, name)
    if rest:
        return settings.model_copy(update={name: emptied(value, rest)})
    nothing = {
        "times": 1,
        "months": 1 if value in range(13) else {},
        "years": (0, 0),
        "near_spelling": 1,
    }.get(name, value and type(value)())
    is_optional = type(settings).model_fields[name].default is None
    return settings.model_copy(update={name: None if is_optional else nothing})


@pytest.mark.parametrize("key", KEYS)
def test_without_the_key_some_value_or_name_is_misjudged(key):
    from ave.errors import AveError

    def is_needed(language):
        try:
            return any(misjudged(language, emptied(settings_of(language), key.partition(".")[2])))
        except AveError as error:  # Other units are defined by it.
            return "cannot read what the unit" in str(error)

    assert any(map(is_needed, LANGUAGES))


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "It took 3 in 1990, and 5 in.", ["3", "1990", "5 in"]),
        ("en", "The A380 runs version 1.2.3 on H2O.", []),
        ("en", "In 1990, 200 people paid $4.50 each.", ["1990", "200", "$4.50"]),
        ("en", "The score was 3-1 on 4 May.", ["3-1", "4 May"]),
        ("en", "I met Charles I.", ["I"]),
        ("de", "Er kam 1990. Dann waren es 12.", ["1990", "12"]),
        ("es", "Pagó 1.250,50 € el 3 de mayo.", ["1.250,50 €", "3 de mayo"]),
        ("shared", "战争在1918年结束，共4年。", ["1918", "4"]),
    ],
)
def test_a_value_is_read_with_its_place(language, text, expected):
    assert [text[each.start : each.end] for each in reader_of(language).read(text)] == expected


@given(st.integers(0, 10**12))
def test_digits_are_read_with_each_languages_group_mark(number):
    for language, mark in (("en", ","), ("de", "."), ("es", " ")):
        [value] = reader_of(language).read(f"{number:,}".replace(",", mark))
        assert value.senses[-1].figure == number


WORDS = "0 1 12 1990 999999999999 , . - / : ½ ² e % $ km per a and half one million May pm BC XI"


@given(
    st.lists(st.sampled_from([*WORDS.split(), " ", " ", " ", "٣", "①"]), max_size=14).map("".join)
)
def test_any_text_gives_values_in_order_that_can_be_compared(text):
    for language in LANGUAGES:
        values = reader_of(language).read(text)
        edges = [edge for value in values for edge in (value.start, value.end)]
        assert edges == sorted(edges)
        for value in values:
            assert compare(value, value, settings_of(language).tolerance).supports
            assert compare(values[0], value, settings_of(language).tolerance) in range(4)


@pytest.mark.parametrize(
    ("edit", "status", "message"),
    [
        ("units: {known: {rod: {equals: 5 metrs}}}", 1, 'cannot read what the unit "rod" equals'),
        ("units: {words: {metr: [mtr]}}", 1, 'there is no unit "metr"'),
        ("dates: {formats: {odd: {forms: '{dya} {month}'}}}", 1, "did you mean {day}"),
        ("ranges: [between and]", 1, "for each of its two ends"),
        ("units: {currencies: [klingon]}", 1, 'there is no locale "klingon"'),
        ("fillers: [all in all]", 0, '"all in all" is never found'),
    ],
)
def test_an_entry_that_cannot_work_is_reported(edit, status, message):
    checked = ave("check", write("r.yaml", f"extends: en\nvalues: {{{edit}}}"))
    said = " ".join((checked.out + checked.err).split())
    assert (checked.status, message in said, "r.yaml:2" in said) == (status, True, True), said
