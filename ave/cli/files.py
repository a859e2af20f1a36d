"""init, fetch, import and schema."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ave.cli import parameters as p
from ave.cli.formats import chosen_format
from ave.cli.setup import Setup
from ave.cli.terminal import Terminal, destination, show_json
from ave.errors import AveError


class FileKind(StrEnum):
    rules = "rules"
    weights = "weights"
    model = "model"


def init(
    folder: Annotated[Path, Argument(metavar="FOLDER", help="Where to put the files.")] = Path(),
    language: Annotated[
        str | None, Option(metavar="CODE", help="Write a start for a new language instead.")
    ] = None,
    parser: Annotated[
        str | None,
        Option(
            metavar="NAME",
            help="Its spaCy pipeline. Default: one that is installed or can be fetched.",
        ),
    ] = None,
) -> None:
    """Copy the bundled rules, weights and examples out for editing. Nothing is overwritten."""
    from ave.config import new_language
    from ave.config.starter import bundled_files, write_missing

    if parser and not language:
        raise AveError("--parser goes with --language")
    terminal = Terminal()
    code = new_language.language_code(language) if language else "en"
    if language:
        parser = parser or new_language.chosen_parser(code, terminal.warn)
        if fuller := new_language.fuller_file(code):
            terminal.warn(f"`extends: {fuller}` gives the bundled rules, which know far more")
    files = new_language.new_language_files(code, parser) if language else bundled_files()
    written, kept = write_missing(folder, files)
    for path in kept:
        terminal.warn(f"{path} is already there with other content, and was left as it is")
    rules = folder / "rules" / f"{code}.yaml"
    terminal.inform(f"Wrote {len(written)} files. Next: ave validate --rules {rules}")


def fetch(
    names: Annotated[
        list[str] | None, Argument(metavar="RULES...", help="Default: all bundled rule files.")
    ] = None,
    rules: Annotated[list[str] | None, Option("--rules", help="The same as RULES.")] = None,
) -> None:
    """Download and prepare the pipelines and models that rule files need, for work offline."""
    from ave.config.bundled import bundled_names

    setup = Setup()
    for name in [*(names or ()), *(rules or ())] or bundled_names("rules"):
        engine = setup.engine(name)
        print(f"{name}: {engine.analyser.folder or 'needs no pipeline'}")
        for source in engine.catalogue.sources:
            for folder in source.fetch():
                print(f"{name}: {folder}")


def import_(
    file: Annotated[str, Argument(metavar="FILE", help="A JSON file in the format of SQuAD.")],
    rules: Annotated[
        str | None, Option(metavar="FILE", help="Gives the language, the seed and the parser.")
    ] = None,
    language: Annotated[
        str | None, Option(metavar="CODE", help="Without --rules: split sentences at full stops.")
    ] = None,
    wrong: Annotated[
        int, Option(min=0, metavar="N", help="The most wrong answers for a question.")
    ] = 3,
    output: p.Output = None,
) -> None:
    """Make a labelled corpus, in AVE XML, from SQuAD-format JSON."""
    from ave.corpus.ave_xml import write_xml
    from ave.corpus.squad import SquadImport
    from ave.engine.inputs import sentence_finder

    chosen_format(output, None, ["xml"], "xml")
    setup = Setup()
    setup.files.append(Path(file))
    engine = setup.engine(rules) if rules else None
    setup.guard(output)
    code = language or (engine.rules.language if engine else "")
    seed = engine.rules.seed if engine else 0
    importer = SquadImport(file, code, sentence_finder(engine, code), seed)
    with destination(output) as stream:
        write_xml(stream, importer.questions(wrong))
    if left_out := importer.left_out:
        setup.terminal.warn(
            f"{len(left_out)} questions were left out, because their answer is not in their "
            f'paragraph or they have none; the first is "{left_out[0]}"'
        )


def schema(
    kind: Annotated[FileKind, Argument(help="The kind of file.")] = FileKind.rules,
    markdown: Annotated[
        bool, Option("--markdown", help="Print the reference of all keys instead.")
    ] = False,
) -> None:
    """Print the JSON Schema with which an editor completes and checks keys."""
    from ave.config.reference import json_schema, key_reference

    if markdown:
        from ave.engine.assembly import Engine

        print(key_reference(Engine.load("en").catalogue.declared.values()), end="")
    else:
        show_json(json_schema(kind))
