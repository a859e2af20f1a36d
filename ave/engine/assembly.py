"""A rule file's stages, put together. Nothing slow is loaded until it is needed."""

import re
from collections.abc import Collection, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from ave.analysis.analyser import Analyser
from ave.analysis.cache import DiskCache, NoCache, Store, code_signature, costly_results_path
from ave.analysis.lexicon import Lexicon
from ave.analysis.locate import has_trees
from ave.analysis.regexes import time_limit
from ave.claims.passages import Excerpter
from ave.claims.replies import ReplyReader
from ave.config.authorship import own_checks, own_places
from ave.config.bundled import require_file
from ave.config.loading import RuleFile, load_rules
from ave.config.reporter import Reporter
from ave.config.unsaved import unsaved_bytes
from ave.corpus.records import Pair
from ave.decision.checks import Checks, learned_features
from ave.decision.model import Model
from ave.decision.settings import Method
from ave.engine.batches import check_length
from ave.engine.check_rules import check_conditions
from ave.engine.feature_names import check_feature_names
from ave.engine.options import Options
from ave.engine.rewriting import Rewritten, rewrite_all
from ave.engine.sources import SOURCES, Supplies
from ave.evidence.catalogue import Catalogue
from ave.evidence.features import Need
from ave.hypothesis.filters import Filters
from ave.hypothesis.records import Hypothesis
from ave.hypothesis.rewriter import Rewriter
from ave.language.reference import pronouns_of
from ave.neural.source import NeuralSource
from ave.observer import Observer
from ave.proof.source import ProofSource
from ave.settings import fingerprint

_REWRITING_KEYS = {"patterns", "terms", "classes", "phrases", "filters", "prepare"}


