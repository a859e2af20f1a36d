"""Rules that lead from word to word, indexed so that each word tries only what can apply."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from ave.analysis.records import Parse, Word, fold
from ave.analysis.word_class import Membership, member_of
from ave.language.path_settings import PathRule
from ave.language.paths import Step, ends_through, follow, parse_path

Rule = TypeVar("Rule", bound=PathRule)
Classes = Mapping[str, Membership]
Path = list[Step]


def paths_of(sources: Sequence[str]) -> list[Path]:
    return list(filter(None, map(parse_path, sources)))


def ends_of(sources: Sequence[str], start: Word, parse: Parse, classes: Classes) -> Iterator[Word]:
    """The words that each of some paths leads to, in turn."""
    return (end for path in paths_of(sources) for end in follow(path, start, parse, classes))


class Conditions:
    def __init__(self, when: Sequence[str], unless: Sequence[str], classes: Classes) -> None:
        self._when, self._unless, self._classes = paths_of(when), paths_of(unless), classes

    def hold(self, start: Word, parse: Parse) -> bool:
        for path in self._when:
            if not follow(path, start, parse, self._classes):
                return False
        for path in self._unless:  # noqa: SIM110 - a generator here would double the cost
            if follow(path, start, parse, self._classes):
                return False
        return True


class _Entry(NamedTuple, Generic[Rule]):
    rank: int
    name: str
    rule: Rule
    path: Path
    starts: Membership | None
    conditions: Conditions | None


class PathRules(Generic[Rule]):
    def __init__(self, rules: Mapping[str, Rule], classes: Classes) -> None:
        self._classes = classes
        self._by_word: dict[str, list[_Entry[Rule]]] = defaultdict(list)
        self._by_relation: dict[str, list[_Entry[Rule]]] = defaultdict(list)
        self._anywhere: list[_Entry[Rule]] = []
        for rank, (name, rule) in enumerate(rules.items()):
            starts = member_of(rule.words) if rule.words else None
            conditions = None
            if rule.when or rule.unless:
                conditions = Conditions(rule.when, rule.unless, classes)
            for path in paths_of(rule.path) if rule.enabled else ():
                self._index(_Entry(rank, name, rule, path, starts, conditions))

    def _index(self, entry: _Entry[Rule]) -> None:
        tests = entry.rule.words
        if tests and all(test.lemma or test.word for test in tests):
            for word in {fold(word) for test in tests for word in test.lemma or test.word}:
                self._by_word[word].append(entry)
        elif relations := entry.path[0].relations:
            for relation in relations:
                self._by_relation[relation].append(entry)
        else:
            self._anywhere.append(entry)

    def applied(self, parse: Parse) -> list[tuple[str, Rule, Word, Word]]:
        """Each rule's name, the rule, and the words at its two ends, in the rules' order."""
        found: list[tuple[int, int, str, Rule, Word, Word]] = []
        for entry, start, end in self._reached(parse):
            if (not entry.starts or entry.starts(start)) and (
                not entry.conditions or entry.conditions.hold(start, parse)
            ):
                found.append((entry.rank, len(found), entry.name, entry.rule, start, end))
        return [each[2:] for each in sorted(found)]

    def _reached(self, parse: Parse) -> Iterator[tuple[_Entry[Rule], Word, Word]]:
        classes, by_word, by_relation = self._classes, self._by_word, self._by_relation
        for word in parse.words:
            for entry in by_relation.get(word.relation, ()):
                for start, end in ends_through(word, entry.path, parse, classes):
                    yield entry, start, end
            entries = by_word.get(word.lemma, [])
            if word.form != word.lemma and word.form in by_word:
                entries = entries + [each for each in by_word[word.form] if each not in entries]
            for entry in entries + self._anywhere if self._anywhere else entries:
                if not entry.starts or entry.starts(word):
                    for end in follow(entry.path, word, parse, classes):
                        yield entry, word, end
