"""Labelled pairs as what the judge is to learn, and the questions that are held back from it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from ave.analysis.records import fold, one_line
from ave.corpus.records import CONTRADICTED, SUPPORTED, UNSUPPORTED, VALIDATED, Pair
from ave.corpus.spool import Corpus
from ave.engine.answers import Answer
from ave.engine.batches import batches, each_within_limits
from ave.engine.examining import Examiner
from ave.observer import Observer
from ave.settings import fingerprint
from ave.training.corpora import is_right_claim

_HELD_BACK_ONE_IN, _MOST_IDS, _MOST_TEXTS = 5, 5, 30
# That one of many claims is wrong says little of any, and they would not fit in memory together.
_MOST_CLAIMS = 4
# Most claims of replies are right, so only this many of those are drawn for each wrong one.
_RIGHT_PER_WRONG = 1.5
_WRONG = CONTRADICTED, UNSUPPORTED


class Lesson(NamedTuple):
    pair: Pair
    claims: tuple[str, ...]
    """Each as it is asked. If there are several, the finding is on them together."""
    findings: tuple[str, ...]
    """Those that it may have."""
    is_from_reply: bool = False


def split(corpus: Corpus) -> tuple[list[Pair], list[Pair]]:
    """The labelled pairs to learn from, and those held back. The side goes by the wording alone."""
    ids, texts = defaultdict(set), defaultdict(set)
    for pair in corpus:
        ids[question := fold(one_line(pair.question))].add(pair.question_id)
        texts[question].add(hash(pair.text))
    sides: tuple[list[Pair], list[Pair]] = [], []
    for pair in (each for each in corpus if each.is_judged):
        question = fold(one_line(pair.question))
        # A request that is made of many texts, such as for a summary, tells none apart.
        is_request = len(ids[question]) > _MOST_IDS or len(texts[question]) > _MOST_TEXTS
        key = pair.text if is_request or not question else question
        sides[int(fingerprint(key), 16) % _HELD_BACK_ONE_IN == 0].append(pair)
    return sides


def lessons_of(
    examiner: Examiner, pairs: Sequence[Pair], source: str, seed: int, observer: Observer
) -> list[Lesson]:
    def prepared(some: Sequence[Pair]) -> list[Answer]:
        with examiner.timed():
            return examiner.preparer.prepare(some)

    found: list[Lesson] = []
    with observer.task("Reading the answers", len(pairs)) as advance:
        for batch in batches(pairs):
            for each in each_within_limits(prepared, None, batch, source):
                found += _lessons(each)
            advance(len(batch))
    own, claims = ([each for each in found if each.is_from_reply == it] for it in (False, True))
    right, wrong = (
        [each for each in claims if (SUPPORTED in each.findings) == it] for it in (1, 0)
    )
    most = int(_RIGHT_PER_WRONG * len(wrong)) or len(right)
    return own + wrong + Random(seed).sample(right, min(most, len(right)))


def _lessons(answer: Answer) -> Iterator[Lesson]:
    pair, parts = answer.pair, answer.claims
    wrong = (pair.gold_finding,) if pair.gold_finding in _WRONG else _WRONG
    right = {
        part.as_asked: is_right_claim(pair, part.claim.span if len(parts) > 1 else None)
        for part in parts
    }
    if len(right) > _MOST_CLAIMS or (pair.gold_spans and len(right) > 1):
        for said, is_right in right.items():
            if is_right is not None:
                yield Lesson(pair, (said,), (SUPPORTED,) if is_right else _WRONG, True)
    elif right:
        yield Lesson(pair, tuple(right), (SUPPORTED,) if pair.gold == VALIDATED else wrong)
