"""Pairs split into claims, rewritten and parsed, ready for the sources of evidence."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from ave.analysis.records import Parse, Word, normalised
from ave.analysis.word_class import member_of
from ave.claims.answering import NOT_ANSWERING, names_kind
from ave.claims.passages import Excerpt
from ave.claims.records import Claim, Form, Reply
from ave.claims.wording import as_asked
from ave.corpus.records import Pair
from ave.engine.assembly import Engine
from ave.engine.batches import check_length
from ave.engine.restating import restated
from ave.engine.rewriting import Rewritten
from ave.evidence.features import Need
from ave.evidence.pair import AnalysedPair
from ave.hypothesis.records import Hypothesis


class Part(NamedTuple):
    """One hypothesis and the sentences that it is held against."""

    form: Form
    hypothesis: Hypothesis
    excerpt: Excerpt
    analysed: AnalysedPair | None = None
    """Nothing, where no feature is wanted."""
    wraps: bool = False
    """Whether it is a statement whose phrase is the next part."""
    span: tuple[int, int] | None = None
    """Where its claim stands in the answer, if that has several."""
    as_asked: str = ""
    """The question and its claim, as a person would meet them."""


@dataclass(frozen=True)
class Prepared:
    pair: Pair
    reply: Reply
    hypothesis: Hypothesis
    """That of the whole answer, or of its first claim."""
    parts: Sequence[Sequence[Part]] = ()
    """For each claim, its own part, and then that of the phrase which it wraps, if any."""


def prepare(
    engine: Engine, pairs: Sequence[Pair], wanted: Collection[str], *, as_replies: bool = True
) -> list[Prepared]:
    """Only as much is parsed as the wanted features need."""
    for pair in pairs:
        check_length(pair, engine.rules.limits)
    entities = engine.catalogue.any_needs(wanted, Need.ENTITIES)
    replies = _replies(engine, pairs, as_replies)
    asked = [
        pair._replace(answer=answer)
        for pair, reply in zip(pairs, replies, strict=True)
        for answer in _phrases(pair, reply)
    ]
    keys = [(pair.question, pair.answer, pair.hypothesis) for pair in asked]
    rewritten = dict(zip(keys, engine.rewrite(asked, tagged=entities), strict=True))
    prepared, questions = [], []
    for pair, reply in zip(pairs, replies, strict=True):
        own = {
            each: rewritten[pair.question, each, pair.hypothesis] for each in _phrases(pair, reply)
        }
        prepared.append(_with_parts(engine, pair, reply, own))
        questions.append(next(iter(own.values())))
    return _analysed(engine, prepared, questions, entities) if wanted else prepared


def _replies(engine: Engine, pairs: Sequence[Pair], as_replies: bool) -> list[Reply]:
    """A hypothesis that a person wrote stands for the whole answer."""
    reader = engine.reply_reader if as_replies else None
    read = iter(reader.read([pair for pair in pairs if not pair.hypothesis]) if reader else ())
    return [
        next(read) if reader and not pair.hypothesis else Reply([Claim(Form.PHRASE, pair.answer)])
        for pair in pairs
    ]


def _phrases(pair: Pair, reply: Reply) -> list[str]:
    """What the patterns must place. There is always one, which shows what the question asks."""
    phrases = (each.text if each.form is Form.PHRASE else each.phrase for each in reply.claims)
    return list(filter(None, phrases)) or [pair.answer[: 0 if reply.claims else None]]


def _with_parts(engine: Engine, pair: Pair, reply: Reply, own: dict[str, Rewritten]) -> Prepared:
    first = next(iter(own.values())).hypothesis
    if reply.obstacle:
        return Prepared(pair, reply, replace(first, text=normalised(pair.answer), rule=None))
    if obstacle := _obstacle(engine, pair, reply, first):
        return Prepared(pair, Reply(obstacle=obstacle, unchecked=reply.unchecked), first)
    passages, count = pair.passages or (pair.text,), len(reply.claims)

    def parts_of(claim: Claim) -> Iterator[Part]:
        span, asked = claim.span if count > 1 else None, as_asked(pair, reply.claims, claim)
        if claim.form is not Form.PHRASE:
            said = engine.statement(pair.question) if claim.form is not Form.STATEMENT else None
            said = said or Hypothesis(claim.text, "", (0, 0), is_statement=True)
            excerpt = engine.excerpter.excerpt(passages, said.text, claims=count)
            yield Part(claim.form, said, excerpt, span=span, as_asked=asked)
        if phrase := claim.text if claim.form is Form.PHRASE else claim.phrase:
            said = own[phrase].hypothesis
            excerpt = engine.excerpter.excerpt(passages, said.text, said.answer, count)
            yield Part(Form.PHRASE, said, excerpt, span=span, as_asked=asked)

    parts = [list(parts_of(claim)) for claim in reply.claims]
    return Prepared(pair, reply, parts[0][0].hypothesis, parts)


def _obstacle(engine: Engine, pair: Pair, reply: Reply, said: Hypothesis) -> str | None:
    rules, is_phrase = engine.rules, reply.claims[0].form is Form.PHRASE
    if (is_phrase and not said.answer) or pair.answer.strip() in rules.input.no_answer:
        return "no_answer"
    if not (normalised(pair.text[:1000]) or normalised(pair.text)):
        return "no_text"
    if is_phrase and rules.unmatched == "reject" and not (said.rule or said.written):
        return "unmatched"
    return None


def _analysed(
    engine: Engine, prepared: list[Prepared], questions: list[Rewritten], entities: bool
) -> list[Prepared]:
    analyse = engine.analyser.analyse
    parts = [part for each in prepared for claim in each.parts for part in claim]
    texts = analyse((part.excerpt.text for part in parts), entities=entities)
    filled = analyse(part.hypothesis.text for part in parts if part.form is Form.PHRASE)
    stated = analyse((p.hypothesis.text for p in parts if p.form is not Form.PHRASE), entities=True)

    def analysed(part: Part, pair: Pair, asked: Rewritten) -> AnalysedPair:
        said = part.hypothesis
        parse = (stated if said.is_statement else filled)[said.text]
        words = parse.words if said.is_statement else _retagged(asked.question.words, parse)
        text, question = texts[part.excerpt.text], normalised(pair.question)
        own = AnalysedPair(said, parse, text, words, question, is_denied=part.form is Form.NO)
        own = replace(own, passages=pair.passages or (pair.text,), as_asked=part.as_asked)
        if part.form is Form.STATEMENT and (reader := engine.reply_reader):
            return replace(own, granted=reader.forms.given(parse, asked.question.words))
        return own

    pairs = [
        analysed(part, each.pair, asked)
        for each, asked in zip(prepared, questions, strict=True)
        for claim in each.parts
        for part in claim
    ]
    ready = iter(restated(engine, pairs) if entities else pairs)
    done = []
    for each, asked in zip(prepared, questions, strict=True):
        own = [[part._replace(analysed=next(ready)) for part in claim] for claim in each.parts]
        own = [_if_same_roles(engine, claim) for claim in own]
        done.append(_if_answering(engine, replace(each, parts=own), asked))
    return done


def _if_same_roles(engine: Engine, claim: list[Part]) -> list[Part]:
    """A statement that turns the question's roles round does not answer it with its phrase."""
    parses = [part.analysed.hypothesis_parse for part in claim if part.analysed]
    if len(parses) < 2 or not engine.reply_reader:
        return claim
    if engine.reply_reader.forms.have_other_subjects(*parses):
        return claim[:1]
    return [claim[0]._replace(wraps=True), claim[1]]


def _if_answering(engine: Engine, prepared: Prepared, asked: Rewritten) -> Prepared:
    firsts = [claim[0] for claim in prepared.parts]
    if not firsts or any(part.form is not Form.STATEMENT for part in firsts):
        return prepared
    knowledge = engine.supplies.knowledge()
    kind = knowledge.kinds.expected(asked.hypothesis)
    statements = (part.analysed.hypothesis_parse for part in firsts if part.analysed)
    if kind not in engine.rules.replies.must_name or names_kind(
        statements,
        str(kind),
        asked.question.words,
        knowledge,
        member_of(engine.rules.replies.subject),
    ):
        return prepared
    quotes = {"expected": knowledge.kinds.defined[str(kind)].name}
    return replace(prepared, reply=replace(prepared.reply, obstacle=NOT_ANSWERING, quotes=quotes))


def _retagged(question: Sequence[Word], hypothesis: Parse) -> Sequence[Word]:
    """A question's verb is often mistagged. Once the pattern has inflected it, it seldom is."""
    tops = {word.lemma: word for word in hypothesis.words if word.is_root}
    return tuple(
        word._replace(pos=top.pos)
        if (top := tops.get(word.lemma)) and top.form != word.form
        else word
        for word in question
    )
