# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 4
method: combined
threshold: 0.49994
sure:
  checks: {other-value: 0.044, other-case: 0.034, its-case: 0.901, in-its-cell: 0.574, other-cell: 0.094}
prior: 0.521158
checks:
  check.other-cell:
  - then: -2.28
    fades: {text: 25}
  - then: -3.95
    fades: {hypothesis: 13}
  check.date-for-amount:
  - {then: -0.76}
  - then: -1.24
    fades: {sentence: 22}
  - then: -1.4
    fades: {text: 25}
  - then: -0.82
    fades: {hypothesis: 13}
  check.missing-member:
  - then: -3.9
    fades: {text: 25}
  - then: -0.18
    fades: {hypothesis: 13}
  check.wrong-kind:
  - then: -1.39
    fades: {text: 25}
  - then: -1.58
    fades: {hypothesis: 13}
  check.other-case:
  - {then: -0.12}
  - then: -1.71
    fades: {text: 25}
  - then: -1.09
    fades: {hypothesis: 13}
  check.opposite:
  - then: -0.1
    fades: {sentence: 22}
  - then: -2.63
    fades: {text: 25}
  check.stray-member:
  - then: -1.11
    fades: {text: 25}
  - then: -1.24
    fades: {hypothesis: 13}
  check.no-kind:
  - {then: -1.94}
  check.negation-added:
  - {then: -0.41}
  - then: -1.15
    fades: {text: 25}
  check.more-than-is-said:
  - then: -1.51
    fades: {text: 25}
  check.other-value:
  - {then: -0.41}
  - then: -0.26
    fades: {sentence: 22}
  - then: -0.78
    fades: {hypothesis: 13}
  check.negated-in-text:
  - then: -0.49
    fades: {sentence: 22}
  - then: -0.84
    fades: {text: 25}
  check.unaccounted-words:
  - {then: -0.16}
  - then: -0.08
    fades: {sentence: 22}
  - then: -0.79
    fades: {text: 25}
  check.negation-dropped:
  - then: -0.41
    fades: {sentence: 22}
  - then: -0.58
    fades: {hypothesis: 13}
  check.other-value-asked:
  - then: -0.14
    fades: {sentence: 22}
  - then: -0.54
    fades: {text: 25}
  check.missing-name:
  - {then: -0.09}
  - then: -0.37
    fades: {text: 25}
  check.missing-value:
  - {then: -0.38}
  check.perhaps-other-case:
  - {then: -0.34}
  check.yes-but-ruled-out:
  - {then: -0.3}
  check.worked-out:
  - {then: -0.2}
  check.short-and-negated:
  - then: -0.19
    fades: {hypothesis: 13}
  check.missing-value-asked:
  - then: -0.06
    fades: {text: 25}
  check.missing-name-asked: []
  check.condition-dropped: []
  check.refuted: []
  check.across-an-omission: []
  check.roles-swapped: []
  check.no-as-left-out: []
  check.linked-to-another: []
  check.replaced: []
  check.absent-answer: []
  check.qualifier-dropped: []
  check.other-word: []
  check.denied: []
  check.short-and-outdone: []
  check.only-entertained: []
  check.said-with-an-unlike-word: []
  check.in-another-sentence: []
  check.another-verb: []
  check.left-out: []
  check.other-name: []
  check.perhaps-other-value: []
  check.in-another-clause: []
  check.only-permitted: []
  check.perhaps-of-something-else: []
  check.changed-to-it: []
  check.nearly-denied: []
  check.proved: []
  check.excluded: []
  check.other-name-asked: []
  check.said-of-something-else: []
  check.sentence-extended: []
  check.another-quality: []
  check.perhaps-opposite: []
  check.detail-added: []
  check.not-ruled-out: []
  check.proved-of-another: []
  check.qualifier-lacking: []
  check.denied-in-part: []
  check.ruled-out:
  - {then: 0.12}
  - then: 0.29
    fades: {hypothesis: 13}
  check.with-reason:
  - then: 0.41
    fades: {sentence: 22}
  check.its-case:
  - then: 0.85
    fades: {text: 25}
  check.quoted:
  - {then: 0.34}
  - then: 0.54
    fades: {sentence: 22}
  - then: 0.15
    fades: {text: 25}
  check.in-its-cell:
  - then: 1.1
    fades: {hypothesis: 13}
