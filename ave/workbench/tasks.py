"""Work that takes turns at the engine, so that a short job never waits for a long one to end."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from ave.engine.workspace import Cancelled
from ave.observer import Observer


@dataclass
class Task:
    step: str = ""
    done: int = 0
    total: int = 0
    is_cancelled: bool = False
    notes: list[str] = field(default_factory=list)


class Tasks(Observer):
    """What the engine reports goes to the task whose turn it is."""

    def __init__(self) -> None:
        self.running: dict[str, Task] = {}
        self._turn, self._next = threading.Lock(), threading.Lock()
        self.current = Task()

    def cancel(self, name: str) -> None:
        if task := self.running.get(name):
            task.is_cancelled = True

    @contextmanager
    def started(self, name: str) -> Iterator[Task]:
        """It cancels its namesake."""
        self.cancel(name)
        task = self.running[name] = Task()
        self._wait(task)
        try:
            self.pause()
            yield task
        finally:
            if self.running.get(name) is task:
                del self.running[name]
            self._turn.release()

    def pause(self) -> bool:
        """Give way to any other task, and end here if this one is cancelled."""
        task = self.current
        self._turn.release()
        self._wait(task)
        if task.is_cancelled:
            raise Cancelled
        return False

    def _wait(self, task: Task) -> None:
        with self._next:  # A lock alone would go straight back to the task that released it.
            self._turn.acquire()
        self.current = task

    def warn(self, message: str) -> None:
        self.current.notes.append(message)

    inform = warn

    @contextmanager
    def task(self, description: str, total: int) -> Iterator[Callable[[int], None]]:
        task = self.current
        task.step, task.done, task.total = description, 0, total

        def advance(amount: int) -> None:
            task.done += amount
            self.pause()

        yield advance
