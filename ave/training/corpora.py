"""Labelled corpora, measured and made into examples."""

import json
from collections.abc import Collection, Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from ave.claims.records import Form
from ave.corpus.records import VALIDATED, Pair
from ave.corpus.spool import Corpus
from ave.decision.checks import added_log_odds, objections
from ave.engine.assembly import Engine
from ave.engine.batches import batches, each_within_limits
from ave.engine.examining import Examined, ExaminedAnswer, Examiner
from ave.engine.parser_fit import table_misfits, what_is_off
from ave.errors import AveError
from ave.training.examples import Examples, grouped_folds

# With fewer of the rarer label, F on the same kind of data is uncertain by 0.1 or more.
_FEWEST_TO_TRUST = 100


class Row(NamedTuple):
    corpus: int
    pair: Pair
    values: dict[str, float]
    is_right: bool | None
    offset: float = 0.0
    """What the checks add to the log-odds."""
    is_statement: bool = False
    span: tuple[int, int] | None = None
    """Where it stands in its answer, if that has several claims."""
    against: Collection[str] = ()
    """The checks that fired against it."""


def examined_parts(examiner: Examiner, corpora: Sequence[Corpus]) -> Iterator[tuple[int, Examined]]:
    """Each phrase or statement of the labelled pairs, with the number of its corpus."""
    engine = examiner.engine
    for notice in [*what_is_off(engine), *map(str, table_misfits(engine))]:
        engine.observer.warn(notice)
    total = sum(pair.is_judged for corpus in corpora for pair in corpus)
    with engine.observer.task("Measuring", total) as advance:
        for number, corpus in enumerate(corpora):
            for batch in batches(pair for pair in corpus if pair.is_judged):
                for answer in each_within_limits(examiner.examine, None, batch, corpus.name):
                    yield from ((number, part) for part in _claims(answer))
                advance(len(batch))


def _claims(answer: ExaminedAnswer) -> list[Examined]:
    claims = [] if answer.prepared.reply.obstacle else answer.claims
    return [own for own, *_ in claims if own.part.form in (Form.PHRASE, Form.STATEMENT)]


def row_of(corpus: int, examined: Examined) -> Row:
    pair, part, fired = examined.pair, examined.part, examined.fired
    row = Row(corpus, pair, examined.values, _is_right(pair, part.span), added_log_odds(fired))
    against = objections(fired)
    return row._replace(is_statement=part.hypothesis.is_statement, span=part.span, against=against)


def _is_right(pair: Pair, span: tuple[int, int] | None) -> bool | None:
    """Every claim of a right answer is right. Of a wrong one's, only its marked spans tell."""
    if pair.gold == VALIDATED or not span:
        return pair.gold == VALIDATED
    try:
        marked = json.loads(pair.gold_spans or "[]")
        return all(e["end"] <= span[0] or e["start"] >= span[1] for e in marked) if marked else None
    except (ValueError, TypeError, KeyError) as error:
        wanted = '[{"start": 0, "end": 9}]'
        raise AveError(f"line {pair.line}: write gold_spans as {wanted}") from error


def for_network(rows: Sequence[Row], seed: int) -> list[Row]:
    """Most claims of replies are right, so only as many of those are drawn as there are wrong."""
    many = [row for row in rows if row.span]
    right, wrong = ([row for row in many if row.is_right is it] for it in (True, False))
    right = Random(seed).sample(right, min(len(wrong), len(right))) if wrong else right
    return [row for row in rows if not row.span] + right + wrong


def as_examples(engine: Engine, rows: Sequence[Row], features: Collection[str]) -> Examples:
    rules = engine.rules
    right = np.array([bool(row.is_right) for row in rows], dtype=float)
    offset = np.array([row.offset for row in rows], dtype=float)
    left = right[np.isfinite(offset)]
    rarer = int(min(left.sum(), len(left) - left.sum()))
    if not rarer:
        raise AveError(
            "this needs both VALIDATED and REJECTED pairs, each with an answer and a text, "
            "that no check decides"
        )
    if rarer < _FEWEST_TO_TRUST:
        engine.observer.warn(
            f"the corpus is too small to trust: {len(rows)} labelled pairs, {rarer} with the rarer "
            f"label; aim for at least {_FEWEST_TO_TRUST} of each"
        )
    corpus = np.array([row.corpus * rules.classifier.balance_corpora for row in rows])
    weight = len(rows) / len(np.unique(corpus)) / np.bincount(corpus)[corpus]
    wordings = [(row.pair.question, row.pair.text) for row in rows]
    folds = grouped_folds(wordings, rules.classifier.folds, rules.seed)
    if not folds.any():
        engine.observer.warn(
            "all questions share a wording or a text: no cross-validation is possible"
        )
    # A pair that a check rejected may lack the costly features. It is not fitted on.
    values = {name: np.array([row.values.get(name, 0.0) for row in rows]) for name in features}
    return Examples(values, right, weight, corpus, folds, offset, rows[0].is_statement)
