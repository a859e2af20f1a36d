"""A pair, set out as something to prove."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from ave.analysis.lexicon import phrase_root
from ave.analysis.records import Parse, Word, positions_of
from ave.analysis.word_class import member_of
from ave.evidence.pair import AnalysedPair
from ave.language.graph import Graph, Link
from ave.proof.embedding import Goal
from ave.proof.inference import Reasoner
from ave.proof.labels import LinkFits
from ave.proof.likeness import Likeness, Match
from ave.proof.reader import Reader, Span
from ave.proof.settings import ProofSettings
from ave.proof.stock import label_key

# A longer hypothesis is left open: the search is for a sentence.
MOST_NODES = 60


class Goals:
    def __init__(
        self,
        reader: Reader,
        likeness: Likeness,
        fits: LinkFits,
        reasoner: Reasoner,
        settings: ProofSettings,
    ) -> None:
        self._reader, self._likeness, self._fits = reader, likeness, fits
        self._strengths = settings.strengths
        self._is_understood = member_of(settings.words.understood)
        # The answers to a question come together, and often share their text.
        self.text_graph = lru_cache(maxsize=16)(reader.text_graph)
        self._reasoned = lru_cache(maxsize=16)(reasoner.towards)

    def of(self, pair: AnalysedPair, places: Sequence[Sequence[Word]]) -> Goal | None:
        """`places` are those at which the text has the answer."""
        parse, text = pair.hypothesis_parse, self._read_for(pair)
        answer = self._trimmed(pair.answer_words)
        mentions = [m for each in places if (m := self._trimmed(each))] if answer else []
        after = parse.words[answer[-1].position + 1 :][:1] if mentions else ()
        # The text may lack a noun that a pattern put after the answer: "the Thai language".
        noun = [w for w in after if w.form in pair.hypothesis.focus and w.lemma not in text.index]
        if noun and self._reader.is_quantity(parse.wording(answer)):
            noun = []  # What is counted or measured must be proved.
        spans = [Span(positions_of([*answer, *noun]))] if mentions else []
        spans += _known_names(parse, text)
        claim = self._reader.claim_graph(parse, spans, positions_of(answer))
        inside = {claim.node_at[w.position] for w in answer if w.position in claim.node_at}
        names = {word.form for word in pair.question_words if self._reader.is_name(word)}
        for node in claim.nodes.values():
            node.is_name |= node.head.form in names and not node.value
        if not (0 < len(claim.nodes) <= MOST_NODES) or (pair.answer_words and not inside):
            return None
        slot = None
        if inside:
            slot = phrase_root([claim.nodes[n].head for n in sorted(inside)], claim.parse).position
            if (value := claim.nodes[slot].value) and value.opening < pair.answer_words[0].start:
                # The question's "after how many days" makes no lower bound of the answer.
                claim.nodes[slot].value = value._replace(bound="")
        text = self._reasoned(_keys(claim, inside if mentions else set(), self._fits), text)
        candidates = {
            number: self._likeness.candidates(node, claim.wording(number), text)
            for number, node in claim.nodes.items()
            if not (mentions and number == slot)
        }
        if mentions and slot is not None:
            candidates = _beside_answer(candidates, mentions, text)
            candidates[slot] = dict(_tops(mentions, text))
            if claim.nodes[slot].is_name or claim.nodes[slot].value:
                others = self._likeness.candidates(claim.nodes[slot], claim.wording(slot), text)
                candidates[slot] = others | candidates[slot]
        for number, node in list(claim.nodes.items()):
            if self._is_understood(node.head) and number not in inside:
                claim = _without_unsaid(number, claim, text, candidates)
        supplied = [
            link
            for link in claim.links
            if link.dependent == slot and link.marker and _is_supplied(link.marker, pair)
        ]
        asked = {word.lemma for word in (*parse.words, *pair.question_words)}
        return Goal(
            claim,
            text,
            candidates,
            slot,
            inside,
            supplied,
            self._fits,
            self._strengths,
            asked,
            pair.hypothesis.focus,
        )

    def _read_for(self, pair: AnalysedPair) -> Graph:
        """A pronoun with two readings takes the one that the question, and only it, speaks of."""
        text = self.text_graph(pair.text_parse)
        said = {word.form for word in pair.hypothesis_parse.words}
        asked = said.difference(word.form for word in pair.answer_words)
        turned = tuple(
            number
            for number, (first, second) in text.doubts.items()
            if first.head.form not in said and second.head.form in asked
            # Another pronoun of the sentence may stand for it already.
            if text.parse.words[number].sentence not in second.sentences - {second.head.sentence}
        )
        return self.text_graph(pair.text_parse, turned) if turned else text

    def _trimmed(self, words: Sequence[Word]) -> Sequence[Word]:
        is_content = self._reader.is_content
        kept = [at for at, word in enumerate(words) if is_content(word) and not word.is_punctuation]
        return words[kept[0] : kept[-1] + 1] if kept else ()


def in_the_texts_reading(pair: AnalysedPair) -> AnalysedPair | None:
    """Where the text has the hypothesis word for word, as one subtree, the pair with that tree.

    The parser may read the same words in two ways, and the text gives it more to go on.
    """
    own = [word for word in pair.hypothesis_parse.words if not word.is_punctuation]
    theirs = [word for word in pair.text_parse.words if not word.is_punctuation]
    forms = [word.form for word in own]
    for start in range(len(theirs) - len(own) + 1 if own else 0):
        if (
            theirs[start].form != forms[0]
            or [w.form for w in theirs[start : start + len(own)]] != forms
        ):
            continue
        twins = dict(zip((word.position for word in theirs[start:]), own, strict=False))
        tops = [
            p for p in twins if (head := pair.text_parse.words[p].head) not in twins or head == p
        ]
        if len(tops) == 1:
            words = [w._replace(head=twins[tops[0]].position) for w in pair.hypothesis_parse.words]
            for position, word in twins.items():
                read = pair.text_parse.words[position]
                head = twins.get(read.head, word).position
                words[word.position] = read._replace(
                    position=word.position, start=word.start, head=head
                )
            return replace(pair, hypothesis_parse=Parse(pair.hypothesis_parse.text, tuple(words)))
    return None


def _without_unsaid(
    number: int, claim: Graph, text: Graph, candidates: dict[int, dict[int, Match]]
) -> Graph:
    """Drops a node whose roles the text leaves empty, and the places where others have them."""
    own = [link for link in claim.links if link.dependent == number]
    rest = [link for link in claim.links if number not in (link.head, link.dependent)]
    # Only a link can be denied, so each clause must keep one.
    if not own or not {link.head for link in own} <= {link.head for link in rest}:
        return claim

    def is_free(place: int, link: Link) -> bool:
        said = _with_premises(text.below[place])
        # "Smoking is banned" speaks of a deed, and gives it to no one.
        if link.scope.is_root and not all(each.scope.is_root for each in said):
            return False
        rivals = (each for step in said for each in text.below[step.head] if each.role == link.role)
        return all(each.dependent in candidates[number] for each in rivals)

    free = {
        link.head: {at: match for at, match in candidates[link.head].items() if is_free(at, link)}
        for link in own
    }
    if not all(free.values()):
        return claim
    candidates |= free
    del candidates[number]
    nodes = {at: node for at, node in claim.nodes.items() if at != number}
    return replace(claim, nodes=nodes, links=rest)


def _with_premises(links: Sequence[Link]) -> list[Link]:
    return [each for link in links for each in (link, *_with_premises(link.premises))]


def _is_supplied(marker: Word, pair: AnalysedPair) -> bool:
    def count(words: Sequence[Word]) -> int:
        return sum(word.form == marker.form for word in words)

    given = count(pair.question_words) + count(pair.answer_words)
    return count(pair.hypothesis_parse.words) > given


def _keys(claim: Graph, answer: set[int], fits: LinkFits) -> frozenset[str]:
    """What an inference must conclude to be of use."""
    nodes = (node for number, node in claim.nodes.items() if number not in answer)
    lemmas = [node.head.lemma for node in nodes]
    links = (
        link
        for link in claim.links
        if link.scope is not link.ends[0] or claim.nodes[link.head].is_name
    )
    labels = (label for link in links for label in fits.alike(link.label))
    return frozenset((*lemmas, *map(label_key, labels)))


def _known_names(parse: Parse, text: Graph) -> Iterator[Span]:
    """The text's names of several words, where the hypothesis has them: it may lack capitals."""
    forms = [word.form for word in parse.words]
    for start, form in enumerate(forms):
        names = (text.nodes[number] for number, _ in text.index.get(form, ()))
        for node in sorted(names, key=lambda node: -len(node.words)):
            size = len(node.words)
            if node.is_name and forms[start : start + size] == [word.form for word in node.words]:
                if size > 1:
                    yield Span(range(start, start + size), is_name=True)
                break


def _tops(mentions: Sequence[Sequence[Word]], text: Graph) -> Iterator[tuple[int, Match]]:
    """The nodes of each mention that hang from nothing else in it."""
    words = text.parse.words
    for mention in mentions:
        inside = {word.position for word in mention if word.position in text.node_at}
        for position in sorted(inside):
            above = words[position]
            while above.head != above.position and (above := words[above.head]):
                if above.position in text.node_at:
                    break
            if above.position == position or above.position not in inside:
                yield text.node_at[position], Match(1.0, words[position])


def _beside_answer(
    candidates: dict[int, dict[int, Match]], mentions: Sequence[Sequence[Word]], text: Graph
) -> dict[int, dict[int, Match]]:
    """No word of the text is both the answer and a word of the question."""
    used = {word.start for mention in mentions for word in mention}
    return {
        number: {
            place: match
            for place, match in found.items()
            if match.word.start not in used or text.nodes[place].is_inferred
        }
        for number, found in candidates.items()
    }
