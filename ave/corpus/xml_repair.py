"""The one step that makes AVE XML, as people have it, fit for a strict parser.

It quotes attributes, escapes bare & and <, expands entities, and takes out the declaration and
the DOCTYPE, so the parser never sees a DTD. Line numbers are kept.
"""

from collections.abc import Callable
from html import escape
from html.entities import html5
from typing import Any

import regex

from ave.errors import Fault, FileError, Place

_PIECE = regex.compile(
    r"""(?<kept><!--.*?-->|<!\[CDATA\[.*?\]\]>)
      | (?<dropped><\?.*?\?>)
      | (?<doctype><!DOCTYPE(?:[^\[>"']++|"[^"]*+"|'[^']*+'
                    |\[(?:<!--.*?-->|[^\]"'<]++|<|"[^"]*+"|'[^']*+')*+\])*+>)
      | <(?<close>/?)(?<tag>[a-z_][\w:.-]*+)
         (?<attributes>(?:\s*+[\w:.-]++\s*+=\s*+(?:"[^"]*+"|'[^']*+'|[^<>]*?(?=\s+[\w:.-]+\s*=|\s*/?>)))*+)
         \s*+(?<empty>/?)>
      | (?<reference>&(?:\#\d{1,7}|\#x[\da-f]{1,6}|[a-z_][\w.-]*+);)
      | (?<bare>[&<]|\]\]>)
      | (?<control>[\x01-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff])""",
    regex.VERBOSE | regex.DOTALL | regex.IGNORECASE,
)
_ATTRIBUTE = regex.compile(
    r"""([\w:.-]++)\s*+=\s*+(?|"([^"]*)"|'([^']*)'|[“”„]([^“”]*)[“”]|(.*?)(?=\s+[\w:.-]+\s*=|\s*\Z))""",
    regex.DOTALL,
)
_REFERENCE = regex.compile(r"&[\w.#-]+;|[&<\"]")
_DECLARATION = regex.compile(r"""<!ENTITY\s+([\w.-]+)\s+(?|"([^"]*)"|'([^']*)'|SYSTEM|PUBLIC)""")
_LINE_BREAK_TAGS = ("br", "hr", "p", "li", "div")
_EMPTY_TAGS = ("img", "wbr")
_DEEPEST_ENTITY = 20


class Repairer:
    def __init__(self, name: str, entity_limit: int) -> None:
        self._name = name
        self._entity_limit = entity_limit
        self._entities: dict[str, str | None] = {}
        self._added = 0
        self._place: Callable[[], Place] = lambda: Place(name)

    def repaired(self, source: str, first_line: int) -> str:
        def mended(found: Any) -> str:
            self._place = lambda: Place(
                self._name, first_line + source.count("\n", 0, found.start())
            )
            return self._mended(found)

        return str(_PIECE.sub(mended, source))

    def _mended(self, found: Any) -> str:
        line_ends = "\n" * found[0].count("\n")
        if found["tag"]:
            return self._tag(found, line_ends)
        if found["reference"]:
            return self._expanded(found[0], 0)
        if found["doctype"]:
            self._entities = {each[1]: each[2] for each in _DECLARATION.finditer(found[0])}
        if found["kept"]:
            return str(found[0])
        return escape(found[0]) if found["bare"] else line_ends or " " * bool(found["control"])

    def _tag(self, found: Any, line_ends: str) -> str:
        name = found["tag"].lower().replace(":", "_")
        if name in _LINE_BREAK_TAGS + _EMPTY_TAGS:  # HTML lets these go unclosed.
            return line_ends or " " * (name in _LINE_BREAK_TAGS)
        if name == "q":
            self._added = 0
        attributes = "".join(
            f' {key.lower().replace(":", "_")}="{self._text(" ".join(value.split()), 0)}"'
            for key, value in _ATTRIBUTE.findall(found["attributes"])
            if key != "xmlns"
        )
        return f"<{found['close']}{name}{attributes}{line_ends}{found['empty']}>"

    def _text(self, source: str, depth: int) -> str:
        return str(_REFERENCE.sub(lambda found: self._expanded(found[0], depth), source))

    def _expanded(self, reference: str, depth: int) -> str:
        name = reference[1:-1]
        if name.startswith("#"):
            return reference
        if name not in self._entities:
            return escape(html5.get(f"{name};", reference))
        value = self._entities[name]
        if value is None:
            message = f"{reference} is an external entity, and those are never read"
            raise FileError(Fault(self._place(), message, "put its text in the file"))
        self._added += len(value) + 1
        if self._added > self._entity_limit or depth > _DEEPEST_ENTITY:
            message = f"entities expand past limits.xml_entity_characters ({self._entity_limit})"
            raise FileError(Fault(self._place(), message, "write the text out, or raise the limit"))
        return self._text(value, depth + 1)
