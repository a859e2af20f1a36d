"""How long a linguist waits: the quick commands, and new scores after each kind of edit.

python benchmarks/editing.py CORPUS
"""

import subprocess
import sys
import time
from collections.abc import Iterable
from pathlib import Path
from statistics import median

from measuring import AVE, cost_of, scratch_folder

from ave.config.bundled import require_file

_QUICK = ("--help", "check en", "check de", "test paper", "rewrite --rules paper")
_REPEATS = 5
_WORDS = ("own", "lead", "build", "cause", "join")
_OTHERS = ("acquire", "head", "raise", "trigger", "enter")
EDITS = {
    "an inference": "inferences: {{id: new, if: X can {other} Y, then: X can {word} Y}}",
    "a synonym": "words: {{same: [[{word}, {other}]]}}",
    "a check": "checks: {{id: new, when: {{sentence: '\\b{word}'}}, then: -1}}",
    "a pattern": "patterns: {{id: new, match: 'who (.+ {word} .+)', say: '{{answer}} {{1}}'}}",
    "a weight": "syntactic: {{weights: {word}.yaml}}",
    "μ": "syntactic: {{mu: 1.{number}5}}",
}


def edits_of(kind: str) -> list[str]:
    return [EDITS[kind].format(word=w, other=_OTHERS[n], number=n) for n, w in enumerate(_WORDS)]


def write_tables(folder: Path) -> None:
    table = require_file("en", "weights").read_text(encoding="utf-8")
    for number, word in enumerate(_WORDS):
        (folder / f"{word}.yaml").write_text(table.replace("0.75", f"0.{number}5"), "utf-8")


def wait_for_run(lines: Iterable[str]) -> None:
    if not any(line.startswith("Watching") for line in lines):
        sys.exit("the watch ended")


def main(corpus: str) -> None:
    with scratch_folder() as folder:
        for command in _QUICK:
            seconds = median(cost_of(*AVE, *command.split()).seconds for _ in range(_REPEATS))
            print(f"ave {command}: {seconds:.2f} s")
        write_tables(folder)
        rules = folder / "mine.yaml"
        rules.write_text("extends: en", encoding="utf-8")
        evaluate = [*AVE, "evaluate", corpus, "--rules", str(rules), "--format", "json"]
        print(f"uncached: {cost_of(*evaluate).seconds:.1f} s")
        print(f"unchanged: {median(cost_of(*evaluate).seconds for _ in range(_REPEATS)):.1f} s")
        with subprocess.Popen(
            [*evaluate, "--watch"], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
        ) as watch:

            def wait_after(edit: str) -> float:
                started = time.perf_counter()
                rules.write_text(f"extends: en\n{edit}", encoding="utf-8")
                wait_for_run(watch.stderr or ())
                return time.perf_counter() - started

            wait_for_run(watch.stderr or ())
            for name in EDITS:
                waits = list(map(wait_after, edits_of(name)))
                print(f"under --watch, {name}: {median(waits):.1f} s, at most {max(waits):.1f}")
                wait_after("")
            watch.terminate()


if __name__ == "__main__":
    main(sys.argv[1])
