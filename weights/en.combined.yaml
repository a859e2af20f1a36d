# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 3
method: combined
threshold: 0.41508
sure: {below: 0.065}
prior: 0.345864
node_count: 25
trained_on:
  corpora:
  - {file: squad.train.xml, pairs: 2811, content: 9c05642cebac}
  - {file: trec.train.xml, pairs: 1104, content: d76b4b4500ca}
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
    classifier.sure_share: '0.95', classifier.folds: '5', lexicon: 5c6f74763240, particles: cf1cbb66a638,
    patterns: f0cd7bc70a57, lexical.views.tokens: ea73cc40622d, lexical.views.stems: 7fe97f227f79, lexical.views.lemmas: e10808d43975,
    lexical.views.content: 0751d9a56672, lexical.views.relevant: ed2a03e4a1a7, lexical.measures.simple_matching: e10808d43975,
    lexical.measures.levenshtein: b4a57e932f8f, lexical.measures.consecutive: e10808d43975, lexical.measures.trigrams: e10808d43975,
    lexical.measures.rouge_n: e10808d43975, lexical.measures.rouge_l: e10808d43975, lexical.measures.rouge_w: d50fa4e255fe,
    lexical.measures.rouge_s: e10808d43975, syntactic.mu: '1.1', syntactic.match_by: lemma, syntactic.weights: 5839f37fcbf7,
    syntactic.drop: cf1cbb66a638, semantic.matching.stem: '0.9', semantic.matching.synonym: '0.7', semantic.matching.spelling: '0.8',
    semantic.matching.compound: '0.0', semantic.matching.shared_part: '0.0', semantic.matching.part_length: '6',
    semantic.matching.initials: '0.9', semantic.matching.pronoun: '0.5', semantic.matching.name_part: '0.5',
    semantic.matching.spelling_ratio: '0.82', semantic.matching.shortest: '5', semantic.matching.normalise: number,
    semantic.matching.any_form: 'true', semantic.kinds: 2c8dccae732e, semantic.importance: 30309d25a4ae,
    semantic.roles: 1a2793c27b9d, semantic.constructions: 0959262d9096, semantic.word_reach: 22d46a52d8a7,
    semantic.tree_reach: 0ab68d8d90ca, semantic.special.name: 1d8662e633f4, semantic.special.number: 04be94141a32,
    semantic.special.noun: 0f6c28258fbd, semantic.special.verb: 958c73286829, semantic.special.qualifier: 34d1e06b8789,
    semantic.special.preposition: b3d7efa87580, semantic.special.plural: 5efce5d55f80, semantic.special.pause: 66a4170d7584,
    semantic.special.joint: 2b7ed73e45b1, semantic.special.bound: 0e469916b2e0, semantic.special.loose_end: 7ef7452acdcc,
    semantic.special.doer: e583609d44d7, words.thesaurus: cd0ac93be30c, words.related: 08a5effdb5b0, words.opposite: d182a53f29f3,
    polarity.negations: ef61ff931444, polarity.lifted_by: 17a7f4e4cf6b, reference.pronouns: cf1cbb66a638}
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
  syntactic_similarity:
    cuts: [0.317795, 0.44223, 0.53689, 0.606645, 0.66828, 0.736075, 0.828895, 0.931645, 0.98884]
    if_right:
    - [0.10395, 0.10883, 0.098914, 0.10657, 0.10455, 0.098972, 0.095912, 0.10423, 0.028482, 0.14959]
    if_wrong:
    - [0.11988, 0.12138, 0.10671, 0.1112, 0.10552, 0.096613, 0.090557, 0.095187, 0.025157, 0.127796]
  kind.fit:
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.040404, 0.058227, 0.23514, 0.14239, 0.523839]
    if_wrong:
    - [0.12624, 0.082633, 0.28763, 0.1776, 0.325897]
  proof.answer_role:
    parent: kind.fit
    cuts: [0.5]
    if_right:
    - [0.55286, 0.44714]
    - [0.4332, 0.5668]
    - [0.52986, 0.47014]
    - [0.63173, 0.36827]
    - [0.42105, 0.57895]
    if_wrong:
    - [0.70327, 0.29673]
    - [0.5778, 0.4222]
    - [0.62583, 0.37417]
    - [0.67241, 0.32759]
    - [0.42005, 0.57995]
  place.main_clause:
    parent: kind.fit
    cuts: [0.154765, 0.225, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.11989, 0.22871, 0.1762, 0.254092, 0.17796, 0.043148]
    - [0.083047, 0.14382, 0.15959, 0.25257, 0.329572, 0.031401]
    - [0.07527, 0.18645, 0.18012, 0.23934, 0.280805, 0.038015]
    - [0.1007, 0.19392, 0.18225, 0.23762, 0.257148, 0.028362]
    - [0.078999, 0.1847, 0.20387, 0.328371, 0.18389, 0.02017]
    if_wrong:
    - [0.1347, 0.22818, 0.16939, 0.236421, 0.18723, 0.044079]
    - [0.09815, 0.14841, 0.15544, 0.23272, 0.334732, 0.030548]
    - [0.10217, 0.21091, 0.18167, 0.21447, 0.258497, 0.032283]
    - [0.15501, 0.235808, 0.18511, 0.19953, 0.2046, 0.019942]
    - [0.13746, 0.24259, 0.21156, 0.26492, 0.13121, 0.01226]
  proof.conflict:
    parent: place.main_clause
    cuts: [0.5]
    if_right:
    - [0.962292, 0.037708]
    - [0.958976, 0.041024]
    - [0.95196, 0.04804]
    - [0.931201, 0.068799]
    - [0.92308, 0.07692]
    - [0.922649, 0.077351]
    if_wrong:
    - [0.86107, 0.13893]
    - [0.88182, 0.11818]
    - [0.89828, 0.10172]
    - [0.8971, 0.1029]
    - [0.92116, 0.07884]
    - [0.935366, 0.064634]
  clause.lead:
    parent: place.main_clause
    cuts: [0.36139, 0.46355, 0.50038, 0.620555, 0.805865, 0.896085, 0.931205]
    if_right:
    - [0.1904, 0.14566, 0.270746, 0.065257, 0.067511, 0.12101, 0.093143, 0.046273]
    - [0.14539, 0.10681, 0.338916, 0.072206, 0.084633, 0.11999, 0.080823, 0.051232]
    - [0.15901, 0.11609, 0.337634, 0.067665, 0.07721, 0.11402, 0.079936, 0.048435]
    - [0.22186, 0.12179, 0.27837, 0.069109, 0.072682, 0.11024, 0.070928, 0.055021]
    - [0.1576, 0.078411, 0.360233, 0.063741, 0.089062, 0.091014, 0.06716, 0.092779]
    - [0.093923, 0.068507, 0.339894, 0.063651, 0.074813, 0.099782, 0.12963, 0.1298]
    if_wrong:
    - [0.25488, 0.15934, 0.267039, 0.058188, 0.057384, 0.097793, 0.071569, 0.033807]
    - [0.18661, 0.11405, 0.338568, 0.067593, 0.076821, 0.10543, 0.068745, 0.042183]
    - [0.18749, 0.11641, 0.331279, 0.065006, 0.073436, 0.10731, 0.074439, 0.04463]
    - [0.23742, 0.11355, 0.266892, 0.068092, 0.072544, 0.11154, 0.072752, 0.05721]
    - [0.15115, 0.067323, 0.336285, 0.064559, 0.093765, 0.09981, 0.076718, 0.11039]
    - [0.081898, 0.054258, 0.301514, 0.063057, 0.078103, 0.11009, 0.15114, 0.15994]
  conflict.missing_name:
    parent: proof.conflict
    cuts: [0.1, 0.708335]
    if_right:
    - [0.895093, 0.038766, 0.066141]
    - [0.70435, 0.13717, 0.15848]
    if_wrong:
    - [0.825096, 0.064214, 0.11069]
    - [0.7503, 0.12366, 0.12604]
  kind.open_question:
    cuts: [0.5]
    if_right:
    - [0.55671, 0.44329]
    if_wrong:
    - [0.71228, 0.28772]
  kind.has_focus:
    cuts: [0.5]
    if_right:
    - [0.60689, 0.39311]
    if_wrong:
    - [0.54729, 0.45271]
  place.stretch_coverage:
    parent: kind.has_focus
    cuts: [0.01395, 0.161805, 0.25119, 0.357405, 0.49825, 0.643115, 0.826375]
    if_right:
    - [0.400828, 0.08441, 0.11654, 0.099488, 0.092265, 0.076412, 0.07041, 0.059647]
    - [0.279259, 0.084309, 0.1307, 0.13309, 0.12343, 0.10457, 0.087766, 0.056876]
    if_wrong:
    - [0.494978, 0.079814, 0.1033, 0.091445, 0.075091, 0.058646, 0.051926, 0.0448]
    - [0.440047, 0.087725, 0.1195, 0.11706, 0.089284, 0.066296, 0.04964, 0.030448]
  role.taken:
    parent: place.stretch_coverage
    cuts: [0.5]
    if_right:
    - [0.87772, 0.12228]
    - [0.85124, 0.14876]
    - [0.87245, 0.12755]
    - [0.86914, 0.13086]
    - [0.82091, 0.17909]
    - [0.84862, 0.15138]
    - [0.82309, 0.17691]
    - [0.67612, 0.32388]
    if_wrong:
    - [0.79552, 0.20448]
    - [0.78852, 0.21148]
    - [0.8285, 0.1715]
    - [0.83738, 0.16262]
    - [0.79575, 0.20425]
    - [0.8392, 0.1608]
    - [0.8261, 0.1739]
    - [0.70013, 0.29987]
  kind.named:
    cuts: [0.00476, 0.359785, 0.950625]
    if_right:
    - [0.739617, 0.043698, 0.052565, 0.16412]
    if_wrong:
    - [0.811279, 0.047932, 0.05666, 0.084129]
  kind.alone:
    cuts: [0.080125, 0.118055, 0.183335, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.063556, 0.072668, 0.085779, 0.12737, 0.1179, 0.15658, 0.376147]
    if_wrong:
    - [0.090943, 0.095957, 0.10781, 0.15079, 0.12434, 0.15107, 0.27909]
  place.tree_lead:
    parent: kind.alone
    cuts: [0.013695, 0.272835, 0.3729, 0.44813, 0.50006, 0.58007, 0.82616, 0.988845]
    if_right:
    - [0.2455533, 0.16175, 0.14732, 0.13561, 0.1512, 0.087675, 0.06429, 0.0031518, 0.0034499]
    - [0.17859, 0.1461, 0.1822369, 0.12425, 0.17261, 0.091378, 0.099276, 0.0026823, 0.0028768]
    - [0.13894, 0.14808, 0.1815169, 0.15563, 0.17227, 0.084989, 0.11176, 0.0044942, 0.0023199]
    - [0.2049452, 0.10643, 0.13059, 0.1189, 0.1849, 0.14746, 0.096722, 0.0085735, 0.0014793]
    - [0.17617, 0.10333, 0.094759, 0.10762, 0.1422, 0.11609, 0.177301, 0.010522, 0.072008]
    - [0.14717, 0.061656, 0.091291, 0.09954, 0.14146, 0.12514, 0.222044, 0.030761, 0.080938]
    - [0.1274, 0.00022157, 0.00021287, 0.00023629, 0.00027709, 0.00034354, 0.00044178, 0.00043069, 0.87043617]
    if_wrong:
    - [0.320665, 0.19887, 0.17194, 0.12817, 0.10876, 0.045729, 0.023625, 0.0011205, 0.0011205]
    - [0.23821, 0.18599, 0.22282, 0.1247, 0.13376, 0.05205, 0.040345, 0.0010625, 0.0010625]
    - [0.18306, 0.18887, 0.22507816, 0.16068, 0.13942, 0.051277, 0.048743, 0.0019253, 0.00094654]
    - [0.26734437, 0.13655, 0.16518, 0.12724, 0.15778, 0.095326, 0.045872, 0.0040294, 0.00067823]
    - [0.2411186, 0.14129, 0.12945, 0.12632, 0.13532, 0.084995, 0.096618, 0.0057304, 0.039158]
    - [0.204699, 0.087118, 0.13076, 0.12457, 0.14611, 0.10112, 0.13562, 0.018951, 0.051052]
    - [0.20165, 0.00036733, 0.00036733, 0.00036733, 0.00036733, 0.00036733, 0.00036733, 0.00036733, 0.79577869]
  answer.repeats_question:
    cuts: [0.02778, 0.348485]
    if_right:
    - [0.909415, 0.034631, 0.055954]
    if_wrong:
    - [0.85082, 0.057032, 0.092148]
  answer.closed:
    cuts: [0.5]
    if_right:
    - [0.42313, 0.57687]
    if_wrong:
    - [0.5161, 0.4839]
  answer.fragment:
    cuts: [0.125, 0.375, 0.625]
    if_right:
    - [0.7784476, 0.17391, 0.045135, 0.0025074]
    if_wrong:
    - [0.7499733, 0.19605, 0.050881, 0.0030957]
  answer.doer:
    cuts: [0.5]
    if_right:
    - [0.81956, 0.18044]
    if_wrong:
    - [0.85089, 0.14911]
  place.sentence_lead:
    cuts: [0.319675, 0.50179, 0.661285, 0.80453, 0.97521]
    if_right:
    - [0.19465, 0.19189, 0.056818, 0.059122, 0.028754, 0.468766]
    if_wrong:
    - [0.22248, 0.1727, 0.057754, 0.059621, 0.026133, 0.461312]
  place.matched:
    parent: place.sentence_lead
    cuts: [0.223135, 0.44521, 0.542785, 0.616735, 0.66706, 0.70637, 0.742665, 0.77818, 0.815055]
    if_right:
    - [0.61473063, 0.31248, 0.047465, 0.016466, 0.006909, 0.00065429, 0.00030828, 0.00033048, 0.00033089,
      0.00032543]
    - [0.35981906, 0.15863, 0.20606, 0.15214, 0.078801, 0.020681, 0.016456, 0.0058018, 0.0010789, 0.00053224]
    - [0.0020131, 0.011911, 0.14258, 0.2542299, 0.21476, 0.15514, 0.066773, 0.083525, 0.043047, 0.026021]
    - [0.0018085, 0.019732, 0.019797, 0.16199, 0.16974, 0.1972415, 0.1352, 0.11659, 0.11235, 0.065551]
    - [0.0034302, 0.0033856, 0.0033418, 0.0067098, 0.064034, 0.11243, 0.051299, 0.2671296, 0.24455, 0.24369]
    - [0.00059921, 0.090158, 0.12859, 0.10985, 0.16180879, 0.086046, 0.11481, 0.11874, 0.10426, 0.085138]
    if_wrong:
    - [0.58969294, 0.32486, 0.053457, 0.020085, 0.0091275, 0.00093632, 0.00046031, 0.00046031, 0.00046031,
      0.00046031]
    - [0.3265875, 0.15286, 0.21075, 0.16512, 0.0905, 0.025206, 0.020558, 0.0066214, 0.0012048, 0.0005923]
    - [0.0017525, 0.010814, 0.13496, 0.2508715, 0.2198, 0.16554, 0.071915, 0.080703, 0.039977, 0.023667]
    - [0.0016985, 0.019035, 0.019613, 0.1648, 0.17608, 0.2101215, 0.14348, 0.10931, 0.099717, 0.056145]
    - [0.0038005, 0.0038005, 0.0038005, 0.0077305, 0.074073, 0.13176, 0.059184, 0.268491, 0.22955, 0.21781]
    - [0.00077963, 0.11264, 0.1543, 0.12661, 0.17625837, 0.090032, 0.1129, 0.096345, 0.074877, 0.055258]
  place.rank:
    cuts: [0.225, 0.416665, 0.75]
    if_right:
    - [0.12864, 0.14546, 0.19502, 0.53088]
    if_wrong:
    - [0.1573, 0.17787, 0.17861, 0.48622]
  conflict.antonym:
    cuts: [0.5]
    if_right:
    - [0.974074, 0.025926]
    if_wrong:
    - [0.972509, 0.027491]
  conflict.question_negated:
    cuts: [0.5]
    if_right:
    - [0.989844, 0.010156]
    if_wrong:
    - [0.987114, 0.012886]
  proof.grade:
    cuts: [0.178195, 0.25876, 0.335985, 0.41405, 0.493505, 0.581885, 0.688185, 0.794975, 0.903815]
    if_right:
    - [0.08058, 0.097142, 0.10204, 0.10522, 0.1133, 0.11433, 0.117765, 0.10962, 0.10324, 0.056763]
    if_wrong:
    - [0.1265, 0.136456, 0.12827, 0.11836, 0.11404, 0.10298, 0.09492, 0.079061, 0.066632, 0.032781]
  proof.answer_link:
    cuts: [0.015625, 0.177085, 0.25625, 0.5125, 0.816665, 0.95]
    if_right:
    - [0.4558813, 0.01362, 0.11231, 0.29265, 0.01877, 0.0013487, 0.10542]
    if_wrong:
    - [0.4944594, 0.014227, 0.11732, 0.27412, 0.016717, 0.0012006, 0.081956]
