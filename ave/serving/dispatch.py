"""Pairs that wait together are judged together, each batch by the next free worker."""

import asyncio
import math
import signal
from collections import deque
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Any

from ave.corpus.records import Pair
from ave.engine.batches import batches
from ave.engine.results import Outcome
from ave.engine.work import Work
from ave.engine.workers import Recipes, deaf_to_interrupts, do_batch, judges_of, worker_pool
from ave.errors import AveError

# A short request should not wait behind the whole of a long one.
_BATCH_PAIRS = 32


class Dispatcher:
    def __init__(self, recipes: Recipes, jobs: int) -> None:
        self._recipes = recipes
        self._pools = [_pool() for _ in range(jobs)]
        self._waiting: deque[tuple[Pair, asyncio.Future[Outcome | AveError]]] = deque()
        self._has_work = asyncio.Event()
        self._tasks: list[asyncio.Task[None]] = []
        self.unfinished = 0
        """The pairs that wait or are being judged."""

    async def start(self) -> None:
        """It returns once every worker has loaded all that it needs."""
        workers = range(len(self._pools))
        await asyncio.gather(*(self._call(each, _load, self._recipes) for each in workers))
        self._tasks = [asyncio.create_task(self._work(each)) for each in workers]

    def stop(self) -> None:
        for pool in self._pools:
            pool.shutdown(cancel_futures=True)

    async def judged(self, pairs: Sequence[Pair]) -> list[Outcome | AveError]:
        """Each pair's `language` is the place of its rule file."""
        futures = [asyncio.get_running_loop().create_future() for _ in pairs]
        self._waiting.extend(zip(pairs, futures, strict=True))
        self.unfinished += len(pairs)
        self._has_work.set()
        return list(await asyncio.gather(*futures))

    async def _work(self, worker: int) -> None:
        while True:
            if not self._waiting:
                self._has_work.clear()
                await self._has_work.wait()
                continue
            most = min(math.ceil(len(self._waiting) / len(self._pools)), _BATCH_PAIRS)
            batch = next(batches((pair for pair, _ in self._waiting), most))
            futures = [self._waiting.popleft()[1] for _ in batch]
            for future, result in zip(futures, await self._results(worker, batch), strict=True):
                if not future.done():
                    future.set_result(result)
            self.unfinished -= len(batch)

    async def _results(
        self, worker: int, batch: list[Pair], *, is_retry: bool = False
    ) -> list[Outcome | AveError]:
        """After a failure each pair is tried alone, so that one row cannot cost the others."""
        work = Work("", {str(at): at for at in range(len(self._recipes))}, to_explain=False)
        try:
            return [
                row[0] for row in await self._call(worker, do_batch, work, self._recipes, batch)
            ]
        except Exception as error:
            if isinstance(error, BrokenExecutor):
                self._pools[worker] = _pool()
            if is_retry:
                cause = error if isinstance(error, AveError) else type(error).__name__
                return [AveError(f"the row could not be judged: {cause}")]
        return [(await self._results(worker, [pair], is_retry=True))[0] for pair in batch]

    def _call(self, worker: int, function: Any, *arguments: Any) -> asyncio.Future[Any]:
        with deaf_to_interrupts():
            return asyncio.wrap_future(self._pools[worker].submit(function, *arguments))


def _pool() -> ProcessPoolExecutor:
    # A supervisor sends SIGTERM to the whole group, and what was begun must still be finished.
    return worker_pool(1, signal.SIGTERM)


def _load(recipes: Recipes) -> None:
    for judge in judges_of(recipes):
        judge.load()
        judge.judge([Pair("1?", "1", "1")])  # Much is compiled when it is first used.
