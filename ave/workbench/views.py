"""What the page shows, as plain data."""

import time
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from ave.config.bundled import shown
from ave.corpus.records import VALIDATED, Pair
from ave.engine.describing import describe, reason_kind
from ave.engine.provenance import question_digest
from ave.engine.results import Outcome, Result, label_of, rank
from ave.evaluation.comparison import BROKEN, CHANGED, FIXED, bootstrap_interval
from ave.evaluation.metrics import Counts, Mark, Tally, count
from ave.evaluation.summary import mark_of
from ave.output import stamp
from ave.reports.page.pairs import Side, kind_of, row_of
from ave.workbench.bench import Bench, Verdicts
from ave.workbench.controls import controls

Data = dict[str, Any]
_SECONDS_TO_WAIT = 0.4


def stamp_of(text: str) -> int:
    return zlib.crc32(text.encode(errors="surrogateescape"))


def state(bench: Bench, revision: str | None = None) -> Data:
    """While the verdicts are still those of `revision`, it waits a moment for new ones."""
    project, deadline = bench.project, time.monotonic() + _SECONDS_TO_WAIT
    while str(bench.revision) == revision and time.monotonic() < deadline:
        time.sleep(0.02)
    with project.lock:
        project.refresh()
        files = [
            {
                "name": shown(path),
                "stamp": stamp_of(project.text(path)),
                "is_editable": project.is_editable(path),
                "is_unsaved": path in project.drafts,
                "has_conflict": project.has_conflict(path),
            }
            for path in project.disk
        ]
        versions = [
            each._asdict()
            | {"stamp": stamp_of(each.text), "name": shown(project.folder / each.file)}
            for each in project.versions
        ]
        step = project.last_step
    notices, corpus = [*project.notices], bench.corpus.name
    if stamp(Path(corpus)) != bench.corpus_stamp:
        notices.append(f"{corpus} has changed on disk. Start the workbench again to read it.")
    # Read first: the verdicts are there before they are said to be.
    is_judged, is_tested = bench.judged == project.version, bench.tested == project.version
    return {
        "files": files,
        "versions": versions,
        "undo": step and step.name,
        "notices": notices,
        "faults": [
            vars(each.place) | vars(each) | {"place": str(each.place)} for each in bench.faults
        ],
        "notes": bench.notes,
        "tasks": {name: vars(task) for name, task in bench.tasks.running.copy().items()},
        "is_judged": is_judged,
        "is_tested": is_tested,
        "is_broken": bench.is_broken,
        "revision": str(bench.revision),
    }


def verdicts(bench: Bench) -> Data | None:
    if not (now := bench.now):
        return None
    pairs, engine, side = bench.pairs(), now.judge.engine, _side(now)
    after, before, first = (
        _results(pairs, each or now) for each in (now, bench.saved, bench.first)
    )
    in_view, held = slice(bench.in_view), slice(bench.in_view, len(after))
    rows, labels = [], dict(_labels(bench))
    for number, (new, old) in enumerate(zip(after[in_view], before, strict=False)):
        change = _change(old, new)
        sides = [(side, _described(old, bench.saved or now))] if change else []
        row = row_of(kind_of(new, True), [*sides, (side, _described(new, now))])
        rows.append(row | {"number": number, "change": change} | labels.get(number, {}))
    model = now.judge.method.model
    trained_on = {each.file for each in model.trained_on.corpora} if model else set()
    taught = engine.taught()
    is_taught = bool(taught) and any(question_digest(pair) in taught for pair in pairs[in_view])
    return {
        "corpus": bench.corpus.name,
        "pairs": len(pairs),
        "held": len(pairs) - bench.in_view,
        "rules": stamp_of("\0".join(now.texts.values())),
        "rows": rows,
        "held_to_label": [
            {
                key: getattr(pair, key)
                for key in ("question_id", "answer_id", "question", "answer", "gold")
            }
            | {"number": number, "text": pair.given_text, "language": engine.rules.language}
            | labels.get(number, {})
            for number, (pair, (given, _)) in enumerate(zip(pairs, bench.keyed(), strict=True))
            if number >= bench.in_view and not given.gold
        ],
        "scores": [_scores(after[part], before[part], first[part]) for part in (in_view, held)],
        "is_trained_on_view": training_name(bench) in trained_on or is_taught,
        "has_judge": bool(engine.neural and engine.neural.entailer),
        "meanings": {each.name: each.description for each in engine.catalogue.declared.values()},
        "terms": list(engine.rules.terms),
        "controls": controls(bench.project, now.judge),
        "worth": bench.worth
        and (bench.worth[1] if bench.worth[0] == bench.basis(now) else "stale"),
    }


