"""What the judge is given to read. Here a token is a word or a run of marks."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from tiny_models import tokeniser

from ave.neural.premises import Premises

ROOM = 40
RAIN = "It rained all day. " * 30


def nearest(passages, said, most=1):
    words = tokeniser(*sorted(set(re.findall(r"\w+", " ".join([*passages, said]).lower()))))
    return Premises(passages, words.encode, ROOM).nearest(said, ROOM, most)


def test_passages_that_fit_are_read_whole_and_in_their_order():
    passages = ["Bees make honey.", "The drug is in phase I.  İ. Kaya said so."]
    assert nearest(passages, "Kaya", 3) == [
        "Bees make honey. The drug is in phase I. İ. Kaya said so."
    ]


def test_lines_and_cells_stay_apart():
    [read] = nearest(["Hours\r\n\r\nMon\t9\nTue\t10\nShut on Sunday.\nRing us"], "Tue")
    assert read == "Hours | Mon | 9 | Tue | 10 | Shut on Sunday. Ring us |"


@pytest.mark.parametrize("shape", ["| {} | {} |", "{}\t{}"])
def test_a_row_comes_with_its_header_and_its_heading(shape):
    def table(heading, unit):
        rows = [shape.format(f"{heading.lower()}{n}", n) for n in range(60)]
        return "\n".join(
            [f"# {heading}", shape.format("Drug", unit), *["|---|---|"] * ("|" in shape), *rows, ""]
        )

    [read] = nearest([table("Adults", "mg") + "\n" + table("Children", "ml")], "children41")
    assert re.search(r"# Children \|[ |]+Drug \| ml .*children41 \| 41", read), read


def test_a_line_comes_with_what_governs_it_and_with_nothing_else():
    def listed(name):
        return "".join(f"- {name}{n}\n" for n in range(50))

    text = f"# Camp\n## Rules\n## Kit\nBring:\n{listed('a')}Leave:\n\n{listed('b')}"
    text += f"\nOr.\n{listed('c')}"
    governing = {"a40": ["Bring:"], "b40": ["Leave:"], "c40": []}
    for item, lead_in in governing.items():
        [premises] = Premises([text], tokeniser(item).encode, 8).nearest(item, 1, 1)
        assert re.findall(r"[A-Z]\w+:?", premises) == ["Camp", "Kit", *lead_in]


def test_the_nearest_part_of_a_long_text_comes_first_and_the_rest_follows():
    passages = [f"{RAIN}Anna bought the farm. {RAIN}", "Tom left."]
    first, *others = nearest(passages, "Who bought the farm? Anna", 3)
    assert ("Anna bought the farm." in first, len(others)) == (True, 2)


def test_a_passage_that_fits_in_a_window_is_not_cut():
    own = "Bees make honey. It keeps for years. A hive has one queen. Smoke calms them."
    assert own in nearest([RAIN, own, RAIN], "queen")[0]


@given(st.lists(st.lists(st.sampled_from(["w", "w.", "\n", "\n\n"]), max_size=70), max_size=3))
def test_the_windows_hold_every_word_and_none_overflows(shapes):
    numbers = iter(range(1000))
    passages = [re.sub("w", lambda _: f"w{next(numbers)}", " ".join(each)) for each in shapes]
    windows = nearest(passages, "w5", 1000)
    assert sorted(re.findall(r"w\d+", " ".join(windows))) == sorted(
        re.findall(r"w\d+", " ".join(passages))
    )
    assert max(len(tokeniser().encode(each)) for each in windows) <= ROOM
