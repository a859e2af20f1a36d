"""Rebuild the networks in weights/ from the *.train.* files of a folder.

    python scripts/train_models.py FOLDER [RULES[:NETWORK]...]

With no names, every network of every bundled rule file is trained. The name `languages` stands for
the combined networks of Spanish, German and Romanian, which are trained together. All the files
with the multilingual judge share the networks of `es-neural`.
"""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from train_adapters import JUDGES

from ave.runtime import tune_process

if TYPE_CHECKING:
    from ave.corpus.spool import Corpus

CREDIT = "The corpora, and the people who made and labelled them, are credited in docs/credits.md."
_PAPER = ["squad", "trec", "xquad-en"]
_PHRASES = [*_PAPER, "nq", "everyday"]
_CLAIMS = ["cited", "ragtruth", "summaries", "everyday"]
CORPORA = {
    "paper": {"lexical": _PAPER},
    "en": {"lexical": _PAPER, "combined": _PHRASES, "statements": _CLAIMS},
    "es": {"lexical": ["xquad-es"]},
    "de": {"lexical": ["xquad-de"]},
}


def main(folder: Path, names: list[str]) -> None:
    tune_process()  # Before numpy is imported.
    from ave.cli.setup import Setup
    from ave.engine.inputs import CorpusFile, open_corpus
    from ave.training.models import train, write_model

    together: dict[str, Callable[[Path], None]]
    together = {"languages": train_languages, "ud": train_universal}
    together |= {name: partial(train_judged, rules=name) for name in JUDGES}
    for name, _, only in (each.partition(":") for each in names or [*CORPORA, *together]):
        if name in together:
            together[name](folder)
            continue
        engine = Setup().engine(name)
        for network, settings in engine.rules.methods.networks().items():
            if network in CORPORA[name] and only in ("", network):
                paths = [next(folder.glob(f"{each}.train.*")) for each in CORPORA[name][network]]
                corpora = [open_corpus(CorpusFile(str(path)), [engine]) for path in paths]
                corpora = [_thinned(each) for each in corpora]
                model, target = train(engine, corpora, network), Path(str(settings.model))
                write_model(target, model, CREDIT)
                print(f"{target.name}: {len(model.nodes)} features")


def _thinned(corpus: "Corpus") -> "Corpus":
    """Summaries are slow to judge and have few wrong claims, so every third article will do."""
    from ave.corpus.spool import Corpus

    if not Path(corpus.name).name.startswith("summaries."):
        return corpus
    kept = list(dict.fromkeys(pair.text for pair in corpus))[::3]
    return Corpus(corpus.name, [pair for pair in corpus if pair.text in kept])


def train_judged(folder: Path, rules: str) -> None:
    from judged_networks import JUDGED, measured, network

    from ave.config.loading import load_rules
    from ave.training.models import write_model

    found, methods = measured(folder, rules), load_rules(rules).settings.methods
    for kind in JUDGED[rules]:
        model, target = network(rules, kind, found), Path(str(methods.networks()[kind].model))
        write_model(target, model, CREDIT)
        print(f"{target.name}: {len(model.features)} features")


def train_languages(folder: Path) -> None:
    from universal import BUNDLED, bundled_corpora, provenance, universal_network

    from ave.engine.assembly import Engine
    from ave.training.models import write_model

    corpora = bundled_corpora(folder)
    model = universal_network(Engine.load(BUNDLED[0]), corpora)
    for engine in map(Engine.load, BUNDLED):
        own = model.model_copy(update={"trained_on": provenance(engine, corpora, ("",))})
        target = Path(str(engine.rules.methods.combined.model))
        write_model(target, own, CREDIT)
        print(f"{target.name}: {len(model.nodes)} features")


def train_universal(folder: Path) -> None:
    from universal import languages, measured, started, universal_network

    from ave.config.bundled import BUNDLE
    from ave.engine.assembly import Engine
    from ave.training.models import write_model

    for name, with_parser in (("ud.combined.yaml", True), ("ud.without-parser.yaml", False)):
        with TemporaryDirectory() as scratch:
            rules = {
                code: started(code, Path(scratch), with_parser) for code in languages(with_parser)
            }
            corpora = {
                code: measured(path, next(folder.glob(f"xquad-{code}.train.*")))
                for code, path in rules.items()
            }
            model = universal_network(Engine.load(rules["es"]), corpora)
        write_model(BUNDLE / "weights" / name, model, CREDIT)
        print(f"{name}: {len(model.nodes)} features")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), sys.argv[2:])
