"""All that is known about one verdict, as plain data for the terminal and for the page."""

from collections.abc import Mapping, Sequence
from typing import Any

from ave.analysis.records import Parse, Word
from ave.corpus.records import SELECTED, VALIDATED, Pair
from ave.corpus.spool import Corpus
from ave.errors import AveError, did_you_mean
from ave.hypothesis.pair import AnalysedPair, Feature
from ave.pipeline.inputs import typed_corpus
from ave.pipeline.judge import Judge, Judgement
from ave.pipeline.measuring import Measured
from ave.pipeline.run import Result, Run
from ave.pipeline.stages import Stages
from ave.syntactic.scorer import Node, relevance


def explain_question(
    corpus: Corpus, languages: Sequence[Stages], question_id: str, answer_id: str | None
) -> list[Result]:
    """All of the question's answers are judged, since they compete for SELECTED."""
    pairs = [pair for pair in corpus if pair.question_id == question_id]
    if not pairs:
        hint = did_you_mean(question_id, (pair.question_id for pair in corpus))
        raise AveError(f'{corpus.name} has no question "{question_id}" with an answer; {hint}')
    ids = [pair.answer_id for pair in pairs]
    if answer_id is not None and answer_id not in ids:
        hint = did_you_mean(answer_id, ids)
        raise AveError(f'question {question_id} has no answer "{answer_id}"; {hint}')
    run = Run(Corpus(corpus.name, pairs), list(map(Judge, languages)), describe=describe)
    return [result for result in run if answer_id in (None, result.pair.answer_id)]


def explain_typed(languages: Sequence[Stages], question: str, answer: str, text: str) -> Result:
    corpus = typed_corpus(languages, question, answer, text)
    [result] = Run(corpus, [Judge(languages[0])], describe=describe)
    return result._replace(label=VALIDATED) if result.label == SELECTED else result


def describe(judge: Judge, pair: Pair, judgement: Judgement) -> dict[str, Any]:
    """Read off the computation that gave the verdict. Nothing is worked out a second time."""
    outcome, measured, decision = judgement.outcome, judgement.measured, judgement.decision
    description: dict[str, Any] = {"method": judge.method, "threshold": judge.threshold}
    if measured and outcome.rule:
        description["pattern"] = {
            "id": outcome.rule,
            "place": str(judge.stages.rule_file.pattern_place(outcome.rule)),
            "groups": {
                name: text.strip() for name, text in measured.hypothesis.groups.items() if text
            },
        }
    description["written"] = bool(pair.hypothesis)
    if measured and measured.analysed:
        description |= _words(measured, measured.analysed)
    if measured and measured.alignment:
        alignment = measured.alignment
        description["kinds"] = {"expected": alignment.expected, "found": alignment.found_kinds}
    if measured and decision:
        description |= {"start": decision.start, "in_log_odds": decision.in_log_odds}
        description["evidence"] = sorted(
            (
                {
                    "feature": name,
                    "value": feature.value,
                    "part": decision.parts.get(name),
                    "words": _evidence(feature),
                }
                for name, feature in measured.features.items()
            ),
            key=lambda row: -abs(row["part"] or 0),
        )
    return description


def _evidence(feature: Feature) -> list[str]:
    details = [f"{name}: {value}" for name, value in (feature.details or {}).items()]
    return list(dict.fromkeys(feature.words)) or details


def _words(measured: Measured, pair: AnalysedPair) -> dict[str, Any]:
    trees, alignment = measured.trees, measured.alignment
    text_nodes = trees.text if trees else {}
    nodes = {node.word.position: node for node in trees.hypothesis} if trees else {}
    if alignment:
        answer = set(alignment.inside)
        matched = {place for clue in alignment.clues for place in clue.matches}
    else:
        answer = {word.position for words in pair.quotations[:1] for word in words}
        matched = {place for place, is_matched in text_nodes.items() if is_matched}
        if not trees:
            shared = {word for feature in measured.features.values() for word in feature.words}
            matched = {word.position for word in pair.text_parse.words if word.form in shared}
    own_answer = set(pair.answer_positions)
    own_matched = {place for place, node in nodes.items() if node.matched}
    mu = trees.mu if trees else 1.0
    return {
        "mu": mu,
        "text_words": _tree(pair.text_parse, answer, matched, dict.fromkeys(text_nodes), None),
        "hypothesis_words": _tree(pair.hypothesis_parse, own_answer, own_matched, nodes, mu),
    }


def _tree(
    parse: Parse,
    answer: set[int],
    matched: set[int],
    nodes: Mapping[int, Node | None],
    mu: float | None,
) -> list[dict[str, Any]]:
    def entry(word: Word) -> dict[str, Any]:
        described = {
            "text": word.text,
            "space": parse.text[word.end : word.end + 1] == " ",
            "pos": word.pos,
            "relation": word.relation,
            "head": word.head,
            "entity": word.entity,
            "answer": word.position in answer,
            "matched": word.position in matched,
            "kept": word.position in nodes,
        }
        if (node := nodes.get(word.position)) and mu:
            weights = {"gamma": node.gamma, "sigma": node.sigma, "phi": relevance(node, mu)}
            described |= {"category": node.category, "depth": node.depth, **weights}
        return described

    return list(map(entry, parse.words))
