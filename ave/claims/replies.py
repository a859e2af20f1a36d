"""An answer, read as the claims that it makes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest

from ave.analysis.analyser import Analyser
from ave.analysis.documents.blocks import LEAD_IN
from ave.analysis.documents.records import Role
from ave.analysis.records import Parse, normalised
from ave.analysis.regexes import Regex
from ave.claims.forms import Forms, any_of
from ave.claims.passages import Excerpter
from ave.claims.pieces import ABSTENTIONS, LAYOUT, Cut, Cutter, Piece
from ave.claims.pronouns import Pronouns
from ave.claims.records import ABSTAINED, Claim, Reply, Unchecked, statement_of
from ave.claims.reply_settings import ReplySettings
from ave.claims.sentences import is_closed
from ave.corpus.records import Pair
from ave.evidence.pair import Polarity
from ave.hypothesis.filters import CASE_FILTERS
from ave.hypothesis.records import Hypothesis
from ave.language.reference import References

_OPENING_WORD = r"{}(?: ?(?:(?!['’-])\p{P})+ ?| - |$)"


@dataclass
class _Draft:
    question: str
    cut: Cut
    affirmed: str = ""
    """What *yes* asserts, if the answer opens with yes or no."""
    polar: list[Claim] = field(default_factory=list)
    may_state: bool = False

    @property
    def topic(self) -> str:
        """Where pronouns look first. A statement parses better than its question."""
        return self.affirmed or self.question


class ReplyReader:
    def __init__(
        self,
        settings: ReplySettings,
        analyser: Analyser,
        excerpter: Excerpter,
        affirmed: Callable[[str], Hypothesis | None],
        references: References,
        *,
        has_parser: bool,
    ) -> None:
        """`affirmed` gives what *yes* asserts, if a question asks for yes or no."""
        self._analyser = analyser
        self._affirmed = affirmed
        self._full_stop, self.settings = excerpter.full_stop, settings
        self.forms = Forms(settings, has_parser)
        self._cutter = Cutter(settings, excerpter, self.forms)
        self.references, self.pronouns = references, Pronouns(settings, references)
        self._polar_words: dict[Polarity, Regex] = {
            "yes": any_of(settings.affirmation.words, "affirmation.words", _OPENING_WORD),
            "no": any_of(settings.denial.words, "denial.words", _OPENING_WORD),
        }

    def read(self, pairs: Sequence[Pair]) -> list[Reply]:
        drafts = list(map(self._draft, pairs))
        wanted = (
            text
            for each in drafts
            if each.may_state
            for text in (each.question, each.topic, *(piece.text for piece in each.cut.pieces))
        )
        parses = self._analyser.analyse(wanted, entities=True)
        claims = [self._claims(draft, parses) for draft in drafts]
        stated = (
            each[0].text for each in claims if each and each[0].statement and not each[0].polarity
        )
        parses |= self._analyser.analyse(set(stated).difference(parses), entities=True)
        return [
            Reply(
                draft.cut.with_marks(self._with_phrase(each, parses, draft.question)),
                None if each else ABSTAINED,
                unchecked=[
                    Unchecked(start=start, end=end, text=pair.answer[start:end], rule=rule)
                    for (start, end), rule in sorted(draft.cut.aside.items())
                ],
            )
            for pair, draft, each in zip(pairs, drafts, claims, strict=True)
        ]

    def _draft(self, pair: Pair) -> _Draft:
        draft = _Draft(normalised(pair.question), self._cutter.cut(pair))
        pieces = draft.cut.pieces
        for polarity, word in self._polar_words.items():
            found = word.match(pieces[0].text) if pieces and not draft.polar else None
            if found and (affirmed := self._affirmed(pair.question)):
                first, rest = pieces.pop(0), found.string[found.end() :]
                draft.polar = [Claim(found[0].strip(), affirmed, polarity, first.span)]
                draft.affirmed = affirmed.text
                pieces[:0] = [first._replace(text=rest)] if rest else []
        stop = self._full_stop if draft.polar else ""  # What follows yes or no is no short answer.
        closed = (each.text if is_closed(each.text) else each.text + stop for each in pieces)
        draft.may_state = any(each.role is not Role.PROSE or not draft.question for each in pieces)
        draft.may_state |= any(self.forms.may_be_statement(each, draft.question) for each in closed)
        return draft

    def _claims(self, draft: _Draft, parses: Mapping[str, Parse]) -> list[Claim]:
        cut = draft.cut
        pieces = self._asserting(draft, parses) if draft.may_state else []
        if not any(is_statement for _, is_statement in pieces) and not (draft.polar and pieces):
            left = [piece for piece in cut.pieces if piece.span not in cut.aside]
            if draft.polar or (not left and ABSTENTIONS in cut.aside.values()):
                return draft.polar
            if not left:  # What looked like a filler is all that there is.
                cut.aside.clear()
                return [Claim(cut.pair.answer)]
            span = left[0].span[0], left[-1].span[1]
            return [Claim(" ".join(each.text for each in left), span=span)]
        sentences = [parses[text] for text in (draft.topic, *(piece.text for piece, _ in pieces))]
        claims, texts = list(draft.polar), self.pronouns.written_out(sentences)[1:]
        for (piece, is_statement), text in zip(pieces, texts, strict=True):
            if not is_statement and [each.polarity for each in claims] == ["yes"]:
                # "Yes, in 1911" adds to what it affirms.
                text = f"{draft.affirmed.rstrip(self._full_stop)} {text}"
            if is_statement or claims:
                text = text if is_closed(text) else text.rstrip(" ,;:") + self._full_stop
                text = text if piece.role is Role.CODE else CASE_FILTERS["capitalise"](text)
                claims.append(Claim(text, statement_of(text), span=piece.span))
            elif piece.text.endswith(LEAD_IN):
                cut.aside[piece.span] = LAYOUT
            else:  # Only the opening can fill the question's gap.
                claims.append(Claim(piece.text, span=piece.span))
        return claims

    def _asserting(self, draft: _Draft, parses: Mapping[str, Parse]) -> list[tuple[Piece, bool]]:
        """The pieces that are more than labels, each with whether it is a statement."""
        forms, pieces, question = self.forms, draft.cut.pieces, parses[draft.question]
        asserting = []
        for piece, following in zip_longest(pieces, pieces[1:]):
            text, parse, is_prose = piece.text, parses[piece.text], piece.role is Role.PROSE
            is_statement = forms.may_be_statement(text, draft.question)
            is_statement = is_statement and forms.is_statement(parse, question)
            is_statement |= bool(draft.polar and parse.words) and forms.opens_with_subject(parse)
            leads_in = text.endswith(LEAD_IN)
            is_title = is_prose and not is_closed(text) and LEAD_IN not in text
            is_label = leads_in or is_title or piece.role is Role.HEADING
            if is_label and following:
                may_answer = is_title and piece is pieces[0] and following.role is Role.PROSE
                may_assert = is_statement or self._cutter.holds_fact(text, draft.cut.pair)
                may_assert |= "`" in draft.cut.pair.answer[slice(*piece.span)]
                given = question if leads_in else None
                if not (may_assert or may_answer) or forms.adds_nothing(parse, given):
                    draft.cut.aside[piece.span] = LAYOUT
                    continue
                is_statement |= not may_answer
            is_statement |= not draft.question or not (is_prose or piece.role is Role.HEADING)
            asserting.append((piece, is_statement))
        return asserting

    def _with_phrase(
        self, claims: list[Claim], parses: Mapping[str, Parse], question: str
    ) -> list[Claim]:
        """An opening that only repeats the question around a phrase has that as its answer."""
        first = claims[0] if claims and question else None
        if not (first and first.statement) or first.polarity:
            return claims
        span = self.forms.answer_span(parses[first.text], parses[question])
        if (
            not span
            or len((phrase := first.text[slice(*span)]).split()) > self.settings.longest_phrase
        ):
            return claims
        return [
            first._replace(statement=replace(first.statement, answer=phrase, answer_span=span)),
            *claims[1:],
        ]
