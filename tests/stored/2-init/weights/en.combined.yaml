# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 2
method: combined
threshold: 0.3456
prior: 0.332796
node_count: 25
trained_on:
  corpora:
  - {file: squad.train.xml, pairs: 2811, content: 9c05642cebac}
  - {file: trec.train.xml, pairs: 1104, content: d76b4b4500ca}
  - {file: xquad-en.train.xml, pairs: 1977, content: 14e91827d183}
  - {file: nq.train.jsonl, pairs: 631, content: 4ce171d81231}
  settings: {parser: en_core_web_md, stemmer: english, seed: '0', classifier.structure: tan, classifier.discretisation: quantiles,
    classifier.bins: '10', classifier.smoothing: '0.5', classifier.tables: discriminative, classifier.regularisation: '20.0',
    classifier.rising: none, classifier.falling: none, classifier.assume: '{''syntactic_similarity'':
      0.3, ''answer.absent'': 0.0, ''kind.mismatch'': 0.0, ''conflict.text_negated'': 0.0, ''role.swapped'':
      0.0, ''conflict.other_topic'': 0.0, ''conflict.other_number'': 0.0, ''proof.grade'': 1.0}', classifier.select: 'true',
    classifier.keep: 'syntactic_similarity, proof.grade, conflict.antonym, conflict.question_negated,
      conflict.missing_name, kind.named, kind.alone, kind.foremost, place.sentence_lead, answer.fragment',
    classifier.most_features: '25', classifier.leave_out: answer.length, classifier.balance_corpora: 'true',
    classifier.folds: '5', lexicon: c9b167ae30e3, particles: cf1cbb66a638, patterns: 56551a1f8d3f, lexical.views.tokens: ea73cc40622d,
    lexical.views.stems: 7fe97f227f79, lexical.views.lemmas: e10808d43975, lexical.views.content: 0751d9a56672,
    lexical.views.relevant: ed2a03e4a1a7, lexical.measures.simple_matching: e10808d43975, lexical.measures.levenshtein: b4a57e932f8f,
    lexical.measures.consecutive: e10808d43975, lexical.measures.trigrams: e10808d43975, lexical.measures.rouge_n: e10808d43975,
    lexical.measures.rouge_l: e10808d43975, lexical.measures.rouge_w: d50fa4e255fe, lexical.measures.rouge_s: e10808d43975,
    syntactic.mu: '1.1', syntactic.match_by: lemma, syntactic.weights: 5839f37fcbf7, syntactic.drop: cf1cbb66a638,
    semantic.matching.stem: '0.9', semantic.matching.synonym: '0.7', semantic.matching.spelling: '0.8',
    semantic.matching.compound: '0.0', semantic.matching.shared_part: '0.0', semantic.matching.part_length: '6',
    semantic.matching.initials: '0.9', semantic.matching.pronoun: '0.5', semantic.matching.name_part: '0.5',
    semantic.matching.spelling_ratio: '0.82', semantic.matching.shortest: '5', semantic.matching.normalise: number,
    semantic.matching.any_form: 'true', semantic.kinds: 9cb37cd6129e, semantic.importance: 30309d25a4ae,
    semantic.thesaurus: cd0ac93be30c, semantic.synonyms: b4f1e3e4f68f, semantic.antonyms: d182a53f29f3,
    semantic.roles: 1a2793c27b9d, semantic.constructions: 0959262d9096, semantic.word_reach: 22d46a52d8a7,
    semantic.tree_reach: 0ab68d8d90ca, semantic.special.name: 1d8662e633f4, semantic.special.number: 04be94141a32,
    semantic.special.noun: 0f6c28258fbd, semantic.special.verb: 958c73286829, semantic.special.qualifier: 34d1e06b8789,
    semantic.special.preposition: b3d7efa87580, semantic.special.negation: ce568f3ed2b2, semantic.special.not_negation: 17a7f4e4cf6b,
    semantic.special.pronoun: 5bda3254a935, semantic.special.plural: 5efce5d55f80, semantic.special.pause: 66a4170d7584,
    semantic.special.bound: 0e469916b2e0, semantic.special.loose_end: 7ef7452acdcc, semantic.special.doer: e583609d44d7}
  features: [simple_matching.tokens, simple_matching.stems, simple_matching.lemmas, simple_matching.content,
    simple_matching.relevant, levenshtein.lemmas, levenshtein.content, consecutive.lemmas, consecutive.content,
    trigrams.lemmas, trigrams.content, rouge_2.lemmas, rouge_2.content, rouge_3.lemmas, rouge_3.content,
    rouge_l.lemmas, rouge_l.content, rouge_w.lemmas, rouge_w.content, rouge_s2.lemmas, rouge_s2.content,
    rouge_s3.lemmas, rouge_s3.content, syntactic_similarity, kind.fit, kind.strict_fit, kind.mismatch,
    kind.unasked, kind.open_question, kind.has_focus, kind.focus_in_answer, kind.focus_nearby, kind.focus_beside,
    kind.instance, kind.other_instance, kind.plural, kind.named, kind.alone, kind.foremost, answer.in_text,
    answer.absent, answer.repeats_question, answer.head_repeats, answer.one_phrase, answer.cuts_name,
    answer.cuts_phrase, answer.loose_end, answer.closed, answer.names, answer.verbs, answer.nominal, answer.modifier,
    answer.fragment, answer.doer, place.coverage, place.sentence_coverage, place.sentence_lead, place.stretch_coverage,
    place.elsewhere, place.matched, place.missing, place.wording, place.word_nearness, place.tree_nearness,
    place.nearest, place.verb_nearness, place.tightness, place.direct, place.surroundings, place.next_word,
    place.same_side, place.left_context, place.right_context, place.word_lead, place.rank, place.tree_lead,
    place.main_clause, role.answer_edges, role.question_edges, role.same_role, role.taken, role.swapped,
    role.paths, role.distances, role.anchor, role.preposition, conflict.missing_name, conflict.missing_number,
    conflict.missing_verb, conflict.missing_qualifier, conflict.other_number, conflict.other_word, conflict.other_name,
    conflict.other_filler, conflict.other_topic, conflict.antonym, conflict.question_negated, conflict.text_negated,
    conflict.contradiction, values.other_value, values.missing_value, values.other_measure, values.other_name,
    values.other_word, values.absent, values.unaccounted, values.missing_member, values.stray_member,
    values.negated, values.question_value, values.question_name, proof.proved, proof.contradicted, proof.unsupported,
    proof.grade, proof.links, proof.found, proof.denied, proof.entertained, proof.other, proof.unlike,
    proof.qualifier, proof.unqualified, proof.unsure, proof.conflict, proof.rival, proof.displaced, proof.answer_link,
    proof.answer_role, proof.reach, proof.lead]
