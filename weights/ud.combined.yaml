# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 4
method: combined
threshold: 0.5
sure:
  checks: {proved: 0.982, denied: 0.025, excluded: 0.236, other-value: 0.314, other-case: 0.035, its-case: 0.927,
    other-name: 0.321, opposite: 0.293, quoted: 0.899, refuted: 0.869, other-cell: 0.258}
prior: 0.571757
checks:
  check.denied:
  - {then: -0.82}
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
  - then: -2.38
    fades: {hypothesis: 13}
  check.qualifier-dropped:
  - {then: -0.69}
  - then: -2.56
    fades: {sentence: 22}
  - then: -2.61
    fades: {text: 25}
  - then: -2.34
    fades: {hypothesis: 13}
  check.nearly-denied:
  - {then: -0.71}
  - then: -2.33
    fades: {sentence: 22}
  - then: -2.01
    fades: {text: 25}
  - then: -2.62
    fades: {hypothesis: 13}
  check.other-period:
  - {then: -0.6}
  - then: -2.34
    fades: {sentence: 22}
  - then: -2.35
    fades: {text: 25}
  - then: -2.16
    fades: {hypothesis: 13}
  check.turns-skipped:
  - {then: -0.59}
  - then: -2.28
    fades: {sentence: 22}
  - then: -2.31
    fades: {text: 25}
  - then: -2.15
    fades: {hypothesis: 13}
  check.only-entertained:
  - then: -6.74
    fades: {text: 25}
  check.place-for-a-reason:
  - {then: -0.55}
  - then: -2.09
    fades: {sentence: 22}
  - then: -2.12
    fades: {text: 25}
  - then: -1.9
    fades: {hypothesis: 13}
  check.wrong-kind:
  - {then: -0.39}
  - then: -6.16
    fades: {text: 25}
  check.only-permitted:
  - {then: -0.84}
  - then: -2.42
    fades: {sentence: 22}
  - then: -1.31
    fades: {text: 25}
  - then: -1.98
    fades: {hypothesis: 13}
  check.not-of-the-category:
  - then: -2.38
    fades: {sentence: 22}
  - then: -2.35
    fades: {text: 25}
  - then: -1.78
    fades: {hypothesis: 13}
  check.condition-dropped:
  - {then: -0.9}
  - then: -2.24
    fades: {sentence: 22}
  - then: -1.29
    fades: {text: 25}
  - then: -2.01
    fades: {hypothesis: 13}
  check.widened:
  - {then: -0.52}
  - then: -1.97
    fades: {sentence: 22}
  - then: -2.01
    fades: {text: 25}
  - then: -1.7
    fades: {hypothesis: 13}
  check.replaced:
  - then: -3.0
    fades: {text: 25}
  - then: -3.09
    fades: {hypothesis: 13}
  check.past-the-limit:
  - {then: -0.5}
  - then: -1.81
    fades: {sentence: 22}
  - then: -1.87
    fades: {text: 25}
  - then: -1.49
    fades: {hypothesis: 13}
  check.other-name:
  - {then: -0.97}
  - then: -2.54
    fades: {sentence: 22}
  - then: -0.54
    fades: {text: 25}
  - then: -1.13
    fades: {hypothesis: 13}
  check.missing-member:
  - {then: -0.81}
  - then: -1.74
    fades: {sentence: 22}
  - then: -0.76
    fades: {text: 25}
  - then: -1.79
    fades: {hypothesis: 13}
  check.said-of-something-else:
  - {then: -0.28}
  - then: -4.76
    fades: {text: 25}
  check.stray-member:
  - then: -1.82
    fades: {text: 25}
  - then: -3.0
    fades: {hypothesis: 13}
  check.other-cell:
  - {then: -0.11}
  - then: -0.14
    fades: {sentence: 22}
  - then: -1.56
    fades: {text: 25}
  - then: -2.97
    fades: {hypothesis: 13}
  check.denied-in-part:
  - {then: -0.46}
  - then: -1.38
    fades: {sentence: 22}
  - then: -1.11
    fades: {text: 25}
  - then: -1.64
    fades: {hypothesis: 13}
  check.proved-of-another:
  - then: -3.05
    fades: {text: 25}
  - then: -0.93
    fades: {hypothesis: 13}
  check.other-case:
  - then: -2.65
    fades: {text: 25}
  - then: -1.28
    fades: {hypothesis: 13}
  check.other-value:
  - then: -3.54
    fades: {text: 25}
  check.time-for-a-reason:
  - {then: -0.36}
  - then: -1.03
    fades: {sentence: 22}
  - then: -1.06
    fades: {text: 25}
  - then: -1.07
    fades: {hypothesis: 13}
  check.short-and-negated:
  - {then: -0.53}
  - then: -0.75
    fades: {sentence: 22}
  - then: -0.91
    fades: {text: 25}
  - then: -1.04
    fades: {hypothesis: 13}
  check.sentence-extended:
  - {then: -0.77}
  - then: -0.79
    fades: {text: 25}
  - then: -1.64
    fades: {hypothesis: 13}
  check.qualifier-lacking:
  - then: -3.18
    fades: {text: 25}
  check.no-kind:
  - {then: -1.34}
  - then: -1.59
    fades: {text: 25}
  check.opposite:
  - then: -1.8
    fades: {text: 25}
  - then: -0.99
    fades: {hypothesis: 13}
  check.more-than-is-said:
  - then: -2.54
    fades: {text: 25}
  - then: -0.09
    fades: {hypothesis: 13}
  check.yes-but-ruled-out:
  - then: -2.33
    fades: {text: 25}
  check.missing-value:
  - {then: -1.02}
  - then: -1.25
    fades: {text: 25}
  check.negation-added:
  - then: -2.24
    fades: {text: 25}
  check.roles-swapped:
  - then: -1.94
    fades: {sentence: 22}
  check.said-with-an-unlike-word:
  - then: -1.9
    fades: {sentence: 22}
  check.linked-to-another:
  - {then: -0.15}
  - then: -1.54
    fades: {text: 25}
  check.in-another-clause:
  - then: -1.68
    fades: {text: 25}
  check.detail-added:
  - then: -1.67
    fades: {text: 25}
  check.date-for-amount:
  - {then: -0.14}
  - then: -0.46
    fades: {sentence: 22}
  - then: -0.45
    fades: {text: 25}
  - then: -0.43
    fades: {hypothesis: 13}
  check.missing-name:
  - {then: -1.21}
  check.across-an-omission:
  - {then: -0.09}
  - then: -0.34
    fades: {sentence: 22}
  - then: -0.34
    fades: {text: 25}
  - then: -0.32
    fades: {hypothesis: 13}
  check.perhaps-of-something-else:
  - then: -1.02
    fades: {sentence: 22}
  check.perhaps-other-case:
  - {then: -0.23}
  - then: -0.73
    fades: {text: 25}
  check.short-and-outdone:
  - then: -0.8
    fades: {text: 25}
  check.other-value-asked:
  - then: -0.8
    fades: {hypothesis: 13}
  check.missing-value-asked:
  - {then: -0.13}
  - then: -0.42
    fades: {text: 25}
  - then: -0.15
    fades: {hypothesis: 13}
  check.perhaps-opposite:
  - {then: -0.45}
  check.another-verb:
  - then: -0.21
    fades: {sentence: 22}
  - then: -0.21
    fades: {text: 25}
  check.another-quality:
  - then: -0.42
    fades: {text: 25}
  check.negated-in-text:
  - {then: -0.34}
  check.negation-dropped:
  - then: -0.33
    fades: {sentence: 22}
  check.other-word:
  - then: -0.27
    fades: {text: 25}
  check.perhaps-other-value:
  - {then: -0.2}
  check.missing-name-asked:
  - then: -0.14
    fades: {hypothesis: 13}
  check.unaccounted-words:
  - then: -0.05
    fades: {text: 25}
  check.other-name-asked: []
  check.excluded: []
  check.in-another-sentence: []
  check.worked-out: []
  check.absent-answer: []
  check.not-ruled-out: []
  check.with-reason:
  - then: 0.55
    fades: {sentence: 22}
  check.its-case:
  - {then: 0.2}
  - then: 0.5
    fades: {sentence: 22}
  check.ruled-out:
  - {then: 1.01}
  - then: 0.25
    fades: {hypothesis: 13}
  check.quoted:
  - {then: 0.27}
  - then: 0.64
    fades: {sentence: 22}
  - then: 0.38
    fades: {text: 25}
  check.proved:
  - then: 2.27
    fades: {text: 25}
  check.refuted:
  - {then: 0.53}
  - then: 0.78
    fades: {sentence: 22}
  - then: 1.02
    fades: {hypothesis: 13}
  check.in-its-cell:
  - then: 2.55
    fades: {text: 25}
  check.bare-hour:
  - {then: 0.21}
  - then: 0.79
    fades: {sentence: 22}
  - then: 0.8
    fades: {text: 25}
  - then: 0.78
    fades: {hypothesis: 13}
  check.there-is:
  - {then: 0.28}
  - then: 1.07
    fades: {sentence: 22}
  - then: 1.08
    fades: {text: 25}
  - then: 1.06
    fades: {hypothesis: 13}
  check.changed-to-it:
  - {then: 0.36}
  - then: 1.29
    fades: {sentence: 22}
  - then: 1.07
    fades: {text: 25}
  - then: 1.34
    fades: {hypothesis: 13}
