"""Links that a word has through another: a conjunct, a word for the same thing, or an ellipsis."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain

from ave.analysis.records import Word
from ave.analysis.word_class import Membership, member_of
from ave.language.graph import Graph, Link, Node
from ave.language.path_rules import Classes, PathRules, ends_of
from ave.language.polarity import with_own
from ave.proof.settings import ProofSettings

# These bound the links of a text that is one long list.
_MOST_TWINS = 12
_MOST_WORDS_BACK = 40


class Sharing:
    def __init__(self, settings: ProofSettings, classes: Classes) -> None:
        def acting_as(kind: str) -> set[str]:
            return {name for name, role in settings.roles.items() if role.acts_as == kind}

        self.sameness, self._conjuncts = acting_as("sameness"), acting_as("conjunct")
        self.parties, self.details = acting_as("party"), acting_as("detail")
        self.blockers = acting_as("qualifier")
        self.narrowing = self.parties | self.details | acting_as("circumstance")
        self.qualifiers = self.blockers | acting_as("restriction")
        self._classes = classes
        self._ellipses = PathRules(settings.ellipses, classes)
        self._like = {name: member_of(each.like) for name, each in settings.ellipses.items()}
        self.is_noun = member_of(settings.words.noun)

    def filled(self, graph: Graph, repeats: dict[int, int]) -> Graph:
        """With what is left out put back: a repeated verb's other links, and an elided noun."""
        added = [
            link
            for copy, verb in repeats.items()
            if copy in graph.nodes
            for link in self._repeated(graph, graph.node_at[verb], copy)
        ]
        for name, rule, _, word in self._ellipses.applied(graph.parse):
            number = graph.node_at.get(word.position)
            ends = ends_of(rule.noun, word, graph.parse, self._classes)
            named = (each for each in ends if each.position in graph.node_at)
            noun = next(named, None) or self._elided_noun(word, self._like[name], graph)
            if number is not None and noun and graph.node_at[noun.position] != number:
                lender = graph.node_at[noun.position]
                graph.nodes[number].also += tuple(filter(self.is_noun, graph.nodes[lender].words))
                added += [link for link in self._lent(graph, lender, number) if link.marker]
        return graph.extended({}, added) if added else graph.with_links(graph.links)

    def _repeated(self, graph: Graph, verb: int, copy: int) -> Iterator[Link]:
        """They take the new clause's stance. With only a subject left, all of them are meant."""
        own = graph.below[copy]
        roles = self.narrowing if len(own) == 1 else self.parties
        for link in self._lent(graph, verb, copy, roles) if own else ():
            yield link._replace(stance=own[0].stance, scope=own[0].scope)

    def _lent(
        self, graph: Graph, lender: int, borrower: int, roles: set[str] | None = None
    ) -> Iterator[Link]:
        own = {link.label for link in graph.below[borrower] if not link.loose}
        for link in graph.below[lender]:
            if link.label not in own and not link.loose and (roles is None or link.role in roles):
                yield link._replace(head=borrower, borrowed=True)

    def _elided_noun(self, word: Word, is_like: Membership, graph: Graph) -> Word | None:
        words = graph.parse.words
        for other in reversed(words[max(word.position - _MOST_WORDS_BACK, 0) : word.position]):
            noun = words[other.head]
            is_earlier = noun.position < word.position and noun.position in graph.node_at
            if is_earlier and is_like(other) and self.is_noun(noun):
                return noun
        return None

    def distributed(self, graph: Graph) -> Graph:
        """Each conjunct plays the roles of the first, and the link between them goes."""
        later: dict[int, list[Link]] = defaultdict(list)
        for link in graph.links:
            if link.role in self._conjuncts:
                later[link.ends[0].position].append(link)
                group = graph.conjuncts.setdefault(link.head, {link.head})
                group.add(link.dependent)
                graph.conjuncts.setdefault(link.dependent, group)
        if not later:
            return graph
        links = [link for link in graph.links if link.role not in self._conjuncts]
        for link in list(links):
            for joint in later.get(link.ends[1].position, ())[:_MOST_TWINS]:
                word = joint.ends[1]
                if link.role in self.sameness and _are_names(graph, link.head, joint.dependent):
                    continue
                stance = with_own(link.stance, graph.own_stances.get(word.position))
                rules, ends = link.rules + joint.rules, (link.ends[0], word)
                links.append(
                    link._replace(dependent=joint.dependent, stance=stance, rules=rules, ends=ends)
                )
            for joint in later.get(link.ends[0].position, ())[:_MOST_TWINS]:
                if self._is_said_of_both(link, joint):
                    stance = with_own(link.stance, graph.own_stances.get(joint.ends[1].position))
                    rules = link.rules + joint.rules
                    links.append(link._replace(head=joint.dependent, stance=stance, rules=rules))
        return graph.with_links(link for link in links if link.head != link.dependent)

    def _is_said_of_both(self, link: Link, joint: Link) -> bool:
        if link.role not in self.sameness:
            return link.scope is not link.ends[0]
        # In "a lawyer, Ann Cole, and an engineer", the name is the lawyer's alone.
        first, last = sorted(word.position for word in joint.ends)
        return not first < link.ends[1].position < last

    def shared(self, graph: Graph) -> Graph:
        graph = self.distributed(graph)
        plain = uncontested(graph.links, graph.with_links(()), graph.nodes)
        turned = [
            link._replace(head=link.dependent, dependent=link.head, ends=link.ends[::-1])
            for link in plain
            if link.role in self.sameness
        ]
        graph = graph.with_links(plain + turned)
        return graph.extended({}, self.through_twins(graph.links, graph)) if turned else graph

    def through_twins(self, links: Iterable[Link], graph: Graph) -> list[Link]:
        """The links again, with a word for the same thing in place of either end."""
        twins: dict[int, list[Link]] = defaultdict(list)
        for link in graph.links:
            if link.role in self.sameness and not link.borrowed:
                twins[link.head].append(link)
        added = []
        for link in links:
            for end, other in (("dependent", link.head), ("head", link.dependent)):
                if link.role in self.qualifiers:
                    continue
                for twin in twins.get(getattr(link, end), ())[:_MOST_TWINS]:
                    if twin.dependent == other or twin.dependent in graph.conjuncts.get(other, ()):
                        continue
                    if twin.stance.name == "asserted":
                        moved = link._replace(rules=link.rules + twin.rules, borrowed=True)
                        if end == "head":
                            added.append(moved._replace(head=twin.dependent))
                        else:
                            added.append(moved._replace(dependent=twin.dependent))
        return added


def _are_names(graph: Graph, *numbers: int) -> bool:
    return all(graph.nodes[number].is_name for number in numbers)


def uncontested(links: list[Link], graph: Graph, nodes: Mapping[int, Node]) -> list[Link]:
    """A second reading yields to a plain link with its label to a phrase of the same sort."""
    if not any(link.loose for link in links):
        return links
    plain = (link for link in chain(links, graph.links) if not link.loose)
    taken = {(link.head, link.label, nodes[link.dependent].sort) for link in plain}
    return [
        link
        for link in links
        if not link.loose or (link.head, link.label, nodes[link.dependent].sort) not in taken
    ]
