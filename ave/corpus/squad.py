"""A labelled corpus made from SQuAD-format JSON.

Each question gets its right answer and some answers to other questions on the same paragraph,
each with the sentence that it stands in.
"""

import json
import random
import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict, ValidationError

from ave.analysis.records import fold, one_line
from ave.corpus.opening import opened, source_name
from ave.corpus.records import REJECTED, VALIDATED, Pair
from ave.errors import Fault, FileError, Place, shortened

SentenceFinder = Callable[[str], Sequence[tuple[int, int]]]


class _Json(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)


class _Answer(_Json):
    text: str
    answer_start: int = 0


class _Question(_Json):
    question: str
    answers: list[_Answer] = []


class _Paragraph(_Json):
    context: str
    qas: list[_Question]


class _Article(_Json):
    title: str = ""
    paragraphs: list[_Paragraph]


class _File(_Json):
    data: list[_Article]


class _Candidate(NamedTuple):
    answer: str
    sentence: str
    words: frozenset[str]


class SquadImport:
    def __init__(self, source: str, language: str, sentences: SentenceFinder, seed: int) -> None:
        self._name = source_name(source)
        self._articles = self._read(source).data
        self._language = language.upper()
        self._sentences = sentences
        self._random = random.Random(seed)
        self.left_out: list[str] = []
        """The questions that gave no pair: no answer of any question is in their paragraph."""

    def questions(self, wrong_answers: int) -> Iterator[list[Pair]]:
        number = 0
        for article in self._articles:
            for paragraph in article.paragraphs:
                for question, labelled in self._labelled(paragraph, wrong_answers):
                    number += 1
                    yield [
                        Pair(
                            question=question,
                            answer=candidate.answer,
                            text=candidate.sentence,
                            question_id=str(number),
                            answer_id=str(place),
                            gold=gold,
                            language=self._language,
                            document=article.title,
                        )
                        for place, (candidate, gold) in enumerate(labelled, 1)
                    ]

    def _labelled(
        self, paragraph: _Paragraph, wrong_answers: int
    ) -> Iterator[tuple[str, list[tuple[_Candidate, str]]]]:
        spans = self._sentences(paragraph.context)
        rights = [_right_answer(each, paragraph.context, spans) for each in paragraph.qas]
        pool = {fold(each.answer): each for each in rights if each}.values()
        for question, right in zip(paragraph.qas, rights, strict=True):
            # An answer that shares a word with a right one may be right too.
            taken = set().union(*(_words(answer.text) for answer in question.answers))
            others = [each for each in pool if each.words.isdisjoint(taken) and each != right]
            wrong = self._random.sample(others, min(wrong_answers, len(others)))
            labelled = [(each, REJECTED) for each in wrong] + (
                [(right, VALIDATED)] if right else []
            )
            self._random.shuffle(labelled)
            if labelled and question.question.strip() and (right or not question.answers):
                yield one_line(question.question), labelled
            else:
                self.left_out.append(shortened(question.question))

    def _read(self, source: str) -> _File:
        hint = "SQuAD JSON has data → paragraphs → context and qas → question and answers"
        with opened(source) as stream:
            try:
                return _File.model_validate(json.load(stream))
            except ValidationError as error:
                problem = error.errors()[0]
                where = "/".join(map(str, problem["loc"])) or "the top"
                fault = Fault(Place(self._name), f"at {where}: {problem['msg']}", hint)
            except (ValueError, RecursionError) as error:
                place = Place(self._name, getattr(error, "lineno", 1))
                fault = Fault(place, f"not JSON in UTF-8 ({getattr(error, 'msg', error)})", hint)
        raise FileError(fault)


def _words(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", fold(text)))


def _right_answer(
    question: _Question, context: str, spans: Sequence[tuple[int, int]]
) -> _Candidate | None:
    for answer in question.answers:
        # Translated files often have offsets that are a little off.
        starts = [found.start() for found in re.finditer(re.escape(answer.text), context)]
        if starts and answer.text.strip():
            start = min(starts, key=lambda each: abs(each - answer.answer_start))
            touched = [
                span for span in spans if span[0] < start + len(answer.text) and span[1] > start
            ]
            sentence = one_line(context[touched[0][0] : touched[-1][1]])
            return _Candidate(one_line(answer.text), sentence, _words(answer.text))
    return None
