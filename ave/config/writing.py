"""Writing YAML."""

import os
from pathlib import Path
from typing import Any

import yaml

from ave.config.bundled import BUNDLE
from ave.config.loading import RuleFile
from ave.output import replacing


class _Nesting(yaml.SafeDumper):
    """It indents a list under its key, as people do."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def as_yaml(value: Any, *, block: bool = False, nest: bool = False) -> str:
    style: dict[str, Any] = {"default_flow_style": False if block else None, "width": 100}
    dumper = _Nesting if nest else yaml.SafeDumper
    return str(yaml.dump(value, Dumper=dumper, sort_keys=False, allow_unicode=True, **style))


def commented_yaml(comment: str, value: Any) -> str:
    return "".join(f"# {line}".rstrip() + "\n" for line in comment.splitlines()) + as_yaml(value)


def write_yaml(path: Path, comment: str, value: Any) -> None:
    with replacing(path) as stream:
        stream.write(commented_yaml(comment, value))


def on_a_line(value: list[Any] | dict[str, Any]) -> str:
    style: dict[str, Any] = {"default_flow_style": True, "width": 10_000}
    return str(yaml.safe_dump(value, sort_keys=False, allow_unicode=True, **style)).strip()


def extends_name(rule_file: RuleFile, path: Path) -> str:
    """What a file at `path` must give as `extends` to start from a rule file."""
    original = rule_file.chain[0]
    if original == BUNDLE / "rules" / f"{rule_file.name}.yaml":
        return original.stem
    return Path(os.path.relpath(original, path.resolve().parent)).as_posix()
