"""A corpus, opened with a rule file's settings."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from ave.analysis.analyser import Analyser
from ave.analysis.cache import NoCache
from ave.analysis.lexicon import Lexicon
from ave.analysis.records import normalised
from ave.analysis.tokenisers import base_language
from ave.config.bundled import shown
from ave.corpus.mappings import given_pair
from ave.corpus.opening import source_name
from ave.corpus.options import ReadOptions
from ave.corpus.reading import read_pairs
from ave.corpus.sheet import apply_sheet
from ave.corpus.spool import Corpus
from ave.engine.assembly import Engine
from ave.engine.batches import check_length, located
from ave.errors import AveError, Fault, FileError, LimitError, Place
from ave.observer import Observer


@dataclass(frozen=True)
class CorpusFile:
    """Where the pairs come from."""

    corpus: str | None = None
    """A path, `-` for standard input, or nothing for the rule file's own corpus."""
    encoding: str | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    hypotheses: str | None = None
    keep: Sequence[str] = ()
    side_encoding: str | None = None
    """That of the sheet of hypotheses or the run file, where it is not the corpus's."""
    keep_all: bool = False

    def path(self, engine: Engine) -> str:
        if self.corpus:
            return self.corpus
        if own := engine.rule_file.named_file("corpus"):
            return shown(own)
        raise AveError(f"name a corpus: {engine.rule_file.name} has no `corpus` of its own")

    def reading(self, engine: Engine) -> ReadOptions:
        rules = engine.rules
        given = self.columns, self.encoding, self.keep, engine.observer
        mark = rules.values.numbers.decimal_mark or "."
        return ReadOptions(
            rules.input, rules.limits, *given, keep_all=self.keep_all, decimal_mark=mark
        )

    def side_reading(self, engine: Engine, flag: str) -> ReadOptions:
        encoding = self.side_encoding or self.encoding
        return replace(self.reading(engine), encoding=encoding, encoding_flag=flag)


def open_corpus(
    source: CorpusFile, languages: Sequence[Engine], check_language: bool = True
) -> Corpus:
    """Read and check the whole corpus, so that a fault shows before the slow work starts."""
    engine = languages[0]
    path, reading = source.path(engine), source.reading(engine)
    corpus = Corpus(source_name(path), read_pairs(path, reading))
    of_sheet = source.side_reading(engine, "--hypotheses-encoding")
    if source.hypotheses and not apply_sheet(corpus, source.hypotheses, of_sheet):
        engine.observer.warn(f"{source.hypotheses} has no hypothesis filled in")
    places = routes(corpus, languages)
    for language, line in corpus.languages.items():
        own = languages[places[language]].rules.language
        if check_language and language and not _same_language(language, own):
            engine.observer.warn(
                f"{corpus.name}:{line}: the corpus's language is {language}, but "
                f"{engine.rule_file.name} is for {engine.rules.language}; "
                "give --rules once for each language"
            )
    if not engine.options.keep_going:
        for pair in corpus:
            try:
                check_length(pair, languages[places[pair.language]].rules.limits)
            except LimitError as error:
                raise located(error, pair, corpus.name) from error
    return corpus


def typed_corpus(
    languages: Sequence[Engine], question: str, answer: str, text: str | Sequence[str] = ""
) -> Corpus:
    if len(languages) > 1:
        raise AveError("a typed pair has no `lang`, so give --rules once")
    pair = given_pair(question, answer.strip(), text)
    return Corpus("the typed pair", [pair._replace(question=normalised(pair.question), line=1)])


def sentence_finder(engine: Engine | None, language: str) -> Callable[[str], list[tuple[int, int]]]:
    """Sentences by a rule file's parser or, with none, by their closing marks."""
    plain = Analyser(None, language.lower() or "xx", None, Lexicon({}), NoCache(), Observer())
    analyser = engine.analyser if engine else plain

    def spans(text: str) -> list[tuple[int, int]]:
        words = analyser.analyse([text])[text].words
        sentences = (list(each) for _, each in groupby(words, lambda word: word.sentence))
        return [(sentence[0].start, sentence[-1].end) for sentence in sentences]

    return spans


def require_labels(corpus: Corpus) -> Corpus:
    if not corpus.is_labelled:
        raise AveError(
            f"{corpus.name} has no gold labels; give answers the value (or `label`) VALIDATED "
            "or REJECTED, or name your column: --column label=NAME"
        )
    return corpus


def routes(corpus: Corpus, languages: Sequence[Engine]) -> dict[str, int]:
    """For each `lang` of the corpus, the place of its rule file."""
    given = corpus.languages.items()
    return {lang: route(lang, languages, Place(corpus.name, line)) for lang, line in given}


def route(language: str, languages: Sequence[Engine], place: Place) -> int:
    if len(languages) == 1:
        return 0
    codes = [engine.rules.language for engine in languages]
    if len(set(codes)) < len(codes):
        raise AveError(f"give --rules once for each language, not for {', '.join(codes)}")
    fitting = [at for at, code in enumerate(codes) if code == language.lower()]
    fitting += [at for at, code in enumerate(codes) if _same_language(language, code)]
    if not fitting:
        message = (
            f'no rule file is for the `lang` "{language}"'
            if language
            else "this pair has no `lang`"
        )
        raise FileError(Fault(place, message, f"the rule files are for {', '.join(codes)}"))
    return fitting[0]


def _same_language(one: str, other: str) -> bool:
    """`EN`, `en` and `en-GB` are one language."""
    return base_language(one) == base_language(other)
