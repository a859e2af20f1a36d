# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 3
method: combined
threshold: 0.45689076
sure: {below: 0.227}
prior: 0.186438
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
    classifier.keep: 'neural, syntactic_similarity, conflict.antonym, conflict.question_negated, conflict.missing_name,
      kind.named, kind.alone, kind.foremost, place.sentence_lead, answer.fragment', classifier.most_features: '25',
    classifier.leave_out: answer.length, classifier.balance_corpora: 'true', classifier.sure_share: '0.95',
    classifier.folds: '5', lexicon: 5c6f74763240, particles: cf1cbb66a638, patterns: f0cd7bc70a57, lexical.views.tokens: ea73cc40622d,
    lexical.views.stems: 7fe97f227f79, lexical.views.lemmas: e10808d43975, lexical.views.content: 0751d9a56672,
    lexical.views.relevant: ed2a03e4a1a7, lexical.measures.simple_matching: e10808d43975, lexical.measures.levenshtein: b4a57e932f8f,
    lexical.measures.consecutive: e10808d43975, lexical.measures.trigrams: e10808d43975, lexical.measures.rouge_n: e10808d43975,
    lexical.measures.rouge_l: e10808d43975, lexical.measures.rouge_w: d50fa4e255fe, lexical.measures.rouge_s: e10808d43975,
    syntactic.mu: '1.1', syntactic.match_by: lemma, syntactic.weights: 5839f37fcbf7, syntactic.drop: cf1cbb66a638,
    semantic.matching.stem: '0.9', semantic.matching.synonym: '0.7', semantic.matching.spelling: '0.8',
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
    polarity.negations: ef61ff931444, polarity.lifted_by: 17a7f4e4cf6b, reference.pronouns: cf1cbb66a638,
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
    cuts: [0.317795, 0.44223, 0.53689, 0.606645, 0.66828, 0.736075, 0.828895, 0.931645, 0.98884]
    if_right:
    - [0.10395, 0.10883, 0.098914, 0.10657, 0.10455, 0.098972, 0.095912, 0.10423, 0.028482, 0.14959]
    if_wrong:
    - [0.11988, 0.12138, 0.10671, 0.1112, 0.10552, 0.096613, 0.090557, 0.095187, 0.025157, 0.127796]
  kind.fit:
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.038922, 0.043697, 0.21611, 0.1415, 0.559771]
    if_wrong:
    - [0.12544, 0.082231, 0.28763, 0.17318, 0.331519]
  reader.preferred:
    parent: kind.fit
    cuts: [6.5e-05, 0.001485, 0.02509, 0.14897, 0.406485, 0.66497, 0.84078, 0.939025, 0.99074]
    if_right:
    - [0.064735, 0.067674, 0.12535, 0.18682, 0.26177, 0.13617, 0.076509, 0.041316, 0.020429, 0.019227]
    - [0.018287, 0.040525, 0.07785, 0.12388, 0.261487, 0.25631, 0.088901, 0.045816, 0.047675, 0.039269]
    - [0.036518, 0.040728, 0.079321, 0.12735, 0.15568, 0.17728, 0.15033, 0.11136, 0.080911, 0.040522]
    - [0.11428, 0.089487, 0.090113, 0.097201, 0.1642, 0.196346, 0.10903, 0.073246, 0.041806, 0.024291]
    - [0.06825, 0.070232, 0.087822, 0.067757, 0.088627, 0.178966, 0.13744, 0.094382, 0.11452, 0.092004]
    if_wrong:
    - [0.2516194, 0.18097, 0.16778, 0.17714, 0.15101, 0.044097, 0.015251, 0.0066785, 0.0029569, 0.0024972]
    - [0.099417, 0.15482, 0.15201, 0.175, 0.2295603, 0.129, 0.028131, 0.012008, 0.011427, 0.0086267]
    - [0.16518, 0.13729, 0.14483, 0.17839, 0.14369, 0.099472, 0.056236, 0.036587, 0.025778, 0.012547]
    - [0.3072553, 0.19178, 0.11181, 0.098938, 0.11779, 0.091575, 0.036254, 0.022877, 0.013542, 0.0081787]
    - [0.191568, 0.16647, 0.1276, 0.085544, 0.083537, 0.11618, 0.067387, 0.046042, 0.061377, 0.054295]
  place.stretch_coverage:
    parent: kind.fit
    cuts: [0.01395, 0.161805, 0.25119, 0.357405, 0.49825, 0.643115, 0.826375]
    if_right:
    - [0.319388, 0.10349, 0.13184, 0.12843, 0.10024, 0.060862, 0.079672, 0.076078]
    - [0.330209, 0.092911, 0.12367, 0.12549, 0.11412, 0.10853, 0.056475, 0.048595]
    - [0.337004, 0.10823, 0.13742, 0.1274, 0.1074, 0.07552, 0.064646, 0.04238]
    - [0.431862, 0.077018, 0.11979, 0.11256, 0.085312, 0.083565, 0.055675, 0.034218]
    - [0.496596, 0.075346, 0.11765, 0.098775, 0.075134, 0.052843, 0.046624, 0.037032]
    if_wrong:
    - [0.449077, 0.10039, 0.11531, 0.10766, 0.078251, 0.044871, 0.054775, 0.049666]
    - [0.448903, 0.08912, 0.10802, 0.10625, 0.090996, 0.082643, 0.040558, 0.03351]
    - [0.42207, 0.10181, 0.12096, 0.1122, 0.091894, 0.063642, 0.053009, 0.034415]
    - [0.483606, 0.069573, 0.10448, 0.10184, 0.077717, 0.077678, 0.052194, 0.032912]
    - [0.515448, 0.067079, 0.10388, 0.093329, 0.073697, 0.054518, 0.050026, 0.042023]
  kind.alone:
    parent: kind.fit
    cuts: [0.080125, 0.118055, 0.183335, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.0075802, 0.016187, 0.028049, 0.070264, 0.091329, 0.19326, 0.5933308]
    - [0.015447, 0.0050314, 0.008768, 0.035436, 0.063193, 0.17344, 0.6986846]
    - [0.24822, 0.260444, 0.20517, 0.13977, 0.061299, 0.047899, 0.037198]
    - [0.036047, 0.024039, 0.072467, 0.1389, 0.13489, 0.19254, 0.401117]
    - [0.07742, 0.052671, 0.10452, 0.230139, 0.17916, 0.16213, 0.19396]
    if_wrong:
    - [0.010732, 0.023367, 0.039086, 0.090815, 0.11146, 0.21122, 0.51332]
    - [0.020642, 0.00696, 0.011894, 0.045391, 0.07777, 0.19475, 0.642593]
    - [0.23327, 0.264233, 0.21327, 0.14417, 0.063736, 0.047855, 0.033466]
    - [0.026852, 0.020286, 0.065882, 0.13264, 0.13718, 0.19966, 0.4175]
    - [0.049388, 0.039668, 0.088534, 0.215, 0.18687, 0.18142, 0.23912]
  answer.repeats_question:
    parent: kind.fit
    cuts: [0.02778, 0.348485]
    if_right:
    - [0.900771, 0.043678, 0.055551]
    - [0.806564, 0.079386, 0.11405]
    - [0.85214, 0.05713, 0.09073]
    - [0.873587, 0.055568, 0.070845]
    - [0.945227, 0.01943, 0.035343]
    if_wrong:
    - [0.808298, 0.077572, 0.11413]
    - [0.67973, 0.12142, 0.19885]
    - [0.792375, 0.075815, 0.13181]
    - [0.861504, 0.059382, 0.079114]
    - [0.95264, 0.016755, 0.030605]
  role.preposition:
    parent: reader.preferred
    cuts: [0.25, 0.625, 0.875]
    if_right:
    - [0.32636, 0.078015, 0.486635, 0.10899]
    - [0.27031, 0.078777, 0.568088, 0.082825]
    - [0.31707, 0.082511, 0.519886, 0.080533]
    - [0.28514, 0.082513, 0.544235, 0.088112]
    - [0.33508, 0.094252, 0.504437, 0.066231]
    - [0.33099, 0.072609, 0.518451, 0.07795]
    - [0.32635, 0.069355, 0.468675, 0.13562]
    - [0.24856, 0.074763, 0.498837, 0.17784]
    - [0.26025, 0.091352, 0.444888, 0.20351]
    - [0.28085, 0.078708, 0.349902, 0.29054]
    if_wrong:
    - [0.492217, 0.095562, 0.35144, 0.060781]
    - [0.4012, 0.099332, 0.446244, 0.053224]
    - [0.431434, 0.099727, 0.41338, 0.055459]
    - [0.37254, 0.10015, 0.459125, 0.068185]
    - [0.40247, 0.11001, 0.43236, 0.05516]
    - [0.37744, 0.084162, 0.466249, 0.072149]
    - [0.34814, 0.078661, 0.435739, 0.13746]
    - [0.24611, 0.082324, 0.475726, 0.19584]
    - [0.23553, 0.096164, 0.428536, 0.23977]
    - [0.22815, 0.077793, 0.33435, 0.359707]
  place.elsewhere:
    parent: reader.preferred
    cuts: [0.004605, 0.17482, 0.39912]
    if_right:
    - [0.37328, 0.029366, 0.18953, 0.407824]
    - [0.500958, 0.035582, 0.17642, 0.28704]
    - [0.616788, 0.048272, 0.1385, 0.19644]
    - [0.678367, 0.033953, 0.14277, 0.14491]
    - [0.656919, 0.031741, 0.15273, 0.15861]
    - [0.618465, 0.026615, 0.17362, 0.1813]
    - [0.616072, 0.069098, 0.17509, 0.13974]
    - [0.74389, 0.031095, 0.15927, 0.065745]
    - [0.698502, 0.038858, 0.15434, 0.1083]
    - [0.637429, 0.046111, 0.21135, 0.10511]
    if_wrong:
    - [0.35729, 0.036208, 0.18014, 0.426362]
    - [0.511659, 0.043001, 0.16182, 0.28352]
    - [0.649023, 0.055257, 0.1185, 0.17722]
    - [0.731485, 0.036595, 0.11325, 0.11867]
    - [0.734522, 0.032588, 0.11363, 0.11926]
    - [0.724701, 0.026309, 0.12246, 0.12653]
    - [0.734581, 0.063852, 0.11368, 0.087887]
    - [0.849974, 0.025297, 0.089639, 0.03509]
    - [0.834042, 0.03035, 0.082112, 0.053496]
    - [0.808079, 0.035126, 0.10798, 0.048815]
  kind.has_focus:
    parent: place.stretch_coverage
    cuts: [0.5]
    if_right:
    - [0.75203, 0.24797]
    - [0.66891, 0.33109]
    - [0.63813, 0.36187]
    - [0.5909, 0.4091]
    - [0.58532, 0.41468]
    - [0.57425, 0.42575]
    - [0.59136, 0.40864]
    - [0.64902, 0.35098]
    if_wrong:
    - [0.57617, 0.42383]
    - [0.52371, 0.47629]
    - [0.51095, 0.48905]
    - [0.48563, 0.51437]
    - [0.50408, 0.49592]
    - [0.5167, 0.4833]
    - [0.55835, 0.44165]
    - [0.64006, 0.35994]
  answer.fragment:
    parent: place.stretch_coverage
    cuts: [0.125, 0.375, 0.625]
    if_right:
    - [0.8237872, 0.14016, 0.033784, 0.0022688]
    - [0.7815537, 0.17751, 0.034141, 0.0067953]
    - [0.7790573, 0.17521, 0.043792, 0.0019407]
    - [0.7274069, 0.21115, 0.058063, 0.0033801]
    - [0.6931396, 0.21802, 0.084175, 0.0046654]
    - [0.7628694, 0.18789, 0.047382, 0.0018586]
    - [0.7323396, 0.2253, 0.039876, 0.0024844]
    - [0.767493, 0.15156, 0.073508, 0.007439]
    if_wrong:
    - [0.7505456, 0.19564, 0.050265, 0.0035494]
    - [0.7373267, 0.21211, 0.041867, 0.0086963]
    - [0.7511684, 0.19687, 0.049672, 0.0022896]
    - [0.7163642, 0.22009, 0.059931, 0.0036148]
    - [0.7028251, 0.21278, 0.079828, 0.0045669]
    - [0.7875425, 0.16994, 0.040869, 0.0016485]
    - [0.7762785, 0.19021, 0.031501, 0.0020105]
    - [0.8240725, 0.11796, 0.052541, 0.0054265]
  place.sentence_lead:
    parent: kind.alone
    cuts: [0.319675, 0.50179, 0.661285, 0.80453, 0.97521]
    if_right:
    - [0.411911, 0.20103, 0.087092, 0.10143, 0.064057, 0.13448]
    - [0.298031, 0.23997, 0.077988, 0.082445, 0.026966, 0.2746]
    - [0.27003, 0.20357, 0.079119, 0.070661, 0.021712, 0.354908]
    - [0.24754, 0.23973, 0.086602, 0.072727, 0.013862, 0.339539]
    - [0.26943, 0.18205, 0.063137, 0.053111, 0.037291, 0.394981]
    - [0.15276, 0.13005, 0.072387, 0.069409, 0.031181, 0.544213]
    - [0.070242, 0.094528, 0.043596, 0.055437, 0.024224, 0.711973]
    if_wrong:
    - [0.380694, 0.1886, 0.072634, 0.091899, 0.064043, 0.20213]
    - [0.27134, 0.21683, 0.061437, 0.069403, 0.024677, 0.356313]
    - [0.25584, 0.18701, 0.06209, 0.058242, 0.019154, 0.417664]
    - [0.25416, 0.2324, 0.070093, 0.060627, 0.012152, 0.370568]
    - [0.29443, 0.18307, 0.051842, 0.044076, 0.031993, 0.394589]
    - [0.18742, 0.14282, 0.063369, 0.060172, 0.027435, 0.518784]
    - [0.10994, 0.1259, 0.044297, 0.053739, 0.023043, 0.643081]
  entailment.contradicted:
    parent: answer.repeats_question
    cuts: [0.000755, 0.001335, 0.002495, 0.005595, 0.015495, 0.05057, 0.236495, 0.811375, 0.984905]
    if_right:
    - [0.10967, 0.10111, 0.12641, 0.12141, 0.132096, 0.12653, 0.086875, 0.071135, 0.065944, 0.05882]
    - [0.063361, 0.086009, 0.11449, 0.1413, 0.168821, 0.16184, 0.12781, 0.067185, 0.048441, 0.020743]
    - [0.039005, 0.043928, 0.098337, 0.12794, 0.18459, 0.18962, 0.11783, 0.09211, 0.071081, 0.035559]
    if_wrong:
    - [0.028741, 0.0271, 0.051153, 0.063154, 0.083639, 0.099384, 0.12558, 0.13781, 0.17041, 0.213029]
    - [0.036838, 0.044756, 0.078847, 0.10955, 0.13951, 0.14525, 0.184829, 0.114, 0.095991, 0.050429]
    - [0.023496, 0.023156, 0.067097, 0.096111, 0.14452, 0.157654, 0.15434, 0.13843, 0.12199, 0.073206]
  entailment.entailed:
    parent: place.sentence_lead
    cuts: [0.000945, 0.003105, 0.011505, 0.04877, 0.25632, 0.80092, 0.96585, 0.990075, 0.995815]
    if_right:
    - [0.060557, 0.062373, 0.058503, 0.11846, 0.15432, 0.213178, 0.17303, 0.077364, 0.043519, 0.038696]
    - [0.054332, 0.067268, 0.075044, 0.1367, 0.15973, 0.177571, 0.1377, 0.1024, 0.057316, 0.031939]
    - [0.034401, 0.037401, 0.059724, 0.099609, 0.12291, 0.229627, 0.13503, 0.13316, 0.072845, 0.075293]
    - [0.029049, 0.033018, 0.067359, 0.11543, 0.11378, 0.18182, 0.248703, 0.1102, 0.062771, 0.03787]
    - [0.057178, 0.048939, 0.077594, 0.11547, 0.077549, 0.12747, 0.188548, 0.1366, 0.10378, 0.066872]
    - [0.08348, 0.089438, 0.10006, 0.13546, 0.167312, 0.151, 0.1172, 0.076838, 0.042718, 0.036494]
    if_wrong:
    - [0.2097504, 0.17752, 0.12885, 0.13617, 0.11235, 0.11663, 0.077965, 0.02431, 0.0099705, 0.0064841]
    - [0.16774, 0.1762788, 0.15718, 0.15434, 0.11798, 0.10181, 0.067155, 0.03597, 0.015163, 0.0063832]
    - [0.11893, 0.11289, 0.14816, 0.13699, 0.11373, 0.169605, 0.087256, 0.063742, 0.027008, 0.021689]
    - [0.090905, 0.092387, 0.15864, 0.15433, 0.10482, 0.13694, 0.167837, 0.056415, 0.02549, 0.012236]
    - [0.15407, 0.12047, 0.16426, 0.14179, 0.067044, 0.092049, 0.12464, 0.069997, 0.043101, 0.022579]
    - [0.14431, 0.1537, 0.160839, 0.13739, 0.12998, 0.10661, 0.082402, 0.045558, 0.022334, 0.016877]
  reader.no_answer:
    parent: place.sentence_lead
    cuts: [5.0e-06, 1.5e-05, 0.000115, 0.00542, 0.5132, 0.997485, 0.999995]
    if_right:
    - [0.16734, 0.043528, 0.097378, 0.12244, 0.14435, 0.170124, 0.14159, 0.11325]
    - [0.1109, 0.047173, 0.08235, 0.082365, 0.11587, 0.13947, 0.14437, 0.277502]
    - [0.12243, 0.073979, 0.11189, 0.10925, 0.11519, 0.09595, 0.193421, 0.17789]
    - [0.23398, 0.031433, 0.099827, 0.12444, 0.14736, 0.0754, 0.16077, 0.12679]
    - [0.317979, 0.059554, 0.07812, 0.062956, 0.062911, 0.14639, 0.1299, 0.14219]
    - [0.22263, 0.058775, 0.057355, 0.081322, 0.082579, 0.10334, 0.14439, 0.249609]
    if_wrong:
    - [0.209078, 0.045764, 0.10804, 0.13978, 0.14777, 0.15608, 0.11527, 0.078218]
    - [0.13179, 0.049304, 0.092686, 0.097902, 0.127, 0.14091, 0.13344, 0.226968]
    - [0.12831, 0.070862, 0.11745, 0.12387, 0.12339, 0.097072, 0.183866, 0.15518]
    - [0.223267, 0.02832, 0.10004, 0.13732, 0.15682, 0.077363, 0.15852, 0.11835]
    - [0.289037, 0.052636, 0.077836, 0.070278, 0.068993, 0.15771, 0.13724, 0.14627]
    - [0.14193, 0.040878, 0.047399, 0.080582, 0.086454, 0.11433, 0.16969, 0.318737]
  kind.named:
    cuts: [0.00476, 0.359785, 0.950625]
    if_right:
    - [0.745595, 0.044051, 0.068764, 0.14159]
    if_wrong:
    - [0.811279, 0.047932, 0.05666, 0.084129]
  kind.foremost:
    cuts: [0.416665, 0.75]
    if_right:
    - [0.4331, 0.15115, 0.41575]
    if_wrong:
    - [0.46629, 0.15425, 0.37946]
  reader.span:
    parent: kind.foremost
    cuts: [5.0e-06, 1.5e-05, 0.001185, 0.152995, 0.61464, 0.959505]
    if_right:
    - [0.551244, 0.038329, 0.14013, 0.12651, 0.052789, 0.057504, 0.033494]
    - [0.60525, 0.037668, 0.144, 0.1044, 0.047296, 0.033935, 0.027451]
    - [0.603257, 0.02636, 0.11934, 0.11578, 0.045195, 0.040212, 0.049856]
    if_wrong:
    - [0.774117, 0.037067, 0.084744, 0.056778, 0.019166, 0.019554, 0.008574]
    - [0.754861, 0.039557, 0.098677, 0.057056, 0.022608, 0.016426, 0.010815]
    - [0.711052, 0.030972, 0.094831, 0.077947, 0.028414, 0.027334, 0.02945]
  place.verb_nearness:
    parent: kind.foremost
    cuts: [0.00325, 0.176805, 0.35433, 0.63684]
    if_right:
    - [0.745097, 0.052605, 0.095125, 0.073492, 0.033681]
    - [0.658236, 0.098892, 0.096162, 0.087466, 0.059244]
    - [0.636361, 0.047599, 0.11525, 0.08609, 0.1147]
    if_wrong:
    - [0.763267, 0.062104, 0.079342, 0.064345, 0.030942]
    - [0.728792, 0.10262, 0.067274, 0.060626, 0.040688]
    - [0.770014, 0.045382, 0.071217, 0.050214, 0.063173]
  answer.doer:
    cuts: [0.5]
    if_right:
    - [0.79781, 0.20219]
    if_wrong:
    - [0.85089, 0.14911]
  conflict.missing_name:
    cuts: [0.1, 0.708335]
    if_right:
    - [0.817424, 0.070346, 0.11223]
    if_wrong:
    - [0.817424, 0.070346, 0.11223]
  conflict.antonym:
    cuts: [0.5]
    if_right:
    - [0.972509, 0.027491]
    if_wrong:
    - [0.972509, 0.027491]
  conflict.question_negated:
    cuts: [0.5]
    if_right:
    - [0.987114, 0.012886]
    if_wrong:
    - [0.987114, 0.012886]
  proof.grade:
    cuts: [0.178195, 0.25876, 0.335985, 0.41405, 0.493505, 0.581885, 0.688185, 0.794975, 0.903815]
    if_right:
    - [0.08058, 0.097142, 0.10204, 0.10522, 0.1133, 0.11433, 0.117765, 0.10962, 0.10324, 0.056763]
    if_wrong:
    - [0.1265, 0.136456, 0.12827, 0.11836, 0.11404, 0.10298, 0.09492, 0.079061, 0.066632, 0.032781]
  reader.overlap:
    cuts: [5.0e-06, 1.5e-05, 0.000115, 0.001535, 0.10361, 0.647565, 0.894205, 0.98423]
    if_right:
    - [0.420367, 0.044148, 0.11119, 0.13899, 0.11955, 0.096069, 0.028802, 0.018466, 0.022418]
    if_wrong:
    - [0.430503, 0.045211, 0.11387, 0.14233, 0.12243, 0.087315, 0.026117, 0.016272, 0.015952]
