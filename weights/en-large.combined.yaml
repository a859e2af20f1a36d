# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 4
method: combined
threshold: 0.4995
sure:
  below: 0.149
  above: 0.953
  checks: {proved: 0.985, denied: 0.045, excluded: 0.343, other-value: 0.343, replaced: 0.092, changed-to-it: 0.86,
    other-case: 0.26, left-out: 0.006, its-case: 0.559, opposite: 0.02, quoted: 0.798, no-as-left-out: 0.6,
    refuted: 0.6, ruled-out: 0.848, in-its-cell: 0.93, other-cell: 0.077}
prior: 0.494331
judge: 0.65
checks:
  check.denied:
  - {then: -0.61}
  - then: -1.04
    fades: {sentence: 22}
  - then: -3.16
    fades: {text: 25}
  - then: -1.07
    fades: {hypothesis: 13}
  check.other-cell:
  - {then: -0.17}
  - then: -0.28
    fades: {sentence: 22}
  - then: -1.66
    fades: {text: 25}
  - then: -3.29
    fades: {hypothesis: 13}
  check.left-out:
  - {then: -0.15}
  - then: -1.89
    fades: {sentence: 22}
  - then: -2.68
    fades: {text: 25}
  - then: -0.42
    fades: {hypothesis: 13}
  check.wrong-kind:
  - {then: -0.7}
  - then: -2.62
    fades: {sentence: 22}
  - then: -0.85
    fades: {text: 25}
  - then: -0.43
    fades: {hypothesis: 13}
  check.widened:
  - then: -0.73
    fades: {sentence: 22}
  - then: -3.46
    fades: {text: 25}
  check.replaced:
  - then: -3.56
    fades: {text: 25}
  - then: -0.26
    fades: {hypothesis: 13}
  check.opposite:
  - {then: -0.34}
  - then: -2.61
    fades: {text: 25}
  - then: -0.6
    fades: {hypothesis: 13}
  check.other-case:
  - then: -2.73
    fades: {text: 25}
  check.other-value:
  - then: -2.69
    fades: {text: 25}
  check.excluded:
  - {then: -0.17}
  - then: -0.15
    fades: {sentence: 22}
  - then: -0.64
    fades: {text: 25}
  - then: -0.16
    fades: {hypothesis: 13}
  check.proved:
  - {then: 0.5}
  - then: 0.84
    fades: {text: 25}
  check.no-as-left-out:
  - {then: 0.17}
  - then: 0.16
    fades: {sentence: 22}
  - then: 1.94
    fades: {text: 25}
  - then: 0.16
    fades: {hypothesis: 13}
  check.refuted:
  - {then: 0.42}
  - then: 0.18
    fades: {sentence: 22}
  - then: 1.63
    fades: {text: 25}
  - then: 0.35
    fades: {hypothesis: 13}
  check.changed-to-it:
  - {then: 0.17}
  - then: 0.39
    fades: {sentence: 22}
  - then: 2.9
    fades: {text: 25}
  check.in-its-cell:
  - {then: 0.19}
  - then: 0.18
    fades: {sentence: 22}
  - then: 4.03
    fades: {text: 25}
  - then: 0.18
    fades: {hypothesis: 13}
node_count: 0
join:
  start: -0.24
  length: 0.58
  weakest: {log_odds: 1.0, missing.new_nouns: -0.49}
  mean: {missing.share_of_all: -0.02}
