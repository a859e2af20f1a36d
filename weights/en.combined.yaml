# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 4
method: combined
threshold: 0.499988
sure:
  checks: {denied: 0.217, excluded: 0.269, other-value: 0.23, other-case: 0.039, other-name: 0.103, opposite: 0.203,
    refuted: 0.878, other-cell: 0.186}
prior: 0.555201
checks:
  check.denied:
  - {then: -0.58}
  - then: -1.63
    fades: {sentence: 22}
  - then: -2.04
    fades: {text: 25}
  - then: -2.05
    fades: {hypothesis: 13}
  check.turns-skipped:
  - {then: -0.5}
  - then: -1.94
    fades: {sentence: 22}
  - then: -1.96
    fades: {text: 25}
  - then: -1.82
    fades: {hypothesis: 13}
  check.wrong-kind:
  - {then: -0.89}
  - then: -5.21
    fades: {text: 25}
  check.other-period:
  - {then: -0.48}
  - then: -1.91
    fades: {sentence: 22}
  - then: -1.92
    fades: {text: 25}
  - then: -1.76
    fades: {hypothesis: 13}
  check.only-permitted:
  - then: -1.86
    fades: {sentence: 22}
  - then: -1.04
    fades: {text: 25}
  - then: -2.51
    fades: {hypothesis: 13}
  check.no-kind:
  - {then: -1.3}
  - then: -3.69
    fades: {text: 25}
  check.qualifier-dropped:
  - then: -1.68
    fades: {sentence: 22}
  - then: -1.85
    fades: {text: 25}
  - then: -1.44
    fades: {hypothesis: 13}
  check.place-for-a-reason:
  - {then: -0.41}
  - then: -1.56
    fades: {sentence: 22}
  - then: -1.59
    fades: {text: 25}
  - then: -1.42
    fades: {hypothesis: 13}
  check.other-cell:
  - {then: -0.13}
  - then: -0.14
    fades: {sentence: 22}
  - then: -1.32
    fades: {text: 25}
  - then: -3.22
    fades: {hypothesis: 13}
  check.missing-member:
  - {then: -0.72}
  - then: -1.66
    fades: {sentence: 22}
  - then: -0.7
    fades: {text: 25}
  - then: -1.67
    fades: {hypothesis: 13}
  check.not-of-the-category:
  - then: -0.34
    fades: {sentence: 22}
  - then: -3.2
    fades: {text: 25}
  - then: -0.73
    fades: {hypothesis: 13}
  check.condition-dropped:
  - {then: -0.91}
  - then: -0.89
    fades: {sentence: 22}
  - then: -2.25
    fades: {text: 25}
  check.replaced:
  - then: -0.35
    fades: {sentence: 22}
  - then: -2.55
    fades: {text: 25}
  - then: -1.11
    fades: {hypothesis: 13}
  check.widened:
  - then: -0.66
    fades: {sentence: 22}
  - then: -3.2
    fades: {text: 25}
  check.across-an-omission:
  - {then: -0.33}
  - then: -1.59
    fades: {sentence: 22}
  - then: -1.93
    fades: {text: 25}
  check.said-of-something-else:
  - then: -3.08
    fades: {text: 25}
  - then: -0.63
    fades: {hypothesis: 13}
  check.time-for-a-reason:
  - {then: -0.35}
  - then: -1.01
    fades: {sentence: 22}
  - then: -1.04
    fades: {text: 25}
  - then: -1.02
    fades: {hypothesis: 13}
  check.roles-swapped:
  - then: -1.59
    fades: {sentence: 22}
  - then: -1.69
    fades: {text: 25}
  check.other-value:
  - {then: -0.46}
  - then: -2.43
    fades: {text: 25}
  - then: -0.36
    fades: {hypothesis: 13}
  check.nearly-denied:
  - then: -3.09
    fades: {text: 25}
  check.opposite:
  - {then: -0.56}
  - then: -2.48
    fades: {text: 25}
  check.other-case:
  - then: -1.72
    fades: {text: 25}
  - then: -1.2
    fades: {hypothesis: 13}
  check.qualifier-lacking:
  - then: -2.83
    fades: {text: 25}
  check.more-than-is-said:
  - then: -2.44
    fades: {text: 25}
  - then: -0.25
    fades: {hypothesis: 13}
  check.denied-in-part:
  - then: -2.6
    fades: {text: 25}
  check.sentence-extended:
  - {then: -0.62}
  - then: -1.55
    fades: {text: 25}
  - then: -0.27
    fades: {hypothesis: 13}
  check.past-the-limit:
  - {then: -0.21}
  - then: -0.77
    fades: {sentence: 22}
  - then: -0.8
    fades: {text: 25}
  - then: -0.64
    fades: {hypothesis: 13}
  check.yes-but-ruled-out:
  - then: -2.4
    fades: {text: 25}
  check.proved-of-another:
  - {then: -0.07}
  - then: -0.07
    fades: {sentence: 22}
  - then: -2.03
    fades: {text: 25}
  check.only-entertained:
  - then: -1.53
    fades: {text: 25}
  - then: -0.66
    fades: {hypothesis: 13}
  check.other-value-asked:
  - {then: -1.39}
  - then: -0.79
    fades: {text: 25}
  check.negated-in-text:
  - {then: -0.2}
  - then: -0.15
    fades: {sentence: 22}
  - then: -1.75
    fades: {text: 25}
  check.said-with-an-unlike-word:
  - then: -2.05
    fades: {text: 25}
  check.missing-value-asked:
  - then: -2.01
    fades: {text: 25}
  check.perhaps-other-value:
  - {then: -1.02}
  - then: -0.55
    fades: {sentence: 22}
  - then: -0.12
    fades: {text: 25}
  - then: -0.13
    fades: {hypothesis: 13}
  check.another-quality:
  - then: -1.71
    fades: {text: 25}
  check.negation-added:
  - then: -0.7
    fades: {text: 25}
  - then: -0.98
    fades: {hypothesis: 13}
  check.stray-member:
  - then: -0.47
    fades: {text: 25}
  - then: -1.19
    fades: {hypothesis: 13}
  check.negation-dropped:
  - then: -1.4
    fades: {sentence: 22}
  - then: -0.16
    fades: {hypothesis: 13}
  check.missing-value:
  - {then: -1.21}
  - then: -0.35
    fades: {text: 25}
  check.detail-added:
  - then: -1.3
    fades: {text: 25}
  check.in-another-clause:
  - then: -0.95
    fades: {text: 25}
  - then: -0.34
    fades: {hypothesis: 13}
  check.missing-name-asked:
  - then: -0.95
    fades: {text: 25}
  - then: -0.12
    fades: {hypothesis: 13}
  check.perhaps-opposite:
  - {then: -0.75}
  check.linked-to-another:
  - {then: -0.13}
  - then: -0.61
    fades: {text: 25}
  check.other-name:
  - then: -0.71
    fades: {sentence: 22}
  check.perhaps-of-something-else:
  - then: -0.61
    fades: {text: 25}
  check.in-another-sentence:
  - then: -0.59
    fades: {hypothesis: 13}
  check.another-verb:
  - then: -0.34
    fades: {text: 25}
  check.perhaps-other-case:
  - {then: -0.12}
  - then: -0.2
    fades: {sentence: 22}
  check.not-ruled-out:
  - {then: -0.31}
  check.missing-name:
  - {then: -0.22}
  check.other-word: []
  check.unaccounted-words: []
  check.absent-answer: []
  check.excluded: []
  check.other-name-asked: []
  check.worked-out: []
  check.with-reason:
  - then: 0.44
    fades: {sentence: 22}
  check.quoted:
  - then: 0.83
    fades: {hypothesis: 13}
  check.refuted:
  - then: 0.42
    fades: {sentence: 22}
  - then: 0.53
    fades: {text: 25}
  check.its-case:
  - {then: 0.17}
  - then: 0.87
    fades: {sentence: 22}
  check.proved:
  - {then: 0.08}
  - then: 1.38
    fades: {text: 25}
  check.ruled-out:
  - then: 1.68
    fades: {text: 25}
  check.bare-hour:
  - {then: 0.23}
  - then: 0.87
    fades: {sentence: 22}
  - then: 0.88
    fades: {text: 25}
  - then: 0.86
    fades: {hypothesis: 13}
  check.in-its-cell:
  - then: 2.96
    fades: {text: 25}
  check.there-is:
  - {then: 0.23}
  - then: 0.91
    fades: {sentence: 22}
  - then: 0.92
    fades: {text: 25}
  - then: 0.9
    fades: {hypothesis: 13}
