"""One pretrained model, whose results are kept by its revision and its input alone."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from ave.analysis.cache import Store
from ave.errors import AveError
from ave.neural.adapters import Adapter
from ave.neural.files import (
    CONVERTER,
    LABELS,
    ModelFiles,
    cause_of,
    find_model,
    has_extra,
    require_extra,
    require_model,
)
from ave.neural.settings import EntailmentSettings, ModelSettings, NeuralSettings, is_hub_name
from ave.neural.windows import Window, Windows
from ave.observer import Observer
from ave.settings import fingerprint

# Results are kept this often, so that a run that is stopped loses little.
_KEPT_EVERY = 32
_DECIMALS = 3


class Runner(Protocol):
    def run(self, windows: Sequence[Window]) -> list[Any]:
        """An array of logits for each window."""


class Output(NamedTuple):
    """What a model gives for one window."""

    logits: list[Any]
    """One for each label; or a start's and an end's for no answer, and then for each token."""
    spans: Sequence[Sequence[int]] = ()
    """The characters of each token."""


class Pretrained:
    def __init__(
        self,
        own: ModelSettings,
        head: str,
        settings: NeuralSettings,
        store: Store,
        observer: Observer,
    ) -> None:
        self.name = str(own.model)
        self._revision = own.revision
        self._adapter = own.adapter if isinstance(own, EntailmentSettings) else None
        self._head = head
        self._settings = settings
        self._store = store
        self._observer = observer
        self._files: ModelFiles | None = None
        self._latest: dict[str, list[list[Output]]] = {}  # A batch may be asked about twice.

    def find(self) -> ModelFiles | None:
        """Its files, if they are at hand."""
        if not self._files and (files := find_model(self.name, self._revision)):
            self._files = self._adapted(files)
        return self._files

    def fetch(self) -> ModelFiles:
        if not self._files:
            self._files = self._adapted(require_model(self.name, self._revision, self._observer))
        return self._files

    def _adapted(self, files: ModelFiles) -> ModelFiles:
        if not self._adapter:
            return files
        adapter = Adapter.read(Path(self._adapter))
        # Models of one size have maps of one shape, so a stranger's adapter would go in unnoticed.
        if is_hub_name(files.name) and is_hub_name(adapter.model) and adapter.model != files.name:
            raise AveError(
                f"{self._adapter} was made for the model {adapter.model}, not for {files.name}; "
                "set neural.entailment.model to that"
            )
        return replace(files, adapter=adapter)

    def load(self) -> None:
        self._somewhere(lambda: self._runner)

    def converted(self) -> Path:
        from ave.neural.int8 import converted

        [[example]] = self.cut("1 2 3", "4 5")
        return converted(self.fetch(), self._head, example, self._observer)

    @cached_property
    def gpu(self) -> str | None:
        return _gpu() if self._settings.device == "auto" else None

    @property
    def signature(self) -> str:
        how = self.gpu or self._settings.precision, CONVERTER, self._settings.window
        return fingerprint("neural", self.fetch().version, self._head, how)

    def outputs(self, inputs: Sequence[tuple[str, str]]) -> list[list[list[Output]]]:
        """For each text and its question or hypothesis: by piece of that, and by window."""
        names = [json.dumps(each) for each in inputs]
        distinct = sorted(set(names), key=lambda name: (len(name), name))
        found = self._latest = {name: self._latest[name] for name in names if name in self._latest}

        def recall() -> None:
            missing = [name for name in distinct if name not in found]
            for at in range(0, len(missing), _KEPT_EVERY):
                some = missing[at : at + _KEPT_EVERY]
                found.update(self._store.recall(self.signature, some, self._work, _revived))

        self._somewhere(recall)
        return [found[name] for name in names]

    def _somewhere(self, task: Callable[[], object]) -> None:
        """On the GPU, and on the processor from the moment that the GPU fails."""
        try:
            task()
        except RuntimeError as error:  # PyTorch's, for a GPU that is too old or too small
            if not self.gpu:
                raise
            self._observer.warn(
                f"the GPU failed ({cause_of(error)}), so {self.name} runs on the processor; "
                "`neural.device: cpu` spares the attempt"
            )
            self.gpu = None
            vars(self).pop("_runner", None)
            task()

    def _work(self, names: list[str]) -> dict[str, list[list[Output]]]:
        cut = {name: self.cut(*json.loads(name)) for name in names}
        windows = [each for pieces in cut.values() for piece in pieces for each in piece]
        outputs = map(self._output, windows, self._runner.run(windows))
        return {
            name: [[next(outputs) for _ in piece] for piece in pieces]
            for name, pieces in cut.items()
        }

    def cut(self, text: str, companion: str) -> list[list[Window]]:
        windows, text_first = self.windows, self._head == LABELS
        return [
            windows.over(text, each, text_first=text_first) for each in windows.pieces(companion)
        ]

    def _output(self, window: Window, logits: Any) -> Output:
        rounded = logits.astype(float).round(_DECIMALS).tolist()
        if self._head == LABELS:
            return Output(rounded)
        own = rounded[window.first : window.first + len(window.spans)]
        return Output([rounded[0], *own], window.spans)

    @cached_property
    def windows(self) -> Windows:
        return Windows(self.fetch(), self._settings.window)

    @cached_property
    def _runner(self) -> Runner:
        settings, files = self._settings, self.fetch()
        threads = settings.cores
        if self.gpu or settings.precision == "float32":
            require_extra("neural.precision: float32")
            from ave.neural.pytorch import TorchRunner

            return TorchRunner(files, self._head, self.gpu or "cpu", threads)
        from ave.neural.int8 import Int8Runner

        return Int8Runner(self.converted(), threads)


def _gpu() -> str | None:
    if not has_extra() or version("torch").endswith("+cpu"):  # Asking PyTorch takes seconds.
        return None
    from ave.neural.pytorch import gpu

    return gpu()


def _revived(pieces: Any) -> list[list[Output]]:
    return [[Output(*window) for window in piece] for piece in pieces]
