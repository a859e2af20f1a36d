"""The question as the rules read it: whole in itself, and no longer than a question is."""

from collections.abc import Sequence
from dataclasses import dataclass

import regex

from ave.analysis.analyser import Analyser
from ave.analysis.records import fold, normalised, spans_of
from ave.claims.replies import ReplyReader
from ave.claims.sentences import SentenceSplitter, is_closed
from ave.corpus.records import USER, Pair
from ave.hypothesis.settings import Punctuation

_READ_WHOLE = 1_000
_LONGEST_SENTENCE = 300
_MOST_SENTENCES = 3
_MOST_TURNS = 4
_CLAUSE_END = regex.compile(r"(?<=\w)[,;] ")
_WORD = regex.compile(r"\p{L}+")
_DIGIT = regex.compile(r"\d")


@dataclass(frozen=True)
class Asking:
    splitter: SentenceSplitter
    analyser: Analyser
    reader: ReplyReader | None
    asker: Sequence[str]
    """The words by which people speak of themselves."""
    punctuation: Punctuation

    def read(self, pair: Pair) -> Pair:
        question = self._cut(pair.question) if len(pair.question) > _READ_WHOLE else pair.question
        if pair.earlier_turns:
            question = " ".join([*self._facts(pair, question), self._resolved(pair, question)])
        return pair._replace(question=question)

    def _sentences(self, text: str) -> list[str]:
        """Of a pasted log, each line is one."""
        lines = text.splitlines() if len(text) > _READ_WHOLE else [text]
        found = (each.text for line in lines for each in self.splitter.split(line))
        return [normalised(each[-_LONGEST_SENTENCE:]) for each in found]

    def _asks(self, sentence: str) -> bool:
        return sentence.endswith(tuple(self.punctuation.question_marks))

    def _is_own(self, sentence: str) -> bool:
        return any(spans_of(word, sentence) for word in self.asker)

    def _cut(self, question: str) -> str:
        """People ask before or after what they paste."""
        sentences = list(dict.fromkeys(self._sentences(question)))
        ends = [*sentences[:_MOST_SENTENCES], *sentences[_MOST_SENTENCES:][-_MOST_SENTENCES:]]
        asking = list(filter(self._asks, ends)) or list(filter(self._asks, sentences))
        asking = asking or sorted(ends, key=lambda each: -len(_DIGIT.findall(each)))
        own = [each for each in ends if self._is_own(each) and each not in asking[-1:]]
        return " ".join([*map(self._closed, own[-2:]), *asking[-1:]])

    def _facts(self, pair: Pair, question: str) -> list[str]:
        """What the user said of themselves. A later statement replaces one that opens alike."""
        said = (words for role, words in pair.earlier_turns if role == USER)
        facts = {_topic(each): each for words in said for each in self._statements(words)}
        for each in self._statements(question):
            facts.pop(_topic(each), None)
        telling = sorted(facts.values(), key=lambda each: bool(_DIGIT.search(each)))
        return list(map(self._closed, telling[-_MOST_SENTENCES:]))

    def _statements(self, turn: str) -> list[str]:
        found: list[str] = []
        for sentence in self._sentences(turn):
            clauses = _CLAUSE_END.split(sentence)
            found += filter(self._is_own, clauses[:-1] if self._asks(sentence) else clauses)
        return [each for each in found if not self._is_about_another(each)]

    def _is_about_another(self, statement: str) -> bool:
        """As *I heard that parking is free* is: it has a noun for a subject that is not theirs."""
        if not (reader := self.reader):
            return False
        parse = self.analyser.analyse([statement])[statement]
        return any(
            reader.forms.is_subject(word)
            and reader.references.is_noun(word)
            and not self._is_own(
                " ".join(each.text for each in (word, *parse.children[word.position]))
            )
            for word in parse.words
        )

    def _closed(self, sentence: str) -> str:
        return sentence if is_closed(sentence) else sentence + self.punctuation.full_stop

    def _resolved(self, pair: Pair, question: str) -> str:
        """A user's turn ends with its point, and a reply opens with it."""
        if not self.reader:
            return question
        turns = (
            (role, self._sentences(words)) for role, words in pair.earlier_turns[-_MOST_TURNS:]
        )
        texts = [each[-1 if role == USER else 0] for role, each in turns if each]
        parses = self.analyser.analyse(texts := [*texts, normalised(question)], entities=True)
        return self.reader.pronouns.written_out([parses[each] for each in texts])[-1]


def _topic(statement: str) -> tuple[object, ...]:
    """A statement with a number is known by the two words before it, and any other by all."""
    before, *after = _DIGIT.split(fold(statement), 1)
    return bool(after), *_WORD.findall(before)[-2 if after else 0 :]
