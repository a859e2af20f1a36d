"""An answer that is a list, and where the text has its members."""

from collections.abc import Sequence
from itertools import pairwise

from ave.alignment.parts import Part, Span
from ave.analysis.records import Parse, Word
from ave.analysis.values.tokens import plain
from ave.evidence.pair import AnalysedPair
from ave.language.values import ValueKnowledge

_COMMAS = (",", ";")
_MOST_ANCHORS = 20


def members(answer: Sequence[Part], claim: Parse, knowledge: ValueKnowledge) -> list[list[Part]]:
    """The parts of each member; nothing if the answer is no list."""
    groups, has_conjunction = [list(answer[:1])], False
    for before, part in pairwise(answer):
        between = claim.within(before.span[1], part.span[0])
        is_joined = any(plain(word.text) in knowledge.conjunctions for word in between)
        if is_joined or any(word.text in _COMMAS for word in between):
            groups.append([])
        has_conjunction |= is_joined
        groups[-1].append(part)
    # "Paris, France" is one place.
    return groups if has_conjunction or len(groups) > 2 else []


def strays(answer: Sequence[Part], pair: AnalysedPair, knowledge: ValueKnowledge) -> list[Part]:
    """Members that the text has, but negated, or under another verb than the rest."""
    groups, text, known = (
        members(answer, pair.hypothesis_parse, knowledge),
        pair.text_parse,
        knowledge.words,
    )
    heads = [group[-1] for group in groups if group[-1].agreement.supports]
    if len(heads) < 2 or stretch(heads, text, knowledge):
        return []
    asked = known.index_of(tuple(pair.question_words))

    def verbs_of(member: Part) -> set[Word]:
        found = set()
        for words in (text.within(*place) for place in member.places):
            verb = words[-1]
            while not (verb.is_root or known.is_verb(verb := text.words[verb.head])):
                continue
            found |= set() if known.polarity.excludes(words[0], verb, text) else {verb}
        return found

    def members_under(verb: Word) -> list[bool]:
        alike = {verb.lemma, *known.thesaurus.relatives(verb.lemma).synonyms}
        is_asked = bool(asked.find_surely(verb))
        return [
            any(each.lemma in alike or (is_asked and asked.find_surely(each)) for each in own)
            for own in verbs
        ]

    verbs = list(map(verbs_of, heads))
    candidates = sorted(set().union(*verbs), key=lambda verb: (not asked.find_surely(verb), verb))
    best = max(map(members_under, candidates), key=sum, default=[False] * len(heads))
    return [head for head, is_under in zip(heads, best, strict=True) if not is_under]


def stretch(parts: Sequence[Part], text: Parse, knowledge: ValueKnowledge) -> Span | None:
    """The shortest stretch of the text that has every part, with no verb or negation between."""
    words, gap, found = knowledge.words, knowledge.settings.list_gap, []
    for anchor in parts[0].places[:_MOST_ANCHORS]:
        chosen = [min(part.places, key=lambda at: abs(at[0] - anchor[0])) for part in parts]
        whole = min(chosen)[0], max(end for _, end in chosen)
        inside = text.within(*whole)
        between = [w for w in inside if not any(a <= w.start < b for a, b in chosen)]
        is_broken = any(words.is_verb(word) or words.is_negation(word) for word in between)
        is_short = sum(map(knowledge.is_content, between)) <= gap * len(parts)
        if inside and inside[0].sentence == inside[-1].sentence and is_short and not is_broken:
            found.append(whole)
    return min(found, key=lambda span: span[1] - span[0], default=None)
