"""Up to format 3, the workbench kept one file of labels for every corpus of a folder."""

import re
from pathlib import Path


def labels_of_folder(folder: Path, corpus: Path) -> tuple[dict[str, str], bool]:
    """Each pair's label by its key, and whether the corpus has changed since the last was given."""
    path = folder / ".ave-labels.txt"
    if not path.is_file():
        return {}, False
    labels = dict(re.findall(r"(\w+) (\w*)$", path.read_text("utf-8", "replace"), re.MULTILINE))
    return labels, corpus.is_file() and corpus.stat().st_mtime > path.stat().st_mtime
