"""A model converted to int8, once, and run by onnxruntime on the processor."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from filelock import FileLock
from huggingface_hub import cached_assets_path

from ave.errors import AveError
from ave.neural.files import CONVERTER, ModelFiles, require_extra
from ave.neural.windows import Window
from ave.observer import Observer

_MODEL = "model.onnx"


class Int8Runner:
    """Each window runs alone and on one thread, so that no result depends on its batch."""

    def __init__(self, folder: Path, threads: int) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # The runtime reads this when it is imported.
        import onnxruntime

        self._threads = threads
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 3
        try:
            self._session = onnxruntime.InferenceSession(
                str(folder / _MODEL), options, providers=["CPUExecutionProvider"]
            )
        except Exception as error:  # the runtime's errors share no class
            raise AveError(
                f"the converted model cannot be loaded ({error}); remove {folder}, and it is made "
                "again"
            ) from error
        self._inputs = [each.name for each in self._session.get_inputs()]

    def run(self, windows: Sequence[Window]) -> list[Any]:
        with ThreadPoolExecutor(self._threads) as pool:
            return list(pool.map(self._run, windows))

    def _run(self, window: Window) -> Any:
        inputs = {name: np.array([getattr(window, name)], np.int64) for name in self._inputs}
        return self._session.run(None, inputs)[0][0]


def converted(files: ModelFiles, head: str, example: Window, observer: Observer) -> Path:
    """The folder of the model in int8, beside the hub's own cache."""
    try:
        home = cached_assets_path("ave", f"int8-{CONVERTER}", files.version)
        if not (home / head).is_dir():
            with FileLock(home / "lock"), TemporaryDirectory(dir=home) as scratch:
                if not (home / head).is_dir():  # Another process may have made it meanwhile.
                    observer.inform(
                        f"Converting the model {files.name} to int8. This happens once."
                    )
                    made = Path(scratch, head)
                    made.mkdir()
                    _convert(files, head, example, made / _MODEL)
                    made.rename(home / head)
    except OSError as error:
        raise AveError(
            f"the model {files.name} cannot be converted ({error}); run `ave fetch` as a user who "
            "may write there, or set HF_HOME to another folder"
        ) from error
    return home / head


def _convert(files: ModelFiles, head: str, example: Window, target: Path) -> None:
    from safetensors import SafetensorError

    from ave.neural.encoders import Encoder, is_known
    from ave.neural.quantising import quantise

    if not is_known(files.config):
        require_extra(f"converting the model {files.name}")
        from ave.neural.pytorch import exported

        return quantise(exported(files, head, example, target.parent.with_suffix(".onnx")), target)
    try:
        return quantise(Encoder(files).model(head), target)
    except KeyError as error:
        raise files.untrained(head, error.args[0]) from error
    except SafetensorError as error:
        raise AveError(
            f"the weights in {files.folder} are damaged ({error}); remove them"
        ) from error
