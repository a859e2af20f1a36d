"""The networks that start from a judge, fitted on the questions that it was not taught."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

from train_adapters import language_of

from ave.cli.setup import Setup
from ave.config.unsaved import unsaved
from ave.corpus.records import VALIDATED
from ave.corpus.spool import Corpus
from ave.decision.model import Model, NetworkName
from ave.engine.assembly import Engine
from ave.engine.inputs import CorpusFile, open_corpus
from ave.engine.provenance import content_hash
from ave.training.corpora import Row
from ave.training.lessons import split
from ave.training.models import fitted, training_rows

Measured = dict[str, tuple[Corpus, Sequence[Row]]]
# The project's own short cases, which no judge is taught. The corpora have few so plain.
_CASES = Path(__file__).parent.parent / "benchmarks" / "cases"
_SHORT = ["everyday", "untidy-en", "notices", "plain.en", "wording.en"]
_OTHER_LANGUAGES = ["untidy-es", "untidy-de", "untidy-ro", "mixed"]
_PLAIN = ["plain.en", "values.es", "values.de"]
_XQUAD = ["xquad-es", "xquad-de", "xquad-ro"]
ENGLISH: dict[NetworkName, list[str]] = {
    "combined": ["squad", "trec", "xquad-en", "nq", "values.en", *_SHORT],
    "statements": [*_SHORT, "helpdesk", "boolq", "cited", "ragtruth", "summaries"],
}
MULTILINGUAL: dict[NetworkName, list[str]] = {
    "combined": [*_XQUAD, *_OTHER_LANGUAGES, "untidy-en", "notices", *_PLAIN],
    "statements": [*_OTHER_LANGUAGES, "plain.en", "helpdesk", "ragtruth", "summaries"],
}
JUDGED = {"en-neural": ENGLISH, "en-large": ENGLISH, "es-neural": MULTILINGUAL}
# A summary takes as long to judge as thirty short answers. So many of each label will do.
_SUMMARIES = 25


def measured(folder: Path, rules: str) -> Measured:
    found: Measured = {}
    for name in dict.fromkeys(name for names in JUDGED[rules].values() for name in names):
        engine = Setup().engine(rules) if JUDGED[rules] is ENGLISH else _multilingual(name)
        source = next(folder.glob(f"{name}.train.*"), _CASES / f"{name}.jsonl")
        whole = open_corpus(CorpusFile(str(source)), [engine])
        pairs = list(whole) if source.parent == _CASES else split(whole)[1]
        if name == "summaries":
            sides = ([p for p in pairs if (p.gold == VALIDATED) == it] for it in (True, False))
            pairs = [p for side in sides for p in Random(0).sample(side, _SUMMARIES)]
        found[name] = whole, training_rows(engine, [Corpus(whole.name, pairs)], "combined")
    return found


def _multilingual(corpus: str) -> Engine:
    """The rules of the corpus's own language, with the judge of them all."""
    path = Path("judged.yaml").resolve()
    with unsaved({path: f"extends: {language_of(corpus)}\ninclude: multilingual"}):
        return Setup().engine(str(path))


def network(rules: str, kind: NetworkName, found: Measured) -> Model:
    engine, own = Setup().engine(rules), [found[name] for name in JUDGED[rules][kind]]
    rows = [row._replace(corpus=number) for number, (_, rows) in enumerate(own) for row in rows]
    files = [(Path(corpus.name).name, content_hash(corpus)) for corpus, _ in own]
    model = fitted(engine, rows, kind, files)
    if JUDGED[rules] is ENGLISH:
        return model
    # Every language sets the rest in its own way, which must not be taken for an edit.
    shared = {k: v for k, v in model.trained_on.settings.items() if k.startswith("neural.")}
    return model.model_copy(
        update={"trained_on": model.trained_on.model_copy(update={"settings": shared})}
    )
