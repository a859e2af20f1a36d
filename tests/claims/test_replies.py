"""Answers in sentences, and texts in passages. The labels are model-labelled."""

import pytest
from support import ave, corpus, verdict, verdicts, write

DAM = "The dam was finished in 1936. It is 221 metres high."
WHEN = "When was the dam finished?"
OWLS = "Owls hunt at night. An owl is not a mammal."

CLAIMS = {
    "The dam was finished in 1936.": ["The dam was finished in 1936."],
    "Sure! Based on the provided text, it was finished in **1936** [1][2]. Hope this helps!": [
        "The dam was finished in 1936."
    ],
    "## Answer\n\n- It was finished in [1936](https://example.org/a).\n- Its wall is high.": [
        "The dam was finished in 1936 (https://example.org/a).",
        "The dam's wall is high.",
    ],
    "It was finished in 1936, and it is 221 metres high.": [
        "The dam was finished in 1936.",
        "The dam is 221 metres high.",
    ],
    "1936. It is easy to see.": ["The dam was finished in 1936.", "It is easy to see."],
    "Dr. Mead finished it in 1936. He died.": [
        "Dr. Mead finished the dam in 1936.",
        "Dr. Mead died.",
    ],
    "The answer is 1936.": ["The dam was finished in 1936."],
}
LABELS = [
    (WHEN, "It was finished in 1936. It is 221 metres high.", DAM, True),
    (WHEN, "It was finished in 1936. It is 400 metres high.", DAM, False),
    (WHEN, "The dam was finished in 1963.", DAM, False),
    (WHEN, "The dam was not finished in 1936.", DAM, False),
    (WHEN, "The dam is 221 metres high.", DAM, False),
    ("What do you know about the dam?", "The dam is 221 metres high.", DAM, True),
    (
        "Why did the ferry stop?",
        "It ran out of fuel.",
        "The ferry stopped as it ran out of fuel.",
        True,
    ),
    (
        "Why did the ferry stop?",
        "It hit a whale.",
        "The ferry stopped as it ran out of fuel.",
        False,
    ),
    ("Do owls hunt at night?", "Yes.", OWLS, True),
    ("Do owls hunt at night?", "No", OWLS, False),
    ("Is an owl a mammal?", "No, it is not.", OWLS, True),
    ("Is an owl a mammal?", "yes", OWLS, False),
    ("Do owls eat fish?", "Yes", OWLS, False),
    ("Do owls eat fish?", "No", OWLS, False),
    ("Do owls hunt at night?", "Yes, they hunt at night. They live 90 years.", OWLS, False),
    ("Did she win?", "Yes", "She won the race.", True),
    ("Did she win?", "Yes", "She did not win the race.", False),
    ("Does the shop sell tobacco?", "Yes", "The shop stopped selling tobacco in 2019.", False),
    ("Can birds fly?", "No", "Not all birds can fly.", False),
]
ABSTENTIONS = [
    "I'm sorry, but I don't have enough information to answer that.",
    "The context does not say when it was finished. It only gives its height.",
    "Unknown",
]


def test_an_answer_is_split_into_claims_that_stand_alone():
    rows = verdicts(corpus(*((WHEN, answer, DAM) for answer in CLAIMS)))
    assert {row["answer"]: [each["claim"] for each in row["claims"]] for row in rows} == CLAIMS


def test_statements_and_yes_or_no_get_their_labels():
    rows = verdicts(corpus(*(case[:3] for case in LABELS)))
    assert [
        (*case[:3], row["label"] != "REJECTED") for case, row in zip(LABELS, rows, strict=True)
    ] == LABELS


def test_a_right_answer_in_a_sentence_scores_like_the_bare_phrase():
    answers = "1936", "It was finished in 1936.", "Hello! The answer is **1936**."
    assert (
        len({row["score"] for row in verdicts(corpus(*((WHEN, each, DAM) for each in answers)))})
        == 1
    )


def test_the_reason_names_the_claim_that_failed_and_the_share_can_be_set():
    path = corpus(LABELS[1][:3])
    [row] = verdicts(path)
    assert row["reason"].startswith('"The dam is 400 metres high.": ')
    assert [each["label"] for each in row["claims"]] == ["VALIDATED", "REJECTED"]
    assert row["score"] <= row["claims"][1]["score"]
    [row] = verdicts(path, write("r.yaml", "extends: en\nreplies: {accept: 0.5}"))
    assert (row["label"], row["score"]) == ("SELECTED", row["claims"][0]["score"])


def test_a_reply_with_nothing_of_the_kind_does_not_answer():
    [row] = verdicts(corpus(LABELS[4][:3]))
    assert row["reason"] == "the question asks for a date or a time, and the answer names none"


