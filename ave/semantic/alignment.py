"""A pair as the semantic features see it: question and answer, found in the text."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cached_property
from heapq import nlargest
from operator import itemgetter
from typing import NamedTuple

from ave.analysis.lexicon import phrase_root
from ave.analysis.records import Parse, Word, positions_of
from ave.evidence.features import share
from ave.evidence.pair import AnalysedPair
from ave.language.knowledge import Knowledge
from ave.language.matching import Matches, abbreviation, spelled_out
from ave.language.role_graph import RoleGraph, Routes

# These bound the work on a long text.
_MOST_PHRASES = 20
_MOST_MATCHES = 200


class Clue(NamedTuple):
    """A content word of the question, and where the text has it."""

    word: Word
    weight: float
    matches: Matches


class Alignment:
    """Everything is worked out on demand, so a feature that is not used costs nothing."""

    def __init__(self, analysed: AnalysedPair, knowledge: Knowledge) -> None:
        self.analysed = analysed
        self.knowledge = knowledge
        self.text = analysed.text_parse.words
        self.index = knowledge.index_of(self.text)
        self.question_index = knowledge.index_of(tuple(analysed.question_words))

    @cached_property
    def clues(self) -> list[Clue]:
        return self._clues(self.analysed.question_words)

    @cached_property
    def hypothesis_clues(self) -> list[Clue]:
        """The content words of the hypothesis, whose order and tree are a statement's."""
        answer, words = self.analysed.answer_positions, self.analysed.hypothesis_parse.words
        return self._clues([word for word in words if word.position not in answer])

    @cached_property
    def places(self) -> dict[int, Collection[int]]:
        """Where the text has each content word of the hypothesis, and each word of its answer."""
        places: dict[int, Collection[int]] = {
            clue.word.position: clue.matches for clue in self.hypothesis_clues
        }
        return places | dict.fromkeys(self.analysed.answer_positions, self.inside)

    def is_focus(self, word: Word) -> bool:
        focus = self.analysed.hypothesis.focus
        return word.form in focus or word.lemma in focus

    def is_stated(self, word: Word) -> bool:
        """Whether the hypothesis keeps this word of the question: some words only ask."""
        return bool(self.knowledge.index_of(self.analysed.hypothesis_parse.words).find(word))

    @cached_property
    def expected(self) -> str | None:
        return self.knowledge.kinds.expected(self.analysed.hypothesis)

    @cached_property
    def mention(self) -> tuple[Word, ...]:
        """The answer in the text, where it stands nearest to the question's words."""
        quoted = list(map(_trimmed, self.analysed.quotations))
        mentions = list(filter(None, quoted or [self._longest_part()]))
        if len(mentions) > 1:
            return max(mentions, key=self.word_nearness)
        return mentions[0] if mentions else ()

    @cached_property
    def inside(self) -> range:
        """The positions of the mention."""
        return positions_of(self.mention)

    @cached_property
    def answer(self) -> tuple[Word, ...]:
        """The answer's words: from the text if it has them, where they are parsed best."""
        return self.mention or _trimmed(self.analysed.answer_words)

    @cached_property
    def head(self) -> Word | None:
        parse = self.analysed.text_parse if self.mention else self.analysed.hypothesis_parse
        return self._head_of(self.answer, parse)

    @cached_property
    def telling_head(self) -> Word | None:
        """The word that tells the answer's kind. The part that the text has may lack it."""
        if self.analysed.quotations or not self.mention:
            return self.head
        own = self._head_of(_trimmed(self.analysed.answer_words), self.analysed.hypothesis_parse)
        return own if own and self.index.find(own).keys().isdisjoint(self.inside) else self.head

    def _head_of(self, phrase: Sequence[Word], parse: Parse) -> Word | None:
        if not phrase:
            return None
        root = phrase_root(phrase, parse)
        if self.knowledge.is_preposition(root):
            below = (word for word in parse.children[root.position] if word in phrase)
            return next(filter(self.knowledge.is_noun, below), root)
        return root

    @cached_property
    def found_kinds(self) -> list[str]:
        """The text's words for *every Monday* may be *Monday* alone, so both wordings count."""
        kinds, head = self.knowledge.kinds, self.telling_head
        said = self.analysed.hypothesis.answer
        wordings = {said, self.analysed.given_answer or said}
        return [kind for kind in kinds.defined if any(kinds.is_of(kind, w, head) for w in wordings)]

    @cached_property
    def content(self) -> list[Word]:
        """The answer's content words."""
        return list(filter(self.knowledge.importance, self.answer))

    @cached_property
    def new_words(self) -> list[Word]:
        """Those of them that the question does not have."""
        find, synonym = self.question_index.find, self.knowledge.settings.matching.synonym
        return [word for word in self.content if max(find(word).values(), default=0) <= synonym]

    @cached_property
    def text_roles(self) -> RoleGraph:
        return self.knowledge.roles_of(self.analysed.text_parse)

    @cached_property
    def hypothesis_roles(self) -> RoleGraph:
        return self.knowledge.grammar.graph_of(self.analysed.hypothesis_parse)

    @cached_property
    def text_routes(self) -> Routes:
        """The distance and the way from the mention to each word of its sentence."""
        return self.text_roles.routes_from(self.inside)

    @cached_property
    def hypothesis_routes(self) -> Routes:
        return self.hypothesis_roles.routes_from(self.analysed.answer_positions)

    def credit(self, clues: Sequence[Clue], worth: Callable[[int], float]) -> float:
        """The weighted share of the clues that the text has, each where it is worth most."""
        found = total = 0.0
        for _, weight, matches in clues:
            best = 0.0
            for place, strength in matches.items():
                if (value := strength * worth(place)) > best:
                    best = value
            found, total = found + weight * best, total + weight
        return share(found, total)

    def word_nearness(self, phrase: Sequence[Word]) -> float:
        first, last = phrase[0].position, phrase[-1].position
        reach, sentence = self.knowledge.settings.word_reach, phrase[0].sentence

        def worth(place: int) -> float:
            gap = max(first - place, place - last)
            if gap <= 0:
                return 0.0
            # A sentence boundary counts as one reach more.
            return float(0.5 ** ((gap - 1) / reach + (self.text[place].sentence != sentence)))

        return self.credit(self.clues, worth)

    def tree_nearness(self, clues: Sequence[Clue], distances: Mapping[int, float]) -> float:
        reach = self.knowledge.settings.tree_reach
        return self.credit(
            clues, lambda place: 0.5 ** (distances[place] / reach) if distances.get(place) else 0
        )

    @cached_property
    def rivals(self) -> list[tuple[float, tuple[Word, ...]]]:
        """The text's other phrases that could be the answer, each with its `word_nearness`."""
        kinds, expected = self.knowledge.kinds, self.expected
        phrases: list[tuple[Word, ...]] = []
        for phrase in self.knowledge.phrases_of(self.analysed.text_parse):
            last = phrase[-1]
            if phrase[0].position in self.inside or last.position in self.inside:
                continue
            if all(map(self.is_in_question, phrase)):
                continue
            wording = self.analysed.text_parse.wording(phrase)
            if not expected or kinds.is_of(expected, wording, self.knowledge.order.head_of(phrase)):
                phrases.append(phrase)
        nearest = sorted(phrases, key=lambda phrase: abs(phrase[0].position - self.inside.start))
        return [(self.word_nearness(phrase), phrase) for phrase in nearest[:_MOST_PHRASES]]

    def is_foreign(self, word: Word) -> bool:
        """Whether a word of the text belongs neither to the question nor to the answer."""
        return word.position not in self.inside and not self.is_in_question(word)

    def is_in_question(self, word: Word) -> bool:
        return word.position in self._matched_places

    @cached_property
    def _matched_places(self) -> set[int]:
        return {place for clue in self.clues for place in clue.matches}

    def _clues(self, words: Sequence[Word]) -> list[Clue]:
        knowledge, matching = self.knowledge, self.knowledge.settings.matching
        names = {word.position for word in words if knowledge.is_name(word)}
        to_family_name = 1 if knowledge.order.family_name == "last" else -1
        clues = []
        for word in words:
            if weight := knowledge.importance(word):
                matches = self.find(word)
                # The more often the text has a word, the less it says about any one place.
                weight /= max(len(matches), 1) ** 0.5
                if word.position in names:
                    weight *= matching.name_part if word.position + to_family_name in names else 1
                    matches = self._pronouns | matches
                if len(matches) > _MOST_MATCHES:
                    matches = dict(nlargest(_MOST_MATCHES, matches.items(), key=itemgetter(1)))
                clues.append(Clue(word, weight, matches))
        return clues

    def find(self, word: Word) -> Matches:
        """Where the text has a word of the question, or abbreviates the name that it is part of."""
        found = self.index.find(word) or self._abbreviated.get(word.form)
        return found or self._in_synonymous_term.get(word.form, {})

    @cached_property
    def _in_synonymous_term(self) -> dict[str, Matches]:
        strength, pair = self.knowledge.settings.matching.synonym, self.analysed
        places: dict[str, Matches] = {}
        for words in (pair.question_words, pair.hypothesis_parse.words) if strength else ():
            for asked, stated in self.index.terms.synonymous(words):
                for word in asked:
                    places.setdefault(word.form, {}).update({w.position: strength for w in stated})
        return places

    @cached_property
    def _abbreviated(self) -> dict[str, Matches]:
        strength = self.knowledge.settings.matching.initials
        places: dict[str, Matches] = {}
        for short in filter(abbreviation, self.text) if strength else ():
            for run in spelled_out(abbreviation(short), self.analysed.question_words):
                for word in run:
                    places.setdefault(word.form, {})[short.position] = strength
        return places

    @cached_property
    def _pronouns(self) -> Matches:
        strength = self.knowledge.settings.matching.pronoun
        pronouns = filter(self.knowledge.is_pronoun, self.text) if strength else ()
        return {word.position: strength for word in pronouns}

    def _longest_part(self) -> tuple[Word, ...]:
        """For an answer that is not there to the letter: its longest run that has content."""
        runs: dict[int, int] = {}
        best: tuple[Word, ...] = ()
        for word in self.analysed.answer_words:
            runs = {place: runs.get(place - 1, 0) + 1 for place in self.index.find(word)}
            if runs and self.knowledge.importance(word):
                place, length = max(runs.items(), key=itemgetter(1))
                if length > len(best):
                    best = self.text[place - length + 1 : place + 1]
        return best


def _trimmed(words: tuple[Word, ...]) -> tuple[Word, ...]:
    kept = [place for place, word in enumerate(words) if not word.is_punctuation]
    return words[kept[0] : kept[-1] + 1] if kept else ()
