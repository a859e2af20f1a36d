# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 4
method: combined
threshold: 0.5
sure:
  checks: {proved: 0.98, denied: 0.316, excluded: 0.1, other-value: 0.316, replaced: 0.27, changed-to-it: 0.952,
    other-case: 0.014, left-out: 0.098, its-case: 0.93, other-name: 0.335, opposite: 0.262, quoted: 0.902,
    no-as-left-out: 0.98, refuted: 0.737, ruled-out: 0.864, in-its-cell: 0.832, other-cell: 0.446}
prior: 0.568234
checks:
  check.qualifier-dropped:
  - {then: -0.65}
  - then: -2.5
    fades: {sentence: 22}
  - then: -2.54
    fades: {text: 25}
  - then: -2.29
    fades: {hypothesis: 13}
  check.one-of-the-most:
  - {then: -0.61}
  - then: -2.39
    fades: {sentence: 22}
  - then: -2.43
    fades: {text: 25}
  - then: -2.22
    fades: {hypothesis: 13}
  check.denied:
  - then: -2.96
    fades: {sentence: 22}
  - then: -4.43
    fades: {text: 25}
  - then: -0.24
    fades: {hypothesis: 13}
  check.nearly-denied:
  - {then: -0.69}
  - then: -2.26
    fades: {sentence: 22}
  - then: -1.85
    fades: {text: 25}
  - then: -2.61
    fades: {hypothesis: 13}
  check.other-period:
  - {then: -0.55}
  - then: -2.16
    fades: {sentence: 22}
  - then: -2.17
    fades: {text: 25}
  - then: -1.99
    fades: {hypothesis: 13}
  check.turns-skipped:
  - {then: -0.55}
  - then: -2.12
    fades: {sentence: 22}
  - then: -2.14
    fades: {text: 25}
  - then: -1.99
    fades: {hypothesis: 13}
  check.only-entertained:
  - then: -6.7
    fades: {text: 25}
  check.wrong-kind:
  - {then: -0.27}
  - then: -6.09
    fades: {text: 25}
  check.only-permitted:
  - {then: -0.86}
  - then: -2.44
    fades: {sentence: 22}
  - then: -1.12
    fades: {text: 25}
  - then: -1.91
    fades: {hypothesis: 13}
  check.replaced:
  - then: -6.2
    fades: {text: 25}
  check.place-for-a-reason:
  - {then: -0.5}
  - then: -1.91
    fades: {sentence: 22}
  - then: -1.94
    fades: {text: 25}
  - then: -1.73
    fades: {hypothesis: 13}
  check.not-of-the-category:
  - then: -2.24
    fades: {sentence: 22}
  - then: -2.18
    fades: {text: 25}
  - then: -1.53
    fades: {hypothesis: 13}
  check.widened:
  - {then: -0.49}
  - then: -1.85
    fades: {sentence: 22}
  - then: -1.89
    fades: {text: 25}
  - then: -1.6
    fades: {hypothesis: 13}
  check.left-out:
  - then: -1.94
    fades: {sentence: 22}
  - then: -3.23
    fades: {text: 25}
  - then: -0.13
    fades: {hypothesis: 13}
  check.other-cell:
  - {then: -0.1}
  - then: -0.18
    fades: {sentence: 22}
  - then: -1.81
    fades: {text: 25}
  - then: -3.21
    fades: {hypothesis: 13}
  check.past-the-limit:
  - {then: -0.46}
  - then: -1.69
    fades: {sentence: 22}
  - then: -1.73
    fades: {text: 25}
  - then: -1.39
    fades: {hypothesis: 13}
  check.missing-member:
  - {then: -0.83}
  - then: -1.7
    fades: {sentence: 22}
  - then: -0.75
    fades: {text: 25}
  - then: -1.85
    fades: {hypothesis: 13}
  check.other-name:
  - {then: -0.98}
  - then: -2.56
    fades: {sentence: 22}
  - then: -0.46
    fades: {text: 25}
  - then: -1.08
    fades: {hypothesis: 13}
  check.condition-dropped:
  - {then: -0.34}
  - then: -1.76
    fades: {sentence: 22}
  - then: -2.97
    fades: {text: 25}
  check.stray-member:
  - then: -1.87
    fades: {text: 25}
  - then: -3.1
    fades: {hypothesis: 13}
  check.denied-in-part:
  - {then: -0.45}
  - then: -1.34
    fades: {sentence: 22}
  - then: -1.06
    fades: {text: 25}
  - then: -1.61
    fades: {hypothesis: 13}
  check.other-case:
  - then: -3.42
    fades: {text: 25}
  - then: -1.04
    fades: {hypothesis: 13}
  check.said-of-something-else:
  - {then: -0.41}
  - then: -3.98
    fades: {text: 25}
  check.proved-of-another:
  - then: -2.75
    fades: {text: 25}
  - then: -1.01
    fades: {hypothesis: 13}
  check.other-value:
  - then: -3.37
    fades: {text: 25}
  check.short-and-negated:
  - {then: -0.54}
  - then: -0.77
    fades: {sentence: 22}
  - then: -0.94
    fades: {text: 25}
  - then: -1.08
    fades: {hypothesis: 13}
  check.negation-added:
  - then: -3.33
    fades: {text: 25}
  check.qualifier-lacking:
  - then: -3.12
    fades: {text: 25}
  check.time-for-a-reason:
  - {then: -0.3}
  - then: -0.9
    fades: {sentence: 22}
  - then: -0.93
    fades: {text: 25}
  - then: -0.91
    fades: {hypothesis: 13}
  check.sentence-extended:
  - {then: -0.77}
  - then: -0.7
    fades: {text: 25}
  - then: -1.54
    fades: {hypothesis: 13}
  check.no-kind:
  - {then: -1.3}
  - then: -1.61
    fades: {text: 25}
  check.opposite:
  - then: -1.93
    fades: {text: 25}
  - then: -0.9
    fades: {hypothesis: 13}
  check.more-than-is-said:
  - then: -2.18
    fades: {text: 25}
  check.yes-but-ruled-out:
  - then: -2.03
    fades: {text: 25}
  check.detail-added:
  - then: -1.83
    fades: {text: 25}
  check.linked-to-another:
  - {then: -0.22}
  - then: -1.57
    fades: {text: 25}
  check.missing-value:
  - {then: -1.07}
  - then: -0.64
    fades: {text: 25}
  check.roles-swapped:
  - then: -1.71
    fades: {sentence: 22}
  check.said-with-an-unlike-word:
  - then: -1.67
    fades: {sentence: 22}
  check.in-another-clause:
  - then: -1.67
    fades: {text: 25}
  check.date-for-amount:
  - {then: -0.16}
  - then: -0.45
    fades: {sentence: 22}
  - then: -0.44
    fades: {text: 25}
  - then: -0.42
    fades: {hypothesis: 13}
  check.missing-name:
  - {then: -1.31}
  check.perhaps-of-something-else:
  - then: -1.12
    fades: {sentence: 22}
  check.across-an-omission:
  - {then: -0.09}
  - then: -0.36
    fades: {sentence: 22}
  - then: -0.35
    fades: {text: 25}
  - then: -0.32
    fades: {hypothesis: 13}
  check.perhaps-other-case:
  - {then: -0.07}
  - then: -0.84
    fades: {text: 25}
  check.short-and-outdone:
  - then: -0.63
    fades: {text: 25}
  check.negation-dropped:
  - then: -0.47
    fades: {sentence: 22}
  - then: -0.15
    fades: {hypothesis: 13}
  check.other-value-asked:
  - then: -0.62
    fades: {hypothesis: 13}
  check.missing-value-asked:
  - {then: -0.18}
  - then: -0.35
    fades: {text: 25}
  check.perhaps-opposite:
  - {then: -0.5}
  check.excluded:
  - then: -0.46
    fades: {text: 25}
  check.another-verb:
  - then: -0.32
    fades: {sentence: 22}
  - then: -0.07
    fades: {text: 25}
  check.another-quality:
  - then: -0.35
    fades: {text: 25}
  check.other-word:
  - then: -0.34
    fades: {text: 25}
  check.negated-in-text:
  - {then: -0.31}
  check.perhaps-other-value:
  - {then: -0.23}
  check.missing-name-asked:
  - {then: -0.1}
  - then: -0.1
    fades: {hypothesis: 13}
  check.worked-out: []
  check.absent-answer: []
  check.in-another-sentence: []
  check.other-name-asked: []
  check.not-ruled-out: []
  check.unaccounted-words: []
  check.with-reason:
  - then: 0.52
    fades: {sentence: 22}
  check.ruled-out:
  - {then: 0.74}
  check.its-case:
  - then: 0.86
    fades: {sentence: 22}
  - then: 0.12
    fades: {text: 25}
  check.quoted:
  - {then: 0.18}
  - then: 0.53
    fades: {sentence: 22}
  - then: 0.51
    fades: {text: 25}
  - then: 0.16
    fades: {hypothesis: 13}
  check.no-as-left-out:
  - then: 1.66
    fades: {text: 25}
  check.proved:
  - then: 2.03
    fades: {text: 25}
  check.bare-hour:
  - {then: 0.18}
  - then: 0.7
    fades: {sentence: 22}
  - then: 0.71
    fades: {text: 25}
  - then: 0.7
    fades: {hypothesis: 13}
  check.refuted:
  - then: 1.79
    fades: {sentence: 22}
  - then: 0.57
    fades: {text: 25}
  check.there-is:
  - {then: 0.24}
  - then: 0.95
    fades: {sentence: 22}
  - then: 0.95
    fades: {text: 25}
  - then: 0.94
    fades: {hypothesis: 13}
  check.in-its-cell:
  - {then: 0.06}
  - then: 0.33
    fades: {sentence: 22}
  - then: 3.38
    fades: {text: 25}
  - then: 0.31
    fades: {hypothesis: 13}
  check.changed-to-it:
  - {then: 0.6}
  - then: 1.57
    fades: {sentence: 22}
  - then: 0.95
    fades: {text: 25}
  - then: 1.89
    fades: {hypothesis: 13}
