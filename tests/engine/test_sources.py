"""A new source of evidence is one class and one line, and everything else follows."""

from pathlib import Path
from typing import ClassVar

import pytest
import yaml
from support import ave, corpus, explained, verdicts, write

from ave.engine import sources
from ave.evidence.features import Declaration, Direction, Feature
from ave.evidence.source import Account, Findings, Source

RULES = """language: en
method: combined
classifier: {discretisation: quantiles, untrained: {weights: {shout: 1}}}
reasons: {loud: {feature: shout, above: 0.5, say: 'the text shouts {words}'}}
"""
ROWS = [
    (
        f"Who won race {n}?",
        "Al",
        f"Al won race {n}{'!' if n % 2 else '.'}",
        "YES" if n % 2 else "NO",
    )
    for n in range(10)
]


class Shouting(Source):
    name = "shout"
    scored: ClassVar[list[str]] = []

    def declared(self):
        yield Declaration("shout.mark", "The text ends in a shout.", ("shout",), Direction.FOR)

    def signature(self):
        return "1"

    def score(self, pairs, wanted):
        self.scored.extend(pair.text_parse.text for pair in pairs)
        return [
            Findings(
                {"shout.mark": Feature(float(pair.text_parse.text.endswith("!")), ["!"])},
                accounts=lambda: [Account("shout", "Shouting", ["I looked at the last mark."])],
            )
            for pair in pairs
        ]


@pytest.fixture(autouse=True)
def with_the_source():
    Shouting.scored.clear()
    sources.SOURCES.append(lambda supplies: Shouting())
    write("r.yaml", RULES)
    yield
    sources.SOURCES.pop()


def test_its_names_are_checked():
    assert ave("check", "r.yaml")[:2] == (0, "r.yaml: no faults\n")
    ran = ave("check", write("r.yaml", RULES.replace("feature: shout", "feature: shout.mrak")))
    assert (ran.status, 'did you mean "shout.mark"' in ran.err) == (1, True)


def test_it_is_asked_about_a_pair_only_once():
    path = corpus(("Who is cached?", "Al", "Al is cached!"))
    assert verdicts(path, "r.yaml") == verdicts(path, "r.yaml")
    assert Shouting.scored == ["Al is cached!"]


def test_it_is_trained_on_and_explained():
    assert ave("train", corpus(*ROWS), "--rules", "r.yaml", "-o", "m.yaml").status == 0
    assert list(yaml.safe_load(Path("m.yaml").read_text())["nodes"]) == ["shout.mark"]
    known = explained("Who sang?", "Bo", "Bo sang!", "r.yaml", "--model", "m.yaml")
    assert (known["label"], known["reason"]) == ("VALIDATED", "the text shouts !")
    assert [(row["feature"], row["part"] > 0) for row in known["evidence"]] == [
        ("shout.mark", True)
    ]
    assert known["accounts"][0]["lines"] == ["I looked at the last mark."]
