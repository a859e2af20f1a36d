"""A model's files, from the hub or a folder. Only safetensors weights are fetched or read."""

import hashlib
import json
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ave.analysis.requirements import missing_packages
from ave.errors import AveError
from ave.neural.settings import is_hub_name
from ave.observer import Observer

if TYPE_CHECKING:
    from ave.neural.adapters import Adapter

SPANS, LABELS = "QuestionAnswering", "SequenceClassification"
CONVERTER = 3
"""Raise it with any change to what a converted model computes."""
_CONFIG, _READY, _INDEX = "config.json", "tokenizer.json", "model.safetensors.index.json"
_WEIGHTS = "*.safetensors"
_TOKENISER = ["tokenizer*.json", "special_tokens_map.json", "added_tokens.json"]
_VOCABULARY = ["vocab.json", "vocab.txt", "merges.txt", "*.model"]
_FETCHED = [_CONFIG, _WEIGHTS, _INDEX, *_TOKENISER, *_VOCABULARY]
_SHORT = 12


@cache
def has_extra() -> bool:
    return not missing_packages(["torch", "transformers"])


def require_extra(purpose: str, *packages: str) -> None:
    if not has_extra() or missing_packages(packages):
        raise AveError(
            f"{purpose} needs the neural extra, which is not installed; "
            'run `pip install ".[neural]"` in the folder of ave\'s source'
        )


def cause_of(error: Exception) -> str:
    return str(error).strip().partition("\n")[0]


@dataclass(frozen=True)
class ModelFiles:
    name: str
    folder: Path
    revision: str
    """The hub's commit, or a hash of a folder's files."""
    adapter: "Adapter | None" = None

    @property
    def version(self) -> str:
        """It changes with any of the weights."""
        return f"{self.revision}+{self.adapter.digest}" if self.adapter else self.revision

    @cached_property
    def config(self) -> dict[str, Any]:
        try:
            return dict(json.loads((self.folder / _CONFIG).read_bytes()))
        except (ValueError, TypeError) as error:
            raise AveError(f"{self.folder / _CONFIG} is damaged: {error}") from error

    @property
    def shards(self) -> list[Path]:
        return _shards(self.folder)

    def untrained(self, head: str, weight: str) -> AveError:
        return AveError(f"the model {self.name} was not trained for {head}: it lacks {weight}")


def find_model(name: str, revision: str | None, *, is_fetched: bool = False) -> ModelFiles | None:
    """Without the network, and without complaint."""
    if not is_hub_name(name):
        return ModelFiles(name, Path(name), _digest(Path(name))) if _is_whole(Path(name)) else None
    from huggingface_hub import try_to_load_from_cache as cached

    try:
        config, ready = (cached(name, each, revision=revision) for each in (_CONFIG, _READY))
    except ValueError:  # The name is malformed, which fetching it will say.
        return None
    # Until the hub has said that the model has no such tokeniser, it is yet to be fetched.
    folder = Path(config).parent if isinstance(config, str) and (ready or is_fetched) else None
    return ModelFiles(name, folder, folder.name[:_SHORT]) if folder and _is_whole(folder) else None


def require_model(name: str, revision: str | None, observer: Observer) -> ModelFiles:
    if found := find_model(name, revision):
        return found
    if is_hub_name(name):
        _fetch(name, revision, observer)
    if found := find_model(name, revision, is_fetched=True):
        return found
    raise AveError(
        f"{name} must have a {_CONFIG}, a tokeniser and all its weights in safetensors (other "
        "formats can run code, and are not read); if it was fetched in part, run `ave fetch`"
    )


def _shards(folder: Path) -> list[Path]:
    with suppress(OSError, ValueError, KeyError):
        names = set(json.loads((folder / _INDEX).read_bytes())["weight_map"].values())
        return [folder / name for name in sorted(names)]
    return [folder / "model.safetensors"]


def _is_whole(folder: Path) -> bool:
    has_tokens = any(path.is_file() for n in (_READY, *_VOCABULARY) for path in folder.glob(n))
    return has_tokens and all(path.is_file() for path in (folder / _CONFIG, *_shards(folder)))


def _fetch(name: str, revision: str | None, observer: Observer) -> None:
    from huggingface_hub import errors, hf_hub_download, snapshot_download

    observer.inform(f"Fetching the model {name} from the Hugging Face hub. This happens once.")
    try:
        snapshot_download(name, revision=revision, allow_patterns=_FETCHED, ignore_patterns="*/*")
        with suppress(errors.EntryNotFoundError):  # The hub's cache then records its absence.
            hf_hub_download(name, _READY, revision=revision)
    except Exception as error:  # the hub's client and its transport fail in many ways
        raise AveError(
            f"the model {name} cannot be fetched ({cause_of(error)}); check its name, run "
            "`ave fetch` where there is a network, or name a folder that holds it"
        ) from error


def _digest(folder: Path) -> str:
    digest = hashlib.sha256()
    for path in sorted({path for pattern in _FETCHED for path in folder.glob(pattern)}):
        with path.open("rb") as stream:
            digest.update(hashlib.file_digest(stream, "sha256").digest())
    return digest.hexdigest()[:_SHORT]