@pytest.mark.parametrize(
    ("question", "answering", "beside_the_point"),
    [
        ("How fast does a cheetah run?", "A cheetah runs at 110 km/h.", "It lives in Africa."),
        ("How tall is the tower?", "The tower is 324 metres tall.", "It was built in 1889."),
        ("How hot is the oven?", "The oven reaches 250 °C.", "It is made of steel."),
        ("How big is the school?", "The school has 500 pupils.", "It stands by the river."),
        ("What language do the monks speak?", "The monks speak Greek.", "They keep bees."),
    ],
)
def test_a_true_statement_beside_the_point_does_not_answer(question, answering, beside_the_point):
    text = f"{answering} {beside_the_point}"
    right, wrong = verdicts(corpus((question, answering, text), (question, beside_the_point, text)))
    assert right["label"] == "SELECTED"
    assert wrong["reason"].endswith("and the answer names none")


@pytest.mark.parametrize(
    ("question", "right", "wrong"),
    [
        ("When does the ferry sail?", "The ferry sails at noon.", "The ferry sails at midnight."),
        ("Where does the bird nest?", "The bird nests on cliffs.", "The bird nests in barns."),
    ],
)
def test_a_verb_that_looks_like_a_noun_still_makes_a_statement(question, right, wrong):
    rows = verdicts(corpus((question, right, right), (question, wrong, right)))
    assert [row["label"] for row in rows] == ["SELECTED", "REJECTED"]


def test_abstentions_are_rejected_and_counted_apart():
    title = (
        "What song did Ray record?",
        "I Don't Know",
        "Ray recorded the song I Don't Know.",
        "YES",
    )
    path = corpus(*((WHEN, each, DAM, "NO") for each in ABSTENTIONS), title)
    assert [row["reason"] == "the answer abstains" for row in verdicts(path)] == [
        *[True] * 3,
        False,
    ]
    assert ave("evaluate", path, "--rules", "en", "--format", "json").json["abstentions"] == 3


def test_supporting_sentences_have_their_offsets_in_the_passages_as_given():
    passages = ["Title: Rivers\n\nThe river is brown.", f"  Cafe\u0301s are  near.\r\n{DAM}  "]
    [row] = verdicts(corpus((WHEN, LABELS[0][1], passages)))
    found = [claim["evidence"][0] for claim in row["claims"]]
    assert [each["text"] for each in found] == [
        "The dam was finished in 1936.",
        "It is 221 metres high.",
    ]
    assert row["evidence"][:2] == found
    for each in row["evidence"]:
        assert passages[each["passage"]][each["start"] : each["end"]] == each["text"]


def test_only_the_sentences_that_matter_are_parsed():
    filler = " ".join(f"Boat number {n} sails on the lake." for n in range(3_000))
    text = f"{filler} {DAM} {filler}"
    flags = "--rules", "en", "--question-id", 1, "--format", "json"
    [known] = ave("explain", corpus((WHEN, "1936", text)), *flags).json
    assert (known["label"], known["sentences"][0]["start"]) == ("SELECTED", len(filler) + 1)
    assert len(known["text_words"]) < 100


@pytest.mark.parametrize(
    ("rules", "question", "text", "answers"),
    [
        (
            "es",
            "¿Cuándo se terminó la presa?",
            ["El río es largo.", "La presa se terminó en 1936. Mide 221 metros."],
            [
                "¡Hola! Según el contexto, la presa se terminó en 1936.",
                "La presa se terminó en 1963.",
                "No lo sé.",
            ],
        ),
        (
            "de",
            "Wann wurde der Damm fertiggestellt?",
            ["Der Fluss ist lang.", "Der Damm wurde am 1. März 1936 fertiggestellt."],
            [
                "Hallo! Er wurde 1936 fertiggestellt [1].",
                "Der Damm wurde 1963 fertiggestellt.",
                "Das weiß ich nicht.",
            ],
        ),
    ],
)
def test_other_languages_take_sentences_and_passages(rules, question, text, answers):
    right, wrong, silent = verdicts(corpus(*((question, each, text) for each in answers)), rules)
    assert (right["label"], wrong["label"]) == ("SELECTED", "REJECTED")
    assert (right["evidence"][0]["passage"], silent["reason"]) == (1, "the answer abstains")


def test_macro_f_is_the_mean_over_both_labels():
    path = corpus(
        *((WHEN, "1936", DAM, gold) for gold in ("YES", "YES", "YES", "NO")),
        (WHEN, "NIL", DAM, "NO"),
    )
    figures = ave("evaluate", path, "--rules", "en", "--format", "json").json
    assert figures["macro_f1"] == pytest.approx((6 / 7 + 2 / 3) / 2)


