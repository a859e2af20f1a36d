# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 4
method: combined
threshold: 0.4992
sure:
  below: 0.116
  above: 0.922
  checks: {proved: 0.959, denied: 0.029, excluded: 0.393, other-value: 0.269, other-case: 0.071, its-case: 0.508,
    opposite: 0.373, quoted: 0.959, other-cell: 0.095}
prior: 0.526534
judge: 0.562
checks:
  check.denied:
  - {then: -0.55}
  - then: -1.56
    fades: {sentence: 22}
  - then: -2.07
    fades: {text: 25}
  - then: -2.04
    fades: {hypothesis: 13}
  check.other-cell:
  - {then: -0.13}
  - then: -1.37
    fades: {text: 25}
  - then: -3.35
    fades: {hypothesis: 13}
  check.widened:
  - then: -0.78
    fades: {sentence: 22}
  - then: -3.77
    fades: {text: 25}
  check.wrong-kind:
  - {then: -0.59}
  - then: -1.79
    fades: {sentence: 22}
  - then: -1.42
    fades: {text: 25}
  - then: -0.7
    fades: {hypothesis: 13}
  check.replaced:
  - then: -0.63
    fades: {sentence: 22}
  - then: -2.34
    fades: {text: 25}
  - then: -0.76
    fades: {hypothesis: 13}
  check.opposite:
  - {then: -0.45}
  - then: -2.72
    fades: {text: 25}
  - then: -0.16
    fades: {hypothesis: 13}
  check.other-value:
  - then: -2.5
    fades: {text: 25}
  - then: -0.13
    fades: {hypothesis: 13}
  check.other-case:
  - then: -1.85
    fades: {text: 25}
  - then: -0.34
    fades: {hypothesis: 13}
  check.excluded:
  - {then: -0.3}
  - then: -0.42
    fades: {sentence: 22}
  - then: -0.45
    fades: {text: 25}
  - then: -0.93
    fades: {hypothesis: 13}
  check.refuted:
  - {then: 0.11}
  - then: 0.44
    fades: {sentence: 22}
  - then: 0.57
    fades: {text: 25}
  - then: 0.07
    fades: {hypothesis: 13}
  check.proved:
  - {then: 0.74}
  - then: 0.46
    fades: {sentence: 22}
  - then: 1.1
    fades: {text: 25}
  check.in-its-cell:
  - {then: 0.18}
  - then: 0.17
    fades: {sentence: 22}
  - then: 3.14
    fades: {text: 25}
  - then: 0.17
    fades: {hypothesis: 13}
  check.changed-to-it:
  - {then: 0.46}
  - then: 0.43
    fades: {sentence: 22}
  - then: 2.37
    fades: {text: 25}
  - then: 1.36
    fades: {hypothesis: 13}
node_count: 0
join:
  start: 0.09
  length: 0.25
  weakest: {log_odds: 0.94, missing.new_nouns: -0.7}
  mean: {missing.new_nouns: -0.29}
