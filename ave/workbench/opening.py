"""The start: the rule file, the corpus and a port."""

import re
import zlib
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path

from ave.config.bundled import bundled_names, require_file
from ave.corpus.fields import FieldNames
from ave.engine.assembly import Engine
from ave.engine.inputs import CorpusFile, open_corpus
from ave.engine.workspace import MOST_PAIRS
from ave.errors import AveError, FileError
from ave.observer import Observer
from ave.output import replacing
from ave.workbench.bench import OPTIONS, Bench
from ave.workbench.project import YAML
from ave.workbench.texts import text_of

_USUAL = "en"
_FILE_NAME = re.compile(r"(?<![^\s'\"\[,])[^\s'\"\[\],#\0]+\.(?:ya?ml|safetensors|tsv|gz)\b")
_NEARLY = 0.85


def open_bench(
    rules: str | None, source: CorpusFile, held_share: float, observer: Observer
) -> Bench:
    """A bundled name, or a file that is not there yet, starts a file that extends a bundled one."""
    base = rules if rules in bundled_names("rules") else _USUAL
    path = Path(f"my-{base}.yaml" if rules in (None, base) else str(rules)).expanduser()
    if path.suffix not in YAML:
        require_file(path, "rules")
    named: list[Path] = []
    try:
        engine = Engine.load(path if path.exists() else base, OPTIONS, observer, files=named)
    except FileError:  # The page shows its faults, and is the place to mend them.
        engine, named = Engine.load(base, OPTIONS, observer), [*named, *_meant(path)]
    corpus = open_corpus(source := replace(source, keep_all=True), [engine])
    if len(corpus) > MOST_PAIRS:
        raise AveError(
            f"the workbench takes at most {MOST_PAIRS:,} pairs; give a part of {corpus.name}"
        )
    if not path.exists():
        with replacing(path) as stream:
            stream.write(f"extends: {base}\n")
        observer.inform(f"Started {path}, which extends {base}.")
    bench = Bench(path.resolve(), named, corpus, FieldNames.of(source.reading(engine)), held_share)
    for notice in bench.project.notices:
        observer.warn(notice)
    return bench


def _meant(path: Path) -> list[Path]:
    """The files that rules with a typo will name once it is mended, as far as their text shows."""
    waiting, found = [path.resolve()], list[Path]()
    while waiting:
        file = waiting.pop()
        for name in _FILE_NAME.findall(text_of(file) or ""):
            near = (file.parent / Path(name).expanduser()).resolve()
            listed = [str(each.name) for each in near.parent.glob(f"*{near.suffix}")]
            for each in map(near.with_name, get_close_matches(near.name, listed, 1, _NEARLY)):
                waiting += [each] if each not in found and each.suffix in YAML else []
                found.append(each)
    return found


def folder_port() -> int:
    """A folder has a port of its own, since a browser keeps what it could not send by port."""
    return 20_000 + zlib.crc32(bytes(Path.cwd())) % 10_000
