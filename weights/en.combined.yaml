# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 4
method: combined
threshold: 0.499977
sure:
  checks: {denied: 0.204, excluded: 0.271, other-value: 0.215, other-case: 0.033, other-name: 0.109, opposite: 0.195,
    other-cell: 0.22}
prior: 0.548982
checks:
  check.denied:
  - {then: -0.56}
  - then: -1.61
    fades: {sentence: 22}
  - then: -2.1
    fades: {text: 25}
  - then: -2.01
    fades: {hypothesis: 13}
  check.wrong-kind:
  - {then: -1.0}
  - then: -5.26
    fades: {text: 25}
  check.turns-skipped:
  - {then: -0.48}
  - then: -1.87
    fades: {sentence: 22}
  - then: -1.89
    fades: {text: 25}
  - then: -1.76
    fades: {hypothesis: 13}
  check.only-permitted:
  - then: -1.9
    fades: {sentence: 22}
  - then: -1.45
    fades: {text: 25}
  - then: -2.64
    fades: {hypothesis: 13}
  check.other-period:
  - {then: -0.46}
  - then: -1.84
    fades: {sentence: 22}
  - then: -1.85
    fades: {text: 25}
  - then: -1.7
    fades: {hypothesis: 13}
  check.no-kind:
  - {then: -1.3}
  - then: -3.81
    fades: {text: 25}
  check.qualifier-dropped:
  - then: -1.68
    fades: {sentence: 22}
  - then: -1.87
    fades: {text: 25}
  - then: -1.44
    fades: {hypothesis: 13}
  check.other-cell:
  - {then: -0.12}
  - then: -1.4
    fades: {text: 25}
  - then: -3.34
    fades: {hypothesis: 13}
  check.condition-dropped:
  - {then: -0.89}
  - then: -1.0
    fades: {sentence: 22}
  - then: -2.93
    fades: {text: 25}
  check.missing-member:
  - {then: -0.73}
  - then: -1.68
    fades: {sentence: 22}
  - then: -0.7
    fades: {text: 25}
  - then: -1.7
    fades: {hypothesis: 13}
  check.place-for-a-reason:
  - {then: -0.39}
  - then: -1.5
    fades: {sentence: 22}
  - then: -1.53
    fades: {text: 25}
  - then: -1.36
    fades: {hypothesis: 13}
  check.widened:
  - then: -0.86
    fades: {sentence: 22}
  - then: -3.8
    fades: {text: 25}
  check.not-of-the-category:
  - then: -0.19
    fades: {sentence: 22}
  - then: -3.33
    fades: {text: 25}
  - then: -0.52
    fades: {hypothesis: 13}
  check.replaced:
  - then: -0.23
    fades: {sentence: 22}
  - then: -2.59
    fades: {text: 25}
  - then: -1.11
    fades: {hypothesis: 13}
  check.said-of-something-else:
  - then: -3.4
    fades: {text: 25}
  - then: -0.51
    fades: {hypothesis: 13}
  check.across-an-omission:
  - {then: -0.31}
  - then: -1.55
    fades: {sentence: 22}
  - then: -1.95
    fades: {text: 25}
  - then: -0.06
    fades: {hypothesis: 13}
  check.time-for-a-reason:
  - {then: -0.34}
  - then: -1.0
    fades: {sentence: 22}
  - then: -1.04
    fades: {text: 25}
  - then: -1.02
    fades: {hypothesis: 13}
  check.other-value:
  - {then: -0.46}
  - then: -2.5
    fades: {text: 25}
  - then: -0.37
    fades: {hypothesis: 13}
  check.opposite:
  - {then: -0.45}
  - then: -2.73
    fades: {text: 25}
  - then: -0.14
    fades: {hypothesis: 13}
  check.roles-swapped:
  - then: -1.56
    fades: {sentence: 22}
  - then: -1.67
    fades: {text: 25}
  check.more-than-is-said:
  - then: -2.95
    fades: {text: 25}
  - then: -0.21
    fades: {hypothesis: 13}
  check.other-case:
  - then: -1.94
    fades: {text: 25}
  - then: -1.19
    fades: {hypothesis: 13}
  check.nearly-denied:
  - then: -2.99
    fades: {text: 25}
  check.past-the-limit:
  - {then: -0.23}
  - then: -0.84
    fades: {sentence: 22}
  - then: -0.87
    fades: {text: 25}
  - then: -0.7
    fades: {hypothesis: 13}
  check.qualifier-lacking:
  - {then: -0.43}
  - then: -2.21
    fades: {text: 25}
  check.denied-in-part:
  - then: -2.62
    fades: {text: 25}
  check.proved-of-another:
  - {then: -0.17}
  - then: -2.24
    fades: {text: 25}
  - then: -0.07
    fades: {hypothesis: 13}
  check.sentence-extended:
  - {then: -0.63}
  - then: -1.59
    fades: {text: 25}
  - then: -0.21
    fades: {hypothesis: 13}
  check.yes-but-ruled-out:
  - then: -2.35
    fades: {text: 25}
  check.only-entertained:
  - then: -1.45
    fades: {text: 25}
  - then: -0.67
    fades: {hypothesis: 13}
  check.negated-in-text:
  - {then: -0.22}
  - then: -0.12
    fades: {sentence: 22}
  - then: -1.75
    fades: {text: 25}
  check.said-with-an-unlike-word:
  - then: -2.05
    fades: {text: 25}
  check.other-value-asked:
  - {then: -1.39}
  - then: -0.63
    fades: {text: 25}
  check.missing-value-asked:
  - then: -1.97
    fades: {text: 25}
  check.perhaps-other-value:
  - {then: -1.04}
  - then: -0.5
    fades: {sentence: 22}
  - then: -0.15
    fades: {text: 25}
  - then: -0.19
    fades: {hypothesis: 13}
  check.another-quality:
  - then: -1.67
    fades: {text: 25}
  check.negation-added:
  - then: -0.69
    fades: {text: 25}
  - then: -0.96
    fades: {hypothesis: 13}
  check.in-another-clause:
  - then: -1.21
    fades: {text: 25}
  - then: -0.43
    fades: {hypothesis: 13}
  check.negation-dropped:
  - then: -1.42
    fades: {sentence: 22}
  - then: -0.21
    fades: {hypothesis: 13}
  check.stray-member:
  - then: -0.41
    fades: {text: 25}
  - then: -1.16
    fades: {hypothesis: 13}
  check.missing-value:
  - {then: -1.23}
  - then: -0.31
    fades: {text: 25}
  check.detail-added:
  - then: -1.29
    fades: {text: 25}
  check.missing-name-asked:
  - then: -0.98
    fades: {text: 25}
  - then: -0.09
    fades: {hypothesis: 13}
  check.linked-to-another:
  - {then: -0.13}
  - then: -0.74
    fades: {text: 25}
  check.perhaps-opposite:
  - {then: -0.73}
  check.other-name:
  - then: -0.72
    fades: {sentence: 22}
  check.perhaps-of-something-else:
  - then: -0.65
    fades: {text: 25}
  check.in-another-sentence:
  - then: -0.49
    fades: {hypothesis: 13}
  check.another-verb:
  - then: -0.33
    fades: {text: 25}
  check.not-ruled-out:
  - {then: -0.31}
  check.perhaps-other-case:
  - {then: -0.19}
  - then: -0.1
    fades: {sentence: 22}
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
  - then: 0.64
    fades: {hypothesis: 13}
  check.refuted:
  - then: 0.42
    fades: {sentence: 22}
  - then: 0.57
    fades: {text: 25}
  check.its-case:
  - {then: 0.18}
  - then: 0.84
    fades: {sentence: 22}
  check.proved:
  - then: 1.27
    fades: {text: 25}
  check.ruled-out:
  - then: 1.71
    fades: {text: 25}
  check.bare-hour:
  - {then: 0.23}
  - then: 0.88
    fades: {sentence: 22}
  - then: 0.89
    fades: {text: 25}
  - then: 0.87
    fades: {hypothesis: 13}
  check.in-its-cell:
  - then: 2.99
    fades: {text: 25}
  check.there-is:
  - {then: 0.24}
  - then: 0.92
    fades: {sentence: 22}
  - then: 0.93
    fades: {text: 25}
  - then: 0.92
    fades: {hypothesis: 13}
