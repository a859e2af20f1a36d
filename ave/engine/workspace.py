"""Each pair's stages, kept in memory, so that other rules redo only what they can touch."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from ave.corpus.records import Pair
from ave.corpus.spool import Corpus
from ave.engine.answers import Answer
from ave.engine.assembly import Engine
from ave.engine.batches import each_within_limits
from ave.engine.edits import Edit, Redo, Vocabulary
from ave.engine.inputs import CorpusFile, open_corpus
from ave.engine.judge import Judge, past_limit
from ave.engine.outcomes import Judgement
from ave.observer import Observer
from ave.output import stamp

# About 500 MB. Any further pairs are judged afresh each time.
MOST_PAIRS = 10_000
_MOST_EDITS = 8
_NOBODY = Observer()


class Cancelled(Exception):
    """A run was given up between two batches. What it had done is kept."""


@dataclass
class _Kept:
    judge: Judge
    answer: Answer
    judgement: Judgement
    words: Vocabulary


@dataclass
class Workspace:
    """Its results always equal a fresh run's. One thread at a time may use it."""

    is_cancelled: Callable[[], bool] = lambda: False
    _kept: dict[Any, _Kept] = field(default_factory=dict)
    _edits: dict[tuple[Judge, Judge], Edit] = field(default_factory=dict)
    _corpus: tuple[Any, Corpus] | None = None

    def judge(
        self, judge: Judge, pairs: Sequence[Pair], corpus_name: str = "", *, keep: bool = True
    ) -> list[Judgement]:
        """Without `keep` it is a trial, and the next rules are held against the earlier ones."""
        if self.is_cancelled():
            raise Cancelled
        self._edits = dict(list(self._edits.items())[-_MOST_EDITS:])
        instead = past_limit if judge.engine.options.keep_going else None
        return each_within_limits(
            lambda some: self._judged(judge, some, keep), instead, pairs, corpus_name
        )

    def corpus(self, source: CorpusFile, languages: Sequence[Engine]) -> Corpus:
        """It is read again only if its files, or the settings by which it is read, have changed."""
        paths = filter(None, (source.path(languages[0]), source.hypotheses))
        settings = [(e.rules.language, e.rules.limits, e.options.keep_going) for e in languages]
        reading = replace(source.reading(languages[0]), observer=_NOBODY)
        state = [stamp(Path(each)) for each in paths], settings, reading
        if not self._corpus or self._corpus[0] != state:
            self._corpus = state, open_corpus(source, languages)
            self._corpus[1].keep_in_memory(MOST_PAIRS)
        return self._corpus[1]

    def examined(self, pair: Pair) -> Answer | None:
        """What the last rules made of a pair."""
        kept = self._kept.get(_content(pair))
        return kept.answer if kept else None

    def _judged(self, judge: Judge, pairs: Sequence[Pair], keep: bool) -> list[Judgement]:
        contents = list(map(_content, pairs))
        known = {each: self._kept[each] for each in contents if each in self._kept}
        for old in {each.judge for each in known.values()} - {judge}:
            if (old, judge) not in self._edits:
                self._edits[old, judge] = Edit(old, judge)
            self._edits[old, judge].foresee(each.answer for each in known.values())
        done, renewed = {}, {}
        for content, kept in known.items():
            edit = self._edits.get((kept.judge, judge))
            redo = edit.redo(kept.answer, kept.words) if edit else Redo.NOTHING
            if redo is Redo.NOTHING:
                done[content] = _Kept(judge, kept.answer, kept.judgement, kept.words)
            elif edit and redo is not Redo.EVERYTHING:
                renewed[content] = edit.renewed(kept.answer, redo)
        judge.examiner.complete([claim for each in renewed.values() for claim in each.claims])
        for content, answer in renewed.items():
            done[content] = _Kept(judge, answer, judge.judgement(answer), known[content].words)
        fresh = {each: pair for each, pair in zip(contents, pairs, strict=True) if each not in done}
        answers = judge.examiner.examine(list(fresh.values())) if fresh else []
        for content, answer in zip(fresh, answers, strict=True):
            done[content] = _Kept(judge, answer, judge.judgement(answer), Vocabulary(answer))
        if keep:
            has_room = len(self._kept) < MOST_PAIRS
            self._kept |= {each: done[each] for each in done if has_room or each in known}
        return [done[each].judgement for each in contents]


def _content(pair: Pair) -> Any:
    asked = pair.question, pair.earlier_turns, pair.hypothesis
    return *asked, pair.answer, pair.text, pair.passages, pair.passage_names
