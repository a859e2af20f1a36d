# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 4
method: combined
threshold: 0.4999
sure:
  checks: {other-value: 0.04, other-case: 0.048, its-case: 0.879, quoted: 0.975}
prior: 0.525205
checks:
  check.other-cell:
  - then: -1.73
    fades: {text: 25}
  - then: -3.8
    fades: {hypothesis: 13}
  check.date-for-amount:
  - {then: -0.75}
  - then: -1.23
    fades: {sentence: 22}
  - then: -1.39
    fades: {text: 25}
  - then: -0.82
    fades: {hypothesis: 13}
  check.wrong-kind:
  - then: -2.25
    fades: {text: 25}
  - then: -1.79
    fades: {hypothesis: 13}
  check.stray-member:
  - then: -2.51
    fades: {text: 25}
  - then: -1.17
    fades: {hypothesis: 13}
  check.missing-member:
  - then: -3.39
    fades: {text: 25}
  - then: -0.24
    fades: {hypothesis: 13}
  check.negation-added:
  - {then: -0.25}
  - then: -3.13
    fades: {text: 25}
  check.denied-in-part:
  - then: -2.48
    fades: {sentence: 22}
  - then: -0.62
    fades: {text: 25}
  - then: -0.19
    fades: {hypothesis: 13}
  check.other-case:
  - {then: -0.5}
  - then: -1.9
    fades: {text: 25}
  - then: -0.64
    fades: {hypothesis: 13}
  check.opposite:
  - then: -2.84
    fades: {text: 25}
  check.no-kind:
  - {then: -2.22}
  - then: -0.58
    fades: {text: 25}
  check.more-than-is-said:
  - then: -2.03
    fades: {text: 25}
  check.other-value:
  - {then: -0.39}
  - then: -0.69
    fades: {sentence: 22}
  - then: -0.17
    fades: {text: 25}
  - then: -0.52
    fades: {hypothesis: 13}
  check.perhaps-other-value:
  - then: -1.68
    fades: {text: 25}
  - then: -0.1
    fades: {hypothesis: 13}
  check.unaccounted-words:
  - {then: -0.11}
  - then: -0.12
    fades: {sentence: 22}
  - then: -1.31
    fades: {text: 25}
  check.missing-name:
  - {then: -0.08}
  - then: -1.42
    fades: {text: 25}
  check.negated-in-text:
  - then: -0.58
    fades: {sentence: 22}
  - then: -0.71
    fades: {text: 25}
  check.negation-dropped:
  - then: -0.1
    fades: {sentence: 22}
  - then: -0.26
    fades: {text: 25}
  - then: -0.6
    fades: {hypothesis: 13}
  check.other-value-asked:
  - then: -0.73
    fades: {text: 25}
  check.missing-value:
  - {then: -0.35}
  check.perhaps-other-case:
  - {then: -0.32}
  check.missing-value-asked:
  - then: -0.3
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
  check.perhaps-opposite: []
  check.proved: []
  check.said-with-an-unlike-word: []
  check.short-and-outdone: []
  check.across-an-omission: []
  check.perhaps-of-something-else: []
  check.absent-answer: []
  check.detail-added: []
  check.condition-dropped: []
  check.linked-to-another: []
  check.another-quality: []
  check.qualifier-dropped: []
  check.another-verb: []
  check.in-another-sentence: []
  check.denied: []
  check.not-ruled-out: []
  check.excluded: []
  check.other-name-asked: []
  check.replaced: []
  check.only-entertained: []
  check.proved-of-another: []
  check.in-another-clause: []
  check.roles-swapped: []
  check.nearly-denied: []
  check.qualifier-lacking: []
  check.other-word: []
  check.only-permitted: []
  check.sentence-extended: []
  check.said-of-something-else: []
  check.ruled-out:
  - {then: 0.18}
  check.with-reason:
  - then: 0.5
    fades: {sentence: 22}
  check.its-case:
  - then: 0.7
    fades: {text: 25}
  check.in-its-cell:
  - {then: 0.12}
  - then: 0.25
    fades: {sentence: 22}
  - then: 0.81
    fades: {text: 25}
  - then: 0.39
    fades: {hypothesis: 13}
  check.refuted:
  - then: 0.56
    fades: {sentence: 22}
  - then: 1.14
    fades: {text: 25}
  - then: 1.16
    fades: {hypothesis: 13}
  check.quoted:
  - {then: 0.18}
  - then: 0.34
    fades: {sentence: 22}
  - then: 2.45
    fades: {text: 25}
  - then: 0.66
    fades: {hypothesis: 13}
