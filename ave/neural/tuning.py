"""Training an adapter with PyTorch. It saves its state as it goes, and goes on from there."""

import math
import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import peft
import regex
import torch
from peft.helpers import disable_input_dtype_casting

from ave.errors import AveError
from ave.neural.adapters import DOWN, UP, Adapter
from ave.neural.files import LABELS, ModelFiles
from ave.neural.pytorch import Logits
from ave.neural.settings import TeachingSettings, is_hub_name
from ave.neural.windows import Window
from ave.observer import Observer
from ave.output import replacing_bytes
from ave.settings import fingerprint

_BATCH, _SAVED_EVERY = 8, 5
# Lessons are sorted by length within a pool of this many, so that little of a batch is padding.
_POOL = 320
# Bounds the memory: a batch of long texts goes through the model in several parts.
_TOKENS_AT_ONCE = 1400
_SCALE, _WARMING, _TINY = 2, 0.05, 1e-9
_LAYER = regex.compile(r"\.(\d+)\.")


class Exercise(NamedTuple):
    windows: Sequence[Window]
    """One for each claim."""
    outcomes: tuple[bool, bool, bool]
    """Which may be so: every claim is supported, one is contradicted, or neither."""


class Tuner:
    def __init__(
        self,
        files: ModelFiles,
        labels: tuple[int, int | None],
        settings: TeachingSettings,
        device: str,
        seed: int,
    ) -> None:
        """It starts from the model with its adapter, if it has one, merged."""
        self._files, self._labels, self._settings = files, labels, settings
        self._device, self._seed = device, seed
        # A processor without instructions for bfloat16 is many times slower with it.
        is_quick = device == "cuda" or torch.cpu.get_capabilities().get("avx512_bf16", False)
        self._precision = torch.bfloat16 if is_quick else torch.float32
        torch.manual_seed(seed)
        self._model = Logits(files, LABELS).to(device, self._precision)
        low_rank = peft.LoraConfig(
            r=settings.rank, lora_alpha=_SCALE * settings.rank, target_modules=self._maps()
        )
        peft.inject_adapter_in_model(low_rank, self._model.model)
        named = self._model.model.named_parameters()
        self._learning = {name: each for name, each in named if each.requires_grad}
        for each in self._learning.values():
            each.data = each.data.float()
        self._optimiser = torch.optim.AdamW(self._learning.values(), fused=True)

    def tune(self, exercises: Sequence[Exercise], state: Path, observer: Observer) -> Adapter:
        batches = self._batches(exercises)
        course = fingerprint(self._files.version, self._settings, self._seed, batches)
        done = self._resumed(state, course, observer)
        sizes = list(map(_tokens, batches))
        with observer.task("Teaching", sum(sizes)) as advance:
            advance(sum(sizes[:done]))
            for step in range(done, len(batches)):
                self._step(batches[step], (step + 0.5) / len(batches))
                if (step + 1) % _SAVED_EVERY == 0 or step + 1 == len(batches):
                    self._save(state, course, step + 1)
                advance(sizes[step])
        return self._adapter()

    def _maps(self) -> list[str]:
        """The linear maps of the top layers and of the head."""
        layers = self._files.config["num_hidden_layers"]
        lowest = layers - (self._settings.layers or layers)
        return [
            name
            for name, module in self._model.model.named_modules()
            if isinstance(module, torch.nn.Linear)
            and all(int(layer) >= lowest for layer in _LAYER.findall(name))
        ]

    def _batches(self, exercises: Sequence[Exercise]) -> list[list[Exercise]]:
        drawing, batches = random.Random(self._seed), []
        for _ in range(self._settings.passes):
            order, own = drawing.sample(exercises, len(exercises)), []
            for start in range(0, len(order), _POOL):
                pool = sorted(order[start : start + _POOL], key=lambda e: len(e.windows[0].ids))
                own += [pool[at : at + _BATCH] for at in range(0, len(pool), _BATCH)]
            batches += drawing.sample(own, len(own))
        return batches

    def _step(self, batch: Sequence[Exercise], progress: float) -> None:
        is_mixed = self._precision == torch.bfloat16
        at_once = max(len(batch) * _TOKENS_AT_ONCE // _tokens(batch), 1)
        at_once = math.ceil(len(batch) / math.ceil(len(batch) / at_once))
        for some in (batch[at : at + at_once] for at in range(0, len(batch), at_once)):
            with (
                torch.autocast(self._device, torch.bfloat16, enabled=is_mixed),
                disable_input_dtype_casting(self._model),
            ):
                logits = self._model.of_windows([one for each in some for one in each.windows])
            shares = logits.float().softmax(-1).split([len(each.windows) for each in some])
            loss: Any = torch.stack(list(map(self._loss, some, shares))).sum() / _BATCH
            loss.backward()
        torch.nn.utils.clip_grad_norm_(self._learning.values(), 1.0)
        for group in self._optimiser.param_groups:
            group["lr"] = self._settings.rate * min(progress / _WARMING, 1 - progress)
        self._optimiser.step()
        self._optimiser.zero_grad()

    def _loss(self, exercise: Exercise, shares: Any) -> Any:
        entails, contradicts = self._labels
        supported, allowed = shares[:, entails].prod(), exercise.outcomes
        if allowed[0]:
            return -(supported + _TINY).log()
        if contradicts is None or all(allowed[1:]):
            return -(_any_of(shares, besides=entails) + _TINY).log()
        contradicted = -torch.expm1(torch.log1p(-shares[:, contradicts] * (1 - 1e-6)).sum())
        neither = (_any_of(shares, besides=entails) - contradicted).clamp(min=0)
        return -((contradicted if allowed[1] else neither) + _TINY).log()

    def _save(self, state: Path, course: str, done: int) -> None:
        learned = {"weights": self._learning, "optimiser": self._optimiser.state_dict()}
        with replacing_bytes(state) as stream:
            torch.save({"course": course, "done": done, **learned}, stream)

    def _resumed(self, state: Path, course: str, observer: Observer) -> int:
        if not state.is_file():
            return 0
        try:
            saved = torch.load(state, self._device, weights_only=True)
            is_same = saved["course"] == course
        except Exception as error:  # a damaged file fails in many ways
            raise AveError(f"{state} is damaged; remove it to teach afresh") from error
        if not is_same:
            observer.warn(f"{state} is for other pairs or settings, so teaching starts afresh")
            return 0
        self._model.model.load_state_dict(saved["weights"], strict=False)
        self._optimiser.load_state_dict(saved["optimiser"])
        observer.inform(f"Going on from {state}.")
        return int(saved["done"])

    def _adapter(self) -> Adapter:
        learned = peft.get_peft_model_state_dict(self._model.model, save_embedding_layers=False)
        arrays = {name: each.detach().cpu().numpy() for name, each in learned.items()}
        names = (name.removesuffix(DOWN) for name in arrays if name.endswith(DOWN))
        maps = {name: (arrays[name + DOWN], _SCALE * arrays[name + UP]) for name in names}
        model = self._files.name  # A folder's path is nobody else's business.
        return Adapter(model if is_hub_name(model) else f"./{Path(model).name}", maps)


def _tokens(batch: Sequence[Exercise]) -> int:
    return sum(len(window.ids) for each in batch for window in each.windows)


def _any_of(shares: Any, besides: int) -> Any:
    """The probability that some claim has another label. It stays exact where that is small."""
    others = shares[:, :besides].sum(1) + shares[:, besides + 1 :].sum(1)
    return -torch.expm1(torch.log1p(-others * (1 - 1e-6)).sum())
