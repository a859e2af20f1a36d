"""The marks by which an answer cites its passages, each tied to its claims."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import pairwise

import regex

from ave.analysis.regexes import Regex
from ave.claims.records import Claim, Mark
from ave.claims.traced import Span
from ave.corpus.records import Pair

_NUMBERED = regex.compile(r"(?:\p{L}++[ :_#]*+)?(\d\d?)(?: ?[-–] ?(\d\d?))?")
_SMALL = regex.compile(r"\d\d?")
_LABEL = regex.compile(r"^\p{L}++:(?!//) ?")
_ADDRESS = "://"
_PARAGRAPH_END = regex.compile(r"\n[^\S\n]*+\n")
_LETTER = regex.compile(r"\p{L}")
_SENTENCE_END = regex.compile(r"\p{Sentence_Terminal}|(?<!:\s*)\n")
_LINE = regex.compile(r"^[^\w\n\[【]*+(.+)", regex.MULTILINE)


class Citations:
    def __init__(self, expressions: Collection[Regex], item: Regex, pair: Pair) -> None:
        """`item` finds where an item of a list opens, which is a paragraph to itself."""
        self._expressions, self._item, self._pair = expressions, item, pair
        self._names = {
            _plain(name): at
            for at, own in reversed(list(enumerate(pair.passage_names[: len(pair.texts)])))
            for name in own
        }

    def by_name(self, text: str) -> list[Span]:
        """Marks that only the passages' own names show to be marks."""
        return [
            found.span()
            for found in (self._found(text) if self._names else ())
            if all(self._is_name(item, found[0]) for item, _ in _items(found))
        ]

    def tied(self, claims: Sequence[Claim], aside: Collection[Span]) -> list[Claim]:
        """`aside` is what was removed from sentences that assert something."""
        answer = self._pair.answer
        spans = [claim.span or (0, len(answer)) for claim in claims]
        marks = self._marks(spans, aside) if aside else []
        if not marks:
            return list(claims)
        ends = (
            each.start()
            for e in (_PARAGRAPH_END.finditer(answer), self._item.matches(answer))
            for each in e
        )
        own: list[list[Mark]] = [[] for _ in claims]
        for start, end in pairwise(sorted({0, *ends, len(answer)})):
            within = {
                at: span for at, span in enumerate(spans) if span[0] < end and span[1] > start
            }
            here = [mark for mark in marks if start <= mark.start < end]
            for mark in here:
                for at in _owners(mark, within, answer):
                    own[at].append(mark)
            if here and within and not _LETTER.search(answer[here[-1].end : spans[max(within)][1]]):
                # What closes the paragraph covers it, back to a claim with a mark of its own.
                last, *earlier = sorted(within, reverse=True)
                for at in earlier:
                    if own[at] and own[at] != own[last]:
                        break
                    own[at] = own[last]
        return [claim._replace(marks=tuple(each)) for claim, each in zip(claims, own, strict=True)]

    def _found(self, text: str) -> Iterator[regex.Match]:
        done = 0
        every = (found for each in self._expressions for found in each.matches(text))
        for found in sorted(every, key=lambda each: (each.start(), -each.end())):
            if found.start() >= done and any(
                self._is_name(item, found[0]) or (may_count and _NUMBERED.fullmatch(item))
                for item, may_count in _items(found)
            ):
                done = found.end()
                yield found

    def _marks(self, claims: Sequence[Span], aside: Collection[Span]) -> list[Mark]:
        answer, found = self._pair.answer, list(self._found(self._pair.answer))
        defined: dict[str, int] = {}
        for line in _LINE.finditer(answer):
            # A footnote opens a line without a claim, and may say what its mark stands for.
            own = [each for each in found if line.start() <= each.start() < line.end()]
            is_claimless = not any(s < line.end() and e > line.start() for s, e in claims)
            if own and is_claimless and own[0].start() <= line.start(1) and _is_note(line, own):
                found = [each for each in found if each not in own]
                rest = answer[own[0].end() : line.end()].casefold()
                names = [n for n in self._names if n in rest and not _SMALL.fullmatch(n)]
                if names:
                    named = self._names[max(names, key=len)]
                    defined |= {item: named for item, _ in _items(own[0])}
        marks = []
        for each in found:
            start = each.end() - len(each[0].lstrip())
            if any(s < each.end() and e > start for s, e in aside):
                cited = (p for item, _ in _items(each) for p in self._passages(item, defined))
                marks.append(Mark(start, each.end(), tuple(dict.fromkeys(cited))))
        return marks

    def _is_name(self, item: str, mark: str) -> bool:
        """A passage's name or, in square brackets or as an address, one of the same make."""
        if _SMALL.fullmatch(item) or item in self._names:
            return not _SMALL.fullmatch(item)
        if _ADDRESS in item:
            return mark.lstrip()[0] in "([<" and any(_ADDRESS in name for name in self._names)
        shape = _shape(item)
        return "[" in mark and len(shape) > 1 and shape in map(_shape, self._names)

    def _passages(self, item: str, defined: Mapping[str, int]) -> list[int | None]:
        if item in defined or self._is_name(item, "["):
            return [defined.get(item, self._names.get(item))]
        if not (numbered := _NUMBERED.fullmatch(item)):
            return []
        first, last = int(numbered[1]), int(numbered[2] or 0)
        return [self._numbers.get(number) for number in range(first, max(first, last) + 1)]

    @cached_property
    def _numbers(self) -> dict[int, int]:
        """The passages' own numbers, as ids or as marks at their heads, if all have one."""
        texts = self._pair.texts
        own = {int(name): at for name, at in self._names.items() if _SMALL.fullmatch(name)}
        for at, text in enumerate(texts):
            lines = _LINE.findall(text)
            for line in lines if len(texts) == 1 else lines[:1]:
                heads = (each for each in self._found(line[:40]) if not each.start())
                numbered = (_NUMBERED.fullmatch(i) for each in heads for i, _ in _items(each))
                own |= {int(each[1]): at for each in numbered if each}
        return (
            own if len(set(own.values())) == len(texts) else dict(enumerate(range(len(texts)), 1))
        )


