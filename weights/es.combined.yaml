# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 1
method: combined
threshold: 0.3947
prior: 0.117108
trained_on:
  corpora:
  - {file: xquad-es.train.xml, pairs: 1933, content: 524cad224ace}
  settings: {parser: es_core_news_md, stemmer: spanish, seed: '0', syntactic.mu: '1.1', syntactic.match_by: stem,
    classifier.structure: tan, classifier.discretisation: quantiles, classifier.bins: '8', classifier.smoothing: '0.5',
    classifier.tables: discriminative, classifier.regularisation: '25.0', classifier.rising: 'lexical,
      syntactic_similarity, kind.fit, kind.strict_fit, kind.focus_in_answer, kind.focus_nearby, kind.focus_beside,
      kind.instance, answer.in_text, answer.one_phrase, answer.closed, place, role', classifier.falling: 'conflict,
      kind.unasked, answer.repeats_question, answer.head_repeats, answer.cuts_name, answer.cuts_phrase,
      answer.loose_end, place.missing, role.taken', classifier.select: 'true', classifier.keep: syntactic_similarity,
    classifier.balance_corpora: 'false', classifier.folds: '5', lexicon: a6c39400fa5d, particles: cf1cbb66a638,
    patterns: 2afb1df53e00, lexical.views.tokens: ea73cc40622d, lexical.views.stems: 7fe97f227f79, lexical.views.lemmas: e10808d43975,
    lexical.views.content: 0751d9a56672, lexical.views.relevant: ed2a03e4a1a7, lexical.measures.simple_matching: e10808d43975,
    lexical.measures.levenshtein: b4a57e932f8f, lexical.measures.consecutive: e10808d43975, lexical.measures.trigrams: e10808d43975,
    lexical.measures.rouge_n: e10808d43975, lexical.measures.rouge_l: e10808d43975, lexical.measures.rouge_w: d50fa4e255fe,
    lexical.measures.rouge_s: e10808d43975, syntactic.weights: 8caf3c175ba5, syntactic.drop: cf1cbb66a638,
    semantic: bc1f3c0930ca}
  features: [simple_matching.tokens, simple_matching.stems, simple_matching.lemmas, simple_matching.content,
    simple_matching.relevant, levenshtein.lemmas, levenshtein.content, consecutive.stems, consecutive.content,
    trigrams.lemmas, trigrams.content, rouge_2.stems, rouge_2.content, rouge_3.stems, rouge_3.content,
    rouge_l.stems, rouge_l.content, rouge_w.stems, rouge_w.content, rouge_s2.stems, rouge_s2.content,
    rouge_s3.stems, rouge_s3.content, syntactic_similarity, kind.fit, kind.strict_fit, kind.unasked, kind.open_question,
    kind.has_focus, kind.focus_in_answer, kind.focus_nearby, kind.focus_beside, kind.instance, answer.in_text,
    answer.repeats_question, answer.head_repeats, answer.length, answer.one_phrase, answer.cuts_name,
    answer.cuts_phrase, answer.loose_end, answer.closed, answer.names, answer.verbs, answer.nominal, place.coverage,
    place.sentence_coverage, place.elsewhere, place.matched, place.missing, place.wording, place.word_nearness,
    place.tree_nearness, place.nearest, place.verb_nearness, place.tightness, place.direct, place.surroundings,
    place.next_word, place.same_side, place.left_context, place.right_context, place.word_lead, place.tree_lead,
    role.answer_edges, role.question_edges, role.same_role, role.taken, role.paths, role.distances, role.anchor,
    role.preposition, conflict.missing_name, conflict.missing_number, conflict.missing_verb, conflict.missing_qualifier,
    conflict.other_number, conflict.other_word, conflict.other_name, conflict.other_filler, conflict.antonym,
    conflict.question_negated, conflict.text_negated, conflict.contradiction]
