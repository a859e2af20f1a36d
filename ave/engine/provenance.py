"""What a network is trained on, so that no edit can silently do nothing."""

import hashlib
import shlex
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from ave.analysis.records import one_line
from ave.config.bundled import shown
from ave.config.loading import RuleFile
from ave.config.schema import Rules
from ave.corpus.records import Pair
from ave.decision.check_settings import GROUP
from ave.decision.model import Model
from ave.decision.settings import Method
from ave.engine.options import Options
from ave.evidence.catalogue import Catalogue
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


def trainable(rules: Rules, catalogue: Catalogue, method: Method) -> list[str]:
    """The features that a network is offered as nodes."""
    left_out = catalogue.members(*set(rules.classifier.leave_out) - {method}, GROUP)
    return [name for name in catalogue.offered(method) if name not in left_out]


def training_settings(rules: Rules, catalogue: Catalogue) -> dict[str, str]:
    """By key. Switches are left out: a feature can be switched off without retraining."""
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
            if key not in ("untrained", "for_join", "fades")
        },
    }
    settings = {key: spelled(value) for key, value in short.items()}
    settings |= {key: fingerprint(value) for key, value in long.items()}
    for source in catalogue.sources:
        settings |= source.trained_settings()
    return settings


def edits_since_training(
    rule_file: RuleFile,
    catalogue: Catalogue,
    options: Options,
    method: Method,
    model: Model,
    path: Path,
) -> Iterator[str]:
    """A line for the edits that want retraining, and one for those that this run cannot show."""
    trained, offered = model.trained_on, trainable(rule_file.settings, catalogue, method)
    now = training_settings(rule_file.settings, catalogue)
    # A key that only one side has belongs to a feature that the other lacks.
    changed = [key for key, value in trained.settings.items() if now.get(key, value) != value]
    others = [each for each in catalogue.sources if method not in ("combined", each.name)]
    idle = [key for key in changed if any(key in each.trained_settings() for each in others)]
    causes = []
    if model.method != method:
        causes.append(f"was trained for the {model.method} method")
    else:
        if stale := [key for key in changed if key not in idle]:
            causes.append(f"was trained on other settings ({_listed(stale)})")
        if lacking := [name for name in offered if name not in (*trained.features, *trained.newer)]:
            causes.append(f"lacks {_listed(lacking)}")
        dropped = [name for name in trained.features if name not in offered]
        if set(model.features).isdisjoint(dropped):
            idle += dropped
    if causes:
        rules = shlex.quote(rule_file.name)
        weights = f" --weights {shlex.quote(str(options.weights))}" * bool(options.weights)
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
