"""The few sentences that matter for a claim, so that the cost follows the claims."""

import math
import unicodedata
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from heapq import nlargest
from typing import Any, NamedTuple

import regex

from ave.analysis.documents.layout import laid_out
from ave.analysis.documents.records import Block, Role
from ave.analysis.records import PASSAGE_BREAK, fold, normalised
from ave.analysis.regexes import Regex
from ave.claims.passage_settings import PassageSettings
from ave.claims.sentences import Sentence, SentenceSplitter, is_closed
from ave.claims.tables import Tables
from ave.evidence.pair import Placed

_ACCENTS = regex.compile(r"(?<=[\p{Latin}\p{Greek}])\p{Mn}+")
_QUOTATION, _WORD = regex.compile(r'"(.+?)"(?=$|[\p{P} ])'), regex.compile(r"\w+")
_ONLY_MARKS = regex.compile(r"[\W_]*+(?:\d\d?[.)])?")
# Only this many sentences, the best by themselves, compete to add to what the others have.
_CANDIDATES, _MOST_SEARCHED = 40, 500
# However many claims there are, a longer text is not parsed whole for each.
_LONGEST_FOR_MANY = 10_000
# A word that a better sentence has too still counts this much.
_REPEATED = 0.2
# A further sentence is shown if it adds this share of the claim.
_WORTH_SHOWING = 0.15
# Between sentences that are about as good, the one in which a source found the answer wins.
_MENTION = 0.15
_SHORTEST = 3
Synonyms = Callable[[str], Iterable[Collection[str]]]
"""For each word of a claim that matters, the words that can stand for it."""


class Scored(NamedTuple):
    sentence: Sentence
    gain: float
    """The share of the claim that it adds to the better sentences."""
    fit: float
    """How well it states the claim by itself."""


@dataclass(frozen=True)
class Excerpt:
    text: str
    """What is parsed."""
    ranked: Sequence[Scored]
    """The sentences that share words with the claim."""
    included: Sequence[Sentence]
    shown: int
    is_whole: bool = True
    reworded: str = ""
    """A sentence that was included only for its synonyms of the claim's words."""

    def supporting(self, relied_on: Iterable[int], mentions: Iterable[int]) -> list[Sentence]:
        """Best first. Both arguments are offsets in the parsed text."""
        leading = list(filter(None, map(self._sentence_at, relied_on)))
        naming = list(filter(None, map(self._sentence_at, mentions)))
        fits = {each.sentence: each.fit for each in self.ranked}
        fits |= {each: fits.get(each, 0) + _MENTION for each in naming}
        leading = leading or sorted(fits, key=lambda each: -fits[each])[:1]
        others = (each.sentence for each in self.ranked if each.gain >= _WORTH_SHOWING)
        return list(dict.fromkeys([*leading, *naming, *others]))[: self.shown]

    def with_quoted(self, shown: list[Sentence], reason: str) -> list[Sentence]:
        """The sentences that a reason quotes take the place of the last of those shown."""
        for quotation in _QUOTATION.findall(reason) if self.included else ():
            words, every = set(_WORD.findall(quotation)), [*shown, *self.included]
            held = [len(words.intersection(_WORD.findall(s.stated or s.text))) for s in every]
            if (best := every[held.index(max(held))]) not in shown and 2 * max(held) > len(words):
                shown = [*shown[: self.shown - 1], best]
        return list({each[:3]: each for each in shown}.values())

    @cached_property
    def placed(self) -> list[Placed]:
        """Each sentence that is included, in the parsed text."""
        found, end = [], 0
        for sentence in self.included:
            wording = normalised(sentence.stated or sentence.text)
            start = max(self.text.find(wording, end), end)
            end = start + len(wording)
            found.append(Placed(start, end, sentence.passage, sentence.cell, sentence.holds))
        return found

    def _sentence_at(self, offset: int) -> Sentence | None:
        at = bisect_right(self.placed, offset, key=lambda each: each.end)
        return self.included[at] if at < len(self.included) else None


