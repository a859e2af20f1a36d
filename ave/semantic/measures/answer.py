"""Is the answer a whole phrase of the text that says something new?"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from ave.analysis.records import Word
from ave.hypothesis.pair import Feature, share

if TYPE_CHECKING:
    from ave.semantic.alignment import Alignment


def in_text(pair: Alignment) -> Feature:
    """The share of the answer's content words that the text has."""
    if pair.pair.quotations:
        return Feature(1.0)
    words = list(filter(pair.knowledge.importance, pair.pair.answer_words))
    missing = [word.text for word in words if not pair.index.find(word)]
    return Feature(share(len(words) - len(missing), len(words)), missing)


def absent(pair: Alignment) -> Feature:
    """The text has none of them."""
    return Feature(float(not in_text(pair).value))


def repeats_question(pair: Alignment) -> Feature:
    """The share of its content words that come from the question, the head noun aside."""
    words = [word for word in pair.content if not (pair.new_words and pair.is_focus(word))]
    repeated = [word.text for word in words if word not in pair.new_words]
    return Feature(share(len(repeated), len(words)), repeated)


def head_repeats(pair: Alignment) -> Feature:
    """Its head word comes from the question and is not the head noun."""
    head = pair.head
    if head and head in pair.content and head not in pair.new_words and not pair.is_focus(head):
        return Feature(1.0, [head.text])
    return Feature(0.0)


def length(pair: Alignment) -> Feature:
    """Its length: n/(n + 1) for n content words."""
    return Feature(len(pair.content) / (len(pair.content) + 1))


def one_phrase(pair: Alignment) -> Feature:
    """1 over the number of pieces of the text's tree that it is made of."""
    tops = [
        word.text
        for word in pair.mention
        if not word.is_punctuation and (word.head not in pair.inside or word.head == word.position)
    ]
    return Feature(share(1, len(tops)), tops)


def _neighbours(pair: Alignment) -> list[tuple[Word, Word]]:
    """Each end of the mention, with the word that the text has beyond it."""
    if not pair.mention:
        return []
    ends = (pair.mention[0], pair.inside.start - 1), (pair.mention[-1], pair.inside.stop)
    return [(end, pair.text[place]) for end, place in ends if 0 <= place < len(pair.text)]


def cuts_name(pair: Alignment) -> Feature:
    """It starts or ends in the middle of a name or a number of the text."""
    cut = [
        beyond.text
        for end, beyond in _neighbours(pair)
        if end.entity
        and end.entity_start == beyond.entity_start
        and pair.knowledge.importance(beyond)
        and not pair.is_in_question(beyond)
    ]
    return Feature(float(bool(cut)), cut)


def cuts_phrase(pair: Alignment) -> Feature:
    """It leaves out a `bound` word, or the word that it is bound to, which the question lacks."""
    outside = [
        other
        for word in pair.mention
        for other in pair.pair.text_parse.children[word.position]
        if pair.knowledge.is_bound(other)
    ]
    outside += [pair.text[word.head] for word in pair.mention if pair.knowledge.is_bound(word)]
    cut = [
        word.text
        for word in outside
        if word.position not in pair.inside and not pair.is_in_question(word)
    ]
    return Feature(float(bool(cut)), cut)


def loose_end(pair: Alignment) -> Feature:
    """It ends in a word that cannot end a phrase."""
    loose = [word.text for word in pair.answer[-1:] if pair.knowledge.is_loose_end(word)]
    return Feature(float(bool(loose)), loose)


def closed(pair: Alignment) -> Feature:
    """Punctuation, or the end of the text, follows it."""
    following = pair.text[pair.inside.stop : pair.inside.stop + 1]
    return Feature(float(bool(pair.mention) and all(word.is_punctuation for word in following)))


def _share_in(pair: Alignment, belongs: Callable[[Word], bool]) -> Feature:
    found = [word.text for word in pair.new_words if belongs(word)]
    return Feature(share(len(found), len(pair.new_words)), found)


def names(pair: Alignment) -> Feature:
    """The share of names among its new words."""
    return _share_in(pair, pair.knowledge.is_name)


def verbs(pair: Alignment) -> Feature:
    """The share of verbs among its new words."""
    return _share_in(pair, pair.knowledge.is_verb)


def nominal(pair: Alignment) -> Feature:
    """Its head is a noun, a name or a number."""
    return Feature(float(bool(pair.head and pair.knowledge.is_noun(pair.head))))


MEASURES = [
    in_text, absent, repeats_question, head_repeats, length, one_phrase, cuts_name, cuts_phrase,
    loose_end, closed, names, verbs, nominal,
]  # fmt: skip
