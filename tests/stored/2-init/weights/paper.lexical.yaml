# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 2
method: lexical
threshold: 1.75e-07
prior: 0.373372
node_count: 50
trained_on:
  corpora:
  - {file: squad.train.xml, pairs: 2859, content: 9c05642cebac}
  - {file: trec.train.xml, pairs: 1147, content: d76b4b4500ca}
  - {file: xquad-en.train.xml, pairs: 1983, content: 14e91827d183}
  settings: {parser: en_core_web_sm, stemmer: english, seed: '0', classifier.structure: naive, classifier.discretisation: mdl,
    classifier.bins: '20', classifier.smoothing: '0.5', classifier.tables: counted, classifier.regularisation: '20.0',
    classifier.rising: none, classifier.falling: none, classifier.assume: '{''syntactic_similarity'':
      0.3, ''answer.absent'': -4.0, ''kind.mismatch'': -3.0, ''conflict.text_negated'': -3.0, ''role.swapped'':
      -2.5, ''conflict.other_topic'': -1.2, ''conflict.other_number'': -1.5}', classifier.select: 'false',
    classifier.keep: '', classifier.most_features: none, classifier.leave_out: '', classifier.balance_corpora: 'false',
    classifier.folds: '5', lexicon: e10808d43975, particles: cf1cbb66a638, patterns: d6f351c7cd47, lexical.views.tokens: ea73cc40622d,
    lexical.views.stems: 7fe97f227f79, lexical.views.lemmas: e10808d43975, lexical.views.content: 0751d9a56672,
    lexical.views.relevant: ed2a03e4a1a7, lexical.measures.simple_matching: e10808d43975, lexical.measures.levenshtein: b4a57e932f8f,
    lexical.measures.consecutive: e10808d43975, lexical.measures.trigrams: e10808d43975, lexical.measures.rouge_n: e10808d43975,
    lexical.measures.rouge_l: e10808d43975, lexical.measures.rouge_w: d50fa4e255fe, lexical.measures.rouge_s: e10808d43975,
    syntactic.mu: '1.1', syntactic.match_by: lemma, syntactic.weights: 5839f37fcbf7, syntactic.drop: cf1cbb66a638,
    semantic.matching.stem: '0.9', semantic.matching.synonym: '0.7', semantic.matching.spelling: '0.8',
    semantic.matching.compound: '0.0', semantic.matching.shared_part: '0.0', semantic.matching.part_length: '6',
    semantic.matching.initials: '0.9', semantic.matching.pronoun: '0.5', semantic.matching.name_part: '0.5',
    semantic.matching.spelling_ratio: '0.82', semantic.matching.shortest: '5', semantic.matching.normalise: '',
    semantic.matching.any_form: 'false', semantic.kinds: e10808d43975, semantic.importance: e10808d43975,
    semantic.thesaurus: 1d8fc6ceb1f9, semantic.synonyms: cf1cbb66a638, semantic.antonyms: cf1cbb66a638,
    semantic.roles: e10808d43975, semantic.constructions: e10808d43975, semantic.word_reach: 22d46a52d8a7,
    semantic.tree_reach: 0ab68d8d90ca, semantic.special.name: cf1cbb66a638, semantic.special.number: cf1cbb66a638,
    semantic.special.noun: cf1cbb66a638, semantic.special.verb: cf1cbb66a638, semantic.special.qualifier: cf1cbb66a638,
    semantic.special.preposition: cf1cbb66a638, semantic.special.negation: cf1cbb66a638, semantic.special.not_negation: cf1cbb66a638,
    semantic.special.pronoun: cf1cbb66a638, semantic.special.plural: cf1cbb66a638, semantic.special.pause: 66a4170d7584,
    semantic.special.bound: cf1cbb66a638, semantic.special.loose_end: cf1cbb66a638, semantic.special.doer: cf1cbb66a638}
  features: [simple_matching.tokens, simple_matching.stems, simple_matching.lemmas, simple_matching.content,
    simple_matching.relevant, levenshtein.tokens, levenshtein.stems, levenshtein.lemmas, levenshtein.content,
    levenshtein.relevant, consecutive.tokens, consecutive.stems, consecutive.lemmas, consecutive.content,
    consecutive.relevant, trigrams.tokens, trigrams.stems, trigrams.lemmas, trigrams.content, trigrams.relevant,
    rouge_2.tokens, rouge_2.stems, rouge_2.lemmas, rouge_2.content, rouge_2.relevant, rouge_3.tokens,
    rouge_3.stems, rouge_3.lemmas, rouge_3.content, rouge_3.relevant, rouge_l.tokens, rouge_l.stems, rouge_l.lemmas,
    rouge_l.content, rouge_l.relevant, rouge_w.tokens, rouge_w.stems, rouge_w.lemmas, rouge_w.content,
    rouge_w.relevant, rouge_s2.tokens, rouge_s2.stems, rouge_s2.lemmas, rouge_s2.content, rouge_s2.relevant,
    rouge_s3.tokens, rouge_s3.stems, rouge_s3.lemmas, rouge_s3.content, rouge_s3.relevant]
