"""The method of a run: its network and its threshold, from the flags and the rule file."""

from pathlib import Path
from typing import NamedTuple, get_args

from ave.config.bundled import require_file, shown
from ave.config.loading import RuleFile
from ave.decision.classifiers import Baseline, Classifier, Network, OneFeature, WeightedMean
from ave.decision.model import ENTAILED, Join, Model, SureBounds
from ave.decision.settings import Method
from ave.engine.networks import load_network, network_of
from ave.engine.options import Options
from ave.errors import AveError, did_you_mean
from ave.evidence.catalogue import Catalogue
from ave.syntactic.settings import SIMILARITY


class ChosenMethod(NamedTuple):
    name: Method
    classifier: Classifier
    threshold: float
    offered: list[str]
    sure: SureBounds
    join: Join | None = None
    model: Model | None = None
    path: Path | None = None


def chosen_method(rule_file: RuleFile, catalogue: Catalogue, options: Options) -> ChosenMethod:
    rules, flag = rule_file.settings, options.threshold
    if options.method and options.method not in get_args(Method):
        hint = did_you_mean(options.method, get_args(Method))
        raise AveError(f'there is no method "{options.method}"; {hint}')
    if flag is not None and not 0 <= flag <= 1:
        raise AveError(f"the threshold must lie between 0 and 1, not {flag}")
    takes_model = options.method in (None, "lexical", "combined")
    given = require_file(options.model, "weights") if options.model and takes_model else None
    trained_for = given and load_network(given, catalogue, rules.limits).method
    name: Method = options.method or trained_for or rules.method
    offered = catalogue.offered(name)
    if name == "baseline":
        return ChosenMethod(name, Baseline(), 0.0, offered, SureBounds())
    if name == "syntactic":
        if not offered:
            raise AveError(
                f"{rule_file.name}: the syntactic method needs a `parser`, "
                "`syntactic.weights` (or --weights), and the module enabled"
            )
        threshold = rules.methods.syntactic.threshold if flag is None else flag
        return ChosenMethod(name, OneFeature(SIMILARITY), threshold, offered, SureBounds())
    path, stated = (
        given or rule_file.named_file("methods", name, "model"),
        getattr(rules.methods, name),
    )
    model, untrained = network_of(rule_file, catalogue, name, given), rules.classifier.untrained
    if path and model and model.judge and ENTAILED not in offered:
        raise AveError(
            f"{shown(path)} starts from a judge, and {rule_file.name} has none for this method; "
            "name one as neural.entailment.model, or another network"
        )
    classifier = Network(model, offered) if model else WeightedMean(untrained, catalogue, offered)
    if not classifier.features and (not model or model.features):
        raise AveError(
            f"{rule_file.name}: no feature that the {name} method uses is on; list some under "
            "lexical.measures, or run `ave train`"
        )
    own = (model or untrained).threshold if stated.threshold == "auto" else stated.threshold
    sure = (model.sure if model else SureBounds()).model_copy(
        update=stated.sure.model_dump(exclude_unset=True)
    )
    join = (
        None if rules.replies.accept else _join(model.join if model else None, rules.replies.join)
    )
    return ChosenMethod(
        name, classifier, own if flag is None else flag, offered, sure, join, model, path
    )


def _join(trained: Join | None, stated: Join | None) -> Join | None:
    """The trained one, under what the rule file sets of it."""
    if not (trained and stated):
        return trained or stated
    keys = trained.model_dump()
    for key, own in stated.model_dump(exclude_unset=True).items():
        keys[key] = keys[key] | own if isinstance(own, dict) else own
    return Join(**keys)
