"""Scores, comparisons and tuning, laid out for the terminal."""

from collections.abc import Iterator, Mapping, Sized
from pathlib import Path
from typing import Any

from rich.console import RenderableType
from rich.text import Text

from ave.errors import shortened
from ave.reports.layout import SCORE_NAMES, SIMILARITY_NAMES, as_written, heading, table, word_diff
from ave.reports.numbers import shown_score
from ave.syntactic.settings import SIMILARITY

Figures = Mapping[str, Any]
View = Iterator[RenderableType]
_MOST_CHANGES = 40


def _score_table(rows: Mapping[str, Figures]) -> RenderableType:
    body = ([name, *(figures[key] for key in SCORE_NAMES)] for name, figures in rows.items())
    return table(["run", *SCORE_NAMES.values()], body, range(1, 6))


def _similarity_view(rows: Mapping[str, Figures | None]) -> View:
    if any(rows.values()):
        yield heading("The syntactic similarity alone")
        body = [
            [
                name,
                *(
                    None if each.get(key) is None else f"{each[key]:.4f}"
                    for key in SIMILARITY_NAMES
                ),
            ]
            for name, each in rows.items()
            if each
        ]
        yield table(["", *SIMILARITY_NAMES.values()], body, range(1, 7))


def evaluation_view(summary: Figures) -> View:
    runs = summary.get("runs") or {summary.get("run") or summary["settings"][0]["method"]: summary}
    yield Text(
        f"{summary['corpus']}: {summary['questions']} questions, {summary['pairs']} pairs, "
        f"{summary['judged_pairs']} of them judged\n"
    )
    yield _score_table({"baseline": summary["baseline"], **runs})
    yield Text(
        f"\nQ-A accuracy of a random pick: {summary['qa_accuracy_random']:.3f}; "
        f"of a perfect one: {summary['qa_accuracy_perfect']:.3f}"
    )
    if summary.get("abstentions"):
        yield Text(f"{summary['abstentions']} answers abstain, and are counted as rejected")
    for name, run in runs.items():
        yield Text(f"Macro-F of {name}, over right and wrong answers alike: {run['macro_f1']:.3f}")
        if run.get("auc") is not None:
            yield Text(f"A right answer outscores a wrong one in {run['auc']:.1%} of cases (AUC)")
        if run.get("sure_accuracy") is not None:
            sure, right = run["sure_share"], run["sure_accuracy"]
            yield Text(f"Sure of {sure:.1%} of the verdicts, and {right:.1%} of those are right")
        if findings := run.get("findings"):
            rows = ([finding, *each.values()] for finding, each in findings.items())
            yield table(["finding", "gold", "found", "precision", "recall"], rows, range(1, 5))
        yield Text(
            f"The best threshold for {name} on these very pairs would have been "
            f"{run['best_threshold']} (F {run['best_f1']:.3f})"
        )
        for used in run.get("settings", ()):
            model = f"model {Path(used['model']).name}, " if used["model"] else ""
            signature = f"rules {used['rules']}, {model}threshold {used['threshold']:g}"
            yield Text(f"  {signature}, hash {used['hash']}, ave {used['version']}", "dim")
    for column, groups in summary.get("by", {}).items():
        yield heading(f"By {column}")
        keys = "judged_pairs", *SCORE_NAMES, "macro_f1"
        body = ([each["value"] or "(empty)", *(each[key] for key in keys)] for each in groups)
        yield table([column, "judged", *SCORE_NAMES.values(), "macro-F"], body, range(1, 8))
    yield from _similarity_view({"now": summary.get(SIMILARITY)})


def teaching_view(taught: Figures) -> View:
    yield Text(f"Taught {taught['pairs']} pairs, and {taught['examples']} examples of your rules.")
    if not taught["before"].judged:
        yield Text("No question was held back, so nothing shows whether that helped.")
        return
    yield Text(f"On the {taught['before'].judged} pairs of the questions that were held back:\n")
    tallies = ((name, taught[name]) for name in ("before", "after"))
    rows = ([name, each.counts.f1, each.macro_f1, each.auc] for name, each in tallies)
    yield table(["", "F", "macro-F", "AUC"], rows, range(1, 4))
    if not taught["has_gained"]:
        yield Text(
            f"\nThere is no gain in macro-F. Keep to {taught['rules']}, or label more pairs."
        )


