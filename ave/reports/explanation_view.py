"""`ave explain`, laid out for the terminal."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from ave.engine.results import Result
from ave.errors import shortened
from ave.reports.citing import miscitations, passage_name
from ave.reports.layout import cell, heading, table
from ave.reports.numbers import shown_score
from ave.reports.score_views import Figures, View

_DEEPEST_INDENT = 20
_MOST_FEATURES = 5
_LONGEST_TEXT = 2_000
_LAYERS = {
    "check": "the check",
    "proof": "the proof, through the check",
    "network": "the network",
    "join": "the join of the claims",
    "replies": "what `replies` asks of such an answer",
}


def explanation_view(result: Result, *, full: bool = False) -> View:
    pair, outcome, known = result.pair, result.outcome, result.description
    lines = {
        "Question": pair.question,
        "Answer": pair.answer,
        "Text": shortened(pair.text, _LONGEST_TEXT),
    }
    if "text_words" in known:
        lines["Text"] = _marked(known["text_words"])
    if pattern := known.get("pattern"):
        lines["Pattern"] = f"{pattern['id']} ({pattern['place']})"
        lines["Groups"] = "; ".join(f"{name} = {text}" for name, text in pattern["groups"].items())
    else:
        lines["Pattern"] = "none: a person wrote the hypothesis" if known["written"] else "none"
    lines["Hypothesis"] = outcome.hypothesis
    if "text_words" in known:
        matched = (word["text"] for word in known["text_words"] if word["matched"])
        lines["Matched"] = ", ".join(dict.fromkeys(matched)) or "no word"
    if kinds := known.get("kinds"):
        found = ", ".join(kinds["found"]) or "none"
        asked = kinds["expected"] and f"{kinds['expected']} ({kinds['places'][kinds['expected']]})"
        lines["Kinds"] = f"asked for: {asked or 'any'}; found: {found}"
    lines["Verdict"] = (
        f"{result.label} ({outcome.finding}), score {shown_score(outcome.score)} "
        "against a threshold of "
        f"{known['threshold']:g} ({known['method']}); {'sure' if outcome.sure else 'not sure'}"
    )
    lines["Reason"] = outcome.reason
    if known["method"] == "combined" and "decided_by" in known:
        deciding = (
            f'"{each["id"]}" ({each["place"]})' for each in known["checks"] if each["decided"]
        )
        lines["Decided by"] = " ".join([_LAYERS[known["decided_by"]], *deciding])
    for name, value in lines.items():
        if full or name not in ("Groups", "Matched"):
            yield Text(f"{name:<12}", "bold") + cell(value)
    yield heading("What would turn it")
    for term in known["turning"]["terms"]:
        yield cell(f"{term['name']} {term['does']} ({term['place']})")
    yield from map(cell, filter(None, [known["turning"]["advice"]]))
    yield from _claims(result)
    if known.get("checks"):
        yield heading("The checks that fired")
        rows = ([each[key] for key in ("id", "then", "say", "place")] for each in known["checks"])
        yield table(["check", "then", "says", "place"], rows)
    for account in known.get("accounts", ()) if full else ():
        yield heading(account["title"])
        yield from map(Text, account["lines"])
    if full and any(word["relation"] for word in known.get("text_words", ())):
        yield from _trees(known)
    if known.get("evidence"):
        yield from _evidence(known, None if full else _MOST_FEATURES)
    if not full:
        yield Text("--full adds the proof, the trees and every feature.", "dim")


def _claims(result: Result) -> View:
    claims = result.outcome.claims
    if len(claims) > 1:
        yield heading("The claims")
    elif result.outcome.evidence:
        yield heading("The supporting sentences")
    for claim in claims:
        if len(claims) > 1:
            yield cell(f"{claim['label']} {shown_score(claim['score'])} {claim['claim']}")
            yield Text("    ") + cell(claim["reason"])
        for each in claim["evidence"]:
            place = f"{passage_name(result.pair, each['passage'])}, {each['start']}–{each['end']}"
            yield Text(f"    {place}: ", "dim") + cell(each["text"])
    yield from map(cell, miscitations(result.pair, result.outcome))
    for part in result.outcome.unchecked:
        yield Text(f"Unchecked ({part['rule']}): ", "dim") + cell(part["text"])
    if claims and result.description["judged"] != result.outcome.hypothesis:
        yield Text("\nWhat follows is about: ") + cell(result.description["judged"])


def _marked(words: Sequence[Figures]) -> str:
    """The text with the answer in «guillemets»."""
    inside = [place for place, word in enumerate(words) if word["answer"]]
    return "".join(
        "«" * (place in inside[:1])
        + word["text"]
        + "»" * (place in inside[-1:])
        + " " * word["space"]
        for place, word in enumerate(words)
    )


def _walk(words: Sequence[Figures]) -> Iterator[tuple[Text, Figures]]:
    """Each word, indented under its head."""
    children: dict[int | None, list[int]] = {}
    for place, word in enumerate(words):
        children.setdefault(None if word["head"] == place else word["head"], []).append(place)
    waiting = [(place, 0) for place in reversed(children.get(None, []))]
    while waiting:
        place, depth = waiting.pop()
        word = words[place]
        if word["relation"] and any(map(str.isalnum, word["text"])):
            indent = "· " * min(depth, _DEEPEST_INDENT)
            yield Text(indent + word["text"], "" if word["kept"] else "dim"), word
        waiting += [(child, depth + 1) for child in reversed(children.get(place, []))]


def _trees(known: Figures) -> View:
    yield heading("The text's tree")
    rows = (
        [
            *(name, word["lemma"], word["relation"], word["pos"], word["entity"]),
            "answer" if word["answer"] else "matched" if word["matched"] else "",
        ]
        for name, word in _walk(known["text_words"])
    )
    yield table(["word", "lemma", "relation", "pos", "entity", ""], rows)
    yield heading(f"The hypothesis's tree: φ = γ · σ · μ^(−depth), with μ = {known['mu']:g}")
    rows = (
        [
            *(name, word["relation"]),
            *(word.get(key) for key in ("gamma", "sigma", "depth", "phi")),
            "matched" if word["matched"] else "not matched" if word["kept"] else "dropped",
        ]
        for name, word in _walk(known["hypothesis_words"])
    )
    yield table(["word", "relation", "γ", "σ", "depth", "φ", ""], rows, range(2, 6))


def _evidence(known: Figures, most: int | None) -> View:
    in_log_odds = known["in_log_odds"]
    yield heading(f"How much each feature moved the {'log-odds' if in_log_odds else 'score'}")
    rows = [["prior" if in_log_odds else "start", "", f"{known['start']:+.3f}", ""]]
    rows += [
        [
            *(each["feature"], each["value"]),
            "unused" if each["part"] is None else f"{each['part']:+.3f}",
            shortened(", ".join(each["words"]), 70),
        ]
        for each in known["evidence"][:most]
    ]
    if rest := known["evidence"][len(rows) - 1 :]:
        rows.append(
            [f"{len(rest)} others", "", f"{sum(each['part'] or 0 for each in rest):+.3f}", ""]
        )
    total = known["start"] + sum(each["part"] or 0 for each in known["evidence"])
    yield table(
        ["feature", "value", "moved", "evidence"], [*rows, ["sum", "", f"{total:+.3f}", ""]], [1, 2]
    )
