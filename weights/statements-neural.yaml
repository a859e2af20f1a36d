# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 3
method: statements
threshold: 0.50008
sure: {below: 0.093}
prior: 0.407969
node_count: 6
join:
  start: 0.23
  weakest: {log_odds: 0.28, claim.new_nouns: -0.59, claim.new_share: -1.06, entailment.entailed: 0.28}
  mean: {claim.new_nouns: -0.86, claim.new_share: -0.78, entailment.contradicted: -1.27, entailment.entailed: 1.97}
  outweighs: [other-name-stated, other-value-stated, statement-of-something-else, statement-only-entertained]
  sure: {below: 0.16, above: 0.947}
trained_on:
  corpora:
  - {file: cited.train.jsonl, pairs: 765, content: 97d41978e8d3}
  - {file: ragtruth.train.jsonl, pairs: 382, content: 8a851e28872a}
  - {file: summaries.train.jsonl, pairs: 227, content: 0efc891ab204}
  - {file: everyday.train.jsonl, pairs: 260, content: 9cb6d664f8d0}
  settings: {parser: en_core_web_md, stemmer: english, seed: '0', classifier.structure: tan, classifier.discretisation: quantiles,
    classifier.bins: '10', classifier.smoothing: '0.5', classifier.tables: discriminative, classifier.regularisation: '20.0',
    classifier.rising: none, classifier.falling: none, classifier.assume: '{''syntactic_similarity'':
      0.3, ''answer.absent'': 0.0, ''kind.mismatch'': 0.0, ''conflict.text_negated'': 0.0, ''role.swapped'':
      0.0, ''conflict.other_topic'': 0.0, ''conflict.other_number'': 0.0, ''proof.grade'': 1.0}', classifier.select: 'true',
    classifier.keep: 'neural, syntactic_similarity, conflict.antonym, conflict.question_negated, conflict.missing_name,
      kind.named, kind.alone, kind.foremost, place.sentence_lead, answer.fragment', classifier.most_features: '25',
    classifier.leave_out: answer.length, classifier.balance_corpora: 'true', classifier.sure_share: '0.95',
    classifier.folds: '5', lexicon: 9dee08228143, particles: cf1cbb66a638, patterns: 47176dc1ad24, lexical.views.tokens: ea73cc40622d,
    lexical.views.stems: 7fe97f227f79, lexical.views.lemmas: e10808d43975, lexical.views.content: 0751d9a56672,
    lexical.views.relevant: ed2a03e4a1a7, lexical.measures.simple_matching: e10808d43975, lexical.measures.levenshtein: b4a57e932f8f,
    lexical.measures.consecutive: e10808d43975, lexical.measures.trigrams: e10808d43975, lexical.measures.rouge_n: e10808d43975,
    lexical.measures.rouge_l: e10808d43975, lexical.measures.rouge_w: d50fa4e255fe, lexical.measures.rouge_s: e10808d43975,
    syntactic.mu: '1.1', syntactic.match_by: lemma, syntactic.weights: 5839f37fcbf7, syntactic.drop: cf1cbb66a638,
    semantic.matching.stem: '0.9', semantic.matching.synonym: '0.7', semantic.matching.spelling: '0.8',
    semantic.matching.compound: '0.0', semantic.matching.shared_part: '0.0', semantic.matching.part_length: '6',
    semantic.matching.initials: '0.9', semantic.matching.pronoun: '0.5', semantic.matching.name_part: '0.5',
    semantic.matching.spelling_ratio: '0.82', semantic.matching.shortest: '5', semantic.matching.normalise: number,
    semantic.matching.any_form: 'true', semantic.kinds: f5b0766e9814, semantic.importance: 30309d25a4ae,
    semantic.roles: 1a2793c27b9d, semantic.constructions: 0959262d9096, semantic.word_reach: 22d46a52d8a7,
    semantic.tree_reach: 0ab68d8d90ca, semantic.special.name: 1d8662e633f4, semantic.special.number: 04be94141a32,
    semantic.special.noun: 0f6c28258fbd, semantic.special.verb: 958c73286829, semantic.special.qualifier: 34d1e06b8789,
    semantic.special.preposition: b3d7efa87580, semantic.special.plural: 5efce5d55f80, semantic.special.pause: 66a4170d7584,
    semantic.special.joint: 2b7ed73e45b1, semantic.special.bound: 0e469916b2e0, semantic.special.loose_end: 7ef7452acdcc,
    semantic.special.doer: e583609d44d7, words.thesaurus: cd0ac93be30c, words.related: cd75ade36a34, words.opposite: eb64b83a1d88,
    polarity.negations: 7219ed31eeb7, polarity.lifted_by: 17a7f4e4cf6b, reference.pronouns: cf1cbb66a638,
    neural.reader.longest_answer: '30', neural.reader.model: tinyroberta-squad2, neural.reader.revision: 12b287c9df67,
    neural.entailment.entails: entailment, neural.entailment.contradicts: contradiction, neural.entailment.characters: '600',
    neural.entailment.passage: '1000', neural.entailment.reads: '{''I'': ''you'', ''I am'': ''you are'',
      "I''m": "you''re", ''I was'': ''you were'', ''me'': ''you'', ''my'': ''your'', ''myself'': ''yourself''}',
    neural.entailment.model: DeBERTa-v3-base-mnli-fever-anli, neural.entailment.revision: 6f5cf0a2b59c}
  features: [rouge_2.lemmas, claim.coverage, claim.sentence_coverage, claim.together, claim.torn, claim.wording,
    claim.links, claim.missing, claim.new_share, claim.new_nouns, entailment.entailed, entailment.contradicted]
