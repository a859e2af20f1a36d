# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 4
method: combined
threshold: 0.5
sure:
  checks: {denied: 0.302, excluded: 0.309, other-value: 0.23, other-case: 0.032, other-name: 0.313, opposite: 0.203,
    other-cell: 0.205}
prior: 0.548664
checks:
  check.wrong-kind:
  - {then: -0.92}
  - then: -5.44
    fades: {text: 25}
  check.denied:
  - {then: -0.52}
  - then: -1.55
    fades: {sentence: 22}
  - then: -2.06
    fades: {text: 25}
  - then: -2.01
    fades: {hypothesis: 13}
  check.only-permitted:
  - then: -1.82
    fades: {sentence: 22}
  - then: -1.46
    fades: {text: 25}
  - then: -2.6
    fades: {hypothesis: 13}
  check.turns-skipped:
  - {then: -0.47}
  - then: -1.83
    fades: {sentence: 22}
  - then: -1.85
    fades: {text: 25}
  - then: -1.72
    fades: {hypothesis: 13}
  check.other-period:
  - {then: -0.46}
  - then: -1.79
    fades: {sentence: 22}
  - then: -1.8
    fades: {text: 25}
  - then: -1.65
    fades: {hypothesis: 13}
  check.place-for-a-reason:
  - {then: -0.43}
  - then: -1.63
    fades: {sentence: 22}
  - then: -1.66
    fades: {text: 25}
  - then: -1.48
    fades: {hypothesis: 13}
  check.no-kind:
  - {then: -1.21}
  - then: -3.79
    fades: {text: 25}
  check.qualifier-dropped:
  - then: -1.63
    fades: {sentence: 22}
  - then: -1.79
    fades: {text: 25}
  - then: -1.45
    fades: {hypothesis: 13}
  check.other-cell:
  - {then: -0.11}
  - then: -1.36
    fades: {text: 25}
  - then: -3.33
    fades: {hypothesis: 13}
  check.condition-dropped:
  - {then: -0.86}
  - then: -0.99
    fades: {sentence: 22}
  - then: -2.88
    fades: {text: 25}
  check.missing-member:
  - {then: -0.72}
  - then: -1.64
    fades: {sentence: 22}
  - then: -0.67
    fades: {text: 25}
  - then: -1.62
    fades: {hypothesis: 13}
  check.widened:
  - then: -0.77
    fades: {sentence: 22}
  - then: -3.76
    fades: {text: 25}
  check.not-of-the-category:
  - then: -0.23
    fades: {sentence: 22}
  - then: -3.47
    fades: {text: 25}
  - then: -0.62
    fades: {hypothesis: 13}
  check.across-an-omission:
  - {then: -0.36}
  - then: -1.61
    fades: {sentence: 22}
  - then: -1.98
    fades: {text: 25}
  - then: -0.08
    fades: {hypothesis: 13}
  check.said-of-something-else:
  - then: -3.48
    fades: {text: 25}
  - then: -0.48
    fades: {hypothesis: 13}
  check.replaced:
  - then: -0.26
    fades: {sentence: 22}
  - then: -2.39
    fades: {text: 25}
  - then: -1.1
    fades: {hypothesis: 13}
  check.time-for-a-reason:
  - {then: -0.34}
  - then: -1.01
    fades: {sentence: 22}
  - then: -1.05
    fades: {text: 25}
  - then: -1.02
    fades: {hypothesis: 13}
  check.opposite:
  - {then: -0.44}
  - then: -2.73
    fades: {text: 25}
  - then: -0.16
    fades: {hypothesis: 13}
  check.other-value:
  - {then: -0.42}
  - then: -2.47
    fades: {text: 25}
  - then: -0.39
    fades: {hypothesis: 13}
  check.roles-swapped:
  - then: -1.53
    fades: {sentence: 22}
  - then: -1.65
    fades: {text: 25}
  check.more-than-is-said:
  - then: -3.02
    fades: {text: 25}
  - then: -0.12
    fades: {hypothesis: 13}
  check.nearly-denied:
  - then: -3.09
    fades: {text: 25}
  check.other-case:
  - then: -1.78
    fades: {text: 25}
  - then: -1.2
    fades: {hypothesis: 13}
  check.qualifier-lacking:
  - {then: -0.44}
  - then: -2.15
    fades: {text: 25}
  check.denied-in-part:
  - then: -2.54
    fades: {text: 25}
  check.proved-of-another:
  - {then: -0.12}
  - then: -2.2
    fades: {text: 25}
  - then: -0.12
    fades: {hypothesis: 13}
  check.sentence-extended:
  - {then: -0.61}
  - then: -1.57
    fades: {text: 25}
  - then: -0.22
    fades: {hypothesis: 13}
  check.yes-but-ruled-out:
  - then: -2.37
    fades: {text: 25}
  check.past-the-limit:
  - {then: -0.2}
  - then: -0.73
    fades: {sentence: 22}
  - then: -0.75
    fades: {text: 25}
  - then: -0.6
    fades: {hypothesis: 13}
  check.only-entertained:
  - then: -1.48
    fades: {text: 25}
  - then: -0.66
    fades: {hypothesis: 13}
  check.negated-in-text:
  - {then: -0.22}
  - then: -0.13
    fades: {sentence: 22}
  - then: -1.75
    fades: {text: 25}
  check.other-value-asked:
  - {then: -1.37}
  - then: -0.61
    fades: {text: 25}
  check.said-with-an-unlike-word:
  - then: -1.97
    fades: {text: 25}
  check.perhaps-other-value:
  - {then: -1.06}
  - then: -0.55
    fades: {sentence: 22}
  - then: -0.13
    fades: {text: 25}
  - then: -0.15
    fades: {hypothesis: 13}
  check.missing-value-asked:
  - then: -1.81
    fades: {text: 25}
  check.negation-added:
  - then: -0.78
    fades: {text: 25}
  - then: -0.9
    fades: {hypothesis: 13}
  check.in-another-clause:
  - then: -1.15
    fades: {text: 25}
  - then: -0.48
    fades: {hypothesis: 13}
  check.another-quality:
  - then: -1.58
    fades: {text: 25}
  check.negation-dropped:
  - then: -1.33
    fades: {sentence: 22}
  - then: -0.24
    fades: {hypothesis: 13}
  check.missing-value:
  - {then: -1.24}
  - then: -0.31
    fades: {text: 25}
  check.stray-member:
  - then: -0.36
    fades: {text: 25}
  - then: -1.13
    fades: {hypothesis: 13}
  check.detail-added:
  - then: -1.25
    fades: {text: 25}
  check.missing-name-asked:
  - then: -0.86
    fades: {text: 25}
  - then: -0.12
    fades: {hypothesis: 13}
  check.linked-to-another:
  - {then: -0.15}
  - then: -0.72
    fades: {text: 25}
  check.perhaps-opposite:
  - {then: -0.74}
  check.other-name:
  - then: -0.72
    fades: {sentence: 22}
  check.another-verb:
  - then: -0.64
    fades: {text: 25}
  check.perhaps-of-something-else:
  - then: -0.43
    fades: {text: 25}
  check.in-another-sentence:
  - then: -0.41
    fades: {hypothesis: 13}
  check.not-ruled-out:
  - {then: -0.34}
  check.perhaps-other-case:
  - {then: -0.17}
  - then: -0.11
    fades: {sentence: 22}
  check.missing-name:
  - {then: -0.22}
  check.other-word: []
  check.excluded: []
  check.worked-out: []
  check.unaccounted-words: []
  check.absent-answer: []
  check.other-name-asked: []
  check.with-reason:
  - then: 0.43
    fades: {sentence: 22}
  check.quoted:
  - then: 0.61
    fades: {hypothesis: 13}
  check.its-case:
  - {then: 0.17}
  - then: 0.79
    fades: {sentence: 22}
  check.refuted:
  - then: 0.42
    fades: {sentence: 22}
  - then: 0.58
    fades: {text: 25}
  check.proved:
  - then: 1.26
    fades: {text: 25}
  check.ruled-out:
  - then: 1.73
    fades: {text: 25}
  check.bare-hour:
  - {then: 0.2}
  - then: 0.77
    fades: {sentence: 22}
  - then: 0.78
    fades: {text: 25}
  - then: 0.76
    fades: {hypothesis: 13}
  check.changed-to-it:
  - then: 2.01
    fades: {text: 25}
  - then: 0.93
    fades: {hypothesis: 13}
  check.in-its-cell:
  - then: 3.03
    fades: {text: 25}
  check.there-is:
  - {then: 0.24}
  - then: 0.94
    fades: {sentence: 22}
  - then: 0.94
    fades: {text: 25}
  - then: 0.93
    fades: {hypothesis: 13}