node_count: 28
join:
  start: -1.1
  length: 0.78
  weakest: {log_odds: 0.98, missing.share_of_all: -0.79}
  mean: {missing.share_of_all: -0.5}
trained_on:
  corpora:
  - {file: squad.train.xml, pairs: 2855, content: 9c05642cebac}
  - {file: trec.train.xml, pairs: 1126, content: d76b4b4500ca}
  - {file: xquad-en.train.xml, pairs: 1981, content: 14e91827d183}
  - {file: nq.train.jsonl, pairs: 631, content: 4ce171d81231}
  - {file: everyday.train.jsonl, pairs: 1192, content: 9cb6d664f8d0}
  - {file: untidy-en.train.jsonl, pairs: 804, content: 38c099797970}
  - {file: notices.train.jsonl, pairs: 851, content: 537771bdc784}
  - {file: helpdesk.train.jsonl, pairs: 638, content: 96b96155c27f}
  - {file: boolq.train.jsonl, pairs: 1878, content: 6a3270342eb6}
  - {file: cited.train.jsonl, pairs: 818, content: 97d41978e8d3}
  - {file: ragtruth.train.jsonl, pairs: 446, content: 8a851e28872a}
  - {file: summaries.train.jsonl, pairs: 262, content: 11b277270e37}
  - {file: cases.en, pairs: 1038, content: 824a15390d76}
  settings: {parser: en_core_web_md, stemmer: english, seed: '0', classifier.structure: tan, classifier.discretisation: quantiles,
    classifier.bins: '10', classifier.smoothing: '0.5', classifier.tables: discriminative, classifier.regularisation: '20.0',
    classifier.rising: none, classifier.falling: none, classifier.assume: '{''syntactic_similarity'':
      0.3, ''proof.grade'': 1.0}', classifier.select: 'true', classifier.keep: 'syntactic_similarity,
      proof.grade, equal.in_text, equal.in_sentence, equal.neighbours, missing.new_share, missing.new_nouns,
      missing.asked_words', classifier.most_features: '30', classifier.leave_out: 'answer.length, lexical',
    classifier.balance_corpora: 'true', classifier.sure_share: '0.95', classifier.folds: '5', lexicon: 9dee08228143,
    particles: cf1cbb66a638, patterns: e94dcba7cd49, lexical.views.tokens: ea73cc40622d, lexical.views.stems: 7fe97f227f79,
    lexical.views.lemmas: e10808d43975, lexical.views.content: 0751d9a56672, lexical.views.relevant: ed2a03e4a1a7,
    lexical.measures.simple_matching: e10808d43975, lexical.measures.levenshtein: b4a57e932f8f, lexical.measures.consecutive: e10808d43975,
    lexical.measures.trigrams: e10808d43975, lexical.measures.rouge_n: e10808d43975, lexical.measures.rouge_l: e10808d43975,
    lexical.measures.rouge_w: d50fa4e255fe, lexical.measures.rouge_s: e10808d43975, syntactic.mu: '1.1',
    syntactic.match_by: lemma, syntactic.weights: 5839f37fcbf7, syntactic.drop: cf1cbb66a638, semantic.matching.stem: '0.9',
    semantic.matching.synonym: '0.7', semantic.matching.spelling: '0.8', semantic.matching.compound: '0.0',
    semantic.matching.shared_part: '0.0', semantic.matching.part_length: '6', semantic.matching.initials: '0.9',
    semantic.matching.pronoun: '0.5', semantic.matching.name_part: '0.5', semantic.matching.spelling_ratio: '0.82',
    semantic.matching.shortest: '5', semantic.matching.normalise: number, semantic.kinds: f5b0766e9814,
    semantic.importance: 034c00acbd62, semantic.cases: e46072eb3250, semantic.word_reach: 22d46a52d8a7,
    semantic.tree_reach: 0ab68d8d90ca, semantic.special.name: 1d8662e633f4, semantic.special.number: 04be94141a32,
    semantic.special.noun: 0f6c28258fbd, semantic.special.verb: 958c73286829, semantic.special.qualifier: 34d1e06b8789,
    semantic.special.preposition: b3d7efa87580, semantic.special.pause: 66a4170d7584, semantic.special.joint: 2b7ed73e45b1,
    semantic.special.bound: 0e469916b2e0, semantic.special.loose_end: 7ef7452acdcc, semantic.special.doer: e583609d44d7,
    words.thesaurus: cd0ac93be30c, words.related: cd75ade36a34, words.opposite: b04cb5fcb5af, polarity.negations: 7219ed31eeb7,
    polarity.lifted_by: 17a7f4e4cf6b}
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
    cuts: [0.32551, 0.453865, 0.54615, 0.61324, 0.687345, 0.76639, 0.86193, 0.931725, 0.98884]
    if_right:
    - [0.076022, 0.089704, 0.097143, 0.1002, 0.097165, 0.10361, 0.1126, 0.10556, 0.030146, 0.18785]
    if_wrong:
    - [0.088905, 0.10147, 0.10628, 0.10603, 0.099446, 0.10256, 0.10781, 0.097757, 0.027002, 0.16274]
  equal.in_text:
    cuts: [0.41681, 0.55907, 0.660495, 0.73699, 0.800925, 0.85942, 0.940885, 0.998375]
    if_right:
    - [0.077633, 0.087072, 0.09802, 0.10526, 0.10484, 0.099911, 0.11385, 0.064574, 0.24884]
    if_wrong:
    - [0.080281, 0.090042, 0.10136, 0.10885, 0.10276, 0.097926, 0.11159, 0.063292, 0.243899]
  equal.in_sentence:
    cuts: [0.313115, 0.42238, 0.51755, 0.59192, 0.673795, 0.75453, 0.827925, 0.94039, 0.99762]
    if_right:
    - [0.10706, 0.11149, 0.11534, 0.10518, 0.10792, 0.099217, 0.092628, 0.08473, 0.022622, 0.153813]
    if_wrong:
    - [0.10955, 0.11409, 0.11803, 0.10763, 0.10595, 0.097406, 0.090936, 0.083183, 0.022209, 0.151016]
  equal.together:
    cuts: [0.66878, 0.82684, 0.981205]
    if_right:
    - [0.13974, 0.12188, 0.062365, 0.676015]
    if_wrong:
    - [0.16, 0.13955, 0.071407, 0.629043]
  equal.neighbours:
    cuts: [0.02, 0.205265, 0.345235, 0.408335, 0.514705, 0.60435, 0.757355, 0.973685]
    if_right:
    - [0.212952, 0.082331, 0.18206, 0.049725, 0.14231, 0.051575, 0.1076, 0.046447, 0.125]
    if_wrong:
    - [0.22012, 0.085101, 0.18819, 0.049497, 0.14165, 0.051338, 0.10323, 0.043584, 0.11729]
  equal.case:
    cuts: [0.358425, 0.50186, 0.70281]
    if_right:
    - [0.091401, 0.739955, 0.059414, 0.10923]
    if_wrong:
    - [0.11625, 0.739844, 0.050698, 0.093208]
  denied.parts:
    cuts: [0.02778]
    if_right:
    - [0.961086, 0.038914]
    if_wrong:
    - [0.947084, 0.052916]
  denied.as_claimed:
    cuts: [0.025]
    if_right:
    - [0.968155, 0.031845]
    if_wrong:
    - [0.97722, 0.02278]
  missing.new_share:
    cuts: [0.011765, 0.21182, 0.445905]
    if_right:
    - [0.66216, 0.11025, 0.12399, 0.1036]
    if_wrong:
    - [0.63982, 0.10654, 0.13818, 0.11546]
  missing.new_nouns:
    cuts: [0.166665, 0.55]
    if_right:
    - [0.804488, 0.11741, 0.078102]
    if_wrong:
    - [0.792515, 0.1159, 0.091585]
  missing.asked_words:
    cuts: [0.142855, 0.47222, 0.522725, 0.62912, 0.72953]
    if_right:
    - [0.672211, 0.097659, 0.077387, 0.023249, 0.07997, 0.049524]
    if_wrong:
    - [0.672211, 0.097659, 0.077387, 0.023249, 0.07997, 0.049524]
  missing.gap:
    cuts: [0.25, 0.583335, 0.708335]
    if_right:
    - [0.664053, 0.22283, 0.072756, 0.040361]
    if_wrong:
    - [0.625413, 0.20987, 0.087264, 0.077453]
  kind.fit:
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.027679, 0.033676, 0.26314, 0.12567, 0.549835]
    if_wrong:
    - [0.079748, 0.058379, 0.34728, 0.14579, 0.368803]
  kind.mismatch:
    cuts: [0.5]
    if_right:
    - [0.953581, 0.046419]
    if_wrong:
    - [0.976986, 0.023014]
  kind.open_question:
    cuts: [0.5]
    if_right:
    - [0.64118, 0.35882]
    if_wrong:
    - [0.75104, 0.24896]
  kind.has_focus:
    cuts: [0.5]
    if_right:
    - [0.63042, 0.36958]
    if_wrong:
    - [0.56675, 0.43325]
  kind.named:
    cuts: [0.006505, 0.30775, 0.950625]
    if_right:
    - [0.741641, 0.013608, 0.080991, 0.16376]
    if_wrong:
    - [0.838236, 0.01538, 0.059833, 0.086551]
  answer.repeats_question:
    cuts: [0.02778, 0.348485]
    if_right:
    - [0.920658, 0.028961, 0.050381]
    if_wrong:
    - [0.88182, 0.043137, 0.075043]
  answer.closed:
    cuts: [0.5]
    if_right:
    - [0.47805, 0.52195]
    if_wrong:
    - [0.52657, 0.47343]
  place.stretch_coverage:
    cuts: [0.006895, 0.133505, 0.26137, 0.37666, 0.555755, 0.714575, 0.99694]
    if_right:
    - [0.339423, 0.032205, 0.10115, 0.10603, 0.12295, 0.093461, 0.070901, 0.13388]
    if_wrong:
    - [0.399774, 0.031687, 0.093654, 0.097811, 0.11342, 0.08622, 0.061624, 0.11581]
  place.matched:
    cuts: [0.07223, 0.368585, 0.50051, 0.562375, 0.63238, 0.66706, 0.71444, 0.75022, 0.80014]
    if_right:
    - [0.15418, 0.057383, 0.162906, 0.033107, 0.10553, 0.15341, 0.068906, 0.097423, 0.088013, 0.079142]
    if_wrong:
    - [0.16785, 0.071481, 0.190839, 0.039167, 0.11366, 0.14709, 0.068021, 0.07969, 0.06773, 0.054472]
  place.tree_lead:
    parent: place.matched
    cuts: [0.002745, 0.15922, 0.342155, 0.420855, 0.50022, 0.555815, 0.78531, 0.98099]
    if_right:
    - [0.99174327, 0.00086214, 0.00083517, 0.0011901, 0.00087675, 0.00096074, 0.00092158, 0.00089465,
      0.0017156]
    - [0.043257, 0.12886, 0.2638974, 0.13282, 0.14823, 0.034809, 0.10275, 0.0024666, 0.14291]
    - [0.050572, 0.025108, 0.12109, 0.13804, 0.14874, 0.038616, 0.11138, 0.009442, 0.357012]
    - [0.015204, 0.025924, 0.14943, 0.1765, 0.212538, 0.096865, 0.10334, 0.010889, 0.20931]
    - [0.024212, 0.0061036, 0.067102, 0.10815, 0.19733, 0.11001, 0.1533, 0.013428, 0.3203644]
    - [0.02237, 0.0040453, 0.035518, 0.059581, 0.14137, 0.059378, 0.087003, 0.013626, 0.5771087]
    - [0.0050203, 0.0038746, 0.056341, 0.087563, 0.19727, 0.1038, 0.18031, 0.018297, 0.3475241]
    - [0.0039171, 0.0034055, 0.053038, 0.092066, 0.19525, 0.08896, 0.14275, 0.023851, 0.3967624]
    - [0.0034545, 0.004417, 0.050144, 0.072576, 0.16, 0.089937, 0.13409, 0.035168, 0.4502135]
    - [0.0020446, 0.001828, 0.035791, 0.10278, 0.15358, 0.11933, 0.16059, 0.031454, 0.3926024]
    if_wrong:
    - [0.99098418, 0.00097469, 0.0010062, 0.001245, 0.00095846, 0.00087466, 0.00091183, 0.00093928, 0.0021057]
    - [0.043014, 0.13971, 0.2991246, 0.12671, 0.14211, 0.026901, 0.084174, 0.0021064, 0.13615]
    - [0.060861, 0.031753, 0.1571, 0.14608, 0.15215, 0.030826, 0.09193, 0.0079813, 0.3213187]
    - [0.020293, 0.035204, 0.20473, 0.19192, 0.2159233, 0.074639, 0.080561, 0.0085597, 0.16817]
    - [0.0383, 0.0096128, 0.10544, 0.13242, 0.22064, 0.091538, 0.12718, 0.011117, 0.2637522]
    - [0.045355, 0.0078646, 0.067573, 0.085562, 0.17818, 0.053879, 0.076741, 0.011779, 0.4730664]
    - [0.011038, 0.007916, 0.11084, 0.12661, 0.24219, 0.089243, 0.14754, 0.014453, 0.25017]
    - [0.0095781, 0.0075626, 0.11209, 0.14027, 0.24655, 0.0771, 0.11595, 0.018496, 0.2724033]
    - [0.0097683, 0.011074, 0.11817, 0.12082, 0.21523, 0.0813, 0.11177, 0.027668, 0.3041997]
    - [0.0062857, 0.0048806, 0.088868, 0.17713, 0.20928, 0.10729, 0.13129, 0.024031, 0.2509447]
  place.main_clause:
    cuts: [0.154765, 0.225, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.087043, 0.16515, 0.17086, 0.282653, 0.26702, 0.027274]
    if_wrong:
    - [0.11143, 0.17973, 0.16321, 0.269997, 0.25481, 0.020823]
  proof.grade:
    cuts: [0.198235, 0.285385, 0.36322, 0.436935, 0.510975, 0.599865, 0.69114, 0.80359, 0.91612]
    if_right:
    - [0.063248, 0.080572, 0.096124, 0.098114, 0.10474, 0.11117, 0.10981, 0.113632, 0.10937, 0.11322]
    if_wrong:
    - [0.1041, 0.11867, 0.126699, 0.11571, 0.11054, 0.10498, 0.0928, 0.085933, 0.074005, 0.066563]
  proof.conflict:
    cuts: [0.5]
    if_right:
    - [0.88717, 0.11283]
    if_wrong:
    - [0.86709, 0.13291]
  proof.answer_role:
    cuts: [0.5]
    if_right:
    - [0.41689, 0.58311]
    if_wrong:
    - [0.47106, 0.52894]
  proof.lead:
    cuts: [0.45604, 0.53954, 0.598535, 0.64425, 0.69031, 0.740655, 0.807675, 0.886385, 0.95884]
    if_right:
    - [0.090382, 0.097568, 0.085757, 0.097769, 0.10433, 0.10437, 0.10605, 0.10454, 0.10122, 0.108014]
    if_wrong:
    - [0.13348, 0.10915, 0.082409, 0.093952, 0.10025, 0.10029, 0.10191, 0.10045, 0.097266, 0.080843]
  claim.whole:
    cuts: [0.5]
    if_right:
    - [0.4075, 0.5925]
    if_wrong:
    - [0.58274, 0.41726]
