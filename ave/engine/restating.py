"""Pairs put in the text's own words, so that *23* scores as *twenty-three* would."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ave.analysis.records import spans_of
from ave.corpus.records import Pair
from ave.engine.assembly import Engine
from ave.engine.measuring import content_of
from ave.evidence.pair import AnalysedPair
from ave.settings import fingerprint
from ave.values.parts import Restatement


def restated(engine: Engine, pairs: Sequence[AnalysedPair]) -> list[AnalysedPair]:
    """Each pair knows the places of its answer, too. The texts must have their entities."""
    if not (pairs and engine.rules.values.enabled):
        return list(pairs)
    found = _restatements(engine, pairs)
    done = [replace(pair, places=each.places) for pair, each in zip(pairs, found, strict=True)]
    changed = {
        at: each
        for at, each in enumerate(found)
        if engine.rules.values.restate and (each.answer or each.swaps)
        if not pairs[at].hypothesis.written
    }
    stated = {at: each for at, each in changed.items() if pairs[at].hypothesis.is_statement}
    asked = {at: each for at, each in changed.items() if at not in stated}
    for at, pair in zip(stated, _statements(engine, done, stated), strict=True):
        done[at] = pair
    for at, pair in zip(asked, _phrases(engine, done, asked), strict=True):
        done[at] = pair
    return done


def _restatements(engine: Engine, pairs: Sequence[AnalysedPair]) -> list[Restatement]:
    contents = list(map(content_of, pairs))
    named = dict(zip(contents, pairs, strict=True))

    def work(missing: list[str]) -> dict[str, Restatement]:
        from ave.values.audit import Audit
        from ave.values.restating import restatement

        return {each: restatement(Audit(named[each], engine.supplies.values())) for each in missing}

    knowledge = engine.supplies.words_signature(), engine.rules.values
    signature = fingerprint("restating", engine.parsing_signature, knowledge)
    kept = engine.store.recall(signature, contents, work, _revived)
    return [kept[content] for content in contents]


def _revived(row: Any) -> Restatement:
    answer, places, swaps = row
    return Restatement(answer, places and list(map(tuple, places)), list(map(tuple, swaps)))


def _swapped(text: str, restatement: Restatement) -> str:
    for given, stated in restatement.swaps:
        if len(spans := spans_of(given, text)) == 1:
            text = text[: spans[0][0]] + stated + text[spans[0][1] :]
    return text


def _statements(
    engine: Engine, pairs: Sequence[AnalysedPair], changes: dict[int, Restatement]
) -> list[AnalysedPair]:
    texts = {at: _swapped(pairs[at].hypothesis.text, each) for at, each in changes.items()}
    parses = engine.analyser.analyse(texts.values(), entities=True)
    return [
        replace(
            pairs[at],
            hypothesis=replace(pairs[at].hypothesis, text=text),
            hypothesis_parse=parses[text],
            question_words=parses[text].words,
        )
        for at, text in texts.items()
    ]


def _phrases(
    engine: Engine, pairs: Sequence[AnalysedPair], changes: dict[int, Restatement]
) -> list[AnalysedPair]:
    asked = [
        Pair(_swapped(pairs[at].question, each), each.answer or pairs[at].hypothesis.answer, "")
        for at, each in changes.items()
    ]
    rewritten = engine.rewrite(asked, tagged=True) if asked else []
    parses = engine.analyser.analyse(said.text for _, said in rewritten)
    return [
        replace(
            pairs[at],
            hypothesis=said,
            hypothesis_parse=parses[said.text],
            question_words=question.words,
            given_answer=pairs[at].hypothesis.answer if each.answer else "",
            restated_question=_swapped(pairs[at].question, each) if each.swaps else "",
        )
        for (at, each), (question, said) in zip(changes.items(), rewritten, strict=True)
    ]
