# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 1
method: combined
threshold: 0.3412
prior: 0.20058
trained_on:
  corpora:
  - {file: squad.train.xml, pairs: 2859, content: 9c05642cebac}
  - {file: trec.train.xml, pairs: 1147, content: d76b4b4500ca}
  - {file: xquad-en.train.xml, pairs: 1983, content: 14e91827d183}
  settings: {parser: en_core_web_md, stemmer: english, seed: '0', syntactic.mu: '1.1', syntactic.match_by: lemma,
    semantic.matching.stem: '0.9', semantic.matching.synonym: '0.7', semantic.matching.spelling: '0.8',
    semantic.matching.compound: '0.0', semantic.matching.shared_part: '0.0', semantic.matching.part_length: '6',
    semantic.matching.initials: '0.9', semantic.matching.pronoun: '0.5', semantic.matching.name_part: '0.5',
    semantic.matching.spelling_ratio: '0.82', semantic.matching.shortest: '5', semantic.matching.normalise: number,
    classifier.structure: tan, classifier.discretisation: quantiles, classifier.bins: '10', classifier.smoothing: '0.5',
    classifier.tables: discriminative, classifier.regularisation: '20.0', classifier.rising: 'lexical,
      syntactic_similarity, kind.fit, kind.strict_fit, kind.focus_in_answer, kind.focus_nearby, kind.focus_beside,
      kind.instance, kind.plural, answer.in_text, answer.one_phrase, answer.closed, place, role', classifier.falling: 'conflict,
      kind.unasked, answer.repeats_question, answer.head_repeats, answer.cuts_name, answer.cuts_phrase,
      answer.loose_end, place.missing, role.taken', classifier.assume: '{''syntactic_similarity'': 0.3,
      ''answer.absent'': -4.0, ''kind.mismatch'': -3.0, ''conflict.text_negated'': -3.0, ''role.swapped'':
      -2.5, ''conflict.other_topic'': -1.2, ''conflict.other_number'': -1.5}', classifier.select: 'true',
    classifier.keep: 'syntactic_similarity, conflict.antonym, conflict.question_negated, conflict.missing_name',
    classifier.balance_corpora: 'true', classifier.folds: '5', lexicon: c9b167ae30e3, particles: cf1cbb66a638,
    patterns: 8d6bfa848fa9, lexical.views.tokens: ea73cc40622d, lexical.views.stems: 7fe97f227f79, lexical.views.lemmas: e10808d43975,
    lexical.views.content: 0751d9a56672, lexical.views.relevant: ed2a03e4a1a7, lexical.measures.simple_matching: e10808d43975,
    lexical.measures.levenshtein: b4a57e932f8f, lexical.measures.consecutive: e10808d43975, lexical.measures.trigrams: e10808d43975,
    lexical.measures.rouge_n: e10808d43975, lexical.measures.rouge_l: e10808d43975, lexical.measures.rouge_w: d50fa4e255fe,
    lexical.measures.rouge_s: e10808d43975, syntactic.weights: 5839f37fcbf7, syntactic.drop: cf1cbb66a638,
    semantic.kinds: 28dfc82f839d, semantic.importance: 30309d25a4ae, semantic.thesaurus: cd0ac93be30c,
    semantic.synonyms: e11b2878fef1, semantic.antonyms: b594aed79729, semantic.roles: 1a2793c27b9d, semantic.constructions: 0959262d9096,
    semantic.word_reach: 22d46a52d8a7, semantic.tree_reach: 0ab68d8d90ca, semantic.special.name: 1d8662e633f4,
    semantic.special.number: 04be94141a32, semantic.special.noun: 0f6c28258fbd, semantic.special.verb: 958c73286829,
    semantic.special.qualifier: 34d1e06b8789, semantic.special.preposition: b3d7efa87580, semantic.special.negation: ce568f3ed2b2,
    semantic.special.not_negation: 17a7f4e4cf6b, semantic.special.pronoun: 5bda3254a935, semantic.special.plural: 5efce5d55f80,
    semantic.special.pause: 66a4170d7584, semantic.special.bound: 0e469916b2e0, semantic.special.loose_end: 7ef7452acdcc}
  features: [simple_matching.tokens, simple_matching.stems, simple_matching.lemmas, simple_matching.content,
    simple_matching.relevant, levenshtein.lemmas, levenshtein.content, consecutive.lemmas, consecutive.content,
    trigrams.lemmas, trigrams.content, rouge_2.lemmas, rouge_2.content, rouge_3.lemmas, rouge_3.content,
    rouge_l.lemmas, rouge_l.content, rouge_w.lemmas, rouge_w.content, rouge_s2.lemmas, rouge_s2.content,
    rouge_s3.lemmas, rouge_s3.content, syntactic_similarity, kind.fit, kind.strict_fit, kind.mismatch,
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
  levenshtein.lemmas:
    cuts: [0.63987, 0.72606, 0.783405, 0.8292, 0.866965, 0.90215, 0.931445, 0.958575, 0.998075]
    if_right:
    - [0.11103, 0.10684, 0.119117, 0.10358, 0.1032, 0.098291, 0.10161, 0.096469, 0.070282, 0.089581]
    if_wrong:
    - [0.14066, 0.13634, 0.1111, 0.096894, 0.097084, 0.091925, 0.094551, 0.087847, 0.064577, 0.079022]
  kind.focus_nearby:
    parent: levenshtein.lemmas
    cuts: [0.00352, 0.064695, 0.63684]
    if_right:
    - [0.8297322, 0.0023738, 0.078132, 0.089762]
    - [0.83575188, 0.00077012, 0.098673, 0.064805]
    - [0.8008471, 0.0038179, 0.087245, 0.10809]
    - [0.8307632, 0.0035508, 0.079964, 0.085722]
    - [0.8205597, 0.0069103, 0.092338, 0.080192]
    - [0.8294911, 0.0026299, 0.087419, 0.08046]
    - [0.83798236, 0.00079464, 0.081987, 0.079236]
    - [0.8556163, 0.0055367, 0.052666, 0.086181]
    - [0.861357, 0.012243, 0.058047, 0.068353]
    - [0.78370893, 0.00083107, 0.10591, 0.10955]
    if_wrong:
    - [0.8690092, 0.0026378, 0.084237, 0.044116]
    - [0.85098304, 0.00090296, 0.11345, 0.034664]
    - [0.8194495, 0.0048835, 0.1106, 0.065067]
    - [0.830181, 0.004814, 0.10859, 0.056415]
    - [0.7985326, 0.0099054, 0.134, 0.057562]
    - [0.7951985, 0.0040305, 0.13708, 0.063691]
    - [0.7908755, 0.0013005, 0.13875, 0.069074]
    - [0.8079013, 0.0098517, 0.097954, 0.084293]
    - [0.791351, 0.022787, 0.11399, 0.071872]
    - [0.6678051, 0.0015549, 0.21127, 0.11937]
  kind.fit:
    parent: kind.focus_nearby
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.063122, 0.06111, 0.29553, 0.15503, 0.425208]
    - [0.14657, 0.17408, 0.26438, 0.077935, 0.337035]
    - [0.11114, 0.087377, 0.35252, 0.078574, 0.370389]
    - [0.065785, 0.086247, 0.37435, 0.052804, 0.420814]
    if_wrong:
    - [0.16994, 0.12472, 0.37052, 0.13713, 0.19769]
    - [0.21771, 0.21771, 0.271578, 0.077112, 0.21589]
    - [0.16356, 0.10975, 0.377606, 0.084414, 0.26467]
    - [0.088355, 0.10149, 0.403819, 0.061726, 0.34461]
  kind.has_focus:
    parent: kind.focus_nearby
    cuts: [0.5]
    if_right:
    - [0.54236, 0.45764]
    - [0.05798, 0.94202]
    - [0.0024105, 0.9975895]
    - [0.0055638, 0.9944362]
    if_wrong:
    - [0.52641, 0.47359]
    - [0.027717, 0.972283]
    - [0.0010203, 0.9989797]
    - [0.0019802, 0.9980198]
  role.preposition:
    parent: kind.fit
    cuts: [0.25, 0.625, 0.875]
    if_right:
    - [0.32855, 0.11089, 0.493379, 0.067181]
    - [0.29107, 0.064979, 0.59426, 0.049691]
    - [0.32665, 0.047306, 0.589158, 0.036886]
    - [0.469422, 0.083819, 0.40146, 0.045299]
    - [0.32096, 0.097096, 0.392564, 0.18938]
    if_wrong:
    - [0.453852, 0.13245, 0.37198, 0.041718]
    - [0.40338, 0.08029, 0.481768, 0.034562]
    - [0.40076, 0.056315, 0.512126, 0.030799]
    - [0.493862, 0.09369, 0.36749, 0.044958]
    - [0.3072, 0.10492, 0.37512, 0.21276]
  role.paths:
    parent: kind.fit
    cuts: [0.00542, 0.07606, 0.129585, 0.18972, 0.274375, 0.381405, 0.53362, 0.766055]
    if_right:
    - [0.216617, 0.076858, 0.14718, 0.12512, 0.13682, 0.11272, 0.088729, 0.075085, 0.020871]
    - [0.295215, 0.066093, 0.083907, 0.10951, 0.078551, 0.14444, 0.089929, 0.067069, 0.065286]
    - [0.274814, 0.081944, 0.112, 0.12498, 0.10833, 0.084964, 0.094359, 0.074313, 0.044296]
    - [0.282872, 0.075014, 0.094728, 0.12767, 0.10645, 0.096839, 0.091239, 0.067617, 0.057571]
    - [0.201298, 0.055292, 0.07397, 0.090581, 0.09547, 0.1323, 0.14448, 0.12917, 0.077439]
    if_wrong:
    - [0.3346166, 0.10206, 0.16745, 0.11062, 0.11554, 0.078427, 0.046555, 0.035185, 0.0095464]
    - [0.438364, 0.085923, 0.094455, 0.096982, 0.067258, 0.10315, 0.049022, 0.033054, 0.031792]
    - [0.370897, 0.10185, 0.12413, 0.1127, 0.097691, 0.066093, 0.057954, 0.042684, 0.026001]
    - [0.348488, 0.089851, 0.10441, 0.11871, 0.10262, 0.083493, 0.064399, 0.04628, 0.041749]
    - [0.243137, 0.067329, 0.084647, 0.089587, 0.10029, 0.12734, 0.11664, 0.10361, 0.06742]
  conflict.antonym:
    parent: role.paths
    cuts: [0.5]
    if_right:
    - [0.982195, 0.017805]
    - [0.97143, 0.02857]
    - [0.986584, 0.013416]
    - [0.986771, 0.013229]
    - [0.985701, 0.014299]
    - [0.988876, 0.011124]
    - [0.9903277, 0.0096723]
    - [0.9903307, 0.0096693]
    - [0.984768, 0.015232]
    if_wrong:
    - [0.9903526, 0.0096474]
    - [0.977195, 0.022805]
    - [0.986654, 0.013346]
    - [0.983001, 0.016999]
    - [0.976316, 0.023684]
    - [0.976188, 0.023812]
    - [0.973265, 0.026735]
    - [0.965593, 0.034407]
    - [0.931807, 0.068193]
  kind.instance:
    parent: role.paths
    cuts: [0.5]
    if_right:
    - [0.939764, 0.060236]
    - [0.959683, 0.040317]
    - [0.964719, 0.035281]
    - [0.903296, 0.096704]
    - [0.924342, 0.075658]
    - [0.89983, 0.10017]
    - [0.948808, 0.051192]
    - [0.86876, 0.13124]
    - [0.87739, 0.12261]
    if_wrong:
    - [0.943494, 0.056506]
    - [0.970416, 0.029584]
    - [0.977594, 0.022406]
    - [0.946353, 0.053647]
    - [0.96467, 0.03533]
    - [0.959613, 0.040387]
    - [0.98306, 0.01694]
    - [0.960848, 0.039152]
    - [0.969132, 0.030868]
  trigrams.lemmas:
    cuts: [0.43534, 0.5723, 0.6755, 0.75643, 0.818925, 0.86997, 0.919135, 0.95959, 0.995575]
    if_right:
    - [0.098166, 0.11201, 0.114884, 0.11238, 0.10501, 0.095086, 0.097073, 0.10871, 0.057634, 0.099047]
    if_wrong:
    - [0.144585, 0.13391, 0.10562, 0.10332, 0.09655, 0.087422, 0.08925, 0.09995, 0.052989, 0.086404]
  syntactic_similarity:
    cuts: [0.30868, 0.44052, 0.53709, 0.61122, 0.67274, 0.74437, 0.83715, 0.935785, 0.99029]
    if_right:
    - [0.12321, 0.11336, 0.10039, 0.099673, 0.10199, 0.096196, 0.099409, 0.099813, 0.027148, 0.138811]
    if_wrong:
    - [0.141341, 0.12578, 0.10774, 0.10346, 0.1024, 0.093413, 0.093368, 0.090674, 0.023854, 0.11797]
  kind.mismatch:
    cuts: [0.5]
    if_right:
    - [0.989611, 0.010389]
    if_wrong:
    - [0.82587, 0.17413]
  kind.unasked:
    cuts: [0.5]
    if_right:
    - [0.91348, 0.08652]
    if_wrong:
    - [0.87165, 0.12835]
  kind.open_question:
    cuts: [0.5]
    if_right:
    - [0.49447, 0.50553]
    if_wrong:
    - [0.62655, 0.37345]
  kind.focus_in_answer:
    cuts: [0.5]
    if_right:
    - [0.88946, 0.11054]
    if_wrong:
    - [0.922628, 0.077372]
  conflict.missing_name:
    parent: kind.focus_in_answer
    cuts: [0.083335, 0.9]
    if_right:
    - [0.78697, 0.08085, 0.13218]
    - [0.895758, 0.048517, 0.055725]
    if_wrong:
    - [0.753545, 0.094255, 0.1522]
    - [0.7358, 0.11246, 0.15174]
  kind.focus_beside:
    cuts: [0.5]
    if_right:
    - [0.972449, 0.027551]
    if_wrong:
    - [0.985093, 0.014907]
  kind.plural:
    cuts: [0.25, 0.75]
    if_right:
    - [0.020153, 0.946232, 0.033615]
    if_wrong:
    - [0.026589, 0.9541, 0.019311]
  answer.absent:
    cuts: [0.5]
    if_right:
    - [0.9999945746, 5.4254e-06]
    if_wrong:
    - [0.99970387, 0.00029613]
  answer.repeats_question:
    cuts: [0.02778, 0.535715]
    if_right:
    - [0.800978, 0.16278, 0.036242]
    if_wrong:
    - [0.752767, 0.1665, 0.080733]
  place.next_word:
    parent: answer.repeats_question
    cuts: [0.04881, 0.118055, 0.183335, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.11491, 0.16293, 0.12904, 0.14557, 0.12682, 0.20249, 0.11824]
    - [0.289366, 0.13447, 0.14122, 0.15175, 0.10749, 0.14228, 0.033424]
    - [0.291916, 0.099734, 0.10462, 0.16434, 0.10407, 0.12452, 0.1108]
    if_wrong:
    - [0.13697, 0.18207, 0.13361, 0.14673, 0.12392, 0.190021, 0.086679]
    - [0.240384, 0.11774, 0.12929, 0.1544, 0.12351, 0.19164, 0.043036]
    - [0.218072, 0.080416, 0.090392, 0.16211, 0.11958, 0.17465, 0.15478]
  answer.length:
    cuts: [0.583335, 0.708335, 0.775, 0.845235]
    if_right:
    - [0.331967, 0.31498, 0.16865, 0.11609, 0.068313]
    if_wrong:
    - [0.35879, 0.28679, 0.144, 0.12346, 0.08696]
  answer.one_phrase:
    cuts: [0.1, 0.225, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.00015287, 0.0003456, 0.0012191, 0.0086607, 0.03608, 0.95354173]
    if_wrong:
    - [0.00029598, 0.00055342, 0.0023606, 0.016268, 0.059621, 0.920901]
  place.direct:
    parent: answer.one_phrase
    cuts: [0.00261, 0.0567, 0.115925, 0.175685, 0.250255, 0.34555, 0.4564, 0.622625, 0.8278]
    if_right:
    - [0.098551, 0.046571, 0.052742, 0.062454, 0.085367, 0.096668, 0.10924, 0.12371, 0.14012, 0.184577]
    - [0.028759, 0.032568, 0.036881, 0.043671, 0.05969, 0.067589, 0.076375, 0.086491, 0.438946, 0.12903]
    - [0.01703, 0.11333, 0.09783, 0.025847, 0.15827, 0.17918, 0.045177, 0.12259, 0.057922, 0.182824]
    - [0.13885, 0.054862, 0.036563, 0.043608, 0.10003, 0.20129, 0.08918, 0.12327, 0.096977, 0.11537]
    - [0.13537, 0.068653, 0.077163, 0.099555, 0.11734, 0.10132, 0.135982, 0.10499, 0.1182, 0.041427]
    - [0.143464, 0.12893, 0.12457, 0.12288, 0.11477, 0.096434, 0.091874, 0.072131, 0.065137, 0.03981]
    if_wrong:
    - [0.210286, 0.087746, 0.087746, 0.087746, 0.087746, 0.087746, 0.087746, 0.087746, 0.087746, 0.087746]
    - [0.074179, 0.074179, 0.074179, 0.074179, 0.074179, 0.074179, 0.074179, 0.074179, 0.332389, 0.074179]
    - [0.03557, 0.20906, 0.15939, 0.03557, 0.15939, 0.15939, 0.03557, 0.085245, 0.03557, 0.085245]
    - [0.272162, 0.095123, 0.056077, 0.056581, 0.095123, 0.16934, 0.066506, 0.081319, 0.056581, 0.051188]
    - [0.23868, 0.10784, 0.10798, 0.11871, 0.1033, 0.079468, 0.095211, 0.065496, 0.065683, 0.017632]
    - [0.157014, 0.14216, 0.13836, 0.1315, 0.10274, 0.086959, 0.083448, 0.065999, 0.06004, 0.03178]
  answer.closed:
    cuts: [0.5]
    if_right:
    - [0.4131, 0.5869]
    if_wrong:
    - [0.48762, 0.51238]
  answer.nominal:
    cuts: [0.5]
    if_right:
    - [0.15146, 0.84854]
    if_wrong:
    - [0.12056, 0.87944]
  place.stretch_coverage:
    cuts: [0.01395, 0.09203, 0.19252, 0.285735, 0.401875, 0.530965, 0.672715, 0.8522]
    if_right:
    - [0.306009, 0.012916, 0.11132, 0.11546, 0.10601, 0.10453, 0.10145, 0.076542, 0.065763]
    if_wrong:
    - [0.389013, 0.01642, 0.11314, 0.11735, 0.10767, 0.087219, 0.072177, 0.054457, 0.042554]
  place.matched:
    cuts: [0.416405, 0.50051, 0.600565, 0.6505, 0.697295, 0.730715, 0.76192, 0.789855, 0.82222]
    if_right:
    - [0.124869, 0.11188, 0.086915, 0.10546, 0.11267, 0.083886, 0.088739, 0.097816, 0.09916, 0.088605]
    if_wrong:
    - [0.151435, 0.15003, 0.12268, 0.11907, 0.12415, 0.084434, 0.075901, 0.070199, 0.055344, 0.046757]
  role.distances:
    parent: place.matched
    cuts: [0.00909, 0.13857, 0.22234, 0.30307, 0.39144, 0.49644, 0.588255, 0.711055, 0.855675]
    if_right:
    - [0.63806089, 0.16966, 0.074218, 0.055644, 0.011873, 0.036757, 0.011306, 0.00057302, 0.00052839,
      0.0013797]
    - [0.2718139, 0.20515, 0.17186, 0.11613, 0.11508, 0.046984, 0.046606, 0.010471, 0.0053661, 0.010539]
    - [0.12398, 0.12747, 0.170397, 0.14635, 0.11671, 0.084775, 0.072635, 0.10337, 0.015547, 0.038766]
    - [0.11758, 0.14531, 0.16009, 0.178667, 0.11976, 0.096677, 0.07455, 0.055918, 0.025258, 0.02619]
    - [0.080628, 0.11022, 0.12646, 0.136609, 0.12939, 0.10776, 0.071978, 0.090536, 0.096515, 0.049904]
    - [0.047669, 0.040347, 0.10414, 0.12696, 0.12499, 0.137104, 0.10982, 0.089076, 0.13503, 0.084864]
    - [0.047658, 0.057285, 0.080244, 0.098195, 0.13095, 0.137304, 0.089584, 0.12088, 0.13398, 0.10392]
    - [0.026141, 0.04492, 0.075586, 0.089605, 0.11054, 0.14526, 0.11949, 0.18694, 0.13801, 0.063508]
    - [0.0079192, 0.027113, 0.06596, 0.095758, 0.14451, 0.14743, 0.12427, 0.13128, 0.1787748, 0.076985]
    - [0.0059, 0.010396, 0.030457, 0.041975, 0.093743, 0.13129, 0.16982, 0.178999, 0.1747, 0.16272]
    if_wrong:
    - [0.60613524, 0.17479, 0.082281, 0.061231, 0.013149, 0.044135, 0.014721, 0.00080923, 0.00080923,
      0.0019393]
    - [0.2514942, 0.20201, 0.1789, 0.11774, 0.11524, 0.050058, 0.052843, 0.012635, 0.0068908, 0.012189]
    - [0.11667, 0.12546, 0.174434, 0.1434, 0.111, 0.084308, 0.075549, 0.11245, 0.017689, 0.03904]
    - [0.11754, 0.14928, 0.16826, 0.176575, 0.11287, 0.093623, 0.074188, 0.057185, 0.026543, 0.023936]
    - [0.087074, 0.11999, 0.13832, 0.13784, 0.12212, 0.10253, 0.069034, 0.087533, 0.094066, 0.041493]
    - [0.057383, 0.048052, 0.12245, 0.135133, 0.12214, 0.13256, 0.10504, 0.084296, 0.12642, 0.066526]
    - [0.062752, 0.073343, 0.099797, 0.10864, 0.13073, 0.133289, 0.084569, 0.11096, 0.11959, 0.07633]
    - [0.037886, 0.062197, 0.099997, 0.1036, 0.11331, 0.14229, 0.11183, 0.167139, 0.11789, 0.043861]
    - [0.012852, 0.041282, 0.094342, 0.11755, 0.15446, 0.14788, 0.11696, 0.11592, 0.14811, 0.050644]
    - [0.011556, 0.018759, 0.050752, 0.058943, 0.11255, 0.14527, 0.17312, 0.1681, 0.15117, 0.10978]
  role.taken:
    parent: place.matched
    cuts: [0.5]
    if_right:
    - [0.95231, 0.04769]
    - [0.951218, 0.048782]
    - [0.913256, 0.086744]
    - [0.88349, 0.11651]
    - [0.86639, 0.13361]
    - [0.85249, 0.14751]
    - [0.85219, 0.14781]
    - [0.82515, 0.17485]
    - [0.85826, 0.14174]
    - [0.81333, 0.18667]
    if_wrong:
    - [0.961652, 0.038348]
    - [0.956485, 0.043515]
    - [0.91485, 0.08515]
    - [0.87494, 0.12506]
    - [0.84275, 0.15725]
    - [0.81099, 0.18901]
    - [0.79493, 0.20507]
    - [0.74151, 0.25849]
    - [0.76843, 0.23157]
    - [0.68269, 0.31731]
  place.surroundings:
    cuts: [0.0625, 0.225, 0.267855, 0.354165, 0.535715, 0.6125, 0.816665]
    if_right:
    - [0.443702, 0.085291, 0.069367, 0.10821, 0.14987, 0.019585, 0.060558, 0.063417]
    if_wrong:
    - [0.490989, 0.089096, 0.065215, 0.095393, 0.13208, 0.017442, 0.055449, 0.054336]
  conflict.other_filler:
    parent: place.surroundings
    cuts: [0.5]
    if_right:
    - [0.88924, 0.11076]
    - [0.88341, 0.11659]
    - [0.89394, 0.10606]
    - [0.89411, 0.10589]
    - [0.902952, 0.097048]
    - [0.89728, 0.10272]
    - [0.87513, 0.12487]
    - [0.939135, 0.060865]
    if_wrong:
    - [0.89296, 0.10704]
    - [0.85819, 0.14181]
    - [0.86041, 0.13959]
    - [0.84871, 0.15129]
    - [0.84024, 0.15976]
    - [0.81372, 0.18628]
    - [0.76469, 0.23531]
    - [0.86489, 0.13511]
  place.word_lead:
    cuts: [0.0992, 0.30334, 0.39756, 0.472115, 0.549605, 0.667325, 0.999755]
    if_right:
    - [0.12996, 0.10743, 0.094156, 0.090893, 0.08294, 0.065826, 0.047805, 0.38099]
    if_wrong:
    - [0.15669, 0.12374, 0.10193, 0.084064, 0.076708, 0.060801, 0.044155, 0.351912]
  place.tree_lead:
    cuts: [0.083465, 0.333355, 0.414255, 0.47395, 0.522295, 0.63531, 0.988845]
    if_right:
    - [0.13016, 0.10904, 0.080984, 0.058919, 0.089298, 0.072963, 0.047495, 0.411141]
    if_wrong:
    - [0.16374, 0.13717, 0.10188, 0.07412, 0.08362, 0.060318, 0.039264, 0.339888]
  role.swapped:
    cuts: [0.5]
    if_right:
    - [0.999975686, 2.4314e-05]
    if_wrong:
    - [0.99970387, 0.00029613]
  conflict.other_number:
    cuts: [0.5]
    if_right:
    - [0.9948707, 0.0051293]
    if_wrong:
    - [0.977416, 0.022584]
  conflict.other_topic:
    cuts: [0.5]
    if_right:
    - [0.9974467, 0.0025533]
    if_wrong:
    - [0.9915727, 0.0084273]
  conflict.question_negated:
    cuts: [0.5]
    if_right:
    - [0.9901448, 0.0098552]
    if_wrong:
    - [0.982463, 0.017537]
  conflict.text_negated:
    cuts: [0.5]
    if_right:
    - [0.99967631, 0.00032369]
    if_wrong:
    - [0.9935385, 0.0064615]
