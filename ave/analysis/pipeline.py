"""spaCy's documents, turned into our records."""

import gc
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import regex

from ave.analysis.records import Parse, Word, fold
from ave.errors import AveError

# spaCy keeps every word that it has met; past this many new strings the pipeline is reloaded.
_MOST_NEW_STRINGS = 60_000
# Batches of about this many characters keep the network's matrices in the processor's cache.
_BATCH_CHARACTERS = 6_000
_LETTER_OR_DIGIT = regex.compile(r"[\p{L}\p{N}]")


class Pipeline:
    """A pipeline from a folder or, with no folder, spaCy's bare tokeniser for the language."""

    def __init__(self, folder: Path | None, language: str, stem: Callable[[str], str]) -> None:
        self._folder = folder
        self._language = language
        self._stem = stem
        self._nlp: Any = None
        self._strings_at_load = 0

    def parse(self, texts: Sequence[str], *, entities: bool) -> dict[str, Parse]:
        nlp = self._loaded()
        unused = [
            name
            for name in nlp.pipe_names
            if not entities and "doc.ents" in nlp.get_pipe_meta(name).assigns
        ]
        batch = max(1, _BATCH_CHARACTERS * len(texts) // max(sum(map(len, texts)), 1))
        documents = nlp.pipe(texts, batch_size=batch, disable=unused)
        return {
            text: Parse(text, self._words(document))
            for text, document in zip(texts, documents, strict=True)
        }

    def _loaded(self) -> Any:
        if self._nlp and len(self._nlp.vocab.strings) > self._strings_at_load + _MOST_NEW_STRINGS:
            self._nlp = None
            gc.collect()
        if self._nlp is None:
            self._nlp = self._load()
            self._strings_at_load = len(self._nlp.vocab.strings)
        return self._nlp

    def _load(self) -> Any:
        import spacy

        if self._folder is None:
            try:
                nlp = spacy.blank(self._language)
            except ImportError:
                nlp = spacy.blank("xx")  # spaCy's tokeniser for any language
            nlp.add_pipe("sentencizer")
            return nlp
        try:
            return spacy.load(self._folder, exclude=["senter"])
        except Exception as error:  # a damaged pipeline fails in many ways
            raise AveError(
                f"the spaCy pipeline in {self._folder} cannot be loaded ({error}); "
                "remove that folder and install or fetch the pipeline again"
            ) from error

    def _words(self, document: Any) -> tuple[Word, ...]:
        words = []
        sentence = entity_start = -1
        for position, token in enumerate(document):
            text, entity = token.text, token.ent_type_
            form = fold(text)
            if position == 0 or token.is_sent_start:
                sentence += 1
            if token.ent_iob_ != "I":
                entity_start = position if entity else -1
            words.append(
                Word(
                    position=position,
                    start=token.idx,
                    text=text,
                    form=form,
                    lemma=fold(token.lemma_) or form,
                    stem=self._stem(form),
                    pos=token.pos_,
                    tag=token.tag_,
                    morphology=str(token.morph),
                    relation=token.dep_,
                    head=token.head.i,
                    entity=entity,
                    entity_start=entity_start,
                    sentence=sentence,
                    is_punctuation=not (text.isalnum() or _LETTER_OR_DIGIT.search(text)),
                )
            )
        return tuple(words)
