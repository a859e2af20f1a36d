"""The floor: spaCy over the distinct strings that `ave` parses, with the components it needs.

python benchmarks/parser_alone.py PIPELINE STRINGS.jsonl spacy|numpy

The last argument says whose matrix products to use. `ave` uses numpy's, which are quicker.
"""

import json
import sys
from collections import deque
from pathlib import Path

import spacy
from thinc.api import use_ops


def main(pipeline: str, source: str, products: str) -> None:
    with use_ops("numpy", use_blis=products == "spacy"):
        nlp = spacy.load(pipeline)
    rows = list(map(json.loads, Path(source).read_text(encoding="utf-8").splitlines()))
    for entities in (True, False):
        strings = dict.fromkeys(row["string"] for row in rows if row["entities"] == entities)
        deque(nlp.pipe(strings, batch_size=50, disable=[] if entities else ["ner"]), maxlen=0)


if __name__ == "__main__":
    main(*sys.argv[1:])
