# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 3
method: combined
threshold: 0.41075
sure: {below: 0.036}
prior: 0.346299
node_count: 24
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
      conflict.missing_name, kind.named, kind.alone, clause.lead, answer.fragment', classifier.most_features: '25',
    classifier.leave_out: answer.length, classifier.balance_corpora: 'true', classifier.sure_share: '0.95',
    classifier.folds: '5', lexicon: 5c6f74763240, particles: cf1cbb66a638, patterns: 8c82303747e4, lexical.views.tokens: ea73cc40622d,
    lexical.views.stems: 7fe97f227f79, lexical.views.lemmas: e10808d43975, lexical.views.content: 0751d9a56672,
    lexical.views.relevant: ed2a03e4a1a7, lexical.measures.simple_matching: e10808d43975, lexical.measures.levenshtein: b4a57e932f8f,
    lexical.measures.consecutive: e10808d43975, lexical.measures.trigrams: e10808d43975, lexical.measures.rouge_n: e10808d43975,
    lexical.measures.rouge_l: e10808d43975, lexical.measures.rouge_w: d50fa4e255fe, lexical.measures.rouge_s: e10808d43975,
    syntactic.mu: '1.1', syntactic.match_by: lemma, syntactic.weights: 5839f37fcbf7, syntactic.drop: cf1cbb66a638,
    semantic.matching.stem: '0.9', semantic.matching.synonym: '0.7', semantic.matching.spelling: '0.8',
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
    cuts: [0.317545, 0.44223, 0.53689, 0.606675, 0.66828, 0.736155, 0.829145, 0.931645, 0.98884]
    if_right:
    - [0.10426, 0.10924, 0.098922, 0.10569, 0.10468, 0.099535, 0.095459, 0.10413, 0.028484, 0.1496]
    if_wrong:
    - [0.12023, 0.12184, 0.10671, 0.11028, 0.10564, 0.097155, 0.090122, 0.095081, 0.025157, 0.127785]
  kind.fit:
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.04204, 0.058978, 0.23474, 0.14208, 0.522162]
    if_wrong:
    - [0.12624, 0.082633, 0.28763, 0.1776, 0.325897]
  proof.answer_role:
    parent: kind.fit
    cuts: [0.5]
    if_right:
    - [0.55158, 0.44842]
    - [0.43228, 0.56772]
    - [0.52992, 0.47008]
    - [0.63283, 0.36717]
    - [0.42231, 0.57769]
    if_wrong:
    - [0.70327, 0.29673]
    - [0.5778, 0.4222]
    - [0.62583, 0.37417]
    - [0.67241, 0.32759]
    - [0.41922, 0.58078]
  place.main_clause:
    parent: kind.fit
    cuts: [0.154765, 0.225, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.11697, 0.22737, 0.17536, 0.255593, 0.18046, 0.044247]
    - [0.080918, 0.1427, 0.15841, 0.25317, 0.332756, 0.032046]
    - [0.073764, 0.18577, 0.17916, 0.23989, 0.282773, 0.038643]
    - [0.09932, 0.19408, 0.18169, 0.23809, 0.258124, 0.028696]
    - [0.078274, 0.18541, 0.20345, 0.328628, 0.18393, 0.020308]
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
    - [0.959475, 0.040525]
    - [0.956528, 0.043472]
    - [0.949961, 0.050039]
    - [0.929687, 0.070313]
    - [0.92297, 0.07703]
    - [0.923366, 0.076634]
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
    - [0.18311, 0.14692, 0.273131, 0.065848, 0.06813, 0.12213, 0.094018, 0.046713]
    - [0.13955, 0.10751, 0.341195, 0.072702, 0.08522, 0.12083, 0.081395, 0.051598]
    - [0.15275, 0.11695, 0.340123, 0.06817, 0.077788, 0.11488, 0.080538, 0.048801]
    - [0.21379, 0.12307, 0.281272, 0.069825, 0.073433, 0.11137, 0.071656, 0.055584]
    - [0.15145, 0.079011, 0.362918, 0.064205, 0.089703, 0.09166, 0.067632, 0.093421]
    - [0.090009, 0.068838, 0.341467, 0.063927, 0.075129, 0.10019, 0.13014, 0.1303]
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
    - [0.897136, 0.038001, 0.064863]
    - [0.71616, 0.13207, 0.15177]
    if_wrong:
    - [0.825096, 0.064214, 0.11069]
    - [0.7503, 0.12366, 0.12604]
  kind.open_question:
    cuts: [0.5]
    if_right:
    - [0.5582, 0.4418]
    if_wrong:
    - [0.71228, 0.28772]
  kind.has_focus:
    cuts: [0.5]
    if_right:
    - [0.60634, 0.39366]
    if_wrong:
    - [0.54729, 0.45271]
  place.stretch_coverage:
    parent: kind.has_focus
    cuts: [0.01395, 0.161805, 0.25119, 0.357405, 0.49825, 0.643115, 0.826375]
    if_right:
    - [0.405979, 0.08284, 0.11609, 0.099032, 0.091249, 0.075656, 0.069911, 0.059243]
    - [0.28212, 0.082781, 0.13043, 0.13292, 0.12267, 0.10421, 0.08784, 0.057029]
    if_wrong:
    - [0.494978, 0.079814, 0.1033, 0.091445, 0.075091, 0.058646, 0.051926, 0.0448]
    - [0.440047, 0.087725, 0.1195, 0.11706, 0.089284, 0.066296, 0.04964, 0.030448]
  role.taken:
    parent: place.stretch_coverage
    cuts: [0.5]
    if_right:
    - [0.87868, 0.12132]
    - [0.85086, 0.14914]
    - [0.87205, 0.12795]
    - [0.86865, 0.13135]
    - [0.82018, 0.17982]
    - [0.84789, 0.15211]
    - [0.82218, 0.17782]
    - [0.67459, 0.32541]
    if_wrong:
    - [0.79723, 0.20277]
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
    - [0.741234, 0.043793, 0.052553, 0.16242]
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
    - [0.91118, 0.033956, 0.054864]
    if_wrong:
    - [0.85082, 0.057032, 0.092148]
  answer.closed:
    cuts: [0.5]
    if_right:
    - [0.42192, 0.57808]
    if_wrong:
    - [0.5161, 0.4839]
  answer.fragment:
    cuts: [0.125, 0.375, 0.625]
    if_right:
    - [0.7783903, 0.17394, 0.045142, 0.0025277]
    if_wrong:
    - [0.7499733, 0.19605, 0.050881, 0.0030957]
  answer.doer:
    cuts: [0.5]
    if_right:
    - [0.81795, 0.18205]
    if_wrong:
    - [0.85089, 0.14911]
  place.matched:
    cuts: [0.22137, 0.44521, 0.542785, 0.616735, 0.66706, 0.70637, 0.742665, 0.77818, 0.815055]
    if_right:
    - [0.17977, 0.14457, 0.1212, 0.10929, 0.11754, 0.067941, 0.069667, 0.075237, 0.064103, 0.050682]
    if_wrong:
    - [0.188514, 0.15249, 0.1285, 0.11603, 0.12423, 0.07166, 0.069826, 0.063865, 0.048984, 0.035901]
  conflict.antonym:
    parent: place.matched
    cuts: [0.5]
    if_right:
    - [0.937372, 0.062628]
    - [0.948892, 0.051108]
    - [0.967216, 0.032784]
    - [0.984262, 0.015738]
    - [0.984137, 0.015863]
    - [0.988727, 0.011273]
    - [0.989105, 0.010895]
    - [0.988614, 0.011386]
    - [0.977571, 0.022429]
    - [0.97596, 0.02404]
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
    - [0.12059, 0.13636, 0.19962, 0.54343]
    if_wrong:
    - [0.1573, 0.17787, 0.17861, 0.48622]
  place.tree_lead:
    cuts: [0.013695, 0.272835, 0.3729, 0.44813, 0.50006, 0.58007, 0.82616, 0.988845]
    if_right:
    - [0.15571, 0.07303, 0.082855, 0.074994, 0.098721, 0.069294, 0.07761, 0.0063122, 0.3614738]
    if_wrong:
    - [0.22995, 0.10785, 0.12236, 0.094773, 0.10059, 0.054727, 0.05049, 0.0041064, 0.2351536]
  conflict.question_negated:
    cuts: [0.5]
    if_right:
    - [0.989949, 0.010051]
    if_wrong:
    - [0.987114, 0.012886]
  proof.grade:
    cuts: [0.178195, 0.25827, 0.335985, 0.413985, 0.49356, 0.581885, 0.6881, 0.795325, 0.90412]
    if_right:
    - [0.080585, 0.09704, 0.10248, 0.10478, 0.11368, 0.11403, 0.117779, 0.10977, 0.10309, 0.056766]
    if_wrong:
    - [0.1265, 0.136316, 0.12882, 0.11785, 0.11442, 0.1027, 0.09492, 0.079167, 0.066526, 0.032781]
  proof.answer_link:
    cuts: [0.015625, 0.177085, 0.25625, 0.5125, 0.816665, 0.95]
    if_right:
    - [0.4529154, 0.013764, 0.1135, 0.29449, 0.018875, 0.0013556, 0.1051]
    if_wrong:
    - [0.4940584, 0.014227, 0.11732, 0.27425, 0.016717, 0.0012006, 0.082227]
