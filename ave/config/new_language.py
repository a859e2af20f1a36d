"""`ave init --language`: a short rule file that extends `ud`."""

import io
import re
import textwrap
from collections.abc import Callable, Mapping
from functools import cache
from importlib.metadata import entry_points
from pathlib import Path
from string import Template
from typing import Any

import yaml

from ave.analysis.fetch import FetchError, first_offered
from ave.analysis.locate import find_pipeline, pipeline_requirements
from ave.analysis.requirements import install_command, missing_packages
from ave.analysis.tokenisers import base_language, tokeniser_note
from ave.config.bundled import BUNDLE, DEFAULTS, bundled_names
from ave.config.locale_words import value_words
from ave.config.writing import as_yaml
from ave.corpus.delimited import write_rows
from ave.corpus.fields import REQUIRED
from ave.corpus.records import REJECTED, VALIDATED
from ave.errors import AveError

_TEMPLATES = DEFAULTS.parent / "starter_files"
_ASKED = ("who", "when", "where", "how_many", "why", "how", "which", "what")
_NOUNS = ("year", "place", "person", "amount")
# A name or a number that opens the hypothesis has brought no preposition of its own.
_BARE_ANSWER = {"when": "^$", "match": r"^(?=(?-i:\p{Lu})|\d)"}
_VALUES_HEADING = """\
# yaml-language-server: $schema=../rules.schema.json
#
# Number words, months and units, as far as the Unicode CLDR has them. Add the forms that it
# lacks, as `word: number`. docs/values.md has the other keys.

"""


def language_code(language: str) -> str:
    code = language.strip().lower().replace("_", "-")
    if not re.fullmatch("[a-z]{2,3}(-[a-z0-9]+)*", code):
        raise AveError(f'"{language}" is not a language code; give one such as fr or pt-br')
    return code


def chosen_parser(code: str, note: Callable[[str], None]) -> str | None:
    """A pipeline that is on this machine, else one that can be fetched, else none."""
    base = base_language(code)
    wanted = _known(code).get("pipelines", [])
    installed = sorted(each.name for each in entry_points(group="spacy_models"))
    for name in (*wanted, *(name for name in installed if name.startswith(f"{base}_"))):
        folder = find_pipeline(name)
        if folder and not missing_packages(pipeline_requirements(folder)):
            return name
    advice = "spaCy publishes none; if you have one, name its folder under `parser`"
    if wanted:
        advice = f"run `python -m spacy download {wanted[0]}` and set `parser: {wanted[0]}`"
    try:
        if package := first_offered(wanted) if wanted else None:
            if not (missing := missing_packages(package.needs)):
                return package.pipeline
            advice = f"run {install_command(missing)} and set `parser: {package.pipeline}`"
    except FetchError as error:
        advice = f"{error}; {advice}"
    note(f'"{code}" starts with no parser, so words have no tags and texts no trees: {advice}')
    if cause := tokeniser_note(code):
        note(cause)
    return None


def new_language_files(code: str, parser: str | None) -> dict[Path, bytes]:
    known = _known(code)
    more = dict(known.get("set", {}))
    if parser and Path(parser).is_dir():
        parser = str(Path(parser).resolve())
    settings = {"language": code, "parser": parser, "stemmer": more.pop("stemmer", None)}
    if replies := known.get("replies"):
        more["replies"] = {"affirmation": {"words": replies[:1]}, "denial": {"words": replies[1:]}}
    lists = {f"asks_{asked}": known.get("asks", {}).get(asked, []) for asked in _ASKED}
    lists |= {"asks_at_start": known.get("at_start", []), "asks_whether": known.get("whether", [])}
    nouns = {f"{kind}_noun": known.get(kind, []) for kind in _NOUNS}
    supplied = zip(("at_place", "at_time"), known.get("in", []), strict=False)
    filters = {name: {"rules": _BARE_ANSWER | {"to": f"{word} "}} for name, word in supplied}
    if filters := filters | more.pop("filters", {}):
        more["filters"] = filters
    rules = _template("rules").substitute(
        code=code,
        settings=as_yaml(settings, block=True).strip(),
        question_words=_indented(lists),
        nouns=_indented(nouns),
        negation=_indented({"negation": known.get("not", [])}),
        more="\n".join(_section({key: value}) for key, value in more.items()),
    )
    values = as_yaml({"values": value_words(code, _table("units"), known)})
    schemas = {
        path.relative_to(BUNDLE): path.read_bytes() for path in BUNDLE.glob("[rw]*/*.schema.json")
    }
    return schemas | {
        Path("rules", f"{code}.yaml"): f"{rules.rstrip()}\n".encode(),
        Path("rules", f"{code}-neural.yaml"): _template("neural").substitute(code=code).encode(),
        Path("rules", code, "values.yaml"): (_VALUES_HEADING + values).encode(),
        Path("weights", f"{code}.yaml"): (BUNDLE / "weights" / "ud.yaml").read_bytes(),
        Path("examples", f"{code}.csv"): _example_corpus(code),
    }


def _template(name: str) -> Template:
    return Template((_TEMPLATES / f"{name}.yaml").read_text(encoding="utf-8"))


def _example_corpus(code: str) -> bytes:
    examples, stream = _table("examples"), io.StringIO()
    question, *answers = examples.get(base_language(code), examples["en"])
    rows = [question, *answers[:2], VALIDATED], [question, *answers[2:], REJECTED]
    write_rows(stream, [[*REQUIRED, "label"], *rows])
    return stream.getvalue().encode()


def fuller_file(code: str) -> str | None:
    """The bundled rule file of the language, if there is one."""
    return base if (base := base_language(code)) in bundled_names("rules") else None


@cache
def _table(name: str) -> Any:
    return yaml.safe_load((_TEMPLATES / f"{name}.yaml").read_bytes())


def _known(code: str) -> Mapping[str, Any]:
    return dict(_table("languages").get(base_language(code), {}))


def _indented(lists: Mapping[str, Any]) -> str:
    return textwrap.indent(_section(lists), "  ").rstrip()


def _section(keys: Mapping[str, Any]) -> str:
    """One key to a line, where plain values alone would be put in braces."""
    return as_yaml(keys, block=not any(isinstance(each, list | dict) for each in keys.values()))
