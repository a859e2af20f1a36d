"""One rule file and one method, giving each pair its score and reason."""

from collections.abc import Iterator, Sequence
from functools import partial

from ave.analysis.records import normalised
from ave.corpus.records import Pair
from ave.decision.classifiers import WeightedMean
from ave.decision.reasons import Reasons
from ave.decision.ruling import Decider
from ave.engine.answers import Answer, Examined
from ave.engine.assembly import Engine
from ave.engine.batches import each_within_limits
from ave.engine.citing import miscited, rejected_for_citing
from ave.engine.method import chosen_method
from ave.engine.notices import notices_of
from ave.engine.outcomes import Judgement, judged, unjudged
from ave.engine.results import PAST_LIMIT, Outcome
from ave.evidence.source import Source
from ave.settings import fingerprint
from ave.syntactic.settings import SIMILARITY


class Judge:
    """Here the stages of a run are handed what they need."""

    def __init__(self, engine: Engine) -> None:
        self.engine, rules, catalogue, options = (
            engine,
            engine.rules,
            engine.catalogue,
            engine.options,
        )
        self.method = method = chosen_method(engine.rule_file, catalogue, options)
        weighed, reasons = method.classifier.features, Reasons(rules.reasons, catalogue)
        cheap = [name for name in weighed if name not in catalogue.costly(weighed)]
        self._tie_breaker = WeightedMean(rules.classifier.untrained, catalogue, cheap)
        join, replies = method.join, rules.replies
        self.decider = Decider(
            method.classifier,
            method.threshold,
            reasons,
            method.sure,
            join,
            replies.accept,
            replies.decisive,
        )
        wanted = {*weighed, *reasons.first_features, *((*join.weakest, *join.mean) if join else ())}
        wanted = (
            set(method.offered) if options.all_features else wanted.intersection(method.offered)
        )
        checks = engine.checks(method.model) if method.name == "combined" else None
        self.examiner = engine.examiner(
            wanted | {SIMILARITY} if options.with_trees else wanted, checks
        )

    @property
    def sources(self) -> list[Source]:
        """Those that this run draws on."""
        catalogue = self.engine.catalogue
        used = {catalogue.source_of.get(name) for name in self.examiner.wanted}
        return [source for source in catalogue.sources if source in used]

    def notices(self) -> Iterator[str]:
        """What the user should know before trusting this run."""
        engine = self.engine
        if self.method.name != "baseline":
            yield from engine.misfits()
        for source in self.sources:
            yield from source.notices()
        yield from notices_of(self.method, engine.rule_file, engine.catalogue, engine.options)

    def load(self) -> None:
        """Everything slow, ahead of the first pair."""
        self.engine.analyser.load()
        for rule in self.engine.rewriter.rules:
            rule.expression.load()
        for source in self.sources:
            source.load()

    def judge(
        self, pairs: Sequence[Pair], corpus_name: str = "", *, to_explain: bool = False
    ) -> list[Judgement]:
        def work(some: Sequence[Pair]) -> list[Judgement]:
            return list(map(self.judgement, self.examiner.examine(some, afresh=to_explain)))

        instead = past_limit if self.engine.options.keep_going else None
        return each_within_limits(work, instead, pairs, corpus_name)

    def judgement(self, answer: Answer) -> Judgement:
        pair, rules, reasons = answer.pair, self.engine.rules, self.decider.reasons
        made = judged(answer, self.decider) if answer.claims else unjudged(answer, reasons)
        lot = fingerprint(rules.seed, *map(normalised, (pair.question, pair.answer, pair.text)))
        supports = partial(self._supports, len(answer.claims))
        found = list(miscited(answer, made.outcome, supports, self.method.sure.below))
        outcome = made.outcome._replace(lot=lot, miscited=found)
        if found and outcome.is_supported and rules.replies.miscited == "reject":
            outcome = rejected_for_citing(outcome, self.decider)
        if self.method.name == "baseline":
            name, wording, _ = reasons.situation("baseline")
            outcome = outcome._replace(
                is_supported=True, score=1.0, reason=wording, reason_name=name, sure=False
            )
        if rules.ties == "closest" and made.claim and made.claim.hypothesis.answer:
            outcome = outcome._replace(closeness=self._tie_breaker.decide(outcome.features).score)
        return made._replace(outcome=outcome)

    def _supports(self, claims: int, claim: Examined, passages: Sequence[int]) -> bool:
        texts = [claim.pair.texts[each] for each in passages]
        if not any(map(normalised, texts)):
            return False
        again = self.examiner.against(claim, texts, claims)
        return self.decider.on_claim(again, again.fired, claims).is_supported


def past_limit(cause: str) -> Judgement:
    return Judgement(Outcome(False, 0.0, "", None, {}, cause, PAST_LIMIT))
