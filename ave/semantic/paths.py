"""Paths through a dependency tree, such as `>agent >pobj` or `<nsubj/copula >attr`."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import regex

from ave.analysis.records import Parse, Word
from ave.analysis.word_class import Membership

# A relation may hold a colon itself (nsubj:pass), so a class is set off by a slash.
_STEP = regex.compile(r"(?<way>[<>])(?<relations>[\w:]+(?:\|[\w:]+)*)(?:/(?<class>\w+))?")


class Step(NamedTuple):
    up: bool
    relations: frozenset[str]
    word_class: str | None


def parse_path(source: str) -> list[Step] | None:
    """The steps of a path, or nothing if it cannot be read."""
    found = [_STEP.fullmatch(step) for step in source.split()]
    if not found or not all(found):
        return None
    return [
        Step(step["way"] == "<", frozenset(step["relations"].split("|")), step["class"])
        for step in found
    ]


def follow(
    path: Sequence[Step], start: Word, parse: Parse, classes: Mapping[str, Membership]
) -> list[Word]:
    """The words at the end of a path."""
    reached, words, children = [start], parse.words, parse.children
    for up, relations, word_class in path:
        if up:
            heads = {word.head: None for word in reached if word.relation in relations}
            reached = [words[head] for head in heads]
        else:
            reached = [
                child
                for word in reached
                for child in children[word.position]
                if child.relation in relations
            ]
        if reached and word_class:
            reached = list(filter(classes[word_class], reached))
        if not reached:
            break
    return reached
