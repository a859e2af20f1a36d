"""A parse read as a role graph, by the rule file's constructions."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from ave.analysis.lexicon import phrase_root
from ave.analysis.records import Parse, Word, fold
from ave.analysis.values.records import Value
from ave.analysis.word_class import member_of
from ave.language.graph import ANY_LABEL, Graph, Link, Node, RuleKeys
from ave.language.path_rules import PathRules, ends_of
from ave.language.polarity import Stances, with_own
from ave.language.reference import References
from ave.language.values import ValueKnowledge
from ave.proof.repairs import Repairs
from ave.proof.settings import ProofSettings
from ave.proof.sharing import Sharing


class Span(NamedTuple):
    """Words that are one node."""

    positions: range
    is_name: bool = False


class Reader:
    def __init__(self, settings: ProofSettings, values: ValueKnowledge) -> None:
        known, classes = values.words, values.words.classes
        self._classes, self._values, self._polarity = classes, values, known.polarity
        self._known = known
        self.is_content = member_of(settings.words.content)
        self._is_outside_names = member_of(settings.words.outside_names)
        self.is_name = member_of(settings.words.name)
        self._entities = set(settings.whole_entities)
        self._sorts = [(name, member_of(sort.words)) for name, sort in settings.sorts.items()]
        self.repairs = Repairs(settings, classes)
        self._joins = PathRules(settings.joins, classes)
        self._constructions = PathRules(settings.constructions, classes)
        nouns = member_of(settings.words.noun), member_of(settings.words.person)
        self.references = References(known.reference, classes, known.thesaurus, *nouns)
        self.sharing = Sharing(settings, classes)
        named = {fold(word) for test in settings.words.content for word in test.word + test.lemma}
        self.read_as = {
            other: word
            for word in sorted(named)
            for other in sorted(known.thesaurus.same_as(word) - named)
        }
        """A small word that means the same as one that the grammar names is read as that one."""

    def text_graph(self, parse: Parse, turned: Collection[int] = ()) -> Graph:
        """All that a text can be taken to say, with second readings and shared links."""
        parse, repeats = self.repairs.repaired(self._with_named(parse))
        graph = self._nodes(parse, self._entity_spans(parse))
        through = self._merge_references(graph, turned)
        graph.links = self._links(graph, through, loose=True)
        return self.sharing.shared(self.sharing.filled(graph, repeats))

    def claim_graph(self, parse: Parse, spans: Sequence[Span], kept: Collection[int] = ()) -> Graph:
        """What a hypothesis or a phrase demands. A pronoun, unless it is kept, may be anybody."""
        parse, repeats = self.repairs.repaired(self._with_named(parse))
        graph = self._nodes(parse, spans)
        graph.links = self._links(graph, {}, loose=False)
        graph = self.sharing.distributed(self.sharing.filled(graph, repeats))
        pronouns = {
            number
            for number, node in graph.nodes.items()
            if self.references.is_pronoun(node.head) and number not in kept and len(node.words) == 1
        }
        # Only a link can be denied, so "she won" must keep its one link.
        if any(pronouns.isdisjoint((link.head, link.dependent)) for link in graph.links):
            for number in pronouns:
                del graph.nodes[number]
        links: dict[frozenset[int], Link] = {}
        for link in graph.links:
            if link.head in graph.nodes and link.dependent in graph.nodes:
                links.setdefault(frozenset((link.head, link.dependent)), link)
        return graph.with_links(links.values())

    def _with_named(self, parse: Parse) -> Parse:
        if not any(word.lemma in self.read_as for word in parse.words):
            return parse
        words = (
            word._replace(form=named, lemma=named)
            if (named := self.read_as.get(word.lemma)) and not self.is_content(word)
            else word
            for word in parse.words
        )
        return Parse(parse.text, tuple(words))

    def is_telling(self, word: Word, graph: Graph) -> bool:
        """Whether a word that is no node says something: a qualifier, or a clause's opener."""
        opens = self._known.opens_clause(word) and not (word.is_punctuation or graph.conjuncts)
        return self._known.is_qualifier(word) or opens

    def is_quantity(self, wording: str) -> bool:
        values = (each for each in self._values.read(wording) if each.end == len(wording))
        return any(not (each.is_date or each.is_doubtful) for each in values)

    def _entity_spans(self, parse: Parse) -> Iterator[Span]:
        runs: list[list[int]] = []
        entity = -1
        for word in parse.words:
            if word.entity not in self._entities or self._is_outside_names(word):
                entity = -1
            elif self.is_content(word):
                if word.entity_start != entity:
                    runs.append([])
                runs[-1].append(word.position)
                entity = word.entity_start
        return (Span(range(run[0], run[-1] + 1), is_name=True) for run in runs)

    def _value_spans(self, parse: Parse) -> Iterator[tuple[range, Value]]:
        # A verb that a gap put back repeats an earlier offset.
        starts = list(accumulate((word.start for word in parse.words), max))
        del starts[bisect_left(starts, starts[-1] if starts else 0) + 1 :]

        def positions(value: Value) -> range:
            first = bisect_right(starts, value.opening if value.bound else value.start) - 1
            while parse.words[first].end <= value.start and not self.is_content(parse.words[first]):
                first += 1
            return range(first, bisect_left(starts, value.end, first))

        for whole in self._values.read(parse.text):
            # The ends of "from 1914 to 1918" have a link each.
            inside = (parse.words[place] for place in positions(whole))
            is_split = whole.ends and not all(
                w.is_punctuation or self.is_content(w) for w in inside
            )
            for value in whole.ends if is_split else (whole,):
                if (span := positions(value)) and not value.is_doubtful:
                    yield span, value

    def _joined_spans(self, parse: Parse, taken: dict[int, Span]) -> Iterator[Span]:
        joined: set[int] = set()
        for _, _, start, end in self._joins.applied(parse):
            between = range(min(start.position, end.position), max(start.position, end.position))
            if not any(place in taken for place in (*between, between.stop)):
                joined.update(between)
        for first in sorted(place for place in joined if place - 1 not in joined):
            last = first
            while last in joined:
                last += 1
            yield Span(range(first, last + 1))

    def _nodes(self, parse: Parse, spans: Iterable[Span]) -> Graph:
        taken: dict[int, Span] = {}
        for span in spans:
            if taken.keys().isdisjoint(span.positions):
                taken |= dict.fromkeys(span.positions, span)
        for span in list(self._joined_spans(parse, taken)):
            taken |= dict.fromkeys(span.positions, span)
        values = {}
        for positions, found in self._value_spans(parse):
            if _is_free(positions, found, taken):
                taken |= dict.fromkeys(positions, Span(positions))
            values[positions] = found
        graph = Graph(parse, {}, {}, [])
        for word in parse.words:
            if word.position in graph.node_at:
                continue
            if word.position in taken:
                positions, is_name = taken[word.position]
                value = values.get(positions)
                words = parse.words[positions.start : positions.stop]
                head = phrase_root(words, parse)
            elif not word.is_punctuation and self.is_content(word):
                head, words, value, is_name = word, (word,), None, False
            else:
                continue
            is_name = is_name or (value is None and self.is_name(head))
            sort = next((name for name, has in self._sorts if any(map(has, words))), None)
            graph.nodes[head.position] = Node(
                head, words, is_name, value, sort, (), {head.sentence}
            )
            for each in words:
                graph.node_at[each.position] = head.position
        return graph

    def _merge_references(self, graph: Graph, turned: Collection[int]) -> dict[int, RuleKeys]:
        through, nodes = {}, dict(graph.nodes)
        for number, meant, rule, other in self.references.resolved(nodes, graph.parse, turned):
            if other is not None:
                graph.doubts[number] = nodes[meant], nodes[other]
            meant = graph.node_at[meant]  # A later word may itself have been merged.
            if meant == number:
                continue
            node, antecedent = graph.nodes.pop(number), graph.nodes[meant]
            antecedent.sentences |= node.sentences
            if rule and not self.references.is_pronoun(node.head):
                antecedent.also += (node.head,)
            graph.node_at |= {at: meant for at, old in graph.node_at.items() if old == number}
            if rule:
                through[number] = rule
        return through

    def _links(self, graph: Graph, through: dict[int, RuleKeys], *, loose: bool) -> list[Link]:
        parse, node_at, classes = graph.parse, graph.node_at, self._classes
        stances = Stances(parse, self._polarity)
        links: dict[tuple[int, str, int, int], Link] = {}
        for position, stance in list(stances.of_link.items()):
            if (number := node_at.get(position)) is not None:
                run = [word.position for word in graph.nodes[number].words]
                # "Everyone except Tom" may be one node, of which only Tom is denied.
                if position in run and not (stance.trigger and stance.trigger.position in run[1:]):
                    stances.of_link |= dict.fromkeys(run, stance)
        for name, rule, start, end in self._constructions.applied(parse):
            head, dependent = node_at.get(start.position), node_at.get(end.position)
            if head is None or dependent is None or head == dependent or (rule.loose and not loose):
                continue
            if rule.range_end:
                dependent = _range_end(graph, dependent, is_first=rule.range_end == "first")
                if dependent is None:
                    continue
            marker = next(ends_of(rule.marker, end, parse, classes), None) if rule.marker else None
            scope = (
                next(ends_of([rule.scope], start, parse, classes), start) if rule.scope else start
            )
            stance = with_own(stances.of(scope), stances.of_link.get(end.position))
            rules: tuple[RuleKeys, ...] = (("proof", "constructions", name),)
            if through:
                rules += tuple(through[w.position] for w in (start, end) if w.position in through)
            label = marker.lemma if marker else rule.role
            key = head, label, dependent, start.position
            if key not in links or (links[key].loose and not rule.loose):
                ends = start, end
                links[key] = Link(
                    head,
                    label,
                    dependent,
                    rule.role,
                    stance,
                    rules,
                    ends,
                    scope,
                    marker,
                    rule.loose,
                )
        graph.own_stances = stances.of_link
        return [*links.values(), *_unaccounted(graph, links.values(), stances)]


