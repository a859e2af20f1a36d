# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 4
method: combined
threshold: 0.50005
sure:
  checks: {other-value: 0.042, other-case: 0.044, its-case: 0.881, quoted: 0.974}
prior: 0.525234
checks:
  check.other-cell:
  - then: -1.72
    fades: {text: 25}
  - then: -3.8
    fades: {hypothesis: 13}
  check.date-for-amount:
  - {then: -0.76}
  - then: -1.23
    fades: {sentence: 22}
  - then: -1.39
    fades: {text: 25}
  - then: -0.81
    fades: {hypothesis: 13}
  check.wrong-kind:
  - then: -2.25
    fades: {text: 25}
  - then: -1.79
    fades: {hypothesis: 13}
  check.stray-member:
  - then: -2.52
    fades: {text: 25}
  - then: -1.18
    fades: {hypothesis: 13}
  check.missing-member:
  - then: -3.47
    fades: {text: 25}
  - then: -0.12
    fades: {hypothesis: 13}
  check.negation-added:
  - {then: -0.25}
  - then: -3.14
    fades: {text: 25}
  check.denied-in-part:
  - then: -2.45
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
  - then: -0.05
    fades: {sentence: 22}
  - then: -2.82
    fades: {text: 25}
  check.no-kind:
  - {then: -2.26}
  - then: -0.35
    fades: {text: 25}
  check.more-than-is-said:
  - then: -2.04
    fades: {text: 25}
  check.other-value:
  - {then: -0.37}
  - then: -0.71
    fades: {sentence: 22}
  - then: -0.16
    fades: {text: 25}
  - then: -0.55
    fades: {hypothesis: 13}
  check.perhaps-other-value:
  - then: -1.68
    fades: {text: 25}
  - then: -0.09
    fades: {hypothesis: 13}
  check.unaccounted-words:
  - {then: -0.12}
  - then: -0.12
    fades: {sentence: 22}
  - then: -1.3
    fades: {text: 25}
  check.missing-name:
  - {then: -0.08}
  - then: -1.45
    fades: {text: 25}
  check.negated-in-text:
  - then: -0.58
    fades: {sentence: 22}
  - then: -0.71
    fades: {text: 25}
  check.negation-dropped:
  - then: -0.08
    fades: {sentence: 22}
  - then: -0.27
    fades: {text: 25}
  - then: -0.6
    fades: {hypothesis: 13}
  check.other-value-asked:
  - then: -0.71
    fades: {text: 25}
  check.missing-value:
  - {then: -0.35}
  check.perhaps-other-case:
  - {then: -0.33}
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
  check.in-another-clause: []
  check.proved: []
  check.proved-of-another: []
  check.said-of-something-else: []
  check.nearly-denied: []
  check.condition-dropped: []
  check.other-word: []
  check.excluded: []
  check.short-and-outdone: []
  check.linked-to-another: []
  check.in-another-sentence: []
  check.detail-added: []
  check.denied: []
  check.qualifier-lacking: []
  check.sentence-extended: []
  check.perhaps-opposite: []
  check.another-verb: []
  check.only-entertained: []
  check.absent-answer: []
  check.only-permitted: []
  check.perhaps-of-something-else: []
  check.said-with-an-unlike-word: []
  check.across-an-omission: []
  check.replaced: []
  check.other-name-asked: []
  check.not-ruled-out: []
  check.roles-swapped: []
  check.qualifier-dropped: []
  check.another-quality: []
  check.ruled-out:
  - {then: 0.2}
  check.with-reason:
  - then: 0.51
    fades: {sentence: 22}
  check.its-case:
  - then: 0.69
    fades: {text: 25}
  check.in-its-cell:
  - {then: 0.13}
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
  - then: 2.46
    fades: {text: 25}
  - then: 0.67
    fades: {hypothesis: 13}
