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
from ave.workbench.project import Project, Texts
from ave.workbench.texts import text_of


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


def with_value(project: Project, keys: Sequence[str], value: Any, comment: str = "") -> Texts:
    return {project.path: edited(project.text(project.path), keys, value, comment)}


def with_table(project: Project, name: str) -> Texts:
    if not (path := tables(project).get(name)):
        raise AveError(f"{name} is not a weight table of the project")
    is_bundled = path.parent == BUNDLE / "weights"
    named = path.stem if is_bundled else Path(os.path.relpath(path, project.path.parent)).as_posix()
    return with_value(project, WEIGHTS_KEY, named)


def with_weight(project: Project, keys: Sequence[str], value: Any) -> Texts:
    """A table that cannot be edited is copied into the project. The table comes last."""
    with unsaved(project.texts()[2], project.allows):
        path = Path(load_rules(project.path).settings.syntactic.weights or "")
    if project.is_editable(path):
        return {path: edited(project.text(path), keys, value)}
    project.made.add(own := project.new_file(f"{path.stem}.weights", ".yaml"))
    return with_value(project, WEIGHTS_KEY, own.name) | {
        own: edited(text_of(path) or "", keys, value)
    }