trained_on:
  corpora:
  - {file: squad.train.xml, pairs: 577, content: 9c05642cebac}
  - {file: trec.train.xml, pairs: 212, content: d76b4b4500ca}
  - {file: xquad-en.train.xml, pairs: 369, content: 14e91827d183}
  - {file: nq.train.jsonl, pairs: 118, content: 4ce171d81231}
  - {file: everyday.train.jsonl, pairs: 284, content: 9cb6d664f8d0}
  - {file: untidy-en.train.jsonl, pairs: 120, content: 38c099797970}
  - {file: notices.train.jsonl, pairs: 211, content: 537771bdc784}
  - {file: helpdesk.train.jsonl, pairs: 122, content: 96b96155c27f}
  - {file: boolq.train.jsonl, pairs: 376, content: 6a3270342eb6}
  - {file: cited.train.jsonl, pairs: 166, content: 97d41978e8d3}
  - {file: ragtruth.train.jsonl, pairs: 155, content: 8a851e28872a}
  - {file: summaries.train.jsonl, pairs: 64, content: 11b277270e37}
  - {file: cases.en, pairs: 1382, content: 0a7461f67164}
  settings: {parser: en_core_web_md, stemmer: english, seed: '0', classifier.structure: tan, classifier.discretisation: quantiles,
    classifier.bins: '10', classifier.smoothing: '0.5', classifier.tables: discriminative, classifier.regularisation: '20.0',
    classifier.rising: none, classifier.falling: none, classifier.assume: '{''syntactic_similarity'':
      0.0, ''proof.grade'': 0.0}', classifier.select: 'true', classifier.keep: 'check.denied, check.other-value,
      check.other-case, check.left-out, check.replaced, check.changed-to-it, check.proved, check.in-its-cell,
      check.other-cell, check.opposite, check.excluded, check.refuted, check.no-as-left-out, check.widened',
    classifier.most_features: '30', classifier.leave_out: 'answer.length, lexical, reader', classifier.balance_corpora: 'true',
    classifier.sure_share: '0.97', classifier.folds: '5', lexicon: 04604c47ef21, particles: cf1cbb66a638,
    patterns: cad10f0ca238, lexical.views.tokens: ea73cc40622d, lexical.views.stems: 7fe97f227f79, lexical.views.lemmas: e10808d43975,
    lexical.views.content: 0751d9a56672, lexical.views.relevant: ed2a03e4a1a7, lexical.measures.simple_matching: e10808d43975,
    lexical.measures.levenshtein: b4a57e932f8f, lexical.measures.consecutive: e10808d43975, lexical.measures.trigrams: e10808d43975,
    lexical.measures.rouge_n: e10808d43975, lexical.measures.rouge_l: e10808d43975, lexical.measures.rouge_w: d50fa4e255fe,
    lexical.measures.rouge_s: e10808d43975, syntactic.mu: '1.1', syntactic.match_by: lemma, syntactic.weights: 5839f37fcbf7,
    syntactic.drop: cf1cbb66a638, semantic.matching.stem: '0.9', semantic.matching.synonym: '0.7', semantic.matching.spelling: '0.8',
    semantic.matching.compound: '0.0', semantic.matching.shared_part: '0.0', semantic.matching.part_length: '6',
    semantic.matching.initials: '0.9', semantic.matching.pronoun: '0.5', semantic.matching.name_part: '0.5',
    semantic.matching.spelling_ratio: '0.82', semantic.matching.shortest: '5', semantic.matching.normalise: 'number,
      bare_letter', semantic.kinds: d7675e3c37df, semantic.importance: fe1b404c3bc3, semantic.cases: 1bd6d306dad6,
    semantic.word_reach: 22d46a52d8a7, semantic.tree_reach: 0ab68d8d90ca, semantic.special.name: 1d8662e633f4,
    semantic.special.number: 04be94141a32, semantic.special.noun: 0f6c28258fbd, semantic.special.verb: 958c73286829,
    semantic.special.qualifier: 34d1e06b8789, semantic.special.preposition: b3d7efa87580, semantic.special.pause: 66a4170d7584,
    semantic.special.joint: 2b7ed73e45b1, semantic.special.bound: 0e469916b2e0, semantic.special.loose_end: 7ef7452acdcc,
    semantic.special.doer: e583609d44d7, words.thesaurus: cd0ac93be30c, words.related: ab2441ecf631, words.opposite: 366ee685b4df,
    polarity.negations: 7219ed31eeb7, polarity.lifted_by: 17a7f4e4cf6b, neural.reader.longest_answer: '30',
    neural.reader.model: tinyroberta-squad2, neural.reader.revision: 12b287c9df67, neural.entailment.entails: entailment,
    neural.entailment.contradicts: contradiction, neural.entailment.model: DeBERTa-v3-large-mnli-fever-anli-ling-wanli,
    neural.entailment.revision: b3546ea6b034, neural.entailment.adapter: 'true'}
  features: [syntactic_similarity, equal.in_text, equal.in_sentence, equal.together, equal.neighbours,
    equal.verbatim, equal.case, equal.beside_question, equal.cell, equal.latest, different.value, different.asked_value,
    different.case, different.limit, different.replaced, different.name, different.asked_name, different.opposite,
    different.word, different.asked_word, different.member, different.cell, different.passage, denied.by_claim,
    denied.by_text, denied.parts, denied.as_claimed, denied.refuted, missing.answer, missing.new_share,
    missing.share_of_all, missing.new_words, missing.new_nouns, missing.asked_words, missing.addition,
    missing.gap, missing.value, missing.asked_value, missing.derived, missing.name, missing.asked_name,
    missing.verb, missing.qualifier, missing.member, kind.fit, kind.mismatch, kind.open_question, kind.has_focus,
    kind.named, kind.other_instance, kind.alone, answer.repeats_question, answer.closed, answer.fragment,
    answer.doer, place.coverage, place.sentence_coverage, place.sentence_lead, place.stretch_coverage,
    place.matched, place.word_nearness, place.tree_nearness, place.rank, place.tree_lead, place.main_clause,
    proof.proved, proof.contradicted, proof.unsupported, proof.grade, proof.links, proof.denied, proof.entertained,
    proof.other, proof.unlike, proof.qualifier, proof.unqualified, proof.unsure, proof.crossed, proof.conflict,
    proof.rival, proof.displaced, proof.answer_link, proof.answer_role, proof.lead, entailment.entailed,
    entailment.contradicted, claim.whole]
nodes: {}
