"""`ave train`: labelled corpora in, a model file out."""

from collections.abc import Sequence
from pathlib import Path

from ave.config.writing import write_yaml
from ave.corpus.spool import Corpus
from ave.decision.model import ENTAILED, STATEMENTS, Model, NetworkName, Provenance, TrainingFile
from ave.engine.assembly import Engine
from ave.engine.examining import Examiner
from ave.engine.networks import load_network
from ave.engine.provenance import content_hash, trainable, training_settings
from ave.errors import AveError
from ave.training.corpora import Row, as_examples, examined_parts, for_network, row_of

_HEADING = """A Bayesian network written by `ave train`. docs/keys.md explains its keys.
Every node depends on whether the answer is right, and perhaps on one other node."""


def training_rows(engine: Engine, corpora: Sequence[Corpus], network: NetworkName) -> list[Row]:
    """With the combined method's networks, the rows of phrases and of statements alike."""
    engine = engine.with_options(reference=True)
    if network == "lexical":
        examiner = Examiner(engine, trainable(engine, network))
    else:
        weighed = trainable(engine, "combined"), trainable(engine, STATEMENTS)
        examiner = Examiner(engine, *weighed, engine.checks(engine.rules.classifier.assumed))
    return [row_of(*each) for each in examined_parts(examiner, corpora)]


def train(
    engine: Engine, corpora: Sequence[Corpus], network: NetworkName | None, *, adapt: bool = False
) -> Model:
    """With no network named, it is that of the rule file's method, for what most answers are."""
    chosen = network or ("combined" if engine.rules.method == "combined" else "lexical")
    if not trainable(engine, chosen):
        raise AveError(
            f"{engine.rule_file.name} has no measure on; list some under lexical.measures"
        )
    rows = training_rows(engine, corpora, chosen)
    if not network and 2 * sum(row.is_statement for row in rows) > len(rows):
        chosen = STATEMENTS
        engine.observer.warn("most answers are statements, so it is their network that is trained")
    files = [(Path(corpus.name).name, content_hash(corpus)) for corpus in corpora]
    return fitted(engine, rows, chosen, files, _old_network(engine, chosen) if adapt else None)


def fitted(
    engine: Engine,
    measured: Sequence[Row],
    network: NetworkName,
    files: Sequence[tuple[str, str]],
    old: Model | None = None,
) -> Model:
    """`files` has each corpus's name and hash. An `old` network is adapted."""
    from ave.training.adapting import adapted
    from ave.training.around_judge import train_around_judge
    from ave.training.join import trained_join
    from ave.training.network import STEPS, spelled_out, train_network

    claims = [row for row in measured if row.is_statement == (network == STATEMENTS)]
    counts = engine.fitted_checks(old)
    rows = [row.under(counts) for row in for_network(claims, engine.rules.seed)]
    offered = trainable(engine, network)
    has_judge = not old and ENTAILED in offered
    checks = engine.shipped_checks if has_judge else {}
    examples = as_examples(engine, rows, offered, checks)
    corpora = tuple(
        TrainingFile(file=name, pairs=sum(row.corpus == number for row in rows), content=content)
        for number, (name, content) in enumerate(files)
    )
    provenance = Provenance(
        corpora=(*old.trained_on.corpora, *corpora) if old else corpora,
        settings=training_settings(engine) | (old.assumptions if old else {}),
        features=tuple(offered),
    )
    settings = spelled_out(engine.rules.classifier, engine.catalogue)
    with engine.observer.task("Training", STEPS) as advance:
        if old:
            model = adapted(old, examples, settings, provenance)
        elif has_judge:
            model = train_around_judge(examples, settings, network, provenance, checks, advance)
        else:
            model = train_network(examples, settings, network, provenance, advance)
    if not model.features:
        engine.observer.warn(
            "no feature tells right from wrong in these pairs, so every answer will get the same "
            "score; label more pairs, or set classifier.discretisation to quantiles"
        )
    counts = engine.fitted_checks(model)
    claims = [row.under(counts) for row in claims]
    join = trained_join(engine, claims, model) if network == STATEMENTS else None
    return model.model_copy(update={"join": join or (old and old.join)})


def write_model(path: Path, model: Model, credit: str = "") -> None:
    write_yaml(path, f"{_HEADING}\n{credit}", model.model_dump(mode="json", exclude_none=True))


def _old_network(engine: Engine, network: NetworkName) -> Model:
    path = engine.rule_file.named_file("methods", network, "model")
    if not path:
        raise AveError(
            f"--adapt starts from methods.{network}.model, which {engine.rule_file.name} does not "
            "set; leave the flag out to train afresh"
        )
    return load_network(path, engine.catalogue, engine.rules.limits)
