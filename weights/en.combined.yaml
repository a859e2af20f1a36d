# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 3
method: combined
threshold: 0.4169
sure: {below: 0.067}
prior: 0.349987
node_count: 25
trained_on:
  corpora:
  - {file: squad.train.xml, pairs: 2811, content: 9c05642cebac}
  - {file: trec.train.xml, pairs: 1103, content: d76b4b4500ca}
  - {file: xquad-en.train.xml, pairs: 1977, content: 14e91827d183}
  - {file: nq.train.jsonl, pairs: 631, content: 4ce171d81231}
  - {file: everyday.train.jsonl, pairs: 744, content: 9cb6d664f8d0}
  settings: {parser: en_core_web_md, stemmer: english, seed: '0', classifier.structure: tan, classifier.discretisation: quantiles,
    classifier.bins: '10', classifier.smoothing: '0.5', classifier.tables: discriminative, classifier.regularisation: '20.0',
    classifier.rising: none, classifier.falling: none, classifier.assume: '{''syntactic_similarity'':
      0.3, ''answer.absent'': 0.0, ''kind.mismatch'': 0.0, ''conflict.text_negated'': 0.0, ''role.swapped'':
      0.0, ''conflict.other_topic'': 0.0, ''conflict.other_number'': 0.0, ''proof.grade'': 1.0}', classifier.select: 'true',
    classifier.keep: 'syntactic_similarity, proof.grade, conflict.antonym, conflict.question_negated,
      conflict.missing_name, kind.named, kind.alone, clause.lead, place.sentence_lead, answer.fragment',
    classifier.most_features: '25', classifier.leave_out: answer.length, classifier.balance_corpora: 'true',
    classifier.sure_share: '0.95', classifier.folds: '5', lexicon: 9dee08228143, particles: cf1cbb66a638,
    patterns: f30b3f3968f9, lexical.views.tokens: ea73cc40622d, lexical.views.stems: 7fe97f227f79, lexical.views.lemmas: e10808d43975,
    lexical.views.content: 0751d9a56672, lexical.views.relevant: ed2a03e4a1a7, lexical.measures.simple_matching: e10808d43975,
    lexical.measures.levenshtein: b4a57e932f8f, lexical.measures.consecutive: e10808d43975, lexical.measures.trigrams: e10808d43975,
    lexical.measures.rouge_n: e10808d43975, lexical.measures.rouge_l: e10808d43975, lexical.measures.rouge_w: d50fa4e255fe,
    lexical.measures.rouge_s: e10808d43975, syntactic.mu: '1.1', syntactic.match_by: lemma, syntactic.weights: 5839f37fcbf7,
    syntactic.drop: cf1cbb66a638, semantic.matching.stem: '0.9', semantic.matching.synonym: '0.7', semantic.matching.spelling: '0.8',
    semantic.matching.compound: '0.0', semantic.matching.shared_part: '0.0', semantic.matching.part_length: '6',
    semantic.matching.initials: '0.9', semantic.matching.pronoun: '0.5', semantic.matching.name_part: '0.5',
    semantic.matching.spelling_ratio: '0.82', semantic.matching.shortest: '5', semantic.matching.normalise: number,
    semantic.matching.any_form: 'true', semantic.kinds: 0a020bde9ef5, semantic.importance: 30309d25a4ae,
    semantic.roles: 1a2793c27b9d, semantic.constructions: 0959262d9096, semantic.word_reach: 22d46a52d8a7,
    semantic.tree_reach: 0ab68d8d90ca, semantic.special.name: 1d8662e633f4, semantic.special.number: 04be94141a32,
    semantic.special.noun: 0f6c28258fbd, semantic.special.verb: 958c73286829, semantic.special.qualifier: 34d1e06b8789,
    semantic.special.preposition: b3d7efa87580, semantic.special.plural: 5efce5d55f80, semantic.special.pause: 66a4170d7584,
    semantic.special.joint: 2b7ed73e45b1, semantic.special.bound: 0e469916b2e0, semantic.special.loose_end: 7ef7452acdcc,
    semantic.special.doer: e583609d44d7, words.thesaurus: cd0ac93be30c, words.related: eef36138e016, words.opposite: ac6c88daded8,
    polarity.negations: 7219ed31eeb7, polarity.lifted_by: 17a7f4e4cf6b, reference.pronouns: cf1cbb66a638}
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
    place.main_clause, clause.lead, role.answer_edges, role.question_edges, role.same_role, role.taken,
    role.swapped, role.paths, role.distances, role.anchor, role.preposition, conflict.missing_name, conflict.missing_number,
    conflict.missing_verb, conflict.missing_qualifier, conflict.other_number, conflict.other_word, conflict.other_name,
    conflict.other_filler, conflict.other_topic, conflict.antonym, conflict.question_negated, conflict.text_negated,
    conflict.contradiction, values.other_value, values.missing_value, values.other_measure, values.other_name,
    values.other_word, values.absent, values.unaccounted, values.missing_member, values.stray_member,
    values.negated, values.question_value, values.question_name, proof.proved, proof.contradicted, proof.unsupported,
    proof.grade, proof.links, proof.found, proof.denied, proof.entertained, proof.other, proof.unlike,
    proof.qualifier, proof.unqualified, proof.unsure, proof.conflict, proof.rival, proof.displaced, proof.answer_link,
    proof.answer_role, proof.reach, proof.lead]
