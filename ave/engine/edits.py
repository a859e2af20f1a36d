"""What an edit to the rules can touch, and so how much of each pair must be done again."""

from collections.abc import Collection, Iterable, Mapping
from enum import Enum, auto
from functools import cache, cached_property
from typing import Any

from ave.analysis.lexicon import corrected_lemmas
from ave.analysis.records import fold, normalised
from ave.analysis.terms import pieces_of
from ave.decision.checks import Checks
from ave.engine.answers import Answer
from ave.engine.assembly import Engine
from ave.engine.judge import Judge
from ave.hypothesis.capitals import in_usual_case
from ave.hypothesis.filters import REWRITE
from ave.hypothesis.rewriter import PatternMatch, Rule
from ave.language.word_settings import SETS, members_of

_IDLE = {"version", "extends", "include", "corpus", "cache_megabytes", "model_labels"}
_DECIDING = {"classifier", "method", "methods", "ties", "seed", "reasons"}
_OF_PATTERNS = {"patterns", "terms", "phrases"}
_OF_ONE_SOURCE = {"lexical": "lexical", "proof": "alignment", "neural": "neural"}
_UNDERSTOOD = {*_IDLE, *_DECIDING, *_OF_PATTERNS, *_OF_ONE_SOURCE}
_UNDERSTOOD |= {"checks", "inferences", "words", "syntactic"}
# A term's words are found in any inflection, by their openings.
_OPENING = 3


class Redo(Enum):
    NOTHING = auto()
    DECISION = auto()
    """The checks and the verdict, after whatever findings are stale."""
    ALIGNMENT = auto()
    """The alignment as well."""
    EVERYTHING = auto()


class Vocabulary:
    """The forms and lemmas of a pair."""

    def __init__(self, answer: Answer) -> None:
        pairs = answer.analysed
        said = [w for each in pairs for w in (*each.hypothesis_parse.words, *each.question_words)]
        stated = [word for each in pairs for word in each.text_parse.words]
        self.said = {word.lemma for word in said} | {word.form for word in said}
        self.stated = {word.lemma for word in stated} | {word.form for word in stated}

    def meet_in(self, members: Iterable[str]) -> bool:
        return sum(map(self.has, members)) > 1

    def has(self, term: str) -> bool:
        if term in self.said or term in self.stated:
            return True
        pieces = pieces_of(term)
        return len(pieces) > 1 and all(each[:_OPENING] in self._openings for each in pieces)

    @cached_property
    def _openings(self) -> set[str]:
        return {word[:_OPENING] for word in self.said | self.stated}


