"""What a run says of its method, so that no edit can silently do nothing."""

from collections.abc import Iterator

from ave.config.bundled import shown
from ave.config.loading import RuleFile
from ave.engine.method import ChosenMethod
from ave.engine.networks import NO_NODES
from ave.engine.options import Options
from ave.engine.provenance import edits_since_training
from ave.evidence.catalogue import Catalogue


def notices_of(
    method: ChosenMethod, rule_file: RuleFile, catalogue: Catalogue, options: Options
) -> Iterator[str]:
    name, model, rules = method.name, method.model, rule_file.settings
    yield from rule_file.warnings
    if model and method.path:
        if not model.features:
            yield f"{shown(method.path)} {NO_NODES}"
        yield from edits_since_training(rule_file, catalogue, options, name, model, method.path)
    elif name in ("lexical", "combined"):
        yield (
            f"the {name} method has no model, so the score is a weighted mean of the measures; "
            "`ave train` makes one from a labelled corpus"
        )
    is_weighed = any(catalogue.declared[each].is_weighed for each in method.classifier.features)
    if (
        model
        and model.judge
        and not is_weighed
        and (options.weights or not rule_file.layer("syntactic"))
    ):
        yield "the weight table and μ have no effect here: beside this judge nothing uses them"
    if options.model and name in ("baseline", "syntactic"):
        yield f"--model has no effect on the {name} method"
    if options.weights and name in ("baseline", "lexical"):
        yield f"--weights has no effect on the {name} method here"
    checks = (
        check.enabled and not rule_file.layer("checks", at) for at, check in enumerate(rules.checks)
    )
    if "combined" not in (name, rules.method) and any(checks):
        yield f"checks have no effect on the {name} method; set `method: combined`"
