"""The rules that might mend a wrong verdict, each with what it does in words."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import regex

from ave.analysis.records import fold
from ave.engine.outcomes import Judgement
from ave.language.thesaurus import Thesaurus
from ave.suggesting.survey import Seen

INFERENCES, CHECKS, PATTERNS = ("inferences",), ("checks",), ("patterns",)
_VARIABLES, _LONGEST_RELATION = frozenset("XYZW"), 4
_WORDS_OF_A_GRAPH = regex.compile(r"-[^>\s]+->(*SKIP)(*FAIL)|\b[XYZW]\b(*SKIP)(*FAIL)|\w+")


class Draft(NamedTuple):
    keys: tuple[str, ...]
    """Those of its list in a rule file."""
    entries: list[Any]
    """Ways to write it, of which the first that works is offered."""
    says: str
    is_believable: bool = False
    """Whether one pair is reason enough. If not, other questions must bear it out."""


def drafts_for(origin: Seen, explained: Judgement, thesaurus: Thesaurus) -> Iterator[Draft]:
    gap, outcome = _missing_link(explained), explained.outcome
    word, instead = gap.get("word"), gap.get("instead")
    if word and instead and word["pos"] == instead["pos"]:
        one, other = sorted((word["lemma"], instead["lemma"]))
        mine, its = map(thesaurus.relatives, (one, other))
        key, verb = ("same", "the same") if origin.is_right else ("opposite", "opposites")
        is_known = other in mine.synonyms or one in its.synonyms
        says = f'Takes "{one}" and "{other}" to be {verb}, in every text.'
        yield Draft(("words", key), [[one, other]], says, is_known and origin.is_right)
    if gap.get("text_phrase"):
        name = _name_for(gap["text_phrase"], gap["hypothesis_phrase"])
        forms = [(gap[f"text_{form}"], gap[f"hypothesis_{form}"]) for form in ("wording", "phrase")]
        given, then = forms[0]
        if origin.is_right:
            entries = [{"id": name, "if": each[0], "then": each[1]} for each in forms]
            says = f'Takes "{given}" in a text to say "{then}".'
            yield Draft(INFERENCES, entries, says, _is_rewording(gap, explained))
        else:
            when = {"hypothesis_has": then, "text_has": given}
            says = f'Rejects "{then}" where the text has "{given}".'
            yield Draft(CHECKS, [{"id": name, "when": when, "then": "reject"}], says)
    if outcome.check:
        says = f'Switches the check "{outcome.check}" off.'
        yield Draft(CHECKS, [{"id": outcome.check, "enabled": False}], says)
    if not outcome.rule and explained.claim and not explained.claim.hypothesis.is_statement:
        opening = regex.findall(r"\w+", origin.pair.question.lower())[:2]
        pattern = {"id": "-".join(opening), "match": f"{' '.join(opening)} (?<rest>.+)"}
        entries = [pattern | {"say": say} for say in ("{rest} {answer}", "{answer} {rest}")]
        says = f'Makes a statement of questions that open with "{" ".join(opening)}".'
        yield Draft(PATTERNS, entries * bool(opening), says, is_believable=True)


def _is_rewording(gap: Mapping[str, Any], explained: Judgement) -> bool:
    """Whether each side is one short relation between the same few things, and names no thing."""
    pair = explained.claim and explained.claim.analysed
    words = (*pair.text_parse.words, *pair.hypothesis_parse.words) if pair else ()
    named = {word.text for word in words if word.entity}
    sides = [gap[f"{side}_wording"].split() for side in ("text", "hypothesis")]
    own = [[word for word in side if word not in _VARIABLES] for side in sides]
    named |= {word for side in own for word in side if not word.islower()}
    has_same_ends = len({frozenset(_VARIABLES.intersection(side)) for side in sides}) == 1
    return has_same_ends and all(
        0 < len(e) <= _LONGEST_RELATION and named.isdisjoint(e) for e in own
    )


def _missing_link(explained: Judgement) -> Mapping[str, Any]:
    findings = explained.claim.findings.values() if explained.claim else ()
    accounts = (each for found in findings if found.accounts for each in found.accounts())
    proofs = [each.data["proof"] for each in accounts if "proof" in each.data]
    return (proofs and proofs[0]["missing"]) or {}


def _name_for(*graphs: str) -> str:
    words = (sorted(map(fold, _WORDS_OF_A_GRAPH.findall(graph)))[:1] for graph in graphs)
    return "-".join(word for first in words for word in first) or "link"
