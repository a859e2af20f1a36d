"""Our records of spaCy's analysis."""

import pytest
import spacy
from support import ROOT, verdicts

from ave.analysis.parser import Parser
from ave.analysis.records import fold
from ave.cli.setup import Setup


@pytest.mark.parametrize("language", ["en", "es", "de"])
def test_our_words_equal_those_of_spacy_left_to_itself(language):
    analyser = Setup().engine(language, cache=False).analyser
    rows = verdicts(ROOT / f"examples/{language}.xml", language, "--method", "baseline")
    texts = sorted({row["question"] for row in rows})
    texts = [" ".join(texts), *texts]
    ours = Parser(analyser.folder, language).parse(texts, entities=True)
    for text, document in zip(texts, spacy.load(analyser.folder).pipe(texts), strict=True):
        assert [
            (each.start, each.lemma, each.pos, each.morphology, each.head, each.entity)
            for each in ours[text]
        ] == [
            (each.idx, fold(each.lemma_), each.pos_, str(each.morph), each.head.i, each.ent_type_)
            for each in document
        ]
        assert ours[text][-1].sentence + 1 == len(list(document.sents))
