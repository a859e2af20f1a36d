# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 3
method: combined
threshold: 0.40408
sure: {below: 0.026}
prior: 0.344174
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
    - [0.042388, 0.059009, 0.23432, 0.14199, 0.522293]
    if_wrong:
    - [0.12624, 0.082633, 0.28763, 0.1776, 0.325897]
  proof.answer_role:
    parent: kind.fit
    cuts: [0.5]
    if_right:
    - [0.55063, 0.44937]
    - [0.43167, 0.56833]
    - [0.5302, 0.4698]
    - [0.63407, 0.36593]
    - [0.42449, 0.57551]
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
    - [0.11796, 0.22907, 0.17544, 0.254667, 0.17894, 0.043923]
    - [0.08165, 0.14392, 0.15874, 0.25284, 0.330932, 0.031918]
    - [0.074088, 0.18672, 0.17922, 0.23957, 0.281797, 0.038605]
    - [0.099299, 0.19448, 0.18151, 0.23794, 0.257984, 0.028787]
    - [0.07798, 0.18537, 0.2031, 0.328738, 0.18436, 0.020452]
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
    - [0.959848, 0.040152]
    - [0.957007, 0.042993]
    - [0.950619, 0.049381]
    - [0.930761, 0.069239]
    - [0.924343, 0.075657]
    - [0.924841, 0.075159]
    if_wrong:
    - [0.86107, 0.13893]
    - [0.88182, 0.11818]
    - [0.89828, 0.10172]
    - [0.8971, 0.1029]
    - [0.92116, 0.07884]
    - [0.935366, 0.064634]
  clause.lead:
    parent: place.main_clause
    cuts: [0.361145, 0.46355, 0.50038, 0.620285, 0.805865, 0.896085, 0.931205]
    if_right:
    - [0.18562, 0.14564, 0.272702, 0.066677, 0.067015, 0.1219, 0.093832, 0.046614]
    - [0.14246, 0.10542, 0.340847, 0.073129, 0.083838, 0.12013, 0.08265, 0.051526]
    - [0.15408, 0.11678, 0.339605, 0.068062, 0.077663, 0.11529, 0.0798, 0.04872]
    - [0.21504, 0.12513, 0.278802, 0.069666, 0.073268, 0.11177, 0.070861, 0.055463]
    - [0.15272, 0.078872, 0.362347, 0.062174, 0.091453, 0.09202, 0.067095, 0.093319]
    - [0.090795, 0.068745, 0.341096, 0.063871, 0.075073, 0.10012, 0.13006, 0.13024]
    if_wrong:
    - [0.25607, 0.15815, 0.267039, 0.059022, 0.05655, 0.097793, 0.071569, 0.033807]
    - [0.18873, 0.11193, 0.338562, 0.068069, 0.075669, 0.10496, 0.069897, 0.042183]
    - [0.18749, 0.11641, 0.331281, 0.065006, 0.073436, 0.10787, 0.073877, 0.04463]
    - [0.23696, 0.11573, 0.26517, 0.068092, 0.072544, 0.11219, 0.072104, 0.05721]
    - [0.15115, 0.067323, 0.336282, 0.062605, 0.095719, 0.10033, 0.076201, 0.11039]
    - [0.081898, 0.054258, 0.301514, 0.063057, 0.078103, 0.11009, 0.15114, 0.15994]
  conflict.missing_name:
    parent: proof.conflict
    cuts: [0.1, 0.708335]
    if_right:
    - [0.897955, 0.037637, 0.064408]
    - [0.71233, 0.13355, 0.15412]
    if_wrong:
    - [0.825095, 0.064095, 0.11081]
    - [0.7503, 0.12366, 0.12604]
  kind.open_question:
    cuts: [0.5]
    if_right:
    - [0.56191, 0.43809]
    if_wrong:
    - [0.71228, 0.28772]
  kind.has_focus:
    cuts: [0.5]
    if_right:
    - [0.60748, 0.39252]
    if_wrong:
    - [0.54729, 0.45271]
  place.stretch_coverage:
    parent: kind.has_focus
    cuts: [0.01395, 0.161805, 0.25021, 0.357405, 0.49848, 0.643115, 0.826375]
    if_right:
    - [0.408137, 0.081373, 0.11489, 0.10008, 0.090947, 0.076338, 0.069283, 0.058952]
    - [0.281581, 0.081065, 0.12869, 0.13408, 0.12393, 0.10504, 0.088017, 0.057597]
    if_wrong:
    - [0.494977, 0.079814, 0.10364, 0.091106, 0.074703, 0.059229, 0.051731, 0.0448]
    - [0.440937, 0.087725, 0.11957, 0.1161, 0.089518, 0.066296, 0.049406, 0.030448]
  role.taken:
    parent: place.stretch_coverage
    cuts: [0.5]
    if_right:
    - [0.87899, 0.12101]
    - [0.85066, 0.14934]
    - [0.86913, 0.13087]
    - [0.87058, 0.12942]
    - [0.819, 0.181]
    - [0.84761, 0.15239]
    - [0.81995, 0.18005]
    - [0.67205, 0.32795]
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
    - [0.741894, 0.043832, 0.051814, 0.16246]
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
    - [0.910587, 0.034183, 0.05523]
    if_wrong:
    - [0.85082, 0.057032, 0.092148]
  answer.closed:
    cuts: [0.5]
    if_right:
    - [0.42217, 0.57783]
    if_wrong:
    - [0.5161, 0.4839]
  answer.fragment:
    cuts: [0.125, 0.375, 0.625]
    if_right:
    - [0.7781973, 0.17409, 0.045181, 0.0025317]
    if_wrong:
    - [0.7499733, 0.19605, 0.050881, 0.0030957]
  answer.doer:
    cuts: [0.5]
    if_right:
    - [0.81757, 0.18243]
    if_wrong:
    - [0.85089, 0.14911]
  place.matched:
    cuts: [0.22137, 0.44521, 0.544795, 0.616735, 0.66706, 0.70637, 0.743805, 0.77818, 0.814935]
    if_right:
    - [0.178268, 0.14282, 0.122, 0.1097, 0.1179, 0.068318, 0.07014, 0.074425, 0.064668, 0.051761]
    if_wrong:
    - [0.188918, 0.15135, 0.12929, 0.11625, 0.12385, 0.071766, 0.070937, 0.062497, 0.049241, 0.035901]
  place.rank:
    cuts: [0.225, 0.416665, 0.75]
    if_right:
    - [0.122, 0.13752, 0.19914, 0.54134]
    if_wrong:
    - [0.1577, 0.17776, 0.17872, 0.48582]
  place.tree_lead:
    cuts: [0.013695, 0.2728, 0.3729, 0.448305, 0.50006, 0.579955, 0.82616, 0.988845]
    if_right:
    - [0.15607, 0.072998, 0.082973, 0.076259, 0.098748, 0.07043, 0.077378, 0.0062669, 0.3588771]
    if_wrong:
    - [0.23035, 0.10774, 0.12247, 0.096697, 0.098261, 0.054515, 0.050702, 0.0041064, 0.2351586]
  conflict.antonym:
    cuts: [0.5]
    if_right:
    - [0.973118, 0.026882]
    if_wrong:
    - [0.972509, 0.027491]
  conflict.question_negated:
    cuts: [0.5]
    if_right:
    - [0.989987, 0.010013]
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
    - [0.452823, 0.013785, 0.11367, 0.2935, 0.018951, 0.001361, 0.10591]
    if_wrong:
    - [0.4940584, 0.014227, 0.11732, 0.27425, 0.016717, 0.0012006, 0.082227]