node_count: 20
join:
  start: 0.04
  length: 0.67
  weakest: {log_odds: 0.75, missing.share_of_all: -1.04, missing.new_nouns: -0.28}
  mean: {missing.share_of_all: -0.6, missing.new_nouns: -0.27}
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
  - {file: cases.en, pairs: 922, content: ca57d77dd69e}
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
    cuts: [0.201785, 0.29288, 0.377995, 0.46343, 0.545785, 0.62598, 0.719485, 0.84756, 0.988545]
    if_right:
    - [0.052097, 0.058595, 0.063869, 0.076597, 0.095612, 0.10614, 0.10363, 0.12245, 0.12611, 0.1949]
    if_wrong:
    - [0.062456, 0.067944, 0.07163, 0.083089, 0.10032, 0.10771, 0.10172, 0.11625, 0.1158, 0.173081]
  equal.in_sentence:
    cuts: [0.263525, 0.35726, 0.4312, 0.510755, 0.58452, 0.66703, 0.7634, 0.868005, 0.99762]
    if_right:
    - [0.066506, 0.080595, 0.075337, 0.092794, 0.09351, 0.10592, 0.10725, 0.10079, 0.058629, 0.218669]
    if_wrong:
    - [0.08726, 0.097837, 0.084874, 0.10454, 0.10438, 0.102, 0.098903, 0.085359, 0.049653, 0.185194]
  equal.neighbours:
    cuts: [0.02, 0.093075, 0.205265, 0.289915, 0.377975, 0.511905, 0.62829, 0.878675]
    if_right:
    - [0.2343762, 0.0036918, 0.080899, 0.069273, 0.089147, 0.15848, 0.043453, 0.11547, 0.20521]
    if_wrong:
    - [0.2608068, 0.0041082, 0.090023, 0.077086, 0.099202, 0.172, 0.043086, 0.091348, 0.16234]
  equal.case:
    cuts: [0.398645, 0.50186, 0.686645]
    if_right:
    - [0.080191, 0.772549, 0.04507, 0.10219]
    if_wrong:
    - [0.11024, 0.748012, 0.043639, 0.098109]
  equal.beside_question:
    cuts: [0.50006, 0.530495, 0.600025, 0.6925, 0.810635, 0.999585]
    if_right:
    - [0.35669, 0.010116, 0.10727, 0.047001, 0.095328, 0.078545, 0.30505]
    if_wrong:
    - [0.384762, 0.010913, 0.11571, 0.050701, 0.098546, 0.069488, 0.26988]
  denied.by_text:
    cuts: [0.5]
    if_right:
    - [0.922667, 0.077333]
    if_wrong:
    - [0.900455, 0.099545]
  missing.asked_words:
    cuts: [0.083335, 0.45906, 0.511905, 0.649015, 0.725975, 0.78492, 0.82905]
    if_right:
    - [0.639264, 0.094382, 0.06584, 0.073366, 0.040445, 0.042517, 0.026133, 0.018053]
    if_wrong:
    - [0.60703, 0.089623, 0.062519, 0.069666, 0.044549, 0.053288, 0.039405, 0.03392]
  missing.gap:
    cuts: [0.25, 0.583335]
    if_right:
    - [0.716603, 0.19399, 0.089407]
    if_wrong:
    - [0.68891, 0.18649, 0.1246]
  missing.asked_name:
    cuts: [0.083335, 0.916665]
    if_right:
    - [0.942429, 0.014101, 0.04347]
    if_wrong:
    - [0.927805, 0.017601, 0.054594]
  kind.fit:
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.037044, 0.052692, 0.32509, 0.11591, 0.469264]
    if_wrong:
    - [0.084599, 0.066644, 0.35972, 0.12826, 0.360777]
  kind.has_focus:
    cuts: [0.5]
    if_right:
    - [0.67443, 0.32557]
    if_wrong:
    - [0.5966, 0.4034]
  kind.named:
    cuts: [0.00592, 0.463155]
    if_right:
    - [0.816853, 0.034207, 0.14894]
    if_wrong:
    - [0.890075, 0.037274, 0.072651]
  answer.repeats_question:
    cuts: [0.03846, 0.21111]
    if_right:
    - [0.9521503, 0.0055757, 0.042274]
    if_wrong:
    - [0.9136674, 0.0076466, 0.078686]
  place.coverage:
    cuts: [0.020835, 0.135695, 0.237835, 0.356545, 0.47955, 0.600315, 0.736875, 0.917715, 0.995455]
    if_right:
    - [0.071567, 0.012176, 0.042413, 0.060752, 0.083238, 0.099821, 0.11717, 0.10248, 0.043691, 0.366692]
    if_wrong:
    - [0.08125, 0.013823, 0.048151, 0.068972, 0.080649, 0.096716, 0.11352, 0.099289, 0.042332, 0.355298]
  place.stretch_coverage:
    cuts: [0.016, 0.113715, 0.21384, 0.337925, 0.518935, 0.814105]
    if_right:
    - [0.369476, 0.01617, 0.062244, 0.083991, 0.095049, 0.11084, 0.26223]
    if_wrong:
    - [0.411439, 0.018007, 0.069314, 0.089521, 0.098699, 0.10774, 0.20528]
  place.matched:
    cuts: [0.083335, 0.42044, 0.50051, 0.600195, 0.64448, 0.6876, 0.73802, 0.791775]
    if_right:
    - [0.17422, 0.087824, 0.11355, 0.051245, 0.228856, 0.062508, 0.088654, 0.092173, 0.10097]
    if_wrong:
    - [0.20574, 0.10371, 0.13409, 0.060517, 0.246569, 0.063121, 0.077375, 0.062452, 0.046426]
  place.word_nearness:
    cuts: [5.0e-06, 0.031915, 0.0787, 0.129645, 0.189265, 0.26874, 0.374395, 0.54183]
    if_right:
    - [0.11503, 0.06883, 0.062931, 0.075982, 0.088458, 0.095033, 0.10262, 0.13114, 0.259976]
    if_wrong:
    - [0.13186, 0.078903, 0.072141, 0.078747, 0.08338, 0.089577, 0.096726, 0.12361, 0.245056]
  place.tree_lead:
    cuts: [0.005465, 0.25491, 0.359095, 0.431035, 0.500025, 0.585905, 0.95725]
    if_right:
    - [0.17295, 0.025843, 0.062595, 0.073484, 0.13087, 0.1033, 0.056413, 0.374545]
    if_wrong:
    - [0.23421, 0.034996, 0.084764, 0.099511, 0.13678, 0.079221, 0.043265, 0.287253]
  proof.answer_link:
    cuts: [0.015625, 0.258335, 0.5125, 0.95]
    if_right:
    - [0.392391, 0.095636, 0.23175, 0.026443, 0.25378]
    if_wrong:
    - [0.450915, 0.10876, 0.23458, 0.019415, 0.18633]
  proof.lead:
    cuts: [0.500485, 0.549285, 0.575305, 0.60044, 0.62993, 0.665885, 0.71047, 0.78153, 0.896385]
    if_right:
    - [0.12197, 0.03671, 0.046902, 0.057474, 0.070209, 0.089238, 0.10025, 0.099563, 0.10308, 0.274604]
    if_wrong:
    - [0.14687, 0.044204, 0.055354, 0.067831, 0.078613, 0.093143, 0.10464, 0.10357, 0.096892, 0.208883]
