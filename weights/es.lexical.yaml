# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 3
method: lexical
threshold: 0.30158
sure: {below: 0.078}
prior: 0.170548
node_count: 23
trained_on:
  corpora:
  - {file: xquad-es.train.xml, pairs: 1933, content: 524cad224ace}
  settings: {parser: es_core_news_md, stemmer: spanish, seed: '0', classifier.structure: naive, classifier.discretisation: quantiles,
    classifier.bins: '10', classifier.smoothing: '0.5', classifier.tables: discriminative, classifier.regularisation: '20.0',
    classifier.rising: none, classifier.falling: none, classifier.assume: '{''syntactic_similarity'':
      0.3, ''answer.absent'': 0.0, ''kind.mismatch'': 0.0, ''conflict.text_negated'': 0.0, ''role.swapped'':
      0.0, ''conflict.other_topic'': 0.0, ''conflict.other_number'': 0.0}', classifier.select: 'false',
    classifier.keep: '', classifier.most_features: none, classifier.leave_out: '', classifier.balance_corpora: 'true',
    classifier.sure_share: '0.95', classifier.folds: '5', lexicon: cb9d055e9a1d, particles: cf1cbb66a638,
    patterns: d7ea8fa2941c, lexical.views.tokens: ea73cc40622d, lexical.views.stems: 7fe97f227f79, lexical.views.lemmas: e10808d43975,
    lexical.views.content: 0751d9a56672, lexical.views.relevant: ed2a03e4a1a7, lexical.measures.simple_matching: e10808d43975,
    lexical.measures.levenshtein: b4a57e932f8f, lexical.measures.consecutive: e10808d43975, lexical.measures.trigrams: e10808d43975,
    lexical.measures.rouge_n: e10808d43975, lexical.measures.rouge_l: e10808d43975, lexical.measures.rouge_w: d50fa4e255fe,
    lexical.measures.rouge_s: e10808d43975, syntactic.mu: '1.1', syntactic.match_by: stem, syntactic.weights: 8caf3c175ba5,
    syntactic.drop: cf1cbb66a638, semantic.matching.stem: '0.9', semantic.matching.synonym: '0.8', semantic.matching.spelling: '0.8',
    semantic.matching.compound: '0.0', semantic.matching.shared_part: '0.6', semantic.matching.part_length: '6',
    semantic.matching.initials: '0.9', semantic.matching.pronoun: '0.5', semantic.matching.name_part: '0.5',
    semantic.matching.spelling_ratio: '0.82', semantic.matching.shortest: '5', semantic.matching.normalise: 'no_accents,
      number', semantic.matching.any_form: 'true', semantic.kinds: 1cf9cf44f969, semantic.importance: '620324910240',
    semantic.roles: 1a2793c27b9d, semantic.constructions: 692da6627212, semantic.word_reach: 22d46a52d8a7,
    semantic.tree_reach: 0ab68d8d90ca, semantic.special.name: 7109131b0e01, semantic.special.number: 04be94141a32,
    semantic.special.noun: 0f6c28258fbd, semantic.special.verb: 126a6bd6b694, semantic.special.qualifier: 34d1e06b8789,
    semantic.special.preposition: b3d7efa87580, semantic.special.plural: 4f9eb9e4fc67, semantic.special.pause: 9f3bf8736811,
    semantic.special.joint: 2b7ed73e45b1, semantic.special.bound: e0d41490982c, semantic.special.loose_end: 1692f546a0be,
    semantic.special.doer: cf1cbb66a638, words.thesaurus: 1d8fc6ceb1f9, words.related: 6d056000c807, words.opposite: a6a189e75d1e,
    polarity.negations: 0cdd4e1923c2, polarity.lifted_by: 94d6a937f9b7, reference.pronouns: e933f722fce1}
  features: [simple_matching.tokens, simple_matching.stems, simple_matching.lemmas, simple_matching.content,
    simple_matching.relevant, levenshtein.lemmas, levenshtein.content, consecutive.stems, consecutive.content,
    trigrams.lemmas, trigrams.content, rouge_2.stems, rouge_2.content, rouge_3.stems, rouge_3.content,
    rouge_l.stems, rouge_l.content, rouge_w.stems, rouge_w.content, rouge_s2.stems, rouge_s2.content,
    rouge_s3.stems, rouge_s3.content]
