"""Labelled corpora, measured and made into examples."""

import json
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from ave.claims.records import Form
from ave.corpus.records import VALIDATED, Pair
from ave.corpus.spool import Corpus
from ave.decision.checks import Fired, added_log_odds, as_fitted
from ave.engine.assembly import Engine
from ave.engine.batches import batches, each_within_limits
from ave.engine.examining import Examined, ExaminedAnswer, Examiner
from ave.engine.parser_fit import table_misfits, what_is_off
from ave.engine.provenance import question_digest, taught_questions
from ave.errors import AveError
from ave.training.examples import Examples, grouped_folds

# With fewer of the rarer label, F on the same kind of data is uncertain by 0.1 or more.
_FEWEST_TO_TRUST = 100


class Row(NamedTuple):
    corpus: int
    pair: Pair
    values: dict[str, float]
    is_right: bool | None
    fired: Sequence[Fired] = ()
    is_statement: bool = False
    span: tuple[int, int] | None = None
    """Where it stands in its answer, if that has several claims."""

    def under(self, fitted: Mapping[str, float]) -> "Row":
        """With the log-odds that a network gives to checks."""
        return self._replace(fired=as_fitted(self.fired, fitted))


def examined_parts(examiner: Examiner, corpora: Sequence[Corpus]) -> Iterator[tuple[int, Examined]]:
    """Each phrase or statement of the labelled pairs, with the number of its corpus."""
    engine = examiner.engine
    for notice in [*what_is_off(engine), *map(str, table_misfits(engine))]:
        engine.observer.warn(notice)
    # Without a judge, *yes* goes by conditions that the network knows nothing of.
    forms = Form.PHRASE, Form.STATEMENT, *[Form.YES] * bool(engine.rules.neural.entailment.model)
    taught = taught_questions(engine)
    labelled = (pair for corpus in corpora for pair in corpus if pair.is_judged)
    is_taught = Counter(question_digest(pair) in taught for pair in labelled)
    if is_taught[True]:
        engine.observer.warn(
            f"{is_taught[True]} pairs are left out: the judge was taught their questions, and so "
            "is too sure of them"
        )
    with engine.observer.task("Measuring", is_taught[False]) as advance:
        for number, corpus in enumerate(corpora):
            new = (p for p in corpus if p.is_judged and question_digest(p) not in taught)
            for batch in batches(new):
                for answer in each_within_limits(examiner.examine, None, batch, corpus.name):
                    yield from ((number, part) for part in _claims(answer, forms))
                advance(len(batch))


def _claims(answer: ExaminedAnswer, forms: Collection[Form]) -> list[Examined]:
    claims = [] if answer.prepared.reply.obstacle else answer.claims
    return [own for own, *_ in claims if own.part.form in forms]


def row_of(corpus: int, examined: Examined) -> Row:
    pair, part = examined.pair, examined.part
    row = Row(corpus, pair, examined.values, is_right_claim(pair, part.span), examined.fired)
    return row._replace(is_statement=part.hypothesis.is_statement, span=part.span)


def is_right_claim(pair: Pair, span: tuple[int, int] | None) -> bool | None:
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


def as_examples(
    engine: Engine, rows: Sequence[Row], features: Collection[str], checks: Collection[str] = ()
) -> Examples:
    """`checks` are those that are to be fitted."""
    rules = engine.rules
    right = np.array([bool(row.is_right) for row in rows], dtype=float)
    others = ([each for each in row.fired if each.check.id not in checks] for row in rows)
    offset = np.array(list(map(added_log_odds, others)), dtype=float)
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
    added = [{each.check.id: each.log_odds for each in row.fired} for row in rows]
    fired = {name: np.array([each.get(name, 0.0) for each in added]) for name in checks}
    return Examples(values, right, weight, corpus, folds, offset, rows[0].is_statement, fired)