node_count: 30
join:
  start: -0.55
  length: 0.72
  weakest: {log_odds: 0.89, missing.share_of_all: -0.8}
  mean: {missing.share_of_all: -0.43, missing.new_nouns: -0.02}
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
    cuts: [0.32551, 0.453865, 0.54615, 0.61324, 0.687345, 0.76639, 0.86193, 0.931725, 0.98884]
    if_right:
    - [0.076022, 0.089704, 0.097143, 0.1002, 0.097165, 0.10361, 0.1126, 0.10556, 0.030146, 0.18785]
    if_wrong:
    - [0.088905, 0.10147, 0.10628, 0.10603, 0.099446, 0.10256, 0.10781, 0.097757, 0.027002, 0.16274]
  equal.in_text:
    cuts: [0.41681, 0.55942, 0.660495, 0.73699, 0.800925, 0.859825, 0.941265, 0.998375]
    if_right:
    - [0.077827, 0.087841, 0.097878, 0.10557, 0.10469, 0.10003, 0.11421, 0.063382, 0.248572]
    if_wrong:
    - [0.080006, 0.0903, 0.10062, 0.10852, 0.10297, 0.098389, 0.11234, 0.062344, 0.244511]
  equal.in_sentence:
    cuts: [0.313115, 0.42238, 0.51755, 0.59192, 0.673795, 0.75453, 0.827925, 0.94061, 0.99762]
    if_right:
    - [0.10748, 0.11196, 0.11589, 0.10564, 0.10755, 0.098911, 0.092255, 0.084379, 0.022485, 0.15345]
    if_wrong:
    - [0.10904, 0.11358, 0.11757, 0.10717, 0.10631, 0.097777, 0.091198, 0.083412, 0.022227, 0.151716]
  equal.together:
    cuts: [0.66878, 0.82684, 0.981205]
    if_right:
    - [0.13966, 0.12344, 0.063657, 0.673243]
    if_wrong:
    - [0.15607, 0.13794, 0.071137, 0.634853]
  equal.neighbours:
    cuts: [0.02, 0.205265, 0.345235, 0.408335, 0.514705, 0.60435, 0.757355, 0.973685]
    if_right:
    - [0.213315, 0.082569, 0.18256, 0.049922, 0.1429, 0.051779, 0.10752, 0.045735, 0.1237]
    if_wrong:
    - [0.219497, 0.084956, 0.18783, 0.049308, 0.14114, 0.051142, 0.10332, 0.043947, 0.11886]
  equal.case:
    cuts: [0.358425, 0.50186, 0.70281]
    if_right:
    - [0.092016, 0.738365, 0.059899, 0.10972]
    if_wrong:
    - [0.11519, 0.742295, 0.050329, 0.092186]
  equal.beside_question:
    cuts: [0.46096, 0.50006, 0.60001, 0.64749, 0.77947, 0.941795, 0.999585]
    if_right:
    - [0.12934, 0.272088, 0.10891, 0.028831, 0.10467, 0.098436, 0.018775, 0.23895]
    if_wrong:
    - [0.15067, 0.273543, 0.1095, 0.028986, 0.10523, 0.094439, 0.018012, 0.21962]
  denied.parts:
    cuts: [0.02778]
    if_right:
    - [0.960805, 0.039195]
    if_wrong:
    - [0.947456, 0.052544]
  denied.as_claimed:
    cuts: [0.025]
    if_right:
    - [0.968133, 0.031867]
    if_wrong:
    - [0.977236, 0.022764]
  missing.new_share:
    cuts: [0.011765, 0.21182, 0.445905]
    if_right:
    - [0.66162, 0.11016, 0.12429, 0.10393]
    if_wrong:
    - [0.64048, 0.10664, 0.13772, 0.11516]
  missing.new_nouns:
    cuts: [0.166665, 0.55]
    if_right:
    - [0.805279, 0.1173, 0.077421]
    if_wrong:
    - [0.791633, 0.11599, 0.092377]
  missing.asked_words:
    cuts: [0.142855, 0.47222, 0.522725, 0.62912, 0.72953]
    if_right:
    - [0.672625, 0.097695, 0.077228, 0.023284, 0.079995, 0.049173]
    if_wrong:
    - [0.672148, 0.097625, 0.077173, 0.023267, 0.079938, 0.049849]
  missing.gap:
    cuts: [0.25, 0.583335, 0.708335]
    if_right:
    - [0.664082, 0.22279, 0.072693, 0.040435]
    if_wrong:
    - [0.625496, 0.20985, 0.087277, 0.077377]
  kind.fit:
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.027436, 0.034457, 0.26496, 0.12591, 0.547237]
    if_wrong:
    - [0.079253, 0.05787, 0.34566, 0.14583, 0.371387]
  kind.mismatch:
    cuts: [0.5]
    if_right:
    - [0.954258, 0.045742]
    if_wrong:
    - [0.977336, 0.022664]
  kind.open_question:
    cuts: [0.5]
    if_right:
    - [0.64231, 0.35769]
    if_wrong:
    - [0.75012, 0.24988]
  kind.has_focus:
    cuts: [0.5]
    if_right:
    - [0.63031, 0.36969]
    if_wrong:
    - [0.56686, 0.43314]
  kind.named:
    cuts: [0.006505, 0.30775, 0.950625]
    if_right:
    - [0.743094, 0.013553, 0.084633, 0.15872]
    if_wrong:
    - [0.840483, 0.015457, 0.060822, 0.083238]
  place.stretch_coverage:
    parent: kind.named
    cuts: [0.006895, 0.133505, 0.26137, 0.375635, 0.555755, 0.714575, 0.99694]
    if_right:
    - [0.366572, 0.03707, 0.10401, 0.10105, 0.11954, 0.089061, 0.066517, 0.11618]
    - [0.315294, 0.051488, 0.083854, 0.14872, 0.095877, 0.1209, 0.14888, 0.034987]
    - [0.20725, 0.019794, 0.076455, 0.10694, 0.1329, 0.11217, 0.094105, 0.250386]
    - [0.260042, 0.012606, 0.1052, 0.13721, 0.1256, 0.096009, 0.069673, 0.19366]
    if_wrong:
    - [0.403684, 0.035105, 0.094619, 0.093771, 0.11334, 0.086155, 0.062326, 0.111]
    - [0.442227, 0.052181, 0.077445, 0.12946, 0.078289, 0.092968, 0.1043, 0.02313]
    - [0.333017, 0.022559, 0.07896, 0.10322, 0.11925, 0.093971, 0.071353, 0.17767]
    - [0.41789, 0.013808, 0.10317, 0.12352, 0.10306, 0.072224, 0.046778, 0.11955]
  answer.repeats_question:
    cuts: [0.02778, 0.348485]
    if_right:
    - [0.92031, 0.029041, 0.050649]
    if_wrong:
    - [0.881945, 0.043023, 0.075032]
  answer.closed:
    cuts: [0.5]
    if_right:
    - [0.47713, 0.52287]
    if_wrong:
    - [0.52911, 0.47089]
  answer.doer:
    parent: answer.closed
    cuts: [0.5]
    if_right:
    - [0.71845, 0.28155]
    - [0.88968, 0.11032]
    if_wrong:
    - [0.71451, 0.28549]
    - [0.937315, 0.062685]
  place.matched:
    cuts: [0.07223, 0.368585, 0.50051, 0.562375, 0.63238, 0.66706, 0.71444, 0.75022, 0.80014]
    if_right:
    - [0.15744, 0.057789, 0.163064, 0.033005, 0.10533, 0.15321, 0.069108, 0.095978, 0.086679, 0.078397]
    if_wrong:
    - [0.16467, 0.071079, 0.190804, 0.038916, 0.11367, 0.14749, 0.06837, 0.080963, 0.068855, 0.055183]
  place.tree_lead:
    parent: place.matched
    cuts: [0.002745, 0.15922, 0.342075, 0.421295, 0.50022, 0.555815, 0.78531, 0.98099]
    if_right:
    - [0.99190822, 0.000861, 0.00083336, 0.001179, 0.00085802, 0.00093455, 0.00089541, 0.00086854, 0.0016619]
    - [0.043802, 0.13033, 0.2667294, 0.13335, 0.14709, 0.034348, 0.10131, 0.0024306, 0.14061]
    - [0.051593, 0.025516, 0.12302, 0.13908, 0.1485, 0.038355, 0.11057, 0.0093705, 0.3539955]
    - [0.015499, 0.02642, 0.15227, 0.17879, 0.210376, 0.096617, 0.10053, 0.010858, 0.20864]
    - [0.02463, 0.0059731, 0.067378, 0.11049, 0.19756, 0.10964, 0.15278, 0.013383, 0.3181659]
    - [0.022703, 0.0041077, 0.036262, 0.060203, 0.14145, 0.059168, 0.086725, 0.013586, 0.5757953]
    - [0.0050654, 0.0041835, 0.056931, 0.093561, 0.19058, 0.10443, 0.17911, 0.018183, 0.3479561]
    - [0.0039575, 0.0034452, 0.053691, 0.091544, 0.1957, 0.089438, 0.14222, 0.023778, 0.3962263]
    - [0.0034874, 0.0044663, 0.050746, 0.073142, 0.16105, 0.089579, 0.1337, 0.035095, 0.4487343]
    - [0.0020577, 0.0018433, 0.036126, 0.10334, 0.15314, 0.11865, 0.15988, 0.031343, 0.39362]
    if_wrong:
    - [0.99079643, 0.00097643, 0.0010088, 0.0012573, 0.00097981, 0.00089958, 0.0009389, 0.00096795, 0.0021748]
    - [0.042516, 0.13826, 0.2962115, 0.12631, 0.14333, 0.027285, 0.085448, 0.0021395, 0.1385]
    - [0.060128, 0.031293, 0.15488, 0.14463, 0.15263, 0.031084, 0.092744, 0.0080546, 0.3245564]
    - [0.020139, 0.034945, 0.20326, 0.19166, 0.2152281, 0.075699, 0.079715, 0.0086839, 0.17067]
    - [0.037801, 0.0091268, 0.10272, 0.13274, 0.22128, 0.092223, 0.12813, 0.0112, 0.2647792]
    - [0.044731, 0.0077522, 0.066937, 0.084756, 0.17824, 0.05412, 0.077057, 0.011825, 0.4745818]
    - [0.010879, 0.0083319, 0.10907, 0.13301, 0.23438, 0.09061, 0.1477, 0.014461, 0.2515581]
    - [0.0094933, 0.0074856, 0.11087, 0.1375, 0.24804, 0.078337, 0.11653, 0.018578, 0.2731661]
    - [0.0096868, 0.010963, 0.11689, 0.12001, 0.21726, 0.081713, 0.11221, 0.027756, 0.3035112]
    - [0.0062381, 0.0048341, 0.087937, 0.17596, 0.20963, 0.10778, 0.13171, 0.024087, 0.2518238]
  place.main_clause:
    cuts: [0.154765, 0.225, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.087243, 0.16495, 0.17079, 0.282517, 0.26677, 0.02773]
    if_wrong:
    - [0.11117, 0.17995, 0.16327, 0.27009, 0.25504, 0.02048]
  proof.grade:
    cuts: [0.19782, 0.285195, 0.363055, 0.436905, 0.5112, 0.60004, 0.69114, 0.80359, 0.91612]
    if_right:
    - [0.063319, 0.080753, 0.096174, 0.098367, 0.10523, 0.11181, 0.10922, 0.113717, 0.10974, 0.11167]
    if_wrong:
    - [0.10394, 0.11861, 0.126401, 0.1157, 0.11076, 0.1053, 0.092047, 0.085754, 0.074054, 0.067434]
  proof.conflict:
    cuts: [0.5]
    if_right:
    - [0.88676, 0.11324]
    if_wrong:
    - [0.86725, 0.13275]
  proof.answer_role:
    cuts: [0.5]
    if_right:
    - [0.41864, 0.58136]
    if_wrong:
    - [0.46926, 0.53074]
  proof.lead:
    cuts: [0.45604, 0.53954, 0.598535, 0.64425, 0.69031, 0.740655, 0.807675, 0.88664, 0.95884]
    if_right:
    - [0.090142, 0.096609, 0.085381, 0.097435, 0.10413, 0.10362, 0.10559, 0.10416, 0.10057, 0.112363]
    if_wrong:
    - [0.133644, 0.11009, 0.08266, 0.094329, 0.10082, 0.10031, 0.10222, 0.10084, 0.097366, 0.077721]
  claim.whole:
    cuts: [0.5]
    if_right:
    - [0.40768, 0.59232]
    if_wrong:
    - [0.58256, 0.41744]
