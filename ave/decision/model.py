"""A trained network, as its YAML file has it."""

import re
from collections.abc import Iterator
from typing import Annotated, Final, Literal

from pydantic import Field

from ave.settings import Many, Number, Settings, Share, Version

Probability = Annotated[Number, Field(gt=0, le=1)]
Table = tuple[tuple[Probability, ...], ...]
NetworkName = Literal["lexical", "combined", "statements"]
STATEMENTS: Final = "statements"
LOG_ODDS = "log_odds"
ENTAILED, CONTRADICTED = "entailment.entailed", "entailment.contradicted"
_ASSUME = "classifier.assume"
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


class SureBounds(Settings):
    """The scores at which a verdict is sure. Between them it is not."""

    below: Share | None = None
    """A rejection with a lower score is sure."""
    above: Share | None = None
    """An acceptance with a higher score is sure."""

    def hold(self, score: float, is_supported: bool) -> bool:
        if is_supported:
            return self.above is not None and score > self.above
        return self.below is not None and score < self.below


class Join(Settings):
    """How the claims of a reply give its log-odds, which accept it from 0 up."""

    start: Number = 0
    """The log-odds before any term."""
    weakest: dict[str, Number] = Field(default_factory=dict)
    """Weights, each for the claim that does worst by it: on a feature, or on `log_odds`, which is
    how far the claim lies above the threshold."""
    mean: dict[str, Number] = Field(default_factory=dict)
    """Weights on the mean over the claims."""
    outweighs: Many[str] = ()
    """The checks that may reject a claim and not its reply. Any other rejects both."""
    sure: SureBounds = Field(default_factory=SureBounds)


class Model(Settings):
    """A Bayesian network in which every feature depends on whether the answer is right."""

    version: Version = 1
    """The format of this file."""
    method: NetworkName
    """The method that it was trained for; `statements` is the combined method's second network."""
    threshold: Share
    """The score that gave the best F in cross-validation."""
    sure: SureBounds = Field(default_factory=SureBounds)
    prior: Annotated[Number, Field(gt=0, lt=1)]
    """The probability of a right answer before any feature is seen."""
    judge: Number | None = None
    """The weight on the judge's log-odds, from which the decision then starts."""
    checks: dict[str, Number] | None = None
    """The log-odds that shipped checks add beside the judge, in place of their `then`. A check
    that you have written or amended counts as it is written."""
    node_count: int | None = None
    """How many nodes there are, by which a file that was cut short is told."""
    join: Join | None = None
    trained_on: Provenance
    nodes: dict[str, FeatureNode]
    """The features, by name."""

    @property
    def features(self) -> list[str]:
        """Those that it weighs."""
        return [ENTAILED] * bool(self.judge) + list(self.nodes)

    @property
    def assumptions(self) -> dict[str, str]:
        """The record of what training was told to assume."""
        return {key: value for key, value in self.trained_on.settings.items() if key == _ASSUME}

    @property
    def assumed(self) -> list[str]:
        """The nodes whose effect was assumed, and not only learned."""
        stated = re.findall(r"'([^']+)': ([-\d.e]+)", self.assumptions.get(_ASSUME, ""))
        return [name for name, effect in stated if name in self.nodes and float(effect)]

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