nodes:
  simple_matching.lemmas:
    cuts: [0.386755, 0.474935, 0.55903, 0.62829, 0.70294, 0.780195, 0.88562]
    if_right:
    - [0.13999, 0.12622, 0.14147, 0.151424, 0.12602, 0.12395, 0.10416, 0.086766]
    if_wrong:
    - [0.166555, 0.1524, 0.16584, 0.14533, 0.11775, 0.10361, 0.079562, 0.068953]
  answer.cuts_phrase:
    parent: simple_matching.lemmas
    cuts: [0.5]
    if_right:
    - [0.76936, 0.23064]
    - [0.79895, 0.20105]
    - [0.83596, 0.16404]
    - [0.913099, 0.086901]
    - [0.88948, 0.11052]
    - [0.920172, 0.079828]
    - [0.925016, 0.074984]
    - [0.909574, 0.090426]
    if_wrong:
    - [0.76907, 0.23093]
    - [0.78009, 0.21991]
    - [0.80213, 0.19787]
    - [0.88107, 0.11893]
    - [0.83533, 0.16467]
    - [0.86735, 0.13265]
    - [0.86283, 0.13717]
    - [0.82143, 0.17857]
  place.word_lead:
    parent: simple_matching.lemmas
    cuts: [0.0001, 0.037125, 0.27484, 0.428635, 0.535145, 0.99231]
    if_right:
    - [0.6107972, 0.0058538, 0.041307, 0.036882, 0.090776, 0.035614, 0.17877]
    - [0.360276, 0.027144, 0.11669, 0.12092, 0.087112, 0.045258, 0.2426]
    - [0.342355, 0.027532, 0.084621, 0.08195, 0.063052, 0.11052, 0.28997]
    - [0.19574, 0.038154, 0.13903, 0.10025, 0.09466, 0.12151, 0.310656]
    - [0.11666, 0.040815, 0.17756, 0.112, 0.13997, 0.12392, 0.289075]
    - [0.054342, 0.034347, 0.21905, 0.14911, 0.14608, 0.085508, 0.311563]
    - [0.060881, 0.062945, 0.12262, 0.18328, 0.16401, 0.12278, 0.283484]
    - [0.01817, 0.026641, 0.23119, 0.249989, 0.12486, 0.13478, 0.21437]
    if_wrong:
    - [0.6268367, 0.0062893, 0.044025, 0.039832, 0.09434, 0.031447, 0.15723]
    - [0.382155, 0.029748, 0.12586, 0.13043, 0.089245, 0.038902, 0.20366]
    - [0.385268, 0.031579, 0.094737, 0.090526, 0.065263, 0.094737, 0.23789]
    - [0.23261, 0.045564, 0.16067, 0.11271, 0.098321, 0.10312, 0.247005]
    - [0.14454, 0.050147, 0.20944, 0.12684, 0.14454, 0.10324, 0.221253]
    - [0.070234, 0.043478, 0.264214, 0.17057, 0.1505, 0.070234, 0.23077]
    - [0.082251, 0.082251, 0.15152, 0.212121, 0.16883, 0.099567, 0.20346]
    - [0.024876, 0.034826, 0.283578, 0.28358, 0.12438, 0.10448, 0.14428]
  trigrams.lemmas:
    cuts: [0.342485, 0.44093, 0.536815, 0.621785, 0.70991, 0.80396, 0.9099]
    if_right:
    - [0.13019, 0.12906, 0.13932, 0.143363, 0.13794, 0.12727, 0.10468, 0.088177]
    if_wrong:
    - [0.163009, 0.1616, 0.15028, 0.14463, 0.11987, 0.10361, 0.085219, 0.071782]
  trigrams.content:
    cuts: [0.290615, 0.40683, 0.503425, 0.60147, 0.7032, 0.801785, 0.923565]
    if_right:
    - [0.13846, 0.13786, 0.143206, 0.13725, 0.12863, 0.12241, 0.10503, 0.087154]
    if_wrong:
    - [0.163009, 0.16231, 0.15453, 0.13967, 0.11704, 0.11139, 0.083098, 0.068953]
  syntactic_similarity:
    cuts: [0.229155, 0.302895, 0.386665, 0.47587, 0.572295, 0.680965, 0.82684]
    if_right:
    - [0.137, 0.14045, 0.14939, 0.151608, 0.13363, 0.1196, 0.095904, 0.072418]
    if_wrong:
    - [0.166539, 0.1616, 0.14958, 0.14038, 0.12129, 0.10856, 0.086634, 0.065417]
  kind.fit:
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.077299, 0.065367, 0.404914, 0.16322, 0.2892]
    if_wrong:
    - [0.24319, 0.13416, 0.426541, 0.10372, 0.092389]
  kind.strict_fit:
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.065697, 0.041101, 0.840679, 0.010268, 0.042255]
    if_wrong:
    - [0.11929, 0.059823, 0.7727454, 0.0088496, 0.039292]
  conflict.missing_qualifier:
    parent: kind.strict_fit
    cuts: [0.125, 0.291665, 0.416665, 0.583335, 0.708335, 0.875]
    if_right:
    - [0.6492444, 0.0032911, 0.0031333, 0.060429, 0.0031193, 0.0029529, 0.27783]
    - [0.5354649, 0.0063032, 0.0059978, 0.030325, 0.0059247, 0.0056044, 0.41038]
    - [0.5649141, 0.0014464, 0.011432, 0.059169, 0.012482, 0.0020265, 0.34853]
    - [0.663109, 0.029568, 0.027954, 0.081002, 0.075389, 0.023559, 0.099419]
    - [0.7820036, 0.0075261, 0.0071129, 0.034264, 0.019083, 0.0059604, 0.14405]
    if_wrong:
    - [0.679304, 0.0029155, 0.0029155, 0.055394, 0.0029155, 0.0029155, 0.25364]
    - [0.5542818, 0.0057143, 0.0057143, 0.028571, 0.0057143, 0.0057143, 0.39429]
    - [0.4956614, 0.0013705, 0.011421, 0.059845, 0.013248, 0.0022841, 0.41617]
    - [0.548388, 0.032258, 0.032258, 0.096774, 0.096774, 0.032258, 0.16129]
    - [0.658123, 0.008547, 0.008547, 0.042735, 0.025641, 0.008547, 0.24786]
  answer.length:
    parent: kind.strict_fit
    cuts: [0.583335, 0.708335, 0.775]
    if_right:
    - [0.28861, 0.46976, 0.12421, 0.11742]
    - [0.29225, 0.34247, 0.20797, 0.15731]
    - [0.34971, 0.37137, 0.17394, 0.10498]
    - [0.428353, 0.35063, 0.17339, 0.047627]
    - [0.760056, 0.1093, 0.054791, 0.075853]
    if_wrong:
    - [0.31471, 0.40294, 0.12059, 0.16176]
    - [0.31977, 0.28488, 0.19186, 0.20349]
    - [0.457, 0.29872, 0.13678, 0.1075]
    - [0.607146, 0.25, 0.10714, 0.035714]
    - [0.86842, 0.061404, 0.026316, 0.04386]
  kind.unasked:
    parent: answer.length
    cuts: [0.5]
    if_right:
    - [0.89359, 0.10641]
    - [0.972763, 0.027237]
    - [0.929393, 0.070607]
    - [0.945852, 0.054148]
    if_wrong:
    - [0.66013, 0.33987]
    - [0.932941, 0.067059]
    - [0.875, 0.125]
    - [0.917683, 0.082317]
  kind.open_question:
    cuts: [0.5]
    if_right:
    - [0.42257, 0.57743]
    if_wrong:
    - [0.573, 0.427]
  place.direct:
    parent: kind.open_question
    cuts: [0.000245, 0.005485, 0.04481, 0.090185, 0.15677, 0.266285, 0.492725]
    if_right:
    - [0.230521, 0.017079, 0.10018, 0.10819, 0.1383, 0.13578, 0.14837, 0.12158]
    - [0.203064, 0.010076, 0.10368, 0.10685, 0.13764, 0.13914, 0.18403, 0.11552]
    if_wrong:
    - [0.291255, 0.025246, 0.14963, 0.15209, 0.13855, 0.12254, 0.079433, 0.041256]
    - [0.327552, 0.017327, 0.17079, 0.15099, 0.12624, 0.10479, 0.075083, 0.027228]
  place.surroundings:
    parent: place.direct
    cuts: [0.07143, 0.225, 0.366665, 0.535715]
    if_right:
    - [0.9890041, 0.0028131, 0.0057462, 0.0012606, 0.001176]
    - [0.900594, 0.013263, 0.049746, 0.01864, 0.017757]
    - [0.8261201, 0.037053, 0.086318, 0.047798, 0.0027109]
    - [0.615977, 0.068111, 0.24762, 0.059104, 0.009188]
    - [0.32343, 0.14508, 0.3202, 0.17238, 0.03891]
    - [0.338089, 0.089131, 0.28377, 0.14685, 0.14216]
    - [0.18243, 0.043001, 0.285259, 0.24475, 0.24456]
    - [0.14664, 0.059282, 0.08278, 0.34361, 0.367688]
    if_wrong:
    - [0.9885452, 0.0034364, 0.0057274, 0.0011455, 0.0011455]
    - [0.907691, 0.015385, 0.046154, 0.015385, 0.015385]
    - [0.8410585, 0.041943, 0.077263, 0.037528, 0.0022075]
    - [0.6581996, 0.076212, 0.21478, 0.04388, 0.0069284]
    - [0.385829, 0.1706, 0.28609, 0.12861, 0.028871]
    - [0.43466, 0.10638, 0.25228, 0.10638, 0.1003]
    - [0.282504, 0.058296, 0.28251, 0.19283, 0.18386]
    - [0.26214, 0.087379, 0.087379, 0.281552, 0.28155]
  place.word_nearness:
    parent: place.direct
    cuts: [3.5e-05, 0.00407, 0.043505, 0.108915, 0.16694, 0.24449, 0.37208]
    if_right:
    - [0.9522873, 0.018218, 0.0092775, 0.012117, 0.0041062, 0.0013775, 0.0012917, 0.0013248]
    - [0.015009, 0.38799, 0.433979, 0.045839, 0.058176, 0.01993, 0.019085, 0.019992]
    - [0.0021002, 0.063097, 0.4214491, 0.32882, 0.099224, 0.061927, 0.014291, 0.0090917]
    - [0.0018751, 0.024128, 0.20106, 0.3018417, 0.25945, 0.17695, 0.031586, 0.0031092]
    - [0.0017749, 0.012561, 0.084901, 0.15619, 0.3432821, 0.23919, 0.13163, 0.030471]
    - [0.0017844, 0.012898, 0.043205, 0.10396, 0.22102, 0.3655756, 0.232, 0.019557]
    - [0.0021311, 0.0022465, 0.016232, 0.041816, 0.081802, 0.19819, 0.4595424, 0.19804]
    - [0.0038007, 0.0040919, 0.029943, 0.026263, 0.052472, 0.077891, 0.15835, 0.6471884]
    if_wrong:
    - [0.9509135, 0.019406, 0.010274, 0.012557, 0.0034247, 0.0011416, 0.0011416, 0.0011416]
    - [0.014706, 0.39706, 0.45588, 0.044118, 0.044118, 0.014706, 0.014706, 0.014706]
    - [0.002193, 0.067982, 0.4627241, 0.32675, 0.076754, 0.046053, 0.010965, 0.0065789]
    - [0.0022936, 0.029817, 0.25, 0.3325668, 0.21789, 0.13991, 0.025229, 0.0022936]
    - [0.0026042, 0.018229, 0.1224, 0.19531, 0.3203088, 0.20573, 0.11198, 0.023438]
    - [0.003012, 0.021084, 0.069277, 0.14157, 0.21988, 0.328307, 0.20181, 0.01506]
    - [0.0044248, 0.0044248, 0.030973, 0.066372, 0.09292, 0.19912, 0.4380454, 0.16372]
    - [0.009434, 0.009434, 0.066038, 0.04717, 0.066038, 0.084906, 0.16038, 0.5566]
  answer.head_repeats:
    parent: place.surroundings
    cuts: [0.5]
    if_right:
    - [0.954025, 0.045975]
    - [0.957307, 0.042693]
    - [0.956958, 0.043042]
    - [0.937686, 0.062314]
    - [0.911742, 0.088258]
    if_wrong:
    - [0.915902, 0.084098]
    - [0.88953, 0.11047]
    - [0.87563, 0.12437]
    - [0.80319, 0.19681]
    - [0.71053, 0.28947]
  role.taken:
    parent: place.surroundings
    cuts: [0.5]
    if_right:
    - [0.955783, 0.044217]
    - [0.88476, 0.11524]
    - [0.941971, 0.058029]
    - [0.92378, 0.07622]
    - [0.87457, 0.12543]
    if_wrong:
    - [0.931193, 0.068807]
    - [0.78488, 0.21512]
    - [0.87563, 0.12437]
    - [0.82447, 0.17553]
    - [0.71053, 0.28947]
  kind.focus_in_answer:
    cuts: [0.5]
    if_right:
    - [0.975493, 0.024507]
    if_wrong:
    - [0.9932672, 0.0067328]
  kind.focus_beside:
    cuts: [0.5]
    if_right:
    - [0.989198, 0.010802]
    if_wrong:
    - [0.9961021, 0.0038979]
  place.same_side:
    cuts: [0.045455, 0.267855, 0.69048, 0.92857]
    if_right:
    - [0.500713, 0.018638, 0.09951, 0.019029, 0.36211]
    if_wrong:
    - [0.561068, 0.020885, 0.1115, 0.016637, 0.28991]
  place.tree_lead:
    cuts: [0.028675, 0.20081, 0.35208, 0.44629, 0.52611, 0.931285]
    if_right:
    - [0.24867, 0.0186, 0.11532, 0.11132, 0.11437, 0.096144, 0.295576]
    if_wrong:
    - [0.307402, 0.022993, 0.14255, 0.1376, 0.11001, 0.072515, 0.20693]
  role.paths:
    cuts: [0.01058, 0.075475, 0.138845, 0.23342, 0.415405]
    if_right:
    - [0.425449, 0.099018, 0.1311, 0.13461, 0.13708, 0.072743]
    if_wrong:
    - [0.497164, 0.11571, 0.13907, 0.11996, 0.085987, 0.042109]
  role.anchor:
    cuts: [0.025385, 0.257625, 0.56962]
    if_right:
    - [0.748835, 0.053943, 0.12195, 0.075272]
    if_wrong:
    - [0.791436, 0.057011, 0.10729, 0.044263]
