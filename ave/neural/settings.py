import os
import re
from typing import Annotated, Literal

from pydantic import Field

from ave.settings import AnyCase, FilePath, Number, Settings

_HUB_NAME = re.compile(r"\w[\w.-]*(/\w[\w.-]*)?")


def is_hub_name(name: str) -> bool:
    return bool(_HUB_NAME.fullmatch(name))


class ModelSettings(Settings):
    model: FilePath | None = None
    """Its name on the Hugging Face hub, or its folder. Without one, its features are off."""
    revision: str | None = None
    """A commit, tag or branch on the hub. Default: `main`, as it was when first fetched. It is not
    inherited past a file that sets `model`."""


class ReaderSettings(ModelSettings):
    """A model for extractive question answering, which picks the answer out of the text."""

    longest_answer: int = Field(30, ge=1, le=200)
    """The most tokens in a span that the reader may choose."""


class EntailmentSettings(ModelSettings):
    """A model that says whether the text entails the hypothesis."""

    adapter: FilePath | None = None
    """A file of small changes that tune the model to this task, as `ave teach` writes it. It is not
    inherited past a file that sets `model`."""
    entails: str = "entailment"
    """The model's own label for entailment, in any case."""
    contradicts: str | None = "contradiction"
    """Its label for contradiction; `null` if it has none."""
    windows: int = Field(3, ge=1, le=1000)
    """Of a text that is too long for one window, the most that are read, the nearest first."""


class TeachingSettings(Settings):
    """How `ave teach` tunes the judge."""

    passes: int = Field(3, ge=1, le=100)
    """How many times it goes through the pairs."""
    rate: Number = Field(0.0003, gt=0, le=0.1)
    """The highest learning rate. With more it learns sooner, and forgets more."""
    rank: int = Field(8, ge=1, le=256)
    """The size of the change to each of the model's linear maps."""
    layers: int | None = Field(None, ge=1)
    """How many of the model's layers are tuned, from the top. Fewer are quicker. Default: all."""


class NeuralSettings(Settings):
    """Pretrained models as evidence."""

    reader: ReaderSettings = Field(default_factory=ReaderSettings)
    entailment: EntailmentSettings = Field(default_factory=EntailmentSettings)
    teaching: TeachingSettings = Field(default_factory=TeachingSettings)
    window: int = Field(512, ge=32, le=100_000)
    """The most tokens that a model reads at once. A longer text is read in overlapping windows."""
    precision: Annotated[Literal["int8", "float32"], AnyCase] = "int8"
    """How a processor computes. `float32` is slower and needs the `neural` extra. A GPU uses it."""
    device: Annotated[Literal["auto", "cpu"], AnyCase] = "auto"
    """`auto` uses a GPU if there is one and the `neural` extra is installed."""
    threads: int | None = Field(None, ge=1, le=1024)
    """How many of the processor's cores the models use. Default: all."""

    @property
    def cores(self) -> int:
        return self.threads or os.cpu_count() or 1
