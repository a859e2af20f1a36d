# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 3
method: combined
threshold: 0.4532
sure: {below: 0.223}
prior: 0.185513
node_count: 23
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
    classifier.keep: 'neural, syntactic_similarity, conflict.antonym, conflict.question_negated, conflict.missing_name,
      kind.named, kind.alone, kind.foremost, place.sentence_lead, answer.fragment', classifier.most_features: '25',
    classifier.leave_out: answer.length, classifier.balance_corpora: 'true', classifier.sure_share: '0.95',
    classifier.folds: '5', lexicon: 9dee08228143, particles: cf1cbb66a638, patterns: 47176dc1ad24, lexical.views.tokens: ea73cc40622d,
    lexical.views.stems: 7fe97f227f79, lexical.views.lemmas: e10808d43975, lexical.views.content: 0751d9a56672,
    lexical.views.relevant: ed2a03e4a1a7, lexical.measures.simple_matching: e10808d43975, lexical.measures.levenshtein: b4a57e932f8f,
    lexical.measures.consecutive: e10808d43975, lexical.measures.trigrams: e10808d43975, lexical.measures.rouge_n: e10808d43975,
    lexical.measures.rouge_l: e10808d43975, lexical.measures.rouge_w: d50fa4e255fe, lexical.measures.rouge_s: e10808d43975,
    syntactic.mu: '1.1', syntactic.match_by: lemma, syntactic.weights: 5839f37fcbf7, syntactic.drop: cf1cbb66a638,
    semantic.matching.stem: '0.9', semantic.matching.synonym: '0.7', semantic.matching.spelling: '0.8',
    semantic.matching.compound: '0.0', semantic.matching.shared_part: '0.0', semantic.matching.part_length: '6',
    semantic.matching.initials: '0.9', semantic.matching.pronoun: '0.5', semantic.matching.name_part: '0.5',
    semantic.matching.spelling_ratio: '0.82', semantic.matching.shortest: '5', semantic.matching.normalise: number,
    semantic.matching.any_form: 'true', semantic.kinds: f5b0766e9814, semantic.importance: 30309d25a4ae,
    semantic.roles: 1a2793c27b9d, semantic.constructions: 0959262d9096, semantic.word_reach: 22d46a52d8a7,
    semantic.tree_reach: 0ab68d8d90ca, semantic.special.name: 1d8662e633f4, semantic.special.number: 04be94141a32,
    semantic.special.noun: 0f6c28258fbd, semantic.special.verb: 958c73286829, semantic.special.qualifier: 34d1e06b8789,
    semantic.special.preposition: b3d7efa87580, semantic.special.plural: 5efce5d55f80, semantic.special.pause: 66a4170d7584,
    semantic.special.joint: 2b7ed73e45b1, semantic.special.bound: 0e469916b2e0, semantic.special.loose_end: 7ef7452acdcc,
    semantic.special.doer: e583609d44d7, words.thesaurus: cd0ac93be30c, words.related: cd75ade36a34, words.opposite: eb64b83a1d88,
    polarity.negations: 7219ed31eeb7, polarity.lifted_by: 17a7f4e4cf6b, reference.pronouns: cf1cbb66a638,
    neural.reader.longest_answer: '30', neural.reader.model: tinyroberta-squad2, neural.reader.revision: 12b287c9df67,
    neural.entailment.entails: entailment, neural.entailment.contradicts: contradiction, neural.entailment.characters: '600',
    neural.entailment.passage: '1000', neural.entailment.reads: '{''I'': ''you'', ''I am'': ''you are'',
      "I''m": "you''re", ''I was'': ''you were'', ''me'': ''you'', ''my'': ''your'', ''myself'': ''yourself''}',
    neural.entailment.model: DeBERTa-v3-base-mnli-fever-anli, neural.entailment.revision: 6f5cf0a2b59c}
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
    proof.answer_role, proof.reach, proof.lead, reader.span, reader.overlap, reader.preferred, reader.no_answer,
    entailment.entailed, entailment.contradicted]
