"""`extends`: a chain of rule files merged into one tree."""

from dataclasses import replace
from pathlib import Path

from ave.config.bundled import DEFAULTS, bundled_names, find_file, shown
from ave.config.document import Node, read_document
from ave.config.validation import check_size, validated
from ave.errors import Fault, FileError, did_you_mean
from ave.settings import Limits


def merged_document(path: Path, faults: list[Fault], files: list[Path]) -> Node:
    """The file laid over its ancestors and the defaults. Each file read is added to `files`."""
    chain = _chain(path, faults, files)
    limits = _limits(chain)
    merged = read_document(DEFAULTS, faults).copied()
    for root in reversed(chain):
        check_size(root, limits)
        _check_pattern_ids(root, faults)
        merged = _merged(merged, root.copied(), top=True)
    return merged


def _chain(path: Path, faults: list[Fault], files: list[Path]) -> list[Node]:
    files.append(path)
    chain = [read_document(path, faults)]
    while (link := chain[-1].get("extends")) and isinstance(link.value, str):
        parent = find_file(link.value, "rules", link.path.parent)
        if parent is None:
            names = [*bundled_names("rules"), *(f.name for f in link.path.parent.glob("*.yaml"))]
            message = f'there is no rule file "{link.value}" to extend'
            raise FileError(*faults, Fault(link.place, message, did_you_mean(link.value, names)))
        if parent in [root.path for root in chain]:
            cycle = " → ".join(map(shown, [*(root.path for root in chain), parent]))
            fault = Fault(link.place, f"a cycle of extends: {cycle}", "remove one of the links")
            raise FileError(*faults, fault)
        files.append(parent)
        chain.append(read_document(parent, faults))
    return chain


def _limits(chain: list[Node]) -> Limits:
    """Read ahead of the rest, since they bound it. Their faults are reported with the rest."""
    stated: dict[str, Node] = {}
    for root in reversed(chain):
        section = root.get("limits")
        if section and isinstance(section.value, dict):
            stated |= {key: node for key, node in section.value.items() if node.size == 1}
    return validated(Limits, replace(chain[0], value=stated), [])


def _merged(base: Node, change: Node, *, top: bool = False) -> Node:
    """Maps merge and lists replace, except the list of patterns."""
    if not (isinstance(base.value, dict) and isinstance(change.value, dict)):
        return change
    entries = dict(base.value)
    for key, node in change.value.items():
        if top and key == "patterns":
            entries[key] = _merged_patterns(entries.get(key), node)
        else:
            entries[key] = _merged(entries[key], node) if key in entries else node
    return replace(change, value=entries)


def _patterns(node: Node | None) -> list[Node]:
    if node is None or node.value is None:
        return []
    return node.value if isinstance(node.value, list) else [node]


def _id(pattern: Node) -> str | None:
    node = pattern.get("id")
    return node.value if node and isinstance(node.value, str) else None


def _merged_patterns(base: Node | None, change: Node) -> Node:
    inherited, new = list(_patterns(base)), []
    places = {_id(pattern): place for place, pattern in enumerate(inherited) if _id(pattern)}
    for pattern in _patterns(change):
        place = places.get(_id(pattern))
        if place is None:
            new.append(pattern)
        else:
            # With no regex of its own, it only amends: `{id: who, enabled: false}`.
            is_whole = pattern.get("match") and pattern.get("say")
            inherited[place] = pattern if is_whole else _merged(inherited[place], pattern)
    return replace(change, value=new + inherited)


def _check_pattern_ids(root: Node, faults: list[Fault]) -> None:
    lines: dict[str, int] = {}
    for pattern in _patterns(root.get("patterns")):
        if name := _id(pattern):
            place = pattern.nearest(["id"]).place
            if name in lines:
                hint = f"it is also on line {lines[name]}; rename one"
                faults.append(Fault(place, f'duplicate pattern id "{name}"', hint))
            lines.setdefault(name, place.line)
