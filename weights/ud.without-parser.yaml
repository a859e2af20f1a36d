# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 4
method: combined
threshold: 0.5
sure:
  checks: {other-value: 0.042, other-case: 0.049, its-case: 0.877, quoted: 0.974}
prior: 0.525291
checks:
  check.other-cell:
  - then: -1.71
    fades: {text: 25}
  - then: -3.8
    fades: {hypothesis: 13}
  check.date-for-amount:
  - {then: -0.76}
  - then: -1.23
    fades: {sentence: 22}
  - then: -1.39
    fades: {text: 25}
  - then: -0.82
    fades: {hypothesis: 13}
  check.wrong-kind:
  - then: -2.27
    fades: {text: 25}
  - then: -1.78
    fades: {hypothesis: 13}
  check.stray-member:
  - then: -2.51
    fades: {text: 25}
  - then: -1.18
    fades: {hypothesis: 13}
  check.missing-member:
  - then: -3.43
    fades: {text: 25}
  - then: -0.16
    fades: {hypothesis: 13}
  check.negation-added:
  - {then: -0.25}
  - then: -3.14
    fades: {text: 25}
  check.denied-in-part:
  - then: -2.47
    fades: {sentence: 22}
  - then: -0.62
    fades: {text: 25}
  - then: -0.2
    fades: {hypothesis: 13}
  check.other-case:
  - {then: -0.5}
  - then: -1.88
    fades: {text: 25}
  - then: -0.64
    fades: {hypothesis: 13}
  check.opposite:
  - then: -0.06
    fades: {sentence: 22}
  - then: -2.81
    fades: {text: 25}
  check.no-kind:
  - {then: -2.25}
  - then: -0.37
    fades: {text: 25}
  check.more-than-is-said:
  - then: -2.03
    fades: {text: 25}
  check.other-value:
  - {then: -0.38}
  - then: -0.7
    fades: {sentence: 22}
  - then: -0.16
    fades: {text: 25}
  - then: -0.54
    fades: {hypothesis: 13}
  check.perhaps-other-value:
  - then: -1.67
    fades: {text: 25}
  - then: -0.1
    fades: {hypothesis: 13}
  check.unaccounted-words:
  - {then: -0.12}
  - then: -0.12
    fades: {sentence: 22}
  - then: -1.31
    fades: {text: 25}
  check.missing-name:
  - {then: -0.08}
  - then: -1.45
    fades: {text: 25}
  check.negated-in-text:
  - then: -0.59
    fades: {sentence: 22}
  - then: -0.7
    fades: {text: 25}
  check.negation-dropped:
  - then: -0.09
    fades: {sentence: 22}
  - then: -0.27
    fades: {text: 25}
  - then: -0.6
    fades: {hypothesis: 13}
  check.other-value-asked:
  - then: -0.72
    fades: {text: 25}
  check.missing-value:
  - {then: -0.35}
  check.perhaps-other-case:
  - {then: -0.34}
  check.missing-value-asked:
  - then: -0.28
    fades: {text: 25}
  check.short-and-negated:
  - then: -0.22
    fades: {hypothesis: 13}
  check.yes-but-ruled-out:
  - {then: -0.2}
  check.worked-out:
  - {then: -0.18}
  check.missing-name-asked: []
  check.other-name: []
  check.nearly-denied: []
  check.perhaps-opposite: []
  check.replaced: []
  check.in-another-sentence: []
  check.denied: []
  check.proved: []
  check.another-verb: []
  check.across-an-omission: []
  check.another-quality: []
  check.sentence-extended: []
  check.absent-answer: []
  check.qualifier-lacking: []
  check.said-of-something-else: []
  check.other-word: []
  check.perhaps-of-something-else: []
  check.qualifier-dropped: []
  check.roles-swapped: []
  check.detail-added: []
  check.said-with-an-unlike-word: []
  check.in-another-clause: []
  check.proved-of-another: []
  check.linked-to-another: []
  check.other-name-asked: []
  check.only-entertained: []
  check.excluded: []
  check.condition-dropped: []
  check.only-permitted: []
  check.not-ruled-out: []
  check.short-and-outdone: []
  check.ruled-out:
  - {then: 0.2}
  check.with-reason:
  - then: 0.51
    fades: {sentence: 22}
  check.its-case:
  - then: 0.69
    fades: {text: 25}
  check.in-its-cell:
  - {then: 0.12}
  - then: 0.25
    fades: {sentence: 22}
  - then: 0.8
    fades: {text: 25}
  - then: 0.39
    fades: {hypothesis: 13}
  check.refuted:
  - then: 0.55
    fades: {sentence: 22}
  - then: 1.15
    fades: {text: 25}
  - then: 1.16
    fades: {hypothesis: 13}
  check.quoted:
  - {then: 0.17}
  - then: 0.35
    fades: {sentence: 22}
  - then: 2.48
    fades: {text: 25}
  - then: 0.68
    fades: {hypothesis: 13}
