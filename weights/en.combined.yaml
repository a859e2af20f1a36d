# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 4
method: combined
threshold: 0.49999
sure:
  checks: {denied: 0.225, excluded: 0.225, other-value: 0.216, other-case: 0.038, other-name: 0.109, opposite: 0.155,
    other-cell: 0.186}
prior: 0.555641
checks:
  check.denied:
  - {then: -0.56}
  - then: -1.61
    fades: {sentence: 22}
  - then: -2.03
    fades: {text: 25}
  - then: -2.09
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
  - {then: -0.86}
  - then: -5.26
    fades: {text: 25}
  check.other-period:
  - {then: -0.48}
  - then: -1.9
    fades: {sentence: 22}
  - then: -1.91
    fades: {text: 25}
  - then: -1.75
    fades: {hypothesis: 13}
  check.only-permitted:
  - then: -1.85
    fades: {sentence: 22}
  - then: -1.04
    fades: {text: 25}
  - then: -2.51
    fades: {hypothesis: 13}
  check.qualifier-dropped:
  - then: -1.68
    fades: {sentence: 22}
  - then: -1.85
    fades: {text: 25}
  - then: -1.46
    fades: {hypothesis: 13}
  check.place-for-a-reason:
  - {then: -0.41}
  - then: -1.56
    fades: {sentence: 22}
  - then: -1.59
    fades: {text: 25}
  - then: -1.42
    fades: {hypothesis: 13}
  check.no-kind:
  - {then: -1.28}
  - then: -3.69
    fades: {text: 25}
  check.other-cell:
  - {then: -0.14}
  - then: -0.14
    fades: {sentence: 22}
  - then: -1.3
    fades: {text: 25}
  - then: -3.23
    fades: {hypothesis: 13}
  check.missing-member:
  - {then: -0.73}
  - then: -1.67
    fades: {sentence: 22}
  - then: -0.71
    fades: {text: 25}
  - then: -1.67
    fades: {hypothesis: 13}
  check.not-of-the-category:
  - then: -0.35
    fades: {sentence: 22}
  - then: -3.2
    fades: {text: 25}
  - then: -0.74
    fades: {hypothesis: 13}
  check.condition-dropped:
  - {then: -0.91}
  - then: -0.89
    fades: {sentence: 22}
  - then: -2.24
    fades: {text: 25}
  check.across-an-omission:
  - {then: -0.33}
  - then: -1.61
    fades: {sentence: 22}
  - then: -1.93
    fades: {text: 25}
  check.widened:
  - then: -0.65
    fades: {sentence: 22}
  - then: -3.19
    fades: {text: 25}
  check.said-of-something-else:
  - then: -2.91
    fades: {text: 25}
  - then: -0.61
    fades: {hypothesis: 13}
  check.time-for-a-reason:
  - {then: -0.35}
  - then: -0.99
    fades: {sentence: 22}
  - then: -1.03
    fades: {text: 25}
  - then: -1.01
    fades: {hypothesis: 13}
  check.replaced:
  - then: -0.29
    fades: {sentence: 22}
  - then: -1.79
    fades: {text: 25}
  - then: -1.18
    fades: {hypothesis: 13}
  check.roles-swapped:
  - then: -1.58
    fades: {sentence: 22}
  - then: -1.66
    fades: {text: 25}
  check.other-value:
  - {then: -0.45}
  - then: -2.39
    fades: {text: 25}
  - then: -0.38
    fades: {hypothesis: 13}
  check.nearly-denied:
  - then: -3.09
    fades: {text: 25}
  check.opposite:
  - {then: -0.56}
  - then: -2.46
    fades: {text: 25}
  check.other-case:
  - then: -1.7
    fades: {text: 25}
  - then: -1.22
    fades: {hypothesis: 13}
  check.qualifier-lacking:
  - then: -2.83
    fades: {text: 25}
  check.more-than-is-said:
  - then: -2.4
    fades: {text: 25}
  - then: -0.26
    fades: {hypothesis: 13}
  check.denied-in-part:
  - then: -2.57
    fades: {text: 25}
  check.proved-of-another:
  - then: -0.28
    fades: {sentence: 22}
  - then: -2.2
    fades: {text: 25}
  check.sentence-extended:
  - {then: -0.62}
  - then: -1.56
    fades: {text: 25}
  - then: -0.27
    fades: {hypothesis: 13}
  check.past-the-limit:
  - {then: -0.21}
  - then: -0.78
    fades: {sentence: 22}
  - then: -0.8
    fades: {text: 25}
  - then: -0.64
    fades: {hypothesis: 13}
  check.yes-but-ruled-out:
  - then: -2.4
    fades: {text: 25}
  check.only-entertained:
  - then: -1.53
    fades: {text: 25}
  - then: -0.65
    fades: {hypothesis: 13}
  check.other-value-asked:
  - {then: -1.39}
  - then: -0.76
    fades: {text: 25}
  check.negated-in-text:
  - {then: -0.19}
  - then: -0.15
    fades: {sentence: 22}
  - then: -1.74
    fades: {text: 25}
  check.said-with-an-unlike-word:
  - then: -2.06
    fades: {text: 25}
  check.missing-value-asked:
  - then: -1.95
    fades: {text: 25}
  check.perhaps-other-value:
  - {then: -1.01}
  - then: -0.53
    fades: {sentence: 22}
  - then: -0.13
    fades: {text: 25}
  - then: -0.16
    fades: {hypothesis: 13}
  check.stray-member:
  - then: -0.52
    fades: {text: 25}
  - then: -1.18
    fades: {hypothesis: 13}
  check.another-quality:
  - then: -1.66
    fades: {text: 25}
  check.negation-added:
  - then: -0.68
    fades: {text: 25}
  - then: -0.98
    fades: {hypothesis: 13}
  check.negation-dropped:
  - then: -1.37
    fades: {sentence: 22}
  - then: -0.21
    fades: {hypothesis: 13}
  check.missing-value:
  - {then: -1.21}
  - then: -0.33
    fades: {text: 25}
  check.in-another-clause:
  - then: -0.97
    fades: {text: 25}
  - then: -0.35
    fades: {hypothesis: 13}
  check.detail-added:
  - then: -1.25
    fades: {text: 25}
  check.missing-name-asked:
  - then: -0.9
    fades: {text: 25}
  - then: -0.12
    fades: {hypothesis: 13}
  check.excluded:
  - then: -0.9
    fades: {text: 25}
  check.perhaps-opposite:
  - {then: -0.76}
  check.perhaps-of-something-else:
  - then: -0.72
    fades: {text: 25}
  check.other-name:
  - then: -0.71
    fades: {sentence: 22}
  check.linked-to-another:
  - {then: -0.12}
  - then: -0.58
    fades: {text: 25}
  check.in-another-sentence:
  - then: -0.68
    fades: {hypothesis: 13}
  check.another-verb:
  - then: -0.65
    fades: {text: 25}
  check.perhaps-other-case:
  - {then: -0.14}
  - then: -0.19
    fades: {sentence: 22}
  check.not-ruled-out:
  - {then: -0.31}
  check.missing-name:
  - {then: -0.22}
  check.other-word: []
  check.unaccounted-words: []
  check.worked-out: []
  check.absent-answer: []
  check.other-name-asked: []
  check.with-reason:
  - then: 0.44
    fades: {sentence: 22}
  check.refuted:
  - then: 0.41
    fades: {sentence: 22}
  - then: 0.57
    fades: {text: 25}
  check.its-case:
  - {then: 0.2}
  - then: 0.83
    fades: {sentence: 22}
  check.quoted:
  - then: 1.07
    fades: {hypothesis: 13}
  check.proved:
  - {then: 0.05}
  - then: 1.43
    fades: {text: 25}
  check.ruled-out:
  - then: 1.7
    fades: {text: 25}
  check.bare-hour:
  - {then: 0.23}
  - then: 0.87
    fades: {sentence: 22}
  - then: 0.88
    fades: {text: 25}
  - then: 0.86
    fades: {hypothesis: 13}
  check.there-is:
  - {then: 0.23}
  - then: 0.91
    fades: {sentence: 22}
  - then: 0.91
    fades: {text: 25}
  - then: 0.9
    fades: {hypothesis: 13}
  check.in-its-cell:
  - then: 2.97
    fades: {text: 25}
