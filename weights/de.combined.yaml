# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 1
method: combined
threshold: 0.39099
prior: 0.119757
trained_on:
  corpora:
  - {file: xquad-de.train.xml, pairs: 2002, content: 95285b884cb4}
  settings: {parser: de_core_news_sm, stemmer: german, seed: '0', syntactic.mu: '1.1', syntactic.match_by: lemma,
    classifier.structure: tan, classifier.discretisation: quantiles, classifier.bins: '8', classifier.smoothing: '0.5',
    classifier.tables: discriminative, classifier.regularisation: '25.0', classifier.rising: 'lexical,
      syntactic_similarity, kind.fit, kind.strict_fit, kind.focus_in_answer, kind.focus_nearby, kind.focus_beside,
      kind.instance, answer.in_text, answer.one_phrase, answer.closed, place, role', classifier.falling: 'conflict,
      kind.unasked, answer.repeats_question, answer.head_repeats, answer.cuts_name, answer.cuts_phrase,
      answer.loose_end, place.missing, role.taken', classifier.select: 'true', classifier.keep: syntactic_similarity,
    classifier.balance_corpora: 'false', classifier.folds: '5', lexicon: c11e2b3b46c9, particles: c6fdd16481b2,
    patterns: c7d31459d073, lexical.views.tokens: ea73cc40622d, lexical.views.stems: 7fe97f227f79, lexical.views.lemmas: e10808d43975,
    lexical.views.content: 0751d9a56672, lexical.views.relevant: ed2a03e4a1a7, lexical.measures.simple_matching: e10808d43975,
    lexical.measures.levenshtein: b4a57e932f8f, lexical.measures.consecutive: e10808d43975, lexical.measures.trigrams: e10808d43975,
    lexical.measures.rouge_n: e10808d43975, lexical.measures.rouge_l: e10808d43975, lexical.measures.rouge_w: d50fa4e255fe,
    lexical.measures.rouge_s: e10808d43975, syntactic.weights: d5aaee5866d4, syntactic.drop: cf1cbb66a638,
    semantic: 910725a30f6b}
  features: [simple_matching.tokens, simple_matching.stems, simple_matching.lemmas, simple_matching.content,
    simple_matching.relevant, levenshtein.lemmas, levenshtein.content, consecutive.lemmas, consecutive.content,
    trigrams.lemmas, trigrams.content, rouge_2.lemmas, rouge_2.content, rouge_3.lemmas, rouge_3.content,
    rouge_l.lemmas, rouge_l.content, rouge_w.lemmas, rouge_w.content, rouge_s2.lemmas, rouge_s2.content,
    rouge_s3.lemmas, rouge_s3.content, syntactic_similarity, kind.fit, kind.strict_fit, kind.unasked,
    kind.open_question, kind.has_focus, kind.focus_in_answer, kind.focus_nearby, kind.focus_beside, kind.instance,
    answer.in_text, answer.repeats_question, answer.head_repeats, answer.length, answer.one_phrase, answer.cuts_name,
    answer.cuts_phrase, answer.loose_end, answer.closed, answer.names, answer.verbs, answer.nominal, place.coverage,
    place.sentence_coverage, place.elsewhere, place.matched, place.missing, place.wording, place.word_nearness,
    place.tree_nearness, place.nearest, place.verb_nearness, place.tightness, place.direct, place.surroundings,
    place.next_word, place.same_side, place.left_context, place.right_context, place.word_lead, place.tree_lead,
    role.answer_edges, role.question_edges, role.same_role, role.taken, role.paths, role.distances, role.anchor,
    role.preposition, conflict.missing_name, conflict.missing_number, conflict.missing_verb, conflict.missing_qualifier,
    conflict.other_number, conflict.other_word, conflict.other_name, conflict.other_filler, conflict.antonym,
    conflict.question_negated, conflict.text_negated, conflict.contradiction]
