"""A rule file's stages, each built when it is first needed."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from ave.analysis.analyser import Analyser
from ave.analysis.cache import DiskCache, NoCache, Store, code_signature
from ave.analysis.lexicon import Lexicon
from ave.analysis.regexes import time_limit
from ave.config.bundled import require_file
from ave.config.document import Node
from ave.config.loading import WEIGHTS_KEY, RuleFile, load_weights
from ave.corpus.records import Pair
from ave.decision.settings import Method
from ave.errors import LimitError
from ave.hypothesis.expression import Question
from ave.hypothesis.filters import Filters
from ave.hypothesis.records import Hypothesis, revived_hypothesis
from ave.hypothesis.rewriter import Rewriter, with_written_text
from ave.observer import Observer
from ave.pipeline.options import Options
from ave.semantic.measures import enabled_features
from ave.settings import fingerprint
from ave.syntactic.settings import SIMILARITY, WeightTable

if TYPE_CHECKING:
    from ave.semantic.knowledge import Knowledge

_AFTER_REWRITING = {"lexical", "syntactic", "semantic", "classifier", "methods", "reasons"}


class Stages:
    def __init__(self, rule_file: RuleFile, options: Options, observer: Observer) -> None:
        self.rule_file = rule_file
        self.rules = rules = rule_file.settings
        self.options = options
        self.observer = observer
        self.filters = Filters(rules.filters)
        self.cache: Store = DiskCache(rules.cache_megabytes) if options.cache else NoCache()
        self.analyser = Analyser(
            rules.parser,
            rules.language,
            rules.stemmer,
            Lexicon(rules.lexicon, rules.particles),
            self.cache,
            observer,
        )

    @property
    def rewriter(self) -> Rewriter:
        time_limit.set(self.rules.limits.regex_seconds)
        return self._rewriter

    @cached_property
    def _rewriter(self) -> Rewriter:
        rules = self.rules
        return Rewriter(
            rules.patterns,
            rules.terms,
            rules.classes,
            rules.phrases,
            self.filters,
            rules.prepare,
            rules.punctuation,
            self.analyser,
        )

    @cached_property
    def weights_path(self) -> Path | None:
        if self.options.weights:
            return require_file(self.options.weights, "weights")
        return self.rule_file.named_file(*WEIGHTS_KEY)

    @cached_property
    def weights(self) -> tuple[WeightTable, Node] | None:
        return load_weights(self.weights_path, self.rules.limits) if self.weights_path else None

    @cached_property
    def knowledge(self) -> Knowledge:
        from ave.semantic.knowledge import Knowledge

        return Knowledge(self.rules.semantic, self.rules.classes, self.filters)

    @property
    def has_trees(self) -> bool:
        return bool(self.rules.parser and self.weights_path and self.rules.syntactic.enabled)

    def offered(self, method: Method) -> list[str]:
        """The enabled features that a method can draw on."""
        rules = self.rules
        lexical = [
            name
            for name, (view, _) in rules.lexical.features().items()
            if not self.view_is_off(view)
        ]
        syntactic = [SIMILARITY] if self.has_trees else []
        semantic = enabled_features(rules.semantic.measures, has_trees=bool(rules.parser))
        return {
            "baseline": [],
            "lexical": lexical,
            "syntactic": syntactic,
            "combined": lexical + syntactic + semantic,
        }[method]

    def view_is_off(self, name: str) -> bool:
        view = self.rules.lexical.views[name]
        if view.form == "stem" and not self.rules.stemmer:
            return True
        needs_tags = view.words and all(test.needs_parser for test in view.words)
        return not self.rules.parser and bool(view.form == "lemma" or needs_tags)

    def check_length(self, pair: Pair) -> None:
        limits = self.rules.limits
        for part, text, key, limit in (
            ("question", pair.question, "question", limits.question),
            ("answer", pair.answer, "answer", limits.answer),
            ("text", pair.text, "text", limits.text),
            ("hypothesis", pair.hypothesis, "text", limits.text),
        ):
            if len(text) > limit:
                raise LimitError(
                    f"the {part} has {len(text)} characters, and limits.{key} allows {limit}"
                )

    def rewrite(
        self, pairs: Sequence[Pair], *, tagged: bool = False
    ) -> list[tuple[Question, Hypothesis]]:
        for pair in pairs:
            self.check_length(pair)
        rewriter = self.rewriter
        questions = rewriter.questions((pair.question for pair in pairs), tagged=tagged)
        read = cache(lambda wording: rewriter.read(questions[wording]))
        named = {repr((pair.question, pair.answer)): pair for pair in pairs}

        def said(pair: Pair) -> Hypothesis:
            return rewriter.hypothesis(questions[pair.question], read(pair.question), pair.answer)

        def work(names: list[str]) -> dict[str, Hypothesis]:
            return {name: said(named[name]) for name in names}

        # Patterns with classes are slow to compile. Others are quick, and must not need the parser.
        if rewriter.classes:
            automatic = self.cache.recall(self.rewriting_signature, named, work, revived_hypothesis)
        else:
            automatic = work(list(named))
        rewritten = []
        for pair in pairs:
            hypothesis = automatic[repr((pair.question, pair.answer))]
            if pair.hypothesis:
                hypothesis = with_written_text(hypothesis, pair.hypothesis)
            rewritten.append((questions[pair.question], hypothesis))
        return rewritten

    @cached_property
    def parsing_signature(self) -> str:
        """A hash of the program and of all that a corrected parse depends on."""
        rules = self.rules
        settings = rules.lexicon, rules.particles, rules.punctuation, rules.limits
        return fingerprint(code_signature(), self.analyser.signature, settings)

    @cached_property
    def rewriting_signature(self) -> str:
        settings = self.rules.model_dump(mode="json", exclude=_AFTER_REWRITING)
        return fingerprint(self.parsing_signature, settings)
