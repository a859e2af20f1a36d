"""`--jobs`: batches judged in other processes, and given back in order."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from functools import cache

from ave.corpus.records import Pair
from ave.engine.assembly import Engine
from ave.engine.judge import Judge
from ave.engine.options import Options
from ave.engine.work import Row, Work
from ave.errors import AveError
from ave.runtime import tune_process

Recipes = tuple[tuple[str, Options], ...]
_BATCHES_AHEAD = 3


def recipes_of(engines: Iterable[Engine]) -> Recipes:
    return tuple((engine.rule_file.name, engine.options) for engine in engines)


def worker_pool(jobs: int, *ignored: signal.Signals) -> ProcessPoolExecutor:
    """Its workers ignore Ctrl-C and these signals, and end with their parent."""
    return ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker, ignored)


def in_parallel(
    work: Work, judges: Sequence[Judge], batches: Iterable[list[Pair]], jobs: int
) -> Iterator[tuple[list[Pair], list[Row]]]:
    recipes, pool = recipes_of(judge.engine for judge in judges), worker_pool(jobs)
    waiting: deque[tuple[list[Pair], Future[list[Row]]]] = deque()
    try:
        for batch in batches:
            with deaf_to_interrupts():
                waiting.append((batch, pool.submit(do_batch, work, recipes, batch)))
            if len(waiting) > jobs * _BATCHES_AHEAD:
                done, future = waiting.popleft()
                yield done, future.result()
        for done, future in waiting:
            yield done, future.result()
    except BrokenExecutor as error:
        raise AveError(
            "a worker was killed, perhaps for lack of memory; try fewer --jobs"
        ) from error
    finally:
        for process in multiprocessing.active_children():
            process.kill()
        pool.shutdown(cancel_futures=True)


@contextmanager
def deaf_to_interrupts() -> Iterator[None]:
    """A worker that starts here inherits the mask, so Ctrl-C reaches only its parent."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(*ignored: signal.Signals) -> None:
    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    tune_process()
    for each in (signal.SIGINT, *ignored):
        signal.signal(each, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()


@cache
def judges_of(recipes: Recipes) -> list[Judge]:
    return [Judge(Engine.load(name, options)) for name, options in recipes]


def do_batch(work: Work, recipes: Recipes, batch: list[Pair]) -> list[Row]:
    return work.do(judges_of(recipes), batch)
