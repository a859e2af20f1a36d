"""Paths through a dependency tree, such as `>agent >pobj` or `<nsubj/copula >attr`."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import regex

from ave.analysis.records import Parse, Word, fold
from ave.analysis.word_class import Membership

# A relation may hold a colon itself (nsubj:pass), so a class is set off by a slash.
_STEP = regex.compile(
    r"(?:(?<way>[<>])(?<relations>\*|[\w:]+(?:\|[\w:]+)*)(?<repeats>\+)?|(?<way>next|previous|self))"
    r"(?:\[(?<words>[^\]]+)\])?(?:/(?<negated>!)?(?<class>\w+))?"
)
_OFFSETS = {"previous": -1, "self": 0, "next": 1}
# Bounds a repeated step in an endless list.
_MOST_REPEATS = 12


class Step(NamedTuple):
    way: str
    relations: frozenset[str]
    """None stands for any."""
    word_class: str | None
    negated: bool = False
    words: frozenset[str] = frozenset()
    repeats: bool = False

    @property
    def up(self) -> bool:
        return self.way == "<"

    def admits(self, word: Word, classes: Mapping[str, Membership]) -> bool:
        if self.words and word.lemma not in self.words and word.form not in self.words:
            return False
        return not self.word_class or classes[self.word_class](word) != self.negated


@lru_cache(maxsize=2_000)
def parse_path(source: str) -> list[Step] | None:
    """The steps of a path, or nothing if it cannot be read."""
    found = [_STEP.fullmatch(step) for step in source.split()]
    if not found or not all(found):
        return None
    return [
        Step(
            step["way"],
            _alternatives(step["relations"]) - {"*"},
            step["class"],
            bool(step["negated"]),
            _alternatives(fold(step["words"] or "")),
            bool(step["repeats"]),
        )
        for step in found
    ]


def _alternatives(source: str | None) -> frozenset[str]:
    return frozenset(source.split("|") if source else ())


def follow(
    path: Sequence[Step], start: Word, parse: Parse, classes: Mapping[str, Membership]
) -> list[Word]:
    """The words at the end of a path. A test holds this equal to a search by networkx."""
    reached = [start]
    for step in path:
        reached = latest = _moved(step, reached, parse)
        if step.repeats:
            for _ in range(_MOST_REPEATS):
                if not (latest := _moved(step, latest, parse)):
                    break
                reached = reached + latest
        if reached and (step.word_class or step.words):
            reached = [word for word in reached if step.admits(word, classes)]
        if not reached:
            break
    return reached


def ends_through(
    word: Word, path: Sequence[Step], parse: Parse, classes: Mapping[str, Membership]
) -> Sequence[tuple[Word, Word]]:
    """The two ends of each path whose first step is the edge above a word that has its relation.

    A first step that names no relation starts at the word.
    """
    first = path[0]
    if not first.relations or (first.repeats and first.up):
        return [(word, end) for end in follow(path, word, parse, classes)]
    head = parse.words[word.head]
    if first.repeats:
        return [(head, end) for end in follow(path, head, parse, classes)]
    start, second = (word, head) if first.way == "<" else (head, word)
    if (first.word_class or first.words) and not first.admits(second, classes):
        return ()
    if len(path) == 1:
        return ((start, second),)
    return [(start, end) for end in follow(path[1:], second, parse, classes)]


def _moved(step: Step, reached: list[Word], parse: Parse) -> list[Word]:
    way, relations, words = step.way, step.relations, parse.words
    if way == ">":
        children = parse.children
        return [
            child
            for word in reached
            for child in children[word.position]
            if child.relation in relations or not relations
        ]
    if way == "<":
        heads = {
            word.head: None
            for word in reached
            if (word.relation in relations or not relations) and word.head != word.position
        }
        return [words[head] for head in heads]
    places = (word.position + _OFFSETS[way] for word in reached)
    return [words[place] for place in places if 0 <= place < len(words)]