node_count: 19
join:
  start: -0.15
  length: 0.65
  weakest: {log_odds: 0.88, missing.share_of_all: -1.03, missing.new_nouns: -0.2}
  mean: {missing.share_of_all: -0.65, missing.new_nouns: -0.19}
trained_on:
  corpora:
  - {file: xquad-es.train.xml, pairs: 1933, content: 524cad224ace}
  - {file: xquad-de.train.xml, pairs: 1997, content: 95285b884cb4}
  - {file: xquad-ro.train.xml, pairs: 1968, content: c3965b01dc97}
  - {file: untidy-es.train.jsonl, pairs: 300, content: b0e88efd20b0}
  - {file: untidy-de.train.jsonl, pairs: 285, content: bef15a3fb161}
  - {file: untidy-ro.train.jsonl, pairs: 215, content: e32b9ebc776f}
  - {file: cases.es, pairs: 117, content: 5111bd80efad}
  - {file: cases.de, pairs: 116, content: e8c342ef0041}
  - {file: xquad-zh.train.xml, pairs: 2023, content: 7ac85a87565a}
  - {file: xquad-en.train.xml, pairs: 1981, content: 14e91827d183}
  - {file: everyday.train.jsonl, pairs: 1192, content: 9cb6d664f8d0}
  - {file: notices.train.jsonl, pairs: 853, content: 537771bdc784}
  - {file: helpdesk.train.jsonl, pairs: 641, content: 96b96155c27f}
  - {file: ragtruth.train.jsonl, pairs: 446, content: 8a851e28872a}
  - {file: summaries.train.jsonl, pairs: 262, content: 11b277270e37}
  - {file: cases.en, pairs: 1381, content: 0a7461f67164}
  settings: {classifier.structure: naive, classifier.discretisation: quantiles, classifier.bins: '10',
    classifier.smoothing: '0.5', classifier.tables: discriminative, classifier.regularisation: '20.0',
    classifier.rising: none, classifier.falling: none, classifier.assume: '{''syntactic_similarity'':
      0.3}', classifier.select: 'true', classifier.keep: '', classifier.most_features: '30', classifier.leave_out: 'answer.length,
      lexical', classifier.balance_corpora: 'true', classifier.sure_share: '0.95', classifier.folds: '5'}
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
    cuts: [0.204855, 0.297685, 0.384005, 0.471825, 0.55511, 0.634105, 0.73328, 0.866385, 0.988545]
    if_right:
    - [0.053395, 0.060029, 0.067951, 0.079338, 0.098186, 0.10523, 0.10845, 0.12629, 0.11093, 0.190201]
    if_wrong:
    - [0.063833, 0.069411, 0.075995, 0.08582, 0.10273, 0.10649, 0.10615, 0.11956, 0.10157, 0.168441]
  equal.in_sentence:
    cuts: [0.263525, 0.357515, 0.436565, 0.51755, 0.593975, 0.6811, 0.77808, 0.889445, 0.99762]
    if_right:
    - [0.0662, 0.079686, 0.082719, 0.091797, 0.094441, 0.1069, 0.10875, 0.097973, 0.046232, 0.225302]
    if_wrong:
    - [0.088591, 0.10096, 0.095555, 0.10604, 0.1091, 0.09801, 0.099704, 0.080086, 0.037791, 0.184163]
  equal.neighbours:
    cuts: [0.02, 0.09762, 0.205265, 0.29706, 0.404545, 0.511905, 0.674245, 0.973685]
    if_right:
    - [0.2367754, 0.0036496, 0.079864, 0.069159, 0.11804, 0.12607, 0.091824, 0.066088, 0.20853]
    if_wrong:
    - [0.2638748, 0.0040672, 0.089003, 0.077073, 0.13155, 0.13952, 0.095397, 0.048015, 0.1515]
  equal.case:
    cuts: [0.333095, 0.50075, 0.70281]
    if_right:
    - [0.068799, 0.761614, 0.060287, 0.1093]
    if_wrong:
    - [0.10964, 0.737394, 0.05837, 0.094596]
  denied.by_text:
    cuts: [0.5]
    if_right:
    - [0.923492, 0.076508]
    if_wrong:
    - [0.902596, 0.097404]
  missing.asked_words:
    cuts: [0.083335, 0.45906, 0.511905, 0.649015, 0.725975, 0.780195, 0.82905]
    if_right:
    - [0.644374, 0.09443, 0.064719, 0.072958, 0.040021, 0.034237, 0.031915, 0.017346]
    if_wrong:
    - [0.606928, 0.088942, 0.060958, 0.068718, 0.045392, 0.043838, 0.050744, 0.03448]
  missing.gap:
    cuts: [0.25, 0.583335]
    if_right:
    - [0.72328, 0.1897, 0.08702]
    if_wrong:
    - [0.69311, 0.18179, 0.1251]
  missing.asked_name:
    cuts: [0.083335, 0.916665]
    if_right:
    - [0.943453, 0.013875, 0.042672]
    if_wrong:
    - [0.930354, 0.016974, 0.052672]
  kind.fit:
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.03546, 0.053317, 0.3266, 0.10956, 0.475063]
    if_wrong:
    - [0.082812, 0.065234, 0.381114, 0.12712, 0.34372]
  kind.open_question:
    cuts: [0.5]
    if_right:
    - [0.63556, 0.36444]
    if_wrong:
    - [0.67295, 0.32705]
  kind.has_focus:
    cuts: [0.5]
    if_right:
    - [0.66937, 0.33063]
    if_wrong:
    - [0.58781, 0.41219]
  kind.named:
    cuts: [0.00592, 0.50491]
    if_right:
    - [0.815514, 0.049736, 0.13475]
    if_wrong:
    - [0.888969, 0.054216, 0.056815]
  answer.repeats_question:
    cuts: [0.03846, 0.183335]
    if_right:
    - [0.9517485, 0.0034755, 0.044776]
    if_wrong:
    - [0.912172, 0.004808, 0.08302]
  place.stretch_coverage:
    cuts: [0.016, 0.12225, 0.222795, 0.357515, 0.551435, 0.866745]
    if_right:
    - [0.37002, 0.020147, 0.065852, 0.095941, 0.09027, 0.11496, 0.24281]
    if_wrong:
    - [0.413897, 0.022536, 0.07366, 0.10023, 0.091347, 0.1033, 0.19503]
  place.matched:
    cuts: [0.083335, 0.416405, 0.50051, 0.600195, 0.64448, 0.681685, 0.73802, 0.791775]
    if_right:
    - [0.1735, 0.08518, 0.11869, 0.051155, 0.212177, 0.057665, 0.10262, 0.095203, 0.10381]
    if_wrong:
    - [0.21253, 0.10434, 0.14539, 0.062664, 0.220169, 0.057041, 0.089008, 0.063225, 0.045633]
  place.word_nearness:
    cuts: [5.0e-06, 0.03393, 0.082095, 0.13534, 0.198265, 0.279565, 0.39367, 0.571195]
    if_right:
    - [0.11214, 0.071106, 0.061924, 0.077239, 0.094029, 0.10289, 0.1052, 0.14048, 0.234992]
    if_wrong:
    - [0.1365, 0.086553, 0.075376, 0.081838, 0.086, 0.094107, 0.096218, 0.12848, 0.214928]
  place.tree_lead:
    cuts: [0.00769, 0.261285, 0.36596, 0.436535, 0.500025, 0.585905, 0.961705]
    if_right:
    - [0.17575, 0.036571, 0.055003, 0.074135, 0.13457, 0.10823, 0.05976, 0.355981]
    if_wrong:
    - [0.24177, 0.050309, 0.075665, 0.10198, 0.1447, 0.079646, 0.043976, 0.261954]
  proof.answer_link:
    cuts: [0.015625, 0.258335, 0.5125, 0.95]
    if_right:
    - [0.389171, 0.10114, 0.23384, 0.026239, 0.24961]
    if_wrong:
    - [0.455212, 0.11439, 0.24046, 0.018068, 0.17187]
  proof.lead:
    cuts: [0.500485, 0.54878, 0.575505, 0.601295, 0.631455, 0.66794, 0.71482, 0.789305, 0.906345]
    if_right:
    - [0.12601, 0.035549, 0.050554, 0.061039, 0.077215, 0.095456, 0.10373, 0.10134, 0.11338, 0.235727]
    if_wrong:
    - [0.14831, 0.041842, 0.05771, 0.06968, 0.07815, 0.095441, 0.10371, 0.10132, 0.10725, 0.196587]
