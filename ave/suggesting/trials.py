"""Each draft put into the rules, and the pairs that it fixes and breaks."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from ave.config.editing import edited
from ave.config.unsaved import unsaved
from ave.config.writing import as_yaml
from ave.engine.assembly import Engine
from ave.engine.batches import batches
from ave.engine.judge import Judge
from ave.engine.workspace import Workspace
from ave.errors import AveError
from ave.proof.settings import Inference
from ave.suggesting.drafts import CHECKS, INFERENCES, PATTERNS, Draft, drafts_for
from ave.suggesting.signs import telling_signs
from ave.suggesting.survey import Seen, survey

# Each draft costs a run over the pairs that it may touch.
_MOST_OF_A_LIST = 25
# Among so many drafts, some help one other question by chance.
_FEWEST_QUESTIONS, _FIXED_PER_BROKEN = 2, 3


class Effect(NamedTuple):
    fixed: Sequence[Seen]
    broken: Sequence[Seen]

    @property
    def gain(self) -> int:
        return len(self.fixed) - len(self.broken)


class Suggestion(NamedTuple):
    keys: tuple[str, ...]
    entry: Any
    says: str
    origin: Seen
    effect: Effect

    @property
    def elsewhere(self) -> Effect:
        """On questions other than the one that it came from."""
        own = self.origin.pair.question
        return Effect(*([e for e in pairs if e.pair.question != own] for pairs in self.effect))

    @property
    def is_borne_out(self) -> bool:
        fixed, broken = ({each.pair.question for each in pairs} for pairs in self.elsewhere)
        return len(fixed) >= max(_FEWEST_QUESTIONS, _FIXED_PER_BROKEN * len(broken))


def suggestions(
    judge: Judge, errors: Sequence[Seen], seen: Sequence[Seen], workspace: Workspace
) -> list[Suggestion]:
    """The drafts that fix one of the errors, and more than they break, the best first."""
    engine, drawn, found = judge.engine, _commonest(_drawn(judge, errors, seen)), []
    with engine.observer.task("Trying", len(drawn)) as advance:
        for draft, origin in drawn:
            if each := _tried(engine, draft, origin, seen, workspace):
                is_sound = each.effect.gain > 0 and (draft.is_believable or each.is_borne_out)
                found += [each] if is_sound else []
            advance(1)
    return sorted(found, key=lambda each: (-each.elsewhere.gain, len(each.effect.broken)))


def _drawn(
    judge: Judge, errors: Sequence[Seen], seen: Sequence[Seen]
) -> Iterator[tuple[Draft, Seen]]:
    known, pairs = judge.engine.supplies.knowledge(), [each.pair for each in errors]
    explained = (each for batch in batches(pairs) for each in judge.judge(batch, to_explain=True))
    for origin, judgement in zip(errors, explained, strict=True):
        yield from ((each, origin) for each in drafts_for(origin, judgement, known.thesaurus))
    for sign, having in telling_signs(seen, judge.engine.catalogue, known).items():
        entry, says = sign.check(judge.engine.catalogue)
        yield from ((Draft(CHECKS, [entry], says), each) for each in having if each.pair in pairs)


def _commonest(drawn: Iterable[tuple[Draft, Seen]]) -> list[tuple[Draft, Seen]]:
    """Each with the first pair that called for it."""
    alike, lists = defaultdict(list), defaultdict(list)
    for draft, origin in drawn:
        alike[draft.says].append((draft, origin))
    for own in sorted(alike.values(), key=lambda own: -len({e.pair.question for _, e in own})):
        lists[own[0][0].keys].append(own[0])
    return [each for own in lists.values() for each in own[:_MOST_OF_A_LIST]]


def _tried(
    engine: Engine, draft: Draft, origin: Seen, seen: Sequence[Seen], workspace: Workspace
) -> Suggestion | None:
    for entry in draft.entries:
        with suppress(AveError):  # The words of a corpus need not make a sound rule.
            judge = with_entries(engine, [(draft.keys, entry)])
            if effect_of(judge, [origin], workspace).fixed:
                whole = _with_example(draft.keys, entry, origin, judge.engine)
                return Suggestion(
                    draft.keys, whole, draft.says, origin, effect_of(judge, seen, workspace)
                )
    return None


def _with_example(keys: tuple[str, ...], entry: Any, origin: Seen, engine: Engine) -> Any:
    pair, outcome = origin.pair, origin.judgement.outcome
    example = {"question": pair.question, "answer": pair.answer}
    if keys == PATTERNS:
        example["hypothesis"] = engine.rewrite([pair])[0].hypothesis.text
    elif keys == CHECKS and "when" in entry:
        example |= {"text": pair.text, "label": pair.gold}
    elif keys == INFERENCES:
        sentence = outcome.evidence[0]["text"] if outcome.evidence else pair.text
        example = {"text": sentence, "proves": outcome.hypothesis}
        rule = Inference.model_validate(entry | {"examples": example})
        if any(each.failure for each in engine.alignment.examples([rule])):
            return entry  # It tips the verdict, though it does not complete the proof.
    else:
        return entry
    return entry | {"examples": [example]}


def extended(engine: Engine, text: str) -> Judge:
    """With a file of that text laid over the rules."""
    path = engine.rule_file.chain[0]
    trial = path.with_name(f"trial of {path.name}")
    with unsaved({trial: as_yaml({"extends": str(path)}, block=True) + text}):
        return Judge(Engine.load(trial, engine.options))


def with_entries(engine: Engine, entries: Iterable[tuple[Sequence[str], Any]]) -> Judge:
    text = "checks: []\n"
    for keys, entry in entries:
        text = edited(text, keys, [entry])
    return extended(engine, text)


def effect_of(judge: Judge, seen: Sequence[Seen], workspace: Workspace) -> Effect:
    now = survey(judge, [each.pair for each in seen], workspace, keep=False)
    changed = [old for old, new in zip(seen, now, strict=True) if old.is_error != new.is_error]
    return Effect([s for s in changed if s.is_error], [s for s in changed if not s.is_error])
