"""A linguist's regexes: named terms, and a time limit on every match."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cached_property, lru_cache
from typing import Any

import regex

from ave.errors import AveError, LimitError, shortened
from ave.settings import Limits

TERM = regex.compile(r"\\.(*SKIP)(*FAIL)|@(\w+)", regex.DOTALL)
LONGEST_EXPANSION = 200_000
# The regex module unrolls a{n} when it compiles, so nested counts can exhaust memory.
MOST_REPEATS = 10_000
NAMED_GROUP = regex.compile(r"\(\?P?<(\w+)>")
_REPEAT_SYNTAX = regex.compile(r"(?:\\.|\[(?:\\.|[^\]\\])+\])(*SKIP)(*FAIL)|\(|\)?\{(\d+)|\)")

_seconds: ContextVar[float] = ContextVar(
    "seconds", default=Limits.model_fields["regex_seconds"].default
)


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """The limit on each match inside the block."""
    before = _seconds.set(seconds)
    try:
        yield
    finally:
        _seconds.reset(before)


def expand_terms(source: str, terms: Mapping[str, str]) -> str:
    """Replace each @term. `config` has checked that they are known, finite and not too long."""
    return str(TERM.sub(lambda found: f"(?:{expand_terms(terms[found[1]], terms)})", source))


def repeats_in(source: str) -> int:
    """An upper bound on how many times the compiler copies any part of a regex."""
    sizes = [1]
    for found in _REPEAT_SYNTAX.finditer(source):
        if found[0] == "(":
            sizes.append(1)
            continue
        inner = sizes.pop() if found[0][0] == ")" and len(sizes) > 1 else 1
        sizes[-1] = max(sizes[-1], inner * int((found[1] or "1")[:9]))
    return max(sizes)


@lru_cache(maxsize=5_000)
def compiled_regex(source: str, flags: int = 0) -> Any:
    """The regex module keeps 500, and one rule file has more."""
    return regex.compile(source, flags, cache_pattern=False)


class Regex:
    """A regex that is compiled on first use and names its owner when it takes too long."""

    def __init__(self, source: str, owner: str, *, ignore_case: bool = True) -> None:
        self.source = source
        self.owner = owner
        self._flags = regex.MULTILINE | (regex.IGNORECASE if ignore_case else 0)

    @cached_property
    def _compiled(self) -> Any:
        try:
            return compiled_regex(self.source, self._flags)
        except (regex.error, RecursionError) as error:
            raise AveError(f"the regex of {self.owner} is broken: {error}") from error

    @cached_property
    def names(self) -> list[str]:
        """Those of its groups."""
        return list(NAMED_GROUP.findall(self.source))

    def match(self, text: str) -> Any:
        return self._timed(self._compiled.match, text)

    def fullmatch(self, text: str) -> Any:
        return self._timed(self._compiled.fullmatch, text)

    def search(self, text: str) -> Any:
        return self._timed(self._compiled.search, text)

    def matches(self, text: str) -> list[Any]:
        def every(text: str, timeout: float) -> list[Any]:
            return list(self._compiled.finditer(text, timeout=timeout))

        result: list[Any] = self._timed(every, text)
        return result

    def replace(self, replacement: str | Callable[[Any], str], text: str) -> tuple[str, int]:
        """The text with every match replaced, and the number of matches."""
        result: tuple[str, int] = self._timed(self._compiled.subn, replacement, text)
        return result

    def _timed(self, operation: Callable[..., Any], *arguments: Any) -> Any:
        try:
            return operation(*arguments, timeout=_seconds.get())
        except (TimeoutError, MemoryError) as error:
            subject = shortened(arguments[-1].partition("\n")[0], 120)
            raise LimitError(
                f'the regex of {self.owner} took more than {_seconds.get():g} s on "{subject}"; '
                "simplify its nested repeats, or raise limits.regex_seconds"
            ) from error
