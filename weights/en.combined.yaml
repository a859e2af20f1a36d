# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 1
method: combined
threshold: 0.349199
prior: 0.200326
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
    patterns: d88eeadeb43e, lexical.views.tokens: ea73cc40622d, lexical.views.stems: 7fe97f227f79, lexical.views.lemmas: e10808d43975,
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
    cuts: [0.63966, 0.725155, 0.783405, 0.8292, 0.866965, 0.900395, 0.93086, 0.958575, 0.998075]
    if_right:
    - [0.11156, 0.10719, 0.119088, 0.10317, 0.10359, 0.09792, 0.10074, 0.097202, 0.069762, 0.089778]
    if_wrong:
    - [0.140572, 0.13641, 0.11129, 0.096645, 0.097754, 0.091753, 0.093958, 0.088536, 0.064233, 0.078849]
  kind.focus_nearby:
    parent: levenshtein.lemmas
    cuts: [0.00352, 0.064695, 0.63684]
    if_right:
    - [0.8277108, 0.0023712, 0.077866, 0.092052]
    - [0.83835964, 0.00077036, 0.098473, 0.062397]
    - [0.8021615, 0.0038095, 0.086309, 0.10772]
    - [0.8321342, 0.0035558, 0.078581, 0.085729]
    - [0.8190773, 0.0068667, 0.094483, 0.079573]
    - [0.829622, 0.002633, 0.087308, 0.080437]
    - [0.83937543, 0.00079957, 0.082299, 0.077526]
    - [0.8563963, 0.0054807, 0.050969, 0.087154]
    - [0.860981, 0.012299, 0.058168, 0.068552]
    - [0.78375745, 0.00083255, 0.10584, 0.10957]
    if_wrong:
    - [0.8677158, 0.0026392, 0.084282, 0.045363]
    - [0.85232049, 0.00090251, 0.11339, 0.033387]
    - [0.8204224, 0.0048756, 0.10974, 0.064962]
    - [0.8315236, 0.0048264, 0.10709, 0.05656]
    - [0.7956122, 0.0098378, 0.13738, 0.05717]
    - [0.794812, 0.004038, 0.13734, 0.06381]
    - [0.7913903, 0.0013087, 0.13962, 0.067681]
    - [0.8093897, 0.0097753, 0.095256, 0.085579]
    - [0.790236, 0.022908, 0.1146, 0.072256]
    - [0.6670817, 0.0015583, 0.21173, 0.11963]
  kind.fit:
    parent: kind.focus_nearby
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.063112, 0.061301, 0.2971, 0.15622, 0.422267]
    - [0.14634, 0.17483, 0.26402, 0.0779, 0.33691]
    - [0.11098, 0.087774, 0.35218, 0.078579, 0.370487]
    - [0.06565, 0.086602, 0.37393, 0.052806, 0.421012]
    if_wrong:
    - [0.16941, 0.12411, 0.37211, 0.13805, 0.19632]
    - [0.21771, 0.21771, 0.271578, 0.077112, 0.21589]
    - [0.16356, 0.10975, 0.377606, 0.084414, 0.26467]
    - [0.088355, 0.10149, 0.403819, 0.061726, 0.34461]
  kind.has_focus:
    parent: kind.focus_nearby
    cuts: [0.5]
    if_right:
    - [0.53797, 0.46203]
    - [0.058684, 0.941316]
    - [0.0024489, 0.9975511]
    - [0.0056857, 0.9943143]
    if_wrong:
    - [0.52458, 0.47542]
    - [0.027717, 0.972283]
    - [0.0010203, 0.9989797]
    - [0.0019802, 0.9980198]
  role.preposition:
    parent: kind.fit
    cuts: [0.25, 0.625, 0.875]
    if_right:
    - [0.32873, 0.10875, 0.495086, 0.067434]
    - [0.28839, 0.065042, 0.596659, 0.049909]
    - [0.32705, 0.047071, 0.589061, 0.036818]
    - [0.46586, 0.083178, 0.4059, 0.045062]
    - [0.31999, 0.096361, 0.394969, 0.18868]
    if_wrong:
    - [0.455033, 0.13018, 0.37296, 0.041827]
    - [0.40094, 0.080618, 0.483739, 0.034703]
    - [0.40188, 0.056121, 0.511306, 0.030693]
    - [0.490959, 0.093138, 0.37121, 0.044693]
    - [0.30678, 0.1043, 0.37706, 0.21186]
  role.paths:
    parent: kind.fit
    cuts: [0.00542, 0.074665, 0.129155, 0.189475, 0.273005, 0.379835, 0.53081, 0.763055]
    if_right:
    - [0.220173, 0.075261, 0.14486, 0.12409, 0.13561, 0.11484, 0.089553, 0.074814, 0.020799]
    - [0.294673, 0.062929, 0.086304, 0.10953, 0.080401, 0.14609, 0.082796, 0.07236, 0.064917]
    - [0.278714, 0.082083, 0.11, 0.12362, 0.10709, 0.084795, 0.09928, 0.072246, 0.042172]
    - [0.286352, 0.071232, 0.098123, 0.1267, 0.10782, 0.094113, 0.09283, 0.064484, 0.058346]
    - [0.203853, 0.05532, 0.073865, 0.09108, 0.096091, 0.12903, 0.14376, 0.12695, 0.080051]
    if_wrong:
    - [0.3370147, 0.10081, 0.16637, 0.10981, 0.11433, 0.080141, 0.046676, 0.035277, 0.0095713]
    - [0.434669, 0.082755, 0.098357, 0.097376, 0.068943, 0.10498, 0.044988, 0.036011, 0.031921]
    - [0.372112, 0.10285, 0.12304, 0.11163, 0.096514, 0.066272, 0.060714, 0.041875, 0.024993]
    - [0.348414, 0.085948, 0.10912, 0.11801, 0.10397, 0.081649, 0.065376, 0.044654, 0.042859]
    - [0.242381, 0.067677, 0.085083, 0.090049, 0.10081, 0.1248, 0.11568, 0.10295, 0.07057]
  conflict.antonym:
    parent: role.paths
    cuts: [0.5]
    if_right:
    - [0.983019, 0.016981]
    - [0.97212, 0.02788]
    - [0.986948, 0.013052]
    - [0.98562, 0.01438]
    - [0.987848, 0.012152]
    - [0.98781, 0.01219]
    - [0.99021, 0.00979]
    - [0.98998, 0.01002]
    - [0.984368, 0.015632]
    if_wrong:
    - [0.9903619, 0.0096381]
    - [0.977043, 0.022957]
    - [0.986723, 0.013277]
    - [0.981302, 0.018698]
    - [0.9798, 0.0202]
    - [0.974145, 0.025855]
    - [0.973432, 0.026568]
    - [0.965378, 0.034622]
    - [0.932641, 0.067359]
  kind.instance:
    parent: role.paths
    cuts: [0.5]
    if_right:
    - [0.940005, 0.059995]
    - [0.959655, 0.040345]
    - [0.965172, 0.034828]
    - [0.903786, 0.096214]
    - [0.925066, 0.074934]
    - [0.912121, 0.087879]
    - [0.932139, 0.067861]
    - [0.87011, 0.12989]
    - [0.88088, 0.11912]
    if_wrong:
    - [0.943548, 0.056452]
    - [0.970219, 0.029781]
    - [0.97771, 0.02229]
    - [0.946131, 0.053869]
    - [0.964618, 0.035382]
    - [0.964379, 0.035621]
    - [0.976918, 0.023082]
    - [0.960604, 0.039396]
    - [0.96951, 0.03049]
  trigrams.lemmas:
    cuts: [0.43534, 0.57295, 0.67471, 0.75643, 0.818925, 0.86997, 0.919135, 0.958615, 0.995575]
    if_right:
    - [0.096984, 0.11144, 0.114367, 0.11242, 0.10551, 0.096008, 0.097271, 0.10809, 0.058365, 0.099545]
    if_wrong:
    - [0.145185, 0.13434, 0.10485, 0.10306, 0.096722, 0.088016, 0.089174, 0.099088, 0.053506, 0.086059]
  syntactic_similarity:
    cuts: [0.30787, 0.439525, 0.53689, 0.611065, 0.671485, 0.74437, 0.83715, 0.9354, 0.99029]
    if_right:
    - [0.12357, 0.11295, 0.10034, 0.1008, 0.098848, 0.09761, 0.10005, 0.0998, 0.027832, 0.1382]
    if_wrong:
    - [0.141763, 0.12533, 0.10769, 0.10464, 0.099245, 0.09479, 0.09397, 0.090666, 0.024456, 0.11745]
  kind.mismatch:
    cuts: [0.5]
    if_right:
    - [0.989611, 0.010389]
    if_wrong:
    - [0.82587, 0.17413]
  kind.unasked:
    cuts: [0.5]
    if_right:
    - [0.913219, 0.086781]
    if_wrong:
    - [0.87165, 0.12835]
  kind.open_question:
    cuts: [0.5]
    if_right:
    - [0.49513, 0.50487]
    if_wrong:
    - [0.62526, 0.37474]
  kind.focus_in_answer:
    cuts: [0.5]
    if_right:
    - [0.88883, 0.11117]
    if_wrong:
    - [0.922628, 0.077372]
  conflict.missing_name:
    parent: kind.focus_in_answer
    cuts: [0.083335, 0.9]
    if_right:
    - [0.787064, 0.080806, 0.13213]
    - [0.896563, 0.048177, 0.05526]
    if_wrong:
    - [0.753545, 0.094255, 0.1522]
    - [0.7358, 0.11246, 0.15174]
  kind.focus_beside:
    cuts: [0.5]
    if_right:
    - [0.972471, 0.027529]
    if_wrong:
    - [0.985093, 0.014907]
  kind.plural:
    cuts: [0.25, 0.75]
    if_right:
    - [0.020096, 0.946089, 0.033815]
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
    - [0.802743, 0.16124, 0.036017]
    if_wrong:
    - [0.752767, 0.1665, 0.080733]
  place.next_word:
    parent: answer.repeats_question
    cuts: [0.04881, 0.118055, 0.183335, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.11705, 0.16327, 0.12883, 0.14528, 0.1265, 0.20185, 0.11722]
    - [0.292329, 0.13386, 0.14031, 0.15098, 0.10712, 0.14211, 0.033291]
    - [0.294565, 0.099205, 0.1039, 0.16351, 0.10376, 0.12451, 0.11055]
    if_wrong:
    - [0.13697, 0.18207, 0.13361, 0.14673, 0.12392, 0.190021, 0.086679]
    - [0.240384, 0.11774, 0.12929, 0.1544, 0.12351, 0.19164, 0.043036]
    - [0.218072, 0.080416, 0.090392, 0.16211, 0.11958, 0.17465, 0.15478]
  answer.length:
    cuts: [0.583335, 0.708335, 0.775, 0.845235]
    if_right:
    - [0.332601, 0.31443, 0.16827, 0.11647, 0.068229]
    if_wrong:
    - [0.35879, 0.28679, 0.144, 0.12346, 0.08696]
  answer.one_phrase:
    cuts: [0.1, 0.225, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.00015241, 0.00034403, 0.0012158, 0.0086358, 0.036028, 0.95362396]
    if_wrong:
    - [0.00029598, 0.00055342, 0.0023606, 0.016268, 0.059621, 0.920901]
  place.direct:
    parent: answer.one_phrase
    cuts: [0.00261, 0.0567, 0.115925, 0.175685, 0.250255, 0.34555, 0.4564, 0.622625, 0.8278]
    if_right:
    - [0.099333, 0.046882, 0.053029, 0.06277, 0.085483, 0.09668, 0.10912, 0.12342, 0.13962, 0.183663]
    - [0.029031, 0.032836, 0.037139, 0.043959, 0.059864, 0.067702, 0.076409, 0.086422, 0.438048, 0.12859]
    - [0.017159, 0.11405, 0.098327, 0.025969, 0.15843, 0.17915, 0.045113, 0.12226, 0.057696, 0.181846]
    - [0.13984, 0.055184, 0.036732, 0.043795, 0.10009, 0.201157, 0.089018, 0.1229, 0.096564, 0.11472]
    - [0.136171, 0.06898, 0.077441, 0.099886, 0.11731, 0.10117, 0.13563, 0.10461, 0.11763, 0.041172]
    - [0.143524, 0.12899, 0.12463, 0.12306, 0.11467, 0.096356, 0.091806, 0.072083, 0.065098, 0.039783]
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
    - [0.41354, 0.58646]
    if_wrong:
    - [0.48762, 0.51238]
  answer.nominal:
    cuts: [0.5]
    if_right:
    - [0.1515, 0.8485]
    if_wrong:
    - [0.12056, 0.87944]
  place.stretch_coverage:
    cuts: [0.01395, 0.09203, 0.19252, 0.285735, 0.401875, 0.530965, 0.672715, 0.8522]
    if_right:
    - [0.306668, 0.012944, 0.11142, 0.11556, 0.10603, 0.10429, 0.10122, 0.076372, 0.065496]
    if_wrong:
    - [0.389013, 0.01642, 0.11314, 0.11735, 0.10767, 0.087219, 0.072177, 0.054457, 0.042554]
  place.matched:
    cuts: [0.416405, 0.50051, 0.600565, 0.6505, 0.697295, 0.730715, 0.76192, 0.789855, 0.82222]
    if_right:
    - [0.123878, 0.1116, 0.086917, 0.10523, 0.11238, 0.084091, 0.088901, 0.098128, 0.099941, 0.088934]
    if_wrong:
    - [0.151435, 0.15003, 0.12268, 0.11907, 0.12415, 0.084434, 0.075901, 0.070199, 0.055344, 0.046757]
  role.distances:
    parent: place.matched
    cuts: [0.00909, 0.138785, 0.22234, 0.30307, 0.39092, 0.496135, 0.588255, 0.706165, 0.854985]
    if_right:
    - [0.63614478, 0.16755, 0.07957, 0.053607, 0.012011, 0.037187, 0.01143, 0.00057927, 0.00053435, 0.0013866]
    - [0.2694893, 0.20624, 0.17456, 0.11589, 0.11745, 0.043037, 0.046871, 0.01053, 0.0053977, 0.010535]
    - [0.12254, 0.12677, 0.172193, 0.14562, 0.11709, 0.085048, 0.072843, 0.10366, 0.015593, 0.038643]
    - [0.11618, 0.14213, 0.16206, 0.180272, 0.12012, 0.09697, 0.074759, 0.056073, 0.025331, 0.026105]
    - [0.079603, 0.11324, 0.12231, 0.135773, 0.12604, 0.11371, 0.07214, 0.090738, 0.096734, 0.049712]
    - [0.045357, 0.039788, 0.1043, 0.13063, 0.12721, 0.13428, 0.10692, 0.094404, 0.13521, 0.081901]
    - [0.047002, 0.056498, 0.080381, 0.098934, 0.1289, 0.1398, 0.089735, 0.12109, 0.1342, 0.10346]
    - [0.025735, 0.044226, 0.07559, 0.093168, 0.1164, 0.14167, 0.11307, 0.1843, 0.13268, 0.073161]
    - [0.0077958, 0.026693, 0.065965, 0.096333, 0.14323, 0.14876, 0.12432, 0.12788, 0.1824882, 0.076535]
    - [0.0058069, 0.010233, 0.030457, 0.042225, 0.086402, 0.13596, 0.1804861, 0.17909, 0.16225, 0.16709]
    if_wrong:
    - [0.60613624, 0.17316, 0.087169, 0.057972, 0.013149, 0.044135, 0.014721, 0.00080923, 0.00080923,
      0.0019393]
    - [0.2514922, 0.20485, 0.18055, 0.1161, 0.11688, 0.04557, 0.052843, 0.012635, 0.0068908, 0.012189]
    - [0.11667, 0.12624, 0.175664, 0.14139, 0.111, 0.084308, 0.075549, 0.11245, 0.017689, 0.03904]
    - [0.11754, 0.14777, 0.16976, 0.176585, 0.11287, 0.093623, 0.074188, 0.057185, 0.026543, 0.023936]
    - [0.087074, 0.12486, 0.13345, 0.13586, 0.11869, 0.10794, 0.069034, 0.087533, 0.094066, 0.041493]
    - [0.055368, 0.048052, 0.12245, 0.138022, 0.12416, 0.12966, 0.10214, 0.089217, 0.12642, 0.064511]
    - [0.062752, 0.073343, 0.099797, 0.10864, 0.12849, 0.135529, 0.084569, 0.11096, 0.11959, 0.07633]
    - [0.037886, 0.062197, 0.099997, 0.10709, 0.11934, 0.1388, 0.1058, 0.164728, 0.11333, 0.050832]
    - [0.012852, 0.041282, 0.094342, 0.11755, 0.15311, 0.14923, 0.11696, 0.11286, 0.15117, 0.050644]
    - [0.011556, 0.018759, 0.050752, 0.058943, 0.10375, 0.15046, 0.18393, 0.1681, 0.14037, 0.11338]
  role.taken:
    parent: place.matched
    cuts: [0.5]
    if_right:
    - [0.952972, 0.047028]
    - [0.951814, 0.048186]
    - [0.914147, 0.085853]
    - [0.88112, 0.11888]
    - [0.8673, 0.1327]
    - [0.85086, 0.14914]
    - [0.85276, 0.14724]
    - [0.82291, 0.17709]
    - [0.85841, 0.14159]
    - [0.80809, 0.19191]
    if_wrong:
    - [0.961652, 0.038348]
    - [0.956485, 0.043515]
    - [0.91485, 0.08515]
    - [0.87133, 0.12867]
    - [0.84275, 0.15725]
    - [0.80805, 0.19195]
    - [0.79493, 0.20507]
    - [0.73798, 0.26202]
    - [0.76843, 0.23157]
    - [0.67534, 0.32466]
  place.surroundings:
    cuts: [0.0625, 0.225, 0.267855, 0.354165, 0.535715, 0.6125, 0.816665]
    if_right:
    - [0.44261, 0.08509, 0.069166, 0.10858, 0.15048, 0.019654, 0.060767, 0.063653]
    if_wrong:
    - [0.490989, 0.089096, 0.065215, 0.095393, 0.13208, 0.017442, 0.055449, 0.054336]
  conflict.other_filler:
    parent: place.surroundings
    cuts: [0.5]
    if_right:
    - [0.88834, 0.11166]
    - [0.88324, 0.11676]
    - [0.89387, 0.10613]
    - [0.89411, 0.10589]
    - [0.903923, 0.096077]
    - [0.89751, 0.10249]
    - [0.87547, 0.12453]
    - [0.939364, 0.060636]
    if_wrong:
    - [0.89246, 0.10754]
    - [0.85819, 0.14181]
    - [0.86041, 0.13959]
    - [0.84871, 0.15129]
    - [0.84154, 0.15846]
    - [0.81372, 0.18628]
    - [0.76469, 0.23531]
    - [0.86489, 0.13511]
  place.word_lead:
    cuts: [0.0992, 0.30334, 0.39756, 0.472115, 0.549605, 0.667325, 0.999755]
    if_right:
    - [0.12703, 0.10724, 0.094368, 0.091468, 0.083464, 0.065885, 0.048315, 0.38223]
    if_wrong:
    - [0.15712, 0.12374, 0.10212, 0.084064, 0.076708, 0.060552, 0.044404, 0.351292]
  place.tree_lead:
    cuts: [0.083465, 0.333355, 0.414255, 0.47375, 0.522425, 0.635985, 0.988845]
    if_right:
    - [0.13018, 0.1092, 0.081536, 0.058533, 0.090082, 0.072868, 0.047733, 0.409868]
    if_wrong:
    - [0.16374, 0.13735, 0.10256, 0.073623, 0.08362, 0.060318, 0.039512, 0.339277]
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
    - [0.9902742, 0.0097258]
    if_wrong:
    - [0.982463, 0.017537]
  conflict.text_negated:
    cuts: [0.5]
    if_right:
    - [0.99967631, 0.00032369]
    if_wrong:
    - [0.9935385, 0.0064615]
