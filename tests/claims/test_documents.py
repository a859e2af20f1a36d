"""Documents are read as they are. The labels are model-labelled."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import assert_only_the_first_answers_pass, verdict

from ave.analysis.documents.blocks import blocks_of
from ave.analysis.documents.layout import laid_out
from ave.corpus.records import Pair
from ave.engine.assembly import Engine

GRID = "| Tariff | Roaming | Fee |\n|---|---|---|\n| Nomad | ✅ | €21 |\n| Local | ❌ | €6 |"
PAGE = (
    "<h2>Ferries</h2>\n<table>\n <tr>\n  <th>Port<th>Berth\n <tr><td>Vik</td><td><b>7</b></td></tr>"
    "<tr><td>Hov</td><td>12</td></tr></table><p>Tickets are sold on board.</p>"
)
FORM = "Tenant: Oskar Brandt\nPets: No\nGuarantor: Yes"
STEPS = "Type this:\n\n```\nmount /dev/disk\nsync --wait 30\n```"
STRUCTURES = [
    ("What is the size of B7?", '[{"bay": "B6", "size": 3}, {"bay": "B7", "size": 8}]', "8", "3"),
    ("What is the floor of Noor?", "guest: Ilse\nfloor: 2\n\nguest: Noor\nfloor: 6", "6", "2"),
    ("What is the home port?", '{"home": {"port": "Vik"}, "away": {"port": "Hov"}}', "Vik", "Hov"),
    ("Which tariff has a fee of €6?", GRID, "Local", "Nomad"),
    ("What is the fee of Plus?", "| | Go | Plus |\n|-|-|-|\n| Fee | €4 | €9 |", "€9", "€4"),
    ("Are towels provided?", "# Not provided\n- Towels\n# Provided\n- Sheets", "No", "Yes"),
    ("", "```\nwipe --some\n```", "```\nwipe --some\n```", "```\nwipe --all\n```"),
    ("How many spores grew?", "In all, 10^5 spores grew.", "10⁵", "10³"),
    ("What is the fee of Local?", GRID, "€6", "€21"),
    ("Does Local include roaming?", GRID, "No", "Yes"),
    ("", GRID, GRID, GRID.replace("✅", "x").replace("❌", "✅").replace("x", "❌")),
    ("", GRID, "Nomad has roaming.", GRID.replace("€21 |", "€21 | with a €40 deposit |")),
    ("What is the berth at Hov?", PAGE, "12", "7"),
    ("", FORM, "Oskar Brandt has a guarantor.", "Oskar Brandt has pets."),
    ("", "Do not:\n\n- Bleach the shirt.", "Do not bleach the shirt.", "Bleach the shirt."),
    ("", "Iron the shirt.", "Iron the shirt.", "Never:\n- Iron the shirt."),
    (
        "",
        STEPS,
        "1. Type this:\n   ```\n   mount /dev/disk\n   sync --wait 30\n   ```",
        STEPS.replace("30", "45"),
    ),
    ("", "The interval is [2, 8].", "The interval is [2, 8].", "The interval is [2, 80]."),
    ("Who signed?", ("Okafor signed.", "The tenant lives in block B."), "Okafor", "The tenant"),
]
SIGNS = [
    ("What is the fare?", "The fare is ~~£9~~ £7.", "£7", "£9"),
    ("What is the fare?", "The fare is <s>£9</s> £7.", "£7", "£9"),
    ("", "The gap is > 4 mm.", "The gap is over 4 mm.", "The gap is 4 mm."),
    (
        "",
        "Year\tResult\n2020\t(€300)",
        "The result was −€300 in 2020.",
        "The result was €300 in 2020.",
    ),
    ("How many keys are there?", "There are 256 keys.", "2**8", "2**9"),
    (
        "How many keys are there?",
        "There are 3,000 keys.",
        r"$3 \times 10^{3}$",
        r"$\boxed{3{,}100}$",
    ),
    (
        "What share is oak?",
        "Three quarters of the wood is oak.",
        r"\(\tfrac{3}{4}\)",
        r"$\frac{1}{4}$",
    ),
]


def test_each_structure_supports_what_it_says_and_nothing_else():
    assert_only_the_first_answers_pass(STRUCTURES)


def test_signs_mean_something():
    assert_only_the_first_answers_pass(SIGNS)


def test_spanish_scales_joined_by_de_are_one_number():
    case = "¿Cuánto debe el Estado?", "El Estado debe dos billones de euros."
    answers = "dos millones de millones de euros", "dos millones de euros"
    assert_only_the_first_answers_pass([(*case, *answers)], "es")


@pytest.mark.parametrize(
    "talk",
    ["Anything else I can do?", "I could send you a map if you like.", "Confidence: 85%"],
)
def test_small_talk_is_told_by_its_form(talk):
    row = verdict("", f"The ford is shallow.\n\n{talk}", "The ford is shallow.")
    assert (row["label"], [each["text"] for each in row["unchecked"]]) == ("SELECTED", [talk])


def test_passages_that_disagree_make_the_verdict_unsure():
    row = verdict("What is the toll?", "£4", ["The toll is £4.", "The toll is £6."])
    assert not row["sure"]
    assert '"The toll is £4", "The toll is £6"' in row["reason"]


def test_a_passage_about_something_else_does_not_count():
    own, other = (
        "The Kestrel inn is old. Parking is free.",
        "The Heron inn is new. Parking is not free.",
    )
    rows = [
        verdict("", "Parking is free at the Kestrel inn.", e) for e in ([own, other], [other, own])
    ]
    assert [row["label"] for row in rows] == ["SELECTED"] * 2
    assert rows[0]["score"] == rows[1]["score"]


def test_layout_keeps_every_offset():
    assert [(each[0], each.start()) for each in re.finditer("Vik|12|board", laid_out(PAGE))] == [
        (each[0], each.start()) for each in re.finditer("Vik|12|board", PAGE)
    ]


SHAPES = [
    *("W W W.", "# W W", "- W W", "1. W W.", "W:\n- W\n- W", "W: W\nW: W", "> W W.", "**W** W!"),
    *("| W | W |\n|---|---|\n| W | W | W |", "| W | W |\n|---|---|", "W\tW\nW\tW", "~~W~~ W W."),
    *("```W W\nW W\n```", "- W\n  ```\n  W\n  W\n  ```", "<ul><li>W W</li></ul>", "W ✅ W €5."),
    *("<table><tr><td>W<td>W<tr><td>W<td>✗</table>", '{"W": "W"}', "Sure! W W [1].", "W W?"),
]  # fmt: skip


@pytest.fixture(scope="module")
def reader():
    return Engine.load("en").reply_reader


@settings(max_examples=120)
@given(
    st.lists(
        st.tuples(st.sampled_from(SHAPES), st.sampled_from(["\n", "\n\n", "\r\n"])), max_size=4
    )
)
def test_every_word_and_sign_is_in_a_claim_or_in_unchecked(reader, parts):
    names = (f"Zo{a}{b}" for a in "bcdfg" for b in "aeiouy")
    answer = re.sub("W", lambda _: next(names), "".join(map("".join, parts)))
    [reply] = reader.read([Pair("", answer, "Zo.")])
    kept = " ".join([*(e.text for e in reply.claims), *(e["text"] for e in reply.unchecked)])
    assert [e for e in re.findall(r"Zo\w\w|€", answer) if e.lower() not in kept.lower()] == []


def test_a_sentence_is_read_under_the_topic_of_its_own_passage():
    passages = [
        "The Elm Road gym is in Hull. Towels are provided.",
        "The Quay gym is in Bath. Towels are not provided.",
    ]
    said = "Towels are provided at the Elm Road gym.", "Towels are provided at the Quay gym."
    assert_only_the_first_answers_pass([("", passages, *said)])


def test_speakers_who_come_again_name_no_record():
    thread = "Marc: driving up on Friday\nGreta: train for me\n\nMarc: safe trip\nGreta: thanks"
    assert {cell.row for block in blocks_of(thread) for cell in block.cells} == {""}
