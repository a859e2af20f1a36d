"""The paper's lexical measures as one would first write them, to compare `ave` with.

python benchmarks/plain_script.py PIPELINE PAIRS.jsonl
"""

import json
import sys
from pathlib import Path
from typing import Any

import spacy
from Levenshtein import distance
from nltk.stem.snowball import SnowballStemmer
from rouge_score.rouge_scorer import RougeScorer

from ave.config.loading import load_rules

RULES = load_rules("paper").settings
STEMMER = SnowballStemmer(RULES.stemmer)
ROUGE = RougeScorer(["rouge2", "rouge3", "rougeL"])


def views(document: Any) -> list[list[str]]:
    return [
        [
            {"token": word.lower_, "lemma": word.lemma_.lower()}.get(view.form)
            or STEMMER.stem(word.lower_)
            for word in document
            if not word.is_punct and (not view.words or word.pos_ in view.words[0].pos)
        ]
        for view in RULES.lexical.views.values()
    ]


def main(pipeline: str, source: str) -> None:
    nlp = spacy.load(pipeline)
    rows = list(map(json.loads, Path(source).read_text(encoding="utf-8").splitlines()))
    texts, hypotheses = (nlp.pipe([row[key] for row in rows]) for key in ("text", "hypothesis"))
    for documents in zip(texts, hypotheses, strict=True):
        for text, hypothesis in zip(*map(views, documents), strict=True):
            edits = [min((distance(word, each) for each in text), default=0) for word in hypothesis]
            print(edits, ROUGE.score(" ".join(hypothesis), " ".join(text)))


if __name__ == "__main__":
    main(*sys.argv[1:])
