"""Rebuild the judges' adapters in weights/ from the *.train.* files of a folder.

    python scripts/train_adapters.py FOLDER [RULES...]

Each takes about an hour on one core. A first round that was stopped goes on where it was.
Afterwards, fit the networks anew with train_models.py.
"""

import sys
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from ave.runtime import tune_process

if TYPE_CHECKING:
    from ave.training.lessons import Lesson

JUDGES = ("en-neural", "en-large", "es-neural")
LAYERS = {"en-large": 12}
FIRST_RATE, SECOND_RATE = 0.0006, 0.0005
# How many lessons each judge draws from a corpus. Where it has fewer, they are repeated.
DRAWN = {
    "everyday": (1800, 1000, 700),
    "untidy-en": (1700, 1350, 900),
    "notices": (1700, 1250, 1000),
    "helpdesk": (1300, 900, 600),
    "squad": (1700, 900, 700),
    "trec": (450, 200, 150),
    "xquad-en": (300, 100, 0),
    "nq": (400, 200, 150),
    "boolq": (600, 300, 300),
    "cited": (400, 150, 150),
    "ragtruth": (600, 280, 280),
    "summaries": (160, 40, 40),
    "mixed": (0, 0, 1050),
    "untidy-es": (0, 0, 600),
    "untidy-de": (0, 0, 600),
    "untidy-ro": (0, 0, 450),
    "xquad-es": (0, 0, 200),
    "xquad-de": (0, 0, 200),
    "xquad-ro": (0, 0, 200),
}


# The multilingual model learns more slowly, so it gets a second round, with more of its languages.
AGAIN = {
    "es-neural": {
        **{"xquad-es": 650, "xquad-de": 650, "xquad-ro": 650, "squad": 400, "mixed": 350},
        **{"untidy-es": 258, "untidy-de": 240, "untidy-ro": 181, "untidy-en": 450},
        **{"notices": 400, "helpdesk": 250, "everyday": 200, "boolq": 100, "ragtruth": 60},
    }
}


def main(folder: Path, names: list[str]) -> None:
    tune_process()  # Before numpy is imported.
    for name in names or JUDGES:
        teach(folder, name, {corpus: each[JUDGES.index(name)] for corpus, each in DRAWN.items()})
        if name in AGAIN:
            teach(folder, name, AGAIN[name], is_first=False)


def teach(folder: Path, rules: str, counts: dict[str, int], *, is_first: bool = True) -> None:
    from ave.cli.setup import Setup
    from ave.neural.settings import TeachingSettings
    from ave.training.teaching import judge_of, taught

    engine = Setup().engine(rules)
    neural = engine.rules.neural
    target = Path(str(neural.entailment.adapter))
    rate = FIRST_RATE if is_first else SECOND_RATE
    own = {
        "entailment": neural.entailment.model_copy(update={"adapter": None} if is_first else {}),
        "teaching": TeachingSettings(passes=1, rate=rate, layers=LAYERS.get(rules)),
    }
    lessons = [each for item in counts.items() if item[1] for each in drawn(folder, *item)]
    state = target.with_suffix(".teaching")
    engine = engine.with_rules(neural=neural.model_copy(update=own))
    entailer, settings = judge_of(engine.neural, rules), engine.rules
    taught(entailer, lessons, state, settings.neural, settings.seed, engine.observer).write(target)
    state.unlink()
    print(f"{target.name}: {len(lessons)} lessons")


def language_of(corpus: str) -> str:
    """Whose rules split a corpus's answers into claims."""
    ending = corpus.replace(".", "-").rpartition("-")[2]
    return ending if len(ending) == 2 and ending != corpus else "es" if corpus == "mixed" else "en"


def drawn(folder: Path, name: str, count: int) -> list["Lesson"]:
    from ave.cli.setup import Setup
    from ave.corpus.records import CONTRADICTED, REJECTED
    from ave.engine.inputs import CorpusFile, open_corpus
    from ave.training.lessons import lessons_of, split

    engine, drawing = Setup().engine(language_of(name)), Random(name)
    corpus = open_corpus(CorpusFile(str(next(folder.glob(f"{name}.train.*")))), [engine])
    pairs, _ = split(corpus)
    if name == "boolq":  # Its texts all settle their question, so the wrong answer is contradicted.
        pairs = [p._replace(gold_finding=CONTRADICTED) if p.gold == REJECTED else p for p in pairs]
    if name == "summaries":  # Faithful ones would only add to the right claims of the others.
        pairs = [pair for pair in pairs if pair.gold == REJECTED]
    reader, pairs = (
        engine.examiner((), engine.checks()),
        drawing.sample(pairs, min(count, len(pairs))),
    )
    lessons = lessons_of(reader, pairs, corpus.name, engine.rules.seed, engine.observer)
    whole, rest = divmod(count, len(lessons))
    return lessons * whole + drawing.sample(lessons, rest)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), sys.argv[2:])
