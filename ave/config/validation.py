"""A document checked against its schema, with every fault tied to its line."""

from collections.abc import Iterator, Sequence
from types import UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

from pydantic import ValidationError

from ave.config.document import Key, Located
from ave.errors import Fault, FileError, did_you_mean
from ave.settings import Limits, Settings

_Schema = TypeVar("_Schema", bound=Settings)
_WANTED = {
    "string_type": "text; if it starts with { or [, put it in 'single quotes'",
    "tuple_type": "a list, such as [a, b]",
    "dict_type": "a map of `key: value`",
    "model_type": "a map of `key: value`",
    "float_parsing": "a number, such as 0.5",
    "float_type": "a number, such as 0.5",
    "int_parsing": "a whole number",
    "int_type": "a whole number",
    "bool_parsing": "true or false",
    "bool_type": "true or false",
}


def check_size(root: Located, limits: Limits) -> None:
    """Refuse a document that aliases or nesting make too large, before it is expanded."""
    for measure, key in (("size", "yaml_nodes"), ("depth", "yaml_depth")):
        if getattr(root, measure) > (limit := getattr(limits, key)):
            parts = root.value.values() if isinstance(root.value, dict) else [root]
            worst = max(parts, key=lambda node: getattr(node, measure))
            message = f"with its aliases expanded, the file is past limits.{key} ({limit})"
            raise FileError(Fault(worst.place, message, "simplify it, or raise the limit"))


def validated(schema: type[_Schema], root: Located, faults: list[Fault]) -> _Schema:
    """The settings. Faulty values are reported and cut from `root`, so that the rest is checked."""
    first_round = True
    while True:
        try:
            return schema.model_validate(root.plain())
        except ValidationError as error:
            problems = error.errors()
        if first_round:
            faults += _faults(schema, root, problems)
        first_round = False
        doomed = {id(root.nearest(problem["loc"])) for problem in problems}
        if id(root) in doomed:
            raise FileError(*faults)
        _cut(root, doomed)


def _cut(node: Located, doomed: set[int]) -> None:
    if isinstance(node.value, dict):
        node.value = {key: child for key, child in node.value.items() if id(child) not in doomed}
    elif isinstance(node.value, list):
        node.value = [child for child in node.value if id(child) not in doomed]
    else:
        return
    for child in node.value.values() if isinstance(node.value, dict) else node.value:
        _cut(child, doomed)


def _faults(schema: type[Settings], root: Located, problems: Sequence[Any]) -> Iterator[Fault]:
    reported = set()
    for problem in problems:
        keys, kind = problem["loc"], problem["type"]
        node = root.nearest(keys)
        name = _name(root, keys)
        if kind == "extra_forbidden":
            hint = did_you_mean(str(keys[-1]), _keys_at(schema, keys[:-1]))
            if ":" in str(keys[-1]):
                hint = "put a space after the colon"
            yield Fault(node.key_place or node.place, f'unknown key "{keys[-1]}"', hint)
        elif kind == "missing":
            what = f'the key "{keys[-1]}"' if isinstance(keys[-1], str) else "an item"
            yield Fault(
                node.key_place or node.place, f"{name or 'the file'} lacks {what}", "add it"
            )
        elif id(node) not in reported and not _follows_from_others(problem, problems):
            reported.add(id(node))
            yield Fault(node.place, f"{name} has a wrong value", _advice(problem))


def _follows_from_others(problem: Any, problems: Sequence[Any]) -> bool:
    """A list is also called too short when its only item is faulty."""
    keys = problem["loc"]
    return any(other["loc"][: len(keys)] == keys for other in problems if other is not problem)


def _name(root: Located, keys: Sequence[Key]) -> str:
    stated, node = [], root
    for key in keys:
        if inner := node.get(key):
            node = inner
            stated += [key] if isinstance(key, str) else []
    return ".".join(stated)


def _advice(problem: Any) -> str:
    if problem["loc"] == ("version",):
        return f"{_versions(problem)}; a later file needs a later release of ave"
    if problem["loc"] == ("language",):
        return "it must be a language's code, such as en or pt-br"
    if problem["type"] == "literal_error" and isinstance(problem["input"], str):
        return did_you_mean(problem["input"], problem["ctx"]["expected"].split("'")[1::2])
    if problem["type"] in _WANTED:
        also = ", or auto" if "threshold" in problem["loc"][2:3] else ""
        return f"it must be {_WANTED[problem['type']]}{also}"
    return str(problem["msg"]).replace("Input should", "it must").removeprefix("Value error, ")


def _versions(problem: Any) -> str:
    latest = problem.get("ctx", {}).get("le")
    return f"this release reads up to version {latest}" if latest else "it must be 1 or more"


def _bare(annotation: Any) -> Any:
    """A type without its validators, and without the choice of None."""
    while get_origin(annotation) in (Annotated, Union, UnionType):
        annotation = get_args(annotation)[0]
    return annotation


def _type_at(schema: type[Settings], keys: Sequence[Key]) -> Any:
    kind: Any = schema
    for key in keys:
        if isinstance(key, str) and get_origin(kind) is tuple:  # One item stands for its list.
            kind = _bare(get_args(kind)[0])
        if isinstance(kind, type) and issubclass(kind, Settings):
            kind.model_rebuild()
            fields = {each.alias or name: each for name, each in kind.model_fields.items()}
            kind = _bare(fields[str(key)].annotation) if key in fields else None
        else:
            kind = _bare(get_args(kind)[get_origin(kind) is dict]) if get_args(kind) else None
    return kind


def holds_list(schema: type[Settings], keys: Sequence[Key]) -> bool:
    return get_origin(_type_at(schema, keys)) is tuple or (keys[0], len(keys)) == ("terms", 2)


def _keys_at(schema: type[Settings], keys: Sequence[Key]) -> list[str]:
    fields = getattr(_type_at(schema, keys), "model_fields", {})
    return [each.alias or name for name, each in fields.items()]
