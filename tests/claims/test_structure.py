"""What a reply's parts are, and which of them are set aside. The labels are model-labelled."""

import json
import re

import pytest
from support import corpus, verdict, verdicts, write

from ave import Validator

ASKED, FERRY = "How long is the crossing?", "The crossing takes two hours."
INVENTIONS = {
    "heading": f"# Cabins are free in winter\n{FERRY}",
    "name in a heading": f"## Built by Harland Wolff\n{FERRY}",
    "lead-in": f"The ferry sank for the following reasons:\n- {FERRY}",
    "number in a lead-in": f"Here are the 14 piers:\n\n{FERRY}",
    "brackets": "The crossing takes two hours (see the ticket signed by Ernest Shackleton).",
    "offer": f"{FERRY} Feel free to quote FERRY20 at the desk.",
    "sign-off": f"{FERRY} Let me know if you want our complimentary breakfast.",
    "apology": f"Sorry for the strike that the crew began. {FERRY}",
    "after declining": f"{FERRY} The text does not give a fare, but the ticket costs $40.",
    "among sources": f"{FERRY}\n\nSources:\n- The ferry was sold in 1990.",
    "deep in a list": f"{FERRY}\n{'- ' * 40}The captain is Norwegian.",
}
ASIDES = {
    f"{FERRY}\n\nReferences:\n1. timetable.pdf, page 7": ["markup.list of sources"],
    f"Sorry for the wait! {FERRY} Shall I book a seat?": ["fillers.greeting", "fillers.farewell"],
    f"The documents do not give the fare. {FERRY}": ["abstentions"],
    f"{FERRY} I can't find the name of the Danish captain.": ["abstentions"],
    "Passage 2 says that the crossing takes two hours (Doc 2).": [
        "fillers.report",
        "fillers.source in brackets",
    ],
    f"The key points are as follows:\n\n{FERRY}": ["markdown", "fillers.lead-in"],
    f"### Travel times\r\n\r\n{FERRY} [3]": ["markdown", "markup.citation mark"],
}
PARTS = {
    "Do this: 1. Fold the sheet. 2. Cut the edge.": ["Fold the sheet.", "Cut the edge."],
    "- Fold the sheet\n  - Cut the edge\n• Glue the flap": [
        "Fold the sheet",
        "Cut the edge",
        "Glue the flap",
    ],
    "The kit contains:\n* glue\n* paper": ["The kit contains:\n* glue", "paper"],
    "| Kit | Price |\n|---|---|\n| Small | $5 |\n| Large | $9 |": [
        "| Small | $5 |",
        "| Large | $9 |",
    ],
    "Run the tool.\n```sh\nfold --sheets[2]\n```": ["Run the tool.", "fold --sheets[2]"],
    "Sure! The café  opens, and it sells glue.": ["The café  opens, and", "it sells glue."],
}
SALES = "| € thousands | 2021 | 2022 |\n|---|---|---|\n| Revenue | 410 | 385 |\n| Rent | 60 | 72 |"
PEAKS = "Peak\tHeight (m)\nSnowdon\t1,085\nScafell\t964"
INN = json.dumps({"name": "Hotel Adler", "rooms": 24, "extras": {"parking": False, "sauna": True}})
LAMP = "Product: Lumo\nWeight: 2 kg\nColour: green\nDimmable: no"
FERRIES = "| Ferry | Status |\n|---|---|\n| F12 | delayed |\n| F90 | cancelled |"
ITEM = json.dumps({"item": "K-204", "status": "returned", "buyer": "Mia"})
RECORDS = [
    (SALES, "Revenue was €385,000 in 2022.", "Revenue was €410,000 in 2022."),
    (SALES, "Rent was €60 thousand in 2021.", "Rent was $60 thousand in 2021."),
    (PEAKS, "The height of Scafell is 964 m.", "The height of Scafell is 1,085 m."),
    (INN, "Hotel Adler has a sauna.", "Hotel Adler has parking."),
    (INN, "Hotel Adler has 24 rooms.", "Hotel Adler has 42 rooms."),
    (LAMP, "Lumo is not dimmable.", "Lumo is dimmable."),
    (LAMP, "Lumo weighs 2 kg.", "Lumo weighs 3 kg."),
    (FERRIES, "Ferry F12 is delayed.", "Ferry F12 is cancelled."),
    (ITEM, "Item K-204 was returned.", "Item K-204 was sold."),
]