def _more(changes: Sized) -> View:
    if len(changes) > _MOST_CHANGES:
        yield Text(f"… and {len(changes) - _MOST_CHANGES} more; --output diff.html has them all")


def comparison_view(comparison: Figures) -> View:
    yield Text("Settings that differ" if comparison["settings"] else "No setting differs", "bold")
    if comparison["settings"]:
        rows = (
            [each["key"], *(_setting(each[side]) for side in ("old", "new"))]
            for each in comparison["settings"][:_MOST_CHANGES]
        )
        yield table(["key", "old", "new"], rows)
        yield from _more(comparison["settings"])
    changes = comparison["changes"]
    yield heading(
        f"{len(changes)} pairs changed: {comparison['fixed']} fixed, {comparison['broken']} broken"
    )
    for change in sorted(changes, key=lambda each: each["effect"] == "changed")[:_MOST_CHANGES]:
        old, new = change["old"], change["new"]
        yield Text(
            f"{change['effect']:<8}{change['question_id']}/{change['answer_id']}  "
            + " → ".join(f"{side['label']} {shown_score(side['score'])}" for side in (old, new))
        )
        yield Text(" " * 8) + word_diff(old["hypothesis"], new["hypothesis"])
        for word, check in (("was", old["check"]), ("now", new["check"])):
            if check:
                yield Text(f'{"":8}{word} decided by the check "{check["id"]}" ({check["place"]})')
    yield from _more(changes)
    if "f1_change" in comparison:
        low, high = comparison["f1_interval"]
        verdict = "within chance" if low <= 0 <= high else "better" if low > 0 else "worse"
        yield Text("")
        yield _score_table({side: comparison[side] for side in ("old", "new")})
        yield Text(
            f"\nChange in F: {comparison['f1_change']:+.3f}; "
            f"95% interval {low:+.3f} to {high:+.3f} ({verdict})"
        )
    yield from _similarity_view(comparison[SIMILARITY])


def _setting(value: Any) -> str | None:
    if isinstance(value, str) and Path(value).is_absolute():
        return value  # Two paths differ at their ends.
    return None if value is None else shortened(as_written(value), 120)


def tuning_view(result: Figures) -> View:
    if result["mu"]:
        yield Text(f"μ: {result['mu']['old']:g} → {result['mu']['new']:g}\n")
    rows = (
        [
            method,
            shown_score(each["old"]),
            shown_score(each["new"]),
            each["old_f1"],
            each["held_out_f1"],
        ]
        for method, each in result["methods"].items()
    )
    yield table(
        ["method", "threshold", "tuned", "F before", "F tuned, held out"], rows, range(1, 5)
    )
    for method, each in result["methods"].items():
        if each.get("held_out_precision") is not None:
            yield Text(
                f"{method}: on held-out folds, precision {each['held_out_precision']:.3f} "
                f"({result['precision']:g} was asked for) and recall {each['held_out_recall']:.3f}"
            )
    for family in ("measure", "view", "module"):
        yield heading(f"What each {family} adds to the others, on held-out folds")
        ranked = (
            [each["name"], f"{each['adds']:+.4f}", f"{each['adds_f1']:+.3f}", each["alone_f1"]]
            for each in result["ranking"]
            if each["family"] == family
        )
        yield table([family, "log loss saved", "F gained", "F alone"], ranked, range(1, 4))


def change_view(before: Mapping[str, float], after: Mapping[str, float]) -> View:
    """For a watch: the figures that moved since the last run."""
    moved = [
        [name, f"{before.get(name, 0):.4g}", f"{value:.4g}", f"{value - before.get(name, 0):+.4g}"]
        for name, value in (dict.fromkeys(before, 0.0) | dict(after)).items()
        if abs(value - before.get(name, 0)) > 1e-12
    ]
    yield heading("Since the last run" if moved else "No figure changed since the last run")
    if moved:
        yield table(["", "was", "now", "change"], moved, range(1, 4))