class Engine:
    def __init__(self, rule_file: RuleFile, options: Options, observer: Observer) -> None:
        self.rule_file = rule_file
        self.rules = rules = rule_file.settings
        self.options = options
        self.observer = observer
        self.statement = lru_cache(maxsize=1_000)(self._statement)
        self._filters = Filters(rules.filters)
        self.store: Store = DiskCache(rules.cache_megabytes) if options.cache else NoCache()
        stated = options.weights and require_file(options.weights, "weights")
        named = rules.syntactic.weights and Path(rules.syntactic.weights)
        table = stated or named or None
        subtypes = _named_subtypes(rule_file, table) if rules.subtypes == "named" else None
        self.analyser = Analyser(
            rules.parser,
            rules.language,
            rules.stemmer,
            Lexicon(rules.lexicon, rules.particles, rules.word_order.particle, subtypes),
            self.store,
            observer,
            rules.letters,
            rules.stop_ends_year,
        )
        self.supplies = Supplies(
            rules,
            lambda keys: str(rule_file.line_of(*keys)),
            lambda *keys: own_places(rule_file.root, *keys),
            self.analyser,
            self._filters,
            DiskCache(rules.cache_megabytes, costly_results_path()) if options.cache else NoCache(),
            observer,
            table,
            options.reference,
        )
        provided = {Need.PARSER: has_trees(rules.parser), Need.STEMMER: rules.stemmer}
        lacking = [need for need, is_provided in provided.items() if not is_provided]
        sources = [build(self.supplies) for build in SOURCES]
        sources = [source for source in sources if options.costly or not source.is_costly]
        self.catalogue = Catalogue(sources, learned_features(rules.checks), lacking)
        self.proof = next((s for s in sources if isinstance(s, ProofSource) and s.is_on), None)
        self.neural = next((s for s in sources if isinstance(s, NeuralSource)), None)

    @classmethod
    def load(
        cls,
        name: str | Path,
        options: Options | None = None,
        observer: Observer | None = None,
        *,
        every_file: bool = False,
        files: list[Path] | None = None,
    ) -> "Engine":
        def check_names(draft: RuleFile, report: Reporter) -> None:
            catalogue = cls(draft, Options(), Observer()).catalogue
            check_feature_names(draft.settings, catalogue, report)
            check_conditions(draft.settings, catalogue, report)

        options = options or Options()
        rule_file = load_rules(
            name, every_file=every_file, files=files, also_check=check_names, judged=options.costly
        )
        return cls(rule_file, options, observer or Observer())

    def with_options(self, **changes: Any) -> "Engine":
        return Engine(self.rule_file, replace(self.options, **changes), self.observer)

    def with_rules(self, **sections: Any) -> "Engine":
        """With some top-level keys set otherwise. Lists must keep their places."""
        rule_file = replace(self.rule_file, settings=self.rules.model_copy(update=sections))
        return Engine(rule_file, self.options, self.observer)

    def timed(self) -> AbstractContextManager[None]:
        """Inside it, each regex is held to the rule file's limit."""
        return time_limit(self.rules.limits.regex_seconds)

    @cached_property
    def rewriter(self) -> Rewriter:
        rules = self.rules
        return Rewriter(
            rules.patterns,
            rules.terms,
            rules.classes,
            rules.phrases,
            self._filters,
            rules.prepare,
            rules.punctuation,
            self.analyser,
        )

    def offered(self, method: Method, *, statement: bool = False) -> list[str]:
        """The features that a method can draw on: those of its own source, or of them all."""
        offered, own = self.catalogue.offered(statement=statement), self.catalogue.members(method)
        return [name for name in offered if method == "combined" or name in own]

    def checks(self, assumed: Collection[str]) -> Checks:
        layers = (self.rule_file.layer("checks", place) for place in range(len(self.rules.checks)))
        return Checks(zip(self.rules.checks, layers, strict=True), self.catalogue, assumed)

    @cached_property
    def shipped_checks(self) -> dict[str, float]:
        """Those that add log-odds, which a network with a judge may set otherwise."""
        own = set(own_checks(self.rule_file.root))
        shipped = (each for each in self.rules.checks if each.enabled and each.id not in own)
        return {each.id: each.then for each in shipped if not isinstance(each.then, str)}

    def fitted_checks(self, model: Model | None) -> dict[str, float]:
        fitted = (model and model.checks) or {}
        return {name: each for name, each in fitted.items() if name in self.shipped_checks}

    @cached_property
    def excerpter(self) -> Excerpter:
        pronouns = [word for test in pronouns_of(self.rules.reference) for word in test.word]
        return Excerpter(self.rules.passages, self.rules.punctuation.full_stop, pronouns)

    @cached_property
    def reply_reader(self) -> ReplyReader | None:
        rules = self.rules
        if not rules.replies.enabled:
            return None
        return ReplyReader(
            rules.replies,
            self.analyser,
            self.excerpter,
            lambda question: said.text if (said := self.statement(question)) else "",
            has_parser=bool(rules.parser),
        )

    def _statement(self, wording: str) -> Hypothesis | None:
        """What *yes* asserts, if the question asks for yes or no."""
        question = self.rewriter.questions([wording])[wording]
        found = self.rewriter.read(question, yes_or_no=True)
        return self.rewriter.hypothesis(question, found, "") if found else None

    def rewrite(self, pairs: Sequence[Pair], *, tagged: bool = False) -> list[Rewritten]:
        for pair in pairs:
            check_length(pair, self.rules.limits)
        # Patterns with classes are slow to compile. Others are quick, and must not need the parser.
        is_slow = bool(self.rewriter.classes)
        store, signature = (self.store, self.rewriting_signature) if is_slow else (NoCache(), "")
        with self.timed():
            return rewrite_all(pairs, self.rewriter, store, signature, tagged=tagged)

    @cached_property
    def parsing_signature(self) -> str:
        """A hash of the program and of all that a corrected parse depends on."""
        rules = self.rules
        settings = rules.lexicon, rules.particles, rules.word_order, rules.punctuation, rules.limits
        return fingerprint(
            code_signature(), self.analyser.signature, settings, self.analyser.lexicon.subtypes
        )

    @cached_property
    def rewriting_signature(self) -> str:
        settings = self.rules.model_dump(mode="json", include=_REWRITING_KEYS)
        return fingerprint(self.parsing_signature, settings)


def _named_subtypes(rule_file: RuleFile, table: Path | None) -> list[str]:
    weights = unsaved_bytes(table) or table.read_bytes() if table and table.is_file() else b""
    wording = rule_file.settings.model_dump_json() + weights.decode(errors="replace")
    return sorted(set(re.findall(r"\b[a-z]+(?::[a-z]+)+", wording)))
