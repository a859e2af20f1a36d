"""A corpus's pairs."""

from collections.abc import Sequence
from typing import NamedTuple

VALIDATED, SELECTED, REJECTED, UNKNOWN = "VALIDATED", "SELECTED", "REJECTED", "UNKNOWN"
SUPPORTED, CONTRADICTED, UNSUPPORTED = "supported", "contradicted", "unsupported"
NO_CLAIM = "no_claim"
FINDINGS = SUPPORTED, CONTRADICTED, UNSUPPORTED, NO_CLAIM
PASSAGE_BREAK = "\n\n"
USER, ASSISTANT = "user", "assistant"


class Pair(NamedTuple):
    question: str
    answer: str
    text: str
    """Where there are `passages`, all of them, with PASSAGE_BREAK between."""
    question_id: str = ""
    answer_id: str = ""
    gold: str = ""
    """VALIDATED, REJECTED or UNKNOWN; empty where there is no label."""
    hypothesis: str = ""
    """One that a person wrote."""
    language: str = ""
    document: str = ""
    line: int = 0
    gold_spans: str = ""
    """The unsupported parts of the answer, as JSON. Only training reads them."""
    gold_finding: str = ""
    """One of FINDINGS, or empty."""
    passages: tuple[str, ...] = ()
    """Each exactly as it was given; empty where the text is a plain string."""
    kept: tuple[tuple[str, str], ...] = ()
    """The user's own columns: each name, with its value as JSON."""
    passage_names: tuple[tuple[str, ...], ...] = ()
    """For each passage, those of its `id`, `url` and `metadata.source` that it has."""
    earlier_turns: tuple[tuple[str, str], ...] = ()
    """What was said before the question: each USER or ASSISTANT, with the words."""

    def source_of(self, passage: int) -> str | None:
        return next((name for own in self.passage_names[passage:][:1] for name in own), None)

    @property
    def given_text(self) -> str | list[str]:
        return list(self.passages) or self.text

    @property
    def texts(self) -> tuple[str, ...]:
        return self.passages or (self.text,)

    def with_text(self, text: str | Sequence[str]) -> "Pair":
        if isinstance(text, str):
            return self._replace(text=text, passages=())
        return self._replace(text=PASSAGE_BREAK.join(text), passages=tuple(text))

    @property
    def is_judged(self) -> bool:
        return self.gold in (VALIDATED, REJECTED)


class Unanswered(NamedTuple):
    """A question with no answers. It still counts in Q-A accuracy."""

    question: str
    question_id: str
    language: str
    line: int
