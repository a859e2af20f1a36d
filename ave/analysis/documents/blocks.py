"""The blocks of a text that is laid out, each with what governs it."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import accumulate
from typing import TYPE_CHECKING

from ave.analysis.documents.cells import IsNaming, json_blocks, row_blocks
from ave.analysis.documents.records import Block, Role, Span

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

LEAD_IN = ":"


def blocks_of(text: str, is_naming: IsNaming = lambda key: False) -> list[Block]:
    """Without the marks of their lists and headings. `is_naming` tells the key of a name."""
    if fields := json_blocks(text, is_naming):
        return fields
    if "\n" not in text.strip():  # "4. March" and "- 5" are no lists.
        return [Block(Role.PROSE, 0, len(text))]
    rows, rest, done = list(row_blocks(text, is_naming)), [], 0
    for row in rows:
        start = text.rfind("\n", 0, row.start) + 1
        rest += [text[done:start], "\n".rjust(row.end - start)]
        done = row.end
    blocks = [*rows, *_markdown("".join([*rest, text[done:]]))]
    return list(_governed(sorted(blocks, key=lambda block: block.start), text))


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # What lies deeper than `maxNesting` is dropped, and no answer is wide enough for this depth.
    parser = MarkdownIt("zero", {"maxNesting": 400})
    return parser.enable(["fence", "hr", "list", "heading", "lheading"]).disable("inline")


def _markdown(text: str) -> Iterator[Block]:
    starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
    tokens = _parser().parse(text.replace("\r", " "))
    for at, token in enumerate(tokens):
        first, last = token.map or (0, 0)
        start, end = starts[first], starts[last] - 1
        if token.type == "fence":
            if len(token.info.split()) > 1:  # One word names the code's language.
                yield Block(
                    Role.PROSE,
                    text.find(token.markup, start) + len(token.markup),
                    starts[first + 1] - 1,
                )
            for line in range(first + 1, first + 1 + len(token.content.splitlines())):
                yield Block(Role.CODE, starts[min(line, last)], starts[min(line + 1, last)] - 1)
        elif token.type == "inline":
            opening = tokens[at - 1].tag
            role = Role.ITEM if tokens[at - 2].type == "list_item_open" else Role.PROSE
            start = max(text.find(token.content.partition("\n")[0].strip(), start, end), start)
            level = 0 if opening == "p" else int(opening[1:])
            yield Block(Role.HEADING if level else role, start, end, level=level)


def _governed(blocks: Iterable[Block], text: str) -> Iterator[Block]:
    headings: dict[int, Span] = {}
    lead_in = None
    for block in blocks:
        if block.level:
            headings = {level: span for level, span in headings.items() if level < block.level}
        lead_in = None if block.role in (Role.PROSE, Role.HEADING) else lead_in
        yield block._replace(headings=tuple(headings.values()), lead_in=lead_in)
        headings |= {block.level: (block.start, block.end)} if block.level else {}
        wording = text[block.start : block.end].rstrip()
        last_line = block.start + wording.rfind("\n") + 1
        may_lead = block.role in (Role.PROSE, Role.HEADING) or last_line > block.start
        if may_lead and wording.rstrip("*_").endswith(LEAD_IN):
            lead_in = last_line, block.start + len(wording)
