"""What a text of ten times the length costs, in the parser and in each feature.

python benchmarks/length.py CORPUS... [--rules en]
"""

import gc
import time
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from statistics import mean, median

from measuring import real_pairs

from ave.cli.setup import Setup
from ave.corpus.records import Pair
from ave.engine.assembly import Engine
from ave.evidence.pair import AnalysedPair
from ave.runtime import tune_process

_SAMPLE = 60
_TIMES = 10
_REPEATS = 3
_PARSER = "the parser"


def seconds(work: Callable[[], object]) -> float:
    """Without the collector, whose pauses would fall on one feature or another by chance."""
    gc.disable()
    started = time.process_time()
    work()
    taken = time.process_time() - started
    gc.enable()
    return taken


def feature_seconds(engine: Engine, name: str, pairs: Sequence[AnalysedPair]) -> float:
    """One feature alone, with all that it draws on but the parses."""
    # Copies, so that nothing is remembered from the feature before.
    fresh = [replace(pair, text_parse=replace(pair.text_parse)) for pair in pairs]
    return seconds(partial(engine.catalogue.source_of[name].score, fresh, {name}))


def costs(engine: Engine, pairs: Sequence[Pair]) -> dict[str, float]:
    features = engine.catalogue.offered("combined")
    answers = engine.preparer(as_replies=False).prepare(pairs, parsed=True, entities=True)
    measured = [each for answer in answers for each in answer.analysed]
    parse = partial(engine.analyser.analyse, [pair.text for pair in pairs], entities=True)
    timers: dict[str, Callable[[], float]] = {_PARSER: partial(seconds, parse)}
    timers |= {name: partial(feature_seconds, engine, name, measured) for name in features}
    return {name: min(timer() for _ in range(_REPEATS)) for name, timer in timers.items()}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="+")
    parser.add_argument("--rules", default="en")
    arguments = parser.parse_args()
    tune_process()
    engine = Setup().engine(arguments.rules, cache=False)
    distinct = list({pair.text: pair for pair in real_pairs(arguments.corpora)}.values())
    texts, usual = [pair.text for pair in distinct], distinct[:_SAMPLE]
    lengthened = {
        "nine other texts added": [
            pair._replace(text=" ".join(texts[place::_SAMPLE][:_TIMES]))
            for place, pair in enumerate(usual)
        ],
        "the same text ten times": [
            pair._replace(text=" ".join([pair.text] * _TIMES)) for pair in usual
        ],
    }
    before, length = costs(engine, usual), mean(len(pair.text) for pair in usual)
    print(f"{len(usual)} pairs of {length:.0f} characters, {len(before) - 1} features")
    for way, pairs in lengthened.items():
        ratios = {name: cost / before[name] for name, cost in costs(engine, pairs).items()}
        print(f"{way}: {mean(len(pair.text) for pair in pairs) / length:.1f} times the length")
        print(f"  {_PARSER}: {ratios.pop(_PARSER):.1f}")
        print(f"  the median feature: {median(ratios.values()):.1f}")
        for name in sorted(ratios, key=ratios.__getitem__, reverse=True)[:3]:
            print(f"  {name}: {ratios[name]:.1f}")


if __name__ == "__main__":
    main()
