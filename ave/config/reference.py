"""The JSON Schema and the manual's key reference, both made from the settings classes."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from ave.config.bundled import DEFAULTS
from ave.config.document import Located, read_document
from ave.config.list_edits import VERBS
from ave.config.schema import Rules
from ave.decision.model import Model
from ave.evidence.features import Declaration
from ave.settings import Settings
from ave.syntactic.settings import WeightTable

_FILES: dict[str, tuple[str, type[Settings]]] = {
    "rules": ("Rule files", Rules),
    "weights": ("Weight tables", WeightTable),
    "model": ("Trained networks", Model),
}
# Sections that many keys hold, and that hold themselves: their name, title and lead.
_SHARED = {
    "WordTest": ("word class", "Word classes", "A word needs to pass one test of a class's list."),
    "Condition": ("conditions", "Conditions", "One condition, or a list of them."),
}
_TYPE_NAMES = {"string": "text", "integer": "whole number", "boolean": "true or false"}
_BOUNDS = {"ge": "minimum", "gt": "exclusiveMinimum", "le": "maximum", "lt": "exclusiveMaximum"}
_INTRODUCTION = """# Every key

`ave schema --markdown` writes this page. `*` stands for a name of your choice and `[]` for an item
of a list. Wherever a list is wanted, one item may stand alone. A rule file needs only `language`;
a key with no default is needed only where its section is given. The keys of earlier formats are in
[Rule files](rule-language.md#older-files).
"""


def _schema_of(settings: type[Settings]) -> dict[str, Any]:
    """pydantic leaves its own names on the bounds of a number that has a validator."""

    def renamed(entry: dict[str, Any]) -> dict[str, Any]:
        if entry.get("type") != "number":
            return entry
        return {_BOUNDS.get(key, key): value for key, value in entry.items()}

    return dict(json.loads(json.dumps(settings.model_json_schema()), object_hook=renamed))


def json_schema(kind: str) -> dict[str, Any]:
    schema = _schema_of(_FILES[kind][1])
    if kind == "rules":  # Any key may come from the file that is extended.
        for section in (schema, *schema["$defs"].values()):
            section.pop("required", None)
            for entry in section.get("properties", {}).values():
                if "array" in [each.get("type") for each in entry.get("anyOf", [entry])]:
                    options = entry.pop("anyOf", None) or [{"type": entry.pop("type")}]
                    entry["anyOf"] = [*options, {"$ref": "#/$defs/ListEdit"}]
        verbs = {"properties": {verb: {} for verb in VERBS}, "additionalProperties": False}
        schema["$defs"]["ListEdit"] = {"type": "object", "minProperties": 1, **verbs}
        schema["properties"]["terms"]["additionalProperties"]["anyOf"] += [
            verbs | {"type": "object"}
        ]
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


def key_reference(features: Iterable[Declaration]) -> str:
    parts = [_INTRODUCTION]
    for kind, (title, settings) in _FILES.items():
        schema = _schema_of(settings)
        defaults = read_document(DEFAULTS, []) if kind == "rules" else None
        parts.append(_section(title, _rows(schema, schema["$defs"], "", defaults)))
    definitions = _schema_of(Rules)["$defs"]
    for name, (_, title, lead) in _SHARED.items():
        rows = _rows(definitions[name], definitions, "", None)
        parts.append(_section(title, rows, f"{lead} {definitions[name]['description']}"))
    header = "| feature | speaks | a reason may quote | meaning |\n|---|---|---|---|\n"
    parts.append(f"## Features\n\n{header}" + "".join(map(_feature_row, features)))
    return "\n".join(parts)


def _feature_row(feature: Declaration) -> str:
    speaks = feature.direction.name.lower() if feature.direction else ""
    quotes = ", ".join(feature.quotes)
    return f"| `{feature.name}` | {speaks} | {quotes} | {_cell(feature.description)} |\n"


def _section(title: str, rows: Iterator[str], lead: str = "") -> str:
    header = "| key | value | default | meaning |\n|---|---|---|---|\n"
    return f"## {title}\n\n" + (f"{lead}\n\n" if lead else "") + header + "".join(rows)


def _cell(text: str | None) -> str:
    return " ".join((text or "").split()).replace("|", "\\|")


def _rows(
    section: dict[str, Any], definitions: dict[str, Any], prefix: str, defaults: Located | None
) -> Iterator[str]:
    for key, entry in section["properties"].items():
        kind, suffix, inner = _shape(entry, definitions)
        stated = defaults.get(key) if defaults else None
        default = stated.plain() if stated else entry.get("default")
        if isinstance(default, dict) and (suffix or not inner):
            shown = "see `defaults.yaml`"
        else:
            shown = "" if inner or default in (None, [], "") else f"`{_plain(default)}`"
        meaning = " ".join(filter(None, (each.get("description") for each in (entry, inner or {}))))
        yield f"| `{prefix}{key}` | {kind} | {_cell(shown)} | {_cell(meaning)} |\n"
        if inner:
            yield from _rows(
                inner, definitions, f"{prefix}{key}{suffix}.", None if suffix else stated
            )


def _plain(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_plain, value))}]"
    return value if isinstance(value, str) else json.dumps(value)


def _shape(
    entry: dict[str, Any], definitions: dict[str, Any]
) -> tuple[str, str, dict[str, Any] | None]:
    """A key's type in words, the marks that lead to its inner keys, and their section."""
    if "anyOf" in entry:
        options = [each for each in entry["anyOf"] if each.get("type") != "null"]
        if len(options) > 1 and options[0].get("type") != "array":
            return " or ".join(_shape(each, definitions)[0] for each in options), "", None
        entry = options[0]
    if "$ref" in entry:
        name = entry["$ref"].rpartition("/")[2]
        return (_SHARED[name][0], "", None) if name in _SHARED else ("keys", "", definitions[name])
    if choices := entry.get("enum") or ("const" in entry and [entry["const"]]):
        return ", ".join(f"`{choice}`" for choice in choices), "", None
    for container, key, mark in (("list", "items", "[]"), ("map", "additionalProperties", ".*")):
        if isinstance(entry.get(key), dict):
            kind, suffix, inner = _shape(entry[key], definitions)
            is_shared = container == "list" and any(kind == each[0] for each in _SHARED.values())
            return kind if is_shared else f"{container} of {kind}", mark + suffix, inner
    if "prefixItems" in entry:
        return "pairs", "", None
    low, high = (
        entry.get(key, entry.get(f"exclusive{key.title()}")) for key in ("minimum", "maximum")
    )
    start, end = ("from", "to") if "minimum" in entry else ("above", "and up to")
    end = end if "maximum" in entry else "and under"
    limits = "" if low is None else f" {start} {low:g}" + (f" {end} {high:,.0f}" if high else "")
    return _TYPE_NAMES.get(entry["type"], entry["type"]) + limits, "", None
