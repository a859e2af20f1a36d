"""The phrases of inferences, read as graphs."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

from ave.analysis.analyser import Analyser
from ave.analysis.records import Parse, Word, fold, positions_of
from ave.language.graph import ASSERTED, Graph, Link, Node, Stance
from ave.proof.notation import ARROW, PIECE, WRITTEN_LINK
from ave.proof.reader import Reader, Span


class Phrase(NamedTuple):
    text: str
    graph: Graph
    variables: dict[int, str]
    words: dict[int, frozenset[str]]
    """The lemmas that each other node may have."""

    def drawn(self) -> str:
        """The graph in the form in which a linguist could write it."""
        names = {n: "|".join(sorted(lemmas)) for n, lemmas in self.words.items()} | self.variables
        return "; ".join(
            f"{'!' * (link.stance.name == 'denied')}{names[link.head]} -{link.label}-> "
            + names[link.dependent]
            for link in self.graph.links
        )


class _Wording(NamedTuple):
    text: str
    variables: dict[tuple[int, int], str]
    choices: list[tuple[int, int]]


class Phrases:
    """Each phrase is parsed when it is first needed, and read when it is first used."""

    def __init__(self) -> None:
        self._parsed: dict[str, tuple[_Wording, Parse, dict[int, frozenset[str]]]] = {}
        self._read: dict[str, Phrase] = {}
        self.lemmas = cache(self._lemmas)

    def read_by(self, stand_ins: Mapping[str, str], reader: Reader, analyser: Analyser) -> None:
        self._stand_ins, self._reader, self._analyser = stand_ins, reader, analyser

    def parse(self, phrases: Iterable[str]) -> None:
        new = {each for each in phrases if each not in self._parsed and ARROW not in each}
        wordings = {phrase: self._wordings(phrase) for phrase in sorted(new)}
        if not wordings:
            return
        parses = self._analyser.analyse(each.text for some in wordings.values() for _, each in some)
        for phrase, ((_, first), *others) in wordings.items():
            parse, choices = parses[first.text], dict[int, frozenset[str]]()
            for slot, wording in [*((slot, first) for slot in range(len(first.choices))), *others]:
                places = parse.within(*first.choices[slot])
                chosen = parses[wording.text].within(*wording.choices[slot])
                if places and chosen:
                    known = choices.get(places[-1].position, frozenset[str]())
                    choices[places[-1].position] = known | {chosen[-1].lemma}
            self._parsed[phrase] = first, parse, choices

    def _wordings(self, phrase: str) -> list[tuple[int, _Wording]]:
        """With the first word of each list, and then with each other word in turn."""
        lists = [found[1].split("|") for found in PIECE.finditer(phrase) if found[1]]
        picks = [(slot, word) for slot, words in enumerate(lists) for word in words[1:]]
        return [(slot, self._wording(phrase, slot, word)) for slot, word in [(-1, ""), *picks]]

    def _wording(self, phrase: str, slot: int, word: str) -> _Wording:
        text, variables, choices, last = "", {}, list[tuple[int, int]](), 0
        for found in PIECE.finditer(phrase):
            text, last = text + phrase[last : found.start()], found.end()
            if found[1]:
                piece = (word if len(choices) == slot else found[1].split("|")[0]).strip()
                choices.append((len(text), len(text) + len(piece)))
            elif (piece := self._stand_ins.get(found[2], found[2])) != found[2]:
                variables[len(text), len(text) + len(piece)] = found[2]
            text += piece
        return _Wording(text + phrase[last:], variables, choices)

    def _lemmas(self, phrase: str) -> set[str]:
        """Those of its content words, without reading its graph."""
        if ARROW in phrase:
            return set().union(*self.read(phrase).words.values())
        wording, parse, choices = self._parsed[phrase]
        variables = {word.position for span in wording.variables for word in parse.within(*span)}
        words = (
            w for w in parse.words if w.position not in variables and self._reader.is_content(w)
        )
        words = (word for word in words if not self._reader.references.is_pronoun(word))
        return {lemma for word in words for lemma in choices.get(word.position, (word.lemma,))}

    def small_words(self, phrase: str) -> set[str]:
        """Those that its graph leaves out, such as the *only* of *only if*."""
        graph = self.read(phrase).graph
        kept = {
            word.position
            for link in graph.links
            for word in (link.marker, link.stance.trigger)
            if word
        }
        words = (w for w in graph.parse.words if w.position not in {*graph.node_at, *kept})
        return {word.form for word in words if self._reader.is_telling(word, graph)}

    def read(self, phrase: str) -> Phrase:
        if phrase not in self._read:
            self._read[phrase] = self._written(phrase) if ARROW in phrase else self._graph(phrase)
        return self._read[phrase]

    def _graph(self, phrase: str) -> Phrase:
        self.parse([phrase])
        wording, parse, choices = self._parsed[phrase]
        spans = {positions_of(parse.within(*span)): x for span, x in wording.variables.items()}
        # Each word of a phrase stands for itself.
        content = (w.position for w in parse.words if self._reader.is_content(w))
        singles = [range(position, position + 1) for position in content]
        graph = self._reader.claim_graph(parse, list(map(Span, [*spans, *singles])))
        variables = {graph.node_at[span.start]: name for span, name in spans.items() if span}
        words = {
            number: choices.get(number, frozenset((node.head.lemma,)))
            for number, node in graph.nodes.items()
            if number not in variables
        }
        links = (
            link._replace(label="|".join(sorted(choices[link.marker.position])))
            if link.marker and link.marker.position in choices
            else link
            for link in graph.links
        )
        return Phrase(phrase, graph.with_links(links), variables, words)

    def _written(self, phrase: str) -> Phrase:
        """A graph written out, such as `paint -subject-> X; paint -object-> Y`."""
        words: dict[str, Word] = {}
        links = []
        for part in phrase.split(";"):
            if found := WRITTEN_LINK.fullmatch(part.strip()):
                denied, head, label, dependent = found.groups()
                one, other = (words.setdefault(w, _word(w, len(words))) for w in (head, dependent))
                stance = Stance("denied") if denied else ASSERTED
                ends = one, other
                links.append(
                    Link(one.position, label, other.position, label, stance, (), ends, one)
                )
        nodes = {word.position: Node(word, (word,)) for word in words.values()}
        variables = {word.position: name for name, word in words.items() if name in self._stand_ins}
        lemmas = {
            word.position: frozenset(word.lemma.split("|"))
            for word in words.values()
            if word.position not in variables
        }
        graph = Graph(Parse(phrase, tuple(words.values())), nodes, {}, links)
        return Phrase(phrase, graph, variables, lemmas)


def _word(text: str, position: int) -> Word:
    form = fold(text)
    return Word(position, 0, text, form, form, form, "", "", "", "", position, "", -1, 0, False)
