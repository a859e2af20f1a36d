"""Each candidate put into the rules, and the pairs that it fixes and breaks."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ave.config.writing import write_yaml
from ave.engine.assembly import Engine
from ave.engine.batches import batches
from ave.engine.judge import Judge
from ave.engine.workspace import Workspace
from ave.errors import FileError
from ave.suggesting.candidates import Candidate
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
                suggestion = Suggestion(
                    candidate, effect_of(engine, [candidate], candidate.touched, workspace)
                )
                if suggestion.effect.gain > 0 and suggestion.elsewhere.gain >= 0:
                    suggestions.append(suggestion)
            except FileError:  # A word of the corpus need not make a sound rule.
                pass
            advance(1)
    return sorted(suggestions, key=lambda each: (-each.elsewhere.gain, len(each.effect.broken)))


def effect_of(
    engine: Engine, candidates: Sequence[Candidate], seen: Sequence[Seen], workspace: Workspace
) -> Effect:
    with TemporaryDirectory() as folder:
        path = Path(folder, "candidate.yaml")
        write_yaml(path, "", _extension(engine, candidates))
        judge = Judge(Engine.load(path, engine.options))
    pairs = batches(each.pair for each in seen)
    judged = (each for batch in pairs for each in workspace.judge(judge, batch, keep=False))
    changed = [
        before
        for before, now in zip(seen, judged, strict=True)
        if now.outcome.is_supported != before.is_accepted
    ]
    return Effect([s for s in changed if s.is_error], [s for s in changed if not s.is_error])


def _extension(engine: Engine, candidates: Sequence[Candidate]) -> dict[str, Any]:
    def entries(section: str) -> list[Any]:
        return [each.entry for each in candidates if each.section == section]

    return {
        "extends": str(engine.rule_file.chain[0]),
        "inferences": entries("inferences"),
        "checks": entries("checks"),
        "words": {"related": entries("synonyms")},
    }
