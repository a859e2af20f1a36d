"""Whether statements name anything of the kind that the question asks for."""

from collections.abc import Iterable, Sequence

from ave.analysis.records import Parse, Word
from ave.analysis.word_class import Membership
from ave.language.knowledge import Knowledge

NOT_ANSWERING = "not_answering"
# A kind's regexes are written for short answers, so they are tried on this many words at a time.
_WORDS_AT_A_TIME = 4


def names_kind(
    statements: Iterable[Parse],
    kind: str,
    question: Sequence[Word],
    knowledge: Knowledge,
    is_subject: Membership,
) -> bool:
    kinds, asked = knowledge.kinds, {word.lemma for word in question}
    has_shape = bool(kinds.defined[kind].regex or kinds.defined[kind].value)
    for parse in statements:
        for word in parse.words:
            if word.is_punctuation or word.lemma in asked:
                continue
            following = parse.words[word.position : word.position + _WORDS_AT_A_TIME]
            wordings = {parse.text[word.start : last.end] for last in following}
            if any(kinds.is_of(kind, wording, word) for wording in wordings):
                return True
            # A country or a firm may be who does something.
            if not kinds.defined[kind].strict and knowledge.is_name(word) and is_subject(word):
                return True
            # A number that counts or measures something is not a date, whatever its digits.
            is_counting = knowledge.is_number(word) and any(map(knowledge.is_noun, following[1:2]))
            if not (has_shape and is_counting) and kinds.may_be(kind, word.text, word):
                return True
    return False
