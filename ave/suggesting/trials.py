"""Each candidate put into the rules, and the pairs that it fixes and breaks."""

from collections.abc import Sequence
from dataclasses import dataclass

from ave.config.editing import edited
from ave.config.unsaved import unsaved
from ave.config.writing import as_yaml
from ave.engine.assembly import Engine
from ave.engine.batches import batches
from ave.engine.judge import Judge
from ave.engine.workspace import Workspace
from ave.errors import AveError
from ave.suggesting.candidates import KEYS, Candidate
from ave.suggesting.survey import Seen


@dataclass(frozen=True)
class Effect:
    fixed: Sequence[Seen]
    broken: Sequence[Seen]

    @property
    def gain(self) -> int:
        return len(self.fixed) - len(self.broken)

    def apart_from(self, question: str) -> "Effect":
        fixed, broken = (
            [each for each in pairs if each.pair.question != question]
            for pairs in (self.fixed, self.broken)
        )
        return Effect(fixed, broken)


@dataclass(frozen=True)
class Suggestion:
    candidate: Candidate
    effect: Effect

    @property
    def elsewhere(self) -> Effect:
        """On questions other than the one that it came from."""
        return self.effect.apart_from(self.candidate.origin.pair.question)

    @property
    def is_borne_out(self) -> bool:
        return self.elsewhere.gain > 0


def ranked(
    engine: Engine, candidates: Sequence[Candidate], workspace: Workspace
) -> list[Suggestion]:
    """Those that help on the whole, with the best on other questions first."""
    suggestions = []
    with engine.observer.task("Trying", len(candidates)) as advance:
        for candidate in candidates:
            try:
                judge = with_candidates(engine, [candidate])
                suggestion = Suggestion(candidate, effect_of(judge, candidate.touched, workspace))
                if suggestion.effect.gain > 0 and suggestion.elsewhere.gain >= 0:
                    suggestions.append(suggestion)
            except AveError:  # A word of the corpus need not make a sound rule.
                pass
            advance(1)
    return sorted(suggestions, key=lambda each: (-each.elsewhere.gain, len(each.effect.broken)))


def extended(engine: Engine, text: str) -> Judge:
    """With a file of that text laid over the rules."""
    path = engine.rule_file.chain[0]
    trial = path.with_name(f"trial of {path.name}")
    with unsaved({trial: as_yaml({"extends": str(path)}, block=True) + text}):
        return Judge(Engine.load(trial, engine.options))


def with_candidates(engine: Engine, candidates: Sequence[Candidate]) -> Judge:
    text = "checks: []\n"
    for each in candidates:
        text = edited(text, KEYS[each.section], [each.entry])
    return extended(engine, text)


def effect_of(judge: Judge, seen: Sequence[Seen], workspace: Workspace) -> Effect:
    pairs = batches(each.pair for each in seen)
    judged = (each for batch in pairs for each in workspace.judge(judge, batch, keep=False))
    changed = [
        before
        for before, now in zip(seen, judged, strict=True)
        if now.outcome.is_supported != before.outcome.is_supported
    ]
    return Effect([s for s in changed if s.is_error], [s for s in changed if not s.is_error])
