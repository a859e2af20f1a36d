"""One rule file and one method, giving each pair its score and reason."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ave.analysis.records import normalised
from ave.claims.records import Form
from ave.corpus.records import Pair
from ave.decision.checks import forced
from ave.decision.classifiers import WeightedMean
from ave.decision.model import CONTRADICTED
from ave.decision.reasons import Reasons
from ave.engine.assembly import Engine
from ave.engine.batches import each_within_limits
from ave.engine.examining import ExaminedAnswer, Examiner
from ave.engine.joining import answers_by_itself, joined, ruling_on_reply
from ave.engine.method import ChosenMethod, Scoring
from ave.engine.parser_fit import table_misfits, what_is_off
from ave.engine.results import PAST_LIMIT, Outcome
from ave.engine.ruling import Ruling, ruling_on_claim
from ave.evidence.source import Source
from ave.hypothesis.records import Hypothesis
from ave.settings import fingerprint
from ave.syntactic.settings import SIMILARITY


@dataclass(frozen=True)
class Judgement:
    outcome: Outcome
    hypothesis: Hypothesis | None = None
    deciding: Ruling | None = None
    """The ruling on the claim that decides, or else on the weakest."""


class Judge:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.method = method = ChosenMethod(engine)
        rules, catalogue = engine.rules, engine.catalogue
        weighed = method.phrases.classifier.features
        cheap = [name for name in weighed if name not in catalogue.costly(weighed)]
        self._tie_breaker = WeightedMean(rules.classifier.untrained, catalogue, cheap)
        self._reasons = Reasons(rules.reasons, catalogue)
        assumed = method.phrases.model.assumed if method.phrases.model else ()
        checks = engine.checks(assumed) if method.name == "combined" else None
        wanted = self._wanted(method.phrases), self._wanted(method.statements)
        scorings = (False, method.phrases), (True, method.statements)
        fitted = {key: engine.fitted_checks(each.model) for key, each in scorings if each}
        self.examiner = Examiner(engine, *wanted, checks, fitted)

    @property
    def sources(self) -> list[Source]:
        """Those that this run draws on."""
        wanted, catalogue = self.examiner.wanted, self.engine.catalogue
        used = {catalogue.source_of.get(name) for name in wanted[False] | wanted[True]}
        return [source for source in catalogue.sources if source in used]

    def notices(self) -> Iterator[str]:
        """What the user should know before trusting this run."""
        engine, method = self.engine, self.method
        if method.name != "baseline":
            yield from what_is_off(engine)
            yield from map(str, table_misfits(engine))
        for source in self.sources:
            yield from source.notices()
        yield from method.notices()
        if engine.options.weights and method.name in ("baseline", "lexical"):
            yield f"--weights has no effect on the {method.name} method here"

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
        def judged(some: Sequence[Pair]) -> list[Judgement]:
            return list(map(self.judgement, self.examiner.examine(some, afresh=to_explain)))

        instead = past_limit if self.engine.options.keep_going else None
        return each_within_limits(judged, instead, pairs, corpus_name)

    def _wanted(self, scoring: Scoring | None) -> set[str]:
        if scoring is None:
            return set()
        options = self.engine.options
        wanted = set(scoring.offered if options.all_features else scoring.classifier.features)
        if scoring is self.method.statements and (join := self.method.join):
            wanted |= {*join.weakest, *join.mean}.intersection(scoring.offered)
        if scoring is self.method.statements and self.method.judges_denials:
            wanted.add(CONTRADICTED)
        wanted |= self._reasons.first_features.intersection(scoring.offered)
        return wanted | {SIMILARITY} if options.with_trees else wanted

    def judgement(self, answer: ExaminedAnswer) -> Judgement:
        prepared, rules = answer.prepared, self.engine.rules
        reply, said, pair = prepared.reply, prepared.hypothesis, prepared.pair
        lot = fingerprint(rules.seed, *map(normalised, (pair.question, pair.answer, pair.text)))
        if reply.obstacle and not answer.claims:
            is_baseline = self.method.name == "baseline"
            reason = self._reasons.situation("baseline" if is_baseline else reply.obstacle)
            is_plain = not is_baseline and reply.obstacle != "unmatched"
            verdict = is_baseline, float(is_baseline), said.text, said.rule
            outcome = Outcome(*verdict, {}, reason.wording, reason.name, lot=lot, sure=is_plain)
            return Judgement(outcome._replace(unchecked=reply.unchecked), said)
        rulings = [ruling_on_claim(parts, self.method, self._reasons) for parts in answer.claims]
        deciding = ruling_on_reply(rulings, rules.replies.accept or 1, self.method)
        outcome = joined(answer, rulings, deciding, self._reasons)
        if reply.obstacle and not any(map(answers_by_itself, rulings)):
            reason = self._reasons.situation(reply.obstacle, reply.quotes)
            score = forced(outcome.score, False, self.method.threshold)
            outcome = outcome._replace(is_supported=False, score=score, check=None, sure=False)
            outcome = outcome._replace(reason=reason.wording, reason_name=reason.name)
            deciding = deciding._replace(check=None, by_replies=True)
        part = deciding.examined.part
        is_ranked = rules.ties == "closest" and part.form is Form.PHRASE
        closeness = self._tie_breaker.decide(outcome.features).score if is_ranked else 0.0
        return Judgement(outcome._replace(closeness=closeness, lot=lot), part.hypothesis, deciding)


def past_limit(cause: str) -> Judgement:
    return Judgement(Outcome(False, 0.0, "", None, {}, cause, PAST_LIMIT))
