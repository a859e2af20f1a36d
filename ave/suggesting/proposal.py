"""The suggestions for a corpus, and the commented rule file that holds them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ave.analysis.records import one_line
from ave.config.writing import as_yaml, extends_name, on_a_line
from ave.corpus.spool import Corpus
from ave.engine.assembly import Engine
from ave.engine.judge import Judge
from ave.engine.workspace import Workspace
from ave.errors import AveError
from ave.output import replacing
from ave.suggesting.model_labels import labeller_for, model_labelled
from ave.suggesting.survey import survey
from ave.suggesting.trials import Effect, Suggestion, effect_of, suggestions, with_entries

_HEADING = """\
# Written by `ave suggest` from {corpus}: {pairs} {labelled} pairs, {errors} of them misjudged.
# Each entry was tried alone. Those that fewer than two other questions bear out are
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
    workspace, judge, seen = Workspace(), Judge(engine), []
    with engine.observer.task("Judging", len(pairs)) as advance:
        for each in survey(judge, pairs, workspace):
            seen.append(each)
            advance(1)
    errors = [each for each in seen if each.is_error]
    found = list(_with_own_ids(suggestions(judge, errors, seen, workspace)))
    kept = [(each.keys, each.entry) for each in found if each.is_borne_out]
    together = effect_of(with_entries(engine, kept), seen, workspace)
    return Proposal(corpus.name, not corpus.is_labelled, len(seen), len(errors), found, together)


def _with_own_ids(found: Sequence[Suggestion]) -> Iterator[Suggestion]:
    for number, each in enumerate(found, 1):
        is_new = isinstance(each.entry, dict) and "enabled" not in each.entry
        name = is_new and {"id": f"suggested-{each.entry['id']}-{number}"}
        yield each._replace(entry=each.entry | name) if name else each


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


def _sections(found: Sequence[Suggestion]) -> Iterator[str]:
    lists = sorted({each.keys for each in found})
    for path in sorted({keys[:depth] for keys in lists for depth in range(1, len(keys) + 1)}):
        is_used = any(each.is_borne_out and each.keys[: len(path)] == path for each in found)
        yield f"{'' if is_used else '# '}{'  ' * (len(path) - 1)}{path[-1]}:"
        own = (each for each in found if each.keys == path)
        yield from ("  " * len(path) + line for each in own for line in _entry(each))


def _entry(suggestion: Suggestion) -> Iterator[str]:
    elsewhere = suggestion.elsewhere
    yield f"# {one_line(suggestion.says)}"
    yield f"# {suggestion.origin.source}"
    yield f"# On other questions: {len(elsewhere.fixed)} fixed, {len(elsewhere.broken)} broken."
    yield f"{'' if suggestion.is_borne_out else '# '}- {on_a_line(suggestion.entry)}"
