"""A trained network, held against the features that exist."""

from pathlib import Path

from ave.config.document import read_document
from ave.config.loading import RuleFile, load_model
from ave.config.migration.networks import one_network
from ave.config.reporter import Reporter
from ave.decision.model import Model, NetworkName
from ave.errors import Fault, FileError
from ave.evidence.catalogue import Catalogue
from ave.settings import Limits

NO_NODES = "has no nodes, so every answer gets the same score"


def load_network(path: Path, catalogue: Catalogue, limits: Limits) -> Model:
    """A node that was trained under other rules is summed out; one of no feature is a fault."""
    model = load_model(path, limits)
    trained = model.trained_on.features
    strangers = [
        n
        for n, node in model.nodes.items()
        if not (node.feature or n in trained or catalogue.knows(n))
    ]
    if strangers:
        faults: list[Fault] = []
        report = Reporter(read_document(path, faults), faults)
        for name in strangers:
            report.known(("nodes", name), name, [*trained, *catalogue.declared], "feature")
        raise FileError(*faults)
    return model


def network_of(
    rule_file: RuleFile, catalogue: Catalogue, method: NetworkName, given: Path | None = None
) -> Model | None:
    """That of the rule file, unless another is given."""

    def load(path: Path) -> Model:
        return load_network(path, catalogue, rule_file.settings.limits)

    if not (path := given or rule_file.named_file("methods", method, "model")):
        return None
    return load(path) if method == "lexical" else one_network(given, rule_file.networks, load)
