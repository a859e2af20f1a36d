# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 4
method: combined
threshold: 0.50004
sure:
  checks: {proved: 0.986, denied: 0.024, excluded: 0.035, other-value: 0.304, other-case: 0.034, its-case: 0.937,
    other-name: 0.323, opposite: 0.303, quoted: 0.95, refuted: 0.863, other-cell: 0.235}
prior: 0.579363
checks:
  check.denied:
  - {then: -0.81}
  - then: -2.58
    fades: {sentence: 22}
  - then: -2.38
    fades: {text: 25}
  - then: -2.67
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
  - then: -2.63
    fades: {text: 25}
  - then: -2.36
    fades: {hypothesis: 13}
  check.nearly-denied:
  - {then: -0.73}
  - then: -2.29
    fades: {sentence: 22}
  - then: -1.96
    fades: {text: 25}
  - then: -2.66
    fades: {hypothesis: 13}
  check.other-period:
  - {then: -0.61}
  - then: -2.4
    fades: {sentence: 22}
  - then: -2.41
    fades: {text: 25}
  - then: -2.21
    fades: {hypothesis: 13}
  check.turns-skipped:
  - {then: -0.6}
  - then: -2.34
    fades: {sentence: 22}
  - then: -2.36
    fades: {text: 25}
  - then: -2.2
    fades: {hypothesis: 13}
  check.place-for-a-reason:
  - {then: -0.56}
  - then: -2.15
    fades: {sentence: 22}
  - then: -2.18
    fades: {text: 25}
  - then: -1.95
    fades: {hypothesis: 13}
  check.only-entertained:
  - then: -6.83
    fades: {text: 25}
  check.wrong-kind:
  - {then: -0.31}
  - then: -6.38
    fades: {text: 25}
  check.not-of-the-category:
  - then: -2.44
    fades: {sentence: 22}
  - then: -2.41
    fades: {text: 25}
  - then: -1.83
    fades: {hypothesis: 13}
  check.replaced:
  - then: -2.51
    fades: {text: 25}
  - then: -3.35
    fades: {hypothesis: 13}
  check.only-permitted:
  - {then: -0.84}
  - then: -2.28
    fades: {sentence: 22}
  - then: -0.92
    fades: {text: 25}
  - then: -1.78
    fades: {hypothesis: 13}
  check.condition-dropped:
  - {then: -0.9}
  - then: -2.06
    fades: {sentence: 22}
  - then: -0.94
    fades: {text: 25}
  - then: -1.76
    fades: {hypothesis: 13}
  check.past-the-limit:
  - {then: -0.49}
  - then: -1.81
    fades: {sentence: 22}
  - then: -1.86
    fades: {text: 25}
  - then: -1.48
    fades: {hypothesis: 13}
  check.widened:
  - {then: -0.44}
  - then: -1.65
    fades: {sentence: 22}
  - then: -1.69
    fades: {text: 25}
  - then: -1.43
    fades: {hypothesis: 13}
  check.other-name:
  - {then: -0.98}
  - then: -2.56
    fades: {sentence: 22}
  - then: -0.52
    fades: {text: 25}
  - then: -1.13
    fades: {hypothesis: 13}
  check.missing-member:
  - {then: -0.82}
  - then: -1.74
    fades: {sentence: 22}
  - then: -0.75
    fades: {text: 25}
  - then: -1.79
    fades: {hypothesis: 13}
  check.said-of-something-else:
  - {then: -0.31}
  - then: -4.74
    fades: {text: 25}
  check.stray-member:
  - {then: -0.08}
  - then: -1.76
    fades: {text: 25}
  - then: -3.01
    fades: {hypothesis: 13}
  check.denied-in-part:
  - {then: -0.47}
  - then: -1.44
    fades: {sentence: 22}
  - then: -1.19
    fades: {text: 25}
  - then: -1.69
    fades: {hypothesis: 13}
  check.other-cell:
  - {then: -0.1}
  - then: -0.13
    fades: {sentence: 22}
  - then: -1.47
    fades: {text: 25}
  - then: -2.94
    fades: {hypothesis: 13}
  check.other-case:
  - then: -2.82
    fades: {text: 25}
  - then: -1.24
    fades: {hypothesis: 13}
  check.proved-of-another:
  - then: -3.09
    fades: {text: 25}
  - then: -0.85
    fades: {hypothesis: 13}
  check.time-for-a-reason:
  - {then: -0.38}
  - then: -1.09
    fades: {sentence: 22}
  - then: -1.13
    fades: {text: 25}
  - then: -1.13
    fades: {hypothesis: 13}
  check.other-value:
  - then: -3.49
    fades: {text: 25}
  check.short-and-negated:
  - {then: -0.54}
  - then: -0.78
    fades: {sentence: 22}
  - then: -0.95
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
  - then: -3.23
    fades: {text: 25}
  check.no-kind:
  - {then: -1.34}
  - then: -1.54
    fades: {text: 25}
  check.more-than-is-said:
  - then: -2.58
    fades: {text: 25}
  - then: -0.08
    fades: {hypothesis: 13}
  check.opposite:
  - then: -1.38
    fades: {text: 25}
  - then: -1.07
    fades: {hypothesis: 13}
  check.yes-but-ruled-out:
  - then: -2.37
    fades: {text: 25}
  check.negation-added:
  - then: -2.33
    fades: {text: 25}
  check.missing-value:
  - {then: -1.02}
  - then: -1.16
    fades: {text: 25}
  check.roles-swapped:
  - then: -2.01
    fades: {sentence: 22}
  check.said-with-an-unlike-word:
  - then: -1.88
    fades: {sentence: 22}
  check.detail-added:
  - then: -1.7
    fades: {text: 25}
  check.in-another-clause:
  - then: -1.22
    fades: {text: 25}
  - then: -0.38
    fades: {hypothesis: 13}
  check.date-for-amount:
  - {then: -0.14}
  - then: -0.46
    fades: {sentence: 22}
  - then: -0.45
    fades: {text: 25}
  - then: -0.43
    fades: {hypothesis: 13}
  check.linked-to-another:
  - {then: -0.14}
  - then: -1.33
    fades: {text: 25}
  check.missing-name:
  - {then: -1.21}
  check.across-an-omission:
  - {then: -0.08}
  - then: -0.35
    fades: {sentence: 22}
  - then: -0.34
    fades: {text: 25}
  - then: -0.31
    fades: {hypothesis: 13}
  check.perhaps-of-something-else:
  - then: -1.0
    fades: {sentence: 22}
  check.perhaps-other-case:
  - {then: -0.23}
  - then: -0.73
    fades: {text: 25}
  check.short-and-outdone:
  - then: -0.79
    fades: {text: 25}
  check.excluded:
  - then: -0.79
    fades: {text: 25}
  check.other-value-asked:
  - then: -0.79
    fades: {hypothesis: 13}
  check.missing-value-asked:
  - {then: -0.12}
  - then: -0.5
    fades: {text: 25}
  - then: -0.12
    fades: {hypothesis: 13}
  check.negation-dropped:
  - then: -0.5
    fades: {sentence: 22}
  check.another-quality:
  - then: -0.47
    fades: {text: 25}
  check.perhaps-opposite:
  - {then: -0.43}
  check.another-verb:
  - then: -0.21
    fades: {sentence: 22}
  - then: -0.2
    fades: {text: 25}
  check.negated-in-text:
  - {then: -0.34}
  check.missing-name-asked:
  - then: -0.2
    fades: {hypothesis: 13}
  check.other-word:
  - then: -0.2
    fades: {text: 25}
  check.perhaps-other-value:
  - {then: -0.15}
  check.unaccounted-words: []
  check.in-another-sentence: []
  check.not-ruled-out: []
  check.worked-out: []
  check.absent-answer: []
  check.other-name-asked: []
  check.with-reason:
  - then: 0.54
    fades: {sentence: 22}
  check.its-case:
  - {then: 0.16}
  - then: 0.56
    fades: {sentence: 22}
  check.ruled-out:
  - {then: 1.02}
  - then: 0.19
    fades: {hypothesis: 13}
  check.refuted:
  - {then: 0.53}
  - then: 0.77
    fades: {sentence: 22}
  - then: 1.0
    fades: {hypothesis: 13}
  check.proved:
  - then: 2.38
    fades: {text: 25}
  check.in-its-cell:
  - then: 2.47
    fades: {text: 25}
  check.bare-hour:
  - {then: 0.21}
  - then: 0.77
    fades: {sentence: 22}
  - then: 0.79
    fades: {text: 25}
  - then: 0.77
    fades: {hypothesis: 13}
  check.quoted:
  - {then: 0.05}
  - then: 0.39
    fades: {sentence: 22}
  - then: 1.33
    fades: {text: 25}
  - then: 0.82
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
  start: -0.64
  length: 0.71
  weakest: {log_odds: 0.9, missing.share_of_all: -0.95, missing.new_nouns: -0.21}
  mean: {missing.share_of_all: -0.6, missing.new_nouns: -0.32}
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
  - {file: cases.en, pairs: 906, content: 0c1cb52ee9a0}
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
    cuts: [0.20173, 0.292815, 0.377875, 0.46301, 0.54562, 0.625075, 0.718495, 0.846965, 0.988545]
    if_right:
    - [0.052074, 0.058565, 0.06361, 0.076363, 0.095914, 0.1021, 0.10765, 0.12145, 0.12805, 0.194224]
    if_wrong:
    - [0.062442, 0.067923, 0.071355, 0.082852, 0.10065, 0.10363, 0.10568, 0.11532, 0.1176, 0.172548]
  equal.in_sentence:
    cuts: [0.263525, 0.35726, 0.4312, 0.510755, 0.58452, 0.66703, 0.7634, 0.86693, 0.99762]
    if_right:
    - [0.064867, 0.077926, 0.073214, 0.089612, 0.091026, 0.1034, 0.10528, 0.099257, 0.058114, 0.237304]
    if_wrong:
    - [0.089039, 0.1002, 0.086889, 0.10635, 0.10631, 0.1041, 0.1006, 0.086037, 0.050374, 0.170101]
  equal.neighbours:
    cuts: [0.02, 0.093075, 0.205265, 0.289915, 0.377975, 0.511905, 0.62829, 0.878675]
    if_right:
    - [0.2327408, 0.0036712, 0.080412, 0.068885, 0.088733, 0.15645, 0.042998, 0.11535, 0.21076]
    if_wrong:
    - [0.2617336, 0.0041284, 0.090425, 0.077462, 0.099783, 0.17314, 0.043512, 0.091656, 0.15816]
  equal.case:
    cuts: [0.398645, 0.50186, 0.686645]
    if_right:
    - [0.080321, 0.772239, 0.04497, 0.10247]
    if_wrong:
    - [0.11018, 0.748996, 0.043617, 0.097207]
  equal.beside_question:
    cuts: [0.50006, 0.531465, 0.600025, 0.69284, 0.810635, 0.999585]
    if_right:
    - [0.357295, 0.010523, 0.10738, 0.047154, 0.095388, 0.07824, 0.30402]
    if_wrong:
    - [0.383148, 0.011284, 0.11515, 0.050566, 0.098468, 0.069874, 0.27151]
  denied.by_text:
    cuts: [0.5]
    if_right:
    - [0.922671, 0.077329]
    if_wrong:
    - [0.900362, 0.099638]
  missing.asked_words:
    cuts: [0.083335, 0.45906, 0.511905, 0.649015, 0.725975, 0.78492, 0.82905]
    if_right:
    - [0.642262, 0.094943, 0.066335, 0.073723, 0.039755, 0.041043, 0.024826, 0.017113]
    if_wrong:
    - [0.602319, 0.089038, 0.062209, 0.069137, 0.045439, 0.055038, 0.04112, 0.0357]
  missing.gap:
    cuts: [0.25, 0.583335]
    if_right:
    - [0.716129, 0.19406, 0.089811]
    if_wrong:
    - [0.68917, 0.18675, 0.12408]
  missing.asked_name:
    cuts: [0.083335, 0.916665]
    if_right:
    - [0.942027, 0.014146, 0.043827]
    if_wrong:
    - [0.92802, 0.017546, 0.054434]
  kind.fit:
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.038142, 0.053219, 0.31517, 0.11267, 0.480799]
    if_wrong:
    - [0.083202, 0.065427, 0.369871, 0.13187, 0.34963]
  kind.open_question:
    cuts: [0.5]
    if_right:
    - [0.64648, 0.35352]
    if_wrong:
    - [0.68379, 0.31621]
  kind.has_focus:
    cuts: [0.5]
    if_right:
    - [0.67579, 0.32421]
    if_wrong:
    - [0.59395, 0.40605]
  kind.named:
    cuts: [0.00592, 0.463155]
    if_right:
    - [0.815762, 0.034228, 0.15001]
    if_wrong:
    - [0.890143, 0.037349, 0.072508]
  answer.repeats_question:
    cuts: [0.03846, 0.21111]
    if_right:
    - [0.9528127, 0.0055243, 0.041663]
    if_wrong:
    - [0.9123984, 0.0077216, 0.07988]
  place.matched:
    cuts: [0.083335, 0.42044, 0.50051, 0.600195, 0.64448, 0.6876, 0.73802, 0.791775]
    if_right:
    - [0.17002, 0.086144, 0.11223, 0.050509, 0.231069, 0.06298, 0.090243, 0.093885, 0.10292]
    if_wrong:
    - [0.20657, 0.10466, 0.13635, 0.061367, 0.245141, 0.06268, 0.076137, 0.061577, 0.045518]
  place.word_nearness:
    cuts: [5.0e-06, 0.03173, 0.07873, 0.129505, 0.189265, 0.268335, 0.37414, 0.54127]
    if_right:
    - [0.11314, 0.066768, 0.060974, 0.075452, 0.088605, 0.095361, 0.10379, 0.13233, 0.26358]
    if_wrong:
    - [0.13454, 0.079397, 0.072507, 0.079394, 0.083254, 0.088286, 0.096088, 0.12251, 0.244024]
  place.tree_lead:
    cuts: [0.005465, 0.256335, 0.359375, 0.431095, 0.500025, 0.585905, 0.95725]
    if_right:
    - [0.16858, 0.025156, 0.061497, 0.072282, 0.12933, 0.10495, 0.056954, 0.381251]
    if_wrong:
    - [0.23561, 0.035159, 0.085951, 0.10102, 0.13869, 0.077979, 0.042317, 0.283274]
  proof.answer_link:
    cuts: [0.015625, 0.258335, 0.5125, 0.95]
    if_right:
    - [0.394935, 0.097254, 0.23219, 0.026061, 0.24956]
    if_wrong:
    - [0.447043, 0.10751, 0.23513, 0.019887, 0.19043]
  proof.lead:
    cuts: [0.500485, 0.549285, 0.57524, 0.600385, 0.62983, 0.6656, 0.70983, 0.781325, 0.89622]
    if_right:
    - [0.12005, 0.03618, 0.045562, 0.056224, 0.068578, 0.086883, 0.098512, 0.098023, 0.1038, 0.286188]
    if_wrong:
    - [0.14844, 0.044737, 0.056338, 0.069522, 0.08011, 0.093861, 0.10642, 0.10418, 0.096301, 0.200091]