@dataclass(frozen=True)
class _Index:
    sentences: list[Sentence]
    words: list[frozenset[str]]
    places: dict[str, list[int]]
    """For each word, the sentences that have it."""
    by_passage: dict[int, set[str]]
    firsts: dict[int, int]
    """For each passage, its first sentence."""

    def having(self, words: Iterable[str]) -> list[int]:
        """The sentences with one of the words. Of very many, those with the rarer words."""
        found: set[int] = set()
        for places in sorted((self.places.get(word, []) for word in sorted(words)), key=len):
            found.update(places[: max(_MOST_SEARCHED - len(found), 0)])
        return sorted(found)

    def shares(self, words: Iterable[str]) -> dict[str, float]:
        """Weights that add up to 1. The fewer sentences have a word, the more it counts."""
        size = len(self.sentences) + 1
        rarities = {
            word: math.log(1 + size / (len(self.places.get(word, ())) + 0.5)) for word in words
        }
        total = math.fsum(rarities.values())
        return {word: rarity / total for word, rarity in rarities.items()}


class Excerpter:
    def __init__(self, settings: PassageSettings, full_stop: str) -> None:
        self._settings, self.full_stop = settings, full_stop
        self.splitter = SentenceSplitter(settings)
        self.tables = Tables(settings)
        self._word = Regex(settings.word, "passages.word")
        # The answers to a question come together, and often share their text.
        self._index_of = lru_cache(maxsize=8)(self._index)

    def excerpt(
        self,
        passages: tuple[str, ...],
        claim: str,
        answer: str = "",
        claims: int = 1,
        synonyms: Synonyms = lambda _: (),
    ) -> Excerpt:
        """The words of `answer` together count as much as the rest of the claim."""
        settings, index = self._settings, self._index_of(passages)
        ranked = self._ranked(index, claim, answer)
        longest = max(
            settings.whole_up_to, min(settings.whole_per_claim * claims, _LONGEST_FOR_MANY)
        )
        is_whole, places = sum(map(len, passages)) <= longest, _with_context(index, list(ranked))
        lacking = set(filter(index.places.get, () if answer else self._words(claim)))
        for _ in range(0 if is_whole else settings.further):
            if lacking := lacking.difference(*(index.words[at] for at in places)):
                places.add(
                    max(index.having(lacking), key=lambda at: len(index.words[at] & lacking))
                )
        reworded = set[int]() if is_whole else self._reworded(index, synonyms(claim)) - places
        places |= reworded
        included = index.sentences if is_whole else [index.sentences[at] for at in sorted(places)]
        if about := self._about(index, claim, answer):
            included = [each for each in included if each.passage in about]
            ranked = {at: each for at, each in ranked.items() if each.sentence.passage in about}
        has_lines = self.tables.has_wordings and not all(is_closed(e.text) for e in included[:-1])
        if is_whole and len(passages) == 1 and not (has_lines or any(e.stated for e in included)):
            text = normalised(passages[0])
        else:
            text = normalised(" ".join(map(self._closed, included, [None, *included])))
        hint = "".join(index.sentences[at].text for at in reworded)
        return Excerpt(text, list(ranked.values()), included, settings.shown, is_whole, hint)

    def _reworded(self, index: _Index, words: Iterable[Collection[str]]) -> set[int]:
        """The sentence that has most of the claim in some wording, if that is half of it."""
        wordings = [frozenset[str]().union(*map(self._words, each)) for each in words]
        # A short word is indexed whole, with its ending.
        short = [(word[:-1], word) for word in index.places if len(word) > _SHORTEST]
        wordings = [own.union(word for bare, word in short if bare in own) for own in wordings]
        held = Counter(at for own in wordings for at in index.having(own))
        return {at for at, count in held.most_common(1) if 2 * count >= max(len(wordings), 3)}

    def _about(self, index: _Index, claim: str, answer: str) -> set[int]:
        """Where a passage has all of the claim, those that lack a part are about something else."""
        words = set(filter(index.places.get, self._words(claim)))
        case = {word for word in words - self._words(answer) if not word.isdecimal()}
        is_settled = len(index.by_passage) > 1 and any(
            map(words.issubset, index.by_passage.values())
        )
        return {at for at, own in index.by_passage.items() if is_settled and case <= own}

    def _closed(self, sentence: Sentence, previous: Sentence | None) -> str:
        """A title or an item of a list would otherwise run into the next sentence."""
        text = sentence.stated or sentence.text
        if previous and previous.passage != sentence.passage:
            text = f"{PASSAGE_BREAK} {text}"
        return text + ("" if is_closed(text) else self.full_stop)

    def _sentences(self, given: str, passage: int) -> Iterator[Sentence]:
        text, done = laid_out(given), 0
        blocks = self.tables.blocks(text) if self.tables.has_wordings else []
        stated = ((each, list(self._stated(each, text))) for each in blocks)
        own = [(block, said) for block, said in stated if said or block.role is Role.HEADER]
        for block, statements in [*own, (Block(Role.PROSE, len(text), len(text)), [])]:
            for each in self.splitter.split(text[done : block.start], passage):
                start, end = done + each.start, done + each.end
                if not own or not _ONLY_MARKS.fullmatch(each.text):
                    wording = "" if given[start:end] == each.text else each.text
                    yield Sentence(passage, start, end, given[start:end], wording)
            place = passage, block.start, block.end, given[block.start : block.end]
            for whole, *cell in statements:
                yield from (Sentence(*place, e.text, *cell) for e in self.splitter.split(whole))
            done = block.end

    def _stated(self, block: Block, text: str) -> Iterator[tuple[Any, ...]]:
        """What a block says, where that is not its own wording."""
        for cell in block.cells:
            said = self.tables.stated(cell)
            yield said.text, cell, said.holds
        above = block.lead_in or next(reversed(block.headings), None)
        if block.role is Role.ITEM and above and not block.cells:
            led = self.tables.led_in(text[slice(*above)], text[block.start : block.end])
            yield from [(led,)] if led else ()

    def _words(self, text: str) -> frozenset[str]:
        if not text.isascii():
            text = _ACCENTS.sub("", unicodedata.normalize("NFD", normalised(text)))
        return frozenset(each[0] for each in self._word.matches(fold(text)))

    def _index(self, passages: tuple[str, ...]) -> _Index:
        sentences = [each for at, text in enumerate(passages) for each in self._sentences(text, at)]
        words = [self._words(each.stated or each.text) for each in sentences]
        index = _Index(sentences, words, defaultdict(list), defaultdict(set), {})
        for at, (sentence, own) in enumerate(zip(sentences, words, strict=True)):
            index.by_passage[sentence.passage] |= own
            index.firsts.setdefault(sentence.passage, at)
            for word in own:
                index.places[word].append(at)
        return index

    def _ranked(self, index: _Index, claim: str, answer: str) -> dict[int, Scored]:
        """By their places in the index, in the order in which they were picked."""
        answer_words = self._words(answer)
        asked, answered = map(index.shares, (self._words(claim) - answer_words, answer_words))
        weights = asked | answered
        fits = asked | {
            word: self._settings.answer_weight * weight for word, weight in answered.items()
        }

        def total(at: int, shares: Mapping[str, float] = weights) -> float:
            return math.fsum(map(shares.__getitem__, index.words[at].intersection(shares)))

        left = nlargest(_CANDIDATES, index.having(weights), key=total)
        ranked: dict[int, Scored] = {}
        while left and len(ranked) < self._settings.sentences and total(at := max(left, key=total)):
            ranked[at] = Scored(index.sentences[at], total(at), total(at, fits))
            left.remove(at)
            for word in index.words[at].intersection(weights):
                weights[word] *= _REPEATED
        return ranked


def _with_context(index: _Index, chosen: Sequence[int]) -> set[int]:
    """The best sentences may lean on the one before them, or on how their passage opens."""
    sentences, places = index.sentences, set(chosen or range(len(index.sentences))[:1])
    for at in chosen[:2]:
        first = index.firsts[sentences[at].passage]
        places.update((first, max(at - 1, first)))
    return places
