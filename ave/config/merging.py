"""Two documents made one: a file over what it extends or includes, and parts side by side."""

from collections.abc import Iterator
from dataclasses import replace

from ave.analysis.word_class import WordTest
from ave.config.bundled import bundled_twin
from ave.config.document import Located
from ave.config.list_edits import ListEdit, items_of
from ave.errors import Fault, FileError
from ave.settings import Keys

# The lists whose entries merge by id. An entry with all of these keys replaces its namesake;
# any other only amends it, as `{id: who, enabled: false}` does.
LISTS_BY_ID = {
    "patterns": ("match", "say"),
    "checks": ("when", "then"),
    "inferences": ("if", "then"),
}
# The maps in which the first entry that fits counts, and the last ones fit nearly anything.
_NEW_FIRST = [("polarity", "governors"), ("proof", "repairs"), ("reference", "kinds")]
_NEW_FIRST += [("passages", "cells")]


def laid_over(
    base: Located, change: Located, notes: list[str], keys: Keys = (), *, new_first: bool = False
) -> Located:
    """Maps merge and lists replace, except lists that are edited or whose entries have ids."""
    if isinstance(change, ListEdit):
        is_listed = keys[0] != "terms" or isinstance(base.value, list)
        if not is_listed and change.steps[0][0] != "replace":
            message = f"@{keys[1]} is a regex, so words cannot be added to it or removed"
            raise FileError(Fault(change.place, message, "write the whole regex"))
        return change.applied_to(base, notes)
    if len(keys) == 1 and keys[0] in LISTS_BY_ID:
        return _merged_by_id(base, change, notes, str(keys[0]))
    if isinstance(base.value, list) and ListEdit in map(type, change.entries.values()):
        message = f"{'.'.join(map(str, keys))} inherits a list of tests, and not one test"
        raise FileError(Fault(change.place, message, "write `add:` first, and a test under it"))
    if not (isinstance(base.value, dict) and isinstance(change.value, dict)):
        return change
    new_first |= keys in _NEW_FIRST
    entries = {key: node for key, node in change.value.items() if key not in base.entries}
    entries = entries | base.entries if new_first else base.entries | entries
    for key in [key for key in change.value if key in base.entries]:
        old, new = base.entries[key], change.value[key]
        entries[key] = laid_over(old, new, notes, (*keys, key), new_first=new_first)
    return replace(change, value=entries)


def side_by_side(first: Located, second: Located, faults: list[Fault], name: str = "") -> Located:
    """Neither part outranks the other, so a key that they set differently is a fault."""
    if isinstance(second, ListEdit):
        return second.applied_to(first, [])
    if isinstance(first, ListEdit):
        return first.applied_to(second, [])
    if not (isinstance(first.value, dict) and isinstance(second.value, dict)):
        if first.plain() != second.plain() and name != "version":
            other = first.key_place or first.place
            message = f"{name} is also set in {other.file}, on line {other.line}"
            hint = "keep one; only a file that includes a part can overrule it"
            faults.append(Fault(second.key_place or second.place, message, hint))
        return first
    entries = dict(first.value)
    for key, node in second.value.items():
        if key not in entries:
            entries[key] = node
        elif not name and key in LISTS_BY_ID:
            entries[key] = _joined_by_id(entries[key], node, faults, key)
        else:
            entries[key] = side_by_side(entries[key], node, faults, f"{name}.{key}".lstrip("."))
    return replace(first, value=entries)


def overruled(parts: Located, own: Located, name: str = "") -> Iterator[str]:
    """A note for each value of the parts that the including file sets otherwise."""
    if isinstance(parts.value, dict) and isinstance(own.value, dict):
        for key, node in own.value.items():
            if key in parts.value and (name or key not in (*LISTS_BY_ID, "version")):
                yield from overruled(parts.value[key], node, f"{name}.{key}".lstrip("."))
    elif parts.plain() != own.plain() and not isinstance(own, ListEdit):
        lost, kept = parts.key_place or parts.place, own.key_place or own.place
        yield f"{lost.file}:{lost.line}: {name} is overruled by {kept.file}:{kept.line}"


def narrowed(base: Located, change: Located, name: str = "") -> Iterator[str]:
    """A note for each word test that merges with one of other keys: a word must then meet both."""
    if not (isinstance(base.value, dict) and isinstance(change.value, dict)):
        return
    old, new = set(base.value) - {"unless"}, set(change.value) - {"unless"}
    if old | new <= set(WordTest.model_fields) and old - new and new - old:
        place, keys = change.key_place or change.place, " and ".join(sorted(old - new))
        yield (
            f"{place.file}:{place.line}: {name} also keeps the {keys} of {base.place.file}:"
            f"{base.place.line}; to replace that test, put yours in [brackets]"
        )
    for key, node in change.value.items():
        if key in base.value:
            yield from narrowed(base.value[key], node, f"{name}.{key}".lstrip("."))


def replaced_checks(inherited: Located, own: Located) -> Iterator[str]:
    """A warning for each whole check that takes the place of a shipped one."""
    shipped = {id_of(e): e for e in items_of(inherited.get("checks")) if bundled_twin(e.path)}
    for check in items_of(own.get("checks")):
        is_whole = all(map(check.get, LISTS_BY_ID["checks"])) and not bundled_twin(check.path)
        if is_whole and (old := shipped.get(id_of(check))):
            yield (
                f'{check.place.file}:{check.place.line}: the check "{id_of(check)}" '
                "replaces the shipped "
                f"one of {old.place.file}:{old.place.line}; to keep both, give yours another id"
            )


def check_ids(root: Located, faults: list[Fault]) -> None:
    for key in LISTS_BY_ID:
        lines: dict[str, int] = {}
        for entry in items_of(root.get(key)):
            if name := id_of(entry):
                place = entry.nearest(["id"]).place
                if name in lines:
                    hint = f"it is also on line {lines[name]}; rename one"
                    faults.append(Fault(place, f'duplicate {key[:-1]} id "{name}"', hint))
                lines.setdefault(name, place.line)


def id_of(entry: Located) -> str | None:
    node = entry.get("id")
    return node.value if node and isinstance(node.value, str) else None


def _merged_by_id(base: Located, change: Located, notes: list[str], key: str) -> Located:
    inherited, new = list(items_of(base)), []
    places = {id_of(entry): place for place, entry in enumerate(inherited) if id_of(entry)}
    for entry in items_of(change):
        place = places.get(id_of(entry))
        if place is None:
            new.append(entry)
        else:
            old, is_whole = inherited[place], all(map(entry.get, LISTS_BY_ID[key]))
            if key == "checks" and (entry.get("then") or entry.get("fades")):
                # A fade belongs to the log-odds that it was written for.
                old = replace(old, value={k: v for k, v in old.entries.items() if k != "fades"})
            inherited[place] = entry if is_whole else laid_over(old, entry, notes, (key, place))
    return replace(change, value=new + inherited)


def _joined_by_id(first: Located, second: Located, faults: list[Fault], key: str) -> Located:
    entries = list(items_of(first))
    places = {id_of(entry): place for place, entry in enumerate(entries) if id_of(entry)}
    for entry in items_of(second):
        place = places.get(id_of(entry))
        if place is None:
            entries.append(entry)
        else:
            entries[place] = side_by_side(entries[place], entry, faults, f"{key}.{id_of(entry)}")
    return replace(first, value=entries)
