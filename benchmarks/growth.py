"""How time and memory grow with the number of pairs.

python benchmarks/growth.py CORPUS... [--pairs 10000 100000] [--rules en] [--jobs 1]
"""

from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from itertools import cycle, islice

from measuring import AVE, cost_of, empty_cache, real_pairs, scratch_folder, write_corpus

from ave.corpus.records import Pair

_COMMANDS = {
    "validate, cold": ("validate", "--format", "jsonl"),
    "validate, warm": ("validate", "--format", "jsonl"),
    "evaluate, warm": ("evaluate",),
    "coverage, warm": ("coverage",),
}


def generated(pairs: Sequence[Pair], count: int) -> Iterator[Pair]:
    """All distinct, and each with a new word, so that the vocabulary keeps growing."""
    for number, pair in enumerate(islice(cycle(pairs), count)):
        question = f"{pair.question.rstrip('? ')} in round {number // len(pairs)}?"
        yield Pair(question, pair.answer, f"{pair.text} (Ref{number:x})", gold=pair.gold)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="+")
    parser.add_argument("--pairs", type=int, nargs="+", default=[10_000, 100_000])
    parser.add_argument("--rules", default="en", help="a bundled name")
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    pairs = real_pairs(arguments.corpora)
    with scratch_folder() as folder:
        # The default cache would not hold the longest corpus, and no run of it would be warm.
        rules = folder / "rules.yaml"
        rules.write_text(f"extends: {arguments.rules}\ncache_megabytes: 5000", encoding="utf-8")
        for count in arguments.pairs:
            corpus = write_corpus(folder / "corpus.jsonl", generated(pairs, count))
            empty_cache()
            flags = corpus, "--rules", rules, "--jobs", arguments.jobs
            for name, command in _COMMANDS.items():
                seconds, megabytes = cost_of(*AVE, *command, *flags)
                print(f"{count} pairs, {name}: {seconds:.0f} s, {megabytes:.0f} MB", flush=True)


if __name__ == "__main__":
    main()
