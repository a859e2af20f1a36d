"""The entailment model's probabilities for one hypothesis."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from ave.errors import AveError, did_you_mean
from ave.neural.files import ModelFiles
from ave.neural.model import Output
from ave.neural.premises import Premise


class Entailment(NamedTuple):
    entailed: float
    contradicted: float
    premise: Premise
    hypothesis: str
    windows: int


def label_place(files: ModelFiles, key: str, label: str) -> int:
    """Models put their labels in different orders."""
    places = {name.casefold(): int(at) for at, name in files.config.get("id2label", {}).items()}
    if label.casefold() not in places:
        raise AveError(
            f'the model {files.name} has no label "{label}"; name a model for entailment, or set '
            f"neural.entailment.{key}: {did_you_mean(label, places)}"
        )
    return places[label.casefold()]


def entailment(
    premise: Premise, said: str, pieces: Sequence[Sequence[Output]], labels: tuple[int, int | None]
) -> Entailment:
    """Each piece of the hypothesis goes by the window that is least neutral; the weakest counts."""
    entails, contradicts = labels

    def shares(window: Output) -> tuple[float, float]:
        odds = [math.exp(logit - max(window.logits)) for logit in window.logits]
        against = 0.0 if contradicts is None else odds[contradicts]
        return odds[entails] / sum(odds), against / sum(odds)

    entailed, contradicted = zip(*(max(map(shares, each), key=sum) for each in pieces), strict=True)
    return Entailment(min(entailed), max(contradicted), premise, said, sum(map(len, pieces)))