trained_on:
  corpora:
  - {file: squad.train.xml, pairs: 577, content: 9c05642cebac}
  - {file: trec.train.xml, pairs: 212, content: d76b4b4500ca}
  - {file: xquad-en.train.xml, pairs: 369, content: 14e91827d183}
  - {file: nq.train.jsonl, pairs: 118, content: 4ce171d81231}
  - {file: everyday.train.jsonl, pairs: 284, content: 9cb6d664f8d0}
  - {file: untidy-en.train.jsonl, pairs: 120, content: 38c099797970}
  - {file: notices.train.jsonl, pairs: 211, content: 537771bdc784}
  - {file: helpdesk.train.jsonl, pairs: 121, content: 96b96155c27f}
  - {file: boolq.train.jsonl, pairs: 376, content: 6a3270342eb6}
  - {file: cited.train.jsonl, pairs: 166, content: 97d41978e8d3}
  - {file: ragtruth.train.jsonl, pairs: 155, content: 8a851e28872a}
  - {file: summaries.train.jsonl, pairs: 64, content: 11b277270e37}
  - {file: cases.en, pairs: 922, content: ca57d77dd69e}
  settings: {parser: en_core_web_md, stemmer: english, seed: '0', classifier.structure: tan, classifier.discretisation: quantiles,
    classifier.bins: '10', classifier.smoothing: '0.5', classifier.tables: discriminative, classifier.regularisation: '20.0',
    classifier.rising: none, classifier.falling: none, classifier.assume: '{''syntactic_similarity'':
      0.0, ''proof.grade'': 0.0}', classifier.select: 'true', classifier.keep: 'check.denied, check.other-value,
      check.other-case, check.replaced, check.proved, check.in-its-cell, check.other-cell, check.opposite,
      check.excluded, check.refuted, check.widened, check.changed-to-it', classifier.most_features: '30',
    classifier.leave_out: 'answer.length, lexical, reader', classifier.balance_corpora: 'true', classifier.sure_share: '0.97',
    classifier.folds: '5', lexicon: 9dee08228143, particles: cf1cbb66a638, patterns: 0c48c6eb83e0, lexical.views.tokens: ea73cc40622d,
    lexical.views.stems: 7fe97f227f79, lexical.views.lemmas: e10808d43975, lexical.views.content: 0751d9a56672,
    lexical.views.relevant: ed2a03e4a1a7, lexical.measures.simple_matching: e10808d43975, lexical.measures.levenshtein: b4a57e932f8f,
    lexical.measures.consecutive: e10808d43975, lexical.measures.trigrams: e10808d43975, lexical.measures.rouge_n: e10808d43975,
    lexical.measures.rouge_l: e10808d43975, lexical.measures.rouge_w: d50fa4e255fe, lexical.measures.rouge_s: e10808d43975,
    syntactic.mu: '1.1', syntactic.match_by: lemma, syntactic.weights: 5839f37fcbf7, syntactic.drop: cf1cbb66a638,
    semantic.matching.stem: '0.9', semantic.matching.synonym: '0.7', semantic.matching.spelling: '0.8',
    semantic.matching.compound: '0.0', semantic.matching.shared_part: '0.0', semantic.matching.part_length: '6',
    semantic.matching.initials: '0.9', semantic.matching.pronoun: '0.5', semantic.matching.name_part: '0.5',
    semantic.matching.spelling_ratio: '0.82', semantic.matching.shortest: '5', semantic.matching.normalise: 'number,
      bare_letter', semantic.kinds: f5b0766e9814, semantic.importance: 034c00acbd62, semantic.cases: e46072eb3250,
    semantic.word_reach: 22d46a52d8a7, semantic.tree_reach: 0ab68d8d90ca, semantic.special.name: 1d8662e633f4,
    semantic.special.number: 04be94141a32, semantic.special.noun: 0f6c28258fbd, semantic.special.verb: 958c73286829,
    semantic.special.qualifier: 34d1e06b8789, semantic.special.preposition: b3d7efa87580, semantic.special.pause: 66a4170d7584,
    semantic.special.joint: 2b7ed73e45b1, semantic.special.bound: 0e469916b2e0, semantic.special.loose_end: 7ef7452acdcc,
    semantic.special.doer: e583609d44d7, words.thesaurus: cd0ac93be30c, words.related: cd75ade36a34, words.opposite: b04cb5fcb5af,
    polarity.negations: 7219ed31eeb7, polarity.lifted_by: 17a7f4e4cf6b, neural.reader.longest_answer: '30',
    neural.reader.model: tinyroberta-squad2, neural.reader.revision: 12b287c9df67, neural.entailment.entails: entailment,
    neural.entailment.contradicts: contradiction, neural.entailment.model: DeBERTa-v3-base-mnli-fever-anli,
    neural.entailment.revision: 6f5cf0a2b59c, neural.entailment.adapter: 'true'}
  features: [syntactic_similarity, equal.in_text, equal.in_sentence, equal.together, equal.neighbours,
    equal.verbatim, equal.case, equal.beside_question, equal.cell, different.value, different.asked_value,
    different.case, different.replaced, different.name, different.asked_name, different.opposite, different.word,
    different.asked_word, different.member, different.cell, different.passage, denied.by_claim, denied.by_text,
    denied.parts, denied.as_claimed, denied.refuted, missing.answer, missing.new_share, missing.share_of_all,
    missing.new_words, missing.new_nouns, missing.asked_words, missing.addition, missing.gap, missing.value,
    missing.asked_value, missing.derived, missing.name, missing.asked_name, missing.verb, missing.qualifier,
    missing.member, kind.fit, kind.mismatch, kind.open_question, kind.has_focus, kind.named, kind.other_instance,
    kind.alone, answer.repeats_question, answer.closed, answer.fragment, answer.doer, place.coverage,
    place.sentence_coverage, place.sentence_lead, place.stretch_coverage, place.matched, place.word_nearness,
    place.tree_nearness, place.rank, place.tree_lead, place.main_clause, proof.proved, proof.contradicted,
    proof.unsupported, proof.grade, proof.links, proof.denied, proof.entertained, proof.other, proof.unlike,
    proof.qualifier, proof.unqualified, proof.unsure, proof.crossed, proof.conflict, proof.rival, proof.displaced,
    proof.answer_link, proof.answer_role, proof.lead, entailment.entailed, entailment.contradicted, claim.whole]
nodes: {}
