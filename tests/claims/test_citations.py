import json

import pytest
from support import ave, corpus, verdict, verdicts, write

from ave import Validator

RETURNS = "Returns are accepted within 30 days."
SHIPPING = "Shipping costs 5 euros."
SUPPORT = "The help desk opens at nine."
PLAIN = [RETURNS, SHIPPING, SUPPORT]
NAMED = [
    {"id": "kb-12", "text": RETURNS},
    {"page_content": SHIPPING, "metadata": {"source": "https://shop.example/shipping"}},
    {"id": "kb-7", "url": "https://shop.example/desk", "content": SUPPORT},
]


@pytest.fixture(scope="module")
def judged():
    validator = Validator.from_rules("en")
    return lambda answer, text=PLAIN: validator.validate(None, answer, text)


def cites(result):
    return [claim["cites"] for claim in result.claims]


@pytest.mark.parametrize(
    "answer",
    [
        *(f"Shipping costs 5 euros{mark}." for mark in (" [2]", "[^2]", " [doc2]", "【2】")),
        "Shipping costs 5 euros. [2]",
        "Shipping costs 5 euros (Passage 2).",
        "According to Passage 2, shipping costs 5 euros.",
        "According to [2], shipping costs 5 euros.",
        "Passage 2 states that shipping costs 5 euros.",
        "Shipping costs 5 euros [2].\n\n[2] https://shop.example/shipping",
    ],
)
def test_the_usual_marks_are_read(judged, answer):
    right, wrong = judged(answer), judged(answer.replace("2", "3"))
    assert (right.label, cites(right), right.miscited) == ("VALIDATED", [[1]], [])
    assert (wrong.label, [each["passage"] for each in wrong.miscited]) == ("VALIDATED", [1])


@pytest.mark.parametrize(
    ("answer", "cited"),
    [
        (f"{RETURNS[:-1]} [kb-12].", [0]),
        (f"{RETURNS[:-1]} (source: KB-12).", [0]),
        (f"{RETURNS[:-1]} [kb-99].", [None]),
        (f"{RETURNS[:-1]} [kb-7, kb-12].", [2, 0]),
        (f"{SHIPPING[:-1]} (https://shop.example/shipping).", [1]),
        (f"{SHIPPING} See https://shop.example/shipping", [1]),
        (f"{SHIPPING[:-1]} ([prices](https://shop.example/desk)).", [2]),
        (f"{SHIPPING[:-1]}[^1].\n\n[^1]: https://shop.example/shipping", [1]),
        (f"{SHIPPING[:-1]} [1-3].", [0, 1, 2]),
    ],
)
def test_a_passage_is_cited_by_its_own_name(judged, answer, cited):
    result = judged(answer, NAMED)
    assert (result.label, cites(result)) == ("VALIDATED", [cited])


def test_a_mark_that_names_no_passage_is_found_and_the_label_stays(judged):
    answer = "Shipping costs 5 euros [7]."
    result = judged(answer, NAMED)
    assert (result.label, cites(result)) == ("VALIDATED", [[None]])
    assert result.miscited == [{"start": 0, "end": len(answer), "mark": "[7]", "passage": 1}]
    assert result.evidence[0]["source"] == "https://shop.example/shipping"
    assert judged("Shipping costs 9 euros [2].").miscited[0]["passage"] is None


@pytest.mark.parametrize(
    ("answer", "cited"),
    [
        (f"{RETURNS} {SHIPPING} [1, 2]\n\n{SUPPORT}", [[0, 1], [0, 1], []]),
        (f"{RETURNS} [1] {SHIPPING} {SUPPORT[:-1]} [2][3].", [[0], [1, 2], [1, 2]]),
        (f"{RETURNS} {SHIPPING[:-1]} [2]. {SUPPORT}", [[], [1], []]),
        (f"{RETURNS} According to Passage 2, shipping costs 5 euros.", [[], [1]]),
        (f"- {RETURNS}\n- {SHIPPING} [2]", [[], [1]]),
        (f"Passage 1 does not mention shipping. {SHIPPING}", [[]]),
        ("The range is [1, 3].", [[]]),
    ],
)
def test_a_mark_is_tied_to_its_claim_or_covers_the_paragraph_that_it_ends(judged, answer, cited):
    assert cites(judged(answer)) == cited


@pytest.mark.parametrize(
    "text",
    [
        [{"id": 4, "text": RETURNS}, {"id": 9, "text": SHIPPING}],
        [f"[4] {RETURNS}", f"[9] {SHIPPING}"],
        f"passage 4: {RETURNS}\n\npassage 9: {SHIPPING}",
    ],
)
def test_passages_may_have_numbers_of_their_own(judged, text):
    assert judged("Shipping costs 5 euros [9].", text).miscited == []
    assert cites(judged("Shipping costs 5 euros [2].", text)) == [[None]]


def test_one_line_makes_a_miscited_claim_reject_its_reply():
    strict = write("strict.yaml", "extends: en\nreplies: {miscited: reject}")
    wrong, right = (verdict("", f"{SHIPPING} [{n}]", PLAIN, strict) for n in (1, 2))
    assert (wrong["label"], "[1]" in wrong["reason"]) == ("REJECTED", True)
    assert right["label"] != "REJECTED"


def test_the_terminal_shows_it_and_an_export_keeps_the_names():
    path = corpus(("", f"{SHIPPING} [kb-12]", NAMED))
    said = "it stands in passage 2 (https://shop.example/shipping)"
    assert said in ave("validate", path, "--rules", "en").out
    assert said in ave("explain", path, "--rules", "en", "--question-id", 1).out
    for name in ("out.csv", "out.jsonl", "out.xlsx"):
        ave("validate", path, "--rules", "en", "-o", name)
        assert verdicts(name)[0]["miscited"] == verdicts(path)[0]["miscited"] != []
    cell = json.dumps(NAMED).replace('"', '""')
    sheet = write("in.csv", f'answer,text\n{SHIPPING} [kb-12],"{cell}"\n')
    assert verdicts(sheet)[0]["claims"][0]["cites"] == [0]


@pytest.mark.parametrize(
    ("rules", "answer", "passages"),
    [
        (
            "es",
            "Según el pasaje 1, el envío cuesta 5 euros.",
            ["Abre hoy.", "El envío cuesta 5 euros."],
        ),
        (
            "de",
            "Der Versand kostet 5 Euro (Quelle 1).",
            ["Es regnet.", "Der Versand kostet 5 Euro."],
        ),
    ],
)
def test_marks_in_words_are_read_in_other_languages(rules, answer, passages):
    assert [each["passage"] for each in verdict("", answer, passages, rules)["miscited"]] == [1]