def test_no_filler_takes_a_fact_with_it():
    rows = verdicts(corpus(*((ASKED, each, FERRY) for each in INVENTIONS.values())))
    assert [
        name for name, row in zip(INVENTIONS, rows, strict=True) if row["label"] != "REJECTED"
    ] == []


def test_what_asserts_nothing_is_listed_and_the_rest_is_judged():
    rows = verdicts(corpus(*((ASKED, each, FERRY) for each in ASIDES)))
    assert {row["answer"]: [each["rule"] for each in row["unchecked"]] for row in rows} == ASIDES
    assert [(row["label"] != "REJECTED", row["abstains"]) for row in rows] == [(True, False)] * 7


def test_every_word_is_in_a_claim_or_is_listed():
    for row in verdicts(
        corpus(*((ASKED, each, FERRY) for each in (*INVENTIONS.values(), *ASIDES)))
    ):
        left = list(row["answer"])
        for each in row["claims"] + row["unchecked"]:
            left[each["start"] : each["end"]] = " " * (each["end"] - each["start"])
        assert not re.search(r"\w", "".join(left)), row["answer"]
        assert all(row["answer"][u["start"] : u["end"]] == u["text"] for u in row["unchecked"])


def test_bullets_steps_rows_and_code_are_claims_at_their_offsets():
    rows = verdicts(corpus(*(("What now?", each, FERRY) for each in PARTS)))
    found = [[row["answer"][c["start"] : c["end"]] for c in row["claims"]] for row in rows]
    assert found == list(PARTS.values())
    assert rows[3]["claims"][1]["claim"] == "The Price of Large is $9."


def test_a_bare_list_stays_one_answer():
    row = verdict("Who sang?", "- Anna\n- Tom", "Anna and Tom sang.")
    assert (row["label"], row["hypothesis"]) == ("SELECTED", "Anna, Tom sang.")


def test_only_a_reply_with_no_claim_left_abstains():
    row = verdict(ASKED, "Hello! I don't know. Let me know if I can help.", FERRY)
    assert (row["label"], row["abstains"], row["claims"]) == ("REJECTED", True, [])
    assert [each["text"] for each in row["unchecked"]][1] == "I don't know."


def test_a_cell_goes_with_its_row_its_header_and_its_unit():
    pairs = [("", answer, text) for text, *answers in RECORDS for answer in answers]
    rows = verdicts(corpus(*pairs))
    wrong = [r["answer"] for at, r in enumerate(rows) if (r["label"] == "REJECTED") != at % 2]
    assert wrong == []
    assert rows[0]["evidence"][0]["text"] == "| Revenue | 410 | 385 |"
    assert rows[6]["evidence"][0]["text"] == '"sauna": true'


def test_a_cell_can_be_worded_in_yaml():
    pair = "Who runs the mill?", "Ada", "Site\tBoss\nthe mill\tAda\nthe farm\tBo"
    own = "extends: en\npassages: {cells: {boss: {column: boss, say: '{value} runs {row}.'}}}"
    row = verdict(*pair, write("r.yaml", own))
    assert (row["label"], row["features"]["proof.proved"]) == ("SELECTED", 1)


def test_a_word_is_found_in_any_passage():
    fruits = ["plums", "figs", "pears", "limes", "dates", "melons", "grapes", "quinces", "apricots"]
    passages = [f"{'It rained. ' * 30}We sell {each}. It snowed." for each in fruits]
    row = verdict("", f"We sell {', '.join(fruits)}.", passages, "en", "--all-features")
    assert row["features"]["equal.in_text"] == 1


def test_a_summary_needs_no_question():
    judge = Validator.from_rules("en").validate
    assert [judge("", each, FERRY).label for each in (FERRY, "Nine cabins.")] == [
        "VALIDATED",
        "REJECTED",
    ]


@pytest.mark.parametrize(
    "run", [".", "*", "*a ", "[", "(", "`", "|", "- ", "1. ", "passage 1 ", "_", "<"]
)
def test_a_long_run_of_marks_stops_nothing(run):
    marks = run * (9_000 // len(run))
    rules = write("r.yaml", "extends: en\nproof: {enabled: false}")
    assert len(verdicts(corpus((ASKED, f"{FERRY}\n{marks}", f"{FERRY}\n{marks}")), rules)) == 1
