# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 1
method: combined
threshold: 0.34172
prior: 0.199068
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
    classifier.tables: discriminative, classifier.regularisation: '40.0', classifier.rising: 'lexical,
      syntactic_similarity, kind.fit, kind.strict_fit, kind.focus_in_answer, kind.focus_nearby, kind.focus_beside,
      kind.instance, kind.plural, answer.in_text, answer.one_phrase, answer.closed, place, role', classifier.falling: 'conflict,
      kind.unasked, answer.repeats_question, answer.head_repeats, answer.cuts_name, answer.cuts_phrase,
      answer.loose_end, place.missing, role.taken', classifier.assume: '{''answer.absent'': -4.0, ''kind.mismatch'':
      -3.0, ''conflict.text_negated'': -3.0, ''role.swapped'': -2.5, ''conflict.other_topic'': -1.2, ''conflict.other_number'':
      -1.5}', classifier.select: 'true', classifier.keep: 'syntactic_similarity, conflict.antonym, conflict.question_negated,
      conflict.missing_name', classifier.balance_corpora: 'true', classifier.folds: '5', lexicon: c9b167ae30e3,
    particles: cf1cbb66a638, patterns: e53bac3a4cbf, lexical.views.tokens: ea73cc40622d, lexical.views.stems: 7fe97f227f79,
    lexical.views.lemmas: e10808d43975, lexical.views.content: 0751d9a56672, lexical.views.relevant: ed2a03e4a1a7,
    lexical.measures.simple_matching: e10808d43975, lexical.measures.levenshtein: b4a57e932f8f, lexical.measures.consecutive: e10808d43975,
    lexical.measures.trigrams: e10808d43975, lexical.measures.rouge_n: e10808d43975, lexical.measures.rouge_l: e10808d43975,
    lexical.measures.rouge_w: d50fa4e255fe, lexical.measures.rouge_s: e10808d43975, syntactic.weights: 5839f37fcbf7,
    syntactic.drop: cf1cbb66a638, semantic.kinds: 28dfc82f839d, semantic.importance: 30309d25a4ae, semantic.thesaurus: cd0ac93be30c,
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
    - [0.11171, 0.1084, 0.118329, 0.10276, 0.10394, 0.097559, 0.099904, 0.094139, 0.068297, 0.094962]
    if_wrong:
    - [0.140572, 0.13641, 0.11129, 0.096645, 0.097754, 0.091753, 0.093958, 0.088536, 0.064233, 0.078849]
  trigrams.lemmas:
    cuts: [0.43534, 0.57295, 0.67471, 0.75643, 0.818925, 0.86997, 0.919135, 0.958615, 0.995575]
    if_right:
    - [0.10085, 0.11103, 0.113363, 0.11146, 0.1046, 0.095181, 0.096434, 0.10716, 0.057862, 0.10206]
    if_wrong:
    - [0.145185, 0.13434, 0.10485, 0.10306, 0.096722, 0.088016, 0.089174, 0.099088, 0.053506, 0.086059]
  syntactic_similarity:
    cuts: [0.30787, 0.439525, 0.53689, 0.611065, 0.671485, 0.74437, 0.83715, 0.9354, 0.99029]
    if_right:
    - [0.135692, 0.12399, 0.10961, 0.10494, 0.10077, 0.095344, 0.095104, 0.092149, 0.024771, 0.11763]
    if_wrong:
    - [0.141763, 0.12533, 0.10769, 0.10464, 0.099245, 0.09479, 0.09397, 0.090666, 0.024456, 0.11745]
  kind.focus_nearby:
    parent: syntactic_similarity
    cuts: [0.00352, 0.064695, 0.63684]
    if_right:
    - [0.8309422, 0.0031728, 0.10469, 0.061195]
    - [0.7744846, 0.0063144, 0.12736, 0.091841]
    - [0.7496945, 0.0011755, 0.13739, 0.11174]
    - [0.8108702, 0.0011588, 0.10553, 0.082441]
    - [0.750317, 0.011203, 0.13538, 0.1031]
    - [0.8074759, 0.0027251, 0.12196, 0.067839]
    - [0.8504026, 0.0010764, 0.0897, 0.058821]
    - [0.7179281, 0.0052719, 0.12436, 0.15244]
    - [0.8279895, 0.0037195, 0.10609, 0.062201]
    - [0.766721, 0.010479, 0.12003, 0.10277]
    if_wrong:
    - [0.8912968, 0.0026172, 0.078396, 0.02769]
    - [0.8420069, 0.0057021, 0.10545, 0.046841]
    - [0.8120727, 0.0011423, 0.12364, 0.063145]
    - [0.8486044, 0.0011756, 0.10014, 0.05008]
    - [0.779543, 0.012186, 0.13913, 0.069141]
    - [0.8150022, 0.0031088, 0.13277, 0.049119]
    - [0.8468665, 0.0013085, 0.1051, 0.046725]
    - [0.7040435, 0.0068165, 0.15654, 0.1326]
    - [0.7990666, 0.0049724, 0.13896, 0.057001]
    - [0.717479, 0.014671, 0.1663, 0.10155]
  kind.fit:
    parent: kind.focus_nearby
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.067764, 0.062864, 0.30087, 0.15726, 0.411242]
    - [0.15386, 0.17598, 0.26416, 0.078019, 0.327981]
    - [0.11688, 0.088525, 0.35336, 0.078993, 0.362242]
    - [0.069168, 0.08743, 0.37617, 0.053317, 0.413915]
    if_wrong:
    - [0.16941, 0.12411, 0.37211, 0.13805, 0.19632]
    - [0.21771, 0.21771, 0.271578, 0.077112, 0.21589]
    - [0.16356, 0.10975, 0.377606, 0.084414, 0.26467]
    - [0.088355, 0.10149, 0.403819, 0.061726, 0.34461]
  role.preposition:
    parent: kind.fit
    cuts: [0.25, 0.625, 0.875]
    if_right:
    - [0.33831, 0.11051, 0.486454, 0.064726]
    - [0.29563, 0.066118, 0.589778, 0.048474]
    - [0.32883, 0.047506, 0.587022, 0.036642]
    - [0.460535, 0.08362, 0.40963, 0.046215]
    - [0.31005, 0.095779, 0.398461, 0.19571]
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
    - [0.226737, 0.076066, 0.14663, 0.12243, 0.13548, 0.114, 0.086662, 0.072096, 0.019899]
    - [0.301545, 0.063386, 0.087206, 0.1081, 0.080498, 0.14562, 0.080614, 0.070296, 0.062735]
    - [0.280174, 0.081882, 0.1106, 0.12206, 0.10785, 0.085487, 0.098295, 0.071758, 0.041894]
    - [0.282337, 0.070309, 0.098113, 0.12514, 0.10925, 0.096022, 0.093557, 0.065578, 0.059694]
    - [0.196849, 0.05379, 0.073004, 0.089265, 0.096995, 0.13165, 0.14546, 0.13012, 0.082867]
    if_wrong:
    - [0.3370147, 0.10081, 0.16637, 0.10981, 0.11433, 0.080141, 0.046676, 0.035277, 0.0095713]
    - [0.434669, 0.082755, 0.098357, 0.097376, 0.068943, 0.10498, 0.044988, 0.036011, 0.031921]
    - [0.372112, 0.10285, 0.12304, 0.11163, 0.096514, 0.066272, 0.060714, 0.041875, 0.024993]
    - [0.348414, 0.085948, 0.10912, 0.11801, 0.10397, 0.081649, 0.065376, 0.044654, 0.042859]
    - [0.242381, 0.067677, 0.085083, 0.090049, 0.10081, 0.1248, 0.11568, 0.10295, 0.07057]
  kind.instance:
    parent: role.paths
    cuts: [0.5]
    if_right:
    - [0.938749, 0.061251]
    - [0.960463, 0.039537]
    - [0.966687, 0.033313]
    - [0.910095, 0.089905]
    - [0.931933, 0.068067]
    - [0.922158, 0.077842]
    - [0.94164, 0.05836]
    - [0.89009, 0.10991]
    - [0.901971, 0.098029]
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
  conflict.antonym:
    parent: role.paths
    cuts: [0.5]
    if_right:
    - [0.987815, 0.012185]
    - [0.977379, 0.022621]
    - [0.988675, 0.011325]
    - [0.986474, 0.013526]
    - [0.987613, 0.012387]
    - [0.986534, 0.013466]
    - [0.988274, 0.011726]
    - [0.986993, 0.013007]
    - [0.978059, 0.021941]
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
  kind.mismatch:
    cuts: [0.5]
    if_right:
    - [0.989611, 0.010389]
    if_wrong:
    - [0.82587, 0.17413]
  kind.unasked:
    cuts: [0.5]
    if_right:
    - [0.91383, 0.08617]
    if_wrong:
    - [0.87165, 0.12835]
  kind.open_question:
    cuts: [0.5]
    if_right:
    - [0.50564, 0.49436]
    if_wrong:
    - [0.62526, 0.37474]
  kind.focus_in_answer:
    cuts: [0.5]
    if_right:
    - [0.89238, 0.10762]
    if_wrong:
    - [0.922628, 0.077372]
  conflict.missing_name:
    parent: kind.focus_in_answer
    cuts: [0.083335, 0.9]
    if_right:
    - [0.795086, 0.077864, 0.12705]
    - [0.885572, 0.052503, 0.061925]
    if_wrong:
    - [0.753545, 0.094255, 0.1522]
    - [0.7358, 0.11246, 0.15174]
  kind.focus_beside:
    cuts: [0.5]
    if_right:
    - [0.974193, 0.025807]
    if_wrong:
    - [0.985093, 0.014907]
  kind.plural:
    cuts: [0.25, 0.75]
    if_right:
    - [0.020422, 0.949817, 0.029761]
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
    - [0.803725, 0.15821, 0.038065]
    if_wrong:
    - [0.752767, 0.1665, 0.080733]
  place.next_word:
    parent: answer.repeats_question
    cuts: [0.04881, 0.118055, 0.183335, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.12031, 0.16582, 0.12819, 0.14548, 0.12612, 0.20008, 0.114]
    - [0.286094, 0.13161, 0.13747, 0.15168, 0.10948, 0.14854, 0.035126]
    - [0.284015, 0.096425, 0.10099, 0.16358, 0.10607, 0.13091, 0.11801]
    if_wrong:
    - [0.13697, 0.18207, 0.13361, 0.14673, 0.12392, 0.190021, 0.086679]
    - [0.240384, 0.11774, 0.12929, 0.1544, 0.12351, 0.19164, 0.043036]
    - [0.218072, 0.080416, 0.090392, 0.16211, 0.11958, 0.17465, 0.15478]
  answer.length:
    cuts: [0.583335, 0.708335, 0.775, 0.845235]
    if_right:
    - [0.326486, 0.31075, 0.16824, 0.12136, 0.073164]
    if_wrong:
    - [0.35879, 0.28679, 0.144, 0.12346, 0.08696]
  answer.one_phrase:
    cuts: [0.1, 0.225, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.00018168, 0.00033971, 0.0014623, 0.010582, 0.044066, 0.94336831]
    if_wrong:
    - [0.00029598, 0.00055342, 0.0023606, 0.016268, 0.059621, 0.920901]
  answer.closed:
    cuts: [0.5]
    if_right:
    - [0.41828, 0.58172]
    if_wrong:
    - [0.48762, 0.51238]
  answer.nominal:
    cuts: [0.5]
    if_right:
    - [0.15078, 0.84922]
    if_wrong:
    - [0.12056, 0.87944]
  place.stretch_coverage:
    cuts: [0.01395, 0.09203, 0.19252, 0.285735, 0.401875, 0.530965, 0.672715, 0.8522]
    if_right:
    - [0.313717, 0.013316, 0.10826, 0.11371, 0.10554, 0.10403, 0.10069, 0.075967, 0.06477]
    if_wrong:
    - [0.389013, 0.01642, 0.11314, 0.11735, 0.10767, 0.087219, 0.072177, 0.054457, 0.042554]
  place.matched:
    cuts: [0.416405, 0.50051, 0.600565, 0.6505, 0.697295, 0.730715, 0.76192, 0.789855, 0.82222]
    if_right:
    - [0.122066, 0.11406, 0.092122, 0.1055, 0.11599, 0.086667, 0.089898, 0.096071, 0.09391, 0.083716]
    if_wrong:
    - [0.151435, 0.15003, 0.12268, 0.11907, 0.12415, 0.084434, 0.075901, 0.070199, 0.055344, 0.046757]
  role.taken:
    parent: place.matched
    cuts: [0.5]
    if_right:
    - [0.955693, 0.044307]
    - [0.954142, 0.045858]
    - [0.917409, 0.082591]
    - [0.88448, 0.11552]
    - [0.86979, 0.13021]
    - [0.8523, 0.1477]
    - [0.85298, 0.14702]
    - [0.82173, 0.17827]
    - [0.85619, 0.14381]
    - [0.80366, 0.19634]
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
  role.distances:
    parent: place.matched
    cuts: [0.00909, 0.138785, 0.22234, 0.30307, 0.39092, 0.496135, 0.588255, 0.706165, 0.854985]
    if_right:
    - [0.62532908, 0.16748, 0.081975, 0.055582, 0.012963, 0.040819, 0.012914, 0.00066552, 0.0006242, 0.0016482]
    - [0.2596029, 0.20124, 0.17491, 0.11641, 0.12233, 0.045414, 0.05071, 0.011539, 0.0059911, 0.011853]
    - [0.11657, 0.12171, 0.16919, 0.14293, 0.11874, 0.087068, 0.076182, 0.10942, 0.016612, 0.041578]
    - [0.11221, 0.13805, 0.16055, 0.177746, 0.12192, 0.099005, 0.07769, 0.0586, 0.026621, 0.027608]
    - [0.077386, 0.11027, 0.12103, 0.13317, 0.12677, 0.11459, 0.0737, 0.092855, 0.099154, 0.051075]
    - [0.044671, 0.0391, 0.10377, 0.12834, 0.12767, 0.1345, 0.10816, 0.095281, 0.136152, 0.082356]
    - [0.047112, 0.056304, 0.080832, 0.097887, 0.12981, 0.140037, 0.090438, 0.12133, 0.1337, 0.10255]
    - [0.026281, 0.04474, 0.076899, 0.092916, 0.11772, 0.142, 0.11362, 0.183451, 0.13085, 0.071523]
    - [0.0081323, 0.027481, 0.068056, 0.097066, 0.14582, 0.14953, 0.12481, 0.12671, 0.1784697, 0.073925]
    - [0.0062396, 0.010811, 0.032132, 0.043344, 0.089276, 0.13818, 0.1825374, 0.17808, 0.15865, 0.16075]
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
  place.verb_nearness:
    cuts: [0.00325, 0.177095, 0.365815, 0.63924]
    if_right:
    - [0.729634, 0.055243, 0.084338, 0.071699, 0.059086]
    if_wrong:
    - [0.760669, 0.049694, 0.07552, 0.064202, 0.049915]
  place.direct:
    cuts: [0.00261, 0.0567, 0.115925, 0.175685, 0.250255, 0.34555, 0.4564, 0.622625, 0.8278]
    if_right:
    - [0.148407, 0.12641, 0.12248, 0.12113, 0.11317, 0.096987, 0.092037, 0.072819, 0.066595, 0.039965]
    if_wrong:
    - [0.163843, 0.13956, 0.13522, 0.12913, 0.10278, 0.088086, 0.08359, 0.066136, 0.060483, 0.031172]
  place.surroundings:
    cuts: [0.0625, 0.225, 0.267855, 0.354165, 0.535715, 0.6125, 0.816665]
    if_right:
    - [0.443963, 0.084954, 0.068333, 0.1086, 0.15038, 0.019638, 0.060797, 0.063335]
    if_wrong:
    - [0.490989, 0.089096, 0.065215, 0.095393, 0.13208, 0.017442, 0.055449, 0.054336]
  conflict.other_filler:
    parent: place.surroundings
    cuts: [0.5]
    if_right:
    - [0.89508, 0.10492]
    - [0.88583, 0.11417]
    - [0.89485, 0.10515]
    - [0.89355, 0.10645]
    - [0.901002, 0.098998]
    - [0.89244, 0.10756]
    - [0.86801, 0.13199]
    - [0.934307, 0.065693]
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
    - [0.1256, 0.10526, 0.093433, 0.088766, 0.083154, 0.066861, 0.049031, 0.387895]
    if_wrong:
    - [0.15712, 0.12374, 0.10212, 0.084064, 0.076708, 0.060552, 0.044404, 0.351292]
  place.tree_lead:
    cuts: [0.083465, 0.333355, 0.414255, 0.47375, 0.522425, 0.635985, 0.988845]
    if_right:
    - [0.13347, 0.11196, 0.083596, 0.060179, 0.088786, 0.071706, 0.046972, 0.403331]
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
    - [0.989244, 0.010756]
    if_wrong:
    - [0.982463, 0.017537]
  conflict.text_negated:
    cuts: [0.5]
    if_right:
    - [0.99967631, 0.00032369]
    if_wrong:
    - [0.9935385, 0.0064615]
