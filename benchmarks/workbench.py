"""How long the workbench's page waits for its first verdicts, and for new ones after an edit.

python benchmarks/workbench.py CORPUS...
"""

import json
import subprocess
import sys
import time
from statistics import median
from typing import Any
from urllib.request import ProxyHandler, build_opener

from editing import EDITS, edits_of, write_tables
from measuring import AVE, real_pairs, scratch_folder, write_corpus

_PAIRS = 2_000


def main(corpora: list[str]) -> None:
    with scratch_folder() as folder:
        write_tables(folder)
        corpus = write_corpus(folder / "pairs.jsonl", real_pairs(corpora)[:_PAIRS])
        command, started = [*AVE, "workbench", str(corpus), "--no-browser"], time.perf_counter()
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
            try:
                measure(next(iter(server.stdout or ())).strip(), started)
            finally:
                server.terminate()


def measure(address: str, started: float) -> None:
    opener = build_opener(ProxyHandler({}))

    def ask(action: str, **given: object) -> Any:
        url = address.replace("/?", f"/api/{action}?")
        return json.load(opener.open(url, json.dumps(given).encode()))

    def wait_until_judged() -> None:
        while not (state := ask("state"))["is_judged"]:
            ask("state", revision=state["revision"])
        if state["is_broken"]:
            sys.exit(f"the edit is faulty: {state['faults']}")

    def wait_after(edit: str) -> float:
        [file] = (each for each in ask("state")["files"] if each["name"] == "my-en.yaml")
        begun = time.perf_counter()
        ask("edit", name=file["name"], text=f"extends: en\n{edit}", stamp=file["stamp"])
        wait_until_judged()
        ask("verdicts")
        return time.perf_counter() - begun

    while not ask("verdicts"):
        time.sleep(0.1)
    print(f"first verdicts: {time.perf_counter() - started:.1f} s")
    wait_until_judged()
    print(f"all {ask('verdicts')['pairs']} verdicts: {time.perf_counter() - started:.1f} s")
    for name in EDITS:
        waits = list(map(wait_after, edits_of(name)))
        print(f"{name}: {median(waits):.1f} s, at most {max(waits):.1f}")
        wait_after("")


if __name__ == "__main__":
    main(sys.argv[1:] or sys.exit(__doc__))
