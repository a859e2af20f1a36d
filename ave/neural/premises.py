"""What the entailment model reads of a text, and of a hypothesis."""

from collections import Counter
from collections.abc import Mapping
from itertools import groupby
from typing import NamedTuple

import regex

from ave.analysis.records import normalised, spans_of
from ave.evidence.pair import AnalysedPair
from ave.neural.settings import EntailmentSettings

# A word that a chosen sentence has already still counts this much.
_REPEATED = 0.2
# Not within a name, as in "Henry I" or "I-95".
_WHOLE = r"(?<!\S\s+\p{Lu}\w* )(?<![\w.-])(?i:\L<words>)(?![\w-])"


class Premise(NamedTuple):
    text: str
    sentences: int
    """How many it holds of the `total` that were parsed."""
    total: int


def premise(pair: AnalysedPair, settings: EntailmentSettings) -> Premise:
    """The best sentence or its whole passage, then the one before it and the next best that fit."""
    text, characters = pair.text_parse.text, settings.characters
    sentences = [list(run) for _, run in groupby(pair.text_parse.words, lambda w: w.sentence)]
    if len(text) <= characters or not sentences:
        return Premise(text, len(sentences), len(sentences))
    wordings = list(map(pair.text_parse.wording, sentences))
    said = {word.stem for word in pair.hypothesis_parse.words if not word.is_punctuation}
    shared = [sorted(said.intersection(word.stem for word in words)) for words in sentences]
    counts = Counter(stem for stems in shared for stem in stems)
    chosen: list[int] = []

    def gain(at: int) -> float:
        covered = {stem for each in chosen for stem in shared[each]}
        return sum((_REPEATED if s in covered else 1) / counts[s] for s in shared[at])

    def fits(at: int) -> bool:
        return at not in chosen and sum(len(wordings[each]) for each in (*chosen, at)) <= characters

    places = range(len(sentences))
    quoting = {word.sentence for words in pair.quotations for word in words}
    best = max([at for at in places if sentences[at][0].sentence in quoting] or places, key=gain)
    short = (normalised(each) for each in pair.passages if len(each) <= settings.passage)
    if whole := next((each for each in short if wordings[best][:-1] in each), None):
        chosen += [at for at in places if wordings[at][:-1] in whole]
        outside = [at for at in places if at not in chosen and gain(at) >= 1]
        extra = sorted(outside, key=gain)[-1:]  # A claim may draw on a second passage.
        joined = " ".join([whole, *(wordings[at] for at in extra)])
        return Premise(joined, len(chosen) + len(extra), len(sentences))
    chosen.append(best)
    while fitting := [at for at in places if fits(at) and (gain(at) or at == best - 1)]:
        chosen.append(max(fitting, key=lambda at: max(gain(at), float(at == best - 1))))
    return Premise(" ".join(wordings[at] for at in sorted(chosen)), len(chosen), len(sentences))


def as_read(hypothesis: str, text: str, reads: Mapping[str, str]) -> str:
    own, put = (any(spans_of(each, text) for each in words) for words in (reads, reads.values()))
    if not reads or (own and not put):
        return hypothesis
    table = {word.lower(): other for word, other in reads.items()}
    wording = regex.sub(_WHOLE, lambda word: table[word[0].lower()], hypothesis, words=list(table))
    return str(wording[:1].upper() + wording[1:]) if wording != hypothesis else hypothesis
