# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 3
method: combined
threshold: 0.40342
sure: {below: 0.069}
prior: 0.352282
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
    semantic.matching.any_form: 'true', semantic.kinds: 4472e6b86a51, semantic.importance: 30309d25a4ae,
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
    - [0.039364, 0.048506, 0.21823, 0.1448, 0.5491]
    if_wrong:
    - [0.12544, 0.082231, 0.28763, 0.17318, 0.331519]
  proof.answer_role:
    parent: kind.fit
    cuts: [0.5]
    if_right:
    - [0.55764, 0.44236]
    - [0.43587, 0.56413]
    - [0.53108, 0.46892]
    - [0.63041, 0.36959]
    - [0.42915, 0.57085]
    if_wrong:
    - [0.70777, 0.29223]
    - [0.58062, 0.41938]
    - [0.62583, 0.37417]
    - [0.6687, 0.3313]
    - [0.42383, 0.57617]
  kind.open_question:
    cuts: [0.5]
    if_right:
    - [0.54037, 0.45963]
    if_wrong:
    - [0.71228, 0.28772]
  kind.has_focus:
    cuts: [0.5]
    if_right:
    - [0.60639, 0.39361]
    if_wrong:
    - [0.54729, 0.45271]
  place.stretch_coverage:
    parent: kind.has_focus
    cuts: [0.01395, 0.161805, 0.25119, 0.357405, 0.49825, 0.643115, 0.826375]
    if_right:
    - [0.402023, 0.085227, 0.11633, 0.099382, 0.09185, 0.075521, 0.070188, 0.059479]
    - [0.281689, 0.085367, 0.13067, 0.13296, 0.12272, 0.10307, 0.087124, 0.0564]
    if_wrong:
    - [0.494978, 0.079814, 0.1033, 0.091445, 0.075091, 0.058646, 0.051926, 0.0448]
    - [0.440047, 0.087725, 0.1195, 0.11706, 0.089284, 0.066296, 0.04964, 0.030448]
  role.taken:
    parent: place.stretch_coverage
    cuts: [0.5]
    if_right:
    - [0.87728, 0.12272]
    - [0.85092, 0.14908]
    - [0.87225, 0.12775]
    - [0.86903, 0.13097]
    - [0.82089, 0.17911]
    - [0.8487, 0.1513]
    - [0.82331, 0.17669]
    - [0.67661, 0.32339]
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
    - [0.736877, 0.043536, 0.053327, 0.16626]
    if_wrong:
    - [0.811279, 0.047932, 0.05666, 0.084129]
  kind.alone:
    cuts: [0.080125, 0.118055, 0.183335, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.090943, 0.095957, 0.10781, 0.15079, 0.12434, 0.15107, 0.27909]
    if_wrong:
    - [0.090943, 0.095957, 0.10781, 0.15079, 0.12434, 0.15107, 0.27909]
  answer.repeats_question:
    cuts: [0.02778, 0.348485]
    if_right:
    - [0.910365, 0.034268, 0.055367]
    if_wrong:
    - [0.85082, 0.057032, 0.092148]
  answer.closed:
    cuts: [0.5]
    if_right:
    - [0.42123, 0.57877]
    if_wrong:
    - [0.5161, 0.4839]
  answer.fragment:
    cuts: [0.125, 0.375, 0.625]
    if_right:
    - [0.7776224, 0.17447, 0.045279, 0.0026286]
    if_wrong:
    - [0.7499733, 0.19605, 0.050881, 0.0030957]
  answer.doer:
    cuts: [0.5]
    if_right:
    - [0.81663, 0.18337]
    if_wrong:
    - [0.85089, 0.14911]
  place.sentence_lead:
    cuts: [0.319675, 0.50179, 0.661285, 0.80453, 0.97521]
    if_right:
    - [0.19615, 0.18846, 0.056649, 0.059501, 0.029273, 0.469967]
    if_wrong:
    - [0.22248, 0.1727, 0.057754, 0.059621, 0.026133, 0.461312]
  place.matched:
    parent: place.sentence_lead
    cuts: [0.223135, 0.44521, 0.542785, 0.616735, 0.66706, 0.70637, 0.742665, 0.77818, 0.815055]
    if_right:
    - [0.61507652, 0.31202, 0.047339, 0.016461, 0.007065, 0.00067256, 0.0003237, 0.00034731, 0.00034815,
      0.00034676]
    - [0.35941268, 0.15802, 0.20485, 0.15149, 0.080182, 0.021136, 0.017168, 0.0060531, 0.0011261, 0.00056212]
    - [0.0019871, 0.011716, 0.13987, 0.2496169, 0.21531, 0.15612, 0.068551, 0.085692, 0.04415, 0.026987]
    - [0.0017732, 0.019268, 0.019268, 0.1577, 0.16863, 0.1965688, 0.13738, 0.11832, 0.11392, 0.067172]
    - [0.0033327, 0.0032742, 0.0032195, 0.0064628, 0.0629, 0.11072, 0.051492, 0.2676388, 0.24468, 0.24628]
    - [0.00059675, 0.089186, 0.12646, 0.10778, 0.16150625, 0.085938, 0.11665, 0.12018, 0.10515, 0.086553]
    if_wrong:
    - [0.58969294, 0.32486, 0.053457, 0.020085, 0.0091275, 0.00093632, 0.00046031, 0.00046031, 0.00046031,
      0.00046031]
    - [0.3265875, 0.15286, 0.21075, 0.16512, 0.0905, 0.025206, 0.020558, 0.0066214, 0.0012048, 0.0005923]
    - [0.0017525, 0.010814, 0.13496, 0.2508715, 0.2198, 0.16554, 0.071915, 0.080703, 0.039977, 0.023667]
    - [0.0016985, 0.019035, 0.019613, 0.1648, 0.17608, 0.2101215, 0.14348, 0.10931, 0.099717, 0.056145]
    - [0.0038005, 0.0038005, 0.0038005, 0.0077305, 0.074073, 0.13176, 0.059184, 0.268491, 0.22955, 0.21781]
    - [0.00077963, 0.11264, 0.1543, 0.12661, 0.17625837, 0.090032, 0.1129, 0.096345, 0.074877, 0.055258]
  conflict.antonym:
    parent: place.matched
    cuts: [0.5]
    if_right:
    - [0.940202, 0.059798]
    - [0.950995, 0.049005]
    - [0.968444, 0.031556]
    - [0.984787, 0.015213]
    - [0.984581, 0.015419]
    - [0.98899, 0.01101]
    - [0.989313, 0.010687]
    - [0.988775, 0.011225]
    - [0.977776, 0.022224]
    - [0.976065, 0.023935]
    if_wrong:
    - [0.95895, 0.04105]
    - [0.961909, 0.038091]
    - [0.972221, 0.027779]
    - [0.984785, 0.015215]
    - [0.982142, 0.017858]
    - [0.985468, 0.014532]
    - [0.984208, 0.015792]
    - [0.981075, 0.018925]
    - [0.957777, 0.042223]
    - [0.948661, 0.051339]
  place.rank:
    cuts: [0.225, 0.416665, 0.75]
    if_right:
    - [0.12278, 0.13884, 0.19837, 0.54001]
    if_wrong:
    - [0.1573, 0.17787, 0.17861, 0.48622]
  place.tree_lead:
    cuts: [0.013695, 0.272835, 0.3729, 0.44813, 0.50006, 0.58007, 0.82616, 0.988845]
    if_right:
    - [0.15286, 0.071691, 0.081336, 0.074433, 0.098494, 0.069522, 0.078703, 0.0064011, 0.3665599]
    if_wrong:
    - [0.22995, 0.10785, 0.12236, 0.094773, 0.10059, 0.054727, 0.05049, 0.0041064, 0.2351536]
  place.main_clause:
    cuts: [0.154765, 0.225, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.081874, 0.18037, 0.18372, 0.274307, 0.24559, 0.034139]
    if_wrong:
    - [0.12673, 0.22279, 0.18834, 0.232691, 0.20488, 0.024569]
  proof.conflict:
    parent: place.main_clause
    cuts: [0.5]
    if_right:
    - [0.962934, 0.037066]
    - [0.959196, 0.040804]
    - [0.951531, 0.048469]
    - [0.929528, 0.070472]
    - [0.919873, 0.080127]
    - [0.918692, 0.081308]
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
    - [0.19019, 0.14537, 0.270538, 0.065293, 0.06759, 0.12123, 0.093372, 0.046417]
    - [0.14535, 0.10665, 0.338716, 0.072222, 0.084685, 0.12011, 0.08094, 0.051327]
    - [0.15915, 0.11602, 0.3375, 0.067659, 0.077213, 0.11404, 0.079961, 0.048457]
    - [0.22228, 0.1218, 0.2783, 0.069067, 0.072626, 0.11013, 0.070848, 0.054949]
    - [0.15815, 0.078516, 0.360323, 0.063691, 0.088949, 0.09085, 0.067005, 0.092516]
    - [0.094376, 0.068679, 0.340259, 0.063629, 0.074737, 0.09961, 0.12931, 0.1294]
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
    - [0.896221, 0.038338, 0.065441]
    - [0.71484, 0.13272, 0.15244]
    if_wrong:
    - [0.825096, 0.064214, 0.11069]
    - [0.7503, 0.12366, 0.12604]
  conflict.question_negated:
    cuts: [0.5]
    if_right:
    - [0.989843, 0.010157]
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
    - [0.4516597, 0.013671, 0.11273, 0.29458, 0.018739, 0.0013603, 0.10726]
    if_wrong:
    - [0.4944594, 0.014227, 0.11732, 0.27412, 0.016717, 0.0012006, 0.081956]