nodes:
  consecutive.content:
    cuts: [0.00296, 0.01566, 0.04041, 0.05753, 0.08018, 0.111865, 0.130805, 0.20192, 0.28704]
    if_right:
    - [0.195768, 0.023637, 0.16439, 0.043237, 0.14811, 0.1123, 0.077535, 0.083311, 0.084585, 0.067127]
    if_wrong:
    - [0.246907, 0.021614, 0.15691, 0.042409, 0.13807, 0.10435, 0.072434, 0.07631, 0.078287, 0.062709]
  place.main_clause:
    parent: consecutive.content
    cuts: [0.154765, 0.225, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.08374, 0.15605, 0.20071, 0.3207519, 0.23207, 0.0066781]
    - [0.067082, 0.12447, 0.19422, 0.27145, 0.28289, 0.059888]
    - [0.089265, 0.18554, 0.19825, 0.260181, 0.242, 0.024764]
    - [0.12228, 0.20942, 0.18407, 0.275683, 0.19037, 0.018177]
    - [0.087574, 0.19141, 0.14348, 0.325755, 0.2357, 0.016081]
    - [0.067996, 0.21628, 0.16731, 0.293979, 0.22612, 0.028315]
    - [0.10501, 0.18106, 0.1764, 0.291087, 0.22649, 0.019953]
    - [0.069476, 0.17211, 0.16414, 0.25612, 0.259824, 0.07833]
    - [0.063717, 0.14491, 0.19484, 0.19975, 0.322602, 0.074181]
    - [0.07328, 0.12938, 0.12252, 0.23513, 0.341581, 0.098109]
    if_wrong:
    - [0.1555, 0.22709, 0.21871, 0.243567, 0.15179, 0.003343]
    - [0.12454, 0.1854, 0.22296, 0.224158, 0.20851, 0.034432]
    - [0.1467, 0.249598, 0.21059, 0.20421, 0.17473, 0.014172]
    - [0.18326, 0.2629, 0.1877, 0.21429, 0.14098, 0.01087]
    - [0.1305, 0.24379, 0.15215, 0.270534, 0.19226, 0.010766]
    - [0.094312, 0.263327, 0.1752, 0.24994, 0.19658, 0.020641]
    - [0.13631, 0.21084, 0.18141, 0.250245, 0.20573, 0.015465]
    - [0.086965, 0.19715, 0.17015, 0.228, 0.251888, 0.065847]
    - [0.074081, 0.1577, 0.19726, 0.17902, 0.325787, 0.066152]
    - [0.079056, 0.13373, 0.12122, 0.21251, 0.360354, 0.09313]
  proof.conflict:
    parent: place.main_clause
    cuts: [0.5]
    if_right:
    - [0.963531, 0.036469]
    - [0.959639, 0.040361]
    - [0.95175, 0.04825]
    - [0.929372, 0.070628]
    - [0.91909, 0.08091]
    - [0.916661, 0.083339]
    if_wrong:
    - [0.86108, 0.13892]
    - [0.88182, 0.11818]
    - [0.89829, 0.10171]
    - [0.89711, 0.10289]
    - [0.921171, 0.078829]
    - [0.934651, 0.065349]
  conflict.missing_name:
    parent: proof.conflict
    cuts: [0.1, 0.708335]
    if_right:
    - [0.890188, 0.040568, 0.069244]
    - [0.701, 0.13911, 0.15989]
    if_wrong:
    - [0.825033, 0.064237, 0.11073]
    - [0.75029, 0.12366, 0.12605]
  syntactic_similarity:
    cuts: [0.317795, 0.44223, 0.53689, 0.606645, 0.66828, 0.736075, 0.828895, 0.931745, 0.98884]
    if_right:
    - [0.10397, 0.10885, 0.098935, 0.1066, 0.10459, 0.098728, 0.095943, 0.10438, 0.02837, 0.149634]
    if_wrong:
    - [0.1199, 0.1214, 0.10673, 0.11123, 0.10555, 0.096374, 0.090586, 0.095324, 0.025058, 0.127848]
  kind.fit:
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.036571, 0.048631, 0.22346, 0.15327, 0.538068]
    if_wrong:
    - [0.12467, 0.081595, 0.28643, 0.17568, 0.331625]
  proof.answer_role:
    parent: kind.fit
    cuts: [0.5]
    if_right:
    - [0.55862, 0.44138]
    - [0.43048, 0.56952]
    - [0.52594, 0.47406]
    - [0.6184, 0.3816]
    - [0.41807, 0.58193]
    if_wrong:
    - [0.70909, 0.29091]
    - [0.57714, 0.42286]
    - [0.62612, 0.37388]
    - [0.66562, 0.33438]
    - [0.42504, 0.57496]
  kind.open_question:
    cuts: [0.5]
    if_right:
    - [0.54001, 0.45999]
    if_wrong:
    - [0.71348, 0.28652]
  place.matched:
    parent: kind.open_question
    cuts: [0.223135, 0.44521, 0.542785, 0.616735, 0.66706, 0.70637, 0.742665, 0.77818, 0.815055]
    if_right:
    - [0.203787, 0.14392, 0.12489, 0.11237, 0.12517, 0.071254, 0.061551, 0.068189, 0.054738, 0.034131]
    - [0.124527, 0.094681, 0.093238, 0.093677, 0.10225, 0.067217, 0.10419, 0.10315, 0.11087, 0.1062]
    if_wrong:
    - [0.196122, 0.15845, 0.13221, 0.11875, 0.12994, 0.074379, 0.06089, 0.059845, 0.042549, 0.026865]
    - [0.169362, 0.13622, 0.11932, 0.11074, 0.10871, 0.066492, 0.091286, 0.074057, 0.065206, 0.058607]
  place.sentence_lead:
    parent: place.matched
    cuts: [0.319675, 0.50179, 0.661285, 0.804845, 0.97521]
    if_right:
    - [0.63009089, 0.36657, 0.00062039, 0.0005848, 0.00055462, 0.0015793]
    - [0.43990588, 0.2226, 0.0050429, 0.008752, 0.00074922, 0.32295]
    - [0.076508, 0.32835, 0.068395, 0.0099225, 0.00083448, 0.51599002]
    - [0.029194, 0.26967, 0.13345, 0.088694, 0.0018266, 0.4771654]
    - [0.011583, 0.12652, 0.10597, 0.08718, 0.016318, 0.652429]
    - [0.0018763, 0.05811, 0.13565, 0.17891, 0.041643, 0.5838107]
    - [0.0008788, 0.04585, 0.055483, 0.11649, 0.021859, 0.7594392]
    - [0.00087623, 0.014992, 0.064201, 0.092749, 0.10487, 0.72231177]
    - [0.001039, 0.0032928, 0.038991, 0.10511, 0.11269, 0.7388772]
    - [0.0012902, 0.0020455, 0.029612, 0.076872, 0.14053, 0.7496503]
    if_wrong:
    - [0.69662291, 0.29984, 0.00054383, 0.00054383, 0.00054383, 0.0019056]
    - [0.47268973, 0.17383, 0.0041557, 0.007551, 0.00067357, 0.3411]
    - [0.092511, 0.28348, 0.061361, 0.0091984, 0.00079666, 0.55265294]
    - [0.038341, 0.24845, 0.12582, 0.085279, 0.0017875, 0.5003225]
    - [0.016388, 0.12308, 0.10367, 0.085697, 0.01611, 0.655055]
    - [0.0028803, 0.060261, 0.13931, 0.18221, 0.042098, 0.5732407]
    - [0.0014668, 0.050908, 0.060196, 0.12392, 0.022846, 0.7406632]
    - [0.0015965, 0.017845, 0.073512, 0.10274, 0.11278, 0.6915265]
    - [0.0020765, 0.0042236, 0.047372, 0.12193, 0.12541, 0.6989879]
    - [0.002823, 0.002823, 0.038131, 0.093305, 0.16176, 0.701158]
  kind.alone:
    parent: place.matched
    cuts: [0.080125, 0.118055, 0.183335, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.15247, 0.11048, 0.083824, 0.18242, 0.14361, 0.13673, 0.190466]
    - [0.094834, 0.12446, 0.13887, 0.14411, 0.1317, 0.11793, 0.248096]
    - [0.051253, 0.081701, 0.099538, 0.16344, 0.10715, 0.13684, 0.360078]
    - [0.060251, 0.061044, 0.10711, 0.11378, 0.10839, 0.14107, 0.408355]
    - [0.03733, 0.045252, 0.078315, 0.13324, 0.087797, 0.1637, 0.454366]
    - [0.033331, 0.06539, 0.080834, 0.068417, 0.11674, 0.19469, 0.440598]
    - [0.047551, 0.059383, 0.049374, 0.083417, 0.11929, 0.20285, 0.438135]
    - [0.055708, 0.061242, 0.045264, 0.099231, 0.11221, 0.18645, 0.439895]
    - [0.025135, 0.044944, 0.072434, 0.095208, 0.10998, 0.15426, 0.498039]
    - [0.056922, 0.043962, 0.075113, 0.081864, 0.11822, 0.19585, 0.428069]
    if_wrong:
    - [0.14898, 0.10762, 0.084294, 0.189826, 0.14512, 0.13985, 0.18431]
    - [0.10039, 0.12881, 0.1454, 0.15259, 0.13244, 0.11718, 0.22319]
    - [0.060339, 0.092242, 0.11142, 0.18083, 0.11012, 0.13568, 0.309369]
    - [0.078695, 0.074998, 0.12788, 0.13123, 0.11358, 0.13927, 0.334347]
    - [0.055695, 0.062131, 0.10213, 0.16358, 0.095501, 0.16328, 0.357683]
    - [0.054832, 0.097099, 0.11174, 0.08702, 0.12868, 0.19216, 0.328469]
    - [0.084848, 0.094051, 0.071532, 0.10901, 0.13252, 0.19764, 0.310399]
    - [0.1077, 0.10304, 0.068244, 0.13184, 0.1239, 0.17621, 0.289066]
    - [0.055871, 0.085268, 0.12068, 0.13661, 0.12826, 0.15034, 0.322971]
    - [0.12951, 0.08377, 0.12324, 0.11311, 0.1299, 0.1757, 0.24477]
  place.tree_lead:
    parent: kind.alone
    cuts: [0.013695, 0.272925, 0.3729, 0.448305, 0.50006, 0.58219, 0.82967, 0.988845]
    if_right:
    - [0.2369836, 0.15879, 0.14672, 0.13484, 0.1551, 0.092465, 0.067633, 0.0035183, 0.0039501]
    - [0.17495, 0.14503, 0.1761229, 0.12623, 0.17418, 0.10443, 0.092845, 0.0029667, 0.0032454]
    - [0.13658, 0.14691, 0.1803702, 0.16315, 0.15945, 0.085739, 0.12039, 0.0048644, 0.0025464]
    - [0.2027271, 0.10578, 0.13034, 0.11703, 0.18535, 0.14753, 0.10059, 0.0090755, 0.0015774]
    - [0.17343, 0.10316, 0.094632, 0.11286, 0.13219, 0.11385, 0.184113, 0.010927, 0.074838]
    - [0.14689, 0.062084, 0.08975, 0.10046, 0.13898, 0.12372, 0.235146, 0.020787, 0.082183]
    - [0.13516, 0.00022982, 0.0002184, 0.00023484, 0.00027525, 0.00033227, 0.00044675, 0.00043261, 0.86267006]
    if_wrong:
    - [0.3206546, 0.19888, 0.17194, 0.12817, 0.10876, 0.046888, 0.022466, 0.0011207, 0.0011207]
    - [0.240191, 0.18754, 0.21632, 0.12796, 0.13268, 0.058526, 0.03464, 0.0010715, 0.0010715]
    - [0.18384, 0.18965, 0.22461917, 0.17074, 0.12783, 0.051491, 0.048946, 0.0019333, 0.00095053]
    - [0.26733776, 0.13654, 0.16519, 0.12724, 0.15779, 0.09602, 0.045175, 0.004029, 0.00067824]
    - [0.2386468, 0.14175, 0.12987, 0.13553, 0.12697, 0.085271, 0.096931, 0.0057482, 0.039283]
    - [0.202579, 0.087347, 0.12846, 0.12854, 0.14551, 0.10318, 0.14063, 0.012566, 0.051188]
    - [0.20225, 0.00036489, 0.00036489, 0.00036489, 0.00036489, 0.00036489, 0.00036489, 0.00036489, 0.79519577]
  kind.has_focus:
    cuts: [0.5]
    if_right:
    - [0.60395, 0.39605]
    if_wrong:
    - [0.5474, 0.4526]
  place.stretch_coverage:
    parent: kind.has_focus
    cuts: [0.01395, 0.161805, 0.25148, 0.357405, 0.49837, 0.643115, 0.826375]
    if_right:
    - [0.40264, 0.08447, 0.11531, 0.098847, 0.092822, 0.076335, 0.069874, 0.059702]
    - [0.287654, 0.085315, 0.1292, 0.13253, 0.12283, 0.10256, 0.084863, 0.055048]
    if_wrong:
    - [0.494968, 0.079805, 0.10329, 0.091451, 0.075096, 0.058654, 0.05193, 0.044806]
    - [0.439719, 0.087769, 0.11891, 0.11778, 0.089338, 0.066341, 0.049675, 0.030468]
  role.taken:
    parent: place.stretch_coverage
    cuts: [0.5]
    if_right:
    - [0.87859, 0.12141]
    - [0.85106, 0.14894]
    - [0.87142, 0.12858]
    - [0.86827, 0.13173]
    - [0.81852, 0.18148]
    - [0.84587, 0.15413]
    - [0.81921, 0.18079]
    - [0.66917, 0.33083]
    if_wrong:
    - [0.79541, 0.20459]
    - [0.78853, 0.21147]
    - [0.82804, 0.17196]
    - [0.83786, 0.16214]
    - [0.79577, 0.20423]
    - [0.83922, 0.16078]
    - [0.82611, 0.17389]
    - [0.70015, 0.29985]
  kind.named:
    cuts: [0.00476, 0.359785, 0.950625]
    if_right:
    - [0.736092, 0.04349, 0.053158, 0.16726]
    if_wrong:
    - [0.811462, 0.047943, 0.056684, 0.083911]
  answer.repeats_question:
    cuts: [0.02778, 0.348485]
    if_right:
    - [0.913198, 0.033248, 0.053554]
    if_wrong:
    - [0.851011, 0.057067, 0.091922]
  answer.closed:
    cuts: [0.5]
    if_right:
    - [0.43281, 0.56719]
    if_wrong:
    - [0.51623, 0.48377]
  answer.fragment:
    cuts: [0.125, 0.375, 0.625]
    if_right:
    - [0.7757867, 0.17597, 0.045672, 0.0025713]
    if_wrong:
    - [0.7499081, 0.1961, 0.050895, 0.0030969]
  place.rank:
    cuts: [0.225, 0.416665, 0.75]
    if_right:
    - [0.1267, 0.14378, 0.19528, 0.53424]
    if_wrong:
    - [0.15676, 0.1779, 0.1781, 0.48724]
  clause.lead:
    cuts: [0.36139, 0.46383, 0.50038, 0.620555, 0.80565, 0.896085, 0.931205]
    if_right:
    - [0.17011, 0.11323, 0.321301, 0.067267, 0.078303, 0.10903, 0.077166, 0.063593]
    if_wrong:
    - [0.19727, 0.10952, 0.310794, 0.065065, 0.07574, 0.10546, 0.07464, 0.061511]
  conflict.antonym:
    cuts: [0.5]
    if_right:
    - [0.975336, 0.024664]
    if_wrong:
    - [0.972507, 0.027493]
  conflict.question_negated:
    cuts: [0.5]
    if_right:
    - [0.989828, 0.010172]
    if_wrong:
    - [0.987112, 0.012888]
  proof.grade:
    cuts: [0.178195, 0.25876, 0.335985, 0.41405, 0.493285, 0.581895, 0.688185, 0.795325, 0.903815]
    if_right:
    - [0.080598, 0.097163, 0.10206, 0.10525, 0.11259, 0.11541, 0.117211, 0.10981, 0.10312, 0.056788]
    if_wrong:
    - [0.12653, 0.136491, 0.12829, 0.11839, 0.11333, 0.10395, 0.094475, 0.079198, 0.06655, 0.032796]
  proof.answer_link:
    cuts: [0.015625, 0.177085, 0.25625, 0.5125, 0.816665, 0.95]
    if_right:
    - [0.4565402, 0.01358, 0.112, 0.29276, 0.018921, 0.0013588, 0.10484]
    if_wrong:
    - [0.4943051, 0.01423, 0.11735, 0.2742, 0.016723, 0.0012009, 0.081991]
