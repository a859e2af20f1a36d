"""A model as PyTorch runs it, in float32: on a GPU, or where int8 is not wanted."""

import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import onnx
import torch
import transformers

from ave.errors import AveError
from ave.neural.files import ModelFiles, cause_of
from ave.neural.quantising import OPSET
from ave.neural.windows import Window

_BATCH_TOKENS = 4096


def gpu() -> str | None:
    device = torch.accelerator.current_accelerator(check_available=True)
    return device.type if device else None


@contextmanager
def on_threads(count: int) -> Iterator[None]:
    before = torch.get_num_threads()
    torch.set_num_threads(count)
    try:
        yield
    finally:
        torch.set_num_threads(before)


class Logits(torch.nn.Module):
    """A model with one output: a logit for each label, or a start's and an end's for each token."""

    def __init__(self, files: ModelFiles, head: str) -> None:
        super().__init__()
        self.model = _loaded(files, head)
        self.has_types = files.config.get("type_vocab_size", 0) > 1
        self._padding = files.config.get("pad_token_id") or 0
        self.eval()

    def of_windows(self, windows: Sequence[Window]) -> Any:
        width = max(len(each.ids) for each in windows)

        def padded(rows: list[list[int]], value: int) -> Any:
            full = [row + [value] * (width - len(row)) for row in rows]
            return torch.tensor(full, device=self.model.device)

        ids = padded([each.ids for each in windows], self._padding)
        types = padded([each.types for each in windows], 0)
        return self(ids, types, padded([[1] * len(each.ids) for each in windows], 0))

    def forward(self, ids: Any, types: Any, mask: Any = None) -> Any:
        extra = {"token_type_ids": types} if self.has_types else {}
        output = self.model(input_ids=ids, attention_mask=mask, **extra)
        if "logits" in output:
            return output.logits
        return torch.stack([output.start_logits, output.end_logits], dim=-1)


class TorchRunner:
    def __init__(self, files: ModelFiles, head: str, device: str, threads: int) -> None:
        self._threads = threads
        self._model = Logits(files, head).to(device)

    def run(self, windows: Sequence[Window]) -> list[Any]:
        logits: dict[int, Any] = {}
        waiting = sorted(range(len(windows)), key=lambda at: -len(windows[at].ids))
        with on_threads(self._threads):
            while waiting:
                size = max(_BATCH_TOKENS // len(windows[waiting[0]].ids), 1)
                batch, waiting = waiting[:size], waiting[size:]
                with torch.inference_mode():
                    found = self._model.of_windows([windows[at] for at in batch])
                logits |= zip(batch, found.cpu().numpy(), strict=True)
        return [logits[at] for at in range(len(windows))]


def exported(files: ModelFiles, head: str, example: Window, scratch: Path) -> Any:
    """As ONNX, for one window of any length."""
    inputs = torch.tensor([example.ids]), torch.tensor([example.types])
    model, axes = Logits(files, head), {name: {1: "tokens"} for name in ("ids", "types")}
    how: Any = {"input_names": list(axes), "dynamic_axes": axes, "opset_version": OPSET}
    try:
        with _quiet():
            # Tracing takes seconds, where the newer exporter takes minutes and another package.
            torch.onnx.export(model, inputs, str(scratch), dynamo=False, **how)
    except RuntimeError as error:
        raise AveError(
            f"the model {files.name} cannot be converted ({cause_of(error)}); set "
            "neural.precision to float32"
        ) from error
    return onnx.load(scratch)


def _loaded(files: ModelFiles, head: str) -> Any:
    try:
        with _quiet():
            model, report = getattr(transformers, f"AutoModelFor{head}").from_pretrained(
                files.folder,
                dtype=torch.float32,
                attn_implementation="eager",
                use_safetensors=True,
                trust_remote_code=False,
                output_loading_info=True,
            )
    except Exception as error:  # a damaged or unknown model fails in many ways
        raise AveError(f"the model {files.name} cannot be loaded: {cause_of(error)}") from error
    if report["missing_keys"]:
        raise files.untrained(head, min(report["missing_keys"]))
    weights = model.state_dict()
    for name, change in files.adapter.changes(weights) if files.adapter else ():
        weights[name] += torch.from_numpy(change)
    return model


@contextmanager
def _quiet() -> Iterator[None]:
    logging: Any = transformers.logging
    verbosity, has_bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    finally:
        logging.set_verbosity(verbosity)
        if has_bars:
            logging.enable_progress_bar()
