# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 4
method: combined
threshold: 0.4999
sure:
  checks: {denied: 0.197, excluded: 0.302, other-value: 0.24, other-case: 0.043, other-name: 0.113, opposite: 0.169,
    refuted: 0.888, other-cell: 0.219}
prior: 0.552791
checks:
  check.wrong-kind:
  - {then: -0.99}
  - then: -5.34
    fades: {text: 25}
  check.turns-skipped:
  - {then: -0.51}
  - then: -1.97
    fades: {sentence: 22}
  - then: -1.99
    fades: {text: 25}
  - then: -1.85
    fades: {hypothesis: 13}
  check.denied:
  - {then: -0.54}
  - then: -1.57
    fades: {sentence: 22}
  - then: -2.07
    fades: {text: 25}
  - then: -2.06
    fades: {hypothesis: 13}
  check.only-permitted:
  - then: -1.91
    fades: {sentence: 22}
  - then: -1.46
    fades: {text: 25}
  - then: -2.65
    fades: {hypothesis: 13}
  check.other-period:
  - {then: -0.47}
  - then: -1.83
    fades: {sentence: 22}
  - then: -1.84
    fades: {text: 25}
  - then: -1.69
    fades: {hypothesis: 13}
  check.no-kind:
  - {then: -1.32}
  - then: -3.72
    fades: {text: 25}
  check.qualifier-dropped:
  - then: -1.67
    fades: {sentence: 22}
  - then: -1.87
    fades: {text: 25}
  - then: -1.43
    fades: {hypothesis: 13}
  check.other-cell:
  - {then: -0.11}
  - then: -1.4
    fades: {text: 25}
  - then: -3.37
    fades: {hypothesis: 13}
  check.condition-dropped:
  - {then: -0.84}
  - then: -1.0
    fades: {sentence: 22}
  - then: -2.99
    fades: {text: 25}
  check.missing-member:
  - {then: -0.73}
  - then: -1.67
    fades: {sentence: 22}
  - then: -0.71
    fades: {text: 25}
  - then: -1.7
    fades: {hypothesis: 13}
  check.place-for-a-reason:
  - {then: -0.39}
  - then: -1.49
    fades: {sentence: 22}
  - then: -1.51
    fades: {text: 25}
  - then: -1.35
    fades: {hypothesis: 13}
  check.widened:
  - then: -0.88
    fades: {sentence: 22}
  - then: -3.78
    fades: {text: 25}
  check.not-of-the-category:
  - then: -0.31
    fades: {sentence: 22}
  - then: -3.46
    fades: {text: 25}
  - then: -0.56
    fades: {hypothesis: 13}
  check.replaced:
  - then: -0.21
    fades: {sentence: 22}
  - then: -2.52
    fades: {text: 25}
  - then: -1.14
    fades: {hypothesis: 13}
  check.said-of-something-else:
  - then: -3.34
    fades: {text: 25}
  - then: -0.54
    fades: {hypothesis: 13}
  check.across-an-omission:
  - {then: -0.32}
  - then: -1.55
    fades: {sentence: 22}
  - then: -1.98
    fades: {text: 25}
  check.stray-member:
  - then: -2.59
    fades: {text: 25}
  - then: -1.08
    fades: {hypothesis: 13}
  check.time-for-a-reason:
  - {then: -0.35}
  - then: -1.0
    fades: {sentence: 22}
  - then: -1.04
    fades: {text: 25}
  - then: -1.02
    fades: {hypothesis: 13}
  check.other-value:
  - {then: -0.48}
  - then: -2.43
    fades: {text: 25}
  - then: -0.33
    fades: {hypothesis: 13}
  check.opposite:
  - {then: -0.41}
  - then: -2.57
    fades: {text: 25}
  - then: -0.22
    fades: {hypothesis: 13}
  check.more-than-is-said:
  - then: -2.92
    fades: {text: 25}
  - then: -0.21
    fades: {hypothesis: 13}
  check.other-case:
  - then: -1.89
    fades: {text: 25}
  - then: -1.22
    fades: {hypothesis: 13}
  check.roles-swapped:
  - then: -1.56
    fades: {sentence: 22}
  - then: -1.49
    fades: {text: 25}
  check.nearly-denied:
  - then: -3.0
    fades: {text: 25}
  check.qualifier-lacking:
  - {then: -0.41}
  - then: -2.25
    fades: {text: 25}
  check.past-the-limit:
  - {then: -0.22}
  - then: -0.8
    fades: {sentence: 22}
  - then: -0.82
    fades: {text: 25}
  - then: -0.66
    fades: {hypothesis: 13}
  check.proved-of-another:
  - {then: -0.15}
  - then: -2.24
    fades: {text: 25}
  - then: -0.09
    fades: {hypothesis: 13}
  check.sentence-extended:
  - {then: -0.64}
  - then: -1.59
    fades: {text: 25}
  - then: -0.21
    fades: {hypothesis: 13}
  check.yes-but-ruled-out:
  - then: -2.42
    fades: {text: 25}
  check.denied-in-part:
  - then: -2.33
    fades: {text: 25}
  check.only-entertained:
  - then: -1.44
    fades: {text: 25}
  - then: -0.67
    fades: {hypothesis: 13}
  check.negated-in-text:
  - {then: -0.21}
  - then: -0.14
    fades: {sentence: 22}
  - then: -1.74
    fades: {text: 25}
  check.said-with-an-unlike-word:
  - then: -2.08
    fades: {text: 25}
  check.other-value-asked:
  - {then: -1.39}
  - then: -0.62
    fades: {text: 25}
  check.missing-value-asked:
  - then: -1.96
    fades: {text: 25}
  check.perhaps-other-value:
  - {then: -1.06}
  - then: -0.5
    fades: {sentence: 22}
  - then: -0.09
    fades: {text: 25}
  - then: -0.16
    fades: {hypothesis: 13}
  check.in-another-clause:
  - then: -1.24
    fades: {text: 25}
  - then: -0.43
    fades: {hypothesis: 13}
  check.negation-dropped:
  - then: -1.42
    fades: {sentence: 22}
  - then: -0.23
    fades: {hypothesis: 13}
  check.another-quality:
  - then: -1.65
    fades: {text: 25}
  check.negation-added:
  - then: -0.66
    fades: {text: 25}
  - then: -0.93
    fades: {hypothesis: 13}
  check.missing-value:
  - {then: -1.23}
  - then: -0.29
    fades: {text: 25}
  check.detail-added:
  - then: -1.29
    fades: {text: 25}
  check.missing-name-asked:
  - then: -0.94
    fades: {text: 25}
  - then: -0.11
    fades: {hypothesis: 13}
  check.linked-to-another:
  - {then: -0.14}
  - then: -0.73
    fades: {text: 25}
  check.perhaps-opposite:
  - {then: -0.75}
  check.other-name:
  - then: -0.75
    fades: {sentence: 22}
  check.perhaps-of-something-else:
  - then: -0.6
    fades: {text: 25}
  check.in-another-sentence:
  - then: -0.53
    fades: {hypothesis: 13}
  check.not-ruled-out:
  - {then: -0.35}
  check.another-verb:
  - then: -0.33
    fades: {text: 25}
  check.perhaps-other-case:
  - {then: -0.16}
  - then: -0.16
    fades: {sentence: 22}
  check.missing-name:
  - {then: -0.22}
  check.other-word: []
  check.unaccounted-words: []
  check.absent-answer: []
  check.worked-out: []
  check.other-name-asked: []
  check.excluded: []
  check.with-reason:
  - then: 0.46
    fades: {sentence: 22}
  check.quoted:
  - then: 0.62
    fades: {hypothesis: 13}
  check.refuted:
  - then: 0.44
    fades: {sentence: 22}
  - then: 0.43
    fades: {text: 25}
  check.its-case:
  - {then: 0.2}
  - then: 0.78
    fades: {sentence: 22}
  check.proved:
  - then: 1.25
    fades: {text: 25}
  check.ruled-out:
  - then: 2.11
    fades: {text: 25}
  check.changed-to-it:
  - then: 1.84
    fades: {text: 25}
  - then: 0.99
    fades: {hypothesis: 13}
  check.bare-hour:
  - {then: 0.23}
  - then: 0.88
    fades: {sentence: 22}
  - then: 0.9
    fades: {text: 25}
  - then: 0.88
    fades: {hypothesis: 13}
  check.in-its-cell:
  - then: 2.94
    fades: {text: 25}
  check.there-is:
  - {then: 0.23}
  - then: 0.92
    fades: {sentence: 22}
  - then: 0.92
    fades: {text: 25}
  - then: 0.91
    fades: {hypothesis: 13}
