"""The pairs that have a phrase or a tree path, or that meet a check's condition."""

from collections.abc import Callable, Iterator, Sequence
from textwrap import indent
from typing import Any, NamedTuple

from ave.analysis.locate import pipeline_labels
from ave.analysis.records import Parse, normalised
from ave.corpus.records import Pair
from ave.engine.assembly import Engine
from ave.engine.batches import batches
from ave.engine.describing import tree_of
from ave.errors import AveError, FileError, did_you_mean
from ave.language.paths import follow, parse_path
from ave.proof.search import instances_of
from ave.suggesting.trials import extended
from ave.workbench.bench import Bench

_CHECK = "(search)"
Matches = dict[int, list[str]]
"""By a pair's number, the words of each match."""
_MOST_TREES = 3


class Match(NamedTuple):
    wording: str
    positions: Sequence[int]


Finder = Callable[[Parse], Iterator[Match]]


def search(bench: Bench, kind: str, query: str) -> Matches:
    with bench.turn("search") as now, now.judge.engine.timed():
        pairs, engine = bench.pairs()[: bench.in_view], now.judge.engine
        if kind == "condition":
            check = f"  - id: {_CHECK}\n    then: reject\n    when:\n{indent(query, ' ' * 6)}"
            try:
                judge = extended(engine, f"method: combined\nchecks:\n{check}")
            except FileError as error:
                raise AveError(f"{error.faults[0].message}; {error.faults[0].hint}") from error
            judged = (
                j for some in batches(pairs) for j in bench.workspace.judge(judge, some, keep=False)
            )
            outcomes = enumerate(each.outcome for each in judged)
            return {
                n: [s["text"] for s in o.evidence[:1]] for n, o in outcomes if _CHECK in o.fired
            }
        find, found = _finder(engine, kind, query), Matches()
        with bench.tasks.task("Searching", len(pairs)) as advance:
            for number, pair in enumerate(pairs):
                if matches := [each.wording for _, each in _matches(engine, pair, find)]:
                    found[number] = list(dict.fromkeys(matches))
                advance(1)
        return found


def trees(engine: Engine, pair: Pair, kind: str, query: str) -> list[list[dict[str, Any]]]:
    """The first sentences that have a match, each as a tree with the match marked."""
    sentences: dict[tuple[str, int], tuple[Parse, set[int]]] = {}
    with engine.timed():
        for parse, match in _matches(engine, pair, _finder(engine, kind, query)):
            for at in match.positions:
                place = parse.text, parse.words[at].sentence
                sentences.setdefault(place, (parse, set()))[1].add(at)
    drawn = []
    for (_, sentence), (parse, marked) in list(sentences.items())[:_MOST_TREES]:
        words = tree_of(parse, [{at: {"matched": True} for at in marked}])
        own = [word.position for word in parse.words if word.sentence == sentence]
        drawn.append([words[at] | {"head": words[at]["head"] - own[0]} for at in own])
    return drawn


def _matches(engine: Engine, pair: Pair, find: Finder) -> Iterator[tuple[Parse, Match]]:
    """In the whole text, of which a verdict may have read only a part."""
    for parse in engine.analyser.analyse(_pieces(engine, pair), entities=True).values():
        yield from ((parse, match) for match in find(parse))


def _pieces(engine: Engine, pair: Pair) -> Iterator[str]:
    for text in pair.texts:
        is_short = len(text) <= engine.rules.passages.whole_up_to
        pieces = (
            [text] if is_short else (each.text for each in engine.excerpter.splitter.split(text))
        )
        yield from filter(None, map(normalised, pieces))


def _finder(engine: Engine, kind: str, query: str) -> Finder:
    return (_by_phrase if kind == "phrase" else _by_path)(engine, query)


def _by_phrase(engine: Engine, phrase: str) -> Finder:
    if not (assessor := engine.alignment.assessor):
        raise AveError("a search by phrase needs the proof, which these rules do not have")
    if not assessor.prover.phrases.read(phrase).graph.links:
        raise AveError("a phrase needs a word and something linked to it, as in X paid Y")

    def find(parse: Parse) -> Iterator[Match]:
        for instance, positions in instances_of(phrase, parse, assessor.prover):
            bound = (f"{x} = {each.wording}" for x, each in sorted(instance.items()))
            yield Match("; ".join(bound) or phrase, positions)

    return find


def _by_path(engine: Engine, source: str) -> Finder:
    classes, folder = engine.supplies.knowledge().classes, engine.analyser.folder
    if not (path := parse_path(source)):
        step = next((each for each in source.split() if not parse_path(each)), source)
        raise AveError(
            f'"{step}" is not a step of a path; write steps such as self[pay] >agent >pobj'
        )
    for name in {step.word_class for step in path if step.word_class} - classes.keys():
        raise AveError(f'there is no class "{name}"; {did_you_mean(name, classes)}')
    emitted = pipeline_labels(folder).relation if folder else frozenset()
    known = {*emitted, *(each.partition(":")[0] for each in emitted)}
    for name in sorted(set[str]().union(*(step.relations for step in path)) - known):
        raise AveError(f'the parser has no relation "{name}"; {did_you_mean(name, sorted(known))}')
    return lambda parse: (
        Match(f"{word.text} → {end.text}", [word.position, end.position])
        for word in parse.words
        for end in follow(path, word, parse, classes)
    )
