"""`ave teach`: a rule file whose judge has learned from a user's pairs, and what that gained."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from ave.config.authorship import own_places
from ave.config.writing import extends_name, write_yaml
from ave.corpus.records import REJECTED, VALIDATED, Pair
from ave.corpus.spool import Corpus
from ave.engine.assembly import Engine
from ave.engine.judge import Judge
from ave.engine.run import Run
from ave.errors import AveError
from ave.evaluation.metrics import Tally
from ave.evaluation.summary import marks_by_question
from ave.settings import FORMAT
from ave.training.lessons import lessons_of, split
from ave.training.teaching import judge_of, taught

# With fewer pairs held back, a gain of 0.1 can be chance.
_FEWEST_TO_TRUST = 50


class Outputs(NamedTuple):
    rules: Path
    adapter: Path
    state: Path
    """It lets a run that was stopped go on, and is removed at the end."""

    @classmethod
    def named(cls, rules: Path) -> "Outputs":
        return cls(rules, rules.with_suffix(".safetensors"), rules.with_suffix(".teaching"))


class Taught(NamedTuple):
    pairs: int
    examples: int
    before: Tally
    after: Tally
    """Both are on the pairs that were held back."""

    @property
    def has_gained(self) -> bool:
        return self.after.macro_f1 > self.before.macro_f1


def teach(engine: Engine, corpora: Sequence[Corpus], outputs: Outputs) -> Taught:
    judge_of(engine.neural, engine.rule_file.name)
    sides = list(map(split, corpora))
    studied = [(corpus.name, pairs) for corpus, (pairs, _) in zip(corpora, sides, strict=True)]
    held_back = [
        Corpus(c.name, pairs) for c, (_, pairs) in zip(corpora, sides, strict=True) if pairs
    ]
    if (count := sum(map(len, held_back))) < _FEWEST_TO_TRUST:
        engine.observer.warn(f"only {count} pairs are held back, which is too few to show a gain")
    before = _tally(engine, held_back)
    examples = write_adapter(engine, studied, outputs)
    names = ", ".join(Path(corpus.name).name for corpus in corpora)
    settings = {
        "version": FORMAT,
        "extends": extends_name(engine.rule_file, outputs.rules),
        "neural": {"entailment": {"adapter": outputs.adapter.name}},
    }
    write_yaml(outputs.rules, f"Written by `ave teach` from {names}.", settings)
    after = _tally(Engine.load(outputs.rules, engine.options, engine.observer), held_back)
    outputs.state.unlink(missing_ok=True)
    return Taught(sum(len(pairs) for pairs, _ in sides), examples, before, after)


def write_adapter(
    engine: Engine, studied: Sequence[tuple[str, list[Pair]]], outputs: Outputs
) -> int:
    """`studied` has each corpus's name and pairs. It gives the number of the rules' examples."""
    entailer, rules = judge_of(engine.neural, engine.rule_file.name), engine.rules
    every = [*studied, (engine.rule_file.name, examples := list(_own_examples(engine)))]
    if len({pair.gold for _, pairs in every for pair in pairs}) < 2:
        raise AveError(
            "teaching needs both VALIDATED and REJECTED pairs, besides the questions that are "
            "held back; label more"
        )
    reader, observer = engine.examiner((), engine.checks()), engine.observer
    lessons = [
        e for name, pairs in every for e in lessons_of(reader, pairs, name, rules.seed, observer)
    ]
    adapter = taught(entailer, lessons, outputs.state, rules.neural, rules.seed, observer)
    adapter.write(outputs.adapter)
    return len(examples)


def _tally(engine: Engine, corpora: Sequence[Corpus]) -> Tally:
    judges = [Judge(engine)]
    return Tally(marks for each in corpora for marks in marks_by_question(Run(each, judges)))


def _own_examples(engine: Engine) -> Iterator[Pair]:
    """The labelled examples that the user has put beside checks and inferences."""
    root, rules = engine.rule_file.root, engine.rules
    for check in (rules.checks[at] for at in own_places(root, "checks")):
        for each in check.examples if check.enabled else ():
            if each.label:
                yield Pair(each.question, each.answer, each.text, gold=each.label)
    for inference in (rules.inferences[at] for at in own_places(root, "inferences")):
        for example in inference.examples if inference.enabled else ():
            for claims, gold in ((example.proves, VALIDATED), (example.not_proves, REJECTED)):
                yield from (Pair("", claim, example.text, gold=gold) for claim in claims)
