# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 4
method: combined
threshold: 0.5
sure:
  checks: {denied: 0.465, excluded: 0.269, other-value: 0.275, other-case: 0.036, left-out: 0.494, other-name: 0.344,
    opposite: 0.216, no-as-left-out: 0.78, refuted: 0.814, ruled-out: 0.869, in-its-cell: 0.543, other-cell: 0.358}
prior: 0.558013
checks:
  check.wrong-kind:
  - {then: -0.88}
  - then: -5.42
    fades: {text: 25}
  check.denied:
  - {then: -0.57}
  - then: -1.03
    fades: {sentence: 22}
  - then: -3.16
    fades: {text: 25}
  - then: -1.04
    fades: {hypothesis: 13}
  check.turns-skipped:
  - {then: -0.47}
  - then: -1.79
    fades: {sentence: 22}
  - then: -1.81
    fades: {text: 25}
  - then: -1.69
    fades: {hypothesis: 13}
  check.only-permitted:
  - then: -1.76
    fades: {sentence: 22}
  - then: -1.29
    fades: {text: 25}
  - then: -2.57
    fades: {hypothesis: 13}
  check.other-cell:
  - {then: -0.14}
  - then: -0.26
    fades: {sentence: 22}
  - then: -1.64
    fades: {text: 25}
  - then: -3.27
    fades: {hypothesis: 13}
  check.other-period:
  - {then: -0.42}
  - then: -1.66
    fades: {sentence: 22}
  - then: -1.67
    fades: {text: 25}
  - then: -1.53
    fades: {hypothesis: 13}
  check.left-out:
  - {then: -0.15}
  - then: -1.89
    fades: {sentence: 22}
  - then: -2.68
    fades: {text: 25}
  - then: -0.42
    fades: {hypothesis: 13}
  check.no-kind:
  - {then: -1.2}
  - then: -3.81
    fades: {text: 25}
  check.qualifier-dropped:
  - then: -1.58
    fades: {sentence: 22}
  - then: -1.77
    fades: {text: 25}
  - then: -1.35
    fades: {hypothesis: 13}
  check.missing-member:
  - {then: -0.73}
  - then: -1.64
    fades: {sentence: 22}
  - then: -0.62
    fades: {text: 25}
  - then: -1.62
    fades: {hypothesis: 13}
  check.replaced:
  - then: -3.74
    fades: {text: 25}
  - then: -0.83
    fades: {hypothesis: 13}
  check.condition-dropped:
  - {then: -0.62}
  - then: -0.56
    fades: {sentence: 22}
  - then: -3.08
    fades: {text: 25}
  check.widened:
  - then: -0.73
    fades: {sentence: 22}
  - then: -3.46
    fades: {text: 25}
  check.place-for-a-reason:
  - {then: -0.34}
  - then: -1.31
    fades: {sentence: 22}
  - then: -1.33
    fades: {text: 25}
  - then: -1.18
    fades: {hypothesis: 13}
  check.other-case:
  - then: -2.93
    fades: {text: 25}
  - then: -1.07
    fades: {hypothesis: 13}
  check.across-an-omission:
  - {then: -0.32}
  - then: -1.5
    fades: {sentence: 22}
  - then: -2.06
    fades: {text: 25}
  check.not-of-the-category:
  - then: -0.11
    fades: {sentence: 22}
  - then: -3.08
    fades: {text: 25}
  - then: -0.67
    fades: {hypothesis: 13}
  check.said-of-something-else:
  - then: -2.73
    fades: {text: 25}
  - then: -0.65
    fades: {hypothesis: 13}
  check.opposite:
  - {then: -0.2}
  - then: -2.62
    fades: {text: 25}
  - then: -0.48
    fades: {hypothesis: 13}
  check.other-value:
  - {then: -0.47}
  - then: -2.71
    fades: {text: 25}
  check.stray-member:
  - then: -1.89
    fades: {text: 25}
  - then: -1.25
    fades: {hypothesis: 13}
  check.time-for-a-reason:
  - {then: -0.31}
  - then: -0.91
    fades: {sentence: 22}
  - then: -0.95
    fades: {text: 25}
  - then: -0.92
    fades: {hypothesis: 13}
  check.qualifier-lacking:
  - {then: -0.46}
  - then: -2.29
    fades: {text: 25}
  check.roles-swapped:
  - then: -1.57
    fades: {sentence: 22}
  - then: -1.15
    fades: {text: 25}
  check.nearly-denied:
  - then: -2.71
    fades: {text: 25}
  check.more-than-is-said:
  - then: -2.56
    fades: {text: 25}
  - then: -0.1
    fades: {hypothesis: 13}
  check.negated-in-text:
  - {then: -0.22}
  - then: -0.12
    fades: {sentence: 22}
  - then: -2.1
    fades: {text: 25}
  check.past-the-limit:
  - {then: -0.21}
  - then: -0.78
    fades: {sentence: 22}
  - then: -0.8
    fades: {text: 25}
  - then: -0.64
    fades: {hypothesis: 13}
  check.only-entertained:
  - then: -1.41
    fades: {text: 25}
  - then: -0.97
    fades: {hypothesis: 13}
  check.perhaps-other-value:
  - {then: -1.27}
  - then: -0.71
    fades: {sentence: 22}
  - then: -0.34
    fades: {text: 25}
  check.proved-of-another:
  - {then: -0.19}
  - then: -1.81
    fades: {text: 25}
  - then: -0.17
    fades: {hypothesis: 13}
  check.yes-but-ruled-out:
  - then: -2.11
    fades: {text: 25}
  check.negation-added:
  - then: -1.14
    fades: {text: 25}
  - then: -0.94
    fades: {hypothesis: 13}
  check.said-with-an-unlike-word:
  - then: -2.03
    fades: {text: 25}
  check.denied-in-part:
  - then: -1.85
    fades: {text: 25}
  check.missing-value-asked:
  - then: -1.69
    fades: {text: 25}
  check.sentence-extended:
  - {then: -0.47}
  - then: -0.94
    fades: {text: 25}
  - then: -0.18
    fades: {hypothesis: 13}
  check.another-quality:
  - then: -1.58
    fades: {text: 25}
  check.in-another-clause:
  - {then: -0.1}
  - then: -0.98
    fades: {text: 25}
  - then: -0.39
    fades: {hypothesis: 13}
  check.other-value-asked:
  - {then: -1.37}
  check.missing-value:
  - {then: -1.23}
  check.detail-added:
  - then: -1.16
    fades: {text: 25}
  check.negation-dropped:
  - then: -0.44
    fades: {sentence: 22}
  - then: -0.66
    fades: {hypothesis: 13}
  check.missing-name-asked:
  - then: -0.81
    fades: {text: 25}
  - then: -0.12
    fades: {hypothesis: 13}
  check.perhaps-opposite:
  - {then: -0.84}
  check.perhaps-of-something-else:
  - then: -0.81
    fades: {text: 25}
  check.linked-to-another:
  - {then: -0.24}
  - then: -0.55
    fades: {text: 25}
  check.other-name:
  - then: -0.63
    fades: {sentence: 22}
  check.another-verb:
  - then: -0.6
    fades: {text: 25}
  check.excluded:
  - then: -0.49
    fades: {text: 25}
  check.in-another-sentence:
  - then: -0.48
    fades: {hypothesis: 13}
  check.not-ruled-out:
  - {then: -0.34}
  check.perhaps-other-case:
  - {then: -0.31}
  check.missing-name:
  - {then: -0.26}
  check.other-word: []
  check.absent-answer: []
  check.worked-out: []
  check.unaccounted-words: []
  check.other-name-asked: []
  check.with-reason:
  - then: 0.46
    fades: {sentence: 22}
  check.quoted:
  - then: 0.6
    fades: {hypothesis: 13}
  check.proved:
  - {then: 0.06}
  - then: 0.93
    fades: {text: 25}
  check.its-case:
  - then: 1.09
    fades: {sentence: 22}
  check.refuted:
  - then: 1.53
    fades: {text: 25}
  check.no-as-left-out:
  - then: 1.79
    fades: {text: 25}
  check.bare-hour:
  - {then: 0.21}
  - then: 0.8
    fades: {sentence: 22}
  - then: 0.81
    fades: {text: 25}
  - then: 0.79
    fades: {hypothesis: 13}
  check.there-is:
  - {then: 0.21}
  - then: 0.82
    fades: {sentence: 22}
  - then: 0.83
    fades: {text: 25}
  - then: 0.82
    fades: {hypothesis: 13}
  check.ruled-out:
  - then: 2.69
    fades: {text: 25}
  check.changed-to-it:
  - {then: 0.23}
  - then: 0.42
    fades: {sentence: 22}
  - then: 2.86
    fades: {text: 25}
  check.in-its-cell:
  - then: 3.93
    fades: {text: 25}
