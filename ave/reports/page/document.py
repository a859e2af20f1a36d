"""The HTML file: its assets, its data, and the policy that keeps the data inert."""

import base64
import gzip
import hashlib
import json
from collections.abc import Iterable, Mapping
from importlib.resources import files
from itertools import islice
from string import Template
from typing import Any, TextIO

from ave.reports.page.pairs import Listing

# Joined into one module in this order, since a page opened from a file cannot import.
COMPONENTS = (
    "elements", "kinds", "tree", "parts", "claims", "accounts", "turning", "explanation", "search",
    "filters", "list", "keys",
)  # fmt: skip
_SCRIPTS = ("data", *COMPONENTS, "curve", "overview", "history", "main")
STYLES = ("base", "overview", "list", "explanation", "evidence")
_PAIRS_IN_A_BLOCK = 50


def write_document(stream: TextIO, overview: Mapping[str, Any], entries: Iterable[Listing]) -> None:
    script = "\n".join(asset(f"{name}.js") for name in _SCRIPTS)
    style = "\n".join(asset(f"{name}.css") for name in STYLES)
    policy = (
        f"default-src 'none'; script-src {_source(script)}; style-src {_source(style)}; "
        "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
    )
    head, _, tail = asset("page.html").partition("$data")
    stream.write(Template(head).substitute(policy=policy, style=style))
    stream.write(_data("overview", overview))
    remaining = iter(entries)
    while block := list(islice(remaining, _PAIRS_IN_A_BLOCK)):
        stream.write(_data("rows", [each.row for each in block]))
        stream.write(_packed("explanations", [each.explanations for each in block]))
    stream.write(Template(tail).substitute(script=script))


def asset(name: str) -> str:
    return (files(__package__) / "assets" / name).read_text(encoding="utf-8")


def _source(code: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(code.encode()).digest()).decode()}'"


def _json(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"))


def _data(name: str, value: Any) -> str:
    # With no "<", nothing in it can end the element or open a comment.
    text = _json(value).replace("<", "\\u003c")
    return f'<script type="application/json" class="{name}">{text}</script>\n'


def _packed(name: str, value: Any) -> str:
    """Explanations are most of the page, and are unpacked only when a pair is opened."""
    text = base64.b64encode(gzip.compress(_json(value).encode(), 6, mtime=0)).decode()
    return f'<script type="application/gzip" class="{name}">{text}</script>\n'
