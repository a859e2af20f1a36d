"""The features of the two models, and what is shown of their work."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ave.errors import shortened
from ave.evidence.features import Declaration, Direction, Feature, Need
from ave.evidence.source import Account
from ave.neural.settings import NeuralSettings

if TYPE_CHECKING:
    from ave.neural.entailing import Entailment
    from ave.neural.reading import Reading

READER, ENTAILMENT = "reader", "entailment"
_FOR, _AGAINST = Direction.FOR, Direction.AGAINST
_FEATURES = {
    "reader.span": (_FOR, "The reader's probability that the answer's span is the right one."),
    "reader.overlap": (_FOR, "The expected overlap in words of the reader's span and the answer."),
    "reader.preferred": (_FOR, "`reader.overlap`, supposing that the text has an answer at all."),
    "reader.no_answer": (_AGAINST, "The reader's probability that the text has no answer."),
    "entailment.entailed": (_FOR, "The judge's probability that the text supports the claim."),
    "entailment.contradicted": (_AGAINST, "Its probability that the text contradicts the claim."),
}
# Below this share of words in common, the reader's choice is another answer.
_SAME_ANSWER = 0.5


def declarations(settings: NeuralSettings) -> Iterator[Declaration]:
    for name, (direction, description) in _FEATURES.items():
        group = name.partition(".")[0]
        needs, quotes = ([Need.ANSWER], ["chosen", "rival"]) if group == READER else ([], [])
        is_on = bool(getattr(settings, group).model)
        yield Declaration(name, description, ("neural", group), direction, needs, quotes, is_on)


def reader_features(reading: Reading) -> dict[str, Feature]:
    """`chosen` is the span that the reader would choose. If not the answer, it is a `rival`."""
    details = {"chosen": shortened(reading.chosen)}
    if reading.choices and reading.agreement(reading.choices[0]) < _SAME_ANSWER:
        details["rival"] = details["chosen"]
    answered = 1 - reading.no_answer
    values = {
        "reader.span": reading.exact * answered,
        "reader.overlap": reading.overlap * answered,
        "reader.preferred": reading.overlap,
        "reader.no_answer": reading.no_answer,
    }
    return {name: Feature(value, (), details) for name, value in values.items()}


def entailment_features(found: Entailment) -> dict[str, Feature]:
    return {
        "entailment.entailed": Feature(found.entailed),
        "entailment.contradicted": Feature(found.contradicted),
    }


def accounts(
    settings: NeuralSettings, reading: Reading | None, found: Entailment | None
) -> list[Account]:
    lines: list[str] = []
    data: dict[str, Any] = {READER: None, ENTAILMENT: None}
    if reading and reading.choices:
        best, answered = reading.choices[0], 1 - reading.no_answer
        share, own = best.probability * answered, reading.exact * answered
        data[READER] = {
            "model": settings.reader.model,
            "chosen": {
                "text": reading.chosen,
                "start": best.start,
                "end": best.end,
                "share": share,
            },
            "answer": own,
            "no_answer": reading.no_answer,
            "windows": len(reading.windows),
        }
        lines += [
            f"reader {settings.reader.model}{_in_windows(len(reading.windows))}",
            f'  its best span is "{reading.chosen}" ({share:.0%}); this answer {own:.0%}; '
            f"no answer {reading.no_answer:.0%}",
        ]
    if found:
        data[ENTAILMENT] = {
            "model": settings.entailment.model,
            "entailed": found.entailed,
            "contradicted": found.contradicted,
            "premise": found.premise,
            "windows": found.windows,
            "hypothesis": found.hypothesis,
        }
        as_read = found.turned() if found.is_turned else found
        lines += [
            f"judge {settings.entailment.model}{_in_windows(found.windows)}",
            f'  "{shortened(found.hypothesis, 160)}": supported {as_read.entailed:.0%}; '
            f"contradicted {as_read.contradicted:.0%}",
            f"  it read: {found.premise}",
        ]
    return [Account("neural", "Models", lines, {"neural": data})]


def _in_windows(count: int) -> str:
    return f", in {count} windows" if count > 1 else ""
