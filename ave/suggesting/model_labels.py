"""Labels for a corpus that has none, where the neural models are sure."""

from collections.abc import Iterator

from ave.config.bundled import bundled_names
from ave.corpus.records import REJECTED, VALIDATED, Pair
from ave.corpus.spool import Corpus
from ave.decision.checks import Checks
from ave.decision.conditions import Test, all_hold, features_of
from ave.engine.answers import Examined
from ave.engine.assembly import Engine
from ave.engine.batches import batches, each_within_limits
from ave.errors import AveError


def labeller_for(engine: Engine, corpus_name: str) -> Engine:
    """The rule file itself if it says when its models are sure, else the language's bundled one."""
    if engine.rules.model_labels.right or engine.rules.model_labels.wrong:
        return engine
    name = f"{engine.rules.language}-neural"
    if name not in bundled_names("rules"):
        raise AveError(
            f"{corpus_name} has no gold labels, and {engine.rule_file.name} has no `model_labels`; "
            "give answers the value (or `label`) VALIDATED or REJECTED"
        )
    engine.observer.inform(f"{corpus_name} has no gold labels, so the models of {name} give them.")
    return Engine.load(name, engine.options, engine.observer)


def model_labelled(labeller: Engine, corpus: Corpus) -> Iterator[Pair]:
    settings, catalogue = labeller.rules.model_labels, labeller.catalogue
    right, wrong = (
        [Test(each, catalogue, "model_labels") for each in conditions]
        for conditions in (settings.right, settings.wrong)
    )
    wanted = features_of((*settings.right, *settings.wrong), catalogue)
    examiner = labeller.examiner(wanted, Checks((), catalogue))

    def holds(tests: list[Test], claim: Examined) -> bool:
        return bool(tests) and all_hold(tests, claim, {}) is not None

    with labeller.observer.task("Labelling", len(corpus)) as advance:
        for batch in batches(corpus):
            for answer in each_within_limits(examiner.examine, None, batch, corpus.name):
                claims = answer.claims
                if any(holds(wrong, each) for each in claims):
                    yield answer.pair._replace(gold=REJECTED)
                elif claims and all(holds(right, each) for each in claims):
                    yield answer.pair._replace(gold=VALIDATED)
            advance(len(batch))
