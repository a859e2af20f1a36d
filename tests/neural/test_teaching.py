"""`ave teach`, on a tiny model that knows nothing: "surely" supports, and "never" contradicts."""

import json
import re
from pathlib import Path

import numpy as np
import pytest
import yaml
from benches import rules_in, served, settled
from browsers import chromium
from support import ave, corpus, needs_extra, verdicts, write
from tiny_models import DEBERTA, random_model

from ave.corpus.records import Pair
from ave.corpus.spool import Corpus
from ave.engine.assembly import Engine
from ave.engine.judge import Judge
from ave.engine.workspace import Workspace
from ave.neural.adapters import Adapter
from ave.neural.files import LABELS
from ave.training.lessons import split

pytestmark = needs_extra
FINDINGS = {"surely": "supported", "never": "contradicted", "perhaps": "unsupported"}
TEACH = "teach", "c.jsonl", "--rules", "r.yaml", "--output", "new.yaml"


@pytest.fixture(autouse=True)
def judge(monkeypatch):
    monkeypatch.setattr("ave.neural.int8.cached_assets_path", own_assets)
    labels = dict(enumerate(["neutral", "entailment", "contradiction"]))
    random_model(DEBERTA | {"id2label": labels}, LABELS, *FINDINGS)
    rules()
    lessons(FINDINGS)


def own_assets(*names):
    Path(*names).mkdir(parents=True, exist_ok=True)
    return Path(*names).resolve()


def rules(teaching=(), **more):
    neural = {"entailment": {"model": "mine"}, "device": "cpu", "threads": 1}
    neural["teaching"] = {"rate": 0.01, "passes": 4, **dict(teaching)}
    weighed = {"untrained": {"weights": {"entailment.entailed": 1}}}
    settings = {"language": "en", "method": "combined", "neural": neural, "classifier": weighed}
    write("r.yaml", json.dumps(settings | more))


def lessons(findings, questions=30):
    rows = (
        {"question": f"Who won race {n}?", "answer": "Al", "text": f"Al {word} won."}
        | {"label": finding == "supported", "gold_finding": finding}
        for n in range(questions)
        for word, finding in findings.items()
    )
    write("c.jsonl", "\n".join(map(json.dumps, rows)))


def macro_f(ran):
    assert ran.status == 0, ran.err
    return [float(re.search(rf"{row} +\S+ +(\S+)", ran.out)[1]) for row in ("before", "after")]


def shares(rules):
    rows = [("Who won the cup?", "Al", f"Al {word} won.") for word in FINDINGS]
    found = (row["features"] for row in verdicts(corpus(*rows), rules, "--all-features"))
    return np.array(
        [[each["entailment.entailed"], each["entailment.contradicted"]] for each in found]
    )


def test_the_taught_judge_tells_support_contradiction_and_silence_apart():
    ran = ave(*TEACH)
    before, after = macro_f(ran)
    assert (before < 0.8, after, "no gain" in ran.out) == (True, 1, False)
    assert yaml.safe_load(Path("new.yaml").read_bytes())["extends"] == "r.yaml"
    assert sorted(path.name for path in Path().glob("new.*")) == ["new.safetensors", "new.yaml"]
    assert shares("new.yaml") == pytest.approx(np.array([[1, 0], [0, 1], [0, 0]]), abs=0.1)
    exact = write("exact.yaml", "extends: new.yaml\nneural: {precision: float32}")
    assert shares(exact) == pytest.approx(shares("new.yaml"), abs=0.02)


def test_teaching_again_keeps_what_was_learned_and_says_that_it_gained_nothing():
    assert ave(*TEACH).status == 0
    slow = write("slow.yaml", "extends: new.yaml\nneural: {teaching: {rate: 0.000001}}")
    ran = ave("teach", "c.jsonl", "--rules", slow, "-o", "again.yaml")
    assert (macro_f(ran), "There is no gain" in ran.out) == ([1, 1], True)


def test_nothing_is_fitted_or_silently_scored_on_what_was_taught():
    ran = ave(*TEACH)
    taught, held_back = (int(n) for n in re.findall(r"(\d+) pairs", ran.out))
    assert (taught + held_back, 0 < held_back < taught / 2) == (90, True)
    assert f"taught {taught} of these" in ave("evaluate", "c.jsonl", "--rules", "new.yaml").err
    ran = ave("train", "c.jsonl", "--rules", "new.yaml", "-o", "m.yaml")
    assert f"{taught} pairs are left out" in ran.err
    network = yaml.safe_load(Path("m.yaml").read_bytes())
    assert (network["trained_on"]["corpora"][0]["pairs"], network["judge"] > 0.9) == (held_back, 1)


