"""Is the answer a whole phrase of the text that says something new?"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from ave.analysis.records import Word
from ave.evidence.features import Feature, share
from ave.semantic.measures.group import AGAINST, EITHER, FOR, Group

if TYPE_CHECKING:
    from ave.semantic.alignment import Alignment

GROUP = Group("answer")


@GROUP.feature(FOR)
def in_text(pair: Alignment) -> Feature:
    """The share of the answer's content words that the text has."""
    if pair.analysed.quotations:
        return Feature(1.0)
    words = list(filter(pair.knowledge.importance, pair.analysed.answer_words))
    missing = [word.text for word in words if not pair.index.find(word)]
    return Feature(share(len(words) - len(missing), len(words)), missing)


@GROUP.feature(EITHER, quotes=())
def absent(pair: Alignment) -> Feature:
    """The text has none of the answer's content words."""
    return Feature(float(not in_text(pair).value))


@GROUP.feature(AGAINST)
def repeats_question(pair: Alignment) -> Feature:
    """The share of the answer's content words that are the question's, its head noun aside."""
    words = [word for word in pair.content if not (pair.new_words and pair.is_focus(word))]
    repeated = [word.text for word in words if word not in pair.new_words]
    return Feature(share(len(repeated), len(words)), repeated)


@GROUP.feature(AGAINST)
def head_repeats(pair: Alignment) -> Feature:
    """The answer's head word comes from the question and is not its head noun."""
    head = pair.head
    if head and head in pair.content and head not in pair.new_words and not pair.is_focus(head):
        return Feature(1.0, [head.text])
    return Feature(0.0)


@GROUP.feature(EITHER, quotes=())
def length(pair: Alignment) -> Feature:
    """The answer's length: n/(n + 1) for n content words."""
    return Feature(len(pair.content) / (len(pair.content) + 1))


@GROUP.feature(FOR, tree=True)
def one_phrase(pair: Alignment) -> Feature:
    """1 over the number of pieces of the text's tree that the answer is made of."""
    tops = [
        word.text
        for word in pair.mention
        if not word.is_punctuation and (word.head not in pair.inside or word.is_root)
    ]
    return Feature(share(1, len(tops)), tops)


def _neighbours(pair: Alignment) -> list[tuple[Word, Word]]:
    """Each end of the mention, with the word that the text has beyond it."""
    if not pair.mention:
        return []
    ends = (pair.mention[0], pair.inside.start - 1), (pair.mention[-1], pair.inside.stop)
    return [(end, pair.text[place]) for end, place in ends if 0 <= place < len(pair.text)]


@GROUP.feature(AGAINST, tree=True)
def cuts_name(pair: Alignment) -> Feature:
    """The answer starts or ends in the middle of a name or a number of the text."""
    cut = [
        beyond.text
        for end, beyond in _neighbours(pair)
        if end.entity
        and end.entity_start == beyond.entity_start
        and pair.knowledge.importance(beyond)
        and not pair.is_in_question(beyond)
    ]
    return Feature(float(bool(cut)), cut)


@GROUP.feature(AGAINST, tree=True)
def cuts_phrase(pair: Alignment) -> Feature:
    """The answer is cut off from a word that it is `bound` to, and the question lacks it."""
    outside = [
        other
        for word in pair.mention
        for other in pair.analysed.text_parse.children[word.position]
        if pair.knowledge.is_bound(other)
    ]
    outside += [pair.text[word.head] for word in pair.mention if pair.knowledge.is_bound(word)]
    cut = [
        word.text
        for word in outside
        if word.position not in pair.inside and not pair.is_in_question(word)
    ]
    return Feature(float(bool(cut)), cut)


@GROUP.feature(AGAINST)
def loose_end(pair: Alignment) -> Feature:
    """The answer ends in a word that cannot end a phrase."""
    loose = [word.text for word in pair.answer[-1:] if pair.knowledge.is_loose_end(word)]
    return Feature(float(bool(loose)), loose)


@GROUP.feature(FOR, quotes=())
def closed(pair: Alignment) -> Feature:
    """Punctuation, or the end of the text, follows the answer."""
    following = pair.text[pair.inside.stop : pair.inside.stop + 1]
    return Feature(float(bool(pair.mention) and all(word.is_punctuation for word in following)))


def _share_in(pair: Alignment, belongs: Callable[[Word], bool]) -> Feature:
    found = [word.text for word in pair.new_words if belongs(word)]
    return Feature(share(len(found), len(pair.new_words)), found)


@GROUP.feature(EITHER)
def names(pair: Alignment) -> Feature:
    """The share of names among the words that the answer adds to the question."""
    return _share_in(pair, pair.knowledge.is_name)


@GROUP.feature(EITHER)
def verbs(pair: Alignment) -> Feature:
    """The share of verbs among the words that the answer adds to the question."""
    return _share_in(pair, pair.knowledge.is_verb)


@GROUP.feature(EITHER, quotes=())
def nominal(pair: Alignment) -> Feature:
    """The answer's head is a noun, a name or a number."""
    return Feature(float(bool(pair.head and pair.knowledge.is_noun(pair.head))))


@GROUP.feature(AGAINST, tree=True)
def modifier(pair: Alignment) -> Feature:
    """The answer is only a `bound` part of a phrase whose head the question does not have."""
    if not (pair.mention and pair.head and pair.knowledge.is_bound(pair.head)):
        return Feature(0.0)
    above = pair.text[pair.head.head]
    return Feature(float(pair.is_foreign(above)), [above.text])


@GROUP.feature(AGAINST, tree=True)
def fragment(pair: Alignment) -> Feature:
    """The share of these that hold: a loose end, a cut name, a cut phrase, several pieces."""
    faults = [loose_end(pair), cuts_name(pair), cuts_phrase(pair)]
    count = sum(each.value for each in faults) + (0 < one_phrase(pair).value < 1)
    return Feature(count / (len(faults) + 1), [word for each in faults for word in each.words])


@GROUP.feature(FOR, tree=True, quotes=())
def doer(pair: Alignment) -> Feature:
    """In the text, the answer is a subject or the agent of a passive."""
    if not (pair.mention and pair.head):
        return Feature(0.0)
    is_doer, above = pair.knowledge.is_doer, pair.text[pair.head.head]
    is_agent = is_doer(above) and pair.knowledge.is_preposition(above)
    return Feature(float(is_doer(pair.head) or is_agent))
