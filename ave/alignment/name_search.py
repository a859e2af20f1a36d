"""Looking for a name in the text."""

from collections.abc import Iterator, Sequence

from ave.alignment.parts import (
    COMPATIBLE,
    DIFFERENT,
    EQUAL,
    UNRELATED,
    Part,
    Sort,
    Span,
    span_of,
    words_from,
)
from ave.analysis.records import Parse, Word, spans_of
from ave.analysis.values.records import Agreement
from ave.analysis.values.tokens import plain
from ave.language.values import NamePhrase, ValueKnowledge

# Bounds the work on a long text.
_MOST_NAMES = 300


class NameSearch:
    def __init__(self, claim: Parse, text: Parse, knowledge: ValueKnowledge) -> None:
        self._claim = claim
        self._text = text
        self._knowledge = knowledge

    def parts(self, words: Sequence[Word], *, is_prose: bool) -> Iterator[Part]:
        """The names among some words of the hypothesis, the longest that the text speaks to."""
        names = self._knowledge.names_in(words, self._claim, is_prose=is_prose)
        done = -1
        for name in sorted(names, key=lambda name: (name.words[0].position, -name.runs)):
            if name.words[0].position > done:
                agreement, places = self._found(name)
                if agreement:
                    yield Part(Sort.NAME, span_of(name.words), agreement, places)
                    done = name.words[-1].position

    def longer_name(self, span: Span) -> Span | None:
        """The *West Virginia* around *Virginia*."""
        inside = self._text.within(*span)
        if not inside or not inside[0].position or not inside[0].text[0].isupper():
            return None
        before = self._text.words[inside[0].position - 1]
        is_other = plain(before.text) in self._knowledge.names.distinguishing
        return (before.start, span[1]) if is_other and before.text[0].isupper() else None

    def _found(self, name: NamePhrase) -> tuple[Agreement, list[Span]]:
        said = self._claim.wording(name.words)
        quoted = spans_of(said, self._text.text)
        is_quoted = bool(quoted)
        if quoted := [span for span in quoted if not self.longer_name(span)]:
            return (UNRELATED, []) if name.is_list else (EQUAL, quoted)
        index = self._knowledge.words.index_of(self._text.words)
        is_derived = len(name.words) == 1 and not is_quoted and index.find_surely(name.words[0])
        found: dict[Agreement, list[Span]] = {EQUAL: [], COMPATIBLE: [], DIFFERENT: []}
        shorter = []
        for stated in self._knowledge.names_of(self._text)[:_MOST_NAMES]:
            agreement = self._agreement(name, stated)
            if agreement == COMPATIBLE and self._is_shorter(stated, name):
                if self._may_be_surname(stated):
                    shorter.append(span_of(stated.words))
            elif agreement:
                found[agreement].append(span_of(stated.words))
        if places := found[EQUAL] + found[COMPATIBLE]:
            return EQUAL if found[EQUAL] else COMPATIBLE, places
        if places := list(self._with_shared_surname(name)):
            return COMPATIBLE, places
        # A bare "Curie" is the Marie Curie of the same text, and bears out no other.
        if found[DIFFERENT] and not is_derived:  # Europe, European
            return DIFFERENT, found[DIFFERENT]
        return (COMPATIBLE, shorter) if shorter else (UNRELATED, [])

    def _agreement(self, name: NamePhrase, stated: NamePhrase) -> Agreement:
        names = self._knowledge.names
        said, other = self._claim.wording(name.words), self._text.wording(stated.words)
        agreement = names.compare(said, other)
        if name.runs == stated.runs == 1 or names.is_abbreviation(said, other):
            return agreement
        if name.is_list or stated.is_list:
            return UNRELATED
        if agreement == DIFFERENT:  # Bank of Japan, Bank of England
            is_alike = name.runs == stated.runs and name.words[0].form == stated.words[0].form
            return DIFFERENT if is_alike else UNRELATED
        return agreement if name.runs > 1 or agreement == EQUAL else UNRELATED

    def _is_shorter(self, stated: NamePhrase, name: NamePhrase) -> bool:
        said, other = self._claim.wording(name.words), self._text.wording(stated.words)
        is_abbreviation = self._knowledge.names.is_abbreviation(said, other)
        return len(stated.words) < len(name.words) and not is_abbreviation

    def _may_be_surname(self, stated: NamePhrase) -> bool:
        """A person's name may be cut short. So may a word that is no part of a longer name."""
        last = stated.words[-1]
        longer = (each for each in self._knowledge.names_of(self._text) if len(each.words) > 1)
        is_alone = not any(last in each.words for each in longer if not each.is_list)
        return is_alone or self._knowledge.is_person(last)

    def _with_shared_surname(self, name: NamePhrase) -> Iterator[Span]:
        """The *Marie* of *Marie and Pierre Curie*."""
        if len(name.words) != 2:
            return
        for start, end in spans_of(name.words[0].text, self._text.text):
            forms = [plain(word.text) for word in words_from(end, 3, self._text)]
            is_joined = len(forms) == 3 and forms[0] in self._knowledge.conjunctions
            if is_joined and forms[2] == plain(name.words[1].text):
                yield start, end
