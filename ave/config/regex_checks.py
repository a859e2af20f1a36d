"""Checking regexes, and the terms and classes that they use."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import regex

from ave.analysis.regexes import LONGEST_EXPANSION, MOST_REPEATS, TERM, compiled_regex, repeats_in
from ave.analysis.values.settings import CodeShape
from ave.analysis.word_class import WordTest
from ave.claims.passage_settings import CellWording, PassageSettings
from ave.claims.reply_settings import Polar, ReplySettings
from ave.config.reporter import Reporter
from ave.config.terms import on_one_line
from ave.decision.check_settings import REGEX_KEYS, Condition
from ave.errors import did_you_mean
from ave.hypothesis.expression import CLASS
from ave.hypothesis.settings import Replacement
from ave.language.settings import CaseSettings, Kind
from ave.settings import Keys, Settings

_REGEX_KEYS: dict[type[Settings], tuple[str, ...]] = {
    WordTest: ("regex",),
    Replacement: ("match", "when"),
    Condition: REGEX_KEYS,
    PassageSettings: ("sentence_end", "abbreviations", "word", "naming", "unit", "denying"),
    CellWording: ("row", "column", "value"),
    Polar: ("words",),
    ReplySettings: (
        "markup",
        "fillers",
        "facts",
        "item",
        "joints",
        "abstentions",
        "phrases",
        "empty_pronouns",
    ),
    CodeShape: ("regex",),
    CaseSettings: ("old", "new", "asks_old"),
    Kind: ("asked_by", "regex"),
}
_BACK_REFERENCE = regex.compile(r"\\g<(\w+)>|\\([1-9]\d?)|\\(.?)", regex.DOTALL)
_PLAIN_WORDS = regex.compile(r"^\w+$|(?<=\|[\w ]+\|)[\w |]+(?=\|)")


@dataclass
class Shape:
    """What a regex amounts to once its terms are expanded."""

    names: set[str] = field(default_factory=set)
    unnamed: int = 0
    length: int = 0
    repeats: int = 1
    has_classes: bool = False

    @property
    def groups(self) -> list[str]:
        return [*sorted(self.names), *map(str, range(len(self.names) + self.unnamed + 1))]


def sections(value: Any, keys: Keys = ()) -> Iterator[tuple[Keys, Settings]]:
    """Every section inside some settings, with the keys that lead to it."""
    if isinstance(value, Settings):
        yield keys, value
        for name in value.model_fields_set:
            yield from sections(getattr(value, name), (*keys, name))
    elif isinstance(value, dict | tuple):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            if not isinstance(item, str):
                yield from sections(item, (*keys, key))


def regexes_of(section: Settings) -> Iterator[tuple[Keys, str]]:
    for name in _REGEX_KEYS.get(type(section), ()):
        value = getattr(section, name)
        if isinstance(value, str):
            yield (name,), value
        else:
            entries = value.items() if isinstance(value, dict) else enumerate(value or ())
            yield from (((name, key), source) for key, source in entries if source)


class RegexChecker:
    """Each term is compiled once and alone, which is quick and puts a fault on its own line."""

    def __init__(self, terms: Mapping[str, str], classes: Collection[str], report: Reporter):
        self._terms = terms
        self._classes = classes
        self._report = report
        self._shapes: dict[str, Shape | None] = {}
        uses = {name: TERM.findall(source) for name, source in terms.items()}
        for name in report.in_order("terms", uses) or ():
            self._shapes[name] = self.check(("terms", name), terms[name], f"the term @{name}")

    def check(self, keys: Keys, source: str, owner: str) -> Shape | None:
        """The regex's shape, or nothing if it, or a term in it, is faulty."""
        source = on_one_line(source)
        is_sound = self._names_are_known(keys, source, owner)
        inner = [self._shapes.get(name) for name in TERM.findall(source)]
        parts = list(filter(None, inner))
        shape = Shape(
            names=set().union(*(part.names for part in parts)),
            length=len(source) + sum(part.length for part in parts),
            repeats=repeats_in(source) * max((part.repeats for part in parts), default=1),
            has_classes=bool(CLASS.search(source)) or any(part.has_classes for part in parts),
        )
        if shape.length > LONGEST_EXPANSION or shape.repeats > MOST_REPEATS:
            self._report.fault(keys, f"{owner} is too large once expanded", "simplify it")
            return None
        # Stand-ins for the terms' groups let a back-reference to one of them compile.
        numbered = sum(part.unnamed for part in parts)
        stand_ins = "".join(f"(?<{name}>)" for name in shape.names) + "()" * numbered
        bare = CLASS.sub(_blank, TERM.sub(_blank, source))
        try:
            compiled = _compiled(bare + stand_ins)
        except (regex.error, RecursionError, OverflowError, ValueError, KeyError) as error:
            position = min(getattr(error, "pos", None) or 0, len(source) - 1)
            problem = getattr(error, "msg", "it cannot be compiled")
            hint = "mend it; a backslash makes ( [ * + ? plain characters"
            message = f"the regex of {owner} is broken: {problem}"
            self._report.fault(keys, message, hint, source[position:])
            return None
        shape.names |= set(compiled.groupindex)
        shape.unnamed = compiled.groups - len(compiled.groupindex)
        return shape if is_sound and len(parts) == len(inner) else None

    def check_sections(self, settings: Settings) -> None:
        """The regexes outside patterns and terms."""
        for keys, section in sections(settings):
            for inner, source in regexes_of(section):
                owner = ".".join(key for key in keys if isinstance(key, str))
                shape = self.check((*keys, *inner), source, owner)
                if shape and shape.has_classes:
                    hint = "only a pattern can test a word's class; write \\< for a plain <"
                    self._report.fault((*keys, *inner), f"{owner} uses a <class>", hint)
                if shape and isinstance(section, Replacement) and inner == ("match",):
                    self._check_replacement((*keys, "to"), section.to, shape)

    def _check_replacement(self, keys: Keys, replacement: str, shape: Shape) -> None:
        for found in _BACK_REFERENCE.finditer(replacement):
            if found[3] is None:
                self._report.known(keys, found[1] or found[2], shape.groups, "group")
            elif found[3] != "\\":
                hint = r"write \1 or \g<name> for a group, and \\ for a backslash"
                self._report.fault(keys, f'cannot read "{found[0]}"', hint, found[0])

    def _names_are_known(self, keys: Keys, source: str, owner: str) -> bool:
        is_sound = True
        for finder, known, shape, section in (
            (TERM, self._terms, "@{}", "terms"),
            (CLASS, self._classes, "<{}>", "classes"),
        ):
            for name in finder.findall(source):
                if name not in known:
                    message = f"{owner} uses {shape.format(name)}, which is not under `{section}`"
                    hint = did_you_mean(name, known, shape)
                    self._report.fault(keys, message, hint, shape.format(name))
                    is_sound = False
        return is_sound


def _compiled(source: str) -> Any:
    """Plain words cannot be at fault, and are most of the work, so they are first left out."""
    try:
        return compiled_regex(_PLAIN_WORDS.sub("", source))
    except regex.error:
        return compiled_regex(source)


def _blank(found: Any) -> str:
    """Filler of the same length, so that an error's position still holds."""
    return "x" * len(found[0])