nodes:
  syntactic_similarity:
    cuts: [0.317795, 0.44223, 0.53689, 0.606645, 0.66828, 0.736075, 0.828895, 0.931765, 0.98884]
    if_right:
    - [0.10397, 0.10885, 0.098935, 0.1066, 0.10459, 0.098728, 0.095943, 0.10438, 0.02837, 0.149634]
    if_wrong:
    - [0.1199, 0.1214, 0.10673, 0.11123, 0.10555, 0.096374, 0.090586, 0.095324, 0.025058, 0.127848]
  kind.fit:
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.037854, 0.043976, 0.21544, 0.14023, 0.5625]
    if_wrong:
    - [0.12569, 0.079267, 0.28643, 0.16643, 0.342183]
  reader.preferred:
    parent: kind.fit
    cuts: [6.5e-05, 0.001475, 0.02533, 0.14849, 0.40796, 0.66495, 0.843255, 0.93956, 0.99083]
    if_right:
    - [0.065516, 0.068451, 0.1294, 0.18465, 0.265852, 0.13531, 0.072795, 0.038949, 0.019765, 0.019312]
    - [0.017255, 0.039342, 0.079867, 0.11642, 0.25941, 0.266331, 0.090105, 0.044019, 0.047017, 0.040234]
    - [0.038152, 0.040696, 0.078802, 0.12913, 0.16517, 0.176615, 0.14032, 0.10827, 0.079968, 0.042877]
    - [0.1212, 0.093525, 0.096156, 0.090625, 0.18316, 0.1765, 0.098757, 0.070227, 0.043525, 0.026325]
    - [0.070982, 0.06733, 0.090521, 0.067839, 0.091957, 0.187473, 0.13473, 0.089814, 0.10733, 0.092024]
    if_wrong:
    - [0.2474264, 0.18438, 0.17099, 0.179, 0.14677, 0.044089, 0.015231, 0.0066678, 0.0029533, 0.0024925]
    - [0.093085, 0.15457, 0.15714, 0.17158, 0.2223218, 0.13754, 0.030511, 0.012452, 0.011854, 0.0089462]
    - [0.16641, 0.13699, 0.14068, 0.182963, 0.14419, 0.098451, 0.05434, 0.037116, 0.025888, 0.012972]
    - [0.3117469, 0.19838, 0.11548, 0.092278, 0.12277, 0.080696, 0.033512, 0.022536, 0.014092, 0.0085091]
    - [0.193829, 0.16058, 0.1294, 0.087086, 0.082303, 0.12123, 0.068486, 0.045731, 0.058405, 0.05295]
  place.stretch_coverage:
    parent: kind.fit
    cuts: [0.01395, 0.161805, 0.252295, 0.357405, 0.49837, 0.643115, 0.826375]
    if_right:
    - [0.283874, 0.11107, 0.12579, 0.12758, 0.11546, 0.069937, 0.083785, 0.082504]
    - [0.294891, 0.10408, 0.12627, 0.12408, 0.11948, 0.11646, 0.060902, 0.053837]
    - [0.316833, 0.11926, 0.13762, 0.12226, 0.11572, 0.080175, 0.064609, 0.043523]
    - [0.424999, 0.08334, 0.1244, 0.1081, 0.088156, 0.08336, 0.056943, 0.030702]
    - [0.49758, 0.08479, 0.11315, 0.097657, 0.077321, 0.053349, 0.041671, 0.034482]
    if_wrong:
    - [0.445288, 0.10021, 0.11192, 0.10868, 0.082414, 0.047199, 0.054697, 0.049592]
    - [0.442038, 0.092446, 0.11206, 0.10701, 0.087635, 0.081963, 0.042085, 0.034763]
    - [0.422011, 0.10224, 0.12222, 0.11003, 0.092295, 0.063922, 0.052715, 0.034567]
    - [0.486384, 0.067462, 0.10872, 0.10042, 0.076075, 0.075347, 0.055223, 0.030369]
    - [0.515214, 0.067412, 0.10068, 0.096276, 0.073775, 0.055528, 0.04849, 0.042625]
  kind.alone:
    parent: kind.fit
    cuts: [0.080125, 0.118055, 0.183335, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.0074771, 0.016043, 0.027957, 0.075676, 0.088859, 0.19853, 0.5854579]
    - [0.012127, 0.0051879, 0.0090905, 0.038355, 0.070352, 0.17785, 0.6870376]
    - [0.24753, 0.258214, 0.2051, 0.14109, 0.062107, 0.048434, 0.037525]
    - [0.018012, 0.024968, 0.075609, 0.14258, 0.14136, 0.19289, 0.404581]
    - [0.086737, 0.050589, 0.11726, 0.230514, 0.16654, 0.15494, 0.19342]
    if_wrong:
    - [0.010712, 0.023322, 0.03901, 0.097577, 0.10772, 0.21598, 0.505679]
    - [0.016379, 0.0072188, 0.012336, 0.048984, 0.085961, 0.19868, 0.6304412]
    - [0.23426, 0.262557, 0.21264, 0.14482, 0.064026, 0.048074, 0.033623]
    - [0.013505, 0.021107, 0.068548, 0.13561, 0.14274, 0.19893, 0.41956]
    - [0.05606, 0.038437, 0.099852, 0.21654, 0.17432, 0.17439, 0.240401]
  place.elsewhere:
    parent: reader.preferred
    cuts: [0.004605, 0.175305, 0.39912]
    if_right:
    - [0.36598, 0.030254, 0.19243, 0.411336]
    - [0.495028, 0.035262, 0.17737, 0.29234]
    - [0.609909, 0.051971, 0.13891, 0.19921]
    - [0.678117, 0.034953, 0.14171, 0.14522]
    - [0.667621, 0.032199, 0.14489, 0.15529]
    - [0.604939, 0.028021, 0.17722, 0.18982]
    - [0.627, 0.07081, 0.17687, 0.12532]
    - [0.755988, 0.031307, 0.14906, 0.063645]
    - [0.706929, 0.035211, 0.1519, 0.10596]
    - [0.645049, 0.051761, 0.20299, 0.1002]
    if_wrong:
    - [0.35804, 0.036143, 0.18178, 0.424037]
    - [0.512142, 0.041208, 0.1616, 0.28505]
    - [0.64605, 0.05757, 0.11829, 0.17809]
    - [0.732699, 0.036541, 0.11229, 0.11847]
    - [0.743263, 0.032087, 0.10789, 0.11676]
    - [0.710912, 0.027268, 0.12705, 0.13477]
    - [0.73992, 0.064016, 0.11614, 0.079924]
    - [0.854611, 0.025083, 0.085523, 0.034783]
    - [0.835467, 0.027283, 0.083101, 0.054149]
    - [0.805394, 0.039199, 0.10701, 0.048397]
  kind.has_focus:
    parent: place.stretch_coverage
    cuts: [0.5]
    if_right:
    - [0.7522, 0.2478]
    - [0.67006, 0.32994]
    - [0.64067, 0.35933]
    - [0.59258, 0.40742]
    - [0.58856, 0.41144]
    - [0.57816, 0.42184]
    - [0.59588, 0.40412]
    - [0.65391, 0.34609]
    if_wrong:
    - [0.57645, 0.42355]
    - [0.52368, 0.47632]
    - [0.51178, 0.48822]
    - [0.48472, 0.51528]
    - [0.50406, 0.49594]
    - [0.51668, 0.48332]
    - [0.55831, 0.44169]
    - [0.64004, 0.35996]
  answer.fragment:
    parent: place.stretch_coverage
    cuts: [0.125, 0.375, 0.625]
    if_right:
    - [0.8269793, 0.13777, 0.033122, 0.0021287]
    - [0.7841974, 0.17563, 0.033745, 0.0064276]
    - [0.7805859, 0.17408, 0.043489, 0.0018451]
    - [0.7293367, 0.20974, 0.057706, 0.0032173]
    - [0.6938093, 0.21761, 0.084115, 0.0044657]
    - [0.7626836, 0.18802, 0.047512, 0.0017844]
    - [0.7313569, 0.22611, 0.040139, 0.0023941]
    - [0.7659544, 0.15259, 0.074258, 0.0071976]
    if_wrong:
    - [0.7504151, 0.19574, 0.050293, 0.0035519]
    - [0.7373236, 0.21211, 0.041871, 0.0086954]
    - [0.7507578, 0.1972, 0.049749, 0.0022932]
    - [0.7168943, 0.21967, 0.059826, 0.0036097]
    - [0.7028072, 0.21279, 0.079834, 0.0045688]
    - [0.7875598, 0.16992, 0.040872, 0.0016482]
    - [0.7762688, 0.19021, 0.031511, 0.0020102]
    - [0.8240768, 0.11796, 0.052538, 0.0054252]
  entailment.contradicted:
    parent: place.stretch_coverage
    cuts: [0.000745, 0.001335, 0.002525, 0.005595, 0.015465, 0.049875, 0.237925, 0.81136, 0.98453]
    if_right:
    - [0.11693, 0.11319, 0.1092, 0.13627, 0.139636, 0.12729, 0.086979, 0.06999, 0.053465, 0.04705]
    - [0.10379, 0.164158, 0.12964, 0.13307, 0.13961, 0.10522, 0.081867, 0.048738, 0.05745, 0.036457]
    - [0.10275, 0.098428, 0.168792, 0.11418, 0.14273, 0.09434, 0.074589, 0.081432, 0.06678, 0.055979]
    - [0.08281, 0.069593, 0.11861, 0.10577, 0.1392, 0.18543, 0.1056, 0.081796, 0.05215, 0.059041]
    - [0.1267, 0.087598, 0.11362, 0.148986, 0.14167, 0.10535, 0.073499, 0.075908, 0.084873, 0.041796]
    - [0.061362, 0.073265, 0.12397, 0.16021, 0.15494, 0.162627, 0.08218, 0.058494, 0.07, 0.052952]
    - [0.095853, 0.073154, 0.155502, 0.095676, 0.12728, 0.13469, 0.087607, 0.088196, 0.066936, 0.075106]
    - [0.176904, 0.12934, 0.15151, 0.064875, 0.064934, 0.071226, 0.08529, 0.10825, 0.065152, 0.082519]
    if_wrong:
    - [0.024851, 0.027718, 0.040446, 0.067667, 0.091604, 0.10788, 0.13684, 0.14085, 0.15945, 0.202694]
    - [0.02891, 0.051082, 0.059168, 0.07896, 0.10614, 0.1002, 0.14034, 0.10363, 0.17554, 0.15603]
    - [0.027091, 0.028597, 0.070968, 0.061579, 0.097311, 0.079493, 0.11162, 0.14912, 0.17338, 0.200841]
    - [0.02274, 0.020732, 0.050343, 0.056704, 0.092872, 0.15055, 0.1499, 0.13989, 0.1245, 0.191769]
    - [0.04042, 0.029851, 0.054324, 0.088608, 0.10326, 0.09202, 0.11054, 0.13545, 0.208177, 0.13735]
    - [0.020806, 0.026132, 0.061103, 0.096739, 0.11294, 0.1399, 0.11989, 0.09971, 0.16154, 0.16124]
    - [0.033535, 0.026508, 0.076675, 0.056912, 0.089994, 0.11068, 0.12021, 0.13924, 0.14087, 0.205376]
    - [0.069282, 0.051668, 0.081107, 0.041268, 0.048355, 0.060711, 0.11956, 0.17195, 0.13588, 0.220219]
  conflict.missing_name:
    parent: place.stretch_coverage
    cuts: [0.1, 0.708335]
    if_right:
    - [0.883408, 0.036113, 0.080479]
    - [0.770631, 0.069799, 0.15957]
    - [0.72327, 0.14517, 0.13156]
    - [0.74976, 0.10214, 0.1481]
    - [0.77221, 0.102, 0.12579]
    - [0.840125, 0.078183, 0.081692]
    - [0.883615, 0.070775, 0.04561]
    - [0.9467534, 0.048792, 0.0044546]
    if_wrong:
    - [0.838382, 0.047988, 0.11363]
    - [0.742256, 0.077094, 0.18065]
    - [0.71239, 0.15024, 0.13737]
    - [0.760309, 0.098371, 0.14132]
    - [0.800112, 0.090858, 0.10903]
    - [0.873466, 0.063303, 0.063231]
    - [0.91694, 0.051749, 0.031311]
    - [0.9655635, 0.031762, 0.0026745]
  place.sentence_lead:
    parent: kind.alone
    cuts: [0.319675, 0.50179, 0.661285, 0.804845, 0.97521]
    if_right:
    - [0.408933, 0.20169, 0.086057, 0.10157, 0.06495, 0.1368]
    - [0.298733, 0.2334, 0.077601, 0.083055, 0.027481, 0.27973]
    - [0.27309, 0.20784, 0.074918, 0.072003, 0.021025, 0.351124]
    - [0.25602, 0.23649, 0.086683, 0.074011, 0.013651, 0.333145]
    - [0.2574, 0.18745, 0.063229, 0.054961, 0.038206, 0.398754]
    - [0.15224, 0.13072, 0.072607, 0.06322, 0.031795, 0.549418]
    - [0.069771, 0.097498, 0.044324, 0.058543, 0.022911, 0.706953]
    if_wrong:
    - [0.380683, 0.1886, 0.072633, 0.091901, 0.064043, 0.20214]
    - [0.27361, 0.21025, 0.061953, 0.069982, 0.024883, 0.359322]
    - [0.26016, 0.19046, 0.059681, 0.05955, 0.018412, 0.411737]
    - [0.26342, 0.22821, 0.07113, 0.061875, 0.011882, 0.363483]
    - [0.28117, 0.18743, 0.052636, 0.045782, 0.032603, 0.400379]
    - [0.18495, 0.14164, 0.064046, 0.054738, 0.027721, 0.526905]
    - [0.10637, 0.12647, 0.04492, 0.056231, 0.021474, 0.644535]
  answer.repeats_question:
    parent: entailment.contradicted
    cuts: [0.02778, 0.348485]
    if_right:
    - [0.945425, 0.028538, 0.026037]
    - [0.924707, 0.042543, 0.03275]
    - [0.906848, 0.043138, 0.050014]
    - [0.867971, 0.054182, 0.077847]
    - [0.847509, 0.060369, 0.092122]
    - [0.829961, 0.059689, 0.11035]
    - [0.835476, 0.067462, 0.097062]
    - [0.854225, 0.048166, 0.097609]
    - [0.880014, 0.038412, 0.081574]
    - [0.924908, 0.019821, 0.055271]
    if_wrong:
    - [0.846274, 0.075941, 0.077785]
    - [0.822301, 0.096463, 0.081236]
    - [0.811109, 0.084471, 0.10442]
    - [0.773583, 0.090817, 0.1356]
    - [0.773494, 0.088976, 0.13753]
    - [0.780183, 0.077807, 0.14201]
    - [0.813536, 0.078204, 0.10826]
    - [0.856795, 0.049376, 0.093829]
    - [0.89877, 0.034422, 0.066808]
    - [0.946755, 0.015284, 0.037961]
  entailment.entailed:
    parent: place.sentence_lead
    cuts: [0.000945, 0.003075, 0.01148, 0.04879, 0.25037, 0.802545, 0.96539, 0.99011, 0.995805]
    if_right:
    - [0.063412, 0.060985, 0.059183, 0.12498, 0.15244, 0.215588, 0.16904, 0.076235, 0.042618, 0.035519]
    - [0.054227, 0.068827, 0.072508, 0.15417, 0.15113, 0.167968, 0.14673, 0.098628, 0.056329, 0.029483]
    - [0.037358, 0.039247, 0.058236, 0.10658, 0.13187, 0.209174, 0.14268, 0.1315, 0.072684, 0.070671]
    - [0.029551, 0.034735, 0.064389, 0.12643, 0.1141, 0.17575, 0.24993, 0.10777, 0.062073, 0.035272]
    - [0.051162, 0.056036, 0.071688, 0.1167, 0.080993, 0.12702, 0.193078, 0.13628, 0.11441, 0.052633]
    - [0.081018, 0.088004, 0.10193, 0.14034, 0.163571, 0.15147, 0.11884, 0.075107, 0.043861, 0.035859]
    if_wrong:
    - [0.2143523, 0.17211, 0.12796, 0.13468, 0.11356, 0.12019, 0.075987, 0.024676, 0.0099892, 0.0064955]
    - [0.165, 0.1802465, 0.14997, 0.16384, 0.11445, 0.098134, 0.07126, 0.035556, 0.015161, 0.0063825]
    - [0.12614, 0.11711, 0.14092, 0.13607, 0.12319, 0.154777, 0.090114, 0.063309, 0.026828, 0.021542]
    - [0.091881, 0.097625, 0.15011, 0.15905, 0.10743, 0.13408, 0.166455, 0.055959, 0.025277, 0.012133]
    - [0.13918, 0.14061, 0.152275, 0.13649, 0.072346, 0.093804, 0.12703, 0.071332, 0.047928, 0.019005]
    - [0.14281, 0.15489, 0.164374, 0.13488, 0.12996, 0.1077, 0.081478, 0.044347, 0.022443, 0.017118]
  reader.no_answer:
    parent: place.sentence_lead
    cuts: [5.0e-06, 1.5e-05, 0.000115, 0.00553, 0.499165, 0.997475, 0.999995]
    if_right:
    - [0.16054, 0.044093, 0.093995, 0.12054, 0.14968, 0.170632, 0.14411, 0.11641]
    - [0.10792, 0.047487, 0.081456, 0.083672, 0.11559, 0.1352, 0.14462, 0.284055]
    - [0.11255, 0.078985, 0.1096, 0.12396, 0.10598, 0.09396, 0.193745, 0.18122]
    - [0.228617, 0.030711, 0.099589, 0.12474, 0.1453, 0.083333, 0.1588, 0.12891]
    - [0.316868, 0.064587, 0.064929, 0.064383, 0.064393, 0.15377, 0.14302, 0.12805]
    - [0.22434, 0.060339, 0.057096, 0.080732, 0.084471, 0.10166, 0.14264, 0.248722]
    if_wrong:
    - [0.207631, 0.04765, 0.10463, 0.13823, 0.15286, 0.15515, 0.11548, 0.078369]
    - [0.13239, 0.051006, 0.09207, 0.10015, 0.12692, 0.13616, 0.13258, 0.228724]
    - [0.1206, 0.077187, 0.11483, 0.14086, 0.11336, 0.094594, 0.182599, 0.15597]
    - [0.221392, 0.028082, 0.099195, 0.13753, 0.15416, 0.085071, 0.15546, 0.11911]
    - [0.290567, 0.057693, 0.064083, 0.071638, 0.070319, 0.16479, 0.15018, 0.13073]
    - [0.14199, 0.042027, 0.04646, 0.079555, 0.088253, 0.11263, 0.16842, 0.320665]
  kind.named:
    cuts: [0.00476, 0.359785, 0.950625]
    if_right:
    - [0.738544, 0.043635, 0.071231, 0.14659]
    if_wrong:
    - [0.811462, 0.047943, 0.056684, 0.083911]
  kind.foremost:
    cuts: [0.416665, 0.75]
    if_right:
    - [0.43819, 0.15209, 0.40972]
    if_wrong:
    - [0.46979, 0.15372, 0.37649]
  reader.span:
    parent: kind.foremost
    cuts: [5.0e-06, 1.5e-05, 0.001225, 0.153565, 0.614865, 0.959045]
    if_right:
    - [0.538977, 0.041612, 0.14525, 0.13071, 0.053038, 0.059706, 0.030707]
    - [0.584411, 0.038808, 0.14629, 0.11575, 0.051639, 0.037523, 0.025579]
    - [0.587599, 0.025223, 0.12956, 0.12035, 0.048799, 0.039999, 0.04847]
    if_wrong:
    - [0.7764729, 0.036518, 0.084325, 0.056138, 0.018494, 0.019541, 0.0085111]
    - [0.753947, 0.037096, 0.096435, 0.060574, 0.023673, 0.017422, 0.010853]
    - [0.713736, 0.026722, 0.097992, 0.076636, 0.029, 0.025651, 0.030263]
  place.verb_nearness:
    parent: kind.foremost
    cuts: [0.00325, 0.176805, 0.35433, 0.63684]
    if_right:
    - [0.752001, 0.051987, 0.09186, 0.071964, 0.032188]
    - [0.652089, 0.097752, 0.10036, 0.088073, 0.061726]
    - [0.644585, 0.047099, 0.11142, 0.084176, 0.11272]
    if_wrong:
    - [0.763922, 0.062289, 0.078666, 0.064728, 0.030395]
    - [0.718898, 0.10299, 0.072048, 0.06261, 0.043454]
    - [0.771762, 0.04523, 0.070068, 0.049906, 0.063034]
  answer.doer:
    cuts: [0.5]
    if_right:
    - [0.78849, 0.21151]
    if_wrong:
    - [0.85085, 0.14915]
  conflict.antonym:
    cuts: [0.5]
    if_right:
    - [0.972507, 0.027493]
    if_wrong:
    - [0.972507, 0.027493]
  conflict.question_negated:
    cuts: [0.5]
    if_right:
    - [0.987112, 0.012888]
    if_wrong:
    - [0.987112, 0.012888]
  proof.grade:
    cuts: [0.178085, 0.2588, 0.335985, 0.41405, 0.493285, 0.581815, 0.688185, 0.794975, 0.903815]
    if_right:
    - [0.080478, 0.096478, 0.10235, 0.10497, 0.11295, 0.11588, 0.117303, 0.11019, 0.10263, 0.056771]
    if_wrong:
    - [0.12638, 0.135566, 0.1287, 0.11811, 0.11373, 0.1044, 0.094571, 0.079493, 0.066254, 0.032796]
  reader.overlap:
    cuts: [5.0e-06, 1.5e-05, 0.000115, 0.00158, 0.103545, 0.645855, 0.89416, 0.98435]
    if_right:
    - [0.418812, 0.045435, 0.10857, 0.13936, 0.11926, 0.094975, 0.029444, 0.019397, 0.024747]
    if_wrong:
    - [0.430505, 0.046703, 0.1116, 0.14324, 0.12259, 0.087258, 0.026565, 0.015851, 0.015688]
