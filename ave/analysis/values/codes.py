"""Identifiers, which name a thing and measure nothing: 4.2(b), C++, a phone number."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from ave.analysis.regexes import Regex
from ave.analysis.values.settings import CodeShape
from ave.analysis.values.tokens import plain

# A sign belongs to a code only at its end, as in B+.
_GROUP = re.compile(r"\d+|[^\W\d_]+|[-+#*](?![\w ])")


class Code(NamedTuple):
    start: int
    end: int
    shape: str
    groups: tuple[str, ...]
    is_spacing_free: bool

    def is_same(self, other: "Code") -> bool:
        if self.is_spacing_free or other.is_spacing_free:
            return "".join(self.groups) == "".join(other.groups)
        return self.groups == other.groups


def groups_of(wording: str) -> tuple[str, ...]:
    return tuple(_GROUP.findall(plain(wording).replace("−", "-")))


class Codes:
    def __init__(self, shapes: Mapping[str, CodeShape]) -> None:
        self._shapes = [
            (name, Regex(each.regex, f"values.codes.{name}", ignore_case=False), each.any_spacing)
            for name, each in shapes.items()
        ]
        self.read = lru_cache(maxsize=1_000)(self._read)

    def _read(self, text: str) -> list[Code]:
        """In order. Of two that overlap, the earlier is kept, and then the longer."""
        codes: list[Code] = []
        for code in sorted(self._found(text), key=lambda each: (each.start, -each.end)):
            if code.groups and not (codes and code.start < codes[-1].end):
                codes.append(code)
        return codes

    def _found(self, text: str) -> Iterator[Code]:
        for name, expression, is_free in self._shapes:
            for found in expression.matches(text):
                start, end = found.span()
                groups = groups_of(found.groupdict().get("keep") or found[0])
                yield Code(start, end, name, groups, is_free)

    def places(self, claimed: Code, text: str) -> Iterator[tuple[int, int]]:
        """Where a text has the code, with whatever marks, and not as a piece of another."""
        stated = self.read(text)
        yield from ((each.start, each.end) for each in stated if each.is_same(claimed))
        between = r"[^\w+#]{0,3}"
        groups = between.join(map(re.escape, claimed.groups))
        for found in re.finditer(rf"(?<!\w){groups}(?!\w)", text, re.IGNORECASE):
            is_free = all(each.end <= found.start() or found.end() <= each.start for each in stated)
            if is_free and groups_of(found[0]) == claimed.groups:  # 13 is not 1:3.
                yield found.span()
