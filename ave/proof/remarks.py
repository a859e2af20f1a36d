"""What `ave check` and `ave test` find in the proof's rules."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from ave.analysis.records import fold
from ave.evidence.source import Remark
from ave.language.graph import ANY_LABEL
from ave.proof.notation import unreadable_links, variables_of
from ave.proof.settings import Inference, ProofSettings

if TYPE_CHECKING:
    from ave.proof.phrases import Phrase, Phrases


def grammar_faults(settings: ProofSettings) -> Iterator[Remark]:
    for name, construction in settings.constructions.items():
        if construction.role not in settings.roles:
            message = f'"{construction.role}" is no role; add it under proof.roles'
            yield Remark(("proof", "constructions", name, "role"), message, True)
    for name, sort in settings.sorts.items():
        for other in set(sort.never) - settings.sorts.keys():
            yield Remark(("proof", "sorts", name, "never"), f'"{other}" is no sort', True)
    if settings.constructions and not settings.words.content:
        yield Remark(
            ("proof", "constructions"), "the proof is off until proof.words.content is set"
        )


def inference_faults(inferences: Sequence[Inference], settings: ProofSettings) -> Iterator[Remark]:
    if inferences and not (settings.words.content and settings.stand_ins):
        message = "inferences need a proof grammar: proof.words.content and proof.stand_ins"
        yield Remark(("inferences",), message)
        return
    for place, rule in enumerate(inferences):
        for key, phrase in _phrases(rule):
            keys = ("inferences", place, key)
            for part in unreadable_links(phrase):
                yield Remark(
                    keys, f'cannot read the link "{part}"; write "paint -subject-> X"', True
                )
            if not variables_of(phrase) & settings.stand_ins.keys():
                names = ", ".join(settings.stand_ins)
                yield Remark(keys, f'"{phrase}" has none of the variables {names}', True)
            if key == "then" or rule.both_ways:
                for premise in rule.premises + (rule.then if rule.both_ways else ()):
                    unbound = (
                        variables_of(phrase) - variables_of(premise)
                    ) & settings.stand_ins.keys()
                    for name in sorted(unbound):
                        yield Remark(
                            keys, f'"{phrase}" has {name}, which "{premise}" does not give', True
                        )
        if rule.endings and not rule.likewise:
            message = "endings need a first row under likewise, to say which words vary"
            yield Remark(("inferences", place, "endings"), message, True)


def bad_parses(inferences: Sequence[Inference], phrases: Phrases) -> Iterator[Remark]:
    """A phrase parses badly if no construction accounts for one of its words."""
    phrases.parse(phrase for rule in inferences for _, phrase in _phrases(rule))
    for place, rule in enumerate(inferences):
        lemmas = set[str]()
        for key, text in _phrases(rule) if rule.enabled else ():
            phrase = phrases.read(text)
            lemmas.update(*phrase.words.values())
            if message := misparse(phrase):
                yield Remark(("inferences", place, key), message)
        for concluded, (given, *_) in list(rule.likewise.items())[: rule.enabled]:
            for word in {fold(concluded), fold(given)} - lemmas:
                message = (
                    f'the first row of likewise has "{word}", which is no lemma of the phrases'
                )
                yield Remark(("inferences", place, "likewise"), message)


def misparse(phrase: Phrase) -> str:
    links = phrase.graph.links
    linked = {end for link in links for end in (link.head, link.dependent)}
    if links and linked == phrase.graph.nodes.keys() and all(e.label != ANY_LABEL for e in links):
        return ""
    graph = phrase.drawn() or "no link"
    return f'"{phrase.text}" parses badly ({graph}); reword it, or write out its graph'


def _phrases(rule: Inference) -> list[tuple[str, str]]:
    return [*(("if", each) for each in rule.premises), *(("then", each) for each in rule.then)]