def _labels(bench: Bench) -> Iterator[tuple[int, Data]]:
    """For each pair that the user has labelled, by its number."""
    for number, (pair, key) in enumerate(bench.keyed()):
        own, overruled = bench.labels.own(pair, key), bench.labels.overruled(pair, key)
        if own is not None or overruled:
            yield number, {"own": own, "overruled": overruled, "corpus_says": pair.gold}


def training_name(bench: Bench) -> str:
    return f"{Path(bench.corpus.name).name}, the pairs in view"


def explanation(bench: Bench, pair: Pair, name: str) -> Data:
    with bench.turn(name, whole=False) as now:
        [judgement] = now.judge.judge([pair], to_explain=True)
        known, outcome, side = describe(now.judge, judgement), judgement.outcome, _side(now)
        result = Result(pair, label_of(outcome, False), outcome, known)
        row = row_of(kind_of(result, False), [(side, result)])
        return {"row": row, "explanation": side.explanation(result)}


def _side(verdicts: Verdicts) -> Side:
    engine = verdicts.judge.engine
    return Side([engine.catalogue], defaultdict(lambda: engine.rules.language))


def _results(pairs: Sequence[Pair], verdicts: Verdicts) -> list[Result]:
    judged: list[tuple[Pair, Outcome]] = list(zip(pairs, verdicts.outcomes, strict=False))
    ranked = sorted(judged, key=lambda each: each[0].answer_id, reverse=True)
    ranked.sort(key=lambda each: (each[1].is_supported, rank(each[1])))
    best = {pair.question_id: pair for pair, _ in ranked}
    return [
        Result(p, label_of(outcome, best[p.question_id] is p), outcome) for p, outcome in judged
    ]


def _described(result: Result, verdicts: Verdicts) -> Result:
    kind = reason_kind(result.outcome, verdicts.judge.engine.rule_file)
    return result._replace(
        description={"reason_kind": kind, "threshold": verdicts.judge.method.threshold}
    )


def _change(old: Result, new: Result) -> str | None:
    was, now = old.outcome, new.outcome
    if was.is_supported != now.is_supported and new.pair.is_judged:
        return FIXED if now.is_supported == (new.pair.gold == VALIDATED) else BROKEN
    is_same = (was.is_supported, was.hypothesis) == (now.is_supported, now.hypothesis)
    return None if is_same else CHANGED


def _scores(now: list[Result], saved: list[Result], first: list[Result]) -> Data | None:
    questions, before = _by_question(now), _by_question(saved[: len(now)])
    if not (tally := Tally(questions)).judged:
        return None
    new, old = (list(map(count, each)) for each in (questions, before))
    recent, all_told = (list(map(_change, each, now)) for each in (saved, first))
    return tally.scores(len(questions)) | {
        "macro_f1": tally.macro_f1,
        "pairs": tally.judged,
        "interval": bootstrap_interval([Counts()] * len(new), new, 0),
        "change": tally.counts.f1 - Tally(before).counts.f1,
        "change_interval": bootstrap_interval(old, new, 0),
        **{kind: recent.count(kind) for kind in (FIXED, BROKEN)},
        "gain_since_start": all_told.count(FIXED) - all_told.count(BROKEN),
    }


def _by_question(results: list[Result]) -> list[list[Mark]]:
    marks = defaultdict(list)
    for each in results:
        marks[each.pair.question_id].append(mark_of(each))
    return list(marks.values())