nodes:
  syntactic_similarity:
    cuts: [0.33115, 0.45691, 0.5462, 0.61935, 0.676505, 0.744615, 0.838035, 0.938445, 0.98884]
    if_right:
    - [0.11213, 0.10934, 0.10526, 0.10398, 0.10165, 0.10465, 0.099076, 0.098135, 0.025595, 0.140184]
    if_wrong:
    - [0.128838, 0.12152, 0.11315, 0.10811, 0.10222, 0.10179, 0.093209, 0.089297, 0.022526, 0.11934]
  kind.fit:
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.012011, 0.058826, 0.22895, 0.13205, 0.568163]
    if_wrong:
    - [0.062606, 0.10442, 0.336264, 0.19387, 0.30284]
  role.distances:
    parent: kind.fit
    cuts: [0.00909, 0.12976, 0.2139, 0.29621, 0.38318, 0.484815, 0.581875, 0.704095, 0.851925]
    if_right:
    - [0.12319, 0.14201, 0.08838, 0.147557, 0.093528, 0.1301, 0.096396, 0.074243, 0.03569, 0.068906]
    - [0.148236, 0.082348, 0.12876, 0.11007, 0.099663, 0.1045, 0.080844, 0.10522, 0.091522, 0.048837]
    - [0.156706, 0.10747, 0.093504, 0.12726, 0.11709, 0.11315, 0.075224, 0.098563, 0.070483, 0.04055]
    - [0.178653, 0.12202, 0.13112, 0.11283, 0.10722, 0.09153, 0.10778, 0.079701, 0.041806, 0.02734]
    - [0.12492, 0.152601, 0.1268, 0.11792, 0.12924, 0.10516, 0.074011, 0.061212, 0.068384, 0.039752]
    if_wrong:
    - [0.19257, 0.205283, 0.11855, 0.14382, 0.076635, 0.098582, 0.063438, 0.04518, 0.020083, 0.035859]
    - [0.228444, 0.11849, 0.17352, 0.10883, 0.083637, 0.081886, 0.055552, 0.067503, 0.054822, 0.027316]
    - [0.209998, 0.14022, 0.11893, 0.12384, 0.10085, 0.094896, 0.057696, 0.073607, 0.051252, 0.028711]
    - [0.201308, 0.14034, 0.15377, 0.10612, 0.093541, 0.081501, 0.091998, 0.069437, 0.037173, 0.024812]
    - [0.12499, 0.161594, 0.14174, 0.10962, 0.11557, 0.099514, 0.069626, 0.060948, 0.072064, 0.044334]
  role.preposition:
    parent: kind.fit
    cuts: [0.25, 0.625, 0.875]
    if_right:
    - [0.41689, 0.12894, 0.41838, 0.03579]
    - [0.23641, 0.054074, 0.626461, 0.083055]
    - [0.30459, 0.040934, 0.60087, 0.053606]
    - [0.463634, 0.072299, 0.42262, 0.041447]
    - [0.30838, 0.11148, 0.38055, 0.19959]
    if_wrong:
    - [0.587718, 0.1459, 0.25325, 0.013132]
    - [0.40068, 0.075509, 0.483566, 0.040245]
    - [0.42359, 0.052545, 0.491791, 0.032074]
    - [0.515556, 0.084297, 0.36878, 0.031367]
    - [0.30727, 0.1285, 0.37145, 0.19278]
  kind.named:
    parent: kind.fit
    cuts: [0.00476, 0.51757, 0.950625]
    if_right:
    - [0.830725, 0.047858, 0.024175, 0.097242]
    - [0.46082, 0.059972, 0.078048, 0.40116]
    - [0.598037, 0.094912, 0.063131, 0.24392]
    - [0.812229, 0.045164, 0.011287, 0.13132]
    - [0.657984, 0.044017, 0.037699, 0.2603]
    if_wrong:
    - [0.929898, 0.037693, 0.011116, 0.021293]
    - [0.741015, 0.07086, 0.054175, 0.13395]
    - [0.765062, 0.10772, 0.043245, 0.083973]
    - [0.8860284, 0.054001, 0.0083966, 0.051574]
    - [0.762401, 0.065804, 0.035895, 0.1359]
  answer.closed:
    parent: kind.fit
    cuts: [0.5]
    if_right:
    - [0.35289, 0.64711]
    - [0.3901, 0.6099]
    - [0.38829, 0.61171]
    - [0.51008, 0.48992]
    - [0.40866, 0.59134]
    if_wrong:
    - [0.52024, 0.47976]
    - [0.5498, 0.4502]
    - [0.5039, 0.4961]
    - [0.57743, 0.42257]
    - [0.43772, 0.56228]
  conflict.antonym:
    parent: role.preposition
    cuts: [0.5]
    if_right:
    - [0.977215, 0.022785]
    - [0.973115, 0.026885]
    - [0.9906468, 0.0093532]
    - [0.982613, 0.017387]
    if_wrong:
    - [0.977867, 0.022133]
    - [0.961754, 0.038246]
    - [0.978191, 0.021809]
    - [0.933831, 0.066169]
  place.sentence_lead:
    parent: role.preposition
    cuts: [0.43246, 0.552, 0.724825, 0.870965, 0.97521]
    if_right:
    - [0.19024, 0.1187, 0.067424, 0.051264, 0.015635, 0.556737]
    - [0.18967, 0.17673, 0.074097, 0.060124, 0.006532, 0.492847]
    - [0.22478, 0.129, 0.0831, 0.07059, 0.012443, 0.480087]
    - [0.2657, 0.13078, 0.062123, 0.045577, 0.015958, 0.479862]
    if_wrong:
    - [0.21049, 0.13051, 0.070993, 0.051143, 0.015022, 0.521842]
    - [0.19023, 0.18042, 0.074195, 0.058426, 0.0062025, 0.4905265]
    - [0.20115, 0.1211, 0.078856, 0.066996, 0.011752, 0.520146]
    - [0.20953, 0.11173, 0.0554, 0.041979, 0.014914, 0.566447]
  place.surroundings:
    parent: place.sentence_lead
    cuts: [0.0625, 0.225, 0.267855, 0.354165, 0.535715, 0.6125, 0.775]
    if_right:
    - [0.6645804, 0.14667, 0.067481, 0.058918, 0.039934, 0.0018087, 0.0084159, 0.012192]
    - [0.6078, 0.078286, 0.066393, 0.062651, 0.12964, 0.016417, 0.022193, 0.01662]
    - [0.312069, 0.1486, 0.086909, 0.12213, 0.175, 0.016477, 0.055148, 0.083667]
    - [0.235045, 0.091389, 0.094295, 0.10439, 0.21227, 0.0567, 0.10725, 0.098661]
    - [0.18628, 0.09333, 0.077215, 0.11898, 0.242483, 0.060885, 0.055347, 0.16548]
    - [0.372299, 0.091606, 0.08004, 0.11666, 0.17246, 0.020666, 0.071666, 0.074603]
    if_wrong:
    - [0.6707257, 0.14862, 0.058717, 0.053799, 0.040431, 0.0020168, 0.0098335, 0.015857]
    - [0.627569, 0.07814, 0.056174, 0.054894, 0.12318, 0.01689, 0.023698, 0.019455]
    - [0.342082, 0.15162, 0.0742, 0.10656, 0.16197, 0.016233, 0.055849, 0.091486]
    - [0.276457, 0.096342, 0.082105, 0.091675, 0.1934, 0.054061, 0.10411, 0.10185]
    - [0.229784, 0.10085, 0.068379, 0.10542, 0.21994, 0.057197, 0.05263, 0.1658]
    - [0.494597, 0.0952, 0.065567, 0.091904, 0.13016, 0.01535, 0.052353, 0.054869]
  proof.answer_link:
    parent: place.surroundings
    cuts: [0.015625, 0.25625, 0.5125, 0.95]
    if_right:
    - [0.483539, 0.097699, 0.33567, 0.016736, 0.066356]
    - [0.430885, 0.11627, 0.35558, 0.020232, 0.077033]
    - [0.371367, 0.1091, 0.32027, 0.027093, 0.17217]
    - [0.336913, 0.16362, 0.28821, 0.037097, 0.17416]
    - [0.325991, 0.175, 0.28552, 0.040149, 0.17334]
    - [0.377779, 0.10679, 0.33232, 0.020401, 0.16271]
    - [0.23281, 0.18123, 0.27177, 0.036538, 0.277652]
    - [0.26427, 0.13246, 0.318691, 0.055479, 0.2291]
    if_wrong:
    - [0.574383, 0.10362, 0.2677, 0.012318, 0.041979]
    - [0.486111, 0.12699, 0.3114, 0.017158, 0.058341]
    - [0.418127, 0.12226, 0.29422, 0.024503, 0.14089]
    - [0.365821, 0.18189, 0.26863, 0.034619, 0.14904]
    - [0.334088, 0.19252, 0.27345, 0.039602, 0.16034]
    - [0.373064, 0.1174, 0.32741, 0.021156, 0.16097]
    - [0.22059, 0.19514, 0.26657, 0.038185, 0.279515]
    - [0.23963, 0.141, 0.317138, 0.059972, 0.24226]
  answer.repeats_question:
    parent: place.surroundings
    cuts: [0.02778, 0.535715]
    if_right:
    - [0.846311, 0.12003, 0.033659]
    - [0.921211, 0.050377, 0.028412]
    - [0.853736, 0.096787, 0.049477]
    - [0.84727, 0.12299, 0.02974]
    - [0.861238, 0.10303, 0.035732]
    - [0.870156, 0.066237, 0.063607]
    - [0.883941, 0.061043, 0.055016]
    - [0.791036, 0.17583, 0.033134]
    if_wrong:
    - [0.844656, 0.10711, 0.048234]
    - [0.897302, 0.053039, 0.049659]
    - [0.80448, 0.10521, 0.09031]
    - [0.798431, 0.14288, 0.058689]
    - [0.791253, 0.13041, 0.078337]
    - [0.765054, 0.087396, 0.14755]
    - [0.779703, 0.084797, 0.1355]
    - [0.664131, 0.25091, 0.084959]
  kind.alone:
    parent: answer.repeats_question
    cuts: [0.080125, 0.118055, 0.183335, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.078738, 0.084241, 0.11233, 0.12312, 0.11031, 0.16157, 0.329691]
    - [0.050293, 0.066437, 0.12107, 0.11212, 0.094942, 0.13612, 0.419018]
    - [0.0727, 0.080361, 0.12353, 0.15095, 0.11423, 0.13248, 0.325749]
    if_wrong:
    - [0.10314, 0.10387, 0.13716, 0.13889, 0.11075, 0.15071, 0.25548]
    - [0.045184, 0.061318, 0.12159, 0.11487, 0.09417, 0.13791, 0.424958]
    - [0.061201, 0.070568, 0.11999, 0.1522, 0.11316, 0.1363, 0.346581]
  place.matched:
    parent: kind.alone
    cuts: [0.371205, 0.50051, 0.59709, 0.6432, 0.683725, 0.72234, 0.755635, 0.787395, 0.82154]
    if_right:
    - [0.309902, 0.11405, 0.10986, 0.094517, 0.045448, 0.064758, 0.072149, 0.070385, 0.049144, 0.069787]
    - [0.253771, 0.15055, 0.1035, 0.1011, 0.056315, 0.07044, 0.070761, 0.076208, 0.078018, 0.039337]
    - [0.248057, 0.18438, 0.090632, 0.12541, 0.083565, 0.051247, 0.028975, 0.06417, 0.065606, 0.057958]
    - [0.227274, 0.15617, 0.084814, 0.14349, 0.053635, 0.062207, 0.073546, 0.0549, 0.098008, 0.045956]
    - [0.176924, 0.12143, 0.079402, 0.10977, 0.056768, 0.13495, 0.056596, 0.10837, 0.076954, 0.078836]
    - [0.099378, 0.144438, 0.073725, 0.14155, 0.080633, 0.10867, 0.097281, 0.091017, 0.079922, 0.083386]
    - [0.065787, 0.153849, 0.06765, 0.13066, 0.10835, 0.1065, 0.086551, 0.1039, 0.10093, 0.075823]
    if_wrong:
    - [0.292281, 0.1162, 0.11971, 0.1026, 0.050615, 0.07679, 0.07582, 0.068485, 0.038719, 0.05878]
    - [0.250591, 0.15765, 0.11406, 0.10927, 0.061439, 0.080605, 0.0706, 0.069291, 0.056515, 0.029979]
    - [0.256736, 0.19837, 0.10086, 0.13457, 0.088946, 0.056293, 0.027268, 0.054099, 0.043301, 0.039557]
    - [0.251247, 0.17574, 0.096931, 0.15535, 0.056549, 0.06654, 0.066166, 0.043457, 0.059627, 0.028393]
    - [0.210915, 0.14477, 0.094657, 0.12211, 0.060542, 0.14392, 0.049975, 0.082916, 0.044553, 0.045642]
    - [0.12777, 0.182003, 0.091288, 0.16079, 0.086283, 0.1144, 0.083308, 0.066383, 0.043338, 0.044437]
    - [0.097484, 0.214794, 0.089678, 0.15367, 0.11596, 0.1086, 0.069343, 0.068539, 0.047815, 0.034117]
  place.tree_lead:
    parent: kind.alone
    cuts: [0.07151, 0.31625, 0.40161, 0.458065, 0.504485, 0.589485, 0.895215, 0.988845]
    if_right:
    - [0.1443, 0.2612112, 0.1574, 0.15115, 0.12427, 0.094839, 0.060515, 0.0030132, 0.0033016]
    - [0.14138, 0.1977341, 0.1743, 0.13714, 0.14549, 0.12165, 0.076839, 0.0026385, 0.0028284]
    - [0.16416, 0.1945295, 0.17936, 0.13973, 0.1359, 0.080217, 0.10241, 0.0018044, 0.0018891]
    - [0.1746256, 0.14617, 0.12864, 0.13825, 0.16724, 0.15858, 0.081462, 0.003417, 0.0016154]
    - [0.14395, 0.1488, 0.081718, 0.13086, 0.11147, 0.1583, 0.1840649, 0.0037851, 0.037052]
    - [0.11304, 0.091351, 0.11156, 0.098276, 0.14687, 0.18403, 0.2002847, 0.0052693, 0.049319]
    - [0.11769, 0.00032513, 0.0003102, 0.00033397, 0.00037538, 0.00046424, 0.00050855, 0.00049637, 0.87949616]
    if_wrong:
    - [0.18547, 0.3158462, 0.17907, 0.1434, 0.094154, 0.052156, 0.027272, 0.0013159, 0.0013159]
    - [0.18288, 0.244192, 0.20549, 0.1368, 0.11761, 0.072435, 0.038042, 0.0012755, 0.0012755]
    - [0.2028, 0.233075, 0.20841, 0.13956, 0.11174, 0.049351, 0.053218, 0.000923, 0.000923]
    - [0.21660189, 0.17878, 0.15515, 0.14571, 0.14753, 0.10642, 0.046948, 0.0019551, 0.00090501]
    - [0.18458, 0.1907985, 0.10479, 0.14871, 0.10753, 0.11781, 0.11931, 0.0024535, 0.024018]
    - [0.1434, 0.11774, 0.14609, 0.11587, 0.1493225, 0.14667, 0.14125, 0.0037465, 0.035911]
    - [0.15323, 0.00044373, 0.00044373, 0.00044373, 0.00044373, 0.00044373, 0.00044373, 0.00044373, 0.84366389]
  kind.open_question:
    cuts: [0.5]
    if_right:
    - [0.46297, 0.53703]
    if_wrong:
    - [0.66361, 0.33639]
  kind.has_focus:
    cuts: [0.5]
    if_right:
    - [0.6673, 0.3327]
    if_wrong:
    - [0.5623, 0.4377]
  answer.doer:
    parent: kind.has_focus
    cuts: [0.5]
    if_right:
    - [0.73253, 0.26747]
    - [0.76892, 0.23108]
    if_wrong:
    - [0.85961, 0.14039]
    - [0.82604, 0.17396]
  kind.foremost:
    parent: kind.has_focus
    cuts: [0.416665, 0.75]
    if_right:
    - [0.38008, 0.15404, 0.46588]
    - [0.49116, 0.08792, 0.42092]
    if_wrong:
    - [0.48461, 0.17114, 0.34425]
    - [0.52938, 0.10033, 0.37029]
  answer.fragment:
    parent: kind.foremost
    cuts: [0.125, 0.375, 0.625]
    if_right:
    - [0.8448692, 0.12304, 0.030418, 0.0016728]
    - [0.7802509, 0.1799, 0.035182, 0.0046671]
    - [0.7686778, 0.18689, 0.041005, 0.0034272]
    if_wrong:
    - [0.7681508, 0.18169, 0.0469, 0.0032592]
    - [0.7502939, 0.20386, 0.039325, 0.0065211]
    - [0.7836899, 0.17604, 0.036489, 0.0037811]
  place.stretch_coverage:
    parent: kind.foremost
    cuts: [0.01395, 0.089165, 0.188785, 0.284655, 0.3992, 0.52682, 0.6667, 0.8522]
    if_right:
    - [0.301927, 0.017468, 0.13882, 0.12541, 0.10564, 0.11061, 0.07392, 0.070144, 0.056061]
    - [0.371147, 0.015095, 0.09414, 0.12169, 0.093867, 0.08431, 0.10736, 0.06638, 0.046011]
    - [0.3335906, 0.0040474, 0.11028, 0.11676, 0.1232, 0.10499, 0.09818, 0.05731, 0.051642]
    if_wrong:
    - [0.432132, 0.020716, 0.13784, 0.11916, 0.08779, 0.079509, 0.047199, 0.042864, 0.03279]
    - [0.451814, 0.01661, 0.089588, 0.11743, 0.083964, 0.069155, 0.082913, 0.051986, 0.03654]
    - [0.3648945, 0.0042755, 0.10326, 0.11585, 0.11841, 0.09671, 0.089, 0.055048, 0.052552]
  place.elsewhere:
    cuts: [0.004605, 0.06812, 0.30263]
    if_right:
    - [0.599215, 0.006495, 0.14677, 0.24752]
    if_wrong:
    - [0.6847947, 0.0062753, 0.11286, 0.19607]
  conflict.missing_name:
    parent: place.elsewhere
    cuts: [0.1, 0.708335]
    if_right:
    - [0.833987, 0.056863, 0.10915]
    - [0.62446, 0.32625, 0.04929]
    - [0.74034, 0.13074, 0.12892]
    - [0.82797, 0.097016, 0.075014]
    if_wrong:
    - [0.76579, 0.0788, 0.15541]
    - [0.662775, 0.29586, 0.041365]
    - [0.790107, 0.11048, 0.099413]
    - [0.880439, 0.070855, 0.048706]
  conflict.question_negated:
    cuts: [0.5]
    if_right:
    - [0.9903424, 0.0096576]
    if_wrong:
    - [0.985674, 0.014326]
  proof.grade:
    cuts: [0.18553, 0.273975, 0.359915, 0.43744, 0.51868, 0.62044, 0.71545, 0.816945, 0.916305]
    if_right:
    - [0.085166, 0.093407, 0.10994, 0.095865, 0.11478, 0.11334, 0.120428, 0.11268, 0.10093, 0.053464]
    if_wrong:
    - [0.13331, 0.13083, 0.137807, 0.10752, 0.1152, 0.10179, 0.096771, 0.081033, 0.064952, 0.030787]
  proof.lead:
    cuts: [0.46786, 0.55429, 0.60601, 0.651365, 0.69921, 0.74818, 0.81338, 0.882695, 0.953625]
    if_right:
    - [0.11075, 0.11005, 0.140981, 0.13744, 0.12737, 0.10269, 0.093611, 0.083566, 0.060449, 0.033093]
    if_wrong:
    - [0.187028, 0.10232, 0.12858, 0.12535, 0.11616, 0.093656, 0.085377, 0.076215, 0.055132, 0.030182]
