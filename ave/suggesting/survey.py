"""A run over labelled pairs, boiled down to what suggestions are made from."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from ave.analysis.records import one_line
from ave.corpus.records import VALIDATED, Pair
from ave.engine.assembly import Engine
from ave.engine.batches import batches
from ave.engine.examining import Examined
from ave.engine.judge import Judge
from ave.engine.results import Outcome
from ave.errors import shortened
from ave.evidence.features import Direction

_PRESENT = 0.5


class Sign(NamedTuple):
    """Something about a pair that a check can test."""

    feature: str = ""
    kinds: tuple[str, ...] = ()
    """The kind that is asked for, and that of the answer."""
    word: str = ""
    """A verb or qualifier of the answer's sentence that the hypothesis lacks."""


@dataclass(frozen=True)
class Seen:
    pair: Pair
    outcome: Outcome
    text_words: frozenset[str] = frozenset()
    """Forms and lemmas."""
    hypothesis_words: frozenset[str] = frozenset()
    signs: frozenset[Sign] = frozenset()
    missing: Mapping[str, Any] | None = None
    """The link that the proof lacks."""

    @property
    def source(self) -> str:
        """For a comment."""
        wording = shortened(one_line(f"From {self.pair.question} → {self.pair.answer}"), 95)
        return "".join(filter(str.isprintable, wording))

    @property
    def is_right(self) -> bool:
        return self.pair.gold == VALIDATED

    @property
    def is_error(self) -> bool:
        return self.outcome.is_supported != self.is_right


def survey(engine: Engine, pairs: Iterable[Pair], corpus_name: str) -> Iterator[Seen]:
    judge = Judge(engine.with_options(all_features=True))
    for batch in batches(pairs):
        judgements = judge.judge(batch, corpus_name, to_explain=True)
        for pair, judgement in zip(batch, judgements, strict=True):
            outcome, ruling = judgement.outcome, judgement.deciding
            if not (ruling and (evidence := ruling.examined.evidence)):
                yield Seen(pair, outcome)
                continue
            text, hypothesis = (
                frozenset(form for word in parse.words for form in (word.form, word.lemma))
                for parse in (evidence.pair.text_parse, evidence.pair.hypothesis_parse)
            )
            signs = _signs(engine, ruling.examined, hypothesis) if outcome.is_supported else ()
            account = evidence.accounts.get("proof")
            missing = account().data.get("proof", {}).get("missing") if account else None
            yield Seen(pair, outcome, text, hypothesis, frozenset(signs), missing)


def _signs(engine: Engine, examined: Examined, hypothesis: frozenset[str]) -> Iterator[Sign]:
    declared, case = engine.catalogue.declared, examined.case({})
    for name, value in examined.values.items():
        if value > _PRESENT and declared[name].direction is Direction.AGAINST:
            yield Sign(feature=name)
    if case.kind and case.answer_kinds and case.kind not in case.answer_kinds:
        yield from (Sign(kinds=(case.kind, found)) for found in case.answer_kinds)
    knowledge, sentence = engine.supplies.knowledge(), case.wording("sentence")
    for word in examined.evidence.pair.text_parse.words if examined.evidence else ():
        is_telling = knowledge.is_verb(word) or knowledge.is_qualifier(word)
        if is_telling and word.lemma not in hypothesis and word.text in sentence:
            yield Sign(word=word.form)
