"""The one reader of polarity: what is negated, and what is asserted, denied or entertained."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from ave.analysis.records import Parse, Word, spans_of
from ave.analysis.word_class import member_of
from ave.language.graph import ASSERTED, Stance
from ave.language.path_rules import Classes, PathRules
from ave.language.word_settings import Governor, PolaritySettings, StanceMark

# Bounds the way up through an endless chain of clauses.
_MOST_LEVELS = 30


def combined(outer: Stance, inner: Stance) -> Stance:
    """The stance of what is said with `inner`, inside what is said with `outer`."""
    if outer.name == "asserted" or inner.name == "asserted":
        return inner if outer.name == "asserted" else outer
    if outer.name == inner.name == "denied":
        return ASSERTED
    hedges = [each for each in (outer, inner) if each.name != "denied"]
    if len(hedges) == 1:
        # What may not be is not even entertained; "will not" and "cannot" still deny.
        denial = outer if hedges[0] is inner else inner
        is_firm = denial is outer or hedges[0].against or hedges[0].name == "unsure"
        return denial if is_firm else hedges[0]._replace(against=None, denial=denial)
    return min(hedges, key=lambda each: (each.name == "unsure", each.against is not None))


def with_own(clause: Stance, own: Stance | None) -> Stance:
    """The stance of a word's part in a clause, where a mark may single the word out."""
    if own is None:
        return clause
    return own if own.name == "asserted" else combined(clause, own)


def _against(mark: StanceMark) -> Callable[[Word, Parse], bool]:
    counts, spares = member_of(mark.against), member_of(mark.spared_by)
    return lambda word, parse: counts(word) and not any(map(spares, parse.children[word.position]))


class Polarity:
    def __init__(self, settings: PolaritySettings, classes: Classes) -> None:
        self.settings = settings
        self.is_negation = member_of(settings.negations)
        self.lifts = member_of(settings.lifted_by)
        shared = {"words": settings.negations}
        marks = {
            name: mark.model_copy(update=shared) if mark.of_negations and not mark.words else mark
            for name, mark in settings.marks.items()
            if mark.words or settings.negations or not mark.of_negations
        }
        self.marks = PathRules(marks, classes)
        self.governors = PathRules(settings.governors, classes)
        self.transparent = set(settings.transparent)
        self.against = {name: _against(mark) for name, mark in marks.items() if mark.against}

    def negations(self, words: Sequence[Word]) -> list[Word]:
        """Those among some words, by their order alone. *Not only* is none."""
        return [
            word
            for place, word in enumerate(words)
            if self.is_negation(word) and not any(map(self.lifts, words[place + 1 : place + 2]))
        ]

    def negations_of(self, word: Word, parse: Parse) -> list[Word]:
        """Those that hang from a word."""
        below = parse.children[word.position]
        if any(map(self.lifts, below)):
            return []
        return [each for each in below if each in self.negations(parse.words[each.position :][:2])]

    def excludes(self, member: Word, verb: Word, parse: Parse) -> bool:
        """Whether a member of a list is negated, just before it or at its verb."""
        before = parse.words[max(member.position - self.settings.reach, 0) : member.position]
        return bool(self.negations(before) or self.negations_of(verb, parse))

    def exclusions(self, wording: str) -> list[tuple[int, int]]:
        return [span for each in self.settings.exclusions for span in spans_of(each, wording)]


class Stances:
    def __init__(self, parse: Parse, rules: Polarity) -> None:
        self._words, self._transparent = parse.words, rules.transparent
        self._known: dict[int, Stance] = {}
        self._marks: dict[int, dict[str, Stance]] = defaultdict(dict)
        self.of_link: dict[int, Stance] = {}
        """The stance of a word's own part in its clause, where that is marked."""
        for name, mark, trigger, word in rules.marks.applied(parse):
            stance = Stance(
                mark.makes, trigger, ("polarity", "marks", name), rules.against.get(name)
            )
            if mark.link_only:
                self.of_link.setdefault(word.position, stance)
            else:
                # Several words of one kind are one mark: "neither ... nor", "ne ... pas".
                self._marks[word.position].setdefault(mark.makes, stance)
        self._governors: dict[int, tuple[str, Governor, Word]] = {}
        for name, governor, trigger, word in rules.governors.applied(parse):
            self._governors.setdefault(word.position, (name, governor, trigger))

    def of(self, word: Word, level: int = 0) -> Stance:
        if word.position not in self._known:
            stance = self._context(word, level)
            marks = self._marks.get(word.position, {})
            if "asserted" in marks:
                stance, marks = ASSERTED, {}
            own = ASSERTED
            for name in sorted(marks, reverse=True):
                own = combined(own, marks[name])
            self._known[word.position] = combined(stance, own)
        return self._known[word.position]

    def _context(self, word: Word, level: int) -> Stance:
        if level > _MOST_LEVELS:
            return Stance("unsure")
        if word.position in self._governors:
            name, governor, trigger = self._governors[word.position]
            above = self.of(trigger, level + 1)
            given = getattr(governor, "asserted" if above.name == "unsure" else above.name)
            if above.name == "unsure" and given != "entertained":
                return above
            if above.name != "asserted" and given == above.name and governor.asserted != given:
                return above
            return Stance(given, trigger, ("polarity", "governors", name))
        if word.relation in self._transparent:
            return self._context(self._words[word.head], level + 1)
        return ASSERTED