node_count: 19
join:
  start: -0.62
  length: 0.84
  weakest: {log_odds: 0.3, missing.share_of_all: -0.58}
  mean: {missing.share_of_all: -0.76}
trained_on:
  corpora:
  - {file: xquad-es.train.xml, pairs: 1932, content: 524cad224ace}
  - {file: xquad-de.train.xml, pairs: 2003, content: 95285b884cb4}
  - {file: xquad-ro.train.xml, pairs: 1969, content: c3965b01dc97}
  - {file: xquad-zh.train.xml, pairs: 2028, content: 7ac85a87565a}
  - {file: xquad-en.train.xml, pairs: 1980, content: 14e91827d183}
  - {file: cases.es, pairs: 102, content: 9a0910d74ca2}
  - {file: cases.de, pairs: 113, content: 23a6d4b83941}
  - {file: everyday.train.jsonl, pairs: 1191, content: 9cb6d664f8d0}
  - {file: notices.train.jsonl, pairs: 837, content: 537771bdc784}
  - {file: helpdesk.train.jsonl, pairs: 644, content: 96b96155c27f}
  - {file: ragtruth.train.jsonl, pairs: 452, content: 8a851e28872a}
  - {file: summaries.train.jsonl, pairs: 260, content: 11b277270e37}
  - {file: cases.en, pairs: 1041, content: c1fbe90b63ea}
  settings: {classifier.structure: naive, classifier.discretisation: quantiles, classifier.bins: '10',
    classifier.smoothing: '0.5', classifier.tables: discriminative, classifier.regularisation: '20.0',
    classifier.rising: none, classifier.falling: none, classifier.assume: '{''syntactic_similarity'':
      0.3}', classifier.select: 'true', classifier.keep: '', classifier.most_features: '30', classifier.leave_out: 'answer.length,
      lexical', classifier.balance_corpora: 'true', classifier.sure_share: '0.95', classifier.folds: '5'}
  features: [equal.in_text, equal.in_sentence, equal.together, equal.neighbours, equal.verbatim, equal.case,
    equal.beside_question, equal.cell, equal.latest, different.value, different.asked_value, different.case,
    different.limit, different.replaced, different.name, different.asked_name, different.opposite, different.word,
    different.asked_word, different.member, different.cell, different.passage, denied.by_claim, denied.by_text,
    denied.parts, denied.as_claimed, denied.refuted, missing.answer, missing.new_share, missing.share_of_all,
    missing.new_words, missing.new_nouns, missing.asked_words, missing.addition, missing.gap, missing.value,
    missing.asked_value, missing.derived, missing.name, missing.asked_name, missing.verb, missing.qualifier,
    missing.member, kind.fit, kind.mismatch, kind.open_question, kind.has_focus, kind.named, kind.other_instance,
    kind.alone, answer.repeats_question, answer.closed, place.coverage, place.sentence_coverage, place.sentence_lead,
    place.stretch_coverage, place.matched, place.word_nearness, place.rank, claim.whole]
