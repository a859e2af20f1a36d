"""A claim's pronouns, replaced by what the question and the earlier claims name."""

from collections.abc import Iterator
from typing import NamedTuple

from ave.analysis.records import Parse, Word
from ave.analysis.word_class import Membership, member_of
from ave.claims.forms import any_of
from ave.claims.reply_settings import ReplySettings


class Antecedent(NamedTuple):
    head: Word
    wording: str


class Resolver:
    def __init__(self, settings: ReplySettings) -> None:
        self._pronouns = [
            (member_of(each.words), member_of(each.stands_for), each.say)
            for each in settings.pronouns.values()
        ]
        self._is_antecedent = member_of(settings.antecedent)
        self._is_subject = member_of(settings.subject)
        self._is_verb = member_of(settings.verb)
        self._is_asking = member_of(settings.asking)
        self._empty = any_of(settings.empty_pronouns, "empty_pronouns")

    def antecedents(self, parse: Parse) -> list[Antecedent]:
        """The phrases of a sentence, with its subjects first."""
        heads = sorted(
            filter(self._is_antecedent, parse.words), key=lambda word: not self._is_subject(word)
        )
        phrases = ((head, _phrase(head, parse, self._is_verb)) for head in heads)
        return [
            Antecedent(head, parse.wording(words))
            for head, words in phrases
            if not any(map(self._is_asking, words))
        ]

    def resolved(self, claim: Parse, known: list[Antecedent]) -> tuple[str, list[Antecedent]]:
        """The claim's wording, and the antecedents for the claim after it."""
        text, used = claim.text, []
        for pronoun, antecedent, say in reversed(list(self._replacements(claim, known))):
            text = (
                text[: pronoun.start] + say.replace("{}", antecedent.wording) + text[pronoun.end :]
            )
            used += [antecedent] if self._is_subject(pronoun) else []
        own = self.antecedents(claim)
        subjects = [each for each in own if self._is_subject(each.head)]
        return text, list(dict.fromkeys([*used, *subjects, *known, *own]))

    def _replacements(
        self, claim: Parse, known: list[Antecedent]
    ) -> Iterator[tuple[Word, Antecedent, str]]:
        named = {word.lemma for word in claim.words}
        earlier: list[Word] = []
        for word in claim.words:
            for is_pronoun, fits, say in self._pronouns:
                if is_pronoun(word) and self._looks_back(word, claim, earlier, fits):
                    free = (a for a in known if fits(a.head) and a.head.lemma not in named)
                    if antecedent := next(free, None):
                        named.add(antecedent.head.lemma)
                        earlier.append(antecedent.head._replace(head=word.head))
                        yield word, antecedent, say
                    break
            if self._is_antecedent(word):
                earlier.append(word)

    def _looks_back(self, word: Word, claim: Parse, earlier: list[Word], fits: Membership) -> bool:
        """A noun of its own claim will do for a pronoun, unless the two share a verb."""
        if any(fits(noun) and noun.head != word.head for noun in earlier):
            return False
        return not self._empty.match(claim.text[word.start :])


def _phrase(head: Word, parse: Parse, is_verb: Membership) -> list[Word]:
    """The words around a head that hang from it, up to a comma or a clause."""
    below, waiting = {head.position}, [head]
    while waiting:
        every = parse.children[waiting.pop().position]
        children = [each for each in every if each.position < head.position or not is_verb(each)]
        below.update(child.position for child in children)
        waiting += children

    def goes_on(position: int) -> bool:
        word = parse.words[position] if position in below else None
        return bool(
            word and not (word.is_punctuation and parse.text[word.end : word.end + 1] in " ")
        )

    first = last = head.position
    while goes_on(first - 1):
        first -= 1
    while goes_on(last + 1):
        last += 1
    return list(parse.words[first : last + 1])
