"""The answer in the text, and how near it stands to the rest of the claim."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from heapq import heappop, heappush
from math import inf

from ave.alignment.cases import Clue
from ave.alignment.parts import Part
from ave.analysis.lexicon import phrase_root
from ave.analysis.records import Parse, Word, positions_of
from ave.evidence.features import share
from ave.evidence.pair import AnalysedPair
from ave.language.knowledge import Knowledge
from ave.proof.prover import Prover

# Bounds the work on a long text.
_MOST_PHRASES = 20


class Surroundings:
    def __init__(
        self,
        pair: AnalysedPair,
        known: Knowledge,
        clues: Sequence[Clue],
        answer: Sequence[Part],
        mentions: Sequence[Sequence[Word]],
        prover: Prover | None,
    ) -> None:
        self._pair, self._known, self._prover, self._answer = pair, known, prover, answer
        self._text, self.clues = pair.text_parse.words, clues
        self._is_whole = bool(mentions)
        places = mentions or [self._longest_part()]
        self.mention = max(places, key=self.word_nearness) if len(places) > 1 else places[0]
        """The answer in the text, where it stands nearest to the question's words."""
        self.inside = positions_of(self.mention)

    @cached_property
    def head(self) -> Word | None:
        """The answer's: from the text if it has it, where it is parsed best."""
        return self._head_of(self.mention, self._pair.text_parse) or self._own_head

    @cached_property
    def found_kinds(self) -> list[str]:
        kinds, said = self._known.kinds, self._pair.hypothesis.answer
        stated = self._pair.text_parse.wording(self.mention) if self._is_whole else said
        wordings, head = {said, stated} if said else (), self.telling_head
        return [kind for kind in kinds.defined if any(kinds.is_of(kind, w, head) for w in wordings)]

    @property
    def telling_head(self) -> Word | None:
        """The word that tells the answer's kind. The part that the text has may lack it."""
        own = self._own_head
        is_there = any(
            e.covers(own) and e.matches.keys() & self.inside for e in self._answer if own
        )
        return self.head if self._is_whole or is_there else own

    @cached_property
    def asked_places(self) -> set[int]:
        return {place for clue in self.clues for place in clue.matches}

    @cached_property
    def rivals(self) -> list[tuple[float, tuple[Word, ...]]]:
        """The text's other phrases that could be the answer, each with its `word_nearness`."""
        known, parse = self._known, self._pair.text_parse
        expected = known.kinds.expected(self._pair.hypothesis)
        phrases = [
            each
            for each in known.phrases_of(parse)
            if each[0].position not in self.inside and each[-1].position not in self.inside
            if not self.asked_places.issuperset(positions_of(each))
            if not expected
            or known.kinds.is_of(expected, parse.wording(each), known.order.head_of(each))
        ]
        nearest = sorted(phrases, key=lambda phrase: abs(phrase[0].position - self.inside.start))
        return [(self.word_nearness(phrase), phrase) for phrase in nearest[:_MOST_PHRASES]]

    def credit(self, worth: Callable[[int], float], clues: Sequence[Clue] | None = None) -> float:
        """The weighted share of the clues that the text has, each where it is worth most."""
        found = total = 0.0
        for _, weight, matches in self.clues if clues is None else clues:
            best = 0.0
            for place, strength in matches.items():
                if (value := strength * worth(place)) > best:
                    best = value
            found, total = found + weight * best, total + weight
        return share(found, total)

    def word_nearness(self, phrase: Sequence[Word]) -> float:
        first, last = phrase[0].position, phrase[-1].position
        reach, sentence = self._known.settings.word_reach, phrase[0].sentence

        def worth(place: int) -> float:
            if (gap := max(first - place, place - last)) <= 0:
                return 0.0
            # A sentence boundary counts as one reach more.
            return float(0.5 ** ((gap - 1) / reach + (self._text[place].sentence != sentence)))

        return self.credit(worth)

    def tree_nearness(self, phrase: Sequence[Word], clues: Sequence[Clue] | None = None) -> float:
        reach, far = self._known.settings.tree_reach, distances(positions_of(phrase), self._lengths)
        return self.credit(lambda at: 0.5 ** (far[at] / reach) if far.get(at) else 0, clues)

    @cached_property
    def _lengths(self) -> list[dict[int, float]]:
        """Each word's neighbours, by an edge of the tree or a link of the graph."""
        lengths: list[dict[int, float]] = [{} for _ in self._text]
        edges = [(w.head, w.position, 1.0) for w in self._text if not w.is_punctuation]
        if prover := self._prover:
            for link in prover.goals.text_graph(self._pair.text_parse).links:
                role, ends = prover.settings.roles.get(link.role), [w.position for w in link.ends]
                if role and not (link.loose or link.borrowed) and max(ends) < len(lengths):
                    edges.append((ends[0], ends[1], role.distance))
        for one, other, length in edges:
            lengths[one][other] = lengths[other][one] = length
        return lengths

    @cached_property
    def _own_head(self) -> Word | None:
        words = [word for word in self._pair.answer_words if not word.is_punctuation]
        return self._head_of(words, self._pair.hypothesis_parse)

    def _head_of(self, phrase: Sequence[Word], parse: Parse) -> Word | None:
        root = phrase_root(phrase, parse) if phrase else None
        if root and self._known.is_preposition(root):
            below = (word for word in parse.children[root.position] if word in phrase)
            return next(filter(self._known.is_noun, below), root)
        return root

    def _longest_part(self) -> Sequence[Word]:
        """For an answer that is not there whole: the most of its parts that stand in a row."""
        runs: dict[int, int] = {}
        best: Sequence[Word] = ()
        for part in self._answer:
            places = filter(None, (self._pair.text_parse.within(*each) for each in part.places))
            ends = [(each[0].position, each[-1].position) for each in places if part.matches]
            runs = {last: runs.get(first - 1, first) for first, last in ends}
            best = max([best, *(self._text[a : b + 1] for b, a in runs.items())], key=len)
        return best


def distances(start: range, lengths: Sequence[Mapping[int, float]]) -> dict[int, float]:
    """Dijkstra's search. A test holds it equal to networkx's, which is three times slower."""
    found, waiting = dict.fromkeys(start, 0.0), [(0.0, place) for place in start]
    while waiting:
        distance, here = heappop(waiting)
        for there, length in lengths[here].items():
            if distance + length < found.get(there, inf):
                found[there] = distance + length
                heappush(waiting, (distance + length, there))
    return found
