"""`extends` and `include`: a chain of rule files, each with its parts, merged into one tree."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import reduce
from pathlib import Path
from typing import NamedTuple

from ave.config.bundled import BUNDLE, DEFAULTS, bundled_names, bundled_twin, find_file, shown
from ave.config.document import Located, read_document
from ave.config.list_edits import items_of, mark_edits, settle_edits
from ave.config.merging import (
    check_ids,
    laid_over,
    narrowed,
    overruled,
    replaced_checks,
    side_by_side,
)
from ave.config.migration.keys import dropped_by_old_keys, move_keys
from ave.config.migration.rules import migrate
from ave.config.unsaved import confined, is_file
from ave.config.validation import check_size, validated
from ave.errors import Fault, FileError, Place, did_you_mean
from ave.settings import Limits

_DEEPEST_PART = 20
_COMMON = "rules/common"
_JUDGE = "neural", "entailment", "model"


@dataclass
class _File:
    root: Located
    parts: list["_File"]

    def roots(self) -> Iterator[Located]:
        yield self.root
        for part in self.parts:
            yield from part.roots()


class Merged(NamedTuple):
    root: Located
    layers: list[Located]
    """The `methods` of each file, the file itself first."""
    notes: list[str]
    """For `ave check`."""
    warnings: list[str]
    """For every run."""


def merged_document(
    path: Path, faults: list[Fault], files: list[Path], *, judged: bool = True
) -> Merged:
    """The file laid over its ancestors and the defaults. Each file read is added to `files`."""
    chain = _chain(path, faults, files)
    named = (node for file in chain for root in file.roots() if (node := root.get(*_JUDGE)))
    if not judged or not next((each.value for each in named), True):
        chain = _without_judge(chain)
    roots = [root for file in chain for root in file.roots()]
    limits = _limits(roots)
    for root in roots:
        check_size(root, limits)
        check_ids(root, faults)
    merged, layers, notes, warnings = (
        read_document(DEFAULTS, faults).copied(len(chain)),
        [],
        list[str](),
        list[str](),
    )
    for layer, file in reversed(list(enumerate(chain))):
        whole = _as_one(file, layer, faults, [] if layer else notes)
        layers.append(
            replace(
                whole,
                value={k: v.copied(layer) for k, v in whole.entries.items() if k == "methods"},
            )
        )
        warnings += replaced_checks(merged, whole)
        if not layer:
            notes += [*narrowed(merged, whole), *dropped_by_old_keys(merged, whole)]
        merged = laid_over(merged, whole, notes)
        settle_edits(merged, notes)
    if stored := [root for root in roots if not root.path.is_relative_to(BUNDLE / "rules")]:
        notes += migrate(merged, stored)
    return Merged(merged, layers[::-1], notes, warnings)


def _without_judge(files: list[_File]) -> list[_File]:
    """What a bundled file sets beside its judge is fitted to that, and goes with it. What the user
    has added to a copy of one stays."""
    kept = []
    for file in files:
        root, twin = file.root, bundled_twin(file.root.path)
        if twin and (node := root.get(*_JUDGE)) and node.value:
            shipped = read_document(twin, []).entries
            own = {key: each for key, each in root.entries.items() if key not in shipped}
            kept += [_File(replace(root, value=own), [])] * bool(own)
        else:
            kept.append(_File(root, _without_judge(file.parts)))
    return kept


def files_including(part: Path) -> list[Path]:
    """The rule files, in its folder or the two above, of which a file is a part."""
    if {"language", "extends"} & set(read_document(part, []).entries):
        return []
    folders = [part.parent, *part.parent.parents][:3]
    found = []
    for path in (path for folder in folders for path in sorted(folder.glob("*.yaml"))):
        files: list[Path] = []
        try:
            confined(path.resolve(), Place(""))
            root = read_document(path, []) if b"include" in path.read_bytes() else None
            if root and (root.get("language") or root.get("extends")):
                _with_parts(root, [], files, [path])
        except (FileError, OSError):
            pass  # Its faults are reported when it is itself checked.
        found += [path] * (part in files)
    return found


def _as_one(
    file: _File, layer: int, faults: list[Fault], notes: list[str], *, is_part: bool = False
) -> Located:
    own = file.root.copied(layer)
    mark_edits(own)
    move_keys(own, faults)
    if not file.parts:
        return own
    parts = [_as_one(part, layer, faults, notes, is_part=True) for part in file.parts]
    for part in parts:
        part.entries.pop("include", None)
    joined = reduce(lambda first, second: side_by_side(first, second, faults), parts)
    # A part includes a common one in order to overrule some of it, which needs no note.
    if not is_part:
        notes += overruled(joined, own)
    notes += narrowed(joined, own)
    return laid_over(joined, own, notes, new_first=True)


def _chain(path: Path, faults: list[Fault], files: list[Path]) -> list[_File]:
    chain: list[_File] = []
    while True:
        files.append(path)
        chain.append(_with_parts(read_document(path, faults), faults, files, [path]))
        link = chain[-1].root.get("extends")
        if not (link and isinstance(link.value, str)):
            return chain
        parent = find_file(link.value, "rules", link.path.parent)
        if parent is None:
            names = [*bundled_names("rules"), *(f.name for f in link.path.parent.glob("*.yaml"))]
            message = f'there is no rule file "{link.value}" to extend'
            raise FileError(*faults, Fault(link.place, message, did_you_mean(link.value, names)))
        paths = [file.root.path for file in chain]
        if parent in paths:
            raise FileError(*faults, _cycle("extends", link, [*paths, parent]))
        path = confined(parent, link.place)


def _with_parts(
    root: Located,
    faults: list[Fault],
    files: list[Path],
    above: list[Path],
    seen: set[Path] | None = None,
) -> _File:
    """`above` leads from the entry file to this one. A part that was `seen` is not read again."""
    seen = set() if seen is None else seen
    parts = []
    for link in items_of(root.get("include")):
        if not (isinstance(link.value, str) and link.value and "\0" not in link.value):
            hint = "write a list of files, such as [en/questions.yaml]"
            raise FileError(*faults, Fault(link.place, "include has a wrong value", hint))
        path = (link.path.parent / Path(link.value.replace("\\", "/")).expanduser()).resolve()
        path = find_file(link.value, _COMMON, link.path.parent) or path
        if path in above:
            raise FileError(*faults, _cycle("include", link, [*above, path]))
        if path in seen:
            continue
        seen.add(path)
        files.append(confined(path, link.place))
        if not is_file(path):
            raise FileError(*faults, _no_part(link, path))
        if len(above) > _DEEPEST_PART:
            message = f"parts include parts more than {_DEEPEST_PART} deep"
            raise FileError(*faults, Fault(link.place, message, "list them in one file"))
        part = read_document(path, faults)
        if parent := part.entries.pop("extends", None):
            hint = f"move it to {shown(above[0])}"
            faults.append(Fault(parent.place, "a part cannot extend a file", hint))
        parts.append(_with_parts(part, faults, files, [*above, path], seen))
    return _File(root, parts)


def _no_part(link: Located, path: Path) -> Fault:
    neighbours = [other.name for other in path.parent.glob("*.yaml")]
    hint = did_you_mean(path.name, neighbours) if neighbours else "paths start from this file"
    return Fault(link.place, f"there is no part {shown(path)} to include", hint)


def _cycle(key: str, link: Located, paths: list[Path]) -> Fault:
    cycle = " → ".join(map(shown, paths))
    return Fault(link.place, f"a cycle of {key}: {cycle}", "remove one of the links")


def _limits(roots: list[Located]) -> Limits:
    """Read ahead of the rest, since they bound it. Their faults are reported with the rest."""
    stated: dict[str, Located] = {}
    for root in reversed(roots):
        if section := root.get("limits"):
            stated |= {key: node for key, node in section.entries.items() if node.size == 1}
    return validated(Limits, replace(roots[0], value=stated), [])
