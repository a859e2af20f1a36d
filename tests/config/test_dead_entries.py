"""No edit silently does nothing: a broken network is a fault, and a dead entry a note."""

import pytest
from support import CURIE, ROOT, ave, corpus, verdicts, write

from ave.config.bundled import bundled_names

NETWORK = (ROOT / "weights" / "paper.lexical.yaml").read_text(encoding="utf-8")
HEAD, _, NODES = NETWORK.partition("\nnodes:\n")


@pytest.mark.parametrize(
    ("network", "message"),
    [
        (f"{HEAD}\nnodes:\n{NODES.replace('trigrams.lemmas', 'trigram.lemmas')}", "no feature"),
        (f"{HEAD}\nnodes:\n{NODES.replace('trigrams.lemmas', 'trigrams.lemas')}", "no feature"),
        (f"{HEAD}\nnodes: {{}}".replace("node_count", "# node_count"), "has no nodes"),
        (f"{HEAD}\nnodes:\n{NODES.partition('  trigrams.lemmas:')[0]}", "cut short"),
    ],
    ids=["mistyped measure", "mistyped view", "no nodes", "cut short"],
)
def test_a_broken_network_is_a_fault(network, message):
    write("r.yaml", "extends: paper\nmethods: {lexical: {model: m.yaml}}")
    for name in (write("m.yaml", network), "r.yaml"):
        ran = ave("check", name)
        assert (ran.status, ran.err.startswith("m.yaml"), message in ran.err) == (1, True, True)


@pytest.mark.parametrize(
    ("edit", "note"),
    [
        ("reasons: {r: {feature: kind.fit, above: 0, say: x}}", "kind.fit is off"),
        ("reasons: {r: {feature: trigrams, above: 1, say: x}}", "no such value"),
        ("reasons: {r: {feature: trigrams, above: 0, say: '{asked}'}}", "gives {words} to quote"),
        (
            "reasons: {r: {feature: answer.closed, above: 0, say: x}}\n"
            "semantic: {measures: {answer: {enabled: true}}}",
            "no network here weighs answer.closed",
        ),
        ("classifier: {rising: trigrams}", "needs `tables: discriminative`"),
        ("classifier: {keep: trigrams}", "without `select: true`"),
        ("checks: {id: c, when: {feature: trigrams, above: 1}, then: 1}", "never holds"),
        ("checks: {id: c, when: {text: a}, then: 0}", "adding 0"),
    ],
)
def test_a_dead_entry_is_a_note_with_its_line(edit, note):
    ran = ave("check", write("r.yaml", f"extends: paper\n{edit}"))
    assert (ran.status, "note: r.yaml:2: " in ran.err, note in ran.err) == (0, True, True), ran.err


@pytest.mark.parametrize("name", bundled_names("rules"))
def test_the_shipped_rules_have_no_dead_entry(name):
    ran = ave("check", name)
    assert (ran.status, ran.err) == (0, "")


def test_a_reason_on_a_group_of_features_is_given():
    edit = "reasons: {mine: {feature: rouge_2, above: 0.5, say: shared runs}}"
    [row] = verdicts(corpus(CURIE), write("r.yaml", f"extends: paper\n{edit}"))
    assert row["reason"] == "shared runs"
