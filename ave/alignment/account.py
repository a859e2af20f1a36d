"""An alignment as `explain` and the page show it."""

from collections.abc import Callable, Iterator
from typing import Any

from ave.alignment.alignment import Alignment
from ave.alignment.missing import missing_link, why_open
from ave.alignment.parts import Rule
from ave.alignment.proof import Proof
from ave.alignment.quotes import quotable
from ave.evidence.source import Account
from ave.language.graph import Graph, Link, RuleKeys
from ave.proof.quoting import Quoter

PlaceOf = Callable[[RuleKeys], str]


def accounts_of(pair: Alignment, grade: float, place_of: PlaceOf) -> Iterator[Account]:
    yield _of_parts(pair, place_of)
    if pair.proof and pair.prover:
        yield _of_proof(pair.proof, grade, pair.prover.quoter, place_of)


def _of_parts(pair: Alignment, place_of: PlaceOf) -> Account:
    parts = [
        {"sort": e.sort, "claimed": e.wording, "mark": e.mark, "stated": e.stated, "rule": e.rule}
        for e in pair.parts
        if e.matches or not e.is_idle
    ]
    lines = [
        f"{each['mark']:<10}{each['claimed']}"
        + f": {each['stated']}" * (each["stated"] not in ("", each["claimed"]))
        + f" ({each['rule']})" * (each["rule"] is not Rule.MATCH)
        for each in parts
    ]
    found, around = pair.around.found_kinds, pair.around
    places = {
        kind: place_of(("semantic", "kinds", kind)) for kind in [pair.expected, *found] if kind
    }
    marks = {
        at: {"answer": at in around.inside, "matched": at in around.asked_places}
        for at in range(len(pair.text))
    }
    data = {"parts": parts, "kinds": {"expected": pair.expected, "found": found, "places": places}}
    return Account("alignment", "The claim beside the text", lines, data, marks)


def _of_proof(proof: Proof, grade: float, quoter: Quoter, place_of: PlaceOf) -> Account:
    own, said = proof.own, quotable(proof, quoter)
    claim, text = own.goal.claim, own.goal.text
    links = []
    for link, shown in own.links:
        found, rules = None, list[RuleKeys]()
        if shown and own.holds(link, shown):
            within = text.wording(own.image[link.head])
            found = _drawn(link, claim) | {"stance": "asserted", "within": within}
            if shown.link:
                found = _drawn(shown.link, text) | {"stance": shown.link.stance.name}
                rules = [*shown.link.rules, *filter(None, [shown.link.stance.rule])]
        cited = [
            {"name": keys[-1], "keys": list(keys), "place": place_of(keys)}
            for keys in dict.fromkeys(rules)
        ]
        if link.head != link.dependent:
            links.append(_drawn(link, claim) | {"found": found, "rules": cited})
    data = {
        "outcome": proof.outcome,
        "grade": grade,
        "cause": proof.cause,
        "says": _finding(proof, said),
        "sentence": _sentence(text, own.sentence),
        "links": links,
        "missing": missing_link(proof),
    }
    return Account("proof", "Proof", list(_lines(data)), {"proof": data})


def _drawn(link: Link, graph: Graph) -> dict[str, Any]:
    head, dependent = graph.wording(link.head), graph.wording(link.dependent)
    return {"head": head, "label": link.label, "dependent": dependent}


def _sentence(text: Graph, number: int | None) -> dict[str, Any] | None:
    words = [word for word in text.parse.words if word.sentence == number]
    if not words:
        return None
    start, end = words[0].start, max(word.end for word in words)
    return {"start": start, "end": end, "text": text.parse.text[start:end]}


def _finding(proof: Proof, said: dict[str, str]) -> str:
    if "trigger" in said:
        verb = "denies" if proof.cause == "denied" else "does not assert"
        return f'the text {verb} it ("{said["trigger"]}")'
    if proof.outcome == "open":
        return why_open(proof, said)
    return f'the text says "{said["clause"]}"' if "clause" in said else ""


def _arrow(link: dict[str, Any]) -> str:
    return f"{link['head']} -{link['label']}-> {link['dependent']}"


def _lines(data: dict[str, Any]) -> Iterator[str]:
    finding = f": {data['says']}" if data["says"] else ""
    yield f"{data['outcome']}, grade {data['grade']:.2f}{finding}"
    if data["sentence"]:
        yield f"sentence  {data['sentence']['text']}"
    for link in data["links"]:
        if found := link["found"]:
            same = "" if _arrow(found) == _arrow(link) else f", as {_arrow(found)}"
            same += f', within "{found["within"]}"' if "within" in found else ""
            stance = "" if found["stance"] == "asserted" else f" ({found['stance']})"
            yield f"found     {_arrow(link)}{same}{stance}"
            for rule in link["rules"]:
                yield f"            by {rule['name']} ({rule['place']})"
        else:
            yield f"missing   {_arrow(link)}"
