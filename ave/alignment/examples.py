"""The examples of inferences and of the rules of polarity, run as tests."""

from collections.abc import Callable, Iterator, Sequence

from ave.alignment.proof import Proof
from ave.analysis.records import normalised
from ave.evidence.pair import AnalysedPair
from ave.evidence.source import Tried
from ave.hypothesis.records import Hypothesis
from ave.language.graph import Graph
from ave.language.word_settings import Governor, StanceMark
from ave.proof.prover import Prover
from ave.proof.settings import Inference
from ave.settings import Keys


def statements(prover: Prover, cases: Sequence[tuple[str, str]]) -> list[AnalysedPair]:
    """Each text and statement as a pair."""
    cases = [(normalised(text), normalised(claim)) for text, claim in cases]
    texts = prover.analyser.analyse((text for text, _ in cases), entities=True)
    claims = prover.analyser.analyse(claim for _, claim in cases)
    return [
        AnalysedPair(Hypothesis(claim, "", (0, 0), is_statement=True), claims[claim], texts[text])
        for text, claim in cases
    ]


def tried_examples(
    inferences: Sequence[Inference], prover: Prover, prove: Callable[[AnalysedPair], Proof | None]
) -> Iterator[Tried]:
    polarity = prover.polarity
    rules: dict[Keys, Inference | StanceMark | Governor]
    rules = {("inferences", place): rule for place, rule in enumerate(inferences)}
    rules |= {("polarity", "marks", name): rule for name, rule in polarity.marks.items()}
    rules |= {("polarity", "governors", name): rule for name, rule in polarity.governors.items()}
    cases = [
        ((*keys, "examples", number), rule, example.text, claim, should)
        for keys, rule in rules.items()
        for number, example in enumerate(rule.examples if rule.enabled else ())
        for claims, should in ((example.proves, True), (example.not_proves, False))
        for claim in claims
    ]
    pairs = statements(prover, [(text, claim) for _, _, text, claim, _ in cases])
    prover.prepare(pairs)
    for (keys, rule, text, claim, should), proof in zip(cases, map(prove, pairs), strict=True):
        if bool(proof and proof.outcome == "proved") == should:
            yield Tried(keys)
        else:
            verb = "does not prove" if should else "proves"
            name = f'inference "{rule.id}"' if isinstance(rule, Inference) else f'"{keys[2]}"'
            failure = f'{name}: "{text}" {verb} "{claim}"'
            yield Tried(keys, failure, list(_graphs(rule, proof, prover)))


def _graphs(rule: object, proof: Proof | None, prover: Prover) -> Iterator[str]:
    sides = (("if", rule.premises), ("then", rule.then)) if isinstance(rule, Inference) else ()
    for key, phrases in sides:
        for phrase in phrases:
            yield f"{key:<10}{prover.phrases.read(phrase).drawn()}"
    if proof:
        yield f"text      {_drawn(proof.own.goal.text)}"
        yield f"statement {_drawn(proof.own.goal.claim)}"


def _drawn(graph: Graph) -> str:
    links = (link for link in graph.links if not (link.loose or link.borrowed or link.premises))
    return "; ".join(
        f"{'!' * (link.stance.name == 'denied')}{graph.wording(link.head)} -{link.label}-> "
        + graph.wording(link.dependent)
        for link in links
    )
