"""Inferences, synonyms and checks, drawn from a run's errors."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import regex

from ave.analysis.records import fold
from ave.suggesting.survey import Seen, Sign

# Each candidate costs a run over the pairs that it may touch.
_MOST_OF_A_SECTION = 25
_WORDS_OF_A_GRAPH = regex.compile(r"-[^>\s]+->(*SKIP)(*FAIL)|\b[XYZW]\b(*SKIP)(*FAIL)|\w+")

KEYS = {"inferences": ["inferences"], "checks": ["checks"], "synonyms": ["words", "related"]}
"""By section, where its entries stand in a rule file."""


@dataclass(frozen=True)
class Candidate:
    section: str
    entry: Any
    """As the rule file will have it."""
    origin: Seen
    touched: Sequence[Seen]
    """The pairs whose verdict it may change."""


def candidates(seen: Sequence[Seen]) -> list[Candidate]:
    return [*_inferences(seen), *_synonyms(seen), *_checks(seen)]


def _commonest(errors: dict[tuple[str, str], list[Seen]]) -> list[tuple[tuple[str, str], Seen]]:
    """Each with the first pair that showed it."""
    ranked = sorted(errors, key=lambda key: -len({each.pair.question for each in errors[key]}))
    return [(key, errors[key][0]) for key in ranked[:_MOST_OF_A_SECTION]]


def _inferences(seen: Sequence[Seen]) -> Iterator[Candidate]:
    errors = defaultdict(list)
    for each in seen:
        if each.is_error and each.is_right and each.missing and each.missing["text_phrase"]:
            errors[each.missing["text_phrase"], each.missing["hypothesis_phrase"]].append(each)
    for number, ((premise, conclusion), origin) in enumerate(_commonest(errors), 1):
        stated, concluded = (_words(phrase) for phrase in (premise, conclusion))
        touched = [
            each
            for each in seen
            if stated <= each.text_words and concluded <= each.hypothesis_words
        ]
        name = f"suggested-{name_for(premise, conclusion)}-{number}"
        entry = {"id": name, "if": premise, "then": conclusion}
        yield Candidate("inferences", entry, origin, touched)


def name_for(*graphs: str) -> str:
    return "-".join(word for graph in graphs for word in sorted(_words(graph))[:1]) or "link"


def _words(graph: str) -> frozenset[str]:
    return frozenset(map(fold, _WORDS_OF_A_GRAPH.findall(graph)))


def _synonyms(seen: Sequence[Seen]) -> Iterator[Candidate]:
    errors = defaultdict(list)
    for each in seen:
        word, instead = (each.missing and each.missing[key] for key in ("word", "instead"))
        if each.is_error and each.is_right and word and instead and word["pos"] == instead["pos"]:
            one, other = sorted((word["lemma"], instead["lemma"]))
            errors[one, other].append(each)
    for (one, other), origin in _commonest(errors):
        touched = [
            each
            for each in seen
            if any(
                a in each.hypothesis_words and b in each.text_words
                for a, b in ((one, other), (other, one))
            )
        ]
        yield Candidate("synonyms", [one, other], origin, touched)


def _checks(seen: Sequence[Seen]) -> Iterator[Candidate]:
    """Signs that go with wrong acceptances more often than any of so many would by chance."""
    accepted = [each for each in seen if each.outcome.is_supported]
    having = defaultdict(list)
    for each in accepted:
        for sign in sorted(each.signs):
            having[sign].append(each)
    counts = {sign: _questions(pairs) for sign, pairs in having.items()}
    wrong, right = _questions(accepted)
    chances = {
        sign: _chance(own_wrong, own_right, wrong, right)
        * sum(sum(other) >= own_wrong for other in counts.values())
        for sign, (own_wrong, own_right) in counts.items()
        if own_wrong > max(own_right, 1)
    }
    unlikely = [sign for sign in sorted(chances, key=chances.__getitem__) if chances[sign] < 1]
    for sign in unlikely[:_MOST_OF_A_SECTION]:
        origin = next(each for each in having[sign] if each.is_error)
        touched = [each for each in accepted if sign in each.signs or sign.word in each.text_words]
        yield Candidate("checks", check_for(sign, "suggested-"), origin, touched)


def _questions(pairs: Sequence[Seen]) -> tuple[int, int]:
    """How many questions have a wrong answer among the pairs, and how many a right one."""
    outcomes = {(each.pair.question, each.is_right) for each in pairs}
    right = sum(is_right for _, is_right in outcomes)
    return len(outcomes) - right, right


def _chance(wrong: int, right: int, all_wrong: int, all_right: int) -> float:
    """Fisher's exact test: the chance of drawing at least so many wrong ones."""
    drawn = wrong + right
    ways = (
        math.comb(all_wrong, n) * math.comb(all_right, drawn - n) for n in range(wrong, drawn + 1)
    )
    return sum(ways) / math.comb(all_wrong + all_right, drawn)


def check_for(sign: Sign, prefix: str) -> dict[str, Any]:
    when: dict[str, Any]
    if sign.feature:
        name, when = sign.feature.replace(".", "-"), {"feature": sign.feature, "above": 0.5}
    elif sign.kinds:
        name, when = "-".join(sign.kinds), {"kind": sign.kinds[0], "answer_kind": sign.kinds[1]}
    else:
        word = rf"\b{regex.escape(sign.word)}\b".replace("@", r"\@")
        check = {"when": {"sentence": word}, "unless": {"hypothesis": word}, "then": "reject"}
        return {"id": prefix + sign.word, **check}
    return {"id": prefix + name, "when": when, "then": "reject"}