def test_a_run_that_is_stopped_goes_on_and_ends_where_an_unbroken_one_does(monkeypatch):
    from ave.neural.tuning import Tuner

    steps, step = [], Tuner._step

    def stopping(self, *arguments):
        steps.append(arguments[1])
        if len(steps) == 13:
            raise KeyboardInterrupt
        step(self, *arguments)

    monkeypatch.setattr(Tuner, "_step", stopping)
    assert "The same command goes on from new.teaching" in ave(*TEACH).err
    assert [path.name for path in Path().glob("new.*")] == ["new.teaching"]
    assert "Going on" in ave(*TEACH).err
    assert steps[13] == steps[10]  # The state is saved at every fifth step.
    assert ave(*TEACH[:-1], "whole.yaml").status == 0
    assert Path("new.safetensors").read_bytes() == Path("whole.safetensors").read_bytes()


def test_the_examples_of_the_rule_file_are_taught():
    lessons({"surely": "supported"})
    example = {"question": "Who won?", "answer": "Al", "text": "Al never won.", "label": "REJECTED"}
    check = {"id": "mine", "when": {"text": "hardly"}, "then": -1}
    assert "needs both VALIDATED and REJECTED" in ave(*TEACH).err
    rules(checks=check | {"examples": [example] * 20})
    assert "and 20 examples of your rules" in ave(*TEACH).out
    assert shares("new.yaml")[:2, 0] == pytest.approx([1, 0], abs=0.1)


def test_the_settings_of_teaching_shape_the_adapter():
    def maps(**teaching):
        rules({"passes": 1, **teaching})
        assert ave(*TEACH).status == 0
        return Adapter.read(Path("new.safetensors")).maps

    def moved(**teaching):
        return np.abs(maps(**teaching)["classifier"][1]).sum()

    small = maps(rank=2, layers=1)
    assert {len(down) for down, _ in small.values()} == {2}
    assert {layer for name in small for layer in re.findall(r"\d", name)} == {"1"}
    assert moved(rate=0.0001) < moved(rate=0.0001, passes=3) < moved(rate=0.005)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("--rules", "paper", "-o", "new.yaml"), "has no judge to teach"),
        (("--rules", "r.yaml", "-o", "r.yaml"), "is also an input"),
        (("--rules", "r.yaml", "-o", "-"), "ends in .yaml"),
        (("--rules", "damaged.yaml", "-o", "new.yaml"), "is damaged, or is no adapter"),
        (("--rules", "damaged.yaml", "-o", "half.yaml"), "half.safetensors is also an input"),
        (("--rules", "lost.yaml", "-o", "new.yaml"), "there is no adapter"),
        (("--rules", "misfit.yaml", "-o", "new.yaml"), "it was made for own/other"),
        (("--rules", "r.yaml", "-o", "broken.yaml"), "remove it to teach afresh"),
    ],
)
def test_what_cannot_be_taught_is_refused(arguments, message):
    for name in ("half.safetensors", "broken.teaching"):
        write(name, "half a file")
    Adapter("own/other", {"classifier": (np.ones((1, 5)), np.ones((3, 1)))}).write(Path("other"))
    for name, adapter in (("damaged", "half.safetensors"), ("lost", "gone"), ("misfit", "other")):
        write(f"{name}.yaml", f"extends: r.yaml\nneural: {{entailment: {{adapter: {adapter}}}}}")
    ran = ave("teach", "c.jsonl", *arguments)
    assert (ran.status, message in ran.err, Path("new.yaml").exists()) == (2, True, False), ran.err


def test_without_the_extra_it_says_what_to_install(monkeypatch):
    monkeypatch.setattr("ave.neural.files.has_extra", lambda: False)
    assert 'pip install ".[neural]"' in ave(*TEACH).err


def test_a_workspace_notices_that_the_adapter_was_taught_anew():
    def score():
        pair = Pair("Who won?", "Al", "Al never won.")
        return workspace.judge(Judge(Engine.load("new.yaml")), [pair])[0].outcome.score

    workspace, scores = Workspace(), []
    for findings in (FINDINGS, {"never": "supported", "surely": "unsupported"}):
        lessons(findings)
        assert ave(*TEACH).status == 0
        scores.append(score())
    assert scores == pytest.approx([0, 1], abs=0.1)


def test_one_request_of_many_texts_is_held_back_by_its_texts():
    pairs = [Pair("Sum it up.", "Al won.", f"Al won {n}.", gold="VALIDATED") for n in range(100)]
    assert 10 < len(split(Corpus("c", pairs))[1]) < 30


def test_the_judge_is_taught_from_the_page_and_a_discarded_adapter_is_removed():
    server = served(".", "c.jsonl", "--rules", "r.yaml", HF_ASSETS_CACHE=str(Path.cwd()))
    with server as address, chromium() as browser:
        page = browser.new_page()
        page.set_default_timeout(120_000)
        page.goto(address)
        settled(page).click("#tab-settings")
        page.get_by_text("Teach the judge").click()
        said = page.locator("#alerts", has_text="Taught on the").inner_text()
        before, after = re.search(
            r"held back, macro-F went from (\S+) to ([\d.]+\d)", said
        ).groups()
        assert float(before) < float(after)
        assert "r.judge.safetensors" in rules_in(page)
        settled(page).click("#revert")
        page.wait_for_selector("#save:disabled")
    assert list(Path().glob("*.safetensors")) == []