nodes:
  simple_matching.tokens:
    cuts: [0.43614, 0.535895, 0.679285, 0.862855]
    if_right:
    - [0.053384, 0.081081, 0.24056, 0.387985, 0.23699]
    if_wrong:
    - [0.23872, 0.12874, 0.24564, 0.27653, 0.11037]
  simple_matching.stems:
    cuts: [0.410425, 0.58114, 0.88784]
    if_right:
    - [0.034182, 0.11685, 0.595838, 0.25313]
    if_wrong:
    - [0.18069, 0.22783, 0.48296, 0.10852]
  simple_matching.lemmas:
    cuts: [0.44222, 0.574175, 0.68091, 0.88784]
    if_right:
    - [0.035515, 0.1061, 0.15032, 0.447395, 0.26067]
    if_wrong:
    - [0.20809, 0.18466, 0.16682, 0.32127, 0.11916]
  simple_matching.content:
    cuts: [0.414215, 0.516665, 0.689905, 0.98077]
    if_right:
    - [0.037302, 0.067233, 0.18517, 0.479565, 0.23073]
    if_wrong:
    - [0.2246, 0.12688, 0.2073, 0.33937, 0.10185]
  simple_matching.relevant:
    cuts: [0.32051, 0.541955, 0.97826]
    if_right:
    - [0.023905, 0.11908, 0.581995, 0.27502]
    if_wrong:
    - [0.15193, 0.24168, 0.46698, 0.13941]
  levenshtein.tokens:
    cuts: [0.642545, 0.71208, 0.861255, 0.998075]
    if_right:
    - [0.032388, 0.055171, 0.38084, 0.45454, 0.077061]
    if_wrong:
    - [0.19664, 0.13354, 0.357208, 0.28665, 0.025962]
  levenshtein.stems:
    cuts: [0.689795, 0.75568, 0.85783, 0.95732]
    if_right:
    - [0.044449, 0.0717, 0.26558, 0.418811, 0.19946]
    if_wrong:
    - [0.23419, 0.14525, 0.25549, 0.284255, 0.080815]
  levenshtein.lemmas:
    cuts: [0.661335, 0.73355, 0.876495, 0.992155]
    if_right:
    - [0.028814, 0.059191, 0.34912, 0.445605, 0.11727]
    if_wrong:
    - [0.19771, 0.14126, 0.345491, 0.27653, 0.039009]
  levenshtein.content:
    cuts: [0.53994, 0.71139, 0.989445]
    if_right:
    - [0.018097, 0.1155, 0.632493, 0.23391]
    if_wrong:
    - [0.16605, 0.24115, 0.48987, 0.10293]
  levenshtein.relevant:
    cuts: [0.46409, 0.651605, 0.91464]
    if_right:
    - [0.014075, 0.097185, 0.51899, 0.36975]
    if_wrong:
    - [0.12237, 0.23449, 0.44753, 0.19561]
  consecutive.tokens:
    cuts: [0.013065, 0.028155]
    if_right:
    - [0.11553, 0.13564, 0.74883]
    if_wrong:
    - [0.27234, 0.15302, 0.57464]
  consecutive.stems:
    cuts: [0.00686, 0.016175, 0.61118]
    if_right:
    - [0.052949, 0.07529, 0.858133, 0.013628]
    if_wrong:
    - [0.17164, 0.12557, 0.701059, 0.001731]
  consecutive.lemmas:
    cuts: [0.00686, 0.016175, 0.61118]
    if_right:
    - [0.056971, 0.077525, 0.851429, 0.014075]
    if_wrong:
    - [0.17457, 0.12477, 0.698929, 0.001731]
  consecutive.content:
    cuts: [0.01621, 0.04041, 0.733435]
    if_right:
    - [0.11148, 0.1508, 0.704431, 0.033289]
    if_wrong:
    - [0.26165, 0.1751, 0.5604537, 0.0027963]
  consecutive.relevant:
    cuts: [0.03929, 0.3851]
    if_right:
    - [0.25631, 0.62637, 0.11732]
    if_wrong:
    - [0.42762, 0.52244, 0.04994]
  trigrams.tokens:
    cuts: [0.43288, 0.59509, 0.782215, 0.958755]
    if_right:
    - [0.020326, 0.07438, 0.2562, 0.474204, 0.17489]
    if_wrong:
    - [0.17321, 0.18067, 0.25682, 0.322332, 0.066968]
  trigrams.stems:
    cuts: [0.486835, 0.56195, 0.794495, 0.956985]
    if_right:
    - [0.033728, 0.042216, 0.2964, 0.438916, 0.18874]
    if_wrong:
    - [0.22807, 0.089069, 0.314597, 0.2981, 0.070164]
  trigrams.lemmas:
    cuts: [0.423885, 0.567875, 0.6899, 0.8533, 0.967475]
    if_right:
    - [0.016749, 0.054265, 0.1092, 0.30482, 0.340556, 0.17441]
    if_wrong:
    - [0.15695, 0.1487, 0.14949, 0.261314, 0.22058, 0.062966]
  trigrams.content:
    cuts: [0.458895, 0.67471, 0.96039]
    if_right:
    - [0.028374, 0.12176, 0.536416, 0.31345]
    if_wrong:
    - [0.19614, 0.2281, 0.43129, 0.14447]
  trigrams.relevant:
    cuts: [0.43569, 0.682375, 0.9124]
    if_right:
    - [0.039097, 0.15974, 0.35724, 0.443923]
    if_wrong:
    - [0.20013, 0.25393, 0.30719, 0.23875]
  rouge_2.tokens:
    cuts: [0.081665, 0.17157, 0.390095, 0.86812]
    if_right:
    - [0.059191, 0.10386, 0.34331, 0.469292, 0.024347]
    if_wrong:
    - [0.17774, 0.17348, 0.3289864, 0.3154, 0.0043936]
  rouge_2.stems:
    cuts: [0.081665, 0.179145, 0.39565, 0.86812]
    if_right:
    - [0.050257, 0.09761, 0.32991, 0.494303, 0.02792]
    if_wrong:
    - [0.16709, 0.17321, 0.3273839, 0.32739, 0.0049261]
  rouge_2.lemmas:
    cuts: [0.081665, 0.17157, 0.39565, 0.8072]
    if_right:
    - [0.054277, 0.095376, 0.33438, 0.46169, 0.054277]
    if_wrong:
    - [0.16948, 0.16895, 0.328455, 0.31807, 0.015045]
  rouge_2.content:
    cuts: [0.174245, 0.533935, 0.85504]
    if_right:
    - [0.17002, 0.501566, 0.27055, 0.057864]
    if_wrong:
    - [0.34927, 0.465908, 0.17377, 0.011052]
  rouge_2.relevant:
    cuts: [0.19091, 0.82843]
    if_right:
    - [0.24022, 0.670618, 0.089162]
    if_wrong:
    - [0.4127, 0.55707, 0.03023]
  rouge_3.tokens:
    cuts: [0.054095]
    if_right:
    - [0.23983, 0.76017]
    if_wrong:
    - [0.40397, 0.59603]
  rouge_3.stems:
    cuts: [0.054095, 0.8313]
    if_right:
    - [0.22816, 0.753739, 0.018101]
    if_wrong:
    - [0.39459, 0.6020807, 0.0033293]
  rouge_3.lemmas:
    cuts: [0.085145, 0.617215]
    if_right:
    - [0.26972, 0.630392, 0.099888]
    if_wrong:
    - [0.43721, 0.517111, 0.045679]
  rouge_3.content:
    cuts: [0.08712, 0.904545]
    if_right:
    - [0.4038, 0.562904, 0.033296]
    if_wrong:
    - [0.549337, 0.4476, 0.003063]
  rouge_3.relevant:
    cuts: [0.154765, 0.966665]
    if_right:
    - [0.557988, 0.38771, 0.054302]
    if_wrong:
    - [0.682514, 0.30297, 0.014516]
  rouge_l.tokens:
    cuts: [0.219805, 0.382785, 0.589575]
    if_right:
    - [0.023905, 0.17136, 0.413985, 0.39075]
    if_wrong:
    - [0.11225, 0.29201, 0.37084, 0.2249]
  rouge_l.stems:
    cuts: [0.219805, 0.309015, 0.44722, 0.589575]
    if_right:
    - [0.016306, 0.069019, 0.20214, 0.28077, 0.431765]
    if_wrong:
    - [0.09759, 0.15298, 0.2704, 0.23685, 0.24218]
  rouge_l.lemmas:
    cuts: [0.292895, 0.44722, 0.72318]
    if_right:
    - [0.060992, 0.22408, 0.500678, 0.21425]
    if_wrong:
    - [0.20519, 0.30932, 0.38522, 0.10027]
  rouge_l.content:
    cuts: [0.27922, 0.37981, 0.60769, 0.93095]
    if_right:
    - [0.043556, 0.10252, 0.399157, 0.38128, 0.073487]
    if_wrong:
    - [0.18173, 0.1796, 0.373192, 0.24564, 0.019838]
  rouge_l.relevant:
    cuts: [0.292855, 0.591665]
    if_right:
    - [0.069497, 0.40872, 0.521783]
    if_wrong:
    - [0.22759, 0.44867, 0.32374]
  rouge_w.tokens:
    cuts: [0.19834, 0.32131, 0.45466, 0.874525]
    if_right:
    - [0.023453, 0.15345, 0.30668, 0.497878, 0.018539]
    if_wrong:
    - [0.11596, 0.26055, 0.28558, 0.3351141, 0.0027959]
  rouge_w.stems:
    cuts: [0.206085, 0.32131, 0.45466, 0.874525]
    if_right:
    - [0.020326, 0.13826, 0.28747, 0.532724, 0.02122]
    if_wrong:
    - [0.1125, 0.24298, 0.28958, 0.3516115, 0.0033285]
  rouge_w.lemmas:
    cuts: [0.206085, 0.288755, 0.540815, 0.874525]
    if_right:
    - [0.02122, 0.083315, 0.528259, 0.34554, 0.021666]
    if_wrong:
    - [0.11303, 0.16922, 0.5055278, 0.20916, 0.0030622]
  rouge_w.content:
    cuts: [0.25227, 0.33371, 0.90915]
    if_right:
    - [0.042672, 0.087355, 0.825067, 0.044906]
    if_wrong:
    - [0.18096, 0.15353, 0.6603169, 0.0051931]
  rouge_w.relevant:
    cuts: [0.287165, 0.50706, 0.913445]
    if_right:
    - [0.074397, 0.3769, 0.481455, 0.067248]
    if_wrong:
    - [0.23289, 0.413716, 0.33169, 0.021704]
  rouge_s2.tokens:
    cuts: [0.042575, 0.102005, 0.362375]
    if_right:
    - [0.042672, 0.078865, 0.453303, 0.42516]
    if_wrong:
    - [0.17617, 0.14847, 0.41184, 0.26352]
  rouge_s2.stems:
    cuts: [0.042575, 0.09902, 0.204415, 0.7127]
    if_right:
    - [0.031941, 0.058745, 0.19455, 0.631003, 0.083761]
    if_wrong:
    - [0.15963, 0.13514, 0.21582, 0.456259, 0.033151]
  rouge_s2.lemmas:
    cuts: [0.0468, 0.104715, 0.409675]
    if_right:
    - [0.032842, 0.068141, 0.516307, 0.38271]
    if_wrong:
    - [0.15832, 0.1466, 0.47018, 0.2249]
  rouge_s2.content:
    cuts: [0.0899, 0.202565, 0.90238]
    if_right:
    - [0.11416, 0.18655, 0.660639, 0.038651]
    if_wrong:
    - [0.31465, 0.21798, 0.4637748, 0.0035952]
  rouge_s2.relevant:
    cuts: [0.07037, 0.145505, 0.795835]
    if_right:
    - [0.1307, 0.10567, 0.673594, 0.090036]
    if_wrong:
    - [0.31731, 0.13808, 0.508525, 0.036085]
  rouge_s3.tokens:
    cuts: [0.036815, 0.11835, 0.34699]
    if_right:
    - [0.032842, 0.13695, 0.41175, 0.418458]
    if_wrong:
    - [0.153, 0.23076, 0.36418, 0.25206]
  rouge_s3.stems:
    cuts: [0.036815, 0.11583, 0.36626, 0.857815]
    if_right:
    - [0.022113, 0.10967, 0.435338, 0.413, 0.019879]
    if_wrong:
    - [0.13514, 0.21608, 0.3942178, 0.2515, 0.0030622]
  rouge_s3.lemmas:
    cuts: [0.036815, 0.11835, 0.3712, 0.93797]
    if_right:
    - [0.02256, 0.11414, 0.440252, 0.41255, 0.010498]
    if_wrong:
    - [0.13221, 0.22274, 0.40034431, 0.24404, 0.00066569]
  rouge_s3.content:
    cuts: [0.052175, 0.15587, 0.90238]
    if_right:
    - [0.053396, 0.15259, 0.754023, 0.039991]
    if_wrong:
    - [0.21292, 0.23395, 0.5484695, 0.0046605]
  rouge_s3.relevant:
    cuts: [0.05719, 0.116515, 0.33772]
    if_right:
    - [0.1088, 0.091823, 0.34741, 0.451967]
    if_wrong:
    - [0.29281, 0.13142, 0.31385, 0.26192]