class Edit:
    """The difference between two judges. Whatever it does not understand touches everything."""

    def __init__(self, old: Judge, new: Judge) -> None:
        self._old, self._new = old.engine, new.engine
        before, after = old.engine.rules, new.engine.rules
        self._changed = changed = {key for key, value in after if value != getattr(before, key)}
        # Only a rule that is itself new or changed can use a new class or filter.
        grown = {key for key in ("classes", "filters") if _has_only_grown(before, after, key)}
        self._is_total = bool(changed - _UNDERSTOOD - grown) or _reading(old) != _reading(new)
        self.stale = {source for key, source in _OF_ONE_SOURCE.items() if key in changed}
        """The sources whose findings no longer hold for any pair."""
        if _tree_filter(old.engine) != _tree_filter(new.engine):
            self.stale.add("syntactic")
        if _adapter(old.engine) != _adapter(new.engine):
            self.stale.add("neural")
        is_reweighed = "syntactic" in changed or _table(old.engine) != _table(new.engine)
        self._reweighing = new.sources if is_reweighed else []
        self._is_total |= old.engine.rules.proof.words.person != new.engine.rules.proof.words.person
        were, are = _checks(old), _checks(new)
        self._touches_all = (
            bool(self.stale or is_reweighed or changed & _DECIDING)
            or _deciding(old) != _deciding(new)
            or [each for each in were if each in are] != [each for each in are if each in were]
        )
        self._checks = [
            Checks((each for each in own if each not in other), judge.engine.catalogue)
            for judge, own, other in ((old, were, are), (new, are, were))
            if were != are
        ]
        self._untouched = set[str]() if self.stale else _untouched_checks(old, new)
        """The checks that need not be tried again, unless the alignment is redone."""
        self._is_reread = cache(self._reads_otherwise)

    def redo(self, answer: Answer, words: Vocabulary) -> Redo:
        if self._is_total or self._is_rewritten(answer):
            return Redo.EVERYTHING
        is_cut = not all(each.excerpt.is_whole for each in answer.claims)
        if is_cut and not self._words.isdisjoint(words.said):
            return Redo.EVERYTHING  # A synonym may bring in another sentence.
        # The proof also matches a word with what the thesaurus puts under its synonym.
        if (
            any(map(words.meet_in, self._sets))
            or not self._words.isdisjoint(words.said)
            or not self._read_as.isdisjoint(words.stated)
            or any(reach.touches(words.stated, words.said) for reach in self._reaches)
        ):
            return Redo.ALIGNMENT
        if any(each.claim.marks for each in answer.claims):
            return Redo.EVERYTHING  # Against its cited passages alone, a claim meets other words.
        is_checked = (checks.fired(claim) for checks in self._checks for claim in answer.claims)
        return Redo.DECISION if self._touches_all or any(is_checked) else Redo.NOTHING

    def renewed(self, answer: Answer, redo: Redo) -> Answer:
        """With only the findings that still hold."""
        is_realigned = redo is Redo.ALIGNMENT
        stale, untouched = (
            (self.stale | {"alignment"}, ()) if is_realigned else (self.stale, self._untouched)
        )
        return answer._replace(
            claims=[each.renewed(stale, self._reweighing, untouched) for each in answer.claims]
        )

    @cached_property
    def _read_as(self) -> set[str]:
        """The small words that the proof now reads as others, or no longer does."""
        assessors = (each.alignment.assessor for each in (self._old, self._new) if self._words)
        return {
            word for each in assessors if each for word in each.prover.reader.read_as
        } & self._words

    @cached_property
    def _sets(self) -> list[set[str]]:
        """The sets of words that came or went, with the lemmas that the lexicon gives them."""
        old, new = self._old.rules, self._new.rules
        lemmas = corrected_lemmas(new.lexicon)
        changed = (_differing(getattr(old.words, key), getattr(new.words, key)) for key in SETS)
        owned = _differing(*(each.supplies.own_rules.sets for each in (self._old, self._new)))
        sets = (
            {fold(normalised(w)) for w in members_of(group)}
            for each in (*changed, owned)
            for group in each
        )
        return [words | {lemmas[word] for word in words & lemmas.keys()} for words in sets]

    @cached_property
    def _words(self) -> set[str]:
        return set[str]().union(*self._sets)

    @cached_property
    def _reaches(self) -> list[Any]:
        rules = _differing(self._old.rules.inferences, self._new.rules.inferences)
        # Their order decides which of two equal conclusions a proof cites.
        if "inferences" in self._changed and not rules:
            rules = list(self._new.rules.inferences)
        owned = _differing(*(e.supplies.own_rules.inferences for e in (self._old, self._new)))
        ids = {*owned, *(each.id for each in rules)}
        return [
            reach
            for engine in ((self._old, self._new) if ids or self._words else ())
            if engine.alignment.assessor
            for reach in engine.alignment.assessor.prover.stock.reaches(ids, self._words)
        ]

    @cached_property
    def _suspects(self) -> list[tuple[Engine, Rule]]:
        """The patterns that came, went or moved, and those that hand a group back to them."""
        if self._changed.isdisjoint(_OF_PATTERNS):
            return []
        were, are = (list(map(_content, each.rewriter.rules)) for each in (self._old, self._new))
        is_moved = [each for each in were if each in are] != [each for each in are if each in were]
        ids = {each[0] for each in ([*were, *are] if is_moved else _differing(were, are))}
        return [
            (engine, rule)
            for engine in (self._old, self._new)
            for rule in engine.rewriter.rules
            if rule.pattern.id in ids
            or (ids and engine is self._new and REWRITE in rule.pattern.say)
        ]

    def _is_rewritten(self, answer: Answer) -> bool:
        if not self._suspects:
            return False
        wordings = {answer.pair.question, in_usual_case(answer.pair.question, answer.pair.text)}
        return any(map(self._is_reread, wordings))

    def foresee(self, answers: Iterable[Answer]) -> None:
        """Fetch in one batch the parses that `redo` will ask for one by one."""
        if self._suspects and not self._is_total:
            self._new.rewriter.questions(each.pair.question for each in answers)

    def _reads_otherwise(self, wording: str) -> bool:
        engines = self._old, self._new
        question = self._new.rewriter.questions([wording])[wording]
        tapes = {engine: engine.rewriter.tapes(question) for engine in engines}
        with self._new.timed():
            if not any(rule.expression.match(tapes[engine]) for engine, rule in self._suspects):
                return False
            old, new = (
                [_made_of(each.rewriter.read(question, yes_or_no=polar)) for polar in (False, True)]
                for each in engines
            )
        return old != new


