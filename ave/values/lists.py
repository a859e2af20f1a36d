"""An answer that is a list, and where the text has its members."""

from collections.abc import Sequence
from itertools import pairwise

from ave.analysis.records import Word
from ave.analysis.values.tokens import plain
from ave.values.audit import Audit
from ave.values.parts import AnswerPart, Span

_COMMAS = (",", ";")


def members(audit: Audit) -> list[list[AnswerPart]]:
    """The parts of each member; nothing if the answer is no list."""
    groups, has_conjunction = [audit.parts[:1]], False
    for before, part in pairwise(audit.parts):
        between = audit.pair.hypothesis_parse.within(before.span[1], part.span[0])
        is_joined = any(plain(word.text) in audit.knowledge.conjunctions for word in between)
        if is_joined or any(word.text in _COMMAS for word in between):
            groups.append([])
        has_conjunction |= is_joined
        groups[-1].append(part)
    # "Paris, France" is one place.
    return groups if has_conjunction or len(groups) > 2 else []


def strays(audit: Audit) -> list[AnswerPart]:
    """Members that the text has, but negated, or under another verb than the rest."""
    heads = [group[-1] for group in members(audit) if group[-1].agreement.supports]
    if len(heads) < 2 or stretch(audit, heads):
        return []
    verbs = [
        {_verb(audit, place) for place in head.places if not _is_negated(audit, place)}
        for head in heads
    ]
    words = audit.knowledge.words
    asked = words.index_of(tuple(audit.pair.question_words))

    def members_under(verb: Word) -> list[bool]:
        alike = {verb.lemma, *words.thesaurus.relatives(verb.lemma).synonyms}
        is_asked = bool(asked.find_surely(verb))
        return [
            any(each.lemma in alike or (is_asked and asked.find_surely(each)) for each in own)
            for own in verbs
        ]

    candidates = sorted(set().union(*verbs), key=lambda verb: not asked.find_surely(verb))
    best = max(map(members_under, candidates), key=sum, default=[False] * len(heads))
    return [head for head, is_under in zip(heads, best, strict=True) if not is_under]


def stretch(audit: Audit, parts: Sequence[AnswerPart]) -> Span | None:
    """The shortest stretch of the text that has every part, with no verb or negation between."""
    words, gap, found = audit.knowledge.words, audit.knowledge.settings.list_gap, []
    for anchor in parts[0].places[:20]:
        chosen = [min(part.places, key=lambda at: abs(at[0] - anchor[0])) for part in parts]
        whole = min(chosen)[0], max(end for _, end in chosen)
        inside = audit.text.within(*whole)
        between = [w for w in inside if not any(a <= w.start < b for a, b in chosen)]
        is_broken = any(words.is_verb(word) or words.is_negation(word) for word in between)
        is_short = sum(map(audit.knowledge.is_content, between)) <= gap * len(parts)
        if inside and inside[0].sentence == inside[-1].sentence and is_short and not is_broken:
            found.append(whole)
    return min(found, key=lambda span: span[1] - span[0], default=None)


def _verb(audit: Audit, place: Span) -> Word:
    word = audit.text.within(*place)[-1]
    while word.head != word.position:
        word = audit.text.words[word.head]
        if audit.knowledge.words.is_verb(word):
            break
    return word


def _is_negated(audit: Audit, place: Span) -> bool:
    member, polarity = audit.text.within(*place)[0], audit.knowledge.words.polarity
    return polarity.excludes(member, _verb(audit, place), audit.text)
