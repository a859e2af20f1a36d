from typing import Literal

from pydantic import Field

from ave.settings import Many, Settings

FieldName = Literal[
    "question",
    "answer",
    "text",
    "question_id",
    "answer_id",
    "label",
    "hypothesis",
    "lang",
    "gold_spans",
    "gold_finding",
    "earlier_turns",
    "passage_names",
]


class LabelWords(Settings):
    """How a corpus may spell its gold labels, in any case."""

    validated: Many[str]
    """A right answer."""
    rejected: Many[str]
    """A wrong answer."""
    unknown: Many[str]
    """An answer that could not be judged. It is never trained on or counted in F."""
    unlabelled: Many[str]
    """No label at all, like an empty cell."""


class InputSettings(Settings):
    """How corpora are read."""

    columns: dict[FieldName, str] = Field(default_factory=dict)
    """Your own names for the fields of a corpus, such as `question: Frage`."""
    other_names: dict[FieldName, Many[str]] = Field(default_factory=dict)
    """Names to try, in order, for a field that a corpus lacks: those of other tools' exports."""
    labels: LabelWords
    no_answer: Many[str]
    """Answers, in this very case, that mean that none was found. They are rejected."""