def _is_free(positions: range, value: Value, taken: dict[int, Span]) -> bool:
    """A quantity takes in a span that is only a part of it, as the answer *5* is of *5 miles*."""
    spans = {taken[place].positions for place in positions if place in taken}
    if len(spans) != 1 or value.is_date or value.ends:
        return not spans
    return set(spans.pop()) < set(positions)


def _range_end(graph: Graph, number: int, *, is_first: bool) -> int | None:
    """A node for one end of a range. It is numbered past the words: 1775–1817 is only one."""
    whole = graph.nodes[number]
    if not (whole.value and whole.value.ends):
        return None
    value = whole.value.ends[0 if is_first else -1]
    text = fold(value.text)
    word = whole.head._replace(start=value.start, text=value.text, form=text, lemma=text, stem=text)
    number += len(graph.parse.words) * (1 if is_first else 2)
    graph.nodes[number] = replace(whole, head=word, words=(word,), value=value)
    return number


def _unaccounted(graph: Graph, links: Iterable[Link], stances: Stances) -> Iterator[Link]:
    """Links that join what no construction has joined to the nearest node above it."""
    words, node_at = graph.parse.words, graph.node_at
    group = {number: number for number in graph.nodes}

    def root(number: int) -> int:
        while group[number] != number:
            group[number] = group[group[number]]
            number = group[number]
        return number

    for link in links:
        if not link.loose:
            group[root(link.head)] = root(link.dependent)
    first_under: dict[int, Word] = {}
    for number, node in graph.nodes.items():
        above = words[node.head.head]
        while above.position not in node_at and above.head != above.position:
            above = words[above.head]
        if above.position not in node_at:
            above = first_under.setdefault(above.position, node.head)
        head = node_at[above.position]
        if root(head) != root(number):
            group[root(number)] = root(head)
            ends = above, node.head
            yield Link(head, ANY_LABEL, number, ANY_LABEL, stances.of(above), (), ends, above)
