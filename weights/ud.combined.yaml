# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 4
method: combined
threshold: 0.49997
sure:
  checks: {proved: 0.982, denied: 0.025, excluded: 0.235, other-value: 0.304, other-case: 0.034, its-case: 0.927,
    other-name: 0.324, opposite: 0.298, quoted: 0.9, refuted: 0.869, other-cell: 0.246}
prior: 0.570147
checks:
  check.denied:
  - {then: -0.81}
  - then: -2.55
    fades: {sentence: 22}
  - then: -2.36
    fades: {text: 25}
  - then: -2.63
    fades: {hypothesis: 13}
  check.one-of-the-most:
  - {then: -0.7}
  - then: -2.55
    fades: {sentence: 22}
  - then: -2.59
    fades: {text: 25}
  - then: -2.37
    fades: {hypothesis: 13}
  check.qualifier-dropped:
  - {then: -0.68}
  - then: -2.56
    fades: {sentence: 22}
  - then: -2.61
    fades: {text: 25}
  - then: -2.34
    fades: {hypothesis: 13}
  check.nearly-denied:
  - {then: -0.72}
  - then: -2.32
    fades: {sentence: 22}
  - then: -2.0
    fades: {text: 25}
  - then: -2.62
    fades: {hypothesis: 13}
  check.other-period:
  - {then: -0.59}
  - then: -2.34
    fades: {sentence: 22}
  - then: -2.35
    fades: {text: 25}
  - then: -2.16
    fades: {hypothesis: 13}
  check.turns-skipped:
  - {then: -0.58}
  - then: -2.28
    fades: {sentence: 22}
  - then: -2.31
    fades: {text: 25}
  - then: -2.15
    fades: {hypothesis: 13}
  check.only-entertained:
  - then: -6.71
    fades: {text: 25}
  check.place-for-a-reason:
  - {then: -0.54}
  - then: -2.09
    fades: {sentence: 22}
  - then: -2.12
    fades: {text: 25}
  - then: -1.9
    fades: {hypothesis: 13}
  check.only-permitted:
  - {then: -0.83}
  - then: -2.42
    fades: {sentence: 22}
  - then: -1.31
    fades: {text: 25}
  - then: -1.98
    fades: {hypothesis: 13}
  check.wrong-kind:
  - {then: -0.36}
  - then: -6.17
    fades: {text: 25}
  check.not-of-the-category:
  - then: -2.38
    fades: {sentence: 22}
  - then: -2.35
    fades: {text: 25}
  - then: -1.77
    fades: {hypothesis: 13}
  check.condition-dropped:
  - {then: -0.89}
  - then: -2.24
    fades: {sentence: 22}
  - then: -1.31
    fades: {text: 25}
  - then: -2.02
    fades: {hypothesis: 13}
  check.widened:
  - {then: -0.52}
  - then: -1.97
    fades: {sentence: 22}
  - then: -2.01
    fades: {text: 25}
  - then: -1.71
    fades: {hypothesis: 13}
  check.replaced:
  - then: -2.96
    fades: {text: 25}
  - then: -3.1
    fades: {hypothesis: 13}
  check.past-the-limit:
  - {then: -0.49}
  - then: -1.82
    fades: {sentence: 22}
  - then: -1.87
    fades: {text: 25}
  - then: -1.49
    fades: {hypothesis: 13}
  check.other-name:
  - {then: -0.97}
  - then: -2.54
    fades: {sentence: 22}
  - then: -0.52
    fades: {text: 25}
  - then: -1.12
    fades: {hypothesis: 13}
  check.missing-member:
  - {then: -0.82}
  - then: -1.74
    fades: {sentence: 22}
  - then: -0.76
    fades: {text: 25}
  - then: -1.79
    fades: {hypothesis: 13}
  check.said-of-something-else:
  - {then: -0.27}
  - then: -4.75
    fades: {text: 25}
  check.stray-member:
  - {then: -0.05}
  - then: -1.81
    fades: {text: 25}
  - then: -2.98
    fades: {hypothesis: 13}
  check.other-cell:
  - {then: -0.1}
  - then: -0.14
    fades: {sentence: 22}
  - then: -1.55
    fades: {text: 25}
  - then: -2.97
    fades: {hypothesis: 13}
  check.denied-in-part:
  - {then: -0.45}
  - then: -1.38
    fades: {sentence: 22}
  - then: -1.1
    fades: {text: 25}
  - then: -1.64
    fades: {hypothesis: 13}
  check.proved-of-another:
  - then: -3.06
    fades: {text: 25}
  - then: -0.89
    fades: {hypothesis: 13}
  check.other-case:
  - then: -2.66
    fades: {text: 25}
  - then: -1.26
    fades: {hypothesis: 13}
  check.time-for-a-reason:
  - {then: -0.36}
  - then: -1.03
    fades: {sentence: 22}
  - then: -1.06
    fades: {text: 25}
  - then: -1.07
    fades: {hypothesis: 13}
  check.other-value:
  - then: -3.47
    fades: {text: 25}
  check.sentence-extended:
  - {then: -0.77}
  - then: -0.8
    fades: {text: 25}
  - then: -1.64
    fades: {hypothesis: 13}
  check.short-and-negated:
  - {then: -0.52}
  - then: -0.73
    fades: {sentence: 22}
  - then: -0.9
    fades: {text: 25}
  - then: -1.04
    fades: {hypothesis: 13}
  check.qualifier-lacking:
  - then: -3.16
    fades: {text: 25}
  check.no-kind:
  - {then: -1.33}
  - then: -1.59
    fades: {text: 25}
  check.opposite:
  - then: -1.8
    fades: {text: 25}
  - then: -0.99
    fades: {hypothesis: 13}
  check.more-than-is-said:
  - then: -2.6
    fades: {text: 25}
  - then: -0.09
    fades: {hypothesis: 13}
  check.yes-but-ruled-out:
  - then: -2.33
    fades: {text: 25}
  check.missing-value:
  - {then: -1.02}
  - then: -1.22
    fades: {text: 25}
  check.negation-added:
  - then: -2.23
    fades: {text: 25}
  check.roles-swapped:
  - then: -1.94
    fades: {sentence: 22}
  check.said-with-an-unlike-word:
  - then: -1.88
    fades: {sentence: 22}
  check.in-another-clause:
  - then: -1.68
    fades: {text: 25}
  check.detail-added:
  - then: -1.67
    fades: {text: 25}
  check.linked-to-another:
  - {then: -0.12}
  - then: -1.55
    fades: {text: 25}
  check.date-for-amount:
  - {then: -0.14}
  - then: -0.45
    fades: {sentence: 22}
  - then: -0.44
    fades: {text: 25}
  - then: -0.43
    fades: {hypothesis: 13}
  check.missing-name:
  - {then: -1.21}
  check.across-an-omission:
  - {then: -0.09}
  - then: -0.35
    fades: {sentence: 22}
  - then: -0.34
    fades: {text: 25}
  - then: -0.32
    fades: {hypothesis: 13}
  check.perhaps-of-something-else:
  - then: -1.01
    fades: {sentence: 22}
  check.perhaps-other-case:
  - {then: -0.22}
  - then: -0.74
    fades: {text: 25}
  check.other-value-asked:
  - then: -0.78
    fades: {hypothesis: 13}
  check.short-and-outdone:
  - then: -0.77
    fades: {text: 25}
  check.missing-value-asked:
  - {then: -0.1}
  - then: -0.45
    fades: {text: 25}
  - then: -0.16
    fades: {hypothesis: 13}
  check.perhaps-opposite:
  - {then: -0.45}
  check.another-quality:
  - then: -0.43
    fades: {text: 25}
  check.another-verb:
  - then: -0.2
    fades: {sentence: 22}
  - then: -0.23
    fades: {text: 25}
  check.negated-in-text:
  - {then: -0.34}
  check.negation-dropped:
  - then: -0.32
    fades: {sentence: 22}
  check.other-word:
  - then: -0.27
    fades: {text: 25}
  check.missing-name-asked:
  - then: -0.18
    fades: {hypothesis: 13}
  check.perhaps-other-value:
  - {then: -0.17}
  check.unaccounted-words:
  - then: -0.05
    fades: {text: 25}
  check.in-another-sentence: []
  check.absent-answer: []
  check.excluded: []
  check.worked-out: []
  check.other-name-asked: []
  check.not-ruled-out: []
  check.with-reason:
  - then: 0.55
    fades: {sentence: 22}
  check.its-case:
  - {then: 0.17}
  - then: 0.58
    fades: {sentence: 22}
  - then: 0.05
    fades: {text: 25}
  check.ruled-out:
  - {then: 1.01}
  - then: 0.24
    fades: {hypothesis: 13}
  check.quoted:
  - {then: 0.27}
  - then: 0.65
    fades: {sentence: 22}
  - then: 0.41
    fades: {text: 25}
  check.proved:
  - then: 2.3
    fades: {text: 25}
  check.refuted:
  - {then: 0.53}
  - then: 0.79
    fades: {sentence: 22}
  - then: 1.02
    fades: {hypothesis: 13}
  check.in-its-cell:
  - then: 2.57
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
  - {then: 0.28}
  - then: 1.08
    fades: {sentence: 22}
  - then: 1.08
    fades: {text: 25}
  - then: 1.07
    fades: {hypothesis: 13}
