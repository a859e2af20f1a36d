"""The inferences of a rule file, indexed by what they conclude."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, KeysView, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from ave.analysis.records import fold
from ave.language.thesaurus import Thesaurus
from ave.proof.notation import ARROW
from ave.proof.phrases import Phrase, Phrases
from ave.proof.settings import Inference

# A derived word shares this many first letters with its base.
_ROOT = 3
_NO_WORD = ""
Row = Mapping[str, frozenset[str]]
"""For a word of an inference's phrases, the lemmas that take its place."""


class Derivation(NamedTuple):
    """One way to use an inference: one premise, one conclusion, one row of its table."""

    inference: Inference
    premise: Phrase
    conclusion: Phrase


class _Entry(NamedTuple):
    inference: Inference
    conclusion: str
    row: Row

    @property
    def premises(self) -> list[str]:
        rule = self.inference
        phrases = rule.premises + rule.then if rule.both_ways else rule.premises
        return [phrase for phrase in phrases if phrase != self.conclusion]


def rows_of(inference: Inference) -> list[Row]:
    rows = inference.likewise.items()
    return [_row(inference, [word], others) for word, others in rows] or [{}]


def _row(inference: Inference, concluded: Iterable[str], given: Iterable[str]) -> Row:
    in_then, (in_if, *_) = next(iter(inference.likewise.items()))
    row = {fold(in_then): frozenset(map(fold, concluded))}
    return row | {fold(in_if): row.get(fold(in_if), frozenset()).union(map(fold, given))}


class Reach(NamedTuple):
    """The pairs on which an inference can bear. None stands for any word."""

    starts: frozenset[str] | None
    """The text must have one of these."""
    ends: frozenset[str] | None
    """The hypothesis must have one of these."""

    def touches(self, text: Collection[str], hypothesis: Collection[str]) -> bool:
        sides = (self.starts, text), (self.ends, hypothesis)
        return all(words is None or not words.isdisjoint(found) for words, found in sides)


