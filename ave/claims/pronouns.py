"""A reply's pronouns, written out as what the question and the earlier claims name."""

from collections.abc import Sequence

from ave.analysis.records import Parse, Word
from ave.analysis.word_class import Membership, member_of
from ave.claims.forms import any_of
from ave.claims.reply_settings import ReplySettings
from ave.language.graph import Node
from ave.language.reference import References


class Pronouns:
    def __init__(self, settings: ReplySettings, references: References) -> None:
        self._references = references
        self._wordings = [(member_of(each.words), each.say) for each in settings.pronouns.values()]
        self._is_verb, self._is_asking = member_of(settings.verb), member_of(settings.asking)
        self._empty = any_of(settings.empty_pronouns, "empty_pronouns")

    def written_out(self, sentences: Sequence[Parse]) -> list[str]:
        """Each sentence's wording. The first is only there to be pointed at."""
        texts, words = (
            [each.text for each in sentences],
            (w for s in sentences[1:] for w in s.words),
        )
        if not any(fits(word) for word in words for fits, _ in self._wordings):
            return texts
        whole, owners = _joined(sentences)
        nodes = {
            word.position: Node(word, tuple(_phrase(word, whole, self._is_verb)))
            for word in whole.words
            if self._references.is_noun(word) or self._references.is_pronoun(word)
        }
        nodes = {
            at: node for at, node in nodes.items() if not any(map(self._is_asking, node.words))
        }
        replaced: dict[tuple[int, int], tuple[Word, str]] = {}
        for at, meant, *_ in self._references.resolved(nodes, whole):
            (number, word), named = owners[at], nodes[meant]
            say = next((say for fits, say in self._wordings if fits(word)), None)
            is_named = any(each.lemma == named.head.lemma for each in sentences[number].words)
            if say and number and not (is_named or self._empty.match(texts[number][word.start :])):
                wording = say.replace("{}", whole.wording(named.words))
                replaced.setdefault((number, meant), (word, wording))
        for (number, _), (word, wording) in reversed(replaced.items()):
            texts[number] = texts[number][: word.start] + wording + texts[number][word.end :]
        return texts


def _joined(sentences: Sequence[Parse]) -> tuple[Parse, list[tuple[int, Word]]]:
    """One parse of them all, and for each word, its sentence's number and its first form."""
    text, words, owners = "", list[Word](), []
    for number, parse in enumerate(sentences):
        shift = len(words)
        for word in parse.words:
            moved = word._replace(position=word.position + shift, head=word.head + shift)
            words.append(moved._replace(start=word.start + len(text), sentence=number))
            owners.append((number, word))
        text += f"{parse.text} "
    return Parse(text, tuple(words)), owners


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
