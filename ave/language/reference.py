"""Pronouns, descriptions and repeated names, and the nodes that they stand for."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from ave.analysis.records import PASSAGE_BREAK, Parse, Word, fold
from ave.analysis.word_class import Membership, WordTest, member_of
from ave.language.graph import Node, RuleKeys
from ave.language.path_rules import Classes, Conditions
from ave.language.thesaurus import Thesaurus
from ave.language.word_settings import ReferenceSettings

_MOST_MENTIONS_BACK = 40
# What a description fits comes before all else.
_DESCRIBED = 40


class _Kind(NamedTuple):
    name: str
    points: Membership
    conditions: Conditions
    fits: Membership
    lacks_paths: Conditions
    broader: frozenset[str]
    never: Membership
    describes: bool


class Pointer(NamedTuple):
    """A node that stands for an earlier one."""

    node: int
    meant: int
    rule: RuleKeys | None = None
    other: int | None = None
    """Another that it may stand for, in the same sentence as the one that is meant."""


def pronouns_of(settings: ReferenceSettings) -> list[WordTest]:
    kinds = settings.kinds.values()
    return [test for kind in kinds if kind.enabled and not kind.describes for test in kind.words]


class References:
    def __init__(
        self,
        settings: ReferenceSettings,
        classes: Classes,
        thesaurus: Thesaurus,
        is_noun: Membership,
        has_surname: Membership,
    ) -> None:
        self._settings, self._salience, self._thesaurus = settings, settings.salience, thesaurus
        self.is_noun, self._has_surname = is_noun, has_surname
        self.is_pronoun = member_of(pronouns_of(settings))
        self._kinds = [
            _Kind(
                name,
                member_of(each.words),
                Conditions(each.when, each.unless, classes),
                member_of(each.antecedent),
                Conditions((), each.or_with, classes),
                frozenset(map(fold, each.broader)),
                member_of(each.never),
                each.describes,
            )
            for name, each in settings.kinds.items()
            if each.enabled
        ]

    def resolved(
        self, nodes: dict[int, Node], parse: Parse, turned: Collection[int] = ()
    ) -> Iterator[Pointer]:
        """The nodes that are `turned` take their second reading."""
        mentions: list[tuple[Word, int]] = []
        names: dict[str, int] = {}
        for number, node in nodes.items():
            word, meant, other, rule = node.head, None, None, None
            if mentions and PASSAGE_BREAK in parse.text[mentions[-1][0].end : word.end]:
                mentions = []
            if node.is_name:
                meant = self._same_name(node, nodes, names.get(node.words[-1].form))
                names[node.words[-1].form] = number if meant is None else meant
            elif node.value is None:
                for kind in self._kinds:
                    if kind.points(word) and kind.conditions.hold(word, parse):
                        meant, other = self._antecedents(word, kind, mentions, nodes, parse)
                        if meant is None and not kind.describes:
                            meant = self._later_subject(word, kind, nodes, parse)
                        rule = ("reference", "kinds", kind.name)
                        break
            if number in turned and other is not None:
                meant, other = other, None
            if meant is not None:
                yield Pointer(number, meant, rule, other)
            if meant is not None or self.is_noun(word):
                mentions.append((word, number if meant is None else meant))

    def _same_name(self, node: Node, nodes: dict[int, Node], earlier: int | None) -> int | None:
        if earlier is None:
            return None
        forms, known = ([word.form for word in each.words] for each in (node, nodes[earlier]))
        is_surname = len(forms) == 1 and self._has_surname(nodes[earlier].head)
        return earlier if forms == known or is_surname else None

    def _antecedents(
        self,
        word: Word,
        kind: _Kind,
        mentions: list[tuple[Word, int]],
        nodes: dict[int, Node],
        parse: Parse,
    ) -> tuple[int | None, int | None]:
        """The likeliest, and the next salient one of its sentence."""
        best, best_score, sentence = None, float("-inf"), None
        salient: list[tuple[float, int, int]] = []
        settings, recent = self._settings, mentions[-_MOST_MENTIONS_BACK:]
        # "Ann saw her" is not about Ann.
        beside = {number for other, number in recent if other.head == word.head}
        for other, number in recent:
            back, node = word.sentence - other.sentence, nodes[number]
            if back > settings.sentences_back or number in beside or other.head == word.position:
                continue
            salience = self._salience.get(other.relation)
            if salience is None or any(map(kind.never, node.words)):
                continue
            score = salience - back + settings.parallel * (other.relation == word.relation)
            score += settings.already_meant * (other.position != number and kind.points(other))
            if kind.describes and self._is_described(node, word):
                score += _DESCRIBED
            elif (kind.describes and not back) or not self._fits(node, kind, parse):
                continue
            if score > best_score or (score == best_score and salience > 0):
                best, best_score, sentence = number, score, other.sentence
            if salience > 0:
                salient.append((score, other.sentence, number))
        others = [n for _, at, n in sorted(salient) if at == sentence and n != best]
        return best, others[-1] if others and best_score < _DESCRIBED / 2 else None

    def _later_subject(
        self, word: Word, kind: _Kind, nodes: dict[int, Node], parse: Parse
    ) -> int | None:
        """For *after its fall, the city ...*: the most salient noun of the main clause."""
        top = word
        while top.head != top.position:
            top = parse.words[top.head]
        later = [
            (self._salience.get(other.relation, 0), other.position)
            for other in parse.children[top.position]
            if other.position > word.position and word.head not in (top.position, other.position)
            if other.position in nodes and self._fits(nodes[other.position], kind, parse)
        ]
        salience, number = max(later, default=(0, None))
        return number if salience and salience == max(self._salience.values()) else None

    def _fits(self, node: Node, kind: _Kind, parse: Parse) -> bool:
        if kind.fits(node.head) or not kind.lacks_paths.hold(node.head, parse):
            return True
        if node.is_name or not kind.broader:
            return False
        return not kind.broader.isdisjoint(self._thesaurus.relatives(node.head.lemma).category)

    def _is_described(self, node: Node, description: Word) -> bool:
        if not node.is_name:
            return node.head.lemma == description.lemma and node.value is None
        if any(word.lemma == description.lemma for word in node.words):
            return True
        return description.lemma in self._thesaurus.relatives(node.head.lemma).category
