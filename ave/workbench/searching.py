"""The pairs that have a phrase or a tree path, or that meet a check's condition."""

from collections.abc import Iterator
from textwrap import indent

from ave.engine.assembly import Engine
from ave.engine.batches import batches
from ave.errors import AveError, FileError, did_you_mean
from ave.evidence.pair import AnalysedPair
from ave.language.paths import follow, parse_path
from ave.suggesting.trials import extended
from ave.workbench.bench import Bench

_CHECK = "(search)"
Matches = dict[int, list[str]]
"""By a pair's number, the words of each match."""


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
        find, found = _by_phrase if kind == "phrase" else _by_path, Matches()
        for number, pair in enumerate(pairs):
            bench.tasks.pause()
            answer = bench.workspace.examined(pair)
            analysed = answer.analysed if answer else ()
            if matches := [match for each in analysed for match in find(engine, query, each)]:
                found[number] = list(dict.fromkeys(matches))
        return found


def _by_phrase(engine: Engine, phrase: str, pair: AnalysedPair) -> Iterator[str]:
    if not (assessor := engine.alignment.assessor):
        raise AveError("a search by phrase needs the proof, which these rules do not have")
    if not assessor.prover.phrases.read(phrase).graph.links:
        raise AveError("a phrase needs a word and something linked to it, as in X paid Y")
    for instance in engine.alignment.instances(pair, "text_has", phrase):
        yield "; ".join(f"{x} = {each.wording}" for x, each in sorted(instance.items())) or phrase


def _by_path(engine: Engine, source: str, pair: AnalysedPair) -> Iterator[str]:
    classes, parse = engine.supplies.knowledge().classes, pair.text_parse
    if not (path := parse_path(source)):
        raise AveError("this is not a path; write steps such as self[pay] >agent >pobj")
    for name in {step.word_class for step in path if step.word_class} - classes.keys():
        raise AveError(f'there is no class "{name}"; {did_you_mean(name, classes)}')
    for word in parse.words:
        yield from (f"{word.text} → {end.text}" for end in follow(path, word, parse, classes))
