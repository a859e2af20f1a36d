"""spaCy's documents, turned into our records."""

import gc
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import regex

from ave.analysis.locate import has_trees, pipeline_requirements
from ave.analysis.records import NUMBER_WORD, STOP_WORD, Word, fold
from ave.analysis.requirements import require_packages
from ave.analysis.stemming import Stemmer, stemmer_named
from ave.analysis.tokenisers import blank_pipeline, seek_suffixes_at_the_end, split_stops_from_years
from ave.errors import AveError

# spaCy keeps every word that it has met; past this many new strings the pipeline is reloaded.
_MOST_NEW_STRINGS = 60_000
# Batches of about this many characters keep the network's matrices in the processor's cache.
_BATCH_CHARACTERS = 10_000
_LETTER_OR_DIGIT = regex.compile(r"[\p{L}\p{N}]")
_MOST_KINDS_OF_WORD = 30_000
_ATTRIBUTES = [
    *("IDX", "HEAD", "SENT_START", "ENT_IOB"),
    *("ORTH", "LEMMA", "POS", "TAG", "MORPH", "DEP", "ENT_TYPE"),
]
_INSIDE_ENTITY = 1
_Description = tuple[tuple[str, ...], str, tuple[bool, str]]
"""A word's fields from `text` to `relation`, its entity, and those after `sentence`."""


@dataclass(eq=False)
class Parser:
    """A pipeline from a folder or, with no folder, spaCy's bare tokeniser for the language."""

    folder: Path | None
    language: str
    stemmer: Stemmer | None = None
    letters: Iterable[tuple[str, str]] = ()
    stop_ends_year: bool = False
    signature: str = ""
    """It retires a shared copy when the pipeline's files change."""

    def __post_init__(self) -> None:
        self._letters, self._stem = str.maketrans(dict(self.letters)), stemmer_named(self.stemmer)
        self._nlp: Any = None
        self._lemmatiser: Any = None
        self._strings_at_load = 0
        self._kinds_of_word: dict[tuple[int, ...], _Description] = {}

    def parse(self, texts: Sequence[str], *, entities: bool) -> dict[str, tuple[Word, ...]]:
        nlp = self._loaded()
        if len(self._kinds_of_word) > _MOST_KINDS_OF_WORD:
            self._kinds_of_word.clear()
        unused = [
            name
            for name in nlp.pipe_names
            if not entities and "doc.ents" in nlp.get_pipe_meta(name).assigns
        ]
        batch = max(1, _BATCH_CHARACTERS * len(texts) // max(sum(map(len, texts)), 1))
        documents = nlp.pipe(texts, batch_size=batch, disable=unused)
        return dict(zip(texts, map(self._words, documents), strict=True))

    def _loaded(self) -> Any:
        if self._nlp and len(self._nlp.vocab.strings) > self._strings_at_load + _MOST_NEW_STRINGS:
            self._nlp = self._lemmatiser = None
            gc.collect()
        if self._nlp is None:
            self._nlp = self._load()
            self._lemmatiser = _word_by_word_lemmatiser(self._nlp)
            _ensure_sentences(self._nlp)
            seek_suffixes_at_the_end(self._nlp)
            if self.stop_ends_year:
                split_stops_from_years(self._nlp)
            self._strings_at_load = len(self._nlp.vocab.strings)
        return self._nlp

    def _load(self) -> Any:
        import spacy
        from thinc.api import use_ops

        if self.folder is None:
            try:
                return blank_pipeline(self.language)
            except ImportError as error:
                message = f'the tokeniser for "{self.language}" cannot start: {error}'
                raise AveError(message) from error
        require_packages(self.folder.name, pipeline_requirements(self.folder))
        try:
            # numpy's matrix products take a third of the time of spaCy's own.
            with use_ops("numpy", use_blis=False):
                return spacy.load(self.folder, exclude=["senter"] * has_trees(self.folder))
        except ImportError as error:
            message = f"the spaCy pipeline in {self.folder} lacks a package: {error}"
            raise AveError(message) from error
        except Exception as error:  # a damaged pipeline fails in many ways
            raise AveError(
                f"the spaCy pipeline in {self.folder} cannot be loaded ({error}); "
                "remove that folder and install or fetch the pipeline again"
            ) from error

    def _words(self, document: Any) -> tuple[Word, ...]:
        words = []
        sentence = entity_start = -1
        # One array is far quicker to read than each token's attributes.
        rows = document.to_array(_ATTRIBUTES).view("int64").tolist()
        for position, (start, to_head, opens, in_entity, *labels) in enumerate(rows):
            key = tuple(labels)
            if key not in self._kinds_of_word:
                self._kinds_of_word[key] = self._described(document[position])
            before_head, entity, last = self._kinds_of_word[key]
            if position == 0 or opens == 1:
                sentence += 1
            if in_entity != _INSIDE_ENTITY:
                entity_start = position if entity else -1
            after = position + to_head, entity, entity_start, sentence, *last
            words.append(Word._make((position, start, *before_head, *after)))
        return tuple(words)

    def _described(self, token: Any) -> _Description:
        text, lemma = token.text, token.lemma_
        if self._lemmatiser and (not lemma or self._lemmatiser.overwrite):
            lemma = self._lemmatiser.lemmatize(token)[0]
        form = fold(text.translate(self._letters))
        forms = text, form, fold(lemma.translate(self._letters)) or form, self._stem(form)
        labels = token.pos_, token.tag_, str(token.morph), token.dep_
        is_punctuation = not (text.isalnum() or _LETTER_OR_DIGIT.search(text))
        listed = NUMBER_WORD if token.like_num else STOP_WORD if token.is_stop else ""
        return (*forms, *labels), token.ent_type_, (is_punctuation, listed)


def _word_by_word_lemmatiser(nlp: Any) -> Any:
    """A lemmatiser that needs no context is switched off, and asked once for each kind of word."""
    names = [name for name in nlp.pipe_names if nlp.get_pipe_meta(name).factory != "ner"]
    if names and nlp.get_pipe_meta(names[-1]).factory == "lemmatizer":
        lemmatiser = nlp.get_pipe(names[-1])
        if lemmatiser.mode in ("rule", "lookup"):
            nlp.disable_pipe(names[-1])
            return lemmatiser
    return None


def _ensure_sentences(nlp: Any) -> None:
    if any("token.is_sent_start" in nlp.get_pipe_meta(name).assigns for name in nlp.pipe_names):
        return
    if "senter" in nlp.disabled:
        nlp.enable_pipe("senter")
    else:
        nlp.add_pipe("sentencizer", name="closing marks", first=True)
