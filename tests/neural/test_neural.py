"""Real pretrained models as evidence. They are fetched and converted once."""

import json
import math
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import mean

import pytest
import yaml
from support import (
    CURIE,
    ave,
    ave_process,
    corpus,
    explained,
    needs_extra,
    verdict,
    verdicts,
    write,
)

from ave.analysis.cache import NoCache
from ave.neural import files, model
from ave.neural.files import LABELS, SPANS
from ave.neural.model import Pretrained
from ave.neural.settings import ModelSettings, NeuralSettings
from ave.observer import Observer

READER, SMALL = "deepset/tinyroberta-squad2", "cross-encoder/nli-deberta-v3-xsmall"
WEIGHTS = {"reader.span": 1, "entailment.entailed": 1}
RULES = {
    "language": "en",
    "method": "combined",
    "patterns": [{"id": "who", "match": "who (.+)", "say": "{answer} {1}"}],
    "classifier": {"discretisation": "quantiles", "untrained": {"weights": WEIGHTS}},
}
BOTH = {"reader": {"model": READER}, "entailment": {"model": SMALL}}
ENTAILING = {"entailment": {"model": SMALL}}
SALE = "Who bought the farm?", "Anna", "Anna purchased the farm from Tom."
# As docs/neural.md states them, for a model's probabilities.
BATCH_TOLERANCE, MEAN_TOLERANCE = 0.001, 0.03


def rules(neural=ENTAILING, **more):
    return write("r.yaml", json.dumps({**RULES, "neural": neural, **more}))


def small_model(**settings):
    own = ModelSettings(model=SMALL)
    return Pretrained(own, LABELS, NeuralSettings(**settings), NoCache(), Observer())


@pytest.fixture
def read(monkeypatch):
    """The texts that a model is run on, with its head."""
    seen, work = [], Pretrained._work

    def watched(self, names):
        seen.extend((self._head, json.loads(name)[0]) for name in names)
        return work(self, names)

    monkeypatch.setattr(Pretrained, "_work", watched)
    return seen


def test_without_the_extra_float32_says_what_to_install(monkeypatch):
    monkeypatch.setattr(files, "has_extra", lambda: False)
    path = rules({**ENTAILING, "precision": "float32"})
    ran = ave("validate", corpus(SALE), "--rules", path, "--no-cache")
    assert (ran.status, 'pip install ".[neural]"' in ran.err) == (2, True)


def test_rules_with_no_model_import_no_runtime():
    ran = ave_process(
        "validate", corpus(SALE), "--rules", "en", env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    )
    imported = {line.rpartition("|")[2].strip() for line in ran.err.splitlines()}
    assert (ran.status, "ave.neural.source" in imported) == (0, True)
    assert imported.isdisjoint({"onnxruntime", "transformers", "ave.neural.model"})


def test_a_setting_with_no_model_is_noted():
    assert "no model is named" in ave("check", rules({"window": 64})).err


def test_each_model_tells_right_from_wrong_and_shows_its_work(read):
    wrong = SALE[0], "Tom", SALE[2]
    good, bad = (row["features"] for row in verdicts(corpus(SALE, wrong), rules(BOTH)))
    for name in ("reader.span", "entailment.entailed"):
        assert good[name] > 0.5 > bad[name]
    assert [head for head, _ in read] == [SPANS, LABELS, LABELS]  # One reading serves both.
    known = explained(*wrong, "r.yaml")
    chosen = known["neural"]["reader"]["chosen"]
    assert (chosen["text"], SALE[2][chosen["start"] : chosen["end"]].strip()) == ("Anna", "Anna")
    assert 'its best span is "Anna"' in known["accounts"][0]["lines"][1]
    parts = {row["feature"]: row["part"] for row in known["evidence"]}
    assert parts["reader.span"] and parts["entailment.entailed"]


def test_no_model_runs_again_after_an_edit(read):
    path = corpus(("Who sang?", "Al", "Al reportedly sang."), ("Who sang?", "Bo", "Bo sang well."))
    check = {"id": "hearsay", "when": {"text": "reportedly"}, "then": "reject"}
    assert [row["label"] for row in verdicts(path, rules(checks=check))] == ["REJECTED", "SELECTED"]
    edited = rules({"entailment": {"model": SMALL, "contradicts": None}}, checks=check)
    assert verdicts(path, edited, "--all-features")[1]["features"]["entailment.contradicted"] == 0
    assert sorted(read) == [(LABELS, "Al reportedly sang."), (LABELS, "Bo sang well.")]


