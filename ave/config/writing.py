"""Writing YAML."""

from pathlib import Path
from typing import Any

import yaml

from ave.output import replacing


def as_yaml(value: Any, *, block: bool = False) -> str:
    return yaml.safe_dump(
        value,
        sort_keys=False,
        allow_unicode=True,
        default_flow_style=False if block else None,
        width=100,
    )


def write_yaml(path: Path, comment: str, value: Any) -> None:
    with replacing(path) as stream:
        stream.writelines(f"# {line}".rstrip() + "\n" for line in comment.splitlines())
        stream.write(as_yaml(value))