nodes:
  simple_matching.tokens:
    cuts: [0.289915, 0.377975, 0.448025, 0.507145, 0.565945, 0.62829, 0.70294, 0.781745, 0.878675]
    if_right:
    - [0.13423, 0.13098, 0.11928, 0.1299, 0.089547, 0.10654, 0.089547, 0.080344, 0.066187, 0.053445]
    if_wrong:
    - [0.135335, 0.1311, 0.11908, 0.12968, 0.089399, 0.10636, 0.089399, 0.080212, 0.066078, 0.053357]
  simple_matching.stems:
    cuts: [0.303845, 0.394445, 0.458045, 0.525065, 0.585785, 0.651925, 0.72902, 0.80625, 0.891815]
    if_right:
    - [0.121266, 0.11422, 0.1155, 0.11958, 0.11738, 0.10349, 0.10349, 0.082562, 0.063539, 0.058973]
    if_wrong:
    - [0.133921, 0.12615, 0.12049, 0.11555, 0.11343, 0.1, 0.1, 0.076678, 0.059011, 0.05477]
  simple_matching.lemmas:
    cuts: [0.35857, 0.44722, 0.51, 0.574175, 0.62829, 0.673335, 0.755, 0.820855, 0.91288]
    if_right:
    - [0.12929, 0.12653, 0.136178, 0.11154, 0.11505, 0.084092, 0.11238, 0.061392, 0.065164, 0.058384]
    if_wrong:
    - [0.13251, 0.12968, 0.13958, 0.11201, 0.11555, 0.084452, 0.1106, 0.059717, 0.061131, 0.05477]
  simple_matching.content:
    cuts: [0.21111, 0.303845, 0.37981, 0.436505, 0.51316, 0.60769, 0.674245, 0.80909, 0.894445]
    if_right:
    - [0.11187, 0.123, 0.130082, 0.10007, 0.125, 0.1148, 0.069086, 0.1091, 0.054868, 0.062124]
    if_wrong:
    - [0.13746, 0.140987, 0.12968, 0.099293, 0.12403, 0.1106, 0.064664, 0.10212, 0.042756, 0.04841]
  simple_matching.relevant:
    cuts: [0.174245, 0.261365, 0.348485, 0.436505, 0.51923, 0.605555, 0.683335, 0.80909, 0.88562]
    if_right:
    - [0.13073, 0.10818, 0.11949, 0.12016, 0.139468, 0.082799, 0.082007, 0.11528, 0.034898, 0.066988]
    if_wrong:
    - [0.15159, 0.12544, 0.1311, 0.11837, 0.13392, 0.073852, 0.073145, 0.10283, 0.030742, 0.059011]
  levenshtein.lemmas:
    cuts: [0.587515, 0.642735, 0.6839, 0.72049, 0.760285, 0.803635, 0.842725, 0.892405, 0.94594]
    if_right:
    - [0.125178, 0.12379, 0.12448, 0.11824, 0.11135, 0.1049, 0.089866, 0.082706, 0.058279, 0.061211]
    if_wrong:
    - [0.127567, 0.12615, 0.12686, 0.12049, 0.10989, 0.10353, 0.088693, 0.081625, 0.056184, 0.059011]
  levenshtein.content:
    cuts: [0.402475, 0.46854, 0.528175, 0.593845, 0.64847, 0.709145, 0.780475, 0.85787, 0.92725]
    if_right:
    - [0.10009, 0.10612, 0.10546, 0.10317, 0.10664, 0.119253, 0.11212, 0.098195, 0.073562, 0.07539]
    if_wrong:
    - [0.133922, 0.12686, 0.12332, 0.12049, 0.11979, 0.094346, 0.088693, 0.077385, 0.05689, 0.058304]
  consecutive.stems:
    cuts: [0.00049, 0.0066, 0.01244, 0.02154, 0.03395, 0.051655, 0.070455, 0.106205, 0.181795]
    if_right:
    - [0.188339, 0.064664, 0.12191, 0.11272, 0.097173, 0.096466, 0.088693, 0.083746, 0.079505, 0.066784]
    if_wrong:
    - [0.188339, 0.064664, 0.12191, 0.11272, 0.097173, 0.096466, 0.088693, 0.083746, 0.079505, 0.066784]
  consecutive.content:
    cuts: [0.00222, 0.014755, 0.02889, 0.04041, 0.062885, 0.081865, 0.11865, 0.204445]
    if_right:
    - [0.326969, 0.039943, 0.13821, 0.09438, 0.11347, 0.054083, 0.090138, 0.077413, 0.065394]
    if_wrong:
    - [0.326969, 0.039943, 0.13821, 0.09438, 0.11347, 0.054083, 0.090138, 0.077413, 0.065394]
  trigrams.lemmas:
    cuts: [0.32173, 0.40451, 0.487145, 0.552785, 0.621785, 0.693095, 0.762605, 0.84278, 0.935825]
    if_right:
    - [0.11007, 0.10482, 0.106, 0.10859, 0.10691, 0.11019, 0.10772, 0.094459, 0.075159, 0.076082]
    if_wrong:
    - [0.132505, 0.12544, 0.12686, 0.11979, 0.11484, 0.094346, 0.092226, 0.078092, 0.057597, 0.058304]
  trigrams.content:
    cuts: [0.26443, 0.361405, 0.44949, 0.52087, 0.60147, 0.6847, 0.76253, 0.84699, 0.948935]
    if_right:
    - [0.1004, 0.10172, 0.10551, 0.11013, 0.111003, 0.10861, 0.10518, 0.098946, 0.083002, 0.075499]
    if_wrong:
    - [0.131805, 0.12756, 0.12473, 0.11979, 0.11555, 0.09788, 0.088693, 0.074558, 0.062544, 0.05689]
  rouge_2.stems:
    cuts: [0.015625, 0.08712, 0.129165, 0.18466, 0.25658, 0.314145, 0.386755, 0.50926, 0.63397]
    if_right:
    - [0.188346, 0.078092, 0.11696, 0.11413, 0.11625, 0.079505, 0.10071, 0.09576, 0.057597, 0.05265]
    if_wrong:
    - [0.188346, 0.078092, 0.11696, 0.11413, 0.11625, 0.079505, 0.10071, 0.09576, 0.057597, 0.05265]
  rouge_2.content:
    cuts: [0.033335, 0.129165, 0.174245, 0.23611, 0.292855, 0.345235, 0.449495, 0.60769]
    if_right:
    - [0.326976, 0.06398, 0.10357, 0.098621, 0.11912, 0.080947, 0.079533, 0.079533, 0.04772]
    if_wrong:
    - [0.326976, 0.06398, 0.10357, 0.098621, 0.11912, 0.080947, 0.079533, 0.079533, 0.04772]
  rouge_3.stems:
    cuts: [0.015625, 0.032865, 0.11438, 0.17157, 0.25403, 0.341665, 0.511905]
    if_right:
    - [0.46428, 0.001768, 0.13119, 0.08239, 0.10644, 0.080976, 0.080976, 0.05198]
    if_wrong:
    - [0.46428, 0.001768, 0.13119, 0.08239, 0.10644, 0.080976, 0.080976, 0.05198]
  rouge_3.content:
    cuts: [0.033335, 0.174245, 0.261365, 0.408335]
    if_right:
    - [0.672217, 0.10088, 0.084602, 0.084602, 0.057699]
    if_wrong:
    - [0.672217, 0.10088, 0.084602, 0.084602, 0.057699]
  rouge_l.stems:
    cuts: [0.205265, 0.25403, 0.317895, 0.36603, 0.41886, 0.47913, 0.55278, 0.62829, 0.75431]
    if_right:
    - [0.143178, 0.11012, 0.11997, 0.11223, 0.1066, 0.1066, 0.090415, 0.08549, 0.075639, 0.049758]
    if_wrong:
    - [0.143816, 0.1106, 0.12049, 0.11272, 0.10707, 0.10707, 0.090813, 0.085866, 0.075972, 0.045583]
  rouge_l.content:
    cuts: [0.17157, 0.258335, 0.303845, 0.348485, 0.40588, 0.516665, 0.55903, 0.63961, 0.759615]
    if_right:
    - [0.10916, 0.16251, 0.0805, 0.10841, 0.10408, 0.172513, 0.025571, 0.091838, 0.087277, 0.058141]
    if_wrong:
    - [0.13675, 0.176323, 0.083039, 0.10636, 0.10212, 0.16926, 0.025088, 0.090106, 0.073145, 0.037809]
  rouge_w.stems:
    cuts: [0.18195, 0.226935, 0.27767, 0.32536, 0.366115, 0.420215, 0.481095, 0.54728, 0.65895]
    if_right:
    - [0.1333, 0.12341, 0.12129, 0.10219, 0.11422, 0.09795, 0.095121, 0.083805, 0.068247, 0.060467]
    if_wrong:
    - [0.133929, 0.12332, 0.1212, 0.10212, 0.11413, 0.09788, 0.095053, 0.083746, 0.068198, 0.060424]
  rouge_w.content:
    cuts: [0.167795, 0.25038, 0.29134, 0.33518, 0.38796, 0.445625, 0.500765, 0.57934, 0.678925]
    if_right:
    - [0.12178, 0.182638, 0.071796, 0.12663, 0.09705, 0.10138, 0.095607, 0.080454, 0.075403, 0.047262]
    if_wrong:
    - [0.13958, 0.179145, 0.070318, 0.12403, 0.095053, 0.099293, 0.09364, 0.078799, 0.073852, 0.04629]
  rouge_s2.stems:
    cuts: [0.023015, 0.04881, 0.085525, 0.12201, 0.17029, 0.24722, 0.33838, 0.42323, 0.573595]
    if_right:
    - [0.1251, 0.13224, 0.132843, 0.094176, 0.12211, 0.082001, 0.12998, 0.049774, 0.082718, 0.049058]
    if_wrong:
    - [0.1318, 0.135336, 0.1311, 0.092933, 0.12049, 0.080919, 0.12827, 0.049117, 0.081625, 0.04841]
  rouge_s2.content:
    cuts: [0.011905, 0.058085, 0.08712, 0.129165, 0.19246, 0.25463, 0.344445, 0.525795]
    if_right:
    - [0.264432, 0.099174, 0.11952, 0.10499, 0.10063, 0.093361, 0.092635, 0.075924, 0.049334]
    if_wrong:
    - [0.286665, 0.096501, 0.1163, 0.10216, 0.097914, 0.090845, 0.090138, 0.073878, 0.045599]
  rouge_s3.stems:
    cuts: [0.022775, 0.046535, 0.077935, 0.114835, 0.158945, 0.224975, 0.302175, 0.401615, 0.552175]
    if_right:
    - [0.128368, 0.1166, 0.11507, 0.11289, 0.12015, 0.092565, 0.10055, 0.080949, 0.078045, 0.054813]
    if_wrong:
    - [0.138876, 0.12615, 0.11201, 0.10989, 0.11696, 0.090106, 0.09788, 0.078799, 0.075972, 0.053357]
  rouge_s3.content:
    cuts: [0.00926, 0.05719, 0.083595, 0.116515, 0.17157, 0.25, 0.33772, 0.51087]
    if_right:
    - [0.227742, 0.13983, 0.073367, 0.10166, 0.11248, 0.092956, 0.099231, 0.090996, 0.061738]
    if_wrong:
    - [0.270414, 0.15023, 0.078826, 0.10923, 0.1071, 0.083775, 0.089431, 0.075292, 0.035702]