node_count: 28
join:
  start: -0.55
  length: 0.7
  weakest: {log_odds: 0.84, missing.share_of_all: -0.84}
  mean: {missing.share_of_all: -0.49, missing.new_nouns: -0.1}
trained_on:
  corpora:
  - {file: squad.train.xml, pairs: 2855, content: 9c05642cebac}
  - {file: trec.train.xml, pairs: 1126, content: d76b4b4500ca}
  - {file: xquad-en.train.xml, pairs: 1981, content: 14e91827d183}
  - {file: nq.train.jsonl, pairs: 631, content: 4ce171d81231}
  - {file: everyday.train.jsonl, pairs: 1192, content: 9cb6d664f8d0}
  - {file: untidy-en.train.jsonl, pairs: 804, content: 38c099797970}
  - {file: notices.train.jsonl, pairs: 851, content: 537771bdc784}
  - {file: helpdesk.train.jsonl, pairs: 638, content: 96b96155c27f}
  - {file: boolq.train.jsonl, pairs: 1878, content: 6a3270342eb6}
  - {file: cited.train.jsonl, pairs: 818, content: 97d41978e8d3}
  - {file: ragtruth.train.jsonl, pairs: 446, content: 8a851e28872a}
  - {file: summaries.train.jsonl, pairs: 262, content: 11b277270e37}
  - {file: cases.en, pairs: 1046, content: 459281005d89}
  settings: {parser: en_core_web_md, stemmer: english, seed: '0', classifier.structure: tan, classifier.discretisation: quantiles,
    classifier.bins: '10', classifier.smoothing: '0.5', classifier.tables: discriminative, classifier.regularisation: '20.0',
    classifier.rising: none, classifier.falling: none, classifier.assume: '{''syntactic_similarity'':
      0.3, ''proof.grade'': 1.0}', classifier.select: 'true', classifier.keep: 'syntactic_similarity,
      proof.grade, equal.in_text, equal.in_sentence, equal.neighbours, missing.new_share, missing.new_nouns,
      missing.asked_words', classifier.most_features: '30', classifier.leave_out: 'answer.length, lexical',
    classifier.balance_corpora: 'true', classifier.sure_share: '0.95', classifier.folds: '5', lexicon: 9dee08228143,
    particles: cf1cbb66a638, patterns: 0c48c6eb83e0, lexical.views.tokens: ea73cc40622d, lexical.views.stems: 7fe97f227f79,
    lexical.views.lemmas: e10808d43975, lexical.views.content: 0751d9a56672, lexical.views.relevant: ed2a03e4a1a7,
    lexical.measures.simple_matching: e10808d43975, lexical.measures.levenshtein: b4a57e932f8f, lexical.measures.consecutive: e10808d43975,
    lexical.measures.trigrams: e10808d43975, lexical.measures.rouge_n: e10808d43975, lexical.measures.rouge_l: e10808d43975,
    lexical.measures.rouge_w: d50fa4e255fe, lexical.measures.rouge_s: e10808d43975, syntactic.mu: '1.1',
    syntactic.match_by: lemma, syntactic.weights: 5839f37fcbf7, syntactic.drop: cf1cbb66a638, semantic.matching.stem: '0.9',
    semantic.matching.synonym: '0.7', semantic.matching.spelling: '0.8', semantic.matching.compound: '0.0',
    semantic.matching.shared_part: '0.0', semantic.matching.part_length: '6', semantic.matching.initials: '0.9',
    semantic.matching.pronoun: '0.5', semantic.matching.name_part: '0.5', semantic.matching.spelling_ratio: '0.82',
    semantic.matching.shortest: '5', semantic.matching.normalise: 'number, bare_letter', semantic.kinds: f5b0766e9814,
    semantic.importance: 034c00acbd62, semantic.cases: e46072eb3250, semantic.word_reach: 22d46a52d8a7,
    semantic.tree_reach: 0ab68d8d90ca, semantic.special.name: 1d8662e633f4, semantic.special.number: 04be94141a32,
    semantic.special.noun: 0f6c28258fbd, semantic.special.verb: 958c73286829, semantic.special.qualifier: 34d1e06b8789,
    semantic.special.preposition: b3d7efa87580, semantic.special.pause: 66a4170d7584, semantic.special.joint: 2b7ed73e45b1,
    semantic.special.bound: 0e469916b2e0, semantic.special.loose_end: 7ef7452acdcc, semantic.special.doer: e583609d44d7,
    words.thesaurus: cd0ac93be30c, words.related: cd75ade36a34, words.opposite: b04cb5fcb5af, polarity.negations: 7219ed31eeb7,
    polarity.lifted_by: 17a7f4e4cf6b}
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
    proof.answer_link, proof.answer_role, proof.lead, claim.whole]
