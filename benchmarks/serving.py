"""The server's delay under eight clients, and its throughput beside a batch run's.

python benchmarks/serving.py RULES JOBS CORPUS...
"""

import json
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from urllib.parse import urlsplit

from measuring import AVE, cost_of, real_pairs, scratch_folder, write_corpus

from ave.corpus.records import Pair

_CLIENTS = 8
_PAIRS = 800


def delays_of(address: str, pairs: list[Pair]) -> list[float]:
    connection, delays = HTTPConnection(urlsplit(address).netloc), []
    for pair in pairs:
        row = {"question": pair.question, "answer": pair.answer, "text": pair.text}
        started = time.perf_counter()
        connection.request("POST", "/validate", json.dumps(row))
        if "label" not in json.load(connection.getresponse()):
            sys.exit("a row was refused")
        delays.append(time.perf_counter() - started)
    return delays


def main(rules: str, jobs: str, *corpora: str) -> None:
    pairs, flags = real_pairs(corpora)[:_PAIRS], ("--rules", rules, "--jobs", jobs)
    with scratch_folder() as folder:
        corpus = write_corpus(folder / "pairs.jsonl", pairs)
        first = write_corpus(folder / "first.jsonl", pairs[:1])
        whole, loading = (
            cost_of(*AVE, "validate", each, *flags, "--no-cache").seconds
            for each in (corpus, first)
        )
        command = [*AVE, "serve", *flags, "--port", "0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            address = next(iter(server.stdout or ())).strip()
            shares, started = [pairs[at::_CLIENTS] for at in range(_CLIENTS)], time.perf_counter()
            with ThreadPoolExecutor(_CLIENTS) as clients:
                found = clients.map(delays_of, [address] * _CLIENTS, shares)
                delays = [each for own in found for each in own]
            seconds = time.perf_counter() - started
            server.terminate()
    count, slow = len(pairs), statistics.quantiles(delays, n=20)[-1]
    print(f"batch: {count / whole:.1f} pairs/s, or {count / (whole - loading):.1f} once loaded")
    print(f"server: {count / seconds:.1f} pairs/s")
    print(f"delay: median {statistics.median(delays):.3f} s, 95th percentile {slow:.3f} s")


if __name__ == "__main__":
    if len(sys.argv) < 4:
        sys.exit(__doc__)
    main(*sys.argv[1:])
