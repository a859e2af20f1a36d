"""Fetching and converting, on tiny models with random weights."""

import json
import os
import stat
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from huggingface_hub import constants, errors
from safetensors.numpy import save_file
from support import ave, corpus, needs_extra, write
from tiny_models import DEBERTA, ROBERTA, SIZES, random_model, tokeniser

from ave.config.loading import load_rules
from ave.neural.files import LABELS, SPANS, find_model

COMMIT = "c0ffee" * 6 + "c0de"
SHARDS = ["model-1.safetensors", "model-2.safetensors"]


def write_reader(folder):
    """A RoBERTa of no layers, in two shards."""
    folder.mkdir(parents=True, exist_ok=True)
    shapes = {f"embeddings.{n}_embeddings.weight": (64, 64) for n in ("word", "position")}
    shapes |= {"embeddings.token_type_embeddings.weight": (1, 64)}
    shapes |= {f"embeddings.LayerNorm.{part}": (64,) for part in ("weight", "bias")}
    parts = shapes, {"qa_outputs.weight": (2, 64), "qa_outputs.bias": (2,)}
    for shard, own in zip(SHARDS, parts, strict=True):
        save_file({name: np.ones(shape, "f") for name, shape in own.items()}, folder / shard)
    places = {name: shard for shard, own in zip(SHARDS, parts, strict=True) for name in own}
    (folder / "model.safetensors.index.json").write_text(json.dumps({"weight_map": places}))
    (folder / "config.json").write_text(json.dumps(ROBERTA | {"num_hidden_layers": 0}))
    (folder / "vocab.json").write_text("{}")
    tokeniser().save(str(folder / "tokenizer.json"))


def rules(model="own/tiny", **more):
    neural = {"reader": {"model": model, **more}, "device": "cpu"}
    weighed = {"untrained": {"weights": {"reader": 1}}}
    return write("r.yaml", json.dumps({"language": "en", "neural": neural, "classifier": weighed}))


@pytest.fixture
def hub(monkeypatch):
    """Empty caches, and a stand-in for the hub. Gives the snapshot's folder and the downloads."""
    for name in ("HF_HUB_CACHE", "HF_ASSETS_CACHE"):
        monkeypatch.setattr(constants, name, str(Path(name).resolve()))
    monkeypatch.setattr(
        "huggingface_hub.utils._cache_assets.HF_ASSETS_CACHE",
        constants.HF_ASSETS_CACHE,
        raising=False,
    )
    folder, asked = Path("HF_HUB_CACHE", "models--own--tiny", "snapshots", COMMIT), []
    monkeypatch.setattr(
        "huggingface_hub.snapshot_download", lambda *a, **_: asked.append(a) or write_reader(folder)
    )
    monkeypatch.setattr("huggingface_hub.hf_hub_download", lambda *_, **__: None)
    return folder, asked


@pytest.mark.parametrize("lost", ["tokenizer.json", "config.json", SHARDS[1]])
def test_a_model_that_was_fetched_in_part_is_fetched_again(hub, lost):
    folder, asked = hub
    assert [ave("fetch", rules(revision=COMMIT)).status for _ in range(2)] == [0, 0]
    (folder / lost).unlink()
    assert (find_model("own/tiny", COMMIT), len(asked)) == (None, 1)
    assert (ave("fetch", "r.yaml").status, len(asked), (folder / lost).is_file()) == (0, 2, True)


def test_a_shard_that_cannot_be_had_is_an_error(hub, monkeypatch):
    folder, _ = hub
    write_reader(folder)
    (folder / SHARDS[0]).unlink()

    def offline(*_, **__):
        raise errors.LocalEntryNotFoundError("no network")

    monkeypatch.setattr("huggingface_hub.snapshot_download", offline)
    ran = ave("fetch", rules(revision=COMMIT))
    assert (ran.status, "cannot be fetched (no network)" in ran.err) == (2, True)


def test_fetching_converts_and_anyone_can_read_the_result_without_writing(hub, monkeypatch):
    before = os.umask(0o022)
    try:
        assert "Converting" in ave("fetch", rules(revision=COMMIT)).err
    finally:
        os.umask(before)
    made = list(Path("HF_ASSETS_CACHE").rglob("*"))
    assert {"model.onnx", "model.onnx.data"} <= {path.name for path in made}
    assert all(path.stat().st_mode & stat.S_IROTH for path in made)
    for writer in ("FileLock", "TemporaryDirectory"):
        monkeypatch.setattr(f"ave.neural.int8.{writer}", None)
    assert ave("fetch", "r.yaml")[::2] == (0, "")


