"""What goes with wrong acceptances more often than any of so many things would by chance."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import regex

from ave.evidence.catalogue import Catalogue
from ave.evidence.features import Direction
from ave.language.knowledge import Knowledge
from ave.suggesting.survey import Seen

_PRESENT = 0.5
_BY_CHANCE = 0.2


class Sign(NamedTuple):
    """Something about a pair that a check can test."""

    feature: str = ""
    kinds: tuple[str, ...] = ()
    """The kind that is asked for, and that of the answer."""
    word: str = ""
    """An adjective or adverb of the answer's sentence that the hypothesis lacks."""

    def check(self, catalogue: Catalogue) -> tuple[dict[str, Any], str]:
        """As the rule file will have it, and what it does."""
        if self.feature:
            when = {"when": {"feature": self.feature, "above": _PRESENT}}
            meaning = catalogue.declared[self.feature].description.rstrip(".")
            name, says = self.feature.replace(".", "-"), f"{self.feature} is high ({meaning})"
        elif self.kinds:
            when = {"when": {"kind": self.kinds[0], "answer_kind": self.kinds[1]}}
            name, says = "-".join(self.kinds), "{} is asked for and {} given".format(*self.kinds)
        else:
            word = rf"\b{regex.escape(self.word)}\b".replace("@", r"\@")
            when = {"when": {"sentence": word}, "unless": {"hypothesis": word}}
            name, says = self.word, f'its sentence has "{self.word}", and the claim has not'
        return {"id": name, **when, "then": "reject"}, f"Rejects an answer where {says}."


def telling_signs(
    seen: Sequence[Seen], catalogue: Catalogue, known: Knowledge
) -> dict[Sign, list[Seen]]:
    """Each with the accepted pairs that show it."""
    accepted, having = [each for each in seen if each.is_accepted], defaultdict(list)
    for each in accepted:
        for sign in sorted(set(_signs(each, catalogue, known))):
            having[sign].append(each)
    counts, totals = {sign: _questions(own) for sign, own in having.items()}, _questions(accepted)
    return {
        sign: having[sign]
        for sign, (wrong, right) in counts.items()
        if wrong > max(right, 1)
        if _chance(wrong, right, *totals) * sum(sum(other) >= wrong for other in counts.values())
        < _BY_CHANCE
    }


def _signs(seen: Seen, catalogue: Catalogue, known: Knowledge) -> Iterator[Sign]:
    if not ((claim := seen.judgement.claim) and claim.analysed):
        return
    for name, feature in claim.features.items():
        if feature.value > _PRESENT and catalogue.declared[name].direction is Direction.AGAINST:
            yield Sign(feature=name)
    asked, found = claim.facts.asked_kind, claim.facts.answer_kinds
    if asked and asked not in found:
        yield from (Sign(kinds=(asked, each)) for each in found)
    said, sentence = claim.analysed.hypothesis_parse.words, claim.wording("sentence")
    for word in filter(known.is_qualifier, claim.analysed.text_parse.words):
        if word.text in sentence and all(word.lemma != each.lemma for each in said):
            yield Sign(word=word.form)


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
