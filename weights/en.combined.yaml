# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 3
method: combined
threshold: 0.417425
sure: {below: 0.067}
prior: 0.348962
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
    patterns: 47176dc1ad24, lexical.views.tokens: ea73cc40622d, lexical.views.stems: 7fe97f227f79, lexical.views.lemmas: e10808d43975,
    lexical.views.content: 0751d9a56672, lexical.views.relevant: ed2a03e4a1a7, lexical.measures.simple_matching: e10808d43975,
    lexical.measures.levenshtein: b4a57e932f8f, lexical.measures.consecutive: e10808d43975, lexical.measures.trigrams: e10808d43975,
    lexical.measures.rouge_n: e10808d43975, lexical.measures.rouge_l: e10808d43975, lexical.measures.rouge_w: d50fa4e255fe,
    lexical.measures.rouge_s: e10808d43975, syntactic.mu: '1.1', syntactic.match_by: lemma, syntactic.weights: 5839f37fcbf7,
    syntactic.drop: cf1cbb66a638, semantic.matching.stem: '0.9', semantic.matching.synonym: '0.7', semantic.matching.spelling: '0.8',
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
  syntactic_similarity:
    cuts: [0.317795, 0.44223, 0.53689, 0.606645, 0.66828, 0.736075, 0.828895, 0.931765, 0.98884]
    if_right:
    - [0.10397, 0.10885, 0.098935, 0.1066, 0.10459, 0.098728, 0.095943, 0.10438, 0.02837, 0.149634]
    if_wrong:
    - [0.1199, 0.1214, 0.10673, 0.11123, 0.10555, 0.096374, 0.090586, 0.095324, 0.025058, 0.127848]
  kind.fit:
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.038125, 0.047159, 0.22229, 0.14441, 0.548016]
    if_wrong:
    - [0.12569, 0.079267, 0.28643, 0.16643, 0.342183]
  proof.answer_role:
    parent: kind.fit
    cuts: [0.5]
    if_right:
    - [0.56764, 0.43236]
    - [0.44301, 0.55699]
    - [0.53419, 0.46581]
    - [0.61715, 0.38285]
    - [0.43258, 0.56742]
    if_wrong:
    - [0.70817, 0.29183]
    - [0.58005, 0.41995]
    - [0.62612, 0.37388]
    - [0.65886, 0.34114]
    - [0.43469, 0.56531]
  kind.open_question:
    cuts: [0.5]
    if_right:
    - [0.54403, 0.45597]
    if_wrong:
    - [0.71348, 0.28652]
  kind.has_focus:
    cuts: [0.5]
    if_right:
    - [0.61121, 0.38879]
    if_wrong:
    - [0.5474, 0.4526]
  place.stretch_coverage:
    parent: kind.has_focus
    cuts: [0.01395, 0.161805, 0.252295, 0.357405, 0.49837, 0.643115, 0.826375]
    if_right:
    - [0.401756, 0.08686, 0.11565, 0.098629, 0.093414, 0.075241, 0.070123, 0.058327]
    - [0.278292, 0.086657, 0.12931, 0.13267, 0.12542, 0.10352, 0.088029, 0.056102]
    if_wrong:
    - [0.494968, 0.079805, 0.10329, 0.091451, 0.075096, 0.058654, 0.05193, 0.044806]
    - [0.439719, 0.087769, 0.11914, 0.11755, 0.089338, 0.066341, 0.049675, 0.030468]
  kind.named:
    cuts: [0.00476, 0.359785, 0.950625]
    if_right:
    - [0.73297, 0.043305, 0.054565, 0.16916]
    if_wrong:
    - [0.811462, 0.047943, 0.056684, 0.083911]
  kind.alone:
    cuts: [0.080125, 0.118055, 0.183335, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.0635, 0.072141, 0.089633, 0.13042, 0.11615, 0.15504, 0.373116]
    if_wrong:
    - [0.090948, 0.095163, 0.1122, 0.15425, 0.12202, 0.14952, 0.275899]
  place.tree_lead:
    parent: kind.alone
    cuts: [0.013695, 0.27234, 0.3729, 0.446855, 0.50006, 0.57687, 0.80395, 0.988845]
    if_right:
    - [0.2452654, 0.16096, 0.14877, 0.13605, 0.14955, 0.084225, 0.065154, 0.0065106, 0.003515]
    - [0.1798611, 0.1474, 0.17731, 0.12331, 0.17465, 0.090596, 0.10119, 0.0027384, 0.0029445]
    - [0.14145, 0.14507, 0.17926, 0.14861, 0.1825896, 0.080045, 0.11637, 0.004354, 0.0022514]
    - [0.2062021, 0.10804, 0.13127, 0.1216, 0.17779, 0.14055, 0.098928, 0.0084572, 0.0071627]
    - [0.17327, 0.10745, 0.094004, 0.10711, 0.14466, 0.10804, 0.184815, 0.013038, 0.067613]
    - [0.14649, 0.06103, 0.092999, 0.10084, 0.14667, 0.12164, 0.213134, 0.034981, 0.082216]
    - [0.12947, 0.00022641, 0.00021715, 0.00024014, 0.00027615, 0.0003398, 0.00044835, 0.00043638, 0.86834562]
    if_wrong:
    - [0.3206549, 0.19772, 0.1731, 0.12817, 0.10876, 0.04457, 0.023625, 0.0022794, 0.0011207]
    - [0.240191, 0.18754, 0.21632, 0.12353, 0.13711, 0.052483, 0.040683, 0.0010715, 0.0010715]
    - [0.18667, 0.18511, 0.22215222, 0.15346, 0.15014, 0.049294, 0.050413, 0.0018508, 0.00090998]
    - [0.2675663, 0.13786, 0.16509, 0.1296, 0.15365, 0.09252, 0.04652, 0.0039397, 0.003254]
    - [0.235894, 0.1462, 0.12784, 0.12546, 0.13982, 0.080832, 0.10025, 0.00707, 0.036634]
    - [0.201515, 0.08537, 0.13199, 0.12541, 0.15333, 0.10015, 0.12923, 0.02141, 0.051595]
    - [0.20254, 0.00037164, 0.00037164, 0.00037164, 0.00037164, 0.00037164, 0.00037164, 0.00037164, 0.79485852]
  answer.repeats_question:
    cuts: [0.02778, 0.348485]
    if_right:
    - [0.910218, 0.034389, 0.055393]
    if_wrong:
    - [0.851011, 0.057067, 0.091922]
  answer.closed:
    cuts: [0.5]
    if_right:
    - [0.43271, 0.56729]
    if_wrong:
    - [0.51623, 0.48377]
  answer.doer:
    parent: answer.closed
    cuts: [0.5]
    if_right:
    - [0.751, 0.249]
    - [0.89926, 0.10074]
    if_wrong:
    - [0.76685, 0.23315]
    - [0.940339, 0.059661]
  answer.fragment:
    cuts: [0.125, 0.375, 0.625]
    if_right:
    - [0.7774516, 0.17463, 0.045322, 0.0025964]
    if_wrong:
    - [0.7499081, 0.1961, 0.050895, 0.0030969]
  place.sentence_lead:
    cuts: [0.319675, 0.50179, 0.661285, 0.804845, 0.97521]
    if_right:
    - [0.19325, 0.19061, 0.057089, 0.059897, 0.028787, 0.470367]
    if_wrong:
    - [0.2221, 0.17273, 0.05817, 0.060144, 0.025628, 0.461228]
  place.matched:
    parent: place.sentence_lead
    cuts: [0.223135, 0.44521, 0.544795, 0.616735, 0.66706, 0.70637, 0.742665, 0.77818, 0.815055]
    if_right:
    - [0.6174294, 0.31019, 0.047123, 0.016318, 0.0069546, 0.00065956, 0.00031261, 0.00033836, 0.00033764,
      0.00033683]
    - [0.36140303, 0.15839, 0.20467, 0.153, 0.077367, 0.020866, 0.016703, 0.0059468, 0.0011024, 0.00055177]
    - [0.0019975, 0.011749, 0.13996, 0.2492125, 0.2139, 0.16121, 0.067045, 0.084695, 0.043528, 0.026703]
    - [0.0017777, 0.019294, 0.019256, 0.15742, 0.16767, 0.2030353, 0.13468, 0.11733, 0.11277, 0.066767]
    - [0.0034074, 0.0033447, 0.0032858, 0.0065911, 0.063948, 0.096486, 0.051686, 0.271881, 0.24826, 0.25111]
    - [0.00059307, 0.088803, 0.12639, 0.10743, 0.16132793, 0.086023, 0.11497, 0.12083, 0.10586, 0.087773]
    if_wrong:
    - [0.59075976, 0.32364, 0.053554, 0.02012, 0.0091435, 0.00093802, 0.00046118, 0.00046118, 0.00046118,
      0.00046118]
    - [0.3265654, 0.15286, 0.21076, 0.16744, 0.088195, 0.025205, 0.020557, 0.0066206, 0.0012047, 0.0005923]
    - [0.0017405, 0.010738, 0.13406, 0.2491655, 0.21829, 0.17122, 0.071428, 0.080142, 0.039706, 0.02351]
    - [0.0016842, 0.018881, 0.019447, 0.16343, 0.17462, 0.2166978, 0.14229, 0.10839, 0.098893, 0.055667]
    - [0.0038735, 0.0038735, 0.0038735, 0.0078785, 0.075495, 0.11515, 0.060331, 0.273625, 0.23394, 0.22196]
    - [0.00077984, 0.1127, 0.15472, 0.12637, 0.17637116, 0.090088, 0.11238, 0.0964, 0.074914, 0.055277]
  conflict.antonym:
    parent: place.matched
    cuts: [0.5]
    if_right:
    - [0.939015, 0.060985]
    - [0.950128, 0.049872]
    - [0.96816, 0.03184]
    - [0.984744, 0.015256]
    - [0.984544, 0.015456]
    - [0.989117, 0.010883]
    - [0.989383, 0.010617]
    - [0.98895, 0.01105]
    - [0.978231, 0.021769]
    - [0.976669, 0.023331]
    if_wrong:
    - [0.958952, 0.041048]
    - [0.961814, 0.038186]
    - [0.972261, 0.027739]
    - [0.984823, 0.015177]
    - [0.98209, 0.01791]
    - [0.985553, 0.014447]
    - [0.984151, 0.015849]
    - [0.98108, 0.01892]
    - [0.957786, 0.042214]
    - [0.948666, 0.051334]
  place.rank:
    cuts: [0.225, 0.416665, 0.75]
    if_right:
    - [0.13221, 0.14782, 0.19309, 0.52688]
    if_wrong:
    - [0.15973, 0.17859, 0.17856, 0.48312]
  place.main_clause:
    cuts: [0.154765, 0.225, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.083843, 0.18007, 0.18421, 0.273218, 0.24478, 0.033879]
    if_wrong:
    - [0.12675, 0.22284, 0.18838, 0.232755, 0.20496, 0.024315]
  proof.conflict:
    parent: place.main_clause
    cuts: [0.5]
    if_right:
    - [0.962419, 0.037581]
    - [0.958788, 0.041212]
    - [0.950194, 0.049806]
    - [0.928097, 0.071903]
    - [0.920334, 0.079666]
    - [0.918501, 0.081499]
    if_wrong:
    - [0.86108, 0.13892]
    - [0.88182, 0.11818]
    - [0.89616, 0.10384]
    - [0.89507, 0.10493]
    - [0.921171, 0.078829]
    - [0.934651, 0.065349]
  clause.lead:
    parent: place.main_clause
    cuts: [0.361505, 0.46424, 0.50038, 0.62097, 0.80565, 0.896085, 0.931205]
    if_right:
    - [0.19084, 0.14678, 0.271515, 0.065155, 0.067249, 0.12028, 0.092392, 0.045789]
    - [0.14529, 0.1074, 0.339737, 0.072675, 0.083944, 0.11959, 0.080442, 0.050922]
    - [0.16012, 0.1143, 0.338272, 0.067724, 0.076396, 0.11488, 0.079907, 0.048401]
    - [0.22004, 0.12179, 0.27872, 0.069286, 0.072913, 0.11068, 0.071252, 0.055319]
    - [0.15745, 0.075807, 0.360078, 0.063955, 0.088814, 0.092332, 0.06776, 0.093804]
    - [0.074765, 0.093604, 0.336016, 0.064138, 0.075557, 0.10105, 0.1316, 0.12327]
    if_wrong:
    - [0.25486, 0.15934, 0.267023, 0.058193, 0.057382, 0.097802, 0.071588, 0.033812]
    - [0.18659, 0.11406, 0.338554, 0.068067, 0.076343, 0.10544, 0.068752, 0.042194]
    - [0.18959, 0.11428, 0.331285, 0.065003, 0.072629, 0.10812, 0.07445, 0.044643]
    - [0.23739, 0.11354, 0.266881, 0.068091, 0.072544, 0.11156, 0.072763, 0.057231]
    - [0.15307, 0.065361, 0.336271, 0.064561, 0.093028, 0.10055, 0.076729, 0.11043]
    - [0.066732, 0.075128, 0.300493, 0.063739, 0.078938, 0.11129, 0.1528, 0.15088]
  conflict.missing_name:
    parent: proof.conflict
    cuts: [0.1, 0.708335]
    if_right:
    - [0.894362, 0.039034, 0.066604]
    - [0.70823, 0.13552, 0.15625]
    if_wrong:
    - [0.82486, 0.0643, 0.11084]
    - [0.75236, 0.12263, 0.12501]
  role.taken:
    cuts: [0.5]
    if_right:
    - [0.84677, 0.15323]
    if_wrong:
    - [0.80393, 0.19607]
  conflict.question_negated:
    cuts: [0.5]
    if_right:
    - [0.989872, 0.010128]
    if_wrong:
    - [0.987112, 0.012888]
  proof.grade:
    cuts: [0.178085, 0.2588, 0.335985, 0.41405, 0.493285, 0.581815, 0.688185, 0.794975, 0.903815]
    if_right:
    - [0.080478, 0.096478, 0.10235, 0.10497, 0.11295, 0.11588, 0.117303, 0.11019, 0.10263, 0.056771]
    if_wrong:
    - [0.12638, 0.135566, 0.1287, 0.11811, 0.11373, 0.1044, 0.094571, 0.079493, 0.066254, 0.032796]
  proof.answer_link:
    cuts: [0.015625, 0.177085, 0.25625, 0.5125, 0.816665, 0.95]
    if_right:
    - [0.4509355, 0.013653, 0.11298, 0.29766, 0.018545, 0.0013365, 0.10489]
    if_wrong:
    - [0.4943051, 0.01423, 0.11775, 0.2738, 0.016723, 0.0012009, 0.081991]
