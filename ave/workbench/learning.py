"""Training and teaching from the page: on the pairs in view, and measured on those held back."""

from collections.abc import Sequence
from pathlib import Path

from ave.config.bundled import shown
from ave.config.loading import ADAPTER_KEY
from ave.config.unsaved import unsaved
from ave.corpus.records import VALIDATED, Pair
from ave.corpus.spool import Corpus
from ave.engine.assembly import Engine
from ave.engine.inputs import require_labels
from ave.engine.judge import Judge
from ave.engine.results import Outcome, label_of
from ave.errors import AveError
from ave.evaluation.metrics import Mark, Tally
from ave.suggesting.survey import survey
from ave.workbench.bench import OPTIONS, Bench, Verdicts
from ave.workbench.controls import with_value
from ave.workbench.project import Texts
from ave.workbench.views import Data, training_name


def train(bench: Bench, adapt: bool) -> Data:
    """The network waits among the unsaved edits, in the place of the last one trained here."""
    from ave.training import models

    project = bench.project
    with bench.turn("train") as now:
        method = now.judge.method
        if method.name not in ("lexical", "combined"):
            raise AveError(f"the {method.name} method has no network to train")
        model = models.train(now.judge.engine, [corpus := _in_view(bench)], None, adapt=adapt)
        stem, path = f"{project.path.stem}.{model.method}", method.path
        if not (path and path.name.startswith(stem) and project.is_editable(path)):
            project.made.add(path := project.new_file(stem, ".yaml"))
        named = ["methods", model.method, "model"], path.name
        done = "Adapted" if adapt else "Trained"
        return _adopted(bench, now, corpus, done, named, {path: models.model_text(model)})


def teach(bench: Bench) -> Data:
    from ave.evaluation.teaching import Outputs, write_adapter

    project = bench.project
    with bench.turn("train") as now:
        corpus, adapter = (
            _in_view(bench),
            project.new_file(f"{project.path.stem}.judge", ".safetensors"),
        )
        state = project.path.with_name(f".{project.path.name}.teaching")
        project.made.add(adapter)
        write_adapter(
            now.judge.engine, [(corpus.name, list(corpus))], Outputs(project.path, adapter, state)
        )
        state.unlink(missing_ok=True)
        return _adopted(bench, now, corpus, "Taught", (ADAPTER_KEY, adapter.name), {})


def _in_view(bench: Bench) -> Corpus:
    pairs = bench.pairs()[: bench.in_view]
    return require_labels(Corpus(training_name(bench), [p for p in pairs if p.is_judged] or pairs))


def _adopted(
    bench: Bench,
    now: Verdicts,
    corpus: Corpus,
    done: str,
    named: tuple[Sequence[str], str],
    files: dict[Path, str],
) -> Data:
    project, right = bench.project, sum(pair.gold == VALIDATED for pair in corpus)
    used = f"{done} on the {len(corpus)} labelled pairs in view, of which {right} are right"
    notes = [f"{used}. {_gain(bench, now, with_value(project, *named) | files)}"]
    notes += bench.tasks.current.notes
    bench.tasks.pause()
    with project.lock:
        project.step(f"what was {done.lower()}", with_value(project, *named) | files)
    return {"name": shown(project.path), "notes": notes}


def _gain(bench: Bench, now: Verdicts, texts: Texts) -> str:
    held = bench.pairs()[bench.in_view :]
    if not (count := sum(pair.is_judged for pair in held)):
        return "No labelled pair is held back, so nothing shows whether that helped"
    with unsaved(texts):
        judge = Judge(Engine.load(bench.project.path, OPTIONS))
        after = [
            each.judgement.outcome for each in survey(judge, held, bench.workspace, keep=False)
        ]
    old, new = _macro_f1(held, now.outcomes[bench.in_view :]), _macro_f1(held, after)
    moved = f"On the {count} held back, macro-F went from {old:.3f} to {new:.3f}"
    return moved if new > old else f"{moved}, which is no gain; Undo takes it back"


def _macro_f1(pairs: Sequence[Pair], outcomes: Sequence[Outcome]) -> float:
    both = zip(pairs, outcomes, strict=True)
    return Tally([Mark(pair.gold, label_of(each), each.score)] for pair, each in both).macro_f1
