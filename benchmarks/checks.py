"""How often each shipped check speaks against an answer, and how often rightly: docs/scores.md.

python benchmarks/checks.py FOLDER          on its NAME.train.* corpora
python benchmarks/checks.py                 the model-labelled cases in benchmarks/cases, by kind
"""

import json
import sys
from collections import Counter, defaultdict
from pathlib import Path

from accuracy import ave, show

CORPORA = {
    "en": ["trec", "squad", "xquad-en", "nq", "cited", "everyday", "ragtruth"],
    "es": ["xquad-es"],
    "de": ["xquad-de"],
}
CASES = Path(__file__).parent / "cases"


def precision(folder: Path) -> None:
    counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for rules, corpora in CORPORA.items():
        for source in (path for name in corpora for path in folder.glob(f"{name}.train.*")):
            for row in ave("coverage", source, "--rules", rules, "--format", "json")[0]["checks"]:
                counts[row["id"], row["then"]].update(judged=row["judged"], rightly=row["rightly"])
    for (name, then), count in counts.items():
        judged, rightly = count["judged"], count["rightly"]
        show(f"`{name}`", then, judged, rightly, f"{rightly / judged:.0%}" if judged else "–")


def cases() -> None:
    for source in sorted(CASES.glob("*.jsonl")):
        rules = source.suffixes[0][1:]
        lines = source.read_text(encoding="utf-8").splitlines()
        verdicts = ave("validate", source, "--rules", rules, "--format", "jsonl")
        marks: dict[str, list[bool]] = defaultdict(list)
        for case, verdict in zip(map(json.loads, lines), verdicts, strict=True):
            marks[case["kind"]].append(
                (verdict["label"] == "REJECTED") == (case["label"] == "REJECTED")
            )
        show(source.stem, *(f"{kind} {sum(each)} of {len(each)}" for kind, each in marks.items()))


if __name__ == "__main__":
    if len(sys.argv) > 2:
        sys.exit(__doc__)
    precision(Path(sys.argv[1])) if sys.argv[1:] else cases()