class Stock:
    """Only conclusions are parsed at first. A premise is parsed once a hypothesis needs it."""

    def __init__(
        self,
        inferences: Sequence[Inference],
        phrases: Phrases,
        thesaurus: Thesaurus,
        depth: int,
    ) -> None:
        self._inferences = [each for each in inferences if each.enabled]
        self._phrases, self._thesaurus = phrases, thesaurus
        self.depth = depth
        self._steps: dict[str, dict[str, list[Derivation]]] = {}
        self._onward: dict[str, frozenset[str]] = {}
        self._prepared: set[str] = set()
        self._steps_at = lru_cache(maxsize=5_000)(self._at_level)
        self.synonyms = lru_cache(maxsize=5_000)(self._synonyms)

    @cached_property
    def _entries(self) -> dict[str, list[_Entry]]:
        concluded = [
            (rule, phrase)
            for rule in self._inferences
            for phrase in (rule.premises + rule.then if rule.both_ways else rule.then)
        ]
        self._phrases.parse(phrase for _, phrase in concluded)
        entries = defaultdict(list)
        for rule, phrase in concluded:
            lemmas = self._phrases.lemmas(phrase) or labels_of(self._phrases.read(phrase))
            for row in rows_of(rule):
                # With a table, the word that varies is the one that tells the phrase from others.
                for lemma in lemmas.intersection(row) or lemmas:
                    for key in row.get(lemma, (lemma,)):
                        entries[key].append(_Entry(rule, phrase, row))
        return entries

    def _entries_for(self, key: str) -> Iterator[_Entry]:
        for lemma in sorted(self._thesaurus.same_as(key)):
            yield from self._entries.get(lemma, ())
        for rule in self._derivational:
            kin = self._kin(key)
            if derived := frozenset(word for word in kin if word.endswith(rule.endings)):
                row = _row(rule, [key], derived)
                yield from (_Entry(rule, phrase, row) for phrase in rule.then)
            bases = frozenset(word for word in kin if len(word) < len(key))
            if rule.both_ways and bases and key.endswith(rule.endings):
                row = _row(rule, bases, [key])
                yield from (_Entry(rule, phrase, row) for phrase in rule.premises)

    def _kin(self, key: str) -> frozenset[str]:
        synonyms = self._thesaurus.relatives(key).synonyms
        return frozenset(word for word in synonyms if word[:_ROOT] == key[:_ROOT])

    @cached_property
    def _derivational(self) -> list[Inference]:
        return [each for each in self._inferences if each.endings and each.likewise]

    def prepare(self, keys: Iterable[str]) -> None:
        """Parse, in one batch for each level, the premises that could lead to these words."""
        keys = first = set(keys) - self._prepared
        for _ in range(self.depth if keys else 0):
            new = {key: list(self._entries_for(key)) for key in keys if key not in self._steps}
            self._phrases.parse(p for some in new.values() for each in some for p in each.premises)
            for key, entries in new.items():
                self._index(key, entries)
            keys = set().union(*(self._onward[key] for key in keys))
        self._prepared |= first

    def _index(self, key: str, entries: list[_Entry]) -> None:
        steps, onward = defaultdict(list), set[str]()
        for entry in entries:
            conclusion = _with_row(self._phrases.read(entry.conclusion), entry.row)
            for text in entry.premises:
                premise = _with_row(self._phrases.read(text), entry.row)
                if premise.graph.links:
                    step = Derivation(entry.inference, premise, conclusion)
                    # The longest word is likely to be the rarest.
                    lemmas = max(premise.words.values(), key=_shortest, default=None)
                    for lemma in self.synonyms(lemmas) if lemmas else (_NO_WORD,):
                        steps[lemma].append(step)
                    onward.update(*premise.words.values())
        self._steps[key], self._onward[key] = dict(steps), frozenset(onward)

    def _synonyms(self, lemmas: frozenset[str]) -> frozenset[str]:
        return frozenset().union(*map(self._thesaurus.same_as, lemmas))

    def _at_level(self, key: str, level: int) -> Mapping[str, list[Derivation]]:
        """By the word that starts them, the steps that lie so many steps before a key's."""
        keys = {key}
        for _ in range(level):
            keys = set().union(*(self._onward[each] for each in keys))
        found: dict[str, list[Derivation]] = defaultdict(list)
        for each in sorted(keys):
            for lemma, steps in self._steps[each].items():
                if not level or lemma != _NO_WORD:
                    found[lemma] += (step for step in steps if not level or step.inference.chains)
        return dict(found)

    def steps_to(self, keys: Iterable[str], level: int, lemmas: KeysView[str]) -> list[Derivation]:
        """The steps that lead towards any of the keys, from a premise with one of the lemmas."""
        found = {}
        for key in sorted(keys):
            steps = self._steps_at(key, level)
            for lemma in (*sorted(steps.keys() & lemmas), _NO_WORD):
                for step in steps.get(lemma, ()):
                    words = (*step.conclusion.words.values(), *step.premise.words.values())
                    found[step.premise.text, step.conclusion.text, words] = step
        return list(found.values())

    def reaches(self, ids: Collection[str], words: Collection[str]) -> Iterator[Reach]:
        """Those of the inferences with these ids, and of the chains that pass these words."""
        steps = self._outlines
        for rule, premise, conclusion in steps:
            is_named = rule.id in ids
            if is_named and rule.endings:
                yield Reach(None, None)
            elif is_named or any(word in premise or word in conclusion for word in words):
                yield from self._reaches(premise, conclusion)
        for word in words if self._derivational and self.depth > 1 else ():
            yield from self._reaches({word}, {word})

    def _reaches(self, premise: Collection[str], conclusion: Collection[str]) -> Iterator[Reach]:
        starts, ends = self._onwards(premise, back=True), self._onwards(conclusion)
        if self.depth > 2:
            yield Reach(starts, ends)
        else:  # The step is the first of two, or the last.
            yield Reach(self.synonyms(frozenset(premise)) or None, ends)
            yield Reach(starts, self.synonyms(frozenset(conclusion)) or None)

    def _onwards(self, words: Collection[str], *, back: bool = False) -> frozenset[str] | None:
        """With the words that further inferences draw from them, or from which they draw them."""
        found = self.synonyms(frozenset(words))
        for _ in range(self.depth - 1):
            ways = ((b, a) if back else (a, b) for _, a, b in self._outlines)
            further = [end for start, end in ways if not found.isdisjoint(start)]
            if not all(further):
                return None
            kin = map(self._kin, found) if self._derivational else ()
            found = self.synonyms(found.union(*further, *kin))
        return found or None

    @cached_property
    def _outlines(self) -> list[tuple[Inference, frozenset[str], frozenset[str]]]:
        """Each step by the words of its premise and of its conclusion."""
        self._phrases.parse(p for rule in self._inferences for p in rule.premises + rule.then)

        def words(phrase: str, row: Row) -> frozenset[str]:
            return frozenset().union(*(row.get(w, (w,)) for w in self._phrases.lemmas(phrase)))

        entries = {id(each): each for some in self._entries.values() for each in some}
        return [
            (rule, words(premise, row), words(conclusion, row))
            for rule, conclusion, row in entries.values()
            for premise in _Entry(rule, conclusion, row).premises
        ]


def _shortest(lemmas: Collection[str]) -> int:
    return min(map(len, lemmas))


def labels_of(phrase: Phrase) -> set[str]:
    """A phrase with no content word is indexed by its labels."""
    return {label_key(each) for link in phrase.graph.links for each in link.label.split("|")}


def label_key(label: str) -> str:
    return f"-{label}{ARROW}"


def _with_row(phrase: Phrase, row: Row) -> Phrase:
    if not row:
        return phrase
    words = {
        number: frozenset().union(*(row.get(lemma, (lemma,)) for lemma in lemmas))
        for number, lemmas in phrase.words.items()
    }
    return phrase._replace(words=words)