def test_the_end_of_a_long_text_is_read_and_the_account_says_how():
    text = "The weather was mild that year. " * 12 + SALE[2]
    known = explained(*SALE[:2], text, rules({**BOTH, "window": 48}))
    reader, entailment = known["neural"].values()
    assert (reader["chosen"]["text"], reader["windows"] > 2) == ("Anna", True)
    assert (entailment["windows"], entailment["entailed"] > 0.5) == (1, True)
    assert known["accounts"][0]["lines"][-1].endswith(SALE[2])


def test_further_windows_are_read_until_one_supports_the_claim():
    text = ["The farm had a bought gate. " * 5, "It is now hers: Anna purchased a ranch."]

    def read(windows):
        own = rules({"window": 48, "entailment": {"model": SMALL, "windows": windows}})
        row = {"question": "Who bought a farm?", "answer": "A woman", "text": text}
        return verdicts(write("c.jsonl", json.dumps(row)), own)[0]["features"]

    assert read(1)["entailment.entailed"] < 0.5 < read(2)["entailment.entailed"]


@pytest.mark.parametrize("text_first", [True, False])
def test_windows_hold_every_token_and_no_more_than_fits(text_first):
    from ave.neural.windows import Windows

    cutter = Windows(small_model().fetch(), 32)
    for length in range(1, 90):
        windows = cutter.over(" ".join(["a"] * length), "b c", text_first=text_first)
        assert len({span for each in windows for span in each.spans}) == length
        assert max(len(each.ids) for each in windows) <= 32
    claim = " ".join(["b"] * 70)
    assert " ".join(cutter.pieces(claim)) == claim


def test_a_question_that_fills_the_window_is_refused():
    path = corpus(("Who " + "really " * 40 + "won?", "Al", "Al won."))
    ran = ave("validate", path, "--rules", rules({"reader": {"model": READER}, "window": 32}))
    assert (ran.status, "corpus.jsonl:1" in ran.err, "neural.window" in ran.err) == (2, True, True)


@needs_extra
def test_precisions_and_batches_agree_within_the_stated_tolerance():
    texts = [CURIE[2], SALE[2], "Anna may buy the farm, if Tom will sell it in the spring."]
    claims = ["Anna bought the farm.", "Tom bought the farm.", "Radium was found in France."]
    inputs = [(text, claim) for text in texts for claim in claims]

    def shares(entailer, some):
        rows = [window.logits for [[window]] in entailer.outputs(some)]
        return [math.exp(each) / sum(map(math.exp, row)) for row in rows for each in row]

    together = []
    for precision in ("int8", "float32"):
        entailer = small_model(precision=precision, device="cpu")
        together.append(shares(entailer, inputs))
        alone = [share for each in inputs for share in shares(entailer, [each])]
        assert alone == pytest.approx(together[-1], abs=BATCH_TOLERANCE * (precision != "int8"))
    assert 0 < mean(abs(a - b) for a, b in zip(*together, strict=True)) < MEAN_TOLERANCE


@needs_extra
def test_a_gpu_is_used_unless_the_rule_file_says_cpu(monkeypatch):
    monkeypatch.setattr(model, "_gpu", lambda: "cuda")
    monkeypatch.setattr("ave.neural.pytorch.TorchRunner", lambda *arguments: arguments[2])
    runners = [small_model(device=each, precision="float32")._runner for each in ("auto", "cpu")]
    assert [*runners, small_model()._runner] == ["cuda", "cpu", "cuda"]


@needs_extra
@pytest.mark.parametrize("fails_at", ["loading", "running"])
def test_a_gpu_that_fails_gives_a_note_and_keeps_no_result_under_its_name(fails_at, monkeypatch):
    tried = []

    class Failing:
        def __init__(self, *_):
            self.step("loading")

        def run(self, windows):
            self.step("running")

        def step(self, name):
            if name == fails_at:
                tried.append(name)
                raise RuntimeError("CUDA out of memory.\nTried to allocate 2 GiB")

    expected = verdict(*SALE, rules({**ENTAILING, "device": "cpu"}))["score"]
    monkeypatch.setattr(model, "_gpu", lambda: "cuda")
    monkeypatch.setattr("ave.neural.pytorch.TorchRunner", Failing)
    for _ in range(2):
        ran = ave("validate", corpus(SALE), "--rules", rules(), "--format", "jsonl")
        assert ran.rows[0]["score"] == expected
        assert ran.err.count("the GPU failed (CUDA out of memory.)") == 1
    assert tried == [fails_at] * 2