def _items(found: regex.Match) -> list[tuple[str, bool]]:
    """What a mark lists, each with whether it may be a number."""
    return [
        (_plain(_LABEL.sub("", item.strip())), group == "cited")
        for group, lists in found.capturesdict().items()
        if group in ("cited", "named")
        for listed in lists
        for item in regex.split(r"[,;，] " if _ADDRESS in listed else r"[,;，]", listed)
    ]


def _is_note(line: regex.Match, marks: Sequence[regex.Match]) -> bool:
    rest = line.string[marks[0].end() : line.end()].strip()
    return bool(_LETTER.search(rest)) and not rest.endswith(":")


def _plain(name: str) -> str:
    return name.strip().casefold().rstrip("/")


def _shape(name: str) -> str:
    return str(regex.sub(r"\d+", "0", regex.sub(r"\p{L}+", "a", name)))


def _owners(mark: Mark, claims: Mapping[int, Span], answer: str) -> list[int]:
    """The claims that hold a mark, else those that it leads in to, else those that it follows."""
    if holding := [at for at, (start, end) in claims.items() if start <= mark.start < end]:
        return holding
    before = max((span for span in claims.values() if span[1] <= mark.start), default=None)
    after = min((span for span in claims.values() if span[0] >= mark.end), default=None)
    opening = answer[before[1] if before else 0 : mark.start + 1]
    opens = not before or "\n" in opening or _LETTER.search(opening)
    leads = after and opens and not _SENTENCE_END.search(answer[mark.end : after[0]])
    return [at for at, span in claims.items() if span == (after if leads else before)]
