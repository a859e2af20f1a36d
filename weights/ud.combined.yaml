# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 4
method: combined
threshold: 0.49998
sure:
  checks: {proved: 0.985, denied: 0.024, excluded: 0.073, other-value: 0.32, other-case: 0.034, its-case: 0.936,
    other-name: 0.322, opposite: 0.299, quoted: 0.878, refuted: 0.864, other-cell: 0.236}
prior: 0.578059
checks:
  check.denied:
  - {then: -0.81}
  - then: -2.57
    fades: {sentence: 22}
  - then: -2.37
    fades: {text: 25}
  - then: -2.65
    fades: {hypothesis: 13}
  check.one-of-the-most:
  - {then: -0.7}
  - then: -2.59
    fades: {sentence: 22}
  - then: -2.63
    fades: {text: 25}
  - then: -2.41
    fades: {hypothesis: 13}
  check.qualifier-dropped:
  - {then: -0.68}
  - then: -2.58
    fades: {sentence: 22}
  - then: -2.62
    fades: {text: 25}
  - then: -2.36
    fades: {hypothesis: 13}
  check.nearly-denied:
  - {then: -0.73}
  - then: -2.29
    fades: {sentence: 22}
  - then: -1.96
    fades: {text: 25}
  - then: -2.65
    fades: {hypothesis: 13}
  check.other-period:
  - {then: -0.6}
  - then: -2.38
    fades: {sentence: 22}
  - then: -2.39
    fades: {text: 25}
  - then: -2.2
    fades: {hypothesis: 13}
  check.turns-skipped:
  - {then: -0.6}
  - then: -2.33
    fades: {sentence: 22}
  - then: -2.35
    fades: {text: 25}
  - then: -2.19
    fades: {hypothesis: 13}
  check.place-for-a-reason:
  - {then: -0.56}
  - then: -2.14
    fades: {sentence: 22}
  - then: -2.17
    fades: {text: 25}
  - then: -1.94
    fades: {hypothesis: 13}
  check.only-entertained:
  - then: -6.81
    fades: {text: 25}
  check.not-of-the-category:
  - then: -2.43
    fades: {sentence: 22}
  - then: -2.4
    fades: {text: 25}
  - then: -1.81
    fades: {hypothesis: 13}
  check.wrong-kind:
  - {then: -0.34}
  - then: -6.16
    fades: {text: 25}
  check.replaced:
  - then: -2.9
    fades: {text: 25}
  - then: -3.43
    fades: {hypothesis: 13}
  check.only-permitted:
  - {then: -0.84}
  - then: -2.28
    fades: {sentence: 22}
  - then: -0.91
    fades: {text: 25}
  - then: -1.78
    fades: {hypothesis: 13}
  check.condition-dropped:
  - {then: -0.89}
  - then: -2.06
    fades: {sentence: 22}
  - then: -0.94
    fades: {text: 25}
  - then: -1.75
    fades: {hypothesis: 13}
  check.past-the-limit:
  - {then: -0.49}
  - then: -1.8
    fades: {sentence: 22}
  - then: -1.85
    fades: {text: 25}
  - then: -1.48
    fades: {hypothesis: 13}
  check.other-name:
  - {then: -0.98}
  - then: -2.56
    fades: {sentence: 22}
  - then: -0.53
    fades: {text: 25}
  - then: -1.13
    fades: {hypothesis: 13}
  check.widened:
  - {then: -0.44}
  - then: -1.65
    fades: {sentence: 22}
  - then: -1.68
    fades: {text: 25}
  - then: -1.43
    fades: {hypothesis: 13}
  check.said-of-something-else:
  - {then: -0.33}
  - then: -4.78
    fades: {text: 25}
  check.missing-member:
  - {then: -0.82}
  - then: -1.74
    fades: {sentence: 22}
  - then: -0.74
    fades: {text: 25}
  - then: -1.79
    fades: {hypothesis: 13}
  check.stray-member:
  - {then: -0.08}
  - then: -1.74
    fades: {text: 25}
  - then: -3.02
    fades: {hypothesis: 13}
  check.denied-in-part:
  - {then: -0.46}
  - then: -1.43
    fades: {sentence: 22}
  - then: -1.18
    fades: {text: 25}
  - then: -1.68
    fades: {hypothesis: 13}
  check.other-cell:
  - {then: -0.1}
  - then: -0.13
    fades: {sentence: 22}
  - then: -1.47
    fades: {text: 25}
  - then: -2.93
    fades: {hypothesis: 13}
  check.other-case:
  - then: -2.79
    fades: {text: 25}
  - then: -1.24
    fades: {hypothesis: 13}
  check.time-for-a-reason:
  - {then: -0.38}
  - then: -1.08
    fades: {sentence: 22}
  - then: -1.12
    fades: {text: 25}
  - then: -1.12
    fades: {hypothesis: 13}
  check.proved-of-another:
  - then: -2.71
    fades: {text: 25}
  - then: -0.85
    fades: {hypothesis: 13}
  check.other-value:
  - then: -3.5
    fades: {text: 25}
  check.short-and-negated:
  - {then: -0.54}
  - then: -0.78
    fades: {sentence: 22}
  - then: -0.96
    fades: {text: 25}
  - then: -1.06
    fades: {hypothesis: 13}
  check.sentence-extended:
  - {then: -0.77}
  - then: -0.82
    fades: {text: 25}
  - then: -1.65
    fades: {hypothesis: 13}
  check.qualifier-lacking:
  - then: -3.2
    fades: {text: 25}
  check.no-kind:
  - {then: -1.34}
  - then: -1.54
    fades: {text: 25}
  check.more-than-is-said:
  - then: -2.61
    fades: {text: 25}
  - then: -0.08
    fades: {hypothesis: 13}
  check.opposite:
  - then: -1.41
    fades: {text: 25}
  - then: -1.07
    fades: {hypothesis: 13}
  check.yes-but-ruled-out:
  - then: -2.36
    fades: {text: 25}
  check.negation-added:
  - then: -2.3
    fades: {text: 25}
  check.missing-value:
  - {then: -1.02}
  - then: -1.13
    fades: {text: 25}
  check.roles-swapped:
  - then: -1.99
    fades: {sentence: 22}
  check.said-with-an-unlike-word:
  - then: -1.87
    fades: {sentence: 22}
  check.detail-added:
  - then: -1.69
    fades: {text: 25}
  check.in-another-clause:
  - then: -1.22
    fades: {text: 25}
  - then: -0.36
    fades: {hypothesis: 13}
  check.date-for-amount:
  - {then: -0.15}
  - then: -0.49
    fades: {sentence: 22}
  - then: -0.48
    fades: {text: 25}
  - then: -0.46
    fades: {hypothesis: 13}
  check.linked-to-another:
  - {then: -0.13}
  - then: -1.32
    fades: {text: 25}
  check.missing-name:
  - {then: -1.21}
  check.across-an-omission:
  - {then: -0.08}
  - then: -0.33
    fades: {sentence: 22}
  - then: -0.32
    fades: {text: 25}
  - then: -0.31
    fades: {hypothesis: 13}
  check.perhaps-of-something-else:
  - then: -1.01
    fades: {sentence: 22}
  check.perhaps-other-case:
  - {then: -0.22}
  - then: -0.76
    fades: {text: 25}
  check.short-and-outdone:
  - then: -0.83
    fades: {text: 25}
  check.other-value-asked:
  - then: -0.78
    fades: {hypothesis: 13}
  check.missing-value-asked:
  - {then: -0.11}
  - then: -0.45
    fades: {text: 25}
  - then: -0.15
    fades: {hypothesis: 13}
  check.negation-dropped:
  - then: -0.48
    fades: {sentence: 22}
  check.another-quality:
  - then: -0.46
    fades: {text: 25}
  check.perhaps-opposite:
  - {then: -0.43}
  check.another-verb:
  - then: -0.22
    fades: {sentence: 22}
  - then: -0.2
    fades: {text: 25}
  check.negated-in-text:
  - {then: -0.34}
  check.other-word:
  - then: -0.24
    fades: {text: 25}
  check.missing-name-asked:
  - then: -0.2
    fades: {hypothesis: 13}
  check.perhaps-other-value:
  - {then: -0.15}
  check.unaccounted-words: []
  check.worked-out: []
  check.absent-answer: []
  check.other-name-asked: []
  check.in-another-sentence: []
  check.excluded: []
  check.not-ruled-out: []
  check.with-reason:
  - then: 0.53
    fades: {sentence: 22}
  check.its-case:
  - {then: 0.15}
  - then: 0.62
    fades: {sentence: 22}
  check.ruled-out:
  - {then: 1.02}
  - then: 0.2
    fades: {hypothesis: 13}
  check.quoted:
  - {then: 0.12}
  - then: 0.55
    fades: {sentence: 22}
  - then: 0.61
    fades: {text: 25}
  - then: 0.33
    fades: {hypothesis: 13}
  check.refuted:
  - {then: 0.53}
  - then: 0.78
    fades: {sentence: 22}
  - then: 1.0
    fades: {hypothesis: 13}
  check.proved:
  - then: 2.37
    fades: {text: 25}
  check.in-its-cell:
  - then: 2.46
    fades: {text: 25}
  check.bare-hour:
  - {then: 0.2}
  - then: 0.78
    fades: {sentence: 22}
  - then: 0.79
    fades: {text: 25}
  - then: 0.77
    fades: {hypothesis: 13}
  check.there-is:
  - {then: 0.26}
  - then: 1.03
    fades: {sentence: 22}
  - then: 1.04
    fades: {text: 25}
  - then: 1.02
    fades: {hypothesis: 13}