nodes:
  rouge_2.lemmas:
    cuts: [0.042575, 0.1127, 0.183505, 0.25357, 0.33908, 0.40825, 0.507575, 0.60435, 0.780195]
    if_right:
    - [0.051845, 0.061106, 0.073244, 0.12107, 0.12968, 0.10809, 0.172666, 0.091481, 0.1134, 0.077418]
    if_wrong:
    - [0.140758, 0.12507, 0.12608, 0.13516, 0.1314, 0.094084, 0.10907, 0.060898, 0.048417, 0.029063]
  entailment.entailed:
    parent: rouge_2.lemmas
    cuts: [0.001735, 0.00547, 0.018765, 0.076745, 0.25163, 0.750505, 0.959175, 0.986905, 0.994935]
    if_right:
    - [0.085132, 0.047895, 0.091392, 0.14542, 0.14182, 0.224325, 0.10002, 0.11002, 0.023008, 0.030968]
    - [0.043625, 0.077392, 0.085736, 0.087183, 0.15318, 0.12393, 0.1278, 0.200654, 0.043171, 0.057329]
    - [0.076566, 0.037304, 0.078907, 0.10048, 0.16512, 0.14759, 0.180884, 0.096749, 0.090597, 0.025803]
    - [0.046146, 0.06431, 0.072692, 0.046182, 0.082662, 0.173882, 0.16126, 0.050826, 0.14431, 0.15773]
    - [0.04581, 0.044512, 0.082986, 0.077774, 0.15588, 0.187372, 0.088375, 0.15768, 0.082706, 0.076905]
    - [0.053077, 0.052344, 0.024911, 0.095713, 0.078643, 0.14389, 0.08526, 0.266642, 0.1779, 0.02162]
    - [0.035801, 0.048986, 0.065883, 0.13387, 0.084257, 0.13751, 0.073745, 0.204913, 0.075865, 0.13917]
    - [0.070986, 0.062757, 0.085854, 0.056539, 0.11772, 0.15208, 0.201711, 0.12173, 0.027023, 0.1036]
    - [0.027372, 0.034113, 0.039935, 0.013515, 0.12435, 0.10188, 0.16157, 0.13934, 0.068628, 0.289297]
    - [0.015979, 0.020556, 0.076052, 0.075078, 0.035226, 0.016721, 0.19728, 0.02212, 0.25787, 0.283118]
    if_wrong:
    - [0.2996016, 0.12893, 0.15408, 0.14177, 0.10589, 0.09967, 0.033199, 0.029028, 0.0039157, 0.0039157]
    - [0.17025, 0.2341634, 0.16465, 0.098134, 0.13385, 0.065311, 0.050996, 0.0645, 0.0090728, 0.0090728]
    - [0.2816433, 0.10785, 0.14679, 0.11107, 0.14365, 0.078503, 0.073854, 0.032263, 0.020023, 0.0043537]
    - [0.19232, 0.213687, 0.15764, 0.060364, 0.08625, 0.11251, 0.08125, 0.021215, 0.040492, 0.034272]
    - [0.173043, 0.13609, 0.16808, 0.096376, 0.15653, 0.11844, 0.044152, 0.066248, 0.02371, 0.017331]
    - [0.2116396, 0.17105, 0.054609, 0.12999, 0.087644, 0.10222, 0.048476, 0.1291, 0.059514, 0.0057574]
    - [0.13335, 0.15155, 0.13857, 0.17679, 0.092536, 0.097556, 0.042439, 0.10178, 0.026384, 0.039045]
    - [0.2179843, 0.16229, 0.15303, 0.064155, 0.11263, 0.09529, 0.10395, 0.054892, 0.0086507, 0.027128]
    - [0.11678, 0.12399, 0.1012, 0.022058, 0.173103, 0.093966, 0.12399, 0.094653, 0.03348, 0.11678]
    - [0.069186, 0.076815, 0.200741, 0.1293, 0.052424, 0.016702, 0.1661, 0.016702, 0.14166, 0.13037]
  claim.sentence_coverage:
    cuts: [0.23909, 0.33194, 0.3949, 0.461035, 0.52446, 0.601725, 0.683995, 0.782215, 0.917625]
    if_right:
    - [0.10945, 0.11685, 0.11401, 0.10316, 0.11396, 0.120731, 0.10381, 0.10826, 0.076741, 0.033028]
    if_wrong:
    - [0.13545, 0.144601, 0.13295, 0.1177, 0.11134, 0.11203, 0.095254, 0.082291, 0.047808, 0.020576]
  claim.torn:
    cuts: [0.020835, 0.145505, 0.226495, 0.34058, 0.404545, 0.511905, 0.585785, 0.76389]
    if_right:
    - [0.17214, 0.080226, 0.084842, 0.190476, 0.075207, 0.15117, 0.029169, 0.11672, 0.10005]
    if_wrong:
    - [0.16007, 0.054999, 0.070536, 0.190419, 0.074851, 0.16139, 0.031015, 0.12635, 0.13037]
  claim.new_share:
    parent: claim.torn
    cuts: [0.01111, 0.093385, 0.140485, 0.20145, 0.2715, 0.358055, 0.48357]
    if_right:
    - [0.2366, 0.066608, 0.093533, 0.10841, 0.073427, 0.069037, 0.10187, 0.250515]
    - [0.432201, 0.11062, 0.19834, 0.0411, 0.11606, 0.049713, 0.023449, 0.028517]
    - [0.331851, 0.1315, 0.15664, 0.11744, 0.10846, 0.086308, 0.042097, 0.025704]
    - [0.378252, 0.11703, 0.095599, 0.15523, 0.048691, 0.090176, 0.071679, 0.043343]
    - [0.264761, 0.1635, 0.16636, 0.20139, 0.10873, 0.033648, 0.039124, 0.022487]
    - [0.259333, 0.10536, 0.10382, 0.10398, 0.10938, 0.11248, 0.14703, 0.058617]
    - [0.1809, 0.230917, 0.07927, 0.12382, 0.075823, 0.22199, 0.072923, 0.014357]
    - [0.16767, 0.0993, 0.12563, 0.070073, 0.18201, 0.14823, 0.11382, 0.093267]
    - [0.11182, 0.010034, 0.041387, 0.064478, 0.10406, 0.16105, 0.22059, 0.286581]
    if_wrong:
    - [0.1178, 0.043767, 0.065896, 0.099177, 0.081227, 0.088659, 0.14037, 0.363104]
    - [0.313537, 0.10162, 0.19148, 0.050478, 0.16883, 0.082197, 0.040756, 0.051102]
    - [0.233508, 0.11427, 0.14133, 0.13314, 0.14383, 0.12843, 0.065042, 0.04045]
    - [0.280698, 0.10358, 0.086387, 0.17326, 0.062462, 0.12752, 0.10345, 0.062643]
    - [0.20809, 0.14863, 0.15213, 0.224045, 0.13691, 0.045979, 0.053741, 0.030475]
    - [0.199069, 0.091063, 0.089097, 0.10713, 0.12583, 0.1385, 0.17959, 0.069721]
    - [0.14481, 0.20361, 0.068672, 0.12738, 0.086151, 0.266993, 0.08606, 0.016324]
    - [0.13621, 0.087193, 0.1074, 0.070476, 0.200271, 0.17098, 0.12763, 0.09984]
    - [0.093149, 0.0087971, 0.034875, 0.063088, 0.10991, 0.17593, 0.2312, 0.2830509]
  entailment.contradicted:
    cuts: [0.000665, 0.001085, 0.001725, 0.00296, 0.00513, 0.01057, 0.03069, 0.14832, 0.87646]
    if_right:
    - [0.163593, 0.1149, 0.10762, 0.087318, 0.087904, 0.091081, 0.079964, 0.071808, 0.081592, 0.11422]
    if_wrong:
    - [0.082562, 0.065489, 0.068803, 0.067764, 0.069156, 0.08115, 0.091956, 0.10456, 0.1417, 0.22686]
