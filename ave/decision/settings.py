from typing import Annotated, Literal

from pydantic import Field

from ave.decision.check_settings import Fades, Finding
from ave.decision.model import NetworkName, ScoreBounds, SureBounds
from ave.settings import AnyCase, FilePath, Many, Number, Rule, Settings, Share

Method = Literal["lexical", "syntactic", "baseline", "combined"]


class Untrained(Settings):
    """The classifier of a method that has no model: a weighted mean against a threshold."""

    threshold: Share
    """The mean at which an answer is validated."""
    weights: dict[str, Annotated[Number, Field(ge=-1000, le=1000)]]
    """Weights by feature. A group, such as `lexical`, divides its own. Below 0, less is better."""


class ClassifierSettings(Settings):
    """How `ave train` builds the Bayesian network."""

    structure: Annotated[Literal["naive", "tan"], AnyCase] = "naive"
    """Whether a feature depends on the verdict alone, or also on one other feature."""
    discretisation: Annotated[Literal["mdl", "quantiles"], AnyCase] = "mdl"
    """How values are cut into bins: at supervised MDL cut points, or into equal numbers."""
    bins: int = Field(ge=2, le=50)
    """The most bins for one feature."""
    smoothing: Number = Field(gt=0, le=1e6)
    """The count added to every cell of a table."""
    tables: Annotated[Literal["counted", "discriminative"], AnyCase] = "counted"
    """Whether tables are counted, or then adjusted so that shared evidence counts once."""
    regularisation: Number = Field(ge=0.01, le=1e6)
    """With `discriminative`: how strongly neighbouring bins are held to the same effect."""
    rising: Many[str] | None = None
    """With `discriminative`: features, or groups, whose own effect may only grow with them.
    Unless it is set, those that speak for an answer."""
    falling: Many[str] | None = None
    """Features whose own effect may only shrink; this comes before `rising`. Unless it is set,
    those that speak against an answer."""
    assume: dict[str, Annotated[Number, Field(ge=-20, le=20)]] = Field(default_factory=dict)
    """With `discriminative`: the least change in log-odds over a feature's whole range."""
    select: bool = False
    """Whether to keep only the features that help in cross-validation."""
    keep: Many[str] = ()
    """Features, or groups of them, that `select` must keep."""
    most_features: int | None = Field(None, ge=1)
    """The most features in the network. Those that help least in cross-validation go."""
    leave_out: Many[str] = ()
    """Features, or groups, that the network is not offered. Checks can still use them."""
    for_join: Many[str] = ()
    """The features that the join of a reply's claims is offered, besides the claims' log-odds."""
    fades: Many[Fades] = ()
    """The lengths by which a check that says `learn` may count more in a short text."""
    balance_corpora: bool = False
    """Whether each training file counts the same, whatever its size, and its rarer label more."""
    sure_share: Share = Field(0.95, gt=0.5)
    """The share of sure verdicts that must be right on each corpus that is left out."""
    folds: int = Field(ge=2, le=100)
    """The number of parts in cross-validation."""
    untrained: Untrained

    @property
    def assumed(self) -> dict[str, float]:
        """The assumptions that are in force. One of 0 is withdrawn."""
        is_fitted = self.tables == "discriminative"
        return {name: least for name, least in self.assume.items() if least and is_fitted}


class NetworkMethod(Settings):
    """A method that scores with a Bayesian network."""

    model: FilePath | None = None
    """The trained network. Without one, `classifier.untrained` scores."""
    threshold: Share | Annotated[Literal["auto"], AnyCase] = "auto"
    """The score at which an answer is validated; `auto` takes the model's."""
    sure: ScoreBounds = Field(default_factory=ScoreBounds)
    """A bound that is not set here is the model's."""


class CombinedMethod(NetworkMethod):
    """The method that draws on every source of evidence."""

    sure: SureBounds = Field(default_factory=SureBounds)
    """A bound that is not set here is the model's."""
    without_parser: FilePath | None = None
    """The network that takes the place of `model` where nothing parses. It is not inherited past
    a file that sets `model`."""


class SyntacticMethod(Settings):
    """The method whose score is the syntactic similarity."""

    threshold: Share
    """The similarity at which an answer is validated."""


class Methods(Settings):
    """Each method's model and threshold. `--model` and `--threshold` come before them."""

    lexical: NetworkMethod = Field(default_factory=NetworkMethod)
    syntactic: SyntacticMethod
    combined: CombinedMethod = Field(default_factory=CombinedMethod)

    def networks(self) -> dict[NetworkName, NetworkMethod]:
        return {"lexical": self.lexical, "combined": self.combined}


class Reason(Rule):
    """A sentence that a verdict gives when a feature moved it and has a value that fits."""

    say: str
    """The sentence. It may quote {sentence}, and what its feature gives, such as {words}."""
    feature: str | None = None
    """The feature, or a group of them."""
    below: Number | None = None
    """The reason holds below this value, and speaks against the answer."""
    above: Number | None = None
    """The reason holds above this value, and speaks for the answer."""
    against: bool | None = None
    """Says which way it speaks, where that is not as above."""
    first: bool = False
    """Whether it comes before the others when it holds, whatever its feature's part."""
    finding: Finding | None = None
    """With `contradicted`, a rejection for this reason has that finding."""