node_count: 16
join:
  start: -0.76
  length: 0.92
  weakest: {log_odds: 0.35, missing.share_of_all: -0.46}
  mean: {missing.share_of_all: -0.65}
trained_on:
  corpora:
  - {file: xquad-es.train.xml, pairs: 1932, content: 524cad224ace}
  - {file: xquad-de.train.xml, pairs: 2003, content: 95285b884cb4}
  - {file: xquad-ro.train.xml, pairs: 1969, content: c3965b01dc97}
  - {file: xquad-zh.train.xml, pairs: 2028, content: 7ac85a87565a}
  - {file: xquad-en.train.xml, pairs: 1980, content: 14e91827d183}
  - {file: cases.es, pairs: 88, content: 58d2d3e33f36}
  - {file: cases.de, pairs: 101, content: fb7c4a5e570f}
  - {file: everyday.train.jsonl, pairs: 1191, content: 9cb6d664f8d0}
  - {file: notices.train.jsonl, pairs: 837, content: 537771bdc784}
  - {file: helpdesk.train.jsonl, pairs: 644, content: 96b96155c27f}
  - {file: ragtruth.train.jsonl, pairs: 452, content: 8a851e28872a}
  - {file: summaries.train.jsonl, pairs: 260, content: 11b277270e37}
  - {file: cases.en, pairs: 597, content: 36d7f208e6c8}
  settings: {classifier.structure: naive, classifier.discretisation: quantiles, classifier.bins: '10',
    classifier.smoothing: '0.5', classifier.tables: discriminative, classifier.regularisation: '20.0',
    classifier.rising: none, classifier.falling: none, classifier.assume: '{''syntactic_similarity'':
      0.3}', classifier.select: 'true', classifier.keep: '', classifier.most_features: '30', classifier.leave_out: 'answer.length,
      lexical', classifier.balance_corpora: 'true', classifier.sure_share: '0.95', classifier.folds: '5'}
  features: [equal.in_text, equal.in_sentence, equal.together, equal.neighbours, equal.verbatim, equal.case,
    equal.beside_question, equal.cell, different.value, different.asked_value, different.case, different.replaced,
    different.name, different.asked_name, different.opposite, different.word, different.asked_word, different.member,
    different.cell, different.passage, denied.by_claim, denied.by_text, denied.parts, denied.as_claimed,
    denied.refuted, missing.answer, missing.new_share, missing.share_of_all, missing.new_words, missing.new_nouns,
    missing.asked_words, missing.addition, missing.gap, missing.value, missing.asked_value, missing.derived,
    missing.name, missing.asked_name, missing.verb, missing.qualifier, missing.member, kind.fit, kind.mismatch,
    kind.open_question, kind.has_focus, kind.named, kind.other_instance, kind.alone, answer.repeats_question,
    answer.closed, place.coverage, place.sentence_coverage, place.sentence_lead, place.stretch_coverage,
    place.matched, place.word_nearness, place.rank, claim.whole]
