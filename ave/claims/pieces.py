"""An answer cut into the pieces that assert something, by its wording alone."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, groupby, pairwise
from typing import NamedTuple

import regex

from ave.analysis.documents.blocks import LEAD_IN
from ave.analysis.documents.layout import laid_out
from ave.analysis.documents.records import Block, Role
from ave.analysis.records import fold, normalised, one_line, spans_of
from ave.analysis.regexes import Regex
from ave.claims.citations import Citations
from ave.claims.forms import Forms, any_of
from ave.claims.passages import Excerpter
from ave.claims.records import Claim
from ave.claims.reply_settings import ReplySettings
from ave.claims.sentences import is_closed
from ave.claims.traced import Span, Traced
from ave.corpus.records import Pair
from ave.hypothesis.filters import CASE_FILTERS

ABSTENTIONS = "abstentions"
LAYOUT = "markdown"
_CITATIONS = "citations"
_SPACE_BEFORE_MARK = regex.compile(r" (?=\p{Terminal_Punctuation}(?: |$))")
_WORDY = regex.compile(r"[\p{L}\p{N}]")
_WORD, _STEM = regex.compile(r"\w+"), 5
_TELLING = regex.compile(
    r"</?[a-zA-Z][^<>]*+>(*SKIP)(*FAIL)|[[\p{L}\p{N}\p{S}]--[|`~+=>]]", regex.V1
)
_CODE = regex.compile(r"(?s)```.*?```|`[^`\n]+`")
_STEP = regex.compile(r"(?:^|(?<=[:.,;!]) | (?=\d\)))(\d\d?)[.)] ", regex.MULTILINE)


class Piece(NamedTuple):
    text: str
    span: Span
    role: Role = Role.PROSE
    """Whatever is neither prose nor a heading is a statement."""


@dataclass
class Cut:
    pair: Pair
    citations: Citations
    pieces: list[Piece] = field(default_factory=list)
    aside: dict[Span, str] = field(default_factory=dict)
    """What was set aside, with the rule that did it."""

    def set_aside(self, part: Traced, rule: str) -> None:
        if _TELLING.search(part.text):
            self.aside[part.span] = rule

    def with_marks(self, claims: Sequence[Claim]) -> list[Claim]:
        """What declines to answer, or runs over lines as reasoning does, cites nothing."""
        mute = [span for span, rule in self.aside.items() if rule == ABSTENTIONS]
        mute += [span for span in self.aside if "\n" in self.pair.answer[slice(*span)]]
        aside = [s for s in self.aside if not any(start <= s[0] < end for start, end in mute)]
        return self.citations.tied(claims, aside)

    def list_the_rest(self) -> None:
        """So that nothing is dropped in silence: headers, and what is struck out."""
        answer, done = self.pair.answer, 0
        whole = Traced(answer, range(len(answer)))
        for start, end in sorted([*self.aside, *(p.span for p in self.pieces), (len(answer),) * 2]):
            self.set_aside(whole[done:start], LAYOUT)
            done = max(done, end)


class Cutter:
    def __init__(self, settings: ReplySettings, excerpter: Excerpter, forms: Forms) -> None:
        self._splitter, self._tables = excerpter.splitter, excerpter.tables
        self._full_stop, self._forms = excerpter.full_stop, forms
        self._markup = _named(settings.markup, "markup")
        self._fillers = _named(settings.fillers, "fillers")
        self._facts = _named(settings.facts, "facts")
        self._citations = _named(settings.citations, _CITATIONS)
        self._item = any_of(settings.item, "item", r"^[^\S\n]*+{}")
        self._joint = any_of(settings.joints, "joints")
        self._abstention = any_of(settings.abstentions, ABSTENTIONS)

    def cut(self, pair: Pair) -> Cut:
        cut = Cut(pair, Citations(self._citations.values(), self._item, pair))
        given = Traced(laid_out(pair.answer), range(len(pair.answer)))
        given = given.without(each.span() for each in regex.finditer(r"\r(?=\n)", given.text))
        answer, pieces = self._without(self._markup, given, cut), cut.pieces
        for start, end in (named := cut.citations.by_name(answer.text)):
            cut.set_aside(answer[start:end], _CITATIONS)
        answer = answer.without(named) if named else answer
        for role, run in groupby(self._blocks(answer), lambda block: block.role):
            blocks = list(run)
            parts = [answer[block.start : block.end] for block in blocks]
            if role is Role.ITEM:
                self._add_list(parts, cut)
            elif role is Role.ROW:
                for block, part in zip(blocks, parts, strict=True):
                    said = (self._tables.stated(cell).text for cell in block.cells)
                    pieces += [Piece(each, part.span, role) for each in said if _WORDY.search(each)]
            elif role is Role.CODE:
                code = (each for each in parts if _WORDY.search(each.text))
                pieces += [Piece(one_line(each.text), each.span, role) for each in code]
            elif role is not Role.HEADER:
                pieces += [piece for part in parts for piece in self._sentences(part, role, cut)]
        cut.list_the_rest()
        return cut

    def holds_fact(self, text: str, pair: Pair) -> bool:
        """What the question itself has said is no news, and nor is a `new` that the text has."""
        for found in (found for each in self._facts.values() for found in each.matches(text)):
            new = _WORD.findall(found.groupdict().get("new") or "")
            is_known = any(fold(word[:_STEM]) in fold(pair.question + pair.text) for word in new)
            if not (is_known or spans_of(found[0], pair.question)):
                return True
        return False

    def _blocks(self, answer: Traced) -> Iterator[Block]:
        text = _steps_on_lines(answer.text)
        for block in self._tables.blocks(text):
            fields = (f"{cell.column}: {cell.value}" for cell in block.cells if not cell.row)
            if any(each.search(field) for field in fields for each in self._fillers.values()):
                block = block._replace(role=Role.PROSE)  # "Answer: 12", "Confidence: high"
            has_items = block.role in (Role.PROSE, Role.ITEM) and "\n" in text.strip()
            own = text[block.start : block.end] if has_items else ""
            role, start = block.role, block.start
            for mark in self._item.matches(own):
                if mark.start() or role is Role.PROSE:
                    yield from _unless_blank(text, Block(role, start, block.start + mark.start()))
                    start = block.start + mark.end()
                    end = (text + "\n").index("\n", start)
                    yield Block(Role.ITEM, start, end)
                    role, start = Role.PROSE, end
            yield from _unless_blank(text, block._replace(role=role, start=start))

    def _add_list(self, items: list[Traced], cut: Cut) -> None:
        """Items that are sentences stand alone. Others complete what leads in to them."""
        own = [piece for item in items for piece in self._sentences(item, Role.PROSE, cut)]
        pieces = cut.pieces
        may_state = any(self._forms.may_be_statement(p.text, "") for p in own)
        lead = pieces[-1] if pieces and pieces[-1].text.endswith(LEAD_IN) else None
        if lead and own and self._tables.denied(lead.text, ""):
            own[0] = own[0]._replace(span=(pieces.pop().span[0], own[0].span[1]))
            said = ((self._tables.denied(lead.text, each.text), each.span) for each in own)
            pieces += [Piece(str(text), span, Role.ITEM) for text, span in said]
        elif may_state or any(is_closed(each.text) or LEAD_IN in each.text for each in own):
            pieces += [p._replace(role=Role.ITEM) for p in own]
        elif own:
            listed = [each._replace(text=each.text.rstrip(",;")) for each in own]
            if not lead:
                span = own[0].span[0], own[-1].span[1]
                listed = [Piece(", ".join(each.text for each in listed), span)]
            else:
                listed[0] = listed[0]._replace(span=(pieces.pop().span[0], listed[0].span[1]))
                listed = [
                    Piece(f"{lead.text} {p.text}{self._full_stop}", p.span, Role.ITEM)
                    for p in listed
                ]
            pieces += listed

    def _sentences(self, part: Traced, role: Role, cut: Cut) -> Iterator[Piece]:
        for sentence in self._splitter.split(part.text):
            whole = part[sentence.start : sentence.end].rewritten(normalised(sentence.text))
            bare = self._without(self._fillers, whole, cut)
            text = _SPACE_BEFORE_MARK.sub("", " ".join(bare.text.split()))
            if not _WORDY.search(text):
                continue
            is_cut = whole.text[0].isupper() and is_closed(whole.text)
            rest = bare.rewritten(CASE_FILTERS["capitalise"](text) if is_cut else text)
            while is_closed(text) and (joint := self._joint.search(rest.text)) and joint.start():
                first = rest.text[: joint.start()].strip() + self._full_stop
                yield from self._piece(rest[: joint.end()], role, cut, first)
                rest = rest[joint.end() :]
            yield from self._piece(rest, role, cut, rest.text.strip())

    def _piece(self, clause: Traced, role: Role, cut: Cut, text: str) -> Iterator[Piece]:
        """Words taken from the text, such as a title, are an answer whatever they say."""
        if self._abstention.search(text) and (
            is_closed(text) or fold(text) not in fold(cut.pair.text)
        ):
            cut.set_aside(clause, ABSTENTIONS)
        elif _WORDY.search(text):
            yield Piece(text, clause.span, role)

    def _without(self, rules: Mapping[str, Regex], part: Traced, cut: Cut) -> Traced:
        for name, expression in rules.items():
            gone: list[Span] = []
            for found in expression.matches(part.text):
                code = _CODE.finditer(part.text)
                if any(each.start() < found.start() < each.end() for each in code):
                    continue
                groups = found.groupdict()
                kept = found.spans("keep") if "keep" in groups else []
                if self.holds_fact(groups.get("rest") or "", cut.pair):
                    kept += found.spans("rest")
                edges = [found.start(), *chain(*sorted(kept)), found.end()]
                gone += zip(edges[::2], edges[1::2], strict=True)
            for start, end in gone:
                cut.set_aside(part[start:end], name)
            part = part.without(gone) if gone else part
        return part


def _named(sources: Mapping[str, str | None], key: str) -> dict[str, Regex]:
    named = ((f"{key}.{name}", source) for name, source in sources.items())
    return {name: Regex(source, f"replies.{name}") for name, source in named if source}


def _unless_blank(text: str, block: Block) -> Sequence[Block]:
    return [block] if text[block.start : block.end].strip() else []


def _steps_on_lines(text: str) -> str:
    """Numbers that count up from 1 within a line are the marks of a list."""
    count, letters = 1, list(text)
    for one, other in pairwise(_STEP.finditer(text)):
        count = count + 1 if int(one[1]) == count else 2 if int(one[1]) == 1 else 0
        for step in (one, other) if int(other[1]) == count else ():
            letters[step.start()] = letters[step.start()].replace(" ", "\n")
    return "".join(letters)