node_count: 28
join:
  start: -0.39
  length: 0.71
  weakest: {log_odds: 0.82, missing.share_of_all: -0.9}
  mean: {missing.share_of_all: -0.69}
trained_on:
  corpora:
  - {file: squad.train.xml, pairs: 2855, content: 9c05642cebac}
  - {file: trec.train.xml, pairs: 1126, content: d76b4b4500ca}
  - {file: xquad-en.train.xml, pairs: 1981, content: 14e91827d183}
  - {file: nq.train.jsonl, pairs: 631, content: 4ce171d81231}
  - {file: everyday.train.jsonl, pairs: 1192, content: 9cb6d664f8d0}
  - {file: untidy-en.train.jsonl, pairs: 804, content: 38c099797970}
  - {file: notices.train.jsonl, pairs: 853, content: 537771bdc784}
  - {file: helpdesk.train.jsonl, pairs: 641, content: 96b96155c27f}
  - {file: boolq.train.jsonl, pairs: 1878, content: 6a3270342eb6}
  - {file: cited.train.jsonl, pairs: 818, content: 97d41978e8d3}
  - {file: ragtruth.train.jsonl, pairs: 446, content: 8a851e28872a}
  - {file: summaries.train.jsonl, pairs: 262, content: 11b277270e37}
  - {file: cases.en, pairs: 1573, content: 0a7461f67164}
  settings: {parser: en_core_web_md, stemmer: english, seed: '0', classifier.structure: tan, classifier.discretisation: quantiles,
    classifier.bins: '10', classifier.smoothing: '0.5', classifier.tables: discriminative, classifier.regularisation: '20.0',
    classifier.rising: none, classifier.falling: none, classifier.assume: '{''syntactic_similarity'':
      0.3, ''proof.grade'': 1.0}', classifier.select: 'true', classifier.keep: 'syntactic_similarity,
      proof.grade, equal.in_text, equal.in_sentence, equal.neighbours, missing.new_share, missing.new_nouns,
      missing.asked_words, equal.case, equal.beside_question', classifier.most_features: '30', classifier.leave_out: 'answer.length,
      lexical', classifier.balance_corpora: 'true', classifier.sure_share: '0.95', classifier.folds: '5',
    lexicon: 04604c47ef21, particles: cf1cbb66a638, patterns: cad10f0ca238, lexical.views.tokens: ea73cc40622d,
    lexical.views.stems: 7fe97f227f79, lexical.views.lemmas: e10808d43975, lexical.views.content: 0751d9a56672,
    lexical.views.relevant: ed2a03e4a1a7, lexical.measures.simple_matching: e10808d43975, lexical.measures.levenshtein: b4a57e932f8f,
    lexical.measures.consecutive: e10808d43975, lexical.measures.trigrams: e10808d43975, lexical.measures.rouge_n: e10808d43975,
    lexical.measures.rouge_l: e10808d43975, lexical.measures.rouge_w: d50fa4e255fe, lexical.measures.rouge_s: e10808d43975,
    syntactic.mu: '1.1', syntactic.match_by: lemma, syntactic.weights: 5839f37fcbf7, syntactic.drop: cf1cbb66a638,
    semantic.matching.stem: '0.9', semantic.matching.synonym: '0.7', semantic.matching.spelling: '0.8',
    semantic.matching.compound: '0.0', semantic.matching.shared_part: '0.0', semantic.matching.part_length: '6',
    semantic.matching.initials: '0.9', semantic.matching.pronoun: '0.5', semantic.matching.name_part: '0.5',
    semantic.matching.spelling_ratio: '0.82', semantic.matching.shortest: '5', semantic.matching.normalise: 'number,
      bare_letter', semantic.kinds: d7675e3c37df, semantic.importance: fe1b404c3bc3, semantic.cases: 1bd6d306dad6,
    semantic.word_reach: 22d46a52d8a7, semantic.tree_reach: 0ab68d8d90ca, semantic.special.name: 1d8662e633f4,
    semantic.special.number: 04be94141a32, semantic.special.noun: 0f6c28258fbd, semantic.special.verb: 958c73286829,
    semantic.special.qualifier: 34d1e06b8789, semantic.special.preposition: b3d7efa87580, semantic.special.pause: 66a4170d7584,
    semantic.special.joint: 2b7ed73e45b1, semantic.special.bound: 0e469916b2e0, semantic.special.loose_end: 7ef7452acdcc,
    semantic.special.doer: e583609d44d7, words.thesaurus: cd0ac93be30c, words.related: ab2441ecf631, words.opposite: 366ee685b4df,
    polarity.negations: 7219ed31eeb7, polarity.lifted_by: 17a7f4e4cf6b}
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
    proof.rival, proof.displaced, proof.answer_link, proof.answer_role, proof.lead, claim.whole]
