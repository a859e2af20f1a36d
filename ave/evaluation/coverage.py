"""Which patterns take which questions."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import Any

from ave.corpus.records import VALIDATED, Pair
from ave.corpus.spool import Corpus
from ave.engine.assembly import Engine
from ave.engine.batches import batches, each_within_limits
from ave.engine.inputs import routes
from ave.engine.judge import Judge
from ave.engine.run import Run
from ave.engine.workspace import Workspace
from ave.evaluation.metrics import Counts, Mark
from ave.evaluation.summary import mark_of
from ave.evidence.features import share

_OPENING_WORDS = 2
_EXAMPLES = 2
Taken = tuple[str, str | None, Mark | None]
"""A pair's question, the pattern that took it, and how it was judged."""


def run_coverage(run: Run) -> dict[str, Any]:
    languages = [judge.engine for judge in run.judges]
    rules = _patterns(run.corpus, languages)
    taken = ((r.pair.question, rule, mark_of(r)) for r, rule in zip(run, rules, strict=True))
    return coverage(taken, languages) | {"checks": _checks(run)}


def _patterns(corpus: Corpus, languages: Sequence[Engine]) -> Iterator[str | None]:
    """The pattern that takes each pair's question, whatever form its answer has."""
    places = routes(corpus, languages)
    for place, pairs in groupby(corpus, lambda pair: places[pair.language]):
        engine = languages[place]
        instead = (lambda _: None) if engine.options.keep_going else None
        for batch in batches(pairs):
            yield from each_within_limits(partial(_taking, engine), instead, batch, corpus.name)


def _taking(engine: Engine, pairs: Sequence[Pair]) -> list[str | None]:
    asking = engine.preparer(as_replies=engine.rules.method == "combined").asking
    with engine.timed():
        asked = [asking.read(pair)._replace(hypothesis="") for pair in pairs]
        found = (
            said if said.rule or not engine.reply_reader else engine.statement(pair.question)
            for pair, (_, said) in zip(asked, engine.rewrite(asked), strict=True)
        )
        return [each.rule if each else None for each in found]


def _checks(run: Run) -> list[dict[str, Any]]:
    """A check fires rightly where the gold label goes its way."""
    rows, directions = {}, {}
    for judge in run.judges:
        for check in judge.engine.rules.checks if judge.method.name == "combined" else ():
            if check.enabled:
                place = str(judge.engine.rule_file.check_place(check.id))
                rows[check.id] = {"id": check.id, "place": place, "then": check.then}
                directions[check.id] = check.direction
    counts = Counter[tuple[str, str]]()
    for pair, _, outcome, _ in run:
        for name in outcome.fired:
            is_right = (pair.gold == VALIDATED) == (directions[name] >= 0)
            marks = {"fired": True, "decided": name == outcome.check, "judged": pair.is_judged}
            counts.update((name, key) for key, holds in marks.items() if holds)
            counts[name, "rightly"] += pair.is_judged and is_right
    keys = "fired", "decided", "judged", "rightly"
    return [row | {key: counts[name, key] for key in keys} for name, row in rows.items()]


def corpus_coverage(
    corpus: Corpus, languages: Sequence[Engine], jobs: int, workspace: Workspace | None
) -> dict[str, Any]:
    """A corpus with no labels has no F, so it is scored only to see the checks fire."""
    has_checks = any(engine.rules.checks for engine in languages)
    if not (corpus.is_labelled or has_checks) and not languages[0].options.keep_going:
        rules = _patterns(corpus, languages)
        taken = ((pair.question, rule, None) for pair, rule in zip(corpus, rules, strict=True))
        return coverage(taken, languages) | {"checks": []}
    return run_coverage(Run(corpus, list(map(Judge, languages)), jobs, workspace=workspace))


def coverage(taken: Iterable[Taken], languages: Sequence[Engine]) -> dict[str, Any]:
    pairs: Counter[str | None] = Counter()
    counted = defaultdict[str | None, Counts](Counts)
    questions = defaultdict[str | None, dict[str, None]](dict)
    for question, rule, mark in (each for each in taken if each[0]):
        pairs[rule] += 1
        questions[rule][question] = None
        if mark:
            counted[rule] = counted[rule].plus(mark)
    ids = dict.fromkeys(rule.pattern.id for each in languages for rule in each.rewriter.rules)
    total, all_questions = pairs.total(), sum(map(len, questions.values()))

    def row(rule: str | None) -> dict[str, Any]:
        counts = counted[rule]
        return {
            "id": rule,
            "pairs": pairs[rule],
            "share": share(pairs[rule], total),
            "questions": len(questions[rule]),
            "f1": counts.f1 if counts.right or counts.accepted else None,
        }

    return {
        "pairs": total,
        "matched_pairs": total - pairs[None],
        "matched_share": 1 - share(pairs[None], total),
        "matched_question_share": 1 - share(len(questions[None]), all_questions),
        "patterns": [row(rule) for rule in ids if pairs[rule]],
        "unmatched": row(None),
        "never_fired": [rule for rule in ids if not pairs[rule]],
        "openings": _openings(questions[None], languages[0].rules.punctuation.question_marks),
    }


def _openings(questions: Iterable[str], marks: str) -> list[dict[str, Any]]:
    groups = defaultdict(list)
    for question in questions:
        words = question.strip(marks + " ").lower().split()
        groups[" ".join(words[:_OPENING_WORDS])].append(question)
    return [
        {"opening": opening, "questions": len(group), "examples": group[:_EXAMPLES]}
        for opening, group in sorted(groups.items(), key=lambda item: (-len(item[1]), item[0]))
    ]