node_count: 16
join:
  start: -0.77
  length: 0.92
  weakest: {log_odds: 0.36, missing.share_of_all: -0.45}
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
    - [0.040905, 0.047359, 0.050993, 0.076808, 0.092329, 0.12807, 0.11355, 0.12049, 0.1142, 0.215296]
    if_wrong:
    - [0.057497, 0.063402, 0.064022, 0.088319, 0.092179, 0.11751, 0.10419, 0.11055, 0.10479, 0.197541]
  equal.in_sentence:
    cuts: [0.251665, 0.33452, 0.41213, 0.50143, 0.55635, 0.63693, 0.71548, 0.812915, 0.95119]
    if_right:
    - [0.072761, 0.073002, 0.066072, 0.13174, 0.043599, 0.089931, 0.11128, 0.10545, 0.099884, 0.206281]
    if_wrong:
    - [0.086022, 0.083517, 0.075589, 0.15072, 0.04988, 0.097186, 0.11081, 0.10501, 0.099466, 0.1418]
  equal.together:
    cuts: [0.97619]
    if_right:
    - [0.13728, 0.86272]
    if_wrong:
    - [0.16001, 0.83999]
  equal.neighbours:
    cuts: [0.02, 0.127715, 0.205265, 0.289915, 0.36603, 0.508065, 0.60435, 0.755]
    if_right:
    - [0.205441, 0.025546, 0.075038, 0.076234, 0.093908, 0.19105, 0.046775, 0.092918, 0.19309]
    if_wrong:
    - [0.228201, 0.028376, 0.083351, 0.077515, 0.095487, 0.17764, 0.043493, 0.086397, 0.17954]
  equal.beside_question:
    cuts: [0.500515, 0.601075, 0.62571, 0.78165, 0.99981]
    if_right:
    - [0.30913, 0.093229, 0.0073754, 0.085196, 0.089807, 0.4152626]
    if_wrong:
    - [0.3496352, 0.10545, 0.0083418, 0.096359, 0.093234, 0.34698]
  missing.new_words:
    cuts: [0.166665, 0.55]
    if_right:
    - [0.7308, 0.11054, 0.15866]
    if_wrong:
    - [0.67754, 0.10249, 0.21997]
  missing.asked_words:
    cuts: [0.166665, 0.55, 0.69048, 0.76389, 0.78889, 0.825755, 0.861905]
    if_right:
    - [0.593969, 0.15437, 0.094526, 0.064996, 0.005664, 0.038848, 0.028372, 0.019255]
    if_wrong:
    - [0.5398956, 0.14032, 0.085921, 0.068858, 0.0062244, 0.055697, 0.056032, 0.047052]
  missing.gap:
    cuts: [0.25, 0.583335]
    if_right:
    - [0.721738, 0.18218, 0.096082]
    if_wrong:
    - [0.6808, 0.17185, 0.14735]
  kind.fit:
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.015731, 0.085625, 0.454027, 0.36427, 0.080347]
    if_wrong:
    - [0.016171, 0.088016, 0.466702, 0.37445, 0.054661]
  kind.open_question:
    cuts: [0.5]
    if_right:
    - [0.56745, 0.43255]
    if_wrong:
    - [0.53309, 0.46691]
  kind.named:
    cuts: [0.5]
    if_right:
    - [0.927417, 0.072583]
    if_wrong:
    - [0.974909, 0.025091]
  answer.repeats_question:
    cuts: [0.022725, 0.348485]
    if_right:
    - [0.924944, 0.033799, 0.041257]
    if_wrong:
    - [0.879829, 0.038108, 0.082063]
  answer.closed:
    cuts: [0.5]
    if_right:
    - [0.5596, 0.4404]
    if_wrong:
    - [0.64736, 0.35264]
  place.matched:
    cuts: [0.087505, 0.347315, 0.5002, 0.632165, 0.6669, 0.73782, 0.787585, 0.83343]
    if_right:
    - [0.14991, 0.0066672, 0.1799338, 0.096281, 0.16399, 0.080741, 0.093858, 0.098149, 0.13047]
    if_wrong:
    - [0.18706, 0.0083196, 0.2245324, 0.12014, 0.20463, 0.086357, 0.072397, 0.052712, 0.043852]
  place.word_nearness:
    cuts: [5.0e-06, 0.002375, 0.0316, 0.066975, 0.109445, 0.157855, 0.221765, 0.31567, 0.46205]
    if_right:
    - [0.11564, 0.0084177, 0.043676, 0.044276, 0.053115, 0.062129, 0.090077, 0.11372, 0.13637, 0.3325793]
    if_wrong:
    - [0.18782, 0.013672, 0.070938, 0.071913, 0.079071, 0.082835, 0.082923, 0.080185, 0.096153, 0.23449]
  claim.whole:
    cuts: [0.5]
    if_right:
    - [0.56313, 0.43687]
    if_wrong:
    - [0.76206, 0.23794]