node_count: 16
join:
  start: -0.76
  length: 0.92
  weakest: {log_odds: 0.35, missing.share_of_all: -0.47}
  mean: {missing.share_of_all: -0.66}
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
  - {file: cases.en, pairs: 585, content: f29f98bf38e8}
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
    cuts: [0.273865, 0.375735, 0.46782, 0.54606, 0.625835, 0.701065, 0.77889, 0.86408, 0.99375]
    if_right:
    - [0.041174, 0.047681, 0.051269, 0.077276, 0.092491, 0.12808, 0.11357, 0.10324, 0.13019, 0.215029]
    if_wrong:
    - [0.057113, 0.062915, 0.063668, 0.088005, 0.091985, 0.1181, 0.10472, 0.095192, 0.12004, 0.198262]
  equal.in_sentence:
    cuts: [0.251665, 0.33452, 0.41213, 0.50143, 0.55635, 0.63693, 0.71548, 0.812915, 0.95119]
    if_right:
    - [0.072403, 0.071617, 0.065703, 0.13114, 0.0433, 0.089836, 0.11229, 0.10625, 0.099877, 0.207584]
    if_wrong:
    - [0.086522, 0.082842, 0.076001, 0.151695, 0.050087, 0.0975, 0.11065, 0.10469, 0.098413, 0.1416]
  equal.together:
    cuts: [0.97619]
    if_right:
    - [0.1409, 0.8591]
    if_wrong:
    - [0.16423, 0.83577]
  equal.neighbours:
    cuts: [0.02, 0.127715, 0.205265, 0.289915, 0.36603, 0.508065, 0.60435, 0.755]
    if_right:
    - [0.205962, 0.025565, 0.075123, 0.076548, 0.094276, 0.18995, 0.047142, 0.093124, 0.19231]
    if_wrong:
    - [0.228269, 0.028334, 0.083258, 0.077627, 0.095606, 0.177, 0.043929, 0.086777, 0.1792]
  equal.beside_question:
    cuts: [0.500515, 0.601075, 0.62824, 0.78266, 0.99981]
    if_right:
    - [0.30865, 0.093101, 0.0079917, 0.085055, 0.089173, 0.4160293]
    if_wrong:
    - [0.3491781, 0.10532, 0.0090409, 0.096222, 0.093229, 0.34701]
  missing.new_words:
    cuts: [0.166665, 0.55]
    if_right:
    - [0.73035, 0.11082, 0.15883]
    if_wrong:
    - [0.67725, 0.10277, 0.21998]
  missing.asked_words:
    cuts: [0.166665, 0.55, 0.69048, 0.76389, 0.78889, 0.825755, 0.861905]
    if_right:
    - [0.5930964, 0.15474, 0.094493, 0.065321, 0.0056796, 0.038979, 0.028473, 0.019218]
    if_wrong:
    - [0.5400149, 0.1409, 0.086037, 0.068778, 0.0062101, 0.055536, 0.055857, 0.046667]
  missing.gap:
    cuts: [0.25, 0.583335]
    if_right:
    - [0.721566, 0.18258, 0.095854]
    if_wrong:
    - [0.6801, 0.17209, 0.14781]
  kind.fit:
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.015759, 0.085207, 0.454267, 0.36554, 0.079227]
    if_wrong:
    - [0.016205, 0.087618, 0.467131, 0.37588, 0.053166]
  kind.open_question:
    cuts: [0.5]
    if_right:
    - [0.56669, 0.43331]
    if_wrong:
    - [0.53323, 0.46677]
  kind.named:
    cuts: [0.5]
    if_right:
    - [0.927274, 0.072726]
    if_wrong:
    - [0.974872, 0.025128]
  answer.repeats_question:
    cuts: [0.022725, 0.348485]
    if_right:
    - [0.924867, 0.033862, 0.041271]
    if_wrong:
    - [0.879779, 0.038081, 0.08214]
  answer.closed:
    cuts: [0.5]
    if_right:
    - [0.56114, 0.43886]
    if_wrong:
    - [0.6483, 0.3517]
  place.matched:
    cuts: [0.087505, 0.347315, 0.5002, 0.632165, 0.6669, 0.73782, 0.787585, 0.83343]
    if_right:
    - [0.1486, 0.0066613, 0.1806277, 0.09662, 0.16411, 0.0808, 0.093779, 0.098202, 0.1306]
    if_wrong:
    - [0.18519, 0.0083017, 0.2251023, 0.12041, 0.20453, 0.08675, 0.072731, 0.052958, 0.044027]
  place.word_nearness:
    cuts: [5.0e-06, 0.002375, 0.0316, 0.0671, 0.109495, 0.157775, 0.221575, 0.315355, 0.461635]
    if_right:
    - [0.1149, 0.0083519, 0.043317, 0.042039, 0.053202, 0.062064, 0.090698, 0.11387, 0.13752, 0.3340381]
    if_wrong:
    - [0.19007, 0.013816, 0.071657, 0.069542, 0.079151, 0.082852, 0.082764, 0.07978, 0.096345, 0.234023]
  claim.whole:
    cuts: [0.5]
    if_right:
    - [0.56149, 0.43851]
    if_wrong:
    - [0.76266, 0.23734]
