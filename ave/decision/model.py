"""A trained network, as its YAML file has it."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from pydantic import Field

from ave.decision.check_settings import Fades
from ave.evidence.features import WHOLE
from ave.settings import Many, Number, Settings, Share, Version

Probability = Annotated[Number, Field(gt=0, le=1)]
Table = tuple[tuple[Probability, ...], ...]
NetworkName = Literal["lexical", "combined"]
LOG_ODDS = "log_odds"
ENTAILED, CONTRADICTED = "entailment.entailed", "entailment.contradicted"
_ROUNDING = 1e-3


class FeatureNode(Settings):
    """A feature in the network."""

    parent: str | None = None
    """The one other feature that it depends on. That must stand earlier in the file."""
    cuts: tuple[Number, ...]
    """The rising cut points. A value above n of them is in bin n."""
    if_right: Table
    """The probability of each bin for a right answer: one row for each bin of the parent."""
    if_wrong: Table
    """The same for a wrong answer."""
    feature: str | None = None
    """The feature that it reads, if that is not its own name."""
    whole: bool | None = None
    """If it is set, the node counts only for claims with no answer span, or only for the others."""


class Term(Settings):
    """What a check adds when it fires."""

    then: Number
    """The log-odds."""
    fades: Fades = Field(default_factory=dict)
    """As in a check."""


class TrainingFile(Settings):
    """A corpus that was trained on."""

    file: str
    """Its name."""
    pairs: int
    """How many labelled pairs it gave."""
    content: str
    """A hash of them."""


class Provenance(Settings):
    """What the network was trained on. A run says so when the rule file differs from it."""

    corpora: tuple[TrainingFile, ...]
    """The corpora."""
    settings: dict[str, str]
    """The settings, with a hash for each long one."""
    features: tuple[str, ...]
    """The features on offer, including those that training left out."""
    newer: tuple[str, ...] = ()
    """Features that did not exist then, for which it is not called stale."""


class ScoreBounds(Settings):
    """The scores beyond which a verdict is sure."""

    below: Share | None = None
    """A rejection with a lower score is sure."""
    above: Share | None = None
    """An acceptance with a higher score is sure."""

    def hold(self, score: float, is_supported: bool) -> bool:
        return _is_beyond(score, self.above if is_supported else self.below, is_supported)


class SureBounds(ScoreBounds):
    """The evidence on which a verdict is sure."""

    checks: dict[str, Share] = Field(default_factory=dict)
    """By check: a verdict for which it speaks is sure beyond this score."""

    def hold(self, score: float, is_supported: bool, speaking: Iterable[str] = ()) -> bool:
        """`speaking` are the ids of the checks that fired, and speak for the verdict."""
        is_shown = any(_is_beyond(score, self.checks.get(each), is_supported) for each in speaking)
        return is_shown or super().hold(score, is_supported)


def _is_beyond(score: float, bound: float | None, is_supported: bool) -> bool:
    return bound is not None and (score > bound if is_supported else score < bound)


class Join(Settings):
    """How the claims of a reply give its log-odds, which accept it from 0 up."""

    start: Number = 0
    """The log-odds before any term."""
    length: Number = 0
    """The weight on the logarithm of the number of claims."""
    weakest: dict[str, Number] = Field(default_factory=dict)
    """Weights, each for the claim that does worst by it: on a feature, or on `log_odds`, which is
    how far the claim lies above the threshold."""
    mean: dict[str, Number] = Field(default_factory=dict)
    """Weights on the mean over the claims."""
    outweighs: Many[str] = ()
    """Checks of yours that may reject a claim and not its reply. Any other rejects both."""
    sure: ScoreBounds = Field(default_factory=ScoreBounds)


class Model(Settings):
    """A Bayesian network in which every feature depends on whether the answer is right."""

    version: Version = 1
    """The format of this file."""
    method: NetworkName
    """The method that it was trained for."""
    threshold: Share
    """The score that gave the best F in cross-validation."""
    sure: SureBounds = Field(default_factory=SureBounds)
    prior: Annotated[Number, Field(gt=0, lt=1)]
    """The probability of a right answer before any feature is seen."""
    judge: Number | None = None
    """The weight on the judge's log-odds, from which the decision then starts."""
    checks: dict[str, Many[Term]] = Field(default_factory=dict)
    """What each check that says `learn` adds when it fires: the sum of its terms."""
    node_count: int | None = None
    """How many nodes there are, by which a file that was cut short is told."""
    join: Join | None = None
    trained_on: Provenance
    nodes: dict[str, FeatureNode]
    """The features, by name."""

    @property
    def features(self) -> list[str]:
        """Those that it weighs."""
        read = [node.feature or name for name, node in self.nodes.items()]
        gate = [WHOLE for node in self.nodes.values() if node.whole is not None]
        return list(dict.fromkeys([ENTAILED] * bool(self.judge) + read + gate))

    def problems(self) -> Iterator[tuple[str, str]]:
        """The nodes that do not fit together, each with what is wrong."""
        bins: dict[str | None, int] = {None: 1}
        for name, node in self.nodes.items():
            rows, columns = bins.get(node.parent), len(node.cuts) + 1
            if rows is None:
                yield name, f'has the parent "{node.parent}", which is not an earlier node'
            elif list(node.cuts) != sorted(set(node.cuts)):
                yield name, "has cut points that do not rise"
            elif any(list(map(len, table)) != [columns] * rows for table in _tables(node)):
                yield name, f"needs tables of {rows} by {columns}"
            elif any(abs(sum(row) - 1) > _ROUNDING for table in _tables(node) for row in table):
                yield name, "has a row that does not add up to 1"
            bins[name] = columns


def _tables(node: FeatureNode) -> tuple[Table, Table]:
    return node.if_right, node.if_wrong