nodes:
  trigrams.lemmas:
    cuts: [0.31199, 0.407095, 0.50294, 0.59878, 0.68545, 0.7785, 0.889755]
    if_right:
    - [0.10771, 0.10968, 0.12527, 0.13218, 0.14824, 0.14092, 0.12104, 0.11496]
    if_wrong:
    - [0.162836, 0.15813, 0.15678, 0.13048, 0.12576, 0.1089, 0.08058, 0.076534]
  trigrams.content:
    cuts: [0.26501, 0.378845, 0.483315, 0.583875, 0.684495, 0.79022, 0.902835]
    if_right:
    - [0.12969, 0.12753, 0.13163, 0.12964, 0.1373, 0.12576, 0.11056, 0.10789]
    if_wrong:
    - [0.161492, 0.1588, 0.15273, 0.13318, 0.13048, 0.097438, 0.083951, 0.081929]
  rouge_s3.lemmas:
    cuts: [0.00641, 0.044465, 0.077935, 0.11835, 0.183015, 0.27346, 0.422065]
    if_right:
    - [0.15876, 0.10212, 0.12501, 0.12706, 0.12488, 0.12106, 0.12448, 0.11663]
    if_wrong:
    - [0.18713, 0.12036, 0.14734, 0.14396, 0.11497, 0.11092, 0.096089, 0.079231]
  syntactic_similarity:
    cuts: [0.15386, 0.24232, 0.32008, 0.40636, 0.501195, 0.603465, 0.762045]
    if_right:
    - [0.14947, 0.152633, 0.14739, 0.13672, 0.12326, 0.11718, 0.096876, 0.076471]
    if_wrong:
    - [0.161498, 0.15071, 0.14666, 0.13924, 0.12374, 0.11025, 0.092717, 0.075185]
  place.word_lead:
    parent: syntactic_similarity
    cuts: [0.0008, 0.24949, 0.398005, 0.51676, 0.76892, 0.99415]
    if_right:
    - [0.648815, 0.049132, 0.055875, 0.052094, 0.064793, 0.010201, 0.11909]
    - [0.621725, 0.052644, 0.061304, 0.067205, 0.079108, 0.016684, 0.10133]
    - [0.437171, 0.053823, 0.068065, 0.099935, 0.10674, 0.023906, 0.21036]
    - [0.300253, 0.099463, 0.10992, 0.093914, 0.11387, 0.02111, 0.26147]
    - [0.17691, 0.10647, 0.12957, 0.151, 0.14372, 0.038709, 0.253621]
    - [0.13456, 0.14411, 0.13309, 0.1128, 0.092537, 0.037247, 0.345656]
    - [0.096633, 0.13484, 0.21429, 0.19437, 0.088677, 0.0052953, 0.2658947]
    - [0.022642, 0.2479825, 0.19208, 0.14701, 0.17721, 0.0070355, 0.20604]
    if_wrong:
    - [0.591751, 0.063918, 0.068041, 0.05567, 0.068041, 0.010309, 0.14227]
    - [0.5894, 0.068433, 0.072848, 0.068433, 0.077263, 0.015453, 0.10817]
    - [0.43311, 0.070295, 0.079365, 0.097506, 0.097506, 0.020408, 0.20181]
    - [0.312657, 0.13126, 0.12649, 0.088305, 0.097852, 0.016706, 0.22673]
    - [0.20107, 0.14745, 0.15282, 0.14209, 0.12064, 0.029491, 0.206439]
    - [0.16517, 0.20721, 0.15916, 0.10511, 0.075075, 0.027027, 0.261248]
    - [0.12456, 0.19573, 0.2526653, 0.17438, 0.067616, 0.0035587, 0.18149]
    - [0.030568, 0.3624352, 0.22271, 0.12664, 0.12664, 0.0043668, 0.12664]
  role.paths:
    parent: place.word_lead
    cuts: [0.01058, 0.058145, 0.123685, 0.216345, 0.391515]
    if_right:
    - [0.99575572, 0.00082458, 0.0008053, 0.00079428, 0.00083084, 0.00098928]
    - [0.312641, 0.075449, 0.20724, 0.1596, 0.13204, 0.11303]
    - [0.24496, 0.06456, 0.2145, 0.16691, 0.18297, 0.1261]
    - [0.264105, 0.038715, 0.19746, 0.19496, 0.14621, 0.15855]
    - [0.273768, 0.099684, 0.2023, 0.2091, 0.14253, 0.072618]
    - [0.19004, 0.089786, 0.13074, 0.18204, 0.255524, 0.15187]
    - [0.261094, 0.084044, 0.1788, 0.23178, 0.14571, 0.098572]
    if_wrong:
    - [0.9952199, 0.00095602, 0.00095602, 0.00095602, 0.00095602, 0.00095602]
    - [0.306372, 0.080882, 0.22304, 0.16912, 0.1299, 0.090686]
    - [0.252604, 0.070312, 0.23177, 0.17448, 0.17448, 0.096354]
    - [0.288084, 0.043046, 0.21523, 0.20199, 0.13576, 0.11589]
    - [0.302243, 0.10821, 0.21269, 0.20522, 0.12313, 0.048507]
    - [0.22916, 0.10417, 0.14583, 0.1875, 0.22917, 0.10417]
    - [0.314328, 0.09375, 0.18934, 0.22243, 0.11949, 0.060662]
  place.direct:
    parent: place.word_lead
    cuts: [0.00038, 0.03486, 0.08369, 0.146585, 0.250925, 0.44459]
    if_right:
    - [0.99470519, 0.00086676, 0.00082076, 0.00076917, 0.00079182, 0.0010229, 0.0010234]
    - [0.058234, 0.350969, 0.2148, 0.1993, 0.090423, 0.04904, 0.037234]
    - [0.0024118, 0.12135, 0.2479822, 0.1849, 0.22194, 0.12197, 0.099446]
    - [0.013562, 0.058011, 0.15349, 0.21752, 0.235947, 0.12729, 0.19418]
    - [0.0080353, 0.053526, 0.142, 0.14685, 0.2217387, 0.21885, 0.209]
    - [0.014349, 0.076947, 0.11203, 0.15091, 0.25144, 0.363148, 0.031176]
    - [0.022021, 0.11927, 0.205587, 0.19418, 0.19451, 0.19628, 0.068152]
    if_wrong:
    - [0.99426934, 0.00095511, 0.00095511, 0.00095511, 0.00095511, 0.00095511, 0.00095511]
    - [0.056235, 0.35453, 0.22249, 0.21271, 0.090465, 0.036675, 0.026895]
    - [0.0025974, 0.13247, 0.2727336, 0.20519, 0.22597, 0.090909, 0.07013]
    - [0.016502, 0.069307, 0.18152, 0.254131, 0.24752, 0.09571, 0.13531]
    - [0.011152, 0.070632, 0.18216, 0.18216, 0.241626, 0.16729, 0.14498]
    - [0.020408, 0.10204, 0.14286, 0.18367, 0.265304, 0.26531, 0.020408]
    - [0.031193, 0.15229, 0.247705, 0.21835, 0.18532, 0.12661, 0.038532]
  answer.cuts_phrase:
    parent: role.paths
    cuts: [0.5]
    if_right:
    - [0.83414, 0.16586]
    - [0.79026, 0.20974]
    - [0.81633, 0.18367]
    - [0.86656, 0.13344]
    - [0.85552, 0.14448]
    - [0.88677, 0.11323]
    if_wrong:
    - [0.77052, 0.22948]
    - [0.66883, 0.33117]
    - [0.68873, 0.31127]
    - [0.74339, 0.25661]
    - [0.70301, 0.29699]
    - [0.73718, 0.26282]
  kind.fit:
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.078272, 0.0742, 0.445818, 0.13614, 0.26557]
    if_wrong:
    - [0.22308, 0.12926, 0.460688, 0.095511, 0.091461]
  kind.strict_fit:
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.044843, 0.0363, 0.826831, 0.013342, 0.078684]
    if_wrong:
    - [0.10429, 0.063787, 0.779949, 0.010462, 0.041512]
  kind.unasked:
    cuts: [0.5]
    if_right:
    - [0.9268, 0.0732]
    if_wrong:
    - [0.82196, 0.17804]
  answer.length:
    parent: kind.unasked
    cuts: [0.583335, 0.708335, 0.775]
    if_right:
    - [0.4921, 0.28186, 0.12008, 0.10596]
    - [0.689065, 0.14791, 0.14912, 0.013905]
    if_wrong:
    - [0.45936, 0.2853, 0.1211, 0.13424]
    - [0.783023, 0.11509, 0.092453, 0.009434]
  kind.open_question:
    cuts: [0.5]
    if_right:
    - [0.39855, 0.60145]
    if_wrong:
    - [0.53885, 0.46115]
  conflict.missing_number:
    parent: kind.open_question
    cuts: [0.25, 0.75]
    if_right:
    - [0.88791675, 0.00063325, 0.11145]
    - [0.95558, 0.003968, 0.040452]
    if_wrong:
    - [0.87100383, 0.00062617, 0.12837]
    - [0.9107532, 0.0065838, 0.082663]
  kind.focus_in_answer:
    cuts: [0.5]
    if_right:
    - [0.970983, 0.029017]
    if_wrong:
    - [0.9915541, 0.0084459]
  kind.focus_beside:
    cuts: [0.5]
    if_right:
    - [0.977784, 0.022216]
    if_wrong:
    - [0.989527, 0.010473]
  answer.head_repeats:
    cuts: [0.5]
    if_right:
    - [0.965173, 0.034827]
    if_wrong:
    - [0.913851, 0.086149]
  place.word_nearness:
    cuts: [0.0003, 0.041945, 0.104295, 0.16949, 0.248085, 0.386395]
    if_right:
    - [0.290823, 0.10197, 0.14106, 0.14413, 0.13747, 0.12018, 0.064367]
    if_wrong:
    - [0.351106, 0.1231, 0.15008, 0.13052, 0.11973, 0.085329, 0.040135]
  place.surroundings:
    cuts: [0.07143, 0.225, 0.366665, 0.535715]
    if_right:
    - [0.626665, 0.072349, 0.13889, 0.088442, 0.073654]
    if_wrong:
    - [0.696254, 0.074587, 0.12926, 0.061087, 0.038812]
  place.same_side:
    cuts: [0.0625, 0.535715, 0.92857]
    if_right:
    - [0.510718, 0.10679, 0.062852, 0.31964]
    if_wrong:
    - [0.616816, 0.10567, 0.050304, 0.22721]
  place.tree_lead:
    cuts: [0.031615, 0.311155, 0.41851, 0.500725, 0.668325, 0.92489]
    if_right:
    - [0.320377, 0.091833, 0.11549, 0.13184, 0.087532, 0.021578, 0.23135]
    if_wrong:
    - [0.365942, 0.10489, 0.12985, 0.12917, 0.072513, 0.017875, 0.17976]
  role.taken:
    cuts: [0.5]
    if_right:
    - [0.968866, 0.031134]
    if_wrong:
    - [0.938851, 0.061149]
  role.distances:
    cuts: [0.01058, 0.090745, 0.19602, 0.285755, 0.41353, 0.5971]
    if_right:
    - [0.371438, 0.076862, 0.13604, 0.13218, 0.11528, 0.10523, 0.06297]
    if_wrong:
    - [0.38955, 0.080607, 0.14266, 0.13862, 0.11433, 0.08398, 0.050253]
