# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 3
method: combined
threshold: 0.454
sure: {below: 0.2, above: 0.833}
prior: 0.106589
node_count: 100
trained_on:
  corpora:
  - {file: xquad-es.train.xml, pairs: 1919, content: 524cad224ace}
  - {file: xquad-de.train.xml, pairs: 1973, content: 95285b884cb4}
  - {file: xquad-ro.train.xml, pairs: 1959, content: c3965b01dc97}
  - {file: xquad-en.train.xml, pairs: 1977, content: 14e91827d183}
  settings: {parser: ro_core_news_md, stemmer: romanian, seed: '0', classifier.structure: naive, classifier.discretisation: quantiles,
    classifier.bins: '10', classifier.smoothing: '0.5', classifier.tables: discriminative, classifier.regularisation: '20.0',
    classifier.rising: none, classifier.falling: none, classifier.assume: '{''syntactic_similarity'':
      0.3, ''answer.absent'': 0.0, ''kind.mismatch'': 0.0, ''conflict.text_negated'': 0.0, ''role.swapped'':
      0.0, ''conflict.other_topic'': 0.0, ''conflict.other_number'': 0.0}', classifier.select: 'false',
    classifier.keep: '', classifier.most_features: none, classifier.leave_out: '', classifier.balance_corpora: 'true',
    classifier.sure_share: '0.95', classifier.folds: '5', lexicon: e10808d43975, particles: cf1cbb66a638,
    patterns: ba532078e0a0, lexical.views.tokens: ea73cc40622d, lexical.views.stems: 7fe97f227f79, lexical.views.lemmas: e10808d43975,
    lexical.views.content: 0751d9a56672, lexical.views.relevant: ed2a03e4a1a7, lexical.measures.simple_matching: e10808d43975,
    lexical.measures.levenshtein: b4a57e932f8f, lexical.measures.consecutive: e10808d43975, lexical.measures.trigrams: e10808d43975,
    lexical.measures.rouge_n: e10808d43975, lexical.measures.rouge_l: e10808d43975, lexical.measures.rouge_w: d50fa4e255fe,
    lexical.measures.rouge_s: e10808d43975, syntactic.mu: '1.1', syntactic.match_by: stem, syntactic.weights: 9141a90ccf33,
    syntactic.drop: cf1cbb66a638, semantic.matching.stem: '0.9', semantic.matching.synonym: '0.8', semantic.matching.spelling: '0.8',
    semantic.matching.compound: '0.7', semantic.matching.shared_part: '0.6', semantic.matching.part_length: '5',
    semantic.matching.initials: '0.9', semantic.matching.pronoun: '0.5', semantic.matching.name_part: '0.5',
    semantic.matching.spelling_ratio: '0.82', semantic.matching.shortest: '4', semantic.matching.normalise: plain_a,
    semantic.matching.any_form: 'true', semantic.kinds: 94388fca09a0, semantic.importance: e378257a74eb,
    semantic.roles: 1a2793c27b9d, semantic.constructions: c7eb6ca47fe2, semantic.word_reach: 22d46a52d8a7,
    semantic.tree_reach: 0ab68d8d90ca, semantic.special.name: f76bbbf9a88e, semantic.special.number: 04be94141a32,
    semantic.special.noun: 0f6c28258fbd, semantic.special.verb: 126a6bd6b694, semantic.special.qualifier: 34d1e06b8789,
    semantic.special.preposition: b3d7efa87580, semantic.special.plural: 63a43d14b6ee, semantic.special.pause: 9f3bf8736811,
    semantic.special.joint: 2b7ed73e45b1, semantic.special.bound: 5cd2921bc3e6, semantic.special.loose_end: 5a60f7739230,
    semantic.special.doer: cf1cbb66a638, words.thesaurus: 1d8fc6ceb1f9, words.related: f771aefe1c93, words.opposite: 753d9df37c99,
    polarity.negations: 663bce71c831, polarity.lifted_by: cf1cbb66a638, reference.pronouns: 43c233769f01}
  features: [simple_matching.tokens, syntactic_similarity, kind.fit, kind.strict_fit, kind.mismatch, kind.unasked,
    kind.open_question, kind.has_focus, kind.focus_in_answer, kind.focus_nearby, kind.focus_beside, kind.instance,
    kind.other_instance, kind.plural, kind.named, kind.alone, kind.foremost, answer.in_text, answer.absent,
    answer.repeats_question, answer.head_repeats, answer.length, answer.one_phrase, answer.cuts_name,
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
  simple_matching.tokens:
    cuts: [0.23303, 0.33974, 0.390095, 0.455845, 0.507145, 0.58477, 0.672045, 0.755, 0.859125]
    if_right:
    - [0.10084, 0.13807, 0.058028, 0.11554, 0.1086, 0.10588, 0.13625, 0.084468, 0.083461, 0.068863]
    if_wrong:
    - [0.12719, 0.174163, 0.073195, 0.13114, 0.10289, 0.096088, 0.10787, 0.066872, 0.066075, 0.054517]
  syntactic_similarity:
    cuts: [0.182435, 0.258155, 0.323005, 0.394025, 0.46829, 0.54895, 0.63336, 0.73199, 0.88783]
    if_right:
    - [0.1048, 0.10615, 0.11578, 0.116253, 0.1133, 0.11021, 0.097866, 0.090198, 0.076991, 0.068452]
    if_wrong:
    - [0.130391, 0.12775, 0.12428, 0.11836, 0.11156, 0.10201, 0.087615, 0.078103, 0.064481, 0.05545]
  kind.fit:
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.059668, 0.065898, 0.445534, 0.12496, 0.30394]
    if_wrong:
    - [0.24284, 0.10822, 0.45682, 0.10327, 0.08885]
  kind.strict_fit:
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.079323, 0.048054, 0.796808, 0.016867, 0.058948]
    if_wrong:
    - [0.10818, 0.051831, 0.782697, 0.016568, 0.040724]
  kind.mismatch:
    cuts: [0.5]
    if_right:
    - [0.8614, 0.1386]
    if_wrong:
    - [0.74184, 0.25816]
  kind.unasked:
    cuts: [0.5]
    if_right:
    - [0.935693, 0.064307]
    if_wrong:
    - [0.79675, 0.20325]
  kind.open_question:
    cuts: [0.5]
    if_right:
    - [0.29963, 0.70037]
    if_wrong:
    - [0.54306, 0.45694]
  kind.has_focus:
    cuts: [0.5]
    if_right:
    - [0.49664, 0.50336]
    if_wrong:
    - [0.45074, 0.54926]
  kind.focus_in_answer:
    cuts: [0.5]
    if_right:
    - [0.963878, 0.036122]
    if_wrong:
    - [0.9919147, 0.0080853]
  kind.focus_nearby:
    cuts: [0.00267, 0.422355]
    if_right:
    - [0.849777, 0.095228, 0.054995]
    if_wrong:
    - [0.849777, 0.095228, 0.054995]
  kind.focus_beside:
    cuts: [0.5]
    if_right:
    - [0.981463, 0.018537]
    if_wrong:
    - [0.9917694, 0.0082306]
  kind.instance:
    cuts: [0.5]
    if_right:
    - [0.996133, 0.003867]
    if_wrong:
    - [0.9971614, 0.0028386]
  kind.other_instance:
    cuts: [0.5]
    if_right:
    - [0.99939718, 0.00060282]
    if_wrong:
    - [0.99939718, 0.00060282]
  kind.plural:
    cuts: [0.25, 0.75]
    if_right:
    - [0.02574, 0.942756, 0.031504]
    if_wrong:
    - [0.049784, 0.933796, 0.01642]
  kind.named:
    cuts: [0.00267, 0.526385]
    if_right:
    - [0.804675, 0.10737, 0.087955]
    if_wrong:
    - [0.845447, 0.11281, 0.041743]
  kind.alone:
    cuts: [0.095455, 0.13393, 0.183335, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.07513, 0.082632, 0.064513, 0.11758, 0.10273, 0.17015, 0.387265]
    if_wrong:
    - [0.11297, 0.12005, 0.092538, 0.12317, 0.10448, 0.14938, 0.297412]
  kind.foremost:
    cuts: [0.118055, 0.13393, 0.17143, 0.225, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.00042995, 0.00026353, 0.00025892, 0.0014798, 0.0092992, 0.4889486, 0.11088, 0.38844]
    if_wrong:
    - [0.00043096, 0.00026391, 0.00025907, 0.0014798, 0.0092992, 0.48894706, 0.11088, 0.38844]
  answer.repeats_question:
    cuts: [0.03846, 0.354165]
    if_right:
    - [0.900499, 0.033529, 0.065972]
    if_wrong:
    - [0.862887, 0.035193, 0.10192]
  answer.head_repeats:
    cuts: [0.5]
    if_right:
    - [0.951882, 0.048118]
    if_wrong:
    - [0.905541, 0.094459]
  answer.one_phrase:
    cuts: [0.225, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.00069855, 0.0016286, 0.0057714, 0.048301, 0.94360045]
    if_wrong:
    - [0.00079539, 0.0018097, 0.006142, 0.048269, 0.94298391]
  answer.cuts_name:
    cuts: [0.5]
    if_right:
    - [0.963865, 0.036135]
    if_wrong:
    - [0.956833, 0.043167]
  answer.cuts_phrase:
    cuts: [0.5]
    if_right:
    - [0.84652, 0.15348]
    if_wrong:
    - [0.76398, 0.23602]
  answer.loose_end:
    cuts: [0.5]
    if_right:
    - [0.9980109, 0.0019891]
    if_wrong:
    - [0.9980109, 0.0019891]
  answer.closed:
    cuts: [0.5]
    if_right:
    - [0.54419, 0.45581]
    if_wrong:
    - [0.57968, 0.42032]
  answer.names:
    cuts: [0.041665, 0.225, 0.944445]
    if_right:
    - [0.6983885, 0.0057755, 0.077236, 0.2186]
    if_wrong:
    - [0.7037254, 0.0067326, 0.069722, 0.21982]
  answer.verbs:
    cuts: [0.045455]
    if_right:
    - [0.92979, 0.07021]
    if_wrong:
    - [0.948509, 0.051491]
  answer.nominal:
    cuts: [0.5]
    if_right:
    - [0.13045, 0.86955]
    if_wrong:
    - [0.1673, 0.8327]
  answer.modifier:
    cuts: [0.5]
    if_right:
    - [0.83815, 0.16185]
    if_wrong:
    - [0.82036, 0.17964]
  answer.fragment:
    cuts: [0.125, 0.375, 0.625]
    if_right:
    - [0.7201424, 0.23008, 0.046583, 0.0031946]
    if_wrong:
    - [0.7179679, 0.22938, 0.049273, 0.0033791]
  answer.doer:
    cuts: [0.5]
    if_right:
    - [0.950726, 0.049274]
    if_wrong:
    - [0.950726, 0.049274]
  place.coverage:
    cuts: [0.020635, 0.143225, 0.223315, 0.31263, 0.40961, 0.52266, 0.640965, 0.78148, 0.95949]
    if_right:
    - [0.170188, 0.085764, 0.12388, 0.1237, 0.11562, 0.10229, 0.08481, 0.070879, 0.061239, 0.06163]
    if_wrong:
    - [0.174478, 0.087931, 0.12701, 0.12398, 0.11589, 0.099567, 0.082552, 0.068993, 0.059609, 0.05999]
  place.sentence_coverage:
    cuts: [0.020635, 0.13377, 0.21294, 0.29051, 0.384955, 0.500355, 0.624695, 0.762405, 0.948865]
    if_right:
    - [0.185087, 0.07543, 0.12819, 0.12295, 0.11781, 0.11187, 0.076481, 0.067608, 0.057857, 0.056717]
    if_wrong:
    - [0.185087, 0.07543, 0.12819, 0.12295, 0.11781, 0.11187, 0.076481, 0.067608, 0.057857, 0.056717]
  place.sentence_lead:
    cuts: [0.507545, 0.97464]
    if_right:
    - [0.21223, 0.0193, 0.76847]
    if_wrong:
    - [0.21223, 0.0193, 0.76847]
  place.stretch_coverage:
    cuts: [0.013335, 0.14564, 0.21754, 0.321545, 0.458265, 0.681665]
    if_right:
    - [0.417307, 0.097932, 0.11616, 0.1143, 0.099943, 0.091197, 0.063161]
    if_wrong:
    - [0.485747, 0.114, 0.10834, 0.10339, 0.0904, 0.058978, 0.039145]
  place.elsewhere:
    cuts: [0.005475]
    if_right:
    - [0.935173, 0.064827]
    if_wrong:
    - [0.954845, 0.045155]
  place.matched:
    cuts: [0.109375, 0.412985, 0.50051, 0.58355, 0.643495, 0.68831, 0.731495, 0.77214, 0.811445]
    if_right:
    - [0.165137, 0.074647, 0.15987, 0.051592, 0.11955, 0.077543, 0.091903, 0.093264, 0.08682, 0.079674]
    if_wrong:
    - [0.185087, 0.083666, 0.17919, 0.057825, 0.13399, 0.077132, 0.09041, 0.07838, 0.066115, 0.048205]
  place.missing:
    cuts: [0.083335, 0.47222, 0.511905, 0.636245, 0.672045, 0.725975, 0.759, 0.793795, 0.82905]
    if_right:
    - [0.11302, 0.093171, 0.051549, 0.063033, 0.1149, 0.09779, 0.10892, 0.146079, 0.11297, 0.098568]
    if_wrong:
    - [0.10975, 0.090475, 0.050058, 0.061209, 0.11157, 0.09496, 0.10577, 0.141858, 0.1097, 0.12465]
  place.wording:
    cuts: [0.035715, 0.174245, 0.261365, 0.3875, 0.57738]
    if_right:
    - [0.667927, 0.061616, 0.093005, 0.055876, 0.068188, 0.053388]
    if_wrong:
    - [0.667927, 0.061616, 0.093005, 0.055876, 0.068188, 0.053388]
  place.word_nearness:
    cuts: [1.0e-05, 0.01204, 0.04862, 0.08807, 0.131365, 0.18019, 0.235285, 0.31586, 0.44119]
    if_right:
    - [0.192701, 0.050698, 0.11797, 0.11438, 0.11048, 0.11324, 0.10862, 0.089868, 0.066037, 0.036006]
    if_wrong:
    - [0.206558, 0.054345, 0.12646, 0.12261, 0.11843, 0.11258, 0.096858, 0.075936, 0.055799, 0.030424]
  place.tree_nearness:
    cuts: [0.00089, 0.02211, 0.05794, 0.09058, 0.126275, 0.1651, 0.217355, 0.283655, 0.38727]
    if_right:
    - [0.220613, 0.039182, 0.12873, 0.12337, 0.12207, 0.1097, 0.094126, 0.072301, 0.054984, 0.034924]
    if_wrong:
    - [0.220613, 0.039182, 0.12873, 0.12337, 0.12207, 0.1097, 0.094126, 0.072301, 0.054984, 0.034924]
  place.nearest:
    cuts: [0.00404, 0.10559, 0.243855, 0.320085, 0.422355, 0.50227, 0.57395, 0.714055, 0.826575]
    if_right:
    - [0.20628, 0.03813, 0.11664, 0.12233, 0.13276, 0.14003, 0.031624, 0.12529, 0.021363, 0.065553]
    if_wrong:
    - [0.220604, 0.040779, 0.12474, 0.13083, 0.12692, 0.13387, 0.030233, 0.11978, 0.020423, 0.051821]
  place.verb_nearness:
    cuts: [0.001585, 0.25055, 0.50227]
    if_right:
    - [0.776885, 0.094753, 0.081033, 0.047329]
    if_wrong:
    - [0.791694, 0.088464, 0.075655, 0.044187]
  place.tightness:
    cuts: [0.00402, 0.09792, 0.200155, 0.26099, 0.318665, 0.37372, 0.43092, 0.50004, 0.594685]
    if_right:
    - [0.22095, 0.036565, 0.11991, 0.11101, 0.10231, 0.092547, 0.088264, 0.099626, 0.051852, 0.076966]
    if_wrong:
    - [0.22095, 0.036565, 0.11991, 0.11101, 0.10231, 0.092547, 0.088264, 0.099626, 0.051852, 0.076966]
  place.direct:
    cuts: [0.00021, 0.00998, 0.03727, 0.069475, 0.110015, 0.164905, 0.243125, 0.37399, 0.588935]
    if_right:
    - [0.20956, 0.037149, 0.12304, 0.11881, 0.11521, 0.10814, 0.10222, 0.087621, 0.063299, 0.034951]
    if_wrong:
    - [0.220604, 0.039107, 0.12952, 0.12507, 0.12128, 0.10806, 0.10215, 0.075942, 0.053563, 0.024704]
  place.surroundings:
    cuts: [0.055555, 0.225, 0.354165, 0.535715, 0.69048]
    if_right:
    - [0.573642, 0.080674, 0.16142, 0.10458, 0.040622, 0.039062]
    if_wrong:
    - [0.646786, 0.085231, 0.14373, 0.076156, 0.026816, 0.021281]
  place.next_word:
    cuts: [0.008065, 0.04881, 0.095455, 0.154765, 0.225, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.198038, 0.055618, 0.13174, 0.13815, 0.12279, 0.074736, 0.10035, 0.11067, 0.067908]
    if_wrong:
    - [0.206571, 0.058012, 0.13741, 0.13467, 0.1197, 0.072854, 0.097819, 0.10788, 0.065084]
  place.same_side:
    cuts: [0.041665, 0.522725, 0.683335, 0.95]
    if_right:
    - [0.435866, 0.11849, 0.040007, 0.034697, 0.37094]
    if_wrong:
    - [0.483519, 0.13145, 0.044381, 0.02937, 0.31128]
  place.left_context:
    cuts: [0.25]
    if_right:
    - [0.97325, 0.02675]
    if_wrong:
    - [0.974212, 0.025788]
  place.right_context:
    cuts: [0.25]
    if_right:
    - [0.97804, 0.02196]
    if_wrong:
    - [0.981691, 0.018309]
  place.word_lead:
    cuts: [7.0e-05, 0.091005, 0.264195, 0.36502, 0.445215, 0.534625, 0.696745, 0.99952]
    if_right:
    - [0.19056, 0.04949, 0.11301, 0.10684, 0.089717, 0.088457, 0.070968, 0.026969, 0.263989]
    if_wrong:
    - [0.20657, 0.053649, 0.1225, 0.11398, 0.095716, 0.094372, 0.063207, 0.023172, 0.226834]
  place.rank:
    cuts: [0.225, 0.416665, 0.75]
    if_right:
    - [0.12798, 0.13572, 0.15145, 0.58485]
    if_wrong:
    - [0.15749, 0.14186, 0.1583, 0.54235]
  place.tree_lead:
    cuts: [0.0085, 0.178405, 0.31746, 0.39334, 0.45682, 0.51258, 0.65307, 0.96311]
    if_right:
    - [0.17872, 0.031153, 0.098297, 0.092488, 0.094627, 0.094425, 0.087602, 0.029914, 0.292774]
    if_wrong:
    - [0.22063, 0.038457, 0.12134, 0.11417, 0.10927, 0.080937, 0.067298, 0.022981, 0.224917]
  place.main_clause:
    cuts: [0.183335, 0.225, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.16125, 0.10528, 0.19707, 0.23872, 0.2782, 0.01948]
    if_wrong:
    - [0.16125, 0.10529, 0.19707, 0.23873, 0.278208, 0.019452]
  role.answer_edges:
    cuts: [0.07143]
    if_right:
    - [0.974665, 0.025335]
    if_wrong:
    - [0.977151, 0.022849]
  role.question_edges:
    cuts: [0.014705, 0.261365, 0.408335, 0.677085]
    if_right:
    - [0.714208, 0.10487, 0.065442, 0.065406, 0.050074]
    if_wrong:
    - [0.714208, 0.10487, 0.065442, 0.065406, 0.050074]
  role.same_role:
    cuts: [0.5]
    if_right:
    - [0.60356, 0.39644]
    if_wrong:
    - [0.60356, 0.39644]
  role.taken:
    cuts: [0.5]
    if_right:
    - [0.934065, 0.065935]
    if_wrong:
    - [0.8876, 0.1124]
  role.swapped:
    cuts: [0.5]
    if_right:
    - [0.99924523, 0.00075477]
    if_wrong:
    - [0.99956723, 0.00043277]
  role.paths:
    cuts: [0.00542, 0.066775, 0.11005, 0.16381, 0.23825, 0.349945, 0.53394]
    if_right:
    - [0.355504, 0.089369, 0.10411, 0.10752, 0.10265, 0.10471, 0.092643, 0.043494]
    if_wrong:
    - [0.396012, 0.099555, 0.11598, 0.10881, 0.10388, 0.083597, 0.06272, 0.029446]
  role.distances:
    cuts: [0.004205, 0.035475, 0.114355, 0.180705, 0.24871, 0.318715, 0.411585, 0.526585, 0.69558]
    if_right:
    - [0.228865, 0.017221, 0.12049, 0.1174, 0.1122, 0.10586, 0.094968, 0.086784, 0.075055, 0.041157]
    if_wrong:
    - [0.23918, 0.017997, 0.12592, 0.12269, 0.11726, 0.11063, 0.095385, 0.082669, 0.057008, 0.031261]
  role.anchor:
    cuts: [0.001585, 0.211175, 0.40102, 0.655]
    if_right:
    - [0.690666, 0.080053, 0.091776, 0.096693, 0.040812]
    if_wrong:
    - [0.724095, 0.083927, 0.089906, 0.071776, 0.030296]
  role.preposition:
    cuts: [0.25, 0.625, 0.875]
    if_right:
    - [0.40581, 0.068929, 0.485453, 0.039808]
    if_wrong:
    - [0.42766, 0.07264, 0.461986, 0.037714]
  conflict.missing_name:
    cuts: [0.125, 0.708335, 0.916665]
    if_right:
    - [0.759499, 0.062634, 0.005147, 0.17272]
    if_wrong:
    - [0.6926359, 0.075227, 0.0067171, 0.22542]
  conflict.missing_number:
    cuts: [0.25, 0.583335, 0.833335]
    if_right:
    - [0.88226893, 0.0040849, 0.00057617, 0.11307]
    if_wrong:
    - [0.87259964, 0.0042429, 0.00060746, 0.12255]
  conflict.missing_verb:
    cuts: [0.125, 0.55, 0.916665]
    if_right:
    - [0.41269, 0.045265, 0.0077274, 0.5343176]
    if_wrong:
    - [0.39356, 0.043167, 0.0073693, 0.5559037]
  conflict.missing_qualifier:
    cuts: [0.125, 0.916665]
    if_right:
    - [0.607491, 0.074929, 0.31758]
    if_wrong:
    - [0.555547, 0.084843, 0.35961]
  conflict.other_number:
    cuts: [0.5]
    if_right:
    - [0.972708, 0.027292]
    if_wrong:
    - [0.967091, 0.032909]
  conflict.other_word:
    cuts: [0.5]
    if_right:
    - [0.906241, 0.093759]
    if_wrong:
    - [0.906241, 0.093759]
  conflict.other_name:
    cuts: [0.5]
    if_right:
    - [0.9962152, 0.0037848]
    if_wrong:
    - [0.9930916, 0.0069084]
  conflict.other_filler:
    cuts: [0.5]
    if_right:
    - [0.89097, 0.10903]
    if_wrong:
    - [0.87094, 0.12906]
  conflict.other_topic:
    cuts: [0.5]
    if_right:
    - [0.9930652, 0.0069348]
    if_wrong:
    - [0.9922386, 0.0077614]
  conflict.antonym:
    cuts: [0.5]
    if_right:
    - [0.9938707, 0.0061293]
    if_wrong:
    - [0.9938707, 0.0061293]
  conflict.question_negated:
    cuts: [0.5]
    if_right:
    - [0.980985, 0.019015]
    if_wrong:
    - [0.972226, 0.027774]
  conflict.text_negated:
    cuts: [0.5]
    if_right:
    - [0.9926007, 0.0073993]
    if_wrong:
    - [0.9926007, 0.0073993]
  conflict.contradiction:
    cuts: [0.0313]
    if_right:
    - [0.937347, 0.062653]
    if_wrong:
    - [0.937347, 0.062653]
  values.other_value:
    cuts: [0.5]
    if_right:
    - [0.99921887, 0.00078113]
    if_wrong:
    - [0.99921887, 0.00078113]
  values.missing_value:
    cuts: [0.5]
    if_right:
    - [0.99921887, 0.00078113]
    if_wrong:
    - [0.99921887, 0.00078113]
  values.other_measure:
    cuts: [0.5]
    if_right:
    - [0.9980043, 0.0019957]
    if_wrong:
    - [0.997996, 0.002004]
  values.absent:
    cuts: [0.5]
    if_right:
    - [0.99921887, 0.00078113]
    if_wrong:
    - [0.99921887, 0.00078113]
  values.unaccounted:
    cuts: [0.5]
    if_right:
    - [0.99921887, 0.00078113]
    if_wrong:
    - [0.99921887, 0.00078113]
  values.question_value:
    cuts: [0.5]
    if_right:
    - [0.95384, 0.04616]
    if_wrong:
    - [0.95384, 0.04616]
  values.question_name:
    cuts: [0.5]
    if_right:
    - [0.981987, 0.018013]
    if_wrong:
    - [0.974185, 0.025815]
  proof.proved:
    cuts: [0.5]
    if_right:
    - [0.9990224, 0.0009776]
    if_wrong:
    - [0.99904609, 0.00095391]
  proof.contradicted:
    cuts: [0.5]
    if_right:
    - [0.99921153, 0.00078847]
    if_wrong:
    - [0.9988774, 0.0011226]
  proof.unsupported:
    cuts: [0.5]
    if_right:
    - [0.989116, 0.010884]
    if_wrong:
    - [0.989116, 0.010884]
  proof.grade:
    cuts: [0.10101, 0.146645, 0.188995, 0.238695, 0.302825, 0.37087, 0.46409, 0.598915, 0.76751]
    if_right:
    - [0.121424, 0.11947, 0.1178, 0.11411, 0.11218, 0.11019, 0.10039, 0.086903, 0.071091, 0.046442]
    if_wrong:
    - [0.130063, 0.12795, 0.12616, 0.12221, 0.11448, 0.10066, 0.091711, 0.079392, 0.064946, 0.042428]
  proof.links:
    cuts: [0.00762, 0.058145, 0.10378, 0.15812, 0.22892, 0.35075, 0.565395]
    if_right:
    - [0.430488, 0.058221, 0.11671, 0.10718, 0.099776, 0.085855, 0.064038, 0.037732]
    if_wrong:
    - [0.430488, 0.058221, 0.11671, 0.10718, 0.099776, 0.085855, 0.064038, 0.037732]
  proof.found:
    cuts: [0.052225, 0.172965, 0.29287, 0.4706]
    if_right:
    - [0.76212, 0.044748, 0.067434, 0.082737, 0.042961]
    if_wrong:
    - [0.793838, 0.04193, 0.059288, 0.069772, 0.035172]
  proof.denied:
    cuts: [0.5]
    if_right:
    - [0.99924116, 0.00075884]
    if_wrong:
    - [0.9988673, 0.0011327]
  proof.entertained:
    cuts: [0.5]
    if_right:
    - [0.99973595, 0.00026405]
    if_wrong:
    - [0.99973595, 0.00026405]
  proof.other:
    cuts: [0.5]
    if_right:
    - [0.9983298, 0.0016702]
    if_wrong:
    - [0.997997, 0.002003]
  proof.unlike:
    cuts: [0.25, 0.75]
    if_right:
    - [0.9934356, 0.0037145, 0.0028499]
    if_wrong:
    - [0.9934356, 0.0037145, 0.0028499]
  proof.unsure:
    cuts: [0.25]
    if_right:
    - [0.99970507, 0.00029493]
    if_wrong:
    - [0.99956396, 0.00043604]
  proof.conflict:
    cuts: [0.5]
    if_right:
    - [0.971011, 0.028989]
    if_wrong:
    - [0.951766, 0.048234]
  proof.rival:
    cuts: [0.5]
    if_right:
    - [0.9912193, 0.0087807]
    if_wrong:
    - [0.9912193, 0.0087807]
  proof.displaced:
    cuts: [0.5]
    if_right:
    - [0.983773, 0.016227]
    if_wrong:
    - [0.975947, 0.024053]
  proof.answer_link:
    cuts: [0.015625, 0.258335, 0.408335, 0.5125]
    if_right:
    - [0.579763, 0.096755, 0.085451, 0.20781, 0.030221]
    if_wrong:
    - [0.612607, 0.10224, 0.077713, 0.18462, 0.02282]
  proof.answer_role:
    cuts: [0.5]
    if_right:
    - [0.68103, 0.31897]
    if_wrong:
    - [0.68103, 0.31897]
  proof.reach:
    cuts: [0.012105, 0.1683, 0.445115]
    if_right:
    - [0.821351, 0.049324, 0.091558, 0.037767]
    if_wrong:
    - [0.855872, 0.039793, 0.073866, 0.030469]
  proof.lead:
    cuts: [0.500985, 0.553135, 0.574915, 0.59661, 0.62287, 0.65567, 0.696105, 0.757135, 0.854635]
    if_right:
    - [0.096298, 0.11633, 0.132158, 0.12902, 0.12426, 0.11594, 0.10056, 0.086487, 0.062849, 0.036098]
    if_wrong:
    - [0.11456, 0.12348, 0.128135, 0.1251, 0.12049, 0.11243, 0.097511, 0.083862, 0.059981, 0.034451]
