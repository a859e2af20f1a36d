"""How time and memory grow with the number of pairs, and with the length of a text.

python benchmarks/growth.py CORPUS... [--pairs 10000 100000]
"""

import time
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice

from measuring import AVE, cost_of, real_pairs, scratch_folder, write_corpus

from ave.analysis.cache import NoCache
from ave.cli.setup import Setup
from ave.corpus.records import Pair
from ave.pipeline.measuring import Measurer
from ave.semantic.measures import MEASURES

_SAMPLE = 150


def generated(pairs: Sequence[Pair], count: int) -> Iterator[Pair]:
    """All distinct, and each with a new word, so that the vocabulary keeps growing."""
    for number, pair in enumerate(islice(cycle(pairs), count)):
        question = f"{pair.question.rstrip('? ')} in round {number // len(pairs)}?"
        yield Pair(question, pair.answer, f"{pair.text} (Ref{number:x})")


def seconds_by_feature(pairs: Sequence[Pair]) -> dict[str, float]:
    """Each feature alone, with all that it draws on but the parse."""
    stages = Setup().stages("en")
    started = time.perf_counter()
    measured = Measurer(stages, {"kind.fit"}).measure(pairs)
    taken = {"(parsing)": time.perf_counter() - started}
    for name in stages.offered("combined"):
        measurer = Measurer(stages, {name})
        # Copies, so that nothing is remembered from the feature before.
        fresh = [
            replace(each, analysed=replace(pair, text_parse=replace(pair.text_parse)))
            for each in measured
            if (pair := each.analysed)
        ]
        started = time.perf_counter()
        measurer.score(fresh, NoCache())
        taken[name] = time.perf_counter() - started
    assert set(MEASURES) < set(taken)
    return taken


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="+")
    parser.add_argument("--pairs", type=int, nargs="*", default=[10_000, 100_000])
    arguments = parser.parse_args()
    pairs = real_pairs(arguments.corpora)
    with scratch_folder() as folder:
        for count in arguments.pairs:
            corpus = write_corpus(folder / "corpus.jsonl", generated(pairs, count))
            cost = cost_of(*AVE, "validate", corpus, "--rules", "en", "--format", "jsonl")
            print(f"{count} pairs: {cost.seconds:.0f} s, {cost.megabytes:.0f} MB", flush=True)
        distinct = list({pair.text: pair for pair in pairs}.values())
        seconds_by_feature(distinct[-5:])  # Loads the parser.
        short = distinct[:_SAMPLE]
        long = [
            pair._replace(text=" ".join(each.text for each in distinct[place : place + 10]))
            for place, pair in enumerate(short)
        ]
        usual, longer = seconds_by_feature(short), seconds_by_feature(long)
    ratios = sorted((longer[name] / usual[name], name) for name in usual)
    print(f"Ten times the text: the median feature costs {ratios[len(ratios) // 2][0]:.1f} times")
    for ratio, name in reversed(ratios[-3:]):
        print(f"  {name}: {ratio:.1f} times")


if __name__ == "__main__":
    main()
