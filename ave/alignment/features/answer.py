"""Is the answer a whole phrase of the text that says something new?"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ave.alignment.features.group import AGAINST, EITHER, FOR, Group
from ave.evidence.features import Feature, Need, share

if TYPE_CHECKING:
    from ave.alignment.alignment import Alignment

GROUP = Group("answer", Need.ANSWER)


@GROUP.feature(AGAINST)
def repeats_question(pair: Alignment) -> Feature:
    """The share of the answer's content words that are the question's, its head noun aside."""
    asked, focus = pair.known.index_of(tuple(pair.pair.question_words)), pair.pair.hypothesis.focus
    words = list(filter(pair.known.importance, pair.pair.answer_words))
    synonym = pair.known.settings.matching.synonym
    repeated = [word for word in words if max(asked.find(word).values(), default=0) > synonym]
    if len(repeated) < len(words):
        words = [word for word in words if word.form not in focus and word.lemma not in focus]
    found = [word.text for word in words if word in repeated]
    return Feature(share(len(found), len(words)), found)


@GROUP.feature(EITHER, quotes=())
def length(pair: Alignment) -> Feature:
    """The answer's length: n/(n + 1) for n content words."""
    count = sum(pair.known.importance(word) > 0 for word in pair.pair.answer_words)
    return Feature(count / (count + 1))


@GROUP.feature(FOR, quotes=())
def closed(pair: Alignment) -> Feature:
    """Punctuation, or the end of the text, follows the answer."""
    inside = pair.around.inside
    following = pair.text[inside.stop : inside.stop + 1]
    return Feature(float(bool(inside) and all(word.is_punctuation for word in following)))


@GROUP.feature(AGAINST, Need.PARSER)
def fragment(pair: Alignment) -> Feature:
    """The share of these that hold: a loose end, a cut name, a cut phrase, several pieces."""
    known, text, mention, inside = pair.known, pair.text, pair.around.mention, pair.around.inside
    loose = [word for word in (mention or pair.pair.answer_words)[-1:] if known.is_loose_end(word)]
    names = {word.entity_start for word in (*mention[:1], *mention[-1:]) if word.entity}
    beside = text[max(inside.start - 1, 0) : inside.stop + 1]
    in_name = [word for word in beside if word.entity_start in names and known.importance(word)]
    children = pair.pair.text_parse.children
    bound = [
        other for word in mention for other in children[word.position] if known.is_bound(other)
    ]
    bound += [text[word.head] for word in mention if known.is_bound(word)]
    own = pair.around.asked_places.union(inside)
    faults = [loose, *([w for w in each if w.position not in own] for each in (in_name, bound))]
    tops = [w for w in mention if not w.is_punctuation and (w.head not in inside or w.is_root)]
    count = sum(map(bool, faults)) + (len(tops) > 1)
    return Feature(count / (len(faults) + 1), [word.text for each in faults for word in each])


@GROUP.feature(FOR, Need.PARSER, quotes=())
def doer(pair: Alignment) -> Feature:
    """In the text, the answer is a subject or the agent of a passive."""
    if not (pair.around.mention and (head := pair.around.head)):
        return Feature(0.0)
    is_doer, above = pair.known.is_doer, pair.text[head.head]
    return Feature(float(is_doer(head) or (is_doer(above) and pair.known.is_preposition(above))))