def test_damaged_weights_are_named(hub):
    write_reader(Path("mine"))
    write(f"mine/{SHARDS[0]}", "half a file")
    ran = ave("fetch", rules("mine"))
    assert (ran.status, "mine are damaged" in ran.err) == (2, True)


def test_telemetry_is_off_before_the_runtime_is_imported_and_pytorch_is_not_needed():
    write_reader(Path("mine"))
    script = """if True:
        import os, sys
        class Watch:
            def find_spec(self, name, *_):
                if name == "onnxruntime":
                    assert os.environ["ORT_DISABLE_TELEMETRY"] == "1"
                    print("off")
        sys.meta_path.insert(0, Watch())
        sys.modules["torch"] = sys.modules["transformers"] = None
        from ave.cli import main
        main()"""
    env = os.environ | {"ORT_DISABLE_TELEMETRY": "0", "HF_ASSETS_CACHE": "assets"}
    pairs = corpus(("Who won?", "Al", "Al won."))
    flags = "--rules", rules("mine"), "--method", "combined", "--all-features", "--no-cache"
    command = [sys.executable, "-c", script, "validate", pairs, *flags]
    assert "off" in subprocess.check_output(command, env=env, text=True).splitlines()


def test_a_pin_and_an_adapter_are_inherited_only_with_their_model():
    path = write("r.yaml", "extends: en-neural\nneural: {entailment: {model: own/other}}")
    neural = load_rules(path).settings.neural
    assert (neural.entailment.revision, neural.entailment.adapter) == (None, None)


@needs_extra
@pytest.mark.parametrize("head", [SPANS, LABELS])
@pytest.mark.parametrize("config", [ROBERTA, DEBERTA], ids=["roberta", "deberta"])
def test_the_graphs_give_what_transformers_gives(config, head):
    from ave.neural.encoders import Encoder, is_known
    from ave.neural.int8 import Int8Runner
    from ave.neural.pytorch import TorchRunner
    from ave.neural.windows import Window

    files = random_model(config, head)
    assert is_known(files.config)
    Path("model.onnx").write_bytes(Encoder(files).model(head).SerializeToString())
    ids = np.random.default_rng(0).integers(2, 8, 300).tolist()
    for window in (Window(ids[:size], [0] * size, 0, []) for size in (1, 5, 300)):
        [own], [theirs] = (
            runner.run([window])
            for runner in (Int8Runner(Path(), 1), TorchRunner(files, head, "cpu", 1))
        )
        # The graph keeps its tables of distances in half precision.
        assert own == pytest.approx(theirs, abs=5e-3 if config is DEBERTA else 1e-4)


@needs_extra
def test_the_table_of_words_takes_a_byte_for_each_weight_and_gives_nearly_the_same():
    from ave.neural.encoders import Encoder
    from ave.neural.int8 import Int8Runner
    from ave.neural.pytorch import TorchRunner
    from ave.neural.quantising import quantise
    from ave.neural.windows import Window

    files = random_model(ROBERTA | {"vocab_size": 30_000, "num_hidden_layers": 0}, SPANS)
    quantise(Encoder(files).model(SPANS), Path("model.onnx"))
    assert Path("model.onnx.data").stat().st_size < 1.2 * 30_000 * 64
    window = Window([5, 29_999, 700], [0] * 3, 0, [])
    runners = Int8Runner(Path(), 1), TorchRunner(files, SPANS, "cpu", 1)
    [own], [theirs] = (each.run([window]) for each in runners)
    assert own == pytest.approx(theirs, abs=0.03)


@needs_extra
def test_another_architecture_is_converted_with_the_extra_and_asks_for_it_otherwise(
    hub, monkeypatch
):
    random_model({"model_type": "bert", **SIZES}, SPANS)
    with monkeypatch.context() as plain:
        plain.setattr("ave.neural.files.has_extra", lambda: False)
        assert 'pip install ".[neural]"' in ave("fetch", rules("mine")).err
    assert ave("fetch", "r.yaml").status == 0
    assert any(Path("HF_ASSETS_CACHE").rglob("model.onnx"))
