"""Does the answer bear the same relation to the question's words in both trees?"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from typing import TYPE_CHECKING

from ave.analysis.records import Word
from ave.evidence.features import Feature, share
from ave.semantic.measures.group import AGAINST, FOR, Group

if TYPE_CHECKING:
    from ave.language.role_graph import RoleEdge
    from ave.semantic.alignment import Alignment

GROUP = Group("role")


def _links(pair: Alignment, *, of_answer: bool) -> list[RoleEdge]:
    """The hypothesis's links between the answer and the rest, or those within the rest."""
    answer, places = pair.analysed.answer_positions, pair.places
    return [
        link
        for link in pair.hypothesis_roles.links
        if link.head in places
        and link.dependent in places
        and (link.head in answer) + (link.dependent in answer) == of_answer
    ]


def _fillers(pair: Alignment, link: RoleEdge) -> list[int]:
    """The words of the text that play a link's role for its head."""
    return pair.text_roles.playing(link.role, pair.places[link.head])


def _is_filled_by(pair: Alignment, link: RoleEdge, places: Collection[int]) -> bool:
    return any(filler in places for filler in _fillers(pair, link))


def _kept(pair: Alignment, links: Sequence[RoleEdge]) -> Feature:
    places, words = pair.places, pair.analysed.hypothesis_parse.words
    kept = [
        f"{words[link.head].text} –{link.role}→ {words[link.dependent].text}"
        for link in links
        if _is_filled_by(pair, link, places[link.dependent])
    ]
    return Feature(share(len(kept), len(links)), kept)


@GROUP.feature(FOR, tree=True)
def answer_edges(pair: Alignment) -> Feature:
    """The share of the answer's links in the hypothesis that the text has, with the same role."""
    return _kept(pair, _links(pair, of_answer=True))


@GROUP.feature(FOR, tree=True)
def question_edges(pair: Alignment) -> Feature:
    """The share of the links among the question's own words that the text has too."""
    return _kept(pair, _links(pair, of_answer=False))


@GROUP.feature(FOR, tree=True)
def same_role(pair: Alignment) -> Feature:
    """The answer plays the same role in the hypothesis and the text, for whatever word."""

    def roles(links: Iterable[RoleEdge], phrase: Collection[int]) -> set[str]:
        return {link.role for link in links if link.dependent in phrase and link.head not in phrase}

    wanted = roles(pair.hypothesis_roles.links, pair.analysed.answer_positions)
    shared = wanted & roles(pair.text_roles.links, pair.inside)
    return Feature(float(bool(shared)), sorted(shared))


@GROUP.feature(AGAINST, tree=True)
def taken(pair: Alignment) -> Feature:
    """The text gives the answer's role, for the same word, to something else."""
    answer = pair.analysed.answer_positions
    if answer_edges(pair).value:
        return Feature(0.0)
    holders = {
        pair.text[filler].text
        for link in _links(pair, of_answer=True)
        if link.dependent in answer
        for filler in _fillers(pair, link)
        if pair.knowledge.importance(pair.text[filler])
    }
    return Feature(float(bool(holders)), sorted(holders))


@GROUP.feature(FOR, tree=True)
def swapped(pair: Alignment) -> Feature:
    """The answer and a word of the question have each other's roles: *A beat B*, *B beat A*."""
    places, answer = pair.places, pair.analysed.answer_positions
    words, roles = pair.analysed.hypothesis_parse.words, pair.knowledge.settings.roles
    others = [
        words[other.dependent].text
        for own in _links(pair, of_answer=True)
        if own.dependent in answer and not _is_filled_by(pair, own, pair.inside)
        for other in _links(pair, of_answer=False)
        if other.head == own.head
        and other.role != own.role
        and not (roles[own.role].shares or roles[other.role].shares)
        and not _is_filled_by(pair, other, places[other.dependent])
        and _is_filled_by(pair, other, pair.inside)
        and _is_filled_by(pair, own, places[other.dependent])
    ]
    return Feature(float(bool(others)), others)


@GROUP.feature(FOR, tree=True, quotes=())
def paths(pair: Alignment) -> Feature:
    """How alike the roles are on the way from the answer to each word, in the two trees."""
    from Levenshtein import ratio

    steps = pair.knowledge.grammar.steps
    wanted, offered = pair.hypothesis_routes, pair.text_routes
    total = 0.0
    for word, weight, matches in pair.hypothesis_clues:
        if matches and word.position in wanted.distances:
            way = steps(pair.hypothesis_roles, wanted.way_to(word.position))
            others = [
                steps(pair.text_roles, offered.way_to(place))
                for place in matches
                if place in offered.distances and place not in pair.inside
            ]
            total += weight * max([ratio(way, other) for other in others], default=0)
    return Feature(share(total, sum(clue.weight for clue in pair.hypothesis_clues)))


@GROUP.feature(FOR, tree=True, quotes=())
def distances(pair: Alignment) -> Feature:
    """The hypothesis's words in the text, each counting less for being farther from the answer."""
    wanted, offered = pair.hypothesis_routes.distances, pair.text_routes.distances
    total = 0.0
    for word, weight, matches in pair.hypothesis_clues:
        found = [offered[place] for place in matches if offered.get(place)]
        if found:
            total += weight / (1 + max(min(found) - wanted.get(word.position, 0), 0))
    return Feature(share(total, sum(clue.weight for clue in pair.hypothesis_clues)))


@GROUP.feature(FOR, tree=True)
def anchor(pair: Alignment) -> Feature:
    """How near the answer is in the text to the word that it is nearest to in the hypothesis."""
    wanted = pair.hypothesis_routes.distances
    clues = [clue for clue in pair.hypothesis_clues if clue.word.position in wanted]
    first = sorted(clues, key=lambda clue: wanted[clue.word.position])[:1]
    return Feature(
        pair.tree_nearness(first, pair.text_routes.distances), [clue.word.text for clue in first]
    )


def _preposition(pair: Alignment, words: Sequence[Word], phrase: range) -> str:
    """The adposition at a phrase's edge, or beside it with no content word between."""
    first, last = phrase[0], phrase[-1]
    leads = pair.knowledge.order.adposition == "before"
    for word in words[max(first - 2, 0) : first + 1][::-1] if leads else words[last : last + 3]:
        if pair.knowledge.is_preposition(word):
            return word.lemma
        if word.position not in phrase and (word.is_punctuation or pair.knowledge.importance(word)):
            break
    return ""


@GROUP.feature(FOR, tree=True)
def preposition(pair: Alignment) -> Feature:
    """1: the answer has one adposition in both; ¾: it has none; ½: two differ; 0: one has none."""
    if not pair.mention or not pair.analysed.answer_words:
        return Feature(0.0)
    hypothesis = pair.analysed.hypothesis_parse.words
    wanted = _preposition(pair, hypothesis, pair.analysed.answer_positions)
    offered = _preposition(pair, pair.text, pair.inside)
    if wanted == offered:
        return Feature(1.0, [wanted]) if wanted else Feature(0.75)
    return Feature(0.5 if wanted and offered else 0.0, list(filter(None, [wanted, offered])))
