"""Parses on request: from the cache where it can, from spaCy where it must."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path

from ave.analysis.cache import Store
from ave.analysis.lexicon import Lexicon
from ave.analysis.locate import pipeline_version
from ave.analysis.parser import Parser
from ave.analysis.records import Parse, Word
from ave.analysis.stemming import Stemmer
from ave.analysis.tokenisers import missing_for
from ave.observer import Observer
from ave.settings import fingerprint

# Raise this when `Word`, or the way in which it is filled, changes.
_RECORD_FORMAT = 2
# One copy serves every rule file.
_shared_parser = lru_cache(maxsize=16)(Parser)


@dataclass(eq=False)
class Analyser:
    parser: str | None
    language: str
    stemmer: Stemmer | None
    lexicon: Lexicon
    cache: Store
    observer: Observer
    letters: Mapping[str, str] = field(default_factory=dict)
    stop_ends_year: bool = False

    @cached_property
    def folder(self) -> Path | None:
        """Where the pipeline is, once it has been fetched if need be."""
        from ave.analysis.fetch import ensure_pipeline

        return ensure_pipeline(self.parser, self.observer) if self.parser else None

    @cached_property
    def signature(self) -> str:
        """Everything that a parse depends on, apart from its text and the lexicon."""
        from importlib.metadata import version

        language = self.language
        pipeline = (
            pipeline_version(self.folder) if self.folder else (language, missing_for(language))
        )
        libraries = version("spacy"), version("nltk")
        splitting = ["years"] if self.stop_ends_year else []
        return fingerprint(
            pipeline, libraries, self.stemmer, tuple(self.letters.items()), *splitting
        )

    @cached_property
    def _pipeline(self) -> Parser:
        splitting = self.language, self.stemmer, tuple(self.letters.items()), self.stop_ends_year
        return _shared_parser(self.folder, *splitting, self.signature)

    def load(self) -> None:
        self._pipeline.parse([], entities=False)

    def analyse(self, texts: Iterable[str], *, entities: bool = False) -> dict[str, Parse]:
        wanted = list(dict.fromkeys(texts))
        if not wanted:
            return {}

        def parse(missing: list[str]) -> dict[str, tuple[Word, ...]]:
            return self._pipeline.parse(missing, entities=entities)

        signature = f"{_RECORD_FORMAT} {self.signature} {entities}"
        parses = self.cache.recall(signature, wanted, parse, lambda row: (*map(Word._make, row),))
        return {text: self.lexicon.correct(Parse(text, words)) for text, words in parses.items()}
