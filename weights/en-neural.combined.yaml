# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 3
method: combined
threshold: 0.4524
sure: {below: 0.208}
prior: 0.186005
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
    classifier.folds: '5', lexicon: 9dee08228143, particles: cf1cbb66a638, patterns: f30b3f3968f9, lexical.views.tokens: ea73cc40622d,
    lexical.views.stems: 7fe97f227f79, lexical.views.lemmas: e10808d43975, lexical.views.content: 0751d9a56672,
    lexical.views.relevant: ed2a03e4a1a7, lexical.measures.simple_matching: e10808d43975, lexical.measures.levenshtein: b4a57e932f8f,
    lexical.measures.consecutive: e10808d43975, lexical.measures.trigrams: e10808d43975, lexical.measures.rouge_n: e10808d43975,
    lexical.measures.rouge_l: e10808d43975, lexical.measures.rouge_w: d50fa4e255fe, lexical.measures.rouge_s: e10808d43975,
    syntactic.mu: '1.1', syntactic.match_by: lemma, syntactic.weights: 5839f37fcbf7, syntactic.drop: cf1cbb66a638,
    semantic.matching.stem: '0.9', semantic.matching.synonym: '0.7', semantic.matching.spelling: '0.8',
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
    cuts: [0.317795, 0.44223, 0.53689, 0.606645, 0.66828, 0.736075, 0.828895, 0.931745, 0.98884]
    if_right:
    - [0.10397, 0.10885, 0.098935, 0.1066, 0.10459, 0.098728, 0.095943, 0.10438, 0.02837, 0.149634]
    if_wrong:
    - [0.1199, 0.1214, 0.10673, 0.11123, 0.10555, 0.096374, 0.090586, 0.095324, 0.025058, 0.127848]
  kind.fit:
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.035797, 0.04627, 0.22184, 0.1442, 0.551893]
    if_wrong:
    - [0.12467, 0.081595, 0.28643, 0.17568, 0.331625]
  reader.preferred:
    parent: kind.fit
    cuts: [6.5e-05, 0.001485, 0.02509, 0.14897, 0.406435, 0.66506, 0.84078, 0.93909, 0.99074]
    if_right:
    - [0.063721, 0.064319, 0.12097, 0.18344, 0.25964, 0.13766, 0.081319, 0.043816, 0.022597, 0.022518]
    - [0.018089, 0.038602, 0.07652, 0.12117, 0.257611, 0.25015, 0.093279, 0.047821, 0.051744, 0.045014]
    - [0.036995, 0.039374, 0.07849, 0.12484, 0.15421, 0.176235, 0.14836, 0.11274, 0.084443, 0.044313]
    - [0.11939, 0.08789, 0.090013, 0.09417, 0.17021, 0.187824, 0.11419, 0.070483, 0.041072, 0.024758]
    - [0.074351, 0.072182, 0.091584, 0.067841, 0.088051, 0.175174, 0.13637, 0.09138, 0.11091, 0.092157]
    if_wrong:
    - [0.2531944, 0.1821, 0.16565, 0.17829, 0.14881, 0.04439, 0.015354, 0.0067217, 0.0029772, 0.0025127]
    - [0.1002, 0.15607, 0.15325, 0.17643, 0.2265752, 0.1268, 0.028361, 0.012101, 0.011519, 0.0086938]
    - [0.16536, 0.13736, 0.14493, 0.179175, 0.14294, 0.10066, 0.05434, 0.036746, 0.025888, 0.012601]
    - [0.306058, 0.18994, 0.11111, 0.097567, 0.123, 0.090318, 0.038032, 0.022559, 0.013353, 0.008063]
    - [0.190318, 0.16644, 0.1288, 0.085541, 0.08273, 0.11701, 0.067403, 0.046369, 0.061076, 0.054313]
  kind.alone:
    parent: kind.fit
    cuts: [0.080125, 0.118055, 0.183335, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.0076754, 0.016364, 0.028364, 0.07092, 0.089471, 0.19471, 0.5924956]
    - [0.015657, 0.0050934, 0.008881, 0.035847, 0.063882, 0.17525, 0.6953896]
    - [0.24923, 0.25861, 0.2047, 0.1404, 0.061586, 0.048134, 0.03734]
    - [0.03544, 0.023638, 0.071415, 0.13689, 0.1308, 0.19012, 0.411697]
    - [0.077033, 0.052441, 0.10435, 0.229926, 0.18038, 0.16138, 0.19449]
    if_wrong:
    - [0.010799, 0.023512, 0.039327, 0.091377, 0.10895, 0.21256, 0.513475]
    - [0.020803, 0.0070144, 0.011987, 0.045757, 0.07839, 0.19635, 0.6396986]
    - [0.23426, 0.262557, 0.21264, 0.14482, 0.064026, 0.048074, 0.033623]
    - [0.026472, 0.019999, 0.064948, 0.13076, 0.13297, 0.19686, 0.427991]
    - [0.049377, 0.03966, 0.088515, 0.21497, 0.18806, 0.18023, 0.239188]
  place.elsewhere:
    parent: reader.preferred
    cuts: [0.004605, 0.175305, 0.39912]
    if_right:
    - [0.36022, 0.029749, 0.19285, 0.417181]
    - [0.488727, 0.037043, 0.17942, 0.29481]
    - [0.607284, 0.048676, 0.14201, 0.20203]
    - [0.670269, 0.034731, 0.14628, 0.14872]
    - [0.649338, 0.032412, 0.15607, 0.16218]
    - [0.613356, 0.026984, 0.176, 0.18366]
    - [0.610183, 0.070257, 0.17785, 0.14171]
    - [0.74213, 0.031392, 0.16045, 0.066028]
    - [0.696157, 0.039303, 0.15571, 0.10883]
    - [0.637097, 0.046373, 0.21174, 0.10479]
    if_wrong:
    - [0.3573, 0.036206, 0.18014, 0.426354]
    - [0.511692, 0.043918, 0.1609, 0.28349]
    - [0.649822, 0.054478, 0.11849, 0.17721]
    - [0.731503, 0.036597, 0.11325, 0.11865]
    - [0.733997, 0.032653, 0.11385, 0.1195]
    - [0.72534, 0.02625, 0.12218, 0.12623]
    - [0.733443, 0.064123, 0.11416, 0.088274]
    - [0.850502, 0.025213, 0.089322, 0.034963]
    - [0.833496, 0.030441, 0.082383, 0.05368]
    - [0.808093, 0.035122, 0.10796, 0.048825]
  place.sentence_lead:
    parent: kind.alone
    cuts: [0.319675, 0.50179, 0.661285, 0.804845, 0.97521]
    if_right:
    - [0.410933, 0.20231, 0.086328, 0.10077, 0.064879, 0.13478]
    - [0.299972, 0.23427, 0.077985, 0.082631, 0.027552, 0.27759]
    - [0.27026, 0.20553, 0.078667, 0.070427, 0.02206, 0.353056]
    - [0.24686, 0.24114, 0.085797, 0.072229, 0.014034, 0.33994]
    - [0.26947, 0.18041, 0.062736, 0.052901, 0.037865, 0.396618]
    - [0.15048, 0.13106, 0.071864, 0.069076, 0.031629, 0.545891]
    - [0.069582, 0.097696, 0.044315, 0.056601, 0.022454, 0.709352]
    if_wrong:
    - [0.380683, 0.1886, 0.072633, 0.091901, 0.064043, 0.20214]
    - [0.27361, 0.21025, 0.061953, 0.069982, 0.024883, 0.359322]
    - [0.25689, 0.1878, 0.062348, 0.058487, 0.019235, 0.41524]
    - [0.25413, 0.2324, 0.07009, 0.060626, 0.012152, 0.370602]
    - [0.29535, 0.18042, 0.05201, 0.044212, 0.032094, 0.395914]
    - [0.18522, 0.14318, 0.063539, 0.060321, 0.027502, 0.520238]
    - [0.10922, 0.12937, 0.045444, 0.055209, 0.021084, 0.639673]
  entailment.entailed:
    parent: place.sentence_lead
    cuts: [0.000945, 0.003105, 0.011495, 0.04877, 0.25593, 0.80092, 0.96582, 0.990085, 0.995815]
    if_right:
    - [0.063709, 0.065008, 0.062442, 0.12153, 0.15471, 0.213252, 0.17069, 0.070153, 0.041913, 0.036593]
    - [0.056063, 0.068878, 0.077655, 0.13823, 0.15811, 0.17569, 0.13457, 0.10589, 0.054849, 0.030065]
    - [0.035577, 0.038433, 0.065946, 0.10137, 0.1226, 0.229227, 0.13336, 0.13091, 0.070651, 0.071926]
    - [0.029813, 0.033709, 0.074448, 0.11694, 0.11311, 0.18113, 0.245314, 0.10836, 0.060931, 0.036245]
    - [0.059147, 0.050409, 0.072862, 0.11828, 0.078059, 0.12866, 0.188652, 0.13636, 0.10242, 0.065151]
    - [0.083611, 0.089605, 0.10343, 0.13646, 0.165937, 0.15087, 0.11657, 0.076976, 0.040726, 0.035815]
    if_wrong:
    - [0.2101123, 0.17783, 0.12908, 0.13642, 0.11256, 0.11685, 0.078111, 0.022552, 0.0099892, 0.0064955]
    - [0.16773, 0.1762645, 0.15486, 0.15435, 0.11799, 0.10181, 0.067167, 0.038285, 0.015161, 0.0063825]
    - [0.11812, 0.11211, 0.15394, 0.13607, 0.11296, 0.168438, 0.086683, 0.063309, 0.026828, 0.021542]
    - [0.090139, 0.091609, 0.16563, 0.15304, 0.10395, 0.13582, 0.166443, 0.055959, 0.025277, 0.012133]
    - [0.15703, 0.12277, 0.14826, 0.1445, 0.068341, 0.093804, 0.12703, 0.071332, 0.043923, 0.02301]
    - [0.14438, 0.15378, 0.16062, 0.13779, 0.13007, 0.10667, 0.082456, 0.045818, 0.021529, 0.016887]
  reader.no_answer:
    parent: place.sentence_lead
    cuts: [5.0e-06, 1.5e-05, 0.000115, 0.005405, 0.5132, 0.99746, 0.999995]
    if_right:
    - [0.16845, 0.04426, 0.098866, 0.12162, 0.14351, 0.169284, 0.14104, 0.11297]
    - [0.11462, 0.047964, 0.083597, 0.079338, 0.1157, 0.13869, 0.14367, 0.276421]
    - [0.12357, 0.074714, 0.11281, 0.11371, 0.11365, 0.094699, 0.191017, 0.17583]
    - [0.235697, 0.031672, 0.10038, 0.12673, 0.14656, 0.074171, 0.15817, 0.12662]
    - [0.327873, 0.061418, 0.080383, 0.049857, 0.063289, 0.14729, 0.13069, 0.1392]
    - [0.22681, 0.059839, 0.058255, 0.080734, 0.081936, 0.1022, 0.14293, 0.247296]
    if_wrong:
    - [0.207634, 0.045847, 0.10823, 0.14003, 0.14804, 0.15637, 0.11548, 0.078369]
    - [0.13409, 0.049303, 0.092683, 0.094967, 0.12762, 0.14091, 0.13346, 0.226967]
    - [0.12742, 0.070364, 0.11664, 0.12985, 0.12256, 0.0964, 0.182606, 0.15416]
    - [0.221391, 0.028082, 0.099195, 0.14103, 0.15727, 0.076722, 0.1572, 0.11911]
    - [0.294604, 0.053657, 0.079332, 0.056388, 0.070319, 0.16076, 0.13989, 0.14505]
    - [0.14199, 0.040898, 0.047424, 0.080634, 0.0865, 0.11408, 0.16954, 0.318934]
  kind.has_focus:
    cuts: [0.5]
    if_right:
    - [0.67267, 0.32733]
    if_wrong:
    - [0.5474, 0.4526]
  place.stretch_coverage:
    parent: kind.has_focus
    cuts: [0.01395, 0.161805, 0.25148, 0.357405, 0.49837, 0.643115, 0.826375]
    if_right:
    - [0.474825, 0.091075, 0.11566, 0.097412, 0.076753, 0.056874, 0.048172, 0.039229]
    - [0.313798, 0.092037, 0.13419, 0.14072, 0.11381, 0.089009, 0.07088, 0.045556]
    if_wrong:
    - [0.494968, 0.079805, 0.10329, 0.091451, 0.075096, 0.058654, 0.05193, 0.044806]
    - [0.439719, 0.087769, 0.11891, 0.11778, 0.089338, 0.066341, 0.049675, 0.030468]
  answer.fragment:
    parent: place.stretch_coverage
    cuts: [0.125, 0.375, 0.625]
    if_right:
    - [0.8215515, 0.14201, 0.034252, 0.0021865]
    - [0.7795933, 0.17937, 0.03451, 0.0065267]
    - [0.7764671, 0.17734, 0.044326, 0.0018669]
    - [0.726154, 0.21225, 0.058366, 0.00323]
    - [0.6911885, 0.21959, 0.084756, 0.0044655]
    - [0.7613639, 0.18917, 0.047689, 0.0017771]
    - [0.7309015, 0.22663, 0.040096, 0.0023725]
    - [0.7666247, 0.15242, 0.073855, 0.0071003]
    if_wrong:
    - [0.7504151, 0.19574, 0.050293, 0.0035519]
    - [0.7373236, 0.21211, 0.041871, 0.0086954]
    - [0.7505286, 0.19738, 0.049796, 0.0022954]
    - [0.717179, 0.21945, 0.059765, 0.003606]
    - [0.7028072, 0.21279, 0.079834, 0.0045688]
    - [0.7875598, 0.16992, 0.040872, 0.0016482]
    - [0.7762688, 0.19021, 0.031511, 0.0020102]
    - [0.8240768, 0.11796, 0.052538, 0.0054252]
  kind.named:
    cuts: [0.00476, 0.359785, 0.950625]
    if_right:
    - [0.743945, 0.043954, 0.069221, 0.14288]
    if_wrong:
    - [0.811462, 0.047943, 0.056684, 0.083911]
  kind.foremost:
    cuts: [0.416665, 0.75]
    if_right:
    - [0.42592, 0.1528, 0.42128]
    if_wrong:
    - [0.4651, 0.15389, 0.38101]
  reader.span:
    parent: kind.foremost
    cuts: [5.0e-06, 1.5e-05, 0.001195, 0.152995, 0.615005, 0.959505]
    if_right:
    - [0.553514, 0.038904, 0.14249, 0.12599, 0.050786, 0.055864, 0.032452]
    - [0.601783, 0.038191, 0.14695, 0.10535, 0.047063, 0.03379, 0.026873]
    - [0.598757, 0.026636, 0.12194, 0.11673, 0.046705, 0.040166, 0.049066]
    if_wrong:
    - [0.7752352, 0.037166, 0.084693, 0.056349, 0.01868, 0.01928, 0.0085968]
    - [0.754216, 0.039657, 0.098931, 0.057218, 0.022668, 0.016469, 0.010841]
    - [0.710681, 0.03086, 0.094836, 0.077672, 0.029368, 0.027236, 0.029347]
  answer.repeats_question:
    cuts: [0.02778, 0.348485]
    if_right:
    - [0.880047, 0.047681, 0.072272]
    if_wrong:
    - [0.851011, 0.057067, 0.091922]
  entailment.contradicted:
    parent: answer.repeats_question
    cuts: [0.000755, 0.001335, 0.002495, 0.005605, 0.015495, 0.05073, 0.236495, 0.811695, 0.984905]
    if_right:
    - [0.10983, 0.10057, 0.12633, 0.12137, 0.134981, 0.12555, 0.085961, 0.071073, 0.066292, 0.058043]
    - [0.060912, 0.082967, 0.11206, 0.13944, 0.172572, 0.16203, 0.12886, 0.068996, 0.050676, 0.021487]
    - [0.037168, 0.042071, 0.091563, 0.12577, 0.18825, 0.18972, 0.11891, 0.094834, 0.074663, 0.037051]
    if_wrong:
    - [0.028745, 0.027102, 0.051152, 0.06328, 0.083523, 0.099388, 0.12558, 0.13799, 0.17023, 0.21301]
    - [0.03683, 0.044752, 0.078846, 0.10956, 0.13952, 0.14526, 0.184813, 0.114, 0.095997, 0.050422]
    - [0.023563, 0.023224, 0.064378, 0.0964, 0.14494, 0.158136, 0.15479, 0.13883, 0.12233, 0.073409]
  answer.doer:
    cuts: [0.5]
    if_right:
    - [0.78772, 0.21228]
    if_wrong:
    - [0.85085, 0.14915]
  place.verb_nearness:
    cuts: [0.00325, 0.176805, 0.35433, 0.63684]
    if_right:
    - [0.693447, 0.056524, 0.10464, 0.082657, 0.062732]
    if_wrong:
    - [0.760519, 0.061991, 0.074281, 0.058677, 0.044532]
  conflict.missing_name:
    cuts: [0.1, 0.708335]
    if_right:
    - [0.817371, 0.070369, 0.11226]
    if_wrong:
    - [0.817371, 0.070369, 0.11226]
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
    cuts: [0.178195, 0.25876, 0.335985, 0.41405, 0.493285, 0.581895, 0.688185, 0.795325, 0.903815]
    if_right:
    - [0.080598, 0.097163, 0.10206, 0.10525, 0.11259, 0.11541, 0.117211, 0.10981, 0.10312, 0.056788]
    if_wrong:
    - [0.12653, 0.136491, 0.12829, 0.11839, 0.11333, 0.10395, 0.094475, 0.079198, 0.06655, 0.032796]
  reader.overlap:
    cuts: [5.0e-06, 1.5e-05, 0.000115, 0.001535, 0.10416, 0.647565, 0.894305, 0.98423]
    if_right:
    - [0.420568, 0.044166, 0.11097, 0.13905, 0.11971, 0.096152, 0.028796, 0.018567, 0.022021]
    if_wrong:
    - [0.430608, 0.045221, 0.11363, 0.14237, 0.12257, 0.087238, 0.026127, 0.016277, 0.015959]