node_count: 28
join:
  start: -1.09
  length: 0.76
  weakest: {log_odds: 0.94, missing.share_of_all: -0.79}
  mean: {missing.share_of_all: -0.48, missing.new_nouns: -0.05}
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
  - {file: cases.en, pairs: 1058, content: 0c1cb52ee9a0}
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
    cuts: [0.325685, 0.454175, 0.545575, 0.61211, 0.68657, 0.765445, 0.860925, 0.930435, 0.98884]
    if_right:
    - [0.076107, 0.089747, 0.096839, 0.10055, 0.097721, 0.10323, 0.11248, 0.10534, 0.031558, 0.186428]
    if_wrong:
    - [0.088995, 0.1015, 0.10594, 0.10639, 0.1, 0.10218, 0.10768, 0.09754, 0.028265, 0.16151]
  equal.in_text:
    cuts: [0.41681, 0.55942, 0.660495, 0.73699, 0.79633, 0.857835, 0.938675, 0.998375]
    if_right:
    - [0.077309, 0.087135, 0.097369, 0.10572, 0.098188, 0.10512, 0.11502, 0.06598, 0.248159]
    if_wrong:
    - [0.08074, 0.091002, 0.10169, 0.11041, 0.095655, 0.10241, 0.11205, 0.064278, 0.241765]
  equal.in_sentence:
    cuts: [0.313115, 0.423, 0.51755, 0.59344, 0.6741, 0.75314, 0.827925, 0.938695, 0.99762]
    if_right:
    - [0.10745, 0.11179, 0.11521, 0.10625, 0.10725, 0.099386, 0.092971, 0.084155, 0.023029, 0.152509]
    if_wrong:
    - [0.10937, 0.11379, 0.11727, 0.10815, 0.10574, 0.097987, 0.091662, 0.08297, 0.022705, 0.150356]
  equal.together:
    cuts: [0.66878, 0.82684, 0.981205]
    if_right:
    - [0.13979, 0.12193, 0.062395, 0.675885]
    if_wrong:
    - [0.15993, 0.13949, 0.071384, 0.629196]
  equal.neighbours:
    cuts: [0.02, 0.205265, 0.345235, 0.408335, 0.514705, 0.60435, 0.757355, 0.973685]
    if_right:
    - [0.214522, 0.082555, 0.18232, 0.04973, 0.14163, 0.051483, 0.10752, 0.04642, 0.12382]
    if_wrong:
    - [0.220882, 0.085004, 0.18773, 0.049753, 0.1417, 0.051507, 0.10325, 0.043674, 0.1165]
  equal.case:
    cuts: [0.36103, 0.50186, 0.70281]
    if_right:
    - [0.092479, 0.739494, 0.059397, 0.10863]
    if_wrong:
    - [0.11551, 0.741195, 0.050655, 0.09264]
  denied.parts:
    cuts: [0.02778]
    if_right:
    - [0.96147, 0.03853]
    if_wrong:
    - [0.946959, 0.053041]
  denied.as_claimed:
    cuts: [0.025]
    if_right:
    - [0.968191, 0.031809]
    if_wrong:
    - [0.97724, 0.02276]
  missing.new_share:
    cuts: [0.011765, 0.21182, 0.445905]
    if_right:
    - [0.66193, 0.11018, 0.12407, 0.10382]
    if_wrong:
    - [0.64039, 0.1066, 0.13775, 0.11526]
  missing.new_nouns:
    cuts: [0.166665, 0.55]
    if_right:
    - [0.804582, 0.11734, 0.078078]
    if_wrong:
    - [0.792311, 0.11611, 0.091579]
  missing.asked_words:
    cuts: [0.142855, 0.47222, 0.522725, 0.62912, 0.72953]
    if_right:
    - [0.670707, 0.098827, 0.077729, 0.023202, 0.079995, 0.04954]
    if_wrong:
    - [0.670707, 0.098827, 0.077729, 0.023202, 0.079995, 0.04954]
  missing.gap:
    cuts: [0.25, 0.583335, 0.708335]
    if_right:
    - [0.664299, 0.22259, 0.072742, 0.040369]
    if_wrong:
    - [0.625517, 0.2096, 0.087436, 0.077447]
  kind.fit:
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.027739, 0.033919, 0.26377, 0.12613, 0.548442]
    if_wrong:
    - [0.079568, 0.057957, 0.3454, 0.14501, 0.372065]
  kind.mismatch:
    cuts: [0.5]
    if_right:
    - [0.954462, 0.045538]
    if_wrong:
    - [0.976554, 0.023446]
  kind.open_question:
    cuts: [0.5]
    if_right:
    - [0.64203, 0.35797]
    if_wrong:
    - [0.75131, 0.24869]
  kind.has_focus:
    cuts: [0.5]
    if_right:
    - [0.62935, 0.37065]
    if_wrong:
    - [0.56858, 0.43142]
  kind.named:
    cuts: [0.006505, 0.30775, 0.950625]
    if_right:
    - [0.741702, 0.013607, 0.080691, 0.164]
    if_wrong:
    - [0.838596, 0.015385, 0.059907, 0.086112]
  answer.repeats_question:
    cuts: [0.02778, 0.348485]
    if_right:
    - [0.920488, 0.029024, 0.050488]
    if_wrong:
    - [0.882081, 0.043043, 0.074876]
  answer.closed:
    cuts: [0.5]
    if_right:
    - [0.47944, 0.52056]
    if_wrong:
    - [0.52473, 0.47527]
  place.stretch_coverage:
    cuts: [0.006895, 0.13517, 0.263065, 0.38283, 0.555755, 0.714575, 0.99694]
    if_right:
    - [0.339982, 0.033762, 0.099671, 0.10639, 0.1243, 0.092641, 0.070734, 0.13252]
    if_wrong:
    - [0.397192, 0.032359, 0.093336, 0.099344, 0.11608, 0.086508, 0.061771, 0.11341]
  place.matched:
    cuts: [0.07223, 0.368585, 0.50051, 0.562375, 0.63068, 0.66706, 0.71444, 0.75022, 0.80014]
    if_right:
    - [0.15365, 0.056731, 0.164767, 0.03304, 0.10262, 0.15459, 0.068954, 0.097843, 0.088597, 0.079208]
    if_wrong:
    - [0.16625, 0.070786, 0.193652, 0.039196, 0.11076, 0.14921, 0.068207, 0.079739, 0.067768, 0.054432]
  place.tree_lead:
    parent: place.matched
    cuts: [0.002745, 0.16383, 0.34486, 0.42361, 0.50022, 0.559415, 0.800715, 0.98099]
    if_right:
    - [0.99174111, 0.00086504, 0.0008366, 0.0012109, 0.00088187, 0.00095841, 0.00091686, 0.00088941, 0.0016998]
    - [0.043817, 0.13459, 0.251117, 0.13606, 0.15044, 0.035061, 0.1033, 0.002475, 0.14314]
    - [0.049885, 0.025297, 0.11682, 0.13816, 0.14723, 0.038062, 0.11154, 0.0071604, 0.3658456]
    - [0.015136, 0.025812, 0.14879, 0.17882, 0.21363, 0.10273, 0.095018, 0.010874, 0.20919]
    - [0.024712, 0.0072421, 0.06661, 0.10404, 0.19625, 0.11592, 0.15525, 0.0062706, 0.3237053]
    - [0.021981, 0.0045615, 0.034712, 0.066391, 0.14277, 0.064502, 0.08426, 0.011704, 0.5691185]
    - [0.0049475, 0.0038256, 0.057577, 0.09165, 0.19039, 0.10416, 0.18388, 0.015207, 0.3483629]
    - [0.0038491, 0.0033554, 0.0529, 0.098469, 0.18913, 0.092712, 0.14463, 0.017704, 0.3972505]
    - [0.0033797, 0.0043362, 0.050575, 0.07216, 0.15898, 0.092734, 0.134, 0.03251, 0.4513251]
    - [0.0020015, 0.0017957, 0.037757, 0.10043, 0.15109, 0.11986, 0.16482, 0.027051, 0.3951948]
    if_wrong:
    - [0.99086234, 0.00098423, 0.0010177, 0.0012405, 0.00096544, 0.00088834, 0.0009286, 0.00095725, 0.0021556]
    - [0.043478, 0.14631, 0.2861241, 0.12635, 0.14338, 0.027345, 0.085739, 0.0021439, 0.13913]
    - [0.0603, 0.032212, 0.15279, 0.1425, 0.14957, 0.03057, 0.092819, 0.0061055, 0.3331335]
    - [0.020455, 0.035499, 0.20649, 0.1901, 0.2157601, 0.079575, 0.074486, 0.0085949, 0.16904]
    - [0.039685, 0.011575, 0.10621, 0.12471, 0.21835, 0.096992, 0.12948, 0.0052183, 0.2677797]
    - [0.045297, 0.0089957, 0.066923, 0.093097, 0.17835, 0.058536, 0.074207, 0.010098, 0.4644963]
    - [0.011179, 0.0080016, 0.11574, 0.13029, 0.23286, 0.08988, 0.15053, 0.012007, 0.2495124]
    - [0.0097144, 0.0076528, 0.11453, 0.14774, 0.23808, 0.080621, 0.11737, 0.013703, 0.2705888]
    - [0.0099283, 0.011225, 0.12267, 0.11875, 0.21377, 0.084248, 0.11167, 0.025537, 0.3022017]
    - [0.0064276, 0.0049722, 0.096864, 0.17163, 0.20623, 0.10844, 0.13477, 0.020637, 0.2500292]
  place.main_clause:
    cuts: [0.154765, 0.225, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.087179, 0.16555, 0.16959, 0.282515, 0.26777, 0.027396]
    if_wrong:
    - [0.11089, 0.17917, 0.16314, 0.271771, 0.25431, 0.020719]
  proof.grade:
    cuts: [0.198415, 0.28555, 0.3636, 0.43634, 0.510695, 0.599005, 0.690625, 0.802985, 0.91564]
    if_right:
    - [0.063275, 0.080788, 0.096487, 0.097303, 0.10455, 0.11083, 0.11007, 0.1134, 0.10774, 0.115557]
    if_wrong:
    - [0.10437, 0.11924, 0.127434, 0.115, 0.11056, 0.10488, 0.093214, 0.085935, 0.073059, 0.066308]
  proof.conflict:
    cuts: [0.5]
    if_right:
    - [0.88765, 0.11235]
    if_wrong:
    - [0.86715, 0.13285]
  proof.answer_role:
    cuts: [0.5]
    if_right:
    - [0.41524, 0.58476]
    if_wrong:
    - [0.47017, 0.52983]
  proof.lead:
    cuts: [0.45638, 0.538845, 0.59846, 0.64425, 0.69031, 0.73959, 0.80644, 0.88571, 0.958215]
    if_right:
    - [0.090858, 0.096682, 0.086098, 0.098176, 0.10466, 0.10499, 0.106716, 0.1052, 0.10056, 0.10606]
    if_wrong:
    - [0.133143, 0.11053, 0.082363, 0.093917, 0.10012, 0.10043, 0.10208, 0.10064, 0.096202, 0.080575]
  claim.whole:
    cuts: [0.5]
    if_right:
    - [0.4075, 0.5925]
    if_wrong:
    - [0.58296, 0.41704]
