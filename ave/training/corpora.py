"""Labelled corpora, measured and made into examples."""

import json
import math
from collections.abc import Collection, Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from ave.config.schema import Rules
from ave.corpus.records import CONTRADICTED, SUPPORTED, VALIDATED, Pair
from ave.corpus.spool import Corpus
from ave.decision.check_settings import LEARN, Check
from ave.decision.checks import decisive, strength
from ave.decision.classifiers import log_odds
from ave.decision.model import ENTAILED, Model
from ave.engine.answers import Answer, Examined
from ave.engine.batches import batches, each_within_limits
from ave.engine.examining import Examiner
from ave.engine.provenance import question_digest
from ave.errors import AveError
from ave.observer import Observer
from ave.training.examples import Examples, Mask, Slope, grouped_folds

# With fewer of the rarer label, F on the same kind of data is uncertain by 0.1 or more.
_FEWEST_TO_TRUST = 100
# In log-odds, how far a check's terms may be expected to lie from 0, or from what they were.
_SPREAD, _SPREAD_IF_SHORT, _SPREAD_IF_KNOWN = 1.5, 3.0, 0.7


class Row(NamedTuple):
    corpus: int
    claim: Examined
    is_right: bool | None
    among: int = 1
    """The number of its answer's claims."""


def examined_rows(
    examiner: Examiner, corpora: Sequence[Corpus], taught: Collection[int], observer: Observer
) -> list[Row]:
    """Each claim of the labelled pairs. `taught` are the questions that a judge knows."""
    rows: list[Row] = []
    labelled = [[pair for pair in corpus if pair.is_judged] for corpus in corpora]
    new = [
        [p for p in pairs if not taught or question_digest(p) not in taught] for pairs in labelled
    ]
    if known := sum(map(len, labelled)) - sum(map(len, new)):
        observer.warn(
            f"{known} pairs are left out: the judge was taught their questions, "
            "and so is too sure of them"
        )
    with observer.task("Measuring", sum(map(len, new))) as advance:
        for number, pairs in enumerate(new):
            answers: list[Answer] = []
            for batch in batches(pairs):
                answers += each_within_limits(examiner.examine, None, batch, corpora[number].name)
                advance(len(batch))
            rows += _labelled(number, [each for each in answers if not each.reply.obstacle])
    return rows


def _labelled(corpus: int, answers: Sequence[Answer]) -> Iterator[Row]:
    """A right answer's *yes* or *no* settles that of the others. A wrong one has a wrong claim."""
    firsts = (each.claims[0] for each in answers if each.pair.gold == VALIDATED)
    said = {(each.pair.question, each.pair.text): each.polarity for each in firsts if each.polarity}
    for pair, _, _, claims in answers:
        labels = [is_right_claim(pair, e.claim.span if len(claims) > 1 else None) for e in claims]
        if (
            labels[0] is None
            and claims[0].polarity
            and (right := said.get((pair.question, pair.text)))
        ):
            labels[0] = claims[0].polarity == right
            labels[1:] = [False] if labels == [True, None] else labels[1:]
        yield from (Row(corpus, *each, len(claims)) for each in zip(claims, labels, strict=True))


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
    kept = [row for row in rows if row.among == 1]
    for corpus in sorted({row.corpus for row in rows}):
        many = [row for row in rows if row.among > 1 and row.corpus == corpus]
        right, wrong = ([row for row in many if row.is_right is it] for it in (True, False))
        kept += wrong + Random(seed).sample(right, min(len(wrong) or len(right), len(right)))
    return kept


def slopes_of(
    rows: Sequence[Row], rules: Rules, before: Model | None, *, has_judge: bool
) -> dict[str, Slope]:
    """The judge's log-odds, and each check that is learned. `before` has what they start from."""
    slopes, fades = {}, [{}, *rules.classifier.fades]
    if has_judge:
        judged = np.array([[log_odds(row.claim.features[ENTAILED].value)] for row in rows])
        slopes[ENTAILED] = Slope(judged, 1, [(before and before.judge) or 1.0], [_SPREAD_IF_KNOWN])
    for check in (each for each in rules.checks if each.enabled and each.then == LEARN):
        columns, known = (
            np.zeros((len(rows), len(fades))),
            before.checks.get(check.feature_name) if before else None,
        )
        for at in np.flatnonzero(_fired(check, rows)).tolist():
            columns[at] = [
                strength(each if check.fades is None else check.fades, rows[at].claim)
                for each in fades
            ]
        usual = [sum(t.then for t in known or () if t.fades == each) for each in fades]
        spread = [_SPREAD_IF_KNOWN if known else _SPREAD_IF_SHORT if e else _SPREAD for e in fades]
        slopes[check.feature_name] = Slope(columns, check.direction, usual, spread)
    return slopes


def telling_checks(rows: Sequence[Row], rules: Rules) -> dict[str, tuple[Mask, int]]:
    """That a word is missing is no reason to be sure."""
    checks = (each for each in rules.checks if each.finding in (SUPPORTED, CONTRADICTED))
    return {each.id: (_fired(each, rows), each.direction) for each in checks}


def _fired(check: Check, rows: Sequence[Row]) -> Mask:
    return np.array([any(each.check.id == check.id for each in row.claim.fired) for row in rows])


def _written_log_odds(claim: Examined) -> float:
    """All that the checks which are not learned do. A verdict is an endless amount."""
    if last_word := decisive(claim.fired):
        return math.inf * last_word.check.direction
    return sum(each.log_odds for each in claim.fired if each.check.then != LEARN)


def as_examples(
    rows: Sequence[Row], features: Collection[str], rules: Rules, observer: Observer
) -> Examples:
    right = np.array([bool(row.is_right) for row in rows], dtype=float)
    offset = np.array([_written_log_odds(row.claim) for row in rows], dtype=float)
    left = right[np.isfinite(offset)]
    rarer = int(min(left.sum(), len(left) - left.sum()))
    if not rarer:
        raise AveError(
            "this needs both VALIDATED and REJECTED pairs, each with an answer and a text, "
            "that no check decides"
        )
    if rarer < _FEWEST_TO_TRUST:
        observer.warn(
            f"the corpus is too small to trust: {len(rows)} labelled pairs, {rarer} with the rarer "
            f"label; aim for at least {_FEWEST_TO_TRUST} of each"
        )
    corpus = np.array([row.corpus * rules.classifier.balance_corpora for row in rows])
    weight = np.ones(len(rows))
    if len(np.unique(corpus)) > 1:  # How rare right answers are in a corpus says little of others.
        group = corpus * 2 + right.astype(int)
        weight = np.bincount(group)[group] ** -0.5
    weight *= len(rows) / len(np.unique(corpus)) / np.bincount(corpus, weight)[corpus]
    wordings = [(row.claim.pair.question, row.claim.pair.text) for row in rows]
    folds = grouped_folds(wordings, rules.classifier.folds, rules.seed)
    if not folds.any():
        observer.warn("all questions share a wording or a text: no cross-validation is possible")
    found = [row.claim.features for row in rows]
    values = {
        name: np.array([e[name].value if name in e else np.nan for e in found]) for name in features
    }
    values = {name: each for name, each in values.items() if not np.isnan(each).all()}
    return Examples(values, right, weight, corpus, folds, offset)
