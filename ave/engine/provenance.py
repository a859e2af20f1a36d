"""What a network is trained on, so that no edit can silently do nothing."""

import hashlib
import shlex
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from ave.analysis.records import one_line
from ave.config.bundled import shown
from ave.config.old_keys import MOVED
from ave.corpus.records import Pair
from ave.decision.check_settings import GROUP
from ave.decision.model import STATEMENTS, Model, NetworkName
from ave.decision.settings import Method
from ave.engine.assembly import Engine
from ave.settings import fingerprint, spelled


def content_hash(pairs: Iterable[Pair]) -> str:
    digest = hashlib.sha256()
    for pair in pairs:
        if pair.is_judged:
            digest.update("\0".join((pair.question, pair.answer, pair.text, pair.gold)).encode())
    return digest.hexdigest()[:12]


def question_digest(pair: Pair) -> int:
    """By which an adapter records what it was taught."""
    return int(fingerprint(one_line(pair.question), one_line(pair.text)), 16)


def taught_questions(engine: Engine) -> frozenset[int]:
    entailer = engine.neural and engine.neural.entailer
    adapter = entailer and entailer.model.fetch().adapter
    return adapter.taught if adapter else frozenset()


def trainable(engine: Engine, network: Method | NetworkName) -> list[str]:
    """The features that a network is offered."""
    classifier, members = engine.rules.classifier, engine.catalogue.members
    if network != STATEMENTS:
        return [
            name for name in engine.offered(network) if name not in members(*classifier.leave_out)
        ]
    offered = engine.offered("combined", statement=True)
    named = members(*classifier.for_statements, GROUP) if classifier.for_statements else offered
    return [name for name in offered if name in named]


def training_settings(engine: Engine) -> dict[str, str]:
    """By key. Switches are left out: a feature can be switched off without retraining."""
    rules = engine.rules
    patterns = [
        (each.match, each.say, each.expects)
        for each in rules.patterns
        if each.enabled and not each.yes_or_no
    ]
    long: dict[str, Any] = {
        "lexicon": rules.lexicon,
        "particles": rules.particles,
        "patterns": [
            *(patterns, rules.terms, rules.classes, rules.phrases, rules.filters),
            *(rules.prepare, rules.punctuation, rules.unmatched),
        ],
    }
    short = {
        "parser": rules.parser and Path(rules.parser).name,
        "stemmer": rules.stemmer,
        "seed": rules.seed,
        **{
            f"classifier.{key}": value
            for key, value in rules.classifier
            if key not in ("untrained", "for_statements", "for_join")
        },
    }
    settings = {key: spelled(value) for key, value in short.items()}
    settings |= {key: fingerprint(value) for key, value in long.items()}
    for source in engine.catalogue.sources:
        settings |= source.trained_settings()
    return settings


def edits_since_training(
    engine: Engine, method: Method, model: Model, path: Path, other: Model | None
) -> Iterator[str]:
    """A line for the edits that want retraining, and one for those that this run cannot show.

    `other` is the run's network for statements, which may use what this one does not.
    """
    trained, offered = model.trained_on, trainable(engine, method)
    now = training_settings(engine)
    for key in ("rising", "falling"):
        if getattr(engine.rules.classifier, key) is None:  # Release 1 wrote the directions out.
            del now[f"classifier.{key}"]
    # A key that only one side has belongs to a feature, or to another release.
    then = {MOVED.get(key, key): value for key, value in trained.settings.items()}
    changed = [key for key, value in then.items() if now.get(key, value) != value]
    others = [each for each in engine.catalogue.sources if method not in ("combined", each.name)]
    idle = [key for key in changed if any(key in each.trained_settings() for each in others)]
    causes = []
    if model.method != method:
        causes.append(f"was trained for the {model.method} method")
    else:
        if stale := [key for key in changed if key not in idle]:
            causes.append(f"was trained on other settings ({_listed(stale)})")
        if lacking := [name for name in offered if name not in trained.features]:
            causes.append(f"lacks {_listed(lacking)}")
        dropped = [name for name in trained.features if name not in offered]
        if {*model.features, *(other.features if other else ())}.isdisjoint(dropped):
            idle += dropped
    if causes:
        rules = shlex.quote(engine.rule_file.name)
        weights = f" --weights {shlex.quote(str(engine.options.weights))}" * bool(
            engine.options.weights
        )
        yield (
            f"{shown(path)} {' and '.join(causes)}; to retrain: "
            f"ave train CORPUS --rules {rules}{weights} --method {method} --output MODEL.yaml"
        )
    if idle:
        yield (
            f"the change to {_listed(idle)} has no effect here: the {method} network does not use "
            "that (`ave train` chooses its features afresh)"
        )


def _listed(names: list[str]) -> str:
    return ", ".join(names[:4]) + (f" and {len(names) - 4} more" if len(names) > 4 else "")
