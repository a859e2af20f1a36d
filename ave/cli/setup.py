"""The flags that commands share, and the library's objects that they give."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import wraps
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from ave.cli import parameters as p
from ave.cli.terminal import Terminal
from ave.errors import AveError, did_you_mean
from ave.output import check_output

if TYPE_CHECKING:
    from ave.corpus.spool import Corpus
    from ave.engine.assembly import Engine
    from ave.engine.inputs import CorpusFile
    from ave.engine.run import Run
    from ave.engine.workspace import Workspace

SCORING = "weights", "model", "method", "threshold"
READING = "no_cache", "encoding", "columns"
SHEET = "hypotheses", "hypotheses_encoding"
RUNNING = "jobs", "keep_going"


class MethodName(StrEnum):
    lexical = "lexical"
    syntactic = "syntactic"
    baseline = "baseline"
    combined = "combined"


def _within_the_systems_limit(jobs: int) -> int:
    return min(jobs, 61) if sys.platform == "win32" else jobs


@dataclass
class Setup:
    """One run of a command. `files` collects what it reads, for --watch and to guard --output."""

    corpus: p.Corpus = None
    weights: Annotated[str | None, Option(metavar="FILE", help="Another weight table.")] = None
    model: Annotated[str | None, Option(metavar="FILE", help="Another trained network.")] = None
    method: Annotated[
        MethodName | None, Option(case_sensitive=False, help="Default: the rule file's.")
    ] = None
    threshold: Annotated[
        float | None, Option(metavar="X", help="The score, from 0 to 1, that validates an answer.")
    ] = None
    hypotheses: Annotated[
        str | None,
        Option(metavar="FILE", help="A sheet from `ave rewrite --unmatched`, filled in."),
    ] = None
    jobs: Annotated[
        int,
        Option(
            min=1,
            max=64,
            metavar="N",
            callback=_within_the_systems_limit,
            help="The number of processes.",
        ),
    ] = 1
    all_features: Annotated[
        bool,
        Option("--all-features", help="Also compute the features that the method does not use."),
    ] = False
    watch: Annotated[bool, Option("--watch", help="Run again whenever a file is saved.")] = False
    keep_going: Annotated[
        bool, Option("--keep-going", help="Report and reject a pair past a limit, and go on.")
    ] = False
    no_cache: Annotated[bool, Option("--no-cache", help="Neither read nor write the cache.")] = (
        False
    )
    encoding: p.Encoding = None
    hypotheses_encoding: Annotated[
        str | None, Option(metavar="NAME", help="That of --hypotheses. Default: --encoding.")
    ] = None
    columns: p.Columns = None
    keep: p.Keep = None
    files: list[Path] = field(default_factory=list, init=False)
    terminal: Terminal = field(default_factory=Terminal, init=False)

    def engine(self, rules: str, method: str | None = None, **stated: Any) -> "Engine":
        """What is `stated` takes the place of a flag."""
        from ave.config.bundled import find_file
        from ave.engine.assembly import Engine
        from ave.engine.options import Options

        names = "weights", "model", "threshold", "all_features", "keep_going"
        flags = {name: getattr(self, name) for name in names} | {"cache": not self.no_cache}
        method = method or self.method
        options = Options(method=method and str(method), **flags | stated)  # type: ignore[arg-type]
        for name in filter(None, (options.weights, options.model)):
            self.files.append(find_file(name, "weights") or Path(name))
        self.files.append(Path(rules))
        return Engine.load(rules, options, self.terminal, files=self.files)

    def source(self, corpus: str | None = None) -> "CorpusFile":
        from ave.engine.inputs import CorpusFile

        corpus, sheet = corpus or self.corpus, self.hypotheses
        if corpus == sheet == "-":
            raise AveError("the corpus and --hypotheses cannot both be standard input")
        for name in filter(None, (self.encoding, self.hypotheses_encoding)):
            try:
                "".encode(name)
            except (LookupError, UnicodeError) as error:
                raise AveError(f'unknown encoding "{name}"; try cp1252 or utf-16') from error
        self.files += map(Path, filter(None, (corpus, sheet)))
        names, kept = dict(map(_column, self.columns or ())), tuple(dict.fromkeys(self.keep or ()))
        return CorpusFile(corpus, self.encoding, names, sheet, kept, self.hypotheses_encoding)

    def guard(self, output: Path | None) -> None:
        check_output(output, self.files)

    def pairs(
        self,
        languages: Sequence["Engine"],
        output: Path | None = None,
        workspace: "Workspace | None" = None,
    ) -> "Corpus":
        """The corpus, once it is known that the output would overwrite nothing that is read."""
        from ave.engine.inputs import open_corpus

        source = self.source()
        self.guard(output)
        return (workspace.corpus if workspace else open_corpus)(source, languages)

    def run(self, pairs: "Corpus", languages: Sequence["Engine"], **how: Any) -> "Run":
        from ave.engine.judge import Judge
        from ave.engine.run import Run

        return Run(pairs, list(map(Judge, languages)), self.jobs, **how)


def taking(*names: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Gives a command these flags of `Setup` besides its own. They reach it as its `setup`."""

    def with_flags(command: Callable[..., None]) -> Callable[..., None]:
        @wraps(command)
        def gathered(**given: Any) -> None:
            command(Setup(**{name: given.pop(name) for name in names}), **given)

        own, shared = signature(command).parameters, signature(Setup).parameters
        flags = [*list(own.values())[1:], *(shared[name] for name in names)]
        # typer reads a command's flags from these two.
        gathered.__annotations__ = {each.name: each.annotation for each in flags}
        by_name = [each.replace(kind=Parameter.KEYWORD_ONLY) for each in flags]
        gathered.__signature__ = Signature(by_name)  # type: ignore[attr-defined]
        return gathered

    return with_flags


def _column(flag: str) -> tuple[str, str]:
    from ave.corpus.fields import FIELDS

    field, _, name = (part.strip() for part in flag.partition("="))
    if not name or field.lower() not in FIELDS:
        hint = did_you_mean(field, FIELDS)
        raise AveError(f'--column takes FIELD=NAME, such as text=Passage, not "{flag}"; {hint}')
    return field.lower(), name
