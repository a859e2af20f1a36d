"""Pairs split into claims, rewritten and parsed, ready for the sources of evidence."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

import regex

from ave.analysis.analyser import Analyser
from ave.analysis.records import Word, fold, normalised, spans_of
from ave.claims.answering import NOT_ANSWERING, names_kind
from ave.claims.asking import Asking
from ave.claims.passages import Excerpt, Excerpter
from ave.claims.records import Claim, Reply
from ave.claims.replies import ReplyReader
from ave.claims.wording import as_asked
from ave.corpus.records import Pair
from ave.engine.answers import Answer, Examined
from ave.engine.batches import check_length
from ave.engine.rewriting import Rewritten
from ave.evidence.pair import AnalysedPair
from ave.hypothesis.records import Hypothesis
from ave.language.knowledge import Knowledge
from ave.settings import Limits

_CODE = regex.compile(r"(?s)(?|```[^\n]*+\n(.*?)```|(?<!`)`([^`\n]++)`)")


@dataclass(frozen=True)
class Preparer:
    reader: ReplyReader | None
    """Without one, every answer is a phrase."""
    asking: Asking
    rewrite: Callable[[Sequence[Pair], bool], list[Rewritten]]
    excerpter: Excerpter
    analyser: Analyser
    knowledge: Callable[[], Knowledge]
    limits: Limits
    no_answer: Sequence[str]
    rejects_unmatched: bool

    def prepare(
        self, pairs: Sequence[Pair], *, parsed: bool = False, entities: bool = False
    ) -> list[Answer]:
        for pair in pairs:
            check_length(pair, self.limits)
        pairs = list(map(self.asking.read, pairs))
        # A hypothesis that a person wrote stands for the whole answer.
        read = iter(self.reader.read([p for p in pairs if not p.hypothesis]) if self.reader else ())
        replies = [
            next(read) if self.reader and not p.hypothesis else Reply([Claim(p.answer)])
            for p in pairs
        ]
        both = list(zip(pairs, replies, strict=True))
        asked = self.rewrite(
            [pair._replace(answer=_phrase(pair, reply)) for pair, reply in both], entities
        )
        answers = [self._answer(*each, said) for each, (_, said) in zip(both, asked, strict=True)]
        return self._analysed(answers, asked, entities) if parsed else answers

    def against(
        self, claim: Examined, passages: Sequence[str], claims: int, entities: bool
    ) -> Examined:
        pair, said = claim.pair.with_text(passages), claim.hypothesis
        excerpt = self._excerpt(pair, said, claims)
        again = Examined(pair, claim.claim, said, claim.polarity, excerpt, claim.as_asked)
        if claim.analysed:
            parse = self.analyser.analyse([excerpt.text], entities=entities)[excerpt.text]
            again.analysed = replace(
                claim.analysed,
                text_parse=parse,
                passages=pair.texts,
                placed=excerpt.placed,
                reworded=excerpt.reworded,
            )
        return again

    def _excerpt(self, pair: Pair, said: Hypothesis, claims: int) -> Excerpt:
        def synonyms(claim: str) -> Iterator[set[str]]:
            if not self.reader:
                return
            known = self.knowledge()
            parse = self.analyser.analyse([claim], entities=said.is_statement)[claim]
            for word in filter(known.importance, parse.words):
                others = known.thesaurus.relatives_of(word).synonyms
                yield {word.form, word.lemma, *(each for each in others if each.isalpha())}

        return self.excerpter.excerpt(pair.texts, said.text, said.answer, claims, synonyms)

    def _answer(self, pair: Pair, reply: Reply, placed: Hypothesis) -> Answer:
        """`placed` is what the patterns make of the question and the opening phrase."""
        if reply.obstacle:
            return Answer(pair, reply, replace(placed, text=normalised(pair.answer), rule=None))
        if obstacle := self._obstacle(pair, reply.claims[0], placed):
            return Answer(pair, Reply(obstacle=obstacle, unchecked=reply.unchecked), placed)
        claims = []
        for claim in reply.claims:
            said = claim.statement or placed
            if claim.statement and said.answer:
                said = replace(said, rule=placed.rule, expects=placed.expects, focus=placed.focus)
            excerpt = self._excerpt(pair, said, len(reply.claims))
            claims.append(
                Examined(
                    pair, claim, said, claim.polarity, excerpt, as_asked(pair, reply.claims, claim)
                )
            )
        return Answer(pair, reply, claims[0].hypothesis, claims)

    def _obstacle(self, pair: Pair, first: Claim, placed: Hypothesis) -> str | None:
        if not (first.statement or placed.answer) or pair.answer.strip() in self.no_answer:
            return "no_answer"
        if not (normalised(pair.text[:1000]) or normalised(pair.text)):
            return "no_text"
        is_unmatched = not (first.statement or placed.rule or placed.written)
        return "unmatched" if is_unmatched and self.rejects_unmatched else None

    def _analysed(
        self, answers: list[Answer], asked: list[Rewritten], entities: bool
    ) -> list[Answer]:
        analyse, claims = (
            self.analyser.analyse,
            [each for answer in answers for each in answer.claims],
        )
        texts = analyse((each.excerpt.text for each in claims), entities=entities)
        # A sentence of the answer was parsed with its entities when the reply was read.
        parses = analyse(e.hypothesis.text for e in claims if not e.hypothesis.is_statement)
        stated = analyse(
            (e.hypothesis.text for e in claims if e.hypothesis.is_statement), entities=True
        )
        for answer, (question, _) in zip(answers, asked, strict=True):
            pair = answer.pair
            for each in answer.claims:
                said = each.hypothesis
                parse = (stated if said.is_statement else parses)[said.text]
                is_idle = self.reader.forms.is_idle if self.reader and not said.answer else None
                idle = frozenset(word.form for word in parse.words if is_idle and is_idle(word))
                # The header over the rows' names says what they are: "the Team plan".
                idle |= {fold(e.cell.corner) for e in each.excerpt.placed if e.cell and e.cell.row}
                parsed = (
                    said,
                    parse,
                    texts[each.excerpt.text],
                    question.words,
                    normalised(pair.question),
                )
                each.analysed = AnalysedPair(
                    *parsed,
                    each.polarity,
                    idle,
                    _literal(pair.answer, each.claim, parse.words),
                    pair.texts,
                    each.as_asked,
                    each.excerpt.placed,
                    each.excerpt.reworded,
                )
        return [
            self._if_answering(a, q.words, said)
            for a, (q, said) in zip(answers, asked, strict=True)
        ]

    def _if_answering(self, answer: Answer, question: Sequence[Word], placed: Hypothesis) -> Answer:
        first = answer.claims[0] if answer.claims else None
        if not (self.reader and first) or first.hypothesis.answer or first.polarity:
            return answer
        known, settings = self.knowledge(), self.reader.settings
        kind = known.kinds.expected(placed) or ""
        statements = (each.hypothesis_parse for each in answer.analysed)
        if kind not in settings.must_name or names_kind(
            statements, kind, question, known, self.reader.forms.is_subject
        ):
            return answer
        quotes = {"expected": known.kinds.defined[kind].name}
        return answer._replace(reply=replace(answer.reply, obstacle=NOT_ANSWERING, quotes=quotes))


def _literal(answer: str, claim: Claim, words: Sequence[Word]) -> frozenset[str]:
    """The forms of the claim's words that the answer marks as code."""
    start, end = claim.span or (0, len(answer))
    code = [e[1] for e in _CODE.finditer(answer) if e.start() < end and start < e.end()]
    spelled = (word for word in words if any(map(str.isalnum, word.text)))
    return frozenset(w.form for w in spelled if any(spans_of(w.text, each) for each in code))


def _phrase(pair: Pair, reply: Reply) -> str:
    """What the patterns must place. With nothing, they still show what the question asks."""
    return (
        "".join(each.text for each in reply.claims[:1] if not each.statement)
        if reply.claims
        else pair.answer
    )