nodes:
  equal.in_text:
    cuts: [0.273865, 0.375735, 0.46782, 0.54606, 0.625835, 0.701065, 0.77889, 0.86795, 0.99375]
    if_right:
    - [0.040795, 0.047289, 0.05089, 0.076628, 0.092271, 0.12817, 0.11364, 0.12058, 0.11429, 0.215447]
    if_wrong:
    - [0.057642, 0.063485, 0.064141, 0.088512, 0.092222, 0.1174, 0.1041, 0.11045, 0.10469, 0.197358]
  equal.in_sentence:
    cuts: [0.251665, 0.33452, 0.41213, 0.50143, 0.55635, 0.63693, 0.71548, 0.812915, 0.95119]
    if_right:
    - [0.072974, 0.07318, 0.066233, 0.13207, 0.043706, 0.08995, 0.11111, 0.10529, 0.099729, 0.205758]
    if_wrong:
    - [0.085797, 0.083339, 0.075428, 0.150398, 0.049773, 0.097195, 0.11102, 0.1052, 0.09965, 0.1422]
  equal.together:
    cuts: [0.97619]
    if_right:
    - [0.14024, 0.85976]
    if_wrong:
    - [0.16489, 0.83511]
  equal.neighbours:
    cuts: [0.02, 0.127715, 0.205265, 0.289915, 0.36603, 0.508065, 0.60435, 0.755]
    if_right:
    - [0.205333, 0.025533, 0.075, 0.076219, 0.09389, 0.19112, 0.046793, 0.092952, 0.19316]
    if_wrong:
    - [0.228309, 0.02839, 0.083391, 0.077528, 0.095503, 0.17757, 0.043476, 0.086363, 0.17947]
  equal.beside_question:
    cuts: [0.500515, 0.601075, 0.62571, 0.78165, 0.99981]
    if_right:
    - [0.30922, 0.093256, 0.0073774, 0.08522, 0.089809, 0.4151176]
    if_wrong:
    - [0.3495582, 0.10542, 0.0083398, 0.096336, 0.093236, 0.34711]
  missing.new_words:
    cuts: [0.166665, 0.55]
    if_right:
    - [0.73091, 0.11056, 0.15853]
    if_wrong:
    - [0.67739, 0.10247, 0.22014]
  missing.asked_words:
    cuts: [0.166665, 0.55, 0.69048, 0.76389, 0.78889, 0.825755, 0.861905]
    if_right:
    - [0.5939814, 0.15437, 0.094527, 0.064987, 0.0056646, 0.038839, 0.028372, 0.019259]
    if_wrong:
    - [0.5398953, 0.14031, 0.08592, 0.068867, 0.0062237, 0.05571, 0.056032, 0.047042]
  missing.gap:
    cuts: [0.25, 0.583335]
    if_right:
    - [0.721782, 0.18219, 0.096028]
    if_wrong:
    - [0.68075, 0.17183, 0.14742]
  kind.fit:
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.015731, 0.085625, 0.454031, 0.36427, 0.080343]
    if_wrong:
    - [0.016171, 0.088016, 0.466709, 0.37444, 0.054664]
  kind.open_question:
    cuts: [0.5]
    if_right:
    - [0.56749, 0.43251]
    if_wrong:
    - [0.53305, 0.46695]
  kind.named:
    cuts: [0.5]
    if_right:
    - [0.927375, 0.072625]
    if_wrong:
    - [0.974924, 0.025076]
  answer.repeats_question:
    cuts: [0.022725, 0.348485]
    if_right:
    - [0.924948, 0.033801, 0.041251]
    if_wrong:
    - [0.87982, 0.038106, 0.082074]
  answer.closed:
    cuts: [0.5]
    if_right:
    - [0.55973, 0.44027]
    if_wrong:
    - [0.64724, 0.35276]
  place.matched:
    cuts: [0.087505, 0.347315, 0.5002, 0.632165, 0.6669, 0.73782, 0.787585, 0.83343]
    if_right:
    - [0.14991, 0.0066675, 0.1799495, 0.096286, 0.16399, 0.08073, 0.093857, 0.09815, 0.13046]
    if_wrong:
    - [0.18705, 0.0083194, 0.2245316, 0.12014, 0.20462, 0.08637, 0.072399, 0.052713, 0.043857]
  place.word_nearness:
    cuts: [5.0e-06, 0.002375, 0.0316, 0.066975, 0.109445, 0.157855, 0.221765, 0.31567, 0.46205]
    if_right:
    - [0.11556, 0.008412, 0.043646, 0.044246, 0.05311, 0.062105, 0.090135, 0.11375, 0.1364, 0.332636]
    if_wrong:
    - [0.18792, 0.01368, 0.070977, 0.071952, 0.079067, 0.082855, 0.082859, 0.080158, 0.09612, 0.234412]
  claim.whole:
    cuts: [0.5]
    if_right:
    - [0.56265, 0.43735]
    if_wrong:
    - [0.76241, 0.23759]