node_count: 19
join:
  start: -0.64
  length: 0.68
  weakest: {log_odds: 0.77, missing.share_of_all: -1.0, missing.new_nouns: -0.28}
  mean: {missing.share_of_all: -0.57, missing.new_nouns: -0.28}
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
    - [0.066595, 0.080533, 0.075205, 0.092163, 0.093678, 0.10609, 0.10748, 0.10079, 0.058632, 0.218834]
    if_wrong:
    - [0.087177, 0.097967, 0.085058, 0.10424, 0.10425, 0.1019, 0.098796, 0.08543, 0.049697, 0.185485]
  equal.neighbours:
    cuts: [0.02, 0.093075, 0.205265, 0.289915, 0.377975, 0.511905, 0.62829, 0.878675]
    if_right:
    - [0.2340689, 0.0036941, 0.080948, 0.069315, 0.089223, 0.15872, 0.043401, 0.11539, 0.20524]
    if_wrong:
    - [0.2602801, 0.0041079, 0.090015, 0.077079, 0.099216, 0.17191, 0.043161, 0.091491, 0.16274]
  equal.case:
    cuts: [0.398645, 0.50186, 0.686645]
    if_right:
    - [0.080381, 0.772675, 0.045074, 0.10187]
    if_wrong:
    - [0.10999, 0.748377, 0.043656, 0.097977]
  equal.beside_question:
    cuts: [0.50006, 0.53094, 0.600025, 0.69284, 0.81116, 0.999585]
    if_right:
    - [0.356325, 0.010399, 0.10701, 0.047103, 0.095473, 0.07847, 0.30522]
    if_wrong:
    - [0.384516, 0.011222, 0.11548, 0.05083, 0.098372, 0.06945, 0.27013]
  denied.by_text:
    cuts: [0.5]
    if_right:
    - [0.922715, 0.077285]
    if_wrong:
    - [0.900372, 0.099628]
  missing.asked_words:
    cuts: [0.083335, 0.45906, 0.511905, 0.649015, 0.725975, 0.78492, 0.82905]
    if_right:
    - [0.641437, 0.094728, 0.06608, 0.073621, 0.039843, 0.041564, 0.025319, 0.017408]
    if_wrong:
    - [0.60396, 0.089194, 0.062219, 0.069319, 0.045152, 0.054425, 0.040608, 0.035123]
  missing.gap:
    cuts: [0.25, 0.583335]
    if_right:
    - [0.7167, 0.19406, 0.08924]
    if_wrong:
    - [0.68869, 0.18648, 0.12483]
  missing.asked_name:
    cuts: [0.083335, 0.916665]
    if_right:
    - [0.942176, 0.014154, 0.04367]
    if_wrong:
    - [0.928104, 0.017537, 0.054359]
  kind.fit:
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.0368, 0.052649, 0.32483, 0.11584, 0.469881]
    if_wrong:
    - [0.085282, 0.066671, 0.360007, 0.12838, 0.35966]
  kind.has_focus:
    cuts: [0.5]
    if_right:
    - [0.67502, 0.32498]
    if_wrong:
    - [0.5956, 0.4044]
  kind.named:
    cuts: [0.00592, 0.463155]
    if_right:
    - [0.816793, 0.034227, 0.14898]
    if_wrong:
    - [0.889957, 0.037293, 0.07275]
  answer.repeats_question:
    cuts: [0.03846, 0.21111]
    if_right:
    - [0.9520147, 0.0055943, 0.042391]
    if_wrong:
    - [0.9138681, 0.0076249, 0.078507]
  place.stretch_coverage:
    cuts: [0.016, 0.113715, 0.21384, 0.338595, 0.51962, 0.814105]
    if_right:
    - [0.36897, 0.016187, 0.062309, 0.083785, 0.095869, 0.11101, 0.26187]
    if_wrong:
    - [0.410578, 0.018012, 0.069336, 0.09024, 0.097854, 0.1077, 0.20628]
  place.matched:
    cuts: [0.083335, 0.42044, 0.50051, 0.600195, 0.64448, 0.6876, 0.73802, 0.791775]
    if_right:
    - [0.1719, 0.087206, 0.1128, 0.050892, 0.229106, 0.062941, 0.089651, 0.093234, 0.10227]
    if_wrong:
    - [0.20591, 0.10446, 0.13511, 0.060961, 0.246715, 0.062726, 0.076559, 0.061733, 0.045826]
  place.word_nearness:
    cuts: [5.0e-06, 0.031915, 0.07876, 0.12984, 0.189265, 0.2689, 0.37449, 0.542025]
    if_right:
    - [0.11403, 0.068228, 0.061444, 0.075917, 0.08876, 0.095528, 0.10303, 0.13175, 0.261313]
    if_wrong:
    - [0.13318, 0.079687, 0.071763, 0.078745, 0.083052, 0.089384, 0.096406, 0.12328, 0.244503]
  place.tree_lead:
    cuts: [0.005465, 0.255735, 0.359235, 0.43117, 0.500025, 0.585905, 0.95725]
    if_right:
    - [0.17247, 0.025982, 0.062886, 0.073739, 0.13088, 0.10323, 0.05638, 0.374433]
    if_wrong:
    - [0.23264, 0.035046, 0.084826, 0.099465, 0.13669, 0.079509, 0.043425, 0.288399]
  proof.answer_link:
    cuts: [0.015625, 0.258335, 0.5125, 0.95]
    if_right:
    - [0.392535, 0.095921, 0.23158, 0.026404, 0.25356]
    if_wrong:
    - [0.44956, 0.10862, 0.23517, 0.01949, 0.18716]
  proof.lead:
    cuts: [0.500485, 0.549285, 0.57524, 0.60044, 0.629885, 0.665805, 0.710195, 0.78156, 0.8965]
    if_right:
    - [0.12135, 0.036521, 0.046298, 0.056775, 0.069642, 0.08911, 0.10044, 0.10044, 0.10349, 0.275934]
    if_wrong:
    - [0.14764, 0.044432, 0.056008, 0.068683, 0.079159, 0.092709, 0.10449, 0.10226, 0.096507, 0.208112]
