"""Rules that would mend one wrong verdict, each tried on the corpus before it is offered."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

import regex

from ave.config.editing import edited
from ave.config.unsaved import unsaved
from ave.corpus.records import Pair
from ave.engine.assembly import Engine
from ave.engine.judge import Judge
from ave.engine.workspace import Workspace
from ave.errors import AveError
from ave.proof.examples import tried_examples
from ave.proof.settings import Inference
from ave.suggesting.candidates import KEYS, check_for, name_for
from ave.suggesting.survey import Seen, survey
from ave.suggesting.trials import Effect, effect_of

_Entries = tuple[Sequence[str], list[Any]]
"""The keys of a list in the rule file, and entries for it, of which only the best is offered."""
_MOST_WORDS = 5


def tried_drafts(
    engine: Engine, text: str, pair: Pair, seen: Sequence[Seen], workspace: Workspace
) -> list[tuple[Sequence[str], Any, Effect]]:
    """Those that fix the pair, and more than they break, once they are in the rules' `text`."""
    [origin], path, drafts = survey(engine, [pair], ""), engine.rule_file.chain[0], []
    for keys, entries in _drafts(origin) if origin.is_error else ():
        fixing = []
        for entry in entries:
            # The words of a corpus need not make a sound rule.
            with unsaved({path: edited(text, keys, [entry])}), suppress(AveError):
                judge = Judge(Engine.load(path, engine.options))
                if effect_of(judge, [origin], workspace).fixed:
                    entry = _with_example(keys[0], entry, origin, judge.engine)
                    fixing.append((keys, entry, effect_of(judge, seen, workspace)))
        drafts += sorted(fixing, key=lambda each: -each[2].gain)[:1]
    return [each for each in drafts if each[2].gain > 0]


def _drafts(origin: Seen) -> Iterator[_Entries]:
    gap, outcome, checks = origin.missing or {}, origin.outcome, KEYS["checks"]
    if gap.get("word") and gap["instead"]:
        lemmas = [gap["word"]["lemma"], gap["instead"]["lemma"]]
        yield ["words", "same" if origin.is_right else "opposite"], [lemmas]
    if gap.get("text_phrase"):
        name = name_for(gap["text_phrase"], gap["hypothesis_phrase"])
        forms = [(gap[f"text_{form}"], gap[f"hypothesis_{form}"]) for form in ("wording", "phrase")]
        if origin.is_right:
            yield ["inferences"], [{"id": name, "if": given, "then": then} for given, then in forms]
        when = {"hypothesis_has": forms[0][1], "text_has": forms[0][0]}
        yield (
            checks,
            [{"id": name, "when": when, "then": "accept" if origin.is_right else "reject"}],
        )
    yield checks, [check_for(sign, "") for sign in sorted(origin.signs) if not sign.word]
    yield checks, [check_for(sign, "") for sign in sorted(origin.signs) if sign.word][:_MOST_WORDS]
    yield checks, [{"id": outcome.check, "enabled": False}] if outcome.check else []
    words = [] if outcome.rule else regex.findall(r"\w+", origin.pair.question.lower())
    patterns = [
        {"id": "-".join(opening), "match": f"{' '.join(opening)} (?<rest>.+)", "say": say}
        for opening in filter(None, (words[:2], words[:1]))
        for say in ("{rest} {answer}", "{answer} {rest}")
    ]
    yield ["patterns"], patterns


def _with_example(section: str, entry: Any, origin: Seen, engine: Engine) -> Any:
    pair, outcome = origin.pair, origin.outcome
    example = {"question": pair.question, "answer": pair.answer}
    if section == "patterns":
        example["hypothesis"] = engine.rewrite([pair])[0].hypothesis.text
    elif section == "checks" and "when" in entry:
        example |= {"text": pair.text, "label": pair.gold}
    elif section == "inferences" and engine.proof:
        sentence = outcome.evidence[0]["text"] if outcome.evidence else pair.text
        example = {"text": sentence, "proves": outcome.hypothesis}
        rule = Inference.model_validate(entry | {"examples": example})
        if any(each.failure for each in tried_examples([rule], engine.proof.prover)):
            return entry  # It tips the verdict, though it does not complete the proof.
    else:
        return entry
    return entry | {"examples": [example]}