node_count: 19
join:
  start: -0.36
  length: 0.71
  weakest: {log_odds: 0.9, missing.share_of_all: -0.97, missing.new_nouns: -0.21}
  mean: {missing.share_of_all: -0.62, missing.new_nouns: -0.3}
trained_on:
  corpora:
  - {file: xquad-es.train.xml, pairs: 1933, content: 524cad224ace}
  - {file: xquad-de.train.xml, pairs: 1997, content: 95285b884cb4}
  - {file: xquad-ro.train.xml, pairs: 1968, content: c3965b01dc97}
  - {file: untidy-es.train.jsonl, pairs: 300, content: b0e88efd20b0}
  - {file: untidy-de.train.jsonl, pairs: 285, content: bef15a3fb161}
  - {file: untidy-ro.train.jsonl, pairs: 215, content: e32b9ebc776f}
  - {file: cases.es, pairs: 103, content: b9a5ed40df1a}
  - {file: cases.de, pairs: 104, content: 7bdbd5a0ee6b}
  - {file: xquad-zh.train.xml, pairs: 2023, content: 7ac85a87565a}
  - {file: xquad-en.train.xml, pairs: 1981, content: 14e91827d183}
  - {file: everyday.train.jsonl, pairs: 1192, content: 9cb6d664f8d0}
  - {file: notices.train.jsonl, pairs: 851, content: 537771bdc784}
  - {file: helpdesk.train.jsonl, pairs: 638, content: 96b96155c27f}
  - {file: ragtruth.train.jsonl, pairs: 446, content: 8a851e28872a}
  - {file: summaries.train.jsonl, pairs: 262, content: 11b277270e37}
  - {file: cases.en, pairs: 918, content: 824a15390d76}
  settings: {classifier.structure: naive, classifier.discretisation: quantiles, classifier.bins: '10',
    classifier.smoothing: '0.5', classifier.tables: discriminative, classifier.regularisation: '20.0',
    classifier.rising: none, classifier.falling: none, classifier.assume: '{''syntactic_similarity'':
      0.3}', classifier.select: 'true', classifier.keep: '', classifier.most_features: '30', classifier.leave_out: 'answer.length,
      lexical', classifier.balance_corpora: 'true', classifier.sure_share: '0.95', classifier.folds: '5'}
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
    cuts: [0.201785, 0.29288, 0.37795, 0.46341, 0.545785, 0.625965, 0.719335, 0.84756, 0.988545]
    if_right:
    - [0.05209, 0.058592, 0.063801, 0.07659, 0.095698, 0.102, 0.10767, 0.1227, 0.12614, 0.194719]
    if_wrong:
    - [0.062456, 0.067948, 0.071564, 0.083093, 0.10042, 0.10352, 0.1057, 0.1165, 0.11584, 0.172959]
  equal.in_sentence:
    cuts: [0.263525, 0.35726, 0.4312, 0.510755, 0.58452, 0.66703, 0.7634, 0.868005, 0.99762]
    if_right:
    - [0.064986, 0.078506, 0.073363, 0.08991, 0.091453, 0.10361, 0.10521, 0.099551, 0.057863, 0.235548]
    if_wrong:
    - [0.088881, 0.10006, 0.08671, 0.10627, 0.10624, 0.10385, 0.10037, 0.086198, 0.050102, 0.171319]
  equal.neighbours:
    cuts: [0.02, 0.093075, 0.205265, 0.289915, 0.377975, 0.511905, 0.62829, 0.878675]
    if_right:
    - [0.2325278, 0.0036692, 0.080369, 0.068848, 0.088622, 0.15746, 0.043034, 0.11538, 0.21009]
    if_wrong:
    - [0.2616649, 0.0041291, 0.090443, 0.077478, 0.099729, 0.173, 0.043459, 0.091487, 0.15861]
  equal.case:
    cuts: [0.398645, 0.50186, 0.686645]
    if_right:
    - [0.080276, 0.772208, 0.045066, 0.10245]
    if_wrong:
    - [0.11042, 0.748005, 0.043653, 0.097922]
  equal.beside_question:
    cuts: [0.50006, 0.53062, 0.600025, 0.69284, 0.81116, 0.999585]
    if_right:
    - [0.357873, 0.010353, 0.1075, 0.047169, 0.09535, 0.078075, 0.30368]
    if_wrong:
    - [0.383302, 0.011088, 0.11513, 0.05052, 0.098533, 0.069827, 0.2716]
  denied.by_text:
    cuts: [0.5]
    if_right:
    - [0.922735, 0.077265]
    if_wrong:
    - [0.900347, 0.099653]
  missing.asked_words:
    cuts: [0.083335, 0.45906, 0.511905, 0.649015, 0.725975, 0.78492, 0.82905]
    if_right:
    - [0.642421, 0.094888, 0.066299, 0.073721, 0.0396, 0.041029, 0.024942, 0.0171]
    if_wrong:
    - [0.602329, 0.088966, 0.062162, 0.06912, 0.04543, 0.055051, 0.041219, 0.035723]
  missing.gap:
    cuts: [0.25, 0.583335]
    if_right:
    - [0.716311, 0.19395, 0.089739]
    if_wrong:
    - [0.68922, 0.18662, 0.12416]
  missing.asked_name:
    cuts: [0.083335, 0.916665]
    if_right:
    - [0.941955, 0.014166, 0.043879]
    if_wrong:
    - [0.92814, 0.017521, 0.054339]
  kind.fit:
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.038086, 0.05315, 0.31475, 0.11241, 0.481604]
    if_wrong:
    - [0.082948, 0.065447, 0.370185, 0.13181, 0.34961]
  kind.open_question:
    cuts: [0.5]
    if_right:
    - [0.64669, 0.35331]
    if_wrong:
    - [0.68375, 0.31625]
  kind.has_focus:
    cuts: [0.5]
    if_right:
    - [0.67646, 0.32354]
    if_wrong:
    - [0.59401, 0.40599]
  kind.named:
    cuts: [0.00592, 0.463155]
    if_right:
    - [0.815871, 0.034189, 0.14994]
    if_wrong:
    - [0.890445, 0.037314, 0.072241]
  answer.repeats_question:
    cuts: [0.03846, 0.21111]
    if_right:
    - [0.9527924, 0.0055236, 0.041684]
    if_wrong:
    - [0.9124999, 0.0077171, 0.079783]
  place.matched:
    cuts: [0.083335, 0.42044, 0.50051, 0.600195, 0.64448, 0.6876, 0.73802, 0.791775]
    if_right:
    - [0.17083, 0.086654, 0.11208, 0.05057, 0.230274, 0.062906, 0.090049, 0.093787, 0.10285]
    if_wrong:
    - [0.20702, 0.10501, 0.13583, 0.061284, 0.245203, 0.062693, 0.075996, 0.061505, 0.045459]
  place.word_nearness:
    cuts: [5.0e-06, 0.031915, 0.07876, 0.129715, 0.189265, 0.26874, 0.374395, 0.542025]
    if_right:
    - [0.11302, 0.067624, 0.060899, 0.075268, 0.088687, 0.096018, 0.10358, 0.13232, 0.262584]
    if_wrong:
    - [0.13429, 0.080352, 0.072362, 0.079378, 0.08307, 0.088919, 0.095922, 0.12254, 0.243167]
  place.tree_lead:
    cuts: [0.005465, 0.255985, 0.359235, 0.431095, 0.500025, 0.585905, 0.95725]
    if_right:
    - [0.16956, 0.025543, 0.061799, 0.072446, 0.1289, 0.10465, 0.057202, 0.3799]
    if_wrong:
    - [0.23568, 0.035505, 0.085902, 0.1007, 0.13847, 0.077991, 0.042629, 0.283123]
  proof.answer_link:
    cuts: [0.015625, 0.258335, 0.5125, 0.95]
    if_right:
    - [0.395253, 0.097155, 0.23243, 0.025952, 0.24921]
    if_wrong:
    - [0.447246, 0.10743, 0.23471, 0.019864, 0.19075]
  proof.lead:
    cuts: [0.500485, 0.549285, 0.57524, 0.60044, 0.629885, 0.665755, 0.710195, 0.78156, 0.8965]
    if_right:
    - [0.11975, 0.036041, 0.045559, 0.055869, 0.068335, 0.087104, 0.098253, 0.098504, 0.10347, 0.287115]
    if_wrong:
    - [0.14894, 0.044823, 0.056661, 0.069483, 0.080312, 0.094348, 0.10642, 0.10381, 0.096088, 0.199115]
