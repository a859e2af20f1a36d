"""A rule file's stages, put together. Nothing slow is loaded until it is needed."""

import re
from collections.abc import Collection, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, get_args

from ave.alignment.stances import Outcome
from ave.analysis.analyser import Analyser
from ave.analysis.cache import DiskCache, NoCache, Store, code_signature, costly_results_path
from ave.analysis.lexicon import Lexicon
from ave.analysis.locate import has_trees
from ave.analysis.regexes import time_limit
from ave.analysis.word_class import member_of
from ave.claims.asking import Asking
from ave.claims.passages import Excerpter
from ave.claims.replies import ReplyReader
from ave.config.authorship import own_checks, own_places
from ave.config.bundled import require_file
from ave.config.loading import RuleFile, load_rules
from ave.config.reporter import Reporter
from ave.config.unsaved import unsaved_bytes
from ave.corpus.records import Pair
from ave.decision.checks import Checks, Rule, learned_features, terms_of
from ave.decision.model import Model
from ave.engine.batches import check_length
from ave.engine.check_rules import check_conditions
from ave.engine.examining import Examiner
from ave.engine.feature_names import check_feature_names
from ave.engine.measuring import Measurer
from ave.engine.options import Options
from ave.engine.parser_fit import table_misfits, what_is_off
from ave.engine.preparing import Preparer
from ave.engine.rewriting import Rewritten, rewrite_all
from ave.engine.sources import SOURCES, Supplies
from ave.errors import Fault
from ave.evidence.catalogue import Catalogue
from ave.evidence.features import WHOLE, Declaration, Need
from ave.hypothesis.filters import Filters
from ave.hypothesis.records import Hypothesis
from ave.hypothesis.rewriter import Rewriter
from ave.language.reference import References
from ave.neural.source import NeuralSource
from ave.observer import Observer
from ave.settings import fingerprint

_WHOLE = Declaration(
    WHOLE, "The claim is a whole statement, with no answer span.", ("replies",), quotes=()
)
_OUTCOMES = {f"proof.{name}" for name in get_args(Outcome)}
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
        others = replace(_WHOLE, is_enabled=rules.replies.enabled), *learned_features(rules.checks)
        self.catalogue, self.alignment = (
            Catalogue(sources, others, lacking),
            self.supplies.alignment,
        )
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

    def checks(self, model: Model | None = None) -> Checks:
        """`model` has the terms of those that are learned."""
        own, learned = set(own_checks(self.rule_file.root)), model.checks if model else {}
        rules = (
            Rule(
                check, self.rule_file.layer("checks", at), check.id in own, terms_of(check, learned)
            )
            for at, check in enumerate(self.rules.checks)
        )
        return Checks(rules, self.catalogue)

    def examiner(self, wanted: Collection[str], checks: Checks | None = None) -> Examiner:
        """With checks, which belong to the combined method, answers are also split into claims."""
        catalogue = self.catalogue
        every = {*wanted, *(checks.features if checks else ())}.intersection(catalogue.offered())
        if not every.isdisjoint(_OUTCOMES):  # One alone would not say how a proof ended.
            every |= _OUTCOMES.intersection(catalogue.offered())
        measurer = Measurer(
            catalogue, self.store, lambda: self.parsing_signature, self.alignment.instances
        )
        preparer = self.preparer(as_replies=bool(checks))
        return Examiner(
            preparer, measurer, checks, every, catalogue.any_needs(every, Need.ENTITIES)
        )

    def preparer(self, *, as_replies: bool) -> Preparer:
        rules, reader = self.rules, self.reply_reader if as_replies else None
        splitter = self.excerpter.splitter
        asking = Asking(splitter, self.analyser, reader, rules.values.asker, rules.punctuation)
        stages = asking, self.rewrite, self.excerpter, self.analyser, self.supplies.knowledge
        return Preparer(
            reader, *stages, rules.limits, rules.input.no_answer, rules.unmatched == "reject"
        )

    def table_misfits(self) -> list[Fault]:
        return table_misfits(self.supplies.weights, self.analyser, self.rules.syntactic.root_label)

    def misfits(self) -> list[str]:
        """What the parser cannot give of what the rule file asks."""
        return [*what_is_off(self.rule_file, self.catalogue), *map(str, self.table_misfits())]

    def taught(self) -> frozenset[int]:
        return self.neural.taught() if self.neural else frozenset()

    @cached_property
    def excerpter(self) -> Excerpter:
        return Excerpter(self.rules.passages, self.rules.punctuation.full_stop)

    @cached_property
    def reply_reader(self) -> ReplyReader | None:
        rules = self.rules
        if not rules.replies.enabled:
            return None
        known = self.supplies.knowledge()
        nouns = known.is_noun, member_of(rules.proof.words.person)
        references = References(rules.reference, known.classes, known.thesaurus, *nouns)
        stages = self.analyser, self.excerpter, self.statement, references
        return ReplyReader(rules.replies, *stages, has_parser=bool(rules.parser))

    def _statement(self, wording: str) -> Hypothesis | None:
        """What *yes* asserts, if the question asks for yes or no."""
        question = self.rewriter.questions([wording])[wording]
        found = self.rewriter.read(question, yes_or_no=True)
        return self.rewriter.hypothesis(question, found, "") if found else None

    def rewrite(self, pairs: Sequence[Pair], tagged: bool = False) -> list[Rewritten]:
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
