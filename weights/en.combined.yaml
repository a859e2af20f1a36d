# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 3
method: combined
threshold: 0.33328
sure: {below: 0.05}
prior: 0.341542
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
    classifier.folds: '5', lexicon: 5c6f74763240, particles: cf1cbb66a638, patterns: a2f6d0bceb25, lexical.views.tokens: ea73cc40622d,
    lexical.views.stems: 7fe97f227f79, lexical.views.lemmas: e10808d43975, lexical.views.content: 0751d9a56672,
    lexical.views.relevant: ed2a03e4a1a7, lexical.measures.simple_matching: e10808d43975, lexical.measures.levenshtein: b4a57e932f8f,
    lexical.measures.consecutive: e10808d43975, lexical.measures.trigrams: e10808d43975, lexical.measures.rouge_n: e10808d43975,
    lexical.measures.rouge_l: e10808d43975, lexical.measures.rouge_w: d50fa4e255fe, lexical.measures.rouge_s: e10808d43975,
    syntactic.mu: '1.1', syntactic.match_by: lemma, syntactic.weights: 5839f37fcbf7, syntactic.drop: cf1cbb66a638,
    semantic.matching.stem: '0.9', semantic.matching.synonym: '0.7', semantic.matching.spelling: '0.8',
    semantic.matching.compound: '0.0', semantic.matching.shared_part: '0.0', semantic.matching.part_length: '6',
    semantic.matching.initials: '0.9', semantic.matching.pronoun: '0.5', semantic.matching.name_part: '0.5',
    semantic.matching.spelling_ratio: '0.82', semantic.matching.shortest: '5', semantic.matching.normalise: number,
    semantic.matching.any_form: 'true', semantic.kinds: 784ff81ee1ad, semantic.importance: 30309d25a4ae,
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
    place.same_side, place.left_context, place.right_context, place.word_lead, clause.lead, place.rank,
    place.tree_lead, place.main_clause, role.answer_edges, role.question_edges, role.same_role, role.taken,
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
    cuts: [0.00296, 0.01566, 0.04041, 0.05753, 0.08018, 0.111865, 0.130805, 0.199045, 0.28704]
    if_right:
    - [0.195834, 0.021789, 0.1596, 0.043778, 0.14665, 0.11405, 0.078687, 0.082435, 0.086119, 0.071058]
    if_wrong:
    - [0.246864, 0.021612, 0.15688, 0.042403, 0.13804, 0.10432, 0.072678, 0.07613, 0.07813, 0.062943]
  proof.conflict:
    parent: consecutive.content
    cuts: [0.5]
    if_right:
    - [0.910878, 0.089122]
    - [0.905244, 0.094756]
    - [0.930945, 0.069055]
    - [0.89802, 0.10198]
    - [0.930663, 0.069337]
    - [0.961552, 0.038448]
    - [0.947447, 0.052553]
    - [0.940837, 0.059163]
    - [0.952476, 0.047524]
    - [0.968084, 0.031916]
    if_wrong:
    - [0.90288, 0.09712]
    - [0.88464, 0.11536]
    - [0.906877, 0.093123]
    - [0.84912, 0.15088]
    - [0.88518, 0.11482]
    - [0.925777, 0.074223]
    - [0.88907, 0.11093]
    - [0.86412, 0.13588]
    - [0.87673, 0.12327]
    - [0.904863, 0.095137]
  proof.answer_link:
    parent: consecutive.content
    cuts: [0.015625, 0.177085, 0.25625, 0.5125, 0.816665, 0.95]
    if_right:
    - [0.46751982, 0.010524, 0.092301, 0.33388, 0.023004, 0.00060118, 0.07217]
    - [0.4355686, 0.019805, 0.11621, 0.3308, 0.015204, 0.0062884, 0.076124]
    - [0.51762396, 0.014795, 0.09669, 0.2908, 0.021603, 0.00086604, 0.057622]
    - [0.4494934, 0.011245, 0.12289, 0.29325, 0.02754, 0.0029356, 0.092646]
    - [0.4498212, 0.010999, 0.094992, 0.31455, 0.017937, 0.0074208, 0.10428]
    - [0.4403315, 0.030898, 0.10811, 0.31262, 0.0133, 0.0010835, 0.093657]
    - [0.4184601, 0.015322, 0.15586, 0.29395, 0.016747, 0.0014809, 0.09818]
    - [0.3858677, 0.016192, 0.13142, 0.28385, 0.027783, 0.0027373, 0.15215]
    - [0.413783, 0.016197, 0.14204, 0.23263, 0.016189, 0.001251, 0.17791]
    - [0.3679407, 0.003223, 0.15799, 0.20183, 0.023874, 0.0045623, 0.24058]
    if_wrong:
    - [0.56258065, 0.011092, 0.093674, 0.27482, 0.016274, 0.00041535, 0.041144]
    - [0.5129716, 0.020988, 0.11969, 0.28354, 0.011424, 0.0046244, 0.046762]
    - [0.58199834, 0.015313, 0.098021, 0.25076, 0.016603, 0.00065266, 0.036652]
    - [0.5027625, 0.011887, 0.12841, 0.26732, 0.022813, 0.0023895, 0.064418]
    - [0.4928374, 0.011653, 0.10028, 0.29616, 0.015607, 0.0063566, 0.077106]
    - [0.46311638, 0.032397, 0.11414, 0.30307, 0.012184, 0.00097962, 0.074113]
    - [0.4267525, 0.015968, 0.16497, 0.29256, 0.016039, 0.0014025, 0.082308]
    - [0.3851966, 0.016898, 0.14039, 0.29144, 0.027911, 0.0027244, 0.13544]
    - [0.3996466, 0.016782, 0.152, 0.24523, 0.017016, 0.0013054, 0.16802]
    - [0.3408793, 0.0032897, 0.16808, 0.217, 0.026099, 0.004962, 0.23969]
  place.main_clause:
    parent: proof.conflict
    cuts: [0.154765, 0.225, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.086434, 0.18822, 0.18977, 0.288958, 0.22149, 0.025128]
    - [0.054463, 0.12902, 0.1528, 0.339006, 0.29153, 0.033181]
    if_wrong:
    - [0.12192, 0.21942, 0.18897, 0.233128, 0.2108, 0.025762]
    - [0.16807, 0.25126, 0.18282, 0.22849, 0.15415, 0.01521]
  conflict.missing_name:
    parent: proof.conflict
    cuts: [0.1, 0.708335]
    if_right:
    - [0.895084, 0.03865, 0.066266]
    - [0.73629, 0.12393, 0.13978]
    if_wrong:
    - [0.825095, 0.064095, 0.11081]
    - [0.7503, 0.12366, 0.12604]
  kind.fit:
    parent: place.main_clause
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.061357, 0.058206, 0.21092, 0.17085, 0.498667]
    - [0.05214, 0.044932, 0.23329, 0.14719, 0.522448]
    - [0.038776, 0.048732, 0.21818, 0.13362, 0.560692]
    - [0.037058, 0.051613, 0.19274, 0.11534, 0.603249]
    - [0.032985, 0.083933, 0.28842, 0.16148, 0.433182]
    - [0.066242, 0.066272, 0.32402, 0.14803, 0.395436]
    if_wrong:
    - [0.13428, 0.064181, 0.23154, 0.21712, 0.352879]
    - [0.12957, 0.05528, 0.27226, 0.18815, 0.35474]
    - [0.11374, 0.069268, 0.27731, 0.17386, 0.365822]
    - [0.12854, 0.084726, 0.26509, 0.15072, 0.370924]
    - [0.11559, 0.13556, 0.36276, 0.17749, 0.2086]
    - [0.22364, 0.10167, 0.37233, 0.14217, 0.16019]
  proof.answer_role:
    parent: kind.fit
    cuts: [0.5]
    if_right:
    - [0.54061, 0.45939]
    - [0.41857, 0.58143]
    - [0.52249, 0.47751]
    - [0.63087, 0.36913]
    - [0.4204, 0.5796]
    if_wrong:
    - [0.70327, 0.29673]
    - [0.57396, 0.42604]
    - [0.62583, 0.37417]
    - [0.67451, 0.32549]
    - [0.41922, 0.58078]
  syntactic_similarity:
    cuts: [0.317545, 0.44223, 0.53689, 0.606675, 0.66828, 0.736155, 0.829145, 0.931645, 0.98884]
    if_right:
    - [0.10426, 0.10924, 0.098922, 0.10569, 0.10468, 0.099535, 0.095459, 0.10413, 0.028484, 0.1496]
    if_wrong:
    - [0.12023, 0.12184, 0.10671, 0.11028, 0.10564, 0.097155, 0.090122, 0.095081, 0.025157, 0.127785]
  kind.open_question:
    cuts: [0.5]
    if_right:
    - [0.55868, 0.44132]
    if_wrong:
    - [0.71228, 0.28772]
  kind.has_focus:
    cuts: [0.5]
    if_right:
    - [0.61077, 0.38923]
    if_wrong:
    - [0.54729, 0.45271]
  place.stretch_coverage:
    parent: kind.has_focus
    cuts: [0.01395, 0.161805, 0.25021, 0.357405, 0.49848, 0.643115, 0.826375]
    if_right:
    - [0.406049, 0.082484, 0.1145, 0.099579, 0.091897, 0.077262, 0.06914, 0.059089]
    - [0.283709, 0.082535, 0.12835, 0.13296, 0.12429, 0.10509, 0.086466, 0.0566]
    if_wrong:
    - [0.494977, 0.079814, 0.10364, 0.091106, 0.074703, 0.059229, 0.051731, 0.0448]
    - [0.440937, 0.087725, 0.11957, 0.1161, 0.089518, 0.066296, 0.049406, 0.030448]
  role.taken:
    parent: place.stretch_coverage
    cuts: [0.5]
    if_right:
    - [0.88163, 0.11837]
    - [0.85254, 0.14746]
    - [0.87031, 0.12969]
    - [0.87117, 0.12883]
    - [0.81902, 0.18098]
    - [0.84697, 0.15303]
    - [0.81846, 0.18154]
    - [0.66872, 0.33128]
    if_wrong:
    - [0.7974, 0.2026]
    - [0.78852, 0.21148]
    - [0.82522, 0.17478]
    - [0.84031, 0.15969]
    - [0.79548, 0.20452]
    - [0.84002, 0.15998]
    - [0.82537, 0.17463]
    - [0.70013, 0.29987]
  kind.named:
    cuts: [0.00476, 0.359785, 0.950625]
    if_right:
    - [0.743701, 0.043939, 0.05194, 0.16042]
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
    - [0.913356, 0.033124, 0.05352]
    if_wrong:
    - [0.85082, 0.057032, 0.092148]
  answer.closed:
    cuts: [0.5]
    if_right:
    - [0.43408, 0.56592]
    if_wrong:
    - [0.5161, 0.4839]
  answer.fragment:
    cuts: [0.125, 0.375, 0.625]
    if_right:
    - [0.7763449, 0.17559, 0.045572, 0.0024931]
    if_wrong:
    - [0.7499733, 0.19605, 0.050881, 0.0030957]
  place.matched:
    cuts: [0.22137, 0.44521, 0.544795, 0.616735, 0.66706, 0.70637, 0.743805, 0.77818, 0.814935]
    if_right:
    - [0.179212, 0.14356, 0.12264, 0.11027, 0.11748, 0.068076, 0.069704, 0.073782, 0.064536, 0.05074]
    if_wrong:
    - [0.188918, 0.15135, 0.12929, 0.11625, 0.12385, 0.071766, 0.070937, 0.062497, 0.049241, 0.035901]
  clause.lead:
    cuts: [0.361145, 0.46355, 0.50038, 0.620285, 0.805865, 0.896085, 0.931205]
    if_right:
    - [0.16847, 0.1129, 0.32192, 0.067261, 0.078879, 0.10928, 0.07726, 0.06403]
    if_wrong:
    - [0.19817, 0.10887, 0.310415, 0.064859, 0.076062, 0.10538, 0.074501, 0.061743]
  place.rank:
    cuts: [0.225, 0.416665, 0.75]
    if_right:
    - [0.12159, 0.13705, 0.19937, 0.54199]
    if_wrong:
    - [0.1577, 0.17776, 0.17872, 0.48582]
  place.tree_lead:
    cuts: [0.013695, 0.2728, 0.3729, 0.448305, 0.50006, 0.579955, 0.82616, 0.988845]
    if_right:
    - [0.15662, 0.073255, 0.083265, 0.075709, 0.098762, 0.070096, 0.077337, 0.0062636, 0.3586924]
    if_wrong:
    - [0.23035, 0.10774, 0.12247, 0.096697, 0.098261, 0.054515, 0.050702, 0.0041064, 0.2351586]
  conflict.antonym:
    cuts: [0.5]
    if_right:
    - [0.9733, 0.0267]
    if_wrong:
    - [0.972509, 0.027491]
  conflict.question_negated:
    cuts: [0.5]
    if_right:
    - [0.9902097, 0.0097903]
    if_wrong:
    - [0.987114, 0.012886]
  proof.grade:
    cuts: [0.178195, 0.25827, 0.335985, 0.413985, 0.49356, 0.581885, 0.6881, 0.795325, 0.90412]
    if_right:
    - [0.080585, 0.09704, 0.10248, 0.10478, 0.11368, 0.11403, 0.117779, 0.10977, 0.10309, 0.056766]
    if_wrong:
    - [0.1265, 0.136316, 0.12882, 0.11785, 0.11442, 0.1027, 0.09492, 0.079167, 0.066526, 0.032781]
