"""The suggestions for a corpus, and the commented rule file that holds them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ave.analysis.records import one_line
from ave.config.writing import as_yaml, extends_name, on_a_line
from ave.corpus.spool import Corpus
from ave.engine.assembly import Engine
from ave.engine.batches import batches
from ave.engine.judge import Judge
from ave.engine.workspace import Workspace
from ave.errors import AveError
from ave.output import replacing
from ave.suggesting.candidates import KEYS, candidates
from ave.suggesting.model_labels import labeller_for, model_labelled
from ave.suggesting.survey import survey
from ave.suggesting.trials import Effect, Suggestion, effect_of, ranked, with_candidates

_HEADING = """\
# Written by `ave suggest` from {corpus}: {pairs} {labelled} pairs, {errors} of them misjudged.
# Each entry was tried alone. Those that helped only on the question that they came from are
# commented out. Together, the others fix {fixed} pairs and break {broken}.
# They were chosen on these very pairs. Keep what is true of the language, and then measure the
# file on other pairs with `ave compare`.
"""


@dataclass(frozen=True)
class Proposal:
    corpus_name: str
    is_model_labelled: bool
    pairs: int
    errors: int
    tried: int
    suggestions: Sequence[Suggestion]
    together: Effect
    """That of the suggestions which other questions bore out."""


def propose(engine: Engine, corpus: Corpus) -> Proposal:
    if engine.rules.method != "combined":
        raise AveError(f"{engine.rule_file.name} needs `method: combined`, where checks act")
    if corpus.is_labelled:
        pairs = [pair for pair in corpus if pair.is_judged]
    else:
        pairs = list(model_labelled(labeller_for(engine, corpus.name), corpus))
        alone = replace(engine.options, costly=False)  # The rules are held against the models.
        engine = Engine.load(engine.rule_file.chain[0], alone, engine.observer)
    seen = []
    with engine.observer.task("Judging", len(pairs)) as advance, engine.timed():
        for each in survey(engine, pairs, corpus.name):
            seen.append(each)
            advance(1)
    drawn = candidates(seen)
    workspace, judge = Workspace(), Judge(engine)
    for batch in batches(pairs):
        workspace.judge(judge, batch, corpus.name)
    suggestions = ranked(engine, drawn, workspace)
    kept = [each.candidate for each in suggestions if each.is_borne_out]
    together = effect_of(with_candidates(engine, kept), seen, workspace)
    counts = len(seen), sum(each.is_error for each in seen), len(drawn)
    return Proposal(corpus.name, not corpus.is_labelled, *counts, suggestions, together)


def write_proposal(path: Path, engine: Engine, proposal: Proposal) -> None:
    heading = _HEADING.format(
        corpus=one_line(Path(proposal.corpus_name).name),
        pairs=proposal.pairs,
        labelled="model-labelled" if proposal.is_model_labelled else "labelled",
        errors=proposal.errors,
        fixed=len(proposal.together.fixed),
        broken=len(proposal.together.broken),
    )
    with replacing(path) as stream:
        stream.write(
            heading + as_yaml({"extends": extends_name(engine.rule_file, path)}, block=True)
        )
        stream.writelines(f"{line}\n" for line in _sections(proposal.suggestions))


def _sections(suggestions: Sequence[Suggestion]) -> Iterator[str]:
    for section, path in KEYS.items():
        if not (own := [each for each in suggestions if each.candidate.section == section]):
            continue
        yield ""
        is_used = any(each.is_borne_out for each in own)
        keys = [f"{'  ' * depth}{key}:" for depth, key in enumerate(path)]
        yield from (key if is_used else f"# {key}" for key in keys)
        yield from ("  " * len(keys) + line for each in own for line in _entry(each))


def _entry(suggestion: Suggestion) -> Iterator[str]:
    elsewhere = suggestion.elsewhere
    yield f"# {suggestion.candidate.origin.source}"
    yield f"# On other questions: {len(elsewhere.fixed)} fixed, {len(elsewhere.broken)} broken."
    yield f"{'' if suggestion.is_borne_out else '# '}- {on_a_line(suggestion.candidate.entry)}"