def _differing(old: Collection[Any], new: Collection[Any]) -> list[Any]:
    if old == new:
        return []
    return [each for each in old if each not in new] + [each for each in new if each not in old]


def _has_only_grown(before: Any, after: Any, key: str) -> bool:
    old: Mapping[str, Any] = getattr(before, key)
    return all(getattr(after, key).get(name) == entry for name, entry in old.items())


def _reading(judge: Judge) -> tuple[Any, ...]:
    """What preparing a pair depends on, besides the keys that are compared."""
    engine, wanted = judge.engine, judge.examiner.wanted
    words = engine.rules.words.model_copy(update=dict.fromkeys(SETS, ()))
    files = engine.analyser.signature, engine.supplies.knowledge().thesaurus.digest
    needs = bool(wanted), judge.examiner.needs_entities
    return words, files, needs, bool(judge.examiner.checks), engine.options.reference


def _deciding(judge: Judge) -> tuple[Any, ...]:
    return judge.method.model, judge.engine.options, judge.examiner.wanted


def _table(engine: Engine) -> Any:
    return engine.supplies.weights and engine.supplies.weights[0]


def _adapter(engine: Engine) -> str | None:
    """Teaching again changes the file, and not its name."""
    files = (
        engine.neural.entailer.model.find() if engine.neural and engine.neural.entailer else None
    )
    return files.version if files else None


def _tree_filter(engine: Engine) -> tuple[Any, ...]:
    """What decides which words of two trees match, whatever they weigh."""
    table, settings = _table(engine), engine.rules.syntactic
    categories = [each.words for each in table.categories.values()] if table else None
    return categories, settings.drop, settings.match_by


def _checks(judge: Judge) -> list[Any]:
    """Each with its layer. Only the order of the layers counts, so they are numbered upwards."""
    ranked = judge.examiner.checks.ranked if judge.examiner.checks else []
    deepest = max((rule.layer for rule in ranked), default=0)
    return [rule._replace(layer=rule.layer - deepest) for rule in ranked]


def _untouched_checks(old: Judge, new: Judge) -> set[str]:
    were, are, catalogue = old.examiner.checks, new.examiner.checks, new.engine.catalogue
    if not (were and are) or were.ranked != are.ranked:
        return set()
    weighed = [name for name, each in catalogue.declared.items() if each.is_weighed]
    return are.blind_to(weighed) if old.examiner.wanted == new.examiner.wanted else set()


def _content(rule: Rule) -> tuple[Any, ...]:
    pattern = rule.pattern
    return pattern.id, rule.expression.source, rule.template, pattern.expects, pattern.yes_or_no


def _made_of(reading: PatternMatch | None) -> list[Any]:
    inner = map(_made_of, reading.inner.values()) if reading else ()
    return [_content(reading.rule), *inner] if reading else []
