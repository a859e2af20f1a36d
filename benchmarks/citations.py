"""Each supported answer gets two more pages of its `kind`, and a right or a wrong mark.

python benchmarks/citations.py RULES CORPUS.jsonl
"""

import json
import random
import sys
from collections import Counter
from pathlib import Path

from ave import Validator


def nearest_pages(row: dict[str, str], rows: list[dict[str, str]]) -> list[str]:
    """Those of its kind, and where they are too few, those that share most of its words."""
    words = set(row["text"].lower().split())

    def nearness(other: dict[str, str]) -> tuple[bool, float]:
        own = set(other["text"].lower().split())
        return other["kind"] == row["kind"], len(own & words) / len(own | words)

    ranked = (each["text"] for each in sorted(rows, key=nearness, reverse=True))
    return [page for page in dict.fromkeys(ranked) if page != row["text"]]


def main(rules: str, corpus: str) -> None:
    rows = list(map(json.loads, Path(corpus).read_text(encoding="utf-8").splitlines()))
    validator, draw, counts = Validator.from_rules(rules), random.Random(0), Counter[str]()
    for row in (each for each in rows if each["label"] == "VALIDATED"):
        pages = draw.sample([row["text"], *nearest_pages(row, rows)[:2]], 3)
        right = pages.index(row["text"])
        counts["answers"] += 1
        for name, cited in (("right", right), ("wrong", (right + draw.choice([1, 2])) % 3)):
            verdict = validator.validate(row["question"], f"{row['answer']} [{cited + 1}]", pages)
            counts[name] += bool(verdict.miscited)
            counts[f"{name}, named"] += any(each["passage"] == right for each in verdict.miscited)
    print(f"{counts['answers']} answers. Right marks flagged: {counts['right']}.")
    print(f"Wrong marks found: {counts['wrong']}, with the right page: {counts['wrong, named']}.")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