node_count: 30
join:
  start: -1.22
  length: 0.73
  weakest: {log_odds: 0.85, missing.share_of_all: -0.9}
  mean: {missing.share_of_all: -0.52, missing.new_nouns: -0.08}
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
  - {file: cases.en, pairs: 1066, content: ca57d77dd69e}
  settings: {parser: en_core_web_md, stemmer: english, seed: '0', classifier.structure: tan, classifier.discretisation: quantiles,
    classifier.bins: '10', classifier.smoothing: '0.5', classifier.tables: discriminative, classifier.regularisation: '20.0',
    classifier.rising: none, classifier.falling: none, classifier.assume: '{''syntactic_similarity'':
      0.3, ''proof.grade'': 1.0}', classifier.select: 'true', classifier.keep: 'syntactic_similarity,
      proof.grade, equal.in_text, equal.in_sentence, equal.neighbours, missing.new_share, missing.new_nouns,
      missing.asked_words', classifier.most_features: '30', classifier.leave_out: 'answer.length, lexical',
    classifier.balance_corpora: 'true', classifier.sure_share: '0.95', classifier.folds: '5', lexicon: 9dee08228143,
    particles: cf1cbb66a638, patterns: 0c48c6eb83e0, lexical.views.tokens: ea73cc40622d, lexical.views.stems: 7fe97f227f79,
    lexical.views.lemmas: e10808d43975, lexical.views.content: 0751d9a56672, lexical.views.relevant: ed2a03e4a1a7,
    lexical.measures.simple_matching: e10808d43975, lexical.measures.levenshtein: b4a57e932f8f, lexical.measures.consecutive: e10808d43975,
    lexical.measures.trigrams: e10808d43975, lexical.measures.rouge_n: e10808d43975, lexical.measures.rouge_l: e10808d43975,
    lexical.measures.rouge_w: d50fa4e255fe, lexical.measures.rouge_s: e10808d43975, syntactic.mu: '1.1',
    syntactic.match_by: lemma, syntactic.weights: 5839f37fcbf7, syntactic.drop: cf1cbb66a638, semantic.matching.stem: '0.9',
    semantic.matching.synonym: '0.7', semantic.matching.spelling: '0.8', semantic.matching.compound: '0.0',
    semantic.matching.shared_part: '0.0', semantic.matching.part_length: '6', semantic.matching.initials: '0.9',
    semantic.matching.pronoun: '0.5', semantic.matching.name_part: '0.5', semantic.matching.spelling_ratio: '0.82',
    semantic.matching.shortest: '5', semantic.matching.normalise: 'number, bare_letter', semantic.kinds: f5b0766e9814,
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
    cuts: [0.325765, 0.45425, 0.54571, 0.61232, 0.68657, 0.76588, 0.861825, 0.931555, 0.98884]
    if_right:
    - [0.076202, 0.089673, 0.09709, 0.10009, 0.097581, 0.10369, 0.11222, 0.10574, 0.030301, 0.187413]
    if_wrong:
    - [0.089109, 0.10142, 0.10621, 0.10591, 0.099864, 0.10264, 0.10744, 0.097914, 0.027139, 0.162354]
  equal.in_text:
    cuts: [0.417095, 0.5596, 0.660635, 0.73699, 0.797925, 0.85918, 0.94052, 0.998375]
    if_right:
    - [0.078751, 0.087598, 0.097378, 0.10583, 0.097904, 0.10492, 0.11342, 0.06336, 0.250839]
    if_wrong:
    - [0.079785, 0.090435, 0.10093, 0.10968, 0.097228, 0.10456, 0.11264, 0.064071, 0.240671]
  equal.beside_question:
    parent: equal.in_text
    cuts: [0.46067, 0.50006, 0.60001, 0.64822, 0.78089, 0.94437, 0.999585]
    if_right:
    - [0.09015, 0.5424106, 0.098695, 0.012668, 0.061441, 0.037496, 0.0051494, 0.15199]
    - [0.11137, 0.4109932, 0.14281, 0.021105, 0.061933, 0.05689, 0.0087388, 0.18616]
    - [0.15857, 0.25622, 0.13309, 0.028402, 0.1034, 0.088817, 0.010991, 0.22051]
    - [0.1502, 0.283371, 0.10793, 0.03421, 0.098464, 0.090645, 0.02067, 0.21451]
    - [0.14867, 0.257218, 0.10915, 0.027992, 0.10274, 0.095747, 0.019483, 0.239]
    - [0.14965, 0.238518, 0.10176, 0.036927, 0.12485, 0.11883, 0.027435, 0.20203]
    - [0.13119, 0.235407, 0.10386, 0.035657, 0.14213, 0.12269, 0.015356, 0.21371]
    - [0.19122, 0.198308, 0.090998, 0.055655, 0.12346, 0.11562, 0.027129, 0.19761]
    - [0.098887, 0.19866, 0.10025, 0.02566, 0.10976, 0.11318, 0.023621, 0.329982]
    if_wrong:
    - [0.089569, 0.5109887, 0.1013, 0.013414, 0.067053, 0.041106, 0.0057893, 0.17078]
    - [0.11294, 0.3877212, 0.14423, 0.02185, 0.065679, 0.060049, 0.0094108, 0.19812]
    - [0.16487, 0.242902, 0.13259, 0.028811, 0.10674, 0.090378, 0.011349, 0.22236]
    - [0.16321, 0.274805, 0.10786, 0.034564, 0.10054, 0.090306, 0.020775, 0.20794]
    - [0.1685, 0.254863, 0.10936, 0.028159, 0.10376, 0.093408, 0.01907, 0.22288]
    - [0.17613, 0.240559, 0.10188, 0.036874, 0.12435, 0.11323, 0.026087, 0.18089]
    - [0.16197, 0.243741, 0.10467, 0.035582, 0.14048, 0.11482, 0.014257, 0.18448]
    - [0.240407, 0.20544, 0.090284, 0.054358, 0.11876, 0.10442, 0.024191, 0.16214]
    - [0.13966, 0.22414, 0.10528, 0.026255, 0.1095, 0.10444, 0.021341, 0.269384]
  equal.in_sentence:
    cuts: [0.313115, 0.423305, 0.51755, 0.592725, 0.67461, 0.753375, 0.827925, 0.93951, 0.99762]
    if_right:
    - [0.10798, 0.11301, 0.11627, 0.10677, 0.10718, 0.098143, 0.092385, 0.08368, 0.022716, 0.151866]
    if_wrong:
    - [0.10853, 0.11359, 0.11687, 0.10724, 0.10676, 0.097753, 0.092019, 0.083348, 0.022626, 0.151264]
  equal.together:
    cuts: [0.66878, 0.82684, 0.981205]
    if_right:
    - [0.13935, 0.12317, 0.063526, 0.673954]
    if_wrong:
    - [0.15636, 0.1382, 0.07128, 0.63416]
  equal.neighbours:
    cuts: [0.02, 0.205265, 0.345235, 0.408335, 0.514705, 0.60435, 0.757355, 0.973685]
    if_right:
    - [0.214477, 0.082473, 0.18204, 0.050125, 0.14323, 0.051987, 0.10732, 0.045708, 0.12264]
    if_wrong:
    - [0.221305, 0.085096, 0.18783, 0.049133, 0.14039, 0.050959, 0.10328, 0.043987, 0.11802]
  equal.case:
    cuts: [0.359805, 0.50186, 0.70281]
    if_right:
    - [0.091391, 0.737301, 0.060368, 0.11094]
    if_wrong:
    - [0.11584, 0.742829, 0.049803, 0.091528]
  denied.parts:
    cuts: [0.02778]
    if_right:
    - [0.960768, 0.039232]
    if_wrong:
    - [0.947632, 0.052368]
  denied.as_claimed:
    cuts: [0.025]
    if_right:
    - [0.968074, 0.031926]
    if_wrong:
    - [0.97736, 0.02264]
  missing.new_share:
    cuts: [0.011765, 0.21182, 0.445905]
    if_right:
    - [0.66441, 0.11055, 0.12256, 0.10248]
    if_wrong:
    - [0.63806, 0.10617, 0.1393, 0.11647]
  missing.new_nouns:
    cuts: [0.166665, 0.55]
    if_right:
    - [0.805764, 0.11687, 0.077366]
    if_wrong:
    - [0.791419, 0.11619, 0.092391]
  missing.asked_words:
    cuts: [0.142855, 0.47222, 0.522725, 0.62912, 0.72953]
    if_right:
    - [0.671427, 0.09876, 0.077091, 0.023218, 0.079984, 0.04952]
    if_wrong:
    - [0.671427, 0.09876, 0.077091, 0.023218, 0.079984, 0.04952]
  missing.gap:
    cuts: [0.25, 0.583335, 0.708335]
    if_right:
    - [0.664687, 0.22254, 0.072404, 0.040369]
    if_wrong:
    - [0.62549, 0.20942, 0.087595, 0.077495]
  kind.fit:
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.026202, 0.03349, 0.26364, 0.12444, 0.552228]
    if_wrong:
    - [0.071234, 0.055305, 0.3454, 0.14456, 0.383501]
  place.stretch_coverage:
    parent: kind.fit
    cuts: [0.006895, 0.13517, 0.26174, 0.381785, 0.555755, 0.714575, 0.99694]
    if_right:
    - [0.245056, 0.022777, 0.16124, 0.080343, 0.11724, 0.064067, 0.068147, 0.24113]
    - [0.229618, 0.015256, 0.15716, 0.13344, 0.1238, 0.12792, 0.074616, 0.13819]
    - [0.298234, 0.042952, 0.10584, 0.10811, 0.14063, 0.085473, 0.091521, 0.12724]
    - [0.345496, 0.03757, 0.13301, 0.10695, 0.13005, 0.087813, 0.068018, 0.091093]
    - [0.379498, 0.027304, 0.079508, 0.10742, 0.11907, 0.099134, 0.057216, 0.13085]
    if_wrong:
    - [0.387815, 0.023638, 0.15716, 0.072588, 0.097488, 0.049304, 0.049457, 0.16255]
    - [0.351712, 0.015659, 0.1525, 0.1212, 0.10461, 0.10105, 0.056005, 0.097264]
    - [0.401737, 0.041298, 0.098055, 0.096473, 0.12045, 0.070459, 0.073288, 0.09824]
    - [0.409931, 0.034428, 0.12027, 0.096533, 0.11715, 0.07896, 0.061076, 0.081652]
    - [0.384568, 0.023725, 0.070361, 0.099487, 0.1159, 0.10108, 0.060429, 0.14445]
  kind.mismatch:
    cuts: [0.5]
    if_right:
    - [0.956111, 0.043889]
    if_wrong:
    - [0.976628, 0.023372]
  kind.open_question:
    cuts: [0.5]
    if_right:
    - [0.6408, 0.3592]
    if_wrong:
    - [0.75252, 0.24748]
  kind.has_focus:
    cuts: [0.5]
    if_right:
    - [0.62833, 0.37167]
    if_wrong:
    - [0.57085, 0.42915]
  kind.named:
    cuts: [0.006505, 0.30775, 0.950625]
    if_right:
    - [0.745715, 0.013664, 0.079061, 0.16156]
    if_wrong:
    - [0.836446, 0.015326, 0.060969, 0.087259]
  answer.repeats_question:
    cuts: [0.02778, 0.348485]
    if_right:
    - [0.920879, 0.028835, 0.050286]
    if_wrong:
    - [0.881289, 0.043263, 0.075448]
  answer.closed:
    cuts: [0.5]
    if_right:
    - [0.48001, 0.51999]
    if_wrong:
    - [0.52237, 0.47763]
  answer.doer:
    parent: answer.closed
    cuts: [0.5]
    if_right:
    - [0.71985, 0.28015]
    - [0.88974, 0.11026]
    if_wrong:
    - [0.71452, 0.28548]
    - [0.938026, 0.061974]
  place.matched:
    cuts: [0.07223, 0.368585, 0.50051, 0.562375, 0.63238, 0.66706, 0.71444, 0.75022, 0.80014]
    if_right:
    - [0.1576, 0.057681, 0.165043, 0.033058, 0.10572, 0.1525, 0.069501, 0.095286, 0.086371, 0.07724]
    if_wrong:
    - [0.16661, 0.070825, 0.191376, 0.038755, 0.11292, 0.14514, 0.068104, 0.081118, 0.069202, 0.05595]
  place.tree_lead:
    parent: place.matched
    cuts: [0.002745, 0.160205, 0.34302, 0.42286, 0.50022, 0.55852, 0.800715, 0.98099]
    if_right:
    - [0.9919043, 0.00085326, 0.00082608, 0.0011676, 0.00085883, 0.00093984, 0.00090037, 0.00087402, 0.0016757]
    - [0.043615, 0.13265, 0.261747, 0.13239, 0.14792, 0.034696, 0.10233, 0.002452, 0.1422]
    - [0.050674, 0.02507, 0.1208, 0.13631, 0.14673, 0.038174, 0.112, 0.0071952, 0.3630468]
    - [0.015374, 0.026227, 0.15122, 0.1772, 0.210826, 0.097259, 0.10106, 0.010924, 0.20991]
    - [0.024405, 0.0059182, 0.067676, 0.1089, 0.19631, 0.1171, 0.15327, 0.007045, 0.3193758]
    - [0.02271, 0.0041076, 0.036243, 0.059987, 0.14138, 0.060104, 0.088149, 0.012866, 0.5744534]
    - [0.0050157, 0.0041413, 0.057732, 0.091715, 0.19007, 0.10464, 0.18358, 0.015137, 0.347969]
    - [0.0039367, 0.0034269, 0.05368, 0.093144, 0.19285, 0.092741, 0.14585, 0.017746, 0.3966254]
    - [0.0034581, 0.0044291, 0.051387, 0.071685, 0.16081, 0.091741, 0.13507, 0.032535, 0.4488848]
    - [0.0020437, 0.0018295, 0.03638, 0.10375, 0.15055, 0.11979, 0.16447, 0.026971, 0.3942158]
    if_wrong:
    - [0.99096918, 0.00096687, 0.00099867, 0.001247, 0.0009606, 0.0008778, 0.00091628, 0.0009439, 0.0021197]
    - [0.042813, 0.14222, 0.2936431, 0.12708, 0.14294, 0.027084, 0.084831, 0.0021189, 0.13727]
    - [0.060151, 0.031292, 0.15472, 0.14469, 0.15068, 0.030628, 0.092986, 0.0061171, 0.3287359]
    - [0.020278, 0.035185, 0.20465, 0.19321, 0.2147856, 0.07519, 0.079039, 0.0086124, 0.16905]
    - [0.038158, 0.0092067, 0.10501, 0.13364, 0.21997, 0.09766, 0.12739, 0.0058413, 0.263124]
    - [0.045525, 0.0078867, 0.068064, 0.086278, 0.17842, 0.054596, 0.077755, 0.01112, 0.4703553]
    - [0.010917, 0.0083627, 0.11217, 0.13286, 0.23365, 0.090038, 0.1501, 0.011947, 0.2499553]
    - [0.0095503, 0.0075354, 0.11222, 0.14234, 0.24406, 0.080488, 0.11838, 0.013752, 0.2716743]
    - [0.0097097, 0.011, 0.11982, 0.11969, 0.21673, 0.082989, 0.11238, 0.025548, 0.3021333]
    - [0.0062554, 0.0048494, 0.089557, 0.17964, 0.20582, 0.1079, 0.13431, 0.020581, 0.2510872]
  place.main_clause:
    cuts: [0.154765, 0.225, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.087497, 0.166, 0.17002, 0.284079, 0.26458, 0.027824]
    if_wrong:
    - [0.11032, 0.17846, 0.16344, 0.273069, 0.25434, 0.020371]
  proof.grade:
    cuts: [0.19817, 0.28555, 0.363575, 0.43634, 0.510605, 0.59876, 0.690745, 0.80313, 0.91612]
    if_right:
    - [0.063419, 0.081115, 0.096789, 0.097632, 0.10517, 0.11136, 0.11057, 0.113595, 0.1096, 0.11075]
    if_wrong:
    - [0.10404, 0.11908, 0.127155, 0.11477, 0.11062, 0.10482, 0.093133, 0.085616, 0.073923, 0.066843]
  proof.conflict:
    cuts: [0.5]
    if_right:
    - [0.88693, 0.11307]
    if_wrong:
    - [0.86769, 0.13231]
  proof.answer_role:
    cuts: [0.5]
    if_right:
    - [0.41836, 0.58164]
    if_wrong:
    - [0.46773, 0.53227]
  proof.lead:
    cuts: [0.45638, 0.54049, 0.59878, 0.644375, 0.69111, 0.73984, 0.80678, 0.885815, 0.95866]
    if_right:
    - [0.091256, 0.096469, 0.086332, 0.096642, 0.10425, 0.10547, 0.10629, 0.10409, 0.10034, 0.108861]
    if_wrong:
    - [0.132656, 0.10952, 0.083325, 0.093276, 0.10062, 0.1018, 0.10259, 0.10047, 0.096849, 0.078894]
  claim.whole:
    cuts: [0.5]
    if_right:
    - [0.40357, 0.59643]
    if_wrong:
    - [0.5874, 0.4126]
