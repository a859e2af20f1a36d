"""HTML laid out as markdown. Every character keeps its offset, which no HTML parser would give."""

import regex

_CODE = r"(?:```.*?```|`[^`\n]++`)(*SKIP)(*FAIL)"
_STRUCK = regex.compile(
    rf"(?si){_CODE}|<(del|s|strike|script|style)(?:\s[^<>]*+)?>.{{0,20000}}?</\1>|~~[^~\n]++~~"
)
_ROW = regex.compile(r"(?si)<tr[\s>](?:[^<]++|<(?!/?tr[\s>]|/table))*+")
_TAG = regex.compile(rf"(?si){_CODE}|<(/?[a-z]++\d?)(?:\s[^<>]*+)?/?>\s*+")
_CLOSED = regex.compile(r"(?i)</(?:t[dhr]|table|li|[uo]l|h\d|p|div|pre|d[dl])>")
_PARTING = "p", "div", "table", "ul", "ol", "dl", "section", "article", "blockquote", "caption"
_MARKS = {
    **{f"{end}{name}": "\n\n" for name in _PARTING for end in ("", "/")},
    **{f"h{level}": f"\n{'#' * min(level, 2)} " for level in range(1, 7)},
    **{f"/h{level}": "\n" for level in range(1, 7)},
    **dict.fromkeys(("/td", "/th", "/li", "dd", "/dd", "thead", "/thead", "tbody", "/tbody"), ""),
    **dict.fromkeys(("tr", "br", "dt"), "\n"),
    **dict.fromkeys(("td", "th", "/tr"), "|"),
    **dict.fromkeys(("pre", "/pre"), "\n```\n"),
    "li": "\n- ",
    "/dt": ": ",
}


def laid_out(text: str) -> str:
    """What is struck out is blank."""
    if "<" not in text and "~~" not in text:
        return text
    text = _STRUCK.sub(lambda found: " " * len(found[0]), text)
    if not _CLOSED.search(text):  # A tag that is never closed is being spoken of.
        return text
    return str(_TAG.sub(_as_mark, _ROW.sub(_on_one_line, text)))


def _on_one_line(row: regex.Match[str]) -> str:
    breaks = r"(?i)[\r\n|]|</?(?:br|p|div|ul|ol|li)\b[^<>]*+>"
    return str(regex.sub(breaks, lambda found: " " * len(found[0]), row[0]))


def _as_mark(tag: regex.Match[str]) -> str:
    mark = _MARKS.get(tag[1].lower())
    return str(tag[0] if mark is None else mark.rjust(len(tag[0])))
