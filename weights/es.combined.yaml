# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 1
method: combined
threshold: 0.374
prior: 0.081523
trained_on:
  corpora:
  - {file: xquad-es.train.xml, pairs: 1933, content: 524cad224ace}
  settings: {parser: es_core_news_md, stemmer: spanish, seed: '0', syntactic.mu: '1.1', syntactic.match_by: stem,
    semantic.matching.stem: '0.9', semantic.matching.synonym: '0.8', semantic.matching.spelling: '0.8',
    semantic.matching.compound: '0.0', semantic.matching.shared_part: '0.6', semantic.matching.part_length: '6',
    semantic.matching.initials: '0.9', semantic.matching.pronoun: '0.5', semantic.matching.name_part: '0.5',
    semantic.matching.spelling_ratio: '0.82', semantic.matching.shortest: '5', semantic.matching.normalise: 'no_accents,
      number', classifier.structure: naive, classifier.discretisation: quantiles, classifier.bins: '10',
    classifier.smoothing: '0.5', classifier.tables: discriminative, classifier.regularisation: '10.0',
    classifier.rising: 'lexical, syntactic_similarity, kind.fit, kind.strict_fit, kind.focus_in_answer,
      kind.focus_nearby, kind.focus_beside, kind.instance, kind.plural, answer.in_text, answer.one_phrase,
      answer.closed, place, role', classifier.falling: 'conflict, kind.unasked, answer.repeats_question,
      answer.head_repeats, answer.cuts_name, answer.cuts_phrase, answer.loose_end, place.missing, role.taken',
    classifier.assume: '{''answer.absent'': -4.0, ''kind.mismatch'': -3.0, ''conflict.text_negated'':
      -3.0, ''role.swapped'': -2.5, ''conflict.other_topic'': -1.2, ''conflict.other_number'': -1.5}',
    classifier.select: 'false', classifier.keep: '', classifier.balance_corpora: 'false', classifier.folds: '5',
    lexicon: be686498c251, particles: cf1cbb66a638, patterns: 50e2863055ce, lexical.views.tokens: ea73cc40622d,
    lexical.views.stems: 7fe97f227f79, lexical.views.lemmas: e10808d43975, lexical.views.content: 0751d9a56672,
    lexical.views.relevant: ed2a03e4a1a7, lexical.measures.simple_matching: e10808d43975, lexical.measures.levenshtein: b4a57e932f8f,
    lexical.measures.consecutive: e10808d43975, lexical.measures.trigrams: e10808d43975, lexical.measures.rouge_n: e10808d43975,
    lexical.measures.rouge_l: e10808d43975, lexical.measures.rouge_w: d50fa4e255fe, lexical.measures.rouge_s: e10808d43975,
    syntactic.weights: 8caf3c175ba5, syntactic.drop: cf1cbb66a638, semantic.kinds: a862e487a746, semantic.importance: f69a95ac2b70,
    semantic.thesaurus: 1d8fc6ceb1f9, semantic.synonyms: 6d056000c807, semantic.antonyms: 64c02fd7ba0a,
    semantic.roles: 1a2793c27b9d, semantic.constructions: c04ba58a0e1e, semantic.word_reach: 22d46a52d8a7,
    semantic.tree_reach: 0ab68d8d90ca, semantic.special.name: 1d8662e633f4, semantic.special.number: 04be94141a32,
    semantic.special.noun: 0f6c28258fbd, semantic.special.verb: 126a6bd6b694, semantic.special.qualifier: 34d1e06b8789,
    semantic.special.preposition: b3d7efa87580, semantic.special.negation: 80258166ace7, semantic.special.not_negation: 94d6a937f9b7,
    semantic.special.pronoun: e933f722fce1, semantic.special.plural: 4f9eb9e4fc67, semantic.special.pause: 66a4170d7584,
    semantic.special.bound: e0d41490982c, semantic.special.loose_end: 1692f546a0be}
  features: [simple_matching.tokens, simple_matching.stems, simple_matching.lemmas, simple_matching.content,
    simple_matching.relevant, levenshtein.lemmas, levenshtein.content, consecutive.stems, consecutive.content,
    trigrams.lemmas, trigrams.content, rouge_2.stems, rouge_2.content, rouge_3.stems, rouge_3.content,
    rouge_l.stems, rouge_l.content, rouge_w.stems, rouge_w.content, rouge_s2.stems, rouge_s2.content,
    rouge_s3.stems, rouge_s3.content, syntactic_similarity, kind.fit, kind.strict_fit, kind.mismatch,
    kind.unasked, kind.open_question, kind.has_focus, kind.focus_in_answer, kind.focus_nearby, kind.focus_beside,
    kind.instance, kind.plural, answer.in_text, answer.absent, answer.repeats_question, answer.head_repeats,
    answer.length, answer.one_phrase, answer.cuts_name, answer.cuts_phrase, answer.loose_end, answer.closed,
    answer.names, answer.verbs, answer.nominal, place.coverage, place.sentence_coverage, place.stretch_coverage,
    place.elsewhere, place.matched, place.missing, place.wording, place.word_nearness, place.tree_nearness,
    place.nearest, place.verb_nearness, place.tightness, place.direct, place.surroundings, place.next_word,
    place.same_side, place.left_context, place.right_context, place.word_lead, place.tree_lead, role.answer_edges,
    role.question_edges, role.same_role, role.taken, role.swapped, role.paths, role.distances, role.anchor,
    role.preposition, conflict.missing_name, conflict.missing_number, conflict.missing_verb, conflict.missing_qualifier,
    conflict.other_number, conflict.other_word, conflict.other_name, conflict.other_filler, conflict.other_topic,
    conflict.antonym, conflict.question_negated, conflict.text_negated, conflict.contradiction]
