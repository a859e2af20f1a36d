"""`ave coverage --worth`: what would go otherwise without each rule."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from ave.analysis.records import fold, normalised
from ave.config.document import Located
from ave.corpus.records import VALIDATED, Pair
from ave.corpus.spool import Corpus
from ave.engine.assembly import Engine
from ave.engine.batches import batches
from ave.engine.edits import Vocabulary
from ave.engine.inputs import routes
from ave.engine.judge import Judge
from ave.engine.workspace import MOST_PAIRS, Workspace
from ave.errors import AveError
from ave.language.word_settings import members_of
from ave.settings import Keys

_KINDS: dict[Keys, str] = {
    ("patterns",): "pattern",
    ("checks",): "check",
    ("inferences",): "inference",
    ("proof", "repairs"): "repair",
    ("proof", "constructions"): "construction",
    ("words", "same"): "synonym",
    ("words", "related"): "synonym",
    ("words", "opposite"): "opposite",
}


def corpus_worth(
    corpus: Corpus, languages: Sequence[Engine], workspace: Workspace
) -> list[dict[str, Any]]:
    if len(corpus) > MOST_PAIRS:
        raise AveError(f"--worth takes at most {MOST_PAIRS:,} pairs; give a part of {corpus.name}")
    places = routes(corpus, languages)
    return [
        row
        for place, engine in enumerate(languages)
        for row in worth(
            Judge(engine), [p for p in corpus if places[p.language] == place], workspace
        )
    ]


def worth(
    judge: Judge, pairs: Sequence[Pair], workspace: Workspace, only: Keys | None = None
) -> list[dict[str, Any]]:
    """For each rule, the pairs that it touches, and those whose label it makes right or wrong.

    The rules that hurt come first, and those that turn no verdict last.
    """
    engine, rows = judge.engine, []
    labels = dict(zip(map(id, pairs), _labels(judge, pairs, workspace, keep=True), strict=True))
    rules = [(keys, name) for keys, name in _rules(engine) if only in (None, keys)]
    touching = _touching(judge, pairs, workspace)
    with engine.observer.task("Weighing rules", len(rules)) as advance:
        for keys, name in rules:
            touched = touching[*keys[:-1], name]
            without = _labels(Judge(_without(engine, keys)), touched, workspace) if touched else []
            turned = [p for p, now in zip(touched, without, strict=True) if now != labels[id(p)]]
            fixed, broken = (
                [p for p in turned if p.is_judged and (labels[id(p)] == (p.gold == VALIDATED)) == e]
                for e in (True, False)
            )
            lists = {"touched": touched, "turned": turned, "right": fixed, "wrong": broken}
            ids = {key: [[p.question_id, p.answer_id] for p in own] for key, own in lists.items()}
            place, counts = (
                str(engine.rule_file.line_of(*keys)),
                {k: len(v) for k, v in ids.items()},
            )
            rows.append(
                {"kind": _KINDS[keys[:-1]], "id": name, "place": place, **counts, "pairs": ids}
            )
            advance(1)
    return sorted(
        rows, key=lambda row: (not row["turned"], row["right"] - row["wrong"], -row["touched"])
    )


def rule_at(engine: Engine, file: str, line: int) -> Keys:
    """The keys of the rule that is written, or amended, on a line."""
    for keys, _ in _rules(engine):
        lines = list(_lines(engine.rule_file.root.nearest(keys), file))
        if lines and min(lines) <= line <= max(lines):
            return keys
    kinds = ", ".join(dict.fromkeys(_KINDS.values()))
    raise AveError(f"no rule that is in force stands on line {line}; put the cursor in a {kinds}")


def _lines(node: Located, file: str) -> Iterator[int]:
    for place in (node.key_place, node.place):
        if place and place.file == file:
            yield from (place.line, place.line + len(node.more_lines))
    for inner in node.value if isinstance(node.value, list) else node.entries.values():
        yield from _lines(inner, file)


def _labels(
    judge: Judge, pairs: Sequence[Pair], workspace: Workspace, *, keep: bool = False
) -> list[bool]:
    judged = (each for some in batches(pairs) for each in workspace.judge(judge, some, keep=keep))
    return [each.outcome.is_supported for each in judged]


def _section(engine: Engine, keys: Keys) -> Any:
    section = getattr(engine.rules, str(keys[0]))
    return getattr(section, str(keys[1])) if len(keys) > 1 else section


def _rules(engine: Engine) -> Iterator[tuple[Keys, str]]:
    """The keys and the name of each rule that is on."""
    for keys in _KINDS:
        entries = _section(engine, keys)
        for key, rule in entries.items() if isinstance(entries, dict) else enumerate(entries):
            if isinstance(rule, tuple):
                yield (*keys, key), ", ".join(members_of(rule))
            elif rule.enabled:
                yield (*keys, key), key if isinstance(key, str) else rule.id


def _touching(judge: Judge, pairs: Sequence[Pair], workspace: Workspace) -> dict[Keys, list[Pair]]:
    """By a rule's section and name, the pairs in which it fires or applies."""
    engine, found = judge.engine, defaultdict(list)
    sets = {
        (*keys, ", ".join(members_of(each))): [fold(normalised(word)) for word in members_of(each)]
        for keys in _KINDS
        if keys[0] == "words"
        for each in _section(engine, keys)
    }
    for pair in pairs:
        if answer := workspace.examined(pair):
            with engine.timed():
                applied = [keys for s in judge.sources for keys in s.rules_applied(answer.analysed)]
            used = set[Keys]().union(*applied)
            used |= {("checks", each.check.id) for claim in answer.claims for each in claim.fired}
            used |= {("patterns", rule) for each in answer.claims if (rule := each.hypothesis.rule)}
            words = Vocabulary(answer)
            used |= {keys for keys, members in sets.items() if words.meet_in(members)}
            for keys in used:
                found[keys].append(pair)
    return found


def _without(engine: Engine, keys: Keys) -> Engine:
    entries, key = _section(engine, keys[:-1]), keys[-1]
    off = () if keys[0] == "words" else entries[key].model_copy(update={"enabled": False})
    if isinstance(key, int):
        entries = (*entries[:key], off, *entries[key + 1 :])
    else:
        entries = entries | {key: off}
    if len(keys) > 2:
        entries = _section(engine, keys[:1]).model_copy(update={keys[1]: entries})
    return engine.with_rules(**{str(keys[0]): entries})
