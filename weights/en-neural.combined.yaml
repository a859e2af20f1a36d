# A Bayesian network written by `ave train`. docs/keys.md explains its keys.
# Every node depends on whether the answer is right, and perhaps on one other node.
# The corpora, and the people who made and labelled them, are credited in docs/credits.md.
version: 3
method: combined
threshold: 0.45154
sure: {below: 0.209}
prior: 0.185077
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
    classifier.keep: 'neural, syntactic_similarity, conflict.antonym, conflict.question_negated, conflict.missing_name,
      kind.named, kind.alone, kind.foremost, place.sentence_lead, answer.fragment', classifier.most_features: '25',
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
    cuts: [0.317545, 0.44223, 0.53689, 0.606675, 0.66828, 0.736155, 0.829145, 0.931645, 0.98884]
    if_right:
    - [0.10426, 0.10924, 0.098922, 0.10569, 0.10468, 0.099535, 0.095459, 0.10413, 0.028484, 0.1496]
    if_wrong:
    - [0.12023, 0.12184, 0.10671, 0.11028, 0.10564, 0.097155, 0.090122, 0.095081, 0.025157, 0.127785]
  kind.fit:
    cuts: [0.125, 0.375, 0.625, 0.875]
    if_right:
    - [0.036652, 0.050679, 0.21451, 0.153, 0.545159]
    if_wrong:
    - [0.12624, 0.082633, 0.28763, 0.1776, 0.325897]
  reader.preferred:
    parent: kind.fit
    cuts: [6.5e-05, 0.00146, 0.025195, 0.147165, 0.40791, 0.66444, 0.84281, 0.93926, 0.99083]
    if_right:
    - [0.057795, 0.062984, 0.12413, 0.18291, 0.26388, 0.15072, 0.074881, 0.041411, 0.021009, 0.02028]
    - [0.016524, 0.036346, 0.075719, 0.11335, 0.25919, 0.280198, 0.088016, 0.044211, 0.046966, 0.03948]
    - [0.036529, 0.040349, 0.078413, 0.12898, 0.165, 0.1834, 0.13902, 0.10869, 0.078744, 0.040875]
    - [0.11818, 0.092201, 0.10019, 0.094074, 0.1781, 0.195122, 0.10006, 0.063694, 0.037041, 0.021338]
    - [0.079044, 0.076378, 0.098604, 0.069469, 0.089527, 0.180003, 0.13403, 0.089347, 0.10167, 0.081928]
    if_wrong:
    - [0.2463071, 0.18142, 0.17098, 0.18021, 0.14684, 0.047033, 0.015154, 0.0066363, 0.0029382, 0.0024814]
    - [0.098939, 0.15099, 0.15436, 0.16965, 0.2249158, 0.13997, 0.029268, 0.01195, 0.011372, 0.0085852]
    - [0.16623, 0.13692, 0.14023, 0.181993, 0.1451, 0.099771, 0.054106, 0.036956, 0.025778, 0.012916]
    - [0.3026398, 0.19124, 0.11885, 0.095641, 0.12256, 0.090219, 0.035952, 0.021715, 0.013207, 0.0079762]
    - [0.194866, 0.16365, 0.12956, 0.083937, 0.078567, 0.11389, 0.070707, 0.047988, 0.06128, 0.055555]
  answer.doer:
    parent: kind.fit
    cuts: [0.5]
    if_right:
    - [0.90312, 0.09688]
    - [0.82662, 0.17338]
    - [0.79835, 0.20165]
    - [0.76719, 0.23281]
    - [0.78965, 0.21035]
    if_wrong:
    - [0.88154, 0.11846]
    - [0.80747, 0.19253]
    - [0.81984, 0.18016]
    - [0.83733, 0.16267]
    - [0.88395, 0.11605]
  place.stretch_coverage:
    parent: kind.fit
    cuts: [0.01395, 0.161805, 0.25119, 0.357405, 0.49825, 0.643115, 0.826375]
    if_right:
    - [0.294534, 0.1102, 0.12764, 0.12663, 0.10616, 0.065101, 0.084152, 0.085583]
    - [0.306403, 0.099547, 0.12548, 0.12011, 0.12038, 0.11521, 0.058994, 0.053876]
    - [0.324212, 0.11795, 0.1346, 0.12181, 0.1121, 0.078584, 0.065559, 0.045185]
    - [0.436044, 0.083008, 0.11748, 0.10898, 0.085315, 0.082415, 0.052928, 0.03383]
    - [0.502078, 0.084674, 0.11403, 0.09011, 0.076298, 0.052443, 0.044193, 0.036174]
    if_wrong:
    - [0.449406, 0.099753, 0.11458, 0.11014, 0.077755, 0.044587, 0.054428, 0.049351]
    - [0.446737, 0.08869, 0.11232, 0.10574, 0.090557, 0.082245, 0.040363, 0.033348]
    - [0.42207, 0.10181, 0.12096, 0.1122, 0.091894, 0.063642, 0.053009, 0.034415]
    - [0.489633, 0.067848, 0.10415, 0.10383, 0.07579, 0.075753, 0.0509, 0.032096]
    - [0.513251, 0.068235, 0.10321, 0.091246, 0.074967, 0.055457, 0.050888, 0.042746]
  role.preposition:
    parent: reader.preferred
    cuts: [0.25, 0.625, 0.875]
    if_right:
    - [0.33581, 0.077128, 0.478352, 0.10871]
    - [0.28048, 0.083696, 0.557832, 0.077992]
    - [0.32634, 0.084399, 0.51106, 0.078201]
    - [0.2916, 0.082141, 0.538706, 0.087553]
    - [0.34401, 0.092962, 0.500575, 0.062453]
    - [0.33316, 0.075092, 0.507777, 0.083971]
    - [0.33013, 0.074586, 0.469294, 0.12599]
    - [0.25709, 0.07464, 0.49718, 0.17109]
    - [0.25995, 0.09339, 0.4389, 0.20776]
    - [0.27955, 0.078562, 0.349008, 0.29288]
    if_wrong:
    - [0.491503, 0.093084, 0.35278, 0.062633]
    - [0.40213, 0.10329, 0.44341, 0.05117]
    - [0.432178, 0.10039, 0.41243, 0.055002]
    - [0.37202, 0.098253, 0.46077, 0.068957]
    - [0.40515, 0.10716, 0.434902, 0.052788]
    - [0.37347, 0.086007, 0.461993, 0.07853]
    - [0.34718, 0.083657, 0.440683, 0.12848]
    - [0.25168, 0.081352, 0.478168, 0.1888]
    - [0.2331, 0.097333, 0.425437, 0.24413]
    - [0.22614, 0.07711, 0.33581, 0.36094]
  place.elsewhere:
    parent: reader.preferred
    cuts: [0.004605, 0.17482, 0.39912]
    if_right:
    - [0.35989, 0.030229, 0.194, 0.415881]
    - [0.4914, 0.0368, 0.17449, 0.29731]
    - [0.601205, 0.052695, 0.14485, 0.20125]
    - [0.674337, 0.035103, 0.14343, 0.14713]
    - [0.665557, 0.032183, 0.14587, 0.15639]
    - [0.602092, 0.028048, 0.1786, 0.19126]
    - [0.631244, 0.070296, 0.1734, 0.12506]
    - [0.751035, 0.031044, 0.15452, 0.063401]
    - [0.706988, 0.035072, 0.1521, 0.10584]
    - [0.645797, 0.051473, 0.2029, 0.09983]
    if_wrong:
    - [0.35803, 0.036144, 0.18178, 0.424046]
    - [0.513856, 0.042894, 0.15721, 0.28604]
    - [0.642029, 0.058221, 0.12203, 0.17772]
    - [0.732356, 0.036584, 0.11243, 0.11863]
    - [0.743859, 0.032011, 0.10764, 0.11649]
    - [0.710384, 0.027316, 0.12728, 0.13502]
    - [0.744347, 0.063459, 0.11298, 0.079214]
    - [0.851745, 0.024998, 0.088581, 0.034676]
    - [0.835451, 0.027293, 0.08311, 0.054146]
    - [0.805367, 0.039206, 0.10704, 0.048387]
  kind.has_focus:
    parent: place.stretch_coverage
    cuts: [0.5]
    if_right:
    - [0.75978, 0.24022]
    - [0.67658, 0.32342]
    - [0.64541, 0.35459]
    - [0.59767, 0.40233]
    - [0.59126, 0.40874]
    - [0.57936, 0.42064]
    - [0.59555, 0.40445]
    - [0.65216, 0.34784]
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
    - [0.8303354, 0.13519, 0.032352, 0.0021226]
    - [0.785621, 0.17442, 0.033449, 0.00651]
    - [0.7814292, 0.1734, 0.043294, 0.0018768]
    - [0.7279289, 0.21075, 0.058016, 0.0033051]
    - [0.6913031, 0.21919, 0.0849, 0.0046069]
    - [0.7593222, 0.19052, 0.048302, 0.0018558]
    - [0.7263752, 0.23009, 0.04103, 0.0025048]
    - [0.7598204, 0.15614, 0.076455, 0.0075846]
    if_wrong:
    - [0.7505456, 0.19564, 0.050265, 0.0035494]
    - [0.7373267, 0.21211, 0.041867, 0.0086963]
    - [0.7511684, 0.19687, 0.049672, 0.0022896]
    - [0.7163642, 0.22009, 0.059931, 0.0036148]
    - [0.7028251, 0.21278, 0.079828, 0.0045669]
    - [0.7875425, 0.16994, 0.040869, 0.0016485]
    - [0.7762785, 0.19021, 0.031501, 0.0020105]
    - [0.8240725, 0.11796, 0.052541, 0.0054265]
  entailment.contradicted:
    parent: place.stretch_coverage
    cuts: [0.000745, 0.001335, 0.002525, 0.005595, 0.01552, 0.050195, 0.239625, 0.812755, 0.98449]
    if_right:
    - [0.11278, 0.1127, 0.10502, 0.13245, 0.13734, 0.12719, 0.088336, 0.072792, 0.060237, 0.051155]
    - [0.10064, 0.164281, 0.12348, 0.12984, 0.13684, 0.10606, 0.083344, 0.052537, 0.063147, 0.039831]
    - [0.099274, 0.098096, 0.160106, 0.11092, 0.14303, 0.093516, 0.077188, 0.083014, 0.072957, 0.061899]
    - [0.080316, 0.069605, 0.11284, 0.10304, 0.13197, 0.187696, 0.10715, 0.084909, 0.058262, 0.064212]
    - [0.1227, 0.08748, 0.10792, 0.144879, 0.13824, 0.10568, 0.076602, 0.076672, 0.094525, 0.045302]
    - [0.059534, 0.073268, 0.1179, 0.15591, 0.15129, 0.163146, 0.083164, 0.06053, 0.077921, 0.057337]
    - [0.092628, 0.072835, 0.147197, 0.092638, 0.12366, 0.14074, 0.088145, 0.087308, 0.074038, 0.080811]
    - [0.171111, 0.1289, 0.14348, 0.062863, 0.063106, 0.075588, 0.083009, 0.11126, 0.072009, 0.088674]
    if_wrong:
    - [0.024836, 0.0277, 0.040998, 0.067624, 0.092183, 0.10717, 0.13676, 0.14077, 0.16022, 0.201739]
    - [0.028905, 0.051082, 0.059169, 0.078952, 0.10613, 0.10019, 0.14035, 0.10722, 0.171972, 0.15603]
    - [0.02704, 0.028544, 0.070848, 0.061469, 0.099777, 0.078409, 0.11386, 0.14644, 0.16949, 0.204123]
    - [0.022785, 0.020773, 0.050432, 0.056806, 0.090187, 0.15183, 0.15017, 0.14015, 0.12472, 0.192147]
    - [0.04041, 0.02985, 0.054324, 0.088605, 0.10324, 0.092023, 0.11383, 0.13218, 0.208168, 0.13737]
    - [0.020805, 0.026133, 0.061111, 0.096739, 0.11292, 0.13988, 0.11988, 0.099719, 0.161553, 0.16126]
    - [0.033536, 0.026506, 0.076679, 0.056901, 0.089994, 0.11589, 0.12019, 0.13401, 0.14087, 0.205424]
    - [0.069266, 0.051664, 0.081094, 0.041274, 0.048364, 0.064571, 0.11568, 0.17194, 0.13589, 0.220257]
  answer.repeats_question:
    parent: entailment.contradicted
    cuts: [0.02778, 0.348485]
    if_right:
    - [0.948135, 0.027132, 0.024733]
    - [0.928312, 0.040516, 0.031172]
    - [0.90899, 0.041061, 0.049949]
    - [0.873702, 0.051837, 0.074461]
    - [0.854339, 0.057663, 0.087998]
    - [0.836922, 0.057238, 0.10584]
    - [0.840633, 0.066339, 0.093028]
    - [0.861277, 0.044571, 0.094152]
    - [0.884522, 0.036945, 0.078533]
    - [0.927924, 0.019011, 0.053065]
    if_wrong:
    - [0.846279, 0.075939, 0.077782]
    - [0.822338, 0.096438, 0.081224]
    - [0.806979, 0.084011, 0.10901]
    - [0.773641, 0.090789, 0.13557]
    - [0.774264, 0.088666, 0.13707]
    - [0.780494, 0.077696, 0.14181]
    - [0.812073, 0.080007, 0.10792]
    - [0.858272, 0.047561, 0.094167]
    - [0.898604, 0.034472, 0.066924]
    - [0.946767, 0.015279, 0.037954]
  kind.named:
    cuts: [0.00476, 0.359785, 0.950625]
    if_right:
    - [0.754831, 0.044597, 0.066822, 0.13375]
    if_wrong:
    - [0.811279, 0.047932, 0.05666, 0.084129]
  kind.alone:
    cuts: [0.080125, 0.118055, 0.183335, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.10646, 0.10108, 0.10769, 0.14686, 0.11656, 0.14299, 0.27836]
    if_wrong:
    - [0.090943, 0.095957, 0.10781, 0.15079, 0.12434, 0.15107, 0.27909]
  place.sentence_lead:
    parent: kind.alone
    cuts: [0.319675, 0.50179, 0.661285, 0.80453, 0.97521]
    if_right:
    - [0.416555, 0.20121, 0.085556, 0.10022, 0.062699, 0.13376]
    - [0.300828, 0.24001, 0.076637, 0.081558, 0.026447, 0.27452]
    - [0.27166, 0.2032, 0.077675, 0.0699, 0.021311, 0.356254]
    - [0.24818, 0.2388, 0.084953, 0.071959, 0.013622, 0.342486]
    - [0.26879, 0.18069, 0.061785, 0.052477, 0.036627, 0.399631]
    - [0.15123, 0.12828, 0.070489, 0.068316, 0.030538, 0.551147]
    - [0.068367, 0.091919, 0.041948, 0.054023, 0.023531, 0.720212]
    if_wrong:
    - [0.380694, 0.1886, 0.072634, 0.091899, 0.064043, 0.20213]
    - [0.27134, 0.21683, 0.061437, 0.069403, 0.024677, 0.356313]
    - [0.25584, 0.18701, 0.06209, 0.058242, 0.019154, 0.417664]
    - [0.25416, 0.2324, 0.070093, 0.060627, 0.012152, 0.370568]
    - [0.29443, 0.18307, 0.051842, 0.044076, 0.031993, 0.394589]
    - [0.18742, 0.14282, 0.063369, 0.060172, 0.027435, 0.518784]
    - [0.10994, 0.1259, 0.044297, 0.053739, 0.023043, 0.643081]
  entailment.entailed:
    parent: place.sentence_lead
    cuts: [0.000945, 0.003075, 0.01148, 0.04879, 0.247665, 0.800605, 0.9653, 0.99008, 0.995805]
    if_right:
    - [0.059959, 0.059069, 0.060172, 0.12524, 0.15877, 0.215039, 0.16353, 0.077263, 0.041664, 0.039294]
    - [0.053192, 0.068715, 0.074453, 0.16157, 0.15913, 0.165607, 0.14477, 0.086364, 0.054268, 0.031931]
    - [0.037715, 0.040108, 0.057938, 0.1115, 0.1398, 0.209867, 0.13717, 0.12199, 0.068952, 0.07496]
    - [0.030662, 0.036315, 0.064743, 0.13411, 0.12207, 0.17711, 0.240248, 0.099484, 0.058353, 0.036905]
    - [0.053656, 0.058968, 0.086098, 0.12353, 0.086086, 0.12667, 0.182902, 0.12346, 0.10507, 0.05356]
    - [0.089123, 0.095499, 0.11028, 0.14813, 0.169291, 0.14643, 0.10716, 0.064269, 0.036928, 0.03289]
    if_wrong:
    - [0.2139804, 0.1718, 0.12953, 0.13264, 0.11335, 0.11997, 0.075845, 0.02643, 0.0099705, 0.0064841]
    - [0.16501, 0.1802538, 0.14998, 0.16614, 0.11445, 0.096568, 0.072811, 0.033241, 0.015163, 0.0063832]
    - [0.127, 0.11792, 0.13506, 0.13699, 0.12403, 0.155846, 0.090715, 0.063742, 0.027008, 0.021689]
    - [0.092661, 0.098455, 0.14299, 0.1604, 0.10834, 0.13519, 0.167823, 0.056415, 0.02549, 0.012236]
    - [0.13656, 0.13798, 0.16819, 0.13393, 0.070974, 0.092049, 0.12464, 0.069997, 0.047031, 0.018649]
    - [0.14274, 0.1548, 0.164276, 0.1348, 0.12897, 0.10822, 0.081752, 0.044904, 0.022431, 0.017107]
  reader.no_answer:
    parent: place.sentence_lead
    cuts: [5.0e-06, 1.5e-05, 0.000115, 0.005565, 0.499165, 0.99752, 0.999995]
    if_right:
    - [0.171063, 0.045542, 0.093025, 0.11899, 0.14757, 0.16934, 0.14022, 0.11425]
    - [0.1125, 0.049287, 0.081021, 0.084964, 0.1146, 0.13391, 0.14309, 0.280628]
    - [0.11969, 0.08222, 0.10935, 0.11745, 0.10545, 0.093446, 0.192524, 0.17987]
    - [0.2418, 0.031811, 0.098918, 0.11775, 0.14403, 0.082581, 0.15732, 0.12579]
    - [0.324355, 0.064759, 0.062441, 0.074982, 0.061833, 0.14762, 0.13729, 0.12672]
    - [0.23426, 0.061794, 0.056102, 0.079835, 0.082432, 0.099928, 0.14079, 0.244859]
    if_wrong:
    - [0.209078, 0.047564, 0.10444, 0.13798, 0.15258, 0.15608, 0.11406, 0.078218]
    - [0.13008, 0.051008, 0.092073, 0.10247, 0.12692, 0.13616, 0.13257, 0.228719]
    - [0.12144, 0.077733, 0.11563, 0.13495, 0.11413, 0.095254, 0.183863, 0.157]
    - [0.223277, 0.02832, 0.10004, 0.13203, 0.15545, 0.085783, 0.15675, 0.11835]
    - [0.285077, 0.056596, 0.062874, 0.08524, 0.068993, 0.16167, 0.14733, 0.13222]
    - [0.14193, 0.042006, 0.046436, 0.080089, 0.087619, 0.11255, 0.16891, 0.32046]
  kind.foremost:
    cuts: [0.416665, 0.75]
    if_right:
    - [0.42842, 0.15264, 0.41894]
    if_wrong:
    - [0.46629, 0.15425, 0.37946]
  reader.span:
    parent: kind.foremost
    cuts: [5.0e-06, 1.5e-05, 0.001195, 0.152475, 0.61426, 0.95886]
    if_right:
    - [0.542985, 0.040127, 0.14115, 0.1271, 0.055413, 0.060948, 0.032277]
    - [0.597301, 0.040931, 0.14232, 0.10628, 0.052387, 0.033901, 0.02688]
    - [0.593146, 0.024531, 0.12384, 0.11952, 0.047042, 0.041709, 0.050212]
    if_wrong:
    - [0.775285, 0.035927, 0.084716, 0.05655, 0.019166, 0.019782, 0.008574]
    - [0.757456, 0.039557, 0.096082, 0.057056, 0.023585, 0.015449, 0.010815]
    - [0.713788, 0.0265, 0.096745, 0.078761, 0.027702, 0.026494, 0.03001]
  place.verb_nearness:
    cuts: [0.00325, 0.176805, 0.35433, 0.63684]
    if_right:
    - [0.698131, 0.059182, 0.10203, 0.079496, 0.061161]
    if_wrong:
    - [0.76148, 0.061877, 0.074266, 0.057861, 0.044516]
  place.next_word:
    cuts: [0.042575, 0.095455, 0.154765, 0.225, 0.291665, 0.416665, 0.75]
    if_right:
    - [0.15551, 0.162011, 0.1379, 0.11646, 0.074615, 0.11313, 0.15314, 0.087234]
    if_wrong:
    - [0.15847, 0.165107, 0.14053, 0.11868, 0.076038, 0.11529, 0.15606, 0.069825]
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
    cuts: [0.178195, 0.25827, 0.335985, 0.413985, 0.49356, 0.581885, 0.6881, 0.795325, 0.90412]
    if_right:
    - [0.080585, 0.09704, 0.10248, 0.10478, 0.11368, 0.11403, 0.117779, 0.10977, 0.10309, 0.056766]
    if_wrong:
    - [0.1265, 0.136316, 0.12882, 0.11785, 0.11442, 0.1027, 0.09492, 0.079167, 0.066526, 0.032781]
  reader.overlap:
    cuts: [5.0e-06, 1.5e-05, 0.000115, 0.001565, 0.101175, 0.64516, 0.89395, 0.98419]
    if_right:
    - [0.418127, 0.045361, 0.10865, 0.13912, 0.11826, 0.097469, 0.029941, 0.019038, 0.024034]
    if_wrong:
    - [0.430393, 0.046692, 0.11184, 0.14321, 0.12173, 0.087675, 0.026932, 0.015576, 0.015952]
