"""The paper's settings, read off the rules and written back into their text."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ave.config.bundled import BUNDLE, shown
from ave.config.editing import edited
from ave.config.loading import WEIGHTS_KEY, load_rules
from ave.config.unsaved import unsaved
from ave.engine.judge import Judge
from ave.errors import AveError
from ave.workbench.project import Project


def controls(project: Project, judge: Judge) -> dict[str, Any]:
    engine, supplies = judge.engine, judge.engine.supplies
    return {
        "method": judge.method.name,
        "threshold": judge.method.threshold,
        "mu": engine.rules.syntactic.mu,
        "measures": {name: each.enabled for name, each in engine.rules.lexical.measures if each},
        "table": supplies.weights and supplies.weights[0].model_dump(mode="json"),
        "table_name": supplies.weights_path and shown(supplies.weights_path),
        "tables": list(tables(project)),
    }


def tables(project: Project) -> dict[str, Path]:
    folders = project.path.parent, project.folder / "weights", BUNDLE / "weights"
    files = (
        path for each in folders for path in sorted(each.glob("*.yaml")) if project.allows(path)
    )
    texts = {path: path.read_text("utf-8", "replace") for path in files if path.is_file()}
    texts |= project.texts()[2]
    return {shown(path): path for path, text in texts.items() if "\nother_relations:" in text}


def put(project: Project, path: Path, keys: Sequence[str], value: Any, comment: str = "") -> None:
    with project.lock:
        project.edit(path, edited(project.text(path), keys, value, comment))


def own_table(project: Project) -> Path:
    with unsaved(project.texts()[2], project.allows):
        path = Path(load_rules(project.path).settings.syntactic.weights or "")
    return path if project.is_editable(path) else use_table(project, shown(path))


def use_table(project: Project, name: str) -> Path:
    """A bundled table is copied into the project, so that it can be edited and passed on."""
    if not (path := tables(project).get(name)):
        raise AveError(f"{name} is not a weight table of the project")
    own = path if project.is_editable(path) else project.new_file(f"{path.stem}.weights", ".yaml")
    with project.lock:
        put(
            project,
            project.path,
            WEIGHTS_KEY,
            Path(os.path.relpath(own, project.path.parent)).as_posix(),
        )
        if own != path:
            project.edit(own, path.read_text("utf-8"))
    return own
