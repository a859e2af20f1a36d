"""Questions as people put them to a lease or a leaflet."""

from support import corpus, verdicts

LEASE = "The landlord pays the water. The tenant pays the gas."
CASES = [
    ("When is my rent due?", "on Friday", "Your rent is due on Friday.", True),
    ("What do I pay?", "the gas", LEASE, True),
    ("What do I pay?", "the water", LEASE, False),
    ("Can I smoke on the deck?", "No", "You cannot smoke on the deck.", True),
    ("Can I smoke on the deck?", "No", "Smoking on the deck is prohibited.", True),
    ("Can I smoke on the deck?", "Yes", "Smoking on the deck is prohibited.", False),
    ("Can I smoke on the deck?", "No", "The deck has no chairs for Eva.", False),
    ("Is the shop open on Monday?", "No", "The shop is not open on Sunday.", False),
    ("Did Tom pay Ann?", "No", "Ann did not pay Tom.", False),
    ("Did Tom win?", "Yes, Tom ran in the race.", "Tom ran in the race and lost.", False),
    ("What can a bag weigh?", "7 kg", "A bag can weigh no more than 7 kg.", True),
    ("Is the wait no longer than an hour?", "Yes", "The wait is at most 60 minutes.", True),
    ("Who did the baking?", "Eva", "Eva did the baking.", True),
]


def test_the_asker_is_the_texts_reader_and_yes_and_no_follow_its_negations():
    rows = verdicts(corpus(*(case[:3] for case in CASES)))
    found = [(*case[:3], row["label"] != "REJECTED") for case, row in zip(CASES, rows, strict=True)]
    assert found == CASES
