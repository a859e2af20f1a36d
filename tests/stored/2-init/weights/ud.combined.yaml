# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 2
method: combined
threshold: 0.3784
prior: 0.151668
node_count: 90
trained_on:
  corpora:
  - {file: xquad-es.train.xml, pairs: 1924, content: 524cad224ace}
  - {file: xquad-ro.train.xml, pairs: 1959, content: c3965b01dc97}
  - {file: xquad-zh.train.xml, pairs: 1922, content: 7ac85a87565a}
  settings: {seed: '0', classifier.structure: naive, classifier.discretisation: quantiles, classifier.bins: '10',
    classifier.smoothing: '0.5', classifier.tables: discriminative, classifier.regularisation: '20.0',
    classifier.rising: none, classifier.falling: none, classifier.assume: '{''syntactic_similarity'':
      0.3, ''answer.absent'': 0.0, ''kind.mismatch'': 0.0, ''conflict.text_negated'': 0.0, ''role.swapped'':
      0.0, ''conflict.other_topic'': 0.0, ''conflict.other_number'': 0.0}', classifier.select: 'false',
    classifier.keep: '', classifier.most_features: none, classifier.leave_out: '', classifier.balance_corpora: 'true',
    classifier.folds: '5', lexical.views.tokens: ea73cc40622d, lexical.views.stems: 7fe97f227f79, lexical.views.lemmas: e10808d43975,
    lexical.views.content: 0751d9a56672, lexical.views.relevant: ed2a03e4a1a7, lexical.measures.simple_matching: e10808d43975,
    lexical.measures.levenshtein: b4a57e932f8f, lexical.measures.consecutive: e10808d43975, lexical.measures.trigrams: e10808d43975,
    lexical.measures.rouge_n: e10808d43975, lexical.measures.rouge_l: e10808d43975, lexical.measures.rouge_w: d50fa4e255fe,
    lexical.measures.rouge_s: e10808d43975}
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
    cuts: [0.25357, 0.33854, 0.39565, 0.455845, 0.507145, 0.585785, 0.672045, 0.75278, 0.859605]
    if_right:
    - [0.1093, 0.10796, 0.063791, 0.10768, 0.12207, 0.1161, 0.130762, 0.097333, 0.076167, 0.068837]
    if_wrong:
    - [0.1521, 0.15024, 0.086587, 0.12969, 0.10864, 0.093417, 0.10277, 0.076491, 0.052562, 0.047503]
  syntactic_similarity:
    cuts: [0.1645, 0.246835, 0.31337, 0.39006, 0.4617, 0.537355, 0.62052, 0.718245, 0.859525]
    if_right:
    - [0.11694, 0.122224, 0.12086, 0.11524, 0.11454, 0.10454, 0.098078, 0.080673, 0.071091, 0.055814]
    if_wrong:
    - [0.1327, 0.134147, 0.12831, 0.11833, 0.11376, 0.10042, 0.091124, 0.072496, 0.061791, 0.046922]
  kind.fit:
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.012379, 0.078973, 0.653048, 0.11171, 0.14389]
    if_wrong:
    - [0.032665, 0.10579, 0.685241, 0.10804, 0.068264]
  kind.strict_fit:
    cuts: [0.375, 0.625, 0.875]
    if_right:
    - [0.045765, 0.840984, 0.059985, 0.053266]
    if_wrong:
    - [0.046721, 0.858545, 0.061237, 0.033497]
  kind.mismatch:
    cuts: [0.5]
    if_right:
    - [0.93782, 0.06218]
    if_wrong:
    - [0.953266, 0.046734]
  kind.unasked:
    cuts: [0.5]
    if_right:
    - [0.952003, 0.047997]
    if_wrong:
    - [0.83997, 0.16003]
  kind.open_question:
    cuts: [0.5]
    if_right:
    - [0.19305, 0.80695]
    if_wrong:
    - [0.31448, 0.68552]
  kind.has_focus:
    cuts: [0.5]
    if_right:
    - [0.7539, 0.2461]
    if_wrong:
    - [0.71891, 0.28109]
  kind.focus_in_answer:
    cuts: [0.5]
    if_right:
    - [0.986122, 0.013878]
    if_wrong:
    - [0.9965517, 0.0034483]
  kind.focus_nearby:
    cuts: [0.00267]
    if_right:
    - [0.940943, 0.059057]
    if_wrong:
    - [0.940943, 0.059057]
  kind.focus_beside:
    cuts: [0.5]
    if_right:
    - [0.988252, 0.011748]
    if_wrong:
    - [0.9971022, 0.0028978]
  kind.plural:
    cuts: [0.25, 0.75]
    if_right:
    - [0.0091407, 0.9835906, 0.0072687]
    if_wrong:
    - [0.015019, 0.9807117, 0.0042693]
  kind.named:
    cuts: [0.00267]
    if_right:
    - [0.939287, 0.060713]
    if_wrong:
    - [0.939287, 0.060713]
  kind.alone:
    cuts: [0.080125, 0.105555, 0.13393, 0.183335, 0.225, 0.416665, 0.75]
    if_right:
    - [0.10408, 0.11102, 0.10408, 0.11904, 0.053227, 0.16839, 0.10057, 0.239593]
    if_wrong:
    - [0.12035, 0.12838, 0.11899, 0.1361, 0.060855, 0.15039, 0.084239, 0.200696]
  kind.foremost:
    cuts: [0.225, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.00090813, 0.0060759, 0.69590397, 0.057932, 0.23918]
    if_wrong:
    - [0.00096986, 0.006459, 0.70040414, 0.058307, 0.23386]
  answer.repeats_question:
    cuts: [0.03846, 0.354165]
    if_right:
    - [0.888196, 0.048541, 0.063263]
    if_wrong:
    - [0.845853, 0.046227, 0.10792]
  answer.head_repeats:
    cuts: [0.5]
    if_right:
    - [0.923499, 0.076501]
    if_wrong:
    - [0.89839, 0.10161]
  answer.length:
    cuts: [0.583335, 0.708335, 0.775, 0.816665]
    if_right:
    - [0.445241, 0.3, 0.14823, 0.054603, 0.051926]
    if_wrong:
    - [0.432529, 0.29762, 0.13894, 0.060186, 0.070725]
  answer.one_phrase:
    cuts: [0.1625, 0.266665, 0.416665, 0.75]
    if_right:
    - [0.00090441, 0.0020252, 0.010635, 0.073314, 0.91312139]
    if_wrong:
    - [0.00097073, 0.00208, 0.010634, 0.073305, 0.91301027]
  answer.cuts_name:
    cuts: [0.5]
    if_right:
    - [0.955024, 0.044976]
    if_wrong:
    - [0.955024, 0.044976]
  answer.cuts_phrase:
    cuts: [0.5]
    if_right:
    - [0.8577, 0.1423]
    if_wrong:
    - [0.80938, 0.19062]
  answer.loose_end:
    cuts: [0.5]
    if_right:
    - [0.9988264, 0.0011736]
    if_wrong:
    - [0.998474, 0.001526]
  answer.closed:
    cuts: [0.5]
    if_right:
    - [0.51718, 0.48282]
    if_wrong:
    - [0.5519, 0.4481]
  answer.names:
    cuts: [0.041665, 0.55, 0.916665]
    if_right:
    - [0.657829, 0.083409, 0.020042, 0.23872]
    if_wrong:
    - [0.745109, 0.077491, 0.01888, 0.15852]
  answer.verbs:
    cuts: [0.045455]
    if_right:
    - [0.88161, 0.11839]
    if_wrong:
    - [0.911708, 0.088292]
  answer.nominal:
    cuts: [0.5]
    if_right:
    - [0.13868, 0.86132]
    if_wrong:
    - [0.19431, 0.80569]
  answer.modifier:
    cuts: [0.5]
    if_right:
    - [0.86518, 0.13482]
    if_wrong:
    - [0.86518, 0.13482]
  answer.fragment:
    cuts: [0.125, 0.375, 0.625]
    if_right:
    - [0.7354547, 0.21444, 0.047823, 0.0022823]
    if_wrong:
    - [0.7296204, 0.21917, 0.048877, 0.0023326]
  place.coverage:
    cuts: [0.019355, 0.125565, 0.19237, 0.26567, 0.357855, 0.470695, 0.588255, 0.71453, 0.86224]
    if_right:
    - [0.20415, 0.070932, 0.12723, 0.12639, 0.11506, 0.10088, 0.081673, 0.068132, 0.052214, 0.053339]
    if_wrong:
    - [0.20415, 0.070932, 0.12723, 0.12639, 0.11506, 0.10088, 0.081673, 0.068132, 0.052214, 0.053339]
  place.sentence_coverage:
    cuts: [0.019355, 0.112395, 0.182125, 0.263655, 0.34532, 0.449, 0.568435, 0.695945, 0.85099]
    if_right:
    - [0.211521, 0.049615, 0.12749, 0.1389, 0.09527, 0.11063, 0.086367, 0.072823, 0.055566, 0.051818]
    if_wrong:
    - [0.219272, 0.051434, 0.13216, 0.14399, 0.098762, 0.10394, 0.081141, 0.068416, 0.052203, 0.048682]
  place.sentence_lead:
    cuts: [0.507545, 0.96976]
    if_right:
    - [0.23874, 0.01415, 0.74711]
    if_wrong:
    - [0.23874, 0.01415, 0.74711]
  place.stretch_coverage:
    cuts: [0.011225, 0.122445, 0.18948, 0.282335, 0.413135, 0.628245]
    if_right:
    - [0.437509, 0.078344, 0.11033, 0.11442, 0.11738, 0.093439, 0.048578]
    if_wrong:
    - [0.520891, 0.093276, 0.1126, 0.10462, 0.078372, 0.060169, 0.030072]
  place.elsewhere:
    cuts: [0.01158]
    if_right:
    - [0.947104, 0.052896]
    if_wrong:
    - [0.96079, 0.03921]
  place.matched:
    cuts: [0.096775, 0.412985, 0.500885, 0.579595, 0.64528, 0.697295, 0.737085, 0.77818, 0.82015]
    if_right:
    - [0.184125, 0.04816, 0.17244, 0.033918, 0.12056, 0.089783, 0.094099, 0.092469, 0.091845, 0.072601]
    if_wrong:
    - [0.219268, 0.057353, 0.20535, 0.03975, 0.12773, 0.085453, 0.086591, 0.074991, 0.06076, 0.042754]
  place.missing:
    cuts: [0.142855, 0.522725, 0.654765, 0.692235, 0.74342, 0.78492, 0.809505, 0.82905, 0.86206]
    if_right:
    - [0.055576, 0.084552, 0.11168, 0.034759, 0.12504, 0.122, 0.095925, 0.11846, 0.131818, 0.12019]
    if_wrong:
    - [0.055576, 0.084552, 0.11168, 0.034759, 0.12504, 0.122, 0.095925, 0.11846, 0.131818, 0.12019]
  place.wording:
    cuts: [0.035715, 0.148355, 0.23611, 0.345235, 0.522725]
    if_right:
    - [0.69134, 0.050376, 0.074497, 0.089141, 0.053515, 0.041131]
    if_wrong:
    - [0.69134, 0.050376, 0.074497, 0.089141, 0.053515, 0.041131]
  place.word_nearness:
    cuts: [1.0e-05, 0.00614, 0.038795, 0.07586, 0.117365, 0.161955, 0.2203, 0.29294, 0.40766]
    if_right:
    - [0.223757, 0.032932, 0.12416, 0.11964, 0.11553, 0.11472, 0.10167, 0.084051, 0.05516, 0.02838]
    if_wrong:
    - [0.23667, 0.034833, 0.13132, 0.12655, 0.1222, 0.1062, 0.092098, 0.076137, 0.048856, 0.025136]
  place.tree_nearness:
    cuts: [0.001895, 0.01302, 0.04656, 0.07548, 0.107655, 0.14524, 0.18902, 0.25418, 0.350275]
    if_right:
    - [0.247714, 0.01744, 0.13269, 0.12375, 0.11836, 0.10852, 0.089544, 0.076074, 0.056233, 0.029675]
    if_wrong:
    - [0.252332, 0.017766, 0.13517, 0.12606, 0.12057, 0.11055, 0.091216, 0.068726, 0.050802, 0.026808]
  place.nearest:
    cuts: [0.00781, 0.06969, 0.21324, 0.31842, 0.422355, 0.50227, 0.600445, 0.714055, 0.81169]
    if_right:
    - [0.2262, 0.016164, 0.11731, 0.11605, 0.13422, 0.15224, 0.04875, 0.10899, 0.011098, 0.068978]
    if_wrong:
    - [0.2523402, 0.018031, 0.13086, 0.11926, 0.12852, 0.14577, 0.046073, 0.095847, 0.0097598, 0.053539]
  place.verb_nearness:
    cuts: [0.00405, 0.21034, 0.447975]
    if_right:
    - [0.760423, 0.10792, 0.081781, 0.049876]
    if_wrong:
    - [0.794238, 0.092688, 0.070238, 0.042836]
  place.tightness:
    cuts: [0.00673, 0.06556, 0.176815, 0.2416, 0.29939, 0.353575, 0.420525, 0.495555, 0.57829]
    if_right:
    - [0.251069, 0.017092, 0.13128, 0.10031, 0.10013, 0.09806, 0.081089, 0.062601, 0.081944, 0.076425]
    if_wrong:
    - [0.252895, 0.017216, 0.13223, 0.10103, 0.10085, 0.098769, 0.081675, 0.06183, 0.080935, 0.07257]
  place.direct:
    cuts: [0.000195, 0.004205, 0.028045, 0.056835, 0.0947, 0.146275, 0.21524, 0.32534, 0.527155]
    if_right:
    - [0.246474, 0.017913, 0.12992, 0.12714, 0.11728, 0.10426, 0.094492, 0.079326, 0.055872, 0.027323]
    if_wrong:
    - [0.252335, 0.018338, 0.13301, 0.13015, 0.12006, 0.10368, 0.093968, 0.078886, 0.047986, 0.021587]
  place.surroundings:
    cuts: [0.055555, 0.21111, 0.354165, 0.414285, 0.6125]
    if_right:
    - [0.567696, 0.10334, 0.16475, 0.025366, 0.091163, 0.047685]
    if_wrong:
    - [0.644721, 0.10814, 0.14181, 0.016671, 0.059915, 0.028743]
  place.next_word:
    cuts: [0.007935, 0.03923, 0.08712, 0.13393, 0.225, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.214536, 0.032072, 0.1293, 0.11019, 0.15877, 0.075001, 0.088514, 0.11047, 0.081147]
    if_wrong:
    - [0.23669, 0.035385, 0.14266, 0.10582, 0.15248, 0.072027, 0.085004, 0.10609, 0.063844]
  place.same_side:
    cuts: [0.055555, 0.354165, 0.522725, 0.86607, 0.9375]
    if_right:
    - [0.52170414, 0.061304, 0.072953, 0.063771, 0.00013786, 0.28013]
    if_wrong:
    - [0.52170414, 0.061304, 0.072953, 0.063771, 0.00013786, 0.28013]
  place.left_context:
    cuts: [0.25, 0.583335, 0.708335, 0.775, 0.816665, 0.854165, 0.881945, 0.894445]
    if_right:
    - [0.97722908, 0.020724, 0.00062491, 0.00023285, 0.00023492, 0.00023681, 0.00023842, 0.00023949, 0.00023952]
    if_wrong:
    - [0.98069094, 0.018067, 0.00041526, 0.0001378, 0.0001378, 0.0001378, 0.0001378, 0.0001378, 0.0001378]
  place.right_context:
    cuts: [0.25]
    if_right:
    - [0.966387, 0.033613]
    if_wrong:
    - [0.966387, 0.033613]
  place.word_lead:
    cuts: [5.0e-05, 0.0355, 0.208405, 0.31746, 0.398815, 0.46541, 0.550095, 0.88062, 0.99231]
    if_right:
    - [0.2253112, 0.033402, 0.11998, 0.10623, 0.10046, 0.096428, 0.074847, 0.063259, 0.0053928, 0.17469]
    if_wrong:
    - [0.2366676, 0.035084, 0.12602, 0.11158, 0.10551, 0.10128, 0.078616, 0.053354, 0.0045484, 0.14734]
  place.rank:
    cuts: [0.154765, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.09303, 0.13697, 0.07577, 0.12459, 0.56964]
    if_wrong:
    - [0.15489, 0.15559, 0.086071, 0.14153, 0.461919]
  place.tree_lead:
    cuts: [0.010255, 0.112125, 0.274865, 0.348825, 0.414335, 0.47437, 0.54302, 0.756325, 0.959395]
    if_right:
    - [0.2324157, 0.017881, 0.11567, 0.10323, 0.10835, 0.083242, 0.085525, 0.070128, 0.0068683, 0.17669]
    if_wrong:
    - [0.2523274, 0.019413, 0.12558, 0.11208, 0.11763, 0.089667, 0.074525, 0.057715, 0.0056526, 0.14541]
  place.main_clause:
    cuts: [0.225, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.15998, 0.18997, 0.27618, 0.330613, 0.043257]
    if_wrong:
    - [0.15998, 0.18997, 0.27618, 0.330613, 0.043257]
  role.answer_edges:
    cuts: [0.1]
    if_right:
    - [0.980482, 0.019518]
    if_wrong:
    - [0.981645, 0.018355]
  role.question_edges:
    cuts: [0.01923, 0.240385, 0.348485, 0.55903]
    if_right:
    - [0.728541, 0.074865, 0.089437, 0.058207, 0.04895]
    if_wrong:
    - [0.73419, 0.075446, 0.086603, 0.056362, 0.047399]
  role.same_role:
    cuts: [0.5]
    if_right:
    - [0.68304, 0.31696]
    if_wrong:
    - [0.68304, 0.31696]
  role.taken:
    cuts: [0.5]
    if_right:
    - [0.958245, 0.041755]
    if_wrong:
    - [0.926158, 0.073842]
  role.swapped:
    cuts: [0.5]
    if_right:
    - [0.9986058, 0.0013942]
    if_wrong:
    - [0.99903965, 0.00096035]
  role.paths:
    cuts: [0.007405, 0.061335, 0.09432, 0.140045, 0.206675, 0.30109, 0.46094]
    if_right:
    - [0.389425, 0.10529, 0.11197, 0.10592, 0.095988, 0.084548, 0.070614, 0.036245]
    if_wrong:
    - [0.398532, 0.10775, 0.11459, 0.1084, 0.098232, 0.079105, 0.066068, 0.027323]
  role.distances:
    cuts: [0.004975, 0.02372, 0.08866, 0.14719, 0.20814, 0.272815, 0.357335, 0.471285, 0.636595]
    if_right:
    - [0.2537381, 0.0093519, 0.13108, 0.12316, 0.1123, 0.11007, 0.09746, 0.073501, 0.056235, 0.033104]
    if_wrong:
    - [0.2586855, 0.0095345, 0.13364, 0.12557, 0.11449, 0.11222, 0.096425, 0.072721, 0.048288, 0.028426]
  role.anchor:
    cuts: [0.00592, 0.3275, 0.655]
    if_right:
    - [0.770806, 0.10741, 0.075991, 0.045793]
    if_wrong:
    - [0.796735, 0.11102, 0.064561, 0.027684]
  role.preposition:
    cuts: [0.25, 0.625, 0.875]
    if_right:
    - [0.31294, 0.036891, 0.614225, 0.035944]
    if_wrong:
    - [0.35762, 0.036205, 0.572663, 0.033512]
  conflict.missing_name:
    cuts: [0.125, 0.291665, 0.366665, 0.45, 0.55, 0.633335, 0.708335, 0.775, 0.9]
    if_right:
    - [0.78176543, 0.00068202, 0.011853, 0.00037598, 0.028868, 0.0017175, 0.0079924, 0.0017897, 0.00052597,
      0.16443]
    if_wrong:
    - [0.72214507, 0.00069235, 0.013081, 0.00041492, 0.031858, 0.0020777, 0.010334, 0.0023549, 0.00069206,
      0.21635]
  conflict.missing_number:
    cuts: [0.083335, 0.916665]
    if_right:
    - [0.813004, 0.016726, 0.17027]
    if_wrong:
    - [0.813004, 0.016726, 0.17027]
  conflict.missing_verb:
    cuts: [0.083335, 0.55, 0.92857]
    if_right:
    - [0.24989, 0.071882, 0.031574, 0.646654]
    if_wrong:
    - [0.24467, 0.070381, 0.030914, 0.654035]
  conflict.missing_qualifier:
    cuts: [0.083335, 0.916665]
    if_right:
    - [0.58531, 0.07436, 0.34033]
    if_wrong:
    - [0.54153, 0.08221, 0.37626]
  conflict.other_number:
    cuts: [0.5]
    if_right:
    - [0.930962, 0.069038]
    if_wrong:
    - [0.930962, 0.069038]
  conflict.other_word:
    cuts: [0.5]
    if_right:
    - [0.87591, 0.12409]
    if_wrong:
    - [0.87591, 0.12409]
  conflict.other_name:
    cuts: [0.5]
    if_right:
    - [0.9959027, 0.0040973]
    if_wrong:
    - [0.9957048, 0.0042952]
  conflict.other_filler:
    cuts: [0.5]
    if_right:
    - [0.87615, 0.12385]
    if_wrong:
    - [0.87615, 0.12385]
  conflict.other_topic:
    cuts: [0.5]
    if_right:
    - [0.9952017, 0.0047983]
    if_wrong:
    - [0.994352, 0.005648]
  conflict.question_negated:
    cuts: [0.5]
    if_right:
    - [0.982652, 0.017348]
    if_wrong:
    - [0.972258, 0.027742]
  conflict.text_negated:
    cuts: [0.5]
    if_right:
    - [0.9960076, 0.0039924]
    if_wrong:
    - [0.9960076, 0.0039924]
  conflict.contradiction:
    cuts: [0.028495]
    if_right:
    - [0.919162, 0.080838]
    if_wrong:
    - [0.919162, 0.080838]
  values.question_value:
    cuts: [0.5]
    if_right:
    - [0.956318, 0.043682]
    if_wrong:
    - [0.956318, 0.043682]
  values.question_name:
    cuts: [0.5]
    if_right:
    - [0.98854, 0.01146]
    if_wrong:
    - [0.982778, 0.017222]
  proof.proved:
    cuts: [0.5]
    if_right:
    - [0.99985845, 0.00014155]
    if_wrong:
    - [0.99986207, 0.00013793]
  proof.unsupported:
    cuts: [0.5]
    if_right:
    - [0.9987572, 0.0012428]
    if_wrong:
    - [0.9987572, 0.0012428]
  proof.grade:
    cuts: [0.089615, 0.132765, 0.170415, 0.21439, 0.26755, 0.332275, 0.409415, 0.51981, 0.684655]
    if_right:
    - [0.11856, 0.11752, 0.1261, 0.12356, 0.126694, 0.11314, 0.094247, 0.076925, 0.06253, 0.040724]
    if_wrong:
    - [0.136254, 0.13506, 0.12862, 0.12602, 0.11679, 0.10429, 0.086877, 0.070909, 0.05764, 0.03754]
  proof.links:
    cuts: [0.0082, 0.03909, 0.08612, 0.131965, 0.19165, 0.291735, 0.477385]
    if_right:
    - [0.473694, 0.028784, 0.11809, 0.10171, 0.09841, 0.082424, 0.067517, 0.029371]
    if_wrong:
    - [0.474126, 0.02881, 0.11819, 0.10181, 0.098499, 0.082498, 0.067579, 0.028488]
  proof.found:
    cuts: [0.06, 0.159755, 0.254405, 0.428785]
    if_right:
    - [0.801853, 0.020288, 0.072077, 0.061755, 0.044027]
    if_wrong:
    - [0.810723, 0.020512, 0.072875, 0.062438, 0.033452]
  proof.denied:
    cuts: [0.5]
    if_right:
    - [0.99958485, 0.00041515]
    if_wrong:
    - [0.99958462, 0.00041538]
  proof.other:
    cuts: [0.25, 0.75]
    if_right:
    - [0.99892329, 0.00054989, 0.00052682]
    if_wrong:
    - [0.99861456, 0.00069272, 0.00069272]
  proof.unlike:
    cuts: [0.25, 0.75]
    if_right:
    - [0.99750849, 0.0023536, 0.00013791]
    if_wrong:
    - [0.99750849, 0.0023536, 0.00013791]
  proof.unsure:
    cuts: [0.25]
    if_right:
    - [0.9997017, 0.0002983]
    if_wrong:
    - [0.99958462, 0.00041538]
  proof.conflict:
    cuts: [0.5]
    if_right:
    - [0.984143, 0.015857]
    if_wrong:
    - [0.970949, 0.029051]
  proof.rival:
    cuts: [0.25, 0.75]
    if_right:
    - [0.99815568, 0.0014533, 0.00039102]
    if_wrong:
    - [0.99806444, 0.0015252, 0.00041036]
  proof.displaced:
    cuts: [0.25, 0.75]
    if_right:
    - [0.99191595, 0.0075828, 0.00050125]
    if_wrong:
    - [0.98898819, 0.010329, 0.00068281]
  proof.answer_link:
    cuts: [0.02778, 0.275, 0.408335, 0.5125]
    if_right:
    - [0.61408, 0.10692, 0.084809, 0.18118, 0.013011]
    if_wrong:
    - [0.6311562, 0.10989, 0.084312, 0.16487, 0.0097718]
  proof.answer_role:
    cuts: [0.5]
    if_right:
    - [0.73513, 0.26487]
    if_wrong:
    - [0.73513, 0.26487]
  proof.reach:
    cuts: [0.017445, 0.07335, 0.33441]
    if_right:
    - [0.857076, 0.01389, 0.088062, 0.040972]
    if_wrong:
    - [0.896814, 0.014179, 0.060745, 0.028262]
  proof.lead:
    cuts: [0.52786, 0.55424, 0.573605, 0.593985, 0.617635, 0.64743, 0.68455, 0.734185, 0.82782]
    if_right:
    - [0.09586, 0.11112, 0.11178, 0.12365, 0.124566, 0.1191, 0.11302, 0.089831, 0.07141, 0.039663]
    if_wrong:
    - [0.11554, 0.13394, 0.134727, 0.1244, 0.12533, 0.11258, 0.09126, 0.072536, 0.057661, 0.032026]
