"""Rebuild the networks in weights/ from the *.train.* files of a folder.

    python scripts/train_models.py FOLDER [NETWORK...]

With no names, every network is trained. Spanish, German and Romanian have too few pairs alone, so
they share one. So do all the files with the multilingual judge.
"""

import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from ave.runtime import tune_process

CREDIT = "The corpora, and the people who made and labelled them, are credited in docs/credits.md."
_PAPER = ["squad", "trec", "xquad-en"]
# The project's own short cases, which no judge is taught. The corpora have few so plain.
_CASES = ["cases.en"]
_CLAIMS = ["helpdesk", "boolq", "cited", "ragtruth", "summaries"]
_ENGLISH = [*_PAPER, "nq", "everyday", "untidy-en", "notices", *_CLAIMS, *_CASES]
_XQUAD = ["xquad-es", "xquad-de", "xquad-ro"]
_OTHERS = [*_XQUAD, "untidy-es", "untidy-de", "untidy-ro", "cases.es", "cases.de"]
_SHARED = ["everyday", "notices", "helpdesk", "ragtruth", "summaries", *_CASES]
# The examples that fail count three times as much in the next round. The other networks are shared
# by several languages, or start from a judge.
_ROUNDS = 7
# By network: the rule file that names it, its method and its corpora.
NETWORKS = {
    "paper.lexical": ("paper", "lexical", _PAPER),
    "en.lexical": ("en", "lexical", _PAPER),
    "es.lexical": ("es", "lexical", ["xquad-es"]),
    "de.lexical": ("de", "lexical", ["xquad-de"]),
    "en.combined": ("en", "combined", _ENGLISH),
    "ud.combined": ("es", "combined", [*_OTHERS, "xquad-zh", "xquad-en", *_SHARED]),
    "ud.without-parser": (
        "es",
        "combined",
        [*_XQUAD, "xquad-zh", "xquad-en", "cases.es", "cases.de", *_SHARED],
    ),
    "en-neural.combined": ("en-neural", "combined", _ENGLISH),
    "en-large.combined": ("en-large", "combined", _ENGLISH),
    "multilingual.combined": (
        "es-neural",
        "combined",
        [*_OTHERS, "mixed", "untidy-en", *_SHARED[1:]],
    ),
}


def main(folder: Path, names: Sequence[str]) -> None:
    tune_process()  # Before numpy is imported.
    for name in names or NETWORKS:
        with TemporaryDirectory() as scratch:
            train(name, folder, Path(scratch))


def train(name: str, folder: Path, scratch: Path) -> None:
    from training_corpora import EXAMPLE, measured, rules_for

    from ave.config.bundled import BUNDLE
    from ave.config.loading import load_model
    from ave.decision.model import SureBounds
    from ave.training.models import Fitter, write_model

    rules, method, corpora = NETWORKS[name]
    engines = [rules_for(name, rules, each, scratch) for each in corpora]
    found = [measured(e, folder, each, method) for e, each in zip(engines, corpora, strict=True)]
    rows = [row._replace(corpus=number) for number, (_, own) in enumerate(found) for row in own]
    engine, checks = engines[0], {c.id: c for each in engines[::-1] for c in each.rules.checks}
    settings = engine.rules.model_copy(update={"checks": tuple(checks.values())})
    fitter = Fitter(settings, engine.catalogue, method, engine.checks, engine.observer)  # type: ignore[arg-type]
    start = None
    if engine.rules.neural.entailment.model:
        # The pairs that a judge has not seen are few, so the checks that count start from what
        # they are worth without it.
        plain = "ud" if name.startswith("multilingual") else "en"
        alone = load_model(BUNDLE / "weights" / f"{plain}.combined.yaml", settings.limits)
        kept = {k: v for k, v in alone.checks.items() if k in settings.classifier.keep}
        start = alone.model_copy(
            update={"judge": 1.0, "checks": kept, "join": None, "sure": SureBounds()}
        )
    for _ in range(_ROUNDS):
        model = fitter.fitted(rows, [file for file, _ in found], start)
        decider, fitted = fitter.decider(model), engine.checks(model)
        examples = [row for row in rows if row.claim.pair.answer_id == EXAMPLE and row.among == 1]
        rulings = (decider.on_claim(row.claim, fitted.fired(row.claim)) for row in examples)
        failing = [
            row for row, e in zip(examples, rulings, strict=True) if e.is_supported != row.is_right
        ]
        if not failing or name != "en.combined":
            break
        rows += failing * 2
    if len({each.rules.language for each in engines}) > 1:
        # Each language sets the rest in its own way, which is no edit.
        recorded = model.trained_on.settings
        for key in [key for key in recorded if not key.startswith(("neural.", "classifier."))]:
            del recorded[key]
    write_model(BUNDLE / "weights" / f"{name}.yaml", model, CREDIT)
    print(f"{name}: {len(model.features)} features")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), sys.argv[2:])