nodes:
  simple_matching.tokens:
    cuts: [0.289915, 0.377975, 0.448025, 0.507145, 0.565945, 0.62829, 0.70294, 0.781745, 0.878675]
    if_right:
    - [0.133095, 0.13285, 0.11797, 0.13002, 0.09034, 0.10593, 0.089631, 0.08042, 0.066249, 0.053495]
    if_wrong:
    - [0.135338, 0.13251, 0.11767, 0.12968, 0.090106, 0.10565, 0.089399, 0.080212, 0.066078, 0.053357]
  simple_matching.stems:
    cuts: [0.303845, 0.394445, 0.458045, 0.525065, 0.585785, 0.66026, 0.72902, 0.80625, 0.891815]
    if_right:
    - [0.133921, 0.12686, 0.12049, 0.11484, 0.11343, 0.1, 0.1, 0.076678, 0.059011, 0.05477]
    if_wrong:
    - [0.133921, 0.12686, 0.12049, 0.11484, 0.11343, 0.1, 0.1, 0.076678, 0.059011, 0.05477]
  simple_matching.lemmas:
    cuts: [0.35857, 0.44722, 0.51, 0.574175, 0.62829, 0.673335, 0.755, 0.820855, 0.91288]
    if_right:
    - [0.1287, 0.12801, 0.134192, 0.10811, 0.11721, 0.085669, 0.11219, 0.060577, 0.06611, 0.059232]
    if_wrong:
    - [0.13251, 0.1318, 0.13816, 0.11131, 0.11555, 0.084452, 0.1106, 0.059717, 0.061131, 0.05477]
  simple_matching.content:
    cuts: [0.21111, 0.303845, 0.37981, 0.436505, 0.51316, 0.60769, 0.674245, 0.80909, 0.894445]
    if_right:
    - [0.134531, 0.13384, 0.13177, 0.10035, 0.12463, 0.11177, 0.065351, 0.1032, 0.044347, 0.050211]
    if_wrong:
    - [0.139577, 0.13887, 0.13039, 0.099293, 0.12332, 0.1106, 0.064664, 0.10212, 0.042756, 0.04841]
  simple_matching.relevant:
    cuts: [0.174245, 0.261365, 0.348485, 0.436505, 0.51923, 0.605555, 0.683335, 0.80909, 0.88562]
    if_right:
    - [0.147549, 0.12166, 0.12575, 0.1128, 0.13922, 0.076775, 0.07604, 0.1069, 0.031959, 0.061347]
    if_wrong:
    - [0.153, 0.12615, 0.13039, 0.11696, 0.13392, 0.073852, 0.073145, 0.10283, 0.030742, 0.059011]
  levenshtein.lemmas:
    cuts: [0.587515, 0.6426, 0.6839, 0.72049, 0.760075, 0.803635, 0.842725, 0.892405, 0.94594]
    if_right:
    - [0.126966, 0.12556, 0.12626, 0.11993, 0.10963, 0.10328, 0.088478, 0.081428, 0.05778, 0.060688]
    if_wrong:
    - [0.127567, 0.12615, 0.12686, 0.12049, 0.10989, 0.10353, 0.088693, 0.081625, 0.056184, 0.059011]
  levenshtein.content:
    cuts: [0.40215, 0.46854, 0.528175, 0.593845, 0.64847, 0.709145, 0.780475, 0.85787, 0.92725]
    if_right:
    - [0.124856, 0.11843, 0.11579, 0.11183, 0.11183, 0.10359, 0.097381, 0.086914, 0.063896, 0.065483]
    if_wrong:
    - [0.133912, 0.12686, 0.12403, 0.11979, 0.11979, 0.094346, 0.088693, 0.077385, 0.05689, 0.058304]
  consecutive.stems:
    cuts: [0.00049, 0.00691, 0.01244, 0.02154, 0.03395, 0.051655, 0.070625, 0.106205, 0.181795]
    if_right:
    - [0.187642, 0.065371, 0.12261, 0.11201, 0.098587, 0.095053, 0.090813, 0.081625, 0.079505, 0.066784]
    if_wrong:
    - [0.187642, 0.065371, 0.12261, 0.11201, 0.098587, 0.095053, 0.090813, 0.081625, 0.079505, 0.066784]
  consecutive.content:
    cuts: [0.00222, 0.014755, 0.02889, 0.04041, 0.062885, 0.081865, 0.11865, 0.204445]
    if_right:
    - [0.326969, 0.039943, 0.13821, 0.095794, 0.11347, 0.052669, 0.090138, 0.077413, 0.065394]
    if_wrong:
    - [0.326969, 0.039943, 0.13821, 0.095794, 0.11347, 0.052669, 0.090138, 0.077413, 0.065394]
  trigrams.lemmas:
    cuts: [0.32173, 0.40451, 0.487145, 0.552175, 0.621785, 0.693095, 0.762605, 0.84278, 0.935825]
    if_right:
    - [0.11261, 0.1066, 0.1078, 0.116884, 0.11617, 0.1046, 0.10805, 0.091494, 0.067482, 0.06831]
    if_wrong:
    - [0.132505, 0.12544, 0.12686, 0.11767, 0.11696, 0.094346, 0.092226, 0.078092, 0.057597, 0.058304]
  trigrams.content:
    cuts: [0.26443, 0.361405, 0.44949, 0.52087, 0.60147, 0.683375, 0.76253, 0.84699, 0.948935]
    if_right:
    - [0.130204, 0.12671, 0.12252, 0.11834, 0.11415, 0.096929, 0.093326, 0.07603, 0.063778, 0.058013]
    if_wrong:
    - [0.131796, 0.12827, 0.12403, 0.11979, 0.11555, 0.095053, 0.091519, 0.074558, 0.062544, 0.05689]
  rouge_2.stems:
    cuts: [0.015625, 0.08712, 0.129165, 0.18466, 0.25658, 0.314145, 0.386755, 0.50926, 0.63397]
    if_right:
    - [0.186968, 0.07852, 0.11655, 0.11373, 0.11584, 0.079224, 0.10035, 0.097066, 0.058383, 0.053369]
    if_wrong:
    - [0.187639, 0.078799, 0.11696, 0.11413, 0.11625, 0.079505, 0.10071, 0.09576, 0.057597, 0.05265]
  rouge_2.content:
    cuts: [0.033335, 0.129165, 0.174245, 0.23611, 0.292855, 0.345235, 0.449495, 0.60769]
    if_right:
    - [0.32697, 0.064687, 0.10286, 0.10004, 0.11771, 0.080947, 0.079533, 0.079533, 0.04772]
    if_wrong:
    - [0.32697, 0.064687, 0.10286, 0.10004, 0.11771, 0.080947, 0.079533, 0.079533, 0.04772]
  rouge_3.stems:
    cuts: [0.015625, 0.032865, 0.11438, 0.17157, 0.25403, 0.341665, 0.51087]
    if_right:
    - [0.4498101, 0.0017329, 0.13475, 0.08463, 0.10933, 0.083177, 0.083177, 0.053393]
    if_wrong:
    - [0.46428, 0.001768, 0.13119, 0.08239, 0.10644, 0.080976, 0.080976, 0.05198]
  rouge_3.content:
    cuts: [0.033335, 0.174245, 0.261365, 0.408335]
    if_right:
    - [0.672217, 0.10088, 0.084602, 0.084602, 0.057699]
    if_wrong:
    - [0.672217, 0.10088, 0.084602, 0.084602, 0.057699]
  rouge_l.stems:
    cuts: [0.205265, 0.25403, 0.317895, 0.36603, 0.41886, 0.477225, 0.55278, 0.62829, 0.75431]
    if_right:
    - [0.139138, 0.10752, 0.11714, 0.11027, 0.10477, 0.1034, 0.096344, 0.091096, 0.080599, 0.049723]
    if_wrong:
    - [0.143116, 0.1106, 0.12049, 0.11343, 0.10777, 0.10636, 0.090813, 0.085866, 0.075972, 0.045583]
  rouge_l.content:
    cuts: [0.17157, 0.258335, 0.303845, 0.348485, 0.40588, 0.516665, 0.55903, 0.63961, 0.759615]
    if_right:
    - [0.10528, 0.15984, 0.083905, 0.11221, 0.10703, 0.176648, 0.026294, 0.095902, 0.08279, 0.050101]
    if_wrong:
    - [0.13675, 0.176323, 0.083039, 0.10707, 0.10212, 0.16855, 0.025088, 0.090106, 0.073145, 0.037809]
  rouge_w.stems:
    cuts: [0.18195, 0.226935, 0.27767, 0.32536, 0.366115, 0.420215, 0.479545, 0.54728, 0.65895]
    if_right:
    - [0.133216, 0.12332, 0.1212, 0.10283, 0.11484, 0.097173, 0.095053, 0.083746, 0.068198, 0.060424]
    if_wrong:
    - [0.133216, 0.12332, 0.1212, 0.10283, 0.11484, 0.097173, 0.095053, 0.083746, 0.068198, 0.060424]
  rouge_w.content:
    cuts: [0.167795, 0.25038, 0.29134, 0.33518, 0.38796, 0.445625, 0.500765, 0.57934, 0.678925]
    if_right:
    - [0.11787, 0.183134, 0.071159, 0.1284, 0.097298, 0.10164, 0.095128, 0.08066, 0.075596, 0.049115]
    if_wrong:
    - [0.13958, 0.179149, 0.069611, 0.12544, 0.095053, 0.099293, 0.092933, 0.078799, 0.073852, 0.04629]
  rouge_s2.stems:
    cuts: [0.023015, 0.04881, 0.085525, 0.12201, 0.17029, 0.24722, 0.33838, 0.42323, 0.57003]
    if_right:
    - [0.13024, 0.132313, 0.12885, 0.091339, 0.11843, 0.080225, 0.12537, 0.052977, 0.081943, 0.058313]
    if_wrong:
    - [0.13251, 0.134629, 0.1311, 0.092933, 0.12049, 0.081625, 0.12756, 0.049117, 0.075972, 0.054064]
  rouge_s2.content:
    cuts: [0.011905, 0.058085, 0.08712, 0.129165, 0.19246, 0.25463, 0.344445, 0.525795]
    if_right:
    - [0.278036, 0.098384, 0.11699, 0.10411, 0.098384, 0.091944, 0.091229, 0.074772, 0.046151]
    if_wrong:
    - [0.286676, 0.097207, 0.11559, 0.10286, 0.097207, 0.090845, 0.090138, 0.073878, 0.045599]
  rouge_s3.stems:
    cuts: [0.022775, 0.046535, 0.077935, 0.114835, 0.158945, 0.224975, 0.30602, 0.401615, 0.5515]
    if_right:
    - [0.136494, 0.12268, 0.11242, 0.1096, 0.11595, 0.09164, 0.10242, 0.077265, 0.076547, 0.054984]
    if_wrong:
    - [0.139583, 0.12544, 0.11272, 0.10989, 0.11625, 0.090106, 0.10071, 0.075972, 0.075265, 0.054064]
  rouge_s3.content:
    cuts: [0.00926, 0.05719, 0.083595, 0.116515, 0.17157, 0.23747, 0.33772, 0.51087]
    if_right:
    - [0.244096, 0.15358, 0.080585, 0.11239, 0.10877, 0.082753, 0.094317, 0.076971, 0.046538]
    if_wrong:
    - [0.270414, 0.15023, 0.078826, 0.10993, 0.1064, 0.080947, 0.092259, 0.075292, 0.035702]
  syntactic_similarity:
    cuts: [0.208515, 0.274055, 0.336855, 0.40315, 0.47842, 0.552305, 0.635945, 0.72358, 0.88213]
    if_right:
    - [0.127869, 0.12514, 0.11968, 0.12315, 0.11304, 0.099315, 0.095704, 0.076924, 0.065367, 0.053811]
    if_wrong:
    - [0.132514, 0.12968, 0.12403, 0.12049, 0.1106, 0.097173, 0.09364, 0.075265, 0.063958, 0.05265]
  kind.fit:
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.044762, 0.044103, 0.37254, 0.16573, 0.372865]
    if_wrong:
    - [0.25097, 0.10584, 0.435761, 0.11504, 0.092389]
  kind.strict_fit:
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.095661, 0.045567, 0.8060642, 0.0091308, 0.043577]
    if_wrong:
    - [0.11858, 0.052035, 0.7812434, 0.0088496, 0.039292]
  kind.mismatch:
    cuts: [0.5]
    if_right:
    - [0.98124, 0.01876]
    if_wrong:
    - [0.72254, 0.27746]
  kind.unasked:
    cuts: [0.5]
    if_right:
    - [0.932415, 0.067585]
    if_wrong:
    - [0.80191, 0.19809]
  kind.open_question:
    cuts: [0.5]
    if_right:
    - [0.37151, 0.62849]
    if_wrong:
    - [0.56378, 0.43622]
  kind.has_focus:
    cuts: [0.5]
    if_right:
    - [0.41173, 0.58827]
    if_wrong:
    - [0.43409, 0.56591]
  kind.focus_in_answer:
    cuts: [0.5]
    if_right:
    - [0.956135, 0.043865]
    if_wrong:
    - [0.9904323, 0.0095677]
  kind.focus_nearby:
    cuts: [0.00267, 0.450315]
    if_right:
    - [0.817933, 0.087939, 0.094128]
    if_wrong:
    - [0.853348, 0.091746, 0.054906]
  kind.focus_beside:
    cuts: [0.5]
    if_right:
    - [0.983764, 0.016236]
    if_wrong:
    - [0.9939759, 0.0060241]
  kind.plural:
    cuts: [0.25, 0.75]
    if_right:
    - [0.025559, 0.935526, 0.038915]
    if_wrong:
    - [0.054906, 0.927737, 0.017357]
  answer.absent:
    cuts: [0.5]
    if_right:
    - [0.9999935074, 6.4926e-06]
    if_wrong:
    - [0.99964564, 0.00035436]
  answer.repeats_question:
    cuts: [0.055555, 0.38095]
    if_right:
    - [0.889443, 0.038608, 0.071949]
    if_wrong:
    - [0.856886, 0.037194, 0.10592]
  answer.head_repeats:
    cuts: [0.5]
    if_right:
    - [0.969123, 0.030877]
    if_wrong:
    - [0.900425, 0.099575]
  answer.length:
    cuts: [0.583335, 0.708335, 0.775, 0.816665]
    if_right:
    - [0.429329, 0.31446, 0.16349, 0.05626, 0.036461]
    if_wrong:
    - [0.451334, 0.29982, 0.13274, 0.061239, 0.054867]
  answer.one_phrase:
    cuts: [0.266665, 0.416665, 0.75]
    if_right:
    - [0.0024992, 0.0020907, 0.054946, 0.9404641]
    if_wrong:
    - [0.003187, 0.0024788, 0.054887, 0.9394472]
  answer.cuts_name:
    cuts: [0.5]
    if_right:
    - [0.9925585, 0.0074415]
    if_wrong:
    - [0.9925585, 0.0074415]
  answer.cuts_phrase:
    cuts: [0.5]
    if_right:
    - [0.86812, 0.13188]
    if_wrong:
    - [0.82318, 0.17682]
  answer.loose_end:
    cuts: [0.5]
    if_right:
    - [0.9982282, 0.0017718]
    if_wrong:
    - [0.9982282, 0.0017718]
  answer.closed:
    cuts: [0.5]
    if_right:
    - [0.51463, 0.48537]
    if_wrong:
    - [0.52339, 0.47661]
  answer.names:
    cuts: [0.0625, 0.535715, 0.916665]
    if_right:
    - [0.671171, 0.052589, 0.02065, 0.25559]
    if_wrong:
    - [0.660415, 0.05347, 0.023725, 0.26239]
  answer.verbs:
    cuts: [0.0625]
    if_right:
    - [0.945715, 0.054285]
    if_wrong:
    - [0.949327, 0.050673]
  answer.nominal:
    cuts: [0.5]
    if_right:
    - [0.10111, 0.89889]
    if_wrong:
    - [0.1258, 0.8742]
  place.coverage:
    cuts: [0.02155, 0.13419, 0.218415, 0.31016, 0.403125, 0.50889, 0.629645, 0.773805, 0.95764]
    if_right:
    - [0.179037, 0.064478, 0.12143, 0.12849, 0.12331, 0.10183, 0.084798, 0.073689, 0.060358, 0.06258]
    if_wrong:
    - [0.193285, 0.069611, 0.1311, 0.12261, 0.11767, 0.097173, 0.080919, 0.070318, 0.057597, 0.059717]
  place.sentence_coverage:
    cuts: [0.02155, 0.129955, 0.208645, 0.29178, 0.375175, 0.50059, 0.60923, 0.75762, 0.95573]
    if_right:
    - [0.200711, 0.058991, 0.1295, 0.1234, 0.1147, 0.11828, 0.072538, 0.068964, 0.054671, 0.058245]
    if_wrong:
    - [0.203173, 0.059717, 0.1311, 0.12403, 0.11343, 0.11696, 0.071731, 0.068198, 0.054064, 0.057597]
  place.stretch_coverage:
    cuts: [0.013335, 0.14344, 0.223115, 0.334455, 0.45684, 0.66991]
    if_right:
    - [0.404822, 0.084999, 0.12226, 0.132, 0.09702, 0.091241, 0.067658]
    if_wrong:
    - [0.496993, 0.10435, 0.10577, 0.11213, 0.08242, 0.061903, 0.036434]
  place.elsewhere:
    cuts: [0.008405]
    if_right:
    - [0.969567, 0.030433]
    if_wrong:
    - [0.970588, 0.029412]
  place.matched:
    cuts: [0.14894, 0.401, 0.500885, 0.590765, 0.64457, 0.693345, 0.734135, 0.77375, 0.810835]
    if_right:
    - [0.169885, 0.057616, 0.14626, 0.045797, 0.11789, 0.079743, 0.10389, 0.10926, 0.093001, 0.076658]
    if_wrong:
    - [0.203181, 0.068905, 0.17491, 0.05477, 0.14099, 0.075265, 0.092933, 0.078799, 0.063251, 0.046996]
  place.missing:
    cuts: [0.083335, 0.47222, 0.522725, 0.654765, 0.677085, 0.74342, 0.775255, 0.793795, 0.83046]
    if_right:
    - [0.10446, 0.081489, 0.04918, 0.1418, 0.042001, 0.180568, 0.052052, 0.12313, 0.1138, 0.11152]
    if_wrong:
    - [0.10283, 0.080212, 0.04841, 0.13958, 0.041343, 0.177738, 0.051237, 0.1212, 0.11201, 0.12544]
  place.wording:
    cuts: [0.041665, 0.174245, 0.267855, 0.348485, 0.585715]
    if_right:
    - [0.662774, 0.06334, 0.092357, 0.058386, 0.070418, 0.052725]
    if_wrong:
    - [0.662774, 0.06334, 0.092357, 0.058386, 0.070418, 0.052725]
  place.word_nearness:
    cuts: [1.5e-05, 0.008455, 0.036945, 0.07715, 0.12088, 0.168415, 0.223035, 0.297095, 0.41027]
    if_right:
    - [0.214589, 0.042641, 0.12723, 0.1196, 0.11614, 0.113, 0.098314, 0.08004, 0.05738, 0.031066]
    if_wrong:
    - [0.218737, 0.043463, 0.12968, 0.12191, 0.11837, 0.10989, 0.095053, 0.077385, 0.055477, 0.030035]
  place.tree_nearness:
    cuts: [0.00089, 0.01819, 0.05625, 0.08931, 0.126935, 0.1641, 0.218005, 0.28509, 0.379435]
    if_right:
    - [0.229328, 0.032155, 0.12898, 0.12686, 0.12049, 0.10777, 0.090106, 0.074558, 0.056184, 0.033569]
    if_wrong:
    - [0.229328, 0.032155, 0.12898, 0.12686, 0.12049, 0.10777, 0.090106, 0.074558, 0.056184, 0.033569]
  place.nearest:
    cuts: [0.005525, 0.084025, 0.252455, 0.355155, 0.426485, 0.50491, 0.56962, 0.714055, 0.826575]
    if_right:
    - [0.226912, 0.032516, 0.15909, 0.143, 0.054573, 0.15017, 0.044586, 0.11205, 0.027022, 0.050081]
    if_wrong:
    - [0.229335, 0.032862, 0.16078, 0.14452, 0.054064, 0.14876, 0.04417, 0.10989, 0.026502, 0.049117]
  place.verb_nearness:
    cuts: [0.01473, 0.251325, 0.50491]
    if_right:
    - [0.753708, 0.10062, 0.093887, 0.051785]
    if_wrong:
    - [0.792847, 0.084632, 0.078966, 0.043555]
  place.tightness:
    cuts: [0.00781, 0.089525, 0.20163, 0.26119, 0.318665, 0.37149, 0.42827, 0.50004, 0.594965]
    if_right:
    - [0.226425, 0.031748, 0.11967, 0.10641, 0.11478, 0.084081, 0.086174, 0.089143, 0.059549, 0.08202]
    if_wrong:
    - [0.229339, 0.032155, 0.1212, 0.10777, 0.11625, 0.085159, 0.087279, 0.087279, 0.058304, 0.075265]
  place.direct:
    cuts: [0.00021, 0.005755, 0.03483, 0.06993, 0.10904, 0.16097, 0.241525, 0.374455, 0.58037]
    if_right:
    - [0.204219, 0.029892, 0.11296, 0.11422, 0.11233, 0.10266, 0.10055, 0.099279, 0.085732, 0.038158]
    if_wrong:
    - [0.229315, 0.033569, 0.12686, 0.12827, 0.12615, 0.10283, 0.10071, 0.076678, 0.05477, 0.020848]
  place.surroundings:
    cuts: [0.07143, 0.225, 0.366665, 0.535715, 0.69048]
    if_right:
    - [0.588625, 0.059396, 0.16582, 0.10281, 0.034758, 0.048591]
    if_wrong:
    - [0.662778, 0.066879, 0.14897, 0.076079, 0.023001, 0.022293]
  place.next_word:
    cuts: [0.008475, 0.042575, 0.080125, 0.13393, 0.183335, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.207101, 0.045835, 0.13081, 0.12587, 0.090115, 0.14484, 0.10106, 0.09982, 0.054549]
    if_wrong:
    - [0.21881, 0.048427, 0.13821, 0.12195, 0.08731, 0.14033, 0.097914, 0.095087, 0.051962]
  place.same_side:
    cuts: [0.041665, 0.535715, 0.69048, 0.9375]
    if_right:
    - [0.48656, 0.11389, 0.043536, 0.016414, 0.3396]
    if_wrong:
    - [0.494513, 0.11575, 0.044248, 0.015929, 0.32956]
  place.left_context:
    cuts: [0.25]
    if_right:
    - [0.971169, 0.028831]
    if_wrong:
    - [0.974132, 0.025868]
  place.right_context:
    cuts: [0.25, 0.583335, 0.708335, 0.775, 0.816665, 0.854165, 0.881945, 0.89899, 0.926765]
    if_right:
    - [0.9789124, 0.014518, 0.0025652, 0.00054701, 0.00056499, 0.00057397, 0.00057722, 0.00057894, 0.00058059,
      0.00058168]
    if_wrong:
    - [0.98480568, 0.010954, 0.0017668, 0.00035336, 0.00035336, 0.00035336, 0.00035336, 0.00035336, 0.00035336,
      0.00035336]
  place.word_lead:
    cuts: [0.0001, 0.060895, 0.244775, 0.365475, 0.443665, 0.53498, 0.760055, 0.99231]
    if_right:
    - [0.19234, 0.037598, 0.10782, 0.11093, 0.074886, 0.083586, 0.072361, 0.023085, 0.297394]
    if_wrong:
    - [0.21881, 0.042771, 0.12266, 0.12619, 0.085189, 0.095087, 0.059031, 0.018028, 0.232234]
  place.tree_lead:
    cuts: [0.01515, 0.17458, 0.311265, 0.389705, 0.45682, 0.526335, 0.66718, 0.9391]
    if_right:
    - [0.1718, 0.023559, 0.091854, 0.087089, 0.081266, 0.10306, 0.093319, 0.018664, 0.329389]
    if_wrong:
    - [0.22941, 0.03146, 0.12266, 0.1163, 0.10852, 0.082361, 0.065394, 0.013079, 0.230816]
  role.answer_edges:
    cuts: [0.07143]
    if_right:
    - [0.964002, 0.035998]
    if_wrong:
    - [0.976258, 0.023742]
  role.question_edges:
    cuts: [0.03125, 0.261365, 0.3875, 0.683335]
    if_right:
    - [0.709731, 0.1108, 0.059823, 0.070442, 0.049204]
    if_wrong:
    - [0.709731, 0.1108, 0.059823, 0.070442, 0.049204]
  role.same_role:
    cuts: [0.5]
    if_right:
    - [0.59709, 0.40291]
    if_wrong:
    - [0.59709, 0.40291]
  role.taken:
    cuts: [0.5]
    if_right:
    - [0.955707, 0.044293]
    if_wrong:
    - [0.87208, 0.12792]
  role.swapped:
    cuts: [0.5]
    if_right:
    - [0.999970903, 2.9097e-05]
    if_wrong:
    - [0.99964564, 0.00035436]
  role.paths:
    cuts: [0.008, 0.04928, 0.09027, 0.138795, 0.208535, 0.32058, 0.51551]
    if_right:
    - [0.410547, 0.053782, 0.11458, 0.11387, 0.10295, 0.089129, 0.074797, 0.040345]
    if_wrong:
    - [0.434579, 0.056931, 0.12129, 0.11068, 0.10007, 0.086634, 0.058345, 0.031471]
  role.distances:
    cuts: [0.008095, 0.02749, 0.106615, 0.164655, 0.22285, 0.303965, 0.390825, 0.50278, 0.680745]
    if_right:
    - [0.2399792, 0.0085098, 0.12152, 0.11948, 0.11539, 0.1079, 0.094288, 0.08966, 0.065318, 0.037955]
    if_wrong:
    - [0.2491161, 0.0088339, 0.12615, 0.12403, 0.11979, 0.11201, 0.09788, 0.078092, 0.05689, 0.027208]
  role.anchor:
    cuts: [0.005525, 0.19559, 0.40278, 0.659675]
    if_right:
    - [0.708082, 0.056035, 0.10154, 0.092121, 0.042222]
    if_wrong:
    - [0.738053, 0.058407, 0.10584, 0.069735, 0.027965]
  role.preposition:
    cuts: [0.25, 0.625, 0.875]
    if_right:
    - [0.419188, 0.10423, 0.4173, 0.059282]
    if_wrong:
    - [0.469197, 0.095255, 0.38137, 0.054178]
  conflict.missing_name:
    cuts: [0.125, 0.291665, 0.366665, 0.45, 0.55, 0.633335, 0.708335, 0.775, 0.9]
    if_right:
    - [0.6498107, 0.0025742, 0.025374, 0.0010902, 0.048884, 0.0042288, 0.013337, 0.0087829, 0.0035782,
      0.24234]
    if_wrong:
    - [0.6243823, 0.0024735, 0.024382, 0.0010601, 0.051943, 0.0045936, 0.014488, 0.0095406, 0.0038869,
      0.26325]
  conflict.missing_number:
    cuts: [0.25, 0.583335, 0.833335]
    if_right:
    - [0.88208539, 0.0017705, 0.00035411, 0.11579]
    if_wrong:
    - [0.88208539, 0.0017705, 0.00035411, 0.11579]
  conflict.missing_verb:
    cuts: [0.125, 0.291665, 0.416665, 0.55, 0.633335, 0.833335]
    if_right:
    - [0.40678, 0.00040235, 0.0052306, 0.048685, 0.00040235, 0.0084494, 0.5300503]
    if_wrong:
    - [0.35762, 0.00035373, 0.0045985, 0.042802, 0.00035373, 0.0074284, 0.58684364]
  conflict.missing_qualifier:
    cuts: [0.125, 0.291665, 0.416665, 0.583335, 0.708335, 0.875]
    if_right:
    - [0.5962324, 0.0010267, 0.0072651, 0.051487, 0.011056, 0.0028428, 0.33009]
    if_wrong:
    - [0.5479304, 0.0010612, 0.0081358, 0.057658, 0.012381, 0.0031836, 0.36965]
  conflict.other_number:
    cuts: [0.5]
    if_right:
    - [0.9936148, 0.0063852]
    if_wrong:
    - [0.972006, 0.027994]
  conflict.other_word:
    cuts: [0.5]
    if_right:
    - [0.932068, 0.067932]
    if_wrong:
    - [0.931609, 0.068391]
  conflict.other_name:
    cuts: [0.5]
    if_right:
    - [0.9912342, 0.0087658]
    if_wrong:
    - [0.985471, 0.014529]
  conflict.other_filler:
    cuts: [0.5]
    if_right:
    - [0.86499, 0.13501]
    if_wrong:
    - [0.86499, 0.13501]
  conflict.other_topic:
    cuts: [0.5]
    if_right:
    - [0.9966658, 0.0033342]
    if_wrong:
    - [0.989015, 0.010985]
  conflict.antonym:
    cuts: [0.5]
    if_right:
    - [0.9975195, 0.0024805]
    if_wrong:
    - [0.9975195, 0.0024805]
  conflict.question_negated:
    cuts: [0.5]
    if_right:
    - [0.962784, 0.037216]
    if_wrong:
    - [0.961375, 0.038625]
  conflict.text_negated:
    cuts: [0.5]
    if_right:
    - [0.99948332, 0.00051668]
    if_wrong:
    - [0.989724, 0.010276]
  conflict.contradiction:
    cuts: [0.033635]
    if_right:
    - [0.934444, 0.065556]
    if_wrong:
    - [0.934444, 0.065556]
