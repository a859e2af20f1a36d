"""What the benchmarks share: real pairs, and the cost of a command."""

import json
import os
import random
import subprocess
import sys
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ave.analysis.cache import cache_folder, results_path
from ave.config.loading import load_rules
from ave.corpus.options import ReadOptions
from ave.corpus.reading import read_pairs
from ave.corpus.records import Pair

AVE = [sys.executable, "-m", "ave"]


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def cost_of(*command: object) -> Cost:
    started = time.perf_counter()
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {process.args!r}")
    return Cost(time.perf_counter() - started, usage.ru_maxrss / 1000)


def real_pairs(corpora: Sequence[str]) -> list[Pair]:
    """The distinct pairs of the corpora, with their questions in a seeded order."""
    rules = load_rules("paper").settings
    reading = ReadOptions(rules.input, rules.limits)
    questions: dict[str, dict[tuple[str, str], Pair]] = {}
    for corpus in corpora:
        for pair in read_pairs(corpus, reading):
            if isinstance(pair, Pair):
                questions.setdefault(pair.question, {})[pair.answer, pair.text] = pair
    groups = list(questions.values())
    random.Random(0).shuffle(groups)
    return [pair for group in groups for pair in group.values()]


def write_lines(path: Path, rows: Iterable[Mapping[str, object]]) -> Path:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(json.dumps(row) + "\n" for row in rows)
    return path


def write_corpus(path: Path, pairs: Iterable[Pair]) -> Path:
    rows = (
        {"question": pair.question, "answer": pair.answer, "text": pair.text, "label": pair.gold}
        for pair in pairs
    )
    return write_lines(path, rows)


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """Commands get one thread each, and a cache of their own in this folder."""
    subprocess.run([*AVE, "fetch", "en", "paper"], check=True, stdout=subprocess.DEVNULL)
    with TemporaryDirectory() as name:
        Path(name, "pipelines").symlink_to(cache_folder() / "pipelines")
        usual = str(cache_folder())
        os.environ |= {"AVE_CACHE": name, "OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}
        yield Path(name)
        os.environ["AVE_CACHE"] = usual


def empty_cache() -> None:
    results_path().unlink(missing_ok=True)
