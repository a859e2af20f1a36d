import re
from typing import Annotated, Literal

from pydantic import Field

from ave.settings import AnyCase, FilePath, Settings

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

    entails: str = "entailment"
    """The model's own label for entailment, in any case."""
    contradicts: str | None = "contradiction"
    """Its label for contradiction; `null` if it has none."""
    characters: int = Field(600, ge=1)
    """From a longer text, the sentences nearest to the hypothesis are read, up to this length."""
    passage: int = Field(0, ge=0)
    """For a statement, the nearest passage is read whole, if it is no longer than this."""
    reads: dict[str, str] = Field(default_factory=dict)
    """Words of the hypothesis, and what the model reads for them, such as *you* for *I*. They stay
    as they are if the text has some of the first and none of the second."""


class NeuralSettings(Settings):
    """Pretrained models as evidence."""

    reader: ReaderSettings = Field(default_factory=ReaderSettings)
    entailment: EntailmentSettings = Field(default_factory=EntailmentSettings)
    sparing: bool = False
    """Whether the entailment model is left out where it could not change the verdict."""
    window: int = Field(512, ge=32, le=100_000)
    """The most tokens that a model reads at once. A longer text is read in overlapping windows."""
    precision: Annotated[Literal["int8", "float32"], AnyCase] = "int8"
    """How a processor computes. `float32` is slower and needs the `neural` extra. A GPU uses it."""
    device: Annotated[Literal["auto", "cpu"], AnyCase] = "auto"
    """`auto` uses a GPU if there is one and the `neural` extra is installed."""
    threads: int | None = Field(None, ge=1, le=1024)
    """How many of the processor's cores the models use. Default: all."""
