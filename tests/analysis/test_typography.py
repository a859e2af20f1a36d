"""Text as it arrives: from PDFs, web pages and mail."""

from functools import cache

import pytest
from support import corpus, verdicts

from ave.analysis.records import normalised
from ave.claims.sentences import SentenceSplitter
from ave.config.loading import load_rules


@pytest.mark.parametrize(
    "given",
    [
        *(f"The office isn{mark}t open." for mark in ("´", "`", "‘", "’", "ʼ", "â€™")),
        *(f"The office isn{entity}t open." for entity in ("&#39;", "&rsquo;", "&amp;#x27;")),
        *(f"The office {mark}isn't{mark} open." for mark in ("_", "*", "**", "`")),
        *(f"The office{note} isn't open." for note in ("[1]", " [2][9]", "²", "<sup>4</sup>", "†")),
        "The oﬃce isn't open.[a]",
        "The \x1b[1;32moffice\x1b[0m isn't open.",
        "The of-\r\nfice isn't&nbsp;open.",
        "The of\xad\nfice isn't open.",
        '<p class="note">The <a href="/a">office</a><br/><b>isn\'t</b> open.</p>',
        "The [office](https://example.org/a) isn't open.",
    ],
)
def test_markup_and_typesetting_hide_no_word(given):
    assert normalised(given) == "The office isn't open."


@pytest.mark.parametrize(
    "text",
    [
        "12 km² and 10³",
        "2 * 3 * 4",
        "my_file_name",
        "a[0] < b > c",
        "the <b> tag",
        "?a=1&copy=2",
    ],
)
def test_what_only_looks_like_markup_stays(text):
    assert normalised(text) == text


def test_a_hyphen_that_belongs_to_the_word_stays():
    assert normalised("a 24-\nhour Anglo-\nSaxon mother-in-\nlaw") == (
        "a 24-hour Anglo-Saxon mother-in-law"
    )


@cache
def splitter():
    return SentenceSplitter(load_rules("en").settings.passages)


@pytest.mark.parametrize(
    "marked",
    [
        "Nobody says that\nLind won.",
        "The first prize went to Eva\r\nLind in\r\n1990.",
        "It rained. ¦Eva\nLind won.",
        "Opening hours\n¦We open at nine.",
        "Dear Ms Lind,\n¦We have moved",
        "Bring these:\n¦- a pen\n¦- a lamp from\nLind\n\n¦Thank you",
        "The name on the card: Lind\n¦Age: 40",
        "<p>It is **shut.** ¦It was sold</p>¦<p>Lind won.</p>",
    ],
)
def test_a_line_break_ends_a_heading_or_an_item_but_no_sentence(marked):
    found = [each.text for each in splitter().split(marked.replace("¦", ""))]
    assert found == [each.strip() for each in marked.split("¦")]


def test_offsets_point_into_the_text_as_it_was_given():
    sentence = "The <b>ferry</b>[2] was de-\nsigned by\nEva Lind."
    passages = ["It rained.", f"Tom &amp; Ann slept. {sentence}"]
    [row] = verdicts(corpus(("Who designed the ferry?", "Eva Lind", passages)))
    quoted = row["evidence"][0]
    assert (row["label"], passages[1][quoted["start"] : quoted["end"]]) == ("SELECTED", sentence)
