"""The actions that change the rule files. No text that reaches them is lost."""

from typing import Any

from ave.config.bundled import shown
from ave.config.unsaved import unsaved
from ave.engine.assembly import Engine
from ave.errors import AveError, FileError
from ave.workbench import controls
from ave.workbench.bench import OPTIONS, Bench
from ave.workbench.project import Conflict, Project, Texts
from ave.workbench.views import Data, stamp_of

_TYPED = "typed in the page"


def read(bench: Bench, name: str) -> Data:
    path = bench.project.file(name)
    text = bench.project.text(path)
    return {"text": text, "stamp": stamp_of(text), "on_disk": bench.project.disk.get(path)}


def edit(bench: Bench, name: str, text: str, stamp: int, force: bool = False) -> Data:
    """`stamp` is that of the text that was edited. In a conflict, the text that loses is kept."""
    project = bench.project
    with project.lock:
        path = project.file(name)
        if (
            stamp != stamp_of(now := project.text(path))
            and text != now
            and project.is_editable(path)
        ):
            project.keep(path, now if force else text, "the other version" if force else _TYPED)
            if not force:
                raise Conflict(f"{name} was changed elsewhere while you typed")
        project.edit(path, text)
        project.forget(path, text)
        return read(bench, name)


def save(bench: Bench, overwrite: list[str]) -> None:
    bench.project.save(list(map(bench.project.file, overwrite)))


def discard(bench: Bench) -> None:
    """All files at once, as they are saved, since one may name another."""
    with bench.project.lock:
        bench.project.step("discarding the edits", dict.fromkeys(bench.project.drafts))


def take_disk(bench: Bench, name: str) -> None:
    with bench.project.lock:
        path = bench.project.file(name)
        text = bench.project.text(path)
        bench.project.edit(path, None)
        bench.project.keep(path, text, _TYPED)


def undo(bench: Bench) -> None:
    bench.project.undo()


def version(bench: Bench, file: str, stamp: int, restore: bool) -> None:
    """A kept version is forgotten, or changes places with the present text."""
    project = bench.project
    with project.lock:
        for each in [e for e in project.versions if (e.file, stamp_of(e.text)) == (file, stamp)]:
            path = project.folder / file
            if restore:
                present = project.text(path)
                project.edit(path, each.text)
                project.keep(path, present, "the text before another was restored")
            project.forget(path, each.text)


def put(bench: Bench, keys: list[str], value: Any, to_table: bool = False, note: str = "") -> Data:
    """With no keys, the value is the weight table to use."""
    project = bench.project
    with bench.tasks.started(f"put {id(keys)}"), project.lock:
        if not keys:
            texts, name = controls.with_table(project, value), "the change of table"
        elif to_table:
            texts, name = controls.with_weight(project, keys, value), "the change of a weight"
        else:
            texts = controls.with_value(project, keys, value, note)
            name = (
                f"the {'new rule in' if isinstance(value, list) else 'change of'} {'.'.join(keys)}"
            )
        if (fault := _fault(project, texts)) and not _fault(project, {}):
            raise AveError(fault)
        project.step(name, texts)
    return {"name": shown(list(texts)[-1]), "notes": []}


def _fault(project: Project, texts: Texts) -> str | None:
    try:
        with unsaved(project.texts()[2] | texts, project.allows):
            _ = Engine.load(project.path, OPTIONS).supplies.weights
    except FileError as error:
        return "; ".join(filter(None, (error.faults[0].message, error.faults[0].hint)))
    return None