nodes:
  syntactic_similarity:
    cuts: [0.32551, 0.45415, 0.54635, 0.61354, 0.687405, 0.766815, 0.86193, 0.93214, 0.98884]
    if_right:
    - [0.076023, 0.089749, 0.097256, 0.10002, 0.097365, 0.1035, 0.11229, 0.10588, 0.029665, 0.188252]
    if_wrong:
    - [0.088905, 0.10152, 0.1064, 0.10583, 0.099651, 0.10246, 0.10752, 0.098049, 0.026571, 0.163094]
  equal.in_text:
    cuts: [0.41681, 0.55942, 0.660495, 0.73699, 0.800925, 0.86024, 0.941535, 0.998375]
    if_right:
    - [0.0777, 0.087686, 0.097696, 0.10533, 0.10472, 0.10024, 0.11489, 0.062708, 0.24903]
    if_wrong:
    - [0.080112, 0.090408, 0.10073, 0.1086, 0.10282, 0.098425, 0.11281, 0.061572, 0.244523]
  equal.in_sentence:
    cuts: [0.313115, 0.42273, 0.51755, 0.59192, 0.673795, 0.754695, 0.827925, 0.94132, 0.99762]
    if_right:
    - [0.10765, 0.11217, 0.1165, 0.10579, 0.10732, 0.098711, 0.091989, 0.084411, 0.022263, 0.153196]
    if_wrong:
    - [0.10882, 0.11338, 0.11776, 0.10693, 0.1064, 0.097864, 0.0912, 0.083687, 0.022072, 0.151887]
  equal.together:
    cuts: [0.66878, 0.82684, 0.981205]
    if_right:
    - [0.13993, 0.12368, 0.063784, 0.672606]
    if_wrong:
    - [0.15577, 0.13767, 0.071002, 0.635558]
  equal.neighbours:
    cuts: [0.02, 0.205265, 0.345235, 0.408335, 0.514705, 0.60435, 0.757355, 0.973685]
    if_right:
    - [0.213496, 0.082455, 0.18222, 0.049935, 0.14286, 0.051792, 0.10779, 0.045832, 0.12362]
    if_wrong:
    - [0.220166, 0.08503, 0.18791, 0.049271, 0.14096, 0.051103, 0.10351, 0.04383, 0.11822]
  equal.case:
    cuts: [0.358425, 0.50186, 0.70281]
    if_right:
    - [0.091908, 0.739187, 0.059535, 0.10937]
    if_wrong:
    - [0.11531, 0.741124, 0.050603, 0.092963]
  equal.beside_question:
    cuts: [0.460455, 0.50006, 0.60001, 0.64749, 0.77957, 0.941155, 0.999585]
    if_right:
    - [0.12925, 0.271788, 0.10875, 0.028796, 0.10463, 0.098406, 0.01927, 0.23911]
    if_wrong:
    - [0.15144, 0.273767, 0.10953, 0.029004, 0.10539, 0.093826, 0.018373, 0.21867]
  denied.parts:
    cuts: [0.02778]
    if_right:
    - [0.961151, 0.038849]
    if_wrong:
    - [0.947035, 0.052965]
  missing.new_share:
    cuts: [0.011765, 0.21182, 0.445905]
    if_right:
    - [0.66176, 0.11016, 0.12421, 0.10387]
    if_wrong:
    - [0.64051, 0.10662, 0.13771, 0.11516]
  missing.new_nouns:
    cuts: [0.166665, 0.55]
    if_right:
    - [0.805677, 0.11726, 0.077063]
    if_wrong:
    - [0.791255, 0.11596, 0.092785]
  missing.asked_words:
    cuts: [0.142855, 0.47222, 0.522725, 0.62912, 0.72953]
    if_right:
    - [0.67271, 0.097638, 0.077188, 0.023268, 0.079991, 0.049205]
    if_wrong:
    - [0.672279, 0.097575, 0.077138, 0.023253, 0.07994, 0.049815]
  missing.gap:
    cuts: [0.25, 0.583335, 0.708335]
    if_right:
    - [0.66427, 0.22273, 0.072684, 0.040316]
    if_wrong:
    - [0.625427, 0.20971, 0.087269, 0.077594]
  kind.fit:
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.027571, 0.034401, 0.26522, 0.12621, 0.546598]
    if_wrong:
    - [0.07859, 0.057971, 0.34603, 0.14531, 0.372099]
  kind.mismatch:
    cuts: [0.5]
    if_right:
    - [0.954586, 0.045414]
    if_wrong:
    - [0.977296, 0.022704]
  kind.open_question:
    cuts: [0.5]
    if_right:
    - [0.64255, 0.35745]
    if_wrong:
    - [0.74963, 0.25037]
  kind.has_focus:
    cuts: [0.5]
    if_right:
    - [0.6334, 0.3666]
    if_wrong:
    - [0.57499, 0.42501]
  place.stretch_coverage:
    parent: kind.has_focus
    cuts: [0.006895, 0.132825, 0.26137, 0.37666, 0.555755, 0.714575, 0.99694]
    if_right:
    - [0.363463, 0.03621, 0.10278, 0.099172, 0.11573, 0.089525, 0.06667, 0.12645]
    - [0.30944, 0.025134, 0.10048, 0.11321, 0.1326, 0.098041, 0.076885, 0.14421]
    if_wrong:
    - [0.381086, 0.034481, 0.093652, 0.09342, 0.11299, 0.090391, 0.06555, 0.12843]
    - [0.425985, 0.026204, 0.094884, 0.10175, 0.113, 0.079478, 0.056939, 0.10176]
  kind.named:
    cuts: [0.006505, 0.30775, 0.950625]
    if_right:
    - [0.746994, 0.013697, 0.078359, 0.16095]
    if_wrong:
    - [0.83482, 0.015307, 0.061817, 0.088056]
  answer.repeats_question:
    cuts: [0.02778, 0.348485]
    if_right:
    - [0.920688, 0.028904, 0.050408]
    if_wrong:
    - [0.881481, 0.043192, 0.075327]
  answer.closed:
    cuts: [0.5]
    if_right:
    - [0.47612, 0.52388]
    if_wrong:
    - [0.52714, 0.47286]
  place.matched:
    cuts: [0.07223, 0.368585, 0.50051, 0.562375, 0.63238, 0.66706, 0.71444, 0.75022, 0.80014]
    if_right:
    - [0.15808, 0.057599, 0.162461, 0.032907, 0.10507, 0.15295, 0.068999, 0.09622, 0.087005, 0.078709]
    if_wrong:
    - [0.16644, 0.071136, 0.190455, 0.038917, 0.11352, 0.14737, 0.068318, 0.080489, 0.068499, 0.054856]
  place.tree_lead:
    parent: place.matched
    cuts: [0.002745, 0.15875, 0.342, 0.421095, 0.50022, 0.555555, 0.78363, 0.98099]
    if_right:
    - [0.99196098, 0.00085326, 0.000826, 0.0011661, 0.00085024, 0.00093055, 0.00089181, 0.00086496, 0.0016561]
    - [0.043743, 0.12859, 0.2681707, 0.13282, 0.14691, 0.034468, 0.10169, 0.0024383, 0.14117]
    - [0.051564, 0.025504, 0.12293, 0.13865, 0.14822, 0.037014, 0.11199, 0.0094084, 0.3547196]
    - [0.01548, 0.026392, 0.15212, 0.17817, 0.210102, 0.096926, 0.10077, 0.01089, 0.20915]
    - [0.024595, 0.0049822, 0.068053, 0.11003, 0.19698, 0.10989, 0.152, 0.014662, 0.3188078]
    - [0.02266, 0.0040995, 0.036184, 0.059903, 0.14348, 0.054146, 0.091605, 0.014029, 0.5738935]
    - [0.0050551, 0.0041748, 0.056821, 0.092411, 0.19105, 0.10462, 0.17933, 0.018214, 0.3483241]
    - [0.0039527, 0.0034411, 0.053629, 0.091212, 0.19528, 0.089579, 0.14251, 0.023834, 0.3965622]
    - [0.0034795, 0.0044566, 0.050368, 0.07338, 0.16058, 0.089693, 0.13383, 0.035135, 0.4490779]
    - [0.002054, 0.0018397, 0.036064, 0.10289, 0.15276, 0.11884, 0.1601, 0.031389, 0.3940633]
    if_wrong:
    - [0.99090311, 0.00096743, 0.00099936, 0.0012485, 0.00097086, 0.00088708, 0.00092562, 0.00095434,
      0.0021437]
    - [0.042559, 0.1367, 0.2983451, 0.12662, 0.14347, 0.027181, 0.085105, 0.0021299, 0.13789]
    - [0.060327, 0.031393, 0.1553, 0.14537, 0.15298, 0.029842, 0.093421, 0.0080435, 0.3233235]
    - [0.02016, 0.034984, 0.20348, 0.19232, 0.2155696, 0.07547, 0.079402, 0.0086544, 0.16996]
    - [0.037892, 0.0076414, 0.10414, 0.13333, 0.22168, 0.092034, 0.12692, 0.012217, 0.2641456]
    - [0.044801, 0.0077635, 0.06703, 0.085053, 0.18165, 0.049323, 0.081067, 0.01216, 0.4711525]
    - [0.01089, 0.0083407, 0.10922, 0.13247, 0.23603, 0.090405, 0.14731, 0.014428, 0.2509063]
    - [0.0095048, 0.0074958, 0.11105, 0.13808, 0.24854, 0.078116, 0.11629, 0.018544, 0.2723794]
    - [0.0096901, 0.01097, 0.11637, 0.12139, 0.21761, 0.081502, 0.11193, 0.027686, 0.3028519]
    - [0.0062399, 0.0048359, 0.088018, 0.17659, 0.20999, 0.10752, 0.13143, 0.02403, 0.2513462]
  place.main_clause:
    cuts: [0.154765, 0.225, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.086953, 0.165, 0.17029, 0.282259, 0.26794, 0.027558]
    if_wrong:
    - [0.11138, 0.17973, 0.1635, 0.271011, 0.25379, 0.020589]
  proof.grade:
    cuts: [0.198005, 0.28529, 0.36322, 0.436975, 0.5112, 0.60004, 0.69114, 0.80393, 0.91612]
    if_right:
    - [0.063313, 0.080819, 0.096502, 0.097971, 0.10545, 0.11175, 0.10915, 0.113915, 0.10924, 0.11189]
    if_wrong:
    - [0.10391, 0.1187, 0.126819, 0.11522, 0.11097, 0.10524, 0.091975, 0.085899, 0.07371, 0.067557]
  proof.conflict:
    cuts: [0.5]
    if_right:
    - [0.88684, 0.11316]
    if_wrong:
    - [0.86732, 0.13268]
  proof.answer_role:
    cuts: [0.5]
    if_right:
    - [0.4152, 0.5848]
    if_wrong:
    - [0.47219, 0.52781]
  proof.lead:
    cuts: [0.45621, 0.539905, 0.598575, 0.64425, 0.69031, 0.74068, 0.80783, 0.886975, 0.95919]
    if_right:
    - [0.091446, 0.096312, 0.085715, 0.096434, 0.10382, 0.10443, 0.10507, 0.10391, 0.10047, 0.112393]
    if_wrong:
    - [0.132383, 0.10971, 0.083252, 0.093663, 0.10084, 0.10143, 0.10205, 0.10093, 0.097586, 0.078156]
  claim.whole:
    cuts: [0.5]
    if_right:
    - [0.40275, 0.59725]
    if_wrong:
    - [0.58781, 0.41219]