def test_the_combined_network_trains_on_statements():
    rules = write(
        "r.yaml",
        "language: en\nmethod: combined\nreplies: {enabled: true}\n"
        "lexical: {measures: {simple_matching: {over: tokens}, trigrams: {over: tokens}}}\n"
        "classifier: {leave_out: simple_matching}",
    )
    said = "Boat {} sailed to the north."
    rows = [
        (f"Why {n}?", said.format(n), said.format(n) if n % 2 else f"No {n}.", n % 2)
        for n in range(30)
    ]
    assert ave("train", corpus(*rows), "--rules", rules, "-o", "m.yaml").status == 0
    labels = [
        (row["label"], *row["features"])
        for row in verdicts("corpus.jsonl", rules, "--model", "m.yaml")
    ]
    assert labels == [("REJECTED", "trigrams.tokens"), ("SELECTED", "trigrams.tokens")] * 15


def test_a_written_hypothesis_has_a_limit_of_its_own():
    path = write("c.csv", "question,answer,text,hypothesis\nWho won?,Al,Al won.,Al won the race.")
    ran = ave(
        "validate",
        path,
        "--rules",
        write("r.yaml", "language: en\nmethod: baseline\nlimits: {hypothesis: 9}"),
    )
    assert (ran.status, "limits.hypothesis allows 9" in ran.err) == (2, True)


def test_what_follows_yes_is_held_to_the_text():
    question, text = "Did Anna reach the pole?", "Anna reached the pole in 1911."
    answers = "Yes, in 1911", "Yes, of course", "Yes, in 1913", "Yes, in 1913."
    rows = verdicts(corpus(*((question, answer, text) for answer in answers)))
    assert [row["label"] != "REJECTED" for row in rows] == [True, True, False, False]


def test_a_clause_after_yes_or_no_is_a_claim_of_its_own():
    cases = [
        ("Is tea included?", "Yes, it is served at four", "Tea is included. It is served at four."),
        ("Has Anna paid?", "No, not yet", "Anna has not paid."),
    ]
    claims = [[each["claim"] for each in row["claims"]] for row in verdicts(corpus(*cases))]
    assert claims == [["Yes: Tea is included.", "Tea is served at four."], ["No: Anna has paid."]]


def test_obligation_and_permission_are_met_in_other_words_and_kept_apart():
    cases = [
        ("Do I need to wear a helmet?", "Yes", "All riders must wear a helmet.", True),
        ("Do I need to wear a helmet?", "Yes", "You may wear a helmet.", False),
        ("Am I allowed to park here?", "Yes", "You may park here.", True),
        ("Am I allowed to park here?", "Yes", "You may not park here.", False),
        ("Am I allowed to park here?", "No", "You may not park here.", True),
        ("Am I allowed to park here?", "No", "You may park here.", False),
        ("Can I park here?", "Yes", "You are not allowed to park here.", False),
        ("Can I park here?", "No", "You are not allowed to park here.", True),
        ("Must guests sign in?", "Yes", "Guests are not required to sign in.", False),
        ("What must I wear?", "a tie", "You need a coat, but do not have to wear a tie.", False),
        ("Must guests sign in?", "No", "Guests are not required to sign in.", True),
    ]
    rows = verdicts(corpus(*(case[:3] for case in cases)))
    assert [row["label"] != "REJECTED" for row in rows] == [case[3] for case in cases]


@pytest.mark.parametrize(
    ("offer", "is_judged"),
    [
        ("Would you like me to activate your lifetime warranty?", True),
        ("Feel free to use the prepaid label.", True),
        ("Let me know if you want the full details.", False),
        ("Let me know if the original card has expired.", False),
    ],
)
def test_an_offer_of_something_that_no_passage_has_is_judged(offer, is_judged):
    said = "Returns are accepted within 30 days."
    row = verdict("Can I return it?", f"{said} {offer}", f"{said} Refunds go to the original card.")
    assert [each["label"] for each in row["claims"]] == ["VALIDATED", *["REJECTED"] * is_judged]


def test_a_sentence_in_wholly_other_words_is_found_in_a_long_text():
    filler = " ".join(f"Rain fell on field {n} all through that week." for n in range(150))
    row = verdict(
        "", "Physicians purchased automobiles.", f"{filler} Doctors bought cars. {filler}"
    )
    assert (row["finding"], row["evidence"][0]["text"]) == ("supported", "Doctors bought cars.")
