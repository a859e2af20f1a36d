"""What a network is trained on, so that no edit can silently do nothing."""

import hashlib
import shlex
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from ave.config.bundled import shown
from ave.corpus.records import Pair
from ave.decision.model import Model
from ave.decision.settings import Method
from ave.pipeline.stages import Stages
from ave.settings import fingerprint

_SECTIONS = {"measures", "matching", "special"}
_SWITCHES = {"enabled", "over", "n", "s"}


def content_hash(pairs: Iterable[Pair]) -> str:
    digest = hashlib.sha256()
    for pair in pairs:
        if pair.is_judged:
            digest.update("\0".join((pair.question, pair.answer, pair.text, pair.gold)).encode())
    return digest.hexdigest()[:12]


def training_settings(stages: Stages) -> dict[str, str]:
    """By key. Switches are left out: a feature can be switched off without retraining."""
    rules = stages.rules
    patterns = [(each.match, each.say, each.expects) for each in rules.patterns if each.enabled]
    thesaurus = rules.semantic.thesaurus and Path(rules.semantic.thesaurus).read_bytes()
    long: dict[str, Any] = {
        "lexicon": rules.lexicon,
        "particles": rules.particles,
        "patterns": [
            *(patterns, rules.terms, rules.classes, rules.phrases, rules.filters),
            *(rules.prepare, rules.punctuation, rules.unmatched),
        ],
        **{f"lexical.views.{name}": view for name, view in rules.lexical.views.items()},
        **{
            f"lexical.measures.{name}": measure.model_dump(exclude=_SWITCHES, exclude_defaults=True)
            for name, measure in rules.lexical.measures.enabled().items()
        },
        "syntactic.weights": stages.weights and stages.weights[0],
        "syntactic.drop": rules.syntactic.drop,
        # One entry for each key, so that a key added in a later release leaves the rest alone.
        **{f"semantic.{key}": value for key, value in rules.semantic if key not in _SECTIONS},
        **{f"semantic.special.{key}": value for key, value in rules.semantic.special},
        "semantic.thesaurus": thesaurus and hashlib.sha256(thesaurus).hexdigest(),
    }
    short = {
        "parser": rules.parser and Path(rules.parser).name,
        "stemmer": rules.stemmer,
        "seed": rules.seed,
        "syntactic.mu": rules.syntactic.mu,
        "syntactic.match_by": rules.syntactic.match_by,
        **{f"semantic.matching.{key}": value for key, value in rules.semantic.matching},
        **{f"classifier.{key}": value for key, value in rules.classifier if key != "untrained"},
    }
    return {
        key: ", ".join(value) if isinstance(value, tuple) else str(value).lower()
        for key, value in short.items()
    } | {key: fingerprint(value) for key, value in long.items()}


def edits_since_training(stages: Stages, method: Method, model: Model, path: Path) -> Iterator[str]:
    """A line for the edits that want retraining, and one for those that this run cannot show."""
    trained, offered = model.trained_on, stages.offered(method)
    # A key that only one side has belongs to a feature, or to another release.
    now = training_settings(stages)
    changed = [key for key, value in trained.settings.items() if now.get(key, value) != value]
    other_modules = ("syntactic", "semantic") if method == "lexical" else ()
    idle = [key for key in changed if key.startswith(other_modules)]
    causes = []
    if model.method != method:
        causes.append(f"was trained for the {model.method} method")
    else:
        if stale := [key for key in changed if key not in idle]:
            causes.append(f"was trained on other settings ({_listed(stale)})")
        if lacking := [name for name in offered if name not in trained.features]:
            causes.append(f"lacks {_listed(lacking)}")
        dropped = [name for name in trained.features if name not in offered]
        if not any(name in model.nodes for name in dropped):
            idle += dropped
    if causes:
        rules = shlex.quote(stages.rule_file.name)
        weights = f" --weights {shlex.quote(str(stages.options.weights))}" * bool(
            stages.options.weights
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
