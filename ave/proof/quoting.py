"""A part of the text's graph, put back into the text's own words."""

from collections.abc import Iterable
from itertools import product

import regex

from ave.analysis.records import Parse, Word
from ave.analysis.word_class import member_of
from ave.language.graph import Graph, Link
from ave.proof.settings import ProofWords
from ave.proof.sharing import Sharing

_MOST_WORDS = 30
_LONGEST_STRETCH = 30
_OMISSION = " … "
_PAUSE = regex.compile(r"[\p{Terminal_Punctuation}—]+")
_BRACKETS = {")": "(", "]": "["}


def sources_of(links: Iterable[Link]) -> list[Link]:
    """The links that the text itself has, in place of those inferred from them."""
    return [each for link in links for each in (sources_of(link.premises) or [link])]


class Quoter:
    def __init__(self, sharing: Sharing, words: ProofWords) -> None:
        self._sharing, self._is_unquoted = sharing, member_of(words.unquoted)
        self._is_conditional = member_of(words.conditional)

    def clause(self, links: Iterable[Link], graph: Graph, *, to_pauses: bool = False) -> str:
        """The words of some links, with their subjects, objects and small words.

        Links that prove nothing may end in the middle of a phrase, and are read on `to_pauses`.
        """
        chosen: dict[int, Word] = {}
        links = sources_of(links)
        for link in links:
            own = (each for each in graph.below[link.head] if each.scope is link.scope)
            parties = [
                e for e in own if e.role in self._sharing.parties and not (e.loose or e.borrowed)
            ]
            is_given = {each.role for each in links if each.head == link.head}
            for each in (link, *(party for party in parties if party.role not in is_given)):
                for word in (*each.ends, each.scope, *filter(None, [each.marker])):
                    self._add(word, graph, chosen)
                self._add_way(each.ends[1], each.scope, graph, chosen)
                if each.stance.trigger:
                    self._add(each.stance.trigger, graph, chosen)
        children = graph.parse.children
        below = (child for link in links for child in children[link.scope.position])
        waiting = [w for w in below if any(map(self._is_conditional, (w, *children[w.position])))]
        while waiting:
            word = waiting.pop()
            chosen |= {} if word.is_punctuation else {word.position: word}
            waiting += children[word.position]
        words = list(chosen.values())
        return _joined(words + (_up_to_pauses(words, graph.parse) if to_pauses else []), graph)

    def phrase(self, number: int, graph: Graph) -> str:
        """A node with its small words and details: *every hour*, and not *hour*."""
        chosen: dict[int, Word] = {}
        self._add(graph.nodes[number].head, graph, chosen)
        return _joined(chosen.values(), graph)

    def trigger(self, word: Word, graph: Graph) -> str:
        """A word that sets a stance. One that is glued to another, as *n't* is, comes with it."""
        before = graph.parse.words[max(word.position - 1, 0)]
        is_glued = before.end == word.start and not (before.is_punctuation or word.is_punctuation)
        return before.text + word.text if is_glued else word.text

    def _add_way(self, word: Word, scope: Word, graph: Graph, chosen: dict[int, Word]) -> None:
        """A preposition that stands between a word and its head in the tree."""
        above = graph.parse.words[word.head]
        if above.position not in graph.node_at and above.head in chosen and above is not scope:
            chosen[above.position] = above

    def _add(self, word: Word, graph: Graph, chosen: dict[int, Word]) -> None:
        if word.position in chosen or len(chosen) > _MOST_WORDS:
            return
        words, number = graph.parse.words, graph.node_at.get(word.position)
        run = [word.position]
        for step in (-1, 1) if number is not None else ():
            place = word.position + step
            while graph.node_at.get(place) == number:
                run.append(place)
                place += step
        chosen |= {place: words[place] for place in run}
        for child in (child for place in run for child in graph.parse.children[place]):
            is_small = (
                child.position not in graph.node_at and not graph.parse.children[child.position]
            )
            if is_small and not child.is_punctuation and not self._is_unquoted(child):
                chosen[child.position] = child
        for link in graph.below[number] if number is not None else ():
            is_own = link.ends[0].position in run and link.scope is link.ends[0]
            is_detail = link.role in self._sharing.details or link.role in self._sharing.qualifiers
            if is_own and is_detail and not (link.loose or link.borrowed or link.premises):
                self._add(link.ends[1], graph, chosen)
                self._add_way(link.ends[1], link.scope, graph, chosen)


def _up_to_pauses(chosen: Iterable[Word], parse: Parse) -> list[Word]:
    """The words beside each, as far as a comma or the like."""
    added = []
    for word, step in product(chosen, (-1, 1)):
        end = min(max(word.position + step * _MOST_WORDS, -1), len(parse.words))
        for other in map(parse.words.__getitem__, range(word.position + step, end, step)):
            if other.sentence != word.sentence or _PAUSE.fullmatch(other.text):
                break
            added.append(other)
    return added


def _joined(words: Iterable[Word], graph: Graph) -> str:
    """The text's own wording. A short stretch between two words stays, and a long one is marked."""
    text, pieces, end = graph.parse.text, list[str](), None
    for word in sorted({word.start: word for word in words}.values(), key=lambda word: word.start):
        if end is not None:
            between = text[end : word.start]
            pieces.append(between if len(between) <= _LONGEST_STRETCH else _OMISSION)
        pieces.append(word.text)
        end = word.end
    quoted, after = "".join(pieces), text[end:][:1]
    return quoted + after if _is_left_open(quoted, after) else quoted


def _is_left_open(quoted: str, after: str) -> bool:
    return after in _BRACKETS and quoted.count(_BRACKETS[after]) > quoted.count(after)