nodes:
  syntactic_similarity:
    cuts: [0.3276, 0.45718, 0.55039, 0.61935, 0.692815, 0.77655, 0.87251, 0.943505, 0.98884]
    if_right:
    - [0.079214, 0.09133, 0.09849, 0.10067, 0.099323, 0.10456, 0.11412, 0.10403, 0.018245, 0.190018]
    if_wrong:
    - [0.092457, 0.1031, 0.10754, 0.10632, 0.10146, 0.1033, 0.10905, 0.09615, 0.016311, 0.164312]
  equal.in_text:
    cuts: [0.424885, 0.56611, 0.667335, 0.742155, 0.807275, 0.868635, 0.95478, 0.998375]
    if_right:
    - [0.07968, 0.089287, 0.10227, 0.099286, 0.10396, 0.10793, 0.12087, 0.04308, 0.253637]
    if_wrong:
    - [0.084041, 0.093914, 0.10757, 0.09734, 0.10193, 0.10581, 0.1185, 0.042236, 0.248659]
  equal.in_sentence:
    cuts: [0.31782, 0.42869, 0.51867, 0.600815, 0.683555, 0.7634, 0.833765, 0.965465, 0.99762]
    if_right:
    - [0.11158, 0.11679, 0.11483, 0.11259, 0.10562, 0.09657, 0.093448, 0.083291, 0.011028, 0.154253]
    if_wrong:
    - [0.11272, 0.11799, 0.116, 0.11375, 0.10471, 0.095741, 0.092646, 0.082576, 0.010934, 0.152933]
  equal.together:
    cuts: [0.66878, 0.834245, 0.981205]
    if_right:
    - [0.13956, 0.13184, 0.055432, 0.673168]
    if_wrong:
    - [0.15778, 0.14904, 0.062667, 0.630513]
  equal.neighbours:
    cuts: [0.02, 0.205265, 0.345235, 0.408335, 0.514705, 0.60435, 0.757355, 0.973685]
    if_right:
    - [0.216697, 0.081934, 0.17929, 0.050445, 0.14276, 0.051952, 0.10698, 0.045232, 0.12471]
    if_wrong:
    - [0.224131, 0.084744, 0.18544, 0.049795, 0.14092, 0.051282, 0.10244, 0.042918, 0.11833]
  equal.case:
    cuts: [0.31561, 0.50075, 0.7255]
    if_right:
    - [0.092064, 0.725368, 0.069918, 0.11265]
    if_wrong:
    - [0.10805, 0.738118, 0.061889, 0.091943]
  missing.new_nouns:
    parent: equal.case
    cuts: [0.166665, 0.55]
    if_right:
    - [0.867834, 0.084092, 0.048074]
    - [0.777477, 0.12858, 0.093943]
    - [0.853341, 0.090848, 0.055811]
    - [0.880791, 0.079165, 0.040044]
    if_wrong:
    - [0.906827, 0.058669, 0.034504]
    - [0.77166, 0.12539, 0.10295]
    - [0.790993, 0.11938, 0.089627]
    - [0.816232, 0.11276, 0.071008]
  equal.beside_question:
    cuts: [0.45688, 0.50006, 0.60001, 0.72988, 0.866865, 0.999585]
    if_right:
    - [0.12875, 0.17699, 0.11004, 0.094753, 0.10018, 0.052391, 0.336896]
    if_wrong:
    - [0.15716, 0.17528, 0.10788, 0.093614, 0.097927, 0.050653, 0.317486]
  missing.new_share:
    parent: equal.beside_question
    cuts: [0.011765, 0.208645, 0.445905]
    if_right:
    - [0.575199, 0.15981, 0.1658, 0.099191]
    - [0.40537, 0.12575, 0.21358, 0.2553]
    - [0.747288, 0.078496, 0.10491, 0.069306]
    - [0.645302, 0.10936, 0.14738, 0.097958]
    - [0.707752, 0.095717, 0.11136, 0.085171]
    - [0.75611, 0.077514, 0.094027, 0.072349]
    - [0.797881, 0.079622, 0.080149, 0.042348]
    if_wrong:
    - [0.59911, 0.14062, 0.16638, 0.09389]
    - [0.40528, 0.11317, 0.2237, 0.25785]
    - [0.73465, 0.073466, 0.11633, 0.075554]
    - [0.61751, 0.10369, 0.16769, 0.11111]
    - [0.67202, 0.09357, 0.13224, 0.10217]
    - [0.715524, 0.07781, 0.11576, 0.090906]
    - [0.747414, 0.085227, 0.10774, 0.059619]
  denied.parts:
    cuts: [0.02778]
    if_right:
    - [0.960608, 0.039392]
    if_wrong:
    - [0.946346, 0.053654]
  missing.asked_words:
    cuts: [0.142855, 0.30952, 0.47222, 0.60769, 0.72953]
    if_right:
    - [0.6756407, 0.0074153, 0.090153, 0.090912, 0.087423, 0.048456]
    if_wrong:
    - [0.6744082, 0.0074018, 0.089989, 0.090746, 0.087264, 0.050191]
  missing.gap:
    cuts: [0.25, 0.583335, 0.708335]
    if_right:
    - [0.669441, 0.22093, 0.069958, 0.039671]
    if_wrong:
    - [0.627312, 0.20703, 0.087516, 0.078142]
  kind.fit:
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.026008, 0.034111, 0.27098, 0.12381, 0.545091]
    if_wrong:
    - [0.075817, 0.0587, 0.35716, 0.14352, 0.364803]
  kind.mismatch:
    cuts: [0.5]
    if_right:
    - [0.958536, 0.041464]
    if_wrong:
    - [0.977645, 0.022355]
  kind.open_question:
    cuts: [0.5]
    if_right:
    - [0.63113, 0.36887]
    if_wrong:
    - [0.74447, 0.25553]
  kind.has_focus:
    cuts: [0.5]
    if_right:
    - [0.62977, 0.37023]
    if_wrong:
    - [0.56926, 0.43074]
  place.stretch_coverage:
    parent: kind.has_focus
    cuts: [0.006895, 0.14595, 0.276955, 0.40034, 0.555755, 0.740445, 0.99694]
    if_right:
    - [0.369651, 0.04389, 0.10651, 0.10194, 0.10484, 0.093304, 0.056375, 0.12349]
    - [0.307986, 0.032792, 0.10381, 0.11608, 0.11899, 0.11507, 0.065362, 0.13991]
    if_wrong:
    - [0.386471, 0.042081, 0.098775, 0.095032, 0.10122, 0.093174, 0.057197, 0.12605]
    - [0.425063, 0.034362, 0.098999, 0.1021, 0.099462, 0.091571, 0.049576, 0.098867]
  kind.named:
    cuts: [0.006505, 0.30775, 0.950625]
    if_right:
    - [0.742277, 0.013711, 0.083552, 0.16046]
    if_wrong:
    - [0.835308, 0.01543, 0.063662, 0.0856]
  answer.repeats_question:
    cuts: [0.02778, 0.261365]
    if_right:
    - [0.920551, 0.015053, 0.064396]
    if_wrong:
    - [0.879606, 0.022811, 0.097583]
  answer.closed:
    cuts: [0.5]
    if_right:
    - [0.46551, 0.53449]
    if_wrong:
    - [0.51833, 0.48167]
  place.matched:
    cuts: [0.07223, 0.368585, 0.50051, 0.55946, 0.63068, 0.662595, 0.71136, 0.75022, 0.797025]
    if_right:
    - [0.16336, 0.059865, 0.166259, 0.025655, 0.11166, 0.098987, 0.10311, 0.10402, 0.083114, 0.08397]
    if_wrong:
    - [0.16926, 0.074027, 0.194562, 0.03076, 0.12034, 0.094545, 0.10251, 0.088869, 0.065384, 0.059743]
  place.tree_lead:
    parent: place.matched
    cuts: [0.002745, 0.166585, 0.347155, 0.43052, 0.50022, 0.56037, 0.79783, 0.98099]
    if_right:
    - [0.99243986, 0.00080567, 0.00077796, 0.0011041, 0.00079828, 0.00087053, 0.00083149, 0.00080621,
      0.0015659]
    - [0.041115, 0.14959, 0.2465918, 0.12433, 0.16585, 0.042473, 0.086678, 0.0022722, 0.1411]
    - [0.048717, 0.026171, 0.12262, 0.13528, 0.15115, 0.044856, 0.11171, 0.0092321, 0.3502639]
    - [0.014452, 0.033632, 0.1782, 0.17946, 0.19866, 0.088298, 0.083349, 0.015574, 0.208375]
    - [0.024079, 0.0059344, 0.068871, 0.11425, 0.19847, 0.12657, 0.14358, 0.010323, 0.3079226]
    - [0.01807, 0.0034773, 0.035437, 0.052021, 0.15444, 0.062674, 0.082102, 0.01543, 0.5763487]
    - [0.020428, 0.0063776, 0.053869, 0.10075, 0.16508, 0.10345, 0.14169, 0.017957, 0.3903984]
    - [0.0039923, 0.0037778, 0.052183, 0.10064, 0.18724, 0.1054, 0.14894, 0.017955, 0.3798719]
    - [0.0033815, 0.0045915, 0.054114, 0.075606, 0.14518, 0.096402, 0.1291, 0.0356, 0.456025]
    - [0.0024928, 0.0016515, 0.035861, 0.10135, 0.15549, 0.12203, 0.16059, 0.026183, 0.3943517]
    if_wrong:
    - [0.9912318, 0.00092092, 0.00095372, 0.001204, 0.00092944, 0.0008523, 0.00089232, 0.0009203, 0.0020952]
    - [0.03966, 0.1584, 0.2740535, 0.11869, 0.16192, 0.033611, 0.073086, 0.0019995, 0.13858]
    - [0.05719, 0.032359, 0.15574, 0.14253, 0.15605, 0.036191, 0.093367, 0.0079016, 0.3186714]
    - [0.018634, 0.044119, 0.235859, 0.19137, 0.20027, 0.067472, 0.06444, 0.012136, 0.1657]
    - [0.037427, 0.0091659, 0.10602, 0.13892, 0.22267, 0.10543, 0.11908, 0.0085365, 0.2527506]
    - [0.035593, 0.0065783, 0.06565, 0.073973, 0.19563, 0.057196, 0.072896, 0.013449, 0.4790347]
    - [0.043047, 0.012506, 0.10177, 0.14226, 0.20099, 0.088255, 0.1151, 0.014115, 0.281957]
    - [0.009759, 0.0083245, 0.10896, 0.15292, 0.23736, 0.091029, 0.11986, 0.013779, 0.2580085]
    - [0.0097331, 0.011593, 0.12765, 0.12684, 0.19757, 0.08725, 0.10688, 0.027757, 0.3047269]
    - [0.0078588, 0.0044635, 0.089478, 0.17639, 0.21438, 0.10965, 0.12995, 0.019746, 0.2480837]
  place.main_clause:
    cuts: [0.154765, 0.225, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.08678, 0.16482, 0.17071, 0.275055, 0.27423, 0.028405]
    if_wrong:
    - [0.11177, 0.18028, 0.16464, 0.265262, 0.25613, 0.021918]
  proof.grade:
    cuts: [0.201605, 0.28925, 0.366395, 0.44271, 0.520185, 0.60944, 0.70509, 0.81716, 0.928795]
    if_right:
    - [0.065616, 0.085884, 0.099097, 0.10036, 0.10611, 0.11442, 0.10922, 0.117087, 0.099346, 0.10286]
    if_wrong:
    - [0.10653, 0.12477, 0.128812, 0.11675, 0.11046, 0.10658, 0.091038, 0.087319, 0.066306, 0.061435]
  proof.conflict:
    cuts: [0.5]
    if_right:
    - [0.88781, 0.11219]
    if_wrong:
    - [0.86981, 0.13019]
  proof.answer_role:
    cuts: [0.5]
    if_right:
    - [0.42482, 0.57518]
    if_wrong:
    - [0.48156, 0.51844]
  proof.lead:
    cuts: [0.45487, 0.537975, 0.599325, 0.645875, 0.69331, 0.744975, 0.8135, 0.893345, 0.965075]
    if_right:
    - [0.092686, 0.099242, 0.089291, 0.1004, 0.108513, 0.1058, 0.10688, 0.10446, 0.095515, 0.097213]
    if_wrong:
    - [0.127726, 0.11041, 0.086999, 0.097827, 0.10572, 0.10308, 0.10414, 0.10178, 0.093063, 0.069255]
  claim.whole:
    cuts: [0.5]
    if_right:
    - [0.40045, 0.59955]
    if_wrong:
    - [0.58454, 0.41546]
