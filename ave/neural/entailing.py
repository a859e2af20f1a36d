"""The judge: a model for entailment that reads the passages, the question and one claim."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import regex

from ave.errors import AveError, did_you_mean
from ave.language.glosses import glossed
from ave.neural.model import Output, Pretrained
from ave.neural.settings import EntailmentSettings
from ave.neural.windows import Window

_FRACTION, _POWER = regex.compile(r"(?<=\w)(?=[¼-¾⅐-⅞])"), regex.compile(r"(?<=\b10)(?=[⁻⁰¹²³⁴-⁹])")


class Asked(NamedTuple):
    passages: tuple[str, ...]
    said: str
    hint: str
    """Words of the place that bears on it."""
    glosses: Mapping[str, str]


class Entailment(NamedTuple):
    entailed: float
    contradicted: float
    premise: str
    hypothesis: str
    windows: int = 1
    """How many were read."""
    is_turned: bool = False

    def turned(self) -> "Entailment":
        """From what was found of a statement, what holds of the *no* to it."""
        return self._replace(entailed=self.contradicted, contradicted=self.entailed, is_turned=True)


class Entailer:
    def __init__(self, model: Pretrained, settings: EntailmentSettings) -> None:
        self.model, self._settings = model, settings

    def labels(self) -> tuple[int, int | None]:
        """The places of entailment and contradiction. Models put them in different orders."""
        has_both = self._settings.contradicts
        return self._place("entails"), self._place("contradicts") if has_both else None

    def judged(self, claims: Sequence[Asked]) -> list[Entailment]:
        """Reading stops at support."""
        labels, most, premises = self.labels(), self._settings.windows, self.model.windows.premises
        unread = [
            [glossed(each, glosses) for each in premises(texts, said, most, hint)]
            for texts, said, hint, glosses in claims
        ]
        found: dict[int, Entailment] = {}
        waiting = list(range(len(claims)))
        while waiting:
            inputs = [(_apart(unread[at].pop(0)), _apart(claims[at].said)) for at in waiting]
            for at, read, output in zip(waiting, inputs, self.model.outputs(inputs), strict=True):
                own = Entailment(*_shares(output, labels), *read)
                found[at] = _together(found[at], own) if at in found else own
            waiting = [at for at in waiting if unread[at] and found[at].entailed < 0.5]
        return [found[at] for at in range(len(claims))]

    def nearest_window(self, passages: tuple[str, ...], said: str) -> Window:
        [premise] = self.model.windows.premises(passages, said, 1)
        return self.model.cut(premise, said)[0][0]

    def _place(self, key: str) -> int:
        files, label = self.model.fetch(), getattr(self._settings, key)
        places = {name.casefold(): int(at) for at, name in files.config.get("id2label", {}).items()}
        if label.casefold() not in places:
            raise AveError(
                f'the model {files.name} has no label "{label}"; name a model for entailment, or '
                f"set neural.entailment.{key}: {did_you_mean(label, places)}"
            )
        return places[label.casefold()]


def _apart(text: str) -> str:
    """Tokenisers would read 1½ as 11/2, and 10² as 102."""
    return str(_POWER.sub("^", _FRACTION.sub(" ", text)))


def _shares(
    pieces: Sequence[Sequence[Output]], labels: tuple[int, int | None]
) -> tuple[float, float]:
    """Each piece of the hypothesis goes by the window that is least neutral; the weakest counts."""
    entails, contradicts = labels

    def shares(window: Output) -> tuple[float, float]:
        odds = [math.exp(logit - max(window.logits)) for logit in window.logits]
        against = 0.0 if contradicts is None else odds[contradicts]
        return odds[entails] / sum(odds), against / sum(odds)

    entailed, contradicted = zip(*(max(map(shares, each), key=sum) for each in pieces), strict=True)
    return min(entailed), max(contradicted)


def _together(nearer: Entailment, further: Entailment) -> Entailment:
    """A further window counts only if it supports the claim, and more surely than it is denied."""
    is_better = further.entailed > max(0.5, nearer.contradicted)
    return (further if is_better else nearer)._replace(windows=nearer.windows + 1)
