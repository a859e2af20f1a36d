"""An adapter: low-rank changes to a model's linear maps, in one safetensors file."""

import hashlib
import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from ave.errors import AveError
from ave.output import replacing_bytes

DOWN, UP = ".lora_A.weight", ".lora_B.weight"
_TAUGHT, _ABOUT = "taught", "ave"


@dataclass(frozen=True)
class Adapter:
    model: str
    """The name of the model that it was made for."""
    maps: Mapping[str, tuple[Any, Any]] = field(default_factory=dict)
    """For each linear map, two factors. Their product, up times down, is added to its weights."""
    taught: frozenset[int] = frozenset()
    """A digest of each question that it was trained on, so that nothing is fitted on those."""
    digest: str = ""

    @classmethod
    def read(cls, path: Path) -> "Adapter":
        try:
            with safe_open(path, "numpy") as stored:
                names = stored.keys()
                maps = {
                    name: (stored.get_tensor(name + DOWN), stored.get_tensor(name + UP))
                    for name in (each.removesuffix(DOWN) for each in names if each.endswith(DOWN))
                }
                model = json.loads(stored.metadata()[_ABOUT])["model"]
                taught = frozenset(stored.get_tensor(_TAUGHT).tolist())
        except FileNotFoundError as error:
            raise AveError(f"there is no adapter {path}; mend neural.entailment.adapter") from error
        except (OSError, SafetensorError, KeyError, TypeError, ValueError) as error:
            raise AveError(
                f"{path} is damaged, or is no adapter; name a file that `ave teach` wrote"
            ) from error
        return cls(model, maps, taught, hashlib.sha256(path.read_bytes()).hexdigest()[:12])

    def write(self, path: Path) -> None:
        tensors = {_TAUGHT: np.array(sorted(self.taught), np.int64)}
        for name, factors in self.maps.items():
            for ending, factor in zip((DOWN, UP), factors, strict=True):
                tensors[name + ending] = np.ascontiguousarray(factor, np.float16)
        with replacing_bytes(path) as stream:
            stream.write(save(tensors, {_ABOUT: json.dumps({"model": self.model})}))

    def joined(self, later: "Adapter") -> "Adapter":
        """One that makes the changes of both."""
        maps = dict(self.maps)
        for name, (down, up) in later.maps.items():
            before = maps.get(name, (down[:0], up[:, :0]))
            maps[name] = np.vstack([before[0], down]), np.hstack([before[1], up])
        return Adapter(later.model, maps, self.taught | later.taught)

    def changes(self, weights: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
        """What is to be added to a model's weights, by their names."""
        for name, (down, up) in self.maps.items():
            own = weights.get(key := f"{name}.weight")
            if own is None or tuple(own.shape) != (len(up), down.shape[1]):
                raise AveError(f"the adapter does not fit this model: it was made for {self.model}")
            yield key, up.astype(np.float32) @ down.astype(np.float32)