nodes:
  equal.in_text:
    cuts: [0.28091, 0.380475, 0.475595, 0.55635, 0.633905, 0.70839, 0.784145, 0.87596, 0.99375]
    if_right:
    - [0.042308, 0.049752, 0.056142, 0.08567, 0.087666, 0.11789, 0.11658, 0.13115, 0.099826, 0.213016]
    if_wrong:
    - [0.058427, 0.06237, 0.067057, 0.092144, 0.091796, 0.10916, 0.10794, 0.12144, 0.092431, 0.197235]
  equal.in_sentence:
    cuts: [0.251665, 0.33452, 0.41703, 0.50143, 0.56125, 0.64317, 0.72566, 0.81909, 0.95604]
    if_right:
    - [0.073258, 0.07628, 0.071145, 0.12815, 0.048092, 0.089547, 0.11092, 0.11378, 0.090952, 0.197876]
    if_wrong:
    - [0.091322, 0.087777, 0.081868, 0.147475, 0.054653, 0.093382, 0.10817, 0.11096, 0.088703, 0.13569]
  equal.together:
    cuts: [0.97619]
    if_right:
    - [0.13994, 0.86006]
    if_wrong:
    - [0.1647, 0.8353]
  equal.neighbours:
    cuts: [0.02, 0.127715, 0.205265, 0.289915, 0.377975, 0.508065, 0.60435, 0.792385]
    if_right:
    - [0.20668, 0.025859, 0.074268, 0.076868, 0.10746, 0.1806, 0.047335, 0.10046, 0.18047]
    if_wrong:
    - [0.227836, 0.028506, 0.08187, 0.079162, 0.11067, 0.1675, 0.043902, 0.093174, 0.16738]
  equal.beside_question:
    cuts: [0.500515, 0.601075, 0.687535, 0.836505, 0.99981]
    if_right:
    - [0.20398, 0.095781, 0.036919, 0.089367, 0.053335, 0.520618]
    if_wrong:
    - [0.21547, 0.10118, 0.038999, 0.094401, 0.05634, 0.49361]
  denied.as_claimed:
    cuts: [0.02941]
    if_right:
    - [0.971854, 0.028146]
    if_wrong:
    - [0.977845, 0.022155]
  missing.new_words:
    cuts: [0.166665, 0.55]
    if_right:
    - [0.73079, 0.10989, 0.15932]
    if_wrong:
    - [0.68113, 0.10242, 0.21645]
  missing.asked_words:
    cuts: [0.166665, 0.416665, 0.55, 0.69048, 0.76389, 0.78889, 0.825755, 0.861905]
    if_right:
    - [0.58933268, 0.00046602, 0.15618, 0.095978, 0.065438, 0.0056503, 0.039181, 0.028398, 0.019376]
    if_wrong:
    - [0.53627884, 0.00042406, 0.14212, 0.087338, 0.069091, 0.0062351, 0.055774, 0.055982, 0.046757]
  missing.gap:
    cuts: [0.25, 0.583335]
    if_right:
    - [0.722431, 0.17892, 0.098649]
    if_wrong:
    - [0.68312, 0.16918, 0.1477]
  kind.fit:
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.017222, 0.089711, 0.473336, 0.34272, 0.077011]
    if_wrong:
    - [0.017635, 0.091862, 0.484686, 0.35094, 0.054877]
  kind.mismatch:
    cuts: [0.5]
    if_right:
    - [0.952175, 0.047825]
    if_wrong:
    - [0.941837, 0.058163]
  kind.open_question:
    cuts: [0.5]
    if_right:
    - [0.54795, 0.45205]
    if_wrong:
    - [0.51571, 0.48429]
  kind.named:
    cuts: [0.5]
    if_right:
    - [0.929096, 0.070904]
    if_wrong:
    - [0.970487, 0.029513]
  answer.repeats_question:
    cuts: [0.022725, 0.348485]
    if_right:
    - [0.922049, 0.035202, 0.042749]
    if_wrong:
    - [0.880434, 0.037596, 0.08197]
  answer.closed:
    cuts: [0.5]
    if_right:
    - [0.54322, 0.45678]
    if_wrong:
    - [0.63726, 0.36274]
  place.stretch_coverage:
    cuts: [0.014285, 0.11621, 0.20044, 0.32428, 0.49224, 0.71453]
    if_right:
    - [0.346156, 0.028, 0.075816, 0.079241, 0.099727, 0.13893, 0.23213]
    if_wrong:
    - [0.388486, 0.031423, 0.07749, 0.07381, 0.090831, 0.12654, 0.21142]
  place.matched:
    cuts: [0.087505, 0.33221, 0.5002, 0.632165, 0.6669, 0.731125, 0.782645, 0.83343]
    if_right:
    - [0.15005, 0.0057173, 0.1856507, 0.099521, 0.15526, 0.06807, 0.095721, 0.11018, 0.12983]
    if_wrong:
    - [0.18722, 0.0071338, 0.2316432, 0.12418, 0.19373, 0.072934, 0.077075, 0.06091, 0.045174]
  place.word_nearness:
    cuts: [5.0e-06, 0.002735, 0.033005, 0.070115, 0.11286, 0.164125, 0.231875, 0.329175, 0.483115]
    if_right:
    - [0.1126, 0.0094628, 0.04697, 0.046031, 0.055082, 0.067072, 0.096878, 0.12015, 0.13917, 0.3065842]
    if_wrong:
    - [0.18313, 0.015391, 0.076395, 0.074867, 0.082466, 0.084361, 0.088739, 0.083786, 0.097055, 0.21381]
  claim.whole:
    cuts: [0.5]
    if_right:
    - [0.56129, 0.43871]
    if_wrong:
    - [0.74864, 0.25136]
