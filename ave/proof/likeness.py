"""Which nodes of the text can stand for a node of the hypothesis, and which stand against it."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ave.analysis.records import Word, fold
from ave.analysis.values.records import Agreement
from ave.analysis.word_class import member_of
from ave.language.graph import Graph, Node
from ave.language.matching import WordIndex
from ave.language.values import ValueKnowledge
from ave.proof.settings import ProofSettings

# Bounds the search in a text that repeats a word.
_MOST_CANDIDATES = 12


class Match(NamedTuple):
    strength: float
    word: Word
    """The word of the text's node that matches."""


class Likeness:
    def __init__(self, settings: ProofSettings, values: ValueKnowledge) -> None:
        self._names, self._compare = values.names, values.compare
        self._thesaurus, self._index_of = values.words.thesaurus, values.words.new_index
        self._strengths = settings.strengths
        self._containers = frozenset(map(fold, settings.words.containers))
        self._is_noun = member_of(settings.words.noun)
        self._indexed = lru_cache(maxsize=16)(self._words_of)

    def _words_of(self, text: Graph) -> tuple[list[tuple[int, Word]], WordIndex]:
        words = [(n, word) for n, node in text.nodes.items() for word in node.words + node.also]
        return words, self._index_of([word for _, word in words])

    def candidates(self, node: Node, wording: str, text: Graph) -> dict[int, Match]:
        if node.value:
            found = self._values(node, text)
        elif node.is_name or len(node.words) > 1:
            found = self._named(node, wording, text)
        else:
            found = self._words(node.head, text)
        if len(found) > _MOST_CANDIDATES:
            return dict(
                sorted(found.items(), key=lambda each: -each[1].strength)[:_MOST_CANDIDATES]
            )
        return found

    def _values(self, node: Node, text: Graph) -> dict[int, Match]:
        found = {
            number: Match(1.0, other.head)
            for number, other in text.nodes.items()
            if other.value and self._agreement(node, other).supports
        }
        if len(node.words) == 1:  # Inside a name, or where the text's word may be no value.
            for number, word in text.index.get(node.head.form, ()):
                found.setdefault(number, Match(self._strengths.stem, word))
        return found

    def _agreement(self, node: Node, other: Node) -> Agreement:
        if node.value and other.value:
            return self._compare(node.value, other.value)
        return Agreement.UNRELATED

    def _named(self, node: Node, wording: str, text: Graph) -> dict[int, Match]:
        found, forms = {}, [word.form for word in node.words]
        sharing = {number: word for key in forms for number, word in text.index.get(key, ())}
        names = (number for number, other in text.nodes.items() if other.is_name)
        for number in dict.fromkeys((*sharing, *names)):
            other = text.nodes[number]
            word = sharing.get(number, other.head)
            if forms == [each.form for each in other.words]:
                found[number] = Match(1.0, word)
            elif other.is_name:
                if self._names.compare(wording, text.wording(number)).supports:
                    has_end = number not in sharing or other.words[-1].form in forms
                    found[number] = Match(1.0 if has_end else self._strengths.synonym, word)
            elif word.form == node.head.form:
                near = (text.nodes[each] for each in (number, *text.neighbours[number]))
                if {each.form for one in near for each in one.words}.issuperset(forms):
                    found[number] = Match(self._strengths.stem, word)
        if not found and len(forms) == 1:
            words = self._words(node.head, text, narrower=False)
            return {n: match for n, match in words.items() if len(text.nodes[n].words) == 1}
        return found

    def _words(self, word: Word, text: Graph, *, narrower: bool = True) -> dict[int, Match]:
        strengths, (words, index) = self._strengths, self._indexed(text)
        found: dict[int, Match] = {}

        def note(places: Iterable[int], strength: float) -> None:
            for number, other in (words[place] for place in places) if strength else ():
                if not self._thesaurus.are_distinct(word.lemma, other.lemma):
                    found.setdefault(number, Match(strength, other))

        note(index.itself(word), 1.0)
        note(index.same_meaning(word), (1 + strengths.stem) / 2)
        if not found:
            note(index.same_stem(word), strengths.stem)
            note(index.related(word), strengths.synonym)
        if not found and narrower and strengths.narrower and self._is_noun(word):
            wanted = self._thesaurus.same_as(word.lemma)
            for number, node in text.nodes.items():
                if self._is_noun(node.head) and not wanted.isdisjoint(self._category(node)):
                    found[number] = Match(strengths.narrower, node.head)
        return found

    def _category(self, node: Node) -> frozenset[str]:
        whole = " ".join(word.lemma for word in node.words)
        return self._thesaurus.relatives(whole).category

    def are_opposed(self, node: Node, other: Node) -> bool:
        is_long_name = node.is_name and len(node.words) > 1
        return not is_long_name and self._thesaurus.are_opposed(node.head.lemma, other.head.lemma)

    def may_be_kind_of(self, node: Node, other: Node) -> bool:
        """Whether the thesaurus puts some sense of the one under the other."""
        return other.head.lemma in self._thesaurus.relatives(node.head.lemma).broader

    def may_be_one(self, claimed: str, stated: str) -> bool:
        """Whether two names share a word, and have none that tells them apart."""
        is_apart = self._names.compare(claimed, stated) == Agreement.DIFFERENT
        return not is_apart and not set(fold(claimed).split()).isdisjoint(fold(stated).split())

    def values_differ(self, node: Node, other: Node) -> bool:
        return self._agreement(node, other) == Agreement.DIFFERENT

    def may_contain(self, node: Node, other: Node) -> bool:
        """Whether one is a large place and the other is not, so that both may be true."""
        large = [not self._containers.isdisjoint(self._category(each)) for each in (node, other)]
        return large[0] != large[1]
