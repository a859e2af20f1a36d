"""The corpora of the bundled networks, each measured by the rules of its own language."""

from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from ave.cli.terminal import Terminal
from ave.config.bundled import BUNDLE
from ave.config.new_language import new_language_files
from ave.config.starter import write_missing
from ave.corpus.records import VALIDATED, Pair
from ave.corpus.spool import Corpus
from ave.engine.assembly import Engine
from ave.engine.inputs import CorpusFile, open_corpus
from ave.engine.provenance import content_hash
from ave.training.corpora import Row
from ave.training.lessons import split
from ave.training.models import training_rows

_CASES = BUNDLE / "benchmarks" / "cases"
# Summaries are slow to judge, and have few wrong claims. So many of each label will do.
_SUMMARIES, _SUMMARIES_FOR_A_JUDGE = 100, 25
# An example says what its check must do, and so counts as this many cases.
_EXAMPLES_COUNT = 4
EXAMPLE = "example"


def rules_for(network: str, rules: str, corpus: str, scratch: Path) -> Engine:
    code = corpus[-2:] if corpus[-3:-2] in ("-", ".") else "es" if corpus == "mixed" else "en"
    if network == "multilingual.combined":
        return _extending(code, "include: multilingual", scratch)
    if network == "ud.without-parser":  # With no parser, a stemmer is rare too.
        return _extending(_started(code, None, scratch), "stemmer: null", scratch)
    if network == "ud.combined":
        return _loaded(_started(code, "zh_core_web_md", scratch) if code == "zh" else code)
    return _loaded(rules)


@cache
def _loaded(name: str) -> Engine:
    return Engine.load(name, observer=Terminal())


def _extending(base: str, line: str, scratch: Path) -> Engine:
    path = scratch / f"over-{Path(base).stem}.yaml"
    path.write_text(f"extends: {base}\n{line}\n", encoding="utf-8")
    return _loaded(str(path))


def _started(code: str, parser: str | None, scratch: Path) -> str:
    """The rule file that `ave init` writes."""
    write_missing(scratch, new_language_files(code, parser))
    return str(scratch / "rules" / f"{code}.yaml")


def measured(
    engine: Engine, folder: Path, name: str, method: Any
) -> tuple[tuple[str, str], list[Row]]:
    """The corpus's name and hash, and its claims. A judge gets those that it was not taught."""
    has_judge = bool(engine.rules.neural.entailment.model)
    if name.startswith("cases."):
        whole = Corpus(name, _cases(engine, name[-2:]))
    else:
        whole = open_corpus(CorpusFile(str(next(folder.glob(f"{name}.train.*")))), [engine])
    pairs = split(whole)[1] if has_judge and not name.startswith("cases.") else list(whole)
    if name == "summaries":
        sides = ([p for p in pairs if (p.gold == VALIDATED) == it] for it in (True, False))
        size = _SUMMARIES_FOR_A_JUDGE if has_judge else _SUMMARIES
        pairs = [pair for side in sides for pair in Random(0).sample(side, size)]
    rows = training_rows(engine, [Corpus(whole.name, pairs)], method)
    return (Path(whole.name).name, content_hash(whole)), rows


def _cases(engine: Engine, code: str) -> list[Pair]:
    """Those of benchmarks/cases, and the examples beside the checks."""
    files = [*sorted(_CASES.glob(f"*.{code}.jsonl")), *BUNDLE.glob(f"examples/{code}.plain.csv")]
    pairs = [pair for path in files for pair in open_corpus(CorpusFile(str(path)), [engine])]
    examples = (each for check in engine.rules.checks for each in check.examples if each.label)
    own = [
        Pair(e.question, e.answer, e.text, gold=str(e.label), answer_id=EXAMPLE) for e in examples
    ]
    pairs = [*(pair._replace(answer_id="1") for pair in pairs), *own * _EXAMPLES_COUNT]
    return [pair._replace(question_id=str(at)) for at, pair in enumerate(pairs)]
