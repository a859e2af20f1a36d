"""Why a proof is open: the link that it lacks, and the inference that would supply it."""

from collections.abc import Mapping, Sequence
from typing import Any

from ave.alignment.proof import Proof
from ave.analysis.records import Word
from ave.language.graph import Graph, Link
from ave.proof.embedding import Embedding

_VARIABLES = "XYZW"
_LONGEST_WAY = 3
_PHRASES = "hypothesis_phrase", "text_phrase", "hypothesis_wording", "text_wording"


def why_open(proof: Proof, said: Mapping[str, str]) -> str:
    """The cause, with what the text has in that place. `said` is what a reason may quote."""
    own, gap = proof.own, missing_link(proof)
    claim, text = own.goal.claim, own.goal.text
    if proof.flaw and "stated" in said:
        return f'the text narrows it: "{said["stated"]}"'
    if own.is_whole:
        if proof.flaw:
            return "every link is found, but not as something that the text states"
        return "every link is found, but the answer differs, or is not of the sort asked for"
    if proof.cause and said.get("stated"):
        return f'where the hypothesis has "{said["asked"]}", the text has "{said["stated"]}"'
    if own.lacking:
        lacking = 'the text lacks "' + '", "'.join(own.lacking) + '"'
        if gap and gap["instead"] and gap["word"] and gap["word"]["text"] in own.lacking:
            return f'{lacking}, and has "{gap["instead"]["text"]}" for "{gap["word"]["text"]}"'
        return lacking
    if unmatched := [claim.nodes[n] for n in own.nodes if not own.goal.candidates[n]]:
        places = sorted({n for word in unmatched[0].words for n, _ in text.index[word.lemma]})
        pieces = '", "'.join(map(text.wording, places[:_LONGEST_WAY]))
        asked = claim.wording(unmatched[0].head.position)
        return f'the text has the words of "{asked}", but they are read there as "{pieces}"'
    if not gap:
        return "the hypothesis has a word that no link reaches"
    ends = (
        own.image[end] if own.strength(end) else -1 for end in (_gap(own).head, _gap(own).dependent)
    )
    way = _written(_way(text, *ends), text, {n: text.wording(n) for n in text.nodes})
    both = f'"{gap["head"]}" and "{gap["dependent"]}"'
    return f"the text links {both} otherwise: {way}" if way else f"the text does not link {both}"


def _gap(own: Embedding) -> Link:
    return min(own.broken, key=lambda each: own.goal.slot not in (each.head, each.dependent))


def missing_link(proof: Proof) -> dict[str, Any] | None:
    own = proof.own
    goal = own.goal
    if not own.broken:
        return None
    link = _gap(own)
    absent = next((n for n in (link.head, link.dependent) if not goal.candidates[n]), None)
    instead = None
    if proof.contrast and (proof.cause == "rival" or proof.contrast.stand_in.link == link):
        instead = proof.contrast.stand_in.stated
    elif absent is not None:
        instead = own.image.get(absent)
    phrases = dict(
        zip(_PHRASES, _phrases(own, link, absent) * (proof.outcome == "open"), strict=False)
    )
    return {
        "head": goal.claim.wording(link.head),
        "label": link.label,
        "dependent": goal.claim.wording(link.dependent),
        "word": _word(goal.claim, absent),
        "instead": _word(goal.text, instead),
        **{name: phrases.get(name) for name in _PHRASES},
    }


def _word(graph: Graph, number: int | None) -> dict[str, str] | None:
    if number is None:
        return None
    head = graph.nodes[number].head
    return {"text": graph.wording(number), "lemma": head.lemma, "pos": head.pos}


def _phrases(own: Embedding, link: Link, absent: int | None) -> list[str]:
    """As graphs, which need no parser, and in words, between the words that the text does have."""
    goal, claim = own.goal, own.goal.claim
    wanted = [link] if absent is None else claim.below[absent] + claim.above[absent]
    wanted = [
        e for e in wanted if all(n == absent or own.strength(n) for n in (e.head, e.dependent))
    ]
    ends = list(dict.fromkeys(n for e in wanted for n in (e.head, e.dependent) if n != absent))
    if not 2 <= len(ends) <= len(_VARIABLES):
        return []
    ways = [_way(goal.text, own.image[ends[0]], own.image[end]) for end in ends[1:]]
    if not all(ways):
        return []
    names = dict(zip(ends, _VARIABLES, strict=False))
    given = list(dict.fromkeys(each for way in ways for each in way))
    places = {own.image[end]: name for end, name in names.items()}
    sides = (wanted, claim, names), (given, goal.text, places)
    return [form(*side) for form in (_written, _worded) for side in sides]


def _worded(links: Sequence[Link], graph: Graph, names: dict[int, str]) -> str:
    """The links' own words, with their small words and any that hangs right beside one."""
    nodes = {end for link in links for end in (link.head, link.dependent)}
    own = {w.position for n in nodes - names.keys() for w in graph.nodes[n].words}
    own |= {link.marker.position for link in links if link.marker}
    words = {graph.nodes[number].head.position: name for number, name in names.items()}
    for word in graph.parse.words:
        is_small = word.position not in graph.node_at or abs(word.position - word.head) == 1
        is_leaf = not (graph.parse.children[word.position] or word.is_punctuation)
        if word.position in own or (word.head in own and is_small and is_leaf):
            words.setdefault(word.position, word.text)
    return " ".join(words[position] for position in sorted(words))


def _way(text: Graph, start: int, end: int) -> list[Link]:
    """The shortest chain of plain links between two nodes."""
    ways: dict[int, list[Link]] = {start: []}
    for _ in range(_LONGEST_WAY):
        for here, way in list(ways.items()):
            for link in text.below[here] + text.above[here]:
                if link.rules and not (link.loose or link.borrowed or link.premises):
                    for there in (link.head, link.dependent):
                        ways.setdefault(there, [*way, link])
    return ways.get(end, [])


def _written(links: Sequence[Link], graph: Graph, names: dict[int, str]) -> str:
    def name(number: int) -> str:
        head: Word = graph.nodes[number].head
        return names.get(number) or head.lemma.replace(" ", "_")

    return "; ".join(f"{name(link.head)} -{link.label}-> {name(link.dependent)}" for link in links)