def test_results_are_kept_apart_by_device_precision_and_converter(monkeypatch):
    keys = [small_model(device="cpu", precision=each).signature for each in ("int8", "float32")]
    monkeypatch.setattr(model, "_gpu", lambda: None)
    assert small_model().signature == keys[0]
    monkeypatch.setattr(model, "_gpu", lambda: "cuda")
    keys.append(small_model().signature)
    monkeypatch.setattr(model, "CONVERTER", 0)
    assert len({*keys, small_model(device="cpu").signature}) == 4


def test_the_threads_of_the_rule_file_run_the_windows(monkeypatch):
    asked = []
    monkeypatch.setattr(
        "ave.neural.int8.ThreadPoolExecutor", lambda n: asked.append(n) or ThreadPoolExecutor(n)
    )
    verdict(*SALE, rules({**ENTAILING, "threads": 3, "device": "cpu"}), "--no-cache")
    assert asked == [3]


@pytest.mark.parametrize("role", ["reader", "entailment"])
def test_a_revision_is_asked_of_the_hub(role, monkeypatch):
    def offline(name, revision, **_):
        raise OSError(f"no way to {revision}")

    monkeypatch.setattr("huggingface_hub.snapshot_download", offline)
    ran = ave("fetch", rules({role: {"model": SMALL, "revision": "v7"}}))
    assert (ran.status, "cannot be fetched (no way to v7)" in ran.err) == (2, True)


def test_after_fetching_a_run_needs_no_hub(monkeypatch):
    folder = Path(ave("fetch", rules()).out.splitlines()[-1].removeprefix("r.yaml: "))
    assert (folder / "model.safetensors").is_file()
    monkeypatch.setattr("huggingface_hub.snapshot_download", None)
    assert verdict(*SALE, "r.yaml", "--no-cache")["label"] == "SELECTED"


def in_a_folder(*left_out):
    Path("own").mkdir()
    for path in small_model().fetch().folder.iterdir():
        if path.name not in left_out:
            Path("own", path.name).symlink_to(path)
    return {"entailment": {"model": "own"}}


def test_a_model_can_be_a_folder_and_a_run_notes_that_the_network_knew_another():
    rows = [
        (f"Who won race {n}?", "Al", f"Al {verb} race {n}.", label)
        for n in range(4)
        for verb, label in (("won", "YES"), ("lost", "NO"))
    ]
    assert ave("train", corpus(*rows), "--rules", rules(), "-o", "m.yaml").status == 0
    recorded = yaml.safe_load(Path("m.yaml").read_text())["trained_on"]["settings"]
    assert small_model().fetch().folder.name.startswith(recorded["neural.entailment.revision"])
    command = "validate", corpus(SALE), "--model", "m.yaml", "--format", "run", "--rules"
    assert "revision" not in ave(*command, rules()).err
    ran = ave(*command, rules(in_a_folder()))
    assert ("SELECTED" in ran.out, "neural.entailment.revision" in ran.err) == (True, True)


def test_weights_that_could_run_code_are_not_read():
    path = rules(in_a_folder("model.safetensors"))
    write("own/pytorch_model.bin", "a pickle")
    ran = ave("validate", corpus(SALE), "--rules", path)
    assert (ran.status, "safetensors" in ran.err) == (2, True)


@pytest.mark.parametrize(
    ("neural", "message"),
    [
        ({"entailment": {"model": SMALL, "entails": "entailmnt"}}, 'did you mean "entailment"'),
        ({"reader": {"model": SMALL}}, "not trained for QuestionAnswering"),
    ],
)
def test_a_model_that_does_not_fit_its_role_is_refused(neural, message):
    ran = ave("validate", corpus(SALE), "--rules", rules(neural))
    assert (ran.status, message in ran.err) == (2, True), ran.err
