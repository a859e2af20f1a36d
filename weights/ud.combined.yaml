# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 3
method: combined
threshold: 0.4447
sure: {below: 0.118, above: 0.857}
prior: 0.120382
node_count: 96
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
    classifier.sure_share: '0.95', classifier.folds: '5', lexical.views.tokens: ea73cc40622d, lexical.views.stems: 7fe97f227f79,
    lexical.views.lemmas: e10808d43975, lexical.views.content: 0751d9a56672, lexical.views.relevant: ed2a03e4a1a7,
    lexical.measures.simple_matching: e10808d43975, lexical.measures.levenshtein: b4a57e932f8f, lexical.measures.consecutive: e10808d43975,
    lexical.measures.trigrams: e10808d43975, lexical.measures.rouge_n: e10808d43975, lexical.measures.rouge_l: e10808d43975,
    lexical.measures.rouge_w: d50fa4e255fe, lexical.measures.rouge_s: e10808d43975}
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
    cuts: [0.25357, 0.33854, 0.390095, 0.455845, 0.507145, 0.585785, 0.672045, 0.75278, 0.859605]
    if_right:
    - [0.11069, 0.11035, 0.061383, 0.10903, 0.11715, 0.11555, 0.131157, 0.093912, 0.078441, 0.072337]
    if_wrong:
    - [0.148773, 0.1483, 0.08166, 0.13204, 0.10718, 0.094248, 0.10567, 0.075671, 0.055384, 0.051074]
  syntactic_similarity:
    cuts: [0.164435, 0.24385, 0.31037, 0.383385, 0.456125, 0.532165, 0.61644, 0.71139, 0.854075]
    if_right:
    - [0.11265, 0.11695, 0.117137, 0.11267, 0.11304, 0.10439, 0.099237, 0.085047, 0.076443, 0.062436]
    if_wrong:
    - [0.1283, 0.128846, 0.12482, 0.11611, 0.11267, 0.10064, 0.092539, 0.076707, 0.066686, 0.052682]
  kind.fit:
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.067467, 0.073931, 0.617202, 0.10594, 0.13546]
    if_wrong:
    - [0.17843, 0.089772, 0.581716, 0.092155, 0.057927]
  kind.strict_fit:
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.066201, 0.036709, 0.799865, 0.05308, 0.044145]
    if_wrong:
    - [0.089471, 0.039641, 0.790039, 0.052428, 0.028421]
  kind.mismatch:
    cuts: [0.5]
    if_right:
    - [0.89357, 0.10643]
    if_wrong:
    - [0.80958, 0.19042]
  kind.unasked:
    cuts: [0.5]
    if_right:
    - [0.937964, 0.062036]
    if_wrong:
    - [0.79534, 0.20466]
  kind.open_question:
    cuts: [0.5]
    if_right:
    - [0.26441, 0.73559]
    if_wrong:
    - [0.41808, 0.58192]
  kind.has_focus:
    cuts: [0.5]
    if_right:
    - [0.74591, 0.25409]
    if_wrong:
    - [0.71125, 0.28875]
  kind.focus_in_answer:
    cuts: [0.5]
    if_right:
    - [0.98456, 0.01544]
    if_wrong:
    - [0.996145, 0.003855]
  kind.focus_nearby:
    cuts: [0.00267]
    if_right:
    - [0.933067, 0.066933]
    if_wrong:
    - [0.933067, 0.066933]
  kind.focus_beside:
    cuts: [0.5]
    if_right:
    - [0.987099, 0.012901]
    if_wrong:
    - [0.9968349, 0.0031651]
  kind.plural:
    cuts: [0.25, 0.75]
    if_right:
    - [0.0082794, 0.9852017, 0.0065189]
    if_wrong:
    - [0.012979, 0.9831629, 0.0038581]
  kind.named:
    cuts: [0.00267]
    if_right:
    - [0.9312, 0.0688]
    if_wrong:
    - [0.9312, 0.0688]
  kind.alone:
    cuts: [0.08712, 0.118055, 0.154765, 0.183335, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.11211, 0.10351, 0.10015, 0.047668, 0.11871, 0.083223, 0.13206, 0.302569]
    if_wrong:
    - [0.13249, 0.12232, 0.11836, 0.0558, 0.12601, 0.081293, 0.11171, 0.252017]
  kind.foremost:
    cuts: [0.225, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.00081365, 0.0072975, 0.60070385, 0.083145, 0.30804]
    if_wrong:
    - [0.00082301, 0.0073518, 0.60089319, 0.083172, 0.30776]
  answer.repeats_question:
    cuts: [0.03846, 0.354165]
    if_right:
    - [0.887506, 0.048231, 0.064263]
    if_wrong:
    - [0.846507, 0.046003, 0.10749]
  answer.head_repeats:
    cuts: [0.5]
    if_right:
    - [0.924026, 0.075974]
    if_wrong:
    - [0.900435, 0.099565]
  answer.length:
    cuts: [0.583335, 0.708335, 0.775, 0.816665]
    if_right:
    - [0.444333, 0.30346, 0.14474, 0.054762, 0.052705]
    if_wrong:
    - [0.441685, 0.29634, 0.13193, 0.060212, 0.069833]
  answer.one_phrase:
    cuts: [0.1625, 0.266665, 0.416665, 0.75]
    if_right:
    - [0.00077163, 0.0020001, 0.0099578, 0.069936, 0.91733447]
    if_wrong:
    - [0.00082374, 0.0020007, 0.0099573, 0.069932, 0.91728626]
  answer.cuts_name:
    cuts: [0.5]
    if_right:
    - [0.949445, 0.050555]
    if_wrong:
    - [0.949445, 0.050555]
  answer.cuts_phrase:
    cuts: [0.5]
    if_right:
    - [0.85408, 0.14592]
    if_wrong:
    - [0.79807, 0.20193]
  answer.loose_end:
    cuts: [0.5]
    if_right:
    - [0.9989883, 0.0010117]
    if_wrong:
    - [0.9987051, 0.0012949]
  answer.closed:
    cuts: [0.5]
    if_right:
    - [0.52392, 0.47608]
    if_wrong:
    - [0.56858, 0.43142]
  answer.names:
    cuts: [0.041665, 0.775, 0.916665]
    if_right:
    - [0.6302673, 0.098208, 0.0028747, 0.26865]
    if_wrong:
    - [0.7183827, 0.094042, 0.0022353, 0.18534]
  answer.verbs:
    cuts: [0.045455]
    if_right:
    - [0.89063, 0.10937]
    if_wrong:
    - [0.915457, 0.084543]
  answer.nominal:
    cuts: [0.5]
    if_right:
    - [0.14164, 0.85836]
    if_wrong:
    - [0.1877, 0.8123]
  answer.modifier:
    cuts: [0.5]
    if_right:
    - [0.85011, 0.14989]
    if_wrong:
    - [0.85011, 0.14989]
  answer.fragment:
    cuts: [0.125, 0.375, 0.625]
    if_right:
    - [0.7205368, 0.22551, 0.051045, 0.0029082]
    if_wrong:
    - [0.7205368, 0.22551, 0.051045, 0.0029082]
  place.coverage:
    cuts: [0.019355, 0.12158, 0.191115, 0.263655, 0.357855, 0.464875, 0.57894, 0.708835, 0.855755]
    if_right:
    - [0.201148, 0.06067, 0.12552, 0.12667, 0.11658, 0.096159, 0.084047, 0.07254, 0.059271, 0.057395]
    if_wrong:
    - [0.201148, 0.06067, 0.12552, 0.12667, 0.11658, 0.096159, 0.084047, 0.07254, 0.059271, 0.057395]
  place.sentence_coverage:
    cuts: [0.019355, 0.108895, 0.180915, 0.256725, 0.341185, 0.442175, 0.558495, 0.692475, 0.84916]
    if_right:
    - [0.204432, 0.043522, 0.12028, 0.11623, 0.1098, 0.11358, 0.091877, 0.07868, 0.062554, 0.059045]
    if_wrong:
    - [0.214924, 0.045751, 0.12644, 0.12218, 0.11542, 0.10505, 0.084984, 0.072776, 0.05786, 0.054615]
  place.sentence_lead:
    cuts: [0.507545, 0.96976]
    if_right:
    - [0.23331, 0.012474, 0.754216]
    if_wrong:
    - [0.23331, 0.012474, 0.754216]
  place.stretch_coverage:
    cuts: [0.011225, 0.111755, 0.180915, 0.26936, 0.400165, 0.61728]
    if_right:
    - [0.434888, 0.062695, 0.10994, 0.11426, 0.12372, 0.096733, 0.057764]
    if_wrong:
    - [0.524888, 0.075672, 0.11094, 0.10516, 0.081761, 0.063898, 0.037681]
  place.elsewhere:
    cuts: [0.01158]
    if_right:
    - [0.951556, 0.048444]
    if_wrong:
    - [0.963912, 0.036088]
  place.matched:
    cuts: [0.096775, 0.38195, 0.500885, 0.57245, 0.64528, 0.692645, 0.737085, 0.77818, 0.8183]
    if_right:
    - [0.18305, 0.039678, 0.1771, 0.030111, 0.12858, 0.07977, 0.10074, 0.093402, 0.0882, 0.079369]
    if_wrong:
    - [0.214921, 0.046588, 0.20795, 0.035355, 0.13203, 0.077438, 0.097794, 0.078119, 0.062769, 0.047036]
  place.missing:
    cuts: [0.30952, 0.522725, 0.654765, 0.701425, 0.74342, 0.78492, 0.809505, 0.82905, 0.858145]
    if_right:
    - [0.062099, 0.086228, 0.11279, 0.039321, 0.126906, 0.11853, 0.099656, 0.11459, 0.11398, 0.1259]
    if_wrong:
    - [0.062099, 0.086228, 0.11279, 0.039321, 0.126906, 0.11853, 0.099656, 0.11459, 0.11398, 0.1259]
  place.wording:
    cuts: [0.035715, 0.13393, 0.205265, 0.345235, 0.522725]
    if_right:
    - [0.682191, 0.026586, 0.094318, 0.096467, 0.055706, 0.044732]
    if_wrong:
    - [0.682191, 0.026586, 0.094318, 0.096467, 0.055706, 0.044732]
  place.word_nearness:
    cuts: [1.0e-05, 0.004625, 0.03681, 0.073955, 0.11373, 0.15551, 0.21173, 0.286485, 0.398435]
    if_right:
    - [0.215102, 0.026216, 0.11694, 0.113, 0.11238, 0.11864, 0.10811, 0.089057, 0.063138, 0.037417]
    if_wrong:
    - [0.23296, 0.028393, 0.12666, 0.12239, 0.12171, 0.10603, 0.096616, 0.079592, 0.056398, 0.029251]
  place.tree_nearness:
    cuts: [0.001895, 0.01159, 0.04523, 0.072915, 0.10465, 0.14031, 0.18399, 0.246595, 0.340685]
    if_right:
    - [0.24323, 0.012278, 0.12712, 0.1207, 0.11569, 0.10821, 0.093461, 0.083136, 0.0621, 0.034075]
    if_wrong:
    - [0.247654, 0.012502, 0.12944, 0.1229, 0.1178, 0.11019, 0.095165, 0.076509, 0.057149, 0.030691]
  place.nearest:
    cuts: [0.00781, 0.062785, 0.211175, 0.29865, 0.40278, 0.50227, 0.55322, 0.714055, 0.784495]
    if_right:
    - [0.2338536, 0.013125, 0.12516, 0.11948, 0.10468, 0.18309, 0.012839, 0.13527, 0.0099004, 0.062602]
    if_wrong:
    - [0.2476633, 0.0139, 0.13255, 0.11782, 0.10322, 0.18054, 0.012264, 0.12922, 0.0094547, 0.053368]
  place.verb_nearness:
    cuts: [0.003095, 0.20757, 0.421235]
    if_right:
    - [0.758489, 0.099907, 0.088541, 0.053063]
    if_wrong:
    - [0.78776, 0.087798, 0.07781, 0.046632]
  place.tightness:
    cuts: [0.00673, 0.057305, 0.176355, 0.236145, 0.297395, 0.353575, 0.417365, 0.485265, 0.57384]
    if_right:
    - [0.24739, 0.012464, 0.11934, 0.10952, 0.10862, 0.1062, 0.065396, 0.074447, 0.079976, 0.076647]
    if_wrong:
    - [0.248135, 0.012501, 0.1197, 0.10985, 0.10895, 0.10649, 0.065575, 0.073967, 0.079461, 0.075371]
  place.direct:
    cuts: [0.000195, 0.003575, 0.02667, 0.054395, 0.08933, 0.13654, 0.203595, 0.306945, 0.500325]
    if_right:
    - [0.24138, 0.012659, 0.1251, 0.12362, 0.11548, 0.10722, 0.097515, 0.08405, 0.060076, 0.0329]
    if_wrong:
    - [0.247657, 0.012988, 0.12835, 0.12684, 0.11848, 0.10596, 0.096365, 0.083058, 0.05381, 0.026492]
  place.surroundings:
    cuts: [0.055555, 0.21111, 0.267855, 0.414285, 0.6125]
    if_right:
    - [0.568238, 0.10357, 0.069413, 0.12295, 0.08898, 0.046849]
    if_wrong:
    - [0.64705, 0.10931, 0.064658, 0.090923, 0.06041, 0.027649]
  place.next_word:
    cuts: [0.007935, 0.03775, 0.08712, 0.13393, 0.183335, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.214862, 0.02683, 0.13412, 0.11027, 0.098574, 0.13723, 0.088726, 0.1097, 0.079688]
    if_wrong:
    - [0.232985, 0.029093, 0.14543, 0.10736, 0.095972, 0.13361, 0.086384, 0.1068, 0.062366]
  place.same_side:
    cuts: [0.055555, 0.354165, 0.522725, 0.845235, 0.9375]
    if_right:
    - [0.5176534, 0.060238, 0.071979, 0.068124, 0.0012856, 0.28072]
    if_wrong:
    - [0.5176534, 0.060238, 0.071979, 0.068124, 0.0012856, 0.28072]
  place.left_context:
    cuts: [0.25, 0.583335, 0.708335, 0.775, 0.816665, 0.854165, 0.881945, 0.894445]
    if_right:
    - [0.97863461, 0.019677, 0.00051332, 0.00019234, 0.00019422, 0.00019587, 0.00019702, 0.00019771, 0.00019791]
    if_wrong:
    - [0.98198794, 0.016958, 0.00035242, 0.00011694, 0.00011694, 0.00011694, 0.00011694, 0.00011694, 0.00011694]
  place.right_context:
    cuts: [0.25]
    if_right:
    - [0.966593, 0.033407]
    if_wrong:
    - [0.966593, 0.033407]
  place.word_lead:
    cuts: [5.0e-05, 0.0355, 0.215405, 0.32617, 0.414195, 0.482405, 0.575605, 0.99231]
    if_right:
    - [0.218826, 0.028184, 0.11279, 0.10447, 0.099252, 0.094158, 0.07186, 0.06012, 0.21034]
    if_wrong:
    - [0.232987, 0.030009, 0.12009, 0.10754, 0.10217, 0.096924, 0.073971, 0.052529, 0.18378]
  place.rank:
    cuts: [0.154765, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.07696, 0.11819, 0.073671, 0.12386, 0.607319]
    if_wrong:
    - [0.13144, 0.13555, 0.084495, 0.14206, 0.506455]
  place.tree_lead:
    cuts: [0.010255, 0.101385, 0.278985, 0.356855, 0.41624, 0.48292, 0.55828, 0.959395]
    if_right:
    - [0.2172, 0.011158, 0.10497, 0.096315, 0.091633, 0.086862, 0.093517, 0.06628, 0.232065]
    if_wrong:
    - [0.247685, 0.012725, 0.1197, 0.10984, 0.1045, 0.095502, 0.076789, 0.051819, 0.18144]
  place.main_clause:
    cuts: [0.225, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.16288, 0.18878, 0.27765, 0.32905, 0.04164]
    if_wrong:
    - [0.16288, 0.18878, 0.27765, 0.32905, 0.04164]
  role.answer_edges:
    cuts: [0.07143]
    if_right:
    - [0.97941, 0.02059]
    if_wrong:
    - [0.981611, 0.018389]
  role.question_edges:
    cuts: [0.01923, 0.207145, 0.348485, 0.522725]
    if_right:
    - [0.721602, 0.069898, 0.09348, 0.055923, 0.059097]
    if_wrong:
    - [0.728817, 0.070596, 0.092449, 0.055306, 0.052832]
  role.same_role:
    cuts: [0.5]
    if_right:
    - [0.67684, 0.32316]
    if_wrong:
    - [0.67684, 0.32316]
  role.taken:
    cuts: [0.5]
    if_right:
    - [0.945781, 0.054219]
    if_wrong:
    - [0.921674, 0.078326]
  role.swapped:
    cuts: [0.5]
    if_right:
    - [0.9972515, 0.0027485]
    if_wrong:
    - [0.9989497, 0.0010503]
  role.paths:
    cuts: [0.006505, 0.05888, 0.09126, 0.13807, 0.19993, 0.292275, 0.445165]
    if_right:
    - [0.387248, 0.099678, 0.11121, 0.10645, 0.097243, 0.084035, 0.073638, 0.040498]
    if_wrong:
    - [0.391639, 0.10081, 0.11247, 0.10765, 0.098345, 0.083459, 0.073133, 0.032494]
  role.distances:
    cuts: [0.004975, 0.018825, 0.086315, 0.1412, 0.200125, 0.26468, 0.34698, 0.455135, 0.621955]
    if_right:
    - [0.2450076, 0.0039554, 0.12533, 0.11399, 0.11553, 0.10393, 0.097452, 0.088678, 0.065792, 0.040335]
    if_wrong:
    - [0.2542348, 0.0041042, 0.13004, 0.11828, 0.11987, 0.10784, 0.09564, 0.08135, 0.054952, 0.033689]
  role.anchor:
    cuts: [0.00592, 0.29865, 0.63684]
    if_right:
    - [0.759802, 0.10251, 0.083598, 0.05409]
    if_wrong:
    - [0.784965, 0.1059, 0.076258, 0.032877]
  role.preposition:
    cuts: [0.25, 0.625, 0.875]
    if_right:
    - [0.32725, 0.045548, 0.592781, 0.034421]
    if_wrong:
    - [0.36962, 0.044046, 0.554156, 0.032178]
  conflict.missing_name:
    cuts: [0.125, 0.291665, 0.366665, 0.45, 0.55, 0.633335, 0.708335, 0.775, 0.9]
    if_right:
    - [0.75354455, 0.00058614, 0.013664, 0.00032926, 0.034269, 0.0019072, 0.0085594, 0.0027387, 0.00047175,
      0.18393]
    if_wrong:
    - [0.70175157, 0.00058757, 0.014613, 0.00035213, 0.036844, 0.0022337, 0.010631, 0.0034097, 0.00058733,
      0.22899]
  conflict.missing_number:
    cuts: [0.083335, 0.916665]
    if_right:
    - [0.802887, 0.017963, 0.17915]
    if_wrong:
    - [0.802887, 0.017963, 0.17915]
  conflict.missing_verb:
    cuts: [0.083335, 0.69048, 0.92857]
    if_right:
    - [0.25218, 0.093747, 0.009855, 0.644218]
    if_wrong:
    - [0.24404, 0.090721, 0.0095369, 0.6557021]
  conflict.missing_qualifier:
    cuts: [0.083335, 0.916665]
    if_right:
    - [0.601066, 0.070864, 0.32807]
    if_wrong:
    - [0.554566, 0.079124, 0.36631]
  conflict.other_number:
    cuts: [0.5]
    if_right:
    - [0.924765, 0.075235]
    if_wrong:
    - [0.924765, 0.075235]
  conflict.other_word:
    cuts: [0.5]
    if_right:
    - [0.87687, 0.12313]
    if_wrong:
    - [0.87687, 0.12313]
  conflict.other_name:
    cuts: [0.5]
    if_right:
    - [0.9952738, 0.0047262]
    if_wrong:
    - [0.9949468, 0.0050532]
  conflict.other_filler:
    cuts: [0.5]
    if_right:
    - [0.87667, 0.12333]
    if_wrong:
    - [0.87667, 0.12333]
  conflict.other_topic:
    cuts: [0.5]
    if_right:
    - [0.9950875, 0.0049125]
    if_wrong:
    - [0.9938118, 0.0061882]
  conflict.question_negated:
    cuts: [0.5]
    if_right:
    - [0.983256, 0.016744]
    if_wrong:
    - [0.973416, 0.026584]
  conflict.text_negated:
    cuts: [0.5]
    if_right:
    - [0.9962431, 0.0037569]
    if_wrong:
    - [0.9961415, 0.0038585]
  conflict.contradiction:
    cuts: [0.028495]
    if_right:
    - [0.914763, 0.085237]
    if_wrong:
    - [0.914763, 0.085237]
  values.other_value:
    cuts: [0.5]
    if_right:
    - [0.99965176, 0.00034824]
    if_wrong:
    - [0.99965175, 0.00034825]
  values.missing_value:
    cuts: [0.5]
    if_right:
    - [0.99965176, 0.00034824]
    if_wrong:
    - [0.99965175, 0.00034825]
  values.other_measure:
    cuts: [0.5]
    if_right:
    - [0.99917803, 0.00082197]
    if_wrong:
    - [0.99917646, 0.00082354]
  values.absent:
    cuts: [0.5]
    if_right:
    - [0.99965176, 0.00034824]
    if_wrong:
    - [0.99965175, 0.00034825]
  values.unaccounted:
    cuts: [0.5]
    if_right:
    - [0.99965176, 0.00034824]
    if_wrong:
    - [0.99965175, 0.00034825]
  values.question_value:
    cuts: [0.5]
    if_right:
    - [0.956079, 0.043921]
    if_wrong:
    - [0.951467, 0.048533]
  values.question_name:
    cuts: [0.5]
    if_right:
    - [0.986793, 0.013207]
    if_wrong:
    - [0.980241, 0.019759]
  proof.proved:
    cuts: [0.5]
    if_right:
    - [0.99986494, 0.00013506]
    if_wrong:
    - [0.99988296, 0.00011704]
  proof.contradicted:
    cuts: [0.5]
    if_right:
    - [0.99964732, 0.00035268]
    if_wrong:
    - [0.9996473, 0.0003527]
  proof.unsupported:
    cuts: [0.5]
    if_right:
    - [0.9969934, 0.0030066]
    if_wrong:
    - [0.9965953, 0.0034047]
  proof.grade:
    cuts: [0.08741, 0.13064, 0.168785, 0.211715, 0.261895, 0.322995, 0.4022, 0.509265, 0.67763]
    if_right:
    - [0.1146, 0.11341, 0.11789, 0.11604, 0.120314, 0.11041, 0.10033, 0.086233, 0.072192, 0.048581]
    if_wrong:
    - [0.131011, 0.12965, 0.12506, 0.12309, 0.11481, 0.10536, 0.088472, 0.076044, 0.063662, 0.042841]
  proof.links:
    cuts: [0.0082, 0.02495, 0.08059, 0.12803, 0.185115, 0.274395, 0.46189]
    if_right:
    - [0.4797005, 0.0047465, 0.1173, 0.10326, 0.099951, 0.088545, 0.069666, 0.036831]
    if_wrong:
    - [0.4828672, 0.0047778, 0.11807, 0.10234, 0.09906, 0.087755, 0.069045, 0.036085]
  proof.found:
    cuts: [0.06, 0.23675, 0.40562]
    if_right:
    - [0.800648, 0.086292, 0.065322, 0.047738]
    if_wrong:
    - [0.810224, 0.087325, 0.066103, 0.036348]
  proof.denied:
    cuts: [0.5]
    if_right:
    - [0.99964788, 0.00035212]
    if_wrong:
    - [0.99964754, 0.00035246]
  proof.other:
    cuts: [0.5]
    if_right:
    - [0.9987483, 0.0012517]
    if_wrong:
    - [0.9984702, 0.0015298]
  proof.unlike:
    cuts: [0.25, 0.75]
    if_right:
    - [0.9974145, 0.0019972, 0.0005883]
    if_wrong:
    - [0.9974145, 0.0019972, 0.0005883]
  proof.unsure:
    cuts: [0.25]
    if_right:
    - [0.99974684, 0.00025316]
    if_wrong:
    - [0.99964754, 0.00035246]
  proof.conflict:
    cuts: [0.5]
    if_right:
    - [0.981785, 0.018215]
    if_wrong:
    - [0.966246, 0.033754]
  proof.rival:
    cuts: [0.5]
    if_right:
    - [0.9980078, 0.0019922]
    if_wrong:
    - [0.9980078, 0.0019922]
  proof.displaced:
    cuts: [0.5]
    if_right:
    - [0.9913065, 0.0086935]
    if_wrong:
    - [0.988896, 0.011104]
  proof.answer_link:
    cuts: [0.03125, 0.2125, 0.408335, 0.5125]
    if_right:
    - [0.621387, 0.040998, 0.13994, 0.18282, 0.014855]
    if_wrong:
    - [0.636704, 0.042008, 0.14339, 0.16702, 0.010878]
  proof.answer_role:
    cuts: [0.5]
    if_right:
    - [0.73737, 0.26263]
    if_wrong:
    - [0.73737, 0.26263]
  proof.reach:
    cuts: [0.017445, 0.05343, 0.307715]
    if_right:
    - [0.8604326, 0.0039544, 0.089833, 0.04578]
    if_wrong:
    - [0.8920671, 0.0036279, 0.069094, 0.035211]
  proof.lead:
    cuts: [0.527715, 0.5535, 0.572005, 0.591625, 0.61503, 0.644235, 0.682325, 0.729845, 0.822165]
    if_right:
    - [0.091951, 0.10464, 0.10501, 0.12335, 0.125254, 0.12038, 0.11371, 0.095149, 0.074391, 0.046165]
    if_wrong:
    - [0.11438, 0.12934, 0.129791, 0.12083, 0.1227, 0.11239, 0.093397, 0.078152, 0.061102, 0.037918]
