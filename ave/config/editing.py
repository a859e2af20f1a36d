"""One value of a YAML text set or added to, with every other line and comment left as it is."""

from collections.abc import Sequence
from contextlib import suppress
from functools import reduce
from textwrap import indent
from typing import Any

import yaml

from ave.config.writing import as_yaml, on_a_line
from ave.errors import AveError


def edited(text: str, keys: Sequence[str], value: Any, comment: str = "") -> str:
    """A list is added, once, to the list that is there. Any other value replaces the old one."""
    with suppress(yaml.YAMLError):
        if isinstance(value, list) and _has(_plain(text), keys, _plain(as_yaml(value))):
            return text
        result = _edited(text if text.endswith("\n") else text + "\n", keys, value, comment)
        wanted = _with(_plain(text), keys, _plain(as_yaml(value)))
        if _plain(result) == wanted:  # An alias, for one, would change more than was asked.
            return result
    raise AveError(f"{'.'.join(keys)} cannot be edited for you as the file stands; edit it by hand")


def _plain(text: str) -> Any:
    return yaml.load(text, yaml.BaseLoader)


def _has(old: Any, keys: Sequence[str], entries: list[Any]) -> bool:
    for key in (*keys, "add"):
        old = old.get(key) if isinstance(old, dict) else old
    return isinstance(old, list) and all(each in old for each in entries)


def _with(old: Any, keys: Sequence[str], value: Any) -> Any:
    known = old if isinstance(old, dict) else {}
    if not keys and isinstance(value, list) and "add" in known:
        keys = ["add"]
    if keys:
        return known | {keys[0]: _with(known.get(keys[0]), keys[1:], value)}
    return [*(old or ()), *value] if isinstance(value, list) else value


def _edited(text: str, keys: Sequence[str], value: Any, comment: str) -> str:
    node, left = yaml.compose(text, yaml.BaseLoader), list(keys)
    while isinstance(node, yaml.MappingNode):
        entries = {str(key.value): each for key, each in node.value}
        left = left or ["add"]
        if left[0] not in entries:
            break
        node = entries[left.pop(0)]
    rest = reduce(lambda inner, key: {key: inner}, reversed(left), value)
    if not isinstance(node, yaml.CollectionNode):
        start, end = (node.start_mark.index, node.end_mark.index) if node else (0, 0)
        new = on_a_line(rest) if isinstance(rest, dict | list) else on_a_line([rest])[1:-1]
        return text[:start] + " " * (start == end) + new + text[end:]
    if node.flow_style:
        end = _last(node).end_mark.index if node.value else node.start_mark.index + 1
        return text[:end] + ", " * bool(node.value) + on_a_line(rest)[1:-1] + text[end:]
    column = node.start_mark.column
    while isinstance(node, yaml.CollectionNode) and not node.flow_style:
        node = _last(node)
    end = text.index("\n", node.end_mark.index - 1) + 1
    lines = f"# {comment}\n" * bool(comment) + as_yaml(
        rest, block=not isinstance(value, list), nest=True
    )
    return text[:end] + indent(lines, " " * column) + text[end:]


def _last(node: Any) -> Any:
    return node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
