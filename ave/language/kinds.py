"""What kind of answer a question asks for, and what kinds an answer is of."""

from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache

import regex

from ave.analysis.records import UNSPACED_LETTER, Word, fold
from ave.analysis.regexes import Regex
from ave.analysis.values.reader import ValueReader
from ave.analysis.values.records import Quantity
from ave.analysis.values.settings import ValueWords
from ave.analysis.word_class import member_of
from ave.hypothesis.records import Hypothesis
from ave.language.settings import DATE, NUMBER, Kind
from ave.language.thesaurus import Thesaurus

_WORDS_BEFORE_VALUE = 3
_WORD_END = regex.compile(f" |{UNSPACED_LETTER}")


class Kinds:
    def __init__(self, kinds: Mapping[str, Kind], thesaurus: Thesaurus, values: ValueWords) -> None:
        self._values = values
        self.defined = kinds
        self._thesaurus = thesaurus
        self._heads = {name: member_of(kind.head) for name, kind in kinds.items()}
        self._maybe = {name: member_of(kind.maybe) for name, kind in kinds.items()}
        self._broader = {name: set(map(fold, kind.broader)) for name, kind in kinds.items()}
        self._askers = {name: _any_of(kind.asked_by, name) for name, kind in kinds.items()}
        self._shapes = {name: _any_of(kind.regex, name) for name, kind in kinds.items()}
        self._asked_by = lru_cache(maxsize=1_000)(self._kind_of_focus)
        self._has_shape = lru_cache(maxsize=5_000)(self._is_in_shape)

    @cached_property
    def reader(self) -> ValueReader:
        return ValueReader(self._values)

    def expected(self, hypothesis: Hypothesis) -> str | None:
        """What the question's head noun asks for, else what its pattern does."""
        by_pattern = hypothesis.expects if hypothesis.expects in self.defined else None
        return self._asked_by(hypothesis.focus, by_pattern)

    def is_of(self, kind: str, wording: str, head: Word | None) -> bool:
        return bool(head and self._heads[kind](head)) or self._has_shape(kind, wording)

    def _is_in_shape(self, kind: str, wording: str) -> bool:
        shape = self._shapes[kind]
        wanted = self.defined[kind].value
        return bool(shape and shape.search(wording)) or any(
            name in wanted for name in (self._values_in(wording) if wanted else ())
        )

    def _values_in(self, wording: str) -> Iterator[str]:
        """What the answer's first value is, if it comes early enough to be its point."""
        values = self.reader.read(wording)
        for value in [each for each in values if not each.is_doubtful or each.text == wording][:1]:
            if (
                len(_WORD_END.findall(wording, 0, value.opening or value.start))
                > _WORDS_BEFORE_VALUE
            ):
                return
            yield DATE if value.is_date else NUMBER
            for sense in (value.ends[-1] if value.ends else value).senses:
                if isinstance(sense, Quantity):
                    yield from (unit for unit, _ in sense.unit.dimension[:1])

    def may_be(self, kind: str, wording: str, head: Word | None) -> bool:
        if any(self.is_of(other, wording, head) for other in self.defined[kind].accepts):
            return True
        return head is not None and (self._maybe[kind](head) or self._falls_under(head.lemma, kind))

    def _kind_of_focus(self, focus: tuple[str, ...], by_pattern: str | None) -> str | None:
        # "How many rivers" asks for a number: a noun can only narrow a strict kind.
        is_fixed = by_pattern and self.defined[by_pattern].strict
        for kind in self.defined[by_pattern].accepts if by_pattern and is_fixed else self.defined:
            if (asker := self._askers[kind]) and any(map(asker.fullmatch, focus)):
                return kind
        guessed = (kind for kind in self.defined for noun in focus if self._falls_under(noun, kind))
        return by_pattern or next(guessed, None)

    def _falls_under(self, lemma: str, kind: str) -> bool:
        return not self._broader[kind].isdisjoint(self._thesaurus.relatives(lemma).category)


def _any_of(sources: tuple[str, ...], kind: str) -> Regex | None:
    either = "|".join(f"(?:{source})" for source in sources)
    return Regex(f"(?|{either})", f'kind "{kind}"') if sources else None
