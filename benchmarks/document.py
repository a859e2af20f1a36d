"""One pair whose text is a long document, up to the limit of a million characters, or a long table.

python benchmarks/document.py CORPUS...
"""

import json
import sys

from measuring import AVE, cost_of, real_pairs, scratch_folder, write_lines

_LENGTHS = (1_000, 200_000, 1_000_000)
_ROWS = (2_000, 20_000)
_QUESTION, _ANSWER = "When was the Velden Tunnel opened?", "It was opened in 1967."
_SUPPORT = " The Velden Tunnel was opened in 1967. "


def measure(name: str, row: dict[str, str]) -> None:
    with scratch_folder() as folder:
        corpus, output = write_lines(folder / "pair.jsonl", [row]), folder / "verdict.jsonl"
        flags = "--rules", "en", "--no-cache", "-o", output
        seconds, megabytes = cost_of(*AVE, "validate", corpus, *flags)
        label = json.loads(output.read_text(encoding="utf-8"))["label"]
    print(f"{name}: {label}, {seconds:.1f} s, {megabytes:.0f} MB")


def table(numbers: range) -> str:
    rows = (f"| Part {n:05}A | {n % 89 + 2} kg | ${n % 997 + 10} |" for n in numbers)
    return "\n".join(["| Item | Weight | Price |", "|---|---|---|", *rows])


def main(corpora: list[str]) -> None:
    texts = dict.fromkeys(pair.text for pair in real_pairs(corpora))
    filler = " ".join(texts)
    filler *= max(_LENGTHS) // len(filler) + 1
    for length in _LENGTHS:
        middle = filler.rindex(". ", 0, length // 2) + 1
        text = (filler[:middle] + _SUPPORT + filler[middle:length])[:length]
        measure(
            f"{len(text):,} characters", {"question": _QUESTION, "answer": _ANSWER, "text": text}
        )
    for rows in _ROWS:
        reply, text = table(range(0, rows, 100)), table(range(rows))
        measure(
            f"{rows // 100} rows against {rows:,}", {"question": "", "answer": reply, "text": text}
        )


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(sys.argv[1:])
