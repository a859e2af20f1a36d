"""How the library tells its caller about progress, without printing."""

import logging
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ave.errors import AveWarning


class Observer:
    """The default suits a Python program: warnings, log records and no progress bar."""

    def inform(self, message: str) -> None:
        logging.getLogger("ave").warning(message)

    def warn(self, message: str) -> None:
        warnings.warn(message, AveWarning, stacklevel=2)

    @contextmanager
    def task(self, description: str, total: int) -> Iterator[Callable[[int], None]]:
        """Yields a function to call with each amount of work done."""
        yield lambda amount: None
