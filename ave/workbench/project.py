"""A project's files, with the edits that are not in them yet and the versions that lost."""

import threading
from collections.abc import Callable, Collection, Iterable, Mapping
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple

from ave.config.bundled import BUNDLE, DEFAULTS, shown
from ave.corpus.opening import is_corpus_name
from ave.errors import AveError
from ave.output import check_output, replacing_bytes
from ave.workbench.stores import Store
from ave.workbench.texts import laid_out_like, text_of

YAML = (".yaml", ".yml")
_BUNDLED = [DEFAULTS, *(BUNDLE / name for name in ("rules", "weights", "examples"))]
Texts = dict[Path, str]


class Conflict(AveError):
    """Going on would write over text that the user has not seen."""


class Draft(NamedTuple):
    text: str
    base: str | None
    """What was on disk when it was begun."""


class Version(NamedTuple):
    """A text that lost a conflict."""

    file: str
    """Its path from the project's folder."""
    text: str
    origin: str


class Step(NamedTuple):
    """An action, over however many files."""

    name: str
    before: Mapping[Path, Draft | None]
    after: Mapping[Path, str]


class Project:
    def __init__(self, path: Path, trusted: Iterable[Path], changed: Callable[[], None]) -> None:
        """`trusted` are the files that the rules named, soundly, before anything was typed."""
        self.path, self._trusted, self._changed = path, {path, *trusted}, changed
        self.folder = path.parents[1] if path.parent.name == "rules" else path.parent
        self.lock, self.version = threading.RLock(), 0
        self.notices: list[str] = []
        self.made: set[Path] = set()
        """The files that an action began. They last only while some file names them."""
        self._steps: list[Step] = []
        self._unsaved = Store(self.hidden(f"{path.name}.unsaved"), dict[str, Draft], self.notices)
        self._lost = Store(self.hidden(f"{path.name}.versions"), list[Version], self.notices)
        self.versions, kept = self._lost.read() or [], self._unsaved.read() or {}
        drafts = {(self.folder / name).resolve(): each for name, each in kept.items()}
        self.drafts = {file: each for file, each in drafts.items() if self.is_editable(file)}
        self.disk: dict[Path, str | None] = {}
        self.watch([*trusted, *self.drafts, DEFAULTS])

    def hidden(self, name: str) -> Path:
        return self.path.with_name(f".{name}.json")

    def allows(self, path: Path) -> bool:
        is_data = (
            path.suffix in (*YAML, ".gz", ".safetensors")
            or is_corpus_name(path.name)
            or path.is_dir()
        )
        return path in self._trusted or _is_bundled(path) or (is_data and self._holds(path))

    def is_editable(self, path: Path) -> bool:
        is_own = self._holds(path) and _is_bundled(path) <= _is_bundled(self.path)
        return path == self.path or (is_own and path.suffix in YAML)

    def _holds(self, path: Path) -> bool:
        parts = path.relative_to(self.folder).parts if path.is_relative_to(self.folder) else "."
        return path.resolve() == path and not any(part.startswith(".") for part in parts)

    def watch(self, named: Iterable[Path]) -> None:
        """A file that was never made is forgotten once it is no longer named.

        Any other keeps its place and its last text, since an editor may empty or remove a file
        for a moment as it saves, and only `refresh` tells the verdicts of a change.
        """
        files = [self.path, *(f for f in named if f.suffix in YAML and self.allows(f))]
        with self.lock:
            # A load that began before an action was undone still names that action's files.
            files = [f for f in files if f not in self.made or f in self.drafts or f.exists()]
            wanted = {*files, *self.drafts}
            known = {f: text for f, text in self.disk.items() if text is not None or f in wanted}
            self.disk = known | {file: text_of(file) for file in files if file not in known}

    def refresh(self) -> None:
        """Notice what has changed on disk."""
        with self.lock:
            before, self.disk = self.disk, {file: text_of(file) for file in self.disk}
            if self.disk != before:
                self._touch()

    def file(self, name: str) -> Path:
        if found := next((path for path in self.disk if shown(path) == name), None):
            return found
        raise AveError(f"{name} is not a file of these rules")

    def text(self, path: Path) -> str:
        return self.drafts[path].text if path in self.drafts else self.disk.get(path) or ""

    def texts(self) -> tuple[int, Texts, Texts]:
        """The version, with the files as they are saved and as they are edited."""
        with self.lock:
            saved = {path: text for path, text in self.disk.items() if text is not None}
            return self.version, saved, saved | {path: self.text(path) for path in self.drafts}

    def has_conflict(self, path: Path) -> bool:
        return path in self.drafts and self.disk[path] not in self.drafts[path]

    def edit(self, path: Path, text: str | None) -> None:
        """No text drops the draft."""
        with self.lock:
            self._set({path: self._draft(path, text)})

    def step(self, name: str, texts: Mapping[Path, str | None]) -> None:
        """Edits that belong together, and are undone together."""
        with self.lock:
            before = dict(self.drafts)
            self._set({path: self._draft(path, text) for path, text in texts.items()})
            self._set(dict.fromkeys(self._unnamed(self.made)))
            if changed := [
                p for p in {*before, *self.drafts} if before.get(p) != self.drafts.get(p)
            ]:
                after = {path: self.text(path) for path in changed}
                self._steps.append(Step(name, {path: before.get(path) for path in changed}, after))

    @property
    def last_step(self) -> Step | None:
        """It can be undone only while its files are as it left them."""
        steps = self._steps[-1:]
        return next((s for s in steps if all(self.text(p) == t for p, t in s.after.items())), None)

    def undo(self) -> None:
        with self.lock:
            if not self.last_step:
                raise AveError("there is no action to undo")
            self._set(self._steps.pop().before)

    def keep(self, path: Path, text: str | None, origin: str) -> None:
        name = str(path.relative_to(self.folder))
        if text and (name, text) not in (each[:2] for each in self.versions):
            self.versions.append(Version(name, text, f"{origin}, {datetime.now():%Y-%m-%d %H:%M}"))
            self._lost.write(self.versions, self.path)

    def forget(self, path: Path, text: str) -> None:
        own = str(path.relative_to(self.folder)), text
        if (others := [each for each in self.versions if each[:2] != own]) != self.versions:
            self.versions = others
            self._lost.write(others or None, self.path)

    def save(self, overwrite: Collection[Path]) -> None:
        with self.lock:
            self.refresh()
            for path in (unnamed := self._unnamed(self.drafts)):
                self.keep(path, self.text(path), "a new file that no rule file named")
            self._set(dict.fromkeys(unnamed))
            for path in self.drafts:
                if self.has_conflict(path) and path not in overwrite:
                    raise Conflict(f"{shown(path)} has changed on disk, so nothing was saved")
                path.parent.mkdir(parents=True, exist_ok=True)
                check_output(path, ())
            # The rule file comes last, so that it never names a part that is not there yet.
            for path in sorted(self.drafts, key=self.path.__eq__):
                if self.has_conflict(path):
                    self.keep(path, self.disk[path], "the file on disk")
                old = path.read_bytes() if path.exists() else b""
                with replacing_bytes(path) as stream:
                    stream.write(laid_out_like(self.text(path), old))
                self.disk[path] = text_of(path)
                self.edit(path, None)
            self._steps.clear()
            self.tidy()

    def tidy(self) -> None:
        """An adapter is too large to wait as a draft, so one that nothing names is removed."""
        with self.lock:
            texts = [
                *filter(None, self.disk.values()),
                *(each.text for each in self.drafts.values()),
            ]
            for path in [each for each in self.made if each.suffix not in YAML]:
                if not any(path.name in text for text in texts):
                    path.unlink(missing_ok=True)

    def _unnamed(self, paths: Collection[Path]) -> list[Path]:
        """Those that are not on disk, and that no other file mentions."""
        new = (e for e in self.drafts if e in paths and e != self.path and self.disk.get(e) is None)
        return [p for p in new if not any(p.name in self.text(e) for e in self.disk if e != p)]

    def _draft(self, path: Path, text: str | None) -> Draft | None:
        if not self.is_editable(path):
            raise AveError(f"{shown(path)} cannot be edited here")
        on_disk = self.disk[path] if path in self.disk else text_of(path)
        base = self.drafts[path].base if path in self.drafts else on_disk
        return None if text is None or text == on_disk else Draft(text, base)

    def _set(self, drafts: Mapping[Path, Draft | None]) -> None:
        for path, draft in drafts.items():
            self.drafts.pop(path, None)
            self.disk.setdefault(path, text_of(path))
            if draft:
                self.drafts[path] = draft
            elif self.disk[path] is None and path in self.made:
                del self.disk[path]
        if drafts:
            self._touch()
            kept = {str(path.relative_to(self.folder)): e for path, e in self.drafts.items()}
            self._unsaved.write(kept or None, self.path)

    def new_file(self, stem: str, ending: str) -> Path:
        """A path beside the rule file that nothing has."""
        paths = (self.path.with_name(f"{stem}{f'-{n}' * (n > 1)}{ending}") for n in count(1))
        taken = self.drafts.keys() - self._unnamed(self.made)
        return next(p for p in paths if not (p.exists() or p.is_symlink() or p in taken))

    def _touch(self) -> None:
        self.version += 1
        self._changed()


def _is_bundled(path: Path) -> bool:
    return any(map(path.is_relative_to, _BUNDLED))
