"""Corrections to a tree, made before its graph is read."""

from collections.abc import Iterator, Mapping, Sequence

from ave.analysis.records import Parse, Word
from ave.language.graph import RuleKeys
from ave.language.path_rules import Classes, PathRules, ends_of
from ave.proof.mirroring import mirrored
from ave.proof.settings import ProofSettings


class Repairs:
    def __init__(self, settings: ProofSettings, classes: Classes) -> None:
        self._classes = classes
        self._repairs = PathRules(settings.repairs, classes)
        self._misreadings = PathRules(settings.misreadings, classes)
        self._gaps = PathRules(settings.gaps, classes)

    def repaired(self, parse: Parse) -> tuple[Parse, dict[int, int]]:
        """The tree, and for each verb that was put back at its end, the verb that it repeats."""
        return self._filled(self._rehung(self._reread(parse)))

    def applied(self, parse: Parse) -> Iterator[RuleKeys]:
        """The repairs that fit a tree."""
        found = self._repairs.applied(self._reread(parse))
        return (("proof", "repairs", name) for name, *_ in found)

    def _reread(self, parse: Parse) -> Parse:
        words, mended = list(parse.words), set()
        for _, rule, verb, top in self._misreadings.applied(parse):
            parts = self._parts(rule.parts, verb, parse)
            is_clean = verb.position not in parts and (top is verb or top.position in parts)
            if parts and is_clean and top.position not in mended:
                mended.add(top.position)
                head = verb.position if top.is_root else top.head
                words[verb.position] = verb._replace(
                    pos=rule.pos, tag=rule.tag, head=head, relation=top.relation
                )
                _hang(parts, verb.position, words)
        return Parse(parse.text, tuple(words)) if mended else parse

    def _rehung(self, parse: Parse) -> Parse:
        words, moved = list(parse.words), set()
        for _, repair, word, head in self._repairs.applied(parse):
            if word.position not in moved and not _is_under(head, word, words):
                _hang({word.position: repair.relation}, head.position, words)
                moved.add(word.position)
        return Parse(parse.text, tuple(words)) if moved else parse

    def _filled(self, parse: Parse) -> tuple[Parse, dict[int, int]]:
        words, moved, repeats = list(parse.words), set[int](), {}
        for _, gap, start, verb in self._gaps.applied(parse):
            parts = self._parts(gap.parts, start, parse)
            if parts and gap.mirrors:
                parts = mirrored(parts, start, verb, parse)
            if parts and moved.isdisjoint(parts) and verb.position not in parts:
                place = len(words)
                # With the old verb's relation, the new top would be a clause under itself.
                top = next(word for word in parse.words if word.is_root)
                words.append(verb._replace(position=place, head=place, relation=top.relation))
                repeats[place] = verb.position
                moved.update(parts)
                _hang(parts, place, words)
        return (Parse(parse.text, tuple(words)) if repeats else parse), repeats

    def _parts(
        self, paths: Mapping[str, Sequence[str]], start: Word, parse: Parse
    ) -> dict[int, str]:
        """The relation of each part by its position, or nothing unless all are found."""
        parts = {}
        for relation, sources in paths.items():
            if end := next(ends_of(sources, start, parse, self._classes), None):
                parts[end.position] = relation
        return parts if len(parts) == len(paths) else {}


def _hang(parts: Mapping[int, str], head: int, words: list[Word]) -> None:
    for position, relation in parts.items():
        if not _is_under(words[head], words[position], words):
            words[position] = words[position]._replace(head=head, relation=relation)


def _is_under(word: Word, ancestor: Word, words: list[Word]) -> bool:
    word = words[word.position]
    while word.position != ancestor.position and word.head != word.position:
        word = words[word.head]
    return word.position == ancestor.position
