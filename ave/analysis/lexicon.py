"""The linguist's corrections to the parser.

They are applied to a finished parse, so an edit takes effect without parsing again.
"""

from collections.abc import Collection, Mapping, Sequence

from ave.analysis.records import Parse, Word, fold, normalised
from ave.analysis.terms import Terms
from ave.analysis.word_class import WordClass, member_of
from ave.analysis.word_order import Side
from ave.settings import Settings


class Entry(Settings):
    """A correction for a word, or for several words that are then kept whole."""

    lemma: str | None = None
    """The lemma to use."""
    pos: str | None = None
    """The universal part of speech to use."""
    tag: str | None = None
    """The parser's own tag to use."""
    entity: str | None = None
    """The entity label to use."""
    when: WordClass = ()
    """Correct the word only where the parser put it in this class."""


def phrase_root(words: Sequence[Word], parse: Parse) -> Word:
    """The word of a phrase that stands highest in the tree."""

    def depth(word: Word) -> int:
        steps = 0
        while word.head != word.position:
            word, steps = parse.words[word.head], steps + 1
        return steps

    inside = {word.position for word in words}
    tops = [word for word in words if word.head not in inside or word.is_root]
    return min(tops, key=depth) if len(tops) > 1 else tops[0]


class Lexicon:
    def __init__(
        self,
        entries: Mapping[str, Entry],
        particles: WordClass = (),
        particle_side: Side = "before",
        subtypes: Collection[str] | None = None,
    ) -> None:
        """If `subtypes` are given, any other is read as its plain relation."""
        self.subtypes = subtypes
        self._particle_leads = particle_side == "before"
        self._is_particle = member_of(particles) if particles else None
        self._entries = {fold(normalised(term)): entry for term, entry in entries.items()}
        self._beginnings = {term[:end] for term in self._entries for end in range(len(term) + 1)}
        self._terms = Terms(self._entries)

    def correct(self, parse: Parse) -> Parse:
        return self._with_particles(self._with_entries(self._with_subtypes(parse)))

    def _with_subtypes(self, parse: Parse) -> Parse:
        if (kept := self.subtypes) is None:
            return parse
        words = (
            word if word.relation in kept else word._replace(relation=word.relation.split(":")[0])
            for word in parse.words
        )
        return Parse(parse.text, tuple(words))

    def _with_particles(self, parse: Parse) -> Parse:
        if self._is_particle is None:
            return parse
        words = list(parse.words)
        for particle in filter(self._is_particle, parse.words):
            if particle.head != particle.position:
                verb = parse.words[particle.head]
                before, after = particle.form + verb.lemma, f"{verb.lemma} {particle.form}"
                lemma = before if self._particle_leads else after
                words[verb.position] = verb._replace(lemma=lemma)
        return Parse(parse.text, tuple(words))

    def _with_entries(self, parse: Parse) -> Parse:
        may_apply = any(word.form in self._beginnings for word in parse.words)
        if not (may_apply or any(self._terms.among(parse.words))):
            return parse
        kept: list[Word] = []
        new_position: list[int] = []
        while len(new_position) < len(parse.words):
            word, length = self._word_at(parse, len(new_position))
            new_position += [len(kept)] * length
            kept.append(word)
        words = (
            word._replace(
                position=position,
                head=new_position[word.head],
                entity_start=new_position[word.entity_start] if word.entity else -1,
            )
            for position, word in enumerate(kept)
        )
        return Parse(parse.text, tuple(words))

    def _word_at(self, parse: Parse, first: int) -> tuple[Word, int]:
        """The longest term that starts at a word, else that word, with its length in words."""
        terms = {words[-1].position: term for term, words in self._terms.at(parse.words, first)}
        for last in range(first, len(parse.words)):
            text = fold(parse.text[parse.words[first].start : parse.words[last].end])
            if text not in self._beginnings:
                break
            if text in self._entries:
                terms[last] = text
        for last in sorted(terms, reverse=True):
            entry, words = self._entries[terms[last]], parse.words[first : last + 1]
            root = phrase_root(words, parse)
            if not entry.when or member_of(entry.when)(root):
                text = parse.wording(words)
                lemma = root.lemma if len(words) == 1 else terms[last]
                return _corrected(root._replace(lemma=lemma), words, text, entry), len(words)
        return parse.words[first], 1


def _corrected(root: Word, words: Sequence[Word], text: str, entry: Entry) -> Word:
    return root._replace(
        start=words[0].start,
        text=text,
        form=fold(text),
        lemma=fold(entry.lemma) if entry.lemma else root.lemma,
        stem=" ".join(word.stem for word in words),
        pos=entry.pos or root.pos,
        tag=entry.tag or root.tag,
        entity=entry.entity or root.entity,
        entity_start=root.entity_start if root.entity else root.position,
    )


def corrected_lemmas(entries: Mapping[str, Entry]) -> dict[str, str]:
    """The lemma that the lexicon gives each word for which it has one."""
    return {fold(term): fold(entry.lemma) for term, entry in entries.items() if entry.lemma}
